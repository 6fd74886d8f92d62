"""The keepsakes of docs/rules.md, on top of everything else."""

from reference_additions import divide_up
from reference_patrons import Patrons, kill, less

STRENGTHS = {"spoon": 10, "cup": 25, "coal": 1, "tally_stick": 50, "dinner_pot": 1, "wolf_hat": 15,
             "arrows": 6, "mouse": 5, "loaf": 33, "shield": 10, "salt": 2, "ram": 50, "garland": 4,
             "fish": 25, "amber": 1, "mirror": 50, "hive": 1, "brand": 5,
             "gusli": 25, "candle": 25, "bell": 25, "thunderstone": 15, "urn": 100, "idol": 15,
             "tongs": 20, "key": 4, "mead_horn": 20, "axe": 17, "skates": 60, "sling": 3,
             "drum": 9, "needle": 35, "straw_doll": 4, "goose": 8, "cradle": 3,
             "fern": 50, "tusk": 30, "millstone": 75, "crown": 90}
DRAWBACKS = {"fern": 50, "tusk": 25, "millstone": 10, "crown": 30, "hive": 50}
SALT_HONEY = 30
LENDERS = {"perun": "axe", "veles": "loaf", "mokosh": "needle", "stribog": "skates",
           "marzanna": "straw_doll", "svarog": "tongs"}
MOST_CUT = 75


