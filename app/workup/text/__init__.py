"""Reading clinical text: sections, findings, their context, tokens and sentence embeddings.

Start at `reader`, which runs the stages in order and returns a `reading`.
"""
