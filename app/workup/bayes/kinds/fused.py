"""Kind `bn-fused`: each symptom comes from the table or, as virtual evidence, from the note."""

from workup.bayes.fused.virtual import VirtualEvidence
from workup.bayes.kinds.text import TextNetwork
from workup.bayes.text.factors import TextFactors, TextRecipe


class FusedNetwork(TextNetwork[TextRecipe]):
    """The text reaches the diagnoses only through the symptoms."""

    recipe_type = TextRecipe

    @classmethod
    def _factors_for(cls, recipe: TextRecipe) -> type[TextFactors[TextRecipe]]:
        return VirtualEvidence

    def _text_arcs(self) -> list[tuple[str | None, str | None]]:
        unlisted = self.network.structure.spec.text_findings
        causes = dict.fromkeys(parent for finding in unlisted for parent in finding.parents)
        return [(node, None) for node in (*causes, *self._spoken_nodes())]
