//! What a table enters stays entered.

use crate::table::{ADA, BRAM, Table, two_on};
use wayfare::app::{App, Intent, Panel, Pick, Preparation};
use wayfare::formats::shelf::{MemoryShelf, Shelf};
use wayfare::rules::expanded::{ExpandedCommand, Pace};
use wayfare::rules::*;

fn at_camp() -> Table {
    let mut table = Table::on_the_road();
    table.play_until("Sleep until dawn", 15);
    table
}

fn evening(table: &mut Table, who: MemberId, hours: [&str; 2]) {
    table.send(Intent::open(Panel::Chores(who)));
    table.choose("Hour 1", hours[0]);
    table.choose("Hour 2", hours[1]);
    table.main();
}

fn chores(table: &Table, who: MemberId) -> usize {
    let Command::Expanded(ExpandedCommand::Camp(plan, _)) = table.input().command else {
        panic!("not a camp")
    };
    plan.chores_of(who).count()
}

#[test]
fn pushing_on_keeps_the_camp_and_has_a_way_back() {
    let mut table = at_camp();
    evening(&mut table, ADA, ["Fortify Camp", "Nothing"]);
    table.fill("Ada: Fortify Camp, total", "19");
    table.fill("Bram spends d8 (of 3)", "2");
    let filled = table.input();

    table.press("Push on an hour?");
    table.fill("Ada: Campsite search, total", "23");
    table.reload();
    table.press("Back to the camp");
    assert_eq!(table.input(), filled);

    table.press("Push on an hour?");
    assert_eq!(table.text_box("Ada: Campsite search, total").text, "23");
    table.play_until("Sleep until dawn", 23);
    assert_eq!(table.text_box("Ada: Fortify Camp, total").text, "19");
    assert_eq!(table.text_box("Bram spends d8 (of 3)").text, "2");
    let Command::Expanded(ExpandedCommand::Camp(_, expanded::Lodging::Camp(site))) = table.input().command
    else {
        panic!()
    };
    assert_eq!(site.properties(), 3, "the camp is at the new site");
}

#[test]
fn an_evening_of_nothing_stays_so() {
    let mut table = at_camp();
    assert!(chores(&table, ADA) + chores(&table, BRAM) > 0);
    [ADA, BRAM].into_iter().for_each(|who| evening(&mut table, who, ["Nothing"; 2]));
    table.fill("Length of the rest", "10");
    assert_eq!((chores(&table, ADA), chores(&table, BRAM)), (0, 0));
    table.main();
    table.play_until("Sleep until dawn", 15);
    assert_eq!((chores(&table, ADA), chores(&table, BRAM)), (0, 0), "on the next night too");

    table.press("Suggest jobs");
    table.press("Let it change those too");
    table.main();
    assert!(chores(&table, ADA) + chores(&table, BRAM) > 0);
}

#[test]
fn a_shorter_rest_gives_back_its_second_hour_when_it_is_made_longer_again() {
    let mut table = Table::on_the_road();
    table.main();
    table.press("Stop for the break");
    table.fill("Length of the rest", "2");
    table.choose("Bram’s activity in hour 2", "Set up Traps");
    table.fill("Length of the rest", "1");
    table.fill("Length of the rest", "2");
    assert_eq!(table.chosen("Bram’s activity in hour 2"), "Set up Traps");
}

fn a_long_last_leg() -> Table {
    let mut table = Table::on_the_road();
    table.fill("Length of the leg", "10");
    table.press("Last leg of the day");
    table.choose("Ada’s job", "Scout");
    table.main();
    table.call_all(25);
    table.fill("Bram: Forced march, hour 9, total", "1");
    table.press("Ruling on Bram’s Forced march, hour 9");
    table.choose("Outcome", "Succeeds by 5 or more");
    table.main();
    table
}

#[test]
fn saves_searches_and_rulings_stand_through_interruptions() {
    let mut plain = a_long_last_leg();
    plain.main();
    let after_a_rest = |table: &mut Table| {
        table.choose("What next", "Short rest");
        table.main();
        table.main();
    };
    let twice = |table: &mut Table| {
        table.main();
        table.interrupt("In what has just passed", "12:00");
    };
    for detour in [&(|_: &mut Table| {}) as &dyn Fn(&mut Table), &after_a_rest, &twice] {
        let mut table = a_long_last_leg();
        table.interrupt("In what has just passed", "09:00");
        detour(&mut table);
        table.main();
        table.reload();
        assert!(table.dice().len() >= 5);
        assert!(table.dice().iter().all(|(_, text)| !text.is_empty()), "{:?}", table.dice());
        table.main();
        assert_eq!(table.state().worst_exhaustion(), 0);
        assert_eq!(table.state().world.at, plain.state().world.at);
    }
}

#[test]
fn travel_on_plays_the_open_form_and_undo_gives_it_back() {
    let mut table = Table::on_the_road();
    table.choose("Pace", "Fast");
    table.choose("Bram’s job", "Just travel");
    table.choose("Ada’s job", "Scout");
    table.fill("Ada: Scout, total", "17");
    let filled = table.input();
    table.press("Travel on");
    table.fill("Days", "1");
    table.main();
    let journey = table.journey();
    assert_eq!((&journey.done()[0].input, journey.state_at(1).world.at), (&filled, Distance::miles(16)));
    assert_eq!(table.state().world.day, 2);
    table.undo(1);
    assert_eq!(table.input(), filled);
}

