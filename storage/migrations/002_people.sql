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

-- What a finished game counts as for one person. A seat can have had several people.
-- `rounds` is a JSON object of the points in each round that they played, by its number.
-- `standard` is set for a standard game of which they played every round.
-- `rerating.py` fills it from the games that are already stored.
CREATE TABLE parts (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    place BIGINT NOT NULL,
    won BIGINT NOT NULL,
    standard BIGINT NOT NULL,
    rounds TEXT NOT NULL,
    steals BIGINT NOT NULL,
    rating DOUBLE PRECISION,
    PRIMARY KEY (user_id, guild_id, game_id)
);
CREATE INDEX parts_by_server ON parts (guild_id);

-- People whom a moderator has taken off the boards. Their results are still counted.
CREATE TABLE hidden (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- These follow the orders in leaderboard.py.
DROP INDEX standings_by_wins;
DROP INDEX standings_by_rating;
DROP INDEX standings_by_average;
CREATE INDEX standings_by_wins ON standings (
    guild_id, board, period, wins DESC, (COALESCE(rating, 1000)) DESC, games,
    (COALESCE(100 * points / NULLIF(rounds, 0), 1000000)), user_id
);
CREATE INDEX standings_by_rating ON standings (
    guild_id, board, period, rating DESC, wins DESC, games,
    (COALESCE(100 * points / NULLIF(rounds, 0), 1000000)), user_id
);
CREATE INDEX standings_by_average ON standings (
    guild_id, board, period, average, wins DESC, (COALESCE(rating, 1000)) DESC, games, user_id
);
