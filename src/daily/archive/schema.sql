CREATE TABLE boards (
    key     INTEGER PRIMARY KEY,
    id      TEXT NOT NULL,    -- YYYYMMDD for a day's board
    hash    TEXT NOT NULL,    -- of the cells without the outer walls
    version INTEGER NOT NULL, -- the highest under an id is the current board
    name    TEXT,
    width   INTEGER NOT NULL,
    height  INTEGER NOT NULL,
    puzzle  TEXT NOT NULL,
    origin  TEXT NOT NULL,    -- a file or an address
    added   TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    UNIQUE (id, hash),
    UNIQUE (id, version)
) STRICT;

-- Each strategy's best run on each board, in the columns of runs.csv.
CREATE TABLE results (
    board           INTEGER NOT NULL REFERENCES boards,
    strategy        TEXT NOT NULL,
    outcome         TEXT NOT NULL,
    optimal         INTEGER NOT NULL,
    solution        TEXT,
    lower_bound     INTEGER,
    expanded        INTEGER NOT NULL,
    time_ms         REAL NOT NULL,
    peak_bytes      INTEGER NOT NULL,
    options         TEXT NOT NULL,
    build           TEXT NOT NULL,
    -- The limits of the latest run, which need not be the best.
    time_limit_ns   INTEGER,
    expansion_limit INTEGER,
    memory_limit    INTEGER,
    PRIMARY KEY (board, strategy)
) STRICT;
