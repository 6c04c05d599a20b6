//! The table's calendar, and the day by which the party must arrive.

use super::house::changed;
use super::{Editing, Sheet, revising};
use crate::app::forms::part::parts;
use crate::app::forms::{Action, BoxStyle, Look, Part};
use crate::app::{CalendarField, Field, Intent, Panel, PanelField};
use crate::formats::almanac::Almanac;
use crate::rules::{Calendar, Date, Edit, Leap, Season};
use crate::wording::units::count;
use crate::wording::{Phrase, dates, names};

/// The days from the first of year 1 to the one that devices count from.
const DEVICE_EPOCH: i32 = 719_162;

fn field(field: CalendarField) -> Field {
    Field::Panel(PanelField::Calendar(field))
}

/// A ready-made calendar, in the middle of the journey's season.
fn ready(Editing { app, voice, .. }: Editing, almanac: Almanac) -> Almanac {
    let today = almanac.calendar().map(|calendar| {
        let year = if almanac.leap.is_some() {
            calendar.date(DEVICE_EPOCH + (app.now() / (24 * 60)) as i32).year
        } else {
            1
        };
        dates::in_full(&calendar, calendar.middle_of(voice.world.season, year))
    });
    Almanac { today: today.unwrap_or_default(), ..almanac }
}

/// For a calendar that has just been imported, whose date is still to be given.
pub fn undated(calendar: &Calendar) -> Panel {
    Panel::Calendar(Box::new(Almanac { today: String::new(), ..Almanac::of(calendar, 0) }))
}

pub fn entry(editing: Editing) -> Part {
    let world = editing.voice.world;
    let almanac = world.rules.calendar.as_ref().map_or_else(
        || ready(editing, Almanac::ours()),
        |calendar| Almanac::of(calendar, world.date_of(world.day)),
    );
    let today = editing.voice.date(world.day).map(|date| format!("{date} · {}", names::season(world.season)));
    Part::entry(
        "Calendar",
        today.as_deref().unwrap_or("Dates, turning seasons and the moon"),
        Intent::open(Panel::Calendar(Box::new(almanac))),
    )
}

pub fn sheet(editing: Editing, almanac: &Almanac) -> Sheet {
    let Editing { app, voice, .. } = editing;
    let (world, panel) = (voice.world, |almanac| Panel::Calendar(Box::new(almanac)));
    let kinds = [("Ours", Almanac::ours()), ("12 months of 30 days", Almanac::twelve_of_thirty())];
    let is_own = kinds.iter().all(|kind| kind.1.months != almanac.months);
    let kinds = kinds.into_iter().map(|(name, kind)| (name, kind.months == almanac.months, kind)).chain([(
        "Your own",
        is_own,
        Almanac::default(),
    )]);
    let kinds = kinds.map(|(name, is_on, kind)| {
        Action::new(name, Intent::revise(panel(if is_on { almanac.clone() } else { ready(editing, kind) })))
            .on(is_on)
    });
    let (calendar, read) = (almanac.calendar().ok(), almanac.read(world.date_of(world.day)));
    let months = || {
        parts![
            app.text_box(
                field(CalendarField::Months),
                BoxStyle::Lines,
                "Months and their days",
                &almanac.months
            )
            .or("Frostmonth 30\nMidwinter 1\nThawmonth 30"),
            Part::hint("Type or paste them, a line each. One of 1 day is a day outside any month."),
        ]
    };
    let weekdays =
        calendar.as_ref().zip(read.as_ref().ok()).filter(|(typed, _)| !typed.weekdays.is_empty()).map(
            |(typed, (_, today))| {
                let places = Vec::from_iter(0..typed.weekdays.len() as u8);
                let chosen = almanac.weekday.unwrap_or((*today as usize % places.len()) as u8);
                revising("Day of the week", &places, &chosen, &|place| {
                    (
                        typed.weekdays[usize::from(place)].clone(),
                        panel(Almanac { weekday: Some(place), ..almanac.clone() }),
                    )
                })
            },
        );
    let example = calendar
        .as_ref()
        .map(|calendar| dates::in_full(calendar, calendar.middle_of(world.season, 1492)))
        .unwrap_or_default();
    let seldom = parts![(!is_own).then(months), details(editing, almanac, calendar.as_ref())];
    let parts = parts![
        Part::choice(Look::Segments, "Calendar", kinds.collect()),
        is_own.then(months),
        Part::grid(parts![
            app.words_box(field(CalendarField::Today), "Today’s date", &almanac.today).or(&example),
            weekdays
        ]),
        match &read {
            Ok((calendar, today)) => Part::card(vec![Part::para(&outline(calendar, *today))]),
            Err(fault) if calendar.is_none() && !almanac.months.is_empty() || !almanac.today.is_empty() =>
                Part::card(vec![Part::line(Phrase::bad(fault))]),
            Err(_) => None,
        },
        match calendar.is_none()
            && (Almanac { months: almanac.months.clone(), ..Almanac::default() }).calendar().is_ok()
        {
            // The fault lies in these.
            true => seldom,
            false => vec![Part::fold("Weeks, leap years, seasons and the moon", seldom)],
        },
        world.rules.calendar.as_ref().map(|_| Part::link(
            "Use no calendar",
            Intent::save(changed(&world.rules, &|rules| rules.calendar = None))
        )),
    ];
    let save = read.map_or_else(Intent::Explain, |(calendar, today)| {
        let rules = changed(&world.rules, &|rules| rules.calendar = Some(calendar.clone()));
        Intent::Save([rules, Edit::Eve(today - i32::from(world.day))].into(), None)
    });
    Sheet::new("Calendar", parts).main("Save", save)
}

