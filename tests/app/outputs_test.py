"""What a command writes replaces only a file of its own kind, and a failure to write is told."""

import json
import resource
import signal
import subprocess

import pytest

OTHER_KINDS = {"level": b'{"format": 1, "title": "Mine"}', "orders": b"[]", "notes": b"Dear diary",
               "another program's": b'{"level": {"checksums": []}}'}


@pytest.fixture
def level(game, ford):
    return game.write("level.json", ford)


@pytest.mark.parametrize("kind", OTHER_KINDS)
@pytest.mark.parametrize("command", ["sim --control blue=stdio --record", "play --record",
                                     "render -o"])
def test_a_file_of_another_kind_is_spared_before_any_work(game, level, command, kind):
    game.write("other", OTHER_KINDS[kind])
    (game.folder / "link").symlink_to("other")
    name, *options = command.split()
    for output in ("other", "link"):
        assert "so it is not overwritten" in game.refusal(name, level, *options, output)
    assert (game.folder / "other").read_bytes() == OTHER_KINDS[kind]


@pytest.mark.parametrize("output", ["nowhere/out", ".", ""])
def test_an_output_that_cannot_be_written_is_refused_before_any_work(game, level, output):
    said = game.refusal("sim", level, "--control", "blue=stdio", "--record", output)
    assert "cannot be written" in said


def test_an_empty_file_and_one_of_the_same_kind_are_replaced(game, level):
    for output in ("r.json", "p.png"):
        game.write(output, b"")
    for ticks in (5, 9):
        game.sim(level, "--ticks", ticks, "--record", "r.json")
        assert game.sim("r.json")["tick"] == ticks
        assert game.run("render", level, "-o", "p.png", "--size", "200x200").returncode == 0
    assert "not a PNG" in game.refusal("render", level, "-o", "r.json")
    assert "not a match record" in game.refusal("sim", level, "--record", "p.png")


def test_a_save_that_replaces_itself_keeps_its_name_and_its_list(game, root):
    saves = [json.loads(path.read_text())
             for path in root.glob("tests/samples/player-folder/matches/*.json")]
    assert len(saves) == 3
    for save in saves:
        game.sim(game.write("save.json", save), "--record", "save.json")
        summary = json.loads((game.folder / "save.json").read_text())["summary"]
        assert summary == {**save["summary"], "order": save["summary"]["saved"]}


def end_with_a_full_disk(game, *arguments):
    """Returns the exit status and the messages. No file can grow beyond a few bytes."""
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))

    env = {**game.env, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
           "VISTULANS_REPORT_CONTROLS": "1"}
    with subprocess.Popen([game.path, *arguments, "--size", "640x400"], cwd=game.folder, env=env,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                          preexec_fn=fill_the_disk) as process:
        assert process.stdout.readline()  # The first report shows that the game is running.
        process.send_signal(signal.SIGTERM)
        said = process.communicate(timeout=120)[1]
    return process.returncode, said


def test_a_match_that_cannot_be_saved_at_the_end_is_a_failure(game, ford):
    ford["tribes"][0]["control"] = "human"
    game.sim(game.write("level.json", ford), "--ticks", 50, "--record", "match.json")
    status, said = end_with_a_full_disk(game, "play", "match.json", "--record", "out.json")
    assert status == 1 and "cannot be written" in said


def test_a_full_disk_is_no_failure_while_there_is_nothing_to_save(game):
    assert end_with_a_full_disk(game, "menu") == (0, "")
