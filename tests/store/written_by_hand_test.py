"""JSON as people write and save it, in every kind of file that they write."""

import json
import os
import subprocess

import pytest

MIB = 1 << 20
ORDER = {"tick": 10, "tribe": "blue", "do": "upgrade", "at": "home"}


def swap(old, new):
    return lambda text: text.replace(old, new, 1).encode()


# Each spoils a text that holds an order or a vertex, and is told by these words.
MISTAKES = {
    "line comment": (swap('"home"', '"home" // ours\n'), "comments are not allowed"),
    "block comment": (swap('"home"', '/* [ours */ "home"'), "comments are not allowed"),
    "comment first": (lambda text: f"# mine\n{text}".encode(), "comments are not allowed"),
    "comment last": (lambda text: f"{text}\n// mine".encode(), "comments are not allowed"),
    "comma in an object": (swap("}", ",}"), "trailing comma"),
    "comma in a list": (swap("}]", "},\n]"), "trailing comma"),
    "curly quotes": (swap('"home"', "“home”"), "curly quotes"),
    "Polish quotes": (swap('"home"', "„home”"), "curly quotes"),
    "one curly quote": (swap('"home"', '"home”\n'), "curly quotes"),
    "single quotes": (swap('"home"', "'home'"), "single quotes"),
    "no quotes": (swap('"home"', "home"), "text needs double quotes"),
    "bare key": (swap(', "', ', key: 1, "'), "a key needs double quotes"),
    "no-break space": (swap(' "home"', '\u00a0"home"'), "no-break space"),
    "no-break space after text": (swap('"home"', '"home"\u00a0'), "no-break space"),
    "no-break space in an id": (swap('"blue"', '"blue", "x\u00a0": 1'), "no-break space"),
    "zero width": (swap(' "home"', '\u200b"home"'), "invisible character"),
    "joined files": (swap(' "home"', '\ufeff"home"'), "byte-order mark"),
    "thousands": (swap('"home"', "1,000"), "cannot hold a comma or a space"),
    "spaced thousands": (swap('"home"', "1 000"), "cannot hold a comma or a space"),
    "percent": (swap('"home"', "50%"), "write a number plainly"),
    "plus": (swap('"home"', "+5"), "write a number plainly"),
    "minus": (swap('"home"', "−5"), "not a minus sign"),
    "fence": (lambda text: f"```json\n{text}\n```".encode(), "Markdown"),
    "NaN": (swap('"home"', "NaN"), "NaN and infinity"),
    "Python": (swap('"home"', "True"), "in lower case"),
    "missing comma": (swap('"home"', '"home" "x": 1'), "a comma is missing"),
    "missing comma in a list": (swap("}, {", "} {"), "a comma is missing"),
    "backslash": (swap('"home"', '"C:\\maps"'), "backslash"),
    "inner quotes": (swap('"home"', '"a "b" c"'), "needs a backslash"),
    "line break": (swap('"home"', '"ho\nme"'), "line break"),
    "cut short": (lambda text: text[:-1].encode(), "cut short"),
    "twice": (lambda text: f"{text}\n{text}".encode(), "more follows the end"),
    "empty": (lambda text: b"\n", "it is empty"),
    "UTF-16": (lambda text: text.encode("utf-16"), "UTF-16"),
    "UTF-16 with no mark": (lambda text: text.encode("utf-16-be"), "UTF-16"),
    "Windows-1250": (lambda text: text.replace("home", "łąka").encode("cp1250"), "as UTF-8"),
    "rich text": (lambda text: b"{\\rtf1 " + text.encode(), "plain text"),
}


@pytest.fixture
def level(game, ford):
    return game.write("level.json", ford)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_named_in_a_level_and_in_orders(game, ford, level, mistake):
    spoil, cause = MISTAKES[mistake]
    assert cause in game.refusal("check", game.write("bad.json", spoil(json.dumps(ford))))
    orders = game.write("orders.json", spoil(json.dumps([ORDER, ORDER])))
    assert cause in game.refusal("sim", level, "--orders", orders)


def test_a_mistake_in_or_after_a_records_orders_is_given_its_line(game, level):
    game.sim(level, "--ticks", 20, "--orders", game.write("o", [ORDER] * 3), "--record", "r.json")
    lines = (game.folder / "r.json").read_text().splitlines()
    for key in ("tick", "checksums"):
        at = max(i for i, line in enumerate(lines) if f'"{key}"' in line)
        text = "\n".join([*lines[:at], "// note", *lines[at:]])
        said = game.refusal("sim", game.write("bad.json", text.encode()))
        assert f"line {at + 1}, column 1: bad JSON: comments" in said


def seed_of(game, ford, written):
    text = json.dumps({**ford, "seed": "SEED"}).replace('"SEED"', written)
    result = game.run("tidy", game.write("seeded.json", text.encode()))
    return result.stderr or json.loads((game.folder / "seeded.json").read_text())["seed"]


@pytest.mark.parametrize("written, seed", [
    ("9007199254740993.0", 9007199254740993), ("9.007199254740993e15", 9007199254740993),
    ("-9223372036854775808.00", -2 ** 63), ("1E18", 10 ** 18), ("1200e-2", 12), ("0e999", 0)])
def test_a_whole_number_is_exact_however_it_is_written(game, ford, written, seed):
    assert seed_of(game, ford, written) == seed
    assert json.loads(game.run("generate", "--seed", written).stdout)["seed"] == seed


@pytest.mark.parametrize("written", ["1.0000000000000000001", "4503599627370496.5", "1e-400",
                                     "9223372036854775808.0", "1e19", "0.99999999999999999999"])
def test_a_number_that_is_only_nearly_whole_or_too_large_is_refused(game, ford, written):
    assert "seed: expected a whole number" in seed_of(game, ford, written)
    assert "takes a whole number" in game.refusal("generate", "--seed", written, status=2)


@pytest.mark.parametrize("written", ["1,000", "1 000", "1_000", "0x10", "12k", "", "1e", "١٢"])
def test_an_option_is_wholly_a_number_or_is_refused(game, level, written):
    assert "takes a whole number" in game.refusal("sim", level, "--ticks", written, status=2)


def run_measured(game, *arguments):
    """Returns the exit status, the message and the most memory used."""
    with subprocess.Popen([game.path, *arguments], cwd=game.folder, env=game.env, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), said, usage.ru_maxrss * 1024


def write_repeated(game, start, item, end, mebibytes):
    with open(game.folder / "vast.json", "w") as file:
        file.write(start)
        for _ in range(mebibytes):
            file.write(f"{item}," * (MIB // (len(item) + 1)))
        file.write(item + end)


@pytest.mark.parametrize("start, end, as_orders, cause", [
    ("[", "]", True, "[0].do: missing"),
    ("[[", "]]", True, "too many values"),
    ('{"list": [', "]}", True, "too many values"),
    ('{"format": 1, "checksums": [], "orders": [', "]}", False, "level: missing"),
    ('{"format": 1, "checksums": [', "]}", False, "too many values"),
])
def test_millions_of_empty_objects_are_refused_in_little_memory(game, level, start, end,
                                                                as_orders, cause):
    write_repeated(game, start, "{}", end, 63)
    arguments = (level, "--orders", "vast.json") if as_orders else ("vast.json",)
    status, said, memory = run_measured(game, "sim", *arguments)
    assert status == 1 and cause in said
    assert memory < 512 * MIB
