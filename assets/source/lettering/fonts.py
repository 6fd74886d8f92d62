"""Where Debian's fonts-vollkorn keeps its files."""


def vollkorn(weight: str) -> str:
    return f'/usr/share/fonts/truetype/vollkorn/Vollkorn-{weight}.ttf'
