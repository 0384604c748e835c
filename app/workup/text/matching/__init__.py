"""Finding the lexicon's wordings in text: words, spelling, patterns and their automaton."""
