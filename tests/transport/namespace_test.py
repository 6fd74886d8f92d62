"""What reaches beyond loopback is tested in a network of its own, which leads nowhere."""

import subprocess
from pathlib import Path


def test_a_room_is_found_on_the_local_network(game, lan):
    result = subprocess.run([*lan.launcher, Path(game.path).parent / "tests/neighbour"],
                            capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
