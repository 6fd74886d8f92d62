"""A local network of one machine, in a namespace, so that a game may host and announce itself."""

import shlex
import subprocess
from contextlib import ExitStack

ISOLATED = ["unshare", "--map-root-user", "--net"]
ADDRESS = "192.0.2.1"
WIRING = f"""ip link set lo up && ip link add near type veth peer name far &&
ip address add {ADDRESS}/24 broadcast + dev near && ip link set near up && ip link set far up &&
until ip link show near | grep -q 'state UP'; do sleep 0.1; done && echo wired && exec cat"""


class Lan(ExitStack):
    def __init__(self):
        super().__init__()
        holder = self.enter_context(subprocess.Popen(
            [*ISOLATED, "sh", "-c", WIRING],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        assert holder.stdout.readline() == "wired\n"
        self.launcher = ["nsenter", f"--target={holder.pid}", "--user", "--net",
                         "--preserve-credentials"]

    def wrap(self, program, folder):
        """Returns a program that runs this one on the network."""
        folder.mkdir(exist_ok=True)
        script = folder / "on-the-lan"
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.launcher, str(program)])} "$@"\n')
        script.chmod(0o755)
        return script

    def listeners(self):
        """The sockets that wait for anything, a line each."""
        command = [*self.launcher, "ss", "--no-header", "--listening", "--tcp", "--udp"]
        return subprocess.check_output(command, text=True).splitlines()
