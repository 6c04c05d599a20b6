//! Following the app's advice, over seeded parties and routes with harsh ones among them.

use crate::setups::Lots;
use std::sync::Arc;
use wayfare::planner::expanded::{leg_odds, suggest_leg};
use wayfare::planner::{Forecast, Halt, Orders, Planner, provision};
use wayfare::rules::expanded::{Expanded, ExpandedCommand, ExpandedEvent};
use wayfare::rules::*;

const PARTIES: u64 = 200;

/// One in four has no skill to speak of.
fn setups() -> impl Iterator<Item = Setup> {
    (0..PARTIES).map(|seed| {
        let mut lots = Lots::new(seed);
        let people = lots.between(2..=6) as u8;
        let mut setup = lots.plain_setup(RuleSetId::Expanded, people);
        if seed % 4 == 0 {
            setup.party.iter_mut().for_each(|member| Arc::make_mut(&mut member.sheet).modifiers.clear());
        }
        setup
    })
}

fn packing(setup: &Setup, packed: u16) -> State {
    Setup { supplies: Supplies { packed, ..Supplies::default() }, ..setup.clone() }.begin().unwrap()
}

/// Plays what is offered, through any lack of headway, for at most 150 days.
fn play(mut state: State, orders: Orders, seed: u64, see: &mut dyn FnMut(&State, &Event)) -> State {
    let mut planner = Planner::dogged(orders);
    while let Some(offer) = planner.offer(&state).ok().filter(|_| state.world.day <= 150) {
        state.play(&offer, Dice::seeded(seed)).unwrap().iter().for_each(|event| see(&state, event));
    }
    state
}

fn runs_out(state: State, pace: Option<u8>, seed: u64) -> bool {
    let mut went_hungry = false;
    play(state, Orders { pace, ..Orders::default() }, seed, &mut |_, event| {
        went_hungry |=
            matches!(event, Event::Expanded(ExpandedEvent::Ate(supper)) if !supper.hungry.is_empty());
    });
    went_hungry
}

/// At most a tenth, within three standard errors.
#[track_caller]
fn assert_seldom(outcomes: &[bool]) {
    let (count, all) = (outcomes.iter().filter(|&&happened| happened).count() as f64, outcomes.len() as f64);
    println!("{count} of {all} ran out");
    assert!(all >= 600.0 && count <= 0.1 * all + 3.0 * (0.09 * all).sqrt(), "{count} of {all}");
}

#[test]
fn the_forecasts_rations_are_enough_whatever_is_packed_now() {
    let mut outcomes = Vec::new();
    for (seed, setup) in (0..).zip(setups()) {
        let figures = [0, 3000].map(|packed| {
            let mut forecast = Forecast::new(packing(&setup, packed), None, None, seed);
            (0..30).for_each(|_| forecast.refine());
            forecast.outlooks.map(|outlook| outlook.rations_for(0.9))
        });
        assert_eq!(figures[0], figures[1], "seed {seed}");
        for (pace, figure) in (0..).zip(figures[0]) {
            let journeys = figure.into_iter().flat_map(|figure| [figure; 3]).zip(1000 + 3 * seed..);
            outcomes.extend(
                journeys.map(|(figure, seed)| runs_out(packing(&setup, figure as u16), Some(pace), seed)),
            );
        }
    }
    assert_seldom(&outcomes);
}

#[test]
fn the_default_packing_is_enough_unless_it_says_that_none_is() {
    let mut outcomes = Vec::new();
    for (seed, setup) in (0..).zip(setups()) {
        let default = provision(packing(&setup, 0));
        let journeys = (1000 + 4 * seed..).take(if default.is_hopeless { 0 } else { 4 });
        outcomes.extend(journeys.map(|seed| runs_out(packing(&setup, default.rations), None, seed)));
    }
    assert_seldom(&outcomes);
}

#[test]
fn no_aim_does_better_on_a_leg_at_another_aims_measure() {
    for setup in setups() {
        let state = setup.begin().unwrap();
        let rules = Expanded::of(&state.game).unwrap();
        let Command::Expanded(ExpandedCommand::Leg(blank)) =
            Planner::default().offer(&state).unwrap().command
        else {
            panic!()
        };
        let odds = Aim::ALL.map(|aim| leg_odds(&state, rules, &suggest_leg(&state, rules, &blank, aim), &[]));
        for (aim, own) in Aim::ALL.into_iter().zip(odds) {
            assert!(odds.iter().all(|other| own.worth(aim) + 1e-6 >= other.worth(aim)), "{aim:?} {odds:?}");
        }
        assert!(odds[Aim::Fed as usize].rations > 0.0 && odds[Aim::Unseen as usize].sneak.is_some());
    }
}

#[test]
fn over_whole_journeys_each_aim_is_the_best_at_its_own_measure() {
    let measures = Aim::ALL.map(|aim| {
        let [mut days, mut mishaps, mut food, mut sneak, mut legs] = [0.0; 5];
        for (seed, setup) in (0..).zip(setups()) {
            let orders = Orders { aim: Some(aim), ..Orders::default() };
            let end = play(packing(&setup, 3000), orders, seed, &mut |state, event| match (
                event,
                event.milestone(),
            ) {
                (Event::Expanded(ExpandedEvent::LegBegun(leg)), _) if !leg.search_only => {
                    legs += 1.0;
                    sneak += f64::from(leg.sneak.unwrap_or(0));
                    mishaps += f64::from(u8::from(state.secrets.guidance <= Guidance::WrongWay));
                }
                (_, Some(Milestone::Tired(levels, _))) => mishaps += f64::from(levels),
                (_, Some(Milestone::Foraged(rations))) => food += f64::from(rations),
                _ => {}
            });
            days += f64::from(end.world.day);
        }
        let parties = PARTIES as f64;
        [-days / parties, -mishaps / parties, food / days, sneak / legs]
    });
    println!("days, mishaps, rations a day and Sneak, by aim: {measures:.2?}");
    for (measure, own) in measures.iter().enumerate() {
        assert!(measures.iter().all(|other| own[measure] >= other[measure]), "{measure} of {measures:.2?}");
    }
}

#[test]
fn the_main_button_stops_within_three_days_of_making_no_headway() {
    let mut stops = 0;
    for (seed, setup) in (0..).zip(setups()) {
        let (mut state, mut planner) = (packing(&setup, 3000), Planner::default());
        let (mut best, mut since, mut extra_hours) = (Distance::ZERO, 1, 0);
        let halt = loop {
            let (offer, day) = (planner.offer(&state), state.world.day);
            let Ok(offer) = offer else { break offer.unwrap_err() };
            assert!(day - since < 3, "seed {seed}");
            extra_hours = if offer.command.kind() == Some(StepKind::Search) { extra_hours + 1 } else { 0 };
            assert!(extra_hours <= 1, "seed {seed}");
            state.play(&offer, Dice::seeded(seed)).unwrap();
            let Position { at, off_course } = state.secrets.position(&state.world);
            if state.world.day > day && at - off_course > best {
                (best, since) = (at - off_course, state.world.day);
            }
        };
        assert!(matches!(halt, Halt::Arrived | Halt::NoHeadway), "seed {seed}: {halt:?}");
        stops += u32::from(halt == Halt::NoHeadway);
    }
    assert!((1..PARTIES as u32 / 4).contains(&stops), "{stops} stopped");
}
