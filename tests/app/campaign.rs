//! Calendars, deadlines, chases, ships and a table's own rules, as the screens reach them.

use crate::table::*;
use wayfare::app::{Exporting, Importing, Intent, Panel, Preference, Sharing, Shelving, forms};
use wayfare::journey::Audience;
use wayfare::rules::*;
use wayfare::wording::{self, story};

impl Table {
    /// Presses something on the Route tab.
    #[track_caller]
    fn on_the_route(&mut self, words: &str) {
        let parts = self
            .app
            .viewing(|viewing| [forms::conditions(viewing), forms::events(viewing)].concat())
            .unwrap();
        let found = forms::controls(&parts).0.into_iter().find(|action| action.words == words).unwrap();
        self.send(found.intent.clone().unwrap());
    }

    fn gauges(&self) -> String {
        let gauges =
            self.app.viewing(|viewing| wording::gauges(viewing.voice, viewing.view.state())).unwrap();
        gauges.iter().map(|gauge| format!("{} {};", gauge.value, gauge.label)).collect()
    }

    fn set_date(&mut self, today: &str) {
        self.on_the_route("Calendar");
        self.fill("Today’s date", today);
        self.main();
    }

    fn add_herbs(&mut self) {
        self.send(Intent::open(Panel::HouseRules));
        self.press("Add an activity");
        self.fill("Name", "Gather herbs");
        self.press("In camp");
        self.fill("A success", "gain 2 kit uses");
        self.main();
        self.main();
    }
}

#[test]
fn a_date_reaches_the_journal_and_the_next_journey() {
    let mut table = Table::of(two_on(RuleSetId::Expanded, 30, TerrainId::FARMLAND, Way::Road));
    table.set_date("20 june 1492");
    table.play_until("Read the chronicle", 15);
    let days = story::days(&table.app.view().unwrap(), 1..3, Default::default());
    assert!(days[1].heading.contains("21 June 1492") && days[0].story().text().contains("It is now summer."));
    table.send(Intent::Shelve("a1".into(), Shelving::Continue(None)));
    table.shows(&["22 June 1492 · Summer"]);
}

#[test]
fn a_pasted_calendar_shows_what_was_read_and_a_fault_loses_nothing() {
    let mut table = Table::on_the_road();
    table.on_the_route("Calendar");
    table.choose("Calendar", "Your own");
    table.fill("Months and their days", "Ice 30\nFeast\nSun 30");
    table.fill("Today’s date", "31 Sun 12");
    table.shows(&["Sun has no day 31"]);
    table.reload();
    table.fill("Today’s date", "Feast 12");
    table.shows(&["2 months and 1 day outside them, 61 days in a year. Feast 12 is in summer."]);
    table.main();
    assert_eq!(table.state().world.season, Season::Summer);
    table.undo(1);
    assert_eq!(
        (table.state().world.season, table.state().world.rules.calendar.clone()),
        (Season::Spring, None)
    );
}

#[test]
fn a_deadline_is_a_day_or_a_date_and_shows_on_the_pace_buttons() {
    let mut table = Table::on_the_road();
    assert!(table.options("Pace").iter().all(|pace| !pace.detail.contains("in time")));
    table.set_date("30 May 1492");
    for (text, day) in [("day 7", 7), (" 9", 9), ("2nd of June", 4)] {
        table.on_the_route("Deadline");
        table.fill("Arrive by", text);
        table.main();
        assert_eq!(table.state().world.deadline, Some(day));
    }
    assert!(table.gauges().contains("4 days in hand"));
    let paces = table.options("Pace");
    assert!(
        paces[0].detail.ends_with("\n0% in time") && paces[2].detail.ends_with("\n100% in time"),
        "{paces:?}"
    );
}

#[test]
fn the_players_know_only_the_gap_that_they_were_told() {
    for rule_set in RuleSetId::ALL {
        let mut table = Table::of(two_on(rule_set, 200, TerrainId::FARMLAND, Way::Road));
        table.on_the_route("Chase");
        table.choose("The other party", "A pursuer behind");
        table.fill("The party’s lead (mi)", "30");
        table.main();
        table.on_the_route("Chase");
        table.fill("The party’s lead (mi)", "17");
        table.fill("Read aloud when they meet", "PLOT");
        table.main();
        assert!(
            table.gauges().contains("17 mi: pursuer behind")
                && table.options("Pace")[0].detail.contains("to escape")
        );
        table.send(Intent::Prefer(Preference::Audience(Audience::Players)));
        assert!(table.gauges().contains("30 mi: pursuer was behind"), "{}", table.gauges());
        assert!(!format!("{:?}", table.journey().for_players(1).unwrap()).contains("PLOT"));
    }
}

