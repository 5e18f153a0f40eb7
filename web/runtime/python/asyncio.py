"""As much of asyncio as a pygbag entry needs. The page's animation frame is the event loop."""

_main = None


class _NextFrame:
    def __await__(self):
        yield


def run(coroutine):
    """Unlike the desktop's, this returns at once: the page must get its thread back."""
    global _main
    if _main:
        raise RuntimeError("the page runs one coroutine")
    _main = coroutine


def sleep(delay):
    if delay != 0:
        raise NotImplementedError("the page offers only sleep(0), which waits for the next frame")
    return _NextFrame()


def advance():
    """Run the coroutine to its next sleep. Return False once it has ended."""
    if not _main:
        return False
    try:
        _main.send(None)
    except StopIteration:
        return False
    return True
