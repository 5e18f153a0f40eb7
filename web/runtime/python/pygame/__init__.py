"""pygame-ce's own C modules, under their usual names.

The stock file of this name also probes the system and every optional module, which would add
a dozen standard modules to the download.
"""

from pygame import display, draw, event, font, image, time, transform
from pygame.base import *
from pygame.base import __version__
from pygame.color import Color
from pygame.constants import *
from pygame.event import Event
from pygame.font import Font
from pygame.rect import FRect, Rect
from pygame.surface import Surface
