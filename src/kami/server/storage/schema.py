"""The server's own tables, as the steps of migrations. `migrations.py` puts them in order."""

GAMES = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        opponent TEXT NOT NULL,  -- human, shared or a level
        edition TEXT,
        record TEXT NOT NULL,  -- JSON: all of the record but its tiles, cards and events
        pieces TEXT NOT NULL,  -- a key of the table pieces
        workshop_set TEXT,
        owned INTEGER NOT NULL,  -- whether the server's owners may play it
        version INTEGER NOT NULL DEFAULT 0,  -- of its last change
        held TEXT,  -- a defender's commit that waits for the attacker's
        resigned TEXT,
        lifted TEXT,  -- the clan that a shared screen shows
        rematch TEXT,
        rematch_by TEXT,
        summary TEXT,  -- JSON, so that a list of games replays none
        updated REAL
    )""",
    "CREATE INDEX games_owned ON games (number) WHERE owned",
    "CREATE INDEX games_by_workshop_set ON games (workshop_set) WHERE workshop_set IS NOT NULL",
    """CREATE TABLE seats (
        game INTEGER NOT NULL,
        clan TEXT NOT NULL,
        token_hash TEXT,
        name TEXT NOT NULL,
        level TEXT,
        PRIMARY KEY (game, clan)
    ) WITHOUT ROWID""",
    # A game's events are rebuilt from its changes, in order. Each change keeps the first `kept`
    # events, and adds its own.
    """CREATE TABLE changes (
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        kept INTEGER NOT NULL,
        events TEXT NOT NULL,  -- one a line
        seat TEXT,  -- with n and request: what a person sent, to know it if it comes again
        n INTEGER,
        request TEXT,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID""",
    """CREATE TABLE messages (
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        clan TEXT NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID""",
    """CREATE TABLE pieces (
        key TEXT PRIMARY KEY,
        json TEXT NOT NULL  -- a record's tiles and cards, with the keys of their pictures
    )""",
    "CREATE TABLE piece_pictures (key TEXT PRIMARY KEY, file BLOB NOT NULL)",
    "CREATE TABLE owners (key_hash TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID",
)

DECLINED_REMATCHES_AND_MESSAGE_KEYS = (
    "ALTER TABLE games ADD rematch_declined INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE messages ADD key TEXT",
    "CREATE INDEX seats_by_token ON seats (token_hash)",
)

DEALS = ("ALTER TABLE games ADD deal TEXT",)  # JSON, or NULL if the game's draws are random

# `room/kept_review.py` writes and reads the text.
REVIEWS = ("CREATE TABLE reviews (game INTEGER PRIMARY KEY, text TEXT NOT NULL)",)
