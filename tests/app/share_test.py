"""`share` prints a level as a code, and reads it back from whatever a chat program made of it."""

import json
import re
import string
import textwrap
import zlib

import pytest
from conftest import ROOT

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
DICTIONARY = "".join(map(json.loads, re.findall(
    r'^ +(".*");?$', (ROOT / "src/store/code_dictionary.h").read_text(), re.MULTILINE))).encode()
MESSAGE_LIMIT = 2000


def with_checksum(data):
    return data + zlib.crc32(data).to_bytes(4, "big")


def spelled(text, version=1):
    """The code of any bytes, made as docs/sharing.md says."""
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=DICTIONARY)
    body = packer.compress(text) + packer.flush()
    body += bytes(-(len(body) + 4) % 8)
    head = with_checksum(bytes([version]) + ((len(body) + 4) // 8).to_bytes(3, "big"))
    data = with_checksum(head + body)
    groups = [int.from_bytes(data[at:at + 8], "big") for at in range(0, len(data), 8)]
    return "VLevel" + "".join(DIGITS[group // 62 ** place % 62]
                              for group in groups for place in reversed(range(11)))


def read(game, code):
    return json.loads(game.output("share", "--read", code))


@pytest.fixture
def code(game, ford):
    return game.output("share", game.write("ford.json", ford)).strip()


def test_every_shipped_level_comes_back_the_same(game, root):
    for path in [*root.glob("levels/**/*.json"), root / "docs/examples/everything.json"]:
        line = game.output("share", path)
        assert re.fullmatch(r"VLevel[0-9A-Za-z]+\n", line)
        assert game.output("share", "--read", "-", stdin=line) == path.read_text()


def test_a_released_code_holds_its_level_for_ever(game, root):
    samples = list(root.glob("tests/samples/code/*.txt"))
    assert samples
    for sample in samples:
        level = root / "tests/samples/level" / f"{sample.stem}.json"
        assert read(game, sample.read_text()) == read(game, game.output("share", level))


def test_the_dictionary_never_changes():
    assert zlib.crc32(DICTIONARY) == 0xE3C2CD13


def test_a_code_made_from_the_manual_is_read(game, ford, code):
    assert read(game, spelled(json.dumps(ford).encode())) == read(game, code)


@pytest.mark.parametrize("tribes", [2, 3, 6])
def test_thirty_places_fit_in_a_message(game, tribes):
    level = game.output("generate", "--seed", tribes, "--tribes", tribes, "--vertices", 30,
                        "--strongholds", "--creatures", "--floods")
    assert len(json.loads(level)["vertices"]) >= 30
    assert len(game.output("share", "-", stdin=level)) < MESSAGE_LIMIT


@pytest.mark.parametrize("spoil", [
    lambda code: f"  \t{code}  \r\n",
    lambda code: "\r\n".join(textwrap.wrap(code, 4)),
    lambda code: "> > " + "\n> > ".join(textwrap.wrap(code, 72)),
    lambda code: "\u200b\u00ad\u00a0".join(textwrap.wrap(code, 30)),
    lambda code: f"Spróbuj: „{code}”, and tell me",
    lambda code: f"My VLevel is here: ```{code}```",
    lambda code: f"<https://example.org/game/#{code[:50]}%0A%20{code[50:]}>",
])
def test_a_code_survives_a_chat_program(game, code, spoil):
    assert read(game, spoil(code)) == read(game, code)


def test_a_code_that_is_cut_short_is_called_so(game, code):
    for length in 6, 12, 17, len(code) // 2, len(code) - 11, len(code) - 1:
        assert "cut short" in game.refusal("share", "--read", code[:length])


def test_a_damaged_code_is_called_so(game, code):
    for at in range(6, len(code), 17):
        other = DIGITS[DIGITS.index(code[at]) - 1]
        assert "damaged" in game.refusal("share", "--read", code[:at] + other + code[at + 1:])
    for middle in "", "xx":
        assert "damaged" in game.refusal("share", "--read", code[:40] + middle + code[41:])


@pytest.mark.parametrize("text, complaint", [
    ("", "not a level's code"),
    ("hello", "not a level's code"),
    (spelled(b"{}", version=2), "newer version"),
    (spelled(b'{"format": 1, "titel": ""}'), 'unknown key "titel"'),
    (spelled(b" " * (20 << 20)), "too large"),
], ids=lambda value: value[:18])
def test_other_refusals_name_their_cause(game, text, complaint):
    assert complaint in game.refusal("share", "--read", text)


def test_an_unfinished_level_travels_too(game, ford):
    code = game.output("share", game.write("level.json", {**ford, "edges": []}))
    assert read(game, code)["edges"] == []


def test_it_takes_either_a_file_or_a_code(game, code):
    assert "a file is needed" in game.refusal("share", status=2)
    assert "no file" in game.refusal("share", "ford.json", "--read", code, status=2)
