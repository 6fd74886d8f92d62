"""`check`: the ways in which a level may be written, and every refusal with its message."""

import json

import pytest

MISSING = object()
MIB = 1 << 20


def change(level, place, value):
    *parents, last = [int(key) if key.isdigit() else key for key in place.split(".")]
    for key in parents:
        level = level.setdefault(key, {}) if isinstance(key, str) else level[key]
    if value is MISSING:
        del level[last]
    elif isinstance(level, list):
        level[last:last + 1] = [value]
    else:
        level[last] = value


def grid(vertices, edges):
    pairs = [(a, a + step) for step in range(1, 6) for a in range(vertices - step)]
    return {"format": 1, "title": "Grid",
            "tribes": [{"id": tribe, "control": "classic"} for tribe in "ab"],
            "vertices": [{"id": str(i), "kind": "village", "x": i % 50 * 2, "y": i // 50 * 2,
                          "owner": "ab"[i % 2]} for i in range(vertices)],
            "edges": [{"a": str(a), "b": str(b)} for a, b in pairs[:edges]]}


VARIANTS = {
    "byte-order mark": lambda level: b"\xef\xbb\xbf" + json.dumps(level).encode(),
    "crlf": lambda level: json.dumps(level, indent="\t").replace("\n", "\r\n").encode(),
    "key order": lambda level: json.dumps(level, sort_keys=True).encode(),
    "reals": lambda level: json.loads(json.dumps(level), parse_int=float),
    "letter case": lambda level: json.dumps(level).replace("village", "VILLAGE")
    .replace("classic", "Classic").encode(),
    "edges twice": lambda level: {**level, "edges": level["edges"] + [
        {**edge, "a": edge["b"], "b": edge["a"]} for edge in level["edges"]]},
    "defaults spelt out": lambda level: {**level, "rules": {"harvest_ticks": 20}, "vertices": [
        {"owner": None, "level": 1, **vertex} for vertex in level["vertices"]]},
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_plays_as_the_clean_file_does(game, ford, variant):
    clean = game.sim(game.write("clean.json", ford), "--ticks", 300)
    assert game.sim(game.write("variant.json", VARIANTS[variant](ford)), "--ticks", 300) == clean


@pytest.mark.parametrize("locale", ["C", "C.UTF-8", "pl_PL.UTF-8"])
def test_polish_and_cyrillic_text_and_paths(game, ford, locale):
    game.env["LC_ALL"] = locale
    text = json.dumps(ford).replace('"home"', '"Łódź %s Київ"').encode()
    assert game.run("check", game.write("żółć брод.json", text)).stdout == "żółć брод.json: ok\n"
    assert game.sim("żółć брод.json", "--ticks", 0)["vertices"][0]["id"] == "Łódź %s Київ"


@pytest.mark.parametrize("place, value, message", [
    ("format", 2, "format: 2 is newer than this build"),
    ("format", MISSING, "format: missing"),
    ("title", 5, "title: expected text in quotes, but found 5"),
    ("titel", "x", 'titel: unknown key "titel"; did you mean "title"?'),
    ("seed", 1.5, "seed: expected a whole number, but found 1.5"),
    ("rules.harvest_ticks", 0, "rules.harvest_ticks: expected a whole number from 1 to 10000"),
    ("rules.village_cap", 10001, "rules.village_cap: expected a whole number from 1 to 10000"),
    ("rules.march_tick", 1, 'rules.march_tick: unknown key "march_tick"; did you mean "march_t'),
    ("land.season", "rainy", "land.season: expected spring, summer, autumn or winter"),
    ("tribes.1", MISSING, "tribes: needs at least 2 tribes, but has 1"),
    ("tribes", [{}] * 7, "tribes: there are 7, and the limit is 6 tribes"),
    ("tribes.1.id", "blue", 'tribes[1].id: repeated id: "blue"'),
    ("tribes.1.control", "stdio", "tribes[1].control: expected human, classic, easy"),
    ("tribes.0.honey", 1000001, "tribes[0].honey: expected a whole number from 0 to 1000000"),
    ("tribes.0.mana", True, "tribes[0].mana: expected a whole number from 0 to 1000000, but found"),
    ("tribes.2", {"id": "green", "control": "easy"}, 'tribes[2]: "green" owns no vertex'),
    ("vertices", {}, "vertices: expected an array of vertices, but found an object"),
    ("vertices.1", None, "vertices[1]: expected an object, but found null"),
    ("vertices.1.id", "", "vertices[1].id: an id cannot be empty"),
    ("vertices.1.id", "ż" * 33, "vertices[1].id: is 66 bytes long, and the limit is 64"),
    ("vertices.1.id", "home", 'vertices[1].id: repeated id: "home"'),
    ("vertices.1.kind", "mill", "vertices[1].kind: expected village, shrine, apiary, gord, w"),
    ("vertices.1.x", 1000.5, "vertices[1].x: expected a number from -1000 to 1000"),
    ("vertices.1.y", "3", 'vertices[1].y: expected a number from -1000 to 1000, but found the t'),
    ("vertices.1.y", MISSING, "vertices[1].y: missing"),
    ("vertices.1.level", 6, "vertices[1].level: expected a whole number from 1 to 5, but found 6"),
    ("vertices.1.garrison", -1, "vertices[1].garrison: expected a whole number from 0 to 1000000"),
    ("vertices.1.garrison", 2 ** 32 + 1, "vertices[1].garrison: expected a whole number"),
    ("vertices.1.garrison", 1e300, "vertices[1].garrison: expected a whole number"),
    ("vertices.1.owner", "bleu", 'vertices[1].owner: unknown tribe id "bleu"; did you mean "blue"'),
    ("vertices.4", {"id": "n", "kind": "shrine", "x": 8.9, "y": 0}, '[4]: "n" is too close to "c'),
    ("edges.3.b", "nowhere", 'edges[3].b: unknown vertex id "nowhere"'),
    ("edges.3.b", "oak", 'edges[3]: joins "oak" to itself'),
    ("edges.3.ticks", 0, "edges[3].ticks: expected a whole number from 1 to 1000000"),
    ("edges.4", {"a": "camp", "b": "oak", "ticks": 81}, 'edges[4]: the edge between "camp" and'),
    ("edges.3", MISSING, 'vertices[3]: the graph is in pieces: "camp" is not connected'),
    ("edges.0.a", "\x1b[2J%n\x9b", 'edges[0].a: unknown vertex id "?[2J%n??"'),
])
def test_a_bad_value_is_refused_by_file_place_and_cause(game, ford, place, value, message):
    change(ford, place, value)
    said = game.refusal("check", game.write("bad.json", ford))
    assert said.startswith("vistulans: bad.json: ") and message in said
    assert game.refusal("sim", "bad.json") == said


@pytest.mark.parametrize("text, message", [
    (b"", "line 1, column 0: bad JSON"),
    (b'{\n  "format": 1,\n}', "line 3, column 1: bad JSON"),
    (b'{"format": 1,\n "format": 1}', "line 2, column 9: bad JSON: duplicate object key"),
    (b'{"format": 1} x', "line 1, column 15: bad JSON"),
    (b'{"title": "\xb3\xf3d\x9f"}', "save the file as UTF-8"),
    ('{"format": 1}'.encode("utf-16"), "save the file as UTF-8"),
    (b'{"title": "\\u0000"}', "bad JSON: text cannot hold \\u0000"),
    (b"[" * 100000, "bad JSON: maximum parsing depth"),
    (b"[]", "top level: expected an object, but found an array"),
    (b'{"format": 3, "portals": []}', "format: 3 is newer than this build"),
], ids=range(10))
def test_bad_text_is_refused(game, text, message):
    assert message in game.refusal("check", game.write("bad.json", text))


def test_the_limits_are_exact(game):
    assert game.run("check", game.write("full.json", grid(2000, 8000))).returncode == 0
    assert "limit is 2000 vertices" in game.refusal("check", game.write("v", grid(2001, 8000)))
    assert "limit is 8000 edges" in game.refusal("check", game.write("e", grid(2000, 8001)))


@pytest.mark.parametrize("command", ["check", "sim"])
def test_a_level_may_fill_8_mib(game, ford, command):
    text = json.dumps(ford).encode()
    assert game.run(command, game.write("full.json", text.ljust(8 * MIB))).returncode == 0
    assert "8 MiB" in game.refusal(command, game.write("over.json", text.ljust(8 * MIB + 1)))


def test_an_endless_file_is_refused(game):
    assert "too large" in game.refusal("check", "/dev/zero")
    assert "64 MiB" in game.refusal("sim", "/dev/zero")


def test_every_file_is_checked_even_after_a_bad_one(game, ford):
    result = game.run("check", "missing.json", ".", game.write("good.json", ford))
    assert (result.returncode, result.stdout) == (1, "good.json: ok\n")
    assert "missing.json: cannot be opened: No such file" in result.stderr
    assert ".: cannot be read: Is a directory" in result.stderr


def test_the_shipped_levels_are_valid(game, root):
    assert game.run("check", *(root / "levels").rglob("*.json")).returncode == 0


def test_letters_that_the_typeface_lacks_are_named(game, ford):
    ford["title"] = "Łęg Вісла"
    assert game.run("check", game.write("good.json", ford)).stderr == ""
    ford["vertices"][1]["name"] = "水 and 水"
    result = game.run("check", game.write("boxes.json", ford))
    assert (result.returncode, result.stdout) == (0, "boxes.json: ok\n")
    assert result.stderr == (
        "vistulans: boxes.json: vertices[1].name: the typeface cannot show 水 (U+6C34)\n")
