use ninefold_logic::Step;
use ninefold_logic::anatomy::{Anatomy, Basis};

/// How many more links than truths a step's pattern has. At rank 0 every link eliminates; at rank 1, only where two meet.
///
/// Nothing for patterns that are not counted in links, such as nets and those that rest on guardians.
pub fn rank(step: &Step) -> Option<usize> {
    match step.anatomy() {
        _ if step.assumes_unique() => None,
        Anatomy::Locked { .. }
        | Anatomy::Subset { .. }
        | Anatomy::AlmostSubset { .. }
        | Anatomy::SueDeCoq { .. }
        | Anatomy::Balance { .. }
        | Anatomy::Branches { exit: Some(_), .. } => Some(0),
        Anatomy::Fish(fish) if !fish.endo_fins.is_empty() => None,
        Anatomy::Fish(fish) if fish.fins.is_empty() => Some(0),
        Anatomy::Fish(fish) => (!fish.fins.common_houses().is_empty()).then_some(1),
        Anatomy::Chain(chain) if chain.links.iter().any(|link| matches!(link.basis, Basis::Guardians(_))) => None,
        Anatomy::Chain(chain) => step.placements().is_empty().then_some(usize::from(!chain.is_loop)),
        Anatomy::LinkedSets { sets, links, .. } => Some(usize::from(links.len() < sets.len())),
        _ => None,
    }
}
