//! The planner's exact odds, against a count over the dice.

use crate::setups::Lots;
use crate::{for_journeys, for_seeds};
use std::sync::Arc;
use wayfare::planner::{self, Totals};
use wayfare::rules::expanded::{self, Activity, SearchPlan};
use wayfare::rules::*;

/// Every way that the app's dice can fall for a check, each equally likely.
fn throws(check: &Check) -> impl Iterator<Item = Thrown> + use<> {
    let spares = if check.keeping().rerolls_ones { 20 } else { 1 };
    (0..400 * spares).map(|way: u32| {
        let [first, second, spare] = [way % 20, way / 20 % 20, way / 400].map(|face| face as u8 + 1);
        Thrown::App { pair: [first, second], spare }
    })
}

#[track_caller]
fn assert_close(exact: f64, counted: f64) {
    assert!((exact - counted).abs() < 1e-9, "{exact} is not the counted {counted}");
}

#[test]
fn the_chance_of_each_total_equals_a_count_over_the_dice() {
    for_seeds(150, |lots| {
        let adjustments = [
            Adjustment::ADVANTAGE,
            Adjustment::DISADVANTAGE,
            Adjustment::Bonus(-3),
            Adjustment::Die(4),
            Adjustment::LeastRoll(10),
            Adjustment::RerollOnes,
        ];
        let key = RollKey::new(MemberId(0), Task::Scout);
        let modifier = lots.some(2, |lots| lots.between(-3..=9) as i8);
        let plain =
            Check { key, skill: Skill::Survival, modifier, factors: Vec::new(), dc: Some(12), ruled: None };
        let check = adjustments
            .into_iter()
            .fold(plain, |check, adjustment| check.with_if(lots.one_in(2), Source::Night, adjustment));
        let extras: Vec<Vec<u8>> = check
            .extra_dice()
            .next()
            .map_or(vec![vec![]], |sides| (1..=sides).map(|face| vec![face]).collect());
        let (entry, thrown): (_, Vec<_>) = match lots.between(0..=5) {
            0 => (Some(Entry::Die(3)), vec![Thrown::Die(3)]),
            1 => (Some(Entry::Total(11)), vec![Thrown::Total(11)]),
            _ => (None, throws(&check).collect()),
        };
        let ways =
            thrown.iter().flat_map(|&thrown| extras.iter().map(move |extras| (thrown, extras.clone())));
        let counted: Vec<_> =
            ways.map(|(thrown, extras)| Roll::new(check.clone(), thrown, extras).total).collect();
        let totals = Totals::of(&check, &[Call { entry, ..Call::blank(key) }]);
        for total in -10..40 {
            let count = counted.iter().filter(|&&other| other == total).count();
            assert_close(totals.chance(&|other| other == total), count as f64 / counted.len() as f64);
        }
    });
}

/// Plays the input through the engine for every way that its dice can fall. Totals that the rules
/// cannot tell apart, having one grade and lying on one side of 5, are played once.
fn each_way(state: &State, input: &mut Input, chance: f64, visit: &mut dyn FnMut(f64, &State, &[Event])) {
    let (after, events) = state.after(input, Dice::seeded(1)).unwrap();
    let mut checks = events.iter().filter_map(Event::roll).map(|roll| &roll.check);
    let Some(check) = checks.find(|check| Call::find(&input.calls, check.key).is_none()) else {
        return visit(chance, &after, &events);
    };
    let (mut ways, mut all): (Vec<(_, i16, f64)>, f64) = (Vec::new(), 0.0);
    for roll in throws(check).map(|thrown| Roll::new(check.clone(), thrown, Vec::new())) {
        let kind = match check.key.task {
            Task::Forage | Task::Search => (Grade::Unjudged, roll.total),
            Task::Navigate | Task::FollowQuarry | Task::Trailblaze => (roll.grade, i16::from(roll.total > 5)),
            _ => (Grade::Unjudged, i16::from(roll.grade.passes())),
        };
        all += 1.0;
        match ways.iter_mut().find(|way| way.0 == kind) {
            Some(way) => way.2 += 1.0,
            None => {
                ways.push((kind, roll.total - check.bonus() - i16::from(check.modifier.unwrap_or(0)), 1.0))
            }
        }
    }
    for (_, face, count) in ways {
        input.calls.push(Call { entry: Some(Entry::Die(face as u8)), ..Call::blank(check.key) });
        each_way(state, input, chance * count / all, visit);
        input.calls.pop();
    }
}

