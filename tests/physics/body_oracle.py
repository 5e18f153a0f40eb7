"""A judge for bodies, portals and pinches. It follows the ball from contact to contact.

Every leg must be clear, every contact a true touch, and every bounce as the docs describe it.
"""

from math import copysign, cos, hypot, sin, sqrt, tau

from game import physics
from tests.physics.oracle import TICK, Dice, first_touch
from tests.physics.scenes import BODY_SPEED, KINDS, scene_at

TICKS = 3  # of one trajectory
EXACT = 1e-6
PARTING = 1e-4  # units a second by which a ball must outpace a body that it leaves
PROBES = 24  # places tried, to find a nearer way out than the physics did
GOLDEN_TURN = 0.381966 * tau


class Wrong(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Wrong(complaint)


class Judge:
    """One tick of one scene. What it sees is added to `meetings`."""

    def __init__(self, scene, meetings):
        self.scene, self.meetings, self.arena = scene, meetings, scene.arena()
        self.x, self.y, self.vx, self.vy, self.radius = scene.ball
        self.speed = hypot(self.vx, self.vy)
        self.push_x = self.push_y = self.time = 0.0
        self.bounces = 0
        self.unanswered = None  # the contact that `respond` is yet to hear of
        self.second_jaws = []  # of the last pinch, until something gives way
        self.carrier_held = False

    def run(self):
        flight = physics.move_ball(
            self.scene.ball, TICK, self.arena, None, self.respond, self.watch
        )
        x, y, vx, vy, _ = flight.ball
        require(self.unanswered is None, "respond missed a contact")
        require(self.scene.clearance(x, y, TICK) > -EXACT, "it ended inside something")
        require(hypot(vx - self.vx, vy - self.vy) < 1e-4, "it has the wrong velocity")
        if flight.freed:
            self.check_way_out(x, y)
        elif self.bounces == physics.MAX_BOUNCES:
            self.wait_until(x, y, TICK)
        else:
            self.fly_to(x, y)
            require(abs(self.time - TICK) * self.speed < EXACT, "it lost time")
        return flight

    def watch(self, contact):
        require(self.unanswered is None, "respond missed a contact")
        self.fly_to(contact.x, contact.y)
        thing = self.touched(contact)
        nx, ny = contact.nx, contact.ny
        closing = (thing.vx - self.vx - self.push_x) * nx + (thing.vy - self.vy - self.push_y) * ny
        require(closing > -EXACT, "it hit what it was leaving")
        if thing.partner and self.goes_through(thing, contact):
            return
        require(contact.surface != "portal", "it went through what is no portal")
        self.note(("moving " if thing.vx or thing.vy else "still ") + thing.kind)
        self.unanswered = None if thing.kind == "wall" else contact
        if thing.strength != "soft":
            self.bounce(thing, nx, ny)

    def respond(self, contact):
        thing = self.thing_of(contact)
        if contact.pinches:
            self.check_jaw(thing, contact)
        else:
            require(contact == self.unanswered, "respond heard before watch")
            self.unanswered = None
        if thing.strength in ("brittle", "soft") or (contact.pinches and thing.strength == "tough"):
            self.remove(thing, contact)
        return "pass" if thing.strength == "soft" else "reflect"

    def fly_to(self, x, y):
        vx, vy = self.vx + self.push_x, self.vy + self.push_y
        start_x, start_y, start = self.x, self.y, self.time
        dx, dy = x - start_x, y - start_y
        seconds = hypot(dx, dy) / hypot(vx, vy)
        require(hypot(dx - vx * seconds, dy - vy * seconds) < EXACT, "it left its line")
        require((start + seconds - TICK) * self.speed < EXACT, "it flew too far")

        def clearance(share):
            time = start + seconds * share
            return self.scene.clearance(start_x + dx * share, start_y + dy * share, time)

        span = hypot(dx, dy) + BODY_SPEED * seconds
        require(span < EXACT or first_touch(clearance, span)[0] is None, "it went into something")
        self.x, self.y, self.time = x, y, start + seconds

    def wait_until(self, x, y, time):
        """A ball that has no bounces left moves only as fast as a body can carry it."""
        allowed = BODY_SPEED * (time - self.time) + EXACT
        require(hypot(x - self.x, y - self.y) <= allowed, "it jumped while it waited")
        self.x, self.y, self.time = x, y, time

    def thing_of(self, contact):
        if contact.body >= 0:
            return self.scene.bodies[contact.body]
        return self.scene.grid if contact.surface == "cell" else self.scene.walls

    def touched(self, contact):
        thing, part = self.thing_of(contact), contact.cell
        if thing.kind == "wall":
            part = (
                "ceiling" if contact.surface == "ceiling" else "left" if contact.nx > 0 else "right"
            )
        require(part in thing.parts, "it hit what is gone")
        distance, nx, ny = thing.measure(part, contact.x, contact.y, self.time)
        require(abs(distance - self.radius) < EXACT, "it bounced off nothing")
        require(hypot(nx - contact.nx, ny - contact.ny) < 1e-5, "the normal is wrong")
        return thing

    def bounce(self, thing, nx, ny):
        """Worked out along the normal and across it."""
        away, across = self.vx * nx + self.vy * ny, self.vy * nx - self.vx * ny
        advance = thing.vx * nx + thing.vy * ny
        away = max(away, 2 * max(advance, 0.0) - away)
        scale = self.speed / hypot(away, across)
        away, across, push = away * scale, across * scale, 0.0
        if thing in self.scene.bodies and away < advance + PARTING:
            away = min(advance + PARTING, self.speed)
            push = advance + PARTING - away
            across = copysign(sqrt(self.speed**2 - away**2), across)
            self.note("pushed" if push else "turned ahead")
        self.vx, self.vy = away * nx - across * ny, away * ny + across * nx
        self.push_x, self.push_y = push * nx, push * ny
        self.bounces += 1

    def goes_through(self, entry, contact):
        partner, nx, ny = entry.partner, contact.nx, contact.ny
        x = partner.x + partner.vx * self.time - nx * (partner.thickness + self.radius)
        y = partner.y + partner.vy * self.time - ny * (partner.thickness + self.radius)
        room = self.scene.clearance(x, y, self.time)
        leaving = (partner.vx - self.vx) * nx + (partner.vy - self.vy) * ny
        if contact.surface != "portal":
            require(room < -1e-9 or leaving < EXACT, "an open portal was a cushion")
            self.note("portal blocked")
            return False
        require(room > -EXACT and leaving > -EXACT, "it came out of a blocked exit")
        self.note("portal through")
        self.x, self.y, self.push_x, self.push_y = x, y, 0.0, 0.0
        self.bounces += 1
        return True

    def check_jaw(self, thing, contact):
        require(self.bounces == physics.MAX_BOUNCES, "it was pinched while it could still fly")
        if self.carrier_held:
            self.carrier_held = False
            require(self.touched(contact) in self.second_jaws, "the second jaw does not close")
            return
        self.wait_until(contact.x, contact.y, self.arrival(thing, contact))
        self.touched(contact)
        self.second_jaws, self.carrier_held = self.closing_on(thing), True
        require(self.second_jaws, "it was pinched by one thing")
        kinds = [thing.kind, self.second_jaws[0].kind]
        kinds = ["circle" if kind == "portal" else kind for kind in kinds]
        self.note("pinch: " + " and ".join(sorted(kinds, key=KINDS.index)))

    def arrival(self, thing, contact):
        """When a part reaches the place of a contact, by Newton's method."""
        time = self.time
        for _ in range(60):
            distance, nx, ny = thing.measure(contact.cell, contact.x, contact.y, time)
            advance = thing.vx * nx + thing.vy * ny
            if distance - self.radius < 1e-12 or advance <= 0:
                break
            time += (distance - self.radius) / advance
        require((time - TICK) * BODY_SPEED < EXACT, "the jaw does not arrive in this tick")
        return time

    def closing_on(self, carrier):
        """The things that touch the ball, and that the carrier drives it into."""
        found = []
        for thing in (*self.scene.things, self.scene.walls):
            for part in thing.parts if thing is not carrier else ():
                distance, nx, ny = thing.measure(part, self.x, self.y, self.time)
                closing = (thing.vx - carrier.vx) * nx + (thing.vy - carrier.vy) * ny
                if abs(distance - self.radius) < EXACT and closing > -EXACT:
                    found.append(thing)
        return found

    def remove(self, thing, contact):
        del thing.parts[contact.cell]
        if contact.cell < 0:
            self.arena.bodies[contact.body] = None
        else:
            grid = self.arena.bodies[contact.body].shape if contact.body >= 0 else self.arena.grid
            grid.cells[contact.cell] = 0
        if contact.pinches:
            self.note("broke a jaw")
            self.second_jaws, self.carrier_held = [], False

    def check_way_out(self, x, y):
        self.note("let out")
        require(self.second_jaws, "it was let out without a pinch")
        unbreakable = [jaw for jaw in self.second_jaws if jaw.strength == "steel"]
        require(unbreakable, "it was let out, though a jaw could break")
        way = hypot(x - self.x, y - self.y)
        for probe in range(PROBES):
            distance, angle = way * (1 - (probe / PROBES) ** 2), probe * GOLDEN_TURN + x
            place = self.x + distance * cos(angle), self.y + distance * sin(angle)
            require(self.scene.clearance(*place, TICK) < EXACT, "there was a nearer way out")

    def note(self, meeting):
        self.meetings[meeting] = self.meetings.get(meeting, 0) + 1


def survey(count, seed=1):
    """(how many of each meeting, the complaints, a number made from every bit of every ball)."""
    dice, meetings, complaints, fingerprint = Dice(seed), {}, [], 0
    for index in range(count):
        scene = scene_at(index, dice)
        reverses = dice.roll() < 0.2
        try:
            for tick in range(TICKS):
                scene.ball = Judge(scene, meetings).run().ball
                for thing in scene.bodies:
                    thing.slide(TICK)
                    if reverses and tick == 0:
                        thing.vx, thing.vy = -thing.vx, -thing.vy
        except Wrong as wrong:
            complaints.append((index, scene.name, str(wrong)))
        for value in scene.ball:
            fingerprint = (fingerprint * 31 + float(value).as_integer_ratio()[0]) % (2**61 - 1)
    return meetings, complaints, fingerprint
