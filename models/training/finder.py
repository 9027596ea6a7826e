"""The network that marks the middle of every cell in a grey picture."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.finder_data import Example
from training.layers import block, fit
from training.synth.dice import Dice

# The side of the picture that the exported network takes.
TILE = 384
BATCH = 16


class Finder(nn.Module):
    """Takes grey levels from 0 to 1. Gives three maps at a quarter of the size, as `finder_data.targets` lists them."""

    def __init__(self) -> None:
        super().__init__()
        self.edges = nn.Conv2d(1, 16, 6, 2, 2, bias=False)
        self.fine = nn.Sequential(nn.BatchNorm2d(16), block(16, 24, 2), block(24, 32, 2), block(32, 32))
        self.coarse = nn.Sequential(block(32, 48, 2), block(48, 48), block(48, 48), nn.Conv2d(48, 32, 1))
        self.head = nn.Sequential(block(32, 32), block(32, 32), nn.Conv2d(32, 12, 1), nn.PixelShuffle(2))

    def forward(self, grey: Tensor) -> Tensor:
        # Kernels that sum to nothing ignore the lighting, and squashing makes a faint line count nearly as a bold one.
        kernels = self.edges.weight - self.edges.weight.mean((2, 3), keepdim=True)
        edges = torch.tanh(functional.conv2d(functional.pad(grey, (2, 2, 2, 2), "replicate"), kernels * 16, stride=2))
        fine = self.fine(edges)
        maps: Tensor = self.head(fine + functional.interpolate(self.coarse(fine), scale_factor=2.0))
        return maps


def train(dice: Dice, examples: list[Example], steps: int) -> Finder:
    finder = Finder()

    def next_losses() -> Tensor:
        batch = dice.choices(examples, k=BATCH)
        grey = torch.from_numpy(np.stack([pixels for pixels, _ in batch]))[:, None] / 255
        wanted = torch.from_numpy(np.stack([maps for _, maps in batch]))
        grey[::3] = 1 - grey[::3]
        turns = dice.randrange(4)
        grey, wanted = grey.rot90(turns, (2, 3)), wanted.rot90(turns, (2, 3))
        if dice.chance(0.5):
            grey, wanted = grey.flip(3), wanted.flip(3)
        bump, middle, size = finder(grey.contiguous(memory_format=torch.channels_last)).unbind(1)
        weight = wanted[:, 0] / wanted[:, 0].mean().clamp(min=0.01)
        return torch.stack(
            [
                functional.binary_cross_entropy_with_logits(bump, wanted[:, 0]) * 4,
                functional.binary_cross_entropy_with_logits(middle, wanted[:, 1], weight) * 0.3,
                ((size - wanted[:, 2]).abs() * weight).mean() * 0.3,
            ]
        )

    fit(finder, steps, next_losses)
    return finder
