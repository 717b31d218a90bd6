"""Decodes a text file: as Unicode, or else as Windows-1252 if that makes sense of it."""

import codecs
import re
from dataclasses import dataclass

from kami.sets.limits import MAX_ROWS

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UNDECODED = "\udc80"  # no sound file can hold this, as it could hold U+FFFD
codecs.register_error("kami-mark", lambda error: (_UNDECODED, getattr(error, "end", 0)))

# What the letters of a Mac, of DOS and of other scripts become when read as Windows-1252.
_NONSENSE = re.compile(
    rf"{_UNDECODED}|[†‡ˆ‰‹›ƒ˜‚„¢¤¦¨¬¯¸¶¼½¾][^\W\d]|[^\W\d][†‡ˆ‰‹›ƒ˜‚„¢¤¦¨¬¯¸¡¿]"
    r"|(?<!Mc)(?<=[a-z])[À-ÖØ-ÞŠŽŸŒ]|[A-Z]Ž[a-z]|[a-z]™[a-rt-z]|\xad[À-ÿ]|[^\W\d][£¥§][^\W\d]|[À-ÿ]{4}|ç[b-df-hj-np-tv-z]|(?<![^\W\d])[ŽŸ](?![a-zA-Z])"
)
# Only a small accented letter inside a word speaks for Windows-1252 and against the others.
_TELLING = re.compile("[A-Za-z][à-ü]")
_NOT_ASCII = re.compile("[^\0-\x7f]")
# UTF-8 that some program once read as Windows-1252, or could not read at all.
GARBLED = re.compile("\ufffd|[ÃÂ][\x80-\xbf]|â€")


@dataclass(frozen=True)
class Decoded:
    text: str
    nonsense: int | None = None  # where in the text
    doubt: int | None = None


def decoded(data: bytes) -> Decoded:
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "kami-mark")
        return Decoded(text, text.index(_UNDECODED) if _UNDECODED in text else None)
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError:
        return _line_by_line(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None


def _line_by_line(data: bytes) -> Decoded:
    """A file that was edited on two systems may hold both encodings."""
    lines, length = [], 0
    nonsense = doubt = None
    accented = False
    for line in data.split(b"\n", MAX_ROWS):
        try:
            text = line.decode()
        except UnicodeDecodeError:
            text = line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "kami-mark")
            accented |= bool(_TELLING.search(text))
            if nonsense is None and (found := _NONSENSE.search(text)):
                nonsense = length + found.start()
            if doubt is None and (found := _NOT_ASCII.search(text)):
                doubt = length + found.start()
        lines.append(text)
        length += len(text) + 1
    return Decoded("\n".join(lines), nonsense, None if accented else doubt)
