"""Changes to a pack that a player is making. Each of its levels is known by its id.

A change may meet a pack that another tab has changed, so none relies on finding what it names.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

from .description import WorldInfo
from .folder import Folder

ID_LINE = "\nId: "


def id_of(content: str) -> str:
    return content.partition(ID_LINE)[2].partition("\n")[0]


def fresh_ids(folder: Folder, start: int) -> Iterator[str]:
    used = {id_of(content) for texts in folder.levels for content in texts}
    return (mark for number in count(start) if (mark := f"{number:x}") not in used)


def place_of(folder: Folder, level_id: str) -> tuple[int, int] | None:
    """Its world's index, and its index there."""
    for world, texts in enumerate(folder.levels):
        for index, content in enumerate(texts):
            if id_of(content) == level_id:
                return world, index
    return None


def without_level(folder: Folder, level_id: str) -> Folder:
    levels = [tuple([it for it in texts if id_of(it) != level_id]) for texts in folder.levels]
    return folder._replace(levels=tuple(levels))


def with_level_at(folder: Folder, content: str, world: int, index: int) -> Folder:
    """It leaves any place that it had."""
    levels = list(without_level(folder, id_of(content)).levels)
    texts = levels[world := min(world, len(levels) - 1)]
    levels[world] = (*texts[:index], content, *texts[index:])
    return folder._replace(levels=tuple(levels))


def with_level_moved(folder: Folder, level_id: str, world: int, index: int) -> Folder:
    found = place_of(folder, level_id)
    return (
        with_level_at(folder, folder.levels[found[0]][found[1]], world, index) if found else folder
    )


def with_fields(folder: Folder, **fields: Any) -> Folder:
    return folder._replace(description=folder.description._replace(**fields))


def index_of(folder: Folder, world: WorldInfo, likely: int) -> int | None:
    worlds = folder.description.worlds
    if worlds[likely : likely + 1] == (world,):
        return likely
    return worlds.index(world) if world in worlds else None


def with_world_fields(folder: Folder, world: int, **fields: Any) -> Folder:
    worlds = folder.description.worlds
    changed = [it._replace(**fields) if index == world else it for index, it in enumerate(worlds)]
    return with_fields(folder, worlds=tuple(changed))


def with_new_world(folder: Folder, world: WorldInfo) -> Folder:
    worlds = (*folder.description.worlds, world)
    return with_fields(folder, worlds=worlds)._replace(levels=(*folder.levels, ()))


def with_world_moved(folder: Folder, world: int, place: int) -> Folder:
    order = [index for index in range(len(folder.levels)) if index != world]
    return _in_order(folder, [*order[:place], world, *order[place:]])


def without_world(folder: Folder, world: int) -> Folder:
    return _in_order(
        folder, [index for index in range(len(folder.levels)) if index != world] or [0]
    )


def _in_order(folder: Folder, order: list[int]) -> Folder:
    order = [index for index in order if index < len(folder.levels)]
    worlds = tuple([folder.description.worlds[index] for index in order])
    return with_fields(folder, worlds=worlds)._replace(
        levels=tuple([folder.levels[n] for n in order])
    )
