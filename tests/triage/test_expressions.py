"""The expressions' syntax and their three-valued logic."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workup.assessment import Fact
from workup.triage.expressions import UNKNOWN, ExpressionError, Parser, Value

NAMES = ("a", "b", "c")
PARSER = Parser(
    {"either": "a or b", "circle": "a and circle"},
    lambda key: key[0] in ("", "history") and key[1] in (*NAMES, "n"),
    given={*NAMES, "n"},
)
TRUTHS = st.fixed_dictionaries(dict.fromkeys(NAMES, st.sampled_from([True, False, None])))


def formulas(*templates):
    def combine(parts):
        return st.builds(str.format, st.sampled_from(templates), parts, parts, parts)

    return st.recursive(st.sampled_from([*NAMES, "either"]), combine, max_leaves=12)


LOGIC = ("({} and {})", "({} or {})", "(not {})", "at_least(2, {}, {}, {})")


def evaluate(text, **values):
    def facts(key):
        value = values.get(key[1])
        fact = Fact(id=key[1], name=key[1], value=str(value), source="findings")
        return UNKNOWN if value is None else Value(value, (fact,))

    return PARSER.parse(text).evaluate(facts)


@pytest.mark.parametrize(
    ("text", "values", "expected"),
    [
        ("a and b", {"a": True}, None),
        ("a and b", {"b": False}, False),
        ("a or b", {"b": True}, True),
        ("a or b", {"a": False}, None),
        ("not a", {}, None),
        ("not known(a)", {}, True),
        ("at_least(2, a, b, c)", {"a": False, "b": False}, False),
        ("at_least(2, a, b, c)", {"a": True, "b": False}, None),
        ("1 <= n < 3", {"n": 3}, False),
        ("max(n, 2) ** 2 - 1", {"n": 3}, 8),
        ("1 / n", {"n": 0}, None),
        ("1 if a else 2", {"a": False}, 2),
        ("1 if a else 2", {}, None),
        ("either\nand c", {"b": True, "c": True}, True),
    ],
)
def test_value(text, values, expected):
    assert evaluate(text, **values).value == expected


def test_evidence_is_what_decided():
    for text in ("(a or b) and c", "known((a or b) and c)"):
        assert [f.id for f in evaluate(text, a=False, b=True, c=True).evidence] == ["b", "c"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a and", "invalid syntax"),
        ("a AND b", "^invalid syntax. Join parts with `and`"),
        ("d", "there is no `d`"),
        ("family(a)", r"there is no `family\(a\)`"),
        ("history(a, b)", "takes one id"),
        ("a.real", "not allowed"),
        ("'a'", "not allowed"),
        ("circle", "contains itself"),
        ("known(circle)", "contains itself"),
    ],
)
def test_malformed(text, message):
    with pytest.raises(ExpressionError, match=message):
        PARSER.parse(text)


@given(formulas(*LOGIC), TRUTHS)
def test_a_decided_value_stands_whatever_the_unknowns_turn_out_to_be(text, values):
    decided = evaluate(text, **values).value
    options = [(True, False) if values[name] is None else (values[name],) for name in NAMES]
    outcomes = {
        evaluate(text, **dict(zip(NAMES, each, strict=True))).value
        for each in itertools.product(*options)
    }
    assert None not in outcomes
    assert decided is None or outcomes == {decided}


@given(formulas(*LOGIC, "known({})"), TRUTHS)
def test_known_holds_exactly_when_its_operand_does(text, values):
    plain, known = evaluate(text, **values), evaluate(f"known({text})", **values)
    assert known == (plain if plain.value else Value(False))


@given(formulas(*LOGIC, "known({})"), TRUTHS)
def test_the_shortcut_never_skips_an_expression_that_holds(text, values):
    affirmed = {name for name in NAMES if values[name]}
    assert PARSER.parse(text).may_hold(affirmed) or not evaluate(text, **values).value


def test_the_shortcut_skips_what_cannot_hold():
    expression = PARSER.parse("(a and n > 1) or (b and c)")
    assert not expression.may_hold({"a", "b"})
    assert expression.may_hold({"a", "n"})
