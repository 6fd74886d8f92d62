"""Plays the site in headless Chromium. tools/check-web runs this, and CTest does not.

Each test has a host on a port of its own, so the browser gives it empty storage.
"""

import json
import shutil
import time

import pytest
import web_site
from chromium import Chromium, Host
from conftest import ROOT
from PIL import Image, ImageChops, ImageStat
from ports.browser_rig import BUILT, FIRST_MISSION, SIZE, Player, in_polish, packs_with
from ports.same_as_linux import SameAsOnLinux
from virtual_desktop import Pixel
from window.editor_test import EAST, NORTH, SOUTH, WEST
from window.journey_test import held, next_target

pytest_plugins = ["ports.browser_rig"]

GLANCE_SECONDS = 0.25
MOST_ORDERS = 150
MAP = (0, 200, 1280, 600)  # This part of a match has no panel on it.


def last_saved_state(game, tab):
    """The browser's record, as the native game replays it."""
    records = tab.files("matches/.*")
    return records and game.sim(game.write("saved.json", records[-1]))


def nearly_won(game):
    """The first mission's solution, stopped once its last order has been given."""
    solution = ROOT / "tests/solutions" / FIRST_MISSION.name
    whole = json.loads(solution.read_text())
    tick = max(whole["orders"][-1]["tick"], whole["last_tick"] - 40)
    game.sim(solution, "--ticks", tick, "--record", "cut.json")
    record = json.loads((game.folder / "cut.json").read_text())
    return game.folder / game.write("nearly.json", {**record, "mission": FIRST_MISSION.stem})


def test_from_the_menu_through_a_reload_and_continue_to_a_victory(game, tab):
    assert "Campaign" in tab.names() and not {"Quit", "Continue"} & set(tab.names())
    tab.begin_the_campaign()
    tab.give_an_order()
    tab.reload()
    tab.wait_for("Main menu")
    tick = tab.wait_until(lambda: last_saved_state(game, tab))["tick"]
    assert tab.files("matches/.*")[0]["orders"]
    tab.click_on("Continue")
    tab.wait_for("Paused")
    tab.click_on("Resume")
    tab.wait_for("Match")
    tab.wait_until(lambda: tab.keys("p", "p") or last_saved_state(game, tab)["tick"] > tick,
                   GLANCE_SECONDS)

    tab.drop(nearly_won(game))
    tab.wait_for("Paused")
    tab.click_on("Resume")
    tab.pass_on_to("Victory")
    tab.reload()
    tab.wait_for("Main menu")
    assert list(tab.files("progress")[0]["won"]) == [FIRST_MISSION.stem]


def test_a_skirmish_is_kept_and_its_replay_plays(tab):
    tab.click_on("Skirmish", "Start")
    tab.pass_on_to("Match")
    tab.wait_until(lambda: tab.keys("p", "p") or tab.files("matches/.*"), GLANCE_SECONDS)
    tab.reload()
    tab.click_on("Saves and replays", "Watch")
    tab.wait_for("Replay")


def test_a_profile_a_level_and_a_record_move_to_another_browser(game, new_tab, tab, ford):
    tab.click_on("My levels")
    tab.load(game.folder / game.write("bad.json", {"name": "shopping"}), "Load a file")
    tab.wait_for_notice("bad.json: is not a level")
    tab.load(game.folder / game.write("ford.json", ford), "Load a file")
    tab.click_on("Close", "Share")
    assert game.sim(tab.download(game.folder / "level", "Download")) == game.sim("ford.json")
    tab.click_on("Close", "Back", "Saves and replays")
    tab.load(record := nearly_won(game), "Load a file")
    tab.click_on("Close", "Replays (1)")
    assert tab.download(game.folder / "record", "Download").read_bytes() == record.read_bytes()
    tab.click_on("Back", "Campaign", "Fierce", "Back", "Settings", "Profile")
    profile = tab.download(game.folder / "profile", "Download my profile")

    with Host(BUILT / "site") as other_host:
        other = new_tab().start(other_host.address)
        other.click_on("Settings", "Profile")
        other.load(profile, "Load a profile")
        other.wait_for("The file is loaded")
        other.reload()
        other.wait_for("Main menu")
        for kind in "levels/.*", "matches/.*":
            assert len(other.files(kind)) == 1 and other.files(kind) == tab.files(kind)
        assert other.files("settings")[0]["difficulty"] == "fierce"


