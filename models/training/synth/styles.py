"""The mix of boards that training draws."""

from training.synth import paper, screen
from training.synth.board import Board, Stock, any_digits, deal
from training.synth.dice import Dice


def any_board(dice: Dice, stock: Stock) -> tuple[Board, bool]:
    """A board, and whether it is to be photographed rather than captured from a screen."""
    kind = dice.random()
    if kind < 0.12:
        return paper.draw(dice, stock, deal(dice, *any_digits(dice), solved=0, marked=0)), True
    if kind < 0.56:
        solved, marked = dice.choice([(1, 0), (0.8, 0.3), (0.6, 0.6), (0.3, 0.8)])
        return paper.draw(dice, stock, deal(dice, *any_digits(dice), solved, marked)), True
    cells = deal(dice, *any_digits(dice), dice.uniform(0, 0.4), dice.choice([0, 0.5, 1, 1, 1]))
    return screen.draw(dice, stock, cells), dice.chance(0.18)
