"""Sets as files: .xlsx and .ods workbooks, and folders of CSV files."""

from kami.sets.files.pictures import PictureBudget
from kami.sets.files.reading import SetReading, read_files, read_set, reading_of, reading_of_files
from kami.sets.files.workbook import workbook_bytes
from kami.sets.files.writing import write_set

__all__ = [
    "PictureBudget",
    "SetReading",
    "read_files",
    "read_set",
    "reading_of",
    "reading_of_files",
    "workbook_bytes",
    "write_set",
]
