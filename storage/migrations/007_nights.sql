-- Saved games move to format 5 as they are next saved.

-- An IANA name.
ALTER TABLE servers ADD COLUMN time_zone TEXT;

-- `posts` is NULL once a night that is over has nothing more to tell its channel.
-- After that it stays only if it was played, which `played_at` says.
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    played_at DOUBLE PRECISION,
    state TEXT NOT NULL,
    posts TEXT
);
CREATE UNIQUE INDEX one_night_per_channel ON nights (channel_id) WHERE is_open = 1;
CREATE INDEX nights_by_time ON nights (guild_id, played_at, id);
CREATE INDEX running_nights ON nights (id) WHERE posts IS NOT NULL;

-- Everyone whom a night names, so that `forget` finds them.
CREATE TABLE night_people (
    night_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (night_id, user_id)
);
CREATE INDEX night_people_by_user ON night_people (user_id);

-- A table that was arranged for its players, and in JSON how it ended. The row outlasts the table,
-- so that none is dealt twice, and goes with whatever arranged it.
CREATE TABLE arranged_tables (
    table_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    outcome TEXT
);
