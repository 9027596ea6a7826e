use std::ops::ControlFlow;

use ninefold_drill::{Answer, Drill, Goal, GoalError, Setter, Source, SwitchedOff, Target, Verdict};
use ninefold_generate::{Generator, bank};
use ninefold_grid::{CandidateSet, Constraint, DigitGrid, Draft, Position};
use ninefold_logic::Technique::*;
use ninefold_logic::{Family, Settings, Solver, Step, Technique};
use ninefold_transform::Disguise;

fn drillable() -> impl Iterator<Item = (Technique, Goal)> {
    Technique::all().filter_map(|technique| Some((technique, Goal::drill(Target::One(technique)).ok()?)))
}

fn puzzles(count: usize) -> impl Iterator<Item = DigitGrid> {
    let mut generator = Generator::new(1);
    (0..count).map(move |_| generator.puzzle())
}

fn search(goal: &Goal, settings: &Settings, count: usize) -> Option<Drill> {
    Setter::new(goal, settings, &|| false).search(puzzles(count)).unwrap()
}

fn steps(position: &Position, techniques: impl IntoIterator<Item = Technique>) -> Vec<Step> {
    let mut steps = Vec::new();
    let keep = |step| {
        steps.push(step);
        ControlFlow::Continue(())
    };
    Solver::new(position, &Settings::only(techniques)).all_steps(keep).unwrap();
    steps
}

fn basics() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| technique.family() == Family::Basics)
}

fn assert_fair(technique: Technique, Drill { position, step, .. }: &Drill) {
    let id = technique.id();
    assert_eq!(step.technique(), technique);
    assert_eq!(step.check(position), Ok(()), "{id}");
    assert_eq!(ninefold_brute::count(&position.puzzle(), 2), 1, "{id}");
    assert_eq!(ninefold_brute::count(position, 2), 1, "{id}");
    let has_single = Constraint::all().any(|constraint| position.members(constraint).len() == 1);
    assert_eq!(has_single, technique.is_single(), "{id}");
    let easier = steps(position, basics().filter(|&basic| basic < technique));
    let easy: CandidateSet = easier.iter().map(|step| step.eliminations() | step.placements()).collect();
    assert!(!(step.eliminations() | step.placements()).is_subset(easy), "{id}: a basic step does the same");
}

#[test]
fn every_technique_has_five_fair_drills_that_survive_a_disguise() {
    let settings = Settings::default();
    assert_eq!(drillable().count(), Technique::all().count() - 1);
    for (technique, goal) in drillable() {
        let setter = Setter::new(&goal, &settings, &|| false);
        let mut fair = 0;
        for (entry, seed) in bank::examples(technique).zip(technique as u64 * 100..) {
            let [plain, disguised] = [entry.position.clone(), Disguise::from_seed(seed).position(&entry.position)]
                .map(|position| setter.pose(technique, &position).unwrap());
            plain.iter().chain(&disguised).for_each(|drill| assert_fair(technique, drill));
            fair += usize::from(plain.is_some() && disguised.is_some());
        }
        assert!(fair >= 5, "{} has {fair}", technique.id());
    }
}

#[test]
fn a_banked_drill_is_disguised_and_its_own_step_is_right_and_recalled() {
    let settings = Settings::default();
    for (technique, goal) in drillable() {
        let setter = Setter::new(&goal, &settings, &|| false);
        let drill = setter.draw_from_bank(technique as u64).unwrap().unwrap();
        assert_fair(technique, &drill);
        assert!(bank::examples(technique).all(|entry| entry.position.givens() != drill.position.givens()));
        let answer = Answer::of(&drill.step);
        assert!(matches!(setter.judge(&drill.position, answer), Ok(Verdict::Right(_))), "{}", technique.id());
        let recalled = setter.recall(&drill.position, technique, answer).unwrap();
        assert_eq!(recalled.as_ref().map(Answer::of), Some(answer), "{}", technique.id());
    }
}

#[test]
fn symmetrical_placement_is_found_in_any_disguise() {
    let (goal, settings) = (Goal::drill(Target::One(SymmetricalPlacement)).unwrap(), Settings::default());
    let setter = Setter::new(&goal, &settings, &|| false);
    for (entry, seed) in
        bank::examples(SymmetricalPlacement).flat_map(|entry| (0..20).map(move |seed| (entry.clone(), seed)))
    {
        let position = Disguise::from_seed(seed).position(&entry.position);
        assert_fair(SymmetricalPlacement, &setter.pose(SymmetricalPlacement, &position).unwrap().unwrap());
    }
}

#[test]
fn a_live_drill_opens_where_the_easier_techniques_that_are_on_have_stalled() {
    let goal = Goal::drill(Target::One(XyWing)).unwrap();
    let easier = || Technique::all().filter(|&technique| technique < XyWing);
    let drill = search(&goal, &Settings::default(), 2_000).unwrap();
    assert_fair(XyWing, &drill);
    assert_eq!((drill.source, steps(&drill.position, easier()).len()), (Source::Search, 0));

    // Only singles were used, so no candidate has been removed but by a digit.
    let drill = search(&goal, &Settings::only([HiddenSingle, NakedSingle, XyWing]), 2_000).unwrap();
    assert_eq!(drill.position.candidates(), drill.position.values().legal_candidates());
}

#[test]
fn techniques_that_subsume_the_target_are_ignored_wherever_they_stand() {
    let goal = Goal::drill(Target::One(RemotePair)).unwrap();
    let drill = search(&goal, &Settings::only([DynamicChain, Aic].into_iter().chain(Technique::all())), 2_000).unwrap();
    assert_fair(RemotePair, &drill);
}

