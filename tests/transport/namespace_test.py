"""What reaches beyond loopback is tested in a network of its own, which leads nowhere."""

import subprocess
from pathlib import Path

import pytest

SETUP = """set -e; PATH=$PATH:/usr/sbin
ip link set lo up
ip link add near type veth peer name far
ip address add 192.0.2.1/24 broadcast + dev near
ip link set far up
ip link set near up
until ip link show near | grep -q 'state UP'; do sleep 0.1; done
exec "$@"
"""


def test_a_room_is_found_on_the_local_network(game):
    isolated = ["unshare", "--map-root-user", "--net"]
    trial = subprocess.run([*isolated, "true"], capture_output=True, text=True)
    if trial.returncode:
        pytest.skip(f"this system makes no network namespaces: {trial.stderr}")
    result = subprocess.run([*isolated, "sh", "-c", SETUP, "sh",
                             Path(game.path).parent / "tests/neighbour"],
                            capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
