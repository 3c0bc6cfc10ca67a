-- A database of version 1 with one run, as the first release wrote it. Never edit this: add a file for each version.
PRAGMA application_id = 1313360962;
PRAGMA user_version = 1;
CREATE TABLE boards (
  id INTEGER PRIMARY KEY, rules TEXT NOT NULL, mode TEXT NOT NULL, round TEXT NOT NULL, vr INTEGER NOT NULL,
  total INTEGER NOT NULL DEFAULT 0, UNIQUE (rules, mode, round, vr));
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id < 1 << 28), board INTEGER NOT NULL REFERENCES boards,
  seed INTEGER NOT NULL UNIQUE, hash INTEGER NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL,
  score INTEGER NOT NULL CHECK (score >= 0), outcome TEXT NOT NULL, stats TEXT NOT NULL, crystal REAL,
  time INTEGER NOT NULL, recording TEXT NOT NULL DEFAULT '', replay_bytes INTEGER NOT NULL DEFAULT 0,
  place INTEGER AS (max((1 << 35) - 1 - score, 0) << 28 | id));
CREATE INDEX runs_in_order ON runs (board, place);
CREATE TABLE replays (run INTEGER NOT NULL, start INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (run, start));
CREATE TABLE shifts (bits INTEGER PRIMARY KEY);
CREATE TABLE tallies (board INTEGER, bits INTEGER, prefix INTEGER, total INTEGER NOT NULL,
  PRIMARY KEY (board, bits, prefix)) WITHOUT ROWID;
CREATE TABLE removed_runs (seed INTEGER PRIMARY KEY);
CREATE TABLE removed_players (player TEXT PRIMARY KEY);
CREATE TABLE outbox (run INTEGER PRIMARY KEY, tries INTEGER NOT NULL DEFAULT 0, held INTEGER NOT NULL DEFAULT 0);
CREATE TABLE servers (url TEXT PRIMARY KEY);
CREATE TRIGGER run_added AFTER INSERT ON runs BEGIN
  UPDATE boards SET total = total + 1 WHERE id = new.board;
  INSERT INTO tallies SELECT new.board, bits, new.place >> bits, 1 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET total = total + 1;
END;
CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
  UPDATE boards SET total = total - 1 WHERE id = old.board;
  INSERT INTO tallies SELECT old.board, bits, old.place >> bits, 0 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET total = total - 1;
  DELETE FROM replays WHERE run = old.id;
  DELETE FROM outbox WHERE run = old.id;
END;
CREATE TRIGGER run_moved BEFORE UPDATE OF id, board, score ON runs BEGIN
  SELECT raise(ABORT, 'a run keeps its id, board and score');
END;
INSERT INTO shifts VALUES (4), (8), (12), (16), (20), (24), (28), (32), (36), (40), (44), (48), (52), (56), (60);
INSERT INTO boards (rules, mode, round, vr) VALUES ('1-8317238d137826cd', 'swarm', '', 0);
INSERT INTO runs (board, seed, hash, player, name, score, outcome, stats, time)
  VALUES (1, 320498254077427373, -103170132922845349, '647780b47fe678f3ce3c47cb712dee6b934e475530a62817549ce92c4e2015e0', 'Zoë', 36056, 'time', '{"waves":2,"kills":{"duelist":0,"giant":0,"orb":0,"soldier":0,"suit":0,"tetra":39,"tick":12},"damage_dealt":1259.999999,"damage_taken":58.655554,"seconds":60.0}', 1798890572);
