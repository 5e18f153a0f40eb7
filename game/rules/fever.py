"""How far a combo has climbed. It changes the picture and the music, and nothing of play."""

from .world import World

FEVER_COMBOS = (8, 20, 40)  # the combo at which each tier begins


def fever(world: World) -> int:
    """0 to 3."""
    combo = world.life.combo if world.tuning.combo_points else 0
    return len([least for least in FEVER_COMBOS if combo >= least])
