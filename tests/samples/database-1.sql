PRAGMA user_version = 1;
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
INSERT INTO "changes" VALUES(1,1,0,'tile F1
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
place 0,-1
step 1 E
step 1 E
step 1 E
done
done
tile C7
place 1,-1
step 1 W
step 1 W
step 1 W
done
fight 2,1',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(1,2,47,'','red',0,'play
commit D1');
INSERT INTO "changes" VALUES(1,3,47,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(2,1,0,'tile F1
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
INSERT INTO "changes" VALUES(2,2,35,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(2,3,35,'step 1 E','red',0,'play
step 1 E');
INSERT INTO "changes" VALUES(2,4,36,'step 1 S','red',1,'play
step 1 S');
INSERT INTO "changes" VALUES(2,5,36,'','red',2,'undo');
INSERT INTO "changes" VALUES(3,1,0,'tile F1
tile F1
tile F1
tile F1
tile F1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile M1
tile M1
tile M1
tile M1
tile M1',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,2,20,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,3,20,'home -1,3','red',0,'play
home -1,3');
INSERT INTO "changes" VALUES(3,4,21,'home 5,3
card A1
card 7
card A1
card A1
card 7
card A1
card 7
card A1
card 7
card A1','blue',0,'play
home 5,3');
INSERT INTO "changes" VALUES(3,5,32,'done
tile M1','red',1,'play
done');
INSERT INTO "changes" VALUES(3,6,34,'place 2,4','red',2,'play
place 2,4');
INSERT INTO "changes" VALUES(3,7,35,'step 1 E','red',3,'play
step 1 E');
INSERT INTO "changes" VALUES(3,8,36,'step 1 N','red',4,'play
step 1 N');
INSERT INTO "changes" VALUES(3,9,37,'play 7','red',5,'play
play 7');
INSERT INTO "changes" VALUES(3,10,38,'step 1 N','red',6,'play
step 1 N');
INSERT INTO "changes" VALUES(3,11,39,'step 1 S','red',7,'play
step 1 S');
INSERT INTO "changes" VALUES(3,12,40,'done
card 7','red',8,'play
done');
INSERT INTO "changes" VALUES(3,13,42,'done
tile S1','blue',1,'play
done');
INSERT INTO "changes" VALUES(3,14,44,'place 3,-1 N','blue',2,'play
place 3,-1 N');
INSERT INTO "changes" VALUES(3,15,45,'done','blue',3,'play
done');
INSERT INTO "changes" VALUES(3,16,46,'done
tile C1','red',9,'play
done');
INSERT INTO "changes" VALUES(3,17,48,'place -2,3','red',10,'play
place -2,3');
INSERT INTO "changes" VALUES(3,18,49,'done','red',11,'play
done');
INSERT INTO "changes" VALUES(3,19,50,'done
tile C1','blue',4,'play
done');
INSERT INTO "changes" VALUES(3,20,52,'place 5,1','blue',5,'play
place 5,1');
INSERT INTO "changes" VALUES(3,21,53,'step 1 W','blue',6,'play
step 1 W');
INSERT INTO "changes" VALUES(3,22,54,'step 1 W','blue',7,'play
step 1 W');
INSERT INTO "changes" VALUES(3,23,55,'done','blue',8,'play
done');
INSERT INTO "changes" VALUES(3,24,56,'',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(4,1,0,'tile F1
tile F1
tile F1
tile F1
tile F1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile C1
tile M1
tile M1
tile M1
tile M1
tile M1',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(5,1,0,'tile F3
tile F4
tile F1
tile F4
tile F1
tile C4
tile C1
tile C3
tile C2
tile C3
tile C6
tile C1
tile C5
tile C7
tile C3
tile M7
tile M3
tile M4
tile M7
tile M1',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(5,2,20,'home -1,1',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(6,1,0,'tile F2
tile F3
tile F4
tile F2
tile F1
tile C2
tile C3
tile C1
tile C3
tile C1
tile C4
tile C4
tile C6
tile C6
tile C5
tile M6
tile M4
tile M1
tile M1
tile M2',NULL,NULL,NULL);
INSERT INTO "changes" VALUES(6,2,20,'',NULL,NULL,NULL);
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
    );
INSERT INTO "games" VALUES(1,'c45eb22db9468359d6eef1c5','human',NULL,'{"format": 1, "rules": {"move": 5}}','0e799e201ae7f3c39b0661760c90ba93',NULL,0,3,'commit D1',NULL,NULL,NULL,NULL,'{"round": 1, "score": {"red": 0, "blue": 0}, "result": null, "awaited": ["blue"]}',1.79816368178477692602e+09);
INSERT INTO "games" VALUES(2,'31fb369d0c739f17f28ca177','shared',NULL,'{"format": 1, "place": "\u00c9vora", "rules": {"move": 5}}','0e799e201ae7f3c39b0661760c90ba93',NULL,0,5,NULL,NULL,'red',NULL,NULL,'{"round": 1, "score": {"red": 0, "blue": 0}, "result": null, "awaited": ["red"]}',1.79816368185450077056e+09);
INSERT INTO "games" VALUES(3,'b24433f468d97b32c797fe1c','human',NULL,'{"format": 1, "rules": {"temples": 4, "pawn_unlocks": [2, 3], "round_limit": 2, "coast": "loose", "battle_prize": 1}}','4c1e26c1dd829c6b53b86c1fc3d00b6e','pphwP5WfUwGCA0569AkekQ',0,24,NULL,NULL,NULL,'0397651b935116477062db3f','red','{"round": 2, "score": {"red": 0, "blue": 0}, "result": {"winner": null, "reason": "limit"}, "awaited": []}',1.79816368210928273201e+09);
INSERT INTO "games" VALUES(4,'0397651b935116477062db3f','human',NULL,'{"format": 1, "rules": {"temples": 4, "pawn_unlocks": [2, 3], "round_limit": 2, "coast": "loose", "battle_prize": 1}}','4c1e26c1dd829c6b53b86c1fc3d00b6e','pphwP5WfUwGCA0569AkekQ',0,1,NULL,NULL,NULL,NULL,NULL,'{"round": 0, "score": {"red": 0, "blue": 0}, "result": null, "awaited": ["red"]}',1.79816368210943698883e+09);
INSERT INTO "games" VALUES(5,'8cdeb22b4e6b833745f690a5','adept','tuned','{"format": 1, "rules": {"temples": 12, "blue_bonus": 2, "discards": 2, "battle_prize": 3}}','0e799e201ae7f3c39b0661760c90ba93',NULL,1,2,NULL,NULL,NULL,NULL,NULL,'{"round": 0, "score": {"red": 0, "blue": 2}, "result": null, "awaited": ["blue"]}',1.79816368214595389369e+09);
INSERT INTO "games" VALUES(6,'b048d60e9383f523bd3afd3f','human',NULL,'{"format": 1, "rules": {}}','0e799e201ae7f3c39b0661760c90ba93',NULL,0,2,NULL,'red',NULL,NULL,NULL,'{"round": 0, "score": {"red": 0, "blue": 0}, "result": {"winner": "blue", "reason": "resigned"}, "awaited": []}',1.79816368219618701929e+09);
CREATE TABLE messages (
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        clan TEXT NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID;
INSERT INTO "messages" VALUES(1,3,'blue','Olá!',1798163681);
CREATE TABLE owners (key_hash TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "owners" VALUES('1e1afe74be3eab94c2e01ad8503621f51603a97f2c6437bcd7b4712871514227');
CREATE TABLE piece_pictures (key TEXT PRIMARY KEY, file BLOB NOT NULL);
INSERT INTO "piece_pictures" VALUES('78a96b9fb97057057671f92f827d347a',X'89504E470D0A1A0A0000000D4948445200000018000000100802000000834628C20000001A49444154789C63FCCF401DC0442573460D1A3568D4A0116B1000D83D011F02119CA60000000049454E44AE426082');
INSERT INTO "piece_pictures" VALUES('3fab87d6c4e6e4d6f80c7678a8f59aab',X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080010001803012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F1CA28A2BF713CC0A28A2803FFD9');
CREATE TABLE pieces (
        key TEXT PRIMARY KEY,
        json TEXT NOT NULL  -- a record's tiles and cards, with the keys of their pictures
    );
INSERT INTO "pieces" VALUES('0e799e201ae7f3c39b0661760c90ba93','{"tiles": [{"id": "F1", "terrain": "forest", "coast": false, "points": 1, "rounds": 1, "stat": "land", "change": 1, "count": 3}, {"id": "F2", "terrain": "forest", "coast": false, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 3}, {"id": "F3", "terrain": "forest", "coast": false, "points": 2, "rounds": 1, "stat": "defend", "change": -1, "count": 3}, {"id": "F4", "terrain": "forest", "coast": false, "points": 2, "rounds": 2, "stat": "move", "change": 1, "count": 4}, {"id": "F5", "terrain": "forest", "coast": false, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 3}, {"id": "F6", "terrain": "forest", "coast": false, "points": 4, "rounds": 2, "stat": "attack", "change": -1, "count": 2}, {"id": "F7", "terrain": "forest", "coast": false, "points": 5, "rounds": 3, "stat": "move", "change": -1, "count": 2}, {"id": "C1", "terrain": "city", "coast": false, "points": 1, "rounds": 1, "stat": "defend", "change": 1, "count": 4}, {"id": "C2", "terrain": "city", "coast": false, "points": 2, "rounds": 1, "stat": "land", "change": -1, "count": 4}, {"id": "C3", "terrain": "city", "coast": false, "points": 2, "rounds": 2, "stat": "attack", "change": 1, "count": 4}, {"id": "C4", "terrain": "city", "coast": false, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 4}, {"id": "C5", "terrain": "city", "coast": false, "points": 4, "rounds": 2, "stat": "defend", "change": -1, "count": 3}, {"id": "C6", "terrain": "city", "coast": false, "points": 4, "rounds": 3, "stat": "move", "change": 1, "count": 3}, {"id": "C7", "terrain": "city", "coast": false, "points": 6, "rounds": 3, "stat": "attack", "change": -1, "count": 2}, {"id": "M1", "terrain": "mountain", "coast": false, "points": 1, "rounds": 1, "stat": "attack", "change": 1, "count": 3}, {"id": "M2", "terrain": "mountain", "coast": false, "points": 2, "rounds": 1, "stat": "move", "change": -1, "count": 3}, {"id": "M3", "terrain": "mountain", "coast": false, "points": 2, "rounds": 2, "stat": "defend", "change": 1, "count": 4}, {"id": "M4", "terrain": "mountain", "coast": false, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 3}, {"id": "M5", "terrain": "mountain", "coast": false, "points": 3, "rounds": 3, "stat": "attack", "change": 2, "count": 2}, {"id": "M6", "terrain": "mountain", "coast": false, "points": 5, "rounds": 3, "stat": "land", "change": -1, "count": 3}, {"id": "M7", "terrain": "mountain", "coast": false, "points": 7, "rounds": 4, "stat": null, "change": 0, "count": 2}, {"id": "SF1", "terrain": "forest", "coast": true, "points": 1, "rounds": 1, "stat": "move", "change": 1, "count": 3}, {"id": "SF2", "terrain": "forest", "coast": true, "points": 3, "rounds": 2, "stat": null, "change": 0, "count": 2}, {"id": "SC1", "terrain": "city", "coast": true, "points": 2, "rounds": 1, "stat": "attack", "change": -1, "count": 3}, {"id": "SC2", "terrain": "city", "coast": true, "points": 3, "rounds": 2, "stat": "land", "change": 1, "count": 3}, {"id": "SM1", "terrain": "mountain", "coast": true, "points": 2, "rounds": 2, "stat": "defend", "change": 1, "count": 3}, {"id": "SM2", "terrain": "mountain", "coast": true, "points": 5, "rounds": 3, "stat": null, "change": 0, "count": 2}], "cards": [{"id": "A1", "stat": "attack", "bonus": 1, "count": 5}, {"id": "A2", "stat": "attack", "bonus": 2, "count": 4}, {"id": "A3", "stat": "attack", "bonus": 3, "count": 3}, {"id": "A4", "stat": "attack", "bonus": 4, "count": 1}, {"id": "D1", "stat": "defend", "bonus": 1, "count": 5}, {"id": "D2", "stat": "defend", "bonus": 2, "count": 4}, {"id": "D3", "stat": "defend", "bonus": 3, "count": 3}, {"id": "D4", "stat": "defend", "bonus": 4, "count": 1}, {"id": "L1", "stat": "land", "bonus": 1, "count": 6}, {"id": "L2", "stat": "land", "bonus": 2, "count": 3}, {"id": "L3", "stat": "land", "bonus": 3, "count": 1}, {"id": "V1", "stat": "move", "bonus": 1, "count": 5}, {"id": "V2", "stat": "move", "bonus": 2, "count": 4}, {"id": "V3", "stat": "move", "bonus": 3, "count": 3}]}');
INSERT INTO "pieces" VALUES('4c1e26c1dd829c6b53b86c1fc3d00b6e','{"tiles": [{"id": "F1", "terrain": "forest", "coast": false, "points": 1, "rounds": 1, "stat": "land", "change": 1, "count": 6, "name": "Bosque do Drag\u00e3o", "text": "=1+1"}, {"id": "C1", "terrain": "city", "coast": false, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 12, "name": "\u4eac\u90fd", "picture": "78a96b9fb97057057671f92f827d347a"}, {"id": "M1", "terrain": "mountain", "coast": false, "points": 5, "rounds": 1, "stat": "move", "change": -1, "count": 6}, {"id": "S1", "terrain": "forest", "coast": true, "points": 1, "rounds": 1, "stat": null, "change": 0, "count": 2, "text": "Mar, \"sal\"; sol"}], "cards": [{"id": "A1", "stat": "attack", "bonus": 1, "count": 9, "name": "+1 <b>"}, {"id": "7", "stat": "move", "bonus": 2, "count": 9, "picture": "3fab87d6c4e6e4d6f80c7678a8f59aab"}]}');
CREATE TABLE seats (
        game INTEGER NOT NULL,
        clan TEXT NOT NULL,
        token_hash TEXT,
        name TEXT NOT NULL,
        level TEXT,
        PRIMARY KEY (game, clan)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,'blue','fedb028641cb79ae39ad6242881621115f01b8d645260158364d4f2ec91f7dd8','',NULL);
INSERT INTO "seats" VALUES(1,'red','6d120bdc7e859ac386e729594a7865a31ae74f6d160f297099f882b3620d3c24','',NULL);
INSERT INTO "seats" VALUES(2,'blue','a32e01a004c844fadd4b5fedaaac0cbe4a0f9c248a0211b2c74c05b8b70611b0','',NULL);
INSERT INTO "seats" VALUES(2,'red','a32e01a004c844fadd4b5fedaaac0cbe4a0f9c248a0211b2c74c05b8b70611b0','',NULL);
INSERT INTO "seats" VALUES(3,'blue','fddaeca945c7c87b6bed24435b126a30bfc23635d7ea45428c62a73b4b423eb7','',NULL);
INSERT INTO "seats" VALUES(3,'red','d1061fe93be190fbdfd0b8318a39b239e2401ba923e12793e915f1d11d7ea0f2','Red',NULL);
INSERT INTO "seats" VALUES(4,'blue','d1061fe93be190fbdfd0b8318a39b239e2401ba923e12793e915f1d11d7ea0f2','Red',NULL);
INSERT INTO "seats" VALUES(4,'red','fddaeca945c7c87b6bed24435b126a30bfc23635d7ea45428c62a73b4b423eb7','',NULL);
INSERT INTO "seats" VALUES(5,'blue','aba28c2b32f84d9e4015111bb304efd50c00431408da69c63aefca0b2548fbe7','',NULL);
INSERT INTO "seats" VALUES(5,'red',NULL,'','adept');
INSERT INTO "seats" VALUES(6,'blue',NULL,'',NULL);
INSERT INTO "seats" VALUES(6,'red','490cfdb56daa685ef0f02693ceff1c47db867ab73234f06982fd26cd617059bd','',NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('public_url','"https://kami.example.org"');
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
INSERT INTO "workshop_pictures" VALUES('3fab87d6c4e6e4d6f80c7678a8f59aab8fc03af67fa90c1f4a8591f266e2760c','o6gS5At1PllMz2wfKZvMog',X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080010001803012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F1CA28A2BF713CC0A28A2803FFD9');
INSERT INTO "workshop_pictures" VALUES('78a96b9fb97057057671f92f827d347a24c95bad1386b5e92b975641e7e1087e','o6gS5At1PllMz2wfKZvMog',X'89504E470D0A1A0A0000000D4948445200000018000000100802000000834628C20000001A49444154789C63FCCF401DC0442573460D1A3568D4A0116B1000D83D011F02119CA60000000049454E44AE426082');
CREATE TABLE workshop_sets (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        draft TEXT NOT NULL
    );
INSERT INTO "workshop_sets" VALUES('o6gS5At1PllMz2wfKZvMog','Sample',1,1.7981636817277810574e+09,'{"rules":{"temples":4,"pawn_unlocks":[2,3],"coast":"loose","battle_prize":1},"tiles":[{"id":"F1","terrain":"forest","coast":false,"points":1,"rounds":1,"stat":"land","change":1,"count":6,"name":"Bosque do Dragão","text":"=1+1"},{"id":"C1","terrain":"city","coast":false,"points":1,"rounds":1,"stat":null,"change":0,"count":12,"name":"京都","picture":"78a96b9fb97057057671f92f827d347a24c95bad1386b5e92b975641e7e1087e"},{"id":"M1","terrain":"mountain","coast":false,"points":5,"rounds":1,"stat":"move","change":-1,"count":6},{"id":"S1","terrain":"forest","coast":true,"points":1,"rounds":1,"stat":null,"change":0,"count":2,"text":"Mar, \"sal\"; sol"}],"cards":[{"id":"A1","stat":"attack","bonus":1,"count":9,"name":"+1 <b>"},{"id":"7","stat":"move","bonus":2,"count":9,"picture":"3fab87d6c4e6e4d6f80c7678a8f59aab8fc03af67fa90c1f4a8591f266e2760c"}]}');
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
INSERT INTO "workshop_versions" VALUES('pphwP5WfUwGCA0569AkekQ','o6gS5At1PllMz2wfKZvMog',1,'',1.79816368173259520527e+09,'{"first": [], "count": 0}','f47835dbf36effeaac5b08722c85c70d5f7338c3b1887b4f435f3e6f54975096','{"rules":{"temples":4,"pawn_unlocks":[2,3],"coast":"loose","battle_prize":1},"tiles":[{"id":"F1","terrain":"forest","coast":false,"points":1,"rounds":1,"stat":"land","change":1,"count":6,"name":"Bosque do Dragão","text":"=1+1"},{"id":"C1","terrain":"city","coast":false,"points":1,"rounds":1,"stat":null,"change":0,"count":12,"name":"京都","picture":"78a96b9fb97057057671f92f827d347a24c95bad1386b5e92b975641e7e1087e"},{"id":"M1","terrain":"mountain","coast":false,"points":5,"rounds":1,"stat":"move","change":-1,"count":6},{"id":"S1","terrain":"forest","coast":true,"points":1,"rounds":1,"stat":null,"change":0,"count":2,"text":"Mar, \"sal\"; sol"}],"cards":[{"id":"A1","stat":"attack","bonus":1,"count":9,"name":"+1 <b>"},{"id":"7","stat":"move","bonus":2,"count":9,"picture":"3fab87d6c4e6e4d6f80c7678a8f59aab8fc03af67fa90c1f4a8591f266e2760c"}]}');
CREATE INDEX games_owned ON games (number) WHERE owned;
CREATE INDEX games_by_workshop_set ON games (workshop_set) WHERE workshop_set IS NOT NULL;
CREATE INDEX workshop_jobs_by_set ON workshop_jobs (set_id);
COMMIT;
