"""The shipped rules, and those that a site adds."""

import pytest

from workup.catalog.catalog import Catalog
from workup.errors import SpecError
from workup.knowledge import Knowledge
from workup.settings import Settings
from workup.triage.red_flags import RedFlags

RULE = "red_flags: {{own: {{level: {level}, when: '{when}', message: Ours., source: Local{more}}}}}"


def test_every_shipped_rule_is_translated_and_considers_known_conditions(catalog):
    conditions = {name for _, name, _ in Knowledge().declarations("conditions")}
    rules = catalog.safety_net.screener.red_flags.entries
    assert len(rules) >= 110
    assert [name for name, rule in rules.items() if not rule.message_zh] == []
    assert {each for rule in rules.values() for each in rule.consider} <= conditions


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"when": "feverr"}, r"red_flags\.own\.when: there is no `feverr`"),
        ({"when": "fever and"}, r"red_flags\.own\.when: invalid syntax"),
        ({"when": "score(apgar) < 7"}, r"there is no `score\(apgar\)`"),
        ({"when": "highest(fever) > 1"}, r"there is no `highest\(fever\)`"),
        ({"level": "soon"}, r"own\.yaml: red_flags\.own\.level"),
        ({"more": ", colour: red"}, r"own\.yaml: red_flags\.own\.colour: .* one of: level"),
    ],
)
def test_a_malformed_rule_is_named(catalog, tmp_path, fields, message):
    fields = {"level": "urgent", "when": "fever", "more": ""} | fields
    (tmp_path / "own.yaml").write_text(RULE.format(**fields))
    with pytest.raises(SpecError, match=message):
        RedFlags(Knowledge(tmp_path), catalog.safety_net.screener.parse)


def test_a_site_adds_changes_and_turns_off_rules(tmp_path):
    folder = tmp_path / "knowledge"
    folder.mkdir()
    (folder / "own.yaml").write_text(RULE.format(level="emergency", when="hiccups", more=""))
    (folder / "shipped.yaml").write_text(
        "red_flags: {needlestick: {level: urgent}, snake_bite: {when: '0'}}"
    )
    general = Catalog(Settings(home=tmp_path, knowledge=folder)).load("general")
    reasons = general.assess({"note": "Hiccups. Needlestick. Snake bite."}).triage.reasons
    levels = {reason.rule: reason.level for reason in reasons}
    assert (levels["own"], levels["needlestick"]) == ("emergency", "urgent")
    assert "snake_bite" not in levels
