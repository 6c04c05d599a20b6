//! The stated limits: reached without complaint, and refused beyond.

use crate::setups::{Lots, long_journey};
use wayfare::planner::{Halt, Planner};
use wayfare::rules::*;

fn setup() -> Setup {
    Lots::new(1).plain_setup(RuleSetId::Expanded, 1)
}

#[track_caller]
fn assert_limit(most: usize, limit: Limit, set: impl Fn(&mut Setup, usize)) {
    for (count, expected) in [(most, None), (most + 1, Some(Refusal::Beyond(limit)))] {
        let mut setup = setup();
        set(&mut setup, count);
        assert_eq!(setup.begin().err(), expected, "{count}");
    }
}

#[test]
fn a_set_up_is_accepted_at_each_limit_and_refused_beyond() {
    assert_limit(limits::MEMBERS, Limit::Members, |setup, count| {
        setup.party = (0..count as u8).map(|id| Lots::new(1).character(id)).collect();
    });
    assert_limit(limits::STAGES, Limit::Stages, |setup, count| {
        setup.route.stages = vec![setup.route.stages[0].clone(); count]
    });
    assert_limit(10_000, Limit::Distance, |setup, miles| {
        setup.route.stages[0].length = Distance::miles(miles as i64)
    });
    assert_limit(limits::LAST_DAY.into(), Limit::Days, |setup, day| setup.day = day as u16);
    assert_limit(limits::STOCK.into(), Limit::Stock, |setup, count| setup.supplies.packed = count as u16);
    assert_limit(limits::NAME_CHARACTERS, Limit::Name, |setup, count| {
        setup.route.origin = "🐺".repeat(count)
    });
    assert_limit(limits::LIST, Limit::List, |setup, count| {
        let effect = |id| Feature::Alarm.effect(EffectId(id), &setup.party[0], Land::Forest);
        setup.effects = (0..count as u8).map(effect).collect();
    });
    assert_limit(limits::TABLE_ROWS, Limit::TableRows, |setup, count| {
        setup.tables.push(EncounterTable { name: "Wilds".into(), rows: vec![(1, "Wolves".into()); count] });
    });
}

#[test]
fn a_note_beyond_the_limit_is_refused() {
    let mut state = setup().begin().unwrap();
    let mut note = |length| state.play(&Edit::Note("x".repeat(length)).into(), Dice::seeded(1)).err();
    assert_eq!(note(limits::NOTE_CHARACTERS), None);
    assert_eq!(note(limits::NOTE_CHARACTERS + 1), Some(Refusal::Beyond(Limit::Note)));
}

#[test]
fn the_largest_party_plays_to_the_last_day_and_no_further() {
    for rule_set in RuleSetId::ALL {
        let setup =
            Setup { day: limits::LAST_DAY - 2, ..Lots::new(1).plain_setup(rule_set, limits::MEMBERS as u8) };
        let mut journey = long_journey(setup, limits::LAST_DAY);
        assert_eq!(Planner::default().offer(journey.state()), Err(Halt::LastDay));
        assert_eq!(journey.play(journey.steps()[0].input.clone()), Err(Refusal::Beyond(Limit::Days)));
    }
}
