"""Kind `bn-fused`: each symptom comes from the table or, as virtual evidence, from the note."""

from workup.bayes.facts import Facts
from workup.bayes.network import Network, Supply
from workup.bayes.text.factors import Lesson, Tensors, TextRecipe
from workup.bayes.text.model import TextNetwork
from workup.bayes.text.notes import Features
from workup.bayes.text.read_factors import ReadFactors, learn_reading


class VirtualEvidence(ReadFactors[TextRecipe]):
    """A classifier's probability over its training prior is the likelihood of the note."""

    @classmethod
    def learn(cls, lesson: Lesson, recipe: TextRecipe) -> tuple[Network, Tensors]:
        """Fit the classifiers and count the tables."""
        return learn_reading(lesson, recipe.smoothing, recipe.omission)

    def supply(self, network: Network, features: Features, facts: Facts) -> Supply:
        """Return the virtual evidence on the symptoms that the table leaves open."""
        chances = self.chances(features)
        columns = self.topic_columns if features.has_text.any() else {}
        outputs = {node: chances[:, None, where] for node, where in columns.items()}
        return Supply(likelihood=self.virtual_evidence(chances, facts), outputs=outputs)


class FusedNetwork(TextNetwork[TextRecipe]):
    """The text reaches the diagnoses only through the symptom nodes."""

    recipe_type = TextRecipe

    @classmethod
    def _factors_for(cls, recipe: TextRecipe) -> type[VirtualEvidence]:
        return VirtualEvidence

    def _text_arcs(self) -> list[tuple[str | None, str | None]]:
        return [(node, None) for node in self._spoken_nodes()]
