//! Seeded random runs of intents. `APP_RUNS` sets how many.

use crate::setups::Lots;
use crate::table::Table;
use wayfare::app::forms::controls;
use wayfare::app::{Address, Intent, Panel, Preference, Shelving, Stretch, Tab};
use wayfare::journey::Audience;
use wayfare::planner::{Goal, StandingOrder};
use wayfare::rules::*;

const KINDS: [StepKind; 5] =
    [StepKind::Travel, StepKind::Search, StepKind::ShortRest, StepKind::Night, StepKind::Away];

fn for_runs(run: impl Fn(&mut Table, &mut Lots)) {
    for seed in 0..std::env::var("APP_RUNS").map_or(60, |runs| runs.parse().unwrap()) {
        println!("seed {seed}");
        let mut lots = Lots::new(seed);
        let (rule_set, people) = (RuleSetId::ALL[usize::from(seed % 3 == 0)], lots.between(1..=4) as u8);
        run(&mut Table::of(lots.plain_setup(rule_set, people)), &mut lots);
    }
}

/// Uses one control of what is on screen, among those whose intent is `wanted`.
fn fiddle(table: &mut Table, lots: &mut Lots, wanted: fn(&Intent) -> bool) {
    let (parts, boxes) = (table.form().0, table.boxes());
    let intents: Vec<_> =
        controls(&parts).0.into_iter().filter_map(|action| action.intent.clone()).filter(wanted).collect();
    if lots.one_in(2) && !boxes.is_empty() {
        let text_box = lots.pick(&boxes);
        let text = if lots.one_in(12) {
            lots.pick(&["", "x", "−1", "1,5", "999"]).to_owned()
        } else {
            lots.between(1..=12).to_string()
        };
        table.send(Intent::Type(text_box.field, text));
        table.send(Intent::Leave(text_box.field));
    } else if !intents.is_empty() {
        table.send(lots.pick(&intents));
    }
}

fn pick_something(table: &mut Table, lots: &mut Lots) {
    fiddle(table, lots, |intent| matches!(intent, Intent::Pick(_)));
}

/// Returns whether the step on screen was played.
fn play(table: &mut Table) -> bool {
    let before = table.journey().cursor();
    table.send(Intent::Play(table.app.desk.follows));
    table.journey().cursor() > before
}

/// Undoes until the journey is back at that step.
fn undo_to(table: &mut Table, cursor: usize) {
    while table.journey().cursor() > cursor {
        table.undo(1);
    }
}

/// Goes somewhere and comes back. Returns its name, unless there was nowhere to go.
fn side_trip(table: &mut Table, lots: &mut Lots) -> Option<&'static str> {
    let (cursor, kind, here) =
        (table.journey().cursor(), table.input().command.kind()?, table.app.address.clone());
    Some(match lots.between(0..=8) {
        0 => {
            table.reload();
            "a reload"
        }
        1 => {
            table.send(lots.pick(&[Intent::Go(Address::Home), Intent::GoToTab(Tab::Journal)]));
            table.send(Intent::Go(here));
            "another screen"
        }
        2 => {
            [Audience::Players, Audience::Dm]
                .into_iter()
                .for_each(|view| table.send(Intent::Prefer(Preference::Audience(view))));
            "Player view"
        }
        3 => {
            let other = Some(lots.pick(&KINDS))
                .filter(|&other| other != kind && wayfare::planner::fresh(&table.state(), other).is_some())?;
            table.send(Intent::Choose(other, None));
            table.call_all(9);
            table.send(Intent::Choose(kind, None));
            "another kind of step"
        }
        4 if table.app.waiting().is_empty() => {
            table.undo(lots.between(1..=4) as usize);
            if lots.one_in(2) {
                table.reload();
            }
            while table.journey().cursor() < cursor {
                table.send(Intent::Redo);
            }
            (table.input().command.kind() != Some(kind)).then(|| table.send(Intent::Choose(kind, None)));
            "Undo and Redo"
        }
        5 => {
            play(table);
            undo_to(table, cursor);
            "playing it, and Undo"
        }
        6 => {
            table.send(Intent::TravelOn(StandingOrder { goal: Goal::Days(2), ..Default::default() }));
            table.send(Intent::Close);
            undo_to(table, cursor);
            "Travel on, and Undo"
        }
        7 => {
            let (journey, index) = (table.journey(), lots.between(0..=cursor as i32) as usize);
            let key = journey.done().get(index)?.rolls().next()?.check.key;
            table.send(Intent::Mend(index as u32, key, Entry::Total(lots.between(1..=25) as i16)));
            table.undo(table.app.error.is_none().into());
            assert_eq!(table.journey().done(), journey.done());
            (table.input().command.kind() != Some(kind)).then(|| table.send(Intent::Choose(kind, None)));
            "Mend, and Undo"
        }
        _ => {
            table.note("By the way");
            "a note"
        }
    })
}

