"""Starts servers and players on loopback, and ends them after each test."""

import json
import subprocess
import time

import pytest
from raw_socket import health


class Programs:
    def __init__(self, game):
        self.game = game
        self.started = []

    def start(self, *command, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen(list(map(str, command)), cwd=self.game.folder,
                                   env=self.game.env, encoding="utf-8", **{**pipes, **options})
        self.started.append(process)
        return process

    def serve(self, *options):
        server = self.start(self.game.path, "serve", *(options or ["--port", 0]))
        server.url = json.loads(server.stdout.readline())["url"]
        server.port = int(server.url.rpartition(":")[2])
        return server

    def join(self, *arguments):
        return self.start(self.game.path, "join", *arguments)

    def open(self, url, level, *options):
        host = self.join(url, "--open", level, *options)
        line = host.stdout.readline()
        assert line, host.stderr.read()
        host.link = json.loads(line)["link"]
        return host

    @staticmethod
    def last_state(player):
        output, errors = player.communicate(timeout=120)
        assert (player.returncode, errors) == (0, "")
        return json.loads(output.splitlines()[-1])

    @staticmethod
    def wait_for(server, condition):
        deadline = time.monotonic() + 60
        while not condition(health(server.port)):
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.fixture
def programs(game):
    programs = Programs(game)
    yield programs
    for process in programs.started:
        process.terminate()
    for process in programs.started:
        process.wait(60)


@pytest.fixture
def duel(game, ford):
    """A level for two people that the storm soon ends, whatever they do."""
    ford["tribes"][1]["control"] = "human"
    ford["rules"] = {"storm_tick": 600}
    return game.write("duel.json", ford)
