"""Draw the diagrams of docs/physics.md from real flights: `python -m tests.pictures.diagrams`."""

from pathlib import Path

from game import physics

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
RADIUS = 7
CYAN, YELLOW, GREEN, RED, SHADE = "#35e6ff", "#ffe14d", "#46f082", "#ff405c", "#232a63"


def line(points, colour, width):
    pairs = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline points="{pairs}" stroke="{colour}" stroke-width="{width}"/>'


def label(x, y, words):
    return f'<text x="{x}" y="{y}" fill="#eef3ff">{words}</text>'


def flight(ball, arena, paddle=None, colour=YELLOW):
    result = physics.move_ball(ball, 1, arena, paddle)
    stops = [ball[:2], *[contact[1:3] for contact in result.contacts], result.ball[:2]]
    rings = [
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{RADIUS}" stroke="{colour}"/>'
        for x, y in stops[1:-1]
    ]
    end = f'<circle cx="{stops[-1][0]:.1f}" cy="{stops[-1][1]:.1f}" r="2" fill="{colour}"/>'
    return [line(stops, colour, 0.8), *rings, end]


def bricks():
    rows = (".#...##...##", "..........#.")
    grid = physics.Grid(10, 20, 28, 20, 12, [mark == "#" for mark in "".join(rows)])
    boxes = [grid.box(cell) for cell, solid in enumerate(grid.cells) if solid]
    shapes = [
        f'<rect x="{x - grow}" y="{y - grow}" width="{28 + 2 * grow}" height="{20 + 2 * grow}"'
        f' rx="{grow}" fill="{colour}" stroke="#07081a" stroke-width="{0.6 * (not grow)}"/>'
        for grow, colour in ((RADIUS, SHADE), (0, CYAN))
        for x, y, _, _ in boxes
    ]
    arena = physics.Arena(400, grid)
    for ball in ((70, 88, 0, -80), (148, 87, 60, -80), (357, 79, -64, -64)):
        shapes += flight(physics.Ball(*ball, RADIUS), arena)
    return [
        *shapes,
        label(66, 106, "corner"),
        label(178, 106, "seam"),
        label(322, 106, "inside corner"),
    ]


def paddles():
    arena, shapes = physics.Arena(400, physics.Grid(0, 0, 1, 1, 1, [0])), []
    for x, rise, name in ((100, 0, "flat: up to 60°"), (285, 8, "curved: up to 51°")):
        capsule = physics.paddle_capsule(x, 70, 90, 12, rise)
        spine, paddle = physics.spine_points(capsule, 17), physics.Paddle(capsule, capsule, 3)
        shapes += [line(spine, SHADE, 18), line(spine, CYAN, 12), line(spine, "#07081a", 0.8)]
        for across in (-46, -20, 10):
            shapes += flight(physics.Ball(x + across, 14, 0, 68, RADIUS), arena, paddle, GREEN)
        shapes += flight(physics.Ball(x + 78, 55, -48, 36, RADIUS), arena, paddle, RED)
        shapes.append(label(x, 106, name))
    return shapes


def main():
    for name, shapes in (("bricks", bricks()), ("paddles", paddles())):
        head = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 380 116" width="760" fill="none"'
            ' stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif"'
            ' font-size="8" text-anchor="middle">'
        )
        ground = '<rect width="380" height="116" fill="#07081a"/>'
        (FOLDER / f"{name}.svg").write_text("\n".join([head, ground, *shapes, "</svg>\n"]), "utf-8")


if __name__ == "__main__":
    main()
