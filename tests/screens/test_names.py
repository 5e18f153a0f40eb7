"""Names that the code spells as strings, and that no type checker follows."""

import ast
from itertools import pairwise

import pytest

from game import text
from game.errors import NewerError
from game.screens.routes import ROUTES, screen_class
from game.ui.screen import Screen
from tests.player import GAME, Player

TREES = {path: ast.parse(path.read_text()) for path in GAME.rglob("*.py")}


def strings_in(node):
    return {it.value for it in ast.walk(node) if isinstance(it, ast.Constant)}


def calls():
    return [
        node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.Call)
    ]


def names_taken(tree, module):
    """From a module of words, whatever it is imported as."""
    imports = [it for it in ast.walk(tree) if isinstance(it, ast.ImportFrom)]
    aliases = {it.asname or it.name for line in imports for it in line.names if it.name == module}
    direct = [line for line in imports if (line.module or "text").endswith(module)]
    return {it.name for line in direct for it in line.names} | {
        it.attr
        for it in ast.walk(tree)
        if isinstance(it, ast.Attribute) and getattr(it.value, "id", "") in aliases
    }


def test_every_problem_has_words_and_all_words_have_a_problem():
    positions = {"Problem": 0, "NewerError": 0, "problem_at": 2, "mistake": 0}
    raised = {NewerError().code}
    for call in calls():
        position = positions.get(ast.unparse(call.func).rpartition(".")[2])
        if position is not None and call.args:
            raised |= strings_in(call.args[position])
    assert raised == set(text.PROBLEMS)


def test_every_route_leads_to_a_screen_and_every_one_that_is_opened_exists():
    assert all(issubclass(screen_class(route), Screen) for route in ROUTES)
    opened = set()
    for call in calls():
        parts = [call.func, *call.args]
        for opener, route in pairwise(parts):
            if ast.unparse(opener).endswith("shell.open"):
                opened |= strings_in(route)
    assert len(opened) > 10
    assert opened <= set(ROUTES)


@pytest.mark.parametrize("path", sorted(GAME.glob("text/*.py")), ids=lambda path: path.stem)
def test_every_text_is_used(path):
    table = TREES[path]
    targets = [line.targets[0] for line in table.body if isinstance(line, ast.Assign)]
    names = [it.id for target in targets for it in ast.walk(target) if isinstance(it, ast.Name)]
    read = {
        it.id for it in ast.walk(table) if isinstance(it, ast.Name) and type(it.ctx) is ast.Load
    }
    for tree in TREES.values():
        read |= names_taken(tree, "text" if path.stem == "__init__" else path.stem)
    assert [name for name in names if name not in read] == []


def test_the_buttons_that_tools_rely_on_have_their_ids():
    player = Player()
    player.play_well(lambda: player.world.tick > 300)
    for name in (
        "pause",
        "resume",
        "pause",
        "settings",
        "back",
        "menu",
        "my-levels",
        "back",
        "continue",
    ):
        player.tap(next(it["label"] for it in player.state["buttons"] if it["id"] == name))
    assert (player.state["screen"], player.state["tick"] > 300) == ("play", True)
