"""From a case to the words, findings and patient that a model takes."""
