//! Every sentence that an explanation can have, as a code and its facts. The UI words each at `reason.<code>`.

use crate::fact::{Fact, kind};

crate::reasons! {
    // Suppositions, cases and conclusions
    "suppose" Suppose { case: Holds }
    "suppose-not" SupposeNot { case: Lacks }
    "rules-out" RulesOut { cause: Node, victims: Candidates }
    "known-false" KnownFalse { fact: Lacks }
    "therefore" Therefore { result: Holds }
    "recalled" Recalled { result: Holds }
    "either-way" EitherWay { options: Holds, victims: Candidates }
    "cases-of-cell" CasesOfCell { cell: Cell, options: AnyDigit }
    "cases-of-house" CasesOfHouse { house: House, digit: Digit, options: AnyCell }
    "cases-of" CasesOf { options: Holds }
    "true-or-false" TrueOrFalse { yes: Holds, no: Lacks }
    "all-cases-fail" AllCasesFail {}
    "all-cases-remove" AllCasesRemove { victims: Candidates }
    "all-cases-place" AllCasesPlace { placed: Candidates }
    "refuted" Refuted { fact: Lacks }
    "confirmed" Confirmed { fact: Holds }
    "remove" Remove { victims: Removal }
    "place" Place { placed: Candidates }
    "exhausted" Exhausted { victims: Candidates, sets: Number }
    "exhausted-to-place" ExhaustedToPlace { placed: Candidates, sets: Number }
    "trial" Trial { cell: Cell, digits: Digits, digit: Digit }

    // What is left of a set
    "cell-left" CellLeft { cell: Cell, result: Holds }
    "house-left" HouseLeft { house: House, digit: Digit, result: Holds }
    "cell-emptied" CellEmptied { cell: Cell }
    "house-emptied" HouseEmptied { house: House, digit: Digit }
    "guardian-left" GuardianLeft { result: Holds }
    "guardians-emptied" GuardiansEmptied {}
    "known-left" KnownLeft { options: Holds, result: Holds }
    "known-emptied" KnownEmptied { options: Holds }
    "cells-locked" CellsLocked { size: Number, cells: Cells, digits: Digits }
    "cells-starved" CellsStarved { size: Number, cells: Cells }
    "digits-locked" DigitsLocked { size: Number, digits: Digits, cells: Cells }
    "digits-starved" DigitsStarved { size: Number, digits: Digits }
    "base-to-target" BaseToTarget { digit: Digit, result: Holds }
    "target-to-base" TargetToBase { digit: Digit, result: Holds }
    "no-target" NoTarget { digit: Digit }
    "no-base" NoBase { digit: Digit }

    // Basics
    "last-cell" LastCell { cell: Cell, house: House, digit: Digit }
    "needs-digit" NeedsDigit { house: House, digit: Digit, cells: Cells }
    "blocked" Blocked { digit: Digit, cell: Cell, cells: Cells }
    "removed-earlier" RemovedEarlier { digit: Digit, cells: Cells }
    "needs-filling" NeedsFilling { cell: Cell }
    "house-has" HouseHas { house: House, digits: Digits }
    "digits-removed-earlier" DigitsRemovedEarlier { digits: Digits, cell: Cell }
    "places" Places { house: House, digit: Digit, options: AnyCell }
    "holds-only" HoldsOnly { cell: Cell, options: AnyDigit }
    "locked-in" LockedIn { house: House, digit: Digit }
    "naked-subset" NakedSubset { size: Number, houses: Houses, digits: Digits }
    "hidden-subset" HiddenSubset { size: Number, digits: Digits, cells: Cells }

    // Fish and templates
    "fins" Fins { cells: Cells, cover: Houses }
    "endo-fins" EndoFins { digit: Digit, options: AnyCell }
    "fish-count" FishCount { base: Houses, size: Number, digit: Digit, cover: Houses }
    "fish-prey" FishPrey { victims: Candidates }
    "cannibal" Cannibal { victims: Node }
    "kraken-cover" KrakenCover { house: House, digit: Digit, options: AnyCell }
    "twin" Twin {}
    "templates" Templates { digit: Digit, houses: Houses, ways: Number }

    // Chains
    "strong-in-cell" StrongInCell { cell: Cell, digits: Digits, result: Holds }
    "strong-in-house" StrongInHouse { house: House, digit: Digit, options: AnyCell, result: Holds }
    "strong-in-als" StrongInAls { size: Number, cells: Cells, digits: Digits, lost: Digits, result: Holds }
    "strong-in-als-and-cell" StrongInAlsAndCell {
        cells: Cells, digits: Digits, taken: Digits, cell: Cell, result: Holds
    }
    "strong-in-ahs" StrongInAhs { house: House, digits: Digits, cells: Cells, spare: Cells, result: Holds }
    "strong-in-fish" StrongInFish { base: Houses, size: Number, digit: Digit, cover: Houses, result: Holds }
    "strong-in-sectors" StrongInSectors { cells: Cells, links: Number, size: Number, result: Holds }
    "weak-in-cell" WeakInCell { cell: Cell, result: Lacks }
    "weak-in-house" WeakInHouse { house: House, digit: Digit, result: Lacks }
    "chain-ends" ChainEnds { first: Lacks, last: Holds }
    "chain-returns" ChainReturns { first: Lacks, last: Holds }
    "ends-remove" EndsRemove { victims: Candidates }
    "loop-closes" LoopCloses {}
    "loop-locks-cells" LoopLocksCells { cells: Cells, options: AnyDigit }
    "loop-locks-digits" LoopLocksDigits { digits: Digits, house: House, options: AnyCell }
    "stem-of-cells" StemOfCells { size: Number, cells: Cells, digits: Digits }
    "blossom-closes" BlossomCloses { exit: Truth }
    "inner-chain" InnerChain { case: Holds, size: Number, fact: Lacks }

    // Coloring
    "color-start" ColorStart { start: Candidates, color: Color }
    "color-in-house" ColorInHouse {
        house: House, digit: Digit, from: Candidates, known: Color, to: Candidates, color: Color
    }
    "color-in-cell" ColorInCell { cell: Cell, from: Digit, known: Color, to: Digit, color: Color }
    "color-rest" ColorRest { rest: Candidates }
    "color-either" ColorEither { first: Color, second: Color }
    "color-clash" ColorClash { first: Candidates, second: Candidates, color: Color }
    "color-empties" ColorEmpties { color: Color, witnesses: Candidates, cell: Cell }
    "color-sees-both" ColorSeesBoth { color: Color, first: Candidates, second: Candidates }
    "color-false" ColorFalse { wrong: Color, right: Color }
    "colors-meet" ColorsMeet { first: Candidates, one: Color, second: Candidates, other: Color, opposites: AnyColor }
    "color-trap" ColorTrap { first: Candidates, one: Color, second: Candidates, other: Color, victims: Candidates }

    // Wings and counting
    "pivot" Pivot { cell: Cell, options: AnyDigit, wings: Cells }
    "wing" Wing { cell: Cell, options: AnyDigit }
    "like-cells" LikeCells { cells: Cells, options: AnyDigit }
    "remote-route" RemoteRoute { route: Route }
    "bent-cells" BentCells { size: Number, digits: Digits }
    "bent-with-guardian" BentWithGuardian { cells: Cells, size: Number, digits: Digits }
    "used-once" UsedOnce { digit: Digit, cells: Cells }
    "used-only-here" UsedOnlyHere { digit: Digit, cell: Cell }
    "used-as-guardian" UsedAsGuardian { digit: Digit }
    "used-once-with-guardian" UsedOnceWithGuardian { digit: Digit, cells: Cells }
    "one-digit-short" OneDigitShort { digit: Digit }
    "all-used" AllUsed { digits: Digits }
    "cells-to-fill" CellsToFill { cells: Cells }
    "digits-to-place" DigitsToPlace { houses: Houses, digits: Digits }
    "truths-total" TruthsTotal { size: Number }
    "room-in-house" RoomInHouse { house: House, digits: Digits, total: Number }
    "room-for-digit" RoomForDigit { house: House, digit: Digit, total: Number }
    "room-in-cells" RoomInCells { cells: Cells, total: Number }
    "balanced" Balanced { size: Number }
    "house-used" HouseUsed { house: House, digits: Digits }
    "cells-used" CellsUsed { cells: Cells }

    // Almost locked sets
    "almost-naked" AlmostNaked { house: House, cells: Cells, digits: Digits, taken: Number, left: Number, other: House }
    "almost-hidden" AlmostHidden { house: House, digits: Digits, cells: Cells, taken: Number, left: Number }
    "almost-naked-used" AlmostNakedUsed { left: Number, cells: Cells, digits: Digits, house: House }
    "almost-hidden-used" AlmostHiddenUsed { house: House, cells: Cells, digits: Digits }
    "core" Core { cells: Cells, line: House, block: House, digits: Digits }
    "arm" Arm { house: House, cells: Cells, digits: Digits }
    "aligned-base" AlignedBase { cells: Cells }
    "als" Als { size: Number, cells: Cells, digits: Digits }
    "ahs" Ahs { house: House, digits: Digits, cells: Cells }
    "sets-linked" SetsLinked { first: Holds, second: Lacks }
    "stem" Stem { cells: Cells, digits: Digits }
    "petal" Petal { digits: Digits }
    "firework" Firework {
        block: House, row: House, column: House, digit: Digit, wings: Cells, pivot: Cell, options: Holds
    }

    // Patterns that cannot stand
    "deadly-rectangle" DeadlyRectangle { cells: Cells, digits: Digits }
    "avoidable-rectangle" AvoidableRectangle { cells: Cells, filled: Cells, digits: Digits }
    "deadly-loop" DeadlyLoop { cells: Cells, digits: Digits }
    "deadly-pairs" DeadlyPairs { cells: Cells, digits: Digits }
    "deadly-cells" DeadlyCells { cells: Cells, digits: Digits }
    "deadly-lines" DeadlyLines { houses: Houses, cells: Cells }
    "bug" Bug { guardians: Candidates }
    "odd-cycle" OddCycle { route: Route, digits: Digits, size: Number }
    "broken-wing" BrokenWing { route: Route, houses: Houses, digit: Digit, size: Number }
    "tridagon" Tridagon { houses: Houses, digits: Digits }
    "tridagon-fireworks" TridagonFireworks { houses: Houses, digits: Digits, spared: Candidates }
    "from-outside" FromOutside { digits: Digits, houses: AnyHouse }
    "guardians" Guardians { options: Holds }
    "guardians-remove" GuardiansRemove { victims: Candidates }
    "only-guardian" OnlyGuardian { result: Holds }
    "guardian-fills" GuardianFills { cells: Cells, digits: Digits }
    "remote-triple" RemoteTriple { cells: Cells, digits: Digits, corners: Cells }
    "equal-cells" EqualCells { cells: Cells }
    "symmetry" Symmetry { own: Candidates, image: Candidates }
    "image-clashes" ImageClashes { own: Candidates, image: Candidates }
    "image-gone" ImageGone { own: Candidates, image: Candidates }
    "image-empties" ImageEmpties { own: Candidates, image: Candidates, emptied: Truth }

    // Exocets
    "exocet-base" ExocetBase { cells: Cells, digits: Digits }
    "exocet-targets" ExocetTargets { cells: Cells }
    "exocet-count" ExocetCount { digit: Digit, cross: Houses, needed: Number, covers: Houses, room: Number }
    "exocet-count-bare" ExocetCountBare { digit: Digit, cross: Houses }
    "locked-member" LockedMember { house: House, digit: Digit, options: AnyCell }
    "targets-full" TargetsFull { cells: Cells, digits: Digits }
    "one-target" OneTarget { cells: Cells, digits: Digits, digit: Digit }
    "double-exocet" DoubleExocet { cells: Cells, digits: Digits }
    "covers-used" CoversUsed { digit: Digit, cross: Houses, covers: Houses }
    "mirror" Mirror { target: Cell, cells: Cells, block: House }
    "open-cell" OpenCell { digit: Digit, cell: Cell, lock: Candidates }
}
