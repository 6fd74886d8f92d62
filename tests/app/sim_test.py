"""`sim`: the state, orders files and bots."""

import json
import subprocess
import sys

import pytest

SEND = {"do": "send", "from": "home", "to": "hives", "percent": 50}
IDLE = ["--control", "red=human"]


def order(tick=0, **changes):
    return {"tick": tick, "tribe": "blue", **SEND, **changes}


@pytest.fixture
def level(game, ford):
    return game.write("ford.json", ford)


def test_the_state(game, level):
    orders = game.write("o.json", [order(), order(tribe="red"), order(20)])
    assert game.sim(level, "--orders", orders, "--ticks", 20, *IDLE) == {
        "tick": 20, "finished": False, "winner": None, "refused": 1,
        "tribes": [{"id": "blue", "honey": 25, "mana": 100}, {"id": "red", "honey": 0, "mana": 0}],
        "vertices": [
            {"id": "home", "kind": "village", "owner": "blue", "level": 3, "garrison": 33},
            {"id": "hives", "kind": "apiary", "owner": None, "level": 1, "garrison": 5},
            {"id": "oak", "kind": "shrine", "owner": None, "level": 1, "garrison": 12},
            {"id": "camp", "kind": "village", "owner": "red", "level": 1, "garrison": 16}],
        "armies": [{"owner": "blue", "size": 30, "from": "home", "to": "hives", "ticks_left": 72}]}


def test_a_match_stops_at_36000_ticks(game, level):
    assert game.sim(level, *IDLE)["tick"] == 36000


def test_a_seed_repeats_a_match_to_its_end(game, level):
    arguments = [level, "--control", "blue=classic", "--seed", 5]
    state = game.sim(*arguments)
    assert (state["finished"], state["winner"]) == (True, "blue")
    assert game.sim(*arguments) == state


def test_orders_are_sorted_stably(game, level):
    orders = game.write("o.json", [order(5, percent=100), order(2, percent=10), order(2)])
    armies = game.sim(level, "--orders", orders, "--ticks", 6, *IDLE)["armies"]
    assert [army["size"] for army in armies] == [6, 27, 26]


@pytest.mark.parametrize("orders, message", [
    ({}, "top level: expected an array of orders"),
    ([3], "[0]: expected an object, but found 3"),
    ([order(), order(percent=101)], "[1].percent: expected a whole number from 1 to 100"),
    ([order(percent=0)], "[0].percent: expected a whole number from 1 to 100"),
    ([order(-1)], "[0].tick: expected a whole number from 0"),
    ([order(to="hive")], '[0].to: unknown vertex id "hive"; did you mean "hives"?'),
    ([order(tribe="green")], '[0].tribe: unknown tribe id "green"'),
    ([order(do="charge")], "[0].do: expected send, upgrade, cast"),
    ([order(do="upgrade")], '[0].from: unknown key "from"'),
    ([{"tick": 0, "tribe": "blue", "do": "cast", "at": "oak"}], "[0].spell: missing"),
])
def test_an_unreadable_order_makes_the_file_bad(game, level, orders, message):
    said = game.refusal("sim", level, "--orders", game.write("o.json", orders))
    assert f"o.json: {message}" in said


@pytest.mark.parametrize("ticks, shown", [(0, [0]), (20, [0, 10, 20]), (25, [0, 10, 20, 25])])
def test_a_bot_sees_every_tenth_state_and_the_last_once(game, level, ticks, shown):
    states = game.states(level, "--control", "blue=stdio", "--ticks", ticks,
                         stdin="[]\r\n" * (len(shown) - 1))
    assert [state["tick"] for state in states] == shown


def test_a_bots_orders_follow_those_from_a_file(game, level):
    orders = game.write("o.json", [order(percent=10)])
    line = json.dumps([SEND, {"do": "upgrade", "at": "camp"}])
    state = game.states(level, "--control", "blue=stdio", *IDLE, "--orders", orders, "--ticks", 1,
                        stdin=line)[-1]
    assert ([army["size"] for army in state["armies"]], state["refused"]) == ([6, 27], 1)


@pytest.mark.parametrize("line, message", [
    ("", "it closed its pipe"),
    ("\n", "line 1, column 0: bad JSON"),
    ("attack!\n", "bad JSON"),
    ("{}\n", "expected an array of orders"),
    (json.dumps([order()]) + "\n", '[0].tick: a bot\'s orders have no "tick"'),
    (json.dumps([{**SEND, "to": "moon"}]) + "\n", '[0].to: unknown vertex id "moon"'),
    (" " * (9 << 20), "the size limit for a line of orders is 8 MiB"),
], ids=range(7))
def test_a_bad_bot_gets_a_message_and_its_match_is_still_recorded(game, level, line, message):
    result = game.run("sim", level, "--control", "blue=stdio", "--record", "r.json",
                      stdin="[]\n" + line)
    assert result.returncode == 1
    assert 'the bot for "blue" at tick 10: ' in result.stderr and message in result.stderr
    assert game.sim("r.json")["tick"] == 10


def test_the_example_bot_wins_the_example_level(game, level, root):
    result = subprocess.run([sys.executable, root / "docs/examples/bot.py", game.path, level,
                             "blue"], cwd=game.folder, capture_output=True, check=True)
    assert json.loads(result.stdout)["winner"] == "blue"
