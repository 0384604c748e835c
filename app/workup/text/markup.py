"""Takes HTML tags, entities and invisible characters out of text, and keeps the way back."""

import html
import re
from bisect import bisect_left

_BLOCKS = (
    "article|blockquote|body|br|caption|dd|div|dl|dt|h[1-6]|hr|html|li|ol|p|pre|section|table"
    "|tbody|tfoot|thead|tr|ul|paragraph|item|list"
)
_INLINE = "a|abbr|b|big|content|em|font|i|img|label|mark|o:p|s|small|span|strong|sub|sup|u|wbr"
_ATTRIBUTES = r"""(?:\s{1,9}[\w:-]{1,40}=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]++)){0,20}\s{0,9}/?>"""
_MARKUP = re.compile(
    rf"""(?=[<&_\x07\x1f\xad\u200c-\u200f\u2060])(?:
        (?P<block>(?:</?(?:{_BLOCKS}){_ATTRIBUTES}\s*+)++)
      | (?P<cell></t[dh]>\s*+|\x07)
      | </?(?:{_INLINE}|t[dh]){_ATTRIBUTES}
      | (?P<entity>&(?:amp;)?(?:\#[0-9]{{1,7}}|\#x[0-9a-f]{{1,6}}|[a-z][a-z0-9]{{1,8}});)
      | (?P<line>_x000[abd]_)  # How Excel writes a line break
      | [\x1f\xad\u200c-\u200f\u2060]++  # Soft hyphens, joiners and marks of direction
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_ITEM = re.compile(r"<(?:li|item)\b", re.IGNORECASE)
_RAISED = re.compile(r"<sup\b", re.IGNORECASE)
_Span = tuple[int, int]


class Plain:
    """A text as it would be shown. Only known tags count, so that `BP <90, HR >120` is kept."""

    def __init__(self, sent: str) -> None:
        self.sent = sent
        self._sent_spans: list[_Span] = []
        self._shown_spans: list[_Span] = []
        pieces, done, length = [], 0, 0
        for match in _MARKUP.finditer(sent):
            shown = _shown(match)
            if shown != match[0]:
                pieces += [sent[done : match.start()], shown]
                start = length + match.start() - done
                done, length = match.end(), start + len(shown)
                self._sent_spans.append(match.span())
                self._shown_spans.append((start, length))
        self.text = "".join([*pieces, sent[done:]])

    @property
    def is_changed(self) -> bool:
        """Whether the text as sent has any markup."""
        return bool(self._sent_spans)

    def as_sent(self, start: int, end: int) -> tuple[int, int]:
        """Return where a span of `text` stands in the text as sent."""
        return _moved(start, end, self._shown_spans, self._sent_spans)

    def as_shown(self, start: int, end: int) -> tuple[int, int]:
        """Return where a span of the text as sent stands in `text`."""
        return _moved(start, end, self._sent_spans, self._shown_spans)


def _shown(match: re.Match[str]) -> str:
    if match["block"]:
        return "\n- " if _ITEM.search(match[0]) else "\n"
    if match["entity"]:
        character = html.unescape(html.unescape(match[0]))
        return character if len(character) <= 1 else match[0]
    if match["cell"]:
        return " | "
    if match["line"]:
        return "\n"
    is_exponent = match.string[match.start() - 1].isdigit() and _RAISED.match(match[0])
    return "^" if is_exponent else ""


def _moved(start: int, end: int, source: list[_Span], goal: list[_Span]) -> _Span:
    """Carry a span over the replacements, widening it to take in any that it cuts."""
    if (n := bisect_left(source, (start + 1,)) - 1) >= 0:
        start = goal[n][0] if start < source[n][1] else goal[n][1] + start - source[n][1]
    if (n := bisect_left(source, (end,)) - 1) >= 0:
        end = goal[n][1] + max(end - source[n][1], 0)
    return start, end
