"""The read-only snapshot behind `carom.state()`. docs/architecture.md lists its keys."""

from ..formats.replay import replay_to_code
from ..formats.snapshot import digest
from ..rules import offers
from ..rules.world import World
from ..text.catalogue import in_use
from .play.play import PlayScreen
from .play.world_screen import WorldScreen
from .shell import Shell


def describe_state(shell: Shell) -> dict[str, object]:
    layout, top = shell.layout, shell.top
    state: dict[str, object] = {
        "screen": top.name,
        "language": in_use().tag,
        "notice": shell.notice.message,
        "unsaved": shell.saves.unsaved,
        "text": top.page.spoken,
        "field": layout.to_css(top.camera.field),
        "paddle_edge": top.camera.edge,
        "buttons": [
            {"id": button.id, "label": button.label, **layout.to_css(rect)}
            for button, rect, _ in top.page.placed
            if button.action
        ],
    }
    for screen in reversed(shell.stack):
        if isinstance(screen, WorldScreen):
            if top.name == "results":
                state["replay"] = replay_to_code(screen.replay())
            return state | _describe_world(screen.world) | {"rival": _describe_rival(screen)}
    return state


def _describe_rival(screen: WorldScreen) -> dict[str, int] | None:
    if not (isinstance(screen, PlayScreen) and (rival := screen.playthrough.options.rival)):
        return None
    return {"score": rival.score_at(screen.playthrough.game.growth.ticks), "final": rival.score}


def _describe_world(world: World) -> dict[str, object]:
    boss = {"health": world.board.boss_health, "most": world.level.script.boss_health}
    return {
        "mode": world.setup.mode.id,
        "phase": world.life.phase,
        "tick": world.tick,
        "score": world.score,
        "lives": world.lives,
        "level": world.number,
        "bricks": world.board.bricks_left,
        "boss": boss if world.level.has_boss else None,
        "meter": world.meter_share,
        "perks": world.perks[:],
        "offer": world.board.offer[:],
        "routes": [route._asdict() for route in offers.routes(world)],
        "digest": digest(world),
        "paddle": {"x": world.paddle.x, "y": world.paddle.y, "width": world.paddle.width},
        "balls": [
            dict(zip(("x", "y", "vx", "vy"), ball.body, strict=False), charge=ball.charge)
            for ball in world.life.balls
        ],
    }
