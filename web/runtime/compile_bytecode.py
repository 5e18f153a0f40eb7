"""Run by the native CPython: compiles every .py file under a folder to a .bytecode beside it.

Docstrings, assertions, column numbers and the annotations of functions are left out.
Line numbers stay, for tracebacks.
"""

import ast
import marshal
import os
import sys


def drop_annotations(body: list[ast.stmt]) -> None:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        drop_annotations(getattr(node, "body", []))


def main(folder: str) -> None:
    os.chdir(folder)
    for parent, _, names in sorted(os.walk(".")):
        for name in sorted(name for name in names if name.endswith(".py")):
            path = f"{parent}/{name}".removeprefix("./")
            with open(path, "rb") as source:
                module = ast.parse(source.read(), path)
            drop_annotations(module.body)
            with open(f"{path.removesuffix('.py')}.bytecode", "wb") as target:
                marshal.dump(compile(module, path, "exec", optimize=2), target)


if __name__ == "__main__":
    main(sys.argv[1])
