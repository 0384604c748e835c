"""What goes in: a `Case` to assess, and an `Example` to learn from."""

import difflib
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from workup.errors import InputError, quote_name

MAX_TEXT_LENGTH = 200_000
"""Characters in one case, its note and sections together."""
MAX_FINDINGS = 5_000
MAX_NAME_LENGTH = 300

_SEXES = {
    **dict.fromkeys(("f", "woman", "girl", "女", "女性"), "female"),
    **dict.fromkeys(("m", "man", "boy", "男", "男性"), "male"),
    **dict.fromkeys(("", "u", "unknown", "未知", "不详"), None),
}


def _refuse_nul(text: str) -> str:
    if "\0" in text:
        raise PydanticCustomError("nul_character", "Remove the NUL character (U+0000)")
    return text


def _spell_sex(value: object) -> object:
    if not isinstance(value, str):
        return value
    word = value.strip().casefold()
    return _SEXES.get(word, word)


def _refuse_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticCustomError("float_type", "Give the age as a number of years")
    return value


Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH), AfterValidator(_refuse_nul)]
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_refuse_nul)]
Sex = Literal["female", "male", "other"]
Age = Annotated[float, Field(ge=0, le=130, allow_inf_nan=False), BeforeValidator(_refuse_boolean)]
Language = Literal["en", "zh"]
Setting = Literal["primary_care", "emergency", "hospital"]
Scalar = StrictBool | StrictInt | Annotated[float, Field(strict=True, allow_inf_nan=False)] | Name


class GivenQuantity(BaseModel):
    """A measurement with its unit."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    value: Annotated[float, Field(strict=True, allow_inf_nan=False)]
    unit: Name | None = Field(None, description="A UCUM code or a usual spelling, such as mg/dL.")


FindingValue = (
    Scalar
    | Annotated[list[Scalar], Field(max_length=MAX_FINDINGS, fail_fast=True)]
    | GivenQuantity
    | None
)


class Patient(BaseModel):
    """Who the case is about. Whatever is left out is unknown."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    age: Age | None = Field(None, description="In years; 0.5 is six months.")
    sex: Annotated[Sex | None, BeforeValidator(_spell_sex)] = None
    id: Name | None = Field(
        None, description="The site's identifier. No model sees it; it is recorded as a keyed hash."
    )


class Sections(BaseModel):
    """The parts of a medical record that count as evidence."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    chief_complaint: Text | None = None
    present_illness: Text | None = None
    past_history: Text | None = None
    physical_exam: Text | None = None
    supplementary_exam: Text | None = None


SECTION_NAMES = tuple(Sections.model_fields)


class Preferences(BaseModel):
    """The values of a case's `setting`, `top` and `scores` that can be used."""

    model_config = ConfigDict(frozen=True)

    setting: Setting | None = None
    top: Annotated[StrictInt, Field(ge=1)] | None = None
    scores: Annotated[list[Name], Field(max_length=100)] | None = None
    unusable: tuple[str, ...] = ()
    """The fields whose values were left out."""


