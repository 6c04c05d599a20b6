//! What a seat may not do, and may not learn.

use super::line::{Letter, Line};
use super::play::two_seats;
use crate::table::*;
use std::sync::Arc;
use wayfare::app::forms::ExpandedPick;
use wayfare::app::seats::SeatIntent;
use wayfare::app::seats::envelope::{Header, Seal, To};
use wayfare::app::seats::host::MOST_MESSAGES;
use wayfare::app::seats::message::{Barred, FromHost, FromSeat, Slip};
use wayfare::app::*;
use wayfare::rules::expanded::Activity;
use wayfare::rules::scenes::Approach;
use wayfare::rules::*;

fn all_of(line: &mut Line) -> (State, Input, usize) {
    (line.dm().state(), line.dm().input(), line.dm().journey().cursor())
}

#[test]
fn forbidden_and_malformed_intents_change_nothing() {
    let mut line = two_seats();
    let (before, party) = (all_of(&mut line), line.dm().state().world.party);
    let (guide, unasked) = (RollKey::new(ADA, Task::Navigate), RollKey::new(ADA, Task::Cook));
    let picks = [
        ExpandedPick::Job(BRAM, Activity::Sneak).into(),
        ExpandedPick::Job(MemberId(200), Activity::Sneak).into(),
        ExpandedPick::Length(Minutes(5)).into(),
        ExpandedPick::WayIsPlain(true).into(),
        ExpandedPick::HitDice(ADA, 250, 250).into(),
        Pick::Call(guide, Some(Entry::Total(20))),
        Pick::Call(unasked, Some(Entry::Die(99))),
        Pick::Ruling(unasked, Ruling::default()),
        Pick::Pace(0),
        Pick::Allow(true),
        Pick::ClearCalls,
    ];
    let others = [
        SeatIntent::Vote(Pick::Pace(200)),
        SeatIntent::Vote(Pick::Approach(Approach::Skip)),
        SeatIntent::Vote(Pick::Allow(true)),
        SeatIntent::Hold(BRAM, true),
        SeatIntent::Hold(MemberId(200), true),
        SeatIntent::Rewrite(party[1].clone(), Member { damage: 5, ..party[1].clone() }),
        SeatIntent::Rewrite(party[0].clone(), Member { exhaustion: 3, left: true, ..party[0].clone() }),
        SeatIntent::Rewrite(party[0].clone(), Member { sheet: Arc::default(), ..party[0].clone() }),
    ];
    for intent in picks.into_iter().map(SeatIntent::Pick).chain(others) {
        line.ask(1, intent.clone());
        line.wait(1);
        assert_eq!(all_of(&mut line), before, "{intent:?}");
    }
    for intent in
        [Intent::Undo, Intent::Play(Default::default()), Intent::correct(Edit::Note("Hello".into()))]
    {
        line.at(1, |ada| ada.send(intent));
    }
    assert_eq!(all_of(&mut line), before);
    line.assert_in_step();
}

#[test]
fn an_intent_for_a_step_that_has_been_played_is_refused() {
    let mut line = two_seats();
    line.devices[2].choose("Bram’s job", "Sneak");
    line.dm().play_until("Sleep until dawn", 15);
    line.dm().play_until("Travel 4 hours", 15);
    let before = all_of(&mut line);
    line.flush();
    assert_eq!(all_of(&mut line), before);
    assert!(line.error(2).contains("moved on"));
}

#[test]
fn damaged_oversized_and_forged_messages_change_nothing() {
    let mut line = two_seats();
    let before = all_of(&mut line);
    line.devices[2].choose("Bram’s job", "Sneak");
    line.collect();
    let real = line.in_flight.pop().unwrap();
    let (header, _) = Header::read(&real.bytes, To::Host).unwrap();
    let host = line.dm().app.host().unwrap().kept.invitation.host;
    let occasion = line.devices[2].app.guest().unwrap().board.as_ref().unwrap().occasion;
    let slips = vec![Slip {
        number: 99,
        occasion,
        intent: SeatIntent::Pick(ExpandedPick::Job(BRAM, Activity::Sneak).into()),
    }];
    let as_bram = Seal::between([7; 32], host)
        .close(header, &FromSeat { has: Vec::new(), slips, is_display: false, wants: Vec::new() });
    let flipped = (0..real.bytes.len()).map(|at| {
        let mut bytes = real.bytes.clone();
        bytes[at] ^= 1;
        bytes
    });
    let cut = (0..real.bytes.len()).map(|length| real.bytes[..length].to_vec());
    for bytes in flipped.chain(cut).chain([[real.bytes.clone(), vec![0; 1 << 20]].concat(), as_bram]) {
        line.dm().hear(News::Line(Heard::Tick { has_relay: true }));
        line.deliver(Letter { bytes, ..real.clone() });
        assert_eq!(all_of(&mut line), before);
    }

    let as_the_dm = Seal::between([7; 32], header.seat)
        .close(Header { to: To::Seat, order: u64::MAX, ..header }, &FromHost::Barred(Barred::Ended));
    line.deliver(Letter { from: 1, to: 2, bytes: as_the_dm });
    assert!(line.devices[2].app.view().is_some());
    line.deliver(real);
    assert_eq!(line.dm().chosen("Bram’s job"), "Sneak");
}

