"""Checks the designer's own pictures."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageCms, ImageOps

from kami.sets.limits import (
    MAX_PICTURE,
    MAX_PICTURE_PIXELS,
    MAX_PICTURE_SIDE,
    MAX_PICTURES,
    MEGABYTE,
)
from kami.words import BadInput, phrase


class PictureBudget:
    """The pictures of one set, which share its limits."""

    def __init__(self) -> None:
        self._checked: dict[bytes, bytes] = {}
        self._bytes = 0
        self._pixels = 0

    def add(self, data: bytes) -> bytes:
        """The picture, whole and upright. BadInput gives the cause, but not the place."""
        if len(data) > MAX_PICTURE:
            raise BadInput(phrase("sheets.picture.large", most=MAX_PICTURE // MEGABYTE))
        self._bytes += len(data)
        self._check_totals()
        if data not in self._checked:
            self._checked[data] = self._check(data)
        return self._checked[data]

    def _check_totals(self) -> None:
        if self._bytes > MAX_PICTURES or self._pixels > MAX_PICTURE_PIXELS:
            megabytes, megapixels = MAX_PICTURES // MEGABYTE, MAX_PICTURE_PIXELS // 10**6
            raise BadInput(phrase("sheets.picture.total", most=megabytes, pixels=megapixels))

    def _check(self, data: bytes) -> bytes:
        too_wide = BadInput(phrase("sheets.picture.wide", most=MAX_PICTURE_SIDE))
        try:
            with (
                warnings.catch_warnings(action="ignore"),
                Image.open(BytesIO(data), formats=("PNG", "JPEG")) as image,
            ):
                if max(image.size) > MAX_PICTURE_SIDE:
                    raise too_wide
                self._pixels += image.width * image.height
                self._check_totals()
                image.load()
                return data if _is_plain(image) else _made_plain(image)
        except BadInput:
            raise
        except Image.DecompressionBombError:
            raise too_wide from None
        except (OSError, SyntaxError, ValueError):
            raise BadInput(phrase("sheets.picture.unreadable")) from None


def plain_picture(data: bytes) -> bytes:
    """Of one that was checked before, perhaps by a release that let more through."""
    with Image.open(BytesIO(data)) as image:
        return data if _is_plain(image) else _made_plain(image)


def _is_plain(image: Image.Image) -> bool:
    """Whether a browser, a PDF, a print shop's PNG and a spreadsheet would all show it alike."""
    upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    channels = bytes(layer[0] for layer in getattr(image, "layer", ()))
    as_rgb = len(channels) == 3 and (channels == b"RGB" or image.info.get("adobe_transform") == 0)
    return upright and image.format != "MPO" and image.mode != "CMYK" and not as_rgb


def _made_plain(image: Image.Image) -> bytes:
    upright, profile = ImageOps.exif_transpose(image), image.info.get("icc_profile")
    kind = "PNG" if image.format == "PNG" else "JPEG"
    if upright.mode == "CMYK":
        upright, profile = _from_inks(upright, profile), None
    while True:
        saved = BytesIO()
        upright.save(saved, kind, quality=90, icc_profile=profile)
        if saved.tell() <= MAX_PICTURE:
            return saved.getvalue()
        if upright.size == (1, 1):  # the profile alone is too large
            raise ValueError
        upright = upright.resize([-(-side // 2) for side in upright.size])


def _from_inks(image: Image.Image, profile: bytes | None) -> Image.Image:
    with suppress(ImageCms.PyCMSError):
        screen = ImageCms.createProfile("sRGB")
        if profile and (
            found := ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode="RGB")
        ):
            return found
    return image.convert("RGB")
