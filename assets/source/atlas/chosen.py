"""One run paints one map, which the command line names."""
import sys

from .campaign import CAMPAIGN
from .saga import SAGA

NAME = sys.argv[1]
MAP = {'campaign': CAMPAIGN, 'saga': SAGA}[NAME]
