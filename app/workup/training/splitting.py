"""Setting rows aside to measure on: the latest, whole patients, or else any.

scikit-learn's splitters keep groups together or keep time order, and none does both.
"""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

from workup.datafiles import dates
from workup.datafiles.columns import header_key
from workup.datafiles.examples import Examples
from workup.datafiles.file import DataFile
from workup.datafiles.notices import Notify, quoted
from workup.datafiles.survey import Cells, read_columns
from workup.errors import InputError

_PATIENT = re.compile(
    r"(?:patient|subject|person|pt)(?:id|no|number)?|mrn|患者id|患者编号|病历号|病案号"
)
_DATE = re.compile(
    r"(?:visit|admission|arrival|encounter|presentation|ed)?(?:date|datetime|time)"
    r"|dateof(?:visit|admission|arrival)|(?:就诊|入院)?(?:日期|时间)"
)


@dataclass(frozen=True)
class Groups:
    """The indices of a file's examples, grouped by patient."""

    members: list[list[int]]
    """The latest first, if there are dates, and otherwise in random order."""
    manner: str
    """How the first of them are chosen, in words."""

    @classmethod
    def of(
        cls, file: DataFile, examples: Examples, split_by: Sequence[str], seed: int, notify: Notify
    ) -> Self:
        """Group by the columns of `split_by`, or by those named like a patient's id and a date."""
        patients, days = _keys(file, split_by, notify)
        groups: dict[str | int, list[int]] = defaultdict(list)
        for place, line in enumerate(examples.lines):
            groups[patients.get(line, line)].append(place)
        members = random.Random(seed).sample(list(groups.values()), len(groups))
        if days:
            members.sort(
                key=lambda own: min(days.get(examples.lines[place], date.min) for place in own),
                reverse=True,
            )
        manner = "the latest" if days else "chosen at random"
        return cls(members, manner + (", by patient" if patients else ""))

    def first(self, rows: float) -> set[int]:
        """Return the first groups' indices, until there are `rows`. One group is kept back."""
        chosen: set[int] = set()
        for group in self.members[:-1]:
            if len(chosen) < rows:
                chosen.update(group)
        return chosen

    def folds(self, count: int) -> list[set[int]]:
        """Assign the groups to `count` folds in turn, and return the indices in each fold."""
        dealt = ({p for group in self.members[fold::count] for p in group} for fold in range(count))
        return list(filter(None, dealt))


def _keys(file: DataFile, split_by: Sequence[str], notify: Notify) -> tuple[Cells, dict[int, date]]:
    """Return each line's patient and date, as far as the file gives them."""
    columns = {header_key(h): (h, cells) for h, cells in read_columns(file).items() if cells}
    for header in split_by:
        if header_key(header) not in columns:
            raise file.error(f"There is no column {quoted(header)} with values to split by.")
    likely = [key for key in columns if _PATIENT.fullmatch(key) or _DATE.fullmatch(key)]
    patients: Cells = {}
    days: dict[int, date] = {}
    for key in list(map(header_key, split_by)) or likely:
        header, cells = columns[key]
        ways = [] if _PATIENT.fullmatch(key) else dates.readings(set(cells.values()))
        if len(ways) == 1:
            days = days or {line: ways[0][cell] for line, cell in cells.items()}
        elif ways or _DATE.fullmatch(key):
            message = f"The dates of {quoted(header)} are unclear. Write them as 2024-01-31."
            if split_by:
                raise InputError(message, field="split_by")
            notify(f"{message} Rows are not set aside by date.")
        else:
            patients = patients or {line: cell.strip() for line, cell in cells.items()}
    return patients, days
