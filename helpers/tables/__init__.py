"""Reading a user's own file. Start at `reader.read_table`, which calls these steps in turn.

1. From a file to cells of text
    files           what kind of file it is; errors that name it
    decoding        bytes to text
    separator       which character separates the cells
    delimited       a text file's cells
    workbook        an Excel sheet's cells. `workbook_size` first refuses one that is too large
    data_sets       a Stata or SPSS file's cells
2. From cells to a header and rows of data
    layout          where the data start, judged from the first rows
    header          which rows name the columns. `number_names` knows years and doses from data
    rows            leaving out blank rows, comments, footnotes and a second table
    totals          telling a total from data
    fields          rows that are longer or shorter than the header
    names           a name of its own for each column
3. From cells to values
    columns         which type each column gets
    shapes          a column's cells sorted into numbers, dates, gaps and words
    numeric, dates, words       one for each type
    codes           numbers such as -999, which may mean "missing"
4. report           what is printed

All steps share `reading` (the arguments and the notes so far), `table` (the cells and their
limits), `cells` (what one cell means, with the marks for a missing value) and `row_kinds` (what
one row looks like).

Two files stand beside `read_table`: `sheets` gives a file's cells with no step after the first,
and `choice` takes the columns for a regression out of a table.

The estimators have a test of their own for text that is meant as a number, `meant_as_number` in
`helpers.models.columns`. A new way to write a number belongs there too.

The rules are listed in docs/your-data.md, and tested in tests/tables. A new message needs Korean:
see docs/korean.md.
"""

from helpers.tables.choice import choose_columns, find_columns
from helpers.tables.codes import likely_codes
from helpers.tables.reader import read_table
from helpers.tables.sheets import read_sheets, text_format

__all__ = [
    "choose_columns",
    "find_columns",
    "likely_codes",
    "read_sheets",
    "read_table",
    "text_format",
]
