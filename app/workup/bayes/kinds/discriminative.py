"""Kind `bn-discr-text`: the text is a parent of the diagnoses and symptoms."""

from workup.bayes.fused.reader_tables import ReadTables
from workup.bayes.kinds.text import TextNetwork
from workup.bayes.paper.classifiers import DiscriminativeRecipe, NeuralTables
from workup.bayes.text.factors import TextFactors


class DiscriminativeNetwork(TextNetwork[DiscriminativeRecipe]):
    """The paper's BN-discr-text with `paper`, and otherwise the same with the reader's findings."""

    recipe_type = DiscriminativeRecipe

    @classmethod
    def _factors_for(cls, recipe: DiscriminativeRecipe) -> type[TextFactors[DiscriminativeRecipe]]:
        return NeuralTables if recipe.paper else ReadTables

    def _text_arcs(self) -> list[tuple[str | None, str | None]]:
        return [(None, node) for node in self._spoken_nodes(self._recipe.diagnosis_arcs)]
