-- Saved games move to format 2 as they are next saved.

-- Sorting by suit was also the default, so only sorting by rank is known to have been chosen.
ALTER TABLE preferences ADD COLUMN sort_chosen BIGINT NOT NULL DEFAULT 0;
UPDATE preferences SET sort_chosen = by_rank;
ALTER TABLE preferences ADD COLUMN offered_guide BIGINT NOT NULL DEFAULT 0;

ALTER TABLE live_tables ADD COLUMN notices_posted BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rematch_called BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN threads BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN call_role BIGINT;
ALTER TABLE servers ADD COLUMN called_at DOUBLE PRECISION NOT NULL DEFAULT 0;

-- Set for a place that the bot is no member of: a DM, whose id is negative, or a server that it only visits.
ALTER TABLE servers ADD COLUMN visited_at DOUBLE PRECISION;
