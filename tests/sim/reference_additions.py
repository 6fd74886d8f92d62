"""The additions of docs/rules.md, all but the storm, on top of the plain reference."""

import math
from fractions import Fraction

from reference import SPELLS, Reference

ALL_SPELLS = {**SPELLS, "wind": 60, "frost": 120}
FLOOD = {"first": 600, "every": 900, "lasts": 300}


def divide_up(top, bottom):
    return -(-top // bottom)


class Additions(Reference):
    def __init__(self, level):
        super().__init__(level)
        self.spells = level.get("spells", SPELLS)
        self.teams = {t["id"]: t.get("team", t["id"]) for t in level["tribes"]}
        self.places = {v["id"]: (v["x"], v["y"]) for v in level["vertices"]}
        self.edges = {frozenset((e["a"], e["b"])): dict(e) for e in level["edges"]}
        for edge in level["edges"]:
            a, b = edge["a"], edge["b"]
            if edge.get("kind") == "ford" and "ticks" not in edge:
                length = math.dist(self.places[a], self.places[b])
                self.ticks[a, b] = self.ticks[b, a] = math.floor(
                    length * self.rules["march_ticks"] * 1.5 + .5)
            if edge.get("kind") == "river":
                self.ticks[a, b] = divide_up(self.ticks[a, b], 3)
        self.wind_until, self.frost_until, self.supplies = {}, {}, {}
        self.flooded = self.floods()
        self.finished, self.winner = False, None

    def side(self, owner):
        return self.teams.get(owner)

    def holds(self, tribe, name):
        return self.side(self.vertices[name]["owner"]) == self.side(tribe)

    def floods(self):
        fords = {ends: {**FLOOD, **edge.get("flood", {})} for ends, edge in self.edges.items()
                 if edge.get("kind") == "ford"}
        return [ends for ends, flood in fords.items() if self.tick >= flood["first"]
                and (self.tick - flood["first"]) % flood["every"] < flood["lasts"]]

    def is_closed(self, a, b):
        return self.edges[frozenset((a, b))].get("shut") or {a, b} in self.flooded

    def is_frozen(self, vertex):
        return vertex["id"] in self.frost_until

    def routes(self, tribe, route, goal):
        """With no tribe, a route may pass through anything."""
        if route[-1] == goal:
            yield route
        elif not tribe or self.holds(tribe, route[-1]):
            for vertex in self.vertices:
                if ((route[-1], vertex) in self.ticks and vertex not in route
                        and not self.is_closed(route[-1], vertex)):
                    yield from self.routes(tribe, route + [vertex], goal)

    def best_route(self, tribe, start, goal):
        return min(self.routes(tribe, [start], goal), key=self.rank, default=None)

    def start_edge(self, army, route):
        ticks = self.ticks[route[0], route[1]]
        blown = self.tick < self.wind_until.get(army["owner"], 0)
        army.update(route=route, walked=0, ticks=divide_up(ticks, 2) if blown else ticks,
                    blown=blown)

    def set_out(self, owner, size, route, fights_on=False):
        self.armies.append({"owner": owner, "size": size, "fights_on": fights_on})
        self.start_edge(self.armies[-1], route)

    def ticks_left(self, army):
        return army["ticks"] - army["walked"]

    def part_walked(self, army):
        return Fraction(army["walked"], army["ticks"])

    def give_to(self, vertex, owner):
        super().give_to(vertex, owner)
        self.frost_until.pop(vertex["id"], None)
        self.supplies.pop(vertex["id"], None)

    def may_supply(self, tribe, order):
        return (self.vertices[order["from"]]["owner"] == tribe["id"]
                and order["from"] != order["to"]
                and self.has_way_when_open(tribe["id"], order["from"], order["to"]))

    def send(self, tribe, order):
        return self.raise_army(
            tribe, order, self.best_route(tribe["id"], order["from"], order["to"]))

    def march(self, tribe, order):
        def rank(route):
            return sum(not self.holds(tribe["id"], name) for name in route[:-1]), self.rank(route)
        return self.raise_army(
            tribe, order, min(self.routes(None, [order["from"]], order["to"]), key=rank,
                              default=None))

    def raise_army(self, tribe, order, route):
        home = self.vertices[order["from"]]
        if (home["owner"] != tribe["id"] or order["from"] == order["to"] or not route
                or home["garrison"] < 2):
            return False
        size = divide_up((home["garrison"] - 1) * order["percent"], 100)
        home["garrison"] -= size
        self.set_out(tribe["id"], size, route, fights_on=order["do"] == "march")
        if supply := self.supplies.get(home["id"]):
            supply["keep"] = min(supply["keep"], home["garrison"])
        return True

    def supply(self, tribe, order):
        if not self.may_supply(tribe, order):
            return False
        home = self.vertices[order["from"]]
        keep = home["garrison"]
        if home["kind"] == "village":
            keep = min(keep, self.cap(home) - 3 * home["level"])
        self.supplies[home["id"]] = {"to": order["to"], "keep": max(1, keep)}
        return True

    def unsupply(self, tribe, order):
        return (self.vertices[order["at"]]["owner"] == tribe["id"]
                and self.supplies.pop(order["at"], None))

    def surrender(self, tribe, _):
        for vertex in self.vertices.values():
            if vertex["owner"] == tribe["id"]:
                self.give_to(vertex, None)
        self.armies = [army for army in self.armies if army["owner"] != tribe["id"]]
        self.left.remove(tribe["id"])
        return True

    def blow(self, tribe):
        self.wind_until[tribe] = self.tick + 300
        for army in self.armies:
            if army["owner"] == tribe and not army["blown"]:
                self.hurry(army)

    def hurry(self, army):
        walked, left = army["walked"] // 2, divide_up(self.ticks_left(army), 2)
        army.update(walked=walked, ticks=walked + left, blown=True)

    def freeze(self, target):
        for vertex in self.vertices.values():
            if vertex is target or ((vertex["id"], target["id"]) in self.ticks
                                    and vertex["owner"] == target["owner"]):
                self.frost_until[vertex["id"]] = self.tick + 400

    def cast(self, tribe, order):
        spell, target = order["spell"], self.vertices.get(order.get("at"))
        if (spell not in self.spells or tribe["mana"] < ALL_SPELLS[spell]
                or target and self.holds(tribe["id"], target["id"])
                or spell == "frost" and not target["owner"]):
            return False
        if spell in SPELLS:
            return super().cast(tribe, order)
        tribe["mana"] -= ALL_SPELLS[spell]
        if spell == "frost":
            self.freeze(target)
        else:
            self.blow(tribe["id"])
        return True

    def fight_on_roads(self):
        pairs = [(a, b) for i, a in enumerate(self.armies) for b in self.armies[i + 1:]
                 if a["route"][:2] == b["route"][1::-1]
                 and self.side(a["owner"]) != self.side(b["owner"])
                 and self.part_walked(a) + self.part_walked(b) >= 1]
        for a, b in sorted(pairs, key=lambda pair: -sum(map(self.part_walked, pair))):
            self.clash(a, b)

    def clash(self, a, b):
        losses = min(a["size"], b["size"])
        a["size"] -= losses
        b["size"] -= losses

    def is_in_range(self, tower, army):
        start, end, top = ([math.floor(256 * units) for units in self.places[name]]
                           for name in [*army["route"][:2], tower["id"]])
        return sum((a + math.trunc((b - a) * self.part_walked(army)) - at) ** 2
                   for a, b, at in zip(start, end, top)) <= (5 * 256) ** 2

    def shoot(self):
        for tower in self.vertices.values():
            if (self.tick % 15 == 0 and tower["kind"] == "watchtower" and tower["owner"]
                    and tower["garrison"] and not self.is_frozen(tower)):
                targets = [army for army in self.armies if self.is_in_range(tower, army)
                           and not self.holds(army["owner"], tower["id"])]
                if targets:
                    target = max(targets, key=lambda army: army["size"])
                    target["size"] = max(0, target["size"] - tower["level"])

    def arms(self, tribe):
        return sum(10 + 10 * forge["level"] for forge in self.vertices.values()
                   if forge["kind"] == "forge" and forge["owner"] == tribe)

    def percentage(self, vertex, tribe):
        if self.holds(tribe, vertex["id"]):
            return 125 + 25 * vertex["level"] if vertex["kind"] == "gord" else 100
        return min(200, 100 + self.arms(tribe))

    def battle(self, vertex, armies):
        brought = {owner: sum(army["size"] for army in armies if army["owner"] == owner)
                   for owner in [*self.tribes, None]}
        brought[vertex["owner"]] += vertex["garrison"]
        strengths = {}
        for owner, warriors in brought.items():
            strengths.setdefault(self.side(owner), 0)
            strengths[self.side(owner)] += warriors * self.percentage(vertex, owner)
        for army in armies:
            if not self.holds(army["owner"], vertex["id"]):
                strengths[self.side(army["owner"])] += army["size"] * army.get("courage", 0)
        first, second = sorted(strengths, key=strengths.get, reverse=True)[:2]
        leader = max((owner for owner in brought if self.side(owner) == first), key=brought.get)
        vertex["garrison"] = min(
            divide_up(strengths[first] - strengths[second], self.percentage(vertex, leader)),
            sum(brought[owner] for owner in brought if self.side(owner) == first))
        if vertex["garrison"] and not self.holds(leader, vertex["id"]):
            self.give_to(vertex, leader)

    def has_way_on(self, army):
        return len(army["route"]) > 2 and not self.is_closed(*army["route"][1:3])

    def fight_and_go_on(self, vertex, armies):
        holder, garrison = vertex["owner"], vertex["garrison"]
        self.battle(vertex, armies)
        winners = [army for army in armies if self.holds(army["owner"], vertex["id"])]
        brought = sum(army["size"] for army in winners)
        brought += garrison if self.holds(holder, vertex["id"]) else 0
        spare = max(0, vertex["garrison"] - 1)
        for army in armies:
            if (self.holds(army["owner"], vertex["id"]) and army["fights_on"]
                    and self.has_way_on(army)):
                army["size"] = spare * army["size"] // brought
                vertex["garrison"] -= army["size"]
                self.start_edge(army, army["route"][1:])
            else:
                army["size"] = 0

    def arrive(self, vertex, armies):
        if not all(self.holds(army["owner"], vertex["id"]) for army in armies):
            self.fight_and_go_on(vertex, armies)
            return
        for army in armies:
            if self.has_way_on(army):
                self.start_edge(army, army["route"][1:])
            else:
                vertex["garrison"] += army["size"]
                army["size"] = 0

    def run_supplies(self):
        for name, home in self.vertices.items():
            if not (supply := self.supplies.get(name)):
                continue
            route = self.best_route(home["owner"], name, supply["to"])
            if route and home["garrison"] > supply["keep"]:
                self.set_out(home["owner"], home["garrison"] - supply["keep"], route)
                home["garrison"] = supply["keep"]
            elif not self.has_way_when_open(home["owner"], name, supply["to"]):
                del self.supplies[name]

    def has_way_when_open(self, tribe, start, goal):
        reached = [start]
        for here in reached:
            if self.holds(tribe, here):
                reached += [there for there in self.vertices
                            if (here, there) in self.ticks and there not in reached]
        return goal in reached

    def reap(self, vertex):
        """This is a harvest that comes by the clock, and not by a spell."""
        self.harvest(vertex)

    def take_tolls(self):
        """A script's rusalkas act here."""

    def run_script(self):
        """A script's other creatures and its triggers act here."""

    def judge(self):
        self.finished = len({self.side(tribe) for tribe in self.left}) < 2
        self.winner = self.left[0] if self.finished and self.left else None

    def step(self):
        self.tick += 1
        for army in self.armies:
            army["walked"] += 1
        self.fight_on_roads()
        self.shoot()
        self.take_tolls()
        arrivals = {}
        for army in self.armies:
            if army["size"] and not self.ticks_left(army):
                arrivals.setdefault(army["route"][1], []).append(army)
        for name, armies in arrivals.items():
            self.arrive(self.vertices[name], armies)
        self.armies = [army for army in self.armies if army["size"]]
        harvests, ticks_since = divmod(self.tick, self.rules["harvest_ticks"])
        for vertex in self.vertices.values():
            if (not ticks_since and vertex["owner"] and not self.is_frozen(vertex)
                    and vertex["kind"] in ("village", "shrine", "apiary")):
                self.reap(vertex)
        if not ticks_since and harvests % 3 == 0:
            self.run_supplies()
        self.frost_until = {name: end for name, end in self.frost_until.items() if end > self.tick}
        self.flooded = self.floods()
        self.run_script()
        owners = {thing["owner"] for thing in [*self.vertices.values(), *self.armies]}
        self.left = [tribe for tribe in self.left if tribe in owners]
        self.judge()

    def state(self):
        state = {**super().state(), "finished": self.finished, "winner": self.winner}
        for tribe in state["tribes"]:
            if self.tick < self.wind_until.get(tribe["id"], 0):
                tribe["wind_ticks"] = self.wind_until[tribe["id"]] - self.tick
        for vertex in state["vertices"]:
            if self.is_frozen(vertex):
                vertex["frost_ticks"] = self.frost_until[vertex["id"]] - self.tick
            if vertex["id"] in self.supplies:
                vertex["supplies"] = self.supplies[vertex["id"]]["to"]
        state["closed"] = [{"a": edge["a"], "b": edge["b"]} for edge in self.edges.values()
                           if self.is_closed(edge["a"], edge["b"])]
        return state
