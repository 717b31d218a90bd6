"""What a set says of itself to those who play it. None of it changes the play."""

from dataclasses import asdict, dataclass

# The longest that each may be. Only the note may have several lines.
ABOUT_FIELDS = {"title": 80, "credits": 300, "contact": 200, "note": 900}


@dataclass(frozen=True)
class About:
    title: str = ""
    credits: str = ""
    contact: str = ""  # where feedback may be sent
    note: str = ""

    def to_json(self) -> dict[str, str]:
        """The fields that are filled in."""
        return {name: text for name, text in asdict(self).items() if text}
