"""Run by c/bytecode_compiler.c, in an interpreter that can import nothing.

Docstrings, assertions, column numbers and the annotations of functions are left out.
Line numbers stay, for tracebacks.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ONLY_AST = 0x400  # ast.PyCF_ONLY_AST


def drop_annotations(body: "list[Any]") -> None:
    for node in body:
        if type(node).__name__ in ("FunctionDef", "AsyncFunctionDef"):
            node.returns = None
            for argument in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
        drop_annotations(getattr(node, "body", []))


def compile_source(source: bytes, path: str) -> object:
    module = compile(source, path, "exec", ONLY_AST)
    drop_annotations(module.body)
    return compile(module, path, "exec", optimize=2)


def refuse_import(name: str, *_: object) -> None:
    """CPython copes with a missing module, as for a warning, but not with a missing importer."""
    raise ModuleNotFoundError(f"the compiler has no module {name}")


globals()["__builtins__"]["__import__"] = refuse_import