class Case(BaseModel):
    """One encounter. Every field is optional, but there must be some finding or text.

    A field that looks like a misspelling of a real one is refused. Any other is reported in an
    `input_ignored` warning, so a line of a data file can be sent as it is.
    """

    model_config = ConfigDict(extra="allow", frozen=True)

    model: Name | None = Field(None, description="`name` or `name@version`.")
    patient: Patient = Patient()
    findings: dict[Name, FindingValue] = Field(
        default_factory=dict,
        max_length=MAX_FINDINGS,
        description="By id, name or alias. One that is left out or null is unknown, not absent. "
        "Every model also takes measurements, such as `heart_rate`.",
    )
    note: Text | None = Field(None, description="Free text; its headings split it into sections.")
    sections: Sections = Sections()
    explain: StrictBool = Field(
        True, description="False leaves `highlights`, `evidence` and `next_findings` empty."
    )
    # A data file may have columns of these names, so any value is accepted: see `preferences`.
    setting: Any = Field(
        None, description="`primary_care`, `emergency` or `hospital`: picks `general`'s priors."
    )
    top: Any = Field(None, description="How many diagnoses to list. `general` lists 10.")
    scores: Any = Field(None, description="Ids of scores to add to those that the case calls for.")
    revises: Any = Field(
        None, description="The id of the assessment that this one replaces, for the same visit."
    )

    @classmethod
    def parse(cls, data: Mapping[str, Any] | Self) -> Self:
        """Validate `data`, raising an `InputError` that names the field and quotes none of it."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise input_error(error) from None

    @property
    def texts(self) -> dict[str, str]:
        """The fields that hold text, exactly as sent: `note` first, then the sections."""
        fields = {"note": self.note, **vars(self.sections)}
        return {name: text for name, text in fields.items() if text and not text.isspace()}

    @property
    def text_length(self) -> int:
        """The characters in all of `texts`."""
        return sum(map(len, self.texts.values()))

    @property
    def preferences(self) -> Preferences:
        """`setting`, `top` and `scores`. A value that cannot be used is named, and not refused."""
        given = {name: getattr(self, name) for name in _PREFERENCES}
        try:
            return Preferences(**given)
        except ValidationError as error:
            unusable = tuple(dict.fromkeys(str(fault["loc"][0]) for fault in error.errors()))
            return Preferences(**given | dict.fromkeys(unusable), unusable=unusable)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, data: object) -> object:
        if isinstance(data, Mapping):
            return {name: value for name, value in data.items() if value is not None}
        return data

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        self._check_other_fields()
        if self.text_length > MAX_TEXT_LENGTH:
            raise PydanticCustomError(
                "string_too_long",
                "Send at most {limit} characters in `note` and `sections` together",
                {"limit": MAX_TEXT_LENGTH},
            )
        return self

    def _check_other_fields(self) -> None:
        others = self.model_extra or {}
        if len(others) > _MAX_OTHER_FIELDS:
            raise PydanticCustomError("too_many_fields", "Put findings inside `findings`")
        for name in others:
            spelling = name[:MAX_NAME_LENGTH].casefold()
            for meant in difflib.get_close_matches(spelling, _FIELD_PATHS, n=1, cutoff=0.8):
                raise PydanticCustomError(
                    "misspelt_field",
                    "There is no field {name}. Did you mean `{meant}`?",
                    {"name": quote_name(name), "meant": _FIELD_PATHS[meant]},
                )


_MAX_OTHER_FIELDS = 100
_PREFERENCES = ("setting", "top", "scores")
LENIENT_FIELDS = (*_PREFERENCES, "revises")
"""Those that take any value, and whose near spellings are not refused."""
_FIELD_PATHS = {
    **{name: name for name in Case.model_fields if name not in LENIENT_FIELDS},
    **{name: f"sections.{name}" for name in SECTION_NAMES},
    **{name: f"patient.{name}" for name in ("age", "sex")},
}


class Example(BaseModel):
    """A case with its known diagnoses: one row of a data file."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    case: Case
    diagnoses: tuple[str, ...] = ()
    unlabelled: frozenset[str] = frozenset()
    """Diagnoses that the row says nothing about. Every other one not in `diagnoses` is absent."""
    id: str | None = None
    source: str | None = None
    """Where the row came from (a ward, a form, a corpus), for results by source."""


def input_error(error: ValidationError) -> InputError:
    """Restate pydantic's first complaint without the input that it would quote."""
    first = error.errors(include_input=False, include_url=False)[0]
    path, message = [str(part) for part in first["loc"]], first["msg"]
    if path[:1] == ["findings"] and len(path) > 2:
        path = path[:2]
        message = (
            f"Give a name of at most {MAX_NAME_LENGTH} characters and, as its value, a word, "
            "a finite number, true, false, null, a list of words, or a `value` with its `unit`"
        )
    elif first["type"] == "extra_forbidden" and path[0] in _NESTED:
        message = f"There is no such field. Use {', '.join(_NESTED[path[0]].model_fields)}"
    field = ".".join(quote_name(part).strip("'") for part in path) or None
    return InputError(f"{field}: {message}" if field else message, field=field)


_NESTED: dict[str, type[BaseModel]] = {"patient": Patient, "sections": Sections}
