"""Trains both models from a seed, on one core, and writes them for the reader."""

import argparse
from pathlib import Path

import cv2
import torch

from training import cell_data, cell_reader, corpus, finder, finder_data
from training.layers import export
from training.synth.board import Stock
from training.synth.dice import Dice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", choices=["finder", "cells"], help="the cells need a trained finder")
    parser.add_argument("--pictures", type=Path, required=True, help="a folder of real pictures with a labels.tsv")
    parser.add_argument("--mnist", type=Path, required=True, help="a folder with MNIST's IDX files")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=9)
    parser.add_argument("--effort", type=float, default=1, help="scales the data and the steps, for a trial run")
    options = parser.parse_args()

    # Sums come out differently on another number of threads.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    dice, stock, pictures = Dice(options.seed), Stock(options.mnist), corpus.with_corners(options.pictures)
    options.out.mkdir(parents=True, exist_ok=True)
    weights = options.out / "finder.pt"

    def scaled(count: int) -> int:
        return max(1, round(count * options.effort))

    if options.stage == "finder":
        views = [*finder_data.synthetic(dice, stock, scaled(2000)), *finder_data.real(dice, pictures, scaled(5))]
        trained = finder.train(dice, views, scaled(4500))
        torch.save(trained.state_dict(), weights)
        export(trained, (1, 1, finder.TILE, finder.TILE), options.out / "finder.onnx")
    else:
        trained = finder.Finder().eval()
        trained.load_state_dict(torch.load(weights))
        cells = [*cell_data.synthetic(dice, stock, scaled(10000)), *cell_data.real(dice, trained, pictures, scaled(4))]
        reader = cell_reader.train(dice, cells, scaled(26000))
        # The reader's back end convolves a batch of one nearly twice as fast, for each cell, as a larger batch.
        export(reader, (1, 3, cell_data.CROP, cell_data.CROP), options.out / "cells.onnx")


if __name__ == "__main__":
    main()
