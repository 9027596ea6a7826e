-- A store as version 5 wrote it, with a Straights game and a saved Straights puzzle. This file never changes.
PRAGMA user_version = 5;
CREATE TABLE games ( id INTEGER PRIMARY KEY, recency INTEGER NOT NULL, state TEXT NOT NULL , board TEXT NOT NULL DEFAULT '') STRICT;
CREATE INDEX games_by_recency ON games (recency);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE drills ( game INTEGER PRIMARY KEY, technique TEXT NOT NULL, unaided INTEGER, state TEXT NOT NULL ) STRICT;
CREATE TABLE tlg_records ( id INTEGER PRIMARY KEY, place INTEGER NOT NULL, record BLOB NOT NULL ) STRICT;
CREATE INDEX tlg_records_in_order ON tlg_records (place);
CREATE TABLE puzzles ( id INTEGER PRIMARY KEY, board TEXT NOT NULL, form TEXT NOT NULL, name TEXT NOT NULL, comment TEXT NOT NULL, collection TEXT NOT NULL, words TEXT NOT NULL, origin TEXT NOT NULL CHECK (origin IN ('entered', 'scanned', 'created')), solutions INTEGER NOT NULL CHECK (solutions BETWEEN 0 AND 2), procedure TEXT NOT NULL, techniques TEXT NOT NULL, level_key INTEGER NOT NULL, er INTEGER CHECK (er BETWEEN 0 AND 94), deleted INTEGER CHECK (id BETWEEN 0 AND 1 << 53) , grade INTEGER CHECK (grade >= 0)) STRICT;
CREATE INDEX puzzles_by_board ON puzzles (board);
CREATE INDEX puzzles_by_form ON puzzles (form);
CREATE TABLE finishes ( at INTEGER NOT NULL, board TEXT NOT NULL, milliseconds INTEGER NOT NULL CHECK (milliseconds BETWEEN 0 AND 0xffffffff), by_hand INTEGER NOT NULL, used_notes INTEGER NOT NULL, used_hints INTEGER NOT NULL, PRIMARY KEY (at, milliseconds) ) STRICT;
CREATE INDEX finishes_by_board ON finishes (board);
CREATE INDEX games_by_board ON games (board, recency);
CREATE INDEX puzzles_listed ON puzzles (collection, er, grade, level_key, solutions, words, deleted) WHERE deleted IS NULL;
INSERT INTO games VALUES (1, 1, '{
  "straights": true,
  "board": [{"cell": 0, "black": true, "given": "4"}, {"cell": 1, "placed": "5"}, {"cell": 80, "black": true}, {"required": [[10, "27"]]}],
  "past": [[{"cell": 80}], [{"required": []}]],
  "future": []
}', '');
INSERT INTO puzzles VALUES (1, 'T9B0a0af0020af0f007f00af0f0f00603f005f00af00h0jf0f004f0f00bf0f0f0f0f0f0f0f0f0f00a0af00a0if0f0f0f0f006f007f0030af0f0f0f0070a0a080af004f0f0f0f0f0f00af0f0f0f00i02f00a0d', 'T9B0a0af0020af0f007f00af0f0f00603f005f00af00h0jf0f004f0f00bf0f0f0f0f0f0f0f0f0f00a0af00a0if0f0f0f0f006f007f0030af0f0f0f0070a0a080af004f0f0f0f0f0f00af0f0f0f00i02f00a0d', 'Monday', '', '', 'monday', 'created', 1, '', '', 0, NULL, NULL, 0);
