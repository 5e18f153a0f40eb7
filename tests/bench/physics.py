"""The long proofs, and what a tick costs."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.rules.commands import Command
from game.rules.step import step
from tests.physics import body_oracle, oracle
from tests.rules.wild import soak
from tests.rules.worlds import put_ball, rally

TRAJECTORIES = 1_000_000
SOAK_TICKS = 10_000_000
BATCH = 20_000


def steel_world(rows):
    world = rally(*[" ".join("#" * 13)] * rows)
    world.board.bricks_left += 1  # never won
    put_ball(world, 120, 500, 160, -205)
    return world


def tick_seconds(rows):
    """One ball and a paddle that follows it, under `rows` of steel."""
    world, commands, times = steel_world(rows), [], []
    for _ in range(BATCH):
        commands.append(Command(round(2 * world.life.balls[0].body.x) + 23))
        step(world, commands[-1])
    for _ in range(5):
        world = steel_world(rows)
        start = time.perf_counter()
        for command in commands:
            step(world, command)
        times.append((time.perf_counter() - start) / BATCH)
    return min(times)


def prove(name, survey, pool):
    """Print what a survey of all the trajectories saw, and return its complaints."""
    surveys = list(pool.map(partial(survey, BATCH), range(TRAJECTORIES // BATCH)))
    seen = sum((Counter(counts) for counts, *_ in surveys), Counter())
    wrong = [complaint for _, complaints, *_ in surveys for complaint in complaints]
    print(f"{name}: {TRAJECTORIES:,} trajectories, {len(wrong)} wrong", flush=True)
    for meeting, count in sorted(seen.items()):
        print(f"  {meeting}: {count:,}")
    return wrong


def long_soak(pool, *, crowded):
    ticks, games, failures = 0, 0, []
    while ticks < SOAK_TICKS:
        play = partial(soak, ticks=BATCH, crowded=crowded)
        for played, problem in pool.map(play, range(games, games + 50)):
            ticks, games = ticks + played, games + 1
            failures += [problem] if problem else []
    levels = "levels full of things" if crowded else "generated and campaign levels"
    print(f"Soak on {levels}: {ticks:,} ticks in {games} games, {len(failures)} wrong", flush=True)
    return failures


def main():
    for rows in (1, 4, 17):
        seconds = tick_seconds(rows)
        pace = 1 / 120 / seconds
        print(
            f"{13 * rows + 1:3} bricks: {seconds * 1e6:.1f} µs a tick, {pace:.0f} times real time"
        )

    failures = []
    with ProcessPoolExecutor() as pool:
        failures += prove("Paddle", partial(oracle.survey, oracle.judge_paddle_case), pool)
        failures += prove("Bricks", partial(oracle.survey, oracle.judge_bricks), pool)
        failures += prove("Bodies", body_oracle.survey, pool)

        failures += long_soak(pool, crowded=False) + long_soak(pool, crowded=True)
    if failures:
        raise SystemExit(f"{len(failures)} failures, such as {failures[:5]}")
    print("No failures.")


if __name__ == "__main__":
    main()
