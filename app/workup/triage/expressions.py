"""The expressions in which red flags and scores are written.

They have Python's syntax and Kleene's three-valued logic: what a case does not say is unknown, and
stays unknown unless the rest of the expression decides the matter. Nothing is passed to `eval`.

    chest_pain and (sweating or age >= 40) and not history(panic_attacks)
"""

import ast
import math
import operator
from collections.abc import Callable, Container, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, pairwise
from typing import Any, NamedTuple

from workup.assessment import Fact

Key = tuple[str, str]
"""A function of the case and the id that it is asked about. A bare id has the function ""."""


class Value(NamedTuple):
    """A truth or a number, or None if it is unknown, with the facts that decided it."""

    value: float | None
    evidence: tuple[Fact, ...] = ()


UNKNOWN = Value(None)
_FALSE = Value(False)
Facts = Callable[[Key], Value]
_Evaluate = Callable[[Facts], Value]

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
}
_DERIVED = ("probability", "score", "risk")
"""Functions whose argument may share its id with a finding, and is not that finding."""
_NUMERIC: dict[str, Callable[..., Any]] = {"min": min, "max": max, "round": round}


class ExpressionError(ValueError):
    """An expression is malformed. Its loader says where."""


class _Need(NamedTuple):
    """What a case must give for an expression to hold. Checking it costs less than evaluating."""

    ids: frozenset[str]
    """At least one of these."""
    all_of: tuple["_Need", ...] = ()
    one_of: tuple["_Need", ...] = ()

    def is_met(self, given: Set[str]) -> bool:
        return (
            not self.ids.isdisjoint(given)
            and all(part.is_met(given) for part in self.all_of)
            and (not self.one_of or any(part.is_met(given) for part in self.one_of))
        )

    @classmethod
    def of_all(cls, parts: Iterable["_Need | None"]) -> "_Need | None":
        needed = sorted(filter(None, parts), key=lambda part: len(part.ids))
        return cls(needed[0].ids, all_of=tuple(needed)) if needed else None

    @classmethod
    def of_any(cls, parts: Sequence["_Need | None"]) -> "_Need | None":
        options = list(filter(None, parts))
        if len(options) < len(parts):
            return None
        plain = frozenset(chain(*(o.ids for o in options if not (o.all_of or o.one_of))))
        nested = [option for option in options if option.all_of or option.one_of]
        one_of = (cls(plain), *nested) if nested else ()
        return cls(plain.union(*(option.ids for option in nested)), one_of=one_of)


@dataclass(frozen=True, slots=True)
class Expression:
    """A parsed expression."""

    evaluate: _Evaluate
    keys: frozenset[Key]
    """Everything that it asks of a case."""
    need: _Need | None
    """None if it may hold for a case that gives no finding and no measurement."""

    def may_hold(self, given: Set[str]) -> bool:
        """Tell, without evaluating it, whether it could hold for a case that gives these ids."""
        return self.need is None or self.need.is_met(given)


