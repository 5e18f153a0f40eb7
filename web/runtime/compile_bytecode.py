"""Run by the native CPython: compiles each file named to a .bytecode beside it.

Docstrings, assertions, column numbers and the annotations of functions are left out.
Line numbers stay, for tracebacks. This imports only built-in modules, to start quickly.
"""

import _ast
import marshal
import sys


def drop_annotations(body: list[_ast.stmt]) -> None:
    for node in body:
        if isinstance(node, _ast.FunctionDef | _ast.AsyncFunctionDef):
            node.returns = None
            for argument in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
        drop_annotations(getattr(node, "body", []))


def compile_file(path: str) -> None:
    with open(path, "rb") as source:
        module = compile(source.read(), path, "exec", _ast.PyCF_ONLY_AST)
    assert isinstance(module, _ast.Module)
    drop_annotations(module.body)
    with open(f"{path.removesuffix('.py')}.bytecode", "wb") as target:
        marshal.dump(compile(module, path, "exec", optimize=2), target)


if __name__ == "__main__":
    for path in sys.argv[1:]:
        compile_file(path)
