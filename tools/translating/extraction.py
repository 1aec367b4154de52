"""Finds the sentences in Python source, as an extraction method for Babel.

Babel's own method goes by names alone. It takes the method `shell.say` for the function `say`, and then misses the
sentence inside. Nor can it see into an f-string before Python 3.12.
"""

import ast
from collections.abc import Iterator
from typing import IO

# The functions that take a sentence, and which of their arguments are its forms, or ("c") its context.
KEYWORDS: dict[str, tuple[int | tuple[int, str], ...]] = {
    **dict.fromkeys(("say", "wording", "tr"), (1,)),
    **dict.fromkeys(("say_n", "wording_n", "tr_n"), (1, 2)),
    "tr_as": ((1, "c"), 2),
}
_NOTE = "Translators:"


def sentence_calls(module: ast.Module) -> Iterator[tuple[str, ast.Call]]:
    """Each with its keyword. A method or a parameter that shares a keyword's name is something else."""
    nodes = list(ast.walk(module))
    known = {each.asname or each.name: each.name for each in nodes if isinstance(each, ast.alias)}
    known |= {each.name: each.name for each in module.body if isinstance(each, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.Call(func=ast.Name(id=name)) if known.get(name) in KEYWORDS:
                yield known[name], node
            case ast.Call(func=ast.Attribute(value=ast.Name(id="i18n"), attr=name)) if name in KEYWORDS:
                yield name, node


def literal_forms(keyword: str, call: ast.Call) -> tuple[str, ...]:
    """Empty unless every form is a literal."""
    arguments = call.args[: len(KEYWORDS[keyword])]
    forms = tuple(each.value for each in arguments if isinstance(each, ast.Constant) and isinstance(each.value, str))
    return forms if len(forms) == len(KEYWORDS[keyword]) else ()


def find_sentences(file: IO[bytes], *_: object, **__: object) -> Iterator[tuple[int, str, tuple[str, ...], list[str]]]:
    """A note for translators is a comment on the line above."""
    source = file.read().decode()
    lines = ["", "", *source.split("\n")]
    for keyword, call in sorted(sentence_calls(ast.parse(source)), key=lambda found: found[1].lineno):
        if forms := literal_forms(keyword, call):
            above = lines[call.lineno].strip()
            yield call.lineno, keyword, forms, [above[2:]] if above.startswith(f"# {_NOTE}") else []
