"""Every keepsake, with the paper of the rosette that it lies on."""

from collections.abc import Callable

from papercut.keepsakes.crafts import (cradle, drum, goose, key, millstone, needle, skates, sling,
                                       tongs)
from papercut.keepsakes.holy import (axe, bell, candle, fern, gusli, idol, straw_doll, thunderstone,
                                     urn)
from papercut.keepsakes.household import (coal, cup, dinner_pot, fish, hive, loaf, mouse, salt,
                                          spoon)
from papercut.keepsakes.spoils import (amber, arrows, brand, crown, garland, mead_horn, mirror, ram,
                                       shield, tally_stick, tusk, wolf_hat)
from papercut.palette import MADDER, OAK, PLUM, RIVER, WOAD, Ramp
from papercut.sheet import Sheet

KEEPSAKES: dict[Callable[[Sheet], None], Ramp] = {
    spoon: WOAD, cup: OAK, coal: PLUM, tally_stick: RIVER, dinner_pot: WOAD, wolf_hat: MADDER,
    arrows: OAK, mouse: MADDER, loaf: RIVER, shield: WOAD, salt: OAK, ram: MADDER,
    garland: PLUM, fish: WOAD, amber: RIVER, mirror: MADDER, hive: WOAD, brand: PLUM,
    gusli: RIVER, candle: MADDER, bell: WOAD, thunderstone: PLUM, urn: RIVER, idol: OAK,
    tongs: WOAD, key: PLUM, mead_horn: OAK, axe: MADDER, skates: RIVER, sling: OAK, drum: PLUM,
    needle: OAK, straw_doll: WOAD, goose: RIVER, cradle: WOAD, fern: PLUM, tusk: OAK,
    millstone: MADDER, crown: PLUM,
}
