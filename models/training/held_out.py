"""Writes a folder of whole pictures to measure the reader on, in typefaces and hands that training never sees."""

import argparse
import csv
import math
from pathlib import Path

import cv2
import numpy as np

from training.arrays import Pixels
from training.corpus import COLUMNS, UNKNOWN
from training.synth import camera, page, paper, screen
from training.synth.board import CELL, Board, Stock, any_digits, deal
from training.synth.dice import Dice
from training.unseen import papers, screens


def draw(dice: Dice, stock: Stock, kind: str, puzzle: str, solution: str, design: int | None) -> Board:
    """In the unseen design of that number, or with none in a style that training has."""
    if kind == "screenshot":
        cells = deal(dice, puzzle, solution, dice.uniform(0, 0.5), dice.choice([0, 0.4, 1]))
        if design is None:
            return screen.draw(dice, stock, cells)
        return screens.draw(dice, stock, cells, screens.DESIGNS[design % len(screens.DESIGNS)])
    solved, marked = (0, 0) if kind == "photo" else (dice.uniform(0.2, 1), dice.choice([0, 0.3]))
    cells = deal(dice, puzzle, solution, solved, marked)
    if design is None:
        return paper.draw(dice, stock, cells)
    return papers.draw(dice, stock, cells, papers.DESIGNS[design % len(papers.DESIGNS)])


def photograph(dice: Dice, stock: Stock, board: Board) -> Pixels:
    """Tilted, bent, off centre, at times beside a smaller grid, and a third of the time turned by quarters."""
    other = paper.draw(dice, stock, deal(dice, *any_digits(dice), solved=0, marked=0)) if dice.chance(0.2) else None
    source = page.surround(dice, stock, board, CELL, other, largest_neighbour=0.7)
    width, height = dice.choice([(1600, 1200), (1200, 1600), (1024, 768)])
    cell = min(width, height) / dice.scale(14, 30)
    angle = dice.gauss(0, 0.12) + dice.choice([0] * 6 + [1, 2, 3]) * math.pi / 2
    room = min(width, height) / cell / 2 - 7
    aim = np.array([dice.uniform(-room, room), dice.uniform(-room, room)], np.float32)
    spots = (page.sight_lines(dice, width, height, cell, dice.random(), angle) + aim + page.SPAN / 2) * CELL
    smooth = cv2.GaussianBlur(source.pixels, (0, 0), 0.4 * CELL / cell)
    return camera.photographed(dice, cv2.remap(smooth, spots, None, cv2.INTER_LINEAR), cell * 0.035)


def capture(dice: Dice, stock: Stock, board: Board) -> Pixels:
    """Cropped to the grid's edge, or a phone's screen, or a window."""
    cell = dice.randint(40, 100)
    pixels = page.surround(dice, stock, board, cell, None).pixels
    margins = dice.choice([(0, 0, 0, 0), (0.2, 0.2, 3, 6), (1, 6, 1.5, 1), (5, 6, 2, 2)])
    left, right, top, bottom = (round((page.START - margin) * cell) for margin in margins)
    return camera.shared(dice, pixels[top : len(pixels) - bottom, left : len(pixels) - right])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=Path, required=True, help="lines of a puzzle, a tab and its solution")
    parser.add_argument("--mnist", type=Path, help="a folder with MNIST's IDX files")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--unseen-styles", action="store_true", help="draw the designs in `unseen`, in turn")
    options = parser.parse_args()

    cv2.setNumThreads(1)
    dice, stock = Dice(options.seed), Stock(options.mnist, held_out=True)
    options.out.mkdir(parents=True, exist_ok=True)
    with (options.out / "labels.tsv").open("w") as table:
        labels = csv.writer(table, delimiter="\t", lineterminator="\n")
        labels.writerow(COLUMNS)
        for number, line in enumerate(options.puzzles.read_text().splitlines()):
            kind = ["photo", "screenshot", "handwritten"][number % 3]
            puzzle, solution = line.split()
            board = draw(dice, stock, kind, puzzle, solution, number // 3 if options.unseen_styles else None)
            name = f"{number:03}-{kind}.{'png' if kind == 'screenshot' else 'jpg'}"
            pixels = capture(dice, stock, board) if kind == "screenshot" else photograph(dice, stock, board)
            cv2.imwrite(str(options.out / name), pixels[..., ::-1])
            digits = "".join(str(cell.digit or ".") for cell in board.cells)
            roles = "".join("g" if cell.given else "s" if cell.digit else "." for cell in board.cells)
            marks = ",".join("".join(map(str, cell.marks)) or "." for cell in board.cells)
            labels.writerow([name, digits, roles, marks, UNKNOWN, kind])


if __name__ == "__main__":
    main()
