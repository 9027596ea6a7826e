-- From this version on a game, or the text of a puzzle, may be Straights. An older version would take it for a Sudoku.

-- A Straights puzzle has a grade, counted from 0, in place of an ER. Null until it is graded.
ALTER TABLE puzzles ADD COLUMN grade INTEGER CHECK (grade >= 0);
DROP INDEX puzzles_listed;
CREATE INDEX puzzles_listed ON puzzles (collection, er, grade, level_key, solutions, words, deleted)
    WHERE deleted IS NULL;
