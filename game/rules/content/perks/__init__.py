"""Every perk, in a file for each family. One that only changes numbers needs no function.

A function returns whether it has acted, and the perk's sign then shows. At "bank", "first hit"
and "break" a ball is in mid-flight, so damage goes by a fuse, a shot or lightning.
"""

from . import blast, carom, control, guns, lightning, retired, swarm

_FILES = {
    "carom": carom, "blast": blast, "lightning": lightning,
    "swarm": swarm, "guns": guns, "control": control,
}  # fmt: skip
FAMILIES = tuple(_FILES)
_OFFERED = {
    row.id: row._replace(family=family) for family, file in _FILES.items() for row in file.ROWS
}
PERKS = _OFFERED | {row.id: row for row in retired.ROWS}

# Released rows keep their numbers, so today's Run lists them with others.
_RETUNED = {
    "skylight": {"amount": 0.9, "most": 2},
    "volatile": {"amount": 0.08, "most": 2},
    "sparks": {"amount": 0.25, "most": 2},
    "splitter": {"amount": 0.015, "most": 1},
    "twin": {"most": 1},
    "barrage": {"threshold": 12},
    "gunner": {"amount": 2, "most": 2},
    "broad": {"most": 2},
    "spare": {"most": 2},
    "calm": {"adds": {"speed_scale": -0.15, "score_scale": -0.1}, "most": 1},
    "net": {"most": 1},
    "bullseye": {"amount": 1.2, "threshold": 0.15, "most": 2},
}
RUN_PERKS = {name: row._replace(**_RETUNED.get(name, {})) for name, row in _OFFERED.items()}  # type: ignore[arg-type]
