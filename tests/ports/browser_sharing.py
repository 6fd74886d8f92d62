"""Levels travel as codes between a desktop window and the page. tools/check-web runs this."""

import json
import textwrap

import pytest
from ports.browser_rig import SIZE, picture
from window.conftest import Session, desktop
from window.editor_test import EAST, WEST

__all__ = ["desktop"]

pytest_plugins = ["ports.browser_rig"]


@pytest.fixture
def code(game, ford):
    return game.output("share", game.write("ford.json", ford)).strip()


def test_a_level_made_in_the_window_opens_from_a_link_and_the_link_comes_back(desktop, new_tab,
                                                                              host):
    window = Session(desktop, "menu", size=SIZE)
    window.click_on("Editor", "Start")
    window.wait_for("Editor")
    window.drag(WEST, EAST)
    window.click_on("Save")
    window.wait_for("Name the level")
    window.type("Two Banks\r")
    window.wait_for("Editor")
    window.click_on("Leave the editor", "My levels", "Share", "Copy the code")
    code = window.wait_until(lambda: desktop.run("xclip", "-out", "-selection", "clipboard",
                                                 check=False))

    page = new_tab()
    page.open(f"{host.address}#{code}")
    page.wait_for("A level for you")
    picture("sent", window=window, page=page)
    sent = json.loads((desktop.folder / "vistulans/levels/two-banks.json").read_text())
    assert page.wait_until(lambda: page.files("levels/.*")) == [sent]
    page.click_on("Play")
    page.pass_on_to("Match")

    page.reload()
    page.wait_for("Main menu")
    page.allow_the_clipboard()
    page.click_on("My levels", "Share", "Copy a link")
    assert page.evaluate("navigator.clipboard.readText()") == f"{host.address}#{code}"


def test_a_link_opens_in_a_page_that_is_running_unless_it_is_cut_short(tab, code):
    tab.evaluate(f"location.hash = '{code[:-20]}'")
    tab.wait_for_notice("cut short")
    tab.evaluate(f"location.hash = '{code}'")
    tab.wait_for("A level for you")


@pytest.mark.parametrize("way", ["shortcut", "button", "box"])
def test_a_quoted_code_is_pasted(tab, code, ford, way):
    message = json.dumps(textwrap.indent(textwrap.fill(code), "> "))
    tab.allow_the_clipboard()
    tab.click_on("My levels")
    tab.wait_for("My levels")
    if way == "box":
        tab.evaluate(f"delete Navigator.prototype.clipboard; prompt = () => {message}")
    else:
        tab.evaluate(f"navigator.clipboard.writeText({message})")
    if way == "shortcut":
        tab.shortcut("v")
    else:
        tab.click_on("Paste a code")
    tab.wait_for("A level for you")
    assert tab.wait_until(lambda: tab.files("levels/.*"))[0]["title"] == ford["title"]
