"""Packing and naming files. The same content always gives the same bytes and the same name."""

import gzip
import hashlib
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

# Many hosts compress nothing, and some unpack a .gz on the way. All leave a .bin alone.
PACKED = ".bin"


def packed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def digest(*parts: bytes) -> str:
    whole = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(whole).hexdigest()[:12]


def plain_zip(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: it is smaller when packed as a whole."""
    return _zip(files, ZIP_STORED)


def compressed_zip(files: Mapping[str, bytes], comment: bytes) -> bytes:
    return _zip(files, ZIP_DEFLATED, comment)


def _zip(files: Mapping[str, bytes], method: int, comment: bytes = b"") -> bytes:
    with ZipFile(saved := BytesIO(), "w") as archive:
        archive.comment = comment
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # a web server must be able to read it
            archive.writestr(entry, content, ZIP_STORED if name.endswith(PACKED) else method)
    return saved.getvalue()
