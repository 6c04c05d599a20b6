//! Scenes, the ways to play and the lighter day, through their forms.

use crate::table::*;
use wayfare::app::*;
use wayfare::journey::Audience;
use wayfare::rules::*;

const FORD: &str = "# The ford
kind: obstacle
read: The path walks into the river.
note: The ferryman cut the rope.
choice: Wade across
check: Athletics 12, everyone
success: {name} is across.
failure: {name} is swept off. => lose 3 rations, lose 1 hour
choice: Go upstream
then: There is a bridge. => lose 2 hours";

fn at_the_ford(rule_set: RuleSetId) -> Table {
    let mut setup = two_on(rule_set, 100, TerrainId::FARMLAND, Way::Road);
    (setup.pins, setup.tables) =
        (vec![Pin::line(0, Trigger::Place(Distance::miles(3)), FORD)], vec![EncounterTable::ready_made()]);
    let mut table = Table::of(setup);
    table.call_all(1);
    table.main();
    table
}

fn entering(miles: &str) -> Table {
    let mut table = Table::blank("#/new");
    table.fill("Name 1", "Ada");
    table.fill("Name 2", "Bram");
    table.fill("Distance (mi)", miles);
    table.choose("Way", "Road");
    table
}

#[test]
fn the_dm_sees_the_consequences_first_and_the_players_only_their_part() {
    for rule_set in RuleSetId::ALL {
        let mut table = at_the_ford(rule_set);
        table.shows(&["The path walks", "The ferryman", "1 h lost", "DC 12", "Another scene"]);
        table.show_to(Audience::Players);
        let text = table.text();
        assert!(
            ["ferryman", "lost", "DC 12", "swept", "Another scene", "Skip"]
                .iter()
                .all(|secret| !text.contains(secret)),
            "{text}"
        );
        table.send(Intent::correct(Edit::AnotherScene));
        table.fill("Ada: Scene, total", "11");
        table.fill("Bram: Scene, total", "12");
        table.main();
        table.shows(&["Bram is across. Ada is swept off.", "1 h lost."]);
    }
}

#[test]
fn undo_and_mend_work_across_a_scene() {
    let mut table = at_the_ford(RuleSetId::Expanded);
    table.call_all(3);
    table.main();
    table.undo(1);
    assert_eq!(
        (table.dice().len(), &table.dice()[0].1[..], table.state().world.supplies.packed),
        (2, "3", 20)
    );
    table.play_until("Rest 1 hour", 3);
    assert_eq!((table.state().world.supplies.packed, table.state().world.clock), (14, Minutes::hours(12)));
    let keys: Vec<_> = table.journey().done()[1].rolls().map(|roll| roll.check.key).collect();
    keys.into_iter().for_each(|key| table.send(Intent::Mend(1, key, Entry::Total(15))));
    assert_eq!((table.state().world.supplies.packed, table.state().world.clock), (20, Minutes::hours(11)));
    assert!(table.app.waiting().is_empty());
}

#[test]
fn a_scene_is_changed_redrawn_or_skipped_and_each_can_be_undone() {
    let mut table = at_the_ford(RuleSetId::Expanded);
    table.fill("Ada: Scene, total", "4");
    table.press("Change");
    table.fill("Choice 1: consequences of the failure", "lose 1 goat");
    assert!(table.text_box("Choice 1: consequences of the failure").mistake.unwrap().contains("lose 1 goat"));
    table.fill("Choice 1: consequences of the failure", "Lose 1,5 Hours; lose 5 rations");
    table.main();
    table.shows(&["1 h 30 min lost", "5 rations lost"]);
    assert_eq!(table.dice()[0].1, "4");
    table.press("Another scene");
    assert!(!table.text().contains("The ford"));
    table.undo(1);
    table.press("Skip");
    assert_eq!(table.state().world.at, Distance::miles(12));
    table.undo(1);
    assert_eq!(table.main_words(), "Wade across");
}

