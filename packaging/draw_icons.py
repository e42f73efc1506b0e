#!/usr/bin/env python3
"""Draws the icons for Windows and macOS again from assets/quarto-lab.svg. Needs rsvg-convert and Pillow."""

import io
import subprocess
from pathlib import Path

from PIL import Image

SOURCE = Path(__file__).resolve().parent.parent / "assets/quarto-lab.svg"


def drawn(side):
    png = subprocess.check_output(["rsvg-convert", f"--width={side}", SOURCE])
    return Image.open(io.BytesIO(png))


largest, *others = pictures = [drawn(side) for side in (256, 64, 48, 32, 24, 16)]
largest.save(SOURCE.with_suffix(".ico"), sizes=[picture.size for picture in pictures], append_images=others)

largest, *others = [drawn(side) for side in (1024, 512, 256, 128, 64, 32)]
largest.save(SOURCE.with_suffix(".icns"), append_images=others)
