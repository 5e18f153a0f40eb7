"""Where things lie in the kit: the folder from which the interpreter is linked."""

from pathlib import Path


class Kit:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.pygame = root / "pygame-ce"
        self.headers = root / "include"
        self.objects = root / "objects"
        self.core = root / "libpython.a"
        self.standard_library = root / "standard-library"
