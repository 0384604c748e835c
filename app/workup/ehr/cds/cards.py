"""Whether an assessment is worth a clinician's attention, and the card that shows it."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from workup.assessment import Assessment, Fact, Triage, TriageLevel
from workup.ehr.cds.messages import CardLink, CardSource, CdsCard, Indicator
from workup.ehr.fhir.chart.datatypes import Moment
from workup.ehr.fhir.mapping.case import MappedVisit
from workup.ehr.output import OutputCoding
from workup.ehr.wording import Wording

_LONGEST_SUMMARY = 139
_MOST_IN_SUMMARY = 3
_MOST_SHOWN = 5
_MOST_CHECKS = 3
_MOST_FACTS = 4
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_LEVELS: dict[TriageLevel, str] = {
    "emergency": "Triage: emergency (now)",
    "urgent": "Triage: urgent (today)",
    "routine": "Triage: routine",
    "self_care": "Triage: self-care",
    "unknown": "Triage: unknown",
}
_OVERRIDE_REASONS = {
    "already-considered": "Already considered",
    "chart-misread": "The findings shown are wrong",
    "other-diagnosis": "Another diagnosis fits better",
    "not-relevant": "Not relevant to this visit",
}


def level_of(assessment: Assessment) -> TriageLevel:
    """Return the triage level, or `unknown` for an assessment that was recorded without one."""
    return assessment.triage.level if assessment.triage else "unknown"


def should_show_card(assessment: Assessment, mapped: MappedVisit, threshold: float) -> bool:
    """Tell whether it is an emergency, or else a complaint with a diagnosis past the threshold.

    A complaint is required because in winter the season alone can lift a diagnosis past it.
    """
    level = level_of(assessment)
    affirms = mapped.has_symptom or any(m.status == "present" for m in assessment.mentions)
    considered = (one.probability for one in assessment.also_consider)
    likeliest = max([assessment.diagnoses[0].probability, *considered])
    return level == "emergency" or ((affirms or level != "unknown") and likeliest >= threshold)


def make_card(
    assessment: Assessment, mapped: MappedVisit, say: Wording, threshold: float, base_url: str
) -> CdsCard:
    """Offer the triage and the differential. For a case that is out of scope, give no figure."""
    answer, model, day = say.answer(assessment), assessment.model, mapped.visit.time.text[:10]
    past = mapped.visit.is_over_by(Moment.now())
    in_scope = all(warning.code != "out_of_scope" for warning in answer.warnings)
    summary = _summary(answer, say, threshold, in_scope=in_scope)
    considered = (say.consideration(one, figure=in_scope) for one in answer.also_consider)
    footer = (
        f"From the chart of {day}, by {_text(model.name)} {model.version}. "
        "The model knows only its own list of diagnoses. Its card says how far it is validated."
    )
    unfit = "The model's list of diagnoses may not hold this patient's."
    detail = (
        *(_triage(answer.triage, say) if answer.triage else ()),
        *(_differential(answer, say) if in_scope else [say(unfit)]),
        *_list(say("Also consider"), considered),
        *_list(say("Scores"), map(say.score, answer.scores)),
        *_warnings(assessment, mapped, say),
        f"{say(footer)} {say.triage_caveat}",
    )
    url = f"{base_url}/#/models/{quote(model.name)}"
    return CdsCard(
        uuid=assessment.id,
        summary=_shortened(f"{say(f'Visit of {day}.')} {summary}" if past else summary),
        detail="\n\n".join(detail),
        indicator=_indicator(level_of(answer), past=past),
        source=CardSource(label=f"Workup ({model.name})", url=url),
        links=[CardLink(label=say("Model card"), url=url)],
        override_reasons=[
            OutputCoding(system="urn:workup:override-reason", code=code, display=say(display))
            for code, display in _OVERRIDE_REASONS.items()
        ],
    )


def _indicator(level: TriageLevel, *, past: bool) -> Indicator:
    if level == "emergency":
        return "critical"
    return "warning" if level == "urgent" and not past else "info"


def _summary(answer: Assessment, say: Wording, threshold: float, *, in_scope: bool) -> str:
    if answer.triage and answer.triage.level == "emergency":
        return say(f"Possible emergency: {answer.triage.reasons[0].message}")
    passing = [one for one in answer.diagnoses if in_scope and one.probability >= threshold]
    if passing:
        named = (f"{d.name} {say.percent(d.probability)}" for d in passing[:_MOST_IN_SUMMARY])
        return say(f"Possible diagnosis: {say.listed(named)}")
    others = say.listed(one.name for one in answer.also_consider[:_MOST_IN_SUMMARY])
    if others:
        lead = "Also consider" if in_scope else "No differential offered. Consider"
        return say(f"{lead}: {others}")
    return say("No differential offered, as this case is unlike those the model learnt from")


def _triage(triage: Triage, say: Wording) -> Iterator[str]:
    reasons = []
    for reason in triage.reasons:
        facts = say.listed(_fact(fact, say) for fact in reason.evidence[:_MOST_FACTS])
        source = f"[{say(reason.source)}]" if reason.source else ""
        reasons.append(f"{reason.message} {f'({facts})' if facts else ''} {source}")
    return _list(say(_LEVELS[triage.level]), reasons)


def _fact(fact: Fact, say: Wording) -> str:
    """Format a triage fact. A probability from `general`, not this model's, is left out."""
    is_plain = fact.value == "present" or fact.source == "general"
    return fact.name if is_plain else f"{fact.name}: {say(fact.value)}"


def _differential(answer: Assessment, say: Wording) -> Iterator[str]:
    rows = [say("| Diagnosis | Probability | Prior | Evidence |"), "| --- | --- | --- | --- |"]
    for one in answer.diagnoses[:_MOST_SHOWN]:
        figures = f"{say.percent(one.probability)} | {say.percent(one.prior)}"
        rows.append(f"| {_text(one.name)} | {figures} | {_text(say.rationale(one))} |")
    yield "\n".join(rows)
    if not answer.exclusive:
        yield say("The probabilities are separate: several of these may hold, or none.")
    if answer.unlisted is not None:
        yield say.unlisted(answer.unlisted)
    if checks := [_text(finding.name) for finding in answer.next_findings[:_MOST_CHECKS]]:
        yield f"**{say('Most telling if checked')}:** {'; '.join(checks)}."


def _warnings(assessment: Assessment, mapped: MappedVisit, say: Wording) -> Iterator[str]:
    """List the warnings. Routine ones go in a footnote, so that they do not bury the rest."""
    is_routine = {one.caution: one.routine for one in mapped.usage}
    listed, asides = [], []
    for warning in assessment.warnings:
        message = say(warning.message).replace("`", "")
        if warning not in is_routine and warning.code in ("input_ignored", "section_skipped"):
            asides.append(message)
        elif not is_routine.get(warning):
            listed.append(message)
    if any(is_routine.values()):
        asides.append(say("Some of the chart was not used. The recorded assessment says what."))
    yield from _list(say("Warnings"), listed)
    if asides:
        yield f"*{_text(' '.join(asides))}*"


def _list(title: str, items: Iterable[str]) -> Iterator[str]:
    if lines := [f"- {_text(item)}" for item in items]:
        yield f"**{title}**\n\n" + "\n".join(lines)


def _shortened(summary: str) -> str:
    line = " ".join(summary.split())
    return line if len(line) <= _LONGEST_SUMMARY else line[: _LONGEST_SUMMARY - 1] + "…"


def _text(words: str) -> str:
    """Escape text, such as a site's own labels, so that it is not read as Markdown or HTML."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(words.split()))
