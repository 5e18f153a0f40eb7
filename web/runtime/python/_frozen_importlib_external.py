"""Imports modules from the archive that pygbag packed.

CPython loads the module of this name to reach files. The page has only that archive.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

import _page


def read_code(path):
    bytecode = _page.call("readFile", f'["{path}.bytecode"]')
    return bytecode and marshal.loads(bytecode)


class ArchiveImporter:
    @classmethod
    def find_spec(cls, name, _path=None, _target=None):
        path = name.replace(".", "/")
        if code := read_code(path):
            return ModuleSpec(name, cls, loader_state=code)
        if code := read_code(f"{path}/__init__"):
            return ModuleSpec(name, cls, loader_state=code, is_package=True)
        return None

    @staticmethod
    def create_module(_spec):
        return None

    @staticmethod
    def exec_module(module):
        exec(module.__spec__.loader_state, vars(module))


def _install(_bootstrap):
    sys.meta_path.append(ArchiveImporter)
