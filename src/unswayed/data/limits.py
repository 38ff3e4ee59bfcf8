"""Limits on users' files. Each is far above real use, and is there to fail fast on the wrong file."""

FILE_BYTES = 16 * 2**30
ROW_CHARACTERS = 16 * 2**20
NESTING = 64
COLUMNS = 10_000
# How far down a table's header, or a transcript's first turn, may be.
TITLE_LINES = 30

FILE_TOO_LARGE = f"larger than the limit of {FILE_BYTES // 2**30} GiB. Split it, or take a sample."
ROW_TOO_LONG = f"this row is over the limit of {ROW_CHARACTERS:,} characters. Split it, or look for an unclosed quote."
TOO_DEEP = f"nested deeper than the limit of {NESTING} levels. Flatten it."
