"""A desktop hosts, and a page that it serves plays against it. tools/check-web runs this."""

import json
import subprocess
import time

import pytest
from chromium import Chromium
from lan import ADDRESS
from ports.browser_rig import BUILT, SIZE, Player, picture
from virtual_desktop import Pixel
from window.conftest import Session, vertex
from window.together_test import desktop_of, open_room, serve, start

__all__ = ["desktop_of"]

pytest_plugins = ["ports.browser_rig"]

LONGER_THAN_A_ROOM_WAITS = 35  # seconds
TICKS_BEFORE_A_MINDER = 400

# The guest wins with two orders.
DUEL = {
    "format": 1, "title": "The Ford",
    "rules": {"harvest_ticks": 10000, "march_ticks": 4, "storm_tick": 0},
    "tribes": [{"id": "Vistulans", "control": "human"}, {"id": "Polans", "control": "human"}],
    "vertices": [vertex("west", "village", -9, 0, 5, "Vistulans"),
                 vertex("mill", "apiary", -2, 3, 3), vertex("hill", "shrine", 1, -4, 3),
                 vertex("east", "village", 8, 0, 400, "Polans")],
    "edges": [dict(zip("ab", road.split()))
              for road in ["west mill", "west hill", "mill east", "hill east"]],
}


@pytest.fixture
def page(lan):
    """The address is not loopback's, so the page has no more than plain HTTP allows."""
    with Chromium("--no-sandbox", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {ADDRESS}",
                  launcher=lan.launcher) as browser:
        tab = Player(browser, SIZE)
        yield tab
        assert tab.exceptions == []


def send(tab, start, end):
    tab.reach(*(Pixel(*tab.report["places"][place]) for place in (start, end)))


def test_a_window_and_a_page_play_to_the_end_with_a_reload(game, desktop_of, page):
    desktop = desktop_of("Krak")
    (desktop.folder / "vistulans/levels").mkdir()
    (desktop.folder / "vistulans/levels/ford.json").write_text(json.dumps(DUEL))
    window = Session(desktop, "menu", size=SIZE)
    link = open_room(window)
    window.click_on("Choose a map", "My levels", "Choose")

    page.open(link)
    page.click_on("Your name")
    page.type("Wanda")
    page.wait_for_art()
    picture("1-lobby", window=window, page=page)
    start(window, page)
    page.wait_for_art()
    send(page, "east", "mill")
    window.wait_until(lambda: (state := window.saved()) and any(
        place["id"] == "mill" and place["owner"] == "Polans" for place in state["vertices"]))
    picture("2-match", window=window, page=page)

    window.keys("space")  # With time stopped, the page's minder cannot win for it.
    page.reload()
    picture("3-reloading", window=window)
    page.wait_for("Match")
    page.wait_for_art()
    picture("4-back", window=window, page=page)
    send(page, "east", "west")
    window.keys("space")
    page.wait_for("Victory")
    window.wait_for("Defeat")
    page.click_on("Rematch")
    picture("5-result", window=window, page=page)

    [replay] = page.wait_until(lambda: page.files("matches/.*"))
    theirs = game.sim(game.write("page.json", replay))
    assert theirs == window.saved()
    assert theirs["winner"] == "Polans"
    window.click_on("Rematch")
    page.wait_for("Match")


def set_hidden(tab, hidden):
    tab.send("Emulation.setFocusEmulationEnabled", enabled=not hidden)
    window = tab.send("Browser.getWindowForTarget")["windowId"]
    tab.browser.send("Browser.setWindowBounds", windowId=window,
                     bounds={"windowState": "minimized" if hidden else "normal"})
    tab.wait_until(lambda: tab.evaluate("document.hidden") == hidden)


def test_a_page_hosts_on_its_server_through_a_reload_and_while_hidden(desktop_of, page):
    desktop = desktop_of("Wanda")
    link = open_room(page.start(serve(desktop) + "/"))
    assert page.evaluate("location.hash") == link[link.index("#"):]
    page.reload()
    page.control("Start")

    set_hidden(page, True)
    window = Session(desktop, "join", link, size=SIZE)
    time.sleep(LONGER_THAN_A_ROOM_WAITS)
    picture("6-hidden-host", window=window)
    set_hidden(page, False)
    start(page, window)

    set_hidden(page, True)
    window.wait_for_save(lambda state: state["tick"] > TICKS_BEFORE_A_MINDER)
    picture("7-hidden-player", window=window)
    set_hidden(page, False)
    window.keys("Escape")
    window.wait_for("The war goes on")
    window.click_on("Give up", "Really give up?")
    page.wait_for("Victory")
    page.click_on("Leave")
    page.wait_for("Main menu")
    assert page.evaluate("location.hash") == ""


def test_a_page_from_the_games_own_server_opens_once_that_has_gone(game, new_tab):
    with subprocess.Popen([game.path, "serve", "--port", "0", "--site", BUILT / "site"],
                          env=game.env, stdout=subprocess.PIPE) as server:
        try:
            address = json.loads(server.stdout.readline())["url"] + "/"
            new_tab().start(address).wait_until_kept(BUILT / "site")
        finally:
            server.terminate()
    tab = new_tab()
    tab.send("Network.clearBrowserCache")
    tab.start(address).begin_the_campaign()


def test_a_page_from_a_host_of_plain_files_says_how_to_get_a_server(tab):
    tab.click_on("Host")
    tab.wait_for("No server")
    assert tab.evaluate("location.hash") == ""
