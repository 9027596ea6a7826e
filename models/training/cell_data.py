"""Single cells, cut out and levelled as the reader does it, with their labels."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import torch

from training.arrays import Floats, Pixels
from training.corpus import Labelled
from training.finder import TILE, Finder
from training.finder_data import STRIDE, USUAL
from training.synth import camera
from training.synth.board import CELL, SIDE, Cell, Stock
from training.synth.dice import Dice
from training.synth.styles import any_board

# These, and `level`, must agree with `ocr/src/read/crops.rs`.
CROP = 48
CELL_IN_CROP = 42
RIM = 8
INK_RANK = 12
FAINTEST = 0.35
LEAST_CONTRAST = 8
OWN_POLARITY = 0.7
LUMA = np.array([0.3, 0.59, 0.11], np.float32)

# Levels are stored as bytes, at this many to a unit.
UNIT = 64
NO_MARK, SOMEWHERE = -2, -1
# The side of the map on which the network points at marks.
MARK_MAP = 12


@dataclass
class Example:
    levels: Pixels
    digit: int
    handwritten: bool
    height: float
    weight: float
    # For each digit: the index of its mark on the map, `SOMEWHERE` or `NO_MARK`.
    marks: list[int]


def level(crops: Pixels) -> Floats:
    """Takes a board's crops to a ground near 0 and ink near 1, whatever their colours.

    A crop much fainter than the board's ink stays faint, so that show-through is not taken for a digit.
    """
    inner = crops[:, RIM:-RIM, RIM:-RIM].reshape(len(crops), -1, 3).astype(np.float32)
    mean = inner.mean(1, keepdims=True)
    shade = (inner - mean) @ LUMA
    contrast = np.abs(shade).max(1)
    floor = max(np.sort(contrast)[-INK_RANK] * FAINTEST, LEAST_CONTRAST)
    # Ink covers less than half of a cell, so it lies on the side of the long tail.
    skew = (shade * shade * shade).mean(1) / ((shade * shade).mean(1) + 4) ** 1.5
    gain = np.where(skew + np.sign(skew.sum()) * OWN_POLARITY > 0, 1, -1) / np.maximum(contrast, floor)
    levels = (crops - mean[:, None]) * gain.astype(np.float32)[:, None, None, None]
    return np.asarray(np.clip(levels, -1.9, 1.9), np.float32)


def cut(dice: Dice, picture: Pixels, middle: Floats, cell: float, slack: float) -> tuple[Pixels, Floats]:
    """A crop that is a little off, as a found grid's are, and the matrix from the picture to it."""
    wobble = np.eye(2, dtype=np.float32) * dice.gauss(1, slack) + dice.noise(2, 2) * slack * 0.7
    linear = wobble * (CELL_IN_CROP / cell)
    shift = (CROP - 1) / 2 - linear @ middle + dice.noise(2) * slack * CELL_IN_CROP
    matrix = np.column_stack([linear, shift])
    return cv2.warpAffine(picture, matrix, (CROP, CROP), borderMode=cv2.BORDER_REPLICATE), matrix


def examples(dice: Dice, cells: list[Cell], crops: list[Pixels], marks: list[list[int]]) -> Iterator[Example]:
    levels = (level(np.stack(crops)) * UNIT).astype(np.int8)
    for cell, each, places in zip(cells, levels, marks, strict=True):
        # Empty cells and printed digits are many and soon learnt.
        if cell.marks or cell.handwritten or dice.chance(0.4):
            yield Example(
                each.copy(), cell.digit or lone_mark(cell), cell.handwritten, cell.height, cell.weight, places
            )


def lone_mark(cell: Cell) -> int:
    """One mark in the middle looks just like a small digit. It is read as one, and the board's sizes decide."""
    if len(cell.spots) != 1:
        return 0
    [(digit, spot)] = cell.spots.items()
    return digit if math.dist(spot, cell.at()) < 0.13 * CELL else 0


