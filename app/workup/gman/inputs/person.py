"""The patient's age and sex as GMAN takes them: numbered bands."""

import bisect
from dataclasses import dataclass
from typing import Self, get_args

from workup.case import Patient, Sex
from workup.text.person import ADULT_AGE, read_person

_BANDS = (0.25, 1, 3, 6, 12, ADULT_AGE, 30, 45, 60, 75)
_SEXES = get_args(Sex)
TRAITS = len(_BANDS) + 1 + len(_SEXES)
"""How many age bands and sexes there are."""


@dataclass(frozen=True, slots=True)
class Person:
    """Who a document is about."""

    age: float | None = None
    sex: Sex | None = None
    child: bool = False
    """Whether the age or the wording shows a child."""

    @classmethod
    def of(cls, patient: Patient, text: str = "") -> Self:
        """Combine `patient` with the text, which counts only for what is not given."""
        person = read_person(text).overruled_by(patient)
        return cls(person.typical_age, person.sex, person.child)

    @property
    def traits(self) -> list[int]:
        """The numbers of its age band and its sex, where they are known."""
        band = [] if self.age is None else [bisect.bisect_right(_BANDS, self.age)]
        return band + ([len(_BANDS) + 1 + _SEXES.index(self.sex)] if self.sex else [])
