//! A table with seats, on a line that loses nothing.

use super::line::Line;
use crate::table::*;
use wayfare::app::forms::ExpandedPick;
use wayfare::app::seats::SeatIntent;
use wayfare::app::*;
use wayfare::formats::invitation::{Connection, Invitation};
use wayfare::rules::expanded::Activity;
use wayfare::rules::*;

pub fn two_seats() -> Line {
    Line::seating(Table::in_the_forest(), &[ADA, BRAM])
}

fn die(table: &Table, label: &str) -> String {
    table.text_box(label).text
}

#[test]
fn nothing_is_dialled_or_loaded_until_somebody_asks() {
    let mut dm = Table::in_the_forest();
    dm.send(Intent::open(Panel::Seats));
    dm.shows(&["Public relays introduce the devices and see their addresses"]);
    assert!(dm.dialled.is_empty() && dm.app.host().is_none());
    let guest = Table::blank(&Line::of(Table::in_the_forest()).fragment);
    assert!(guest.dialled.is_empty() && guest.phone.shelf == Default::default());
}

#[test]
fn the_link_carries_the_tables_own_servers_as_they_were_typed() {
    let mut dm = Table::in_the_forest();
    dm.send(Intent::open(Panel::Seats));
    dm.fill("Relays", " relay.example.org, WSS://other.example.org/nostr\n\n");
    dm.fill("STUN and TURN servers", "stun.example.org:3478; turn:ada:pass@turn.example.org");
    dm.send(Intent::Close);
    let fragment = Line::of(dm).fragment;
    let read = Invitation::read(&format!("{}).", fragment.trim_start_matches("#/join/"))).unwrap().connection;
    assert_eq!(read.relays, ["wss://relay.example.org", "wss://other.example.org/nostr"]);
    let servers: Vec<_> =
        read.servers.iter().map(|server| [&*server.url, &*server.user, &*server.password]).collect();
    assert_eq!(servers, [["stun:stun.example.org:3478", "", ""], ["turn:turn.example.org", "ada", "pass"]]);

    let usual = Preferences::default().connection().unwrap();
    assert!(usual.relays.len() > 2 && usual.relays.iter().all(|relay| relay.starts_with("wss://")));
    assert!(usual.servers.iter().all(|server| server.url.starts_with("stun:")));
    assert_eq!(Connection::read("ws://127.0.0.1:7000", "None").unwrap().servers, []);
    for (relays, servers, cause) in [
        ("", "", "at least one"),
        ("ws://example.org", "", "not encrypted"),
        ("a.org", "turn:a.org", "user:password"),
        ("relay", "", "not a relay"),
    ] {
        assert!(Connection::read(relays, servers).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_players_job_die_and_vote_fill_in_the_dms_form() {
    let mut line = two_seats();
    line.at(2, |bram| bram.choose("Bram’s job", "Trailblaze"));
    line.devices[2].shows(&["about "]);
    line.at(2, |bram| bram.choose("Pace", "Slow"));
    line.at(2, |bram| bram.fill("Bram: Trailblaze, total", "17"));
    line.at(2, Table::main);
    let dm = line.dm();
    assert_eq!(
        (dm.chosen("Bram’s job"), die(dm, "Bram: Trailblaze, total"), dm.chosen("Pace")),
        ("Trailblaze".into(), "17".into(), "Slow".into())
    );
    assert!(dm.options("Pace")[0].detail.ends_with("1 vote"));
    dm.shows(&["1 of 2 ready"]);
    line.devices[1].shows(&["Bram"]);
    assert!(line.devices[1].boxes().iter().all(|text_box| !text_box.label.starts_with("Bram")));
    line.at(0, Table::main);
    line.assert_in_step();
}

#[test]
fn a_seats_roll_is_the_apps_own_die_and_cannot_be_made_again() {
    let total = |table: &Table| {
        table
            .journey()
            .done()
            .iter()
            .flat_map(|step| step.rolls())
            .find(|roll| roll.check.key.task == Task::Trailblaze)
            .unwrap()
            .total
    };
    let mut alone = Table::in_the_forest();
    alone.choose("Bram’s job", "Trailblaze");
    alone.main();

    let mut line = two_seats();
    let key = RollKey::new(BRAM, Task::Trailblaze);
    line.at(2, |bram| bram.choose("Bram’s job", "Trailblaze"));
    line.ask(2, SeatIntent::Roll);
    let rolled = line.dm().input();
    assert!(line.devices[2].dice().is_empty());
    for again in [
        SeatIntent::Pick(Pick::Call(key, None)),
        SeatIntent::Pick(ExpandedPick::Job(BRAM, Activity::Sneak).into()),
    ] {
        line.ask(2, again);
        assert!(
            line.error(2).contains("rolled") && line.error(2).contains("Only the DM"),
            "{}",
            line.error(2)
        );
    }
    line.ask(2, SeatIntent::Roll);
    assert_eq!(line.dm().input(), rolled);
    line.at(0, Table::main);
    assert_eq!(total(line.dm()), total(&alone));
    assert_eq!(line.dm().journey().done()[0].events, alone.journey().done()[0].events);

    line.at(0, |dm| dm.undo(1));
    line.ask(2, SeatIntent::Pick(Pick::Call(key, Some(Entry::Total(20)))));
    assert!(line.error(2).contains("has been rolled"));
}

#[test]
fn the_dm_overrules_and_is_never_typed_over() {
    let mut line = two_seats();
    line.at(2, |bram| bram.choose("Bram’s job", "Trailblaze"));
    let ada = Field::Call(RollKey::new(ADA, Task::Navigate));
    line.at(0, |dm| dm.send(Intent::Type(ada, "1".into())));
    line.at(2, |bram| bram.fill("Bram: Trailblaze, total", "9"));
    line.at(2, |bram| bram.choose("Pace", "Fast"));
    line.at(1, |ada| ada.choose("Ada’s job", "Sneak"));
    assert_eq!(line.error(1), "The DM is entering that for you.");
    line.at(0, |dm| dm.send(Intent::Type(ada, "15".into())));
    assert_eq!(
        line.dm().dice(),
        [("Ada: Navigate, total".into(), "15".into()), ("Bram: Trailblaze, total".into(), "9".into())]
    );
    assert_eq!(line.dm().chosen("Pace"), "Normal");

    line.at(0, |dm| dm.choose("Bram’s job", "Sneak"));
    line.at(2, |bram| bram.choose("Bram’s job", "Trailblaze"));
    assert_eq!(
        (line.error(2), &*line.devices[2].chosen("Bram’s job")),
        ("The DM has decided that.", "Sneak")
    );
}

#[test]
fn a_players_hit_points_and_the_dms_open_panel_both_count() {
    let mut line = two_seats();
    let open =
        |table: &mut Table| table.send(Intent::open(Panel::Member(table.state().world.party[0].clone())));
    line.at(0, open);
    line.at(0, |dm| dm.fill("Survival", "+4"));
    line.at(1, open);
    line.at(1, |ada| ada.fill("Hit points now", "12"));
    line.at(1, Table::main);
    line.at(0, Table::main);
    line.at(1, |ada| {
        ada.send(Intent::open(Panel::Import(Importing::Characters, String::new())));
        ada.fill("Or paste it here", "Name,Stealth\nAda of the Vale,+6");
        ada.main();
        ada.main();
    });
    let party = line.dm().state().world.party;
    assert_eq!(
        (party.len(), party[0].damage, &party[0].sheet.modifiers[..]),
        (2, 8, &[(Skill::Survival, 4), (Skill::Stealth, 6)][..])
    );
}

#[test]
fn a_whole_day_is_played_from_seats_in_both_rule_sets() {
    for rule_set in RuleSetId::ALL {
        let mut line = Line::seating(Table::sample(rule_set), &[ADA, BRAM, MemberId(2)]);
        let (mut evenings, mut dawns) = (0, 0);
        while line.dm().state().world.day < 4 {
            for seat in 1..4 {
                let (text, form) = (line.devices[seat].text(), line.devices[seat].step());
                evenings += usize::from(text.contains("Your evening"));
                dawns += usize::from(text.contains("Write on your sheet"));
                let (app, parts) = (&line.devices[seat].app, &form.parts);
                assert!(
                    forms::controls(parts)
                        .0
                        .iter()
                        .filter_map(|action| action.intent.as_ref())
                        .all(|intent| app.may(intent))
                );
                for action in form.interrupt.into_iter().chain(form.main) {
                    line.at(seat, |seat| seat.send(action.intent.unwrap()));
                    assert_eq!(line.error(seat), "");
                }
            }
            line.at(0, Table::main);
            line.assert_in_step();
        }
        assert_eq!([evenings, dawns].map(|count| count >= 6), [rule_set == RuleSetId::Expanded; 2]);
    }
}

#[test]
fn a_seat_keeps_its_character_and_its_entries_through_reloads_at_both_ends() {
    let mut line = two_seats();
    line.devices[2].choose("Bram’s job", "Trailblaze");
    line.devices[2].fill("Bram: Trailblaze, total", "17");
    for _ in 0..12 {
        line.tick();
    }
    assert!(line.devices[2].app.seats.trouble.as_ref().unwrap().contains("does not answer"));
    line.devices.iter_mut().for_each(Table::reload);
    line.wait(2);
    assert_eq!(line.devices[2].app.seats.mine, Some(vec![BRAM]));
    assert_eq!([0, 2].map(|device| die(&line.devices[device], "Bram: Trailblaze, total")), ["17", "17"]);
    assert_eq!(line.devices[2].app.seats.trouble, None);
}

#[test]
fn the_dm_frees_locks_and_ends() {
    let mut line = two_seats();
    let trouble = |line: &Line, seat: usize| line.devices[seat].app.seats.trouble.clone().unwrap_or_default();
    let late = line.join();
    line.ask(late, SeatIntent::Hold(ADA, true));
    assert!(line.error(late).contains("Another phone"));
    line.at(0, |dm| {
        dm.send(Intent::open(Panel::Seats));
        dm.press("Lock the table");
        dm.press("Free Ada’s seat");
    });
    let stranger = line.join();
    for seat in [1, stranger] {
        assert!(trouble(&line, seat).contains("locked") && line.devices[seat].app.view().is_none());
    }
    line.at(0, |dm| dm.press("Lock the table"));
    line.ask(late, SeatIntent::Hold(ADA, true));
    assert_eq!(line.devices[late].app.seats.mine, Some(vec![ADA]));

    line.at(0, |dm| dm.press("End it"));
    assert!(trouble(&line, 2).contains("ended") && line.dm().app.host().is_none());
    line.at(0, |dm| dm.send(Intent::Seats(Seating::Invite)));
    let with_the_old_link = line.join();
    line.wait(3);
    assert!(line.devices[with_the_old_link].app.view().is_none());
}

#[test]
fn a_second_tab_takes_the_table_over_and_the_first_takes_it_back_when_played_in() {
    let mut first = two_seats().devices.remove(0);
    let mut second = Table::at(&first.phone, "#/journey/a1");
    let told = || News::Stored("wayfare:a1:table".into());
    first.hear(told());
    assert_eq!([&first, &second].map(|tab| tab.app.host().is_some()), [false, true]);
    first.choose("Pace", "Slow");
    second.hear(told());
    assert_eq!([&first, &second].map(|tab| tab.app.host().is_some()), [true, false]);
    assert_eq!(first.app.host().unwrap().company().len(), 2);
}

#[test]
fn a_seat_is_told_when_its_part_changes_and_why_a_vote_was_not_followed() {
    let mut line = two_seats();
    line.at(2, Table::main);
    line.dm().shows(&["1 of 2 ready"]);
    line.at(0, |dm| dm.choose("Bram’s job", "Sneak"));
    line.dm().shows(&["0 of 2 ready"]);
    line.devices[2].shows(&["Your part has changed"]);

    let mut line = two_seats();
    line.at(2, |bram| bram.choose("Bram’s job", "Hunt & Forage"));
    line.at(1, |ada| ada.choose("Pace", "Fast"));
    assert_eq!(line.dm().chosen("Pace"), "Normal");
    line.devices[1].shows(&["The vote was not followed. ", "Bram"]);
}

#[test]
fn a_seats_die_is_named_and_the_dms_pick_of_who_rolls_stays() {
    let mut line = Line::seating(
        Table::of(two_on(RuleSetId::MiddleEarth, 60, TerrainId::FARMLAND, Way::Wild)),
        &[ADA, BRAM],
    );
    line.devices[2].shows(&["Stealth"]);
    line.at(0, |dm| dm.choose("Who rolls Tracking", "Ada"));
    line.ask(
        2,
        SeatIntent::Pick(Pick::Own(forms::OwnPick::MiddleEarth(forms::MiddleEarthPick::Duty(
            Task::Tracking,
            BRAM,
        )))),
    );
    assert_eq!(
        (line.dm().chosen("Who rolls Tracking"), line.error(2)),
        ("Ada".into(), "The DM has decided that.")
    );
}

#[test]
fn a_typed_die_stands_after_an_undo_and_keeps_its_advantage_from_a_vote() {
    let mut line = two_seats();
    line.at(2, |bram| bram.choose("Bram’s job", "Trailblaze"));
    line.at(2, |bram| bram.fill("Bram: Trailblaze, total", "4"));
    line.at(0, Table::main);
    line.at(0, |dm| dm.undo(1));
    assert_eq!(die(line.dm(), "Bram: Trailblaze, total"), "4");
    assert!(line.devices[2].boxes().is_empty());

    let mut line = two_seats();
    line.at(2, |bram| bram.choose("Pace", "Slow"));
    line.at(2, |bram| bram.choose("Bram’s job", "Scout"));
    line.at(2, |bram| bram.fill("Bram: Scout, total", "17"));
    line.at(2, |bram| bram.choose("Pace", "Normal"));
    assert_eq!(line.dm().chosen("Pace"), "Slow");
    line.dm().shows(&["The vote is for Normal, which is not picked.", "Vote not followed"]);
    line.devices[2].shows(&["Bram has rolled for that"]);
}

#[test]
fn a_seat_has_the_dms_odds_when_a_scout_may_help() {
    let mut line = two_seats();
    line.at(1, |ada| ada.choose("Ada’s job", "Navigate"));
    line.at(2, |bram| bram.choose("Bram’s job", "Scout"));
    let text = line.dm().text();
    let odds = text.split("from Bram · DC 10 · ").nth(1).unwrap().split_inclusive('%').next().unwrap();
    assert!(text.contains("maybe"), "{text}");
    line.devices[1].shows(&[&format!("about {odds}")]);
}

#[test]
fn a_die_that_the_app_rolled_moves_no_job_and_cannot_be_voted_away() {
    let mut line = two_seats();
    line.at(2, |bram| bram.choose("Bram’s job", "Draw a Map"));
    let jobs =
        |table: &Table| table.options("Bram’s job").into_iter().map(|job| job.words).collect::<Vec<_>>();
    let before = jobs(&line.devices[2]);
    line.ask(2, SeatIntent::Roll);
    assert_eq!(jobs(&line.devices[2]), before);

    let rolled = line.dm().input();
    line.at(2, |bram| bram.choose("Pace", "Slow"));
    assert_eq!(line.dm().input(), rolled);
    line.dm().shows(&["Vote not followed"]);
}
