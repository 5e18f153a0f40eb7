"""The paddle, and the special's meter that goes with it."""

from pygame import Surface

from ..rules.content.power_ups import POWER_UPS
from ..rules.world import World
from .cache import cached
from .layout import Layout
from .lettering import Lettering
from .moments.effects import Effects
from .paint import Sprite, block
from .sprites import ghost_paddle_image, power_up_colour
from .theme import CYAN, PANEL, WHITE, YELLOW, Colour, mix

FLINCH_DEPTH, PROMPT_GAP = 2.0, 16  # field units
METER_WIDTH, METER_HEIGHT, METER_DEPTH, METER_STEPS = 56, 4.5, 8.5, 14
EMPTY_METER, CLASSIC_COLOUR = mix(PANEL, YELLOW, 0.22), mix(CYAN, WHITE, 0.75)
# The last of these that is in effect colours the paddle, and a harmful one wins.
TINTS = sorted([it for it in POWER_UPS.values() if it.tints_paddle], key=lambda it: it.is_harmful)


class PaddleView:
    def __init__(
        self, world: World, layout: Layout, lettering: Lettering, effects: Effects
    ) -> None:
        self.world, self.layout, self.lettering, self.effects = world, layout, lettering, effects
        self.camera = layout.camera
        self.fire_prompt = ""  # for a full meter

    def movers(self, x: float) -> list[Sprite]:
        world = self.world
        has_meter = world.tuning.meter_size and world.in_play
        paddle = self._paddle(x) if world.is_paddle_solid else self.ghost(x)
        return [self._meter(x), paddle] if has_meter else [paddle]

    def ghost(self, x: float) -> Sprite:
        """Where the paddle will go when time runs again."""
        paddle = self.world.shaped_paddle(x, self.world.modifiers.width)
        image = ghost_paddle_image(paddle._replace(x=0), self.camera.scale)
        return self.camera.sprite(image, paddle.x, paddle.y)

    def _paddle(self, x: float) -> Sprite:
        paddle = self.world.paddle
        image = self.effects.skin.paddle(paddle._replace(x=0), self._colour())
        return self.camera.sprite(image, x, paddle.y + FLINCH_DEPTH * self.effects.flinch)

    def _colour(self) -> Colour:
        world = self.world
        if world.setup.mode.is_classic:
            return CLASSIC_COLOUR
        tints = [it.id for it in TINTS if it.id in world.life.effects]
        return power_up_colour(tints[-1]) if tints else YELLOW if world.has_special else CYAN

    def _meter(self, x: float) -> Sprite:
        """Under the paddle while it fills, and then a prompt above it."""
        world, camera, y = self.world, self.camera, self.world.paddle.y
        if self.fire_prompt and world.has_special and world.life.phase == "rally":
            size = max(self.layout.px(12), round(12 * camera.scale))
            room = camera.field.width - size  # the rest is for its outline
            words = self.lettering.line(self.fire_prompt, size, YELLOW, room, outline=True)
            depth = words.get_width() if camera.is_side_on else words.get_height()
            above = PROMPT_GAP + depth / 2 / camera.scale
            place = words.get_rect(center=camera.to_screen(x, y - above))
            return words, place.clamp(camera.field).topleft
        image = _meter_image(int(world.meter_share * METER_STEPS), camera.scale)
        return camera.sprite(image, x, y + METER_DEPTH + METER_HEIGHT / 2)


@cached(2)
def _meter_image(steps: int, scale: float) -> Surface:
    width, height = round(METER_WIDTH * scale), round(METER_HEIGHT * scale)
    image = block(width, height, EMPTY_METER).copy()
    image.fill(YELLOW, (0, 0, width * steps // METER_STEPS, height))
    return image
