//! A batch as the user asks for it, and as the engine runs it.

use ninefold_batch::{DrillPlan, Making, Product, Shard, Solving};
use ninefold_logic::Settings;
use serde::Deserialize;
use ts_rs::TS;

use crate::Failure;
use crate::create::RecipeForm;
use crate::drill::GoalForm;
use crate::system::random_seed;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum BatchTask {
    Generate {
        recipe: RecipeForm,
        drill: Option<GoalForm>,
        /// Drills are searched for as long as it takes, and never drawn from the bank.
        new_only: bool,
        /// With none it goes on until it is stopped.
        count: Option<u64>,
    },
    Solve,
}

pub(super) enum Plan {
    Generate { making: Box<Making>, count: Option<u64> },
    Solve(Solving),
}

impl BatchTask {
    pub(super) fn plan(self, settings: Settings) -> Result<Plan, Failure> {
        let Self::Generate { recipe, drill, new_only, count } = self else {
            return Ok(Plan::Solve(Solving { settings, verify: false, shard: Shard::WHOLE }));
        };
        let recipe = recipe.recipe()?;
        let product = match drill {
            Some(form) => {
                let (goal, tries) = (form.goal_under(&settings)?, new_only.then_some(u64::MAX));
                let plan = DrillPlan { goal, recipe, tries, use_bank: !new_only };
                plan.check()?;
                Product::Drills(plan)
            }
            None => Product::Puzzles(recipe),
        };
        Ok(Plan::Generate { making: Box::new(Making { product, settings, seed: random_seed() }), count })
    }
}

impl Plan {
    pub(super) fn file_name(&self) -> String {
        match self {
            Self::Generate { making, .. } => making.file_name(Shard::WHOLE),
            Self::Solve(_) => Solving::file_name(Shard::WHOLE),
        }
    }
}
