"""Game ids, seats' tokens and owners' keys, from the system's random source."""

import hashlib
import secrets

TOKEN_FORM = "^[0-9a-f]{40}$"


def new_game_id() -> str:
    return secrets.token_hex(12)


def new_token() -> str:
    # Letters and digits only: a terminal or a chat program would cut a link at a final dash.
    return secrets.token_hex(20)


def hashed(token: str) -> str:
    """What is stored of a token. It has 160 random bits, so it needs no salt or slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
