"""Writes site/bridge.d.ts: the page's types, from the stubs in app/views and the app's event handlers."""

import ast
from collections.abc import Iterator

from pygame_web.tools.sources import SITE, TOOLS

TARGET = SITE / "bridge.d.ts"
_APP = TOOLS.parent / "app"
_HEAD = "// Made by `make generate` from pygame_web/app. Do not edit."
_SIMPLE = {"str": "string", "int": "number", "bool": "boolean", "object": "unknown"}


def _type(node: ast.expr | None) -> str:
    match node:
        case ast.Constant(value=None):
            return "null"
        case ast.Name(id=name):
            return _SIMPLE.get(name, name)
        case ast.BinOp(left=left, right=right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(value=ast.Name(id=name), slice=inner):
            return _generic(name, inner.elts if isinstance(inner, ast.Tuple) else [inner])
    raise ValueError(f"this type cannot cross the bridge: {ast.unparse(node) if node else 'no annotation'}")


def _generic(name: str, arguments: list[ast.expr]) -> str:
    if name == "Literal":
        return " | ".join(f'"{ast.literal_eval(each)}"' for each in arguments)
    if name in ("list", "Sequence") or (name == "tuple" and ast.unparse(arguments[-1]) == "..."):
        return f"Array<{_type(arguments[0])}>"
    inner = ", ".join(map(_type, arguments))
    return {"tuple": f"[{inner}]", "dict": f"Record<{inner}>"}[name]


def _views(stub: ast.Module) -> Iterator[tuple[str, str]]:
    for node in stub.body:
        if isinstance(node, ast.AnnAssign):
            yield ast.unparse(node.target), f"type {ast.unparse(node.target)} = {_type(node.value)};"
        elif isinstance(node, ast.ClassDef):
            fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
            body = "".join(f"\n    {ast.unparse(each.target)}: {_type(each.annotation)};" for each in fields)
            bases = "".join(f" extends {base}" for base in _names(node.bases) if base != "TypedDict")
            yield node.name, f"interface {node.name}{bases} {{{body}\n  }}"


def _names(types: list[ast.expr]) -> list[str]:
    return [ast.unparse(each).partition("[")[0] for each in types]


class _Classes:
    def __init__(self, modules: list[ast.Module]) -> None:
        self._all = [node for module in modules for node in module.body if isinstance(node, ast.ClassDef)]

    def methods(self, name: str) -> dict[str, ast.FunctionDef]:
        """With those that it inherits."""
        found = [node for node in self._all if node.name == name]
        if len(found) > 1:
            raise ValueError(f"two classes of the app are called {name}")
        methods: dict[str, ast.FunctionDef] = {}
        for node in found:
            for base in _names(node.bases):
                methods |= self.methods(base)
            methods |= {each.name: each for each in node.body if isinstance(each, ast.FunctionDef)}
        return methods

    def screens(self) -> dict[str, str]:
        """The class of each `Screen.name`."""
        return {
            ast.literal_eval(each.value): node.name
            for node in self._all
            for each in node.body
            if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == "name"
        }

    def events(self, name: str, indent: str) -> str:
        """As in the app, the screen's own handler comes first, then that of the first part with one."""
        parts = self.methods(name).get("parts")
        returned = parts.returns.slice if parts and isinstance(parts.returns, ast.Subscript) else None
        owners = [
            name,
            *_names(returned.elts if isinstance(returned, ast.Tuple) else [returned] if returned else []),
        ]
        handlers = {key: method for owner in reversed(owners) for key, method in self.methods(owner).items()}
        lines = (
            f"{key[3:]}: {_fields(method)};"
            for key, method in sorted(handlers.items())
            if key.startswith("on_")
        )
        return "{" + "".join(f"\n{indent}  {line}" for line in lines) + f"\n{indent}}}"


def _fields(handler: ast.FunctionDef) -> str:
    arguments = handler.args.args[1:]
    required = len(arguments) - len(handler.args.defaults)
    fields = [
        f"{each.arg}{'?' * (at >= required)}: {_type(each.annotation)}" for at, each in enumerate(arguments)
    ]
    return f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"


def declarations() -> str:
    def parsed(pattern: str) -> list[ast.Module]:
        return [ast.parse(path.read_text(encoding="utf-8")) for path in sorted(_APP.rglob(pattern))]

    views = [each for stub in parsed("*.pyi") for each in _views(stub)]
    if len(dict(views)) < len(views):
        raise ValueError("two types of the bridge have one name")
    classes = _Classes(parsed("*.py"))
    screens = sorted(classes.screens().items())
    shown = "".join(
        f'\n    "{name}": {_type(classes.methods(each)["view"].returns)};' for name, each in screens
    )
    heard = "".join(f'\n    "{name}": {classes.events(each, "    ")};' for name, each in screens)
    parts = [
        *(text for _name, text in views),
        f"interface Views {{{shown}\n  }}",
        f"interface Events {{{heard}\n  }}",
        f"interface ShellEvents {classes.events('Application', '  ')}",
    ]
    return f"{_HEAD}\n\ndeclare namespace App {{\n  " + "\n  ".join(parts) + "\n}\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