/// The state with nothing waiting to interrupt it, and no effect that adds a die.
fn calm(state: &State) -> State {
    let mut state = state.clone();
    state.secrets.pins.clear();
    state.secrets.rival = None;
    // The odds of heat go by the water in hand, and not by what the leg may find.
    let hot = Arc::make_mut(&mut state.world.route)
        .stages
        .iter_mut()
        .filter(|stage| stage.climate == Climate::Scorching);
    hot.for_each(|stage| stage.climate = Climate::Cold);
    Arc::make_mut(&mut state.world.rules)
        .switches
        .retain(|on| ![Switch::Encounters, Switch::Montage, Switch::HourlyExposure].contains(on));
    let has_die =
        |effect: &Effect| effect.boons.iter().any(|boon| matches!(boon, Boon::Roll(Adjustment::Die(_))));
    Arc::make_mut(&mut state.world.effects).retain(|effect| !has_die(effect));
    state
}

/// The same, often with an effect that serves the party once.
fn blessed(state: &State, lots: &mut Lots) -> State {
    let (mut state, boons) = (calm(state), vec![Boon::Roll(Adjustment::Bonus(4))]);
    let name = EffectName::Own("A blessing".to_owned());
    let once = Effect {
        id: EffectId(99),
        name,
        who: None,
        scope: Scope::ChecksAndSaves,
        when: When::NextCheck,
        boons,
    };
    Arc::make_mut(&mut state.world.effects).extend(lots.one_in(2).then_some(once));
    state
}

/// Whether the input is accepted, with few enough rolls to try them all.
fn is_countable(state: &State, input: &Input, most: usize) -> bool {
    state
        .after(input, Dice::seeded(1))
        .is_ok_and(|(_, events)| events.iter().filter_map(Event::roll).count() <= most)
}

fn gained(before: &State, after: &State) -> f64 {
    let [from, to] = [before, after].map(|state| state.secrets.position(&state.world));
    (to.at - from.at - (to.off_course - from.off_course)).in_miles()
}

fn tires(events: &[Event]) -> f64 {
    let tiring = |event: &Event| match event {
        Event::Table(Change::Exhaustion { cause, .. }) => !matches!(cause, Cause::Hunger | Cause::Thirst),
        _ => false,
    };
    f64::from(u8::from(events.iter().any(tiring)))
}

fn small_leg(state: &State, lots: &mut Lots) -> expanded::LegPlan {
    use Activity::*;
    let jobs =
        [Navigate, Navigate, Scout, Scout, Trailblaze, Trailblaze, FollowQuarry, Forage, Nothing, SitOut];
    expanded::LegPlan { search: false, ..lots.leg(&state.world, &jobs) }
}

#[test]
fn the_odds_of_a_leg_equal_a_count_through_the_engine() {
    let tried = crate::Tried::default();
    for_journeys(500, |journey, lots| {
        let state = blessed(journey.state(), lots);
        let Game::Expanded(rules) = &state.game else { return };
        let plan = Arc::new(small_leg(&state, lots));
        let mut input = expanded::ExpandedCommand::Leg(plan.clone()).into();
        // A leg that arrives with these dice may be a long forced march with others.
        let saves =
            ((rules.marched + plan.length).whole_hours() - 8) * state.world.travellers().count() as i32;
        if saves > 6 || !is_countable(&state, &input, 4) {
            return;
        }
        tried.one_more();
        let mut counted = [0.0; 4];
        each_way(&state, &mut input, 1.0, &mut |chance, after, events| {
            let hauls = events.iter().map(|event| match event {
                Event::Expanded(expanded::ExpandedEvent::Foraged { rations, .. }) => f64::from(*rations),
                _ => 0.0,
            });
            let astray = f64::from(u8::from(after.secrets.guidance <= Guidance::WrongWay));
            for (sum, value) in
                counted.iter_mut().zip([gained(&state, after), astray, tires(events), hauls.sum()])
            {
                *sum += chance * value;
            }
        });
        let odds = planner::expanded::leg_odds(&state, rules, &plan, &[]);
        [odds.miles, odds.wrong_way, odds.tiring, odds.rations]
            .into_iter()
            .zip(counted)
            .for_each(|(a, b)| assert_close(a, b));
    });
    tried.assert_enough();
}

