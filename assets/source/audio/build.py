"""Builds assets/sounds and assets/music, and fails if a file is outside its limits."""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import ambience
import effects
import music
from dsp import Signal
from master import Target, publish

ASSETS = Path(__file__).resolve().parents[2]
MUSIC = Target(loudness=-20, quality=3, loops=True, least_seconds=120)
AMBIENCE = Target(loudness=-31, quality=4, loops=True)
EFFECT_QUALITY = 5


def catalogue() -> Iterator[tuple[Path, Callable[[], Signal], Target]]:
    for effect in effects.EFFECTS:
        for variant in range(effect.variants):
            yield (ASSETS / "sounds" / f"{effect.recipe.__name__}_{variant + 1}.ogg",
                   partial(effects.render, effect, variant),
                   Target(effect.loudness, EFFECT_QUALITY, loops=False))
    for loop in (ambience.forest, ambience.river):
        yield ASSETS / "sounds" / f"{loop.__name__}.ogg", loop, AMBIENCE
    for piece in music.PIECES:
        yield ASSETS / "music" / f"{piece.name}.ogg", partial(music.render, piece), MUSIC


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*",
                        help="build only the files that match, such as 'clash*' or 'music/*'")
    pattern = parser.parse_args().pattern
    chosen = [entry for entry in catalogue() if entry[0].match(pattern)]
    if not chosen:
        parser.error(f"no file matches '{pattern}'")
    faults = [fault for path, render, target in chosen for fault in publish(render(), path, target)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
