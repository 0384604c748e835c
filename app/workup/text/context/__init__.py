"""Judges each finding from the cues around it.

The method is ConText (Harkema et al., 2009), extended to lists, forms and Chinese. `layout` binds
the cues that look back and cuts the text into clauses; `scope` carries the others forward.
"""

from workup.assessment import Status
from workup.text.context.layout import lay_out
from workup.text.context.scope import apply_scopes
from workup.text.matching.words import Words
from workup.text.spotting import Cue, Target


def judge(words: Words, targets: list[Target], cues: list[Cue], default: Status) -> None:
    """Set the status, cue and grade of each target. `default` comes from the section's heading."""
    if targets:
        apply_scopes(words, lay_out(words, targets, cues), default)
