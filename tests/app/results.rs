//! Results that a table can check by hand.

use crate::table::{ADA, BRAM, Table, two_on};
use std::sync::Arc;
use wayfare::app::{Intent, Panel, Preparation, Stretch};
use wayfare::rules::*;

fn road() -> Setup {
    two_on(RuleSetId::Expanded, 100, TerrainId::FARMLAND, Way::Road)
}

fn stage(name: &str, miles: i64, town: &str) -> Stage {
    let stage = Stage::new(Distance::miles(miles), TerrainId::FARMLAND);
    Stage { name: name.into(), town: town.into(), way: Way::Road, ..stage }
}

fn along(rule_set: RuleSetId, stages: Vec<Stage>) -> Table {
    let setup = two_on(rule_set, 1, TerrainId::FARMLAND, Way::Road);
    Table::of(Setup { route: Route { stages, ..Route::default() }, ..setup })
}

fn ada(setup: &mut Setup) -> &mut Sheet {
    Arc::make_mut(&mut setup.party[0].sheet)
}

fn set_the_leg(table: &mut Table, hours: &str) {
    table.send(Intent::open(Panel::HouseRules));
    table.fill("A leg", hours);
    table.main();
}

#[test]
fn the_house_rule_for_a_legs_length_holds_on_later_days_and_on_an_open_form() {
    let mut table = Table::on_the_road();
    table.play_until("Sleep until dawn", 15);
    table.main();
    table.choose("Pace", "Slow");
    set_the_leg(&mut table, "3");
    table.shows(&["Morning leg · 3 h"]);
    table.fill("Length of the leg", "5");
    table.play_until("Sleep until dawn", 15);
    table.main();
    table.shows(&["Morning leg · 3 h"]);
}

#[test]
fn a_ruled_failure_earns_nothing_and_a_ruled_success_something() {
    for (outcome, total, says) in [
        (
            "Fails by 5 or more",
            20,
            ["finds nothing", "Wasted Effort", "no site", "Sneak result is 0", "notices nothing"],
        ),
        (
            "Succeeds",
            2,
            ["1 fresh ration", "Crude Map", "0 properties", "Sneak result is 0: 2,", "passive 10"],
        ),
    ] {
        let mut setup = road();
        setup.party.extend([2, 3].map(|id| {
            Member::new(MemberId(id), Sheet::named(["Cy", "Di"][id as usize - 2], Kind::Character))
        }));
        let mut table = Table::of(setup);
        for (who, job) in ["Ada", "Bram", "Cy", "Di"].into_iter().zip([
            "Hunt & Forage",
            "Keep Watch",
            "Sneak",
            "Draw a Map",
        ]) {
            table.choose(&format!("{who}’s job"), job);
        }
        table.press("Last leg of the day");
        let mut told = String::new();
        let mut rule_on_all = |table: &mut Table| {
            table.call_all(total);
            for (label, _) in table.dice() {
                table.press(&format!("Ruling on {}", label.replace(": ", "’s ").replace(", total", "")));
                table.choose("Outcome", outcome);
                table.main();
            }
            table.main();
            told += &table.text();
        };
        rule_on_all(&mut table);
        table.send(Intent::Interrupt(Stretch::JustPassed, Minutes::hours(9)));
        rule_on_all(&mut table);
        table.main();
        rule_on_all(&mut table);
        let days = wayfare::wording::story::days(&table.app.view().unwrap(), 0..9, Default::default());
        let rows = days.iter().flat_map(|day| &day.reports).flat_map(|report| &report.rows);
        told.extend(rows.map(|row| row.detail.text()));
        says.iter().for_each(|words| assert!(told.contains(words), "no {words} in {told}"));
    }
}

#[test]
fn a_member_at_0_hit_points_does_nothing_and_notices_nothing() {
    for rule_set in RuleSetId::ALL {
        let mut setup = two_on(rule_set, 60, TerrainId::LIGHT_FOREST, Way::Wild);
        ada(&mut setup).modifiers = vec![(Skill::Survival, 5), (Skill::Perception, 5)];
        setup.party[0].damage = 20;
        let mut table = Table::of(setup);
        table.shows(&["Ada is at 0 hit points"]);
        table.play_until(
            if rule_set == RuleSetId::Expanded { "Sleep until dawn" } else { "Camp until dawn" },
            15,
        );
        table.interrupt("In what comes next", "01:00");
        assert!(
            table
                .journey()
                .done()
                .iter()
                .flat_map(|step| step.rolls())
                .all(|roll| roll.check.key.who == BRAM)
        );
        let lookout = table.state().alert().lookouts.remove(0);
        assert_eq!((lookout.who, lookout.stance, lookout.perception), (ADA, Stance::Down, None));
    }
}

fn open_stage(table: &mut Table, place: u16) {
    table.send(Intent::open(Panel::Stage(
        place,
        false,
        table.state().world.route.stages[usize::from(place)].clone(),
    )));
}

fn pin_at(table: &mut Table, id: u8, mile: i64) {
    let pin = Pin { id, trigger: Trigger::Place(Distance::miles(mile)), text: "A toll".into() };
    table.send(Intent::correct(Edit::Pin(pin)));
}

