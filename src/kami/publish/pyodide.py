"""Pyodide, which is Python for browsers: fetched once, checked, and cut down for a site."""

import hashlib
import json
import os
import re
import ssl
import tarfile
from collections.abc import Callable
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import truststore

from kami.native.cache import writable_root
from kami.publish.archives import bundle
from kami.words import BadInput, phrase

VERSION = "314.0.8"  # with a new one, see to licences.txt
SIZE = 6_487_361
_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_FILE = f"pyodide-{VERSION}.tgz"
_ADDRESS = f"https://registry.npmjs.org/pyodide/-/{_FILE}"
_PATIENCE = 30  # seconds of silence
_CHUNK = 2**16

# Parts of the standard library that nothing on a site imports. They are half of its size.
_UNUSED = re.compile(
    r"(_pyrepl|dbm|email|html|http|multiprocessing|sqlite3|unittest|wsgiref|xml|xmlrpc)/"
    r"|encodings/(?!__init__|aliases|ascii|cp437|latin_1|utf_)"
    r"|(_pydatetime|_pyio|argparse|bdb|configparser|difflib|doctest|ftplib|imaplib|mailbox)\."
    r"|(optparse|pdb|pickletools|plistlib|pstats|pydoc|smtplib|statistics|tarfile|trace)\."
    r"|.*/$"
)


def _kept() -> Path:
    return writable_root() / _FILE


def _is_whole(archive: bytes) -> bool:
    return hashlib.sha256(archive).hexdigest() == _SHA256


def is_fetched() -> bool:
    return _kept().is_file() and _is_whole(_kept().read_bytes())


def fetch(progress: Callable[[int, int], object] = lambda done, total: None) -> None:
    """From its makers' npm package, or from the file or address in KAMI_PYODIDE."""
    if is_fetched():
        return
    source = os.environ.get("KAMI_PYODIDE") or _ADDRESS
    try:
        archive = _read(source, progress)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", None) or error
        raise BadInput(
            phrase("publish.not_fetched", source=source, cause=cause, address=_ADDRESS)
        ) from None
    if not _is_whole(archive):
        raise BadInput(phrase("publish.not_whole", source=source, version=VERSION))
    _kept().write_bytes(archive)


def _read(source: str, progress: Callable[[int, int], object]) -> bytes:
    address = source if "://" in source else Path(source).resolve().as_uri()
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    archive = b""
    with urlopen(address, timeout=_PATIENCE, context=trust) as answer:
        while len(archive) <= SIZE and (chunk := answer.read(_CHUNK)):
            archive += chunk
            progress(min(len(archive), SIZE), SIZE)
    return archive


def runtime() -> dict[str, bytes]:
    """The files that web/client/site/python.js starts it from."""
    fetch()
    with tarfile.open(_kept()) as archive:
        files = {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
    with ZipFile(BytesIO(files["python_stdlib.zip"])) as library:
        names = [name for name in library.namelist() if not _UNUSED.match(name)]
        modules = {name: library.read(name) for name in names}
    modules["sitecustomize.py"] = b"import sys; sys.dont_write_bytecode = False"  # a page keeps it
    lock = {"info": json.loads(files["pyodide-lock.json"])["info"], "packages": {}}
    return {
        "loader": files["pyodide.mjs"],
        "glue": files["pyodide.asm.mjs"],
        "interpreter": files["pyodide.asm.wasm"],
        "library": bundle(modules),
        "lock": json.dumps(lock).encode(),
    }
