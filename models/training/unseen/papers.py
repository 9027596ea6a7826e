"""Printed pages that look unlike any in `synth/paper.py`. Only the placing of handwriting is as it is there."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from training.arrays import Floats, Pixels
from training.synth import fonts, paper
from training.synth.board import CELL, MARGIN, SIDE, Board, Cell, Stock
from training.synth.dice import Colour, Dice, mix
from training.synth.handwriting import Writer

INK: Colour = (28, 26, 30)
MIDDLE = (SIDE / 2, SIDE / 2)

# A design draws the grid, and gives back how it prints a digit's mask in a cell.
Press = Callable[[Pixels, Cell], None]


def plain(board: Board) -> Press:
    return lambda mask, cell: board.stamp(mask, cell.at(), INK)


def ruled(board: Board) -> None:
    for line in range(10):
        board.rule(line, 2 if line % 3 else 5, INK)


def darken(board: Board, light: Floats) -> None:
    board.image.paste(Image.fromarray(np.clip(np.asarray(board.image) * light[..., None], 0, 255).astype(np.uint8)))


def halftone(dice: Dice, board: Board) -> Press:
    """Every other box is shaded by a screen of dots."""
    y, x = np.mgrid[:SIDE, :SIDE] - MARGIN
    pitch = dice.uniform(0.55, 0.8)
    dots = np.sin((x + y) * pitch) * np.sin((x - y) * pitch) > 0.55
    shaded = ((x // (3 * CELL) + y // (3 * CELL)) % 2 == 1) & (np.minimum(x, y) >= 0) & (np.maximum(x, y) < 9 * CELL)
    board.stamp((dots & shaded).astype(np.uint8) * 200, MIDDLE, INK)
    ruled(board)
    return plain(board)


def double_rules(dice: Dice, board: Board) -> Press:
    """Boxes are parted by two hairlines, and cells by dots."""
    for line in (1, 2, 4, 5, 7, 8):
        board.rule(line, 2, INK, 0.2, dice.choice([54, 72]))
    for width, colour in ((9, INK), (5, board.ground)):
        for line in (0, 3, 6, 9):
            board.rule(line, width, colour)
    return plain(board)


def rounded_boxes(dice: Dice, board: Board) -> Press:
    """A children's book: nine rounded frames, each in its own colour."""
    for line in (1, 2, 4, 5, 7, 8):
        board.rule(line, 1.5, mix(INK, board.ground, 0.5))
    for first in (cell for cell in board.cells if cell.row % 3 == cell.column % 3 == 0):
        board.draw.rounded_rectangle((first.at(0.02, 0.02), first.at(2.98, 2.98)), 20, None, dice.colour((0.3, 0.5)), 4)
    return plain(board)


