"""Compares `sim` with the reference on small levels crowded with every addition and clause."""

import random

import pytest

from reference_additions import ALL_SPELLS
from reference_script import Scripted
from reference_test import random_level, random_order

TICKS = 450
PLAIN_SEEDS, RACE_SEEDS = 100, 60


def some(rng, **keys):
    return {key: value for key, value in keys.items() if rng.random() < .5}


def add_pieces(rng, level):
    level["rules"].update(march_ticks=rng.randint(1, 5), harvest_ticks=rng.randint(1, 9))
    level["spells"] = rng.sample(list(ALL_SPELLS), 4)
    for tribe in level["tribes"][1:]:
        tribe.update(some(rng, team=rng.randint(1, 2)))
    if len(level["tribes"]) > 2:
        level["tribes"][0]["team"] = 3 - level["tribes"][1].get("team", 1)
    for vertex in level["vertices"]:
        vertex.update(some(rng, kind=rng.choice(["gord", "watchtower", "forge"])))
        vertex["x"] *= 1.5
    for edge in level["edges"]:
        edge.update(some(rng, ticks=rng.randint(1, 40), kind=rng.choice(["ford", "river"])),
                    shut=rng.random() < .1)
        if edge.get("kind") == "ford":
            edge["flood"] = {"first": rng.randint(0, 50), "every": rng.randint(21, 60),
                             "lasts": rng.randint(0, 20)}


class Author:
    """Makes up clauses for one level."""

    def __init__(self, rng, level):
        self.rng, self.level = rng, level
        self.names = [vertex["id"] for vertex in level["vertices"]]
        self.tribes = [tribe["id"] for tribe in level["tribes"]]

    def path(self, start=None):
        path = [start or self.rng.choice(self.names)]
        for _ in range(self.rng.randint(1, 4)):
            path.append(self.rng.choice([edge[far] for edge in self.level["edges"]
                                         for near, far in ("ab", "ba") if edge[near] == path[-1]]))
        return path

    def places(self):
        return self.rng.sample(self.names, self.rng.randint(1, 2))

    def creature(self):
        rng = self.rng
        toll = some(rng, toll=rng.choice([1, 33, 100]))
        walk = {"through": self.path(), "every": rng.randint(20, 50),
                **some(rng, first=rng.randint(0, 50))}
        return rng.choice([
            {"kind": "leshy", **walk}, {"kind": "rusalka", **walk, **toll},
            {"kind": "dragon", "lair": rng.choice(self.names), "bait": self.places(), **toll,
             "first": rng.randint(1, 60), "every": rng.choice([200, 230])}])

    def objective(self):
        rng = self.rng
        home = next(v["id"] for v in self.level["vertices"] if v["owner"] == "t0")
        goals = [
            {"kind": "conquer", **some(rng, tribe=rng.choice(self.tribes[1:]))},
            {"kind": "take", "at": self.places()},
            {"kind": "hold", "at": self.places(), "ticks": rng.randint(1, 99)},
            {"kind": "gather", "honey": rng.randint(1, 200)},
            {"kind": "escort", "through": self.path(home)},
            {"kind": "raise", "level": rng.randint(2, 5), **some(rng, at=rng.choice(self.names))},
            {"kind": "settle", "count": rng.randint(1, len(self.names))}]
        if any(creature["kind"] == "dragon" for creature in self.level["creatures"]):
            goals.append({"kind": "slay"})
        return rng.choice([
            *({**goal, **some(rng, within=rng.randint(100, 500))} for goal in goals),
            {"kind": "survive", "ticks": rng.randint(1, TICKS)},
            {"kind": "protect", "tribe": rng.choice(self.tribes[1:])},
            {"kind": "keep", **some(rng, at=self.places())},
            {"kind": "no_spells"}, {"kind": "no_upgrades"},
            {"kind": "few_sends", "count": rng.randint(1, 40)}])

    def trigger(self):
        rng = self.rng
        tribe, (start, end) = rng.choice(self.tribes), rng.sample(self.names, 2)
        when = some(rng, tick=rng.randint(0, 200), every=rng.choice([20, 27, 70]),
                    captured=rng.choice(self.names))
        if "every" in when:
            when.update(some(rng, times=rng.randint(1, 3)))
        if "captured" in when:
            when.update(some(rng, by=rng.choice(self.tribes)))
        return {**when, **rng.choice([
            {"kind": "reinforce", "tribe": tribe, "to": end, "from": start},
            {"kind": "reinforce", "tribe": tribe, "to": end, "size": rng.randint(1, 9)},
            {"kind": "open", "through": self.path()}, {"kind": "shut", "through": self.path()},
            {"kind": "give", "tribe": tribe, "honey": 7, "mana": 130},
            {"kind": "betray", "tribe": tribe}])}

    def write_race(self):
        races = [{"kind": "hold", "at": self.rng.sample(self.names, min(len(self.names), 3)),
                  "ticks": self.rng.randint(1, TICKS)}]
        if any(creature["kind"] == "dragon" for creature in self.level["creatures"]):
            races += 3 * [{"kind": "slay", "count": self.rng.randint(1, 2)}]
        self.level.update(race=self.rng.choice(races), objectives=[])

    def write_script(self):
        for key, make, most in [("creatures", self.creature, 3), ("objectives", self.objective, 2),
                                ("triggers", self.trigger, 6)]:
            self.level[key] = [make() for _ in range(self.rng.randint(0, most))]
        self.level["challenge"] = self.objective()
        for edge in self.level["edges"]:
            if edge["shut"]:
                self.level["triggers"].append({"kind": "open", "through": [edge["a"], edge["b"]],
                                               "tick": self.rng.randint(0, 2 * TICKS)})


def any_order(rng, reference):
    order = random_order(rng, reference)
    head = {"tick": order["tick"], "tribe": order["tribe"]}
    here, there = order.get("from", order.get("at")), rng.choice(list(reference.vertices))
    return rng.choices([
        order, {**head, "do": "supply", "from": here, "to": there},
        {**head, "do": "unsupply", "at": here}, {**head, "do": "cast", "spell": "wind"},
        {**head, "do": "cast", "spell": "frost", "at": there}, {**head, "do": "surrender"},
        {**head, "do": "march", "from": here, "to": there, "percent": rng.choice([50, 100])}],
        [100, 10, 3, 4, 3, .2, 40])[0]


def comparable(state):
    """What the reference also knows: the creatures show in what they do."""
    state.pop("creatures", None)
    objectives = [*state.pop("objectives", []), state.pop("challenge")]
    return {"closed": [], **state, "statuses": [objective["status"] for objective in objectives]}


def play(seed):
    rng = random.Random(seed)
    level = random_level(rng)
    add_pieces(rng, level)
    author = Author(rng, level)
    author.write_script()
    if seed >= PLAIN_SEEDS:
        author.write_race()
    reference = Scripted(level)
    haste = rng.choice([.1, .3, .7])
    orders, states = [], []
    while reference.tick < TICKS and not reference.finished:
        if reference.tick % 10 == 0:
            states.append(reference.state())
        while rng.random() < haste:
            orders.append(any_order(rng, reference))
            reference.apply(orders[-1])
        reference.step()
    return level, orders, [*states, reference.state()]


@pytest.mark.parametrize("seed", range(PLAIN_SEEDS + RACE_SEEDS))
def test_sim_agrees_with_the_reference(game, seed):
    level, orders, expected = play(seed)
    states = game.states(game.write("level.json", level), "--orders", game.write("o.json", orders),
                         "--ticks", TICKS, "--control", "t1=stdio", stdin="[]\n" * TICKS)
    assert [comparable(state) for state in states] == expected
