-- How each person took part in a game, and whether a moderator has voided it.
ALTER TABLE results ADD COLUMN part TEXT NOT NULL DEFAULT 'played';
ALTER TABLE results ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
UPDATE results SET part = 'absent' WHERE NOT own;
ALTER TABLE results DROP COLUMN own;
