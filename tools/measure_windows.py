"""Times the game and Planet Blupi in real windows, from outside. See tools/measure."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from virtual_desktop import PATIENCE_SECONDS, Desktop, Json, Pixel, Window
from Xlib import X, display

SIZE = Pixel(1708, 960)  # The largest window that Planet Blupi offers.
MIDDLE = Pixel(SIZE.x // 2, SIZE.y // 2)
STARTS = 5
MISSION_STARTS = 3
SETTLING_SECONDS = 2
WATCHED_SECONDS = 8
TICKS_PER_MINUTE = 1200
STORMY_MOUNTAIN = {"region": "mountains", "time": "night", "weather": "rain"}

BLUPI_PROGRAM = Path("/usr/games/planetblupi")
BLUPI_OPTIONS = "--fullscreen off --zoom 2 --renderer software"
BLUPI_TRAINING = Pixel(72, 516)  # A button of its menu. Its title card leaves this black.
BLUPI_GRASS = Pixel(600, 800)

Figures = dict[str, float]
Colour = tuple[int, int, int]


class Eye:
    """Reads single pixels of a desktop, which is too little work to disturb what it times."""

    def __init__(self, desktop: Desktop) -> None:
        connection = display.Display(desktop.env["DISPLAY"])
        desktop.callback(connection.close)
        self.root = connection.screen().root

    def colour(self, at: Pixel) -> Colour:
        blue, green, red, _ = self.root.get_image(*at, 1, 1, X.ZPixmap, 0xFFFFFFFF).data
        return red, green, blue

    def wait_for(self, at: Pixel, test: Callable[[Colour], bool] = any) -> None:
        """By default, for anything but black."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not test(self.colour(at)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"the pixel at {at} never showed what was expected")
            time.sleep(0.003)


