"""What the two networks share: a building block, the training loop and the export."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn


def block(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    # A kernel of 4 keeps a halved map centred on the pixels that it covers.
    convolution = nn.Conv2d(inputs, outputs, 2 + stride, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def fit(network: nn.Module, steps: int, next_losses: Callable[[], Tensor]) -> None:
    """Lowers the sum of the losses that `next_losses` finds on a fresh batch."""
    for parameter in network.parameters():
        if parameter.ndim == 4:
            parameter.data = parameter.data.contiguous(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.08, anneal_strategy="linear")
    network.train()
    recent = []
    for step in range(1, steps + 1):
        losses = next_losses()
        optimiser.zero_grad()
        torch.autograd.backward(losses.sum())
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        if step % 250 == 0:
            means = " ".join(f"{loss:.4f}" for loss in torch.stack(recent).mean(0))
            print(f"step {step} of {steps}, {time.process_time():.0f} s of processor time: {means}", flush=True)
            recent.clear()
    network.eval()


def export(network: nn.Module, shape: tuple[int, ...], file: Path) -> None:
    torch.onnx.export(
        network.eval(),
        (torch.zeros(shape),),
        file,
        input_names=["pixels"],
        output_names=["answer"],
        opset_version=17,
        dynamo=False,
    )
