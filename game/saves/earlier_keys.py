"""At start-up, move what version 1 kept under other keys. formats/upgrades.py does the games."""

from functools import partial
from typing import Any

from ..errors import Problem
from ..formats.shapes import row, string
from ..levels.level_text import compact_text
from ..levels.packs import MAX_PACK_BYTES, parse_pack
from .copies import check_copy, with_id
from .games import Games
from .packs import Pack, Packs

LAST_OPENED = row(string(MAX_PACK_BYTES), string(MAX_PACK_BYTES))  # the file's name and content
MAX_SLOT_DIGITS = 3


def move_earlier_keys(games: Games, packs: Packs) -> None:
    """What does not fit stays as it is, until a later start."""
    _give_games_ids(games)
    if last_opened := games.store.read("pack", LAST_OPENED):
        _keep_pack(games, packs, *last_opened)


def _give_games_ids(games: Games) -> None:
    store = games.store
    for name in games.names():
        is_numbered = len(name.partition("-")[2]) <= MAX_SLOT_DIGITS
        if is_numbered and (copy := store.read(name, check_copy)) and "id" not in copy:
            store.change_if_it_fits(name, check_copy, partial(_with_id, name))


def _with_id(name: str, copy: Any) -> Any:
    return copy and with_id(copy, name)


def _keep_pack(games: Games, packs: Packs, name: str, content: str) -> None:
    """It was kept as the text of its file, and its games did not name it."""
    try:
        levels = list(parse_pack(content, name, may_be_sheet=False))  # as it was read then
    except Problem:
        return
    pack = Pack.of(name, list(map(compact_text, levels)))
    list(packs.keep(pack, may_wait=True))

    def name_the_pack(copy: Any) -> Any:
        return copy and copy | {"source": pack.id}

    for game in reversed(games.saved()):
        is_in_pack = pack.texts[game.number - 1 : game.number] == [game.first_level]
        if game.mode.levels == "chosen" and not game.source and is_in_pack:
            games.store.change(game.name, check_copy, name_the_pack)
            packs.move_to(pack.id, game.number)
    if not games.store.has_waiting:
        games.store.remove("pack", LAST_OPENED)
