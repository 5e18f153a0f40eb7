"""What a ball does to a brick or a thing at the moment that it meets it."""

from .. import physics
from . import bricks, carom, drifters
from .events import Event
from .state import Ball
from .world import World


def meet(world: World, ball: Ball, contact: physics.Contact) -> physics.Response:
    cell = world.stage.cell_of(contact.body, contact.cell)
    if contact.body >= 0 or contact.pinches:
        note_contact(world, ball, contact)
    if cell < 0:
        drifters.pop(world, contact.body)
    elif contact.pinches:
        bricks.damage(world, cell, bricks.FATAL, heavy=True, ball=ball)
    elif (weakness := world.modifiers.weakness) and world.chance_for("weak").happens(weakness):
        world.events.append(Event("clang", *world.stage.centre(cell)))
    else:
        return _hit(world, ball, cell, contact)
    return "reflect"


def note_contact(world: World, ball: Ball, contact: physics.Contact) -> None:
    """For the overlay and the black box."""
    stage = world.stage
    cell = stage.cell_of(contact.body, contact.cell)
    brick = stage.cells[cell] if cell >= 0 else None
    words = ["pinched by"] if contact.pinches else ["through"] * (contact.surface == "portal")
    words += ["moving"] * bool(brick and stage.part_of[cell].moves)
    name = " ".join([*words, brick.kind.id if brick else "drifter"])
    world.events.append(Event("contact", contact.x, contact.y, ball.number, name))


def _hit(world: World, ball: Ball, cell: int, contact: physics.Contact) -> physics.Response:
    brick, piercing = world.stage.cells[cell], world.pierces(ball)
    ploughs = piercing or ball.charge > 0
    amount = bricks.FATAL if ploughs else int(world.tuning.ball_damage)
    if bricks.damage(world, cell, amount, heavy=piercing, ball=ball):
        ball.progress_tick = ball.damage_tick = world.tick
    stands = world.board.health[cell] > 0
    if stands and brick and brick.kind.is_wall:
        carom.bank(world, ball, contact.x, contact.y)
    else:
        if ball.is_banking:
            world.call_rows("first hit", ball, cell)
        carom.spend(ball, went_through=not stands)
    return "pass" if ploughs else "reflect"