#[test]
fn a_scene_written_before_setting_out_is_kept_when_closed_and_springs() {
    let mut table = entering("40");
    table.choose("Scenes", "No scenes");
    table.press("Pin an event");
    table.fill("What happens", "A toll bar.\nchoice: none => at all");
    table.press("Add a title, a note or choices");
    table.press("Add a choice");
    table.send(table.form().1.unwrap().intent.unwrap());
    assert_eq!(table.app.error.as_deref(), Some("Choice 1 needs a name."));
    table.fill("Choice 1", "Pay");
    table.choose("Add a consequence to the outcome of choice 1", "lose 1 hour");
    table.send(Intent::Close);
    table.reload();
    table.press("Pin an event");
    table.main();
    table.main();
    table.play_until("Pay", 10);
    table.shows(&["A toll bar.\nchoice: none => at all", "1 h lost"]);
}

#[test]
fn a_table_with_a_written_scene_is_kept_for_other_journeys_and_exported() {
    let mut table = entering("40");
    table.press("Add a table");
    table.fill("Name", "Moor");
    table.fill("Encounters, one to a line", "Crows");
    table.main();
    table.press("Pin an event");
    table.fill("What happens", FORD);
    table.choose("When it springs", "In a table");
    table.choose("Table", "Moor");
    table.main();
    table.press("Moor");
    table.main();
    let moor = table.app.tables()[1].clone();
    assert_eq!(moor.rows, [(1, "Crows".to_owned()), (1, FORD.to_owned())]);
    let file = table.export(Exporting::Rules).1;
    assert_eq!(wayfare::formats::export::read_rules(&file).unwrap().tables[1], moor);
    table.send(Intent::Close);
    table.main();
    table.send(Intent::Go(Address::New));
    table.press("Add Moor");
    assert_eq!(table.app.tables()[1], moor);
}

#[test]
fn a_montage_of_300_miles_has_its_scenes_spread_out_within_12_taps() {
    for seed in 0..40 {
        let mut table = entering("300");
        (0..seed).for_each(|_| _ = table.phone.random());
        table.choose("Way to play", "Montage");
        table.choose("Rule set", ["Expanded Travel Rules", "Middle-earth shifts"][seed % 2]);
        table.main();
        let (mut taps, mut places) = (0, Vec::new());
        while !table.state().is_over() {
            places.extend(table.state().scene().map(|_| table.state().world.at.in_miles()));
            table.main();
            taps += 1;
        }
        assert!(taps <= 12 && places.len() == 3, "{taps} taps, {places:?}");
        assert!(
            places.iter().zip([75.0, 150.0, 225.0]).all(|(at, even)| (at - even).abs() < 5.0),
            "{places:?}"
        );
    }
}

#[test]
fn survival_packs_water_at_set_up_and_on_the_way() {
    let mut table = entering("100");
    table.choose("Way to play", "Survival");
    table.main();
    let mut later = Table::on_the_road();
    let rules = Style::Survival.applied(HouseRules::default(), RuleSetId::Expanded.profile());
    later.send(Intent::correct(Edit::Rules(rules.into())));
    for world in [table.state().world, later.state().world] {
        assert!(
            world.on(Switch::InterruptedSleep) && (12..=40).contains(&world.supplies.half_gallons),
            "{:?}",
            world.supplies
        );
    }
}

#[test]
fn a_quiet_day_takes_five_taps_or_four_and_asks_for_no_die_before_its_time() {
    for (rule_set, most) in [(RuleSetId::Expanded, 5), (RuleSetId::MiddleEarth, 4)] {
        let mut table =
            Table::of(Setup { rules: HouseRules::default(), ..wayfare::wording::samples::sample(rule_set) });
        for _ in 0..most {
            let is_a_leg = table.main_words() == "Travel 4 hours";
            assert!(
                table.dice().iter().all(
                    |(label, _)| !(label.contains("Keep Watch") || is_a_leg && label.contains("search"))
                )
            );
            table.call_all(18);
            table.main();
        }
        assert!(table.state().world.day == 2 && table.main_words().starts_with("Travel "));
    }
}

#[test]
fn the_break_stops_the_table_when_somebody_is_hurt_or_asks_for_it() {
    let mut table = Table::on_the_road();
    table.main();
    assert_eq!(table.step().main.unwrap().intent, Some(Intent::Play(table.app.desk.follows)));
    table.send(Intent::correct(Edit::Member(Member { damage: 4, ..table.state().world.party[0].clone() })));
    assert_eq!(table.main_words(), "Midday break");
    table.undo(1);
    table.press("Stop for the break");
    table.shows(&["Midday break · 1 h"]);
}

