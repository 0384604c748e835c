"""Data files as hospitals save them, read one row at a time.

    file → delimited | workbook | jsonlines → records → rows → examples

`records` gives every format one shape, headers and cells. `columns` says what each header means
to a model, `rows` turns a record into a case and its labels, and `examples` reads a whole file.
"""
