"""Writes a description as game_toml.py reads it. What is as usual is left out."""

import json
from typing import Any

from .description import Card, Colours, Description, WorldInfo


def table_of(description: Description) -> dict[str, Any]:
    table = _unusual(description._asdict(), Description("")._asdict())
    return table | {"worlds": list(map(_world_table, description.worlds))}


def toml_of(description: Description) -> str:
    table = table_of(description)
    worlds = [f"\n[[worlds]]\n{_lines(world)}" for world in table.pop("worlds")]
    return _lines(table) + "".join(worlds)


def _world_table(world: WorldInfo) -> dict[str, Any]:
    table = _unusual(world._asdict(), WorldInfo("")._asdict())
    if "colours" in table:
        table["colours"] = _colours(world.colours)
    if world.story:
        table["story"] = list(map(_card, world.story))
    return table


def _unusual(fields: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in fields.items()
        if value != usual[name]
    }


def _colours(colours: Colours) -> object:
    like = {"like": colours.like} if colours.like else {}
    return like | dict(colours.changed) if colours.changed else colours.like


def _card(card: Card) -> object:
    return card._asdict() if card.picture else card.text


def _lines(table: dict[str, Any]) -> str:
    return "".join([f"{name} = {_value(value)}\n" for name, value in table.items()])


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join([f"{name} = {_value(it)}" for name, it in value.items()]) + " }"
    if isinstance(value, list):
        return "[\n" + "".join([f"  {_value(it)},\n" for it in value]) + "]"
    return json.dumps(value, ensure_ascii=False)  # TOML writes tidy text and numbers as JSON does
