"""Names for the kinds of array."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Bytes: rows of RGB pixels, or of a mask's cover. OpenCV's own types promise no more than this.
Pixels = NDArray[Any]
Floats = NDArray[np.float32]
