//! Every technique against its own positions. `NINEFOLD_ONLY=id,id` runs just those.

use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow;

use ninefold_generate::bank::{self, Entry, Finding};
use ninefold_grid::Position;
use ninefold_logic::{Drawing, Settings, Solver, Step, Technique};

fn faults_of(check: impl Fn(Technique, &[Entry]) -> Vec<String>) -> Vec<String> {
    let only = std::env::var("NINEFOLD_ONLY").ok();
    let chosen = Technique::all()
        .filter(|technique| only.as_ref().is_none_or(|ids| ids.split(',').any(|id| id == technique.id())));
    let faults = |technique: Technique| {
        let text = fs::read_to_string(format!("bank/{}.tsv", technique.id())).unwrap_or_default();
        let entries: Vec<Entry> = text.lines().map(|line| Entry::parse(line).expect(line)).collect();
        check(technique, &entries).into_iter().map(move |fault| format!("{}: {fault}", technique.id()))
    };
    chosen.flat_map(faults).collect()
}

/// The first step, then all steps as far as the one that is wanted.
fn steps_until(technique: Technique, position: &Position, wanted: &Finding) -> Vec<Step> {
    let settings = bank::settings(technique);
    let solver = Solver::new(position, &settings);
    let mut steps: Vec<Step> = solver.next_step().unwrap().into_iter().collect();
    if steps.first().is_some_and(|first| Finding::of(first) != *wanted) {
        let keep = |step: Step| {
            let is_wanted = Finding::of(&step) == *wanted;
            steps.push(step);
            if is_wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        solver.all_steps(keep).unwrap();
    }
    steps
}

#[test]
fn each_technique_has_examples_from_five_puzzles_and_a_near_miss() {
    let faults = faults_of(|technique, entries| {
        let (examples, misses): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.finding.is_some());
        let puzzles: HashSet<_> = examples.iter().map(|entry| entry.position.puzzle().candidates()).collect();
        let singles = Settings::only([Technique::HiddenSingle, Technique::NakedSingle]);
        let open_single =
            examples.iter().any(|entry| Solver::new(&entry.position, &singles).next_step().unwrap().is_some());
        let unsolvable = entries.iter().any(|entry| ninefold_brute::count(&entry.position, 1) == 0);
        let faults = [
            (puzzles.len() < 5, "fewer than five puzzles"),
            (misses.is_empty(), "no near miss"),
            (open_single && !technique.is_single(), "a single is open"),
            (unsolvable, "a position has no solution"),
        ];
        faults.into_iter().filter(|(found, _)| *found).map(|(_, fault)| fault.to_owned()).collect()
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn examples_are_found_proved_and_drawn() {
    let fault = |technique, entry: &Entry| {
        let wanted = entry.finding.as_ref()?;
        let steps = steps_until(technique, &entry.position, wanted);
        if steps.last().map(Finding::of).as_ref() != Some(wanted) {
            return Some(format!("not found: {entry}"));
        }
        steps.iter().find_map(|step| {
            let shown = !step.notation().starts_with(" =>") && step.drawing(&entry.position) != Drawing::default();
            let flaw = step.check(&entry.position).err().map(|flaw| flaw.to_string());
            flaw.or((!shown).then(|| "no notation or drawing".to_owned()))
                .map(|why| format!("{}: {why} in {entry}", step.notation()))
        })
    };
    let faults = faults_of(|technique, entries| entries.iter().filter_map(|entry| fault(technique, entry)).collect());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn near_misses_find_nothing() {
    let faults = faults_of(|technique, entries| {
        let settings = bank::settings(technique);
        let found = |entry: &Entry| Solver::new(&entry.position, &settings).next_step().unwrap();
        entries.iter().filter(|entry| entry.finding.is_none()).filter_map(found).map(|step| step.notation()).collect()
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_step_that_needs_an_option_is_not_found_without_it() {
    let variants = [
        (Technique::ComplexAic, "AIC with AMSLS"),
        (Technique::JuniorExocet, "Junior Exocet (JEPOM)"),
        (Technique::Msls, "Irregular MSLS"),
    ];
    for (technique, name) in variants {
        let is_named = |entry: &Entry| entry.finding.as_ref().is_some_and(|finding| finding.name == name);
        let entry = bank::examples(technique).find(is_named).expect(name);
        let is_found = |settings: Settings| {
            let mut found = false;
            let look = |step: Step| {
                found = Finding::of(&step).name == name;
                if found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            Solver::new(&entry.position, &settings).all_steps(look).unwrap();
            found
        };
        assert!(is_found(bank::settings(technique)) && !is_found(Settings::only([technique])), "{name}");
    }
}
