"""Where pencil marks go in a cell."""

from dataclasses import dataclass
from enum import Enum, auto

from training.synth.board import Point
from training.synth.dice import Dice


class Arrangement(Enum):
    PLACES = auto()
    # The same, with 7 8 9 on top.
    KEYPAD = auto()
    # The nine places filled from the first, with no gaps.
    PACKED = auto()
    CORNERS = auto()
    LISTED = auto()


CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]


@dataclass
class Layout:
    """Lengths are shares of a cell."""

    arrangement: Arrangement
    height: float
    spread: float
    # For lists: the step along a line as a share of the height, and the alignment from 0 (left, top) to 1.
    advance: float
    across: float
    down: float

    @staticmethod
    def on_screen(dice: Dice) -> "Layout":
        [arrangement] = dice.choices(list(Arrangement), [58, 2, 4, 7, 29])
        listed = arrangement is Arrangement.LISTED
        height = dice.uniform(0.16, 0.29) if listed else dice.uniform(0.125, 0.26)
        across, down = dice.choice([(0.5, 0.5), (0.5, 0.5), (0, 0), (0.5, 0), (0.5, 1), (1, 0), (0, 1)])
        spread = dice.uniform(max(0.24, height + 0.04), 0.345)
        return Layout(arrangement, height, spread, dice.uniform(0.74, 1.1), across, down)

    @staticmethod
    def by_hand(dice: Dice) -> "Layout":
        [arrangement] = dice.choices([Arrangement.PLACES, Arrangement.CORNERS, Arrangement.LISTED], [20, 12, 68])
        height = dice.uniform(0.19, 0.35 if arrangement is Arrangement.LISTED else 0.26)
        down = dice.choice([0, 0, 0, 0.5, 1])
        return Layout(arrangement, height, 0.29, dice.uniform(0.75, 1), dice.choice([0, 0.5, 1]), down)

    def spots(self, marks: list[int]) -> list[Point]:
        if self.arrangement is Arrangement.LISTED:
            return self.listed(len(marks))
        places = {
            Arrangement.PLACES: [((mark - 1) % 3 - 1, (mark - 1) // 3 - 1) for mark in marks],
            Arrangement.KEYPAD: [((mark - 1) % 3 - 1, 1 - (mark - 1) // 3) for mark in marks],
            Arrangement.PACKED: [(index % 3 - 1, index // 3 - 1) for index in range(len(marks))],
            Arrangement.CORNERS: sorted(CORNERS[: len(marks)], key=lambda place: place[::-1]),
        }[self.arrangement]
        return [(0.5 + x * self.spread, 0.5 + y * self.spread) for x, y in places]

    def listed(self, count: int) -> list[Point]:
        step = self.height * self.advance
        per_line = max(3, int(0.88 / step))
        lines = -(-count // per_line)
        rise = min(self.height * 1.25, 0.9 / lines)
        spots = []
        for index in range(count):
            line, place = divmod(index, per_line)
            length = min(per_line, count - line * per_line) * step
            x = 0.07 + (0.86 - length) * self.across + (place + 0.5) * step
            spots.append((x, 0.05 + (0.9 - lines * rise) * self.down + (line + 0.5) * rise))
        return spots
