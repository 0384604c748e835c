"""Only `file.DataFile`, which programs may import from here."""
