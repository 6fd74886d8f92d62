"""The patrons of docs/rules.md, on top of everything else."""

from reference_additions import ALL_SPELLS, divide_up
from reference_script import Scripted

GIFTS = {"perun": 13, "veles": 30, "mokosh": 35, "stribog": 100, "marzanna": 4, "svarog": 20}
PRICES = {
    "perun": {"war_cry": 50, "thunderbolt": 125, "tempest": 200},
    "veles": {"briars": 65, "under_road": 85, "earthquake": 130},
    "mokosh": {"pulled_thread": 30, "plenty": 95, "takeover": 100},
    "stribog": {"wind": 60, "gale": 65, "whirlwind": 145},
    "marzanna": {"ice_grip": 55, "frost": 155, "long_winter": 225},
    "svarog": {"hearth_wall": 55, "sun_hammer": 140, "wildfire": 210}}
ALL_PRICES = {spell: price for prices in PRICES.values() for spell, price in prices.items()}
GREAT = [list(prices)[-1] for prices in PRICES.values()]
BETWEEN = ("briars", "under_road", "gale", "ice_grip")
# How long a spell lasts once it has landed, and how often it strikes.
LASTING = {"tempest": (300, 20), "briars": (200, None), "plenty": (200, 20),
           "long_winter": (280, 40), "hearth_wall": (200, None), "wildfire": (200, 40)}


def less(amount, percent):
    return amount - amount * percent // 100


def thin(army, percent):
    army["size"] -= divide_up(army["size"] * percent, 100)


def kill(vertex, warriors):
    vertex["garrison"] = max(min(1, vertex["garrison"]), vertex["garrison"] - warriors)


