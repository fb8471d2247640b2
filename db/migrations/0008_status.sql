-- Since when a post has waited, and whether that is because its channel will not have it.
ALTER TABLE outbox ADD COLUMN queued_at REAL NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET queued_at = strftime('%s', 'now'), refused = attempts > 0;
