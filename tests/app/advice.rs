//! What the app advises, as the table sees it.

use crate::table::{Table, two_on};
use wayfare::app::{Intent, Panel, Preparation};
use wayfare::planner::{Goal, Halted, Orders, StandingOrder, Stops};
use wayfare::rules::*;

fn order(goal: Goal, stops: Stops) -> Intent {
    Intent::TravelOn(StandingOrder { goal, stops, orders: Orders::default() })
}

#[test]
fn each_pace_button_shows_what_a_tap_on_it_gives() {
    let mut table = Table::sample(RuleSetId::Expanded);
    table.send(Intent::correct(Edit::Place(Distance::miles(25))));
    let details =
        |table: &Table| table.options("Pace").into_iter().map(|pace| pace.detail).collect::<Vec<_>>();
    let first = details(&table);
    for pace in ["Fast", "Slow", "Normal", "Slow", "Fast"] {
        table.choose("Pace", pace);
        assert_eq!(details(&table), first, "at {pace}");
    }
}

#[test]
fn each_aim_is_served_in_hard_country() {
    let mut setup = two_on(RuleSetId::Expanded, 60, TerrainId::DENSE_FOREST, Way::Wild);
    setup.party.extend([2, 3].map(|id| Member::new(MemberId(id), Sheet::named("Cy", Kind::Character))));
    let mut table = Table::of(setup);
    table.press("Suggest jobs");
    for (aim, says) in [("Unseen", ", Sneak:"), ("Fed", ", Hunt & Forage:"), ("Safe", "Slow pace")] {
        table.choose("Aim", aim);
        table.shows(&[says]);
    }
}

#[test]
fn an_aim_that_means_nothing_is_not_offered() {
    let mut table = Table::sample(RuleSetId::MiddleEarth);
    table.press("Suggest jobs");
    assert_eq!(table.options("Aim").into_iter().map(|aim| aim.words).collect::<Vec<_>>(), ["Usual", "Fast"]);
}

#[test]
fn a_party_that_is_already_low_on_food_does_not_travel_on() {
    let mut table = Table::of(Setup {
        supplies: Supplies::default(),
        ..two_on(RuleSetId::Expanded, 600, TerrainId::FARMLAND, Way::Road)
    });
    table.send(order(Goal::Days(8), Stops { low_food: true, ..Stops::default() }));
    assert_eq!((table.journey().cursor(), &table.app.error.unwrap()[..19]), (0, "Food is low already"));
}

#[test]
fn a_middle_earth_summary_says_what_the_days_cost() {
    let mut table = Table::of(two_on(RuleSetId::MiddleEarth, 400, TerrainId(17), Way::Wild));
    table.send(order(Goal::Days(5), Stops::default()));
    table.shows(&[
        "Exhaustion 0 → ",
        "from hunger",
        "2 from too many nights without lodging",
        "Morale fell 5 times",
        "Nights out 0 → 5",
    ]);
}

#[test]
fn travelling_on_stops_for_towns_and_uses_their_inns() {
    let mut setup = two_on(RuleSetId::Expanded, 30, TerrainId::FARMLAND, Way::Road);
    let road = setup.route.stages.remove(0);
    setup.route.stages =
        ["Ashby", "Brill", "Crewe", "Dent"].map(|town| Stage { town: town.into(), ..road.clone() }).into();

    let mut table = Table::of(setup.clone());
    table.send(order(Goal::End, Stops { town: true, ..Stops::default() }));
    assert_eq!((table.app.desk.halted, table.state().world.town()), (Some(Halted::AtTown), Some("Ashby")));
    assert_eq!(table.main_words(), "Find an inn");
    table.main();
    table.press("Go on today");
    table.shows(&["Afternoon leg"]);

    for (every_town, nights) in [(false, "1 night under a roof"), (true, "3 nights under a roof")] {
        let mut table = Table::of(setup.clone());
        table.send(Intent::open(Panel::TravelOn(StandingOrder {
            goal: Goal::End,
            stops: Stops::default(),
            ..Default::default()
        })));
        every_town.then(|| table.press("Sleep at every town"));
        table.main();
        table.shows(&["Arrived at Dent", nights]);
    }
}

#[test]
fn the_default_rations_are_those_that_are_shown_or_said_to_be_of_no_use() {
    let mut table = Table::blank("#/new");
    table.fill("Name 1", "Ada");
    table.fill("Distance (mi)", "40");
    table.send(Intent::Prepare(Preparation::Terrain(0, TerrainId(17))));
    table.shows(&["No amount of rations will do"]);
    table.send(Intent::Prepare(Preparation::Terrain(0, TerrainId::HILLS)));
    let shown = table.text_box("Rations").placeholder;
    table.main();
    assert_eq!(shown, format!("{}, enough", table.state().world.supplies.packed));
}