def exercise_book(dice: Dice, board: Board) -> Press:
    """Ruled freehand on squared paper."""
    for at in range(0, SIDE, CELL // 2):
        board.draw.line((at, 0, at, SIDE), (110, 150, 210, 110))
        board.draw.line((0, at, SIDE, at), (110, 150, 210, 110))
    along = np.linspace(MARGIN - 5, SIDE - MARGIN + 5, 10)
    for line in range(10):
        for axes in (slice(None), slice(None, None, -1)):
            stroke = np.stack([along, MARGIN + line * CELL + dice.noise(10) * 1.3][axes], 1)
            board.draw.line(stroke.ravel().tolist(), (30, 35, 90), 2 if line % 3 else 4)
    return plain(board)


def till_roll(dice: Dice, board: Board) -> Press:
    """A worn thermal printer, with coarse dots and dead stripes."""
    ruled(board)
    alive = np.array([not dice.chance(0.05) for _ in range(SIDE)])
    board.stamp(np.tile(~alive, (SIDE, 1)).astype(np.uint8) * 255, MIDDLE, board.ground)

    def press(mask: Pixels, cell: Cell) -> None:
        coarse = cv2.resize(mask, None, None, 0.4, 0.4, cv2.INTER_AREA) > 80
        dots = cv2.resize(coarse.astype(np.uint8) * 220, mask.shape[::-1], interpolation=cv2.INTER_NEAREST)
        left = round(cell.at()[0] - mask.shape[1] / 2)
        board.stamp(dots * alive[left : left + mask.shape[1]], cell.at(), INK)

    return press


def creased(dice: Dice, board: Board) -> Press:
    """Folded, opened again, and used as a mat for a cup."""
    ruled(board)
    y, x = np.mgrid[:SIDE, :SIDE].astype(np.float32)
    for _ in range(4):
        angle = dice.uniform(0, np.pi)
        off = (x - dice.uniform(0, SIDE)) * np.cos(angle) + (y - dice.uniform(0, SIDE)) * np.sin(angle)
        darken(board, 1 - 0.2 * np.exp(-np.abs(off) / 2) - 0.12 * (off > 0) * np.exp(-np.abs(off) / 60))
    ring = np.hypot(x - dice.uniform(0, SIDE), y - dice.uniform(0, SIDE)) - 170
    board.stamp((np.exp(-((ring / 5) ** 2)) * 90).astype(np.uint8), MIDDLE, (130, 85, 40))
    return plain(board)


def over_a_picture(dice: Dice, board: Board) -> Press:
    """A magazine's grid over pale shapes."""
    for _ in range(14):
        circle = (dice.uniform(0, SIDE), dice.uniform(0, SIDE), dice.uniform(30, 140))
        board.draw.regular_polygon(circle, dice.randint(3, 7), dice.uniform(0, 90), (*dice.colour((0.5, 0.6)), 45))
    ruled(board)
    return plain(board)


def out_of_register(dice: Dice, board: Board) -> Press:
    """A colour press whose plates do not line up."""
    ruled(board)
    shift = dice.uniform(0.02, 0.035)

    def press(mask: Pixels, cell: Cell) -> None:
        board.stamp(mask // 2, cell.at(0.5 + shift, 0.5 + shift), (0, 170, 230))
        board.stamp(mask // 2, cell.at(0.5 - shift, 0.5), (230, 0, 130))
        board.stamp(mask, cell.at(), INK)

    return press


def reversed_givens(dice: Dice, board: Board) -> Press:
    """Each given is left white in a block of colour."""
    ruled(board)
    block = dice.colour((0.15, 0.3))

    def press(mask: Pixels, cell: Cell) -> None:
        board.fill(cell, block, 0.04)
        board.stamp(mask, cell.at(), board.ground)

    return press


def white_lines(dice: Dice, board: Board) -> Press:
    """A tinted square with the lines left white."""
    tint = dice.colour((0.72, 0.85), (0.2, 0.8))
    for cell in board.cells:
        board.fill(cell, tint)
    for line in range(1, 9):
        board.rule(line, 2 if line % 3 else 7, board.ground)
    return plain(board)


DESIGNS: list[Callable[[Dice, Board], Press]] = [
    halftone,
    double_rules,
    rounded_boxes,
    exercise_book,
    till_roll,
    creased,
    over_a_picture,
    out_of_register,
    reversed_givens,
    white_lines,
]


def draw(dice: Dice, stock: Stock, cells: list[Cell], design: Callable[[Dice, Board], Press]) -> Board:
    board = Board(cells, dice.colour((0.86, 1), (0, 0.4)))
    press = design(dice, board)
    face, height = dice.choice(fonts.pick(dice, stock.faces)), dice.uniform(0.4, 0.68) * CELL
    for cell in cells:
        if cell.given:
            press(fonts.sized(fonts.glyph(face, str(cell.digit)), height), cell)
    if any(cell.marks or (cell.digit and not cell.given) for cell in cells):
        # Training has seen the project's own pen strokes.
        paper.write(dice, replace(Writer.pick(dice, stock.mnist, stock.held_out), penned_share=0), board)
    return board