#[test]
fn the_party_and_its_pins_stay_on_their_stages_when_the_route_changes() {
    let mut table = along(
        RuleSetId::Expanded,
        vec![stage("Road", 10, ""), stage("Wood", 20, ""), stage("Peaks", 30, "")],
    );
    table.send(Intent::correct(Edit::Place(Distance::miles(25))));
    pin_at(&mut table, 0, 35);
    let places = |table: &Table| (table.state().world.at, table.state().secrets.pins[0].trigger);
    let at = |party, pin| (Distance::miles(party), Trigger::Place(Distance::miles(pin)));

    open_stage(&mut table, 0);
    table.fill("Distance (mi)", "14");
    table.main();
    assert_eq!(places(&table), at(29, 39));
    open_stage(&mut table, 0);
    table.press("Remove");
    assert_eq!(places(&table), at(15, 25));
    open_stage(&mut table, 0);
    table.press("Remove");
    assert!(table.app.error.as_ref().unwrap().starts_with("The party is in that stage"));
    table.fill("Distance (mi)", "12");
    table.press("Move later");
    assert!(table.app.error.is_some() && places(&table) == at(15, 25));
}

#[test]
fn a_pin_must_lie_ahead_and_one_that_no_longer_does_is_pointed_out() {
    let mut table = along(RuleSetId::Expanded, vec![stage("", 50, "")]);
    pin_at(&mut table, 0, 40);
    table.main();
    for (mile, why) in [(500, "beyond the end"), (2, "already past")] {
        pin_at(&mut table, 1, mile);
        assert!(table.app.error.as_ref().unwrap().contains(why));
    }
    open_stage(&mut table, 0);
    table.fill("Distance (mi)", "30");
    table.main();
    table.shows(&["pinned at 40 miles, which is not on the way ahead"]);
    table.play_until("Read the chronicle", 15);
    assert_eq!(table.state().secrets.pins.len(), 1);
}

#[test]
fn a_bare_number_of_time_lost_is_hours() {
    let mut table = Table::on_the_road();
    table.interrupt("In what comes next", "08:00");
    table.fill("Time lost", "2");
    table.main();
    table.shows(&["2 h lost", "08:00–13:00"]);
}

#[test]
fn a_long_rest_counts_once_a_day_and_the_form_says_so() {
    for rule_set in RuleSetId::ALL {
        let mut setup = two_on(rule_set, 100, TerrainId::FARMLAND, Way::Road);
        setup.hour = Some(Minutes::hours(7));
        match &mut setup.opening {
            Opening::Expanded => setup.party[0].exhaustion = 4,
            Opening::MiddleEarth(tracks) => tracks.exhaustion = 4,
        }
        let mut table = Table::of(setup);
        for (level, is_short) in [(3, false), (3, true), (2, false)] {
            table.send(Intent::Choose(StepKind::Away, None));
            table.fill("Days", "0");
            table.fill("Hours", "8");
            assert_eq!(table.text().contains("will count only as a short rest"), is_short);
            table.main();
            assert_eq!(table.state().worst_exhaustion(), level, "{rule_set:?}");
        }
    }
}

#[test]
fn a_night_too_soon_after_a_long_rest_is_a_short_one() {
    let mut table = Table::on_the_road();
    table.send(Intent::Choose(StepKind::Away, None));
    table.fill("Days", "0");
    table.fill("Hours", "13");
    table.main();
    table.call_all(15);
    table.main();
    table.send(Intent::ReadOn);
    table.shows(&["will count only as a short rest"]);
}

#[test]
fn a_third_shift_that_ends_at_a_town_lodges_there_and_still_costs_its_level() {
    let mut table = along(RuleSetId::MiddleEarth, vec![stage("", 25, "Bree"), stage("", 50, "")]);
    table.play_until("Camp until dawn", 15);
    table.press("Skip the rest");
    table.press("Stop at Bree");
    table.call_all(15);
    table.main();
    table.shows(&["22:00–02:00"]);
    table.play_until("Take lodging", 15);
    table.main();
    let (state, tired) = (table.state(), middle_earth::Tracks { exhaustion: 1, ..Default::default() });
    assert_eq!((state.game.opening(), state.world.clock), (Opening::MiddleEarth(tired), Minutes::hours(30)));
}

#[test]
fn shifts_count_by_their_hours() {
    let mut table =
        along(RuleSetId::MiddleEarth, vec![stage("", 1, "Bree"), stage("", 1, "Combe"), stage("", 50, "")]);
    for town in ["Bree", "Combe"] {
        table.press(&format!("Stop at {town}"));
        table.call_all(15);
        table.main();
        table.send(Intent::open(Panel::OtherSteps));
        table.press("Travel a shift");
    }
    table.play_until("Camp until dawn", 15);
    let world = table.state().world;
    assert_eq!(
        (world.at, world.clock, table.state().worst_exhaustion()),
        (Distance::miles(20), Minutes::hours(22), 0)
    );
}

