"""The ways to win and the switches, as `generate` writes them and as the arena plays them."""

import json
import re

import pytest

RACES = ("holy_places", "dragon")
SWITCHES = ("--creatures", "--floods", "--strongholds")


def arena(game, way, players, maps, *more):
    """Each row's share of wins, and the share of matches that did not end in conquest."""
    result = game.run("arena", "--win", way, "--players", players, "--maps", maps, *more)
    assert (result.returncode, result.stderr) == (0, "")
    rows = re.findall(r"(\d+) +([\d.]+)%", result.stdout)
    ended = re.search(r"(\d+) ended with more than one side left", result.stdout)
    return [float(won) for _, won in rows], 100 * int(ended[1] if ended else 0) / int(rows[0][0])


@pytest.mark.parametrize("way", ["conquest", *RACES])
def test_no_seat_is_far_ahead_with_every_switch_on(game, way):
    wins, _ = arena(game, way, "normal,normal", 150, *SWITCHES)
    assert all(37 < won < 63 for won in wins)


@pytest.mark.parametrize("way", RACES)
def test_opponents_run_the_race_and_the_better_one_wins_it(game, way):
    _, by_race = arena(game, way, "normal,normal", 40)
    assert by_race > 50
    for players in ("hard,normal", "master,hard"):
        assert arena(game, way, players, 30)[0][0] > 60


@pytest.mark.parametrize("vertices", [12, 23])
def test_waves_are_a_fair_fight_for_their_equal_and_grow_with_their_sender(game, vertices):
    held = [arena(game, "waves", f"normal,{raiders}", 30, "--vertices", vertices)[0][0]
            for raiders in ("easy", "normal", "master")]
    assert held[0] > 85 and 40 < held[1] < 92 and held[2] < held[1] - 25


def test_defenders_are_allies_who_must_keep_their_homes(game):
    level = json.loads(game.run("generate", "--seed", 2, "--tribes", 3, "--win", "waves").stdout)
    assert [tribe.get("team") for tribe in level["tribes"]] == [1, 1, None]
    owners = {vertex["id"]: vertex.get("owner") for vertex in level["vertices"]}
    assert {owners[home] for home in level["objectives"][1]["at"]} == {
        tribe["id"] for tribe in level["tribes"][:2]}


@pytest.mark.parametrize("arguments, complaint", [
    ("--win luck", "conquest, holy_places, dragon or waves"),
    ("--win waves --teams 1,2", "all but the last tribe are allies"),
    ("--win waves --controls normal,human", "cannot be human"),
])
def test_bad_usage_is_explained(game, arguments, complaint):
    assert complaint in game.refusal("generate", "--seed", 1, *arguments.split(), status=2)
