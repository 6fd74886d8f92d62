"""Each god's emblems, which stand on that god's colours. A function has its file's name."""

from papercut.emblems.marzanna_emblems import frost, gift_marzanna, ice_grip, long_winter
from papercut.emblems.mokosh_emblems import gift_mokosh, plenty, pulled_thread, takeover
from papercut.emblems.perun_emblems import gift_perun, tempest, thunderbolt, war_cry
from papercut.emblems.stribog_emblems import gale, gift_stribog, whirlwind, wind
from papercut.emblems.svarog_emblems import gift_svarog, hearth_wall, sun_hammer, wildfire
from papercut.emblems.veles_emblems import briars, earthquake, gift_veles, under_road

EMBLEMS = {
    "perun": (gift_perun, war_cry, thunderbolt, tempest),
    "veles": (gift_veles, briars, under_road, earthquake),
    "mokosh": (gift_mokosh, pulled_thread, plenty, takeover),
    "stribog": (gift_stribog, wind, gale, whirlwind),
    "marzanna": (gift_marzanna, ice_grip, frost, long_winter),
    "svarog": (gift_svarog, hearth_wall, sun_hammer, wildfire),
}
