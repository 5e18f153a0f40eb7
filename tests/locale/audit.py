"""Judges the words on a screen by their pixels, wherever and however they were put there."""

import itertools
import re
from typing import NamedTuple

import pygame

from tests.locale.proofs import Sighting, is_figure

LEFT_OUT = "left out"
LEAST_POINTS = 9
LEAST_TYPED_POINTS = 3  # a name may have 80 letters, and has to fit where others have ten
GRAZE = 2  # pixels of ink that may be lost
LARGEST_ICON = 48  # points


class Finding(NamedTuple):
    fault: str
    words: str
    detail: str = ""

    def __str__(self):
        return f"{self.fault}: {self.words!r} {self.detail}".strip()


def audit(shell, typed=()):
    """Of the screen on top, or of the notice over it. `typed` are the player's own words."""
    lettering, screen = shell.lettering, shell.top
    scene = screen.scene()
    sprites = [*itertools.chain(*scene.scenery), *scene.overlay]
    buttons, loose = screen.page.placed, _loose_pictures(screen)
    if shell.notice.message:  # it is meant to hide things
        sprites, buttons, loose = shell.notice.sprites(screen), [], []
    seen = [*lettering.sightings(shell.layout.screen.size, sprites), *_in_flight(screen, scene)]
    findings = [*_misplaced(buttons, shell.layout.screen), *_dropped(seen)]
    for line, hidden, box in seen:
        if hidden > GRAZE:
            findings.append(Finding("cut or covered", line.words, f"{hidden} pixels"))
        elif not hidden:
            findings += _collisions(line, box, buttons, loose, shell.layout.px(LARGEST_ICON))
        is_typed = any(name.upper() in line.source.upper() for name in typed)
        points = line.size / shell.layout.point
        if points < (LEAST_TYPED_POINTS if is_typed else LEAST_POINTS):
            fit = int(len(line.words) * points / LEAST_POINTS)
            detail = f"{points:.1f} points; {fit} letters would fit"
            findings.append(Finding("too small", line.words, detail))
        size, width = line.wrapped_at
        if line.block[1:] and not is_typed and lettering.widest_word(line.source, size) > width:
            findings.append(Finding("word broken", line.source))
        if not lettering.can_draw(line.words):
            findings.append(Finding("missing glyph", line.words))
    if not shell.notice.message:
        findings += _left_out(screen, lettering.made, seen)
    return findings, [it.line.source for it in seen]


def english_in(texts, allowed):
    """For the stretched language, whose words have an accent and whose thousands have a stop."""
    for words in dict.fromkeys(texts):
        rest = words
        for name in allowed:
            rest = re.sub(name, " ", rest, flags=re.IGNORECASE)
        if any(part.isascii() for part in re.findall(r"[^\W\d_]{2,}|\d,\d{3}", rest)):
            yield Finding("English", words)


def _in_flight(screen, scene):
    """Words that move in the field may pass behind other things, but not out of it."""
    field, lines = screen.camera.field, {it.image: it for it in screen.shell.lettering.made}
    for image, (x, y) in scene.movers:
        if line := lines.get(image):
            inside = line.ink.mask.overlap_area(
                pygame.Mask(field.size, fill=True), (field.x - x, field.y - y)
            )
            yield Sighting(line, line.ink.count - inside, pygame.Rect())


def _loose_pictures(screen):
    """Those of the page and of the instruments, from front to back."""
    gauges = screen.hud.groups if hasattr(screen, "hud") else []
    sprites = [*itertools.chain(*gauges), *screen.widgets()]
    return [(image, image.get_rect(topleft=corner)) for image, corner in reversed(sprites)]


def _misplaced(buttons, screen):
    for index, (button, rect, _) in enumerate(buttons):
        if not screen.contains(rect):
            yield Finding("button off the screen", button.label)
        for other in buttons[:index]:
            if rect.colliderect(other.rect):
                yield Finding("buttons overlap", button.label, f"and {other.button.label!r}")


def _collisions(line, box, buttons, loose, largest_icon):
    for button, rect, _ in buttons:
        if box.colliderect(rect) and not rect.contains(box):
            yield Finding("across a button's edge", line.words, f"of {button.id!r}")
    left = box.left - line.ink.box.left - line.ink.first[0]
    top = box.top - line.ink.first[1]
    for image, rect in loose:
        if image is line.image or not rect.colliderect(box):
            continue
        if rect.contains(box):  # its plate, which hides the rest
            return
        if max(rect.size) <= largest_icon:
            offset = rect.left - left, rect.top - top
            if line.ink.mask.overlap_area(pygame.mask.from_surface(image), offset) > GRAZE:
                yield Finding("on an icon", line.words)


def _dropped(seen):
    """Some lines of a text show, and others do not. One line may have been joined to the next."""
    shown = [it.line.words for it in seen]
    blocks = {it.line.source: it.line.block for it in seen}
    for source, block in blocks.items():
        if lost := [it for it in block if not (is_figure(it) or any(it in one for one in shown))]:
            yield Finding("lines dropped", source, f"lacks {' '.join(lost)!r}")


def _left_out(screen, made, seen):
    """A text that the screen has painted and says aloud, of which nothing shows."""
    spoken, shown = screen.spoken(), " ".join(it.line.source for it in seen)
    for source in dict.fromkeys(line.source for line in made):
        if source in spoken and source not in shown:
            yield Finding(LEFT_OUT, source)
