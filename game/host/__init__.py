"""The only place where the desktop and the browser differ."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # so that storage.py can be imported without pygame
    from .base import Host


def create_host() -> "Host":
    if sys.platform == "wasi":
        from .browser import BrowserHost

        return BrowserHost()
    from .desktop import DesktopHost

    return DesktopHost({})
