"""A board being drawn, and its labels."""

from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageDraw

from training.arrays import Pixels
from training.synth import fonts
from training.synth.dice import Colour, Dice

# Boards are drawn large and without smoothing; scaling them down smooths them.
CELL = 64
MARGIN = 32
SIDE = 9 * CELL + 2 * MARGIN

Point = tuple[float, float]


@dataclass(frozen=True)
class Stock:
    """What boards are made from. The held-out stock shares no typeface or MNIST digit with the other."""

    # Without it, handwriting comes from pen strokes and script faces alone.
    mnist: Path | None
    held_out: bool = False

    @property
    def faces(self) -> str:
        return fonts.HELD_OUT_PRINT if self.held_out else fonts.PRINT


@dataclass
class Cell:
    row: int
    column: int
    digit: int = 0
    given: bool = False
    handwritten: bool = False
    # The digit's or marks' height as a share of the cell, and a typeface's stroke as a share of that. 0 if unknown.
    height: float = 0
    weight: float = 0
    marks: list[int] = field(default_factory=list)
    # Where each mark was drawn, on the board.
    spots: dict[int, Point] = field(default_factory=dict)

    def at(self, x: float = 0.5, y: float = 0.5) -> Point:
        return MARGIN + (self.column + x) * CELL, MARGIN + (self.row + y) * CELL


def deal(dice: Dice, puzzle: str, solution: str, solved: float, marked: float) -> list[Cell]:
    """A game in which those shares of the open cells are solved and, of the rest, marked."""
    cells = [Cell(*divmod(index, 9)) for index in range(81)]
    sizes = dice.choice([[1, 2, 2, 3], [1, 2, 2, 3, 3, 4, 4, 5], [1, 2, 3, 4, 5, 6, 7, 9]])
    for cell, given, answer in zip(cells, puzzle, solution, strict=True):
        cell.given = given != "."
        if cell.given or dice.chance(solved):
            cell.digit = int(answer)
        elif dice.chance(marked):
            cell.marks = sorted(dice.sample(range(1, 10), dice.choice(sizes)))
    return cells


def any_digits(dice: Dice) -> tuple[str, str]:
    """A puzzle and a solution in looks only, since the models never see two cells' digits at once."""
    solution = "".join(dice.choices("123456789", k=81))
    share = dice.uniform(0.22, 0.45)
    return "".join(digit if dice.chance(share) else "." for digit in solution), solution


class Board:
    def __init__(self, cells: list[Cell], ground: Colour) -> None:
        self.cells = cells
        self.ground = ground
        self.image = Image.new("RGB", (SIDE, SIDE), ground)
        self.draw = ImageDraw.Draw(self.image, "RGBA")

    def stamp(self, mask: Pixels, centre: Point, colour: Colour) -> None:
        corner = round(centre[0] - mask.shape[1] / 2), round(centre[1] - mask.shape[0] / 2)
        self.image.paste(colour, corner, Image.fromarray(mask))

    def fill(self, cell: Cell, colour: Colour, inset: float = 0, radius: float = 0) -> None:
        self.draw.rounded_rectangle((cell.at(inset, inset), cell.at(1 - inset, 1 - inset)), radius * CELL, colour)

    def rule(self, line: int, width: float, colour: Colour, dash: float = 1, dashes: int = 9) -> None:
        """Draws the row line and the column line of this number, whole or with that share of each stretch."""
        near = MARGIN + line * CELL - width / 2
        far = near + max(0, width - 1)
        step = 9 * CELL / dashes
        for index in range(dashes if dash < 1 else 1):
            start = MARGIN + (index + (1 - dash) / 2) * step if dash < 1 else MARGIN - width / 2
            end = start + dash * step if dash < 1 else SIDE - start - 1
            self.draw.rectangle((start, near, end, far), colour)
            self.draw.rectangle((near, start, far, end), colour)