class Keepsakes(Patrons):
    def __init__(self, level):
        self.carried = {tribe["id"]: tribe.get("keepsakes", []) for tribe in level["tribes"]}
        self.harvested_mana = {}
        super().__init__(level)
        for name, tribe in self.tribes.items():
            tribe["honey"] += self.charm(name, "crown")
            tribe["honey"] += SALT_HONEY * self.carried[name].count("salt")
            cut = min(MOST_CUT, self.charm(name, "gusli") + self.charm(name, "fern"))
            self.prices[name] = {spell: less(price, cut)
                                 for spell, price in self.prices[name].items()}

    def charm(self, tribe, keepsake):
        return self.carried.get(tribe, []).count(keepsake) * STRENGTHS[keepsake]

    def drawback(self, tribe, keepsake):
        return self.carried.get(tribe, []).count(keepsake) * DRAWBACKS[keepsake]

    def gift(self, tribe, god):
        strength = super().gift(tribe, god) + self.charm(tribe, LENDERS[god])
        return min(MOST_CUT, strength) if god in ("mokosh", "svarog") else strength

    def ancestors(self, tribe):
        return super().ancestors(tribe) + self.charm(tribe, "urn")

    def asking_price(self, tribe):
        dearer = self.drawback(tribe, "crown") + self.drawback(tribe, "hive")
        return super().asking_price(tribe) * (100 + dearer) // 100

    def cap(self, vertex):
        cut = min(MOST_CUT, self.drawback(vertex["owner"], "fern"))
        return less(self.rules["village_cap"], cut) * vertex["level"]

    def arms(self, tribe):
        halls = sum(vertex["level"] >= 3 for vertex in self.places_of(tribe))
        return (super().arms(tribe) + self.charm(tribe, "tusk")
                + halls * self.charm(tribe, "mead_horn"))

    def places_of(self, tribe):
        return [vertex for vertex in self.vertices.values() if vertex["owner"] == tribe]

    def start_edge(self, army, route):
        super().start_edge(army, route)
        pace = self.charm(army["owner"], "fish") - self.drawback(army["owner"], "millstone")
        percent = 10000 // (100 + max(-MOST_CUT, pace))
        at_home = all(self.holds(army["owner"], name) for name in route[:2])
        ticks = divide_up(self.ticks[route[0], route[1]] * percent,
                          100 + at_home * self.gift(army["owner"], "stribog"))
        army["ticks"] = divide_up(ticks, 2) if army["blown"] else ticks

    def upgrade(self, tribe, order):
        if done := super().upgrade(tribe, order):
            self.vertices[order["at"]]["garrison"] += self.charm(tribe["id"], "spoon")
            tribe["mana"] += self.charm(tribe["id"], "bell")
        return done

    def cast(self, tribe, order):
        if not super().cast(tribe, order):
            return False
        spent = self.prices[tribe["id"]][order["spell"]]
        for other in self.left:
            if self.side(other) != self.side(tribe["id"]):
                self.tribes[other]["mana"] += spent * self.charm(other, "mirror") // 100
        for vertex in self.places_of(tribe["id"]):
            if vertex["kind"] == "village":
                vertex["garrison"] += self.charm(tribe["id"], "garland")
        tribe["honey"] += spent * self.charm(tribe["id"], "candle") // 100
        self.strike_next_door(tribe["id"], "thunderstone")
        return True

    def clash(self, a, b):
        fewer = min(a["size"], b["size"])
        a["size"] -= min(fewer, self.charm(b["owner"], "wolf_hat"))
        b["size"] -= min(fewer, self.charm(a["owner"], "wolf_hat"))
        super().clash(a, b)

    def percentage(self, vertex, tribe):
        holder = vertex["owner"]
        walls = max(-MOST_CUT, self.charm(holder, "millstone") - self.drawback(holder, "tusk"))
        walls += self.charm(holder, "shield") * (vertex["level"] - 1)
        return super().percentage(vertex, tribe) + walls * self.holds(tribe, vertex["id"])

    def fight_and_go_on(self, vertex, armies):
        for army in armies:
            if self.holds(army["owner"], vertex["id"]):
                continue
            if vertex["garrison"]:
                army["size"] = max(1, army["size"] - self.charm(vertex["owner"], "arrows"))
            if army["size"] >= 20:
                army["size"] += self.charm(army["owner"], "drum")
            kill(vertex, min(army["size"] // 2, self.charm(army["owner"], "sling")))
        super().fight_and_go_on(vertex, armies)

    def battle(self, vertex, armies):
        holder = vertex["owner"]
        attackers = sum(army["size"] for army in armies
                        if not self.holds(army["owner"], vertex["id"]))
        defenders = vertex["garrison"] + sum(army["size"] for army in armies) - attackers
        super().battle(vertex, armies)
        victor = vertex["owner"]
        if holder:
            self.tribes[holder]["honey"] += attackers * self.charm(holder, "tally_stick") // 100
        if victor == holder:
            return
        kill(vertex, vertex["garrison"] * self.charm(holder, "ram") // 100)
        if holder:
            vertex["garrison"] += defenders * self.charm(victor, "cup") // 100
        if vertex["level"] <= min(4, self.charm(victor, "hive")):
            vertex["level"] += 1
        for other in self.neighbours(vertex["id"]):
            if other["owner"] == victor:
                other["garrison"] += self.charm(victor, "brand")
            elif other["owner"] == holder:
                other["garrison"] += self.charm(holder, "goose")
        self.tribes[victor]["honey"] += vertex["level"] * self.charm(victor, "key")
        self.tribes[victor]["mana"] += self.charm(victor, "idol")

    def reap(self, vertex):
        tribe = self.tribes[vertex["owner"]]
        garrison, mana = vertex["garrison"], tribe["mana"]
        super().reap(vertex)
        if vertex["kind"] == "village":
            spare = vertex["level"] - (vertex["garrison"] - garrison)
            tribe["honey"] += spare * self.charm(tribe["id"], "salt")
        else:
            other_good = "honey" if vertex["kind"] == "shrine" else "mana"
            tribe[other_good] += self.charm(tribe["id"], "amber")
        self.harvested_mana[tribe["id"]] = (self.harvested_mana.get(tribe["id"], 0)
                                            + tribe["mana"] - mana)

    def run_supplies(self):
        before = len(self.armies)
        super().run_supplies()
        for army in self.armies[before:]:
            army["size"] += self.charm(army["owner"], "dinner_pot")

    def strike_next_door(self, tribe, keepsake):
        larders = [vertex for vertex in self.vertices.values()
                   if vertex["owner"] and not self.holds(tribe, vertex["id"])
                   and any(other["owner"] == tribe for other in self.neighbours(vertex["id"]))]
        if larders:
            kill(max(larders, key=lambda vertex: vertex["garrison"]), self.charm(tribe, keepsake))

    def run_script(self):
        for name, tribe in self.tribes.items():
            before_harvest = tribe["mana"] - self.harvested_mana.pop(name, 0)
            if (self.tick % self.rules["harvest_ticks"] == 0 and self.places_of(name)
                    and before_harvest < 100):
                tribe["mana"] += self.charm(name, "coal")
            if self.tick % 100 == 0:
                self.strike_next_door(name, "mouse")
        for vertex in self.vertices.values():
            if self.tick % 200 == 0 and vertex["kind"] == "village" and vertex["garrison"] < 10:
                vertex["garrison"] += self.charm(vertex["owner"], "cradle")
        super().run_script()

    def state(self):
        state = super().state()
        for tribe in state["tribes"]:
            if self.carried[tribe["id"]]:
                tribe["keepsakes"] = self.carried[tribe["id"]]
        return state
