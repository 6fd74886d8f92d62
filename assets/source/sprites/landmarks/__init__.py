"""Places with a look of their own. Each is modelled to fill its ring at level 2."""
from functools import partial
from typing import Callable

from ..mesh import Model
from . import hamlets, holy_places, strongholds, trades, wawel, works

# A sheet's name is the landmark's in src/level/landmarks.h, and then a kind that it suits.
LANDMARKS: dict[str, Callable[[Model], None]] = {
    'beacon-watchtower': works.beacon,
    'bonfire-village': hamlets.bonfire,
    'camp-gord': strongholds.war_camp,
    'camp-village': hamlets.camp,
    'camp-watchtower': works.lookout_camp,
    'cave-village': hamlets.robbers_cave,
    'clearing-village': hamlets.clearing,
    'crag-gord': strongholds.crag_fort,
    'crag-village': hamlets.crag_village,
    'garlands-village': hamlets.garlands,
    'gate-gord': strongholds.great_gate,
    'gate-village': hamlets.gate,
    'great-lime-apiary': works.great_lime,
    'hall-village': hamlets.hall,
    'landing-gord': strongholds.guarded_landing,
    'landing-village': trades.landing,
    'market-gord': strongholds.walled_market,
    'market-village': trades.market,
    'mill-village': trades.mill,
    'mine-forge': works.mine,
    'mound-village': hamlets.mound,
    'mouse-tower-gord': strongholds.mouse_tower,
    'old-oak-village': hamlets.old_oak,
    'pen-apiary': works.prison_pen,
    'salt-works-village': trades.salt_works,
    'sheepfold-village': trades.sheepfold,
    'stump-shrine': holy_places.leshys_stump,
    'sulphur-pit-forge': works.sulphur_pit,
    'summit-shrine': holy_places.summit,
    'tannery-village': trades.tannery,
    'wawel-gord': wawel.wawel,
    'well-village': trades.sweep_well,
    'willows-village': hamlets.willows,
}

# These have a second frame, which is shown while a tribe holds them.
WHEN_HELD: dict[str, Callable[[Model], None]] = {
    'pen-apiary': partial(works.prison_pen, opened=True),
}
