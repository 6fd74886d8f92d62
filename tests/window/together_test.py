"""Real windows that host, find and join a room, on a network of their own."""

import json
import subprocess
from contextlib import ExitStack

import pytest
from lan import ADDRESS
from virtual_desktop import Desktop
from window.conftest import DESKTOP_SIZE, Session


@pytest.fixture
def desktop_of(game, lan):
    """Gives a player of this name a desktop on the network."""
    with ExitStack() as desktops:
        def make(name):
            folder = game.folder / name
            program = lan.wrap(game.path, folder)
            (folder / "vistulans").mkdir()
            (folder / "vistulans/settings.json").write_text(json.dumps({"network": {"name": name}}))
            return desktops.enter_context(Desktop(program, folder, DESKTOP_SIZE))

        yield make


def open_room(window):
    """Returns the room's link."""
    window.wait_for("Main menu")
    window.click_on("Host")
    return window.control("Copy the link").value


def serve(desktop):
    """Returns the address of a server that lasts as long as the desktop."""
    server = desktop.start(desktop.program, "serve", "--listen", ADDRESS, stdout=subprocess.PIPE)
    return json.loads(server.stdout.readline())["url"]


def start(krak, wanda):
    wanda.click_on("Ready")
    krak.wait_until(lambda: krak.control("Start").enabled)
    krak.click_on("Start")
    for window in (krak, wanda):
        window.wait_for("Match")


def test_a_listed_room_is_found_and_outlasts_a_players_restart_but_not_the_hosts(lan, desktop_of):
    krak = Session(desktop_of("Krak"), "menu")
    wandas_desktop = desktop_of("Wanda")
    wanda = Session(wandas_desktop, "menu")
    wanda.wait_for("Main menu")
    assert lan.listeners() == []
    link = open_room(krak)
    assert link.startswith(f"http://{ADDRESS}:7420/#")
    krak.click_on("List it on the local network")
    wanda.click_on("Join", f"Krak ({ADDRESS})")
    start(krak, wanda)

    wanda.process.kill()
    wanda.process.wait()
    wanda = Session(wandas_desktop, "join", link)
    wanda.wait_for("Match")
    wanda.control("Mark a place")  # A watcher has no such button.

    krak.keys("Escape")
    krak.wait_for("The war goes on")
    krak.click_on("Leave")
    wanda.wait_for("Cut off")
    assert lan.listeners() == []
    wanda.click_on("Host it again")
    assert wanda.control("Copy the link").value != link
    assert krak.end() == wanda.end() == 0


def test_the_command_opens_a_room_in_a_window_and_a_program_joins_it(game, desktop_of, field):
    desktop = desktop_of("Krak")
    window = Session(desktop, "join", serve(desktop), "--open",
                     game.folder / game.write("field.json", field))
    link = window.control("Copy the link").value
    desktop.start(desktop.program, "join", link, "--control", "easy", stdout=subprocess.DEVNULL)
    window.control("Send away 2")
    window.wait_until(lambda: window.control("Start").enabled)
    window.click_on("Start")
    window.wait_for("Match")
