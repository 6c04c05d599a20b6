//! Changing the past, by Mend or by Undo, keeps all that came after it.

use crate::table::{ADA, Table};
use wayfare::app::{Intent, Panel};
use wayfare::journey::Step;
use wayfare::rules::*;

/// A leg with Navigate 8, a note, and a break with chosen jobs, a typed die and a hit die.
fn a_morning() -> Table {
    let mut table = Table::in_the_forest();
    table.choose("Ada’s job", "Navigate");
    table.choose("Bram’s job", "Keep Watch");
    table.fill("Ada: Navigate, total", "8");
    table.main();
    table.note("A ford");
    table.take_a_break();
    table.choose("Ada’s activity", "Hunt & Forage");
    table.choose("Bram’s activity", "Set up Traps");
    table.fill("Ada spends d8 (of 3)", "1");
    table.fill("Ada: Hunt & Forage, total", "14");
    table.main();
    table
}

fn thrown(step: &Step) -> Vec<Thrown> {
    step.rolls().map(|roll| roll.thrown).collect()
}

fn mend_the_guide(table: &mut Table, total: &str) {
    table.send(Intent::open(Panel::Mend(0, RollKey::new(ADA, Task::Navigate), None)));
    table.fill("New total", total);
    table.main();
}

#[test]
fn undo_and_another_play_keep_the_later_entries_dice_and_notes() {
    let mut table = a_morning();
    let rest = table.journey().done()[2].clone();
    table.undo(3);
    table.fill("Ada: Navigate, total", "18");
    table.main();
    table.reload();
    assert_eq!(table.notes(), ["A ford"]);
    table.take_a_break();
    assert_eq!(table.input(), rest.input);
    assert!(table.step().can_redo);
    table.main();
    assert_eq!(thrown(&table.journey().done()[2]), thrown(&rest));
    assert_eq!((table.state().world.at, table.app.waiting().len()), (Distance::miles(8), 0));
}

#[test]
fn a_mend_plays_the_later_steps_again_and_one_undo_takes_it_back() {
    let mut table = a_morning();
    let before = table.journey();
    mend_the_guide(&mut table, "18");
    let notice = table.app.notice.clone().unwrap();
    assert!(
        notice.starts_with("Ada’s Navigate is now 18, not 8.") && notice.contains("52 mi to go (was 56)"),
        "{notice}"
    );
    let after = table.journey();
    assert_eq!(
        (after.done()[2].input.clone(), thrown(&after.done()[2])),
        (before.done()[2].input.clone(), thrown(&before.done()[2]))
    );
    assert_eq!(table.notes(), ["A ford"]);
    table.reload();
    table.undo(1);
    assert_eq!(table.journey().steps(), before.steps());
    table.send(Intent::Redo);
    assert_eq!(table.journey().steps(), after.steps());
}

#[test]
fn a_mend_stops_at_a_step_that_no_longer_fits_and_offers_it_filled() {
    let mut table = Table::on_the_road();
    table.play_until("Sleep until dawn", 20);
    table.call_all(13);
    let camp = table.input();
    table.main();
    table.note("Owls");
    table.main();
    let searches: Vec<_> = table.journey().done()[3]
        .rolls()
        .map(|roll| roll.check.key)
        .filter(|key| key.task == Task::Search)
        .collect();
    searches.into_iter().for_each(|key| table.send(Intent::Mend(3, key, Entry::Total(6))));
    assert!(table.app.notice.as_ref().unwrap().contains("more properties than the search found"));
    assert_eq!((table.journey().cursor(), table.app.waiting().len()), (4, 3));
    assert_eq!(table.input(), camp);
    table.press("Allow it anyway");
    table.main();
    assert_eq!((table.state().world.day, table.notes()), (2, vec!["Owls".to_owned()]));
}

#[test]
fn a_later_correction_changes_only_what_it_changed() {
    let mut table = a_morning();
    table.send(Intent::open(Panel::Supplies(Supplies::default(), true)));
    table.fill("Packed rations", "5");
    table.main();
    table.send(Intent::Mend(2, RollKey::new(ADA, Task::Forage), Entry::Total(2)));
    let supplies = table.state().world.supplies;
    assert_eq!((supplies.packed, supplies.fresh_rations()), (25, 0));
}

#[test]
fn dropping_what_waits_keeps_its_notes() {
    let mut table = a_morning();
    table.note("A heron");
    table.undo(4);
    table.choose("Pace", "Slow");
    table.main();
    table.take_a_break();
    table.press("Drop them");
    assert_eq!(
        (table.notes(), table.app.waiting().len()),
        (vec!["A ford".to_owned(), "A heron".to_owned()], 0)
    );
    assert!(table.input().calls.is_empty());
}

#[test]
fn an_interruption_that_was_undone_comes_back_with_what_was_entered_about_it() {
    let mut table = Table::in_the_forest();
    table.interrupt("In what comes next", "09:00");
    table.fill("Damage to Ada", "7");
    table.main();
    table.undo(2);
    table.fill("Ada: Navigate, total", "18");
    assert!(table.is_on("Stop at 09:00"));
    table.main();
    assert_eq!(table.text_box("Damage to Ada").text, "7");
}

#[test]
fn undoing_a_mend_keeps_what_was_entered_after_it() {
    let mut table = a_morning();
    mend_the_guide(&mut table, "18");
    table.play_until("Sleep until dawn", 12);
    table.note("Smoke to the east");
    while !table.journey().was_just_mended() {
        table.undo(1);
    }
    let ahead: Vec<Input> = table.journey().ahead().map(|step| step.input.clone()).collect();
    table.undo(1);
    table.note("Something else");
    assert_eq!(table.app.waiting().iter().map(|step| step.input.clone()).collect::<Vec<_>>(), ahead);
    assert_eq!(table.app.waiting().last().unwrap().note(), Some(("Smoke to the east", false)));
}

#[test]
fn dropping_what_waits_keeps_what_was_typed_since_and_can_be_undone() {
    let mut table = a_morning();
    table.undo(3);
    table.choose("Pace", "Slow");
    table.main();
    table.take_a_break();
    table.fill("Ada: Hunt & Forage, total", "19");
    table.press("Drop it");
    assert_eq!((table.app.waiting().len(), &table.text_box("Ada: Hunt & Forage, total").text[..]), (0, "19"));
    table.undo(1);
    assert_eq!((table.app.waiting().len(), table.state().world.clock), (1, Minutes::hours(11)));
}

#[test]
fn a_half_filled_leg_is_still_there_when_the_break_before_it_is_skipped() {
    let mut table = a_morning();
    table.call_all(13);
    let dice = table.dice();
    table.undo(1);
    table.send(Intent::Choose(StepKind::Travel, None));
    assert_eq!(table.dice(), dice);

    table.play_until("Sleep until dawn", 15);
    table.play_until("Rest 1 hour", 15);

    table.shows(&["typed earlier"]);
    table.press("Clear them");
    assert!(table.dice().iter().all(|die| die.1.is_empty()));
}
