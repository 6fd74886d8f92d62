"""The papers. Most come as a ramp of three shades."""

Ramp = tuple[int, int, int]  # The shades are dark, middle and light.

SOOT, CHALK, SAPWOOD = 0x191314, 0xFBF4E2, 0xE2B676
LINEN: Ramp = (0xB9A584, 0xE0D0AE, 0xF3E9D0)
MADDER: Ramp = (0x6E1E1E, 0xAE3326, 0xD95B35)
GOLD: Ramp = (0xA4671F, 0xE0A232, 0xF7D576)
OAK: Ramp = (0x1B382E, 0x3C6B3E, 0x8BA64C)
WOAD: Ramp = (0x172644, 0x28558C, 0x66A0CB)
RIVER: Ramp = (0x16434B, 0x2C7C80, 0x8FC8BA)
PLUM: Ramp = (0x2E1A31, 0x5C2B55, 0x96507C)
IRON: Ramp = (0x3A4555, 0x8494A3, 0xD3DCDD)
WOOD: Ramp = (0x3A2318, 0x6D4126, 0xA66D39)
RAVEN: Ramp = (SOOT, 0x2B2630, 0x514A5A)
SNOW: Ramp = (0x8FA3B4, 0xD5DEDF, CHALK)
FIRE: Ramp = (MADDER[1], 0xEA7A28, GOLD[2])
OCHRE: Ramp = (0x7A3410, 0xC8641C, 0xEE9A44)
CHESTNUT: Ramp = (0x3E1F12, 0x7A4020, 0xB26E34)
GINGER: Ramp = (0x7A2A10, 0xC4561C, 0xEE9440)
FAIR: Ramp = (0xB8704F, 0xE3AC84, 0xF5D2AC)
TANNED: Ramp = (0x92502F, 0xCD895B, 0xE8B382)


def mix(a: int, b: int, t: float) -> int:
    return sum(round((a >> n & 255) * (1 - t) + (b >> n & 255) * t) << n for n in (16, 8, 0))


def toward(ramp: Ramp, colour: int, t: float) -> Ramp:
    return mix(ramp[0], colour, t), mix(ramp[1], colour, t), mix(ramp[2], colour, t)
