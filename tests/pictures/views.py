"""What there is to see at a stop of the tour, in one language."""

from game.text import catalogue
from game.ui.listing import Listing


def views(stop, language):
    """Yields a name for each page, with that page on top and at rest."""
    shell = stop.player.app.shell
    stack = shell.stack[:]
    shell.notice.update(60)
    catalogue.use(language)
    shell.reword()
    try:
        if stop.opening:
            stop.opening()
        for number in _pages(shell.top):
            _settle(shell.top)
            yield f"{stop.name} p{number}" if number > 1 else stop.name
    finally:
        shell.stack[:] = stack
        shell.notice.update(60)
        catalogue.use(catalogue.ENGLISH)
        shell.reword()


def _pages(screen):
    if not isinstance(screen, Listing):
        yield 1
        return
    position, number, screen.position = screen.position, 1, 0
    while number == 1 or screen.position < screen.count():
        screen.refresh()
        yield number
        number, screen.position = number + 1, screen.position + screen.per_page
    screen.position = position


def _settle(screen):
    screen.hurry()
    screen.widgets()
    while screen.catch_up():
        pass
