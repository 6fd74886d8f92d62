"""The `saga` command, which has an opponent play whole runs."""

import json
import re

import pytest


def wins_in(game, runs, *options):
    table = game.run("saga", "--seed", 1, "--runs", runs, *options).stdout
    percent = re.search(rf"^runs +{runs} +([\d.]+)%", table, re.M)[1]
    return round(float(percent) * runs / 100)


def test_a_run_is_one_line_and_the_same_each_time(game):
    line = "saga --seed -5 --control master --patron Mokosh".split()
    result = game.run(*line)
    assert (result.returncode, result.stderr, result.stdout.count("\n")) == (0, "", 1)
    assert game.run(*line).stdout == result.stdout
    run = json.loads(result.stdout)
    assert run["patron"] == "mokosh"
    assert run["won"] == run["battles"][-1]["won"] == (run["lives"] > 0)
    assert "The Den under Wawel" in [battle["title"] for battle in run["battles"]]
    assert run["keepsakes"] and all(isinstance(name, str) for name in run["keepsakes"])


def test_a_census_counts_the_runs_that_its_seeds_give_alone(game):
    alone = [json.loads(game.run("saga", "--seed", seed, "--control", "hard").stdout)
             for seed in range(1, 5)]
    assert wins_in(game, 4, "--control", "hard") == sum(run["won"] for run in alone)


def test_a_weak_player_seldom_reaches_the_sea_and_a_strong_one_often_does(game):
    assert wins_in(game, 12, "--control", "easy") <= 1
    assert 3 <= wins_in(game, 18, "--control", "hard") <= 16


def test_each_keepsake_is_weighed_and_the_manual_gives_its_worth(game, root):
    table = game.run(*"saga --seed 1 --control easy --vow 9 --runs 1 --worth".split()).stdout
    names = [line.split()[0] for line in table.splitlines()[1:]]
    assert len(names) >= 36
    manual = (root / "docs/saga.md").read_text()
    assert [name for name in names if f"`{name}` +" not in manual] == []


@pytest.mark.parametrize("options, message", [
    ("", "--seed and --control are both needed"),
    ("--seed 1", "--seed and --control are both needed"),
    ("--seed one --control hard", "--seed takes a whole number"),
    ("--seed 1 --control human", '"human" is not one of classic'),
    ("--seed 1 --control hard --patron none", '"none" is not one of perun'),
    ("--seed 1 --control hard --vow 11", "--vow takes a whole number from 0 to 10"),
    ("--seed 1 --control hard --runs 0", "--runs takes a whole number from 1"),
    ("--seed 9223372036854775807 --control hard --runs 2", "--seed takes a whole number"),
    ("--seed 1 --control hard --seek glory", '"glory" is not one of slight'),
    ("--seed 1 --control hard --worth", "--worth needs --runs"),
    ("--seed 1 --control hard river.json", 'unexpected argument "river.json"'),
])
def test_bad_usage_has_status_2(game, options, message):
    assert message in game.refusal("saga", *options.split(), status=2)
