"""The meetings, by the names of src/saga/meetings.h."""

from papercut.meetings.folk import bees, dice, feast, midsummer, raftsmen, spears, toll, trader
from papercut.meetings.spirits import calm, effigy, herd, leshy, oak, rusalka, smithy, spinner

MEETINGS = (raftsmen, rusalka, trader, leshy, bees, oak, herd, spinner, smithy, effigy, calm, toll,
            dice, spears, feast, midsummer)
