"""The database's format, and the steps from each version to the next."""

APPLICATION_ID = 0x5743454C
"""`WCEL`, in SQLite's header: it tells our files from other programs'."""

_VERSION_1 = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE tables (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    stage TEXT NOT NULL,
    turn INTEGER NOT NULL,
    archived INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    due_at REAL,
    live_until REAL,
    thinking INTEGER NOT NULL,
    document TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_live ON tables (live_until) WHERE live_until IS NOT NULL;
CREATE INDEX tables_thinking ON tables (thinking) WHERE thinking = 1;

CREATE TABLE directory (entry TEXT NOT NULL, table_id TEXT NOT NULL, PRIMARY KEY (entry, table_id)) WITHOUT ROWID;
CREATE INDEX directory_table ON directory (table_id);

CREATE TABLE commands (
    table_id TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    event_id TEXT UNIQUE,
    PRIMARY KEY (table_id, sequence)
) WITHOUT ROWID;

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL,
    change INTEGER,
    undone INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL
);
CREATE INDEX events_table ON events (table_id, id);

CREATE TABLE snapshots (
    table_id TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    change TEXT NOT NULL,
    document TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, sequence)
);

CREATE TABLE turn_snapshots (
    table_id TEXT NOT NULL,
    game INTEGER NOT NULL,
    final INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    document TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, game, final, turn)
);

-- An id is never used again: a purged letter may still be in flight, and its receipt must not settle another.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL,
    platform TEXT NOT NULL,
    lane TEXT NOT NULL,
    key TEXT NOT NULL,
    change INTEGER,
    status TEXT NOT NULL DEFAULT 'pending',
    queued_at REAL NOT NULL,
    not_before REAL NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    opens INTEGER,
    receipt TEXT,
    body TEXT NOT NULL
);
CREATE INDEX outbox_pending ON outbox (table_id, lane, id) WHERE status = 'pending';
CREATE INDEX outbox_key ON outbox (table_id, lane, key, id);

CREATE TABLE files (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE file_uses (table_id TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (table_id, hash)) WITHOUT ROWID;
CREATE INDEX file_uses_hash ON file_uses (hash);

CREATE TABLE bindings (
    table_id TEXT NOT NULL,
    site TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (table_id, site, name)
) WITHOUT ROWID;
CREATE INDEX bindings_value ON bindings (site, value);

CREATE TABLE stash (
    token TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    table_id TEXT NOT NULL,
    at REAL NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX stash_age ON stash (at);
CREATE TABLE stash_files (token TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (token, hash)) WITHOUT ROWID;
CREATE INDEX stash_files_hash ON stash_files (hash);

CREATE TABLE hosts (id TEXT PRIMARY KEY, until REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE leases (
    work TEXT NOT NULL,
    subject TEXT NOT NULL,
    host TEXT NOT NULL,
    PRIMARY KEY (work, subject)
) WITHOUT ROWID;
"""

# The large records become bytes, so that new ones can be compressed: see `packing`. Events get labels: see `events`.
_VERSION_2 = """
UPDATE tables SET document = CAST(document AS BLOB);
UPDATE tables SET state = CAST(state AS BLOB);
UPDATE snapshots SET document = CAST(document AS BLOB);
UPDATE snapshots SET state = CAST(state AS BLOB);
UPDATE turn_snapshots SET document = CAST(document AS BLOB);
UPDATE turn_snapshots SET state = CAST(state AS BLOB);
UPDATE outbox SET body = CAST(body AS BLOB);

CREATE INDEX outbox_change ON outbox (table_id, change) WHERE change IS NOT NULL;
CREATE INDEX events_change ON events (table_id, change) WHERE change IS NOT NULL;

-- For the browser's history: see `scrollback`.
ALTER TABLE outbox ADD COLUMN news INTEGER NOT NULL DEFAULT 0;
CREATE INDEX outbox_table ON outbox (table_id, id);
CREATE INDEX outbox_lane ON outbox (table_id, lane, id) WHERE key NOT IN ('panel', 'control.panel');
CREATE INDEX outbox_news ON outbox (table_id, lane, id) WHERE news = 1;

UPDATE events SET body = CAST(body AS BLOB);
ALTER TABLE events ADD COLUMN game INTEGER;
ALTER TABLE events ADD COLUMN kind TEXT;
ALTER TABLE events ADD COLUMN audience TEXT;
ALTER TABLE events ADD COLUMN turn INTEGER;
ALTER TABLE events ADD COLUMN at REAL;
ALTER TABLE events ADD COLUMN length INTEGER;
ALTER TABLE events ADD COLUMN full_length INTEGER;
ALTER TABLE events ADD COLUMN about TEXT;
ALTER TABLE events ADD COLUMN gist TEXT;
DROP INDEX events_table;
CREATE INDEX events_labels ON events (table_id, id, game, audience, turn, at, undone, length, full_length);
CREATE INDEX events_kind ON events (table_id, kind, id);
CREATE INDEX events_about ON events (table_id, about) WHERE about IS NOT NULL;
"""

MIGRATIONS: list[str] = [_VERSION_1, _VERSION_2]
"""Entry n is the SQL from version n to n + 1, stored JSON included. Add entries; never change a released one.

Both back ends run them: see `dialect.migration`."""

COPIED = (
    *("meta", "tables", "directory", "commands", "events", "snapshots", "turn_snapshots", "outbox"),
    *("files", "file_uses", "bindings", "stash", "stash_files"),
)
"""All but `hosts` and `leases`, which belong to running processes."""
NUMBERED = {"tables": "number", "events": "id", "outbox": "id"}
