use ninefold_generate::{Recipe, Symmetry};
use ninefold_logic::Technique;
use ninefold_rating::Band;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Failure;

/// A [`Recipe`] as a form holds it.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct RecipeForm {
    /// A band's id, or none for any.
    band: Option<String>,
    symmetry: SymmetryChoice,
    /// Any number that a field can hold, so that a wrong one gets its own words.
    fewest_clues: Option<f64>,
    most_clues: Option<f64>,
    /// Ids of techniques.
    required: Vec<String>,
    banned: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SymmetryChoice {
    None,
    HalfTurn,
    QuarterTurn,
    Mirror,
    Flip,
    Diagonal,
    AntiDiagonal,
    Full,
}

impl From<SymmetryChoice> for Symmetry {
    fn from(choice: SymmetryChoice) -> Self {
        match choice {
            SymmetryChoice::None => Self::None,
            SymmetryChoice::HalfTurn => Self::HalfTurn,
            SymmetryChoice::QuarterTurn => Self::QuarterTurn,
            SymmetryChoice::Mirror => Self::Mirror,
            SymmetryChoice::Flip => Self::Flip,
            SymmetryChoice::Diagonal => Self::Diagonal,
            SymmetryChoice::AntiDiagonal => Self::AntiDiagonal,
            SymmetryChoice::Full => Self::Full,
        }
    }
}

impl Default for RecipeForm {
    fn default() -> Self {
        Self {
            band: None,
            symmetry: SymmetryChoice::None,
            fewest_clues: None,
            most_clues: None,
            required: Vec::new(),
            banned: Vec::new(),
        }
    }
}

impl RecipeForm {
    /// The recipe, unless it is known to be impossible.
    pub(crate) fn recipe(&self) -> Result<Recipe, Failure> {
        let techniques = |ids: &[String]| {
            let known = |id: &String| Technique::from_id(id).ok_or_else(|| unknown("technique", id));
            ids.iter().map(known).collect::<Result<_, _>>()
        };
        let fewest = self.fewest_clues.map_or(0, |clues| clues.ceil() as usize);
        let recipe = Recipe {
            band: self.band.as_deref().map(band).transpose()?,
            symmetry: self.symmetry.into(),
            clues: fewest..=self.most_clues.map_or(usize::MAX, |clues| clues as usize),
            required: techniques(&self.required)?,
            banned: techniques(&self.banned)?,
        };
        recipe.check()?;
        Ok(recipe)
    }
}

pub(crate) fn band(id: &str) -> Result<Band, Failure> {
    Band::from_id(id).ok_or_else(|| unknown("band", id))
}

pub(super) fn unknown(kind: &str, id: impl std::fmt::Display) -> Failure {
    Failure::internal(format!("there is no {kind} \"{id}\""))
}
