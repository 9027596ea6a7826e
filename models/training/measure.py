"""Scores `ninefold scan` on a labelled folder, and names each picture that it gets wrong."""

import argparse
import json
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from training import corpus
from training.corpus import UNKNOWN, Labelled


def verdicts(picture: Labelled, board: dict[str, Any]) -> Iterator[tuple[str, str | None]]:
    """Each thing that is scored, with the fault if there is one."""
    if "error" in board:
        yield f"{picture.kind}: digits", board["error"]
        return
    read = [placed if given == "." else given for given, placed in zip(board["givens"], board["placed"], strict=True)]
    wrong = [cell for cell in range(81) if read[cell] != picture.digits[cell]]
    yield f"{picture.kind}: digits", " ".join(f"{cell}:{picture.digits[cell]}>{read[cell]}" for cell in wrong) or None
    for cell in wrong:
        yield "wrong cells flagged", None if cell in board["unsure"] else str(cell)
    yield "at most 8 flagged", None if len(board["unsure"]) <= 8 else str(len(board["unsure"]))
    if picture.roles != UNKNOWN:
        swapped = [cell for cell in range(81) if (board["givens"][cell] != ".") != (picture.roles[cell] == "g")]
        yield f"{picture.kind}: roles", " ".join(f"{cell}:{picture.roles[cell]}" for cell in swapped) or None
    for cell, (marks, seen) in enumerate(zip(picture.marks(), board["candidates"], strict=True)):
        if picture.candidates != UNKNOWN and (marks or seen):
            yield f"{picture.kind}: cells with marks", None if marks == seen else f"{cell}:{marks}>{seen}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ninefold", default="ninefold", help="the command line's program")
    options = parser.parse_args()

    pictures = corpus.read(options.folder)
    command = [options.ninefold, "scan", "--json", *(picture.file for picture in pictures)]
    boards = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    tallies: dict[str, list[bool]] = defaultdict(list)
    for picture, board in zip(pictures, boards, strict=True):
        faults: dict[str, list[str]] = defaultdict(list)
        for name, fault in verdicts(picture, json.loads(board)):
            tallies[name].append(fault is None)
            if fault:
                faults[name].append(fault)
        for name, found in faults.items():
            print(picture.file.name, name, *found, sep="\t")
    for name, tally in sorted(tallies.items()):
        print(f"{name}: {sum(tally)} of {len(tally)}, {sum(tally) / len(tally):.1%}")


if __name__ == "__main__":
    main()
