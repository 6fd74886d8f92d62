"""A new player's first evening: from the main menu to the second mission, with real input and
a real window manager."""

import json
import time

from virtual_desktop import PATIENCE_SECONDS

PLAYER = "vistulans"
MARGIN = 8  # For what the target gains while the armies march.
GLANCE_SECONDS = 0.25
RETRY_SECONDS = 1.5
LONGEST_MATCH_TICKS = 12_000


def read_the_instructions(window):
    opener = window.screen()
    window.pick("How to play")
    window.wait_for("How to play")
    window.click_on("Next")
    window.keys("Escape")
    window.wait_for(opener)


def held(state):
    return {v["id"]: v["garrison"] for v in state["vertices"] if v["owner"] == PLAYER}


def next_target(level, state):
    """The weakest neighbour, once no army is on the road and all together can take it."""
    own = held(state)
    roads = [{edge["a"], edge["b"]} for edge in level["edges"]]
    near = {end for road in roads if road & own.keys() for end in road} - own.keys()
    if not near or any(army["owner"] == PLAYER for army in state["armies"]):
        return None
    garrison, name = min((v["garrison"], v["id"]) for v in state["vertices"] if v["id"] in near)
    return name if sum(own.values()) - len(own) > garrison + MARGIN else None


def fight(window, level, at):
    """Plays at the fastest speed, until the match is decided."""
    def glance():
        window.keys("p", "p")
        saved = window.saved()
        return saved and saved["tick"] > state["tick"] and saved

    # A lesson would hold time until it was obeyed.
    window.click_on("Skip lessons")
    window.keys("4", "equal", "equal", "equal")
    state = {"tick": -1}
    while not (state := window.wait_until(glance, GLANCE_SECONDS))["finished"]:
        assert held(state) and state["tick"] < LONGEST_MATCH_TICKS
        if target := next_target(level, state):
            window.keys("q")
            window.click(at[target])
        time.sleep(GLANCE_SECONDS)


def begin(window, new_pieces=0):
    window.skip_to("Briefing")
    window.click_on("Begin")
    for _ in range(new_pieces):
        window.wait_for("Something new")
        window.keys("Return")
    window.wait_for("Match")


def drag_until(window, start, end, has_worked):
    """The view glides for a moment after a briefing, so a first drag may miss its place."""
    window.wait_until(lambda: has_worked() or window.drag(start, end), RETRY_SECONDS)


def test_from_the_main_menu_to_the_second_mission(root, desktop, window_manager, launch):
    first, second = sorted(root.glob("levels/campaign/*.json"))[:2]
    window = launch()
    _, at = desktop.opening_view(first, window.size)
    window.wait_for("Main menu")
    read_the_instructions(window)

    # The second mission is locked, so Enter does nothing there.
    window.click_on("Campaign")
    window.skip_to("Campaign")
    window.keys("Right", "Return", "Left")
    window.click_on("Play")
    begin(window)

    window.keys("equal", "equal")
    drag_until(window, at["clearing"], at["birches"],
               lambda: (state := window.saved()) and "birches" in held(state))

    window.pause()
    paused = window.wait_for_pause_save()
    time.sleep(0.5)  # Thirty ticks, if time ran.
    read_the_instructions(window)
    window.pick("Quit to menu")
    window.wait_for("Main menu")
    assert window.saved() == paused

    window.pick("Continue")
    window.wait_for("Paused")
    window.pick("Resume")
    window.wait_for("Match")
    fight(window, json.loads(first.read_text()), at)
    assert window.saved()["winner"] == PLAYER
    window.skip_to("Victory")
    window.keys("Escape")
    window.wait_for("A prize")
    window.pick("Go on")
    window.wait_for("Campaign")
    window.keys("Escape")
    window.click_on("Quit")
    assert window.process.wait(PATIENCE_SECONDS) == 0

    window = launch()
    window.pick("Campaign", "Play")
    begin(window, new_pieces=1)
    # Its first lesson holds time until an order is given.
    _, at = desktop.opening_view(second, window.size)
    lesson = json.loads(second.read_text())["lessons"][0]
    drag_until(window, at["home"], at[lesson["at"]],
               lambda: window.keys("p", "p") or len(desktop.saves()) == 2)
    assert json.loads(desktop.saves()[-1].read_text())["mission"] == second.stem
