"""What apps draw over a board: selections, arrows, bands, rings and crosses."""

import math

import numpy as np

from training.synth.board import Board, Cell, Point
from training.synth.dice import Colour, Dice


def draw(dice: Dice, board: Board) -> None:
    for _ in range(dice.choice([0, 0, 1, 1, 4])):
        cell, inset = dice.choice(board.cells), dice.uniform(0, 0.07)
        corners = cell.at(inset, inset), cell.at(1 - inset, 1 - inset)
        board.draw.rounded_rectangle(corners, dice.choice([0, 8, 26]), None, vivid(dice), dice.randint(2, 5))
    if dice.chance(0.3):
        colour, width = dice.choice([(255, 0, 0), vivid(dice)]), dice.randint(1, 3)
        for _ in range(dice.randint(2, 10)):
            arrow(dice, board, anchor(dice, board), anchor(dice, board), colour, width)
    if dice.chance(0.15):
        line, translucent = dice.randrange(9), (*vivid(dice), dice.randint(40, 110))
        first, last = dice.choice([(Cell(line, 0), Cell(line, 8)), (Cell(0, line), Cell(8, line))])
        board.draw.rounded_rectangle((first.at(0.15, 0.15), last.at(0.85, 0.85)), 20, translucent)
    if dice.chance(0.15):
        colour, reach, width = vivid(dice), dice.uniform(0.18, 0.38), dice.randint(2, 6)
        for cell in (cell for cell in board.cells if not cell.digit and not cell.marks and dice.chance(0.15)):
            board.draw.line((cell.at(0.5 - reach, 0.5 - reach), cell.at(0.5 + reach, 0.5 + reach)), colour, width)
            board.draw.line((cell.at(0.5 - reach, 0.5 + reach), cell.at(0.5 + reach, 0.5 - reach)), colour, width)
    if dice.chance(0.15):
        colour, ringed = vivid(dice), dice.chance(0.5)
        for x, y in (spot for cell in board.cells for spot in cell.spots.values() if dice.chance(0.08)):
            if ringed:
                board.draw.ellipse((x - 11, y - 11, x + 11, y + 11), None, colour, 2)
            else:
                board.draw.line((x - 7, y + 7, x + 7, y - 7), colour, 2)


def vivid(dice: Dice) -> Colour:
    return dice.colour((0.35, 0.6), (0.6, 1))


def anchor(dice: Dice, board: Board) -> Point:
    cell = dice.choice(board.cells)
    return dice.choice(list(cell.spots.values())) if cell.spots else cell.at(dice.choice([0.2, 0.5, 0.8]), 0.2)


def arrow(dice: Dice, board: Board, start: Point, end: Point, colour: Colour, width: int) -> None:
    # Links mostly run along a row or a column.
    end = dice.choice([end, (start[0], end[1]), (end[0], start[1])])
    length = math.dist(start, end)
    if length < 40:
        return
    along = np.subtract(end, start) / length
    across = np.array([-along[1], along[0]])
    distances = np.arange(10, length - 10, dice.uniform(4, 9))[:, None]
    bend = dice.choice([0, 0, dice.uniform(-40, 40)]) * np.sin(distances / length * math.pi)
    points = start + along * distances + across * bend
    for index in range(0, len(points) - 1, dice.choice([1, 2])):
        board.draw.line(points[index : index + 2].ravel().tolist(), colour, width)
    tip, size = points[-1], dice.uniform(5, 11)
    head = np.array([tip, tip - along * size + across * size / 2, tip - along * size - across * size / 2])
    board.draw.polygon(head.ravel().tolist(), colour)
