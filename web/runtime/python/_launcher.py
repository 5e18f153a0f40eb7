"""What c/main.c calls. Each function tells whether the program wants more frames."""

import asyncio
import gc
import sys
from _frozen_importlib_external import read_code

import _page


def start() -> bool:
    # Start-up makes objects that live for ever. Scanning them, now or later, would be waste.
    gc.disable()
    exec(read_code("main"), vars(sys.modules["__main__"]))
    running = frame()
    gc.freeze()
    gc.enable()
    return running


def frame() -> bool:
    return asyncio.advance()


def report_state() -> bool:
    _page.on_state_wanted()
    return True
