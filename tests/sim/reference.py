"""The base rules of docs/rules.md, written as plainly as possible and with no care for speed."""

import math

SPELLS = {"thunderbolt": 100, "earthquake": 300, "takeover": 500}
RULES = {"harvest_ticks": 20, "march_ticks": 15, "village_cap": 40, "upgrade_cost": 25}


class Reference:
    def __init__(self, level):
        self.rules = {**RULES, **level["rules"]}
        self.tribes = {t["id"]: {key: t[key] for key in ("id", "honey", "mana")}
                       for t in level["tribes"]}
        self.vertices = {v["id"]: {key: v[key] for key in ("id", "kind", "owner", "level",
                                                           "garrison")}
                         for v in level["vertices"]}
        places = {v["id"]: (v["x"], v["y"]) for v in level["vertices"]}
        self.ticks = {}
        for edge in level["edges"]:
            a, b = edge["a"], edge["b"]
            by_length = math.floor(math.dist(places[a], places[b]) * self.rules["march_ticks"] + .5)
            self.ticks[a, b] = self.ticks[b, a] = edge.get("ticks", by_length)
        self.armies = []
        self.left = list(self.tribes)
        self.tick = self.refused = 0

    def routes(self, tribe, route, goal):
        if route[-1] == goal:
            yield route
        elif self.vertices[route[-1]]["owner"] == tribe:
            for vertex in self.vertices:
                if (route[-1], vertex) in self.ticks and vertex not in route:
                    yield from self.routes(tribe, route + [vertex], goal)

    def rank(self, route):
        return (sum(self.ticks[edge] for edge in zip(route, route[1:])),
                [list(self.vertices).index(vertex) for vertex in route])

    def send(self, tribe, order):
        home = self.vertices[order["from"]]
        routes = list(self.routes(tribe["id"], [order["from"]], order["to"]))
        if home["garrison"] < 2 or order["from"] == order["to"] or not routes:
            return False
        size = math.ceil((home["garrison"] - 1) * order["percent"] / 100)
        home["garrison"] -= size
        self.armies.append({"owner": tribe["id"], "size": size, "walked": 0,
                            "route": min(routes, key=self.rank)})
        return True

    def upgrade_cost(self, tribe):
        return self.rules["upgrade_cost"]

    def upgrade(self, tribe, order):
        vertex = self.vertices[order["at"]]
        cost = self.upgrade_cost(tribe["id"]) * vertex["level"]
        if vertex["owner"] != tribe["id"] or vertex["level"] == 5 or tribe["honey"] < cost:
            return False
        tribe["honey"] -= cost
        vertex["level"] += 1
        return True

    def give_to(self, vertex, owner):
        vertex["owner"] = owner

    def cast(self, tribe, order):
        target, spell = self.vertices[order["at"]], order["spell"]
        if target["owner"] == tribe["id"] or tribe["mana"] < SPELLS[spell]:
            return False
        tribe["mana"] -= SPELLS[spell]
        if spell == "takeover":
            target["garrison"] -= target["garrison"] // 2
            self.give_to(target, tribe["id"])
        for vertex in self.vertices.values():
            if spell == "thunderbolt" and vertex is target and vertex["garrison"]:
                vertex["garrison"] = max(1, vertex["garrison"] - 100)
            if spell == "earthquake" and vertex["owner"] == target["owner"] and vertex["garrison"]:
                vertex["garrison"] = max(1, vertex["garrison"] - 50)
        return True

    def apply(self, order):
        tribe = self.tribes[order["tribe"]]
        if tribe["id"] not in self.left or not getattr(self, order["do"])(tribe, order):
            self.refused += 1

    def ticks_left(self, army):
        return self.ticks[tuple(army["route"][:2])] - army["walked"]

    def fight_on_roads(self):
        pairs = [(a, b) for i, a in enumerate(self.armies) for b in self.armies[i + 1:]
                 if a["owner"] != b["owner"] and a["route"][:2] == b["route"][1::-1]
                 and b["walked"] >= self.ticks_left(a)]
        for a, b in sorted(pairs, key=lambda pair: -pair[0]["walked"] - pair[1]["walked"]):
            losses = min(a["size"], b["size"])
            a["size"] -= losses
            b["size"] -= losses

    def arrive(self, vertex, armies):
        if all(army["owner"] == vertex["owner"] for army in armies):
            for army in armies:
                army.update(route=army["route"][1:], walked=0)
                if len(army["route"]) == 1:
                    vertex["garrison"] += army["size"]
                    army["size"] = 0
            return
        sides = {vertex["owner"]: vertex["garrison"]}
        for army in armies:
            sides[army["owner"]] = sides.get(army["owner"], 0) + army["size"]
            army["size"] = 0
        first, second = sorted(sides, key=sides.get, reverse=True)[:2]
        vertex["garrison"] = sides[first] - sides[second]
        if vertex["garrison"]:
            self.give_to(vertex, first)

    def cap(self, vertex):
        return self.rules["village_cap"] * vertex["level"]

    def harvest(self, vertex):
        if vertex["kind"] != "village":
            good = "mana" if vertex["kind"] == "shrine" else "honey"
            self.tribes[vertex["owner"]][good] += vertex["level"]
        elif vertex["garrison"] < (cap := self.cap(vertex)):
            vertex["garrison"] = min(cap, vertex["garrison"] + vertex["level"])

    def step(self):
        for army in self.armies:
            army["walked"] += 1
        self.fight_on_roads()
        for vertex in self.vertices.values():
            self.armies = [army for army in self.armies if army["size"]]
            self.arrive(vertex, [army for army in self.armies
                                 if army["route"][1] == vertex["id"] and not self.ticks_left(army)])
        self.armies = [army for army in self.armies if army["size"]]
        self.tick += 1
        for vertex in self.vertices.values():
            if self.tick % self.rules["harvest_ticks"] == 0 and vertex["owner"]:
                self.harvest(vertex)
        owners = {thing["owner"] for thing in [*self.vertices.values(), *self.armies]}
        self.left = [tribe for tribe in self.left if tribe in owners]

    def state(self):
        finished = len(self.left) == 1
        return {"tick": self.tick, "finished": finished, "refused": self.refused,
                "winner": self.left[0] if finished else None,
                "tribes": [dict(tribe) for tribe in self.tribes.values()],
                "vertices": [dict(vertex) for vertex in self.vertices.values()],
                "armies": [{"owner": army["owner"], "size": army["size"], "from": army["route"][0],
                            "to": army["route"][1], "ticks_left": self.ticks_left(army)}
                           for army in self.armies]}
