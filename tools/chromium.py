"""Serves the site on loopback, and plays it in a headless Chromium through its DevTools pipe.

tests/ports/browser.py and tools/measure-web both play through this.
"""

import base64
import io
import itertools
import json
import os
import queue
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from PIL import Image
from virtual_desktop import PATIENCE_SECONDS, POLL_SECONDS, Control, Json, Pixel, Result

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--disable-quic", "--no-first-run", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
FOLDER = "/games/vistulans/"
KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Control": 17, "Escape": 27, "Space": 32,
             "F5": 116, "F11": 122, "Equal": 187}
CONTROL = 2


class Host(ExitStack):
    """A plain host with the site in a subfolder. It compresses nothing and adds no headers."""

    def __init__(self, site: Path) -> None:
        super().__init__()
        self.site = site
        self.sent: list[tuple[str, int]] = []  # The name and size of each file.
        self.refuses: Callable[[str], bool] = lambda name: False
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path: str) -> str:
                return str(host.site / path.partition("?")[0].removeprefix(FOLDER).lstrip("/"))

            def do_GET(self) -> None:
                file = Path(self.translate_path(self.path))
                file = file / "index.html" if file.is_dir() else file
                if host.refuses(file.name):
                    return  # The connection closes with no answer.
                host.sent.append((file.name, file.stat().st_size if file.exists() else 0))
                super().do_GET()

            def log_message(self, format: str, *args: object) -> None:
                pass

        server = self.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=[POLL_SECONDS], daemon=True).start()
        self.callback(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}{FOLDER}"