#[test]
fn one_long_afternoon_is_not_tomorrows_and_its_saves_are_asked_for_at_its_end() {
    let mut table = Table::on_the_road();
    (0..2).for_each(|_| table.main());
    table.fill("Length of the leg", "5");
    assert!(table.dice().iter().all(|die| !die.0.contains("Forced march")));
    table.main();
    table.fill("Bram: Forced march, hour 9, total", "10");
    table.fill("Ada: Forced march, hour 9, total", "11");
    table.main();
    assert_eq!(table.state().world.party.iter().map(|member| member.exhaustion).collect::<Vec<_>>(), [0, 1]);
    table.play_until("Rest 1 hour", 18);
    table.main();
    assert_eq!(table.main_words(), "Travel 4 hours");
}

#[test]
fn middle_earths_checks_are_shared_out() {
    let table = Table::sample(RuleSetId::MiddleEarth);
    let rollers =
        ["Pathfinding", "Foraging", "Tracking"].map(|task| table.chosen(&format!("Who rolls {task}")));
    assert_eq!(rollers, ["Halbeth", "Tansy", "Celwen"]);
}

#[test]
fn a_note_is_never_read_aloud_however_it_is_headed() {
    for text in [
        "# Typo\nread: A monk waves.\nnotes: He lies.",
        "read: A monk waves.\nnote: He lies.",
        "A monk waves.\nNote: He lies.",
        "# The spy\nA monk waves.\nDM’s note: He lies.",
    ] {
        let scene = wayfare::rules::scenes::Scene::read(text);
        assert_eq!((&*scene.read, &*scene.note), ("A monk waves.", "He lies."), "{text}");
    }
}

#[test]
fn a_short_rest_after_a_montages_scene_has_its_form() {
    let mut table = at_the_ford(RuleSetId::Expanded);
    let mut rules = (*table.state().world.rules).clone();
    table.main();
    rules.set_switch(Switch::Montage, true);
    table.send(Intent::correct(Edit::Rules(rules.into())));
    table.choose("What next", "Short rest");
    table.main();
    let before = table.state().world.clock;
    assert_eq!(table.main_words(), "Rest 1 hour");
    table.main();
    assert_eq!(table.state().world.clock, before + Minutes::HOUR);
    assert_eq!(table.main_words(), "Travel until something happens");
}

#[test]
fn an_unlikely_total_is_questioned_without_a_modifier_and_a_result_names_its_skill() {
    let mut table = at_the_ford(RuleSetId::Expanded);
    table.fill("Ada: Scene, total", "32");
    table.fill("Bram: Scene, total", "44");
    table.shows(&["Is 44 right? That takes +24 or more."]);
    assert!(!table.text().contains("Is 32 right"));
    table.main();
    let Some(forms::Part::Report(report, _)) = table.step().parts.first().cloned() else { panic!() };
    assert_eq!(report.rows[0].job.text, "Athletics");
}

#[test]
fn a_montage_tells_its_story_before_a_scene_and_its_figures_after() {
    let mut table = entering("300");
    table.choose("Way to play", "Montage");
    table.main();
    table.main();
    let (text, title) = (table.text(), table.state().scene().unwrap().1.title);
    let places =
        ["The party spends", &title, "all of them in the journal"].map(|words| text.find(words).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn a_run_that_arrives_counts_the_days_that_it_took() {
    let mut earlier_in_the_day = 0;
    for miles in (80..140).step_by(7) {
        let mut table = entering(&miles.to_string());
        table.choose("Way to play", "Montage");
        table.main();
        while !table.state().is_over() {
            table.main();
        }
        let view = table.app.view().unwrap();
        let [from, to] =
            [view.last_move().start, view.last_move().end].map(|count| view.state_at(count).world);
        let days = ((to.clock - from.clock).0 as u32).div_ceil(24 * 60);
        if from.day < to.day {
            earlier_in_the_day += u32::from(to.clock.time_of_day() < from.clock.time_of_day());
            let title = wayfare::wording::story::summary(&view, view.last_move(), Default::default()).title;
            assert!(title.starts_with(&format!("{days} day")), "{title}, {miles} miles");
        }
    }
    assert!(earlier_in_the_day > 0);
}
