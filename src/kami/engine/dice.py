"""A small random generator for simulated games. Games between people do not use it."""

from kami.native import Int64, compiled, struct

_MULTIPLIER = 0x2545F4914F6CDD1D
_LOW_HALF = 0xFFFFFFFF


@struct
class Dice:
    state: Int64  # storing it cuts it to 64 bits, in Python too


@compiled
def stir(dice: Dice, value: int) -> None:
    """Mixes a number into the state, so that near numbers give unrelated rolls."""
    dice.state ^= value
    for _ in range(3):
        dice.state = (dice.state ^ (dice.state >> 32 & _LOW_HALF) ^ 0x9E3779B9) * _MULTIPLIER
    dice.state |= 1


@compiled
def reseed(dice: Dice, seed: int) -> None:
    dice.state = 0
    stir(dice, seed)


@compiled
def below(dice: Dice, count: int) -> int:
    dice.state *= _MULTIPLIER
    return (dice.state >> 32 & _LOW_HALF) * count >> 32


@compiled
def uniform(dice: Dice) -> float:
    return below(dice, 1 << 30) / (1 << 30)
