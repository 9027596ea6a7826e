"""Views of grids, each with the map that the finder should draw of it."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from training.arrays import Floats, Pixels
from training.corpus import Labelled
from training.synth import camera, page
from training.synth.board import Stock
from training.synth.dice import Dice
from training.synth.styles import any_board

VIEW = 160
STRIDE = 4
# The widths of a cell that the finder knows, in pixels, and the one that it is shown when refining.
SMALLEST, LARGEST, USUAL = 10, 48, 32
# The width of the bump on a cell's middle, in cells.
SPREAD = 0.22
VIEWS_OF_A_BOARD = 8

Example = tuple[Pixels, Floats]


def targets(spots: Floats, grids: list[Floats]) -> Floats:
    """The bump, whether the cell is a box's middle one, the log of its width, and 1 inside a grid."""
    small = cv2.resize(spots, (VIEW // STRIDE,) * 2, interpolation=cv2.INTER_AREA)
    maps = np.zeros((4, *small.shape[:2]), np.float32)
    for grid in grids:
        place = cv2.perspectiveTransform(small, grid).astype(np.float32)
        inside = ((place > 0) & (place < 9)).all(-1)
        down, across = (np.asarray(np.gradient(place, axis=axis)) for axis in (0, 1))
        area = np.abs(across[..., 0] * down[..., 1] - across[..., 1] * down[..., 0]) + 1e-6
        bump = np.exp(-((place % 1 - 0.5) ** 2).sum(-1) / (2 * SPREAD**2))
        middle = (place // 1 % 3 == 1).all(-1)
        maps[:, inside] = np.stack([bump, middle, np.log(STRIDE / np.sqrt(area) / USUAL), inside])[:, inside]
    return maps


def view(dice: Dice, source: page.Page, cell_on_page: float, middle: Floats, tilt: float) -> Example:
    cell = USUAL if dice.chance(0.2) else dice.scale(SMALLEST, LARGEST)
    angle = dice.uniform(-0.8, 0.8) if dice.chance(0.3) else dice.gauss(0, 0.06)
    aim = np.array([dice.uniform(-5, 5), dice.uniform(-5, 5)], np.float32)
    spots = (page.sight_lines(dice, VIEW, VIEW, cell, tilt, angle if tilt else 0) + aim) * cell_on_page + middle
    pixels, scaled = source.pixels, spots
    while cell_on_page > cell * 1.5:
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        scaled, cell_on_page = (scaled - 0.5) / 2, cell_on_page / 2
    return cv2.remap(pixels, scaled, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), targets(
        spots, source.grids
    )


def synthetic(dice: Dice, stock: Stock, boards: int) -> Iterator[Example]:
    previous = None
    for _ in range(boards):
        board, is_photo = any_board(dice, stock)
        source = page.surround(dice, stock, board, USUAL, previous if dice.chance(0.25) else None)
        previous = board
        middle = np.full(2, page.SPAN * USUAL / 2, np.float32)
        if dice.chance(0.15):
            crop_to_grid(dice, source.pixels)
        for _ in range(VIEWS_OF_A_BOARD):
            pixels, maps = view(dice, source, USUAL, middle, dice.random() if is_photo else 0)
            pixels = camera.photographed(dice, pixels, 1.3) if is_photo else camera.shared(dice, pixels)
            yield cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), maps


def crop_to_grid(dice: Dice, pixels: Pixels) -> None:
    """Leaves what the reader sees of a picture that ends at the grid's edge: the last pixels, repeated."""
    edge = round((page.START + dice.uniform(-0.1, 0.15)) * USUAL)
    for turned in (pixels, pixels.swapaxes(0, 1)):
        turned[:edge], turned[-edge:] = turned[edge], turned[-edge - 1]


def real(dice: Dice, pictures: list[Labelled], views: int) -> Iterator[Example]:
    for picture in pictures:
        grid = picture.to_cells()
        probes = cv2.perspectiveTransform(np.array([[[4.5, 4.5], [5.5, 4.5]]]), np.linalg.inv(grid))[0]
        source = page.Page(picture.pixels(), [grid])
        for _ in range(views):
            pixels, maps = view(dice, source, math.dist(*probes), probes[0].astype(np.float32), 0.3)
            yield cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), maps
