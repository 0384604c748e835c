"""An amount converted to the unit of its quantity."""

from dataclasses import dataclass, replace

from workup.knowledge.measurements import Quantities, Quantity, Range
from workup.knowledge.units import Unit
from workup.text.measurements.amounts import Amount


@dataclass(frozen=True, slots=True)
class Value:
    """A quantity's value in a passage, from its label to its unit."""

    start: int
    end: int
    quantity: str
    value: float | None
    """In the quantity's unit. None if it is impossible, or if its unit cannot be told."""
    printed: Range | None = None
    bound: int = 0
    """-1 if the true value is below this one, and 1 if it is above."""
    earlier: str = ""
    """The word that gives it as a baseline, if there is one."""
    needs_neighbour: bool = False
    """Whether it counts only beside other values, as `P 88` does."""


def values_of(quantities: Quantities, name: str, amount: Amount, unit: Unit) -> list[Value]:
    """Convert an amount to a quantity's value, or a pair to the two that it holds."""
    quantity = quantities[name]
    number = quantity.convert(amount.number, unit)
    if number is None or not quantity.plausible.holds(number):
        return [Value(amount.start, amount.end, name, None)]
    printed = _converted(quantity, amount.printed, unit)
    value = Value(amount.start, amount.end, name, number, printed, amount.bound)
    if not quantity.over or amount.over is None:
        return [value]
    lower = quantities[quantity.over].convert(amount.over, unit)
    if lower is None or lower >= number:
        return [replace(value, value=None)]
    return [value, replace(value, quantity=quantity.over, value=lower, printed=None)]


def _converted(quantity: Quantity, printed: Range | None, unit: Unit) -> Range | None:
    if printed is None:
        return None
    low, high = (quantity.convert(limit, unit) for limit in printed)
    if low is None or high is None or low > quantity.plausible.high:
        return None
    return Range(low, high)
