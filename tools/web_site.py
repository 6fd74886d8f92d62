"""Makes the static site from the game as built for a browser. See docs/browser.md."""

import argparse
import base64
import fnmatch
import gettext
import gzip
import hashlib
import io
import json
import re
import shutil
import string
import subprocess
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "src/web/page"

# Pictures and sounds come after the start, as the game asks whether each has arrived. An idle page
# fetches them in this order.
LATER = ["/data/ui/campaign-*.jpg", "/data/sprites/*.png", "/data/sounds/*", "/data/music/menu.ogg",
         "/data/ui/*.jpg", "*.png", "*.jpg", "*.svg", "*.ogg"]
# These pictures are small and are wanted everywhere.
ALWAYS = ["/data/icons/*", "/data/ui/*.svg", "/data/ui/digits.png"]
# The main menu shows these at once, so they come with the start.
MENU_SPRITES = ["*-summer", "rock", "stump", "mushrooms", "haystack", "flag", "fire",
                "village-?", "apiary-[1-3]", "shrine-[1-4]", "warrior-walk", "bearer-walk"]
# The sound effects are small and are wanted together.
EFFECTS = "/data/sounds/*_?.ogg"

# The part of the campaign's painting, around Wawel, that the loading picture shows.
PAINTING_PART = (500, 640, 1780, 1360)


@dataclass
class Pack:
    files: dict[str, bytes]
    first: bool = False


def matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch.fnmatchcase(name, pattern) for pattern in patterns)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def read_files(path: Path, name: str) -> dict[str, bytes]:
    """Unlike rglob, this follows the links that the build's data is made of."""
    if not path.is_dir():
        return {} if path.suffix == ".md" else {name: path.read_bytes()}
    return {found: content for child in sorted(path.iterdir())
            for found, content in read_files(child, f"{name}/{child.name}").items()}


def slim_font(font: bytes) -> bytes:
    """Keeps every letter, but not the small capitals and other forms that are never used."""
    options = subset.Options(name_IDs=["*"], notdef_outline=True,
                             drop_tables=["DSIG", "TTFA", "FFTM"])
    face = subset.load_font(io.BytesIO(font), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=face.getBestCmap())
    subsetter.subset(face)
    slim = io.BytesIO()
    subset.save_font(face, slim, options)
    return slim.getvalue()


def plan_packs(game: Path) -> list[Pack]:
    code = {f"/{name}": (game / name).read_bytes() for name in ("vistulans.js", "vistulans.wasm")}
    data = read_files(game / "data", "/data")
    data |= {name: slim_font(data[name]) for name in fnmatch.filter(data, "*.ttf")}

    def take(names: list[str]) -> dict[str, bytes]:
        return {name: data.pop(name) for name in names}

    menu = [f"/data/sprites/{sprite}.png" for sprite in MENU_SPRITES]
    packs = [Pack(code, first=True),
             Pack(take([name for name in data
                        if matches(name, ALWAYS) or not matches(name, LATER)]), first=True),
             Pack(take([name for name in data if matches(name, menu)]), first=True)]
    for pattern in LATER:
        groups = [fnmatch.filter(fnmatch.filter(data, pattern), EFFECTS)]
        groups += [[name] for name in fnmatch.filter(data, pattern) if name not in groups[0]]
        packs += [Pack(take(group)) for group in groups if group]
    return packs


def write_pack(pack: Pack, site: Path) -> dict[str, object]:
    """Returns its entry in SITE. A host might unpack a file that ended in .gz."""
    content = gzip.compress(b"".join(pack.files.values()), mtime=0)
    url = f"files/{digest(content)}.bin"
    (site / url).write_bytes(content)
    return {"url": url, "size": len(content), "first": pack.first,
            "files": [[name, len(file)] for name, file in pack.files.items()]}


def page_words(game: Path) -> dict[str, dict[str, str]]:
    """For each language, the text that the page shows before the game can."""
    english = sorted({text for script in PAGE.glob("*.js")
                      for text in re.findall(r'\btr\("(.+?)"\)', script.read_text("utf-8"))})
    words: dict[str, dict[str, str]] = {"en": {}}
    for folder in sorted((game / "data/locale").iterdir()):
        catalogue = gettext.translation("vistulans", folder.parent, [folder.name])
        words[folder.name] = {text: catalogue.gettext(text) for text in english}
    return words


def bundle(name: str) -> str:
    return subprocess.run(["esbuild", "--bundle", "--minify", "--target=es2020", PAGE / name],
                          stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def loading_painting() -> bytes:
    picture = io.BytesIO()
    painting = Image.new("RGB", PAINTING_PART[2:])
    top = 0
    for band in map(Image.open, sorted(ROOT.glob("assets/ui/campaign-*.jpg"))):
        painting.paste(band, (0, top))
        top += band.height
    painting.crop(PAINTING_PART).save(picture, "WEBP", quality=45)
    return picture.getvalue()


def make_page(packs: list[dict[str, object]], game: Path) -> tuple[str, str]:
    """Returns the page and its version, which changes whenever anything in the site does."""
    parts = {
        "style": bundle("style.css"),
        "script": bundle("main.js"),
        "logo": (ROOT / "assets/ui/logo.svg").read_text("utf-8"),
        "icon": data_url("image/svg+xml", (ROOT / "assets/icons/window.svg").read_bytes()),
        "painting": data_url("image/webp", loading_painting()),
    }
    template = (PAGE / "index.html").read_text("utf-8")
    site = {"packs": packs, "words": page_words(game)}
    version = digest(json.dumps([template, parts, site]).encode())
    listing = json.dumps({"version": version, **site}, separators=(",", ":"))
    parts["script"] = f"const SITE={listing};{parts['script']}"
    return string.Template(template).substitute(parts), version


def licences(folder: Path) -> str:
    texts = {"Vistulans": ROOT / "LICENSE",
             "Vollkorn": Path("/usr/share/doc/fonts-vollkorn/copyright"),
             **{path.stem: path for path in sorted(folder.iterdir())}}
    return "\n\n".join(f"===== {name} =====\n\n{path.read_text('utf-8')}"
                       for name, path in texts.items())


def make_site(game: Path, licence_folder: Path, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    (site / "files").mkdir(parents=True)
    page, version = make_page([write_pack(pack, site) for pack in plan_packs(game)], game)
    (site / "worker.js").write_text(bundle("worker.js"), "utf-8")
    (site / "licences.txt").write_text(licences(licence_folder), "utf-8")
    (site / f"files/{version}.html").write_text(page, "utf-8")
    (site / "index.html").write_text(page, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path, help="the folder with vistulans.wasm and data/")
    parser.add_argument("licences", type=Path, help="the folder of the libraries' licences")
    parser.add_argument("site", type=Path, help="the folder to make, in place of any that is there")
    arguments = parser.parse_args()
    make_site(arguments.game, arguments.licences, arguments.site)


if __name__ == "__main__":
    main()
