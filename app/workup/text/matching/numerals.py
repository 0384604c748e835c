"""Whole numbers under a hundred, written in English words or Chinese characters."""

import re

_DIGITS = {**{digit: n for n, digit in enumerate("一二三四五六七八九", 1)}, "两": 2}

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_WORDS = {word: value for value, word in enumerate(f"{_ONES}|{_TEENS}".split("|"), 1)}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)}
_DIGIT = f"[{''.join(_DIGITS)}]"

ENGLISH_NUMERAL = f"(?:{_TENS})(?:[- ](?:{_ONES}))?|{_TEENS}|{_ONES}"
CHINESE_NUMERAL = f"{_DIGIT}?十{_DIGIT}?|{_DIGIT}"


def read_numeral(text: str) -> float:
    """Return the value of digits, or of a match of either pattern: 21, twenty-one or 二十一."""
    if text[0].isdigit():
        return float(text)
    if text.isascii():
        return sum(_WORDS[word] for word in re.split("[- ]", text))
    tens, ten, ones = text.rpartition("十")
    return (10 * _DIGITS.get(tens, 1) if ten else 0) + _DIGITS.get(ones, 0)