#[test]
fn a_flood_is_cut_off_until_the_next_second() {
    let mut line = two_seats();
    line.wait(1);
    for nth in 0..2 * MOST_MESSAGES {
        line.ask(1, SeatIntent::Ready(nth % 2 == 0 || nth > MOST_MESSAGES));
    }
    let answers =
        |line: &Line| line.delivered.iter().filter(|letter| (letter.from, letter.to) == (0, 1)).count();
    assert!(answers(&line) < MOST_MESSAGES + 8);
    line.wait(1);
    line.dm().shows(&["1 of 2 ready"]);
}

#[test]
fn a_seat_on_another_release_is_told_to_update() {
    let mut line = two_seats();
    line.devices[1].phone.release.set(2);
    line.devices[1].reload();
    line.wait(1);
    assert!(line.devices[1].app.seats.trouble.as_ref().unwrap().contains("Update"));
}

#[test]
fn journeys_that_differ_only_in_their_secrets_send_the_same_bytes() {
    let sent = |has_secrets: bool| {
        let mut setup = two_on(RuleSetId::Expanded, 60, TerrainId::LIGHT_FOREST, Way::Wild);
        if has_secrets {
            setup.pins.push(Pin::line(0, Trigger::Day(2), "Wolves"));
            setup.tables.push(EncounterTable::ready_made());
            setup.route.stages[0].danger.by_day = 90;
        }
        let mut line = Line::seating(Table::of(setup), &[ADA, BRAM]);
        let secretly = |line: &mut Line, edit: Edit| {
            line.at(0, |dm| {
                if has_secrets {
                    dm.send(Intent::correct(edit))
                }
            })
        };
        let mut first_day = 0;
        while line.dm().state().world.day < 3 {
            secretly(&mut line, Edit::SecretNote("A spy".into()));
            secretly(&mut line, Edit::QuarrySneak(12));
            line.ask(2, SeatIntent::Roll);
            line.wait(2);
            if line.dm().state().world.day == 1 {
                first_day = line.delivered.len();
            }
            line.at(0, |dm| {
                dm.call_all(20);
                dm.main();
            });
        }
        let bytes: Vec<_> = line.delivered.into_iter().map(|letter| letter.bytes).collect();
        (bytes, first_day)
    };
    let ((plain, first_day), (secret, _)) = (sent(false), sent(true));
    assert!(first_day > 30 && plain[..first_day] == secret[..first_day]);
    assert!(plain != secret, "the wolves show in play");
}

#[test]
fn a_party_that_is_secretly_astray_and_other_dice_to_come_send_the_same_bytes() {
    let sent = |seed: u64, is_astray: bool| {
        let mut setup = two_on(RuleSetId::Expanded, 3, TerrainId::FARMLAND, Way::Road);
        setup.route.stages.push(Stage::new(Distance::miles(50), TerrainId::LIGHT_FOREST));
        let mut dm = Table::seeded(setup, seed);
        if is_astray {
            dm.send(Intent::correct(Edit::Stray(Distance::miles(20), true)));
        }
        dm.phone.last_random.set(0);
        let mut line = Line::seating(dm, &[ADA]);
        line.at(1, |ada| ada.choose("Pace", "Slow"));
        line.delivered.into_iter().map(|letter| letter.bytes).collect::<Vec<_>>()
    };
    assert!(sent(1, false) == sent(2, true));
}

#[test]
fn what_the_dm_tells_one_seat_reaches_no_other() {
    let mut line = two_seats();
    line.delivered.clear();
    line.at(0, |dm| {
        dm.send(Intent::open(Panel::Seats));
        dm.press("Tell Ada");
        dm.fill("What only they notice", "A face at the window");
        dm.main();
    });
    line.devices[1].shows(&["Only Ada notices: A face at the window"]);
    assert!(line.delivered.iter().all(|letter| letter.to != 2));
    assert_eq!(line.dm().notes(), ["Told Ada alone: A face at the window"]);
}
