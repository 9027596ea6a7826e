//! Symmetrical placement: a candidate is true exactly when its image is.

use ninefold_grid::{CandidateSet, CellSet, Constraint};
use ninefold_logic::Role;
use ninefold_proof::Symmetry;

use crate::Reason;
use crate::narrator::Narrator;

pub(super) fn symmetric(narrator: &mut Narrator, symmetry: &Symmetry, emptied: Option<Constraint>) {
    let position = narrator.position;
    let fixed = symmetry.fixed_cells();
    let givens = position.givens();
    let moved = givens.entries().filter(|given| !fixed.contains(given.cell()));
    // The best example changes its digit too. A Sukaku has no given, but its candidates serve as well.
    let example = moved.max_by_key(|&given| symmetry.image(given).digit() != given.digit());
    if let Some(own) = example.or_else(|| position.candidates().first()) {
        let image = symmetry.image(own);
        let passage = narrator.say(Reason::Symmetry { own: own.into(), image: image.into() });
        passage.cells(fixed, Role::Base).cells(CellSet::of(own.cell()).with(image.cell()), Role::Cover);
    }

    for cell in narrator.to_remove.cells() {
        let victims = narrator.to_remove & narrator.all_in(cell);
        if victims.is_empty() {
            continue;
        }
        let images: CandidateSet = victims.iter().map(|victim| symmetry.image(victim)).collect();
        let passage = narrator.begin().assuming_unique().cells(victims.cells() | images.cells(), Role::Set(0));
        for victim in victims {
            let (own, image) = (victim.into(), symmetry.image(victim).into());
            passage.using_cells(cell.into()).say(match emptied {
                Some(emptied) => Reason::ImageEmpties { own, image, emptied },
                None if victim.rivals().intersects(image) => Reason::ImageClashes { own, image },
                None => Reason::ImageGone { own, image },
            });
        }
        match emptied {
            Some(truth) => {
                passage.outline(truth, Role::Fin).candidates(position.members(truth), Role::Off).using([truth]);
                narrator.remove(victims | images);
            }
            None => narrator.remove(victims),
        }
    }
}