def processor_seconds(process: "subprocess.Popen[bytes]") -> float:
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")")[-1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def watch(name: str, desktop: Desktop, process: "subprocess.Popen[bytes]") -> Figures:
    """The percent of a core that a program and the X server take, and the program's memory."""
    time.sleep(SETTLING_SECONDS)
    watched = {f"{name}.cpu": process, f"{name}.server_cpu": desktop.server}
    before = {key: processor_seconds(which) for key, which in watched.items()}
    time.sleep(WATCHED_SECONDS)
    figures = {key: 100 * (processor_seconds(which) - before[key]) / WATCHED_SECONDS
               for key, which in watched.items()}
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return {**figures, f"{name}.memory": pages * os.sysconf("SC_PAGE_SIZE") / 2**20}


@contextmanager
def running(desktop: Desktop, eye: Eye, *command: object) -> Iterator["subprocess.Popen[bytes]"]:
    """Leaves the desktop black again."""
    process = desktop.start(*command, stdout=subprocess.DEVNULL)
    yield process
    process.kill()
    process.wait()
    eye.wait_for(MIDDLE, lambda colour: not any(colour))


@contextmanager
def watched_desktop(program: Path, folder: Path) -> Iterator[tuple[Desktop, Eye]]:
    with Desktop(program, folder, SIZE) as desktop:
        desktop.env.update(HOME=str(folder), LANGUAGE="en")
        del desktop.env["VISTULANS_REPORT_CONTROLS"]  # No player pays for those reports.
        yield desktop, Eye(desktop)


def reach_blupi_menu(desktop: Desktop, eye: Eye) -> None:
    """Skips its title card at once."""
    eye.wait_for(MIDDLE)
    desktop.run("xdotool", "mousemove", *MIDDLE, "click", 1)
    eye.wait_for(BLUPI_TRAINING, lambda colour: min(colour) > 100)


def measure_blupi(folder: Path) -> Figures:
    with watched_desktop(BLUPI_PROGRAM, folder) as (desktop, eye):
        desktop.env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # The game asks for the same itself.
        command = ("sh", "-c", f"exec {desktop.program} {BLUPI_OPTIONS} 2>/dev/null")
        starts = []
        for _ in range(STARTS):
            start = time.monotonic()
            with running(desktop, eye, *command):
                reach_blupi_menu(desktop, eye)
                starts.append(time.monotonic() - start)
        with running(desktop, eye, *command) as process:
            reach_blupi_menu(desktop, eye)
            desktop.run("xdotool", "mousemove", *BLUPI_TRAINING, "sleep", 0.2, "click", 1,
                        "sleep", 1, "mousemove", *MIDDLE, "key", "Return")
            eye.wait_for(BLUPI_GRASS, lambda colour: colour[1] > colour[0] + colour[2])
            return {"start.menu": statistics.median(starts), **watch("match", desktop, process)}


def seconds_to_picture(desktop: Desktop, eye: Eye, starts: int, *arguments: object) -> float:
    """The median of several starts."""
    times = []
    for _ in range(starts):
        start = time.monotonic()
        with running(desktop, eye, desktop.program, *arguments, "--size", SIZE.as_size()):
            eye.wait_for(MIDDLE)
            times.append(time.monotonic() - start)
    return statistics.median(times)


def write_siege(desktop: Desktop, seed: int, vertices: int, minutes: float, land: Json) -> None:
    """Writes level.json and played.json: opponents at war round a player too strong to fall."""
    level = desktop.ask("generate", "--seed", seed, "--vertices", vertices, "--tribes", 4,
                        "--controls", "human,classic,classic,classic")
    del level["rules"]["storm_tick"]
    level.update(spells=[], briefing="Hold out.", land=land)
    for vertex in level["vertices"]:
        if vertex.get("owner") == level["tribes"][0]["id"]:
            vertex["garrison"] = 10**6
    (desktop.folder / "level.json").write_text(json.dumps(level))
    ticks = int(minutes * TICKS_PER_MINUTE)
    state = desktop.ask("sim", "level.json", "--ticks", ticks, "--record", "played.json")
    if state["tick"] < ticks:
        raise RuntimeError(f"the match ended at tick {state['tick']}: try another seed")


@contextmanager
def playing(desktop: Desktop) -> Iterator[Window]:
    """Continues played.json. It goes by the title, as the earlier commit reports nothing else."""
    window = Window(desktop, SIZE, "play", "played.json")
    window.wait_until(lambda: window.screen() == "Paused")
    window.point(MIDDLE)
    time.sleep(1)
    window.keys("Escape")
    window.wait_until(lambda: window.screen() == "Match")
    yield window
    if window.screen() != "Match":
        raise RuntimeError("the match stopped while it was being measured")
    window.end()


def watch_match(name: str, desktop: Desktop, seed: int, land: Json) -> Figures:
    write_siege(desktop, seed, vertices=23, minutes=1.5, land=land)
    with playing(desktop) as window:
        return watch(name, desktop, window.process)


def watch_menu(desktop: Desktop) -> Figures:
    window = Window(desktop, SIZE, "menu")
    window.point(MIDDLE)
    figures = watch("menu", desktop, window.process)
    window.end()
    return figures


def kept_kilobytes(desktop: Desktop, seed: int) -> float:
    """The room that a siege takes once the game has kept it, with its picture."""
    write_siege(desktop, seed, vertices=30, minutes=15, land={})
    with playing(desktop):
        time.sleep(1)
    newest = desktop.saves()[-1]
    return sum(file.stat().st_size for file in newest.parent.glob(f"{newest.stem}.*")) / 1000


def measure_windows(program: Path, folder: Path, seed: int) -> Figures:
    with watched_desktop(program, folder) as (desktop, eye):
        write_siege(desktop, seed, vertices=30, minutes=1, land={})
        return {"start.menu": seconds_to_picture(desktop, eye, STARTS, "menu"),
                "start.level": seconds_to_picture(desktop, eye, STARTS, "play", "level.json"),
                **watch_menu(desktop),
                "kept.size": kept_kilobytes(desktop, seed),
                **watch_match("match", desktop, seed, land={})}


def measure_relief(program: Path, folder: Path, seed: int) -> Figures:
    """The slowest mission's start, and the match that costs the most to draw."""
    missions = sorted(program.parent.glob("data/levels/campaign/*.json"))
    with watched_desktop(program, folder) as (desktop, eye):
        starts = [seconds_to_picture(desktop, eye, MISSION_STARTS, "play", mission)
                  for mission in missions]
        return {"start.slowest_mission": max(starts), "start.mission": statistics.median(starts),
                **watch_match("mountain", desktop, seed, STORMY_MOUNTAIN)}
