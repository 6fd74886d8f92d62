"""The scenes, by the names of src/screens/story/tales.c, and the two of a meeting."""

from papercut.meetings.staging import FAR_SHORE, NEAR_WAVES
from papercut.scenes.ending import ENDING
from papercut.scenes.forest import FOREST
from papercut.scenes.moravia import MORAVIA
from papercut.scenes.neighbours import NEIGHBOURS
from papercut.scenes.opening import OPENING
from papercut.scenes.river import RIVER_JOURNEY
from papercut.scenes.wawel import WAWEL

SCENES = {"opening": OPENING, "forest": FOREST, "neighbours": NEIGHBOURS, "dragon": WAWEL,
          "wanda": RIVER_JOURNEY, "moravia": MORAVIA, "ending": ENDING,
          "far_shore": FAR_SHORE, "near_waves": NEAR_WAVES}
