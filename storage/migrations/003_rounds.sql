ALTER TABLE preferences ADD COLUMN last_setup TEXT;

-- A seat's points in each round that was played to its end. Who sat there is only in `results`.
CREATE TABLE scores (
    game_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    round BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (game_id, seat, round)
);
-- Tells the export how many columns it needs, without reading every score.
CREATE INDEX late_rounds ON scores (round, game_id) WHERE round > 6;

-- A round at a time, since PostgreSQL's time limit is for each statement.
INSERT INTO scores SELECT game_id, seat, 1, round1 FROM results WHERE round1 IS NOT NULL;
INSERT INTO scores SELECT game_id, seat, 2, round2 FROM results WHERE round2 IS NOT NULL;
INSERT INTO scores SELECT game_id, seat, 3, round3 FROM results WHERE round3 IS NOT NULL;
INSERT INTO scores SELECT game_id, seat, 4, round4 FROM results WHERE round4 IS NOT NULL;
INSERT INTO scores SELECT game_id, seat, 5, round5 FROM results WHERE round5 IS NOT NULL;
INSERT INTO scores SELECT game_id, seat, 6, round6 FROM results WHERE round6 IS NOT NULL;

-- SQLite before 3.35 cannot drop a column, so the table is made again without the rounds and the rating.
-- A row with neither user_id nor computer belongs to a person who asked to be forgotten.
-- Only finished games have places.
CREATE TABLE new_results (
    game_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT,
    computer TEXT,
    place BIGINT,
    away BIGINT NOT NULL,
    points BIGINT NOT NULL,
    steals BIGINT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO new_results
SELECT game_id, seat, guild_id, user_id, computer, place, away, points, steals FROM results;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
CREATE INDEX results_by_player ON results (user_id, guild_id);
