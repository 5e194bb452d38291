"""Reads from compiled code what it computes and what it refers to, without running it."""

import dis
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

_LOADS = ("LOAD_GLOBAL", "LOAD_NAME")
_WRITING_MODES = ("a", "w", "x", "ab", "wb", "a+", "at", "wt")
_NEARBY = 6  # Instructions between a file's name and the mode that it is opened with.


class Outline(NamedTuple):
    """What some code and its inner functions do. Comments and line numbers are no part of it.

    `variables` are the global names that it reads, and `texts` its strings. Neither has what only
    names a file to write to. `attributes` are all other names, and `imports` its modules.
    """

    instructions: str
    variables: tuple[str, ...]
    attributes: frozenset[str]
    texts: tuple[str, ...]
    imports: tuple[str, ...]


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _argument(value: object) -> object:
    """Return an instruction's argument in a form whose `repr` is the same in every process."""
    if isinstance(value, frozenset):
        return sorted(map(repr, value))
    return value.co_name if isinstance(value, CodeType) else value


def _is_written_to(following: list[dis.Instruction]) -> bool:
    texts = (i.argval for i in following if i.opname == "LOAD_CONST" and isinstance(i.argval, str))
    return next(texts, None) in _WRITING_MODES


def outline(code: CodeType) -> Outline:
    """Return the outline of a function's or a module's code."""
    return _outline(code, code.co_filename)


@lru_cache(maxsize=4096)
def _outline(code: CodeType, _file: str) -> Outline:
    steps: list[object] = []
    variables = []
    attributes: set[str] = set()
    texts: list[str] = []
    imports = []
    for part in _nested(code):
        instructions = list(dis.get_instructions(part))
        steps += [part.co_varnames, part.co_argcount, part.co_kwonlyargcount, part.co_flags]
        steps += [part.co_exceptiontable, [(i.opname, _argument(i.argval)) for i in instructions]]
        attributes.update(part.co_names)
        for index, instruction in enumerate(instructions):
            value = instruction.argval
            is_output = "open" in part.co_names and _is_written_to(
                instructions[index + 1 :][:_NEARBY]
            )
            if instruction.opname == "IMPORT_NAME":
                is_relative = instructions[max(index - 2, 0)].argval not in (0, None)
                imports.append("." if is_relative else value.partition(".")[0])
            elif instruction.opname in _LOADS and not (is_output and value != "open"):
                variables.append(value)
            elif instruction.opname == "LOAD_CONST" and not is_output:
                texts += [v for v in (value if type(value) is tuple else [value]) if type(v) is str]
    once = (tuple(dict.fromkeys(found)) for found in (variables, texts, imports))
    return Outline(repr(steps), next(once), frozenset(attributes), next(once), next(once))
