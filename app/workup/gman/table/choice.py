"""Whether training data is a table, and the settings for one."""

from collections.abc import Sequence
from statistics import median

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from workup.case import Example
from workup.errors import InputError
from workup.model.options import FitOptions, KindSettings
from workup.model.table import is_unknown, truth
from workup.text.reader import Reader

SETTING = "table"
"""The setting that overrules the choice, and the key of a table model's configuration."""
_TEXT_A_COLUMN = 40
"""The characters of text that weigh as much as one column."""


class TableSettings(KindSettings):
    """The settings of `gman` on a table."""

    penalty: PositiveFloat = Field(2.0, description="On the regression's squared weights.")
    epochs: PositiveInt = Field(5, description="Small tables get more.")
    trees: NonNegativeInt = Field(200, description="0 leaves the forest out.")


def is_table(examples: Sequence[Example], options: FitOptions, reader: Reader) -> bool:
    """Tell whether most rows have no text, or have little beside columns that are no symptoms."""
    if SETTING in options.settings:
        if (stated := truth(options.settings[SETTING])) is None:
            raise InputError(f"Give the setting `{SETTING}` as true or false.", field=SETTING)
        return stated
    if (
        options.findings
        or not examples
        or options.settings.keys() - TableSettings.model_fields.keys()
    ):
        return False
    tabular = {
        name
        for example in examples
        for name, given in example.case.findings.items()
        if truth(given) is None and not is_unknown(given)
    }
    names = {name for example in examples for name in example.case.findings}
    tabular |= {name for name in names if not reader.concept(name)}
    length = median(example.case.text_length for example in examples)
    return bool(names) and length <= _TEXT_A_COLUMN * len(tabular)
