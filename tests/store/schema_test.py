"""The published schema against the loader, in both directions, on small changes to real levels."""

import copy
import json
import re

import pytest
from jsonschema import Draft7Validator

# What only the loader can see: how the parts of a level fit together.
BEYOND_A_SCHEMA = re.compile(
    "unknown (vertex|tribe) id|repeated id|in pieces|owns no vertex|too close|already|never ebb"
    '|no edge joins|listed twice|one team|needs "|same vertex|dragon|fewer vertices|conquer itself'
    "|the cart|does not allow|at least 20 ticks|must be more than")
RACES = [{"kind": "hold", "at": ["grove"], "ticks": 900, "text": "Keep the grove"},
         {"kind": "slay", "count": 2}]
STRANGERS = [None, True, "word", 1.5, [], {}]
GONE = object()


@pytest.fixture
def schema(root):
    return json.loads((root / "docs/level.schema.json").read_text())


@pytest.fixture
def everything(root):
    return json.loads((root / "docs/examples/everything.json").read_text())


def walk(value, path=()):
    yield path, value
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from walk(value[key], (*path, key))


def changed(level, path, value):
    level = part = copy.deepcopy(level)
    for key in path[:-1]:
        part = part[key]
    if value is GONE:
        del part[path[-1]]
    else:
        part[path[-1]] = value
    return level


def limits_by_key(schema):
    """For each key, the values on both sides of every limit that it has anywhere."""
    limits = {}
    for path, rule in walk(schema):
        if len(path) > 1 and path[-2] == "properties" and isinstance(rule, dict):
            values = limits.setdefault(path[-1], set())
            if "minimum" in rule:
                values |= {rule["minimum"] - 1, rule["minimum"],
                           rule["maximum"], rule["maximum"] + 1}
            if "maxLength" in rule:
                values |= {"", "a" * rule["maxLength"], "a" * (rule["maxLength"] + 1)}
    return limits


def changes_of(level, schema):
    """Each key is tried once for each kind of thing that has it."""
    limits = limits_by_key(schema)
    parts = dict(walk(level))
    tried = set()
    for path, value in list(parts.items())[1:]:
        holder = parts[path[:-1]]
        in_script = isinstance(holder, dict) and path[0] not in ("vertices", "edges")
        shape = (*(key for key in path if isinstance(key, str)), isinstance(path[-1], int),
                 holder.get("kind") if in_script else None)
        if shape in tried:
            continue
        tried.add(shape)
        others = [GONE, *STRANGERS, *sorted(limits.get(path[-1], []), key=repr)]
        if isinstance(value, str):
            others.append(value.upper())
        if isinstance(value, int) and not isinstance(value, bool):
            others.append(float(value))
        if isinstance(value, dict):
            others.append({**value, "stranger": 1})
        if isinstance(value, list):
            others += [value[0], value[:1], value[:1] * 65]
        for other in others:
            yield path, other


def test_the_published_schema_is_the_one_that_the_game_makes(game, root, schema):
    assert game.run("schema").stdout == (root / "docs/level.schema.json").read_text(), \
        "run `vistulans schema > docs/level.schema.json`"
    Draft7Validator.check_schema(schema)


def test_every_shipped_and_generated_level_fits_it(game, root, schema):
    files = [*root.glob("levels/**/*.json"), *root.glob("docs/examples/*.json")]
    for text in [*(file.read_text() for file in files), game.run("generate", "--seed", 1).stdout]:
        Draft7Validator(schema).validate(json.loads(text))


def test_the_example_has_every_key_of_the_schema(schema, everything):
    named = {path[-1] for path, _ in walk(schema) if len(path) > 1 and path[-2] == "properties"}
    used = {path[-1] for path, _ in walk(everything) if path and isinstance(path[-1], str)}
    assert named == used | {"race"}  # A level with objectives cannot have one.


def test_the_schema_and_the_loader_agree(game, schema, everything):
    tries = [(everything, change) for change in changes_of(everything, schema)]
    for race in RACES:
        racing = {**changed(everything, ("objectives",), GONE), "race": race}
        tries += [(racing, change) for change in changes_of(racing, schema)
                  if change[0][0] == "race"]
    changes = [change for _, change in tries]
    levels = [changed(level, *change) for level, change in tries]
    result = game.run("check", *(game.write(str(i), level) for i, level in enumerate(levels)))
    complaints = dict(re.findall(r"^vistulans: (\d+): (.*)$", result.stderr, re.MULTILINE))
    assert len(complaints) + len(result.stdout.splitlines()) == len(levels)
    assert len(levels) / 10 < len(complaints) < len(levels) * 9 / 10

    disagreements = []
    for index, (change, level) in enumerate(zip(changes, levels)):
        # Only the key that was changed can have stopped fitting.
        key = change[0][0]
        rules = {**dict.fromkeys(schema["properties"], True), key: schema["properties"][key]}
        fits = Draft7Validator({**schema, "properties": rules}).is_valid(level)
        complaint = complaints.get(str(index))
        if fits == bool(complaint) and not (fits and BEYOND_A_SCHEMA.search(complaint)):
            disagreements.append((change, complaint))
    assert disagreements == []
