//! What a drill is to be about.

use ninefold_logic::{Family, Settings, Step, Technique};

const AHS: [Technique; 3] = [Technique::AhsXz, Technique::AhsXyWing, Technique::AhsWWing];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    One(Technique),
    /// AHS-XZ, AHS-XY-Wing or AHS-W-Wing.
    AnyAhs,
    /// Anything between the basics and brute force. For one-trick puzzles only.
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    target: Target,
    one_trick: bool,
    /// In the form that [`comparable`] gives.
    filter: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GoalError {
    #[error("brute force has no pattern to look for")]
    BruteForce,
    #[error("a one-trick puzzle starts where the basic techniques stall, so its trick cannot be one of them")]
    BasicTrick,
    #[error("a drill needs a technique")]
    NoTechnique,
}

/// What has to be switched on before a goal can be met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwitchedOff {
    pub techniques: Vec<Technique>,
    /// Steps that assume one solution.
    pub uniqueness: bool,
}

impl Target {
    /// Every technique, then the two groups.
    pub fn all() -> impl Iterator<Item = Self> {
        Technique::all().map(Self::One).chain([Self::AnyAhs, Self::Any])
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::One(technique) => technique.id(),
            Self::AnyAhs => "any-ahs",
            Self::Any => "any",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|target| target.id() == id)
    }

    pub fn includes(self, technique: Technique) -> bool {
        match self {
            Self::One(own) => own == technique,
            Self::AnyAhs => AHS.contains(&technique),
            Self::Any => !matches!(technique.family(), Family::Basics | Family::LastResort),
        }
    }
}

impl Goal {
    /// A position in which the target is the step to take.
    pub fn drill(target: Target) -> Result<Self, GoalError> {
        match target {
            Target::One(Technique::BruteForce) => Err(GoalError::BruteForce),
            Target::Any => Err(GoalError::NoTechnique),
            _ => Ok(Self { target, one_trick: false, filter: String::new() }),
        }
    }

    /// A position in which the basics have stalled, and one step of the target leaves nothing but singles.
    pub fn one_trick(target: Target) -> Result<Self, GoalError> {
        match target {
            Target::One(Technique::BruteForce) => Err(GoalError::BruteForce),
            Target::One(technique) if technique.family() == Family::Basics => Err(GoalError::BasicTrick),
            _ => Ok(Self { target, one_trick: true, filter: String::new() }),
        }
    }

    /// Asks for a step with `text` in its English name or its notation. Case and spaces do not count.
    #[must_use]
    pub fn filtered(self, text: &str) -> Self {
        Self { filter: comparable(text), ..self }
    }

    pub const fn target(&self) -> Target {
        self.target
    }

    pub const fn is_one_trick(&self) -> bool {
        self.one_trick
    }

    pub(crate) const fn is_filtered(&self) -> bool {
        !self.filter.is_empty()
    }

    /// Nothing if `settings` allow at least one of the target's techniques.
    pub fn switched_off(&self, settings: &Settings) -> Option<SwitchedOff> {
        self.techniques(settings).is_empty().then(|| SwitchedOff {
            techniques: Technique::all()
                .filter(|technique| self.target.includes(*technique) && !settings.techniques.contains(technique))
                .collect(),
            uniqueness: !settings.uniqueness
                && matches!(self.target, Target::One(technique) if technique.family() == Family::Uniqueness),
        })
    }

    /// The target's techniques that `settings` allow, easiest first.
    pub(crate) fn techniques(&self, settings: &Settings) -> Vec<Technique> {
        let is_on = |technique: &Technique| {
            settings.techniques.contains(technique) && (settings.uniqueness || technique.family() != Family::Uniqueness)
        };
        Technique::all().filter(|&technique| self.target.includes(technique)).filter(is_on).collect()
    }

    /// Those of `techniques` that the filter names, or all if it names none. Any step of a named one is likely to pass,
    /// and looking through the others can take minutes.
    pub(crate) fn likeliest(&self, techniques: &[Technique]) -> Vec<Technique> {
        let is_named = |technique: &Technique| comparable(technique.name()).contains(&self.filter);
        let named: Vec<Technique> = techniques.iter().copied().filter(is_named).collect();
        if named.is_empty() { techniques.to_vec() } else { named }
    }

    pub(crate) fn passes_filter(&self, step: &Step) -> bool {
        !self.is_filtered() || comparable(&format!("{}: {}", step.name(), step.notation())).contains(&self.filter)
    }
}

fn comparable(text: &str) -> String {
    text.chars().filter(|character| !character.is_whitespace()).flat_map(char::to_lowercase).collect()
}
