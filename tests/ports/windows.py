"""Tries the zip for Windows under Wine, as a player called Łucja. tools/check-windows runs this,
and CTest does not."""

import json
import os
import pty
import re
import subprocess
import zipfile

import pytest
from conftest import ROOT, Game
from ports.same_as_linux import SameAsOnLinux
from virtual_desktop import PATIENCE_SECONDS, Desktop, Pixel, Window
from window.journey_test import begin, drag_until, fight

USER = "Łucja Żółć"
SIZE = Pixel(1024, 600)
SYSTEM_LIBRARIES = {"advapi32", "bcrypt", "crypt32", "gdi32", "imm32", "kernel32", "msvcrt",
                    "ole32", "oleaut32", "setupapi", "shell32", "user32", "version", "winmm",
                    "ws2_32"}


class Wine:
    """A new Windows, with the game unzipped in a folder that has Polish letters in its name."""

    def __init__(self, folder):
        self.unzipped = folder / "Gry świetne/vistulans"
        zipfile.ZipFile(ROOT / "build-windows/vistulans-windows.zip").extractall(
            self.unzipped.parent)
        self.program = self.unzipped / "vistulans.exe"
        self.player_folder = folder / f"prefix/drive_c/users/{USER}/AppData/Roaming/vistulans"
        # Without the overrides, Wine would offer to download its Mono and Gecko.
        settings = (f"WINEPREFIX='{folder}/prefix' WINEDEBUG=-all USER='{USER}' LC_ALL=C.UTF-8 "
                    "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
        self.run = folder / "run"
        self.launcher = folder / "vistulans"
        for script, command in (self.run, f"env {settings}"), (self.launcher,
                                                               f"{self.run} wine '{self.program}'"):
            script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            script.chmod(0o755)


@pytest.fixture(scope="module")
def desktop(tmp_path_factory, wine):
    """Wine's own processes stay on the first display that they meet, so all tests share one."""
    with Desktop(wine.launcher, tmp_path_factory.mktemp("desktop"), Pixel(1440, 900)) as desktop:
        desktop.start_window_manager()
        (wine.run.parent / "prefix").mkdir()
        desktop.run(wine.run, "wineserver", "--persistent=300")
        desktop.callback(desktop.run, wine.run, "wineserver", "--kill")
        subprocess.run([wine.run, "wineboot", "--init"], env=desktop.env, check=True)
        yield desktop


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    return Wine(tmp_path_factory.mktemp("wine"))


@pytest.fixture
def windows(game, wine, desktop):
    """Runs the Windows program's commands in the folder where `game` runs the native one's."""
    twin = Game(game.folder)
    twin.path, twin.env = str(wine.launcher), desktop.env
    return twin


def test_the_zip_holds_one_program_with_its_icon_version_and_licences(wine, game):
    assert [path.name for path in wine.unzipped.rglob("*")
            if path.suffix in (".exe", ".dll")] == ["vistulans.exe"]
    headers = subprocess.check_output(["objdump", "-p", wine.program], text=True)
    assert set(re.findall(r"dll name: (\w+)", headers.lower())) <= SYSTEM_LIBRARIES
    assert "group_icon" in subprocess.check_output(["wrestool", wine.program], text=True)
    version = game.run("--version").stdout.split()[1]
    assert f"ProductVersion\0{version}".encode("utf-16-le") in wine.program.read_bytes()
    licences = {path.stem for path in (wine.unzipped / "licences").iterdir()}
    assert {"Vistulans", "SDL", "FreeType", "HarfBuzz", "Jansson", "libpng", "zlib"} <= licences
    assert (wine.unzipped / "data/fonts/LICENSE").exists()


class TestSameAsOnLinux(SameAsOnLinux):
    @pytest.fixture
    def port(self, windows):
        return ["env", f"DISPLAY={windows.env['DISPLAY']}", windows.path]


def test_a_code_is_read_from_a_pipe(game, windows):
    level = ROOT / "docs/examples/everything.json"
    code = game.output("share", level)
    assert windows.output("share", "--read", "-", stdin=code) == level.read_text()


def test_a_bot_plays_through_pipes(game, windows, ford):
    arguments = [game.write("ford.json", ford), "--ticks", 40,
                 f"--control={ford['tribes'][0]['id']}=stdio"]
    states = windows.states(*arguments, stdin="[]\r\n" * 40)
    assert len(states) > 1 and states == game.states(*arguments, stdin="[]\n" * 40)


def test_a_console_shows_what_a_command_prints(windows):
    ours, theirs = pty.openpty()
    done = subprocess.run([windows.path, "check", "żółć.json"], env=windows.env, stdin=theirs,
                          stdout=theirs, stderr=theirs, timeout=120)
    assert done.returncode == 1
    assert "żółć.json" in os.read(ours, 1 << 16).decode()


def test_a_file_is_replaced_whole_or_not_at_all(game, windows, ford):
    level = game.write("ford.json", ford)
    for ticks in 5, 9:
        windows.sim(level, "--ticks", ticks, "--record", "record.json")
    assert game.sim("record.json")["tick"] == 9
    (game.folder / "record.json").chmod(0o444)
    assert "record.json" in windows.refusal("sim", level, "--record", "record.json")
    assert game.sim("record.json")["tick"] == 9
    assert sorted(path.name for path in game.folder.iterdir()) == ["ford.json", "record.json"]


class WineWindow(Window):
    """Its saves are read by the native program, which must replay them to the same checksums."""

    def __init__(self, desktop, wine, game):
        super().__init__(desktop, SIZE, "menu")
        self.matches, self.game = wine.player_folder / "matches", game

    def saved(self):
        saves = sorted(self.matches.glob("*.json"))
        return self.game.sim(saves[-1]) if saves else None


def test_the_first_mission_is_left_continued_won_and_remembered(wine, desktop, game):
    mission = min(ROOT.glob("levels/campaign/*.json"))
    _, at = desktop.opening_view(mission, SIZE)
    window = WineWindow(desktop, wine, game)
    window.click_on("Campaign", "Skip", "Play")
    begin(window)
    drag_until(window, at["clearing"], at["birches"],
               lambda: window.keys("p", "p") or window.saved())
    window.keys("Escape")
    window.click_on("Quit to menu", "Quit")
    assert window.process.wait(PATIENCE_SECONDS) == 0

    window = WineWindow(desktop, wine, game)
    window.click_on("Continue", "Resume")
    window.wait_for("Match")
    fight(window, json.loads(mission.read_text()), at)
    window.skip_to("Victory")
    progress = wine.player_folder / "progress.json"
    window.wait_until(progress.exists)
    assert list(json.loads(progress.read_text())["won"]) == [mission.stem]
