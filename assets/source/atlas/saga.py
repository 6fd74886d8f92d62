"""The Saga's valley, from the springs on the left to the sea on the right.

The river is different in every run, so the valley's floor is left bare, for the game to paint on.
"""
from .geography import (BLUE, ORANGE, PURPLE, RED, TEAL, Geography, Landmark, Patch, Point, Range,
                        River)

RANGES = [
    Range(96, 40, [(20, 120), (60, 260), (40, 400), (70, 540), (30, 740)]),
    Range(74, 22, [(150, 110), (170, 220), (130, 330)]),
    Range(70, 22, [(130, 520), (180, 630), (160, 760)]),
    Range(80, 24, [(200, 110), (320, 100), (450, 90), (580, 70)]),
    Range(44, 10, [(240, 215), (330, 165), (480, 140), (660, 112)]),
    Range(76, 20, [(230, 720), (360, 750), (520, 765)]),
    Range(38, 10, [(250, 630), (400, 675), (560, 690), (700, 712)]),
    Range(28, 9, [(760, 108), (880, 126), (1020, 104)]),
    Range(26, 9, [(820, 690), (940, 672), (1080, 700)]),
    Range(18, 12, [(1420, 60), (1520, 72), (1600, 52)]),
]

FORESTS = [Patch(x, y, 260, 84) for x in (380, 760, 1120) for y in (76, 690)] + [
    Patch(220, 290, 60, 40), Patch(220, 520, 70, 50), Patch(1680, 40, 190, 70),
    Patch(1560, 720, 200, 60), Patch(2100, 30, 220, 60), Patch(2230, 710, 240, 80),
    Patch(2560, 60, 170, 80), Patch(2620, 720, 130, 56)]
MEADOWS = [Patch(1600, 385, 1500, 215), Patch(1250, 140, 110, 44), Patch(1330, 650, 100, 40),
           Patch(1820, 660, 90, 36), Patch(2300, 120, 70, 30), Patch(2900, 380, 200, 500)]

LAKES = [Patch(1860, 112, 62, 19), Patch(1975, 84, 40, 15), Patch(2080, 124, 46, 12),
         Patch(1770, 84, 22, 9), Patch(1980, 664, 70, 18), Patch(2105, 644, 30, 9),
         Patch(1700, 668, 36, 11), Patch(2420, 656, 34, 9), Patch(640, 650, 26, 8)]
STREAMS = [River((2, 5), [(1900, -30), (1930, 30), (1975, 84), (1920, 100), (1860, 112)]),
           River((2, 5), [(1850, 750), (1880, 700), (1980, 664), (2050, 660), (2105, 644)])]

COAST: list[Point] = [(2800, -60), (2850, 60), (2930, 170), (2965, 290), (2950, 385), (2975, 480),
                      (2945, 590), (2870, 680), (2830, 790), (2820, 880)]
SPITS = [River((26, 9), [(2860, 70), (2960, 70), (3060, 110), (3120, 180)])]
SANDS = [Patch(x - 10, y, 70 + 25 * (number % 3), 90) for number, (x, y) in enumerate(COAST)] + [
    Patch(2790, 130, 80, 36), Patch(2770, 620, 70, 26), Patch(2600, 596, 54, 16),
    Patch(2620, 170, 50, 14)]

LANDMARKS = [
    Landmark('summit-shrine', 232, 250, 18, BLUE), Landmark('sheepfold-village', 300, 590, 16),
    Landmark('mine-forge', 700, 140, 17), Landmark('great-lime-apiary', 1000, 640, 17),
    Landmark('wawel-gord', 1216, 142, 22, BLUE), Landmark('village-3', 1308, 144, 15, BLUE),
    Landmark('village-3', 1320, 648, 16, ORANGE), Landmark('mill-village', 1820, 656, 16, TEAL),
    Landmark('mouse-tower-gord', 1935, 128, 16, PURPLE), Landmark('village-2', 2300, 122, 15, RED),
    Landmark('market-village', 2790, 120, 18, TEAL),
    Landmark('beacon-watchtower', 3050, 106, 15, TEAL), Landmark('boat', 1980, 664, 22),
    Landmark('boat', 3090, 560, 30), Landmark('boat', 3200, 270, 28, frame=1),
]

# src/screens/saga/valley.h has the same bounds and strips.
SAGA = Geography(
    bounds=(0, 0, 3584, 820), piece=(384, 1080), heartland=(300, 3200), fades_at_rim=False,
    rivers=STREAMS, coast=COAST, offshore=[(3700, 880), (3700, -60)], spits=SPITS, lakes=LAKES,
    sands=SANDS, ranges=RANGES, forests=FORESTS, meadows=MEADOWS, landmarks=LANDMARKS,
    hem=100, has_lone_trees=False, autumn=(1500, 2500))
