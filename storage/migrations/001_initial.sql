CREATE TABLE meta (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    defaults TEXT,
    season BIGINT NOT NULL DEFAULT 1,
    removed_at DOUBLE PRECISION
);

CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    wait TEXT NOT NULL,
    by_rank BIGINT NOT NULL,
    text_only BIGINT NOT NULL
);

-- A closed table stays until its last messages are posted, but no longer holds its channel.
CREATE TABLE live_tables (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    message_id BIGINT,
    ping_id BIGINT,
    sheets_posted BIGINT NOT NULL DEFAULT 0,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX one_table_per_channel ON live_tables (channel_id) WHERE is_open = 1;
CREATE INDEX tables_by_server ON live_tables (guild_id);

CREATE TABLE set_aside (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    reason TEXT NOT NULL,
    state TEXT NOT NULL
);

CREATE TABLE players (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    season BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    status TEXT NOT NULL,
    setup TEXT NOT NULL
);
CREATE INDEX games_by_time ON games (guild_id, ended_at, id);

-- A row with neither user_id nor computer belongs to a person who asked to be forgotten.
-- Only finished games have places.
CREATE TABLE results (
    game_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT,
    computer TEXT,
    place BIGINT,
    away BIGINT NOT NULL,
    points BIGINT NOT NULL,
    steals BIGINT NOT NULL,
    rating DOUBLE PRECISION,
    round1 BIGINT,
    round2 BIGINT,
    round3 BIGINT,
    round4 BIGINT,
    round5 BIGINT,
    round6 BIGINT,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX results_by_player ON results (user_id, guild_id);

-- Running totals, so that a leaderboard page never reads the history.
CREATE TABLE standings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    points BIGINT NOT NULL,
    rounds BIGINT NOT NULL,
    standard_games BIGINT NOT NULL,
    standard_points BIGINT NOT NULL,
    mu DOUBLE PRECISION,
    sigma DOUBLE PRECISION,
    rating DOUBLE PRECISION,
    average DOUBLE PRECISION,
    PRIMARY KEY (user_id, guild_id, board, period)
);
CREATE INDEX standings_by_wins ON standings (guild_id, board, period, wins DESC, games, user_id);
CREATE INDEX standings_by_rating ON standings (guild_id, board, period, rating DESC, games, user_id);
CREATE INDEX standings_by_average ON standings (guild_id, board, period, average, games, user_id);
