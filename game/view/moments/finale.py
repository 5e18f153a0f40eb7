"""The end of a level: its last brick tumbles in a shaft of light, and fireworks follow."""

from functools import partial

import pygame
from pygame import Surface

from ...rules.events import Event
from ...rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ...rules.world import World
from ...text import in_level, moments
from ..bricks.brick_art import brick_image
from ..theme import YELLOW, Colour, Palette
from ..writing import isolated
from .effects import Effects
from .fire_art import firework_stages, rays
from .tempo import FALL_SECONDS, SLOW

TUMBLE_SECONDS = FALL_SECONDS * SLOW  # of the world's time, as are all here
TUMBLE_STAGES, TUMBLE_DEPTH = 16, 40  # field units
RAYS_RADIUS = 150
FIREWORKS, FIREWORK_SECONDS, FIREWORK_RADIUS = 6, 0.12, 72
WORD_SIZE, WORD_SECONDS = 58, 1.5
BOSS_BLASTS, BOSS_BLAST_RADIUS = 9, 54


def celebrate(effects: Effects, world: World, palette: Palette, last: Event) -> None:
    """`last` is the blow that ended it."""
    colours = list(effects.palette.bricks.values())
    colour = effects.palette.bricks.get(last.name, YELLOW)
    is_boss, name = world.level.has_boss, in_level(world.setup.mode.levels, world.level.name)
    words = moments.BOSS_DOWN(name=isolated(name)) if is_boss and name else moments.CLEAR()
    effects.flashes.clear()
    if effects.tempo.is_even:
        _call_out(effects, words)
        return
    light = rays(round(RAYS_RADIUS * effects.camera.scale), colour)
    fallen = last._replace(y=last.y + TUMBLE_DEPTH / 2)
    effects.show(fallen, [light], TUMBLE_SECONDS)
    if is_boss:
        _blow_up(effects, last)
    elif last.kind == "break":
        effects.show(last, _tumbling(effects, world, palette, last), TUMBLE_SECONDS, -TUMBLE_DEPTH)
    effects.later(TUMBLE_SECONDS, partial(_firework, effects, fallen, colour))
    effects.later(TUMBLE_SECONDS, partial(_call_out, effects, words))
    for number in range(1, FIREWORKS + 1):
        x, y = (60 + 190 * (number % 2) + effects.chance.between(0, 90)), 50 + number * 173 % 380
        burst = partial(_firework, effects, Event("won", x, y), colours[number])
        effects.later(TUMBLE_SECONDS + number * FIREWORK_SECONDS, burst)


def _blow_up(effects: Effects, core: Event) -> None:
    for number in range(BOSS_BLASTS):
        x, y = [
            at + effects.chance.between(-reach, reach) for at, reach in ((core.x, 90), (core.y, 50))
        ]
        fireball = effects.skin.blast(BOSS_BLAST_RADIUS)
        effects.later(number * 0.05, partial(effects.show, Event("blast", x, y), fireball, 0.3))


def _tumbling(effects: Effects, world: World, palette: Palette, last: Event) -> list[Surface]:
    def distance(cell: int) -> float:
        x, y = world.stage.centre(cell)
        return abs(x - last.x) + abs(y - last.y)

    bricks = {cell: brick for cell, brick in enumerate(world.stage.cells) if brick}
    size = effects.camera.size(world.tuning.cell_width, world.tuning.cell_height)
    image = brick_image(bricks[min(bricks, key=distance)], 1, palette, size).convert_alpha()
    shares = [stage / TUMBLE_STAGES for stage in range(TUMBLE_STAGES)]
    return [pygame.transform.rotozoom(image, -150 * share, 1 + 1.2 * share) for share in shares]


def _firework(effects: Effects, place: Event, colour: Colour) -> None:
    stages = firework_stages(round(FIREWORK_RADIUS * effects.camera.scale), colour)
    effects.show(place, stages, 0.36)
    effects.scatter(place, colour, effects.budget.shards // 16, 300, size=10)


def _call_out(effects: Effects, words: str) -> None:
    middle = Event("won", FIELD_WIDTH / 2, FIELD_HEIGHT * 0.45)
    effects.words.shout(middle, words, YELLOW, WORD_SIZE, WORD_SECONDS)
