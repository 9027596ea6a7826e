//! The finders, a folder for each family.

pub(crate) mod almost_locked;
pub(crate) mod basics;
pub(crate) mod brute_force;
pub(crate) mod chains;
pub(crate) mod exocets;
pub(crate) mod fireworks;
pub(crate) mod fish;
#[cfg(test)]
mod fixtures;
pub(crate) mod multi_sector;
pub(crate) mod nets;
pub(crate) mod oddagons;
pub(crate) mod single_digit;
mod twins;
pub(crate) mod uniqueness;
pub(crate) mod wings;

use crate::Variant;

pub(crate) const VARIANTS: &[&[Variant]] = &[
    almost_locked::VARIANTS,
    basics::VARIANTS,
    chains::VARIANTS,
    exocets::VARIANTS,
    fireworks::VARIANTS,
    fish::VARIANTS,
    multi_sector::VARIANTS,
    nets::VARIANTS,
    oddagons::VARIANTS,
    single_digit::VARIANTS,
    uniqueness::VARIANTS,
    wings::VARIANTS,
];
