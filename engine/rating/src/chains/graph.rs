//! The links between a board's candidates, numbered densely so that a set of them fits in a vector or two.

use super::bits::{Bits, Id, Table};
use crate::board::Board;
use crate::layout::{ALL_SLOTS, CANDIDATES, CELLS, GROUPS, Mask, SEATS, Seat, count, member};

/// A value for each group.
pub(crate) type ByGroup<T> = Table<T, 8>;

/// The candidates that chains can involve. A cell with just one is true under the assumptions so far, and has lost
/// all its rivals, so it is left out.
pub(crate) fn open_candidates(board: &Board) -> usize {
    board.options[..CELLS].iter().map(|&digits| count(digits)).filter(|&size| size >= 2).sum()
}

/// A short list with room to spare, so that it can be copied in whole blocks.
#[derive(Clone, Copy)]
struct List<const ROOM: usize> {
    ids: [Id; ROOM],
    length: u16,
}

impl<const ROOM: usize> List<ROOM> {
    const EMPTY: Self = Self { ids: [0; ROOM], length: 0 };

    #[inline(always)]
    fn as_slice(&self) -> &[Id] {
        &self.ids[..self.length.into()]
    }
}

/// For each seat of each candidate, the slots of the rivals that the group lists before it and after it. A line leaves
/// out the three cells that the box has listed.
static RIVAL_SLOTS: [[[Mask; 2]; 4]; CANDIDATES] = {
    let mut table = [[[0; 2]; 4]; CANDIDATES];
    let mut index = 0;
    while index < 4 * CANDIDATES {
        let (candidate, kind) = (index / 4, index % 4);
        let slot = SEATS[candidate][kind].bit.trailing_zeros();
        let (first, width) = if kind < 2 { (slot, 1) } else { (slot / 3 * 3, 3) };
        table[candidate][kind] = [(1 << first) - 1, ALL_SLOTS << (first + width) & ALL_SLOTS];
        index += 1;
    }
    table
};

pub(crate) struct Graph<const W: usize> {
    pub options: [Mask; GROUPS],
    pub size: Id,
    pub candidates: Table<u16, W>,
    pub seats: Table<[Seat; 4], W>,
    /// The candidates that share a group with each.
    pub rival_bits: Table<Bits<W>, W>,
    pub group_bits: ByGroup<Bits<W>>,
    /// The candidates that are one of just two in some group.
    pub linked: Bits<W>,
    ids: [Id; CANDIDATES],
    members: ByGroup<List<23>>,
    rivals: Table<List<47>, W>,
}

impl<const W: usize> Graph<W> {
    pub(crate) fn new() -> Self {
        Self {
            options: [0; GROUPS],
            size: 0,
            candidates: Table::new(0),
            seats: Table::new([Seat::default(); 4]),
            rival_bits: Table::new(Bits::EMPTY),
            group_bits: Table::new(Bits::EMPTY),
            linked: Bits::EMPTY,
            ids: [0; CANDIDATES],
            members: Table::new(List::EMPTY),
            rivals: Table::new(List::EMPTY),
        }
    }

    pub(crate) fn load(&mut self, board: &Board) {
        self.options = board.options;
        self.size = 0;
        self.linked = Bits::EMPTY;
        self.group_bits.prefix_mut(GROUPS as Id).fill(Bits::EMPTY);
        self.members.prefix_mut(GROUPS as Id).iter_mut().for_each(|members| members.length = 0);
        for cell in (0..CELLS).filter(|&cell| count(board.digits(cell)) >= 2) {
            for candidate in board.members(cell, Mask::MAX) {
                let id = self.size;
                self.size += 1;
                self.ids[candidate] = id;
                self.candidates[id] = candidate as u16;
                self.seats[id] = SEATS[candidate];
                for seat in SEATS[candidate] {
                    self.group_bits[seat.group].insert(id);
                    let members = &mut self.members[seat.group];
                    members.ids[usize::from(members.length)] = id;
                    members.length += 1;
                }
            }
        }
        (0..self.size).for_each(|id| self.list_rivals(id));
    }

    #[inline(always)]
    fn list_rivals(&mut self, id: Id) {
        let rivals = &mut self.rivals[id];
        let rival_slots = &RIVAL_SLOTS[usize::from(self.candidates[id])];
        let (mut length, mut bits, mut is_linked) = (0, Bits::EMPTY, false);
        for (seat, [before, after]) in self.seats[id].iter().zip(rival_slots) {
            let options = self.options[usize::from(seat.group)];
            let members = &self.members[seat.group];
            for (from, taken) in [(0, count(options & before)), (count(options & !after), count(options & after))] {
                // The remainders change nothing, but they prove the indices to the compiler.
                rivals.ids[length % 32..][..8].copy_from_slice(&members.ids[from % 16..][..8]);
                length += taken;
            }
            bits |= self.group_bits[seat.group];
            is_linked |= members.length == 2;
        }
        rivals.length = length as u16;
        self.rival_bits[id] = bits;
        self.rival_bits[id].remove(id);
        self.linked.insert_if(id, is_linked);
    }

    #[inline(always)]
    pub(crate) fn id(&self, candidate: usize) -> Id {
        self.ids[candidate]
    }

    #[inline(always)]
    pub(crate) fn id_at(&self, group: u16, slot: usize) -> Id {
        self.ids[member(group.into(), slot)]
    }

    #[inline(always)]
    pub(crate) fn cell(&self, id: Id) -> u16 {
        self.seats[id][0].group
    }

    #[inline(always)]
    pub(crate) fn members(&self, group: u16) -> &[Id] {
        self.members[group].as_slice()
    }

    /// The other digits of a candidate's cell.
    #[inline(always)]
    pub(crate) fn cell_mates(&self, id: Id) -> Bits<W> {
        self.group_bits[self.cell(id)] & self.rival_bits[id]
    }

    /// In scan order: those in the cell unless `same_digit`, then in the box, the row and the column.
    #[inline(always)]
    pub(crate) fn rivals(&self, id: Id, same_digit: bool) -> &[Id] {
        let skipped = if same_digit { self.members(self.cell(id)).len() - 1 } else { 0 };
        &self.rivals[id].as_slice()[skipped..]
    }

    /// The other candidate of `id`'s group, if there are just two.
    #[inline(always)]
    pub(crate) fn partner(&self, id: Id, group: u16) -> Option<Id> {
        let members = &self.members[group];
        (members.length == 2).then_some(members.ids[0] ^ members.ids[1] ^ id)
    }

    /// The first group that two rivals share.
    pub(crate) fn shared_group(&self, one: Id, other: Id) -> u16 {
        let shared = self.seats[one].into_iter().find(|seat| self.group_bits[seat.group].contains(other));
        shared.expect("rivals share a group").group
    }
}
