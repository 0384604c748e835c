"""From a note to the numbers that the text kinds condition on."""
