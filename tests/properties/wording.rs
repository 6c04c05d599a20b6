//! What the journal says is what happened.

use crate::{Tried, begin, for_journeys};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;
use wayfare::formats::chronicle;
use wayfare::journey::{Audience, Journey, Passage};
use wayfare::rules::*;
use wayfare::wording::samples::sample;
use wayfare::wording::{self, Line, Report, Tone, Units, Voice, report, story};

fn told(journey: &Journey, audience: Audience) -> Vec<(Passage, Report)> {
    let tell = |passage: Passage| {
        let report = report(&passage, Units::Miles, audience == Audience::Dm);
        (passage, report)
    };
    journey.view(audience).passages(0..u16::MAX).map(tell).collect()
}

fn lines(report: &Report) -> Vec<&Line> {
    report.changes.iter().chain(&report.sheets).chain(report.rows.iter().map(|row| &row.detail)).collect()
}

#[test]
fn every_roll_has_a_row_whose_sum_adds_up() {
    let tried = Tried::default();
    for_journeys(150, |journey, _| {
        for (passage, report) in told(journey, Audience::Dm) {
            let rolls: Vec<_> = passage.step.events.iter().filter_map(Event::roll).collect();
            assert_eq!(rolls.len(), report.rows.len());
            assert!(!report.title.is_empty());
            for (roll, row) in rolls.into_iter().zip(&report.rows) {
                let text = row.detail.text().replace("− ", "-").replace('−', "-");
                let sum = text.split(" · ").next().unwrap().split(" against ").next().unwrap();
                let terms = sum
                    .trim_end_matches(" (assumed +0)")
                    .split(' ')
                    .filter_map(|term| term.parse::<i16>().ok());
                assert_eq!(terms.sum::<i16>(), roll.total, "{text}");
                tried.one_more();
            }
        }
    });
    tried.assert_enough();
}

#[test]
fn the_journal_names_everyone_whose_exhaustion_rose_and_the_miles_that_were_walked() {
    let tried = Tried::default();
    for_journeys(150, |journey, _| {
        for (passage, report) in told(journey, Audience::Dm) {
            let (before, after) = (&passage.before, &passage.after);
            let voice = Voice { world: &after.world, units: Units::Miles, dm: true };
            let said: Vec<String> = report.changes.iter().map(Line::text).collect();
            for (was, is) in before
                .world
                .party
                .iter()
                .zip(&after.world.party)
                .filter(|(was, is)| is.exhaustion > was.exhaustion)
            {
                let wanted = format!("{}: exhaustion {},", voice.name(is.id), is.exhaustion);
                assert!(said.iter().any(|line| line.starts_with(&wanted)), "{was:?} {said:?}");
                tried.one_more();
            }
            let gained = after.world.at - before.world.at;
            let on_course = [before, after]
                .iter()
                .all(|state| state.secrets.astray.is_none() && state.world.off_course == Distance::ZERO);
            let is_a_scene = passage.step.kind() == Some(StepKind::Scene);
            let is_carried = passage
                .step
                .events
                .iter()
                .any(|event| matches!(event, Event::Table(Change::Sailed(..) | Change::Placed(_))));
            if !report.is_correction && !is_carried && !is_a_scene && on_course && gained > Distance::ZERO {
                assert!(report.title.starts_with(&Units::Miles.distance(gained)), "{}", report.title);
            }
        }
    });
    tried.assert_enough();
}

#[test]
fn the_rations_that_the_journal_counts_are_those_that_came_and_went() {
    let number_before = |line: &str, noun: &str| -> i32 {
        let head = line.split_once(noun).map_or("", |parts| parts.0);
        head.trim_end().rsplit(' ').next().and_then(|number| number.parse().ok()).unwrap_or(0)
    };
    let tried = Tried::default();
    for_journeys(150, |journey, _| {
        for (passage, report) in told(journey, Audience::Dm).into_iter().filter(|told| !told.1.is_correction)
        {
            let counted = report.changes.iter().map(Line::text).map(|line| {
                match number_before(&line, "fresh ration") {
                    found if line.contains(" brings in ") => found,
                    _ if line.starts_with("Event: ") => 0,
                    _ if line.ends_with(" gained.") => number_before(&line, "ration"),
                    _ if line.ends_with(" lost.") => -number_before(&line, "ration"),
                    used => -used - number_before(&line, "packed ration"),
                }
            });
            let (was, is) = (passage.before.world.supplies.rations(), passage.after.world.supplies.rations());
            assert_eq!(counted.sum::<i32>(), i32::from(is) - i32::from(was), "{:?}", report.changes);
            if is != was {
                tried.one_more();
            }
        }
    });
    tried.assert_enough();
}

