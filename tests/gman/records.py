"""Small model-written data sets that any of the kinds can learn."""

import random

from workup.case import Case, Example
from workup.catalog.kinds import model_class
from workup.model.options import FitOptions

KINDS = ["gman", "gman-paper", "gcn", "man", "gpap", "cnn", "bigru", "acnn", "caml"]
SMALL = {"width": 16, "kernels": 8, "recurrent_units": 4, "epochs": 8, "learning_rate": 0.02}

ENGLISH = {
    "J18.9": ["cough", "fever", "shortness of breath"],
    "A09.9": ["diarrhea", "vomiting", "nausea"],
    "L30.9": ["rash", "itching", "dry skin"],
}
CHINESE = {
    "肺炎": ["咳嗽", "发热", "气促"],
    "肠炎": ["腹泻", "呕吐", "腹痛"],
    "皮炎": ["皮疹", "瘙痒", "红斑"],
}


def example(note, *diagnoses, **case):
    return Example(case=Case(note=note, **case), diagnoses=diagnoses)


def records(each=12, *, chinese=False):
    chooser = random.Random(0)
    template = "{}天前出现{}，伴{}。" if chinese else "For {} days she has had {} and {}."
    return [
        example(template.format(chooser.randint(2, 5), *chooser.sample(symptoms, 2)), label)
        for label, symptoms in (CHINESE if chinese else ENGLISH).items()
        for _ in range(each)
    ]


def train(resources, examples, kind="gman", *, settings=None, **options):
    options = FitOptions(settings=SMALL | (settings or {}), **options)
    return model_class(kind).fit(examples, [], options, resources)


def observe(model, **case):
    return model.observer.observe(Case(**case))


def chances(model, **case):
    (row,) = model.predict([observe(model, **case)])
    return dict(zip((diagnosis.id for diagnosis in model.schema.diagnoses), row, strict=True))


def likeliest(model, **case):
    found = chances(model, **case)
    return max(found, key=found.get)
