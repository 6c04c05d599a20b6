//! The forecast, against closed forms and against journeys really played.

use crate::{begin, for_journeys};
use wayfare::journey::Audience;
use wayfare::planner::{Forecast, Goal, Halt, Halted, Orders, Outlook, Stops, travel_on};
use wayfare::rules::*;
use wayfare::wording::samples::sample;

const RUNS: u32 = 3000;

fn forecast(setup: &Setup) -> [Outlook; 3] {
    let mut forecast = Forecast::new(setup.begin().unwrap(), None, None, 1);
    (0..RUNS).for_each(|_| forecast.refine());
    forecast.outlooks
}

fn alone(rule_set: RuleSetId, miles: i64, terrain: TerrainId, way: Way) -> Setup {
    let mut setup = Setup::new(rule_set);
    setup.party.push(Member::new(MemberId(0), Sheet::named("Ada", Kind::Character)));
    setup.route.stages.push(Stage { way, ..Stage::new(Distance::miles(miles), terrain) });
    setup.supplies.packed = 50;
    setup
}

/// Within four standard errors.
#[track_caller]
fn assert_share(count: u32, chance: f64, samples: u32) {
    let (share, error) =
        (f64::from(count) / f64::from(RUNS), (chance * (1.0 - chance) / f64::from(samples)).sqrt());
    assert!((share - chance).abs() <= 4.0 * error + 0.002, "{share} is not about {chance}");
}

#[test]
fn a_road_takes_its_length_over_the_daily_miles() {
    let mut setup = alone(RuleSetId::Expanded, 60, TerrainId::FARMLAND, Way::Road);
    // Sure of a campsite, so that no further hour of searching adds to the day.
    std::sync::Arc::make_mut(&mut setup.party[0].sheet).set_modifier(Skill::Investigation, Some(9));
    std::sync::Arc::make_mut(&mut setup.party[0].sheet).set_modifier(Skill::Perception, Some(9));
    for (outlook, days) in forecast(&setup).iter().zip([3, 2, 1]) {
        assert_eq!((outlook.arrivals[days], outlook.days_for(0.5)), (RUNS, Some(days)));
        assert_eq!((outlook.lost, outlook.hungry, outlook.never_arrive()), (0, 0, 0));
    }
}

#[test]
fn one_leg_of_easy_country_loses_those_who_roll_5_or_lower() {
    let outlooks = forecast(&alone(RuleSetId::Expanded, 1, TerrainId::GRASSLAND, Way::Wild));
    for (outlook, chance) in outlooks.iter().zip([0.25 * 0.25, 0.25, 1.0 - 0.75 * 0.75]) {
        assert_share(outlook.lost, chance, RUNS);
    }
}

#[test]
fn a_day_in_middle_earth_follows_two_pathfinding_checks() {
    // At DC 10, 16 miles need both checks when Careful, both when Normal (15 fall short), and one when Rushed.
    let outlooks = forecast(&alone(RuleSetId::MiddleEarth, 16, TerrainId::HILLS, Way::Wild));
    for (outlook, chance) in outlooks.iter().zip([0.55 * 0.55, 0.55 * 0.55, 1.0 - 0.45 * 0.45]) {
        assert_share(outlook.arrivals[0], chance, RUNS);
        assert_eq!(outlook.arrivals[0] + outlook.arrivals[1], RUNS);
    }
}

#[test]
fn the_forecast_agrees_with_journeys_played_by_travelling_on() {
    const PLAYED: u32 = 400;
    for setup in RuleSetId::ALL.map(sample) {
        for (pace, outlook) in (0..).zip(forecast(&setup)) {
            let days = (0..PLAYED).map(|seed| {
                let (mut journey, orders) =
                    (begin(setup.clone(), seed.into()), Orders { pace: Some(pace), ..Orders::default() });
                let mut halts = std::iter::repeat_with(|| {
                    travel_on(&mut journey, Audience::Dm, orders, Goal::End, Stops::default())
                });
                assert_eq!(
                    halts.find(|&halted| ![Halted::Event, Halted::Halt(Halt::NoHeadway)].contains(&halted)),
                    Some(Halted::Halt(Halt::Arrived))
                );
                usize::from(journey.state().world.day - 1)
            });
            let days: Vec<_> = days.collect();
            for day in 0..outlook.arrivals.len() {
                let played = days.iter().filter(|&&other| other <= day).count() as f64 / f64::from(PLAYED);
                let foreseen = f64::from(outlook.arrivals[..=day].iter().sum::<u32>()) / f64::from(RUNS);
                assert_share((played * f64::from(RUNS)) as u32, foreseen, PLAYED / 2);
            }
        }
    }
}

#[test]
fn a_forecast_from_any_moment_counts_every_run() {
    for_journeys(100, |journey, _| {
        let mut forecast = Forecast::new(journey.state().clone(), None, None, 1);
        forecast.refine();
        for outlook in forecast.outlooks {
            assert_eq!(outlook.runs, 1);
            assert!(outlook.never_arrive() <= 1 && outlook.rations.iter().sum::<u32>() <= 1);
        }
    });
}

#[test]
fn a_forecast_shared_among_workers_adds_up_to_the_same() {
    use wayfare::app::errand::{Answer, Errand, Runner};
    let state = Box::new(wayfare::wording::samples::sample(RuleSetId::Expanded).begin().unwrap());
    let play = |runs| match Runner::default()
        .run(Errand::Forecast { state: state.clone(), first: None, runs }, &|| true)
    {
        Answer::Forecast(outlooks) => outlooks,
        _ => panic!("it was refused"),
    };
    let mut shared = play(0..33);
    shared.iter_mut().zip(*play(33..100)).for_each(|(whole, share)| whole.add(&share));
    assert_eq!((shared[0].runs, &shared), (100, &play(0..100)));
}