#[test]
fn the_players_hear_what_the_dm_reads_aloud_and_read_no_secret() {
    for_journeys(150, |journey, _| {
        let aloud = |reports: &[(Passage, Report)]| -> Vec<String> {
            reports.iter().filter(|told| !told.1.is_correction).map(|told| told.1.aloud.clone()).collect()
        };
        let for_players = told(journey, Audience::Players);
        assert_eq!(aloud(&told(journey, Audience::Dm)), aloud(&for_players));
        let state = journey.state().for_players();
        let voice = Voice { world: &state.world, units: Units::Kilometres, dm: false };
        let around = [wording::advice(voice, &state), voice.circumstances(&state, &state.alert())].concat();
        for line in for_players.iter().flat_map(|told| lines(&told.1)).chain(&around) {
            assert!(line.0.iter().all(|phrase| phrase.tone != Tone::Secret), "{}", line.text());
        }
    });
}

#[test]
fn every_term_opens_an_entry_of_its_own_rule_set() {
    for_journeys(150, |journey, _| {
        let state = journey.state();
        let voice = Voice { world: &state.world, units: Units::Miles, dm: true };
        let topics = wording::topics(voice, state.game.id());
        let (reports, advice) = (told(journey, Audience::Dm), wording::advice(voice, state));
        let jobs = reports.iter().flat_map(|told| &told.1.rows).map(|row| &row.job);
        let phrases = reports.iter().flat_map(|told| lines(&told.1)).chain(&advice).flat_map(|line| &line.0);
        for phrase in phrases.chain(jobs) {
            assert!(phrase.topic.is_none_or(|id| topics.iter().any(|topic| topic.id == id)), "{phrase:?}");
        }
    });
}

#[test]
fn a_name_stays_text_in_the_markdown_chronicle() {
    let mut journey = begin(sample(RuleSetId::Expanded), 1);
    journey.play(Edit::Note("1. <img src=x> *bold* [link](x)\n# heading".to_owned()).into()).unwrap();
    journey.play(Edit::SecretNote("A plot".to_owned()).into()).unwrap();
    let written =
        |audience| chronicle::markdown("_Title_", &story::days(&journey.view(audience), 0..9, Units::Miles));
    let open = "# \\_Title\\_\n\n## Day 1 · 0 miles · Millbrook\n\n1\\. \\<img src\\=x\\> \\*bold\\* \\[link\\](x) \\# heading.";
    assert_eq!(written(Audience::Players), format!("{open}\n"));
    assert_eq!(written(Audience::Dm), format!("{open} *(DM: A plot.)*\n"));
}

/// "Table Walked" and the like.
fn kind_of(event: &Event) -> String {
    let text = format!("{event:?}");
    text.split(|c: char| !c.is_alphabetic()).take(2).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_kind_of_event_is_told() {
    let (met, told_of) = (RefCell::new(BTreeSet::new()), RefCell::new(BTreeSet::new()));
    for_journeys(300, |journey, _| {
        for (passage, whole) in told(journey, Audience::Dm) {
            for (place, event) in passage.step.events.iter().enumerate() {
                if !told_of.borrow().contains(&kind_of(event)) {
                    let mut without = passage.clone();
                    Arc::make_mut(&mut without.step).events.remove(place);
                    met.borrow_mut().insert(kind_of(event));
                    told_of
                        .borrow_mut()
                        .extend((report(&without, Units::Miles, true) != whole).then(|| kind_of(event)));
                }
            }
        }
    });
    // These only keep the books, or the step's heading tells them from the states on either side.
    let untold = "Due HourWorked LegEnded Mapped Marched Searched NightBegun Rested ShiftEnded Detour Guided Headway MapError RolledIn Camped Camps Dawn Resumed TurnBegun DiceDue SceneClosed ForetoldUntil MontageScenes Drawn Dozed Trail";
    for kind in met.take().difference(&told_of.take()) {
        assert!(untold.split(' ').any(|name| kind.ends_with(&format!(" {name}"))), "{kind}");
    }
}
