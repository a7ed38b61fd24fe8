-- Saved games move to format 4 as they are next saved.

-- Everyone whom a saved game names, in `live_tables` or `set_aside`. `table_people.py` fills it.
CREATE TABLE table_people (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX table_people_by_user ON table_people (user_id);

-- When each shard could be reached. A table that is loaded gets back the time between these spans.
CREATE TABLE uptime (
    id BIGINT PRIMARY KEY,
    shard_count BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL
);
CREATE INDEX uptime_by_end ON uptime (ended);

-- Which call the posted ping makes, so that a restart can tell whether a newer one is owed.
ALTER TABLE live_tables ADD COLUMN ping_key TEXT;

ALTER TABLE preferences ADD COLUMN two_colours BIGINT NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN large_cards BIGINT NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN speed TEXT NOT NULL DEFAULT 'calm';
