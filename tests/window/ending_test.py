"""However a match or the program ends, nothing is lost."""

import os
import shutil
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


def test_a_bad_mission_shows_its_fault_and_does_not_bar_the_next(game, desktop, launch, field):
    copy = game.folder / "copy"
    (copy / "data/levels/campaign").mkdir(parents=True)
    for entry in (desktop.program.parent / "data").iterdir():
        if entry.name != "levels":
            (copy / "data" / entry.name).symlink_to(entry)
    desktop.program = shutil.copy(desktop.program, copy)
    game.write("copy/data/levels/campaign/1.json", {**field, "edges": [{"a": "home", "b": "x"}]})
    game.write("copy/data/levels/campaign/2.json", {**field, "briefing": "The second."})

    def shows_red_text_on_the_first_card():
        picture = window.picture()
        wide, high = picture.size
        card = picture.crop((wide * 0.7, high * 0.15, wide * 0.96, high * 0.3))
        red = sum(r > 150 and r > g + 50 and r > b + 50 for r, g, b in card.getdata())
        dark = sum(max(pixel) < 60 for pixel in card.getdata())
        return red > 50 and dark > card.width * card.height / 2

    window = launch()
    window.pick("Campaign")
    window.skip_to("Campaign")
    window.pick("Play")
    window.wait_for("Campaign")
    window.wait_until(shows_red_text_on_the_first_card)
    window.keys("Right", "Return")
    window.skip_to("Briefing")
    assert window.end() == 0
