"""Kind `bn-gen-text`: the text is a child of the diagnoses and symptoms."""

from workup.bayes.fused.likelihood import ReadLikelihood
from workup.bayes.kinds.text import TextNetwork
from workup.bayes.paper.gaussians import CellGaussians, GenerativeRecipe
from workup.bayes.text.factors import TextFactors


class GenerativeNetwork(TextNetwork[GenerativeRecipe]):
    """The paper's BN-gen-text with `paper`, and otherwise the same with the reader's findings."""

    recipe_type = GenerativeRecipe

    @classmethod
    def _factors_for(cls, recipe: GenerativeRecipe) -> type[TextFactors[GenerativeRecipe]]:
        return CellGaussians if recipe.paper else ReadLikelihood

    def _text_arcs(self) -> list[tuple[str | None, str | None]]:
        return [(node, None) for node in self._spoken_nodes(self._recipe.diagnosis_arcs)]