#[test]
fn the_forecast_and_travel_on_take_the_horses_of_the_open_form() {
    let days = |table: &mut Table| {
        table.press("Forecast");
        table.wait_for_the_forecast();
        let days = table.app.forecast.outlooks.as_ref().unwrap().by_pace[2].days_for(0.5).unwrap();
        table.send(Intent::Close);
        days
    };
    let mut table = Table::of(two_on(RuleSetId::MiddleEarth, 200, TerrainId::GRASSLAND, Way::Wild));
    assert!(days(&mut table) >= 8);
    table.choose("Mode", "On horse");
    table.choose("Pace", "Rushed");
    assert!(days(&mut table) <= 3);
    table.press("Travel on");
    table.fill("Days", "1");
    table.main();
    assert!(table.state().world.at >= Distance::miles(48));
    table.undo(1);
    assert_eq!((table.chosen("Mode"), table.chosen("Pace")), ("On horse".into(), "Rushed".into()));
}

#[test]
fn travel_on_remembers_the_last_order() {
    let mut table = Table::on_the_road();
    table.press("Travel on");
    table.fill("Days", "1");
    table.choose("Pace", "Slow");
    table.choose("Jobs", "Fed");
    table.press("Exhaustion");
    table.press("New terrain");
    let order = table.form();
    table.main();
    table.main();
    table.reload();
    table.press("Travel on");
    assert_eq!(table.form(), order);
}

#[test]
fn a_filled_leg_waits_while_the_party_rests_or_is_away() {
    let mut table = Table::in_the_forest();
    table.choose("Pace", "Slow");
    table.fill("Ada: Navigate, total", "14");
    for other in ["Short rest", "Time off the road"] {
        table.press("More");
        table.press(other);
        table.main();
        assert_eq!(
            (table.chosen("Pace"), table.text_box("Ada: Navigate, total").text),
            ("Slow".into(), "14".into())
        );
    }
}

#[test]
fn a_form_with_a_mistake_plays_nothing_by_any_button() {
    let mut table = Table::in_the_forest();
    table.fill("Ada: Navigate, total", "1x");
    table.main();
    table.press("Travel on");
    table.send(table.step().interrupt.unwrap().intent.unwrap());
    table.reload();
    assert_eq!((table.journey().cursor(), table.app.panel()), (0, None));
    assert_eq!(table.text_box("Ada: Navigate, total").text, "1x");
    table.choose("Ada’s job", "Just travel");
    table.main();
    assert_eq!(table.journey().cursor(), 1, "a box that has gone holds nothing up");
}

#[test]
fn a_play_that_was_meant_for_an_earlier_step_is_dropped() {
    let mut table = Table::on_the_road();
    let play = table.form().1.unwrap().intent.unwrap();
    table.send(play.clone());
    table.send(play);
    assert_eq!(table.journey().cursor(), 1);
}

#[test]
fn a_note_that_was_closed_or_undone_is_there_when_a_note_is_next_added() {
    let mut table = Table::on_the_road();
    let add = || Intent::open(Panel::Note(String::new(), false));
    table.send(add());
    table.fill("Note", "A tinker");
    table.send(Intent::Close);
    table.send(add());
    table.main();
    table.undo(1);
    table.main();
    table.send(add());
    table.main();
    assert_eq!(table.notes(), ["A tinker"]);
    table.send(add());
    assert_eq!(table.text_box("Note").text, "");
}

#[test]
fn a_first_visit_does_what_the_whole_app_does() {
    let mut whole = Table::sample(RuleSetId::Expanded);
    let phone = crate::table::Phone::with(MemoryShelf::default());
    let mut first = App::on_first_visit(phone.clone(), false);
    assert!(first.act_on_first_visit(Intent::Prepare(Preparation::Sample(RuleSetId::Expanded))).is_ok());
    let field = whole.boxes()[0].field;
    for intent in
        [Intent::Pick(Pick::Pace(Pace::Fast as u8)), Intent::Type(field, "17".into()), Intent::Leave(field)]
    {
        whole.send(intent.clone());
        assert!(first.act_on_first_visit(intent).is_ok());
        assert_eq!(first.viewing(wayfare::app::forms::first_step_form), Some(whole.step()));
    }
    assert_eq!(first.act_on_first_visit(Intent::Undo).err(), Some(Intent::Undo));
    assert!(phone.shelf.keys().is_empty());
    first.hear(wayfare::app::News::Loaded);
    assert_eq!(Table::at(&phone, &first.address.fragment()).step(), whole.step());
}

#[test]
fn a_forecast_has_all_its_runs_however_slow_the_device() {
    let mut table = Table::of(two_on(RuleSetId::Expanded, 10, TerrainId::FARMLAND, Way::Road));
    table.press("Forecast");
    table.wait_for_the_forecast();
    let outlooks = table.app.forecast.outlooks.unwrap();
    assert!(outlooks.is_final);
    assert_eq!(outlooks.by_pace[0].runs, wayfare::app::errand::ENOUGH_RUNS);
}
