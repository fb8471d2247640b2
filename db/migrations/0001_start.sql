-- Columns named doc hold JSON; the others are there to be searched.
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE counters (name TEXT PRIMARY KEY, last INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO counters VALUES ('places', 0), ('tables', 0), ('nights', 0);
CREATE TABLE outages (since REAL NOT NULL, until REAL NOT NULL);
CREATE TABLE editions (id INTEGER PRIMARY KEY, data BLOB NOT NULL UNIQUE);

CREATE TABLE places (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    threaded INTEGER NOT NULL,
    thread INTEGER,
    card INTEGER,
    last_message INTEGER
);
CREATE INDEX places_by_spot ON places (coalesce(thread, channel));

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    place INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    wake_at REAL,
    doc TEXT NOT NULL,
    state BLOB
);
CREATE INDEX tables_by_place ON tables (place);
CREATE INDEX tables_open ON tables (guild) WHERE is_open;
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;

-- Everyone whom a table's doc names.
CREATE TABLE members (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    playing INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user, playing);

CREATE TABLE moves (
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER,
    maker TEXT NOT NULL,
    text TEXT NOT NULL,
    events BLOB NOT NULL,
    revealed INTEGER NOT NULL,
    at REAL NOT NULL,
    undone INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    doc TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_place ON outbox (place, id);
CREATE INDEX outbox_by_due ON outbox (due_at);

CREATE TABLE drafts (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (table_id, user, purpose)
) WITHOUT ROWID;

CREATE TABLE people (user INTEGER PRIMARY KEY, doc TEXT NOT NULL);
CREATE TABLE servers (guild INTEGER PRIMARY KEY, doc TEXT NOT NULL);
CREATE TABLE standings (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (guild, game, user)
) WITHOUT ROWID;

CREATE TABLE nights (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    wake_at REAL,
    doc TEXT NOT NULL
);
CREATE INDEX nights_by_wake ON nights (wake_at) WHERE wake_at IS NOT NULL;
