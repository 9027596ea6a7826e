"""Boards as apps draw them."""

from dataclasses import dataclass
from pathlib import Path

from training.synth import fonts, hints
from training.synth.board import CELL, Board, Cell, Stock
from training.synth.dice import Colour, Dice, legible, luma, mix
from training.synth.marks import Layout


@dataclass
class Theme:
    ground: Colour
    ink: Colour
    accent: Colour

    @staticmethod
    def pick(dice: Dice) -> "Theme":
        kind = dice.random()
        if kind < 0.4:
            ground = (255, 255, 255)
        elif kind < 0.67:
            ground = dice.colour((0.75, 0.98), (0, 0.8))
        else:
            ground = dice.colour((0, 0.2), (0, 0.5)) if kind < 0.95 else dice.colour((0.2, 0.4))
        ink = dice.colour((0.7, 1) if luma(ground) < 120 else (0, 0.3), (0, 0.3))
        accent = dice.choice([(40, 90, 200), (0, 0, 255), (0, 120, 215), dice.colour((0.3, 0.6))])
        return Theme(ground, legible(ink, ground, 110), legible(accent, ground, 75))

    def tint(self, dice: Dice, strength: float) -> Colour:
        hue = dice.choice([self.accent, mix(self.ink, self.ground, 0.4), dice.colour((0.45, 0.65))])
        return mix(self.ground, hue, strength)


@dataclass
class Type:
    face: Path
    height: float
    colour: Colour


