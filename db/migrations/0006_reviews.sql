-- What the computer made of a finished game, kept so that it is worked out once.
CREATE TABLE reviews (table_id INTEGER PRIMARY KEY, data BLOB NOT NULL);
