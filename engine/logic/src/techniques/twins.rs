use ninefold_grid::Position;

use crate::anatomy::Anatomy;
use crate::step::Pattern;
use crate::{Drawing, Role};

/// Two patterns that share most of their candidates and are shown as one step, such as a dual kite or Siamese fish.
#[derive(Debug)]
pub(crate) struct Twins<P>(pub P, pub P);

impl<P: Pattern> Pattern for Twins<P> {
    fn notation(&self) -> String {
        format!("{} & {}", self.0.notation(), self.1.notation())
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let mut drawing = self.0.drawing(position).and(self.1.drawing(position));
        // One fish's fins are in its twin's body, and must not be hidden by it.
        drawing.candidates.sort_by_key(|&(_, role)| role == Role::Fin);
        drawing
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Twins(Box::new([self.0.anatomy(), self.1.anatomy()]))
    }
}
