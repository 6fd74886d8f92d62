"""Work that could not be saved is told on standard error when the program ends, with status 1."""

import pytest
from virtual_desktop import Pixel, Window


@pytest.fixture
def folder(game):
    """The player's folder, in which nothing can be saved."""
    folder = game.folder / "vistulans"
    folder.mkdir()
    for name in ("matches", "drafts", "settings.json"):
        (folder / name).write_text("{}")
        (folder / name).chmod(0o444)
    return folder


def assert_told(window, capfd, what):
    assert window.end() == 1
    said = capfd.readouterr().err
    assert what in said and "Some of your work could not be saved" in said


def test_a_match(folder, play, field, capfd):
    match = play(field)
    match.join("home", "mill")
    match.pause()
    assert_told(match, capfd, "The match was not saved")


def test_a_level_in_the_editor(folder, desktop, capfd):
    editor = Window(desktop, Pixel(1280, 720), "edit")
    editor.wait_until(editor.is_ready)
    editor.click(Pixel(330, 380))
    editor.control("Warriors")
    assert_told(editor, capfd, "The level's unsaved changes were not kept")


def test_a_setting(folder, launch, capfd):
    menu = launch()
    menu.click_on("Settings")
    before = menu.control("Music").value
    menu.click_on("Music")
    menu.keys("Left")
    menu.wait_until(lambda: menu.control("Music").value != before)
    assert_told(menu, capfd, "settings.json: cannot be written")
