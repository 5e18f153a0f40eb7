"""`carom-web new`: a small game to start from."""

import shutil
from pathlib import Path

from .errors import BuildError

EXAMPLE = Path(__file__).with_name("example")


def write_example(folder: Path) -> None:
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise BuildError(f"{folder} is not empty; choose a new folder")
    shutil.copytree(EXAMPLE, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
