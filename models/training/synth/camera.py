"""What light, lenses and files do to a picture."""

import math

import cv2
import numpy as np

from training.arrays import Floats, Pixels
from training.synth.dice import Dice


def photographed(dice: Dice, picture: Pixels, most_blur: float) -> Pixels:
    """`most_blur` is in pixels: the caller knows how much its smallest digits can bear."""
    height, width = picture.shape[:2]
    light = 1 + dice.field(width, height, 3) * dice.uniform(0, 0.14)
    if dice.chance(0.35):
        edge = dice.field(width, height, dice.randint(2, 5)) * dice.scale(2, 40)
        light *= 1 - dice.uniform(0.15, 0.6) * np.clip(edge, 0, 1)
    if dice.chance(0.06):
        light *= moire(dice, width, height)
    cast = np.exp(dice.noise(3) * 0.07) * dice.uniform(0.5, 1.05)
    seen = (picture * cast + dice.uniform(0, 35)) * light[..., None]
    if dice.chance(0.15):
        glare = np.clip(dice.field(width, height, 4) - 0.4, 0, 1) * dice.uniform(0.3, 0.65)
        seen += (255 - seen) * glare[..., None]
    seen = blurred(dice, seen.astype(np.float32), most_blur * dice.uniform(0.15, 1))
    grain = cv2.blur(dice.noise(height, width), (dice.randint(1, 3),) * 2) * dice.scale(1, 9)
    seen += grain[..., None]
    if dice.chance(0.3):
        seen += (seen - cv2.GaussianBlur(seen, (0, 0), dice.uniform(0.8, 2))) * dice.uniform(0.3, 1.2)
    if dice.chance(0.1):
        seen[:] = seen.mean(2, keepdims=True)
    return compressed(np.clip(seen, 0, 255).astype(np.uint8), dice.randint(30, 95))


def shared(dice: Dice, screenshot: Pixels) -> Pixels:
    """A screenshot as it is, or after a chat app has had it."""
    return compressed(screenshot, dice.randint(45, 95)) if dice.chance(0.4) else screenshot


def moire(dice: Dice, width: int, height: int) -> Floats:
    angle, pitch = dice.uniform(0, math.pi), dice.scale(0.3, 2.5)
    phase = np.add.outer(np.arange(height) * math.sin(angle), np.arange(width) * math.cos(angle)) * pitch
    return np.asarray(1 + np.sin(phase + dice.field(width, height, 3) * 8) * dice.uniform(0.02, 0.09), np.float32)


def blurred(dice: Dice, picture: Floats, amount: float) -> Floats:
    if amount > 0.8 and dice.chance(0.3):
        shake = np.zeros((15, 15), np.float32)
        angle = dice.uniform(0, math.pi)
        x, y = round(amount * 1.5 * math.cos(angle)), round(amount * 1.5 * math.sin(angle))
        cv2.line(shake, (7 - x, 7 - y), (7 + x, 7 + y), 1)
        return np.asarray(cv2.GaussianBlur(cv2.filter2D(picture, -1, shake / shake.sum()), (0, 0), amount / 2))
    return np.asarray(cv2.GaussianBlur(picture, (0, 0), max(0.2, amount)))


def compressed(picture: Pixels, quality: int) -> Pixels:
    _, file = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR_RGB))
