"""`sim --record` keeps its match when a signal ends it, whatever it was waiting for."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

SIGNALS = [signal.SIGTERM, signal.SIGINT, signal.SIGHUP]


def start(game, level, *options):
    def heed_signals():
        for number in SIGNALS:
            signal.signal(number, signal.SIG_DFL)

    return subprocess.Popen(
        [game.path, "sim", game.write("f.json", level), "--record", "r.json", *options],
        cwd=game.folder, env=game.env, encoding="utf-8", preexec_fn=heed_signals,
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def interrupt(game, process, number):
    """Returns the tick of the record that is left."""
    process.send_signal(number)
    assert process.wait(timeout=120) == 1
    tick = game.sim("r.json")["tick"]
    assert f"stopped by a signal at tick {tick}" in process.stderr.read()
    return tick


@pytest.mark.parametrize("number", SIGNALS)
def test_while_it_waits_for_a_bot_to_answer(game, ford, number):
    with start(game, ford, "--control", "blue=stdio") as process:
        process.stdin.write("[]\n[]\n[")
        process.stdin.flush()
        assert [json.loads(process.stdout.readline())["tick"] for _ in range(3)] == [0, 10, 20]
        assert interrupt(game, process, number) == 20


def test_while_a_bot_reads_nothing(game, ford):
    with start(game, ford, "--control", "blue=stdio", "--control", "red=human") as process:
        process.stdin.write("[]\n" * 4000)
        process.stdin.flush()
        process.stdout.readline()
        assert interrupt(game, process, signal.SIGTERM) < 36000


def catches(process, number):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("SigCgt:")[1].split()[0], 16) >> (number - 1) & 1


def test_while_it_plays(game, ford):
    with start(game, ford, "--control", "red=human", "--ticks", "100000000") as process:
        while process.poll() is None and not catches(process, signal.SIGHUP):
            os.sched_yield()
        assert interrupt(game, process, signal.SIGHUP) < 100000000
