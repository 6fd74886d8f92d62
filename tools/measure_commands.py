"""Times the commands that need no window. See tools/measure."""

import json
import statistics
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from measure_windows import TICKS_PER_MINUTE, Figures
from virtual_desktop import Json

SIZES = (200, 2000)
RUNS = 3
ORDERS_FILE_BYTES = 64 * 2**20


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    mebibytes: float


def cost_of(program: Path, folder: Path, *arguments: object) -> Cost:
    """Leaves the output in out.json. GNU time starts it, as a child inherits its parent's peak."""
    command = ["/usr/bin/time", "--output=cost", "--format=%U %S %M", program, *arguments]
    with (folder / "out.json").open("w") as output:
        start = time.monotonic()
        subprocess.run(list(map(str, command)), cwd=folder, stdout=output, check=True)
        seconds = time.monotonic() - start
    user, system, kibibytes = map(float, (folder / "cost").read_text().split())
    return Cost(seconds, user + system, kibibytes / 1024)


def least_cost(program: Path, folder: Path, *arguments: object) -> Cost:
    return min(cost_of(program, folder, *arguments) for _ in range(RUNS))


def last_answer(folder: Path) -> Json:
    answer: Json = json.loads((folder / "out.json").read_text())
    return answer


def generate(program: Path, folder: Path, seed: int, size: int, controls: list[str]) -> Cost:
    """Writes level.json."""
    cost = least_cost(program, folder, "generate", "--seed", seed, "--vertices", size,
                      "--tribes", len(controls), "--controls", ",".join(controls))
    (folder / "out.json").replace(folder / "level.json")
    return cost


def figures_of(name: str, size: int, cost: Cost) -> Figures:
    return {f"{name}.time_{size}": 1000 * cost.seconds, f"{name}.memory_{size}": cost.mebibytes}


def measure_scaling(program: Path, folder: Path, seed: int) -> Figures:
    commands = {"check": (), "world": (), "render": ("-o", "view.png"), "share": (),
                "sim": ("--ticks", 3 * TICKS_PER_MINUTE)}
    figures: Figures = {}
    for size in SIZES:
        figures |= figures_of("generate", size,
                              generate(program, folder, seed, size, ["master"] * 2))
        for name, options in commands.items():
            figures |= figures_of(name, size,
                                  least_cost(program, folder, name, "level.json", *options))
    return figures


def measure_render(program: Path, folder: Path, seed: int) -> Figures:
    generate(program, folder, seed, SIZES[0], ["master"] * 2)
    return {"render.time":
            least_cost(program, folder, "render", "level.json", "-o", "view.png").seconds}


def measure_masters(program: Path, folder: Path, seed: int) -> Figures:
    """What a tick of six `master`s costs on the larger map, over that on the smaller."""
    tick_costs = []
    for size in SIZES:
        generate(program, folder, seed, size, ["master"] * 6)
        idle, playing = (least_cost(program, folder, "sim", "level.json", "--ticks", ticks).seconds
                         for ticks in (0, 5 * TICKS_PER_MINUTE))
        tick_costs.append((playing - idle) / last_answer(folder)["tick"])
    return {"masters.growth": tick_costs[1] / tick_costs[0]}


def measure_orders(program: Path, folder: Path, seed: int) -> Figures:
    """The largest orders file that is allowed, full of short orders."""
    generate(program, folder, seed, SIZES[0], ["human"] * 2)
    level = json.loads((folder / "level.json").read_text())
    order = json.dumps({"tick": 1, "tribe": level["tribes"][0]["id"], "do": "upgrade",
                        "at": level["vertices"][0]["id"]}, separators=(",", ":"))
    count = (ORDERS_FILE_BYTES - 1) // (len(order) + 1)
    (folder / "orders.json").write_text(f"[{','.join([order] * count)}]")
    cost = cost_of(program, folder, "sim", "level.json", "--orders", "orders.json", "--ticks", 2)
    return {"orders.memory": cost.mebibytes}


def measure_arena(program: Path, folder: Path, seed: int) -> Figures:
    cost = cost_of(program, folder, "arena", "--players", "hard,normal", "--maps", 100,
                   "--seed", seed)
    return {"arena.cores": cost.processor_seconds / cost.seconds}


def measure_saga(program: Path, folder: Path, seed: int) -> Figures:
    cost = least_cost(program, folder, "saga", "--seed", seed, "--control", "master")
    return {"saga.time": cost.seconds, "saga.memory": cost.mebibytes,
            "saga.battles": len(last_answer(folder)["battles"]),
            **bench(program, folder, seed, "saga", 1),
            **bench(program, folder, seed, "turning", 1)}


def bench(program: Path, folder: Path, seed: int, group: str, runs: int) -> Figures:
    """The median of some runs. Each has a seed of its own, and a process for its own memory."""
    values = defaultdict(list)
    for run in range(runs):
        cost_of(program, folder, "bench", "--json", "--only", group, "--seed", seed + run)
        for figure in last_answer(folder)["figures"]:
            values[figure["name"]].append(figure["value"])
    return {name: statistics.median(values[name]) for name in values}


def measure_speed(program: Path, folder: Path, seed: int) -> Figures:
    return (bench(program, folder, seed, "rules", 2 * RUNS + 1)
            | bench(program, folder, seed, "drawing", RUNS))


def measure_long_sittings(program: Path, folder: Path, seed: int) -> Figures:
    return bench(program, folder, seed, "endurance", 1) | bench(program, folder, seed, "editor", 1)
