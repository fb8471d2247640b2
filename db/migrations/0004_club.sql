-- One row for each person at each game that is over. A game that was ended has no place.
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    at REAL NOT NULL,
    players INTEGER NOT NULL,
    place INTEGER,
    score INTEGER,
    computers INTEGER NOT NULL,
    own INTEGER NOT NULL,
    rating INTEGER,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user, at);

-- Servers whose results and ratings have yet to be worked out from their games.
CREATE TABLE to_rate (guild INTEGER PRIMARY KEY);
INSERT INTO to_rate SELECT DISTINCT guild FROM tables WHERE NOT is_open;

ALTER TABLE standings ADD COLUMN skill REAL AS (
    CASE WHEN json_valid(doc) THEN CASE WHEN json_extract(doc, '$.rated_games')
    THEN json_extract(doc, '$.mu') - 3 * json_extract(doc, '$.sigma')
    ELSE json_extract(doc, '$.wins') - 1e6 END END
);
CREATE INDEX standings_by_skill ON standings (guild, game, skill DESC, user);
CREATE INDEX standings_by_user ON standings (user);

CREATE TABLE leagues (id INTEGER PRIMARY KEY, guild INTEGER NOT NULL, wake_at REAL, doc TEXT NOT NULL);
CREATE INDEX leagues_by_wake ON leagues (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX leagues_by_guild ON leagues (guild);
CREATE INDEX nights_by_guild ON nights (guild);
INSERT INTO counters VALUES ('leagues', 0);

-- A night that is being played has its finished games scored.
UPDATE nights SET wake_at = 0 WHERE id IN (
    SELECT CASE WHEN json_valid(doc) THEN json_extract(doc, '$.organiser.id') END FROM tables WHERE is_open
);
