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
    , rematch_declined INTEGER NOT NULL DEFAULT 0);
CREATE TABLE messages (
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        clan TEXT NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL, key TEXT,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID;
CREATE TABLE owners (key_hash TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "owners" VALUES('93ea4fde57bb11f30972203280546b0a103f22ad16c4fe6869ba074ba4876f52');
CREATE TABLE piece_pictures (key TEXT PRIMARY KEY, file BLOB NOT NULL);
CREATE TABLE pieces (
        key TEXT PRIMARY KEY,
        json TEXT NOT NULL  -- a record's tiles and cards, with the keys of their pictures
    );
CREATE TABLE seats (
        game INTEGER NOT NULL,
        clan TEXT NOT NULL,
        token_hash TEXT,
        name TEXT NOT NULL,
        level TEXT,
        PRIMARY KEY (game, clan)
    ) WITHOUT ROWID;
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE workshop_drafts (
        id TEXT PRIMARY KEY,
        set_id TEXT NOT NULL,
        created REAL NOT NULL,
        base TEXT,
        content TEXT NOT NULL
    );
CREATE TABLE workshop_feedback (
        set_id TEXT NOT NULL,
        id TEXT NOT NULL,
        sent INTEGER NOT NULL,
        play_key TEXT NOT NULL,
        facts TEXT NOT NULL,  -- JSON: all of the file but its record
        standing TEXT NOT NULL,  -- JSON, so that the inbox replays no game
        record TEXT,
        PRIMARY KEY (set_id, id)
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
INSERT INTO "workshop_pictures" VALUES('78a96b9fb97057057671f92f827d347a24c95bad1386b5e92b975641e7e1087e','cj-k8ZsWM6i4K6T6awWqEg',X'89504E470D0A1A0A0000000D4948445200000018000000100802000000834628C20000001A49444154789C63FCCF401DC0442573460D1A3568D4A0116B1000D83D011F02119CA60000000049454E44AE426082',1.79821135732977080345e+09);
INSERT INTO "workshop_pictures" VALUES('3fab87d6c4e6e4d6f80c7678a8f59aab8fc03af67fa90c1f4a8591f266e2760c','cj-k8ZsWM6i4K6T6awWqEg',X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080010001803012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F1CA28A2BF713CC0A28A2803FFD9',1.79821135732984066016e+09);
INSERT INTO "workshop_pictures" VALUES('9d4f8ff528a6be6b1666dc2a8dd9ba56295dc08e7fec8ea3b2e9afe54aa7ddb9','cj-k8ZsWM6i4K6T6awWqEg',X'89504E470D0A1A0A0000000D4948445200000018000000100802000000834628C20000001B49444154789C63FCBF94812A80893AC68C1A346AD0A84123D72000C7F001C438FAD1F80000000049454E44AE426082',1.79821135758864068983e+09);
CREATE TABLE workshop_sets (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        draft TEXT NOT NULL
    , base TEXT);
INSERT INTO "workshop_sets" VALUES('cj-k8ZsWM6i4K6T6awWqEg','Sample',3,1.79821135766180181499e+09,'{"rules":{"temples":4,"pawn_unlocks":[2,3],"coast":"loose","battle_prize":1},"tiles":[{"id":"F1","terrain":"forest","coast":false,"points":1,"rounds":1,"stat":"land","change":1,"count":6,"name":"Bosque do Dragão","text":"=1+1","powers":[{"when":"build","do":"points","amount":1,"per":"neighbour"}]},{"id":"C1","terrain":"city","coast":false,"points":1,"rounds":1,"stat":null,"change":0,"count":12,"name":"京都","picture":"78a96b9fb97057057671f92f827d347a24c95bad1386b5e92b975641e7e1087e"},{"id":"M1","terrain":"mountain","coast":false,"points":5,"rounds":1,"stat":"move","change":-1,"count":6},{"id":"S1","terrain":"forest","coast":true,"points":1,"rounds":1,"stat":null,"change":0,"count":2,"text":"Mar, \"sal\"; sol"}],"cards":[{"id":"A1","stat":"attack","bonus":1,"count":9,"name":"+1 <b>"},{"id":"7","stat":"move","bonus":2,"count":9,"picture":"3fab87d6c4e6e4d6f80c7678a8f59aab8fc03af67fa90c1f4a8591f266e2760c"},{"id":"K1","stat":null,"bonus":0,"count":2,"powers":[{"when":"invoke","do":"banish","amount":2}],"name":"Ninja"}],"about":{},"format":2,"map":[".RFFB","RCCCMB",".","..M"],"powers":[{"when":"end","if":"most","do":"points","amount":5,"per":"mountain"},{"when":"turn","do":"points","amount":0}],"patrons":[{"id":"Inari","powers":[{"when":"wait","if":"forest","do":"rounds","amount":-1}],"name":"Inári","text":"Do arroz.","picture":"9d4f8ff528a6be6b1666dc2a8dd9ba56295dc08e7fec8ea3b2e9afe54aa7ddb9"},{"id":"Benten","powers":[{"when":"always","do":"hand","amount":1}]}]}','Z2UpDr9eVi5VVILl-CYFjA');
CREATE TABLE workshop_versions (
        id TEXT PRIMARY KEY,
        set_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        note TEXT NOT NULL,
        created REAL NOT NULL,
        changes TEXT NOT NULL,
        digest TEXT NOT NULL,
        content TEXT NOT NULL,
        UNIQUE (set_id, number)
    );
INSERT INTO "workshop_versions" VALUES('KOEprFmk4eIJAtW6nHGAtg','cj-k8ZsWM6i4K6T6awWqEg',1,'',1.79821135733583760268e+09,'{"first": [], "count": 0}','f47835dbf36effeaac5b08722c85c70d5f7338c3b1887b4f435f3e6f54975096','{"rules":{"temples":4,"pawn_unlocks":[2,3],"coast":"loose","battle_prize":1},"tiles":[{"id":"F1","terrain":"forest","coast":false,"points":1,"rounds":1,"stat":"land","change":1,"count":6,"name":"Bosque do Dragão","text":"=1+1"},{"id":"C1","terrain":"city","coast":false,"points":1,"rounds":1,"stat":null,"change":0,"count":12,"name":"京都","picture":"78a96b9fb97057057671f92f827d347a24c95bad1386b5e92b975641e7e1087e"},{"id":"M1","terrain":"mountain","coast":false,"points":5,"rounds":1,"stat":"move","change":-1,"count":6},{"id":"S1","terrain":"forest","coast":true,"points":1,"rounds":1,"stat":null,"change":0,"count":2,"text":"Mar, \"sal\"; sol"}],"cards":[{"id":"A1","stat":"attack","bonus":1,"count":9,"name":"+1 <b>"},{"id":"7","stat":"move","bonus":2,"count":9,"picture":"3fab87d6c4e6e4d6f80c7678a8f59aab8fc03af67fa90c1f4a8591f266e2760c"}],"about":{}}');
INSERT INTO "workshop_versions" VALUES('Z2UpDr9eVi5VVILl-CYFjA','cj-k8ZsWM6i4K6T6awWqEg',2,'Poderes',1.79821135764101266863e+09,'{"first": [{"part": "map", "field": "map", "old": ["RFFFFFB", "RCCCCCB", "RCCCCCB", "RMMMMMB"], "new": [".RFFB", "RCCCMB"]}, {"part": "powers", "added": true, "power": {"when": "end", "if": "most", "do": "points", "amount": 5, "per": "mountain"}}, {"part": "tiles", "id": "F1", "added": true, "power": {"when": "build", "do": "points", "amount": 1, "per": "neighbour"}}, {"part": "cards", "id": "K1", "added": true}, {"part": "cards", "id": "K1", "added": true, "power": {"when": "invoke", "do": "banish", "amount": 2}}, {"part": "patrons", "id": "Inari", "added": true}, {"part": "patrons", "id": "Inari", "added": true, "power": {"when": "wait", "if": "forest", "do": "rounds", "amount": -1}}, {"part": "patrons", "id": "Benten", "added": true}], "count": 9, "base": 1}','a34ac4b34f20fe019069ed3fca3746d1c6d33b4df830cad7871ba01e12776a06','{"rules":{"temples":4,"pawn_unlocks":[2,3],"coast":"loose","battle_prize":1},"tiles":[{"id":"F1","terrain":"forest","coast":false,"points":1,"rounds":1,"stat":"land","change":1,"count":6,"name":"Bosque do Dragão","text":"=1+1","powers":[{"when":"build","do":"points","amount":1,"per":"neighbour"}]},{"id":"C1","terrain":"city","coast":false,"points":1,"rounds":1,"stat":null,"change":0,"count":12,"name":"京都","picture":"78a96b9fb97057057671f92f827d347a24c95bad1386b5e92b975641e7e1087e"},{"id":"M1","terrain":"mountain","coast":false,"points":5,"rounds":1,"stat":"move","change":-1,"count":6},{"id":"S1","terrain":"forest","coast":true,"points":1,"rounds":1,"stat":null,"change":0,"count":2,"text":"Mar, \"sal\"; sol"}],"cards":[{"id":"A1","stat":"attack","bonus":1,"count":9,"name":"+1 <b>"},{"id":"7","stat":"move","bonus":2,"count":9,"picture":"3fab87d6c4e6e4d6f80c7678a8f59aab8fc03af67fa90c1f4a8591f266e2760c"},{"id":"K1","stat":null,"bonus":0,"count":2,"name":"Ninja","powers":[{"when":"invoke","do":"banish","amount":2}]}],"about":{},"format":2,"map":[".RFFB","RCCCMB"],"powers":[{"when":"end","if":"most","do":"points","amount":5,"per":"mountain"}],"patrons":[{"id":"Inari","name":"Inári","text":"Do arroz.","powers":[{"when":"wait","if":"forest","do":"rounds","amount":-1}],"picture":"9d4f8ff528a6be6b1666dc2a8dd9ba56295dc08e7fec8ea3b2e9afe54aa7ddb9"},{"id":"Benten","powers":[{"when":"always","do":"hand","amount":1}]}]}');
CREATE INDEX games_owned ON games (number) WHERE owned;
CREATE INDEX games_by_workshop_set ON games (workshop_set) WHERE workshop_set IS NOT NULL;
CREATE INDEX workshop_jobs_by_set ON workshop_jobs (set_id);
CREATE INDEX seats_by_token ON seats (token_hash);
COMMIT;
PRAGMA user_version = 5;
