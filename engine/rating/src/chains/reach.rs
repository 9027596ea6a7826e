//! What each candidate rules out by chains of fixed links, for all candidates at once and in no particular order.
//! That tells the ordered searches which starts can succeed.

use super::bits::{Bits, Id, Table};
use super::graph::Graph;

/// A candidate that turns others on when it is off.
struct Link<const W: usize> {
    id: Id,
    /// Padded with repeats.
    partners: [Id; 4],
    /// What its rivals have been told that the partners rule out.
    passed_on: Bits<W>,
}

pub(crate) struct Reach<const W: usize> {
    /// The candidates that are off when each is on.
    pub off: Table<Bits<W>, W>,
    /// The candidates that rule themselves out.
    pub doomed: Bits<W>,
    links: Vec<Link<W>>,
}

impl<const W: usize> Reach<W> {
    pub(crate) fn new() -> Self {
        Self { off: Table::new(Bits::EMPTY), doomed: Bits::EMPTY, links: Vec::new() }
    }

    pub(crate) fn load(&mut self, graph: &Graph<W>) {
        self.off.prefix_mut(graph.size).copy_from_slice(graph.rival_bits.prefix(graph.size));
        self.links.clear();
        self.links.extend(graph.linked.iter().map(|id| {
            let partners = graph.seats[id].map(|seat| graph.partner(id, seat.group));
            let any = partners.into_iter().fold(id, |any, partner| partner.unwrap_or(any));
            Link { id, partners: partners.map(|partner| partner.unwrap_or(any)), passed_on: Bits::EMPTY }
        }));
        // Sweeping to and fro follows chains that run in either direction through the list.
        while sweep(graph, &mut self.off, self.links.iter_mut())
            && sweep(graph, &mut self.off, self.links.iter_mut().rev())
        {}
        self.doomed = (0..graph.size).filter(|&id| self.off[id].contains(id)).collect();
    }
}

/// Whatever turns a link off rules out all that its partners do. False if there was nothing new to pass on.
#[inline(always)]
fn sweep<'a, const W: usize>(
    graph: &Graph<W>,
    off: &mut Table<Bits<W>, W>,
    links: impl Iterator<Item = &'a mut Link<W>>,
) -> bool {
    let mut has_grown = false;
    for link in links {
        let [a, b, c, d] = link.partners;
        let ruled_out = off[a] | off[b] | off[c] | off[d];
        if !(ruled_out - link.passed_on).is_empty() {
            (link.passed_on, has_grown) = (ruled_out, true);
            for &rival in graph.rivals(link.id, false) {
                off[rival] |= ruled_out;
            }
        }
    }
    has_grown
}
