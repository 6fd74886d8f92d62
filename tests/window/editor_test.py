"""The editor under a real mouse and keyboard. What happened is read from the files it saves."""

import json
import signal

import pytest
from virtual_desktop import Pixel, Window

SIZE = Pixel(1280, 720)
WEST, NORTH, EAST, SOUTH = Pixel(330, 380), Pixel(548, 220), Pixel(770, 380), Pixel(548, 540)


class Editor(Window):
    def __init__(self, desktop, *arguments):
        super().__init__(desktop, SIZE, *arguments)
        self.wait_until(self.is_ready)

    def save(self, file, is_new=False):
        file.unlink(missing_ok=True)
        self.keys("ctrl+s")
        if is_new:
            self.wait_for("Name the level")
            self.keys("Return")
        self.wait_until(file.exists)
        return json.loads(file.read_text())

    def wait_for_draft(self, vertices):
        self.wait_until(lambda: any(len(json.loads(draft.read_text())["unsaved"]["vertices"])
                                    == vertices for draft in drafts(self.desktop)))


def drafts(desktop):
    return list(desktop.folder.glob("vistulans/drafts/*.json"))


def roads(level):
    return [(edge["a"], edge["b"], edge.get("kind")) for edge in level["edges"]]


@pytest.fixture
def file(game):
    return game.folder / "Łęg.json"


def test_a_level_is_built_saved_and_played(game, desktop, file):
    editor = Editor(desktop, "edit", file)
    editor.click_on("Symmetry")
    editor.click(WEST)
    editor.click_on("Warriors")
    editor.type("45")
    editor.click_on("Shrine")
    editor.drag(WEST, NORTH)
    editor.click_on("Ford")
    editor.drag(WEST, EAST)
    editor.click_on("Lake")
    editor.click(SOUTH)
    editor.click_on("Events", "Add", "Leshy")
    editor.click(WEST, NORTH)
    editor.click_on("Story", "Title")
    editor.type("Two Banks")
    editor.click_on("Briefing")
    editor.type("Cross\rthe water.")
    level = editor.save(file)

    assert (level["title"], level["briefing"]) == ("Two Banks", "Cross\nthe water.")
    west, east, shrine = level["vertices"]
    assert (west["owner"], east["owner"]) == tuple(tribe["id"] for tribe in level["tribes"])
    assert (east["x"], east["y"], east["garrison"]) == (-west["x"], west["y"], 45)
    assert (shrine["kind"], shrine["x"]) == ("shrine", 0)
    assert roads(level) == [("village-1", "shrine-1", None), ("village-2", "shrine-1", None),
                            ("village-1", "village-2", "ford")]
    assert level["creatures"][0]["through"] == ["village-1", "shrine-1"]
    assert len(level["land"]["lakes"]) == 1
    assert game.run("check", file).returncode == 0

    editor.keys("Escape", "F5")
    editor.wait_for("Briefing")
    editor.keys("Return")
    editor.wait_for("Match")
    editor.keys("Escape")
    editor.wait_for("Paused")
    editor.keys("F5")
    editor.wait_for("Editor")
    editor.click_on("Fairness")
    editor.wait_for("Is it fair?")
    editor.keys("Escape")
    editor.wait_for("Editor")
    editor.keys("ctrl+z")
    assert "briefing" not in editor.save(file)
    assert editor.end() == 0
    assert desktop.saves() == drafts(desktop) == []


def test_the_land_is_shaped_and_lit(desktop, file):
    editor = Editor(desktop, "edit", file)
    editor.drag(WEST, NORTH)
    editor.click_on("Height")
    editor.type("6")
    editor.click_on("Ridge")
    # The ridge's field has the same name as the place's, and must not be taken for it.
    editor.wait_until(lambda: all(control.name != "Height" for control in editor.controls()))
    editor.click(SOUTH, EAST)
    editor.click_on("Height")
    editor.type("5")
    editor.click_on("Land", "Great river")
    editor.type("4")
    editor.click_on("Region", "Time of day", "Time of day", "Weather", "Sea")
    level = editor.save(file)

    assert [vertex.get("height") for vertex in level["vertices"]] == [None, 6]
    [ridge] = level["land"].pop("ridges")
    assert (ridge["height"], len(ridge["through"])) == (5, 2)
    assert level["land"] == {"region": "old_forest", "time": "night", "weather": "mist",
                             "sea": "none", "river_width": 4}


