PRAGMA user_version = 2;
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
INSERT INTO "changes" VALUES(1,1,0,'tile F3
tile F4
tile F5
tile F2
tile F7
tile C6
tile C5
tile C1
tile C1
tile C4
tile C2
tile C4
tile C1
tile C2
tile C6
tile M4
tile M4
tile M7
tile M3
tile M6',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(1,2,20,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(1,3,20,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(1,4,20,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(1,5,20,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(1,6,20,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(2,1,0,'tile F5
tile F5
tile F4
tile F4
tile F2
tile C4
tile C1
tile C3
tile C1
tile C5
tile C5
tile C1
tile C5
tile C6
tile C7
tile M4
tile M1
tile M5
tile M2
tile M3',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(2,2,20,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,1,0,'tile F1
tile F1
tile F1
tile F2
tile F2
tile C1
tile C1
tile C1
tile C1
tile C2
tile C2
tile C2
tile C2
tile C3
tile C3
tile M1
tile M1
tile M1
tile M2
tile M2
home -1,1
home 5,1
card A1
card A2
card D1
card L1
card V1
card A3
card D2
card D3
card L2
card V2
done
tile C7
place 0,-1',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,2,35,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,3,35,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,4,35,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(4,1,0,'tile F4
tile F3
tile F5
tile F6
tile F4
tile C7
tile C3
tile C5
tile C6
tile C6
tile C1
tile C3
tile C5
tile C1
tile C4
tile M2
tile M6
tile M4
tile M6
tile M1',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(4,2,20,'',NULL,NULL,NULL);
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
INSERT INTO "games" VALUES(1,'ff299b6d29855f85a89e7b22','human','literal','{"format": 1, "rules": {"cards_per_turn": "one", "land_tiles": "first", "movement": "straight", "coast": "loose"}}','0e799e201ae7f3c39b0661760c90ba93',NULL,0,6,NULL,'red',NULL,'f938c58aba0b719777602f13','red','{"round": 0, "score": {"red": 0, "blue": 0}, "result": {"winner": "blue", "reason": "resigned"}, "awaited": []}',1.79818394053836870189e+09,0);
INSERT INTO "games" VALUES(2,'f938c58aba0b719777602f13','human','literal','{"format": 1, "rules": {"cards_per_turn": "one", "land_tiles": "first", "movement": "straight", "coast": "loose"}}','0e799e201ae7f3c39b0661760c90ba93',NULL,0,2,NULL,NULL,NULL,NULL,NULL,'{"round": 0, "score": {"red": 0, "blue": 0}, "result": null, "awaited": ["red"]}',1.79818394054871201516e+09,0);
INSERT INTO "games" VALUES(3,'a7109535608da7f91fb73a06','human',NULL,'{"format": 1, "rules": {"move": 5}}','0e799e201ae7f3c39b0661760c90ba93',NULL,0,4,NULL,'red',NULL,NULL,'red','{"round": 1, "score": {"red": 0, "blue": 0}, "result": {"winner": "blue", "reason": "resigned"}, "awaited": []}',1.79818394057145500178e+09,1);
INSERT INTO "games" VALUES(4,'e1a0266df56e77c318b52ef2','human',NULL,'{"format": 1, "rules": {}}','0e799e201ae7f3c39b0661760c90ba93',NULL,0,2,NULL,'red',NULL,NULL,NULL,'{"round": 0, "score": {"red": 0, "blue": 0}, "result": {"winner": "blue", "reason": "resigned"}, "awaited": []}',1.79818394058725690843e+09,0);
CREATE TABLE messages (
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        clan TEXT NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL, key TEXT,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID;
INSERT INTO "messages" VALUES(1,3,'blue','Olá!',1798183940,'one');
INSERT INTO "messages" VALUES(2,-1,'red','Olá!',1798183940,'one');
INSERT INTO "messages" VALUES(2,2,'blue','Outra vez',1798183940,'two');
CREATE TABLE owners (key_hash TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "owners" VALUES('d386d2aba8d807f456dc8c49cb6b9456678c48405cda2d5a57ce28fbeb44e5d8');
CREATE TABLE piece_pictures (key TEXT PRIMARY KEY, file BLOB NOT NULL);
CREATE TABLE pieces (
        key TEXT PRIMARY KEY,
        json TEXT NOT NULL  -- a record's tiles and cards, with the keys of their pictures
    );
INSERT INTO "pieces" VALUES('0e799e201ae7f3c39b0661760c90ba93','{"tiles": [{"id": "F1", "terrain": "forest", "coast": false, "points": 1, "rounds": 1, "stat": "land", "change": 1, "count": 3}, {"id": "F2", "terrain": "forest", "coast": false, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 3}, {"id": "F3", "terrain": "forest", "coast": false, "points": 2, "rounds": 1, "stat": "defend", "change": -1, "count": 3}, {"id": "F4", "terrain": "forest", "coast": false, "points": 2, "rounds": 2, "stat": "move", "change": 1, "count": 4}, {"id": "F5", "terrain": "forest", "coast": false, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 3}, {"id": "F6", "terrain": "forest", "coast": false, "points": 4, "rounds": 2, "stat": "attack", "change": -1, "count": 2}, {"id": "F7", "terrain": "forest", "coast": false, "points": 5, "rounds": 3, "stat": "move", "change": -1, "count": 2}, {"id": "C1", "terrain": "city", "coast": false, "points": 1, "rounds": 1, "stat": "defend", "change": 1, "count": 4}, {"id": "C2", "terrain": "city", "coast": false, "points": 2, "rounds": 1, "stat": "land", "change": -1, "count": 4}, {"id": "C3", "terrain": "city", "coast": false, "points": 2, "rounds": 2, "stat": "attack", "change": 1, "count": 4}, {"id": "C4", "terrain": "city", "coast": false, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 4}, {"id": "C5", "terrain": "city", "coast": false, "points": 4, "rounds": 2, "stat": "defend", "change": -1, "count": 3}, {"id": "C6", "terrain": "city", "coast": false, "points": 4, "rounds": 3, "stat": "move", "change": 1, "count": 3}, {"id": "C7", "terrain": "city", "coast": false, "points": 6, "rounds": 3, "stat": "attack", "change": -1, "count": 2}, {"id": "M1", "terrain": "mountain", "coast": false, "points": 1, "rounds": 1, "stat": "attack", "change": 1, "count": 3}, {"id": "M2", "terrain": "mountain", "coast": false, "points": 2, "rounds": 1, "stat": "move", "change": -1, "count": 3}, {"id": "M3", "terrain": "mountain", "coast": false, "points": 2, "rounds": 2, "stat": "defend", "change": 1, "count": 4}, {"id": "M4", "terrain": "mountain", "coast": false, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 3}, {"id": "M5", "terrain": "mountain", "coast": false, "points": 3, "rounds": 3, "stat": "attack", "change": 2, "count": 2}, {"id": "M6", "terrain": "mountain", "coast": false, "points": 5, "rounds": 3, "stat": "land", "change": -1, "count": 3}, {"id": "M7", "terrain": "mountain", "coast": false, "points": 7, "rounds": 4, "stat": null, "change": 0, "count": 2}, {"id": "SF1", "terrain": "forest", "coast": true, "points": 1, "rounds": 1, "stat": "move", "change": 1, "count": 3}, {"id": "SF2", "terrain": "forest", "coast": true, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 2}, {"id": "SC1", "terrain": "city", "coast": true, "points": 2, "rounds": 1, "stat": "attack", "change": -1, "count": 3}, {"id": "SC2", "terrain": "city", "coast": true, "points": 3, "rounds": 2, "stat": "land", "change": 1, "count": 3}, {"id": "SM1", "terrain": "mountain", "coast": true, "points": 2, "rounds": 2, "stat": "defend", "change": 1, "count": 3}, {"id": "SM2", "terrain": "mountain", "coast": true, "points": 5, "rounds": 3, "stat": null, "change": 0, "count": 2}], "cards": [{"id": "A1", "stat": "attack", "bonus": 1, "count": 5}, {"id": "A2", "stat": "attack", "bonus": 2, "count": 4}, {"id": "A3", "stat": "attack", "bonus": 3, "count": 3}, {"id": "A4", "stat": "attack", "bonus": 4, "count": 1}, {"id": "D1", "stat": "defend", "bonus": 1, "count": 5}, {"id": "D2", "stat": "defend", "bonus": 2, "count": 4}, {"id": "D3", "stat": "defend", "bonus": 3, "count": 3}, {"id": "D4", "stat": "defend", "bonus": 4, "count": 1}, {"id": "L1", "stat": "land", "bonus": 1, "count": 6}, {"id": "L2", "stat": "land", "bonus": 2, "count": 3}, {"id": "L3", "stat": "land", "bonus": 3, "count": 1}, {"id": "V1", "stat": "move", "bonus": 1, "count": 5}, {"id": "V2", "stat": "move", "bonus": 2, "count": 4}, {"id": "V3", "stat": "move", "bonus": 3, "count": 3}]}');
CREATE TABLE seats (
        game INTEGER NOT NULL,
        clan TEXT NOT NULL,
        token_hash TEXT,
        name TEXT NOT NULL,
        level TEXT,
        PRIMARY KEY (game, clan)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,'blue','70536f6eb65fc711651ead13fa84365d476b9c087730ce27ffdf4e1296c8a17a','Rui',NULL);
INSERT INTO "seats" VALUES(1,'red','04412c21902e7e65df06555426cda4ce443a6ea7946f20cf7e573264ba031775','Inês',NULL);
INSERT INTO "seats" VALUES(2,'blue','04412c21902e7e65df06555426cda4ce443a6ea7946f20cf7e573264ba031775','Inês',NULL);
INSERT INTO "seats" VALUES(2,'red','70536f6eb65fc711651ead13fa84365d476b9c087730ce27ffdf4e1296c8a17a','Rui',NULL);
INSERT INTO "seats" VALUES(3,'blue','edf24688ee32dbec93dce073c5b3f89f93dbff7319eef7bc54544c89a34cbceb','',NULL);
INSERT INTO "seats" VALUES(3,'red','10aa0c0cc1e01fdf6f52982e69970aa77d864dcfba00652043496c362e36151e','',NULL);
INSERT INTO "seats" VALUES(4,'blue',NULL,'',NULL);
INSERT INTO "seats" VALUES(4,'red','6842d0fc0bf96f3674ad5e2b950f3dea7ad1bdd41438dbb58354e366f99db432','',NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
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
        data BLOB NOT NULL,
        PRIMARY KEY (digest, set_id)
    );
CREATE TABLE workshop_sets (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        draft TEXT NOT NULL
    );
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
CREATE INDEX games_owned ON games (number) WHERE owned;
CREATE INDEX games_by_workshop_set ON games (workshop_set) WHERE workshop_set IS NOT NULL;
CREATE INDEX workshop_jobs_by_set ON workshop_jobs (set_id);
CREATE INDEX seats_by_token ON seats (token_hash);
COMMIT;
