"""The Chromium that `./check` installs."""

import shutil


def chromium_program() -> str | None:
    """None leaves it to Playwright's own."""
    # The shell is the same engine with no window around it, so a new visitor costs far less.
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")
