"""Apps that look unlike any in `synth/screen.py`. Only pencil marks and hint drawings are as they are there."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from training.synth import fonts, hints, screen
from training.synth.board import CELL, MARGIN, SIDE, Board, Cell, Stock
from training.synth.dice import Colour, Dice, legible, mix

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


@dataclass
class Skin:
    """A board without its digits, and how they are to be drawn."""

    board: Board
    given: Colour
    solved: Colour
    # A digit's shadow or glow: its colour, its shift and its blur.
    halo: tuple[Colour, float, float] | None = None


def lines(board: Board, colour: Colour, thin: float, thick: float) -> None:
    for line in range(10):
        board.rule(line, thin if line % 3 else thick, colour)


def pebbles(dice: Dice, cells: list[Cell]) -> Skin:
    """A disc for each cell, and no line but between boxes."""
    board = Board(cells, dice.colour((0.05, 0.15)))
    for cell in cells:
        board.draw.ellipse((cell.at(0.03, 0.03), cell.at(0.97, 0.97)), mix(board.ground, WHITE, 0.14))
    for line in (3, 6):
        board.rule(line, 2, mix(board.ground, WHITE, 0.5))
    return Skin(board, WHITE, dice.colour((0.6, 0.7)))


def keys(dice: Dice, cells: list[Cell]) -> Skin:
    """Bevelled buttons."""
    board = Board(cells, dice.colour((0.72, 0.85), (0, 0.2)))
    for cell in cells:
        board.draw.line([cell.at(0.04, 0.95), cell.at(0.04, 0.04), cell.at(0.95, 0.04)], WHITE, 3)
        board.draw.line([cell.at(0.04, 0.95), cell.at(0.95, 0.95), cell.at(0.95, 0.04)], (95, 95, 95), 3)
    for line in (0, 3, 6, 9):
        board.rule(line, 4, BLACK)
    return Skin(board, BLACK, dice.colour((0.25, 0.35), (0.8, 1)))


def sunset(dice: Dice, cells: list[Cell]) -> Skin:
    """White on a wash from one colour to another."""
    top, bottom = (legible(dice.colour((0.25, 0.5)), WHITE, 120) for _ in range(2))
    board = Board(cells, top)
    for y in range(SIDE):
        board.draw.line((0, y, SIDE, y), mix(top, bottom, y / SIDE))
    lines(board, mix(top, WHITE, 0.6), 1, 3)
    return Skin(board, WHITE, (255, 225, 110), (BLACK, 2, 2))


def wood(dice: Dice, cells: list[Cell]) -> Skin:
    """Digits cut into a plank."""
    board = Board(cells, mix((228, 190, 135), (190, 135, 80), dice.random()))
    grain = np.sin(np.arange(SIDE)[:, None] * 0.5 + dice.field(SIDE, SIDE, 4) * 14) * 0.07
    shade = 1 + grain + cv2.resize(dice.noise(SIDE, 16), (SIDE, SIDE)) * 0.03
    board.image.paste(Image.fromarray(np.clip(shade[..., None] * board.ground, 0, 255).astype(np.uint8)))
    lines(board, (95, 55, 25), 2, 5)
    return Skin(board, (50, 25, 10), (20, 60, 140), ((255, 235, 200), 1.5, 0.5))


def crosses(dice: Dice, cells: list[Cell]) -> Skin:
    """Cells are marked only where their corners meet."""
    board = Board(cells, dice.colour((0.93, 1), (0, 0.5)))
    for x, y in (cell.at(0, 0) for cell in cells if cell.row % 3 and cell.column % 3):
        board.draw.line((x - 7, y, x + 7, y), (120, 120, 120), 2)
        board.draw.line((x, y - 7, x, y + 7), (120, 120, 120), 2)
    for line in (0, 3, 6, 9):
        board.rule(line, 2, (60, 60, 60))
    return Skin(board, (30, 30, 30), dice.colour((0.35, 0.45), (0.7, 1)))


def chequers(dice: Dice, cells: list[Cell]) -> Skin:
    """Cells of two shades, as on a chessboard."""
    board = Board(cells, dice.colour((0.9, 0.97)))
    darker = mix(board.ground, dice.colour((0.4, 0.5)), 0.25)
    for cell in cells[::2]:
        board.fill(cell, darker)
    for line in (0, 3, 6, 9):
        board.rule(line, 4, mix(darker, BLACK, 0.6))
    return Skin(board, BLACK, dice.colour((0.28, 0.38), (0.8, 1)))


def neon(dice: Dice, cells: list[Cell]) -> Skin:
    """Lines and digits that glow."""
    board, tube = Board(cells, (8, 6, 18)), dice.colour((0.55, 0.65), (1, 1))
    lines(board, tube, 3, 9)
    board.image.paste(Image.fromarray(cv2.GaussianBlur(np.asarray(board.image), (0, 0), 4)))
    lines(board, mix(tube, WHITE, 0.4), 1, 3)
    return Skin(board, WHITE, dice.colour((0.65, 0.75), (1, 1)), (tube, 0, 4))


def cards(dice: Dice, cells: list[Cell]) -> Skin:
    """Each box is a rounded card of its own colour."""
    board = Board(cells, WHITE)
    for first in (cell for cell in cells if cell.row % 3 == cell.column % 3 == 0):
        board.draw.rounded_rectangle((first.at(0.06, 0.08), first.at(3, 3.02)), 14, (0, 0, 0, 50))
        board.draw.rounded_rectangle((first.at(0.04, 0.04), first.at(2.96, 2.96)), 14, dice.colour((0.8, 0.9)))
    for line in (1, 2, 4, 5, 7, 8):
        board.rule(line, 2, WHITE)
    return Skin(board, (40, 40, 50), dice.colour((0.3, 0.4), (0.8, 1)))


def counters(dice: Dice, cells: list[Cell]) -> Skin:
    """Givens are light on dark counters, while the player's digits are dark on the light board."""
    board, dark = Board(cells, dice.colour((0.94, 1))), legible(dice.colour((0.15, 0.35)), WHITE, 150)
    lines(board, mix(dark, WHITE, 0.5), 1, 3)
    for cell in (cell for cell in cells if cell.given):
        board.draw.ellipse((cell.at(0.06, 0.06), cell.at(0.94, 0.94)), dark)
    return Skin(board, WHITE, dark)


