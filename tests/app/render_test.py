"""`render` needs no display. tests/window checks that it matches the real window."""

import json

import pytest
from PIL import Image


def render(game, file, *options):
    listing = json.loads(game.output("render", file, "-o", "out.png", *options))
    with Image.open(game.folder / "out.png") as picture:
        return picture.convert("RGB"), listing["vertices"]


@pytest.mark.parametrize("options, size", [([], (1600, 900)), (["--size", "601x900"], (601, 900))])
def test_every_vertex_is_listed_in_order_and_lies_in_the_picture(game, ford, options, size):
    picture, vertices = render(game, game.write("ford.json", ford), *options)
    assert picture.size == size
    assert [v["id"] for v in vertices] == [v["id"] for v in ford["vertices"]]
    assert all(0 < v["x"] < size[0] and 0 < v["y"] < size[1] for v in vertices)


def test_a_level_always_gives_the_same_picture_and_its_seed_changes_only_the_land(game, ford):
    first, again, other = (render(game, game.write("ford.json", {**ford, "seed": seed}), "--size",
                                  "640x360") for seed in (1, 1, 2))
    assert first == again
    assert first[0] != other[0] and first[1] == other[1]


def test_it_shows_the_first_lesson_as_play_does(game, ford):
    one, other = (render(game, game.write("ford.json", {**ford, "lessons": [
        {"kind": "read", "text": text}]}), "--size", "640x360") for text in ("One", "Other"))
    assert one[0] != other[0]


def test_a_spells_button_is_named_for_the_spell_that_it_casts(game, ford):
    level = game.write("ford.json", {**ford, "spells": ["thunderbolt", "briars"]})
    result = game.run("render", level, "-o", "out.png", "--size", "640x360")
    names = {button["id"] for button in json.loads(result.stdout)["toolbar"]}
    assert {"thunderbolt", "briars", "upgrade"} <= names and "earthquake" not in names


def test_it_leaves_the_players_files_alone(game, ford):
    render(game, game.write("ford.json", ford), "--size", "320x200")
    assert sorted(path.name for path in game.folder.iterdir()) == ["ford.json", "out.png"]


@pytest.mark.parametrize("size", ["0x0", "800", "800x", "800x600x2", "99999x600", "-800x600"])
def test_a_bad_size_is_bad_usage(game, ford, size):
    file = game.write("ford.json", ford)
    assert "--size" in game.refusal("render", file, "-o", "out.png", "--size", size, status=2)


def test_trouble_with_either_file_is_reported(game, ford):
    file = game.write("ford.json", ford)
    assert "-o" in game.refusal("render", file, status=2)
    assert "no/out.png" in game.refusal("render", file, "-o", "no/out.png", "--size", "320x200")
    assert "bad.json" in game.refusal("render", game.write("bad.json", b"{"), "-o", "out.png")
    assert not (game.folder / "out.png").exists()