def synthetic(dice: Dice, stock: Stock, boards: int) -> Iterator[Example]:
    for _ in range(boards):
        board, is_photo = any_board(dice, stock)
        is_fine = sum(0 < cell.height < 0.35 for cell in board.cells) > 8
        side = round(SIDE / CELL * dice.uniform(32 if is_fine else 17, 54))
        picture = cv2.resize(np.asarray(board.image), (side, side), interpolation=cv2.INTER_AREA)
        scale = side / SIDE
        if is_photo:
            picture = camera.photographed(dice, picture, CELL * scale * (0.021 if is_fine else 0.055))
        else:
            picture = camera.shared(dice, picture)
        slack = dice.uniform(0.015, 0.05) if is_photo else dice.uniform(0.008, 0.03)
        crops, marks = [], []
        for cell in board.cells:
            crop, matrix = cut(dice, picture, np.array(cell.at(), np.float32) * scale - 0.5, CELL * scale, slack)
            places = [NO_MARK] * 9
            for digit, (x, y) in cell.spots.items():
                column, row = np.clip(matrix @ (x * scale, y * scale, 1) * MARK_MAP / CROP, 0, MARK_MAP - 1)
                places[digit - 1] = int(row) * MARK_MAP + int(column)
            crops.append(crop)
            marks.append(places)
        yield from examples(dice, board.cells, crops, marks)


def flattened(picture: Labelled, cell: int) -> Pixels:
    """The grid seen square on, with a cell and a half around it."""
    twice = np.array([[2 * cell, 0, 3 * cell], [0, 2 * cell, 3 * cell], [0, 0, 1]]) @ picture.to_cells()
    large = cv2.warpPerspective(picture.pixels(), twice, (24 * cell,) * 2, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(large, (12 * cell,) * 2, interpolation=cv2.INTER_AREA)


def middles(finder: Finder, flat: Pixels) -> Floats:
    """Four corners do not describe bent paper, so the finder says where the cells are, in cells from the edge."""
    grey = cv2.resize(cv2.cvtColor(flat, cv2.COLOR_RGB2GRAY), (TILE, TILE), interpolation=cv2.INTER_AREA)
    with torch.no_grad():
        bumps = finder(torch.from_numpy(grey)[None, None] / 255)[0, 0].sigmoid().numpy()
    pitch = USUAL // STRIDE
    weights = (
        bumps[pitch * 3 // 2 :, pitch * 3 // 2 :][: 9 * pitch, : 9 * pitch].reshape(9, pitch, 9, pitch) ** 3 + 1e-4
    )
    within = (np.arange(pitch) + 0.5) / pitch
    x = weights.sum(1) @ within / weights.sum((1, 3)) + np.arange(9)
    y = weights.sum(3).swapaxes(1, 2) @ within / weights.sum((1, 3)) + np.arange(9)[:, None]
    return np.stack([x, y], -1).reshape(81, 2).astype(np.float32) + 1.5


def real(dice: Dice, finder: Finder, pictures: list[Labelled], rounds: int) -> Iterator[Example]:
    for picture in pictures:
        flat = flattened(picture, CELL_IN_CROP)
        spots = middles(finder, flat) * CELL_IN_CROP - 0.5
        cells = [
            Cell(*divmod(index, 9), int(digit.replace(".", "0")), role == "g", role == "s", marks=[*map(int, marks)])
            for index, (digit, role, marks) in enumerate(
                zip(picture.digits, picture.roles, picture.marks(), strict=True)
            )
        ]
        marks = [[SOMEWHERE if digit in cell.marks else NO_MARK for digit in range(1, 10)] for cell in cells]
        for _ in range(rounds):
            seen = camera.photographed(dice, flat, 0.8) if dice.chance(0.4) else flat
            crops = [cut(dice, seen, spot, CELL_IN_CROP * math.exp(dice.gauss(0, 0.04)), 0.04)[0] for spot in spots]
            yield from examples(dice, cells, crops, marks)
