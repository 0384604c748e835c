"""Copies of Chinese records in another style, so that style does not give the diagnosis away.

Where only the children's records are written as formal sections, a model learns that formal
sections mean a child's illness. The phrases here are model-written.
"""

import random
from collections.abc import Sequence

from workup.case import Case, Sections
from workup.model.shown import shown
from workup.text.chinese import has_chinese
from workup.text.clauses import clauses
from workup.text.person import read_person
from workup.text.reader import Reader
from workup.text.reading import Reading

_DURATIONS = (
    "1天",
    "2天",
    "3天",
    "三天",
    "5天",
    "1周",
    "一周",
    "10天",
    "2周",
    "半月",
    "1月",
    "3个月",
)
_ONSETS = ("前无明显诱因出现", "前无明显诱因下出现", "前出现", "前开始出现", "来", "来反复")
_DENIALS = ("发热", "咳嗽", "咳痰", "恶心", "呕吐", "腹泻", "腹痛", "胸闷", "头痛", "皮疹", "黑便")
_CLOSINGS = (
    "未予特殊处理", "自行服药后无明显缓解", "对症治疗后未见好转", "症状逐渐加重", "遂来就诊",
    "为进一步诊治来院", "无其他不适", "无其他明显不适症状", "精神可", "精神状态一般", "食欲一般",
    "胃纳可", "睡眠尚可", "大小便正常", "二便如常", "体重无明显变化", "目前未用药",
)  # fmt: skip
_HISTORIES = (
    "无",
    "无。",
    "不详",
    "既往体健。",
    "体健，无特殊。",
    "否认药物过敏史。",
    "无特殊病史",
)
_EXAMS = ("神志清，精神可。", "一般情况可，生命体征平稳。", "神清，心肺查体未见明显异常。")
_TESTS = ("无", "无。", "暂无。", "暂缺", "未做", "未查。", "血常规未见明显异常。")
_GREETINGS = ("", "", "医生你好，", "您好，", "大夫，", "请问医生，")
_CHILDREN = ("宝宝", "孩子", "我家孩子", "我家宝宝", "小孩")
_QUESTIONS = ("", "，怎么办？", "，是怎么回事？", "，需要吃药吗？", "，要去医院吗，谢谢", "。")


class Restyler:
    """Rewrites records, at random but the same for a seed."""

    def __init__(self, reader: Reader, seed: int) -> None:
        self._reader = reader
        self._random = random.Random(seed)

    def formal(self, case: Case, reading: Reading) -> Case:
        """Write the findings up as a doctor would, keeping some of the patient's own clauses."""
        choose, duration = self._random.choice, self._random.choice(_DURATIONS)
        core = shown(reading, (), self._reader)
        present = {m.concept: m.text for m in core if m.status == "present"}
        names = [self._wording(concept, text) for concept, text in present.items()]
        own = _clauses(reading)
        names = names or [max(own, key=len)]
        unsaid = [term for term in _DENIALS if self._reader.concept(term) not in present]
        kept = choose([0, 0.3, 0.7]) if present else 0.7
        subject = "患儿" if _is_child(case, reading) else choose(["患者", "患者", ""])
        illness = [
            f"{subject}{duration}{choose(_ONSETS)}{choose(['、', '，伴']).join(names[:2])}",
            *names[2:],
            *(clause for clause in own if self._random.random() < kept),
            *(f"无{term}" for term in self._some(unsaid)),
            *self._some(_CLOSINGS),
        ]
        complaint = choose(["、", "伴"]).join(names[: choose([1, 2, 2])])
        sections = Sections(
            chief_complaint=f"{complaint}{choose([duration, duration, ''])}{choose(['。', ''])}",
            present_illness="，".join(illness) + "。",
            past_history=choose([None, choose(_HISTORIES), choose(_HISTORIES)]),
            physical_exam=choose([None, None, None, choose(_EXAMS)]),
            supplementary_exam=choose([None, choose(_TESTS)]),
        )
        return Case(patient=case.patient, findings=case.findings, sections=sections)

    def lay(self, case: Case, reading: Reading) -> Case:
        """Run the record together as a message to a doctor, without headings."""
        choose = self._random.choice
        subject = choose(_CHILDREN) if _is_child(case, reading) else ""
        body = "，".join(_clauses(reading)).replace("患儿", "").replace("患者", "")
        text = f"{choose(_GREETINGS)}{subject}{body}{choose(_QUESTIONS)}"
        return Case(patient=case.patient, findings=case.findings, note=text)

    def _wording(self, concept: str, text: str) -> str:
        """Return the patient's words for a finding, or the lexicon's name for it."""
        name = self._reader.name(concept, "zh")
        return self._random.choice([text, name]) if has_chinese(name) else text

    def _some(self, phrases: Sequence[str]) -> list[str]:
        return self._random.sample(phrases, self._random.randint(0, min(3, len(phrases))))


def _is_child(case: Case, reading: Reading) -> bool:
    text = "\n".join(passage.text for passage in reading.passages)
    return read_person(text).overruled_by(case.patient).child


def _clauses(reading: Reading) -> list[str]:
    return [
        passage.text[start:end].strip("，。；,.; ")
        for passage in reading.passages
        for start, end in clauses(passage.text)
    ] or [""]
