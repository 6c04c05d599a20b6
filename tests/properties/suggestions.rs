//! Suggested jobs.

use crate::{at_every_move, for_journeys};
use std::sync::Arc;
use wayfare::planner::{self, Orders, Planner};
use wayfare::rules::expanded::{self, Activity, Job, Pace};
use wayfare::rules::*;

#[test]
fn a_remembered_suggestion_equals_a_fresh_one() {
    for_journeys(200, |journey, lots| {
        let orders = lots.orders();
        let mut planner = Planner::new(orders);
        // Several runs from one start, as in a forecast.
        for seed in 0..4 {
            let mut state = journey.state().clone();
            for _ in 0..30 {
                let offer = planner.offer(&state);
                assert_eq!(offer, Planner::new(orders).offer(&state));
                let Ok(offer) = offer else { break };
                state.play(&offer, Dice::seeded(seed)).unwrap();
            }
        }
    });
}

#[test]
fn a_suggested_leg_keeps_the_fixed_rows_and_every_limit() {
    let tried = crate::Tried::default();
    at_every_move(100, |journey, lots| {
        let state = journey.state();
        let Game::Expanded(rules) = &state.game else { return };
        let accepts = |plan: &expanded::LegPlan| {
            state.after(&expanded::ExpandedCommand::Leg(Arc::new(plan.clone())).into(), Dice::seeded(1)).err()
        };
        let plan = lots.leg(&state.world, &Activity::ROLLED);
        if accepts(&plan).is_some() {
            return;
        }
        tried.one_more();
        let suggested = planner::expanded::suggest_leg(state, rules, &plan, lots.pick(&Aim::ALL));
        assert_eq!(accepts(&suggested), None, "{suggested:?}");
        for job in plan.jobs.iter().filter(|job| job.fixed) {
            let kept = suggested.job(job.who).unwrap();
            // A scout's bonus that nobody could use is passed on.
            assert_eq!(Job { helps: job.helps, ..*kept }, *job);
        }
        for job in suggested.jobs.iter().filter(|job| !job.fixed && job.activity.traits().exhausting) {
            assert!(!rules.today.exhausting.contains(&job.who));
        }
    });
    tried.assert_enough();
}

#[test]
fn a_suggested_rest_keeps_the_fixed_rows_and_every_limit() {
    let tried = crate::Tried::default();
    at_every_move(200, |journey, lots| {
        let (state, long) = (journey.state(), lots.one_in(2));
        let accepts = |plan: &expanded::RestPlan| {
            let plan = Arc::new(plan.clone());
            let inn = expanded::Lodging::Inn { board: false };
            let command = if long {
                expanded::ExpandedCommand::Camp(plan, inn)
            } else {
                expanded::ExpandedCommand::ShortRest(plan)
            };
            state.after(&command.into(), Dice::seeded(1)).err()
        };
        let plan = lots.rest(&state.world, if long { 8 } else { 1 });
        if accepts(&plan).is_some() {
            return;
        }
        tried.one_more();
        let suggested = planner::expanded::suggest_rest(state, plan.clone(), long);
        assert_eq!(accepts(&suggested), None, "{suggested:?}");
        // These two can rest on another chore, which a suggestion is free to drop.
        let stands_alone = |chore: &&expanded::Chore| {
            !matches!(chore.work, expanded::Work::Cook | expanded::Work::Attune(_))
        };
        assert!(
            plan.chores
                .iter()
                .filter(stands_alone)
                .all(|chore| !chore.fixed || suggested.chores.contains(chore))
        );
        assert!(!plan.fixed_watches || suggested.watches == plan.watches);
    });
    tried.assert_enough();
}

#[test]
fn an_aim_without_a_pace_suits_the_pace_to_the_country() {
    for (aim, way, pace) in [
        (Aim::Safe, Way::Wild, Pace::Slow),
        (Aim::Safe, Way::Road, Pace::Normal),
        (Aim::Fast, Way::Road, Pace::Fast),
    ] {
        let mut setup = Setup::new(RuleSetId::Expanded);
        setup.party.push(Member::new(MemberId(0), Sheet::named("Ada", Kind::Character)));
        setup.route.stages.push(Stage { way, ..Stage::new(Distance::miles(60), TerrainId::DENSE_FOREST) });
        let offer = Planner::new(Orders { aim: Some(aim), ..Orders::default() })
            .offer(&setup.begin().unwrap())
            .unwrap();
        assert!(
            matches!(offer.command, Command::Expanded(expanded::ExpandedCommand::Leg(plan)) if plan.pace == pace)
        );
    }
}

#[test]
fn suggested_duties_keep_the_fixed_rows() {
    at_every_move(50, |journey, lots| {
        let (state, plan) = (journey.state(), lots.shift(&journey.state().world));
        let suggested = planner::middle_earth::suggest_duties(state, plan.clone());
        for (duty, now) in plan.duties.iter().zip(&suggested.duties) {
            let able = state.world.person(duty.who).is_ok() && !plan.sitting_out.contains(&duty.who);
            assert!(duty == now || !duty.fixed || !able);
        }
    });
}