class Parser:
    """Parses expressions.

    Args:
        definitions: Names that stand for expressions.
        is_known: Whether a case can answer a key.
        given: The ids that are unknown or false unless a case gives them.
    """

    def __init__(
        self, definitions: Mapping[str, str], is_known: Callable[[Key], bool], given: Container[str]
    ) -> None:
        self._definitions, self._is_known, self._given = definitions, is_known, given

    def parse(self, text: str) -> Expression:
        """Parse an expression, which may run over several lines."""
        keys: set[Key] = set()
        try:
            evaluate = self._compile(tree := _tree(text), keys)
            return Expression(evaluate, frozenset(keys), self._need(tree))
        except RecursionError:
            raise ExpressionError("it nests too deep, or a definition contains itself") from None

    def _compile(self, node: ast.expr, keys: set[Key]) -> _Evaluate:  # noqa: C901
        def parts(*nodes: ast.expr) -> list[_Evaluate]:
            return [self._compile(each, keys) for each in nodes]

        match node:
            case ast.Constant(int() | float() as number):
                constant = Value(number)
                return lambda _: constant
            case ast.Name(name) if name in self._definitions:
                return self._compile(_tree(self._definitions[name]), keys)
            case ast.Name(name):
                return self._lookup(("", name), keys)
            case ast.BoolOp(op, values):
                return partial(
                    _at_least, len(values) if isinstance(op, ast.And) else 1, parts(*values)
                )
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return partial(_apply, _OPERATORS[type(op)], parts(operand))
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return partial(_apply, _OPERATORS[type(op)], parts(left, right))
            case ast.Compare(left, ops, rest) if all(type(op) in _OPERATORS for op in ops):
                pairs = zip(ops, pairwise(parts(left, *rest)), strict=True)
                links = [partial(_apply, _OPERATORS[type(op)], pair) for op, pair in pairs]
                return partial(_at_least, len(links), links) if links[1:] else links[0]
            case ast.IfExp(test, body, orelse):
                return partial(_choose, parts(test, body, orelse))
            case ast.Call(ast.Name(function), arguments, []):
                return self._call(function, arguments, keys)
        raise ExpressionError(f"`{ast.unparse(node)}` is not allowed")

    def _compile_truth(self, node: ast.expr, keys: set[Key]) -> _Evaluate:
        """Compile for a caller to whom false and unknown are alike: `and` can stop early."""
        match node:
            case ast.Name(name) if name in self._definitions:
                return self._compile_truth(_tree(self._definitions[name]), keys)
            case ast.BoolOp(op, values):
                parts = [self._compile_truth(each, keys) for each in values]
                return partial(_all_hold if isinstance(op, ast.And) else _any_holds, parts)
        return self._compile(node, keys)

    def _call(self, function: str, arguments: list[ast.expr], keys: set[Key]) -> _Evaluate:
        match function, arguments:
            case "at_least", [ast.Constant(int() as count), *options]:
                return partial(_at_least, count, [self._compile(each, keys) for each in options])
            case "known", [argument]:
                return partial(_known, self._compile_truth(argument, keys))
            case _, [_, *_] if function in _NUMERIC:
                operands = [self._compile(each, keys) for each in arguments]
                return partial(_apply, _NUMERIC[function], operands)
            case _, [ast.Name(name)]:
                return self._lookup((function, name), keys)
        raise ExpressionError(f"`{function}` takes one id")

    def _need(self, node: ast.expr) -> _Need | None:
        match node:
            case ast.Name(name) if name in self._definitions:
                return self._need(_tree(self._definitions[name]))
            case ast.Call(ast.Name(function)) if function in _DERIVED:
                return None
            case ast.Name(name) | ast.Call(ast.Name(), [ast.Name(name)]) if name in self._given:
                return _Need(frozenset({name}))
            case ast.Call(ast.Name("known"), [argument]):
                return self._need(argument)
            case ast.BoolOp(ast.And(), needed):
                return _Need.of_all(map(self._need, needed))
            case ast.Compare(ast.Name(name) | ast.Call(_, [ast.Name(name)]) as left) if (
                name not in self._definitions
            ):
                return self._need(left)
            case ast.BoolOp(_, options) | ast.Call(ast.Name("at_least"), [_, *options]):
                return _Need.of_any([self._need(option) for option in options])
        return None

    def _lookup(self, key: Key, keys: set[Key]) -> _Evaluate:
        if not self._is_known(key):
            function, name = key
            asked = f"{function}({name})" if function else name
            raise ExpressionError(f"there is no `{asked}`. `workup knowledge show` finds ids")
        keys.add(key)
        return lambda facts: facts(key)


@lru_cache(maxsize=256)
def _tree(text: str) -> ast.expr:
    try:
        return ast.parse(f"({text}\n)", mode="eval").body
    except SyntaxError as error:
        problem = error.msg.partition(". ")[0]  # Python's advice on commas would mislead.
        raise ExpressionError(f"{problem}. Join parts with `and`, `or` and `not`") from None


def _at_least(count: int, options: Sequence[_Evaluate], facts: Facts) -> Value:
    """Decide whether so many of the options hold: `or` needs one, and `and` needs all."""
    holding, failing = [], []
    for option in options:
        value, evidence = option(facts)
        if value:
            holding.append(evidence)
        elif value is not None:
            failing.append(evidence)
            if len(options) - len(failing) < count:
                return Value(False, tuple(chain(*failing)))
    return Value(True, tuple(chain(*holding))) if len(holding) >= count else UNKNOWN


def _all_hold(parts: Sequence[_Evaluate], facts: Facts) -> Value:
    evidence: tuple[Fact, ...] = ()
    for part in parts:
        value, own = part(facts)
        if not value:
            return UNKNOWN
        evidence += own
    return Value(True, evidence)


def _any_holds(parts: Sequence[_Evaluate], facts: Facts) -> Value:
    holding = [result.evidence for part in parts if (result := part(facts)).value]
    return Value(True, tuple(chain(*holding))) if holding else UNKNOWN


def _apply(function: Callable[..., Any], operands: Sequence[_Evaluate], facts: Facts) -> Value:
    values: list[float] = []
    evidence: tuple[Fact, ...] = ()
    for operand in operands:
        value, own = operand(facts)
        if value is None:
            return UNKNOWN
        values.append(value)
        evidence += own
    try:
        return Value(function(*values), evidence)
    except (ArithmeticError, TypeError, ValueError):
        return UNKNOWN


def _choose(parts: Sequence[_Evaluate], facts: Facts) -> Value:
    test, body, orelse = parts
    decided = test(facts)
    if decided.value is None:
        return UNKNOWN
    value, evidence = (body if decided.value else orelse)(facts)
    return Value(value, decided.evidence + evidence)


def _known(operand: _Evaluate, facts: Facts) -> Value:
    """Return true only if the operand is known to hold, so `not known(x)` allows an unknown x."""
    value, evidence = operand(facts)
    return Value(True, evidence) if value else _FALSE
