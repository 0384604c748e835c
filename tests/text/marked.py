"""Model-written test sentences that carry their own answers: `No <fever>-, but a <cough>+`."""

import re

import pytest

from workup.case import Case

STATUSES = {
    "+": "present",
    "-": "absent",
    "?": "uncertain",
    "h": "historical",
    "i": "hypothetical",
    "o": "other_person",
}
_MARKED = re.compile(r"<([^<>]+)>(.)")


def sentences(block):
    """Run a test on each line of a block, in which `¶` is a line break."""
    lines = [line.strip() for line in block.strip().splitlines()]
    return pytest.mark.parametrize("marked", lines)


def check(reader, marked):
    """Assert that each marked term is found as its concept, or a narrower one, with its status."""
    marked = marked.replace("¶", "\n")
    note = _MARKED.sub(r"\1", marked)
    mentions = reader.read(Case(note=note)).mentions
    expected, found = [], []
    for count, mark in enumerate(_MARKED.finditer(marked)):
        term, start = mark[1], mark.start() - 3 * count
        concept = reader.concept(term)
        expected.append((term, {STATUSES[mark[2]]}))
        statuses = {
            mention.status
            for mention in mentions
            if mention.start < start + len(term)
            and start < mention.end
            and concept in (mention.concept, *reader.broader(mention.concept))
        }
        found.append((term, statuses))
    assert expected
    assert found == expected