#[test]
fn a_voyage_is_played_by_the_main_button_with_no_pace_save_or_campsite() {
    let mut table = Table::of(two_on(RuleSetId::Expanded, 96, TerrainId::GRASSLAND, Way::Wild));
    table.send(Intent::open(Panel::Stage(0, false, table.state().world.route.stages[0].clone())));
    table.choose("Travel", "By boat");
    assert_eq!(table.chosen("Vessel"), "Sailing ship");
    table.main();
    table.shows(&["By sailing ship, crewed · ≈ 8 mi"]);
    table.play_until("Read the chronicle", 15);
    table.shows(&["96 miles travelled", "2 nights under a roof"]);
    assert_eq!(table.state().world.clock, Minutes::on_day(3, Minutes::hours(7)));
    let journey = table.journey();
    assert!(
        journey
            .done()
            .iter()
            .flat_map(|step| step.rolls())
            .all(|roll| !matches!(roll.check.key.task, Task::ForcedMarch | Task::Search))
    );
}

#[test]
fn an_own_activity_is_in_the_forms_the_result_and_the_reference() {
    let mut table = Table::on_the_road();
    table.add_herbs();
    table.choose("Ada’s job", "Gather herbs");
    table.shows(&["DC 12", "45%", "success: gain 2 kit uses"]);
    table.fill("Ada: Gather herbs, total", "12");
    table.main();
    assert_eq!(table.state().world.supplies.kit_uses, 2);
    table.take_a_break();
    table.choose("Bram’s activity", "Gather herbs");
    table.fill("Bram: Gather herbs, total", "12");
    table.main();
    assert_eq!(table.state().world.supplies.kit_uses, 4);
    let topic = table
        .app
        .viewing(|viewing| wording::topic(viewing.voice, RuleSetId::Expanded, "pace"))
        .flatten()
        .unwrap();
    assert_eq!(topic.table.last().unwrap(), &["Gather herbs", "Advantage", "Plain", "Disadvantage"]);
}

#[test]
fn a_job_whose_activity_is_changed_or_removed_leaves_a_form_that_plays() {
    for removes in [false, true] {
        let mut table = Table::on_the_road();
        table.add_herbs();
        table.choose("Ada’s job", "Gather herbs");
        table.fill("Ada: Gather herbs, total", "9");
        table.send(Intent::open(Panel::Activity(table.state().world.rules.activities[0].clone())));
        if removes {
            table.press("Remove");
        } else {
            table.fill("DC", "9");
            table.main();
        }
        table.main();
        assert_eq!(table.state().world.supplies.kit_uses, if removes { 0 } else { 2 });
    }
}

#[test]
fn a_kept_ruling_stands_until_it_is_dropped() {
    let mut table = Table::in_the_forest();
    table.choose("Bram’s job", "Navigate");
    table.press("Ruling on Bram’s Navigate");
    table.choose("Skill", "History");
    table.choose("Keep this ruling", "For Bram, from now on");
    table.play_until("Sleep until dawn", 15);
    table.play_until("Travel 4 hours", 15);
    table.shows(&["History"]);
    table.on_the_route("Drop");
    assert!(!table.text().contains("History"));
}

#[test]
fn one_file_carries_rules_activities_a_calendar_and_tables_and_takes_nothing_away() {
    let mut table = Table::sample(RuleSetId::Expanded);
    table.add_herbs();
    table.set_date("1 May 1492");
    table.send(Intent::Share(Sharing::Export(Exporting::Rules)));
    let file = table.app.exported_file().unwrap().1.to_owned();

    let mut other = Table::on_the_road();
    let mut rules = HouseRules::default();
    rules.set_activity(expanded::OwnActivity { name: "Sing".into(), ..expanded::OwnActivity::blank(0) });
    other.send(Intent::correct(Edit::Rules(rules.into())));
    other.send(Intent::open(Panel::Import(Importing::Rules, file)));
    other.main();
    other.shows(&["the activity Gather herbs", "a calendar of 365 days", "It adds the table"]);
    other.main();
    assert_eq!(other.text_box("Today’s date").text, "");
    let world = other.state().world;
    assert_eq!(
        world.rules.activities.iter().map(|own| &own.name).collect::<Vec<_>>(),
        ["Sing", "Gather herbs"]
    );
    assert_eq!((world.rules.calendar.is_some(), world.season), (true, Season::Spring));
}

#[test]
fn a_member_who_differs_is_made_in_the_effects_form() {
    let mut table = Table::on_the_road();
    table.send(Intent::open(Panel::Features));
    table.press("A member who differs");
    table.fill("Rations a day", "4");
    table.press("Needs no sleep");
    table.shows(&["Ada, always: eats for 4; needs no sleep"]);
    table.main();
    table.play_until("Sleep until dawn", 1);
    table.call_all(1);
    table.main();
    assert_eq!(table.state().world.supplies.packed, 15);
}

