"""The title as plain SVG paths, over an embroidered sash."""
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from .fonts import vollkorn

WIDTH, HEIGHT = 1200, 300
INK, LINEN, GOLD, BRONZE, THREAD = '#1f1a19', '#f3e8cf', '#eebb55', '#8a5420', '#c23a2a'
LEFT, BASELINE = 34, 196
# Each letter, its size in pixels to the em, how far it drops, and the kerning after it.
LETTERS = (('V', 300, 34, -14), ('I', 184, 0, 0), ('S', 184, 0, 0), ('T', 184, 0, 0),
           ('U', 184, 0, -2), ('L', 184, 0, 8), ('A', 184, 0, 5), ('N', 184, 0, 0),
           ('S', 184, 0, 0))
DEPTH = 9
SASH_LEFT, SASH_RIGHT, SASH_TOP, STITCH = 226, 1144, 228, 6
MOTIF = ('...r......',
         '..rrr...k.',
         '.rr.rr....',
         'rr.k.rr.r.',
         '.rr.rr....',
         '..rrr...k.',
         '...r......')


def _title() -> str:
    """Path data for the letters, scaled to span the logo."""
    font = TTFont(vollkorn('Black'))
    glyphs, em = font.getGlyphSet(), font['head'].unitsPerEm
    advances = [glyphs[letter].width * size / em + kern for letter, size, _, kern in LETTERS]
    fit = (WIDTH - 2 * LEFT) / sum(advances)
    pen = SVGPathPen(glyphs, ntos=lambda value: f'{value:.1f}')
    for i, (letter, size, drop, _) in enumerate(LETTERS):
        scale, x = size * fit / em, LEFT + sum(advances[:i]) * fit
        glyphs[letter].draw(TransformPen(pen, (scale, 0, 0, -scale, x, BASELINE + drop)))
    return str(pen.getCommands())


def _path(data: str, fill: str, outline: float = 0, edge: str = INK, drop: float = 0) -> str:
    stroke = f' stroke="{edge}" stroke-width="{outline}" stroke-linejoin="round"' if outline else ''
    shift = f' transform="translate(0 {drop})"' if drop else ''
    return f'<path fill="{fill}"{stroke}{shift} d="{data}"/>'


def _stitches(thread: str) -> str:
    period, rhombus = len(MOTIF[0]), len(MOTIF)
    columns = ((SASH_RIGHT - SASH_LEFT) // STITCH - rhombus) // period * period + rhombus
    left = (SASH_LEFT + SASH_RIGHT - columns * STITCH) // 2
    return ''.join(f'M{left + x * STITCH} {SASH_TOP + y * STITCH}h{STITCH}v{STITCH}h-{STITCH}z'
                   for y, row in enumerate(MOTIF) for x in range(columns)
                   if row[x % period] == thread)


def _sash() -> list[str]:
    half = (len(MOTIF) + 2) * STITCH // 2
    cloth = (f'M{SASH_LEFT} {SASH_TOP - STITCH}H{SASH_RIGHT}l{half} {half}l-{half} {half}'
             f'H{SASH_LEFT}l-{half} -{half}z')
    return [_path(cloth, INK, 14, drop=2), _path(cloth, LINEN, 3, GOLD),
            _path(_stitches('r'), THREAD), _path(_stitches('k'), INK)]


def logo() -> str:
    title = _title()
    return '\n'.join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"'
        f' width="{WIDTH}" height="{HEIGHT}">',
        '<defs><linearGradient id="face" gradientUnits="userSpaceOnUse"'
        f' x1="0" y1="60" x2="0" y2="{BASELINE + 10}">',
        f'<stop offset="0" stop-color="#fffaf0"/><stop offset=".4" stop-color="{LINEN}"/>',
        f'<stop offset=".75" stop-color="{GOLD}"/><stop offset="1" stop-color="#dc9a34"/>',
        '</linearGradient></defs>',
        *_sash(),
        _path(title, INK, 22, drop=DEPTH), _path(title, INK, 20),
        _path(title, BRONZE, 4, BRONZE, DEPTH * 2 / 3), _path(title, BRONZE, 4, BRONZE),
        _path(title, 'url(#face)'),
        '</svg>\n'])
