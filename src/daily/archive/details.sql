-- The last five columns of runs.csv. They have a table of their own, made when it is first needed, so that
-- an archive stays at format 1: a build that does not know them still reads and replaces results.
CREATE TABLE IF NOT EXISTS details (
    board          INTEGER NOT NULL,
    strategy       TEXT NOT NULL,
    evaluated      INTEGER,
    reopened       INTEGER,
    first_expanded INTEGER,
    suboptimality  REAL,
    counters       TEXT NOT NULL,
    PRIMARY KEY (board, strategy),
    FOREIGN KEY (board, strategy) REFERENCES results ON DELETE CASCADE
) STRICT;
