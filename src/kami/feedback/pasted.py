"""Feedback as a text for a forum: lines for people, then the whole file packed for the inbox.

The packing is zlib in base 32. Its capitals and digits mean nothing to a forum's markup, and
whatever else quoting or wrapping puts among them is passed over.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator

from kami.feedback.file import MAX_FEEDBACK_BYTES
from kami.feedback.questions import SCALE
from kami.feedback.shapes import Feedback
from kami.words import BadInput, phrase, say

BEGIN, END = "KAMI-FEEDBACK-BEGIN", "KAMI-FEEDBACK-END"
_WIDTH = 72
_MARKUP = re.compile(r"<[^<>]{1,40}>|^\w{1,20}>", re.MULTILINE)  # a tag, or a name that quotes


def forum_text(feedback: Feedback, language: str) -> str:
    lines = [say("feedback.text.title", language, title=feedback["title"] or "Kami no Jitsu"), ""]
    for name, answer in feedback["answers"].items():
        told = f"{answer}/{SCALE[-1]}" if isinstance(answer, int) else answer.replace(BEGIN, "")
        lines.append(f"- {say(f'feedback.question.{name}', language)} {told}")
    file = json.dumps(feedback, ensure_ascii=False, separators=(",", ":"))
    code = base64.b32encode(zlib.compress(file.encode(errors="replace"), 9)).decode().rstrip("=")
    rows = [code[start : start + _WIDTH] for start in range(0, len(code), _WIDTH)]
    lines += ["", say("feedback.text.code", language), "```", BEGIN, *rows, END, "```"]
    return "\n".join(lines)


def packed_in(text: str) -> Iterator[str]:
    """Each piece of feedback in a text, which may be a whole thread."""
    for part in text.split(BEGIN)[1:]:
        yield part.partition(END)[0]


def unpacked(packed: str) -> bytes:
    code = re.sub(r"[^A-Z2-7]+", "", _MARKUP.sub("", packed))
    stream = zlib.decompressobj()
    try:
        # Filled up to whole groups: zlib knows its own end.
        data = base64.b32decode(code + "A" * (-len(code) % 8))
        file = stream.decompress(data, MAX_FEEDBACK_BYTES + 1)
    except zlib.error:
        raise BadInput(phrase("feedback.refused.damaged_text")) from None
    if not stream.eof and len(file) <= MAX_FEEDBACK_BYTES:
        raise BadInput(phrase("feedback.refused.damaged_text"))
    return file
