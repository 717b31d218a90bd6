BEGIN TRANSACTION;
CREATE TABLE changes (
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        kept INTEGER NOT NULL,
        events TEXT NOT NULL,  -- one a line
        seat TEXT,  -- with n and request: what a person sent, to know it if it comes again
        n INTEGER,
        request TEXT,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID;
INSERT INTO "changes" VALUES(1,1,0,'tile F
tile F
tile F
tile F
tile F
tile Poor
tile Poor
tile Poor
tile Poor
tile Rich
tile C
tile C
tile C
tile C
tile C
tile M
tile M
tile M
tile M
tile M
home -1,1
home 5,1
done
tile C
place 2,4
step 1 E
done
done
tile C
place 2,5
step 1 W
done
done
tile C
place 2,6
done
build 4,1',NULL,NULL,NULL);
CREATE TABLE games (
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
    , rematch_declined INTEGER NOT NULL DEFAULT 0, deal TEXT);
INSERT INTO "games" VALUES(1,'a1008c2a5bfdac0448ec9c48','novice',NULL,'{"format": 1, "rules": {"hand": 0, "temples": 1}}','29b87836dd2702afe0585ca674baeb7d',NULL,0,1,NULL,NULL,NULL,NULL,NULL,'{"round": 2, "score": {"red": 0, "blue": 3}, "result": {"winner": "blue", "reason": "temples"}, "awaited": []}',1.7986976190361344814e+09,0,NULL);
CREATE TABLE messages (
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        clan TEXT NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL, key TEXT,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID;
CREATE TABLE owners (key_hash TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "owners" VALUES('725d41af6fd6e277cfc0bb2a67a3e041a3ad29616721811528cba794778dab4f');
CREATE TABLE piece_pictures (key TEXT PRIMARY KEY, file BLOB NOT NULL);
CREATE TABLE pieces (
        key TEXT PRIMARY KEY,
        json TEXT NOT NULL  -- a record's tiles and cards, with the keys of their pictures
    );
INSERT INTO "pieces" VALUES('29b87836dd2702afe0585ca674baeb7d','{"tiles": [{"id": "F", "terrain": "forest", "coast": false, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 60}, {"id": "C", "terrain": "city", "coast": false, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 60}, {"id": "M", "terrain": "mountain", "coast": false, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 60}, {"id": "SF", "terrain": "forest", "coast": true, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 20}, {"id": "SC", "terrain": "city", "coast": true, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 20}, {"id": "SM", "terrain": "mountain", "coast": true, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 20}, {"id": "Poor", "terrain": "city", "coast": false, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 20}, {"id": "Rich", "terrain": "city", "coast": false, "points": 3, "rounds": 1, "stat": null, "change": 0, "count": 20}], "cards": [{"id": "A1", "stat": "attack", "bonus": 1, "count": 6}, {"id": "A2", "stat": "attack", "bonus": 2, "count": 6}, {"id": "A3", "stat": "attack", "bonus": 3, "count": 6}, {"id": "D1", "stat": "defend", "bonus": 1, "count": 6}, {"id": "D2", "stat": "defend", "bonus": 2, "count": 6}, {"id": "D3", "stat": "defend", "bonus": 3, "count": 6}, {"id": "L1", "stat": "land", "bonus": 1, "count": 6}, {"id": "L2", "stat": "land", "bonus": 2, "count": 6}, {"id": "L3", "stat": "land", "bonus": 3, "count": 6}, {"id": "V1", "stat": "move", "bonus": 1, "count": 6}, {"id": "V2", "stat": "move", "bonus": 2, "count": 6}, {"id": "V3", "stat": "move", "bonus": 3, "count": 6}, {"id": "X", "stat": "move", "bonus": 0, "count": 60}]}');
CREATE TABLE reviews (game INTEGER PRIMARY KEY, text TEXT NOT NULL);
INSERT INTO "reviews" VALUES(1,'e6b0a2b537c763f2b39531e2f43e091d1c6e8afcdda2113610fb04284637a5ce
{"chances":[{"index":20,"red":0.99},{"index":21,"red":0.99},{"index":24,"red":0.99},{"index":29,"red":1.0},{"index":32,"red":0.0},{"index":34,"red":0.0},{"index":36,"red":0.0},{"index":37,"red":0.0}],"costliest":[{"index":32,"clan":"red","played":"done","best":"build 0,1","played_line":{"events":["done"],"log":[{"event":"done","verb":"done","clan":"red","mover":"red","round":2}]},"best_line":{"events":["build 0,1"],"log":[{"event":"build 0,1","verb":"build","clan":"red","mover":"red","round":2,"outcomes":[{"kind":"temple","clan":"red","at":[0,1],"tile":"Poor","island":false,"points":1,"built":1,"left":0},{"kind":"points","clan":"red","cause":"temple","at":[0,1],"points":1,"score":1},{"kind":"end","winner":"red","reason":"temples","finisher":"red"}],"at":[0,1],"tile":"Poor","points":1,"island":false,"unlocked":0}]},"reason":{"en":"That wins the game.","pt":"Assim ganha o jogo."},"played_chance":0.0,"best_chance":1.0,"loss":1.0}]}');
CREATE TABLE seats (
        game INTEGER NOT NULL,
        clan TEXT NOT NULL,
        token_hash TEXT,
        name TEXT NOT NULL,
        level TEXT,
        PRIMARY KEY (game, clan)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,'blue',NULL,'','novice');
INSERT INTO "seats" VALUES(1,'red','4218ff0c96cb6927c3dd616a073c508478a784d9f814b8c7c310fc08fa71fd3c','',NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE workshop_drafts (
        id TEXT PRIMARY KEY,
        set_id TEXT NOT NULL,
        created REAL NOT NULL,
        base TEXT,
        content TEXT NOT NULL
    , reason TEXT, note TEXT NOT NULL DEFAULT '');
CREATE TABLE workshop_feedback (
        number INTEGER PRIMARY KEY,
        set_id TEXT NOT NULL,
        id TEXT NOT NULL,  -- the same for all forms from one player of one game
        sender TEXT,  -- a short hash of the visitor's address; NULL if an owner brought the form
        sent INTEGER NOT NULL,  -- by the player's own clock
        play_key TEXT NOT NULL,
        facts TEXT NOT NULL,  -- JSON: all of the file but its record
        standing TEXT NOT NULL,  -- JSON: the game's progress, so that the inbox replays no game
        record TEXT
    );
CREATE TABLE workshop_jobs (
        id TEXT PRIMARY KEY,
        set_id TEXT NOT NULL,
        version_id TEXT NOT NULL,
        kind TEXT NOT NULL,
        created REAL NOT NULL,
        request TEXT NOT NULL,
        outcome TEXT
    );
CREATE TABLE workshop_pictures (
        digest TEXT NOT NULL,
        set_id TEXT NOT NULL,
        data BLOB NOT NULL, added REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (digest, set_id)
    );
CREATE TABLE workshop_sets (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        draft TEXT NOT NULL
    , base TEXT, last_change TEXT);
CREATE TABLE workshop_settled (
        set_id TEXT NOT NULL,
        mark TEXT NOT NULL,  -- the id of an event that was taken in, or the hash of a removed form
        PRIMARY KEY (set_id, mark)
    ) WITHOUT ROWID;
CREATE TABLE workshop_sites (
        set_id TEXT PRIMARY KEY,
        secret TEXT NOT NULL,  -- the key that opens its opinions
        relays TEXT NOT NULL,  -- JSON: those of the latest site
        listened TEXT NOT NULL,  -- JSON: those, and then the relays of earlier sites
        site_id TEXT UNIQUE  -- if the site was made on the command line
    , address TEXT NOT NULL DEFAULT '');
CREATE TABLE workshop_versions (
        id TEXT PRIMARY KEY,
        set_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        note TEXT NOT NULL,
        created REAL NOT NULL,
        changes TEXT NOT NULL,
        digest TEXT NOT NULL,
        content TEXT NOT NULL, reason TEXT, link TEXT,
        UNIQUE (set_id, number)
    );
CREATE INDEX games_owned ON games (number) WHERE owned;
CREATE INDEX games_by_workshop_set ON games (workshop_set) WHERE workshop_set IS NOT NULL;
CREATE INDEX workshop_jobs_by_set ON workshop_jobs (set_id);
CREATE INDEX seats_by_token ON seats (token_hash);
CREATE UNIQUE INDEX workshop_versions_by_link ON workshop_versions (link);
CREATE INDEX workshop_feedback_by_player ON workshop_feedback (set_id, id);
COMMIT;
PRAGMA user_version = 13;
