"""Builds again whenever an author saves a file."""

import sys
from collections.abc import Callable
from pathlib import Path
from threading import Event

import watchfiles

from .errors import BuildError

PATIENCE_MILLISECONDS = 500


def rebuild_on_change(source: Path, output: Path, build: Callable[[], object], stop: Event) -> None:
    """After a mistake, the last good build stays."""
    source, output = source.resolve(), output.resolve()
    if source.name.lower() == "game.toml":
        source = source.parent
    # An editor may replace a file rather than write into it, so its folder is watched.
    folder = source if source.is_dir() else source.parent
    written = [output / name for name in ("web", "carom-itch.zip", "carom.html", "cover.png")]

    def matters(_change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        is_ours = path == output or any(map(path.is_relative_to, written))
        return path.is_relative_to(source) and not (is_hidden or is_ours)

    # Its first yield, which a timeout brings about, shows that no change can be missed from now.
    batches = watchfiles.watch(
        folder,
        watch_filter=matters,
        stop_event=stop,
        recursive=source.is_dir(),
        rust_timeout=PATIENCE_MILLISECONDS,
        yield_on_timeout=True,
    )
    for count, changes in enumerate(batches):
        if not count:
            print(f"Watching {source} for changes.", flush=True)
        if not changes:
            continue
        try:
            build()
            print("Built again. Reload the page.", flush=True)
        except (BuildError, OSError) as error:
            print(f"carom-web: {error}", file=sys.stderr, flush=True)
