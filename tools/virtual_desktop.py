"""Runs the game on a display of its own, and works its real mouse and keyboard.

The window tests and tools/make-pictures both play through this.
"""

import json
import os
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from PIL import Image, ImageGrab

PATIENCE_SECONDS = 120
POLL_SECONDS = 0.03
LEFT, MIDDLE, RIGHT, WHEEL_UP = range(1, 5)
ZOOM_STEP = 1.2  # For each notch of the wheel.

Json = dict[str, Any]
Result = TypeVar("Result")


class Pixel(NamedTuple):
    """A place in the window, or a size."""

    x: int
    y: int

    def as_size(self) -> str:
        return f"{self.x}x{self.y}"

    def towards(self, other: "Pixel", share: float) -> "Pixel":
        return Pixel(round(self.x + (other.x - self.x) * share),
                     round(self.y + (other.y - self.y) * share))


class Control(NamedTuple):
    """A control on the screen, as the game reports it. docs/controls.md explains the fields."""

    name: str
    value: str
    box: list[int]
    enabled: bool
    visible: bool
    chosen: bool
    focused: bool

    def centre(self) -> Pixel:
        left, top, width, height = self.box
        return Pixel(left + width // 2, top + height // 2)


class Desktop(ExitStack):
    """An X server, and a player whose files are in `folder`."""

    def __init__(self, program: Path, folder: Path, size: Pixel) -> None:
        super().__init__()
        self.program = program
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        self.env.update(XDG_DATA_HOME=str(folder), SDL_AUDIODRIVER="dummy",
                        VISTULANS_REPORT_CONTROLS="1")
        # With -r, keys do not repeat, however long a busy machine holds one down.
        self.server = self.start("Xvfb", "-displayfd", 1, "-noreset", "-r", "-nolisten", "tcp",
                                 "-screen", 0, f"{size.as_size()}x24", stdout=subprocess.PIPE)
        assert self.server.stdout
        self.env["DISPLAY"] = f":{int(self.server.stdout.readline())}"
        self.run("xdotool", "mousemove", 0, 0)

    def start_window_manager(self) -> None:
        """Without one, windows have no frames and cannot fill the screen or be minimised."""
        started = self.folder / "window-manager-started"
        self.env["XDG_CACHE_HOME"] = self.env["XDG_CONFIG_HOME"] = str(self.folder)
        manager = self.start("openbox", "--sm-disable", "--startup",
                             shlex.join(["touch", str(started)]))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not started.exists():
            if manager.poll() is not None or time.monotonic() > deadline:
                raise ChildProcessError("the window manager did not start")
            time.sleep(POLL_SECONDS)

    def start(self, *command: object,
              stdout: int | IO[bytes] | None = None) -> "subprocess.Popen[bytes]":
        """Starts a process that lasts no longer than the desktop."""
        process = self.enter_context(subprocess.Popen(
            list(map(str, command)), cwd=self.folder, env=self.env, stdout=stdout))
        self.callback(process.terminate)
        return process

    def run(self, *command: object, check: bool = True, stdin: str = "") -> str:
        return subprocess.run(list(map(str, command)), cwd=self.folder, env=self.env, check=check,
                              input=stdin, stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()

    def ask(self, *arguments: object) -> Json:
        """What one of the game's commands prints."""
        answer: Json = json.loads(self.run(self.program, *arguments))
        return answer

    def opening_view(self, file: object, size: Pixel,
                     listed: str = "vertices") -> tuple[Image.Image, dict[str, Pixel]]:
        """The picture that `render` makes, and where it says that each thing listed is."""
        path = self.folder / "opening.png"
        found = self.ask("render", file, "-o", path, "--size", size.as_size())[listed]
        return Image.open(path).convert("RGB"), {v["id"]: Pixel(v["x"], v["y"]) for v in found}

    def saves(self) -> list[Path]:
        """The player's kept matches, oldest first."""
        return sorted(self.folder.glob("vistulans/matches/*.json"))


class Window:
    """The running game. It takes input strictly in order, but a screen that has just come up
    ignores what may have been meant for the last, so wait_for each before acting on it."""

    def __init__(self, desktop: Desktop, size: Pixel | None, *arguments: object) -> None:
        """With no size, the game chooses its own."""
        self.desktop = desktop
        output = desktop.enter_context(tempfile.NamedTemporaryFile())
        self.reports = desktop.enter_context(open(output.name, "rb"))
        self.unread = b""
        self.last_report: Json = {"screen": "", "ready": False, "typing": False, "controls": []}
        options = ["--size", size.as_size()] if size else []
        self.process = desktop.start(desktop.program, *arguments, *options, stdout=output)
        desktop.callback(self.process.kill)
        self.id = self.wait_until(lambda: desktop.run(
            "xdotool", "search", "--onlyvisible", "--name", "^Vistulans - ", check=False))
        self.measure()

    def measure(self) -> Pixel:
        """Finds where the window now is, and returns its size."""
        lines = self.desktop.run("xwininfo", "-id", self.id).splitlines()
        facts = dict(line.strip().partition(":")[::2] for line in lines)
        self.corner = Pixel(*(int(facts[f"Absolute upper-left {axis}"]) for axis in "XY"))
        self.size = Pixel(int(facts["Width"]), int(facts["Height"]))
        return self.size

    def xdotool(self, *arguments: object) -> str:
        return self.desktop.run("xdotool", *arguments)

    def wait_until(self, look: Callable[[], Result | None], every: float = POLL_SECONDS) -> Result:
        """The first true answer. Fails if the game ends, or if none comes."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (answer := look()):
            if self.process.poll() is not None:
                raise ChildProcessError(f"the game ended with status {self.process.returncode}")
            if time.monotonic() > deadline:
                names = [control.name for control in self.controls()]
                raise TimeoutError(f'gave up waiting, on "{self.screen()}" with {names}')
            time.sleep(every)
        return answer

    def screen(self) -> str:
        """The name of the top screen, from the title."""
        return self.xdotool("getwindowname", self.id).removeprefix("Vistulans - ")

    def wait_for(self, screen: str) -> None:
        """Waits until this screen is on top and ready for input."""
        self.wait_until(lambda: self.is_ready_on(screen))

    def skip_to(self, screen: str, story: tuple[str, ...] = ("Tale", "Conversation")) -> None:
        """Waits for a screen, and skips whatever story is told on the way to it."""
        while True:
            self.wait_until(lambda: any(map(self.is_ready_on, (screen, *story))))
            if (shown := self.screen()) == screen:
                return
            self.keys("Escape")
            self.wait_until(lambda: self.screen() != shown)

    def report(self) -> Json:
        """The game's latest account of its screen."""
        *lines, self.unread = (self.unread + self.reports.read()).split(b"\n")
        if lines:
            self.last_report = json.loads(lines[-1])
        return self.last_report

    def is_ready(self) -> bool:
        return bool(self.report()["ready"])

    def is_ready_on(self, screen: str) -> bool:
        """The title can be ahead of the report, so both must name the screen."""
        report = self.report()
        return bool(report["ready"]) and report["title"] == screen == self.screen()

    def controls(self) -> list[Control]:
        return [Control(**control) for control in self.report()["controls"]]

    def control(self, name: str) -> Control:
        """Waits until the screen is ready and has a control of this name, and returns the first."""
        def look() -> Control | None:
            ready = self.controls() if self.is_ready() else []
            return next((control for control in ready if control.name == name), None)

        return self.wait_until(look)

    def click_on(self, *names: str) -> None:
        """Clicks each of these controls in turn."""
        for name in names:
            control = self.control(name)
            if not control.visible:
                raise LookupError(f'"{name}" is scrolled out of view')
            self.click(control.centre())

    def focused(self) -> int | None:
        return next((i for i, control in enumerate(self.controls()) if control.focused), None)

    def pick(self, *names: str) -> None:
        """Presses each of these controls in turn by the keyboard alone, with Tab and Enter."""
        for name in names:
            while not self.control(name).focused:
                before = self.focused()
                self.keys("Tab")
                self.wait_until(lambda: self.focused() != before)
            self.keys("Return")

    def type(self, text: str) -> None:
        """Types as soon as a field has the keyboard."""
        self.wait_until(lambda: self.report()["typing"] and self.is_ready())
        self.xdotool("type", text)

    def picture(self) -> Image.Image:
        left, top = self.corner
        box = (left, top, left + self.size.x, top + self.size.y)
        return ImageGrab.grab(box, xdisplay=self.desktop.env["DISPLAY"])

    def keys(self, *names: str) -> None:
        self.xdotool("key", *names)

    def motion(self, at: Pixel) -> tuple[object, ...]:
        return "mousemove", self.corner.x + at.x, self.corner.y + at.y

    def point(self, at: Pixel) -> None:
        self.xdotool(*self.motion(at))

    def press(self, at: Pixel, button: int = LEFT) -> None:
        self.xdotool(*self.motion(at), "mousedown", button)

    def release(self, at: Pixel, button: int = LEFT) -> None:
        self.xdotool(*self.motion(at), "mouseup", button)

    def drag(self, start: Pixel, end: Pixel, button: int = LEFT) -> None:
        self.press(start, button)
        self.release(end, button)

    def click(self, *places: Pixel, button: int = LEFT) -> None:
        for at in places:
            self.drag(at, at, button)

    def resize(self, size: Pixel) -> None:
        self.xdotool("windowsize", self.id, *size)
        self.size = size

    def end(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Returns the exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_SECONDS)
