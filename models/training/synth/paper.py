"""Boards printed on paper, and written on."""

import cv2
import numpy as np

from training.synth import fonts
from training.synth.board import CELL, MARGIN, SIDE, Board, Cell, Stock
from training.synth.dice import Colour, Dice, legible, mix
from training.synth.handwriting import Writer
from training.synth.marks import Layout

PENS: list[Colour] = [(30, 30, 35), (25, 40, 140), (40, 70, 190), (190, 35, 45), (30, 110, 70), (90, 40, 130)]
PENCIL: Colour = (75, 75, 80)


def draw(dice: Dice, stock: Stock, cells: list[Cell]) -> Board:
    paper = dice.colour((0.85, 1), (0, 0.4)) if dice.chance(0.85) else dice.colour((0.68, 0.9))
    board = Board(cells, paper)
    ink = dice.colour((0.03, 0.25), (0, 0.2)) if dice.chance(0.85) else legible(dice.colour((0.2, 0.6)), paper, 80)
    shade(dice, board)
    if dice.chance(0.4):
        show_through(dice, stock, board, ink)
    rule(dice, board, ink if dice.chance(0.8) else legible(dice.colour((0.15, 0.55)), paper, 70))

    face = dice.choice(fonts.pick(dice, stock.faces))
    height, stretch = dice.uniform(0.33, 0.76) * CELL, dice.scale(0.88, 1.12)
    x, y = dice.gauss(0.5, 0.015), dice.gauss(0.5, 0.03)
    glyphs = {digit: fonts.sized(fonts.glyph(face, str(digit)), height, stretch) for digit in range(1, 10)}
    ink_spreads = dice.chance(0.25)
    if ink_spreads:
        glyphs = {digit: cv2.dilate(np.pad(mask, 1), np.ones((2, 2), np.uint8)) for digit, mask in glyphs.items()}
    for cell in cells:
        if cell.given:
            cell.height, cell.weight = height / CELL, fonts.weight(face) + ink_spreads / height
            board.stamp(glyphs[cell.digit], cell.at(x, y), ink)
    if any(cell.marks or (cell.digit and not cell.given) for cell in cells):
        write(dice, Writer.pick(dice, stock.mnist, stock.held_out), board)
    for _ in range(dice.choice([0, 0, 6, 30])):
        x, y, size = dice.uniform(0, SIDE), dice.uniform(0, SIDE), dice.uniform(1, 4)
        board.draw.ellipse((x, y, x + size, y + size), (*ink, dice.randint(40, 220)))
    return board


def shade(dice: Dice, board: Board) -> None:
    tint = mix(board.ground, dice.colour((0.4, 0.6), (0, 1)), dice.uniform(0.12, 0.45))
    pattern, parity = dice.random(), dice.randrange(2)
    for cell in board.cells:
        in_box = (cell.row // 3 + cell.column // 3) % 2 == parity
        if (pattern < 0.17 and in_box) or (0.17 < pattern < 0.24 and cell.given) or dice.chance(0.01):
            board.fill(cell, tint)


def show_through(dice: Dice, stock: Stock, board: Board, ink: Colour) -> None:
    """The other side of thin paper: mirrored prose, or another puzzle's digits."""
    face = dice.choice(fonts.pick(dice, stock.faces))
    part = dice.randint(130, 640)
    back = cv2.resize(fonts.prose(face)[:part, :part], (SIDE, SIDE))
    if dice.chance(0.5):
        back[:] = 0
        left, top = dice.randrange(MARGIN * 2 - 8), dice.randrange(MARGIN * 2 - 8)
        back[top::CELL], back[:, left::CELL] = 255, 255
        for cell in dice.sample(board.cells, 30):
            mask = fonts.sized(fonts.glyph(face, str(dice.randint(1, 9))), 36)
            y, x = top + cell.row * CELL + 14, left + cell.column * CELL + 18
            back[y : y + mask.shape[0], x : x + mask.shape[1]] = mask
    faint = cv2.GaussianBlur(back[:, ::-1], (0, 0), dice.uniform(0.8, 2)) * dice.uniform(0.04, 0.2)
    board.stamp(faint.astype(np.uint8), (SIDE / 2, SIDE / 2), ink)


def rule(dice: Dice, board: Board, ink: Colour) -> None:
    thin = dice.uniform(1, 3.5)
    thick = thin if dice.chance(0.07) else thin + dice.uniform(1, 5)
    pale = mix(ink, board.ground, dice.choice([0, 0, dice.uniform(0, 0.7)]))
    dash = 0.55 if dice.chance(0.05) else 1
    for line in (1, 2, 4, 5, 7, 8):
        board.rule(line, thin, pale, dash, 72)
    for line in (3, 6):
        board.rule(line, thick, ink)
    if dice.chance(0.94):
        border = thick + dice.choice([0, 0, dice.uniform(0, 6)])
        board.rule(0, border, ink)
        board.rule(9, border, ink)


def write(dice: Dice, writer: Writer, board: Board) -> None:
    pen = mix(PENCIL, board.ground, dice.uniform(0, 0.5)) if dice.chance(0.35) else dice.choice(PENS)
    height = dice.triangular(0.3, 0.85, 0.62)
    untidy = dice.uniform(0.02, 0.07 if height > 0.5 else 0.09)
    layout, leftovers = Layout.by_hand(dice), dice.choice([0, 0, 0.3])
    for cell in board.cells:
        if cell.given:
            continue
        if dice.chance(0.04):
            rubbed_out = cv2.blur(writer.write(dice.randint(1, 9), height * CELL), (4, 4)) // dice.randint(6, 12)
            board.stamp(rubbed_out, cell.at(), pen)
        # Marks often stay in a cell after it is solved.
        left_over = dice.sample(range(1, 10), dice.randint(1, 3)) if cell.digit and dice.chance(leftovers) else []
        marks = cell.marks or left_over
        mark_height = (min(layout.height, 0.22) if left_over else layout.height) * CELL
        for mark, (x, y) in zip(marks, layout.spots(marks) if marks else [], strict=True):
            spot = cell.at(dice.gauss(x, 0.012), dice.gauss(0.16 if left_over else y, 0.022))
            board.stamp(writer.write(mark, mark_height * dice.scale(0.88, 1.12)), spot, pen)
            if not left_over:
                cell.spots[mark], cell.height = spot, layout.height
        if cell.digit:
            cell.handwritten, cell.height = True, height * dice.scale(0.86, 1.15)
            mask = writer.write(cell.digit, cell.height * CELL)
            x, y = cell.at(dice.gauss(0.5, untidy), dice.gauss(0.52, untidy * 0.8))
            board.stamp(mask, (x, y), pen)
            if dice.chance(0.05):
                board.stamp(mask, (dice.gauss(x, 1.5), dice.gauss(y, 1.5)), pen)
            if dice.chance(0.025):
                # A first try, scribbled out.
                corner = np.array(cell.at(dice.choice([0.17, 0.83]), dice.uniform(0.2, 0.8)))
                board.draw.line((corner + dice.noise(12, 2) * (3.5, 6)).ravel().tolist(), pen, 2)
            if dice.chance(0.015):
                board.draw.ellipse((cell.at(0.06, 0.03), cell.at(0.94, 0.99)), None, pen, 2)
