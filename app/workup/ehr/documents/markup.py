"""HTML and C-CDA narrative as the lines of text that a browser would show."""

import re
from collections.abc import Mapping

from lxml import etree

from workup.errors import InputError

MAX_DEPTH = 250

_CHUNK = 16_384
_HIDDEN = frozenset({"title", "script", "style", "template", "del", "s", "strike"})
_HIDING_STYLE = re.compile(r"line-through|display\s*:\s*none", re.IGNORECASE)
_CELLS = frozenset({"td", "th"})
_BLOCKS = frozenset(
    {"p", "div", "br", "hr", "pre", "blockquote", "section", "article", "header", "footer"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd"}
    | {"table", "caption", "tr", "paragraph", "list", "item"}
)


class Lines:
    """A parser target that collects text. Struck-out text is not part of the record.

    A table row becomes one line, `Fever: no`, so that a finding stays beside its value.
    """

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._open: list[str] = []
        self._hidden_at: int | None = None
        self._preformatted = 0
        self._cells = 0
        self._cell_is_empty = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        """Open an element."""
        self._open.append(tag)
        check_depth(len(self._open))
        if self._hidden_at is None and _is_hidden(tag, attributes):
            self._hidden_at = len(self._open)
        self._preformatted += tag == "pre"
        if tag in _CELLS:
            self._start_cell(tag)
        elif tag == "tr":
            self._cells, self._cell_is_empty = 0, False
        self._break_line(tag)

    def end(self, tag: str) -> None:
        """Close the innermost element."""
        if self._hidden_at == len(self._open):
            self._hidden_at = None
        tag = self._open.pop()
        self._preformatted -= tag == "pre"
        if tag == "tr":
            self._cell_is_empty = False
        self._break_line(tag)

    def data(self, text: str) -> None:
        """Take text. Outside `pre`, a line break in the source is only a space."""
        if self._hidden_at is None:
            self._pieces.append(text if self._preformatted else text.replace("\n", " "))
            self._cell_is_empty &= not text.strip()

    def close(self) -> str:
        """Return the text."""
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        return "\n".join(filter(None, lines))

    def _start_cell(self, tag: str) -> None:
        if self._cells:
            while self._pieces and not self._pieces[-1].strip():
                self._pieces.pop()
            label = self._pieces.pop().rstrip().rstrip(":：") if self._pieces else ""
            self._pieces.append(label + (": " if self._cells == 1 and tag == "td" else " | "))
        self._cells += 1
        self._cell_is_empty = True

    def _break_line(self, tag: str) -> None:
        if tag in _BLOCKS and not self._cell_is_empty:
            self._pieces.append("\n")


def _is_hidden(tag: str, attributes: Mapping[str, str]) -> bool:
    return (
        tag in _HIDDEN
        or "hidden" in attributes
        or attributes.get("revised") == "delete"
        or _HIDING_STYLE.search(attributes.get("style", "")) is not None
    )


def check_depth(depth: int) -> None:
    """Refuse nesting past the limit, at which each stray end tag would cost a long search."""
    if depth > MAX_DEPTH:
        raise InputError(f"the markup is nested more than {MAX_DEPTH} deep")


def html_text(markup: str) -> str:
    """Return the text of a page or of a FHIR narrative. Nothing that it links to is loaded."""
    parser = etree.HTMLParser(target=Lines(), no_network=True, encoding="utf-8")
    content = markup.encode() or b" "
    for start in range(0, len(content), _CHUNK):  # The parser heeds an error only between feeds.
        parser.feed(content[start : start + _CHUNK])
    text: str = parser.close()
    return text
