-- The whole log of a game that is over, in place of its rows in moves.
CREATE TABLE packed_logs (table_id INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE to_pack (table_id INTEGER PRIMARY KEY, due_at REAL NOT NULL);
INSERT INTO to_pack SELECT id, 0 FROM tables WHERE NOT is_open;

-- Servers that the bot has left, whose data is deleted in time.
CREATE TABLE departures (guild INTEGER PRIMARY KEY, at REAL NOT NULL);
CREATE INDEX tables_by_guild ON tables (guild);

-- A game with no thread of its own may be in a private one, so it is taken to be.
ALTER TABLE places ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
UPDATE places SET private = NOT threaded;
