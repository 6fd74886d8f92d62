"""Opens the real window on a virtual desktop. What happened is read from the match's record."""

import json
from functools import cached_property
from pathlib import Path

import polib
import pytest
from PIL import ImageChops
from virtual_desktop import Desktop, Pixel, Window

# The desktop is the larger, so that the pointer starts outside the window.
DESKTOP_SIZE = Pixel(1440, 900)
WINDOW_SIZE = Pixel(1024, 600)

# Smoke, banners, water and the clock move even where no one acts.
MOVING_SHARE = 0.02


def vertex(name, kind, x, y, garrison, owner=None):
    return {"id": name, "kind": kind, "x": x, "y": y, "garrison": garrison, "owner": owner}


@pytest.fixture
def field():
    """A level where nothing is harvested, the enemy never acts and no march ends within a test.

    north - - - hives
      |           |
    home - mill - camp - far
      |           |
    south - - - grove
    """
    roads = ["home north", "home south", "home mill", "mill camp", "north hives", "south grove",
             "hives camp", "grove camp", "camp far"]
    return {
        "format": 1, "title": "The Field", "rules": {"harvest_ticks": 10000, "march_ticks": 10000},
        "tribes": [{"id": "us", "control": "human", "honey": 100, "mana": 900},
                   {"id": "them", "control": "human"}],
        "vertices": [vertex("home", "village", -12, 0, 401, "us"),
                     vertex("north", "apiary", -10, -7, 81, "us"),
                     vertex("south", "shrine", -10, 7, 41, "us"),
                     vertex("mill", "village", -4, 0, 10),
                     vertex("hives", "apiary", 2, -7, 10),
                     vertex("grove", "shrine", 2, 7, 10),
                     vertex("camp", "village", 5, 0, 300, "them"),
                     vertex("far", "village", 12, 0, 90, "them")],
        "edges": [dict(zip("ab", road.split())) for road in roads],
    }


class Session(Window):
    def __init__(self, desktop, *arguments, size=WINDOW_SIZE):
        super().__init__(desktop, size, *arguments)

    def shows(self, picture):
        """Whether the window looks like this picture, but for what moves by itself."""
        unlike = ImageChops.difference(self.picture(), picture).convert("L")
        return 1 - unlike.histogram()[0] / (self.size.x * self.size.y) < MOVING_SHARE

    def saved(self):
        """The state in the latest save, or None. Stopping time saves, but in the background."""
        saves = self.desktop.saves()
        return self.desktop.ask("sim", saves[-1]) if saves else None

    def wait_for_save(self, suits=bool):
        return self.wait_until(lambda: (state := self.saved()) and suits(state) and state)

    def wait_for_pause_save(self):
        """The first pause of a match saves its state, and then its picture."""
        self.wait_until(lambda: any(save.with_suffix(".jpg").exists()
                                    for save in self.desktop.saves()))
        return self.saved()

    def pause(self):
        """Also proves that all earlier input has been taken, and that nothing is selected."""
        self.keys("Escape")
        self.wait_for("Paused")


class Match(Session):
    """`play --record`, with the vertices known by name."""

    def __init__(self, desktop, file):
        self.file = file
        self.record = desktop.folder / "record.json"
        self.opening, self.at = desktop.opening_view(file, WINDOW_SIZE)
        super().__init__(desktop, "play", file, "--record", self.record)

    @cached_property
    def buttons(self):
        return self.desktop.opening_view(self.file, WINDOW_SIZE, "toolbar")[1]

    def choose(self, *names, **options):
        self.click(*(self.at[name] for name in names), **options)

    def join(self, start, end, **options):
        self.drag(self.at[start], self.at[end], **options)

    def recorded(self):
        return json.loads(self.record.read_text())

    def state(self):
        return self.desktop.ask("sim", self.record)

    def finish(self):
        """Pauses, ends the game and returns the orders given, as in "send home mill 50"."""
        self.pause()
        assert self.end() == 0
        assert self.state()["refused"] == 0
        words = ("do", "spell", "from", "to", "at", "percent")
        return [" ".join(str(order[word]) for word in words if word in order)
                for order in self.recorded()["orders"]]


@pytest.fixture
def desktop(game):
    with Desktop(Path(game.path), game.folder, DESKTOP_SIZE) as desktop:
        yield desktop


@pytest.fixture
def window_manager(desktop):
    """A test that needs one lists this before any fixture that opens a window."""
    desktop.start_window_manager()


@pytest.fixture
def launch(desktop):
    """Opens the main menu."""
    return lambda size=WINDOW_SIZE: Session(desktop, "menu", size=size)


@pytest.fixture
def play(game, desktop):
    """Opens a level."""
    return lambda level: Match(desktop, game.write("level.json", level))


@pytest.fixture
def match(play, field):
    return play(field)


@pytest.fixture
def in_polish(root):
    """Looks the interface's English up in the catalogue, so that no test repeats its words."""
    catalogue = polib.pofile(root / "po/pl/vistulans.po")

    def look_up(english):
        polish = catalogue.find(english).msgstr
        assert polish != english
        return polish

    return look_up
