import pytest

from workup.case import Patient
from workup.text.person import read_person


@pytest.mark.parametrize(
    ("text", "age", "child"),
    [
        ("患者，男，４５岁，上腹痛3天", 45, False),
        ("我今年三十二岁", 32, False),
        ("女宝两岁半，咳嗽", 2.5, True),
        ("宝宝6个月，腹泻", 0.5, True),
        ("3个月大的婴儿", 0.25, True),
        ("年龄：60 咳嗽", 60, False),
        ("中年女性，皮疹", 50, False),
        ("咳嗽3个月", None, False),
        ("孩子3个月前得过肺炎", None, True),
        ("我从5岁开始有鼻炎", None, False),
        ("12岁时得过肝炎，现在40岁", 40, False),
        ("我30岁，宝宝发烧了", None, True),
        ("患者45岁，上腹痛，由女儿陪同就诊", 45, False),
        ("A 67-year-old man with cough.", 67, False),
        ("45 y/o F c/o rash", 45, False),
        ("An 18 month old with stridor", 1.5, True),
        ("Cough for 2 years. Her 3-year-old is well.", None, False),
        ("My 4 year old son gave me a cold", None, False),
    ],
)
def test_the_age_is_read_from_the_text(text, age, child):
    person = read_person(text)
    assert (person.typical_age, person.child) == (age, child)


def test_a_given_age_wins_over_the_text():
    person = read_person("宝宝2岁").overruled_by(Patient(age=30, sex="female"))
    assert (person.typical_age, person.sex, person.child) == (30, "female", False)
