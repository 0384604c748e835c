"""Text factors that take the reader's findings as soft evidence. `paper` has the published ones."""
