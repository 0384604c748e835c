"""The paper's own recipes, which embed a note whole and do not use the reader's findings."""
