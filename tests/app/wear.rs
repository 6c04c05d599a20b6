//! A party that is down, short of sleep or lightly packed.

use crate::table::*;
use wayfare::app::*;
use wayfare::planner::{StandingOrder, provision};
use wayfare::rules::*;

#[test]
fn a_party_that_is_all_down_stops_where_it_is() {
    for rule_set in RuleSetId::ALL {
        let mut table = Table::of(two_on(rule_set, 60, TerrainId::FARMLAND, Way::Road));
        table.call_all(18);
        table.interrupt("In what comes next", "08:00");
        let before = table.state().world;
        table.fill("Damage to Ada", "20");
        table.fill("Damage to Bram", "20");
        table.main();
        let after = table.state().world;
        assert_eq!((after.at, after.clock, after.supplies), (before.at, before.clock, before.supplies));
    }
}

#[test]
fn a_party_sleeps_in_so_that_its_night_counts() {
    let mut table = Table::on_the_road();
    table.send(Intent::Choose(StepKind::Away, None));
    table.fill("Hours", "8");
    table.fill("Days", "0");
    table.main();
    while table.state().world.day == 1 {
        table.call_all(15);
        table.main();
    }
    assert_eq!(table.state().world.rested_at, Some(Minutes::on_day(2, Minutes::hours(7))));
}

#[test]
fn the_default_packing_is_not_low_on_food() {
    let mut setup = two_on(RuleSetId::Expanded, 10, TerrainId::FARMLAND, Way::Road);
    setup.supplies.packed = provision(setup.begin().unwrap()).rations;
    let mut table = Table::of(setup);
    table.send(Intent::TravelOn(StandingOrder::default()));
    assert!(table.state().is_over());
}
