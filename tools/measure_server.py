"""Measures `serve` for docs/network.md. tools/measure-server runs this in a network of its own."""

import argparse
import contextlib
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from raw_socket import RawSocket, health

PORT = 7420
URL = f"http://127.0.0.1:{PORT}"
SECONDS = 20
LONGEST = 60
ROOMS_BESIDE_ABUSE = 50


class Reading(NamedTuple):
    time: float
    ticks: int
    late_ticks: int
    busy_seconds: float
    resident_bytes: int
    network_bytes: int


def read(server: int) -> Reading:
    totals = health(PORT)
    status = Path(f"/proc/{server}/stat").read_text().split()
    [loopback] = [line for line in Path("/proc/net/dev").read_text().splitlines() if "lo:" in line]
    return Reading(time.monotonic(), totals["ticks"], totals["late_ticks"],
                   (int(status[13]) + int(status[14])) / os.sysconf("SC_CLK_TCK"),
                   int(status[23]) * os.sysconf("SC_PAGE_SIZE"), int(loopback.split()[1]))


def report_ticks(title: str, first: Reading, last: Reading) -> None:
    ticks, late = last.ticks - first.ticks, last.late_ticks - first.late_ticks
    busy = (last.busy_seconds - first.busy_seconds) / (last.time - first.time)
    print(f"{title}: {late} of {ticks} ticks ({late / ticks:.2%}) were over 25 ms late, "
          f"and the server used {busy:.0%} of its core", flush=True)


@contextlib.contextmanager
def running(core: int, *command: object) -> Iterator[int]:
    """Starts a program on one core, waits for its first line and gives its process id."""
    with subprocess.Popen(["taskset", "-c", str(core), *map(str, command)], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdout and process.stdout.readline()
            yield process.pid
        finally:
            process.terminate()


def generate(game: Path, *options: str) -> Any:
    return json.loads(subprocess.check_output([game, "generate", "--seed", "1", *options]))


def slow_record(game: Path, folder: Path) -> Any:
    """The largest level that a room takes, with all the towers, armies and thinking it can have."""
    places = range(500)
    level = {
        "format": 1, "title": "Slow", "rules": {"harvest_ticks": 1, "village_cap": 10000},
        "tribes": [{"id": str(tribe), "control": "master"} for tribe in range(6)],
        "vertices": [{"id": str(v), "x": v % 25 * 3, "y": v // 25 * 3, "garrison": 1000,
                      "kind": "village" if v % 5 else "watchtower", "owner": str(v // 84)}
                     for v in places],
        "edges": [{"a": str(v), "b": str((v + step) % len(places)), "ticks": 2000 + v % 7}
                  for v in places for step in (1, 25, 26, 97)]}
    (folder / "slow.json").write_text(json.dumps(level))
    subprocess.run([game, "sim", folder / "slow.json", "--ticks", "0", "--record",
                    folder / "record.json"], check=True, stdout=subprocess.DEVNULL)
    return json.loads((folder / "record.json").read_text())


def abuse(rules: str) -> None:
    for message, times in [(b"rubbish", 1), (b"[" * 500000, 1), (b" " * 600000, 1),
                           (b"[" + b"0," * 250000 + b"0]", 1), ({"is": "start"}, 5000)]:
        line = RawSocket(PORT)
        line.open_room(rules)
        line.send(message, times)
        line.read_to_end()


def measure_abuse(server: int, slow: Any) -> None:
    rules = health(PORT)["rules"]
    first = read(server)
    while time.monotonic() < first.time + SECONDS / 2:
        abuse(rules)
        time.sleep(1)
    middle = read(server)
    report_ticks("Beside rubbish and floods", first, middle)

    line = RawSocket(PORT)
    line.open_room(rules, starts_itself=True)
    line.send({"is": "offer", "record": slow})
    next_beat = middle.time
    while (news := line.receive())["is"] != "parting" and time.monotonic() < middle.time + LONGEST:
        if time.monotonic() > next_beat:
            line.send({"is": "beat", "at": 0, "trip": 0})
            next_beat += 1
    line.close()
    last = read(server)
    report_ticks(f"Beside a slow level, which was {news.get('why', 'still playing')} after "
                 f"{last.time - middle.time:.0f} s", middle, last)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("rooms", type=int, nargs="?", default=1000)
    arguments = parser.parse_args()
    game, crowd = arguments.build / "vistulans", arguments.build / "tests/crowd"
    rooms = arguments.rooms
    subprocess.run(["/bin/ip", "link", "set", "lo", "up"], check=True)
    cores = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        duel = folder / "duel.json"
        duel.write_text(json.dumps(generate(game, "--controls", "human,human")))
        with running(cores[0], game, "serve", "--state", folder / "crowd") as server:
            empty = read(server)
            with running(cores[-1], crowd, URL, duel, rooms):
                time.sleep(5)
                first = read(server)
                time.sleep(SECONDS)
                last = read(server)
        report_ticks(f"{rooms} rooms", first, last)
        traffic = (last.network_bytes - first.network_bytes) / (last.time - first.time)
        print(f"A room takes {(last.resident_bytes - empty.resident_bytes) / rooms / 1024:.0f} KiB,"
              f" and a player {traffic / rooms / 2:.0f} bytes a second, both ways and with headers")

        slow = slow_record(game, folder)
        with running(cores[0], game, "serve", "--state", folder / "abuse") as server, \
                running(cores[-1], crowd, URL, duel, ROOMS_BESIDE_ABUSE):
            time.sleep(4)
            measure_abuse(server, slow)


if __name__ == "__main__":
    main()
