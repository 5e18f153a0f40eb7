"""Running other programs, and showing how far the build has come."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

from .errors import BuildError

Advance = Callable[[], object]


@contextmanager
def step(title: str, size: int = 0) -> Iterator[Advance]:
    """Announce a step. Call what it yields about `size` times to fill the progress bar."""
    started = time.monotonic()
    tqdm.write(f"{title} ...", sys.stderr)
    hidden = not (size and sys.stderr.isatty())
    layout = "{desc} {percentage:3.0f}% {bar}"
    with tqdm(desc=title, total=size, leave=False, disable=hidden, bar_format=layout) as bar:
        yield lambda: bar.update(bar.n < size)
    tqdm.write(f"{title}: done in {time.monotonic() - started:.1f} s", sys.stderr)


def run(
    command: Sequence[str | Path],
    *,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
    on_line: Advance = lambda: None,
) -> str:
    """Return what `command` printed. If it fails, keep that in a log file and say where."""
    program = str(command[0])
    variables = {**os.environ, **(environment or {})}
    if not shutil.which(program, path=variables["PATH"]):
        raise BuildError(f"{program} is needed but is not installed")
    lines = []
    with subprocess.Popen(
        command,
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            on_line()
    output = "".join(lines)
    if process.returncode:
        with tempfile.NamedTemporaryFile("w", prefix="carom-", suffix=".log", delete=False) as log:
            log.write(f"$ {' '.join(map(str, command))}\n{output}")
        last_line = output.strip().rpartition("\n")[2]
        raise BuildError(f"{Path(program).name} failed: {last_line} (full output: {log.name})")
    return output
