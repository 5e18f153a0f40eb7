"""Small games as folders, with pictures and audio."""

import io
import math
import wave
import zipfile
from array import array

from PIL import Image

from game.folder.disk import finish
from game.folder.reading import read_folder
from game.folder.zips import listing_of

MOON = """
title = "Moon Bricks"
tagline = "One giant leap"
credits = ["Drawn by Ada"]
icon = "art/icon.png"
lives = 5
speed = 1.25
ending = "The dust settles."

[[worlds]]
name = "Launch Pad"
levels = "pad.txt"
colours = "steel-city"
scenery = "art/sky.jpg"
tune = "hum.wav"
story = ["Three.", { text = "Two.", picture = "art/icon.png" }]

[[worlds]]
name = "Far Side"
levels = "far.txt"
colours = { like = "far-orbit", sky = "#123047", red = "#00ff00" }
"""
SKY, ICON = (20, 200, 40), (250, 120, 10)
SILENT_MP3_FRAME = b"\xff\xfb\x90\x00".ljust(417, b"\0")  # 26 ms


def picture(colour, size=(64, 48), kind="PNG", **options):
    Image.new("RGB", size, colour).save(written := io.BytesIO(), kind, **options)
    return written.getvalue()


def hum(seconds=1, rate=8000):
    with wave.open(written := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", [int(9000 * math.sin(n / 4)) for n in range(seconds * rate)]))
    return written.getvalue()


def moon(**changed):
    """A keyword such as `game_toml` replaces that file."""
    files = {
        "game.toml": MOON,
        "pad.txt": "Level: Countdown\nHint: Go\nPar: 45\nr r r r r r r\n\nLevel: Clouds\ng g g g g",
        "far.txt": "Level: Crater\nr . r . r . r\n",
        "art/icon.png": picture(ICON),
        "art/sky.jpg": picture(SKY, kind="JPEG"),
        "hum.wav": hum(),
        "translations/de.toml": '"Launch Pad" = "Startrampe"\n"Three." = "Drei."\n',
    } | {".".join(name.rsplit("_", 1)): content for name, content in changed.items()}
    return {name: it.encode() if isinstance(it, str) else it for name, it in files.items()}


def zip_of(files, inside=""):
    with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(inside + name, content)
    return written.getvalue()


def read(files):
    return finish(read_folder(listing_of(zip_of(files), "moon"), "moon"))


def write(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
