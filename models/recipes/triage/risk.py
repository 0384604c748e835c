"""Fits `risk_critical_illness`: the chance that an emergency visit ends in intensive care or death.

python -m models.recipes.triage.risk --data DIR

Run it after the reader or the terms have changed. It prints, for the training visits, what each
threshold of the rule `risk_of_critical_illness` would flag together with the other rules.
"""

import numpy as np
from sklearn.linear_model import LogisticRegression

from models.recipes.console import markdown_table, parser
from models.recipes.fitted import write_regression
from models.recipes.triage.visits import sample, weighed
from workup.catalog.catalog import Catalog
from workup.settings import Settings

NAME = "risk_critical_illness"
RULE = "risk_of_critical_illness"
_OTHERS = 12_000
_THRESHOLDS = (0.01, 0.012, 0.014, 0.016, 0.018, 0.02, 0.025, 0.03, 0.05)
TERMS = (
    "(age - 40) / 10",
    "age < 0.25",
    "male",
    "fast_pulse",
    "age >= 12 and heart_rate > 120",
    "age >= 12 and heart_rate < 50",
    "fast_breathing",
    "age >= 12 and respiratory_rate > 18",
    "age >= 12 and respiratory_rate > 28",
    "age >= 12 and systolic_bp < 110",
    "age >= 12 and systolic_bp < 95",
    "hypotension",
    "systolic_bp >= 200",
    "oxygen_saturation < 95",
    "oxygen_saturation < 90",
    "temperature < 36.1",
    "true_fever",
    "cardiac_arrest",
    "altered_mind or drowsiness",
    "stroke or stroke_signs",
    "seizure",
    "syncope",
    "dyspnea",
    "pneumonia or covid_19",
    "vomiting",
    "fatigue or weakness",
    "hematemesis or melena or blood_in_stool",
    "overdose or toxic_ingestion",
    "gunshot_wound or stab_wound",
    "history(diabetes)",
    "history(type_1_diabetes)",
    "history(heart_failure)",
    "history(coronary_disease)",
    "history(stroke)",
    "history(tumor) or history(active_cancer)",
    "history(chronic_kidney_disease) or history(kidney_failure)",
    "history(heavy_drinking)",
    "laceration",
    "joint_pain or arm_pain or leg_pain",
    "back_pain",
    "headache",
    "cough or sore_throat or runny_nose or nasal_congestion",
    "ear_pain or tooth_pain or rash",
    "anxiety or low_mood",
)
"""None asks what was left unmeasured, which says much of a visit and nothing of a note."""


def main() -> None:
    """Fit the regression, write it, and print the thresholds."""
    data, catalog = parser(__doc__).parse_args().data, Catalog(Settings())
    screener = catalog.safety_net.screener
    terms = [screener.parse(term, NAME) for term in TERMS]
    guard = screener.parse("vitals_taken and systemic_upset", RULE)
    visits, rows, by_others, eligible = list(sample(data, "train", _OTHERS)), [], [], []
    for visit in visits:
        facts = screener.facts(*weighed(visit.case, catalog))
        rows.append([term.evaluate(facts).value or 0 for term in terms])
        reasons = (each.reason for each in screener.red_flags.fired(facts))
        by_others.append(any(r.level == "emergency" and r.rule != RULE for r in reasons))
        eligible.append(bool(guard.evaluate(facts).value))
    critical = np.array([visit.is_critical for visit in visits])
    weights = [visit.weight for visit in visits]
    fit = LogisticRegression(C=0.5, max_iter=1000).fit(rows, critical, sample_weight=weights)
    write_regression(
        NAME,
        "emergency-en/train (NHAMCS): every critical visit, and a weighted sample of the rest",
        {"1": fit.intercept_[0], **dict(zip(TERMS, fit.coef_[0], strict=True))},
        "models.recipes.triage.risk",
    )
    risks = fit.predict_proba(rows)[:, 1] * eligible
    flagged = {least: np.array(by_others) | (risks >= least) for least in (*_THRESHOLDS, 1)}
    table = ((least, f[critical].mean(), f[~critical].mean()) for least, f in flagged.items())
    print(markdown_table(("Threshold", "Critical visits", "Other visits"), table))


if __name__ == "__main__":
    main()
