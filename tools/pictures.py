"""Takes the README's screenshot and films its clip in the real window. See tools/make-pictures."""

import argparse
import tempfile
import time
from pathlib import Path

from moments import Moment, find_moments, read, save_for_a_person
from PIL import Image, ImageDraw
from virtual_desktop import MIDDLE, WHEEL_UP, ZOOM_STEP, Desktop, Pixel, Window

SCREENSHOT_SIZE = Pixel(1600, 900)
CLIP_SIZE = Pixel(832, 468)
CLIP_ZOOM_STEPS = 3
CLIP_TAKES = 6
CLEAR_OF_THE_ROAD = 50  # Pixels, for the pointer to rest during the march.
FRAMES_PER_SECOND = 15
TICKS_PER_SECOND = 10  # At half speed.
MARCH_SECONDS = 3.2
SETTLING_SECONDS = 3  # For the land to be painted and the zoom to end.
ARROW = [(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]

LAND_KEYS = ["region", "season", "time", "weather"]
LANDS = ["meadows spring day clear", "old_forest autumn day clear", "mountains summer day clear",
         "gorge summer day clear", "marsh summer day clear", "dunes summer day clear",
         "amber_coast summer day clear", "lakeland summer day clear", "loess summer day clear",
         "burnt_land summer day clear", "gorge summer night clear", "mountains winter dawn snow"]
LAND_COLUMNS = 3
LAND_SIZE = Pixel(420, 228)
BETWEEN_PANELS = (330, 90, 1600, 780)


def open_moment(desktop: Desktop, moment: Moment, size: Pixel) -> tuple[Window, dict[str, Pixel]]:
    """Leaves time stopped, and 100% as the share to send."""
    save = save_for_a_person(desktop, moment)
    _, at = desktop.opening_view(save, size)
    window = Window(desktop, size, "play", save, "--record", "played.json")
    window.wait_for("Paused")
    window.keys("Escape", "space", "4")
    window.wait_for("Match")
    return window, at


def take_screenshot(desktop: Desktop, moment: Moment, path: Path) -> None:
    window, at = open_moment(desktop, moment, SCREENSHOT_SIZE)
    window.press(at[moment.source])
    window.point(at[moment.target])
    time.sleep(SETTLING_SECONDS)
    window.keys("space")
    time.sleep(0.8)
    window.picture().save(path, quality=90, subsampling=0, optimize=True)
    window.end()


class Film:
    """The match runs at half speed, so that a busy machine still draws every frame of the clip."""

    def __init__(self, window: Window, pointer: Pixel) -> None:
        self.window = window
        self.pointer = pointer
        self.frames: list[Image.Image] = []

    def shoot(self, seconds: float, towards: Pixel | None = None, haste: float = 1) -> None:
        """Adds this much to the clip, from `haste` times as much of the match."""
        count = round(seconds * FRAMES_PER_SECOND)
        start, due = self.pointer, time.monotonic()
        for frame in range(1, count + 1):
            if towards:
                share = frame / count
                self.pointer = start.towards(towards, share * share * (3 - 2 * share))
                self.window.point(self.pointer)
            due += haste / FRAMES_PER_SECOND
            time.sleep(max(0, due - time.monotonic()))
            self.frames.append(self.with_pointer(self.window.picture()))

    def with_pointer(self, picture: Image.Image) -> Image.Image:
        """The X server leaves the pointer out of its pictures."""
        arrow = [(self.pointer.x + x, self.pointer.y + y) for x, y in ARROW]
        ImageDraw.Draw(picture).polygon(arrow, fill="white", outline="black")
        return picture

    def save(self, path: Path) -> None:
        self.frames[0].save(path, save_all=True, append_images=self.frames[1:], quality=72,
                            duration=round(1000 / FRAMES_PER_SECOND), method=4, kmax=0)


def film_attack(desktop: Desktop, moment: Moment) -> Film | None:
    """None if the opponents spoil the scene."""
    window, at = open_moment(desktop, moment, CLIP_SIZE)
    middle = at[moment.source].towards(at[moment.target], 0.5)
    centre = Pixel(CLIP_SIZE.x // 2, CLIP_SIZE.y // 2)
    window.click(*[middle] * CLIP_ZOOM_STEPS, button=WHEEL_UP)
    time.sleep(SETTLING_SECONDS)
    window.drag(middle, centre, MIDDLE)
    time.sleep(SETTLING_SECONDS)
    zoomed = (middle.towards(at[name], ZOOM_STEP ** CLIP_ZOOM_STEPS)
              for name in (moment.source, moment.target, moment.victim))
    source, target, victim = (Pixel(x + centre.x - middle.x, y + centre.y - middle.y)
                              for x, y in zoomed)
    window.keys("minus", "space")

    film = Film(window, centre)
    film.shoot(0.4, source)
    window.press(source)
    film.shoot(0.7, target)
    film.shoot(0.9)
    window.release(target)
    haste = moment.march_ticks / TICKS_PER_SECOND / (MARCH_SECONDS + 0.2)
    film.shoot(0.3, Pixel(centre.x, centre.y + CLEAR_OF_THE_ROAD), haste)
    film.shoot(MARCH_SECONDS - 0.3, haste=haste)
    film.shoot(1.8)
    window.keys("z")
    film.shoot(0.5, victim)
    film.shoot(0.4)
    window.click(victim)
    film.shoot(1.2)
    window.end()

    state = desktop.ask("sim", "played.json")
    player = state["tribes"][0]["id"]
    owners = {vertex["id"]: vertex["owner"] for vertex in state["vertices"]}
    orders = read(desktop.folder / "played.json")["orders"]
    cast = [order for order in orders if order["tribe"] == player][-1].get("at") == moment.victim
    return film if owners[moment.target] == player and cast else None


def draw_regions(desktop: Desktop, path: Path) -> None:
    """A sheet of one skirmish map in each region, for docs/land.md."""
    rows = -(-len(LANDS) // LAND_COLUMNS)
    sheet = Image.new("RGB", (LAND_SIZE.x * LAND_COLUMNS, LAND_SIZE.y * rows))
    level = desktop.folder / "region.json"
    for index, land in enumerate(LANDS):
        options = (f"--{key}={word}" for key, word in zip(LAND_KEYS, land.split()))
        level.write_text(desktop.run(desktop.program, "generate", "--seed", index, *options))
        view, _ = desktop.opening_view(level, SCREENSHOT_SIZE)
        row, column = divmod(index, LAND_COLUMNS)
        sheet.paste(view.resize(LAND_SIZE, Image.LANCZOS, BETWEEN_PANELS),
                    (column * LAND_SIZE.x, row * LAND_SIZE.y))
    sheet.save(path, quality=80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("only", nargs="?", choices=["screenshot", "clip", "regions"])
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with (tempfile.TemporaryDirectory() as scratch,
          Desktop(options.program.resolve(), Path(scratch), SCREENSHOT_SIZE) as desktop):
        if options.only == "regions":
            draw_regions(desktop, options.folder / "regions.jpg")
            return
        moments = find_moments(desktop)
        if not moments:
            raise SystemExit("No match had a moment to show. Try more MAP_SEEDS in moments.py.")
        if options.only != "clip":
            take_screenshot(desktop, moments[0], options.folder / "screenshot.jpg")
        if options.only != "screenshot":
            takes = (film_attack(desktop, moment) for moment in moments[:CLIP_TAKES])
            if not (film := next(filter(None, takes), None)):
                raise SystemExit("Every take was spoilt. Try more MAP_SEEDS in moments.py.")
            film.save(options.folder / "battle.webp")


if __name__ == "__main__":
    main()
