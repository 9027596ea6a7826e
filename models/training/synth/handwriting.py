"""Handwritten digits: drawn from pen strokes, taken from MNIST, or set in a script face."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from training.arrays import Floats, Pixels
from training.synth import fonts
from training.synth.dice import Dice

# Ways to write each digit. A point is an x and a y from 0 to 9; `|` is a sharp turn and `;` lifts the pen.
# MNIST is American, so the European 1s with an upstroke, crossed 7s and curled 9s come from here.
# fmt: off
FORMS = {
    1: ["50 59", "60 49", "23 50|59", "06 33 60|69", "22 50|59;19 89", "05 50|79", "14 60|59;29 99", "04 42 70|55 59",
        "07 60|69", "13 42 60|59"],
    2: ["12 30 60 82 64 19|99", "12 40 71 73 47 19 08 17 48 79 98", "10 50 81|19|99", "23 11 40 71 74 28 19|58 99",
        "21 50 81 55 08|49 98", "11 40 72 56 29 17 47 89", "02 30 61 54 19|48 98"],
    3: ["11 40 71 73 44|75 87 59 18", "10 80|44|75 87 59 18", "20 60 72 34|85 78 29", "12 40 82 54 35|65 97 69 29 07",
        "21 50 71 43|74 86 58 09", "10 50 62 34 65 77 49 19"],
    4: ["20 05|95;70 79", "70 06|96;70 79", "40 06|96;64 69", "10 14 35 84;80 79", "50 16|86;63 59", "10 05|74|70|79",
        "69 60|06|96", "40 14 16 46 95;73 59", "30 15|74|59"],
    5: ["80 20|14|43 75 87 59 18", "20 14|54 86 68 39 08;20 90", "90 31|24 64 87 49 18", "30 24|64 77 49 19;31 90",
        "80 30 23 55 77 49 08", "20 23|53 85 78 39 17;30 80"],
    6: ["70 32 15 18 49 87 75 45 17", "60 24 17 39 78 76 46 28", "81 50 22 16 29 69 86 54 16",
        "50 15 28 59 87 65 37 39", "70 33 17 39 77 65 26 07"],
    7: ["10 80|39", "10 80|39;25 85", "12 10|80|49", "01 40 80|54 49;15 94", "10 41 80|64 59;34 95", "13 10|80|69",
        "12 10|80|49;25 95", "01 70|65 59;25 94", "11 50 81 64 39"],
    8: ["71 40 11 23 65 87 59 18 26 63 71", "40 11 23 44 73 71 40;44 16 18 49 88 76 44",
        "80 40 21 33 66 68 39 17 35 81", "61 30 12 44 77 59 27 44 72 60", "60 21 23 56 58 29 17 44 91"],
    9: ["81 50 11 13 44 82|81|79", "81 50 11 13 44 82|81|86 68 39 18", "71 40 12 24 63 81|49",
        "72 50 21 13 35 73 70|76 59 29", "74 34 12 40 71 84 68 29", "70 31 13 34 72|76 58 29 07"],
}
# fmt: on

# Digits are drawn this tall and then scaled down.
TALL = 72
SHEET = 128


@cache
def mnist(folder: Path, held_out: bool) -> dict[int, Pixels]:
    part = "t10k" if held_out else "train"
    images = np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
    labels = np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
    return {digit: images[labels == digit] for digit in range(1, 10)}


def spline(points: NDArray[np.floating]) -> Floats:
    """A Catmull-Rom curve through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, 6, dtype=np.float32)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    curve = b + t * (c - a) / 2 + t**2 * (2 * a - 5 * b + 4 * c - d) / 2 + t**3 * (3 * (b - c) + d - a) / 2
    return np.asarray(curve.transpose(1, 0, 2).reshape(-1, 2))


