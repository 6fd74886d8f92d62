"""Compares `sim` with the plain reference, on levels small and even enough to be full of ties."""

import itertools
import random

import pytest

from reference import SPELLS, Reference

TICKS = 150


def random_level(rng):
    tribes = [f"t{i}" for i in range(rng.randint(2, 6))]
    names = [f"v{i}" for i in range(rng.randint(len(tribes), 8))]
    rng.shuffle(names)
    owners = tribes + rng.choices([None, tribes[0], *tribes], k=len(names) - len(tribes))
    rng.shuffle(owners)
    pairs = {frozenset((name, rng.choice(names[:i]))) for i, name in enumerate(names) if i}
    edges = [{"a": a, "b": b} for a, b in itertools.combinations(names, 2)
             if frozenset((a, b)) in pairs or rng.random() < .25]
    rng.shuffle(edges)
    unit = rng.choice([1, 1, 2, 5])
    for edge in rng.sample(edges, len(edges) * 4 // 5):
        edge["ticks"] = unit * rng.randint(1, 3)
    return {
        "format": 1, "title": "Random", "edges": edges,
        "rules": {"harvest_ticks": rng.randint(1, 4), "march_ticks": 1,
                  "village_cap": rng.choice([2, 7, 40]), "upgrade_cost": rng.randint(1, 30)},
        "tribes": [{"id": tribe, "control": "human", "honey": rng.randint(0, 60),
                    "mana": rng.choice([0, 100, 900])} for tribe in tribes],
        "vertices": [{"id": name, "kind": rng.choice(["village"] * 4 + ["shrine", "apiary"]),
                      "x": i % 3 * 2.5, "y": i // 3 * 2, "level": rng.randint(1, 5),
                      "garrison": rng.choice([0, 1, 5, 5, 9, 130]), "owner": owner}
                     for i, (name, owner) in enumerate(zip(names, owners))]}


def random_order(rng, reference):
    here, there = rng.choices(list(reference.vertices), k=2)
    tribe = reference.vertices[here]["owner"]
    if not tribe or rng.random() < .05:
        tribe = rng.choice(list(reference.tribes))
    [details] = rng.choices([
        {"do": "send", "from": here, "to": there, "percent": rng.choice([1, 25, 33, 50, 100])},
        {"do": "upgrade", "at": here},
        {"do": "cast", "spell": rng.choice(list(SPELLS)), "at": there}], [30, 1, 1])
    return {"tick": reference.tick, "tribe": tribe, **details}


@pytest.mark.parametrize("seed", range(150))
def test_sim_agrees_with_the_reference(game, seed):
    rng = random.Random(seed)
    level = random_level(rng)
    reference = Reference(level)
    most_orders = rng.choice([1, 4, 10])
    orders, expected = [], []
    while reference.tick < TICKS and len(reference.left) > 1:
        if reference.tick % 10 == 0:
            expected.append(reference.state())
        for _ in range(rng.randint(0, most_orders)):
            orders.append(random_order(rng, reference))
            reference.apply(orders[-1])
        reference.step()
    expected.append(reference.state())

    # An idle bot makes `sim` show every tenth state.
    assert game.states(game.write("level.json", level), "--orders", game.write("o.json", orders),
                       "--ticks", TICKS, "--control", "t0=stdio", stdin="[]\n" * TICKS) == expected
