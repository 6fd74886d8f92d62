"""The window under a real window manager."""

import subprocess

import pytest
from conftest import DESKTOP_SIZE, WINDOW_SIZE
from virtual_desktop import PATIENCE_SECONDS, Pixel

pytestmark = pytest.mark.usefixtures("window_manager")


def test_alt_with_enter_fills_the_screen_and_comes_back(match):
    match.choose("home")
    match.point(match.at["mill"])
    for size in DESKTOP_SIZE, WINDOW_SIZE:
        match.keys("alt+Return")
        match.wait_until(lambda: match.measure() == size)
    match.keys("Escape")
    assert match.finish() == []


def test_the_window_opens_as_large_as_it_was_left(launch):
    size = Pixel(1100, 700)
    window = launch(size=None)
    window.wait_for("Main menu")
    before = window.control("Quit").box
    window.resize(size)
    window.wait_until(lambda: window.control("Quit").box != before)
    window.keys("F11")
    window.wait_until(lambda: window.measure() == DESKTOP_SIZE)
    window.keys("F11")
    window.wait_until(lambda: window.measure() == size)
    window.pick("Quit")
    assert window.process.wait(PATIENCE_SECONDS) == 0
    assert launch(size=None).size == size


def test_a_double_click_on_back_presses_nothing_in_the_menu(launch):
    """In a small window, Back lies over the menu's last row."""
    window = launch(size=Pixel(844, 390))
    left, top, width, height = window.control("Saves and replays").box
    window.click_on("Settings")
    window.wait_for("Settings")
    back = window.control("Back").centre()
    assert left < back.x < left + width and top < back.y < top + height
    window.xdotool(*window.motion(back), "click", "--repeat", 2, "--delay", 60, 1)
    window.wait_for("Main menu")
    window.click_on("Skirmish")
    window.wait_for("Skirmish")


def test_the_window_appears_once_and_the_match_opens_running(desktop, play, field):
    watcher = desktop.start("xprop", "-root", "-spy", "_NET_CLIENT_LIST", stdout=subprocess.PIPE)
    watcher.stdout.readline()
    match = play(field)
    match.wait_for("Match")
    match.join("home", "mill")
    watcher.terminate()
    assert len(watcher.stdout.readlines()) == 1
    assert match.finish() == ["send home mill 50"]
