"""The parts of an answer in words, as FHIR notes and CDS cards both show them."""

from collections.abc import Iterable

from workup.assessment import Assessment, Consideration, Evidence, RankedDiagnosis, Score
from workup.case import Language
from workup.catalog.loaded import LoadedModel
from workup.translation import Translator

_MOST_REASONS = 4
_MOST_TO_RULE_OUT = 3
_LEAST_EFFECT = 0.05


class Wording:
    """Phrases one model's assessment in one language.

    Pass its methods parts of the translated assessment that `answer` returns.
    """

    def __init__(
        self, translator: Translator, language: Language | None, model: LoadedModel
    ) -> None:
        self._translator = translator
        self._language = language
        self._findings = model.model.observer.tables.findings

    def __call__(self, text: str) -> str:
        """Translate one of Workup's messages."""
        return self._translator.text(text, self._language)

    def answer(self, assessment: Assessment) -> Assessment:
        """Translate an answer's names and messages."""
        return self._translator.document(assessment, self._language)

    @property
    def triage_caveat(self) -> str:
        """The disclaimer that is shown with every triage level."""
        return self(
            "Triage is not clinically validated, and never replaces a clinician's judgement."
        )

    def listed(self, names: Iterable[str]) -> str:
        """Join names with commas, leaving out duplicates."""
        return ("、" if self._language == "zh" else ", ").join(dict.fromkeys(names))

    def percent(self, probability: float) -> str:
        """Format a probability as a whole percentage, but never as 0% or 100%."""
        if probability < 0.01:
            return self("under 1%")
        return self("over 99%") if probability > 0.99 else f"{probability:.0%}"

    def rationale(self, diagnosis: RankedDiagnosis) -> str:
        """Give a diagnosis's strongest evidence: "For: Fever (high). Against: Cough (no)."."""
        sentences = []
        for label, sign in (("For", 1), ("Against", -1)):
            pulling = (one for one in diagnosis.evidence if sign * one.effect >= _LEAST_EFFECT)
            if names := list(dict.fromkeys(map(self._evidence, pulling)))[:_MOST_REASONS]:
                sentences.append(self(f"{label}: {self.listed(names)}."))
        return " ".join(sentences)

    def consideration(self, condition: Consideration, *, figure: bool = True) -> str:
        """Name a condition that should not be forgotten, and what would rule it out."""
        notes = [condition.icd10, self(condition.urgency.replace("_", "-"))]
        notes += [self.percent(condition.probability)] if figure else []
        checks = self.listed(one.name for one in condition.rule_out[:_MOST_TO_RULE_OUT])
        advice = self(f"To rule it out, look for: {checks}.") if checks else ""
        return f"{condition.name} ({self.listed(notes)}). {advice}".rstrip()

    def score(self, score: Score) -> str:
        """Give a score with its band, what is missing and the range that this leaves."""
        value = self("unknown") if score.value is None else f"{score.value:g} {score.unit or ''}"
        parts = [f"{score.name}: {value.rstrip()}" + (f" ({score.band})." if score.band else ".")]
        if missing := self.listed(item.name for item in score.items if item.id in score.missing):
            parts.append(self(f"Missing: {missing}."))
        if score.range and score.range[0] != score.range[1]:
            parts.append(self("The score could be from {:g} to {:g}.".format(*score.range)))
        return " ".join(parts)

    def unlisted(self, probability: float) -> str:
        """Say how likely it is that the model lacks the diagnosis."""
        chance = self.percent(probability)
        return self(f"The chance that the diagnosis is not on the model's list is {chance}.")

    def _evidence(self, evidence: Evidence) -> str:
        finding = self._findings.get(evidence.finding)
        name = evidence.name or (finding.name if finding else evidence.finding)
        value = evidence.value
        if finding and self._language == "zh":
            name = finding.name_zh or name
            value = next((v.name_zh for v in finding.values if v.id == value and v.name_zh), value)
        name = self(name.replace("_", " "))
        plain = evidence.value in ("yes", "present", "")
        return name if plain else f"{name} ({self(value.replace('_', ' '))})"
