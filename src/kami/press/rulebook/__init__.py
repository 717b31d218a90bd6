"""The rules in words and pictures, for the page and rulebook.pdf alike."""

from kami.press.rulebook.outline import sections

__all__ = ["sections"]