def test_a_level_dropped_on_the_editor_is_saved_in_the_browser(game, tab, ford):
    tab.open_the_editor()
    tab.drop(game.folder / game.write("ford.json", ford))
    tab.wait_until(lambda: tab.click_on("Story") or ford["title"] in [
        control.value for control in tab.controls()], GLANCE_SECONDS)
    tab.save_new_level()
    assert tab.wait_until(lambda: tab.files("levels/.*"))[0]["title"] == ford["title"]


def test_the_menu_needs_under_four_megabytes(new_tab, host):
    """With no timers, the page fetches only what the menu asks for."""
    tab = new_tab()
    tab.before_each_page("setTimeout = (act, wait) => wait || queueMicrotask(act)")
    tab.start(host.address).wait_for_art()
    assert packs_with("wasm") <= {name for name, _ in host.sent}
    assert sum(size for _, size in host.sent) < 4_000_000


def test_the_loading_picture_shows_progress_and_retries_in_the_players_language(new_tab, host):
    host.refuses = packs_with("wasm").__contains__
    tab = new_tab()
    tab.send("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="de,pl")
    tab.open(host.address)
    tab.wait_until(lambda: tab.evaluate("document.getElementById('status')?.textContent")
                   == in_polish("The download failed. Trying again…"))
    tab.wait_until(lambda: 30 < int(tab.evaluate("band.ariaValueNow")) < 100)
    host.refuses = lambda name: False
    tab.wait_for("Main menu")
    assert in_polish("Campaign") in tab.names()


def test_a_match_waits_for_art_that_fails_to_download(game, new_tab, host, ford):
    ford["land"] = {"season": "winter"}
    host.refuses = packs_with(r"village-.-winter").__contains__
    tab = new_tab().start(host.address)
    tab.drop(game.folder / game.write("winter.json", ford))
    tab.wait_for_notice("could not be downloaded")
    tab.pass_on_to("Match")
    for _ in range(30):
        tab.next_frame()

    def tick_now():
        tab.keys("p", "p")
        return (last_saved_state(game, tab) or {"tick": 0})["tick"]

    assert tick_now() < 5
    host.refuses = lambda name: False
    tab.wait_until(lambda: tick_now() > 20, GLANCE_SECONDS)


def test_after_one_visit_it_works_offline(new_tab, host, tab):
    tab.wait_until_kept(host.site)
    tab.close()
    host.refuses = lambda name: True
    tab = new_tab()
    tab.send("Network.clearBrowserCache")
    tab.start(host.address).begin_the_campaign()
    assert tab.report["notice"] == "" and not any(".bin" in line for line in tab.console)


@pytest.fixture
def next_version(tmp_path):
    """The site with another first mission, and other winter villages."""
    game = tmp_path / "game"
    shutil.copytree(BUILT / "game/data", game / "data")
    for name in "vistulans.js", "vistulans.wasm":
        shutil.copy(BUILT / "game" / name, game)
    mission = game / "data/levels/campaign" / FIRST_MISSION.name
    mission.write_text(json.dumps({**json.loads(mission.read_text()), "title": "Anew"}))
    shutil.copy(game / "data/sprites/village-1.png", game / "data/sprites/village-1-winter.png")
    (tmp_path / "licences").mkdir()
    web_site.make_site(game, tmp_path / "licences", tmp_path / "site")
    return tmp_path / "site"


def test_a_new_version_never_mixes_with_the_old(new_tab, host, next_version):
    changed = packs_with("village-1-winter")
    host.refuses = changed.__contains__
    tab = new_tab().start(host.address)
    tab.wait_for_notice("could not be downloaded")
    host.site, host.refuses = next_version, lambda name: False
    tab.wait_for_notice("new version")
    assert {name for name, _ in host.sent if name.endswith(".bin")} <= packs_with("")

    tab.reload()
    tab.wait_for("Main menu")
    tab.wait_until_kept(next_version)
    assert [name for name, _ in host.sent].count(*packs_with("wasm")) == 1
    host.refuses = lambda name: True
    tab.reload()
    tab.wait_for("Main menu")
    tab.begin_the_campaign()
    tab.give_an_order()
    tab.keys("p")
    assert tab.wait_until(lambda: tab.files("matches/.*"))[0]["level"]["title"] == "Anew"


def test_a_closed_tab_keeps_its_last_moments(new_tab, host, tab):
    tab.begin_the_campaign()
    # From now on the database never answers, as when the tab ends first.
    tab.evaluate("indexedDB.open = () => ({})")
    tab.give_an_order()
    tab.close()
    tab = new_tab()
    tab.send("Page.navigate", url=f"{host.address}licences.txt")
    tab.wait_until(lambda: tab.evaluate("location.port && localStorage.length"))
    tab.start(host.address)
    assert "Continue" in tab.names()
    assert tab.files("matches/.*")[0]["orders"] and tab.evaluate("localStorage.length") == 0


@pytest.mark.parametrize("hearing", [True, False])
def test_two_tabs_keep_each_others_settings_and_levels(new_tab, host, hearing):
    """Tabs that do not hear of each other's changes stand for two that write at one moment."""
    tabs = new_tab(), new_tab()
    for tab in tabs:
        if not hearing:
            tab.before_each_page("BroadcastChannel.prototype.postMessage = () => {}")
        tab.start(host.address).click_on("Campaign")
    tabs[0].click_on("Fierce", "Back")
    tabs[0].wait_until(lambda: tabs[0].files("settings"))
    tabs[1].click_on("Back")
    tabs[1].wait_for("Main menu")
    tabs[1].click_on("Settings", "Motion", "Back")
    tabs[1].wait_until(lambda: tabs[1].files("settings")[0]["reduced_motion"])
    assert tabs[1].files("settings")[0]["difficulty"] == "fierce"
    for count, (tab, end) in enumerate(zip(tabs, (NORTH, EAST)), 1):
        tab.wait_for("Main menu")
        tab.open_the_editor()
        tab.drag(WEST, end)
        tab.save_new_level()
        tab.wait_until(lambda: len(tab.files("levels/.*")) == count)
    first, second = tabs[0].files("levels/.*")
    assert first["vertices"] != second["vertices"]


def test_a_draft_is_open_in_one_tab_at_a_time(new_tab, host, tab):
    tab.open_the_editor()
    tab.drag(WEST, NORTH)
    tab.save_new_level()
    tab.wait_until(lambda: tab.files("levels/.*"))
    tab.click(EAST)
    [draft] = tab.wait_until(lambda: tab.files("drafts/.*"))
    other = new_tab().start(host.address)
    other.click_on("My levels", "Edit")
    other.wait_for("Editor")
    other.click_on("Village")
    other.click(SOUTH)
    other.wait_until(lambda: len(other.files("drafts/.*")) == 2)
    assert draft in other.files("drafts/.*")


def test_refused_storage_is_told_and_play_goes_on(new_tab, host):
    tab = new_tab()
    tab.before_each_page("""for (const name of ["indexedDB", "localStorage", "caches"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError"); },
        });
    }""")
    tab.start(host.address).wait_for_notice("refuses to store")
    tab.begin_the_campaign()
    tab.give_an_order()
    tab.click_on("Menu")
    tab.wait_for("Paused")
    tab.click_on(next(name for name in tab.names() if "uit" in name))
    tab.control("Continue")


def test_full_storage_is_told_and_catches_up_once_there_is_room(new_tab, host):
    tab = new_tab()
    origin = host.address.partition("/games")[0]
    tab.send("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
    tab.start(host.address).click_on("Campaign", "Fierce")
    tab.wait_for_notice("storage is full")
    tab.send("Storage.overrideQuotaForOrigin", origin=origin)
    tab.click_on("Gentle")
    assert tab.wait_until(lambda: tab.files("settings"))[0]["difficulty"] == "gentle"


def test_the_editor_types_and_shares_the_clipboard(tab):
    tab.allow_the_clipboard()
    tab.open_the_editor()
    tab.drag(WEST, EAST)
    tab.click_on("Story", "Title")
    tab.type("Łęg ")
    tab.evaluate("navigator.clipboard.writeText('nad Wisłą')")
    tab.shortcut("v")
    tab.shortcut("a")
    tab.shortcut("c")
    assert tab.evaluate("navigator.clipboard.readText()") == "Łęg nad Wisłą"
    tab.keys("Enter")
    tab.save_new_level()
    assert tab.wait_until(lambda: tab.files("levels/Łęg.*"))[0]["title"] == "Łęg nad Wisłą"


def test_sound_starts_with_the_first_click(new_tab, host):
    tab = new_tab()
    tab.before_each_page("""{
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (to) {
            if (to instanceof AudioDestinationNode) {
                connect.call(this, window.ear = new AnalyserNode(to.context));
            }
            return connect.call(this, to);
        };
        window.loudness = () => {
            const samples = new Float32Array(2048);
            window.ear?.getFloatTimeDomainData(samples);
            return Math.max(...samples);
        };
        const play = HTMLMediaElement.prototype.play;
        HTMLMediaElement.prototype.play = function () { return play.call(window.tune = this); };
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            window.effects = (window.effects ?? 0) + !this.loop;
            start.call(this);
        };
    }""")
    tab.start(host.address)
    assert tab.evaluate("loudness()") == 0
    tab.click_on("Settings")
    tab.wait_until(lambda: tab.evaluate("window.tune?.currentTime > 0 && loudness() > 0.01"))
    tab.wait_until(lambda: tab.click_on("Back", "Settings") or tab.evaluate("window.effects"))


def test_a_controller_works(new_tab, host):
    tab = new_tab()
    tab.before_each_page("""
        window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
                       axes: [0, 0, 0, 0],
                       buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
        navigator.getGamepads = () => [pad];
        // It is held for one frame, as any longer might repeat on a busy machine.
        window.press = async (button) => {
            for (const value of [1, 0]) {
                pad.buttons[button] = { pressed: value > 0, value };
                pad.timestamp++;
                await new Promise(requestAnimationFrame);
            }
        };""")
    tab.start(host.address)
    down, a = 13, 0
    for button in down, a:
        tab.evaluate(f"press({button})")
    tab.wait_for("Saga")


def test_fullscreen_follows_the_setting_and_the_setting_follows_the_browser(tab):
    tab.keys("F11")
    tab.wait_until(lambda: tab.evaluate("!!document.fullscreenElement"))
    tab.wait_until(lambda: any(saved["fullscreen"] for saved in tab.files("settings")))
    tab.evaluate("document.exitFullscreen()")
    tab.wait_until(lambda: not tab.files("settings")[0]["fullscreen"])


def test_a_phone_is_filled_pixel_for_pixel_and_a_thumb_gives_orders(new_tab, host):
    tab = new_tab(Pixel(390, 844), density=3, touch=True).start(host.address)
    assert tab.evaluate("[canvas.width, canvas.height]") == [1170, 2532]
    tab.resize(Pixel(844, 390), density=3, mobile=True)
    tab.wait_until(lambda: tab.evaluate("[canvas.width, canvas.height]") == [2532, 1170])
    tab.next_frame()
    tab.begin_the_campaign()
    tab.give_an_order()
    tab.tap_for_one_frame("Menu")
    tab.wait_for("Paused")
    assert tab.wait_until(lambda: tab.files("matches/.*"))[0]["orders"]


def test_the_first_mission_is_won_by_thumb_on_a_phone(game, new_tab, host):
    phone = Pixel(844, 390)
    tab = new_tab(phone, density=3, touch=True).start(host.address)
    level = json.loads(FIRST_MISSION.read_text())

    def tap(*names):
        for name in names:
            tab.control(name)
            for control in tab.controls():
                left, top, width, height = control.box
                assert min(width, height) >= 40, control
                assert min(left, top, phone.x - left - width, phone.y - top - height) >= 0, control
            tab.press(name)

    def tap_on_to(screen):
        def look():
            ways_on = [name for name in ("Skip", "Go on", "Play", "Begin") if name in tab.names()]
            if tab.report["ready"] and ways_on and tab.report["screen"] != screen:
                tap(ways_on[0])
            return tab.report["screen"] == screen

        tab.wait_until(look, GLANCE_SECONDS)

    def toggle_time(name):
        """On a busy machine a tap can last so long that it only shows the tooltip."""
        def tapped():
            for _ in "press", "release", "new name":
                tab.next_frame()
            return name not in tab.names() or tab.swipe(halt)

        tab.wait_until(tapped)

    def give_the_next_order():
        """Stopping time saves the match. This returns whether it is over."""
        toggle_time("Stop time")
        if tab.report["screen"] != "Match":
            return True
        state = last_saved_state(game, tab)
        if target := state and not state["finished"] and next_target(level, state):
            tap("Select all")
            tab.swipe(Pixel(*tab.report["places"][target]))
        assert not state or held(state)
        toggle_time("Let time run")
        return state and state["finished"]

    tap("Campaign")
    tap_on_to("Match")
    tab.wait_for_art()
    tab.give_an_order()
    tap("100%", "Faster", "Faster", "Faster")
    halt = tab.control("Stop time").centre()
    for _ in range(MOST_ORDERS):
        if give_the_next_order():
            break
        time.sleep(1)
    tap_on_to("Victory")
    tap("Campaign")
    tab.wait_for("A prize")
    tap("Go on")
    tab.wait_for("Campaign")


def test_it_plays_in_another_sites_iframe(tmp_path, new_tab, host):
    (tmp_path / "index.html").write_text(
        f'<body style="margin:0"><input autofocus style="position:fixed;bottom:0">'
        f'<iframe src="{host.address}?report-controls" width=1280 height=690 style="border:0">')
    with Host(tmp_path) as other_site:
        tab = new_tab().start(other_site.address)
        tab.evaluate("document.querySelector('input').focus()")
        tab.click_on("Settings")
        tab.wait_for("Settings")
        tab.keys("Escape")
        tab.wait_for("Main menu")


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def test_the_compositor_and_webgl_both_draw_what_the_desktop_does(game, new_tab, host, ford):
    """WebGL is emulated here, so the page is told that it is not."""
    for vertex in ford["vertices"]:
        if "owner" not in vertex:
            vertex["garrison"] = 500  # No one attacks these, so the picture stays much as it opens.
    level = game.folder / game.write("ford.json", ford)
    game.run("render", level, "-o", "opening.png", "--size", SIZE.as_size())
    expected = Image.open(game.folder / "opening.png").convert("RGB").crop(MAP)
    with Chromium("--use-angle=swiftshader", "--enable-unsafe-swiftshader") as with_webgl:
        by_webgl = Player(with_webgl, SIZE)
        by_webgl.before_each_page("""{
            const { getContext } = HTMLCanvasElement.prototype;
            HTMLCanvasElement.prototype.getContext = function (kind, options) {
                const anyDriver = { ...options, failIfMajorPerformanceCaveat: false };
                return getContext.call(this, kind, anyDriver);
            };
            WebGLRenderingContext.prototype.getExtension = () => null;
        }""")
        for tab, kind in (new_tab(), "2d"), (by_webgl, "webgl"):
            tab.start(host.address).drop(level)
            tab.pass_on_to("Match")
            assert tab.evaluate(f"!!canvas.getContext('{kind}')")
            tab.wait_until(lambda: difference(tab.picture().crop(MAP), expected) < 3)
            tab.close()


class TestSameAsOnLinux(SameAsOnLinux):
    @pytest.fixture
    def port(self):
        return ["node", ROOT / "src/web/command_line.js", BUILT / "game"]
