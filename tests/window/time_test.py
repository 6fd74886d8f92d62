"""Speed and pauses. A busy machine can only slow a match, so each bound holds under any load."""

import time

import pytest

TICKS_PER_SECOND = 20
AUTOSAVE_SECONDS = 4
ROUNDING_SECONDS = 0.25
LONGEST_FRAME_SECONDS = 0.25  # The one that restarts time may count towards the save alone.


@pytest.mark.parametrize("key, speed", [("equal", 4), ("minus", 0.5)])
def test_the_speed_goes_from_half_to_four_times_the_normal(match, key, speed):
    match.keys("space", *[key] * 5)
    match.join("home", "mill")
    start = match.wait_for_save(lambda state: state["armies"])["tick"]
    began = time.monotonic()
    match.keys("space")
    ticks = match.wait_for_save(lambda state: state["tick"] > start)["tick"] - start
    seconds = ticks / (speed * TICKS_PER_SECOND)
    assert AUTOSAVE_SECONDS - LONGEST_FRAME_SECONDS - ROUNDING_SECONDS < seconds
    assert seconds < time.monotonic() - began + ROUNDING_SECONDS


def test_losing_the_focus_pauses(window_manager, match):
    match.join("home", "mill")
    match.desktop.start("xcalc")
    match.wait_for("Paused")
    match.xdotool("windowactivate", "--sync", match.id)
    paused = match.wait_for_pause_save()
    time.sleep(0.5)  # Ten ticks, if time ran.
    assert (match.screen(), match.end()) == ("Paused", 0)
    assert match.state() == paused
