"""Every sheet, and the models that are its frames."""
from dataclasses import dataclass
from functools import partial
from typing import Callable, Sequence

from . import apiaries, overlays, people, scenery, shrines, villages
from .bridges import bridge
from .mesh import Model, around
from .seasons import plants

BRIDGE_TURNS, LOOP_FRAMES, WALK_STEPS = 24, 8, 6
FACINGS = range(0, 360, 45)
# Short shadows keep the cells small, and there may be thousands of warriors to draw.
WARRIOR_SHADOW = .4


@dataclass(frozen=True)
class Sheet:
    frames: Sequence[Callable[[Model], None]]
    outline: bool = False
    # Its length against the true one; 0 for none.
    shadow: float = 1
    # Frames of one subject share their dice, so that nothing flickers between them.
    one_subject: bool = False


def _nature() -> dict[str, Sheet]:
    sheets = {name: Sheet(variants) for name, variants in plants().items()}
    for thing, variants in ((scenery.rock, 3), (scenery.haystack, 2), (scenery.stump, 2)):
        sheets[thing.__name__] = Sheet([thing] * variants)
        sheets[f'{thing.__name__}-winter'] = Sheet([partial(thing, snowy=True)] * variants)
    sheets['mushrooms'] = Sheet([partial(scenery.mushrooms, cap=cap, spotted=spotted)
                                 for cap, spotted in (('#cf4429', True), ('#a8703c', False),
                                                      ('#d85830', True))])
    sheets['lilies'] = Sheet([partial(scenery.lilies, petals=petals)
                              for petals in ('#fffaf0', '#f6c8d4', '#f8dc64')], shadow=0)
    sheets['boat'] = Sheet([partial(scenery.boat, turn=turn) for turn in (-28, 20)])
    return sheets


def _bridges() -> dict[str, Sheet]:
    return {name: Sheet([partial(bridge, map_length=length, turn=180 * i / BRIDGE_TURNS)
                         for i in range(BRIDGE_TURNS)], outline=True, one_subject=True)
            for name, length in (('bridge-short', 1.5), ('bridge-long', 2.4))}


def _buildings() -> dict[str, Sheet]:
    kinds = {'village': villages.LEVELS, 'shrine': shrines.LEVELS, 'apiary': apiaries.LEVELS}
    return {f'{kind}-{level}': Sheet([build], outline=True)
            for kind, levels in kinds.items() for level, build in enumerate(levels, 1)}


def _overlays() -> dict[str, Sheet]:
    def loop(build: Callable[..., None], outline: bool) -> Sheet:
        return Sheet([partial(build, phase=phase) for phase in around(LOOP_FRAMES)],
                     outline=outline, shadow=0, one_subject=True)

    return {'flag': loop(overlays.flag, outline=True), 'fire': loop(overlays.fire, outline=False),
            'scaffold': Sheet([overlays.scaffold], outline=True)}


def _warriors() -> dict[str, Sheet]:
    frames = {
        'warrior-walk': [partial(people.walking, turn=turn, phase=phase)
                         for turn in FACINGS for phase in around(WALK_STEPS)],
        'bearer-walk': [partial(people.bearing, turn=turn, phase=phase)
                        for turn in FACINGS for phase in around(WALK_STEPS)],
        'warrior-fight': [partial(people.fighting, turn=turn, step=step)
                          for turn in FACINGS for step in range(len(people.THRUST))],
        'warrior-fall': [partial(people.falling, turn=turn, step=step)
                         for turn in (0, 180) for step in range(len(people.FALL))],
    }
    return {name: Sheet(poses, outline=True, shadow=WARRIOR_SHADOW, one_subject=True)
            for name, poses in frames.items()}


def catalogue() -> dict[str, Sheet]:
    return _buildings() | _overlays() | _warriors() | _nature() | _bridges()
