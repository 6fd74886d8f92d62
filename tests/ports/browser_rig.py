"""The fixtures of the page's tests: a browser, a host of the site, and tabs that know the game.

PYTEST_DONT_REWRITE, as they import this before pytest loads it as a plugin.
"""

import json
import os
import re
from pathlib import Path

import polib
import pytest
from chromium import Chromium, Host, Tab
from conftest import ROOT
from virtual_desktop import Pixel

BUILT = ROOT / "build-web"
SIZE = Pixel(1280, 720)
FIRST_MISSION = min(ROOT.glob("levels/campaign/*.json"))


def listing(site):
    """The page's list of its version and its packs."""
    page = (site / "index.html").read_text()
    return json.JSONDecoder().raw_decode(page.partition("const SITE=")[2])[0]


def packs_with(pattern, site=BUILT / "site"):
    return {pack["url"].removeprefix("files/") for pack in listing(site)["packs"]
            if any(re.search(pattern, name) for name, _ in pack["files"])}


def in_polish(english):
    return polib.pofile(ROOT / "po/pl/vistulans.po").find(english).msgstr


def picture(name, **screens):
    """Saves what each shows, if $VISTULANS_ALBUM names a folder."""
    for who, screen in screens.items() if "VISTULANS_ALBUM" in os.environ else ():
        screen.picture().save(Path(os.environ["VISTULANS_ALBUM"], f"{name}-{who}.png"))


class Player(Tab):
    def download(self, folder, button):
        """Presses the button, and returns the file that the browser saves."""
        folder.mkdir()
        self.browser.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
        self.click_on(button)
        return self.wait_until(lambda: next(folder.glob("*.json"), None))

    def load(self, file, button):
        self.file_chooser = None
        self.send("Page.setInterceptFileChooserDialog", enabled=True)
        self.click_on(button)
        self.send("DOM.setFileInputFiles", files=[str(file)],
                  backendNodeId=self.wait_until(lambda: self.file_chooser))

    def hear(self, method, params):
        super().hear(method, params)
        if method == "Page.fileChooserOpened":
            self.file_chooser = params["backendNodeId"]

    def start(self, address):
        self.open(address)
        self.wait_for("Main menu")
        return self

    def wait_for_notice(self, words):
        self.wait_until(lambda: words in self.report.get("notice", ""))

    def files(self, pattern):
        """The stored JSON files whose paths match, in the order of their paths."""
        return [json.loads(content) for path, content in sorted(self.stored().items())
                if re.fullmatch(rf"{pattern}\.json", path)]

    def click_on(self, *names):
        for name in names:
            super().click_on(name)
            if name == "Campaign":
                self.pass_on_to("Campaign")  # A first visit begins with a tale.

    def press(self, *names):
        """Presses controls by a finger if the tab has a touch screen."""
        for name in names:
            self.reach(self.control(name).centre())

    def tap_for_one_frame(self, name):
        """The finger lifts just after the frame that saw it land, as on a slow phone."""
        at = self.control(name).centre()
        self.evaluate(f"""(async () => {{
            const finger = new Touch({{
                identifier: 0, target: canvas, clientX: {at.x}, clientY: {at.y} }});
            for (const [type, touches] of [["touchstart", [finger]], ["touchend", []]]) {{
                await new Promise(requestAnimationFrame);
                canvas.dispatchEvent(new TouchEvent(type, {{ touches, changedTouches: [finger] }}));
            }}
        }})()""")

    def reach(self, *path):
        if self.touch:
            self.swipe(*path)
        else:
            self.drag(path[0], path[-1])

    def pass_on_to(self, screen):
        """Gets past whatever tells the story or introduces something."""
        def look():
            if not self.report.get("ready"):
                return False
            if self.report["screen"] not in (screen, "Campaign", "Loading", "Main menu",
                                             "The river"):
                self.keys("Enter")
                return False
            return self.report["screen"] == screen

        self.wait_until(look, every=0.2)

    def begin_the_campaign(self):
        self.press("Campaign")
        self.pass_on_to("Campaign")
        self.press("Play")
        self.pass_on_to("Match")
        self.wait_for_art()

    def give_an_order(self):
        """Sends warriors down a road from home. A match that has not begun is not saved."""
        level = json.loads(FIRST_MISSION.read_text())
        player = next(tribe["id"] for tribe in level["tribes"] if tribe["control"] == "human")
        own = {vertex["id"] for vertex in level["vertices"] if vertex.get("owner") == player}
        road = next(edge for edge in level["edges"] if (edge["a"] in own) != (edge["b"] in own))
        ends = sorted([road["a"], road["b"]], key=own.__contains__, reverse=True)
        self.press("Skip lessons")
        self.wait_for("Match")
        self.reach(*(Pixel(*self.report["places"][end]) for end in ends))

    def wait_for_art(self):
        self.next_frame()
        self.wait_until(lambda: self.evaluate("!document.querySelector('#fetching.busy')"))

    def open_the_editor(self):
        self.click_on("Editor")
        self.wait_for("New level")
        self.click_on("Start")  # Enter might take up a draft that another tab is just deleting.
        self.wait_for("Editor")

    def save_new_level(self):
        self.shortcut("s")
        self.wait_for("Name the level")
        self.click_on("Save")
        self.wait_for("Editor")

    def allow_the_clipboard(self):
        self.browser.send("Browser.grantPermissions", origin=self.evaluate("location.origin"),
                          permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

    def wait_until_kept(self, site):
        """Waits until the whole of this version, and no other, is kept for playing offline."""
        whole = [1, listing(site)["version"], len(packs_with("", site)) + 1]
        self.wait_until(lambda: self.evaluate("""(async () => {
            await navigator.serviceWorker.ready;
            const names = await caches.keys();
            return [names.length, names[0].split(" ").pop(),
                    (await (await caches.open(names[0])).keys()).length];
        })()""") == whole, every=0.2)


@pytest.fixture(scope="module")
def browser():
    with Chromium() as browser:
        yield browser


@pytest.fixture
def host():
    with Host(BUILT / "site") as host:
        yield host


@pytest.fixture
def new_tab(browser):
    tabs = []

    def open_tab(size=SIZE, **options):
        tabs.append(Player(browser, size, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    assert [tab.exceptions for tab in tabs if tab.exceptions] == []


@pytest.fixture
def tab(new_tab, host):
    return new_tab().start(host.address)
