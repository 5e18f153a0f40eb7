"""The body oracle's own model of an arena. All it can do is measure distances.

Times are in seconds since the tick began. Square roots are its only inexact function, so a
scene has the same bits in the browser.
"""

from math import inf, sqrt

from game import physics
from tests.physics.oracle import TICK

WIDTH = 400.0
CELL_WIDTH, CELL_HEIGHT = 28.0, 20.0
COLUMNS = ROWS = 2
FAR = 1e4
WALLS = {
    "left": (-FAR, -FAR, 0.0, FAR),
    "right": (WIDTH, -FAR, FAR, FAR),
    "ceiling": (-FAR, -FAR, FAR, 0.0),
}


class Thing:
    """Everything within `thickness` of its parts: boxes, or for a bar one segment."""

    def __init__(self, kind, parts, thickness=0.0):
        self.kind, self.parts, self.thickness = kind, parts, thickness
        self.x = self.y = 0.0  # how far the parts had slid when the tick began
        self.vx = self.vy = 0.0
        self.strength = "steel"
        self.partner = None

    def slide(self, seconds):
        self.x += self.vx * seconds
        self.y += self.vy * seconds

    def measure(self, part, x, y, time):
        """(distance, nx, ny) from the edge of one part."""
        x, y = x - self.x - self.vx * time, y - self.y - self.vy * time
        x1, y1, x2, y2 = self.parts[part]
        if self.kind == "bar":
            dx, dy = x2 - x1, y2 - y1
            share = max(0, min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)))
            x, y = x - x1 - dx * share, y - y1 - dy * share
        else:
            x = x - x1 if x < x1 else x - x2 if x > x2 else 0.0
            y = y - y1 if y < y1 else y - y2 if y > y2 else 0.0
        length = sqrt(x * x + y * y)
        return (length - self.thickness, x / length, y / length) if length else (-inf, 0.0, 0.0)

    def shape(self):
        """For the physics: where it ends the tick."""
        x, y = self.x + self.vx * TICK, self.y + self.vy * TICK
        if self.kind in ("cell", "group"):
            cells = [int(cell in self.parts) for cell in range(COLUMNS * ROWS)]
            return physics.Grid(x, y, CELL_WIDTH, CELL_HEIGHT, COLUMNS, cells)
        if self.kind == "bar":
            x1, y1, x2, y2 = self.parts[-1]
            return physics.Bar(x + x1, y + y1, x + x2, y + y2, self.thickness)
        return physics.Circle(x, y, self.thickness)


class Scene:
    def __init__(self, name, ball, things):
        self.name, self.ball, self.things = name, ball, things
        self.walls = Thing("wall", WALLS)
        self.bodies = [thing for thing in things if thing.kind != "cell"]
        self.grid = next((thing for thing in things if thing.kind == "cell"), Thing("cell", {}))

    def clearance(self, x, y, time):
        """How far a ball at (x, y) is from touching anything."""
        least = min(x, WIDTH - x, y)
        for thing in self.things:
            for part in thing.parts:
                distance = thing.measure(part, x, y, time)[0]
                if distance < least:
                    least = distance
        return least - self.ball.radius

    def arena(self):
        bodies = [self._body(thing) if thing.parts else None for thing in self.bodies]
        return physics.Arena(WIDTH, self.grid.shape(), bodies=bodies)

    def _body(self, thing):
        partner = self.bodies.index(thing.partner) if thing.partner else -1
        return physics.Body(thing.shape(), thing.vx, thing.vy, partner)
