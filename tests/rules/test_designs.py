"""The generated levels of a Run."""

import zlib
from itertools import combinations

import pytest

from game.formats.level_code import parse_level
from game.levels.flaws import find_flaw, walled_in
from game.levels.level_text import compact_text
from game.rules.content.designs import BOSSES, HAZARDS, LAYOUTS, design, design_boss
from game.rules.content.power_ups import POWER_UPS
from game.rules.level import Level
from game.rules.script import Script
from game.text import designs as words
from game.view.icons import ICONS


def hits_of(level: Level) -> int:
    return sum(brick.kind.hits for brick in level.cells if brick and not brick.kind.is_wall)


def assert_sound(level: Level) -> None:
    assert parse_level(compact_text(level)) == level
    assert find_flaw(level) is None
    assert not walled_in(level._replace(script=Script()))  # `find_flaw` passes all that moves
    bricks = [brick for brick in level.cells if brick]
    bonuses = [POWER_UPS[brick.bonus] for brick in bricks if brick.bonus]
    assert all(row.odds and row.id != "life" for row in bonuses)
    assert 2 <= len([row for row in bonuses if not row.is_harmful]) <= 4
    assert 2 <= len([brick for brick in bricks if brick.kind.id == "explosive"]) <= 4


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_takes_the_hits_that_were_asked_for(layout: str) -> None:
    for hits in range(70, 621, 10):
        level = design(hits, layout, (), hits, hits % 6 + 1)
        assert 0.85 * min(hits, 450) <= hits_of(level) <= 1.15 * hits
        assert_sound(level)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_early_level_leaves_the_low_rows_free_and_varies_by_seed(layout: str) -> None:
    levels = [design(seed, layout, (), 70, 1) for seed in range(12)]
    assert max(level.rows for level in levels) <= 12
    assert len({tuple(map(bool, level.cells)) for level in levels}) > 1


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_hazard_shows_among_all_the_others(layout: str) -> None:
    for hits in (70, 150, 620):
        level = design(hits, layout, list(HAZARDS), hits, 1)
        assert_sound(level)
        bricks = [brick for brick in level.cells if brick]
        kinds = {brick.kind.id.rstrip(" 23") for brick in bricks}
        assert kinds >= {"nest", "growing", "mending", "hidden 4", "shield", "chaos wall"}
        assert kinds >= {"steel", "bumper"}
        assert len([it for it in bricks if it.bonus and POWER_UPS[it.bonus].is_harmful]) == 8
        sway, _, march = level.script.moves[-3:]
        assert (sway.way, march.path) == ("across", "march")


def test_any_three_hazards_go_together_in_any_order() -> None:
    for seed, hazards in enumerate(combinations(HAZARDS, 3)):
        layout, hits = list(LAYOUTS)[seed % len(LAYOUTS)], 70 + 3 * seed
        level = design(seed, layout, hazards, hits, 1)
        assert_sound(level)
        assert design(seed, layout, hazards[::-1], hits, 1) == level


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_moves_and_attacks_anew_in_each_phase(boss: str) -> None:
    for health in range(15, 301, 15):
        level = design_boss(health, boss, health, 3)
        assert_sound(level)
        assert level.has_boss
        assert (level.name, level.script.boss_health) == (boss.title(), health)
        assert {move.phase for move in level.script.moves} == {1, 2, 3}
        assert {threat.phase for threat in level.script.threats} == {1, 2, 3}


def test_each_act_has_two_bosses() -> None:
    assert sorted(row.act for row in BOSSES.values()) == [1, 1, 2, 2, 3, 3]


def test_hazards_and_bosses_have_words_and_icons() -> None:
    of_hazards = {name: sentence for name, (_, sentence) in words.HAZARDS.items()}
    for rows, sentences in ((HAZARDS, of_hazards), (BOSSES, words.BOSSES)):
        assert list(rows) == list(sentences)
        assert all(len(sentence) <= 55 for sentence in sentences.values())
        assert all(row.icon in ICONS for row in rows.values())


def test_a_hazard_brings_its_armour() -> None:
    level = design(1, "heart", ["studs"], 200, 1)
    assert hits_of(level) == pytest.approx(200 + 2 * HAZARDS["studs"].armour, abs=7)


def test_the_designs_are_frozen() -> None:
    """Replays and challenges hold only seeds. If this fails, theirs are other levels now."""
    hazards = list(HAZARDS)
    levels = [design_boss(seed, boss, 15 + 40 * seed, 2) for boss in BOSSES for seed in range(8)]
    for place, layout in enumerate(LAYOUTS):
        for step, hits in enumerate(range(70, 621, 25)):
            seed = 100 * place + step
            levels.append(design(seed, layout, hazards[seed % 11 :: 4][: step % 4], hits, 1))
    assert zlib.crc32("".join(map(compact_text, levels)).encode()) == 1946221232
