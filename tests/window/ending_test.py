"""However a match or the program ends, nothing is lost."""

import os
import signal
import subprocess

import pytest


@pytest.fixture
def duel(field):
    """One short march decides it."""
    field["vertices"] = [v for v in field["vertices"] if v["id"] in ("home", "camp")]
    field["edges"] = [{"a": "home", "b": "camp", "ticks": 4}]
    return field


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_in_a_running_match_writes_the_record(match, how):
    match.keys("space")
    match.join("home", "mill")
    match.wait_for_save(lambda state: state["armies"])
    assert not match.record.exists()
    assert match.end(how) == 0
    assert [army["size"] for army in match.state()["armies"]] == [200]


def test_sigterm_while_the_file_is_being_read_writes_the_record(game, field):
    game.sim(game.write("field.json", field), "--ticks", 5, "--record", "match.json")
    os.mkfifo(game.folder / "slow.json")
    with subprocess.Popen([game.path, "play", "slow.json", "--record", "r.json"], cwd=game.folder,
                          env={**game.env, "SDL_VIDEODRIVER": "dummy"}) as process:
        with open(game.folder / "slow.json", "w") as pipe:
            process.terminate()
            pipe.write((game.folder / "match.json").read_text())
    assert process.returncode == 0
    assert game.sim("r.json")["tick"] == 5


def test_the_record_is_written_at_victory_and_playing_again_keeps_it(play, duel):
    match = play(duel)
    match.keys("4")
    match.join("home", "camp")
    match.wait_for("Victory")
    won = match.state()
    assert (won["finished"], won["winner"]) == (True, "us")
    match.pick("Play again")
    match.wait_for("Match")
    assert match.end() == 0
    assert match.state() == won


def test_defeat_offers_a_retry(play, duel):
    duel["tribes"][1]["control"] = "classic"
    duel["vertices"][0]["garrison"] = 1
    match = play(duel)
    match.wait_for("Defeat")
    assert match.state()["winner"] == "them"
    match.pick("Retry")
    match.wait_for("Match")


def test_continue_finds_a_match_that_was_killed(match, launch):
    match.keys("space")
    match.join("home", "mill")
    before = match.wait_for_save(lambda state: state["armies"])
    assert match.end(signal.SIGKILL) == -signal.SIGKILL

    window = launch()
    window.pick("Continue", "Resume")
    window.wait_for("Match")
    window.drag(match.at["south"], match.at["grove"])
    window.pause()
    assert window.end() == 0
    after = window.saved()
    assert after["tick"] >= before["tick"]
    assert [army["size"] for army in after["armies"]] == [200, 20]
    assert len(window.desktop.saves()) == 1


@pytest.mark.parametrize("command", [[], ["play", "level.json"]])
def test_with_no_display_the_game_says_so(game, field, command):
    game.write("level.json", field)
    assert "no display" in game.refusal(*command)
