"""Every keepsake, with the paper of the rosette that it lies on."""

from collections.abc import Callable

from papercut.keepsakes.household import (coal, cup, dinner_pot, fish, hive, loaf, mouse, salt,
                                          spoon)
from papercut.keepsakes.spoils import (amber, arrows, brand, garland, mirror, ram, shield,
                                       tally_stick, wolf_hat)
from papercut.palette import MADDER, OAK, PLUM, RIVER, WOAD, Ramp
from papercut.sheet import Sheet

KEEPSAKES: dict[Callable[[Sheet], None], Ramp] = {
    spoon: WOAD, cup: OAK, coal: PLUM, tally_stick: RIVER, dinner_pot: WOAD, wolf_hat: MADDER,
    arrows: OAK, mouse: MADDER, loaf: RIVER, shield: WOAD, salt: OAK, ram: MADDER,
    garland: PLUM, fish: WOAD, amber: RIVER, mirror: MADDER, hive: WOAD, brand: PLUM,
}
