"""Times the game and Planet Blupi in real windows, from outside. See tools/measure."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from virtual_desktop import PATIENCE_SECONDS, Desktop, Pixel, Window
from Xlib import X, display

SIZE = Pixel(1708, 960)  # The largest window that Planet Blupi offers.
MIDDLE = Pixel(SIZE.x // 2, SIZE.y // 2)
STARTS = 5
SETTLING_SECONDS = 2
WATCHED_SECONDS = 8
TICKS_PER_MINUTE = 1200

# As the game does for itself, this keeps SDL from presenting through emulated OpenGL.
BLUPI = ("SDL_FRAMEBUFFER_ACCELERATION=0 exec /usr/games/planetblupi --fullscreen off --zoom 2 "
         "--renderer software >/dev/null 2>&1")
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


def seconds_to_picture(desktop: Desktop, eye: Eye, *arguments: object) -> float:
    start = time.monotonic()
    with running(desktop, eye, desktop.program, *arguments, "--size", SIZE.as_size()):
        eye.wait_for(MIDDLE)
        return time.monotonic() - start


def reach_blupi_menu(desktop: Desktop, eye: Eye) -> None:
    """Skips its title card at once."""
    eye.wait_for(MIDDLE)
    desktop.run("xdotool", "mousemove", *MIDDLE, "click", 1)
    eye.wait_for(BLUPI_TRAINING, lambda colour: min(colour) > 100)


def measure_blupi(desktop: Desktop, eye: Eye) -> Figures:
    starts = []
    for _ in range(STARTS):
        start = time.monotonic()
        with running(desktop, eye, "sh", "-c", BLUPI):
            reach_blupi_menu(desktop, eye)
            starts.append(time.monotonic() - start)
    with running(desktop, eye, "sh", "-c", BLUPI) as process:
        reach_blupi_menu(desktop, eye)
        desktop.run("xdotool", "mousemove", *BLUPI_TRAINING, "sleep", 0.2, "click", 1, "sleep", 1,
                    "mousemove", *MIDDLE, "key", "Return")
        eye.wait_for(BLUPI_GRASS, lambda colour: colour[1] > colour[0] + colour[2])
        return {"blupi.start": statistics.median(starts), **watch("blupi", desktop, process)}


def write_siege(desktop: Desktop, name: str, seed: int, vertices: int, minutes: float) -> None:
    """Writes NAME.json and NAME-played.json: opponents at war round a player too strong to fall."""
    level = desktop.ask("generate", "--seed", seed, "--vertices", vertices, "--tribes", 4,
                        "--controls", "human,classic,classic,classic")
    del level["rules"]["storm_tick"]
    level.update(spells=[], briefing="Hold out.")
    for vertex in level["vertices"]:
        if vertex.get("owner") == level["tribes"][0]["id"]:
            vertex["garrison"] = 10**6
    (desktop.folder / f"{name}.json").write_text(json.dumps(level))
    ticks = int(minutes * TICKS_PER_MINUTE)
    state = desktop.ask("sim", f"{name}.json", "--ticks", ticks, "--record", f"{name}-played.json")
    if state["tick"] < ticks:
        raise RuntimeError(f"the match ended at tick {state['tick']}: try another seed")


def measure_openings(desktop: Desktop, eye: Eye, seed: int) -> Figures:
    write_siege(desktop, "long", seed, vertices=30, minutes=15)
    ways = {"window.start": ("menu",), "window.open": ("play", "long.json"),
            "window.continue": ("play", "long-played.json")}
    rounds = [{name: seconds_to_picture(desktop, eye, *arguments)
               for name, arguments in ways.items()} for _ in range(STARTS)]
    return {name: statistics.median(times[name] for times in rounds) for name in ways}


def measure_play(desktop: Desktop, seed: int) -> Figures:
    write_siege(desktop, "short", seed, vertices=23, minutes=1.5)
    window = Window(desktop, SIZE, "menu")
    window.point(MIDDLE)
    figures = watch("menu", desktop, window.process)
    window.end()
    window = Window(desktop, SIZE, "play", "short-played.json")
    window.wait_for("Paused")
    window.keys("Escape")
    window.wait_for("Match")
    figures.update(watch("match", desktop, window.process))
    if window.screen() != "Match":
        raise RuntimeError("the match stopped while it was being measured")
    window.end()
    return figures


def measure_windows(program: Path, folder: Path, seed: int) -> Figures:
    with Desktop(program, folder, SIZE) as desktop:
        desktop.env.update(HOME=str(folder), LANGUAGE="en")
        eye = Eye(desktop)
        figures = {**measure_blupi(desktop, eye), **measure_openings(desktop, eye, seed),
                   **measure_play(desktop, seed)}
    return figures
