"""The questions of the printed sheet and of the page. Each is worded under `feedback.question`."""

from kami.feedback.shapes import Questions

RATINGS = ("clear", "choices", "fair", "length", "again")
SCALE = range(1, 6)
WRITTEN = ("best", "dull", "unclear", "pieces", "change")
COMMENT = "comment"  # on paper, the margins serve

MAX_ANSWER = 2000  # characters


def questions() -> Questions:
    return {
        "ratings": list(RATINGS),
        "scale": list(SCALE),
        "written": list(WRITTEN),
        "comment": COMMENT,
        "longest": MAX_ANSWER,
    }
