"""Unpacks a workbook, which is a zip file, within the limits."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from kami.sets.limits import MAX_CELL_BYTES, MAX_PARTS, MAX_UNPACKED, MEGABYTE
from kami.words import BadInput, phrase

_PICTURE_FOLDERS = ("xl/media/", "Pictures/")
_PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"II*", b"MM\0*", b"RIFF")


def unpack(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        entries = archive.infolist()
        if len(entries) > MAX_PARTS:
            raise BadInput(phrase("sheets.file.parts", most=MAX_PARTS))
        if sum(entry.file_size for entry in entries) > MAX_UNPACKED:
            raise BadInput(phrase("sheets.file.unpacked", most=MAX_UNPACKED // MEGABYTE))
        parts = {entry.filename: _read(archive, entry) for entry in entries}
    markup = [part for name, part in parts.items() if not _is_picture(name, part)]
    if sum(map(len, markup)) > MAX_CELL_BYTES:
        raise BadInput(phrase("sheets.file.cells", most=MAX_CELL_BYTES // MEGABYTE))
    # No spreadsheet writes entities, and they can swell a small file without limit.
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in markup):
        raise BadInput(phrase("sheets.file.damaged"))
    return parts


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput(phrase("sheets.file.damaged"))
    with archive.open(entry) as part:
        return part.read(entry.file_size)  # never more, should the size be a lie


def _is_picture(name: str, part: bytes) -> bool:
    return name.startswith(_PICTURE_FOLDERS) and part.startswith(_PICTURE_MARKS)
