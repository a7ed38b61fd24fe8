-- Saved games move to format 3 as they are next saved.

-- A daily deal takes up none of its server's tables.
ALTER TABLE live_tables ADD COLUMN is_daily BIGINT NOT NULL DEFAULT 0;

-- A closed game's record, deflated and in base 64. It is NULL for a game that began before records were kept.
-- A daily deal's is not shown before `shown_from`. For any other game that is when it ended.
CREATE TABLE records (
    game_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    shown_from DOUBLE PRECISION NOT NULL,
    day BIGINT,
    record TEXT
);
CREATE INDEX records_by_age ON records (shown_from);
CREATE INDEX records_by_server ON records (guild_id);

-- Who may open a record. `holder` tells apart the people who have had one seat.
CREATE TABLE readers (
    game_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    seat BIGINT NOT NULL,
    holder BIGINT NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX readers_by_time ON readers (user_id, ended_at);

CREATE TABLE daily_deals (
    day BIGINT PRIMARY KEY,
    secret TEXT NOT NULL,
    par BIGINT NOT NULL
);

-- `points` is NULL until the round has been played to its end. `turns` is set for someone who went out.
CREATE TABLE daily_tries (
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    points BIGINT,
    turns BIGINT,
    streak BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, day)
);
CREATE INDEX daily_tries_by_score ON daily_tries (day, points, turns);

-- The places on whose board for the day a person is.
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX daily_entries_by_player ON daily_entries (user_id);
