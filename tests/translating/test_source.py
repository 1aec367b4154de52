"""Every sentence in the source can be found, and translated."""

import ast
import re
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest

from tests.source import called, calls, modules
from tools.translating.extraction import literal_forms, sentence_calls

# What shows text, and which of its arguments that text is.
SHOWS = {
    **dict.fromkeys(
        ("label", "ElidedLabel", "button", "checkbox", "DialogButton", "dropdown", "say", "tooltip", "header"), (0,)
    ),
    **dict.fromkeys(("setText", "setAccessibleName", "setAccessibleDescription", "setPlaceholderText"), (0,)),
    **dict.fromkeys(("set_title", "setToolTip", "setWindowTitle", "addAction", "addItem", "addItems"), (0,)),
    "Dialog": (1,),
    "announce": (1,),
    "ask": (1, 2),
    "draw_text": (2,),
    "Caption": (2,),
    "Paragraph": (0, 1),
}
# Only commands print what these raise. `app` raises before there is a window.
ENGLISH_ONLY = ("cli.", "selftest.", "app")


@cache
def sentences():
    return [(name, keyword, call) for name, tree in modules().items() for keyword, call in sentence_calls(tree)]


def bare_words(node):
    """The literal words that make up an expression's value, and have not gone through the catalogue."""
    match node:
        case ast.Constant(value=str(text)):
            return re.findall(r"[^\W\d_]{2,}", re.sub(r"\{.*?\}|<.*?>", "", text))
        case ast.JoinedStr(values=parts) | ast.BoolOp(values=parts) | ast.List(elts=parts):
            return [word for part in parts for word in bare_words(part)]
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, right=other):
            return bare_words(one) + bare_words(other)
        case ast.Call(func=ast.Attribute(attr="format", value=template)):
            return bare_words(template)
    return []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ('f"{name} wins"', ["wins"]),
        ('tr("A") if a else "Go on" + b', ["Go", "on"]),
        ('"{count} cards".format(count=2)', ["cards"]),
        ('tr("Go {far}").format(far=f"+{miles}")', []),
    ],
)
def test_bare_words_are_recognised(code, words):
    assert bare_words(ast.parse(code, mode="eval").body) == words


def test_sentences_are_given_as_literals():
    hidden = [(module, call.lineno) for module, keyword, call in sentences() if not literal_forms(keyword, call)]
    assert [each for each in hidden if each[0] != "i18n"] == []


def test_no_two_sentences_share_a_key():
    """Gettext looks a sentence up by its singular alone."""
    written = defaultdict(set)
    for _, keyword, call in sentences():
        forms = literal_forms(keyword, call)
        written[forms if keyword == "tr_as" else forms[:1]].add(forms)
    assert len(written) > 1000
    assert [each for each in written.values() if len(each) > 1] == []


def test_every_field_has_a_name_and_is_given_a_value():
    wrong = []
    for module, keyword, call in sentences():
        parts = (part for form in literal_forms(keyword, call) for part in Formatter().parse(form))
        fields = {name for _, name, _, _ in parts if name is not None}
        given = {each.arg for each in call.keywords} | ({"count"} if keyword == "say_n" else set())
        is_filled_here = keyword.startswith("say") and None not in given
        if not all(map(str.isidentifier, fields)) or (is_filled_here and fields - given):
            wrong.append((module, call.lineno))
    assert wrong == []


def test_no_bare_word_reaches_a_widget():
    assert [
        (module, call.lineno)
        for module, call in calls()
        if "views." in module and getattr(call.func, "id", "") != "say"
        for index in SHOWS.get(called(call), ())
        if any(map(bare_words, call.args[index : index + 1]))
    ] == []