def draw(dice: Dice, stock: Stock, cells: list[Cell]) -> Board:
    theme = Theme.pick(dice)
    faces = fonts.pick(dice, stock.faces)
    given = Type(dice.choice(faces), dice.triangular(0.17, 0.78, 0.52), theme.ink)
    solved = Type(given.face, given.height, theme.accent)
    # Apps set solved digits apart by colour, by weight, by greyness, by face, or by shading the givens.
    [sign] = dice.choices(["colour", "colour and weight", "weight", "grey", "face", "shade"], [45, 20, 8, 9, 6, 12])
    if "weight" in sign:
        given.face, solved.face = faces[-1], faces[(len(faces) - 1) // 3]
    if sign == "face":
        solved.face = fonts.pick(dice, fonts.HELD_OUT_HAND if stock.held_out else fonts.HAND)[0]
        solved.height = max(0.45, solved.height)
    if sign in ("weight", "grey", "shade"):
        solved.colour = mix(theme.ink, theme.ground, dice.uniform(0.3, 0.5) if sign == "grey" else 0)

    tiled = dice.chance(0.13)
    gaps = mix(theme.ground, dice.choice([theme.ink, theme.accent]), dice.scale(0.1, 0.9))
    board = Board(cells, gaps if tiled else theme.ground)
    inset, radius = (dice.uniform(0.015, 0.06), dice.choice([0, 0.1, 0.2])) if tiled else (0, 0)
    grounds = highlight(dice, theme, cells, shade_givens=sign == "shade" or dice.chance(0.07))
    # Some apps put a disc behind a digit instead of filling its cell.
    discs = dice.chance(0.14)
    for cell, ground in zip(cells, grounds, strict=True):
        if discs and cell.digit:
            board.fill(cell, theme.ground, inset, radius)
            board.fill(cell, ground, 0.08, 0.4)
        else:
            board.fill(cell, ground, inset, radius)
    if tiled:
        for line in (3, 6):
            board.rule(line, 2 * inset * CELL + 4, gaps)
    else:
        rule(dice, theme, board)

    y, stretch = dice.gauss(0.5, 0.025), dice.scale(0.88, 1.14)
    for cell, ground in zip(cells, grounds, strict=True):
        if cell.digit:
            style = given if cell.given else solved
            cell.handwritten = sign == "face" and not cell.given
            mask = fonts.sized(fonts.glyph(style.face, str(cell.digit)), style.height * CELL, stretch)
            cell.height, cell.weight = style.height, fonts.weight(style.face)
            board.stamp(mask, cell.at(0.5, y), legible(style.colour, ground, 55))
    mark(dice, theme, board, grounds, dice.choice(faces[: len(faces) // 2 + 1]), given.height)
    hints.draw(dice, board)
    return board


def highlight(dice: Dice, theme: Theme, cells: list[Cell], shade_givens: bool) -> list[Colour]:
    """Each cell's ground: shaded boxes and givens, the selection with its houses and its digit, and painted cells."""
    chosen = dice.choice(cells)
    lit_digit = dice.randint(1, 9)

    def sees(cell: Cell) -> bool:
        same_box = (cell.row // 3, cell.column // 3) == (chosen.row // 3, chosen.column // 3)
        return cell.row == chosen.row or cell.column == chosen.column or same_box

    layers = [
        (0.15, (0.08, 0.25), [(cell.row // 3 + cell.column // 3) % 2 == 0 for cell in cells]),
        (0.4, (0.08, 0.25), [sees(cell) for cell in cells]),
        (float(shade_givens), (0.15, 0.4), [cell.given for cell in cells]),
        (0.15, (0.2, 0.6), [lit_digit in cell.marks for cell in cells]),
        (0.35, (0.25, 0.9), [cell.digit == lit_digit for cell in cells]),
        (0.2, (0.25, 0.8), [dice.chance(0.1) for _ in cells]),
        (0.6, (0.25, 1), [cell is chosen for cell in cells]),
    ]
    grounds = [theme.ground] * 81
    for share, strength, covered in layers:
        if dice.chance(share):
            tint = theme.tint(dice, dice.uniform(*strength))
            grounds = [tint if covers else ground for covers, ground in zip(covered, grounds, strict=True)]
    return grounds


def rule(dice: Dice, theme: Theme, board: Board) -> None:
    strong = mix(theme.ground, theme.ink if dice.chance(0.8) else theme.accent, dice.uniform(0.3, 1))
    pale = mix(theme.ground, strong, dice.scale(0.2, 1))
    thin, dash = dice.uniform(1, 2.6), dice.uniform(0.5, 0.8) if dice.chance(0.08) else 1
    thick = thin + dice.choice([0.5, 1, 2, 2, 3, 5])
    for line in (1, 2, 4, 5, 7, 8):
        board.rule(line, thin, pale, dash)
    for line in (0, 3, 6, 9) if dice.chance(0.8) else (3, 6):
        board.rule(line, thick, strong)


def mark(dice: Dice, theme: Theme, board: Board, grounds: list[Colour], face: Path, digit_height: float) -> None:
    layout = Layout.on_screen(dice)
    layout.height = min(layout.height, max(0.125, digit_height * 0.66))
    ink = mix(dice.choice([theme.ink, theme.ink, theme.accent]), theme.ground, dice.choice([0, dice.uniform(0, 0.6)]))
    glyphs = {digit: fonts.sized(fonts.glyph(face, str(digit)), layout.height * CELL) for digit in range(1, 10)}
    lit_share, round_badges, light_on_badge = dice.choice([0, 0, 0.1, 0.3]), dice.chance(0.7), dice.chance(0.3)
    reach = min(layout.height * dice.uniform(0.7, 1), 0.18) * CELL
    dx, dy = dice.gauss(0, 0.012), dice.gauss(0, 0.015)
    for cell, ground in zip(board.cells, grounds, strict=True):
        if not cell.marks:
            continue
        cell.spots = {
            m: cell.at(x + dx, y + dy) for m, (x, y) in zip(cell.marks, layout.spots(cell.marks), strict=True)
        }
        cell.height = layout.height
        inks = dict.fromkeys(cell.marks, legible(ink, ground, 50))
        for digit, (x, y) in cell.spots.items():
            if dice.chance(lit_share):
                badge = dice.colour((0.3, 0.5) if light_on_badge else (0.42, 0.8))
                corners = (x - reach, y - reach, x + reach, y + reach)
                board.draw.rounded_rectangle(corners, reach * (0.95 if round_badges else 0.2), badge)
                inks[digit] = legible((255, 255, 255) if light_on_badge else ink, badge, dice.uniform(30, 80))
            elif dice.chance(lit_share / 3):
                inks[digit] = legible(dice.colour((0.35, 0.6)), ground, 50)
        for digit, spot in cell.spots.items():
            board.stamp(glyphs[digit], spot, inks[digit])
