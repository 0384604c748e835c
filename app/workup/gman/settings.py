"""Which parts a kind has, and the settings that a site may change."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PositiveFloat, PositiveInt

from workup.model.options import KindSettings


def _in_order(ages: tuple[float, float]) -> tuple[float, float]:
    if ages[0] >= ages[1]:
        raise ValueError("Give the youngest age first, and then the first that is too old")
    return ages


Share = Annotated[float, Field(ge=0, lt=1)]
AgeRange = Annotated[tuple[float, float], AfterValidator(_in_order)]


class GmanSettings(KindSettings):
    """The settings of the paper's kinds."""

    width: PositiveInt = Field(64, description="Of word, finding and disease embeddings.")
    kernels: PositiveInt = Field(100, description="For each of the widths 3, 4 and 5.")
    recurrent_units: PositiveInt = Field(32, description="For each direction of the Bi-GRU.")
    recurrent_window: PositiveInt = Field(2048, description="Steps before the Bi-GRU restarts.")
    causes: PositiveInt = Field(5, description="Findings kept for each disease: the paper's k.")
    normalise: Literal["row", "column"] = Field("row", description="Of the causal weights.")
    epochs: PositiveInt = Field(30, description="At most.")
    patience: PositiveInt = Field(3, description="Epochs without a better dev loss.")
    batch_size: PositiveInt = Field(32, description="At most; small data sets get less.")
    learning_rate: PositiveFloat = 3e-3
    dropout: Share = 0.3
    word_dropout: Share = Field(0.0, description="Of words, findings and age with sex.")
    averaging: Share = Field(0.0, description="The decay of a moving average of the weights.")
    highlights: Literal["effect", "attention"] = Field(
        "effect", description="What words are ranked by: their pull on the first diagnosis, or β."
    )
    standardise: bool = Field(
        False, description="Whether calibration narrows the logits of each case to one spread."
    )
    ages: dict[str, AgeRange] = Field(
        {}, description="By diagnosis, the years of age outside which it is all but ruled out."
    )
    formal_copies: dict[str, PositiveFloat] = Field(
        {}, description="By source, the weight of copies rewritten as formal Chinese sections."
    )
    lay_copies: dict[str, PositiveFloat] = Field(
        {}, description="By source, the weight of copies rewritten as a Chinese patient's message."
    )


class ExtendedSettings(GmanSettings):
    """The settings of the `gman` kind."""

    kernels: PositiveInt = 48
    recurrent_window: PositiveInt = 16
    word_dropout: Share = 0.2
    averaging: Share = 0.99
    penalty: PositiveFloat = Field(1.0, description="On the linear term's squared weights.")
    rarity: float = Field(1.0, ge=0, description="The power of the linear term's IDF.")
    by_source: bool = Field(
        False, description="Whether the linear term gets further weights for each `source`."
    )
    focus: float | None = Field(
        None,
        ge=0,
        description="How far the linear term favours features that go with a diagnosis. "
        "By default 0.25 for one diagnosis a case, and 1 for several.",
    )


@dataclass(frozen=True)
class Design:
    """What sets one kind apart from the others."""

    pooling: Literal["max", "recurrent", "attention", "labelwise", "mutual", "parallel"]
    findings: bool = False
    """Whether the network takes findings as well as words."""
    graph: bool = False
    """Whether the findings pass through the GCN."""
    extended: bool = False
    """Whether it goes beyond the paper: characters, polarity, stated age and the linear term."""

    @property
    def settings(self) -> type[GmanSettings]:
        """The settings that go with it."""
        return ExtendedSettings if self.extended else GmanSettings
