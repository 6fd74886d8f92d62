"""The world command, read as a script would read it."""

import json
from math import dist, sqrt

import pytest

DIRECTIONS = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]


def world(game, path):
    return json.loads(game.output("world", path))


def distance_to_segment(point, a, b):
    span = (b[0] - a[0], b[1] - a[1])
    along = ((point[0] - a[0]) * span[0] + (point[1] - a[1]) * span[1]) / dist(a, b) ** 2
    along = min(1, max(0, along))
    return dist(point, (a[0] + span[0] * along, a[1] + span[1] * along))


def test_tiles_and_rivers_agree_in_axial_coordinates(game, ford):
    land = world(game, game.write("ford.json", ford))
    size = land["hex_size"]
    sides = {(tile["q"], tile["r"]): 0 for tile in land["tiles"]}
    assert land["rivers"]
    for river in land["rivers"]:
        for (q, r), (next_q, next_r) in zip(river, river[1:]):
            side = DIRECTIONS.index((next_q - q, next_r - r))
            sides[q, r] |= 1 << side
            sides[next_q, next_r] |= 1 << (side + 3) % 6
    for tile in land["tiles"]:
        q, r = tile["q"], tile["r"]
        assert tile["river"] == sides[q, r]
        assert (tile["x"], tile["y"]) == pytest.approx(
            (size * sqrt(3) * (q + r / 2), size * 1.5 * r), abs=1e-3)


def test_decorations_keep_their_distance_and_run_from_back_to_front(game, ford):
    things = world(game, game.write("ford.json", ford))["decorations"]
    places = {vertex["id"]: (vertex["x"], vertex["y"]) for vertex in ford["vertices"]}
    assert len({thing["kind"] for thing in things}) >= 8
    assert [thing["y"] for thing in things] == sorted(thing["y"] for thing in things)
    for point in ((thing["x"], thing["y"]) for thing in things):
        assert min(dist(point, place) for place in places.values()) > 2
        assert min(distance_to_segment(point, places[edge["a"]], places[edge["b"]])
                   for edge in ford["edges"]) > 1


def test_the_seed_alone_decides_the_land(game, ford):
    first = world(game, game.write("ford.json", ford))
    assert world(game, game.write("same.json", {**ford, "title": "Another"})) == first
    other = world(game, game.write("other.json", {**ford, "seed": ford["seed"] + 2 ** 32}))
    assert other["tiles"] != first["tiles"] and other["decorations"] != first["decorations"]


def test_a_generated_mountain_level_has_high_ground_and_waterfalls(game):
    level = json.loads(game.run("generate", "--seed", 3, "--region", "mountains").stdout)
    land = world(game, game.write("mountains.json", level))
    assert land["region"] == "mountains"
    assert max(tile["elevation"] for tile in land["tiles"]) > 8
    assert land["waterfalls"] and land["switchbacks"]
    for road in land["switchbacks"]:
        first = next(vertex for vertex in level["vertices"]
                     if vertex["id"] == level["edges"][road["edge"]]["a"])
        assert road["through"][0] == pytest.approx([first["x"], first["y"]], abs=1e-3)


def test_a_bad_level_is_refused(game):
    assert "missing.json" in game.refusal("world", "missing.json")