#[test]
fn the_odds_of_pushing_on_equal_a_count_through_the_engine() {
    let tried = crate::Tried::default();
    for_seeds(150, |lots| {
        let mut state = calm(&lots.setup(RuleSetId::Expanded).begin().unwrap());
        let mut leg = lots.leg(&state.world, &[Activity::Scout, Activity::KeepWatch]);
        let jobs = leg.jobs.iter().take(2).copied().collect();
        (leg.length, leg.search, leg.way_is_plain) = (Minutes::hours(lots.between(7..=8)), true, true);
        let _ = state.play(&expanded::ExpandedCommand::Leg(Arc::new(leg)).into(), Dice::seeded(1));
        // Often the hour leads into other country, or to the journey's end.
        if lots.one_in(2) {
            let mut route = state
                .world
                .route
                .cut_at(state.world.at.max(state.secrets.position(&state.world).at) + Distance(5000));
            route.stages.extend(lots.one_in(2).then(|| lots.stage(5..=9)));
            state.world.route = Arc::new(route);
        }
        let state = blessed(&state, lots);
        let Game::Expanded(rules) = &state.game else { return };
        let search = SearchPlan { jobs, night: lots.one_in(4), ..planner::expanded::search(&state, rules) };
        let mut input = expanded::ExpandedCommand::Search(search.clone()).into();
        if !is_countable(&state, &input, 6) {
            return;
        }
        tried.one_more();
        let (mut better, mut nothing, mut tiring) = (0.0, 0.0, 0.0);
        each_way(&state, &mut input, 1.0, &mut |chance, _, events| {
            let found = events.iter().find_map(|event| match event {
                Event::Expanded(expanded::ExpandedEvent::Searched { found, .. }) => {
                    found.map(|found| found.properties)
                }
                _ => None,
            });
            better += chance * f64::from(u8::from(found > rules.found.map(|found| found.properties)));
            nothing += chance * f64::from(u8::from(found.is_none()));
            tiring += chance * tires(events);
        });
        let odds = planner::expanded::push_on(&state, rules, &search);
        assert_close(odds.better, better);
        assert_close(odds.nothing, nothing);
        assert_close(odds.tiring, tiring);
    });
    tried.assert_enough();
}

#[test]
fn the_odds_of_a_shift_equal_a_count_through_the_engine() {
    let tried = crate::Tried::default();
    for_journeys(200, |journey, lots| {
        let state = blessed(journey.state(), lots);
        let Game::MiddleEarth(rules) = &state.game else { return };
        let plan = Arc::new(lots.shift(&state.world));
        let mut input = middle_earth::MiddleEarthCommand::Shift(plan.clone()).into();
        if !is_countable(&state, &input, 8) {
            return;
        }
        tried.one_more();
        let (mut miles, mut morale, mut failing) = (0.0, 0.0, [0.0; 4]);
        each_way(&state, &mut input, 1.0, &mut |chance, after, events| {
            miles += chance * gained(&state, after);
            let happened = |event| f64::from(u8::from(events.contains(&Event::MiddleEarth(event))));
            let from = rules.tracks.morale_lost;
            morale += chance
                * happened(middle_earth::MiddleEarthEvent::Morale {
                    from,
                    to: from + 1,
                    cause: Cause::FailedChecks,
                });
            for (sum, task) in failing.iter_mut().zip(middle_earth::Duty::TASKS) {
                *sum += chance * happened(middle_earth::MiddleEarthEvent::Checked { task, passed: false });
            }
        });
        let odds = planner::middle_earth::odds(&state, rules, &plan, &[]);
        assert_close(odds.miles, miles);
        assert_close(odds.morale_loss, morale);
        for (passing, failing) in
            planner::middle_earth::duty_chances(&state, rules, &plan, &[]).into_iter().zip(failing)
        {
            assert_close(passing, 1.0 - failing);
        }
    });
    tried.assert_enough();
}
