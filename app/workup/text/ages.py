"""The units in which an age is given, in a note or in a table's cell."""

DAYS_PER_YEAR = 365.25

UNITS_PER_YEAR: dict[str, float] = {
    **dict.fromkeys(("years", "year", "yrs", "yr", "y/o", "y.o", "yo", "y", "周岁", "岁", "歲"), 1),
    **dict.fromkeys(("months", "month", "mths", "mos", "mo", "个月", "個月", "月龄", "月"), 12),
    **dict.fromkeys(("weeks", "week", "wks", "wk", "w", "周"), DAYS_PER_YEAR / 7),
    **dict.fromkeys(("days", "day", "d", "天", "日"), DAYS_PER_YEAR),
    **dict.fromkeys(("hours", "hour", "hrs", "h", "小时"), DAYS_PER_YEAR * 24),
}
"""Each spelling comes before those that begin it, so that they can be joined into a pattern."""


def in_years(number: float, unit: str, *, half: bool = False) -> float:
    """Convert an age to years. `half` adds half a unit, as in 两岁半."""
    return (number + 0.5 * half) / UNITS_PER_YEAR[unit]
