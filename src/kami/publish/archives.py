"""Packing and naming files. The same content always gives the same bytes and the same name."""

import gzip
import hashlib
import json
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


def bundle(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each name and size, then the contents. The page's python.js reads it."""
    names = sorted(files)
    sizes = json.dumps([[name, len(files[name])] for name in names]).encode()
    return b"".join([sizes, b"\n", *(files[name] for name in names)])


def zipped(files: Mapping[str, bytes], comment: bytes) -> bytes:
    with ZipFile(saved := BytesIO(), "w") as archive:
        archive.comment = comment
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # a web server must be able to read it
            archive.writestr(entry, content, ZIP_STORED if name.endswith(PACKED) else ZIP_DEFLATED)
    return saved.getvalue()
