"""Digits from the typefaces that the model card lists."""

import re
import string
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from training.arrays import Pixels
from training.synth.dice import Dice

FOLDERS = [Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts"), Path("/usr/share/wine/fonts")]

# Each is a pattern for the start of a family's file names. The commonest faces in apps and papers are there twice.
PRINT = (
    "C059 NimbusMonoPS NimbusRoman NimbusSans- NimbusSansNarrow P052 URWBookman URWGothic texgyreheros- "
    "LiberationMono LiberationSans LiberationSans LiberationSerif Roboto- Roboto- RobotoCondensed RobotoSlab Inter- "
    "InterDisplay OpenSans NotoSans- NotoSerif- Lato DejaVuSans[.-] DejaVuSansMono DejaVuSerif[.-] FreeSans FreeSerif "
    "tahoma Carlito PTS ClearSans Manrope Quicksand Comfortaa LeagueSpartan B612 FiraCode JetBrainsMono ComicNeue"
)
HAND = (
    "Breip BecauseWeBuild BecauseWeConnect BecauseWeCreate BecauseWeLearn DancingScript dkg Humor Kaushan "
    "kiloji Kristi Delphine TomsonTalks YuseiMagic"
)
HELD_OUT_PRINT = "Cantarell Caladea Cabin Karla- Oxygen PTF"
HELD_OUT_HAND = "BecauseWeMentor BecauseWeOrganize KleeOne Rufscript SteveHand"


@cache
def family(pattern: str) -> list[Path]:
    files = sorted(file for folder in FOLDERS for file in folder.rglob("*.[ot]tf") if re.match(pattern, file.name))
    if not files:
        raise SystemExit(f"No font file starts with {pattern}. Install the packages in models/README.md.")
    return [file for file in files if not re.search("Hairline|Thin", file.name)]


def pick(dice: Dice, families: str) -> list[Path]:
    """The faces of one family, nearly always the upright ones, from light to bold."""
    faces = family(dice.choice(families.split()))
    slanted = dice.chance(0.04)
    chosen = [face for face in faces if bool(re.search("Ital|Obli|italic|[57]6F", face.name)) == slanted]
    return sorted(chosen or faces, key=weight)


@cache
def glyph(face: Path, character: str) -> Pixels:
    """A large mask, cropped to the ink."""
    sheet = Image.new("L", (256, 256))
    ImageDraw.Draw(sheet).text((64, 48), character, 255, ImageFont.truetype(face, 96))
    return np.asarray(sheet.crop(sheet.getbbox()))


@cache
def weight(face: Path) -> float:
    """The width of the strokes, as a share of the digits' height."""
    masks = [np.pad(glyph(face, digit), 1) / 255 for digit in "123456789"]
    outline = sum(np.hypot(*np.gradient(mask)).sum() for mask in masks)
    return float(2 * sum(mask.sum() for mask in masks) / outline / len(masks[7]))


def sized(mask: Pixels, height: float, stretch: float = 1) -> Pixels:
    width = mask.shape[1] * height / mask.shape[0] * stretch
    return cv2.resize(mask, (max(1, round(width)), max(1, round(height))), interpolation=cv2.INTER_AREA)


@cache
def prose(face: Path) -> Pixels:
    """A page of nonsense words, to stand around a grid or show through it."""
    dice = Dice(face.name)
    sheet = Image.new("L", (640, 640))
    draw, font = ImageDraw.Draw(sheet), ImageFont.truetype(face, 22)
    letters = string.ascii_lowercase * 3 + string.ascii_uppercase + string.digits + " " * 22
    for top in range(0, 640, 27):
        draw.text((0, top), "".join(dice.choices(letters, k=dice.randint(40, 70))), 255, font)
    return np.asarray(sheet)
