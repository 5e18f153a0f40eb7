"""The module that c/page_module.c builds into the page's interpreter."""

from collections.abc import Callable

on_state_wanted: Callable[[], object]  # the host sets it; window.carom.state() calls it

def call(service: str, arguments: str, payload: bytes = ..., /) -> bytes | None:
    """Call a service of the page's JavaScript with a JSON array, and return its reply."""
