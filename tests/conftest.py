"""Runs the built game, whose path CTest passes in $VISTULANS, as a script would."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from lan import ISOLATED, Lan

ROOT = Path(__file__).resolve().parent.parent


class Game:
    """Runs commands in a scratch folder, with no display."""

    def __init__(self, folder):
        self.folder = folder
        self.path = str(Path(os.environ.get("VISTULANS", ROOT / "build/vistulans")).resolve())
        self.env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        self.env["XDG_DATA_HOME"] = str(folder)

    def write(self, name, content):
        """Writes bytes as they are and anything else as JSON, and returns the name."""
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        (self.folder / name).write_bytes(data)
        return name

    def run(self, *arguments, stdin="", **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.run([self.path, *map(str, arguments)], input=stdin, cwd=self.folder,
                              env=self.env, encoding="utf-8", timeout=600, **options)

    def output(self, *arguments, stdin=""):
        """What a command prints. It must succeed, with no warning."""
        result = self.run(*arguments, stdin=stdin)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def states(self, *arguments, stdin=""):
        """Every state that a successful `sim` prints."""
        return list(map(json.loads, self.output("sim", *arguments, stdin=stdin).splitlines()))

    def sim(self, *arguments):
        [state] = self.states(*arguments)
        return state

    def refusal(self, *arguments, status=1):
        """The message of a command that must fail with this status and print no result."""
        result = self.run(*arguments)
        assert (result.returncode, result.stdout) == (status, ""), result.stderr
        return result.stderr


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path)


@pytest.fixture
def lan():
    trial = subprocess.run([*ISOLATED, "true"], capture_output=True, text=True)
    if trial.returncode:
        pytest.skip(f"this system makes no network namespaces: {trial.stderr}")
    with Lan() as lan:
        yield lan


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def ford():
    """The example level, to change at will."""
    return json.loads((ROOT / "docs/examples/ford.json").read_text())