class Patrons(Scripted):
    def __init__(self, level):
        self.castings, self.accepted = [], set()
        super().__init__(level)
        self.warded = {vertex["id"] for vertex in level["vertices"] if vertex.get("warded")}
        self.patrons = {tribe["id"]: tribe.get("patron") for tribe in level["tribes"]}
        self.prices = {}
        for tribe in level["tribes"]:
            spells = tribe.get("spells", PRICES.get(tribe.get("patron"), self.spells))
            prices = ALL_PRICES if "patron" in tribe else {**ALL_PRICES, **ALL_SPELLS}
            self.prices[tribe["id"]] = {spell: prices[spell] for spell in spells}

    def gift(self, tribe, god):
        return GIFTS[god] if self.patrons.get(tribe) == god else 0

    def ancestors(self, tribe):
        return 50 if self.patrons.get(tribe) else 0

    def neighbours(self, name):
        return [vertex for vertex in self.vertices.values() if (name, vertex["id"]) in self.ticks]

    def is_closed(self, a, b):
        return super().is_closed(a, b) or any(
            cast["spell"] == "briars" and {cast["from"], cast["to"]} == {a, b}
            for cast in self.castings)

    def start_edge(self, army, route):
        super().start_edge(army, route)
        army.update(courage=0, held=0)
        if all(self.holds(army["owner"], name) for name in route[:2]):
            ticks = divide_up(self.ticks[route[0], route[1]] * 100,
                              100 + self.gift(army["owner"], "stribog"))
            army["ticks"] = divide_up(ticks, 2) if army["blown"] else ticks

    def asking_price(self, tribe):
        """This is what an upgrade costs for each level, before Svarog's gift."""
        return super().upgrade_cost(tribe)

    def upgrade_cost(self, tribe):
        return less(self.asking_price(tribe), self.gift(tribe, "svarog"))

    def upgrade(self, tribe, order):
        done = super().upgrade(tribe, order)
        if done and self.gift(tribe["id"], "svarog"):
            for army in self.enemies_on(tribe["id"], order["at"]):
                thin(army, 25)
            self.armies = [army for army in self.armies if army["size"]]
        return done

    def has_hearth_wall(self, vertex):
        return ("hearth_wall", vertex["id"], vertex["owner"]) in (
            (cast["spell"], cast["to"], cast["tribe"]) for cast in self.castings)

    def is_sheltered(self, vertex):
        return vertex["id"] in self.warded or self.has_hearth_wall(vertex)

    def is_exposed(self, vertex, caster):
        return not self.holds(caster, vertex["id"]) and not self.is_sheltered(vertex)

    def percentage(self, vertex, tribe):
        walled = self.holds(tribe, vertex["id"]) and self.has_hearth_wall(vertex)
        return super().percentage(vertex, tribe) + 70 * walled

    def mend(self, vertex, holder, mended):
        homes = [home["id"] for home in self.neighbours(vertex["id"])
                 if home["owner"] == holder and not self.is_closed(vertex["id"], home["id"])]
        if vertex["owner"] == holder:
            vertex["garrison"] += mended
        elif mended and homes:
            nearest = min(homes, key=lambda home: self.ticks[vertex["id"], home])
            self.set_out(holder, mended, [vertex["id"], nearest])

    def battle(self, vertex, armies):
        holder = vertex["owner"]
        fallen = vertex["garrison"] + sum(army["size"] for army in armies
                                          if self.holds(army["owner"], vertex["id"]))
        super().battle(vertex, armies)
        victor = vertex["owner"]
        fallen -= vertex["garrison"] if victor == holder else 0
        if holder:
            self.tribes[holder]["mana"] += fallen * self.ancestors(holder) // 100
        self.mend(vertex, holder, fallen * self.gift(holder, "mokosh") // 100)
        if holder is None:
            vertex["garrison"] += fallen * self.gift(victor, "veles") // 100
        for other in self.neighbours(vertex["id"]):
            if victor != holder and not self.holds(victor, other["id"]):
                kill(other, other["garrison"] * self.gift(victor, "perun") // 100)

    def inbound(self, name):
        return [army for army in self.armies if army["route"][1] == name]

    def enemies_on(self, tribe, *ends):
        return [army for army in self.armies if set(ends) <= set(army["route"][:2])
                and self.side(army["owner"]) != self.side(tribe)]

    def lower_neighbours(self, target):
        return [other for other in self.neighbours(target["id"])
                if other["owner"] == target["owner"] and other["level"] < target["level"]]

    def is_well_aimed(self, tribe, spell, source, target):
        foreign = not self.holds(tribe, target["id"])
        joined = source and (source["id"], target["id"]) in self.ticks
        match spell:
            case "war_cry":
                return foreign and any(army["owner"] == tribe and army["courage"] < 50
                                       for army in self.inbound(target["id"]))
            case "thunderbolt":
                return self.is_exposed(target, tribe)
            case "takeover":
                return foreign if self.patrons[tribe] else self.is_exposed(target, tribe)
            case "earthquake":
                return foreign
            case "frost":
                return foreign and target["owner"] and self.victims_places(
                    {"tribe": tribe, "victim": target["owner"]},
                    [target, *self.neighbours(target["id"])])
            case "long_winter" | "wildfire":
                return foreign and target["owner"]
            case "briars":
                return joined
            case "ice_grip":
                return joined and self.enemies_on(tribe, source["id"], target["id"])
            case "under_road":
                return source["owner"] == tribe and source is not target and (joined or any(
                    step in self.neighbours(target["id"])
                    for step in self.neighbours(source["id"])))
            case "gale":
                return (joined and source["owner"] and self.is_exposed(source, tribe)
                        and source["garrison"] > 1
                        and not self.is_closed(source["id"], target["id"]))
            case "pulled_thread":
                return self.inbound(target["id"])
            case "plenty" | "hearth_wall":
                return target["owner"] == tribe
            case "sun_hammer":
                return target["owner"] == tribe and self.lower_neighbours(target)
        return True

    def cast(self, tribe, order):
        spell, caster = order["spell"], tribe["id"]
        source = self.vertices.get(order.get("from"))
        target = self.vertices.get(order.get("to", order.get("at")))
        announced = spell in GREAT and (self.patrons[caster] or spell not in ALL_SPELLS)
        lands = self.tick + (60 if announced else 40 if spell == "under_road" else 0)
        lingers = lands > self.tick or spell in LASTING
        if (tribe["mana"] < self.prices[caster].get(spell, float("inf"))
                or target and not self.is_well_aimed(caster, spell, source, target)
                or lingers and sum(cast["tribe"] == caster for cast in self.castings) == 8):
            return False
        tribe["mana"] -= self.prices[caster][spell]
        self.accepted.add(spell)
        cast = {"tribe": caster, "spell": spell, "from": order.get("from"), "next": lands,
                "to": target and target["id"], "victim": target and target["owner"], "burnt": [],
                "ends": lands + LASTING.get(spell, [0])[0]}
        self.strike_if_due(cast)
        self.castings += [cast] * lingers
        return True

    def strike_if_due(self, cast):
        if cast["next"] != self.tick:
            return
        every = LASTING.get(cast["spell"], [0, None])[1]
        goes_on = every and self.tick + every < cast["ends"] and cast["tribe"] in self.left
        cast["next"] = self.tick + every if goes_on else None
        if cast["tribe"] in self.left:
            getattr(self, "strike_" + cast["spell"])(cast, self.vertices.get(cast["to"]))
        self.armies = [army for army in self.armies if army["size"]]

    def victims_places(self, cast, among):
        return [vertex for vertex in among if vertex["owner"] == cast["victim"]
                and self.is_exposed(vertex, cast["tribe"])]

    def lift(self, vertex, percent):
        size = divide_up(max(0, vertex["garrison"] - 1) * percent, 100)
        vertex["garrison"] -= size
        if size and (supply := self.supplies.get(vertex["id"])):
            supply["keep"] = min(supply["keep"], vertex["garrison"])
        return size

    def carry(self, cast, sources, target, percent):
        size = sum(self.lift(vertex, percent) for vertex in sources
                   if vertex["owner"] == cast["tribe"] and vertex is not target)
        if self.holds(cast["tribe"], target["id"]):
            target["garrison"] += size
        elif size:
            self.battle(target, [{"owner": cast["tribe"], "size": size}])

    def freeze_until(self, vertices, tick):
        for vertex in vertices:
            self.frost_until[vertex["id"]] = max(tick, self.frost_until.get(vertex["id"], 0))

    def strike_war_cry(self, cast, target):
        for army in self.inbound(target["id"]):
            if army["owner"] == cast["tribe"]:
                army["courage"] = 50

    def strike_thunderbolt(self, cast, target):
        kill(target, 100)

    def strike_tempest(self, cast, target):
        if self.is_exposed(target, cast["tribe"]):
            kill(target, target["garrison"] * 15 // 100)
        for army in self.enemies_on(cast["tribe"], target["id"]):
            thin(army, 15)

    def strike_briars(self, cast, target):
        for army in self.enemies_on(cast["tribe"], cast["from"], target["id"]):
            thin(army, 40)

    def strike_under_road(self, cast, target):
        self.carry(cast, [self.vertices[cast["from"]]], target, 100)

    def strike_earthquake(self, cast, _):
        for vertex in self.victims_places(cast, self.vertices.values()):
            kill(vertex, 50)

    def strike_pulled_thread(self, cast, target):
        for army in self.inbound(target["id"]):
            army.update(route=army["route"][1::-1], courage=0,
                        walked=army["ticks"] - max(1, army["walked"]))
            army["tolled"] = army["route"] if self.part_walked(army) >= .5 else None

    def strike_plenty(self, cast, target):
        for vertex in [target, *self.neighbours(target["id"])]:
            if vertex["owner"] == target["owner"] == cast["tribe"]:
                if vertex["kind"] == "village":
                    target["garrison"] += vertex["level"]
                elif vertex["kind"] == "apiary":
                    self.harvest(vertex)

    def strike_takeover(self, cast, target):
        if self.is_exposed(target, cast["tribe"]):
            kill(target, target["garrison"] // 2)
            self.give_to(target, cast["tribe"])

    def strike_wind(self, cast, _):
        caster = cast["tribe"]
        for army in self.armies:
            if self.patrons[caster] and not army["blown"]:
                if army["owner"] == caster and not self.holds(caster, army["route"][1]):
                    army["courage"] = max(army["courage"], 25)
                self.hurry(army)
        self.blow(caster)

    def strike_gale(self, cast, target):
        source = self.vertices[cast["from"]]
        self.set_out(source["owner"], self.lift(source, 75), [source["id"], target["id"]])
        thin(self.armies[-1], 30)

    def strike_whirlwind(self, cast, target):
        self.carry(cast, self.vertices.values(), target, 80)

    def strike_ice_grip(self, cast, target):
        for army in self.enemies_on(cast["tribe"], cast["from"], target["id"]):
            army["held"] = 80

    def strike_frost(self, cast, target):
        self.freeze_until(self.victims_places(cast, [target, *self.neighbours(target["id"])]),
                          self.tick + 400)

    def strike_long_winter(self, cast, _):
        self.freeze_until(self.victims_places(cast, self.vertices.values()), cast["ends"])
        for army in self.enemies_on(cast["tribe"]):
            if army["owner"] == cast["victim"]:
                thin(army, 5)

    def strike_hearth_wall(self, cast, target):
        """It acts by being among the castings."""

    def strike_sun_hammer(self, cast, target):
        for vertex in self.lower_neighbours(target):
            vertex["level"] += 1

    def strike_wildfire(self, cast, target):
        if self.is_exposed(target, cast["tribe"]):
            kill(target, target["garrison"] * 50 // 100)
            target["level"] = max(1, target["level"] - 1)
        cast["burnt"].append(target["id"])
        fuel = [other for other in self.neighbours(target["id"])
                if other["owner"] == cast["victim"] and other["id"] not in cast["burnt"]]
        if fuel and len(cast["burnt"]) < 5:
            cast["to"] = max(fuel, key=lambda other: other["garrison"])["id"]
        else:
            cast["ends"] = self.tick

    def step(self):
        for army in self.armies:
            if army["held"]:
                army["held"] -= 1
                army["walked"] -= 1
        super().step()

    def run_script(self):
        for tribe in {vertex["owner"] for vertex in self.vertices.values()}:
            if self.patrons.get(tribe) and self.tick % self.rules["harvest_ticks"] == 0:
                self.tribes[tribe]["mana"] += 3
        self.judged = self.tick  # What a spell now takes is, to a trigger, taken in the next tick.
        for trigger in self.triggers:
            trigger["tick"] = max(1, trigger["tick"])
        for cast in list(self.castings):
            self.strike_if_due(cast)
            if cast["ends"] <= self.tick:
                self.castings.remove(cast)
        for army in self.armies:
            if self.tick % 40 == 0 and not self.holds(army["owner"], army["route"][1]):
                thin(army, self.gift(self.vertices[army["route"][1]]["owner"], "marzanna"))
        self.armies = [army for army in self.armies if army["size"]]
        super().run_script()

    def casting_state(self, cast):
        aim = ({"from": cast["from"], "to": cast["to"]} if cast["spell"] in BETWEEN
               else {"at": cast["to"]})
        strikes = {"strikes_in": cast["next"] - self.tick} if cast["next"] else {}
        return {"tribe": cast["tribe"], "spell": cast["spell"], **aim, **strikes,
                "ticks_left": cast["ends"] - self.tick}

    def state(self):
        state = super().state()
        for tribe in state["tribes"]:
            if self.patrons[tribe["id"]]:
                tribe.update(patron=self.patrons[tribe["id"]], spells=self.prices[tribe["id"]])
        for shown, army in zip(state["armies"], self.armies):
            shown["ticks_left"] += army["held"]
            extras = {"held_ticks": army["held"], "courage": army["courage"]}
            shown.update({key: amount for key, amount in extras.items() if amount})
        if self.castings:
            state["castings"] = [self.casting_state(cast) for cast in self.castings]
        return state
