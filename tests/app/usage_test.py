"""What all commands share: help, exit statuses and where their words go."""

import os
import re

import pytest


def test_every_command_has_help_and_refuses_an_unknown_option(game):
    commands = re.findall(r"^  (\w+) ", game.run("--help").stdout, re.M)
    assert {"check", "sim"} <= set(commands)
    for command in commands:
        assert game.output(command, "--help").startswith(f"Usage: vistulans {command}")
        assert "unknown option --colour" in game.refusal(command, "--colour", status=2)


@pytest.mark.parametrize("line, message", [
    ("simulate", 'unknown command "simulate"'),
    ("check", "a file is needed"),
    ("sim f.json f.json", 'unexpected argument "f.json"'),
    ("sim f.json -x", "unknown option -x"),
    ("sim f.json --ticks", "--ticks needs a value"),
    ("sim f.json --ticks -1", '--ticks takes a whole number from 0'),
    ("sim f.json --ticks 10x", 'not "10x"'),
    ("sim f.json --seed 99999999999999999999", "--seed takes a whole number"),
    ("sim f.json --control red", "--control takes TRIBE=WHO"),
    ("sim f.json --control green=easy", 'the level has no tribe "green"'),
    ("sim f.json --control red=wise", '"wise" is not one of stdio, human'),
    ("sim f.json --control red=stdio --control blue=stdio", "one tribe at most can be stdio"),
    ("sim f.json --record ./f.json", '--record would overwrite the input "f.json"'),
    ("sim f.json --orders o.json --record o.json", 'would overwrite the input "o.json"'),
    ("play f.json --record f.json", '--record would overwrite the input "f.json"'),
    ("render f.json -o f.json", '--output would overwrite the input "f.json"'),
])
def test_bad_usage_has_status_2(game, ford, line, message):
    game.write("f.json", ford)
    game.write("o.json", [])
    assert message in game.refusal(*line.split(), status=2)


@pytest.mark.parametrize("command", ["check", "sim"])
def test_a_closed_output_is_a_failure_and_not_a_signal(game, ford, command):
    reader, writer = os.pipe()
    os.close(reader)
    result = game.run(command, game.write("f.json", ford), stdout=writer)
    os.close(writer)
    assert result.returncode == 1
    assert "cannot write to standard output: Broken pipe" in result.stderr
