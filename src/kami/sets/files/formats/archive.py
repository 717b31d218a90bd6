"""Unpacks a workbook, which is a zip file, within the limits."""

import posixpath
from collections.abc import Iterator
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from kami.sets.limits import MAX_CELL_BYTES, MAX_PARTS, MAX_UNPACKED, MEGABYTE
from kami.words import BadInput, phrase

_TOO_MANY_CELLS = phrase("sheets.file.cells", most=MAX_CELL_BYTES // MEGABYTE)


class WorkbookParts:
    """By their names, in which neither case nor the kind of slash counts."""

    def __init__(self, data: bytes) -> None:
        with ZipFile(BytesIO(data)) as archive:
            entries = archive.infolist()
            if len(entries) > MAX_PARTS:
                raise BadInput(phrase("sheets.file.parts", most=MAX_PARTS))
            if sum(entry.file_size for entry in entries) > MAX_UNPACKED:
                raise BadInput(phrase("sheets.file.unpacked", most=MAX_UNPACKED // MEGABYTE))
            self._parts = {part_name(each.filename): _read(archive, each) for each in entries}
        self._markup = {name for name in self._parts if name.endswith((".xml", ".rels"))}
        self._check_markup()

    def _check_markup(self) -> None:
        if sum(len(self._parts[name]) for name in self._markup) > MAX_CELL_BYTES:
            raise BadInput(_TOO_MANY_CELLS)

    def __contains__(self, name: str) -> bool:
        return part_name(name) in self._parts

    def content(self, name: str) -> bytes:
        return self._parts.get(part_name(name), b"")

    def xml(self, name: str) -> Element:
        """An empty element if there is no such part."""
        return fromstring(self._markup_of(name)) if name in self else Element("none")

    def elements(self, name: str) -> Iterator[Element]:
        """Each as it ends, so that a reader can stop early."""
        return (element for _, element in iterparse(BytesIO(self._markup_of(name))))

    def _markup_of(self, name: str) -> bytes:
        content = self._parts[part_name(name)]
        if part_name(name) not in self._markup:
            self._markup.add(part_name(name))
            self._check_markup()
        # No spreadsheet writes entities, and they can swell a small file without limit.
        if b"<!ENTITY" in content.replace(b"\0", b""):
            raise BadInput(phrase("sheets.file.damaged"))
        return content


def part_name(name: str) -> str:
    return posixpath.normpath(unquote(name).replace("\\", "/")).lstrip("/").lower()


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise BadInput(phrase("sheets.file.locked"))
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput(phrase("sheets.file.packing"))
    with archive.open(entry) as part:
        return part.read(entry.file_size)  # never more, should the size be a lie
