"""The creatures, objectives, races and triggers of docs/scripts.md, on top of the additions."""

from reference_additions import Additions, divide_up

DEFAULTS = {
    "leshy": {"first": 0, "every": 400}, "rusalka": {"toll": 25, "first": 0, "every": 600},
    "dragon": {"toll": 50, "first": 600, "every": 600, "alive": True, "victim": None},
    "hold": {"ticks": 1200, "held": 0, "holding": False},
    "survive": {"ticks": 3600}, "gather": {"honey": 300},
    "escort": {"stop": 0, "arrives": None}, "raise": {"level": 5}, "settle": {"count": 10},
    "few_sends": {"count": 20}, "reinforce": {"size": 30}, "give": {"honey": 0, "mana": 0}}
VOWS = ("protect", "keep", "no_spells", "no_upgrades", "few_sends")


def clauses(listed, **extra):
    return [{**extra, **DEFAULTS.get(clause["kind"], {}), **clause} for clause in listed]


class Scripted(Additions):
    def __init__(self, level):
        super().__init__(level)
        self.hero = next((t for t in level["tribes"] if t["control"] == "human"),
                         level["tribes"][0])["id"]
        self.creatures = clauses(level["creatures"])
        self.objectives = clauses(level["objectives"], status="open")
        self.challenge = clauses([level["challenge"]], status="open")[0]
        self.triggers = clauses(level["triggers"], tick=0, fired=0)
        self.race, self.leader = level.get("race"), []
        self.scores = {tribe["id"]: 0 for tribe in level["tribes"]}
        self.deeds, self.losses, self.judged = [], [], 0
        self.move_creatures()

    def apply(self, order):
        refused = self.refused
        super().apply(order)
        if order["tribe"] == self.hero and self.refused == refused:
            self.deeds.append(order["do"])

    def give_to(self, vertex, owner):
        if self.holds(self.hero, vertex["id"]):
            self.losses.append((vertex["id"], vertex["owner"]))
        super().give_to(vertex, owner)
        for trigger in self.triggers:
            if (owner and trigger.get("captured") == vertex["id"]
                    and trigger.get("by", owner) == owner):
                trigger["tick"] += self.judged
                del trigger["captured"]

    def haunts(self, kind, a, b):
        return [creature for creature in self.creatures
                if creature["kind"] == kind and creature.get("edge") == {a, b}]

    def is_closed(self, a, b):
        return super().is_closed(a, b) or self.haunts("leshy", a, b)

    def take_tolls(self):
        for army in self.armies:
            if self.part_walked(army) >= .5 and army.get("tolled") != army["route"]:
                army["tolled"] = army["route"]
                for rusalka in self.haunts("rusalka", *army["route"][:2]):
                    army["size"] -= divide_up(army["size"] * rusalka["toll"], 100)

    def dies_of_bait(self, side):
        if not self.race or self.race["kind"] != "slay":
            return True
        hunters = [tribe for tribe in self.scores if self.side(tribe) == side]
        for tribe in hunters:
            self.scores[tribe] += 1
        return self.scores[hunters[0]] >= self.race["count"]

    def move_dragon(self, dragon):
        since = (self.tick - dragon["first"]) % dragon["every"]
        if since == 0:
            sides = {self.side(self.vertices[name]["owner"]) for name in dragon.get("bait", [])}
            dragon["alive"] = len(sides) != 1 or None in sides or not self.dies_of_bait(*sides)
            dragon["victim"] = max((vertex for vertex in self.vertices.values()
                                    if vertex["kind"] == "village" and vertex["owner"]),
                                   key=lambda vertex: vertex["garrison"], default=None)
        elif since == 100 and (victim := dragon["victim"]) and victim["garrison"]:
            eaten = divide_up(victim["garrison"] * dragon["toll"], 100)
            victim["garrison"] = max(1, victim["garrison"] - eaten)

    def reinforce(self, trigger):
        if "from" in trigger:
            route = self.best_route(None, trigger["from"], trigger["to"])
            if route and any(v["owner"] == trigger["tribe"] for v in self.vertices.values()):
                self.set_out(trigger["tribe"], trigger["size"], route)
        elif self.holds(trigger["tribe"], trigger["to"]):
            self.vertices[trigger["to"]]["garrison"] += trigger["size"]

    def fire(self, trigger):
        kind, tribe = trigger["kind"], trigger.get("tribe")
        if tribe and tribe not in self.left:
            return
        if kind == "reinforce":
            self.reinforce(trigger)
        elif kind == "give":
            self.tribes[tribe]["honey"] += trigger["honey"]
            self.tribes[tribe]["mana"] += trigger["mana"]
        elif kind == "betray":
            self.teams[tribe] = tribe
        elif kind in ("open", "shut"):
            for ends in zip(trigger["through"], trigger["through"][1:]):
                self.edges[frozenset(ends)]["shut"] = kind == "shut"

    def move_creatures(self):
        for creature in self.creatures:
            if self.tick >= creature["first"] and creature.get("alive"):
                self.move_dragon(creature)
            elif self.tick >= creature["first"] and (path := creature.get("through")):
                step = (self.tick - creature["first"]) // creature["every"] % (len(path) - 1)
                creature["edge"] = set(path[step:step + 2])

    def run_script(self):
        self.move_creatures()
        for trigger in self.triggers:
            times = trigger.get("times", float("inf")) if "every" in trigger else 1
            if ("captured" not in trigger and trigger["fired"] < times
                    and self.tick >= trigger["tick"]):
                trigger["fired"] += 1
                trigger["tick"] = self.tick + trigger.get("every", 0)
                self.fire(trigger)

    def enemies(self):
        return [tribe for tribe in self.left if self.side(tribe) != self.side(self.hero)]

    def strength(self, tribe):
        """The warriors of a tribe's side, and then its vertices."""
        held = [vertex["garrison"] for name, vertex in self.vertices.items()
                if self.holds(tribe, name)]
        marching = [army["size"] for army in self.armies
                    if self.side(army["owner"]) == self.side(tribe)]
        return sum(held + marching), len(held)

    def move_cart(self, goal):
        path = goal["through"]
        if goal["arrives"] == self.tick:
            goal.update(stop=goal["stop"] + 1, arrives=None)
        if goal["arrives"]:
            return
        edge = tuple(path[goal["stop"]:goal["stop"] + 2])
        if not self.holds(self.hero, edge[0]):
            goal["status"] = "failed"
        elif len(edge) == 2 and self.holds(self.hero, edge[1]) and not self.is_closed(*edge):
            goal["arrives"] = self.tick + 2 * self.ticks[edge]

    def is_met(self, goal):
        own = [vertex for vertex in self.vertices.values() if vertex["owner"] == self.hero]
        match goal["kind"]:
            case "conquer":
                return goal["tribe"] not in self.left if "tribe" in goal else not self.enemies()
            case "take":
                return all(self.holds(self.hero, name) for name in goal["at"])
            case "hold":
                goal["held"] += goal["holding"]
                goal["holding"] = all(self.holds(self.hero, name) for name in goal["at"])
                return goal["held"] >= goal["ticks"]
            case "survive":
                return self.tick >= goal["ticks"]
            case "gather":
                return self.tribes[self.hero]["honey"] >= goal["honey"]
            case "escort":
                self.move_cart(goal)
                return goal["status"] == "open" and goal["stop"] == len(goal["through"]) - 1
            case "slay":
                return not any(creature.get("alive") for creature in self.creatures)
            case "raise":
                return any(vertex["level"] >= goal["level"]
                           and goal.get("at", vertex["id"]) == vertex["id"] for vertex in own)
        return len(own) >= goal["count"]

    def is_broken(self, vow):
        match vow["kind"]:
            case "protect":
                return vow["tribe"] not in self.left
            case "keep" if "at" in vow:
                return any(name in vow["at"] for name, _ in self.losses)
            case "keep":
                return any(was == self.hero for _, was in self.losses)
            case "no_spells":
                return "cast" in self.deeds
            case "no_upgrades":
                return "upgrade" in self.deeds
        return sum(deed in ("send", "march", "supply") for deed in self.deeds) > vow["count"]

    def judge_one(self, objective):
        if objective["kind"] in VOWS:
            if self.is_broken(objective):
                objective["status"] = "failed"
        elif self.is_met(objective):
            objective["status"] = "met"
        elif self.tick >= objective.get("within", float("inf")):
            objective["status"] = "failed"

    def race_total(self):
        return self.race["ticks" if self.race["kind"] == "hold" else "count"]

    def run_race(self):
        """Returns a tribe of the side that has won the race, if any has."""
        if not self.race:
            return None
        for tribe in self.leader:
            self.scores[tribe] += 1
        held = {tribe: sum(self.holds(tribe, name) for name in self.race.get("at", []))
                for tribe in self.scores}
        self.leader = [tribe for tribe in held if held[tribe] > max(
            [0, *(held[rival] for rival in held if self.side(rival) != self.side(tribe))])]
        return next((t for t, score in self.scores.items() if score >= self.race_total()), None)

    def judge(self):
        for objective in [*self.objectives, self.challenge]:
            if objective["status"] == "open":
                self.judge_one(objective)
        self.judged = self.tick
        if victor := self.run_race():
            self.finished = True
            self.winner = next((t for t in self.left if self.side(t) == self.side(victor)), None)
        elif self.objectives:
            self.decide()
        else:
            super().judge()
        if self.winner and self.winner not in self.enemies():
            vows = [self.challenge] if self.challenge["kind"] in VOWS else []
            for objective in self.objectives + vows:
                if objective["status"] == "open":
                    objective["status"] = "met"

    def decide(self):
        goals = [goal for goal in self.objectives if goal["kind"] not in VOWS]
        unmet = {goal["kind"] for goal in goals if goal["status"] != "met"}
        if self.hero not in self.left or any(o["status"] == "failed" for o in self.objectives):
            self.finished = True
            self.winner = max(self.enemies(), key=self.strength, default=None)
        elif goals and not unmet or not self.enemies() and not unmet & {"slay", "escort"}:
            self.finished = True
            self.winner = next(tribe for tribe in self.left if tribe not in self.enemies())

    def state(self):
        race = self.race and {"race": {"kind": self.race["kind"], "done": dict(self.scores),
                                       "total": self.race_total()}}
        return {**super().state(), **(race or {}),
                "statuses": [o["status"] for o in [*self.objectives, self.challenge]]}
