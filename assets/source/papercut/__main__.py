"""Draws the pictures whose names begin with an argument, or with no argument all of them."""

import sys
from collections.abc import Callable
from functools import partial

from papercut.cast.roster import CAST
from papercut.emblems.listing import EMBLEMS
from papercut.faces import MOODS
from papercut.files import save, save_with_variants
from papercut.frames import Character, medallion, portrait, rosette, roundel
from papercut.honours import HONOURS, honour
from papercut.keepsakes.listing import KEEPSAKES
from papercut.meetings.listing import MEETINGS
from papercut.meetings.staging import seal, tableau
from papercut.scenes.programme import SCENES
from papercut.scenes.staging import build_scene
from papercut.sheet import Sheet


def build_character(name: str) -> None:
    for frame in (portrait, medallion):
        faces = {mood: frame(CAST[name], MOODS[mood]) for mood in MOODS}
        save_with_variants(f"cast/{name}/{frame.__name__}", faces.pop("calm"), faces)


def build_emblem(draw: Callable[[Sheet], None], god: Character) -> None:
    save(f"emblems/{draw.__name__}", roundel(draw, god.ground, god.halo), 128)


def build_honour(draw: Callable[[Sheet], None]) -> None:
    save(f"honours/{draw.__name__}", honour(draw), 96)


def build_keepsake(draw: Callable[[Sheet], None]) -> None:
    save(f"keepsakes/{draw.__name__}", rosette(draw, KEEPSAKES[draw]), 128)


def build_meeting(draw: Callable[[Sheet], None]) -> None:
    save(f"meetings/{draw.__name__}", tableau(draw), 192)
    save(f"meetings/{draw.__name__}-seal", seal(draw), 128)


def main(prefixes: list[str]) -> None:
    builds: dict[str, Callable[[], None]] = {
        **{f"cast/{name}": partial(build_character, name) for name in CAST},
        **{f"emblems/{draw.__name__}": partial(build_emblem, draw, CAST[god])
           for god, draws in EMBLEMS.items() for draw in draws},
        **{f"honours/{draw.__name__}": partial(build_honour, draw) for draw in HONOURS},
        **{f"keepsakes/{draw.__name__}": partial(build_keepsake, draw) for draw in KEEPSAKES},
        **{f"meetings/{draw.__name__}": partial(build_meeting, draw) for draw in MEETINGS},
        **{f"scenes/{name}": partial(build_scene, name, SCENES[name]) for name in SCENES},
    }
    for prefix in prefixes or [""]:
        chosen = [build for name, build in builds.items() if name.startswith(prefix)]
        if not chosen:
            sys.exit(f"No picture's name begins with {prefix}. They are: {', '.join(builds)}")
        for build in chosen:
            build()


main(sys.argv[1:])
