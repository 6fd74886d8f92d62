"""The generate command."""

import hashlib
import json

import pytest


def generate(game, *arguments):
    return game.output("generate", *arguments)


def test_a_seed_gives_the_same_map_on_every_machine(game):
    """People share seeds, so a change here belongs in the changelog."""
    maps = [json.loads(generate(game, "--seed", seed, "--tribes", 2 + seed % 5,
                                "--vertices", 12 + 9 * seed)) for seed in range(15)]
    for level in maps:
        level["land"] = level.get("land", {}).get("season")
    text = json.dumps(maps, sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "2baf4bd1ba887419"


def land_of(game, *arguments):
    return json.loads(generate(game, "--vertices", 8, *arguments)).get("land", {})


def test_seeds_give_varied_lands_and_snow_falls_only_in_winter(game):
    lands = [land_of(game, "--seed", seed) for seed in range(80)]
    for key, kinds in {"region": 10, "time": 4, "weather": 4, "river_width": 4}.items():
        assert len({land.get(key) for land in lands}) == kinds
    for land in lands:
        assert land.get("weather") != ("rain" if land.get("season") == "winter" else "snow")


def test_the_land_is_as_the_options_ask(game):
    land = {"region": "marsh", "season": "winter", "time": "night", "weather": "rain"}
    options = (f"--{key}={word}" for key, word in land.items())
    assert land_of(game, "--seed", 1, *options).items() >= land.items()


def test_the_options_reach_a_level_that_plays_to_its_end(game):
    level = json.loads(generate(game, "--seed", -4, "--tribes", 4, "--vertices", 40, "--season",
                                "Winter", "--controls", "easy,hard,normal,classic",
                                "--teams", "1,2,0,1"))
    assert [(tribe["control"], tribe.get("team")) for tribe in level["tribes"]] == [
        ("easy", 1), ("hard", 2), ("normal", None), ("classic", 1)]
    assert (level["seed"], level["land"]["season"]) == (-4, "winter")
    assert len(level["vertices"]) in (40, 41)
    assert game.sim(game.write("map.json", level))["finished"]


def test_the_map_of_the_day_is_seeded_by_the_date(game):
    assert json.loads(generate(game, "--daily", "2028-02-29"))["seed"] == 20280229
    assert generate(game, "--daily")


@pytest.mark.parametrize("arguments, complaint", [
    ("", "give either --seed or --daily"),
    ("--seed 1 --daily", "give either --seed or --daily"),
    ("--seed 1 extra", 'unexpected argument "extra"'),
    ("--daily 2027-02-29", "takes a date such as"),
    ("--daily tomorrow", "takes a date such as"),
    ("--seed 1 --tribes 7", "from 2 to 6"),
    ("--seed 1 --vertices 2001", "from 8 to 2000"),
    ("--seed 1 --season monsoon", "spring, summer, autumn or winter"),
    ("--seed 1 --controls hard", "takes 2 values"),
    ("--seed 1 --controls hard,easy,easy", "takes 2 values"),
    ("--seed 1 --controls hard,wizard", '"wizard" is not one of'),
    ("--seed 1 --teams 3,3", "no one to fight"),
])
def test_bad_usage_is_explained(game, arguments, complaint):
    assert complaint in game.refusal("generate", *arguments.split(), status=2)


def test_strongholds_are_fair_and_change_nothing_but_kinds_and_garrisons(game):
    plain, fortified = (json.loads(generate(game, "--seed", 1, "--vertices", 60, *more))
                        for more in ([], ["--strongholds"]))
    kinds = [vertex["kind"] for vertex in fortified["vertices"]]
    assert all(kinds.count(kind) in range(2, 20, 2) for kind in ("gord", "watchtower", "forge"))
    assert len(fortified["spells"]) == 5 and "spells" not in plain
    assert [(v["x"], v["y"]) for v in plain["vertices"]] == [
        (v["x"], v["y"]) for v in fortified["vertices"]]
    assert game.sim(game.write("map.json", fortified), "--control",
                    fortified["tribes"][0]["id"] + "=hard")["finished"]


def test_patrons_are_given_tribe_by_tribe_and_leave_the_map_alone(game):
    level = json.loads(generate(game, "--seed", 5, "--tribes", 3, "--patrons", "Veles,none,perun"))
    assert [tribe.pop("patron", None) for tribe in level["tribes"]] == ["veles", None, "perun"]
    assert level == json.loads(generate(game, "--seed", 5, "--tribes", 3))
