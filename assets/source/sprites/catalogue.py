"""Every sheet, and the models that are its frames."""
from dataclasses import dataclass
from functools import partial
from typing import Callable, Sequence

from . import (apiaries, dragon, forges, gods, gords, overlays, people, scenery, shrines,
               spirits, vehicles, villages, watchtowers)
from .bridges import bridge
from .landmarks import LANDMARKS, WHEN_HELD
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
    # The same model as the sheet whose name lacks `-winter`, under snow.
    snowy: bool = False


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
    kinds: dict[str, Sequence[Callable[[Model], None]]] = {
        'village': villages.LEVELS, 'shrine': shrines.LEVELS, 'apiary': apiaries.LEVELS,
        'gord': gords.LEVELS, 'watchtower': watchtowers.LEVELS, 'forge': forges.LEVELS,
        'dais': [partial(build, vacant=True) for build in shrines.LEVELS]}
    return {f'{kind}-{level}{season}': Sheet([build], outline=True, snowy=bool(season))
            for kind, levels in kinds.items() for level, build in enumerate(levels, 1)
            for season in ('', '-winter')}


def _landmarks() -> dict[str, Sheet]:
    return {name + season: Sheet([build, WHEN_HELD[name]] if name in WHEN_HELD else [build],
                                 outline=True, shadow=.7, snowy=bool(season))
            for name, build in LANDMARKS.items() for season in ('', '-winter')}


def _idols() -> dict[str, Sheet]:
    return {f'idol-{name}': Sheet([build], outline=True, shadow=.45)
            for name, build in gods.IDOLS.items()}


def _overlays() -> dict[str, Sheet]:
    def loop(build: Callable[..., None], outline: bool) -> Sheet:
        return Sheet([partial(build, phase=phase) for phase in around(LOOP_FRAMES)],
                     outline=outline, shadow=0, one_subject=True)

    return {'flag': loop(overlays.flag, outline=True), 'fire': loop(overlays.fire, outline=False),
            'scaffold': Sheet([overlays.scaffold], outline=True),
            'ice': Sheet([overlays.ice] * 3, shadow=.5)}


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


def _animated(build: Callable[..., None], turns: Sequence[float], steps: int,
              shadow: float) -> Sheet:
    return Sheet([partial(build, turn=turn, phase=phase) for turn in turns
                  for phase in around(steps)], outline=True, shadow=shadow, one_subject=True)


def _turned(build: Callable[..., None], turns: Sequence[float], shadow: float) -> Sheet:
    return Sheet([partial(build, turn=turn) for turn in turns], outline=True, shadow=shadow,
                 one_subject=True)


def _creatures() -> dict[str, Sheet]:
    return {
        'leshy': _animated(spirits.leshy, (22, -22), 6, .5),
        'thicket': Sheet([spirits.thicket] * 3, outline=True),
        'rusalka': Sheet([partial(spirits.rusalka, phase=phase) for phase in around(LOOP_FRAMES)],
                         outline=True, shadow=0, one_subject=True),
        'dragon-rest': _animated(dragon.resting, (-25, 205), 6, .5),
        'dragon-fly': _animated(dragon.flying, (30, 150, 210, 330), 4, .1),
        'dragon-dead': _turned(dragon.dead, (-15, 195), .6),
        'cave': Sheet([dragon.cave], outline=True, shadow=.6),
        'cave-winter': Sheet([dragon.cave], outline=True, shadow=.6, snowy=True),
        'bait': Sheet([dragon.hides, dragon.sulphur, dragon.stuffed_ram], outline=True),
    }


def _traffic() -> dict[str, Sheet]:
    return {'cart': _animated(vehicles.cart, FACINGS, 4, WARRIOR_SHADOW),
            'war-boat': _turned(vehicles.war_boat, range(0, 360, 30), WARRIOR_SHADOW),
            'barrier': _turned(vehicles.barrier, range(0, 180, 30), 1)}


def catalogue() -> dict[str, Sheet]:
    return (_buildings() | _landmarks() | _idols() | _overlays() | _warriors() | _creatures()
            | _traffic() | _nature() | _bridges())
