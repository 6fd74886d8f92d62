"""What every port must compute exactly as Linux does."""

import json
import subprocess

import pytest
from conftest import ROOT

LEVEL = "mapa żółta.json"


def bytes_from(game, program, *arguments):
    return subprocess.check_output([*program, *map(str, arguments)], cwd=game.folder, env=game.env)


class SameAsOnLinux:
    """A port's tests inherit these, and give a fixture `port`: the words that start its program."""

    @pytest.fixture
    def on_both(self, game, port):
        def run(*arguments):
            native = bytes_from(game, [game.path], *arguments)
            assert bytes_from(game, port, *arguments) == native, arguments
            return native

        return run

    @pytest.mark.parametrize("seed, way", [(11, "conquest"), (12, "holy_places"), (13, "dragon"),
                                           (14, "waves")])
    def test_a_whole_master_match_and_its_land(self, game, port, on_both, seed, way):
        level = on_both("generate", "--seed", seed, "--tribes", 2 + seed % 3, "--win", way,
                        "--strongholds", "--creatures", "--floods")
        on_both("world", game.write(LEVEL, level))
        masters = [f"--control={tribe['id']}=master" for tribe in json.loads(level)["tribes"]]
        for program, name in ([game.path], "linux.json"), (port, "inny ż.json"):
            bytes_from(game, program, "sim", LEVEL, *masters, "--record", name)
        native = (game.folder / "linux.json").read_bytes()
        assert (game.folder / "inny ż.json").read_bytes() == native
        assert json.loads(on_both("sim", "inny ż.json"))["finished"]

    def test_a_whole_saga(self, on_both):
        on_both("saga", "--seed", 20270102, "--control", "hard")

    def test_released_records(self, on_both):
        for record in ROOT.glob("tests/samples/record/*.json"):
            on_both("sim", record)
        on_both("sim", max(ROOT.glob("tests/solutions/*")))

    def test_a_levels_code(self, on_both):
        code = on_both("share", ROOT / "docs/examples/everything.json")
        on_both("share", "--read", code.decode().strip())
