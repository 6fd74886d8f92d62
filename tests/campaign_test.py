"""Every mission can be won at a person's pace, and none by doing nothing."""

import itertools
import json
import math
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent
MISSIONS = sorted((TESTS.parent / "levels/campaign").glob("*.json"))
PLAYER = "vistulans"
MINUTE = 1200

each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda path: path.stem)


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def solution_of(mission):
    return TESTS / "solutions" / mission.name


def player_won(level, state):
    teams = {tribe["id"]: tribe.get("team", tribe["id"]) for tribe in level["tribes"]}
    return state["finished"] and teams.get(state["winner"]) == teams[PLAYER]


def test_missions_and_solutions_pair_up():
    assert len(MISSIONS) >= 6
    assert sorted((TESTS / "solutions").iterdir()) == [solution_of(path) for path in MISSIONS]


@each_mission
def test_the_player_leads_the_vistulans_and_is_told_why(mission):
    level = load(mission)
    assert [tribe["id"] for tribe in level["tribes"] if tribe["control"] == "human"] == [PLAYER]
    assert level["tribes"][0]["id"] == PLAYER
    assert 0 < len(level["ending"]) < len(level["briefing"]) < 420


@each_mission
def test_buildings_have_room(mission):
    points = [(vertex["x"], vertex["y"]) for vertex in load(mission)["vertices"]]
    assert min(math.dist(a, b) for a, b in itertools.combinations(points, 2)) >= 4.3


@each_mission
def test_the_solution_wins_the_present_level_before_the_storm(game, mission):
    level = load(mission)
    assert load(solution_of(mission))["level"] == level
    state = game.sim(solution_of(mission))
    assert player_won(level, state)
    assert state["tick"] < min(10 * MINUTE, level["rules"]["storm_tick"])


@each_mission
def test_the_solution_never_needs_more_than_forty_orders_in_a_minute(mission):
    orders = load(solution_of(mission))["orders"]
    ticks = [order["tick"] for order in orders if order["tribe"] == PLAYER]
    assert ticks
    assert all(later - earlier >= MINUTE for earlier, later in zip(ticks, ticks[40:]))


@each_mission
@pytest.mark.parametrize("seed", range(4))
def test_doing_nothing_never_wins(game, mission, seed):
    assert not player_won(load(mission), game.sim(mission, "--seed", seed))
