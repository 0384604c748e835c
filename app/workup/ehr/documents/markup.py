"""HTML and C-CDA narrative as the lines of text that a browser would show.

lxml parses the HTML. Its own `text_content` would keep hidden and struck-out text, run blocks
and table cells together, and lose the state of a checkbox, each of which can reverse a finding.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from workup.ehr.documents.tables import MOST_COLUMNS, Row, table_lines
from workup.errors import InputError

MAX_DEPTH = 250

_CHUNK = 16_384
_HIDDEN = frozenset({"title", "script", "style", "template", "del", "s", "strike"})
_HIDING_STYLE = re.compile(r"line-through|display\s*:\s*none", re.IGNORECASE)
_WHITE_SPACE = re.compile(r"white-space(?:-collapse)?\s*:\s*(pre|break-spaces|)", re.IGNORECASE)
_CELLS = frozenset({"td", "th"})
_BLOCKS = frozenset(
    {"p", "div", "br", "hr", "pre", "blockquote", "section", "article", "header", "footer"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd", "textarea"}
    | {"table", "caption", "tr", "paragraph", "list", "item"}
)


@dataclass
class _OpenElement:
    """An element that has not ended."""

    tag: str
    pieces: list[str]
    """The text so far of the enclosing table cell, or else of the page."""
    is_hidden: bool = False
    keeps_lines: bool = False
    rows: list[list[tuple[str, str]]] = field(default_factory=list)
    """The rows of the enclosing table, as the tag and the text of each cell."""
    span: int = 1


class TextCollector:
    """An lxml parser target that collects the visible text. C-CDA narrative is fed to it too."""

    def __init__(self) -> None:
        self._open = [_OpenElement("", [])]
        self._style_sheet: list[str] = []
        self._white_space: dict[str, bool] = {}
        """Whether a line break is kept, by the tag, `.class` or `#id` that a style sheet names."""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        """Open an element."""
        check_depth(len(self._open))
        outer = self._open[-1]
        keeps_lines = self._keeps_lines(tag, attributes)
        element = _OpenElement(
            tag,
            [] if tag in _CELLS else outer.pieces,
            outer.is_hidden or _is_hidden(tag, attributes),
            outer.keeps_lines if keeps_lines is None else keeps_lines,
            [] if tag == "table" else outer.rows,
            _span(attributes),
        )
        self._open.append(element)
        if tag == "tr":
            element.rows.append([])
        elif tag in _BLOCKS:
            element.pieces.append("\n")
        elif tag == "input":
            self.data(f" {_shown_input(attributes)} ")

    def end(self, _: str) -> None:
        """Close the innermost element."""
        element = self._open.pop()
        tag, outer = element.tag, self._open[-1]
        if tag == "style":
            self._read_style_sheet()
        elif tag in _CELLS and element.rows:
            element.rows[-1] += [(tag, _tidy(element.pieces))] + [(tag, "")] * (element.span - 1)
        elif tag in _CELLS:
            outer.pieces.append(f"{_tidy(element.pieces)}\n")
        elif tag == "table" or (tag == "tr" and all(one.tag != "table" for one in self._open)):
            rows = (
                Row([text for _, text in cells], all(kind == "th" for kind, _ in cells))
                for cells in element.rows
            )
            outer.pieces += (f"\n{line}\n" for line in table_lines(rows))
            element.rows.clear()
        if tag in _BLOCKS:
            outer.pieces.append("\n")

    def data(self, text: str) -> None:
        """Take text. Unless the style keeps it, a line break in the source is only a space."""
        element = self._open[-1]
        if element.tag == "style":
            self._style_sheet.append(text)
        elif not element.is_hidden:
            element.pieces.append(text if element.keeps_lines else text.replace("\n", " "))

    def close(self) -> str:
        """Return the text."""
        return _tidy(self._open[0].pieces)

    def _keeps_lines(self, tag: str, attributes: Mapping[str, str]) -> bool | None:
        if own := _WHITE_SPACE.findall(attributes.get("style", "")):
            return bool(own[-1])
        classes = (f".{name}" for name in attributes.get("class", "").split())
        selectors = (f"#{attributes.get('id')}", *classes, tag, "*")
        styled = (self._white_space[one] for one in selectors if one in self._white_space)
        return next(styled, True if tag in ("pre", "textarea") else None)

    def _read_style_sheet(self) -> None:
        """Note `white-space` rules, by a selector's last name: `div.note` counts as `.note`."""
        for rule in "".join(self._style_sheet).split("}"):
            selectors, _, style = rule.rpartition("{")
            if kept := _WHITE_SPACE.findall(style):
                for selector in selectors.split(","):
                    for name in re.findall(r"[.#]?[\w-]+|\*", selector)[-1:]:
                        self._white_space[name] = bool(kept[-1])
        self._style_sheet.clear()


def _tidy(pieces: list[str]) -> str:
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))


def _span(attributes: Mapping[str, str]) -> int:
    span = attributes.get("colspan", "").strip()[:3]
    return min(int(span), MOST_COLUMNS) if span.isdecimal() else 1


def _shown_input(attributes: Mapping[str, str]) -> str:
    kind = attributes.get("type", "text").casefold()
    if kind in ("checkbox", "radio"):
        return "☑" if "checked" in attributes else "☐"
    return attributes.get("value", "") if kind in ("text", "number") else ""


def _is_hidden(tag: str, attributes: Mapping[str, str]) -> bool:
    return (
        tag in _HIDDEN
        or "hidden" in attributes
        or (tag == "option" and "selected" not in attributes)
        or attributes.get("revised") == "delete"
        or _HIDING_STYLE.search(attributes.get("style", "")) is not None
    )


def check_depth(depth: int) -> None:
    """Refuse deep nesting, in which the parser searches every open element for each end tag."""
    if depth > MAX_DEPTH:
        raise InputError(f"the markup is nested more than {MAX_DEPTH} deep")


def html_text(markup: str) -> str:
    """Return the text of a page or of a FHIR narrative. Nothing that it links to is loaded."""
    parser = etree.HTMLParser(target=TextCollector(), no_network=True, encoding="utf-8")
    content = markup.encode() or b" "
    for start in range(0, len(content), _CHUNK):  # The parser heeds an error only between feeds.
        parser.feed(content[start : start + _CHUNK])
    text: str = parser.close()
    return text