def test_a_box_is_copied_moved_and_undone(desktop, file):
    editor = Editor(desktop, "edit", file)
    editor.drag(WEST, NORTH)
    pair = editor.save(file)
    editor.keys("v")
    editor.drag(Pixel(200, 100), Pixel(700, 480))
    editor.keys("ctrl+c")
    editor.point(Pixel(700, 500))
    editor.keys("ctrl+v")
    editor.click(WEST)
    editor.drag(WEST, Pixel(WEST.x, SOUTH.y))
    level = editor.save(file)
    assert roads(level) == [("village-1", "village-2", None), ("village-3", "village-4", None)]
    assert level["vertices"][0]["y"] > pair["vertices"][0]["y"]
    editor.keys("Delete")
    assert len(editor.save(file)["vertices"]) == 3
    editor.keys("ctrl+z", "ctrl+z", "ctrl+z")
    assert editor.save(file) == pair
    editor.keys("ctrl+y", "ctrl+y")
    assert editor.save(file) == level


def test_opening_and_saving_changes_nothing(root, desktop, file):
    original = (root / "docs/examples/everything.json").read_bytes()
    file.write_bytes(original)
    editor = Editor(desktop, "edit", file)
    editor.click_on("Tribes", "Story", "Land", "Rules", "Goals", "Events", "Problems")
    editor.save(file)
    assert file.read_bytes() == original


def test_a_change_made_by_another_program_is_taken_up(game, desktop, ford, file):
    game.write(file.name, ford)
    editor = Editor(desktop, "edit", file)
    editor.click_on("Fairness")
    editor.wait_for("Is it fair?")
    game.write(file.name, {**ford, "title": "Changed"})
    editor.keys("Escape")
    editor.wait_for("Editor")
    editor.keys("ctrl+s")
    editor.wait_until(lambda: file.read_text().count("\n") > 1)
    assert json.loads(file.read_text())["title"] == "Changed"


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
@pytest.mark.parametrize("named", [True, False])
def test_unsaved_work_survives_a_crash(desktop, file, named, ending):
    arguments = ["edit", file] if named else ["edit"]
    editor = Editor(desktop, *arguments)
    editor.drag(WEST, EAST)
    editor.click(NORTH)
    editor.wait_for_draft(vertices=3)
    editor.end(ending)

    editor = Editor(desktop, *arguments)
    level = editor.save(file if named else desktop.folder / "vistulans/levels/new-level.json",
                        is_new=not named)
    assert (len(level["vertices"]), len(level["edges"])) == (3, 1)
    assert editor.end() == 0
    assert drafts(desktop) == []


def test_leaving_asks_and_an_own_level_is_played_from_the_menu(desktop):
    editor = Editor(desktop, "menu")
    editor.pick("Editor")
    editor.wait_for("New level")
    editor.keys("Return")
    editor.wait_for("Editor")
    editor.drag(WEST, EAST)
    editor.keys("Escape", "Escape")
    editor.wait_for("Save before leaving?")
    editor.keys("Escape")
    editor.wait_for("Editor")
    editor.click_on("Leave the editor", "Save and leave")
    editor.wait_for("Name the level")
    editor.click_on("Save")
    editor.wait_for("Main menu")
    assert editor.end() == 0

    editor = Editor(desktop, "menu")
    editor.pick("My levels")
    editor.wait_for("My levels")
    editor.pick("Play")
    editor.wait_for("Match")
