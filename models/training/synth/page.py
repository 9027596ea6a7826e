"""Puts a board among the things that stand around one, and looks at it from somewhere."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw

from training.arrays import Floats, Pixels
from training.synth import fonts
from training.synth.board import CELL, MARGIN, Board, Stock
from training.synth.dice import Colour, Dice, legible, mix

# A page's side, in cells. The board is in its middle.
SPAN = 21
START = (SPAN - 9) / 2


@dataclass
class Page:
    pixels: Pixels
    # For each grid on it, the matrix from pixels to that grid's cells, where the grid runs from 0 to 9.
    grids: list[Floats]


def surround(
    dice: Dice, stock: Stock, board: Board, cell: int, neighbour: Board | None, largest_neighbour: float = 1
) -> Page:
    """A page with `cell` pixels to a cell."""
    side = SPAN * cell
    ground = board.ground if dice.chance(0.65) else dice.colour((0, 1), (0, 0.7))
    page = Image.new("RGB", (side, side), ground)
    ink = legible(dice.colour((0, 1), (0, 0.4)), ground, 110)
    for _ in range(dice.choice([0, 3, 8, 14])):
        clutter(dice, stock, page, cell, ink)
    if dice.chance(0.25):
        keypad(dice, stock, page, cell, mix(ground, ink, dice.uniform(0.2, 1)))

    places = [(board, START, START, 1.0)]
    if neighbour:
        size, gap = dice.choice([1, dice.uniform(0.4, 0.8)]) * largest_neighbour, dice.uniform(0.4, 2.5)
        beside = dice.choice([START + 9 + gap, START - gap - 9 * size])
        places.insert(0, (neighbour, beside, START, size) if dice.chance(0.5) else (neighbour, START, beside, size))
    grids = []
    for each, x, y, size in places:
        trim = MARGIN - dice.choice([3, 6, 12, 24])
        image = each.image.crop((trim, trim, each.image.width - trim, each.image.height - trim))
        small = round(image.width * cell * size / CELL)
        scale = small / image.width
        pad = (MARGIN - trim) * scale
        left, top = round(x * cell - pad), round(y * cell - pad)
        page.paste(image.resize((small, small), Image.Resampling.BOX), (left, top))
        pitch = CELL * scale
        rows = [[1, 0, 0.5 - left - pad], [0, 1, 0.5 - top - pad], [0, 0, pitch]]
        grids.append(np.array(rows, np.float32) / pitch)
    if dice.chance(0.15):
        coordinates(dice, stock, page, cell, ink)
    return Page(np.array(page), grids)


def clutter(dice: Dice, stock: Stock, page: Image.Image, cell: int, ink: Colour) -> None:
    left, top = (round(dice.uniform(-2, SPAN - 2) * cell) for _ in range(2))
    width, height = (round(dice.uniform(2, 12) * cell) for _ in range(2))
    kind, draw = dice.random(), ImageDraw.Draw(page)
    if kind < 0.5:
        part = min(640, round(max(width, height) / cell * dice.scale(15, 90)))
        words = cv2.resize(fonts.prose(fonts.pick(dice, stock.faces)[0])[:part, :part], (max(width, height),) * 2)
        page.paste(ink, (left, top), Image.fromarray(words[:height, :width]))
    elif kind < 0.65:
        texture = cv2.resize(dice.noise(dice.randint(3, 60), dice.randint(3, 60), 3), (width, height))
        photo = np.clip(texture * dice.uniform(8, 60) + dice.colour((0.1, 0.9), (0, 0.6)), 0, 255)
        page.paste(Image.fromarray(photo.astype(np.uint8)), (left, top))
    elif kind < 0.75:
        for y in range(top, top + height, round(cell * dice.uniform(0.4, 1.5))):
            draw.line((left, y, left + width, y), ink)
    else:
        fill = dice.colour((0, 1), (0, 1)) if dice.chance(0.5) else None
        draw.rounded_rectangle((left, top, left + width, top + height), cell * dice.random() / 2, fill, ink, 2)


def letter(page: Image.Image, mask: Pixels, x: float, y: float, ink: Colour) -> None:
    page.paste(ink, (round(x - mask.shape[1] / 2), round(y - mask.shape[0] / 2)), Image.fromarray(mask))


def keypad(dice: Dice, stock: Stock, page: Image.Image, cell: int, ink: Colour) -> None:
    """A row of digit keys under the board, which can look much like a tenth row."""
    face, boxed = fonts.pick(dice, stock.faces)[0], dice.chance(0.6)
    y, half = (START + 9.5 + dice.uniform(0.25, 2)) * cell, cell * dice.uniform(0.38, 0.48)
    for index in range(9):
        x = (START + index + 0.5) * cell
        if boxed:
            ImageDraw.Draw(page).rounded_rectangle((x - half, y - half, x + half, y + half), cell / 8, None, ink)
        letter(page, fonts.sized(fonts.glyph(face, str(index + 1)), cell * 0.5), x, y, ink)


def coordinates(dice: Dice, stock: Stock, page: Image.Image, cell: int, ink: Colour) -> None:
    face, height = fonts.pick(dice, stock.faces)[0], cell * dice.uniform(0.2, 0.4)
    outside = (START - dice.uniform(0.3, 0.55)) * cell
    for index, name in enumerate(dice.choice(["ABCDEFGHJ", "123456789"])):
        along = (START + index + 0.5) * cell
        letter(page, fonts.sized(fonts.glyph(face, name), height), outside, along, ink)
        letter(page, fonts.sized(fonts.glyph(face, str(index + 1)), height), along, outside, ink)


def sight_lines(dice: Dice, width: int, height: int, cell: float, tilt: float, angle: float) -> Floats:
    """For each pixel of a view, the spot that it shows, in cells from the spot at the view's middle.

    A cell is about `cell` pixels wide. `tilt` runs from 0, square on to a flat page, to 1, well aslant to a bent one.
    """
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    x, y = (x - width / 2) / cell, (y - height / 2) / cell
    slope_x, slope_y = (dice.uniform(-0.03, 0.03) * tilt for _ in range(2))
    depth = np.maximum(1 + slope_x * x + slope_y * y, 0.4)
    squeeze = math.exp(dice.uniform(-0.18, 0.18) * tilt)
    x, y = x * squeeze / depth, y / squeeze / depth
    x, y = x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
    if dice.chance(0.5):
        # A book's page rises from the spine and falls away, which bends the rows and crowds the columns.
        wave = np.sin(x * dice.uniform(0.2, 0.5) + dice.uniform(0, 6.3)) * tilt
        x, y = x + wave * dice.uniform(0, 0.35), y + wave * (dice.uniform(-0.4, 0.4) + y * dice.uniform(-0.05, 0.05))
    return np.stack([x, y], -1).astype(np.float32)
