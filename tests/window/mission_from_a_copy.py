"""Wins the first mission in the copy of the game that $VISTULANS names. tools/check-packages runs
this, and CTest does not."""

import json
from pathlib import Path

from virtual_desktop import Pixel, Window

SIZE = Pixel(640, 360)


def test_the_first_mission_is_won_in_polish(root, game, desktop, in_polish):
    assert root not in Path(game.path).parents
    solution = min(root.glob("tests/solutions/*.json"))
    last_order = json.loads(solution.read_text(encoding="utf-8"))["orders"][-1]["tick"]
    game.sim(solution, "--ticks", last_order + 1, "--record", "nearly.json")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        desktop.env.pop(name, None)
    desktop.env["LANG"] = "pl_PL.UTF-8"

    window = Window(desktop, SIZE, "menu")
    window.wait_for(in_polish("Main menu"))
    story = in_polish("Tale"), in_polish("Conversation")
    window.pick(in_polish("Campaign"))
    window.skip_to(in_polish("Campaign"), story)
    window.pick(in_polish("Play"))
    window.skip_to(in_polish("Briefing"), story)
    assert window.end() == 0

    window = Window(desktop, SIZE, "play", "nearly.json")
    window.wait_for(in_polish("Paused"))
    window.pick(in_polish("Resume"))
    window.keys("equal", "equal", "equal")
    window.skip_to(in_polish("Victory"), story)
    assert window.end() == 0
