"""Finds moments worth a picture, in matches that the opponents play among themselves."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from virtual_desktop import Desktop, Json

MAP = ("--tribes", 3, "--vertices", 15, "--season", "summer", "--region", "gorge",
       "--time", "day", "--weather", "clear")
MAP_SEEDS = (1, 2, 4, 6)
LAST_TICK = 3000
SPARE_MANA = 120  # The player starts with this much more than the opponent in their seat knew of.
STARTING_HONEYS = range(250, 650, 50)
MOST_STARTING_GARRISON = 25
LEAST_DEFENDERS = 10
LEAST_LEAD = 20
HEADROOM = 3  # Map units, for the sunshaft and the verdict to clear the top bar.
MID_ROAD_TICKS = range(35, 70)


class Moment(NamedTuple):
    """When the first tribe can take `target` from `source`, and strike `victim` with a spell."""

    score: float
    level_file: Path
    orders_file: Path
    tick: int
    source: str
    target: str
    victim: str
    march_ticks: int


def read(path: Path) -> Json:
    content: Json = json.loads(path.read_text())
    return content


def write(path: Path, content: object) -> Path:
    path.write_text(json.dumps(content))
    return path


def liveliness(state: Json) -> float:
    """Columns well out on the roads, grand buildings of each kind, and no tribe near its end."""
    marching = [army for army in state["armies"] if army["ticks_left"] in MID_ROAD_TICKS]
    roads = {frozenset((army["from"], army["to"])): army["size"] for army in marching}
    columns: float = sum(min(size, 40) for size in roads.values()) / 2.5
    banners = len({army["owner"] for army in marching})
    levels: int = sum(vertex["level"] for vertex in state["vertices"])
    owners = [vertex["owner"] for vertex in state["vertices"]]
    fewest = min(owners.count(tribe["id"]) for tribe in state["tribes"])
    kinds = len({(v["owner"], v["kind"]) for v in state["vertices"] if v["owner"]})
    return columns + 6 * banners + levels / 2 + 8 * min(fewest, 4) + 3 * kinds


def attacks(level: Json, state: Json, files: tuple[Path, Path]) -> Iterator[Moment]:
    """Those near the middle of the map, on a road that runs across the picture, score best."""
    player = state["tribes"][0]["id"]
    vertices = {vertex["id"]: vertex for vertex in state["vertices"]}
    at = {vertex["id"]: complex(vertex["x"], vertex["y"]) for vertex in level["vertices"]}
    centre = sum(at.values()) / len(at)
    top = min(place.imag for place in at.values())
    enemies = [name for name, vertex in vertices.items()
               if vertex["owner"] not in (None, player) and vertex["garrison"] >= LEAST_DEFENDERS]
    threatened = {army["to"] for army in state["armies"] if army["owner"] != player}
    if len({vertices[name]["owner"] for name in enemies}) < len(level["tribes"]) - 1:
        return
    for edge in level["edges"]:
        for source, target in (edge["a"], edge["b"]), (edge["b"], edge["a"]):
            home, away = vertices[source], vertices[target]
            if (home["owner"] != player or home["kind"] != "village" or target not in enemies
                    or home["garrison"] < away["garrison"] + LEAST_LEAD
                    or threatened & {source, target}
                    or min(at[source].imag, at[target].imag) < top + HEADROOM):
                continue
            road, middle = at[target] - at[source], (at[source] + at[target]) / 2
            victim = min((name for name in enemies if name != target),
                         key=lambda name: abs(at[name] - middle))
            framing = 4 * abs(road.real) - 2 * abs(middle - centre) - 2 * abs(at[victim] - middle)
            march = round(edge.get("ticks", abs(road) * level["rules"]["march_ticks"]))
            yield Moment(liveliness(state) + framing, *files, state["tick"], source, target,
                         victim, march)


def best_moment(desktop: Desktop, map_seed: int, honey: int) -> Moment | None:
    level = desktop.ask("generate", "--seed", map_seed, *MAP)
    for vertex in level["vertices"]:
        vertex["garrison"] = min(vertex.get("garrison", 0), MOST_STARTING_GARRISON)
    for tribe in level["tribes"]:
        tribe.update(control="normal", honey=honey)
    record = desktop.folder / "record.json"
    desktop.ask("sim", write(desktop.folder / "rehearsal.json", level), "--ticks", LAST_TICK,
                "--record", record)

    for tribe in level["tribes"]:
        tribe["control"] = "human"
    player = level["tribes"][0]
    player["mana"] = player.get("mana", 0) + SPARE_MANA
    level_file = write(desktop.folder / f"level-{map_seed}-{honey}.json", level)
    orders = write(desktop.folder / f"orders-{map_seed}-{honey}.json", read(record)["orders"])
    # A bot that gives no orders is shown the state twice a second.
    states = desktop.run(desktop.program, "sim", level_file, "--orders", orders,
                         "--ticks", LAST_TICK, "--control", f"{player['id']}=stdio",
                         stdin="[]\n" * LAST_TICK)
    return max((moment for line in states.splitlines()
                for moment in attacks(level, json.loads(line), (level_file, orders))), default=None)


def find_moments(desktop: Desktop) -> list[Moment]:
    """The best of each match, best first."""
    moments = (best_moment(desktop, seed, honey) for seed in MAP_SEEDS for honey in STARTING_HONEYS)
    return sorted(filter(None, moments), reverse=True)


def save_for_a_person(desktop: Desktop, moment: Moment) -> Path:
    """A saved match that stands at this moment, for the player to go on against the opponents."""
    path = desktop.folder / "moment.json"
    desktop.ask("sim", moment.level_file, "--orders", moment.orders_file, "--ticks", moment.tick,
                "--record", path)
    record = read(path)
    record["controls"][1:] = ["easy" for _ in record["controls"][1:]]
    return write(path, record)
