"""From matches to probabilities, by a conditional logit model.

    P(d | case) ∝ exp Σ_k weight_k · feature_k(case, d)

The features are the priors, and sums of the matches' log-likelihood ratios by kind of finding and
by route. No weight belongs to one condition or finding, so a few thousand cases can fit them all,
and a condition that a site adds needs none. Findings are correlated, so the sums are tempered as a
case's findings grow in number.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from workup.case import Patient
from workup.general.likelihoods import Likelihoods
from workup.general.matches import Match, Presentation
from workup.general.network import COURSES, KINDS, NO_PARENT, Network
from workup.general.priors import Priors
from workup.model.arrays import Floats, Floats32, sigmoid, softmax
from workup.text.matching.words import HAN

WHOLE_CASE = -1
SHARPENING = "sharpening"
"""Beside the weights: how much the logits of a long note are stretched, to calibrate its leader."""

_HALF_RICH = 8.0
"""The number of findings at which a case counts as half way between sparse and rich."""
_TEMPERING = 0.5
_BRIEF = 200
"""In letters. A note much longer than this tells of a patient who was worked up for a reason, so
what is common counts for less."""
_HAN = re.compile(f"[{HAN}]")
_HAN_SURPLUS = 2.5
"""A Chinese character says as much as this many letters more than one."""
_MEASURED = 0.7
"""What a finding that only a value shows counts for, beside one that somebody put into words."""
_SOFT_FLOORS = {"overlap": 0.4, "meaning": 0.3}
_SOFT_POWERS = {"overlap": 2.0, "meaning": 1.0}
"""A soft match counts by its strength above the floor, to this power."""
_RARE, _COMMON = math.log(3e-5), math.log(1e-3)
_CACHED_FINDINGS = 512
_EXPECTED = tuple(f"expected_{kind}" for kind in KINDS)
_AFFIRMED = ("present", "uncertain", "past")
_SURE = {"listed": 0.0, "overlap": 0.99, "meaning": 0.75}
"""The strength at which a match is taken at its word."""


class Term(NamedTuple):
    """What one match, or the case as a whole, adds to some features."""

    match: int
    features: tuple[str, ...]
    values: Floats32
    """(features, D)"""
    scale: float = 1.0


class Scored(NamedTuple):
    """The fields of a `Differential` that are worked out here."""

    logits: Floats
    contributions: Floats32
    posterior: Floats
    unlisted: float
    is_informed: bool


class Scorer:
    """Weighs presentations against a network.

    Args:
        network: The conditions and findings.
        weights: By feature. One that is missing is 0.
        unlisted: The coefficients of a logistic regression on `doubts`.
    """

    def __init__(
        self, network: Network, weights: Mapping[str, float], unlisted: Mapping[str, float]
    ) -> None:
        self.network, self.priors, self.likelihoods = network, Priors(network), Likelihoods(network)
        self._weights = cache(lambda names: np.array([weights.get(n, 0) for n in names], "f"))
        self._unlisted, self._sharpening = unlisted, weights.get(SHARPENING, 0)
        self._kinds = [KINDS[kind] for kind in network.kinds]
        self._of_finding = lru_cache(_CACHED_FINDINGS)(self._measures)

    def score(self, presentation: Presentation) -> Scored:
        """Return the posterior over the conditions, and what each match adds to their logits."""
        matches = presentation.matches
        sums = np.zeros((len(matches) + 1, len(self.network.shift)), np.float32)
        for match, features, values, scale in self.terms(presentation):
            sums[match] += (self._weights(features) * scale).dot(values)
        sums *= self._stretch(presentation)
        logits = sums.sum(0) + self.offset(presentation.patient)
        posterior, contributions = softmax(logits), sums[:WHOLE_CASE]
        doubts = self.doubts(presentation, posterior, contributions)
        unlisted = sigmoid(np.array(sum(w * doubts[k] for k, w in self._unlisted.items())))
        is_informed = any(map(self._is_complaint, matches))
        return Scored(logits, contributions, posterior, float(unlisted), is_informed)

    def features(self, presentation: Presentation) -> dict[str, Floats32]:
        """Return a case's features by name, each (D,): logits = weights · features + `offset`."""
        sums: dict[str, Floats32] = defaultdict(lambda: np.zeros(len(self.network.shift), "f"))
        stretch = self._stretch(presentation)
        for _, names, values, scale in self.terms(presentation):
            for name, row in zip(names, values, strict=True):
                sums[name] += stretch * scale * row
        return sums

    def prior(self) -> Floats:
        """Return the probability of each condition when nothing is known, not even the setting."""
        return softmax(self.priors.of_setting(None) + self.network.shift)

    def offset(self, patient: Patient) -> Floats:
        """Return the part of the logits that has no weight."""
        return self.network.shift + self.priors.exclusions(patient)

    def doubts(
        self, presentation: Presentation, posterior: Floats, contributions: Floats32
    ) -> dict[str, float]:
        """Measure how well the leading condition accounts for a case."""
        leader = posterior.argmax()
        return {
            "intercept": 1.0,
            "brevity": brevity(presentation),
            "leader": float(posterior[leader]),
            "support": float(contributions[:, leader].sum()),
        }

    def terms(self, presentation: Presentation) -> Iterator[Term]:
        """Yield everything that goes into a case's features."""
        matches = presentation.matches
        counted, strongest = self._counted(matches), _strongest(matches)
        findings = len(set(counted.values()))
        richness = findings / (findings + _HALF_RICH)
        scale = (1 - richness) ** _TEMPERING
        yield from self._affirmed(matches, counted, scale)
        yield from self._others(matches, strongest, counted, scale)
        yield from self._soft(matches, strongest, counted, scale)
        yield Term(WHOLE_CASE, _EXPECTED, self.likelihoods.expected, -richness)
        if presentation.setting == "emergency":
            yield from self._as_counted(matches, counted, brevity(presentation))
        before = self._before_findings(presentation)
        yield Term(WHOLE_CASE, tuple(before), np.array(list(before.values()), np.float32))

    def _stretch(self, presentation: Presentation) -> float:
        return 1 + self._sharpening * (1 - brevity(presentation))

    def _counted(self, matches: Sequence[Match]) -> dict[int, int]:
        """Give each finding that is affirmed or implied the one match that stands for it."""
        counted: dict[int, int] = {}
        for state in _AFFIRMED:
            own = [
                (n, c.target)
                for n, c in enumerate(matches)
                if (c.state, c.route) == (state, "listed")
            ]
            for number, finding in own:
                counted.setdefault(finding, number)
            for number, finding in own:
                for ancestor in self.likelihoods.lineages[finding]:
                    counted.setdefault(ancestor, number)
        return counted

    def _affirmed(
        self, matches: Sequence[Match], counted: Mapping[int, int], scale: float
    ) -> Iterator[Term]:
        for finding, number in counted.items():
            match = matches[number]
            kind = "past" if match.state == "past" else self._kinds[finding]
            features = ("linked", "borrowed", "specific", f"typical_{kind}", kind, "leading")
            used = len(features) - (not match.leading or kind == "history")
            own_scale = scale * (_MEASURED if match.is_measured else 1)
            yield Term(number, features[:used], self._of_finding(finding)[:used], own_scale)
            if match.state == "present" and (against := self.likelihoods.against(finding)):
                yield Term(number, ("against",), self._marking(against), -1)

    def _measures(self, finding: int) -> Floats32:
        """Return the values of the features that `_affirmed` names."""
        tables = self.likelihoods
        support, typical = tables.support[finding], tables.typical(finding)
        linked, borrowed = tables.linked(finding), tables.borrowed(finding)
        return np.array([linked, borrowed, (support / 2) ** 2, typical, support, support])

    def _as_counted(
        self, matches: Sequence[Match], counted: Mapping[int, int], scale: float
    ) -> Iterator[Term]:
        """Weigh a triage note by what real patients with each condition complained of."""
        tables = self.likelihoods
        for finding, number in counted.items():
            if matches[number].leading:
                yield Term(number, ("counted",), tables.counted(finding)[None], scale)
        yield Term(WHOLE_CASE, ("expected_counted",), tables.counted_total[None], -scale)

    def _others(
        self,
        matches: Sequence[Match],
        numbers: Sequence[int],
        counted: Mapping[int, int],
        scale: float,
    ) -> Iterator[Term]:
        """Yield the terms of conditions that are named, of relatives' findings, and of denials."""
        tables = self.likelihoods
        for number in numbers:
            match = matches[number]
            if (condition := match.target - len(self._kinds)) >= 0:
                state = "present" if match.state == "uncertain" else match.state
                feature = f"named_{state if is_sure(match) else 'partly'}"
                yield Term(number, (feature,), self._marking([condition]))
            elif match.state == "family" and is_sure(match):
                yield Term(number, ("family",), tables.in_family(match.target)[None], scale)
            elif match.state == "absent" and match.target not in counted:
                feature = f"absent_{self._kinds[match.target]}"
                yield Term(number, (feature,), tables.denied(match.target)[None])

    def _soft(
        self,
        matches: Sequence[Match],
        numbers: Sequence[int],
        counted: Mapping[int, int],
        scale: float,
    ) -> Iterator[Term]:
        """Let each clause support each condition by only the soft match that suits it best."""
        rivals = defaultdict(list)
        for number in numbers:
            match = matches[number]
            is_new = match.target < len(self._kinds) and match.target not in counted
            if is_new and match.route != "listed" and match.state in _AFFIRMED:
                rivals[match.clause, match.route].append(number)
        for (_, route), group in rivals.items():
            values = np.array([self._suggested(matches[number], counted) for number in group])
            unclaimed = values.max(0)
            for number, row in zip(group, values, strict=True):
                claimed = row * (row == unclaimed)
                unclaimed -= claimed
                feature = f"{route}_past" if matches[number].state == "past" else route
                yield Term(number, (feature,), claimed[None], scale)

    def _suggested(self, match: Match, counted: Mapping[int, int]) -> Floats32:
        tables, floor = self.likelihoods, _SOFT_FLOORS[match.route]
        trust = ((match.strength - floor) / (1 - floor)) ** _SOFT_POWERS[match.route]
        new = [finding for finding in tables.lineages[match.target] if finding not in counted]
        return np.asarray(tables.support[new].sum(0) * float(trust * match.novelty**0.5))

    def _before_findings(self, presentation: Presentation) -> dict[str, Floats]:
        """Return the features of the setting, the patient and the course."""
        priors, patient, setting = self.priors, presentation.patient, presentation.setting
        base, age, sex = (
            priors.of_setting(setting),
            priors.of_age(patient.age),
            priors.of_sex(patient.sex),
        )
        features = {
            "prior": base,
            "prior_if_brief": base * brevity(presentation),
            "prior_if_rare": np.minimum(base, _RARE),
            "prior_if_common": np.maximum(base, _COMMON),
            "subtype": (self.network.parents != NO_PARENT) * -1.0,
            "age": age,
            "sex": sex,
        }
        if setting:
            features["prior_of_setting"] = base * (1 - brevity(presentation))
        if setting == "emergency":
            features["visits"] = priors.of_visits(patient, base + age + sex)
        if presentation.course:
            features["course"] = self.network.courses[COURSES.index(presentation.course)] * 1.0
        return features

    def _marking(self, conditions: Sequence[int]) -> Floats32:
        values = np.zeros((1, len(self.network.shift)), np.float32)
        values[0, conditions] = 1
        return values

    def _is_complaint(self, match: Match) -> bool:
        if match.state not in ("present", "uncertain") or not is_sure(match):
            return False
        return match.target >= len(self._kinds) or self.likelihoods.is_complaint[match.target]


def is_sure(match: Match) -> bool:
    """Tell whether a match is strong enough to be taken at its word, and shown as a finding."""
    return match.strength >= _SURE[match.route]


def brevity(presentation: Presentation) -> float:
    """Return 1 for a case without text, falling toward 0 as the text grows."""
    texts = presentation.clauses.texts
    letters = sum(map(len, texts)) + _HAN_SURPLUS * sum(len(_HAN.findall(text)) for text in texts)
    return math.exp(-letters / _BRIEF)


def _strongest(matches: Sequence[Match]) -> list[int]:
    """Keep one match for each target and route, and one more for a relative."""
    kept: dict[tuple[int, str, bool], int] = {}
    for number in sorted(range(len(matches)), key=lambda number: -matches[number].strength):
        match = matches[number]
        kept.setdefault((match.target, match.route, match.state == "family"), number)
    return list(kept.values())
