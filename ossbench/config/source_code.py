"""Reads a component's parameter names from its source. Importing scikit-learn takes seconds.

Only plain code is read. Whatever might turn out otherwise when it runs is `UnreadableError`.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec

# Base classes of other packages that are known to have no constructor.
_EMPTY_BASES = {
    "ossbench:Chain",
    "ossbench:Stateless",
    "sklearn.base:BaseEstimator",
    "sklearn.base:ClassifierMixin",
    "sklearn.base:TransformerMixin",
}


class UnreadableError(Exception):
    """Only importing can tell."""


@cache
def _statements(module: str) -> list[ast.stmt]:
    try:
        source: str = find_spec(module).loader.get_source(module)  # type: ignore[union-attr]
        return ast.parse(source).body
    except Exception as error:  # It is missing, compiled or broken.
        raise UnreadableError from error


def _touches(node: ast.AST, name: str) -> bool:
    """Whether running the statement binds the name, or sets an attribute of it."""
    match node:
        case ast.ClassDef() | ast.FunctionDef():
            return node.name == name
        case ast.alias():
            return (node.asname or node.name) in (name, "*")
        case ast.Name(bound, ast.Store()) | ast.Attribute(ast.Name(bound), _, ast.Store()):
            return bound == name
    return any(_touches(child, name) for child in ast.iter_child_nodes(node))


def _binding(statements: list[ast.stmt], name: str) -> ast.stmt | None:
    found = [statement for statement in statements if _touches(statement, name)]
    if len(found) > 1:
        raise UnreadableError
    return found[0] if found else None


def _argument_names(function: ast.stmt | None) -> list[str]:
    if not isinstance(function, ast.FunctionDef) or function.decorator_list:
        raise UnreadableError
    given = function.args
    return [argument.arg for argument in (*given.posonlyargs, *given.args, *given.kwonlyargs)]


@dataclass(frozen=True)
class Definition:
    """A class or a function."""

    module: str
    node: ast.ClassDef | ast.FunctionDef

    @staticmethod
    def at(address: str) -> "Definition":
        module, _, name = address.partition(":")
        node = _binding(_statements(module), name)
        if not isinstance(node, ast.ClassDef | ast.FunctionDef):
            raise UnreadableError
        return Definition(module, node)

    def _address_of(self, base: ast.expr) -> str:
        name = ast.unparse(base)
        match _binding(_statements(self.module), name):
            case ast.ClassDef() if name != self.node.name:
                return f"{self.module}:{name}"
            case ast.ImportFrom(module, names, 0) if any(n.name == name for n in names):
                return f"{module}:{name}"
        raise UnreadableError

    def _lineage(self) -> Iterator[ast.ClassDef]:
        """The class, then its bases."""
        node = self.node
        if not isinstance(node, ast.ClassDef) or node.keywords:
            raise UnreadableError
        if any(_binding(node.body, n) for n in ("__new__", "__init_subclass__", "__signature__")):
            raise UnreadableError
        yield node
        for address in map(self._address_of, node.bases):
            if address not in _EMPTY_BASES:
                yield from Definition.at(address)._lineage()

    def _classes(self) -> list[ast.ClassDef]:
        classes = list(self._lineage())
        if len(set(classes)) < len(classes):  # Python orders a shared base otherwise.
            raise UnreadableError
        return classes

    def parameters(self) -> list[str]:
        if isinstance(self.node, ast.FunctionDef):
            return _argument_names(self.node)
        classes = self._classes()
        made = [_is_dataclass(node) for node in classes]
        constructors = [found for node in classes if (found := _binding(node.body, "__init__"))]
        if not any(made):
            return _argument_names(constructors[0])[1:] if constructors else []
        if constructors or not all(made):
            raise UnreadableError
        fields = (s for node in classes for s in node.body if isinstance(s, ast.AnnAssign))
        return [ast.unparse(f.target) for f in fields if "ClassVar" not in ast.dump(f.annotation)]

    def mapping(self, attribute: str) -> dict[str, str]:
        """A class attribute that is written as a literal; empty if there is none."""
        for node in self._classes():
            if statement := _binding(node.body, attribute):
                try:
                    return dict(ast.literal_eval(statement.value))  # type: ignore[attr-defined]
                except (AttributeError, TypeError, ValueError) as error:
                    raise UnreadableError from error
        return {}


def _is_dataclass(node: ast.ClassDef) -> bool:
    decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
    if any(text.partition("(")[0] != "dataclass" or "init=" in text for text in decorators):
        raise UnreadableError
    return bool(decorators)
