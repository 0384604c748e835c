"""A small simulated clinic with nothing respiratory in it. Its notes are model-written."""

import random

from workup.case import Case, Example

SPEC = """
nodes:
  - {id: age, role: background, patient: age, bands: [65]}
  - {id: uti, name: Urinary infection, role: diagnosis, parents: [age]}
  - {id: gut, role: diagnosis, states: [well, gastroenteritis, ulcer]}
  - {id: dysuria, parents: [uti]}
  - {id: vomiting, parents: [gut]}
  - {id: wobble, name: Wibbly gait, parents: [uti, gut]}
  - id: fever
    parents: [uti, gut]
    states: [none, low, high]
    reads:
      - {concept: fever, at_least: 38.5, values: [high]}
      - {concept: fever, below: 38.5, values: [low]}
"""
WORDS = {
    "dysuria": {"yes": "Reports dysuria.", "no": "Denies dysuria."},
    "vomiting": {"yes": "Has been vomiting.", "no": "No vomiting."},
    "wobble": {"yes": "Wibbly gait.", "no": ""},
    "fever": {"none": "Afebrile.", "low": "Fever of 38.0 °C.", "high": "Fever of 39.5 °C."},
}


def visits(count, seed=0):
    """A quarter lack the note, a quarter the findings, and the rest some of the findings."""
    draw = random.Random(seed)

    def answer(chance):
        return "yes" if draw.random() < chance else "no"

    examples = []
    for row in range(count):
        age = draw.randint(20, 90)
        uti = draw.random() < (0.5 if age >= 65 else 0.2)
        gut = draw.choice(["well", "well", "gastroenteritis", "ulcer"])
        truth = {
            "dysuria": answer(0.9 if uti else 0.05),
            "vomiting": answer(0.9 if gut == "gastroenteritis" else 0.05),
            "wobble": answer(0.9 if gut == "ulcer" else 0.05),
            "fever": draw.choices(["none", "low", "high"], [2, 3, 5] if uti else [8, 2, 1])[0],
        }
        note = " ".join(["Seen in clinic.", *(WORDS[name][value] for name, value in truth.items())])
        case = Case(
            patient={"age": age},
            findings={k: v for k, v in truth.items() if row % 4 != 0 and draw.random() < 0.9},
            note=note if row % 4 != 1 else None,
        )
        examples.append(Example(case=case, diagnoses=("uti", gut) if uti else (gut,)))
    return examples
