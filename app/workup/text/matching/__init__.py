"""Finding the lexicon's wordings in text: words, the pattern language and its automaton."""
