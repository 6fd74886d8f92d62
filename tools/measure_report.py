"""Holds the figures against their targets, and sets them out in Markdown. See tools/measure."""

import os
from typing import NamedTuple

from measure_commands import SIZES
from measure_windows import Figures

FRAME_MS = 1000 / 60
MOST_GROWTH = 15  # For ten times the vertices.
PEER_TICKS, PEER_COPIES = 2.4, 2.3  # Millions a second, in planet-wars-rts.

SECONDS, MS, PERCENT, MIB = "{:.2f} s", "{:.1f} ms", "{:.1f}%", "{:,.1f} MiB"
MILLIONS, TIMES, KB = "{:.1f}M", "{:.1f} times", "{:.0f} KB"


class Results(NamedTuple):
    now: Figures
    before: Figures
    blupi: Figures


class Target(NamedTuple):
    what: str
    figure: str
    form: str
    limit: float
    reason: str = ""  # Where the limit comes from.
    is_floor: bool = False

    def is_met(self, now: Figures) -> bool:
        return now[self.figure] >= self.limit if self.is_floor else now[self.figure] <= self.limit


def main_targets(before: Figures, blupi: Figures) -> list[Target]:
    return [
        Target("Start to a usable menu", "start.menu", SECONDS,
               blupi["start.menu"] / 10, "a tenth of Blupi's"),
        Target("Share of a core in a 23-place match", "match.cpu", PERCENT,
               blupi["match.cpu"] / 4, "a quarter of Blupi's"),
        Target("That share on a mountain at night in the rain", "mountain.cpu", PERCENT,
               blupi["match.cpu"] / 3, "a third of Blupi's"),
        Target("Memory in the 23-place match", "match.memory", MIB,
               blupi["match.memory"] / 2, "half of Blupi's"),
        Target("Share of a core in the main menu", "menu.cpu", PERCENT,
               before["menu.cpu"] / 2, "half of before"),
        Target("Start to the slowest mission", "start.slowest_mission", SECONDS,
               before["start.level"], "a flat level's before"),
        Target("A crowded frame while panning and zooming, 99th percentile",
               "drawing.crowd_roaming_p99", MS,
               before["drawing.crowd_roaming_p99"] * 2 / 3, "two thirds of before"),
        Target("A tick of six `master`s on 2,000 places, over one on 200", "masters.growth", TIMES,
               12),
        Target("Ticks a second", "rules.ticks", MILLIONS,
               before["rules.ticks"], "as before", is_floor=True),
        Target("Copies a second", "rules.copies", MILLIONS,
               before["rules.copies"], "as before", is_floor=True),
        Target("`render`", "render.time", SECONDS, before["render.time"] / 2, "half of before"),
        Target("A kept match of 15 minutes on 30 places, with its picture", "kept.size", KB, 50),
        Target("Memory for a 64 MiB orders file", "orders.memory", MIB, 256),
    ]


def other_targets(now: Figures) -> list[Target]:
    return [
        Target(f"A still frame with {now['drawing.crowd_bodies']:,.0f} figures and their fights",
               "drawing.crowd_median", MS,
               2 * now["drawing.crowd_floor"], "twice SDL's plain copies"),
        Target("That frame's 99th percentile", "drawing.crowd_p99", MS, FRAME_MS, "60 Hz"),
        Target("Worst frame with five `master`s on 200 places at 4x", "drawing.masters_worst", MS,
               FRAME_MS, "60 Hz"),
        Target("Worst seek in a 15-minute replay, with its frame", "drawing.seek_worst", MS,
               2 * FRAME_MS, "two frames"),
        Target(f"Peak memory late in an hour of {now['endurance.matches']:.0f} matches",
               "endurance.memory_late", MIB,
               1.05 * now["endurance.memory_early"], "5% over its first half"),
        Target("Cores that `arena` keeps busy", "arena.cores", "{:.1f}",
               0.9 * len(os.sched_getaffinity(0)), "nine tenths of all", is_floor=True),
    ]


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |" for cells in [heads, *rows]]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def target_row(target: Target, results: Results) -> list[str]:
    cells = [target.form.format(figures[target.figure]) if target.figure in figures else ""
             for figures in results]
    limit = ", ".join(filter(None, [target.form.format(target.limit), target.reason]))
    return [target.what, *cells, limit, verdict(target.is_met(results.now))]


def growth_row(now: Figures, what: str, time: str, memory: str) -> list[str]:
    cells, met = [what], True
    for name in (time, memory):
        small, large = (now[name.format(size)] for size in SIZES)
        cells += [f"{small:,.1f} to {large:,.1f}", f"{large / small:.1f}"]
        met &= large <= MOST_GROWTH * small
    return [*cells, verdict(met)]


def growth_rows(now: Figures) -> list[list[str]]:
    return [*(growth_row(now, f"`{name}`", name + ".time_{}", name + ".memory_{}")
              for name in ("check", "world", "render", "generate", "share", "sim")),
            growth_row(now, "An edit", "editor.commit_{}", "editor.memory_{}"),
            growth_row(now, "A frame of a drag", "editor.drag_{}_median", "editor.memory_{}")]


def untargeted_rows(results: Results) -> list[list[str]]:
    now = results.now
    return [
        ["Start to a flat 30-place level, and to the median mission",
         f"{now['start.level']:.2f} s and {now['start.mission']:.2f} s"],
        ["Memory in the main menu, and on the mountain",
         f"{now['menu.memory']:.0f} MiB and {now['mountain.memory']:.0f} MiB"],
        ["The X server during the match, and during Planet Blupi's",
         f"{now['match.server_cpu']:.0f}% and {results.blupi['match.server_cpu']:.0f}% of a core"],
        *([what, f"{now[name + '_median']:.1f} ms, and {now[name + '_p99']:.1f} at the 99th "
                 "percentile"]
          for what, name in (("A frame of a 23-place duel", "drawing.duel"),
                             ("The same, panning and zooming", "drawing.duel_roaming"),
                             ("A frame of the Saga's screens", "saga.frame"))),
        *([what, f"{now[name + '_median']:,.0f} ms, and {now[name + '_p99']:,.0f} at worst"]
          for what, name in (("Opening one of the Saga's screens", "saga.opening"),
                             ("Its check that a row's battles can be won", "saga.check"))),
        ["Finding the turning point of a 23-place duel, and of four tribes on 200 places",
         f"{now['turning.small'] / 1000:.2f} s and {now['turning.large'] / 1000:.2f} s"],
        [f"`saga`, as a `master` plays {now['saga.battles']:.0f} battles",
         f"{now['saga.time']:.2f} s, {now['saga.memory']:.0f} MiB"],
        ["Ticks and copies a second in planet-wars-rts, **from an earlier run**",
         f"{PEER_TICKS}M and {PEER_COPIES}M"],
    ]


def summary(rows: list[list[str]]) -> str:
    missed = [f"- {row[0]}" for row in rows if row[-1] == verdict(False)]
    return "\n".join(["These targets are missed:\n", *missed]) if missed else "Every target is met."


def report(results: Results) -> str:
    targets = [target_row(target, results) for target in
               main_targets(results.before, results.blupi) + other_targets(results.now)]
    growth = growth_rows(results.now)
    return "\n\n".join([
        summary(targets + growth),
        table(["What", "Now", "Before", "Planet Blupi", "Target", ""], targets),
        table(["200 to 2,000 places", "Time, ms", "Times", "Memory, MiB", "Times",
               f"At most {MOST_GROWTH} times"], growth),
        table(["With no target", "Result"], untargeted_rows(results)),
    ]) + "\n"
