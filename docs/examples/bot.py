#!/usr/bin/env python3
"""A small bot: bot.py VISTULANS LEVEL TRIBE plays one tribe and prints the final state."""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]
LAST_TICK = 36000


def decide(state: Json, level: Json, tribe: str) -> list[Json]:
    """Once all armies are home, sends everyone at the weakest vertex across the border."""
    if any(army["owner"] == tribe for army in state["armies"]):
        return []
    garrisons = {vertex["id"]: int(vertex["garrison"]) for vertex in state["vertices"]}
    own = [vertex["id"] for vertex in state["vertices"] if vertex["owner"] == tribe]
    roads = [(edge["a"], edge["b"]) for edge in level["edges"]]
    border = [b if a in own else a for a, b in roads if (a in own) != (b in own)]
    if not border:
        return []
    target = min(border, key=lambda vertex: garrisons[vertex])
    if sum(garrisons[vertex] - 1 for vertex in own) <= 1.2 * garrisons[target]:
        return []
    return [{"do": "send", "from": vertex, "to": target, "percent": 100} for vertex in own]


def main() -> int:
    game, level_path, tribe = sys.argv[1:]
    with open(level_path, encoding="utf-8-sig") as file:
        level = json.load(file)
    command = [game, "sim", level_path, "--ticks", str(LAST_TICK), "--control", f"{tribe}=stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as sim:
        for line in sim.stdout or []:
            state = json.loads(line)
            if state["finished"] or state["tick"] == LAST_TICK:
                print(line, end="")
            else:
                print(json.dumps(decide(state, level, tribe)), file=sim.stdin, flush=True)
    return sim.returncode


if __name__ == "__main__":
    sys.exit(main())