#[test]
fn after_one_extra_hour_bare_ground_is_offered() {
    let mut table = Table::on_the_road();
    table.play_until("Sleep until dawn", 2);
    assert_eq!(table.state().world.clock, Minutes::hours(17));
    table.shows(&["bare ground, by the DM’s leave", "Push on an hour?"]);
    table.main();
    table.shows(&["With no site found, the DM allows a camp here."]);
}

#[test]
fn a_party_that_gets_nowhere_is_told_why_and_can_go_on() {
    let mut table = Table::of(two_on(RuleSetId::Expanded, 20, TerrainId(17), Way::Wild));
    while table.form().1.is_some() {
        table.call_all(if table.state().world.clock.time_of_day() < Minutes::hours(16) { 4 } else { 18 });
        table.main();
        assert!(table.state().world.day <= 4);
    }
    table.shows(&["come no nearer to its goal", "a better map would help"]);
    table.press("Travel a leg");
    table.main();
    assert!(table.app.draft().is_ok());
}

fn at_the_break(sheet: &dyn Fn(&mut Sheet), spent: u8) -> Table {
    let mut setup = road();
    sheet(ada(&mut setup));
    setup.party[0].spent = HitDice::of(spent, 8);
    setup.supplies.add_fresh(1, 4);
    let mut table = Table::of(setup);
    table.main();
    table.take_a_break();
    table
}

#[test]
fn a_save_never_stands_in_for_constitution_and_a_total_past_the_die_is_questioned() {
    let mut table = at_the_break(&|sheet| sheet.set_modifier(Skill::ConstitutionSave, Some(6)), 0);
    table.fill("Ada spends d8 (of 3)", "1");
    table.shows(&["d8 + Constitution assumed +0"]);
    table.fill("Ada: Hit die, total", "55");
    table.shows(&["more than a d8 gives", "Allow it anyway"]);

    let mut table = at_the_break(&|sheet| sheet.set_modifier(Skill::Constitution, Some(2)), 0);
    table.fill("Ada spends d8 (of 3)", "1");
    table.fill("Ada: Hit die, total", "12");
    table.shows(&["Is 12 right? A d8 with +2 gives 3 to 10."]);
}

#[test]
fn a_meal_tells_only_of_hit_dice_that_it_gives_and_they_can_be_spent() {
    for (spent, label, says) in [
        (0, "Ada spends d8 (of 3)", "No hit die back for Ada"),
        (3, "Ada spends d8 (of 1, with the meal)", "Hit dice back: Ada 1"),
    ] {
        let mut table = at_the_break(&|_| {}, spent);
        table.choose("Bram’s activity", "Cook Hearty Meal");
        table.fill(label, "1");
        table.fill("Bram: Cook Hearty Meal, total", "18");
        table.main();
        table.shows(&[says, "regains"]);
        assert_eq!(table.state().world.party[0].spent, HitDice::of(spent.max(1), 8));
    }
}

#[test]
fn getting_lost_counts_once_until_the_way_is_found() {
    let mut table = Table::of(two_on(RuleSetId::Expanded, 10, TerrainId::HILLS, Way::Wild));
    let mut totals = [3, 8, 4].into_iter();
    while table.main_words() != "Read the chronicle" {
        let is_guided = table.dice().iter().any(|die| die.0.contains("Navigate"));
        table.call_all(if is_guided { totals.next().unwrap_or(15) } else { 15 });
        table.main();
    }
    table.shows(&["1 time lost", "10 miles of route"]);
}

#[test]
fn sums_name_all_that_is_in_them() {
    let mut table = Table::of(two_on(RuleSetId::Expanded, 60, TerrainId::MOUNTAINS, Way::Wild));
    table.choose("Pace", "Slow");
    table.choose("Ada’s job", "Navigate");
    table.choose("Bram’s job", "Sneak");
    table.call_all(17);
    table.main();
    table.shows(&["terrain −2 mph · never below 0.5 mph", "Sneak result is 8: 17, shared among 2"]);
    table.play_until("Sleep until dawn", 17);
    table.main();
    table.shows(&["The rest ends at 06:00. Breaking camp takes 1 h, until 07:00."]);

    let mut table = along(RuleSetId::Expanded, vec![stage("", 5, ""), stage("", 50, "")]);
    table.main();
    assert_eq!(table.text().matches("Speed 3 mph").count(), 1);
}

#[test]
fn a_stage_without_a_distance_is_named_and_marked() {
    let mut table = Table::blank("#/new");
    table.fill("Name 1", "Ada");
    [Preparation::AddStage, Preparation::AddStage]
        .into_iter()
        .for_each(|add| table.send(Intent::Prepare(add)));
    [0, 2]
        .into_iter()
        .for_each(|place| table.send(Intent::Prepare(Preparation::Length(place, Distance::MILE))));
    table.send(Intent::Prepare(Preparation::SetOut));
    let mistakes: Vec<_> = table.boxes().into_iter().filter_map(|text_box| text_box.mistake).collect();
    assert_eq!(mistakes, ["Stage 2 needs a distance above 0."]);
}
