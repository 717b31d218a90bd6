"""Writes a site into a folder that may hold an earlier one, and other files too."""

import json
import os
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from kami.publish.archives import zipped
from kami.publish.page import GENERATOR
from kami.publish.site import FOLDERS, INDEX, LISTING
from kami.words import BadInput, phrase


def site_zip(files: Mapping[str, bytes]) -> bytes:
    return zipped(files, GENERATOR.encode())


def zip_beside(out: Path) -> Path:
    whole = out if out.name not in ("", "..") else out.resolve()
    return whole.parent / f"{whole.name or 'site'}.zip"


def require_room(out: Path) -> None:
    """Refuses a place where publishing would replace something that it did not write."""
    if out.exists() and not out.is_dir():
        raise BadInput(phrase("publish.not_a_folder", path=out))
    for path, is_ours in ((out / INDEX, _is_our_page), (zip_beside(out), _is_our_zip)):
        if os.path.lexists(path) and not (path.is_file() and is_ours(path)):
            raise BadInput(phrase("publish.not_ours", path=path))


def _is_our_page(path: Path) -> bool:
    with path.open("rb") as file:
        return f'name="generator" content="{GENERATOR}"'.encode() in file.read(4096)


def _is_our_zip(path: Path) -> bool:
    with suppress(BadZipFile), ZipFile(path) as archive:
        return archive.comment == GENERATOR.encode()
    return False


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    """Until index.html is swapped, which is the last step, an earlier site stands as it was."""
    require_room(out)
    with ExitStack() as undo:
        for name, content in files.items():
            path = out / name
            if name != INDEX and not (path.is_file() and path.read_bytes() == content):
                draft = _draft(path, content, undo)
                if not path.exists():
                    undo.callback(path.unlink, missing_ok=True)
                draft.replace(path)
        archive = _draft(zip_beside(out), site_zip(files), undo)
        page = _draft(out / INDEX, files[INDEX], undo)
        archive.replace(zip_beside(out))
        page.replace(out / INDEX)
        undo.pop_all()
    for folder in out.iterdir():
        if re.fullmatch(FOLDERS, folder.name) and f"{folder.name}/{LISTING}" not in files:
            with suppress(OSError, ValueError, TypeError):  # what is left over does no harm
                _remove_listed(folder)


def _draft(path: Path, content: bytes, undo: ExitStack) -> Path:
    """The content under a name of its own, beside where it is to go."""
    for folder in reversed([parent for parent in path.parents if not parent.exists()]):
        folder.mkdir()
        undo.callback(_remove_if_empty, folder)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    undo.callback(draft.unlink, missing_ok=True)
    try:
        draft.write_bytes(content)
    except OSError as error:
        raise BadInput(phrase("publish.not_written", path=path, cause=error.strerror)) from None
    return draft


def _remove_listed(folder: Path) -> None:
    for path in _listed(folder):
        path.unlink(missing_ok=True)
        for parent in path.parents[: len(path.relative_to(folder).parts)]:
            _remove_if_empty(parent)


def _listed(folder: Path) -> Iterator[Path]:
    inside = folder.parent.resolve() / folder.name
    for name in (*json.loads((folder / LISTING).read_bytes()), LISTING):
        if (folder / name).resolve().is_relative_to(inside):
            yield folder / name


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
