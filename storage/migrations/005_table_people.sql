-- Saved games move to format 4 as they are next saved.

-- Everyone whom a saved game names, in `live_tables` or `set_aside`. `table_people.py` fills it.
CREATE TABLE table_people (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX table_people_by_user ON table_people (user_id);
