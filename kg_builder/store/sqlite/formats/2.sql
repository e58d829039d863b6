-- See kg_builder/store/facts/. They are made from the bodies whenever a migration leaves none.
CREATE TABLE blocks (id INTEGER PRIMARY KEY, stamp INTEGER NOT NULL, content BLOB NOT NULL);

-- Reports read the blocks, so these two tables hold only what a search filters by.
CREATE TABLE narrow_records (
    n INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    time TEXT NOT NULL,
    asset TEXT NOT NULL,
    asset_type INTEGER NOT NULL,
    work_class INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    breakdown INTEGER NOT NULL,
    status INTEGER NOT NULL,
    location INTEGER NOT NULL
);
INSERT INTO narrow_records
SELECT n, id, time, asset, asset_type, work_class, failures, event IS NOT NULL, status, location
FROM records;
DROP TABLE records;
ALTER TABLE narrow_records RENAME TO records;
CREATE INDEX records_by_time ON records (time);
CREATE INDEX records_by_asset ON records (asset);

CREATE TABLE failures (
    record INTEGER NOT NULL,
    i INTEGER NOT NULL,
    fault INTEGER NOT NULL,
    component INTEGER NOT NULL,
    within INTEGER NOT NULL,
    position INTEGER NOT NULL,
    actions INTEGER NOT NULL,
    PRIMARY KEY (record, i)
) WITHOUT ROWID;
INSERT INTO failures SELECT record, i, fault, component, within, position, actions FROM parts
WHERE fault;
DROP TABLE parts;
DROP TABLE mentions;
