"""What can be told about the game's words without drawing them."""

import os
import re
from pathlib import Path

import catalogues
import polib
import pytest
from fontTools.ttLib import TTFont

SHOWN_LAYERS = ("src/screens/", "src/ui/", "src/view/")
CALLS_THAT_SHOW_NOTHING = ("_Static_assert", "fprintf", "hash_text", "strncmp")
SAME_IN_EVERY_LANGUAGE = {"Vistulans - %s", "Shift", "Ctrl", "Alt"}


@pytest.fixture(scope="module")
def templates():
    return [entry for domain in catalogues.DOMAINS for entry in catalogues.template_of(domain)]


def reads_as_prose(literal):
    """Ids and file names are single words in lower case, and SVG has its tags."""
    words = re.sub(r"%[-+.*\d]*[a-z]+", "", literal)
    return re.search(r"^[A-Z][a-z]|\b[a-z]{2,} +[a-z]|[A-Za-z:,.] +[a-z]{2}", words) \
        and not re.search(r"</?\w|='", words)


def is_for_players(literal, file):
    code = (catalogues.ROOT / file).read_text(encoding="utf-8")
    unseen = rf'\b({"|".join(CALLS_THAT_SHOW_NOTHING)})\([^;]*"{re.escape(literal.strip())}'
    on_command_line = rf'_OPTION_HELP\[\] =\s*"{re.escape(literal)}'
    return literal not in SAME_IN_EVERY_LANGUAGE \
        and not re.search(f"{unseen}|{on_command_line}", code)


def test_prose_is_told_from_other_literals():
    assert all(map(reads_as_prose, ["Back", "%d more honey", "A draw", "%s: kills %s"]))
    assert not any(map(reads_as_prose, ["select-all", "%s, %s", "M0 0", "<g fill='none'>"]))


def test_all_prose_in_the_window_is_marked_for_translation(templates):
    marked = {(text, file) for entry in templates for file, _ in entry.occurrences
              for text in (entry.msgid, entry.msgid_plural)}
    unmarked = [f"{file}:{line}: {entry.msgid}"
                for entry in catalogues.scan_code("--extract-all", "--keyword=tr")
                for file, line in entry.occurrences
                if file.startswith(SHOWN_LAYERS) and reads_as_prose(entry.msgid)
                and (entry.msgid, file) not in marked and is_for_players(entry.msgid, file)]
    assert not unmarked, "\n".join(unmarked)


def test_the_fonts_have_every_character(templates):
    entries = templates + [entry for path in catalogues.catalogue_paths()
                           for entry in polib.pofile(path)]
    used = {character for entry in entries for character in
            "".join([entry.msgid, entry.msgid_plural, entry.msgstr, *entry.msgstr_plural.values()])}
    fonts = list((Path(os.environ["VISTULANS"]).parent / "data/fonts").glob("*.ttf"))
    assert fonts and "ź" in used
    for font in fonts:
        assert used - {"\n"} - set(map(chr, TTFont(font).getBestCmap())) == set()


def test_no_translation_reorders_its_values():
    """The printf of Windows shows %2$s as it stands."""
    assert [entry.msgid for path in catalogues.catalogue_paths() for entry in polib.pofile(path)
            if re.search(r"%\d+\$", "".join([entry.msgstr, *entry.msgstr_plural.values()]))] == []


def test_an_entry_is_lacking_when_absent_empty_or_fuzzy(tmp_path):
    catalogue = polib.POFile()
    catalogue.extend([polib.POEntry(msgid="Vistulans", msgstr="Wiślanie"),
                      polib.POEntry(msgid="Opolans", msgstr="Opolanie", flags=["fuzzy"]),
                      polib.POEntry(msgid="Goplans")])
    path = tmp_path / f"{catalogues.CAMPAIGN}.po"
    catalogue.save(path)
    names = {"Vistulans", "Opolans", "Goplans", "Lendians"}
    assert names & set(catalogues.lacking(path)) == names - {"Vistulans"}
