"""The missions are well made, and each can be won within par at a person's pace.

store/missions_test.c checks what needs the rules' own view: the challenges, and doing nothing.
campaign/design_test.c checks that they make the player think.
"""

import itertools
import json
import math
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent
MISSIONS = sorted((TESTS.parent / "levels/campaign").glob("*.json"))
PROOFS = ["solutions", "challenges"]
PLAYER = "vistulans"
MINUTE = 1200

each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda path: path.stem)
each_proof = pytest.mark.parametrize("proof", PROOFS)


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def places_of(level):
    return {vertex["id"]: (vertex["x"], vertex["y"]) for vertex in level["vertices"]}


def pieces_of(level):
    """What a player has to learn the rules of."""
    edges = level["edges"]
    return ({vertex["kind"] for vertex in level["vertices"]}
            | {edge["kind"] for edge in edges if "kind" in edge}
            | {"flood" for edge in edges if edge.get("flood", {}).get("lasts")}
            | {creature["kind"] for creature in level.get("creatures", [])}
            | set(level.get("spells", ["thunderbolt", "earthquake", "takeover"])))


def side_of(start, end, point):
    return ((end[0] - start[0]) * (point[1] - start[1])
            - (end[1] - start[1]) * (point[0] - start[0]))


def straddles(road, other):
    return side_of(*road, other[0]) * side_of(*road, other[1]) < 0


@each_proof
def test_each_of_the_thirty_missions_has_its_record(proof):
    assert len(MISSIONS) == 30
    assert sorted(path.name for path in (TESTS / proof).iterdir()) == [m.name for m in MISSIONS]


def text_of(story):
    return story if isinstance(story, str) else story["text"]


def without_words(part):
    """What is said, and by whom, cannot change how a record plays."""
    words = {"briefing", "ending", "opening", "closing", "defeat",
             "text", "speaker", "mood", "chief"}
    if isinstance(part, dict):
        return {key: without_words(value) for key, value in part.items() if key not in words}
    return list(map(without_words, part)) if isinstance(part, list) else part


def test_no_mission_brings_in_more_than_one_piece_or_spell():
    known = {"village"}
    for mission in MISSIONS:
        new = pieces_of(load(mission)) - known
        assert len(new - {"shrine"}) <= 1, mission.stem  # Shrines come with the first spell.
        known |= new


@each_mission
def test_the_player_leads_the_vistulans_and_is_told_why(mission):
    level = load(mission)
    assert [tribe["id"] for tribe in level["tribes"] if tribe["control"] == "human"] == [PLAYER]
    assert level["tribes"][0]["id"] == PLAYER
    assert 0 < len(text_of(level["ending"])) < 420 and 0 < len(text_of(level["briefing"])) < 420


@each_mission
def test_the_cast_speaks_before_during_and_after(mission):
    level = load(mission)
    for part in ("opening", "triggers", "closing", "defeat"):
        assert any("speaker" in line for line in level[part]), part
    assert len(level["opening"]) <= 5 and len(level["closing"]) <= 3


@each_mission
def test_the_places_that_objectives_speak_of_have_names(mission):
    level = load(mission)
    named = {vertex["id"] for vertex in level["vertices"] if "name" in vertex}
    for objective in [*level["objectives"], level["challenge"]]:
        places = objective.get("at", [])
        assert named >= ({places} if isinstance(places, str) else set(places))


def test_a_people_keeps_one_id_and_one_colour():
    banners = ["blue", "red", "purple", "orange", "teal", "black"]
    seen = {}
    for mission in MISSIONS:
        for usual, tribe in zip(banners, load(mission)["tribes"]):
            looks = (tribe["id"], tribe.get("colour", usual))
            assert seen.setdefault(tribe["name"], looks) == looks, mission.stem


@each_mission
def test_lessons_point_only_at_labelled_places_and_call_them_by_their_labels(mission):
    level = load(mission)
    labels = {vertex["id"]: vertex.get("name") for vertex in level["vertices"]}
    for lesson in level.get("lessons", []):
        for place in [lesson[key] for key in ("at", "from", "to") if key in lesson]:
            assert labels[place], place
            assert labels[place].lower() in lesson["text"].lower()


@each_mission
def test_buildings_have_room_and_no_roads_cross(mission):
    level = load(mission)
    places = places_of(level)
    assert min(math.dist(a, b) for a, b in itertools.combinations(places.values(), 2)) >= 4.3
    roads = [(places[edge["a"]], places[edge["b"]]) for edge in level["edges"]]
    assert [(a, b) for a, b in itertools.combinations(roads, 2)
            if straddles(a, b) and straddles(b, a)] == []


@each_mission
def test_the_solution_wins_within_par(game, mission):
    level = load(mission)
    state = game.sim(TESTS / "solutions" / mission.name)
    assert state["finished"] and state["winner"] == PLAYER
    assert 2 * MINUTE <= state["tick"] <= level["par_ticks"] <= 10 * MINUTE


@each_proof
@each_mission
def test_the_record_is_of_the_present_level_at_forty_orders_a_minute(mission, proof):
    record = load(TESTS / proof / mission.name)
    assert without_words(record["level"]) == without_words(load(mission))
    ticks = [order["tick"] for order in record["orders"] if order["tribe"] == PLAYER]
    assert ticks
    assert all(later - earlier >= MINUTE for earlier, later in zip(ticks, ticks[40:]))
