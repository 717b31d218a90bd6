"""The files that a job leaves, in a folder of its own."""

import json
import re
import shutil
from pathlib import Path
from sqlite3 import Row
from zipfile import ZipFile

from kami.press.folders import SHOP_FOLDER, TABLETOP_FOLDER
from kami.room.errors import NotFound
from kami.whole_files import remove_abandoned_drafts
from kami.words import phrase

SITE_ZIP = "site.zip"
_OFFERED = (".html", ".json", ".pdf", ".vtt", ".xlsx", ".zip")


def folder_of(data_folder: Path, job_id: str) -> Path:
    return data_folder / "workshop" / job_id


def offered_names(out: Path) -> list[str]:
    return sorted(path.name for path in out.glob("*") if path.suffix in _OFFERED)


def offered_file(out: Path, name: str) -> Path:
    """Finds a job's file among those that exist, so that no name can lead out of the folder."""
    for path in out.rglob("*"):
        if path.suffix in _OFFERED and path.relative_to(out).as_posix() == name:
            return path
    raise NotFound(phrase("workshop.refused.gone"))


def site_file(out: Path, name: str) -> bytes:
    """Reads one file of a published site from its zip."""
    try:
        with ZipFile(out / SITE_ZIP) as site:
            return site.read(name)
    except (OSError, KeyError):
        raise NotFound(phrase("workshop.refused.gone")) from None


def download_name(version: Row, file: Path) -> str:
    """Gives a name such as "Hanami v3 rulebook.pdf", which every file system accepts."""
    title = json.loads(version["content"]).get("about", {}).get("title") or version["name"]
    ending = ".zip" if file.name == SITE_ZIP else f" {file.name}"
    return re.sub(r'[\\/:*?"<>|\x00-\x1f\x7f]', "_", f"{title} v{version['number']}{ending}")


def remove_scratch(out: Path) -> None:
    """Removes what a killed job may have left half made."""
    for name in (SHOP_FOLDER, TABLETOP_FOLDER):
        shutil.rmtree(out / name, ignore_errors=True)
    for folder in (out, *out.glob("*/")):
        remove_abandoned_drafts(folder)
