"""What an expression can ask of a case. The notes are model-written."""

import pytest

from models.recipes.triage.visits import weighed
from workup.case import Case


@pytest.mark.parametrize(
    ("case", "expression", "expected"),
    [
        ("Chest pain.", "chest_pain and pain and history(chest_pain)", True),
        ("Possible seizure.", "seizure", True),
        ("No chest pain.", "chest_pain", False),
        ("No chest pain.", "exertional_chest_pain", False),
        ("No chest pain.", "recent(chest_pain)", False),
        ("Cough.", "chest_pain", None),
        ("Return if chest pain.", "recent(chest_pain) or history(chest_pain)", None),
        ("Father had a stroke.", "history(stroke)", None),
        ("Father had a stroke.", "family(stroke)", True),
        ("Seizure in 2015.", "recent(seizure)", None),
        ("Seizure in 2015.", "history(seizure)", True),
        ("Chest pain yesterday, now resolved.", "recent(chest_pain) and not chest_pain", True),
        ("Chest pain 3 years ago, resolved.", "recent(chest_pain)", False),
        ("昨天胸痛，现在胸痛已消失。", "recent(chest_pain)", True),
        ("High fever.", "severe(fever)", True),
        ("Low-grade fever.", "severe(fever)", False),
        ("Left leg swelling.", "sided(leg_swelling)", True),
        ("Cough for two weeks.", "days(cough) == days == 14", True),
        ("Cough. No fever.", "stated", 2),
        ("A 40-year-old woman.", "age == 40 and female and not male", True),
        ("HR 80 on arrival. Later HR 140.", "heart_rate", 80),
        ("HR 80 on arrival. Later HR 140.", "highest(heart_rate)", 140),
        ("HR 80 on arrival. Later HR 140.", "critical_high(heart_rate)", True),
        ("One week old. HR 140.", "high(heart_rate)", False),
        ("Creatinine 90 umol/L (baseline creatinine 300 umol/L).", "highest(creatinine)", 90),
        ("Patient seen today.", "urgency(emergency)", None),
        ({"note": "Chest pain.", "findings": {"chest_pain": False}}, "chest_pain", False),
        ({"findings": {"oxygen_saturation": 85}}, "hypoxia", True),
        ({"note": "Cough.", "setting": "emergency"}, "setting(primary_care)", False),
        ("Cough.", "setting(emergency)", None),
    ],
)
def test_fact(catalog, case, expression, expected):
    screener = catalog.safety_net.screener
    case = Case.parse({"note": case} if isinstance(case, str) else case)
    facts = screener.facts(*weighed(case, catalog))
    assert screener.parse(expression, "test").evaluate(facts).value == expected
