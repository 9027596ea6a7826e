"""The network that reads one cell."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.cell_data import MARK_MAP, NO_MARK, UNIT, Example
from training.layers import block, fit
from training.synth.dice import Dice

BATCH = 64
# So many of a batch are turned, to learn which way is up.
TURNED = 6
USUAL_HEIGHT, USUAL_WEIGHT = 0.4, 0.13
# A cell that is read well stays for the next pass with this chance, which leaves the time for the hard ones.
EASY_LOSS, EASY_STAYS = 0.02, 0.35


class CellReader(nn.Module):
    """Gives 17 numbers and then nine maps of logits, one for each mark.

    The numbers are 10 logits for no digit or 1 to 9, 4 for the quarter turns anticlockwise, 1 for handwriting, and the
    logs of the digits' height and weight, as ratios to the usual.
    """

    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(block(3, 24, 2), block(24, 24), nn.MaxPool2d(2), block(24, 48), block(48, 48))
        self.shapes = nn.Sequential(nn.MaxPool2d(2), block(48, 72), block(72, 72))
        self.whole = nn.Sequential(
            block(72, 96, 2), nn.Flatten(), nn.Linear(96 * 9, 160, bias=False), nn.BatchNorm1d(160), nn.ReLU()
        )
        self.verdict = nn.Linear(160, 17)
        self.near = nn.Conv2d(48, 48, 1)
        self.around = nn.Conv2d(72, 48, 1)
        # In the usual layout a mark's place says what it is, however small or covered it may be.
        self.place = nn.Parameter(torch.randn(1, 48, MARK_MAP, MARK_MAP) * 0.1)
        self.marks = nn.Conv2d(48, 9, 1)
        assert self.marks.bias is not None
        nn.init.constant_(self.marks.bias, -5)

    def parts(self, levels: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of the whole cell, and a map of where each mark is."""
        strokes = self.strokes(levels)
        shapes = self.shapes(strokes)
        around = functional.interpolate(self.around(shapes), scale_factor=2.0)
        return self.verdict(self.whole(shapes)), self.marks(torch.relu(self.near(strokes) + around + self.place))

    def forward(self, levels: Tensor) -> Tensor:
        verdict, marks = self.parts(levels)
        return torch.cat([verdict, marks.flatten(1)], 1)


def pointing_loss(maps: Tensor, places: Tensor) -> Tensor:
    """Each mark should be found at its place, or next to it. Knowing where teaches far faster than knowing whether."""
    known = places >= 0
    steps = torch.arange(MARK_MAP)
    near_row = (steps - (places[known] // MARK_MAP)[:, None]).abs() <= 1
    near_column = (steps - (places[known] % MARK_MAP)[:, None]).abs() <= 1
    near = (near_row[:, :, None] & near_column[:, None, :]).flatten(1)
    logits = maps[known].flatten(1)
    missed = functional.softplus(-logits.gather(1, places[known][:, None])).sum()
    strays = functional.softplus(logits[~near]).sum() + functional.softplus(maps[places == NO_MARK]).sum()
    return (missed + strays) / BATCH


def size_loss(logs: Tensor, ratios: list[float]) -> Tensor:
    wanted = torch.tensor(ratios)
    return functional.smooth_l1_loss(logs[wanted > 0], wanted[wanted > 0].log(), reduction="sum", beta=0.05) / len(logs)


def train(dice: Dice, examples: list[Example], steps: int) -> CellReader:
    reader = CellReader()
    queue: list[int] = []
    is_easy = np.zeros(len(examples), bool)

    def next_losses() -> Tensor:
        while len(queue) < BATCH:
            queue.extend(index for index, easy in enumerate(is_easy) if not easy or dice.chance(EASY_STAYS))
            dice.shuffle(queue)
        indices = [queue.pop() for _ in range(BATCH)]
        batch = [examples[index] for index in indices]
        turns = [dice.randint(1, 3) if index < TURNED else 0 for index in range(BATCH)]
        crops = np.stack([np.rot90(each.levels, turn) for each, turn in zip(batch, turns, strict=True)])
        # No colour means anything of itself.
        levels = torch.from_numpy(crops).permute(0, 3, 1, 2) * (torch.randn(BATCH, 3, 1, 1) * 0.1).exp() / UNIT
        verdict, maps = reader.parts(levels.contiguous(memory_format=torch.channels_last))

        digits = torch.tensor([each.digit for each in batch])
        by_hand = torch.tensor([float(each.handwritten) for each in batch])
        is_digit = torch.tensor([float(each.digit > 0 and max(each.marks) == NO_MARK) for each in batch])
        places = torch.tensor([each.marks for each in batch])[TURNED:]
        # A solved cell's marks are never asked for.
        unsolved = digits[TURNED:] == 0
        maps, places = maps[TURNED:][unsolved], places[unsolved]
        is_marked = (places != NO_MARK).float()
        mark_losses = functional.binary_cross_entropy_with_logits(maps.amax((2, 3)), is_marked, reduction="none")
        digit_losses = functional.cross_entropy(verdict[TURNED:, :10], digits[TURNED:], reduction="none")
        each_loss = digit_losses.detach().index_add(0, unsolved.nonzero()[:, 0], mark_losses.detach().sum(1))
        is_easy[indices[TURNED:]] = (each_loss < EASY_LOSS).numpy()
        return torch.stack(
            [
                digit_losses.mean(),
                mark_losses.sum() / BATCH * 0.7,
                pointing_loss(maps, places) * 0.12,
                functional.cross_entropy(verdict[:, 10:14], torch.tensor(turns)) * 0.2,
                functional.binary_cross_entropy_with_logits(verdict[:, 14], by_hand, is_digit) * 0.5,
                size_loss(verdict[:, 15], [each.height / USUAL_HEIGHT for each in batch]) * 0.6,
                size_loss(verdict[:, 16], [each.weight / USUAL_WEIGHT for each in batch]) * 0.4,
            ]
        )

    fit(reader, steps, next_losses)
    return reader
