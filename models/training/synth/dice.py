"""The one source of randomness."""

import colorsys
import math
import random

import cv2
import numpy as np

from training.arrays import Floats

Colour = tuple[int, int, int]


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """Even on a logarithmic scale."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, lightness: tuple[float, float], saturation: tuple[float, float] = (0.4, 1)) -> Colour:
        red, green, blue = colorsys.hls_to_rgb(self.random(), self.uniform(*lightness), self.uniform(*saturation))
        return round(red * 255), round(green * 255), round(blue * 255)

    def noise(self, *shape: int) -> Floats:
        return np.random.default_rng(self.getrandbits(32)).standard_normal(shape, np.float32)

    def field(self, width: int, height: int, knots: int) -> Floats:
        """Noise that changes smoothly, about `knots` times across."""
        return np.asarray(cv2.resize(self.noise(knots, knots), (width, height), interpolation=cv2.INTER_CUBIC))


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def luma(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def legible(ink: Colour, ground: Colour, contrast: float) -> Colour:
    """The ink, moved towards black or white until it stands out as a designer would make it."""
    if abs(luma(ink) - luma(ground)) >= contrast:
        return ink
    extreme = (0, 0, 0) if luma(ground) > 120 else (255, 255, 255)
    tries = (mix(ink, extreme, step / 10) for step in range(1, 10))
    return next((each for each in tries if abs(luma(each) - luma(ground)) >= contrast), extreme)
