"""Finds the text that players read, and keeps the catalogues in po/ in step with it."""

import argparse
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
INTERFACE, CAMPAIGN = "vistulans", "vistulans-campaign"
DOMAINS = (INTERFACE, CAMPAIGN)
STORY_KEYS = {"title", "briefing", "ending", "name", "text"}
HEADER = {"Content-Type": "text/plain; charset=UTF-8"}
# The words on which a language may not end a line.
TIED_WORDS = {"pl": "aiouwzAIOUWZ"}


def scan_code(*options: str) -> polib.POFile:
    sources = sorted(str(path.relative_to(ROOT)) for ending in ("[ch]", "js")
                     for path in ROOT.glob(f"src/**/*.{ending}"))
    found = subprocess.run(["xgettext", "--from-code=UTF-8", "--keyword",
                            "--add-comments=TRANSLATORS:", "--force-po", "--output=-", *options,
                            *sources], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8",
                           check=True)
    template = polib.pofile(found.stdout)
    template.metadata = dict(HEADER)
    return template


def stories_in(value: object, where: str) -> Iterator[tuple[str, str]]:
    """Each piece of a level that players read, and what it is, as in "tribes name"."""
    if isinstance(value, list):
        for item in value:
            yield from stories_in(item, where)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in STORY_KEYS and isinstance(item, str):
                yield item, f"{where} {key}".strip()
            else:
                yield from stories_in(item, key)


def campaign_template() -> polib.POFile:
    template = scan_code("--keyword=TR_STORY_LATER")
    for path in sorted(ROOT.glob("levels/campaign/*.json")):
        for text, role in stories_in(json.loads(path.read_text(encoding="utf-8")), ""):
            if text and not template.find(text):
                template.append(polib.POEntry(msgid=text, comment=role,
                                              occurrences=[(str(path.relative_to(ROOT)), "")]))
    return template


def template_of(domain: str) -> polib.POFile:
    """All the English of a domain, as it stands in the code and the levels."""
    if domain == CAMPAIGN:
        return campaign_template()
    return scan_code("--keyword=tr", "--keyword=TR_LATER", "--keyword=tr_count:1,2")


def catalogue_paths() -> list[Path]:
    return [folder / f"{domain}.po" for folder in sorted(ROOT.glob("po/*/")) if folder.is_dir()
            for domain in DOMAINS]


def lacking(path: Path) -> list[str]:
    """The English that a catalogue has no finished translation of."""
    done = {(entry.msgid, entry.msgid_plural) for entry in polib.pofile(path).translated_entries()}
    return [entry.msgid for entry in template_of(path.stem)
            if (entry.msgid, entry.msgid_plural) not in done]


def tie_short_words(path: Path) -> None:
    """Joins each to the next word with a no-break space."""
    letters = TIED_WORDS.get(path.parent.name)
    if not letters:
        return
    loose = re.compile(rf"(?:^|(?<=[\s(„]))([{letters}]) ")
    catalogue = polib.pofile(path)
    for entry in catalogue:
        entry.msgstr = loose.sub("\\1\N{NO-BREAK SPACE}", entry.msgstr)
        for form, text in entry.msgstr_plural.items():
            entry.msgstr_plural[form] = loose.sub("\\1\N{NO-BREAK SPACE}", text)
    catalogue.save()


def update(path: Path) -> None:
    tie_short_words(path)
    with tempfile.NamedTemporaryFile(suffix=".pot") as template:
        template_of(path.stem).save(template.name)
        layout = ("--add-location=file", "--width=100", f"--output-file={path}")
        subprocess.run(["msgmerge", "--quiet", "--previous", *layout, path, template.name],
                       check=True)
    subprocess.run(["msgattrib", "--no-obsolete", *layout, path], check=True)


def main() -> None:
    argparse.ArgumentParser(prog="tools/update-translations", description=__doc__).parse_args()
    for path in catalogue_paths():
        update(path)
        print(f"{path.relative_to(ROOT)}: {len(lacking(path))} to translate")


if __name__ == "__main__":
    main()
