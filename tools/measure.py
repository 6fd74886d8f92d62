"""Measures the game against its targets, and prints the results in Markdown."""

import argparse
import os
import random
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import measure_commands as commands
from measure_report import Results, report
from measure_windows import Figures, measure_blupi, measure_relief, measure_windows

HEADING = "## Results\n"

Measure = Callable[[Path, Path, int], Figures]  # Of a program, in an empty folder, on a seed.

ROUNDS = 3

# In these, less is better in every figure, and a busy host can double one for minutes on end.
OF_BOTH_IN_ROUNDS: list[Measure] = [measure_windows, commands.measure_render]
OF_THIS_IN_ROUNDS: list[Measure] = [measure_relief, commands.measure_long_sittings]

OF_BOTH_ONCE: list[Measure] = [commands.measure_speed, commands.measure_masters,
                               commands.measure_orders]
OF_THIS_ONCE: list[Measure] = [commands.measure_scaling, commands.measure_arena,
                               commands.measure_saga]


def take(measure: Measure, program: Path, seed: int) -> Figures:
    print(f"Seed {seed}: {measure.__name__.replace('_', ' ')} of {program}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        return measure(program, Path(folder), seed)


def keep_least(kept: Figures, figures: Figures) -> None:
    kept.update({name: min(value, kept.get(name, value)) for name, value in figures.items()})


def take_all(program: Path, earlier_program: Path, seed: int) -> Results:
    """The programs take turns, so that a change in the machine's mood falls on them all."""
    results = Results(now={}, before={}, blupi={})

    def take_turns(of_both: list[Measure], of_this: list[Measure]) -> None:
        for measure in of_both:
            keep_least(results.before, take(measure, earlier_program, seed))
            keep_least(results.now, take(measure, program, seed))
        for measure in of_this:
            keep_least(results.now, take(measure, program, seed))

    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            keep_least(results.blupi, measure_blupi(Path(folder)))
        take_turns(OF_BOTH_IN_ROUNDS, OF_THIS_IN_ROUNDS)
    take_turns(OF_BOTH_ONCE, OF_THIS_ONCE)
    return results


def describe_run(seed: int) -> str:
    names = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (f"From `tools/measure --seed {seed}`, on {os.cpu_count()} cores of "
            f"{names[0] if names else os.uname().machine}, with a load average of "
            f"{os.getloadavg()[1]:.1f}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/measure", description=__doc__)
    for given_by_script in ("program", "earlier_program", "page"):
        parser.add_argument(given_by_script, type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6),
                        help="of every map (a fresh one)")
    parser.add_argument("--write", action="store_true",
                        help="also replace the results in docs/performance.md")
    options = parser.parse_args()
    results = take_all(options.program, options.earlier_program, options.seed)
    text = f"{describe_run(options.seed)}\n\n{report(results)}"
    print(text, end="")
    if options.write:
        method = options.page.read_text().partition(HEADING)[0]
        options.page.write_text(f"{method}{HEADING}\n{text}")


if __name__ == "__main__":
    main()