#[test]
fn a_target_that_is_off_is_named_and_never_used() {
    let without = |off: &[Technique]| Settings::only(Technique::all().filter(|technique| !off.contains(technique)));
    let any_ahs = Goal::drill(Target::AnyAhs).unwrap();
    let all_three = vec![AhsXz, AhsXyWing, AhsWWing];
    let settings = without(&all_three);
    assert_eq!(any_ahs.switched_off(&settings), Some(SwitchedOff { techniques: all_three, uniqueness: false }));
    assert!(Setter::new(&any_ahs, &settings, &|| false).draw_from_bank(1).unwrap().is_none());

    let settings = without(&[AhsXz, AhsXyWing]);
    assert_eq!(any_ahs.switched_off(&settings), None);
    assert_fair(AhsWWing, &Setter::new(&any_ahs, &settings, &|| false).draw_from_bank(1).unwrap().unwrap());

    let settings = Settings { uniqueness: false, ..Settings::default() };
    let off = Goal::drill(Target::One(UniqueRectangle)).unwrap().switched_off(&settings);
    assert_eq!(off, Some(SwitchedOff { techniques: vec![], uniqueness: true }));
}

#[test]
fn one_trick_stalls_the_basics_and_then_leaves_only_singles() {
    let settings = Settings::default();
    for (target, filter) in [(Target::Any, ""), (Target::One(WWing), ""), (Target::One(UniqueRectangle), "TYPE 1")] {
        let goal = Goal::one_trick(target).unwrap().filtered(filter);
        let Drill { position, step, .. } = search(&goal, &settings, 2_000).unwrap();
        assert!(target.includes(step.technique()) && steps(&position, basics()).is_empty());
        assert!(Solver::new(&position, &settings).leaves_only_singles(&step));
        assert!(step.name().to_uppercase().contains(filter));
    }
    let nothing = Goal::one_trick(Target::One(XWing)).unwrap().filtered("no such words");
    assert!(search(&nothing, &settings, 50).is_none());
    assert_eq!(Goal::one_trick(Target::One(NakedPair)), Err(GoalError::BasicTrick));
}

#[test]
fn a_filter_that_names_a_technique_is_searched_as_that_technique() {
    let settings = Settings::default();
    let draw = |goal: Goal, seed| {
        let drill = Setter::new(&goal, &settings, &|| false).draw_from_bank(seed).unwrap().unwrap();
        (drill.position.givens(), drill.step.notation())
    };
    for seed in 0..3 {
        let named = Goal::one_trick(Target::Any).unwrap().filtered("Sky scraper");
        assert_eq!(draw(named, seed), draw(Goal::one_trick(Target::One(Skyscraper)).unwrap(), seed));
    }
}

#[test]
fn an_answer_is_marked_against_every_instance() {
    let (goal, settings) = (Goal::drill(Target::One(LockedCandidates)).unwrap(), Settings::default());
    let setter = Setter::new(&goal, &settings, &|| false);
    let drills = puzzles(500).filter_map(|puzzle| setter.search([puzzle]).unwrap());
    let mut cases = drills.map(|drill| (steps(&drill.position, [LockedCandidates]), drill.position));
    let is_apart = |all: &[Step]| all[1..].iter().all(|other| !other.eliminations().intersects(all[0].eliminations()));
    let (all, position) =
        cases.find(|(all, _)| all.len() > 1 && all[0].eliminations().len() == 3 && is_apart(all)).unwrap();
    let judge = |eliminations| setter.judge(&position, Answer { eliminations, ..Answer::default() }).unwrap();

    assert!(matches!(judge(CandidateSet::EMPTY), Verdict::Blank));
    let founded: CandidateSet = all.iter().map(Step::eliminations).collect();
    for answer in all.iter().map(Step::eliminations).chain([founded]) {
        assert!(matches!(judge(answer), Verdict::Right(step) if step.eliminations().is_subset(answer)));
    }
    let first = all[0].eliminations();
    assert!(matches!(judge(CandidateSet::of(first.first().unwrap())), Verdict::Incomplete { missing: 2 }));

    let truth: CandidateSet = ninefold_brute::solutions(&position, 1)[0].entries().collect();
    let needed = (position.candidates() & truth).first().unwrap();
    assert!(matches!(judge(first.with(needed)), Verdict::Wrong(marks) if marks.single() == Some(needed)));
    let lucky = (position.candidates() - truth - founded).first().unwrap();
    assert!(matches!(judge(first.with(lucky)), Verdict::Unfounded(marks) if marks.single() == Some(lucky)));
}

#[test]
fn a_placement_may_be_given_as_the_digit_or_by_removing_the_others() {
    let (goal, settings) = (Goal::drill(Target::One(HiddenSingle)).unwrap(), Settings::default());
    let setter = Setter::new(&goal, &settings, &|| false);
    let Drill { position, step, .. } = setter.draw_from_bank(3).unwrap().unwrap();
    let single = step.placements().single().unwrap();
    let (mut placed, mut pared): (Draft, Draft) = (position.to_draft(), position.to_draft());
    placed.place(single.cell(), single.digit()).unwrap();
    pared.eliminate(CandidateSet::new(position.digits_in(single.cell()).without(single.digit()), single.cell()));
    for board in [placed, pared] {
        assert!(matches!(setter.judge(&position, Answer::between(&position, &board)), Ok(Verdict::Right(_))));
    }
}