#[test]
fn what_was_entered_is_still_there_after_any_side_trip() {
    let compared = std::cell::Cell::new(0);
    for_runs(|table, lots| {
        for _ in 0..25 {
            if table.app.draft().is_err() {
                break;
            }
            table.send(Intent::ReadOn);
            (0..lots.between(1..=6)).for_each(|_| pick_something(table, lots));
            let Some(entered) =
                table.app.draft().ok().filter(|draft| draft.is_filled()).map(|draft| draft.input.clone())
            else {
                play(table);
                continue;
            };
            for _ in 0..2 {
                if let Some(trip) = side_trip(table, lots) {
                    assert_eq!(
                        Input { stop: None, ..table.input() },
                        Input { stop: None, ..entered.clone() },
                        "after {trip}"
                    );
                    compared.set(compared.get() + 1);
                }
            }
            if lots.one_in(6) {
                table.send(Intent::Interrupt(Stretch::Coming, table.state().world.clock + Minutes::HOUR));
            } else if !play(table) {
                table.send(Intent::Pick(wayfare::app::Pick::Allow(true)));
                play(table);
            }
        }
    });
    assert!(compared.get() > 500, "only {} were compared", compared.get());
}

#[test]
fn whatever_is_pressed_no_note_is_lost_and_a_reload_shows_the_same() {
    for_runs(|table, lots| {
        let mut notes: Vec<String> = Vec::new();
        for count in 0..150 {
            match lots.between(0..=13) {
                0..=2 => table
                    .form()
                    .1
                    .and_then(|main| main.intent)
                    .into_iter()
                    .for_each(|intent| table.send(intent)),
                3 if table.app.panel().is_none() => table.undo(lots.between(1..=3) as usize),
                4 if table.app.panel().is_none() => table.send(Intent::Redo),
                5 if table.app.panel().is_none() && notes.len() < 15 => {
                    notes.push(format!("Note {count}"));
                    table.send(Intent::correct(Edit::Note(format!("Note {count}"))));
                }
                6 => table.send(Intent::Close),
                7 => {
                    let (journey, index) = (table.journey(), lots.between(0..=12) as usize);
                    let key = journey
                        .done()
                        .get(index)
                        .and_then(|step| step.rolls().last())
                        .map(|roll| roll.check.key);
                    key.inspect(|&key| {
                        table.send(Intent::Mend(index as u32, key, Entry::Total(lots.between(1..=25) as i16)))
                    });
                }
                // A note's panel would take up an undone note, and write over it.
                _ => fiddle(table, lots, |intent| match intent {
                    Intent::Shelve(_, Shelving::Continue(_)) | Intent::GoToTab(_) => false,
                    Intent::Swap(panel) => !matches!(**panel, Panel::Note(..)),
                    _ => true,
                }),
            }
            if table.app.address.tab() != Some(Tab::Travel) {
                table.send(Intent::GoToTab(Tab::Travel));
            }
            let journey = table.journey();
            let kept =
                journey.steps().iter().chain(journey.waiting()).filter_map(|step| Some(step.note()?.0));
            let unsent =
                table.app.desk.unsent.iter().filter_map(|panel| {
                    if let Panel::Note(text, _) = panel { Some(&text[..]) } else { None }
                });
            let found: Vec<&str> = kept.chain(unsent).collect();
            assert!(
                notes.iter().all(|note| found.contains(&&note[..])),
                "{notes:?} are not all in {found:?} after {count} moves"
            );
            if lots.one_in(8) && table.app.panel().is_none() {
                let before = table.step();
                table.reload();
                assert_eq!(table.step(), before, "after {count} moves");
            }
        }
    });
}
