"""Format 1 may hold one pack, as the text of its file, and games that do not name it."""

from typing import Any

from ..rules.level_text import compact_text
from ..rules.packs import MAX_PACK_BYTES, parse_pack
from ..rules.records import row, words
from .games import COPY, Games
from .packs import Pack, Packs

LAST_OPENED = row(words(MAX_PACK_BYTES), words(MAX_PACK_BYTES))  # the file's name and content


def upgrade_last_opened_pack(packs: Packs, games: Games) -> None:
    store = packs.store
    if not (last_opened := store.read("pack", LAST_OPENED)):
        return
    name, content = last_opened
    levels = parse_pack(content, name, may_be_sheet=False)  # as it was read then
    pack = Pack.of(name, [compact_text(level) for level in levels])
    list(packs.keep(pack))

    def name_the_pack(copy: Any) -> Any:
        return copy and copy | {"source": pack.id}

    for game in reversed(games.saved()):
        is_in_pack = pack.texts[game.number - 1 : game.number] == [game.first_level]
        if game.mode == "custom" and not game.source and is_in_pack:
            store.change(game.name, COPY, name_the_pack)
            packs.move_to(pack.id, game.number)
    if not store.unsaved:
        store.remove("pack", LAST_OPENED)
