-- Texts that repeat are kept once and named by number. Number 0 is "none".
CREATE TABLE names (n INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);

-- A list of concepts is itself a name. The empty list has the one member 0.
CREATE TABLE members (
    list INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (list, member)
) WITHOUT ROWID;

CREATE TABLE orders (
    key TEXT PRIMARY KEY,
    ledger TEXT NOT NULL,
    jobs TEXT NOT NULL,
    records TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE supplied (
    job INTEGER NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (job, key)
) WITHOUT ROWID;

-- Kept narrow, since reports scan it. A missing asset or time is ''.
CREATE TABLE records (
    n INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    time TEXT NOT NULL,
    asset TEXT NOT NULL,
    asset_type INTEGER NOT NULL,
    work_class INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    event INTEGER,
    cost INTEGER,
    downtime INTEGER,
    status INTEGER NOT NULL,
    location INTEGER NOT NULL,
    asset_name INTEGER NOT NULL,
    waiting INTEGER,
    started TEXT,
    finished TEXT
);
CREATE INDEX records_by_time ON records (time);
-- Holds every column, so that a report by asset reads it from end to end and sorts nothing.
CREATE INDEX records_by_asset ON records (
    asset, time, id, asset_type, work_class, failures, event, cost, downtime,
    status, location, asset_name, waiting, started, finished
);

CREATE TABLE bodies (record INTEGER PRIMARY KEY, body BLOB NOT NULL);

-- full_text is NULL where it equals text.
CREATE TABLE texts (
    record INTEGER PRIMARY KEY,
    text TEXT NOT NULL,
    full_text TEXT,
    concept_tokens TEXT NOT NULL
);
CREATE VIRTUAL TABLE tokens USING fts5 (
    listed, content = '', columnsize = 0, detail = none, tokenize = ascii
);

-- Failures, and with fault 0 the renewals of parts that did not fail.
CREATE TABLE parts (
    record INTEGER NOT NULL,
    i INTEGER NOT NULL,
    fault INTEGER NOT NULL,
    component INTEGER NOT NULL,
    within INTEGER NOT NULL,
    position INTEGER NOT NULL,
    actions INTEGER NOT NULL,
    replaced INTEGER NOT NULL,
    cost INTEGER NOT NULL,
    downtime INTEGER NOT NULL,
    PRIMARY KEY (record, i)
) WITHOUT ROWID;

CREATE TABLE causes (
    record INTEGER NOT NULL,
    i INTEGER NOT NULL,
    component INTEGER NOT NULL,
    fault INTEGER NOT NULL,
    PRIMARY KEY (record, i, component, fault)
) WITHOUT ROWID;

CREATE TABLE mentions (
    record INTEGER NOT NULL,
    i INTEGER NOT NULL,
    concept INTEGER NOT NULL,
    text INTEGER NOT NULL,
    basis INTEGER NOT NULL,
    confidence REAL NOT NULL,
    PRIMARY KEY (record, i)
) WITHOUT ROWID;

CREATE TABLE jobs (id INTEGER PRIMARY KEY, json TEXT NOT NULL);

CREATE TABLE chunks (
    job INTEGER NOT NULL,
    i INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    started TEXT,
    payload BLOB NOT NULL,
    PRIMARY KEY (job, i)
);

CREATE TABLE rejections (
    job INTEGER NOT NULL,
    sheet TEXT NOT NULL,
    line INTEGER NOT NULL,
    cause TEXT NOT NULL,
    json TEXT NOT NULL
);
CREATE INDEX rejections_in_order ON rejections (job, sheet, line);

CREATE TABLE concepts (id TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE decisions (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE documents (name TEXT PRIMARY KEY, content BLOB NOT NULL);
