"""Tells English and Chinese from other languages."""

import re
from typing import Literal

from workup.text.matching.words import HAN_CHARACTER, LETTERS, fold

_SAMPLE = 4_000
"""Characters read from each of the start, the middle and the end of a long text."""
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]")
_OTHER_SCRIPT = re.compile("[\u0400-\u1dff\uac00-\ud7af]|[\u0370-\u03ff]{3,}")
_WORD = re.compile(f"[{LETTERS}\u1e00-\u1eff]+")


def _words(block: str) -> frozenset[str]:
    return frozenset(block.split())


_ENGLISH = _words("""
    the and of with for is was are has have had not on at to from her his she he it my or but
    without since denies reports presents complains pain fever cough days day week history pt chest
    left right this that been were any all
""")
# Common words of French, Spanish, Portuguese, Italian, German, Dutch, Polish, Turkish, Swedish and
# Indonesian notes. None is also an English word or a usual abbreviation (des, est, mit, por).
_FOREIGN = _words("""
    le les une et avec sans depuis pour dans sur pas elle il je du au aux de la un que qui jours
    jour semaine douleur douleurs toux fievre gorge tete thoracique patiente ans mal ai el los las
    una con sin desde hace para del y tiene tengo dolor fiebre tos dias paciente pecho refiere
    presenta niega cabeza garganta anos en se muy com sem uma nao dor febre tosse em ha di che della
    senza giorni dolore febbre paziente nega gola der das und mit ohne seit ist nicht kein keine ein
    eine einer tagen tage husten fieber ich schmerzen patientin klagt habe bei auf im zu atemnot
    brustschmerzen halsschmerzen schnupfen kopfschmerzen het een geen sinds dagen koorts hoest
    hoesten pijn heeft niet nie jest od dni kaszel pacjent bez oraz ve bir yok hasta och har sedan
    feber hosta inte dan yang tidak dengan sejak hari demam batuk pasien
""")


def detect_language(text: str) -> Literal["en", "zh", "other"] | None:
    """Return the language of a text, or None if it has no words.

    Latin script is English unless it shows otherwise, because shorthand has few common words.
    Abbreviations such as CRP do not count against Chinese.
    """
    if len(text) > 3 * _SAMPLE:
        middle = len(text) // 2
        text = " ".join((text[:_SAMPLE], text[middle : middle + _SAMPLE], text[-_SAMPLE:]))
    if text.isascii():  # The same answer, for 2% less of the reader's time on English.
        return _latin_language(_WORD.findall(text.lower()))
    spelled = _WORD.findall(fold(text))
    words = [word.lower() for word in spelled]
    plain = sum(not word.isupper() for word in spelled)
    han, kana = len(HAN_CHARACTER.findall(text)), len(_KANA.findall(text))
    other = len(_OTHER_SCRIPT.findall(text))
    if (kana > han / 10 and kana + han > plain) or other > han + 2 * plain:
        return "other"
    prose = sum(word in _ENGLISH for word in words)
    if han > 2 * prose and 3 * han >= plain:
        return "zh"
    return _latin_language(words)


def _latin_language(words: list[str]) -> Literal["en", "other"] | None:
    if not words:
        return None
    distinct = set(words)
    accented = len(distinct) - sum(map(str.isascii, distinct))
    foreign = len(distinct & _FOREIGN) + accented / 2
    english = len(distinct & _ENGLISH)
    is_foreign = foreign >= 1.5 and foreign > english and 8 * foreign >= min(len(distinct), 80)
    return "other" if is_foreign else "en"
