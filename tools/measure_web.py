"""Times the page's start and its frames, and prints a table. See tools/measure-web."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chromium import Chromium, Host, Tab
from virtual_desktop import Json, Pixel

ROOT = Path(__file__).resolve().parent.parent
SIZE = Pixel(1920, 1080)
MIDDLE = Pixel(960, 540)
BYTES_A_SECOND = 20_000_000 // 8
LATENCY_MS = 30
BUSY_LEVEL = ROOT / "docs/examples/everything.json"

NOTE_THE_MENU = """new MutationObserver(() => {
    if (document.querySelector("#loading.done")) window.menuMs ??= performance.now();
}).observe(document, { subtree: true, attributes: true });"""


class TracedTab(Tab):
    events: list[Json] = []
    traced = False

    def hear(self, method: str, params: Json) -> None:
        super().hear(method, params)
        if method == "Tracing.dataCollected":
            self.events += params["value"]
        self.traced |= method == "Tracing.tracingComplete"

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        """Prints a row about the frames that run meanwhile."""
        self.events, self.traced = [], False
        self.send("Tracing.start", traceConfig={
            "includedCategories": ["devtools.timeline", "disabled-by-default-devtools.timeline"]})
        yield
        self.send("Tracing.end")
        self.wait_until(lambda: self.traced)
        frames = [event for event in self.events if event["name"] == "FireAnimationFrame"]
        page = frames[0]["pid"], frames[0]["tid"]
        tasks = [event.get("tdur", 0) / 1000 for event in self.events
                 if event["name"] == "RunTask" and (event["pid"], event["tid"]) == page]
        starts = sorted(frame["ts"] / 1000 for frame in frames)
        gaps = [late - early for early, late in zip(starts, starts[1:])]
        count = len(gaps)
        print(f"| {what} | {1000 * count / sum(gaps):.0f} | {max(gaps):.0f} ms "
              f"| {sum(tasks) / count:.1f} ms | {max(tasks):.0f} ms |", flush=True)

    def next_frame(self) -> None:
        """Asking the page for a frame would add one to the count."""
        time.sleep(0.05)


def measure_the_start(tab: Tab, host: Host) -> None:
    tab.before_each_page(NOTE_THE_MENU)
    tab.send("Network.enable")
    tab.send("Network.emulateNetworkConditions", offline=False, latency=LATENCY_MS,
             downloadThroughput=BYTES_A_SECOND, uploadThroughput=BYTES_A_SECOND)
    tab.open(host.address)
    tab.wait_for("Main menu")
    seconds = tab.wait_until(lambda: float(tab.evaluate("window.menuMs ?? 0"))) / 1000
    megabytes = tab.evaluate("""["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type))
        .reduce((sum, file) => sum + (file.startTime < menuMs ? file.transferSize : 0), 0)""") / 1e6
    print(f"At 20 Mbit/s the menu took {seconds:.2f} s and {megabytes:.2f} MB, "
          f"with a load average of {os.getloadavg()[0]:.1f}.\n")
    tab.send("Network.disable")
    tab.wait_until(lambda: len(host.sent) >= len(list(host.site.glob("files/*"))))


def pass_on_to(tab: Tab, wanted: str) -> None:
    """Gets past whatever tells the story or introduces something."""
    def has_arrived() -> bool:
        screen = tab.report["screen"]
        if tab.report["ready"] and screen in ("Tale", "Conversation", "Briefing", "Something new"):
            tab.keys("Enter")
        return bool(screen == wanted)

    tab.wait_until(has_arrived, every=0.3)


def zoom_in_and_out(tab: Tab) -> None:
    for notches in 1, -1:
        for _ in range(6):
            tab.turn_wheel(MIDDLE, notches)
            time.sleep(0.1)
        time.sleep(1.5)


def measure_frames(tab: TracedTab) -> None:
    print("| What | Frames a second | Longest frame | CPU time a frame | In the longest task |")
    print("|---|---|---|---|---|")
    with tab.timing("The main menu"):
        time.sleep(3)
    with tab.timing("Opening the campaign's map"):
        tab.click_on("Campaign")
        pass_on_to(tab, "Campaign")
        time.sleep(2)
    with tab.timing("Opening the first mission"):
        tab.click_on("Play")
        pass_on_to(tab, "Match")
        time.sleep(3)
    tab.reload()
    tab.wait_for("Main menu")
    tab.click_on("Skirmish")
    tab.wait_for("Skirmish")
    time.sleep(3)
    with tab.timing("Opening a skirmish"):
        tab.click_on("Start")
        pass_on_to(tab, "Match")
        time.sleep(3)
    with tab.timing("Playing it"):
        time.sleep(5)
    with tab.timing("Zooming in and out"):
        zoom_in_and_out(tab)
    tab.reload()
    tab.wait_for("Main menu")
    tab.click_on("Editor")
    tab.wait_for("New level")
    tab.keys("Enter")
    tab.wait_for("Editor")
    tab.drop(BUSY_LEVEL)
    time.sleep(4)
    with tab.timing("The fairness check"):
        tab.click_on("Fairness")
        tab.wait_for("Is it fair?")
        time.sleep(5)


def measure_the_saga(tab: TracedTab) -> None:
    tab.reload()
    tab.wait_for("Main menu")
    with tab.timing("Setting out on the Saga, while its battles are checked"):
        tab.click_on("Saga", "Sail today's river")
        tab.wait_for("The river")
        time.sleep(5)
    with tab.timing("Sailing to its first battle"):
        tab.click_on("Sail here")
        pass_on_to(tab, "Match")
        time.sleep(3)


def measure_the_turning_point(tab: TracedTab) -> None:
    """The last mission's recorded win is played from just before its end."""
    solution = max(ROOT.glob("tests/solutions/*.json"))
    record = json.loads(solution.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        cut = Path(folder, "nearly.json")
        subprocess.run(["node", ROOT / "src/web/command_line.js", ROOT / "build-web/game", "sim",
                        solution, "--ticks", str(record["last_tick"] - 1), "--record", cut],
                       stdout=subprocess.DEVNULL, check=True)
        tab.drop(cut)
        tab.click_on("Resume")
    pass_on_to(tab, "Victory")
    with tab.timing("Seeking the last mission's turning point"):
        time.sleep(5)


def main() -> None:
    with Host(Path(sys.argv[1])) as host, Chromium() as browser:
        tab = TracedTab(browser, SIZE)
        measure_the_start(tab, host)
        measure_frames(tab)
        measure_the_saga(tab)
        measure_the_turning_point(tab)


if __name__ == "__main__":
    main()
