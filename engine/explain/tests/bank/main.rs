//! Every banked position is explained, and each explanation is checked. `NINEFOLD_ONLY=id,id` runs just those.

mod checker;

use std::ops::ControlFlow;
use std::sync::LazyLock;

use ninefold_explain::{Passage, Reason, Statement, explain, rank};
use ninefold_generate::bank::{self, Entry, Finding};
use ninefold_grid::{CandidateSet, Position};
use ninefold_logic::{Solver, Step, Technique};

/// How many steps are taken from a position besides the one that the bank names.
const OTHER_STEPS: usize = 3;

struct Example {
    position: Position,
    step: Step,
    passages: Vec<Passage>,
}

static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let only = std::env::var("NINEFOLD_ONLY").ok();
    let is_chosen =
        |technique: &Technique| only.as_ref().is_none_or(|ids| ids.split(',').any(|id| id == technique.id()));
    Technique::all().filter(is_chosen).flat_map(examples_of).collect()
});

fn examples_of(technique: Technique) -> Vec<Example> {
    let settings = bank::settings(technique);
    let mut examples = Vec::new();
    for Entry { position, finding } in bank::examples(technique) {
        let Some(wanted) = finding else { continue };
        let solver = Solver::new(&position, &settings);
        let mut steps: Vec<Step> = solver.next_step().unwrap().into_iter().collect();
        if Finding::of(&steps[0]) != wanted {
            let keep = |step: Step| {
                let is_wanted = Finding::of(&step) == wanted;
                if is_wanted || steps.len() < OTHER_STEPS {
                    steps.push(step);
                }
                if is_wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            solver.all_steps(keep).unwrap();
        }
        let example = |step: Step| Example { passages: explain(&step, &position), position: position.clone(), step };
        examples.extend(steps.into_iter().map(example));
    }
    examples
}

fn assert_no_fault(fault: impl Fn(&Example) -> Option<String>) {
    let described = |example: &Example| fault(example).map(|why| format!("{}: {why}", example.step.name()));
    let faults: Vec<String> = EXAMPLES.iter().filter_map(described).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_passage_follows_from_those_before_it() {
    assert_no_fault(|Example { position, step, passages }| {
        checker::first_gap(step, position, passages)
            .map(|gap| format!("{} at {:?}", step.notation(), passages[gap].reasons))
    });
}

#[test]
fn the_passages_reach_the_steps_conclusions_under_no_supposition() {
    assert_no_fault(|Example { step, passages, .. }| {
        let plain = || passages.iter().filter(|passage| passage.depth == 0);
        let placed: CandidateSet = plain().map(|passage| passage.placements).collect();
        let removed: CandidateSet = plain().map(|passage| passage.eliminations).collect();
        let is_shown = |passage: &Passage| {
            let shows = |statement| passage.logic.shows.contains(&statement);
            (passage.eliminations.is_empty() || shows(Statement::NoneOf(passage.eliminations)))
                && passage.placements.iter().all(|placed| shows(Statement::AnyOf(placed.into())))
        };
        let is_whole = (placed, removed) == (step.placements(), step.eliminations()) && passages.iter().all(is_shown);
        (!is_whole).then(|| step.notation())
    });
}

#[test]
fn every_passage_says_something() {
    assert_no_fault(|example| example.passages.iter().any(|passage| passage.reasons.is_empty()).then(String::new));
}

/// Only exocets have conclusions that rest on more cases than can be told.
#[test]
fn conclusions_are_argued_and_not_just_asserted() {
    assert_no_fault(|Example { step, passages, .. }| {
        let admits = |reason: &Reason| matches!(reason, Reason::Exhausted { .. } | Reason::ExhaustedToPlace { .. });
        let may_admit = step.technique().family() == ninefold_logic::Family::Exocets && step.variant().is_some()
            || step.technique() == Technique::WeakExocet;
        (!may_admit && passages.iter().flat_map(|passage| &passage.reasons).any(admits)).then(|| step.notation())
    });
}

/// The checker can see for itself that a cell has one digit left. A reader has to be told.
#[test]
fn a_digit_is_put_in_a_base_or_target_before_it_is_said_to_be_there() {
    assert_no_fault(|Example { step, passages, .. }| {
        let mut in_force: Vec<&Passage> = Vec::new();
        for passage in passages {
            in_force.retain(|earlier| earlier.depth + usize::from(passage.logic.supposes.is_some()) <= passage.depth);
            let starts_from = passage.reasons.iter().find_map(|reason| match *reason {
                Reason::BaseToTarget { digit, .. }
                | Reason::TargetToBase { digit, .. }
                | Reason::NoTarget { digit }
                | Reason::NoBase { digit } => Some(digit),
                _ => None,
            });
            let mut said =
                in_force.iter().flat_map(|earlier| earlier.logic.shows.iter().chain(&earlier.logic.supposes));
            if let Some(digit) = starts_from
                && !said.any(
                    |said| matches!(said, Statement::AnyOf(node) if node.len() == 1 && node.digits().contains(digit)),
                )
            {
                return Some(step.notation());
            }
            in_force.push(passage);
        }
        None
    });
}

#[test]
fn a_passage_that_skips_its_reason_is_caught() {
    let Example { position, step, mut passages } = examples_of(Technique::XyChain).remove(0);
    let strong_link = passages.iter().position(|passage| !passage.logic.truths.is_empty()).unwrap();
    passages.remove(strong_link);
    assert_eq!(checker::first_gap(&step, &position, &passages), Some(strong_link));
}

#[test]
fn a_step_has_a_rank_only_if_its_links_are_counted() {
    for (technique, name, expected) in [
        (Technique::XWing, "X-Wing", Some(0)),
        (Technique::FinnedXWing, "Finned X-Wing", Some(1)),
        (Technique::XyChain, "XY-Chain", Some(1)),
        (Technique::ComplexAic, "AIC with Tridagon Guardians", None),
        (Technique::Whip, "Whip", None),
    ] {
        let examples = examples_of(technique);
        let example = examples.iter().find(|example| Finding::of(&example.step).name == name).expect(name);
        assert_eq!(rank(&example.step), expected, "{name}");
    }
}
