"""Writes the lettering into assets/ui."""
from pathlib import Path

from .digits import digit_strip
from .logo import logo

OUTPUT = Path(__file__).resolve().parents[2] / 'ui'

digit_strip().save(OUTPUT / 'digits.png', optimize=True)
(OUTPUT / 'logo.svg').write_text(logo())
