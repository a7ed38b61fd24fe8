-- What a reader's mistakes cost in a game, by the judge with this fingerprint. `lessons` counts them by kind,
-- in JSON. A row lasts no longer than the person's access to the record.
CREATE TABLE tallies (
    game_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    judge TEXT NOT NULL,
    rounds BIGINT NOT NULL,
    points DOUBLE PRECISION NOT NULL,
    lessons TEXT NOT NULL,
    terms TEXT NOT NULL,
    PRIMARY KEY (user_id, game_id),
    FOREIGN KEY (game_id, user_id) REFERENCES readers (game_id, user_id) ON DELETE CASCADE
);