def penned(dice: Dice, form: str, width: int) -> Pixels:
    sheet = np.zeros((SHEET, SHEET), np.uint8)
    waist = dice.scale(0.8, 1.25)
    for stroke in form.split(";"):
        marks = stroke.replace("|", " | ").split()
        points = np.array([[int(mark[0]), int(mark[1])] for mark in marks if mark != "|"], np.float32) / 9
        points[:, 1] **= waist
        points += dice.noise(*points.shape) * dice.uniform(0.015, 0.045) + dice.noise(2) * 0.025
        points = points * np.array([0.62 * TALL, TALL], np.float32) + np.array([40, 28], np.float32)
        bars = [index for index, mark in enumerate(marks) if mark == "|"]
        turns = [0, *(index - 1 - earlier for earlier, index in enumerate(bars)), len(points) - 1]
        curves = [spline(points[start : end + 1]) for start, end in pairwise(turns)]
        cv2.polylines(sheet, [curve.astype(np.int32) for curve in curves], False, 255, width)
    return sheet


def centred(mask: Pixels) -> Pixels:
    sheet = np.zeros((SHEET, SHEET), np.uint8)
    height, width = mask[:SHEET, :SHEET].shape
    top, left = (SHEET - height) // 2, (SHEET - width) // 2
    sheet[top : top + height, left : left + width] = mask[:SHEET, :SHEET]
    return sheet


def thinned(mask: Pixels, width: int) -> Pixels:
    """Goes over the middle of the strokes with a pen of this width."""
    depth = cv2.distanceTransform((mask > 90).astype(np.uint8), cv2.DIST_L2, 3)
    ridge = (depth > 0.5) & (depth >= 0.8 * cv2.dilate(depth, np.ones((5, 5), np.uint8)))
    nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (max(2, width - 2),) * 2)
    return cv2.dilate(ridge.astype(np.uint8) * 255, nib)


@dataclass
class Writer:
    """One person's hand and pen."""

    dice: Dice
    samples: dict[int, Pixels]
    faces: str
    slant: float
    stretch: float
    pen: float
    # The share of digits that come from `FORMS`, where there are MNIST samples too.
    penned_share: float = 0.45

    @staticmethod
    def pick(dice: Dice, mnist_folder: Path | None, held_out: bool) -> "Writer":
        faces = fonts.HELD_OUT_HAND if held_out else fonts.HAND
        samples = mnist(mnist_folder, held_out) if mnist_folder else {}
        return Writer(dice, samples, faces, dice.gauss(0.08, 0.13), dice.scale(0.8, 1.25), dice.scale(1.6, 4.6))

    def write(self, digit: int, height: float) -> Pixels:
        dice = self.dice
        width = min(10, max(2, round(self.pen * TALL / height)))
        source, slant = dice.random(), self.slant + dice.gauss(0, 0.06)
        if source < (self.penned_share if self.samples else 0.88):
            sheet = penned(dice, dice.choice(FORMS[digit]), width)
        elif source < 0.88:
            sample = self.samples[digit][dice.randrange(len(self.samples[digit]))]
            sheet = centred(cv2.resize(sample, (100, 100), interpolation=cv2.INTER_CUBIC))
            sheet = thinned(sheet, width) if dice.chance(0.65) else sheet
            # These lean already.
            slant -= 0.12
        else:
            sheet = centred(fonts.sized(fonts.glyph(fonts.pick(dice, self.faces)[0], str(digit)), TALL))
        lean = cv2.getRotationMatrix2D((SHEET / 2, SHEET / 2), dice.gauss(0, 4), 1)
        lean[0] += (0, -slant, slant * SHEET / 2)
        sheet = cv2.warpAffine(sheet, lean, (SHEET, SHEET))
        left, top, wide, tall = cv2.boundingRect((sheet > 40).astype(np.uint8))
        stretch = min(self.stretch * dice.scale(0.88, 1.14), 1.05 * tall / wide)
        mask = fonts.sized(sheet[top : top + tall, left : left + wide], height, stretch)
        pressure = np.clip(0.9 + 0.15 * dice.field(mask.shape[1], mask.shape[0], 4), 0.45, 1)
        return np.asarray((mask * pressure).astype(np.uint8))
