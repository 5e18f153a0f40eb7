"""Film the autopilot for the README: `python -m tests.pictures.animation`."""

import os
from pathlib import Path

import pygame
from PIL import Image

from game.playthrough import setups
from game.playthrough.playthrough import Options
from game.screens.play import flow
from tests.player import Player

TARGET = Path(__file__).parents[2] / "docs" / "pictures" / "play.gif"
SIZE = (800, 450)
RATE = 25
TAKES = ((2, 3, 0.8), (50, 6, 14.0), (12, 6, 4.0))  # level, seed, and the second to start at
TAKE_SECONDS = 3.6


def film(number, seed, start):
    player = Player(size=SIZE, density=2)
    flow.play(
        player.app.shell, setups.for_campaign(player.app.shell.saves, number, seed), Options()
    )
    with player.autopilot():
        player.frames(int(start * 50), seconds=1 / 50)
        for _ in range(int(TAKE_SECONDS * RATE)):
            player.frames(50 // RATE, seconds=1 / 50)
            picture = pygame.transform.smoothscale(player.screen, SIZE)
            yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB"))


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    frames = []
    for take in TAKES:
        pictures = list(film(*take))
        palette = pictures[len(pictures) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
        frames += [
            picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures
        ]
    frames[0].save(TARGET, save_all=True, append_images=frames[1:], duration=1000 // RATE, loop=0)


if __name__ == "__main__":
    main()
