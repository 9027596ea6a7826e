"""A folder of pictures with a `labels.tsv`."""

import csv
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from training.arrays import Floats, Pixels

COLUMNS = ["file", "digits", "roles", "candidates", "corners", "kind"]
UNKNOWN = "-"


@dataclass
class Labelled:
    file: Path
    digits: str
    roles: str
    candidates: str
    corners: str
    kind: str

    def pixels(self) -> Pixels:
        return np.asarray(cv2.imread(str(self.file), cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION))

    def marks(self) -> list[str]:
        return [marks.strip(".") for marks in self.candidates.split(",")] if self.candidates != UNKNOWN else [""] * 81

    def to_cells(self) -> Floats:
        """The matrix from pixels to cells, where the grid runs from 0 to 9."""
        corners = np.array(self.corners.split(), np.float32).reshape(4, 2)
        square = np.array([[0, 0], [9, 0], [9, 9], [0, 9]], np.float32)
        return cv2.getPerspectiveTransform(corners, square).astype(np.float32)


def read(folder: Path) -> list[Labelled]:
    with (folder / "labels.tsv").open() as table:
        rows = csv.DictReader(table, delimiter="\t")
        return [Labelled(folder / row["file"], *(row[column] for column in COLUMNS[1:])) for row in rows]


def with_corners(folder: Path) -> list[Labelled]:
    return [picture for picture in read(folder) if picture.corners != UNKNOWN]
