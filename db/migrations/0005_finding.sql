-- The messages that ask each open vote, to be closed with it.
CREATE TABLE ballots (
    table_id INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    message INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    PRIMARY KEY (table_id, vote, message)
) WITHOUT ROWID;

-- Who wants to hear of which lobbies, and when they last heard of any.
CREATE TABLE lobby_wishes (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    pace TEXT NOT NULL,
    user INTEGER NOT NULL,
    told_at REAL NOT NULL,
    PRIMARY KEY (guild, game, pace, user)
) WITHOUT ROWID;
CREATE INDEX lobby_wishes_by_user ON lobby_wishes (user);
CREATE TABLE lobby_calls (table_id INTEGER PRIMARY KEY, guild INTEGER NOT NULL, wake_at REAL NOT NULL);
CREATE INDEX lobby_calls_by_wake ON lobby_calls (wake_at);
-- Who knows of a lobby: from the call with that number, or (0) from having sat in it.
CREATE TABLE lobby_heard (
    table_id INTEGER NOT NULL,
    user INTEGER NOT NULL,
    call INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;

-- Home is the server whose time zone stands in for a person's own.
CREATE TABLE digests (
    user INTEGER PRIMARY KEY,
    home INTEGER NOT NULL,
    language TEXT NOT NULL,
    wake_at REAL NOT NULL,
    sent_at REAL NOT NULL
);
CREATE INDEX digests_by_wake ON digests (wake_at);