def blueprint(dice: Dice, cells: list[Cell]) -> Skin:
    """White on blue, with lines that overshoot, over a finer mesh."""
    board = Board(cells, mix((20, 60, 140), (30, 95, 170), dice.random()))
    for step, width, alpha in ((CELL // 4, 1, 28), (CELL, 1, 190), (3 * CELL, 3, 255)):
        for at in range(MARGIN, SIDE - MARGIN + 1, step):
            board.draw.line((at, 0, at, SIDE), (*WHITE, alpha), width)
            board.draw.line((0, at, SIDE, at), (*WHITE, alpha), width)
    return Skin(board, WHITE, (255, 220, 90))


DESIGNS: list[Callable[[Dice, list[Cell]], Skin]]
DESIGNS = [pebbles, keys, sunset, wood, crosses, chequers, neon, cards, counters, blueprint]


def draw(dice: Dice, stock: Stock, cells: list[Cell], design: Callable[[Dice, list[Cell]], Skin]) -> Board:
    skin = design(dice, cells)
    board, faces, height = skin.board, fonts.pick(dice, stock.faces), dice.uniform(0.38, 0.6)
    grounds: list[Colour] = [
        tuple(np.asarray(board.image)[round(y), round(x)].tolist()) for x, y in map(Cell.at, cells)
    ]
    chosen = dice.choice(cells)
    board.draw.rounded_rectangle((chosen.at(0.02, 0.02), chosen.at(0.98, 0.98)), 8, (*skin.solved, 40), skin.solved, 3)

    face = dice.choice(faces)
    for cell, ground in zip(cells, grounds, strict=True):
        if cell.digit:
            mask = np.pad(fonts.sized(fonts.glyph(face, str(cell.digit)), height * CELL), 12)
            if skin.halo:
                colour, shift, blur = skin.halo
                board.stamp(
                    cv2.GaussianBlur(mask, (0, 0), blur), cell.at(0.5 + shift / CELL, 0.5 + shift / CELL), colour
                )
            board.stamp(mask, cell.at(), legible(skin.given if cell.given else skin.solved, ground, 75))
    ink = legible(skin.given, board.ground, 110)
    screen.mark(dice, screen.Theme(board.ground, ink, skin.solved), board, grounds, faces[0], height)
    hints.draw(dice, board)
    return board