#[test]
fn the_dm_sets_the_day() {
    let mut table = Table::on_the_road();
    table.on_the_route("Adjust place and time");
    table.fill("Day", "12");
    table.fill("Time", "9:30");
    table.main();
    assert_eq!((table.state().world.day, table.state().world.clock), (12, Minutes::on_day(12, Minutes(570))));
}

#[test]
fn an_activity_that_was_closed_half_written_comes_back() {
    for mut table in [Table::on_the_road(), Table::blank("#/new")] {
        table.send(Intent::open(Panel::HouseRules));
        table.press("Add an activity");
        table.fill("Name", "Sing");
        table.send(Intent::Close);
        table.press("Add an activity");
        assert_eq!(table.text_box("Name").text, "Sing");
    }
}

#[test]
fn a_guide_s_chance_and_the_chance_to_go_astray_agree_at_dc_5() {
    let mut setup = two_on(RuleSetId::Expanded, 60, TerrainId::GRASSLAND, Way::Wild);
    setup.party.truncate(1);
    Table::of(setup).shows(&["Survival · DC 5 · 75%"]);
}

#[test]
fn a_pasted_table_of_months_loses_its_title_and_total_or_names_the_line_in_doubt() {
    let read = |months: &str| {
        let calendar =
            wayfare::formats::almanac::Almanac { months: months.into(), ..Default::default() }.calendar()?;
        Ok::<_, String>(
            calendar.months.iter().map(|month| format!("{} {}", month.name, month.days)).collect::<Vec<_>>(),
        )
    };
    for pasted in [
        "Our year\nExported: 2020-05-09\n\nMonth,Days\nHammer,30\nChes,31\nTotal,61",
        "```csv\nMonth,Days\nHammer,30\nChes,31\n```",
        "sep=;\rMonth;Days\rHammer;30.0\rChes;31.0",
    ] {
        assert_eq!(read(pasted).unwrap(), ["Hammer 30", "Ches 31"]);
    }
    for (pasted, line) in
        [("Our year\nHammer 30", "Our year"), ("Month,Days\nHammer,n/a\nChes,31", "Hammer,n/a")]
    {
        assert!(read(pasted).unwrap_err().starts_with(&format!("“{line}” has no days")));
    }
}

#[test]
fn a_quarry_needs_a_tracker_until_it_is_caught() {
    let mut table = Table::of(two_on(RuleSetId::Expanded, 200, TerrainId::GRASSLAND, Way::Wild));
    table.on_the_route("Chase");
    table.main();
    table.send(Intent::GoToTab(wayfare::app::Tab::Travel));
    table.choose("Pace", "Fast");
    table.shows(&["unawares, unless somebody tracks"]);
    table.choose("Pace", "Normal");
    table.choose("Ada’s job", "Track a quarry");
    assert!(!table.text().contains("unawares"));
    table.call_all(25);
    table.main();

    let mut state = table.state();
    (state.secrets.rival, state.world.spoor, state.world.interruption) = (None, None, None);
    let tracks = |state: &State| {
        let Game::Expanded(rules) = &state.game else { unreachable!() };
        wayfare::planner::expanded::leg(state, rules, &mut Default::default())
            .anyone_does(expanded::Activity::FollowQuarry)
    };
    assert!(tracks(&state));
    state.replay(&[Event::Table(Change::Met("The courier".into(), true))]).unwrap();
    assert!(!tracks(&state));
}

#[test]
fn a_chase_that_was_backed_out_of_is_there_when_it_is_next_opened() {
    let mut table = Table::in_the_forest();
    table.on_the_route("Chase");
    table.fill("Name", "Red Marta");
    table.fill("Its lead (mi)", "9");
    table.send(Intent::Close);
    table.reload();
    table.on_the_route("Chase");
    assert_eq!([table.text_box("Name").text, table.text_box("Its lead (mi)").text], ["Red Marta", "9"]);

    table.main();
    table.on_the_route("Chase");
    table.send(Intent::Close);
    table.on_the_route("Chase");
    table.press("End the chase");
    table.on_the_route("Chase");
    assert_eq!(table.text_box("Name").text, "");
}

#[test]
fn a_quarry_that_the_seats_have_not_heard_of_is_one_tap_from_a_tracker() {
    let mut table = Table::in_the_forest();
    table.on_the_route("Chase");
    table.press("Tell the players the gap");
    table.main();
    let mut line = crate::seats::line::Line::seating(table, &[ADA]);
    assert!(!line.devices[1].text().contains("unawares"));
    assert_ne!(line.dm().chosen("Ada’s job"), "Track a quarry");

    line.at(0, |dm| dm.press("Have Ada track"));
    assert_eq!(line.dm().chosen("Ada’s job"), "Track a quarry");
    assert!(!line.dm().text().contains("unawares"));
}
