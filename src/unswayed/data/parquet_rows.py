"""Rows from Parquet, a batch at a time."""

from collections.abc import Iterator
from pathlib import Path

from unswayed.core.errors import InputError
from unswayed.data import limits
from unswayed.data.row import Row

BATCH = 512


def parquet_rows(path: Path, name: str) -> Iterator[Row]:
    import pyarrow
    import pyarrow.parquet

    number = 0
    try:
        with pyarrow.parquet.ParquetFile(path, pre_buffer=False, buffer_size=2**20) as file:
            groups = (file.metadata.row_group(index) for index in range(file.num_row_groups))
            if sum(group.total_byte_size for group in groups) > limits.FILE_BYTES:
                raise InputError(f"{name}: unpacked, it is {limits.FILE_TOO_LARGE}")
            if len(set(file.schema_arrow.names)) < len(file.schema_arrow.names):
                raise InputError(f"{name}: two columns have the same name. Give each its own.")
            for batch in file.iter_batches(BATCH, use_threads=False):
                heavy = batch.nbytes > limits.ROW_CHARACTERS
                for index, fields in enumerate(batch.to_pylist()):
                    number += 1
                    if heavy and batch.slice(index, 1).nbytes > limits.ROW_CHARACTERS:
                        raise InputError(f"{name}, row {number}: {limits.ROW_TOO_LONG}")
                    yield Row(f"{name}, row {number}", fields)
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise InputError(f"{name}, row {number + 1}: broken Parquet ({error}). Fetch or export it again.") from None