/// What has been read, so that a slip shows before it is saved.
fn outline(calendar: &Calendar, today: i32) -> String {
    let feasts = calendar.months.iter().filter(|month| month.days == 1).count() as i64;
    let outside =
        if feasts > 0 { format!(" and {} outside them", count(feasts, "day")) } else { String::new() };
    format!(
        "{}{outside}, {} in a year. {} is in {}.",
        count(calendar.months.len() as i64 - feasts, "month"),
        count(calendar.usual_year(), "day"),
        dates::in_full(calendar, today),
        names::season(calendar.season(today)).to_ascii_lowercase()
    )
}

fn details(Editing { app, .. }: Editing, almanac: &Almanac, calendar: Option<&Calendar>) -> Vec<Part> {
    let season = |season: Season| {
        let usual = calendar.map(|calendar| {
            let (month, day) = calendar.seasons[season as usize];
            dates::in_the_year(calendar, Date { year: 1, month, day })
        });
        let label = format!("{} begins", names::season(season));
        app.words_box(field(CalendarField::Season(season as u8)), &label, &almanac.seasons[season as usize])
            .or(&usual.unwrap_or_default())
            .into()
    };
    let leap_month = almanac.leap.zip(calendar).map(|(leap, calendar)| {
        revising(
            "The leap day ends",
            &Vec::from_iter(0..calendar.months.len() as u8),
            &leap.month,
            &|month| {
                let almanac = Almanac { leap: Some(Leap { month, ..leap }), ..almanac.clone() };
                (calendar.months[usize::from(month)].name.clone(), Panel::Calendar(Box::new(almanac)))
            },
        )
    });
    parts![
        app.words_box(field(CalendarField::Weekdays), "Days of the week", &almanac.weekdays).or("None"),
        Part::grid(parts![
            app.number_box(
                field(CalendarField::LeapYears),
                "Years between leap days",
                almanac.leap.map(|leap| leap.every.into()),
                3
            )
            .or("None"),
            leap_month,
        ]),
        Part::grid(parts![
            Vec::from(Season::ALL.map(season)),
            app.words_box(field(CalendarField::Moon(0)), "Days between full moons", &almanac.moon[0])
                .or("29.53"),
            app.words_box(field(CalendarField::Moon(1)), "The date of a full moon", &almanac.moon[1]),
        ]),
    ]
}

pub fn deadline_entry(Editing { voice, .. }: Editing) -> Part {
    let last = voice.world.deadline;
    let detail =
        last.map_or_else(|| "A day to arrive by".to_owned(), |day| format!("Arrive by {}", voice.day(day)));
    Part::entry("Deadline", &detail, Intent::open(Panel::Deadline(last)))
}

pub fn deadline(Editing { app, voice, .. }: Editing, last: Option<u16>) -> Sheet {
    let world = voice.world;
    let example =
        if world.rules.calendar.is_some() { "A day’s number, or a date" } else { "A day’s number" };
    let parts = parts![
        app.words_box(
            Field::Panel(PanelField::Day),
            "Arrive by",
            &last.map(|day| format!("Day {day}")).unwrap_or_default()
        )
        .or(example),
        Part::hint(&format!(
            "Today is {}.{}",
            voice.day(world.day),
            last.map(|day| format!(" The party has until the end of {}.", voice.day(day)))
                .unwrap_or_default()
        )),
        world.deadline.map(|_| Part::link("No deadline", Intent::save(Edit::Deadline(None)))),
    ];
    Sheet::new("Deadline", parts).main("Save", Intent::save(Edit::Deadline(last)))
}
