"""What a cue can do to the findings around it. docs/reader.md has the table."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from workup.assessment import Grade, Status

Reach = Literal[
    "list", "clause", "next", "previous", "backward", "closing", "ends", "turns", "unless"
]
RestrictedReach = Literal["within", "diseases", "lasting", "result"]
"""The reaches that take in only findings of some sort. `context.restricted` applies them."""
PhraseRole = Literal[
    "framed",
    "unlisted",
    "long_term",
    "flare",
    "for_now",
    "lacking",
    "negating",
    "narrows_next",
    "narrows_previous",
    "before_finding",
    "after_finding",
    "complains",
    "fillers",
    "adjective_lists",
]
WordRole = Literal[
    "pseudo",
    "informant",
    "background",
    "exposure",
    "ends",
    "current",
    "asks",
    "dependant",
    "speaker",
    "or",
    "and",
    "mild",
    "severe",
    "barriers",
    "negators",
]

MARKS = {
    "comma": ",",
    "space": " ",
    "semicolon": ";|",
    "colon": ":",
    "stop": ".!?。",
    "line": "\n",
    "item": "、/",
    "dash": "-",
    "open": "([",
    "close": ")]",
}
BREAKS = frozenset({"comma", "space", "semicolon", "colon", "stop", "line"})
"""The marks that end a clause. A space is a word only between two Chinese characters."""
CONJUNCTIONS = frozenset({"and", "or", "item"})


class Role(NamedTuple):
    """One rule that a wording is listed under."""

    kind: str
    """A `Reach`, a `WordRole` or one of the `MARKS`."""
    status: Status | None = None


class Modifier(NamedTuple):
    """A status that a trigger gives, and how far its scope reaches."""

    reach: str
    status: Status


@dataclass(frozen=True, slots=True)
class Roles:
    """All that one wording can do, arranged for look-up."""

    kinds: frozenset[str]
    forward: Modifier | None
    backward: Modifier | None
    terminates: frozenset[Status]
    """The statuses whose scope it ends, as 'but' does. The lexicon files call this `ends`."""
    turns: frozenset[Status]
    """Those that it keeps out of its clause."""
    unless: frozenset[Status]
    """Those that it takes back."""
    grade: Grade | None
    mark: str | None
    """Which of the `BREAKS` it is, if any."""
    is_trigger: bool
    """Whether it gives a status, or is a pseudo-trigger, which only looks as if it did."""
    denial: bool
    """Whether it starts or ends a denial."""

    def gives(self, status: Status) -> bool:
        """Whether it gives a status in either direction."""
        return any(
            modifier and modifier.status == status for modifier in (self.forward, self.backward)
        )


def combine_roles(roles: frozenset[Role]) -> Roles:
    """Combine a wording's roles. Where they disagree, the narrowest reach holds."""

    def narrowest(*kinds: str) -> Modifier | None:
        modifiers = [Modifier(kind, status) for kind, status in roles if status and kind in kinds]
        return min(modifiers, key=lambda one: (kinds.index(one.reach), one.status), default=None)

    def statuses(kind: str) -> frozenset[Status]:
        if Role(kind) in roles:
            return frozenset(get_args(Status))
        return frozenset(role.status for role in roles if role.status and role.kind == kind)

    kinds = frozenset(role.kind for role in roles)
    forward = narrowest("next", "clause", "list")
    backward = narrowest("previous", "closing", "backward")
    return Roles(
        kinds=kinds,
        forward=forward,
        backward=backward,
        terminates=statuses("ends"),
        turns=statuses("turns"),
        unless=statuses("unless"),
        grade=next((grade for grade in get_args(Grade) if grade in kinds), None),
        mark=min(kinds & BREAKS, default=None),
        is_trigger=bool(forward or backward or kinds & {"pseudo", "informant"}),
        denial="absent" in statuses("ends") or bool(forward and forward.status == "absent"),
    )


DENIES_NEXT = combine_roles(frozenset({Role("next", "absent")}))
"""The roles of a cue that denies only the finding after it."""
