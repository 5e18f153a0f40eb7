"""Damage to a JSON record that leaves it well-formed."""

from hypothesis import strategies as st

from game.rules.content.modes import MODES
from game.rules.content.perks import PERKS
from game.rules.content.power_ups import POWER_UPS
from tests.levels.vocabulary import BRICKS

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)
names = st.sampled_from([*MODES, *POWER_UPS, *PERKS, "serve", "rally", "won", "lost"])
levels = st.lists(st.sampled_from(list(BRICKS)), min_size=1, max_size=8).map(
    lambda row: f"Level:\n{' '.join(row)}"
)
figures = st.sampled_from(
    [-1, 0, 1, 2, 3, 8, 251, 252, 600, 1000, 1 << 53, 0.0, 1e-300, 0.5, 999.5]
)


def edit_somewhere(part, data):
    """Mostly with a value of the same type, which gets past the first checks."""
    key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
    old = part[key]
    if isinstance(old, dict | list) and old and data.draw(st.integers(0, 7)):
        edit_somewhere(old, data)
    elif not data.draw(st.integers(0, 3)):
        part[key] = data.draw(json_values)
    elif isinstance(old, str):
        part[key] = data.draw(levels if old.startswith("Level:") else names)
    elif isinstance(old, list):
        part[key] = data.draw(
            st.lists(names | st.lists(figures, min_size=2, max_size=2), max_size=2)
        )
    else:
        part[key] = data.draw(figures)
