"""One variable of a network, as a spec writes it."""

from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from workup.model.schema import NO, YES, Diagnosis, Finding, Named, TextRule, Value
from workup.model.table import band_names, fold, truth

MAX_STATES = 1_000


def _with_name(entry: object) -> object:
    """Let a bare id stand for the whole entry, and an id for a missing name."""
    if isinstance(entry, str):
        entry = {"id": entry}
    if not isinstance(entry, dict) or not isinstance(entry.get("id"), str):
        return entry
    words = entry["id"].replace("_", " ")
    usual = {value.id: value.model_dump(exclude_defaults=True) for value in (NO, YES)}
    return {"name": words[:1].upper() + words[1:], **usual.get(entry["id"], {}), **entry}


def _as_rule(entry: object) -> object:
    return {"concept": entry} if isinstance(entry, str) else entry


def _denies(state: str) -> bool:
    return truth(state) is False or fold(state) == "none"


def is_yes_or_no(states: list[str]) -> bool:
    """Tell whether states are just yes and no, in any order or spelling."""
    return len(states) == 2 and {truth(state) for state in states} == {False, True}


def _shared(source: Named, target: type[Named]) -> dict[str, Any]:
    return {name: value for name, value in source if name in target.model_fields}


class Node(Diagnosis):
    """A background fact, a diagnosis or a symptom.

    A diagnosis node with the states no and yes is one diagnosis. With any others, each state is
    a diagnosis, and exactly one of them holds.
    """

    role: Literal["background", "diagnosis", "symptom"] = "symptom"
    parents: tuple[str, ...] = ()
    states: tuple[Annotated[Diagnosis, BeforeValidator(_with_name)], ...] = Field(
        min_length=2, max_length=MAX_STATES
    )
    absent: str | None = None
    multiple: bool = False
    question: str | None = None
    asked_after: str | None = Field(None, description="The finding of which this is a detail.")
    reads: tuple[Annotated[TextRule, BeforeValidator(_as_rule)], ...] = ()
    patient: Literal["age", "sex"] | None = Field(None, description="The field that sets it.")
    bands: tuple[float, ...] = Field((), description="The numbers at which a new state starts.")
    measurement: str | None = Field(None, description="The id of the one that `bands` divide.")
    unit: str | None = Field(None, description="Of `bands`. By default, the measurement's own.")

    @property
    def state_ids(self) -> tuple[str, ...]:
        """The states, in the order of the node's table."""
        return tuple(state.id for state in self.states)

    @property
    def binary(self) -> bool:
        """Whether its states are no and yes."""
        return self.state_ids == (NO.id, YES.id)

    @property
    def is_finding(self) -> bool:
        """Whether `findings` may give it. Age and sex count only where text can give them too."""
        return self.role != "diagnosis" and (not self.patient or bool(self.reads))

    @property
    def has_sound_bands(self) -> bool:
        """Whether its bands rise and mark off its states. Old checkpoints may hold idle ones."""
        rises = sorted(set(self.bands)) == list(self.bands)
        return rises and len(self.states) == len(self.bands) + 1 and self.role != "diagnosis"

    @property
    def diagnoses(self) -> tuple[Diagnosis, ...]:
        """What a diagnosis node concludes. They stand for its last states."""
        return (Diagnosis(**_shared(self, Diagnosis)),) if self.binary else self.states

    def finding(self) -> Finding:
        """Describe a background or symptom node to callers."""
        values = tuple(Value(**_shared(state, Value)) for state in self.states)
        bands = self.bands if self.has_sound_bands and not self.patient else ()
        return Finding(**_shared(self, Finding) | {"bands": bands}, values=values)

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, entry: object) -> object:
        entry = _with_name(entry)
        if not isinstance(entry, dict):
            return entry
        entry = {"states": _usual_states(entry), **entry}
        if not isinstance(entry["states"], list | tuple):
            return entry
        ids = [str(s.get("id") if isinstance(s, dict) else s) for s in entry["states"]]
        if entry.get("role") == "diagnosis" and is_yes_or_no(ids):
            ids = entry["states"] = [NO.id, YES.id]
        return {"absent": next(filter(_denies, ids), None), **entry}

    @model_validator(mode="after")
    def _check(self) -> Self:
        states = self.state_ids
        if len(set(map(fold, states))) < len(states):
            raise ValueError("two of its states have the same id")
        if len(set(self.parents)) < len(self.parents):
            raise ValueError("a parent is listed twice")
        for state in (self.absent, *(value for rule in self.reads for value in rule.values)):
            if state is not None and state not in states:
                raise ValueError(f"it has no state '{state}'. Its states: {', '.join(states)}")
        if self.role == "diagnosis" and (self.multiple or self.reads or self.patient):
            raise ValueError("a diagnosis takes no `multiple`, `reads` or `patient`")
        if (self.measurement and not self.bands) or (self.unit and not self.measurement):
            raise ValueError("`measurement` needs `bands`, and `unit` needs `measurement`")
        if self.patient == "age" and not self.has_sound_bands:
            raise ValueError("give `bands` as rising ages, one fewer than there are states")
        if self.patient == "sex" and not set(states) <= {"female", "male", "other"}:
            raise ValueError("the states of a sex node are among female, male and other")
        return self


def _usual_states(entry: dict[str, Any]) -> list[str]:
    if entry.get("patient") == "sex":
        return ["female", "male"]
    if entry.get("patient") == "age" and isinstance(bands := entry.get("bands"), list) and bands:
        return [*(f"{low} to under {high}" for low, high in pairwise([0, *bands])), f"{bands[-1]}+"]
    if isinstance(bands := entry.get("bands"), list) and bands and not entry.get("patient"):
        with suppress(TypeError, ValueError):
            return band_names(list(map(float, bands)))
    return [NO.id, YES.id]
