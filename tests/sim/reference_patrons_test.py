"""Compares `sim` with the reference on small levels with patrons, and some with keepsakes."""

import functools
import itertools
import json
import random
from pathlib import Path

import pytest

from reference_keepsakes import STRENGTHS, Keepsakes
from reference_patrons import ALL_PRICES, BETWEEN, GIFTS
from reference_script_test import Author, add_pieces, any_order, comparable
from reference_test import random_level

TICKS = 450
SEEDS = range(150)
KEEPSAKE_SEEDS = range(1000, 1100)


def add_patrons(rng, level):
    for tribe in level["tribes"]:
        tribe["mana"] = rng.choice([0, 300, 3000])
        if rng.random() < .9:
            tribe["patron"] = rng.choice(list(GIFTS))
        if rng.random() < .2:
            tribe["spells"] = rng.sample(list(ALL_PRICES), rng.randint(0, 5))


def random_cast(rng, reference):
    """Half are well aimed, if they can be."""
    tribe = rng.choice(list(reference.tribes))
    spell = rng.choice([*reference.prices[tribe], rng.choice(list(ALL_PRICES))])
    aims = list(itertools.product(reference.vertices, repeat=2))
    rng.shuffle(aims)
    good = (aim for aim in aims
            if reference.is_well_aimed(tribe, spell, *map(reference.vertices.get, aim)))
    here, there = next(good, aims[0]) if rng.random() < .5 else aims[0]
    aim = {"from": here, "to": there} if spell in BETWEEN else {"at": there}
    return {"tick": reference.tick, "tribe": tribe, "do": "cast", "spell": spell,
            **({} if spell == "wind" else aim)}


@functools.cache
def play(seed):
    rng = random.Random(seed)
    level = random_level(rng)
    add_pieces(rng, level)
    add_patrons(rng, level)
    level["vertices"][1]["warded"] = seed % 4 == 0
    Author(rng, level).write_script()
    if seed % 3:
        level["objectives"] = []  # They often end a match before a great spell has landed.
    for tribe in level["tribes"] if seed in KEEPSAKE_SEEDS else []:
        tribe["keepsakes"] = rng.choices(list(STRENGTHS), k=rng.randint(0, 12))
    reference = Keepsakes(level)
    orders, states = [], []
    while reference.tick < TICKS and not reference.finished:
        if reference.tick % 10 == 0:
            states.append(reference.state())
        while rng.random() < .4:
            orders.append((random_cast if rng.random() < .35 else any_order)(rng, reference))
            reference.apply(orders[-1])
        reference.step()
    return level, orders, [*states, reference.state()], reference.accepted


@pytest.mark.parametrize("seed", [*SEEDS, *KEEPSAKE_SEEDS])
def test_sim_agrees_with_the_reference(game, seed):
    level, orders, expected, _ = play(seed)
    states = game.states(game.write("level.json", level), "--orders", game.write("o.json", orders),
                         "--ticks", TICKS, "--control", "t1=stdio", stdin="[]\n" * TICKS)
    assert [comparable(state) for state in states] == expected


def test_the_reference_knows_every_keepsake():
    schema = json.loads((Path(__file__).parents[2] / "docs/level.schema.json").read_text())
    tribe = schema["properties"]["tribes"]["items"]
    assert list(STRENGTHS) == tribe["properties"]["keepsakes"]["items"]["anyOf"][0]["enum"]


def test_every_spell_is_cast_in_several_of_those_matches():
    matches = {spell: sum(spell in play(seed)[3] for seed in SEEDS) for spell in ALL_PRICES}
    assert min(matches.values()) >= 8, matches