class Chromium(ExitStack):
    """A browser with no graphics card and a new profile."""

    def __init__(self, *options: str, launcher: Sequence[str] = ()) -> None:
        super().__init__()
        profile = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium reads commands on descriptor 3, and answers on 4.
        self.process = self.enter_context(subprocess.Popen(
            [*launcher, "sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1',
             "chromium",
             "--headless", "--disable-gpu", "--mute-audio", "--remote-debugging-pipe",
             f"--user-data-dir={profile}", *QUIET, *sandbox, *options, "about:blank"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0))
        self.numbers = itertools.count(1)
        self.answers: dict[int, queue.Queue[Json]] = {}
        self.tabs: dict[str, Tab] = {}
        listener = threading.Thread(target=self.listen, daemon=True)
        listener.start()
        self.callback(listener.join, PATIENCE_SECONDS)  # It must end before its pipe is closed.
        self.callback(self.process.terminate)

    def listen(self) -> None:
        assert self.process.stdout
        unread = b""
        while more := self.process.stdout.read(1 << 20):
            *messages, unread = (unread + more).split(b"\0")
            for message in map(json.loads, messages):
                if "id" in message:
                    self.answers.pop(message["id"]).put(message)
                elif tab := self.tabs.get(message.get("sessionId")):
                    tab.hear(message["method"], message["params"])

    def send(self, method: str, session: str | None = None, **params: object) -> Json:
        assert self.process.stdin
        number = next(self.numbers)
        answer = self.answers[number] = queue.Queue()
        message = {"id": number, "method": method, "params": params}
        self.process.stdin.write(
            json.dumps({**message, "sessionId": session} if session else message).encode() + b"\0")
        reply = answer.get(timeout=PATIENCE_SECONDS)
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        result: Json = reply["result"]
        return result


class Tab:
    """A tab in a window of its own, so that several can be on show at once."""

    def __init__(self, browser: Chromium, size: Pixel, density: float = 1,
                 touch: bool = False) -> None:
        self.browser = browser
        self.size = size
        self.touch = touch
        self.target = browser.send("Target.createTarget", url="about:blank", newWindow=True,
                                   width=size.x, height=size.y)["targetId"]
        self.session = browser.send("Target.attachToTarget", targetId=self.target,
                                    flatten=True)["sessionId"]
        self.report: Json = {}
        self.console: list[str] = []
        self.exceptions: list[str] = []
        browser.tabs[self.session] = self
        self.send("Runtime.enable")
        self.send("Page.enable")
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.send("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.resize(size, density, touch)

    def send(self, method: str, **params: object) -> Json:
        return self.browser.send(method, self.session, **params)

    def hear(self, method: str, params: Json) -> None:
        if method == "Runtime.executionContextsCleared":
            self.report = {}
        elif method == "Runtime.exceptionThrown":
            details = params["exceptionDetails"]
            self.exceptions.append(details.get("exception", {}).get("description", details["text"]))
        elif method == "Runtime.consoleAPICalled":
            line = " ".join(str(part.get("value", part.get("description")))
                            for part in params["args"])
            if line.startswith('{"screen"'):
                self.report = json.loads(line)
            else:
                self.console.append(line)

    def resize(self, size: Pixel, density: float = 1, mobile: bool = False) -> None:
        self.size = size
        self.send("Emulation.setDeviceMetricsOverride", width=size.x, height=size.y,
                  deviceScaleFactor=density, mobile=mobile)

    def before_each_page(self, script: str) -> None:
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, address: str) -> None:
        page, mark, room = address.partition("#")
        self.send("Page.navigate", url=f"{page}?report-controls{mark}{room}")
        self.report = {}

    def reload(self) -> None:
        self.evaluate("window.isOldPage = true; location.reload()")
        self.wait_until(self.is_new_page)

    def is_new_page(self) -> bool:
        try:
            return bool(self.evaluate("!window.isOldPage"))
        except RuntimeError:
            return False  # It is between the two.

    def close(self) -> None:
        if self.browser.tabs.pop(self.session, None):
            self.browser.send("Target.closeTarget", targetId=self.target)

    def evaluate(self, expression: str) -> Any:
        answer = self.send("Runtime.evaluate", expression=expression, awaitPromise=True,
                           returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"].get("description"))
        return answer["result"].get("value")

    def wait_until(self, look: Callable[[], Result | None], every: float = POLL_SECONDS) -> Result:
        """The first true answer. Fails if the page throws, or if none comes."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (answer := look()):
            if self.exceptions or time.monotonic() > deadline:
                raise TimeoutError(f'on "{self.report.get("screen")}" with {self.names()}: '
                                   f"{self.exceptions} {self.console[-10:]}")
            time.sleep(every)
        return answer

    def wait_for(self, screen: str) -> None:
        """Waits until the screen with this English title is on top and ready for input."""
        self.wait_until(lambda: self.report.get("screen") == screen and self.report.get("ready"))

    def controls(self) -> list[Control]:
        return [Control(**control) for control in self.report.get("controls", [])]

    def names(self) -> list[str]:
        return [control.name for control in self.controls()]

    def control(self, name: str) -> Control:
        return self.wait_until(lambda: self.report.get("ready") and next(
            (control for control in self.controls() if control.name == name), None) or None)

    def click_on(self, *names: str) -> None:
        for name in names:
            self.click(self.control(name).centre())

    def mouse(self, kind: str, at: Pixel, **more: object) -> None:
        self.send("Input.dispatchMouseEvent", type=kind, x=at.x, y=at.y, **more)

    def drag(self, start: Pixel, end: Pixel) -> None:
        for kind, at in ("mousePressed", start), ("mouseReleased", end):
            self.mouse("mouseMoved", at)
            self.mouse(kind, at, button="left", clickCount=1)
        self.next_frame()

    def click(self, at: Pixel) -> None:
        self.drag(at, at)

    def turn_wheel(self, at: Pixel, notches: float) -> None:
        self.mouse("mouseWheel", at, deltaX=0, deltaY=-100 * notches)

    def swipe(self, *path: Pixel) -> None:
        """Draws one finger along these places. With one place, it is a tap."""
        for step, at in enumerate(path):
            self.send("Input.dispatchTouchEvent", type="touchMove" if step else "touchStart",
                      touchPoints=[at._asdict()])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.next_frame()

    def key(self, kind: str, name: str, modifiers: int = 0, text: str = "") -> None:
        code = ("ControlLeft" if name == "Control" else name if len(name) > 1
                else f"Digit{name}" if name.isdigit() else f"Key{name.upper()}")
        self.send("Input.dispatchKeyEvent", type=kind, code=code, key=name, modifiers=modifiers,
                  text=text, windowsVirtualKeyCode=KEY_CODES.get(name) or ord(name.upper()))

    def keys(self, *names: str) -> None:
        for name in names:
            self.key("keyDown", name)
            self.key("keyUp", name)
        self.next_frame()

    def shortcut(self, letter: str) -> None:
        self.key("keyDown", "Control", CONTROL)
        self.key("keyDown", letter, CONTROL)
        self.key("keyUp", letter, CONTROL)
        self.key("keyUp", "Control")
        self.next_frame()

    def type(self, text: str) -> None:
        self.wait_until(lambda: self.report.get("typing") and self.report.get("ready"))
        for letter in text:
            self.send("Input.dispatchKeyEvent", type="char", text=letter)
        self.next_frame()

    def drop(self, file: Path) -> None:
        for kind in "dragEnter", "dragOver", "drop":
            self.send("Input.dispatchDragEvent", type=kind, x=self.size.x // 2, y=self.size.y // 2,
                      data={"items": [], "files": [str(file)], "dragOperationsMask": 1})

    def next_frame(self) -> None:
        """Returns once the game has had a turn, and so has taken all input."""
        self.evaluate("new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)))")

    def picture(self) -> Image.Image:
        png = base64.b64decode(self.send("Page.captureScreenshot", optimizeForSpeed=True)["data"])
        return Image.open(io.BytesIO(png)).convert("RGB")

    def stored(self) -> dict[str, bytes]:
        """The player's files, as the browser's database has them."""
        files = self.evaluate("""new Promise((answer) => {
            indexedDB.open("vistulans").onsuccess = ({ target: { result: database } }) => {
                const request = database.transaction("files").objectStore("files").getAll();
                request.onsuccess = () => answer(request.result.filter((file) => file.bytes).map(
                    (file) => [file.path, Array.from(file.bytes, (byte) =>
                        String.fromCharCode(byte)).join("")]));
                database.close();
            };
        })""")
        return {path: text.encode("latin-1") for path, text in files}
