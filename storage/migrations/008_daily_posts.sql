-- The days on which a shard was connected at some time, so that a daily deal could be had there.
CREATE TABLE open_days (
    day BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    PRIMARY KEY (day, shard_count, shard)
);

-- A server's daily post: what a manager has chosen, and from `day` on the newest message.
-- `storage/daily_posts.py` explains the columns.
CREATE TABLE daily_posts (
    guild_id BIGINT PRIMARY KEY,
    language TEXT NOT NULL,
    revision BIGINT NOT NULL,
    channel_id BIGINT,
    hour BIGINT NOT NULL,
    status TEXT NOT NULL,
    chosen_at DOUBLE PRECISION NOT NULL,
    unplayed BIGINT NOT NULL,
    day BIGINT NOT NULL,
    posted_in BIGINT NOT NULL,
    claimed_at DOUBLE PRECISION NOT NULL,
    message_id BIGINT,
    shown TEXT NOT NULL
);
