//! The DM's side of the route: the party's whereabouts, pinned events, encounter tables and notes.

use super::{Sheet, free_id, switch_toggle};
use crate::app::errand::Answer;
use crate::app::forms::part::parts;
use crate::app::forms::{Action, BoxStyle, Emphasis, Layout, Look, Part, Viewing};
use crate::app::{App, Field, Intent, Panel, PanelField, Reply, Sharing, Whereabouts};
use crate::rules::{Detail, Distance, Edit, EncounterTable, Pin, Refusal, Switch, Trigger};
use crate::wording::refusal::limit;
use crate::wording::units::{clock, count};
use std::sync::Arc;

const TEXT: Field = Field::Panel(PanelField::Text);
/// How far ahead of the party a new event is pinned.
const AHEAD: Distance = Distance::miles(5);

fn just_ahead(state: &crate::rules::State) -> Trigger {
    Trigger::Place((state.secrets.position(&state.world).at + AHEAD).min(state.world.route.end()))
}

fn as_things_stand(Viewing { view, voice, .. }: Viewing) -> Whereabouts {
    let secrets = &view.state().secrets;
    let position = secrets.position(voice.world);
    Whereabouts {
        at: position.at,
        off_course: position.off_course,
        lost: secrets.is_lost(),
        clock: voice.world.clock,
    }
}

pub fn adjust(viewing: Viewing) -> Panel {
    Panel::Adjust(as_things_stand(viewing))
}

pub fn new_pin(Viewing { view, .. }: Viewing) -> Panel {
    let id = free_id(&|id| view.state().secrets.pins.iter().any(|pin| pin.id == id));
    Panel::Pin(Pin { id, trigger: just_ahead(view.state()), text: String::new() })
}

/// The DM's part of the Route tab; nothing for the players.
pub fn events(viewing: Viewing) -> Vec<Part> {
    let Viewing { view, voice, .. } = viewing;
    let (secrets, rules) = (&view.state().secrets, &voice.world.rules);
    let pin = |pin: &Pin| {
        let when = voice.trigger(pin.trigger) + if view.state().is_over() { " · never sprang" } else { "" };
        let trigger =
            if let Trigger::Stranded(place) = pin.trigger { Trigger::Place(place) } else { pin.trigger };
        Part::entry(&pin.text, &when, Intent::open(Panel::Pin(Pin { trigger, ..pin.clone() })))
    };
    let table = |(place, table): (u8, &EncounterTable)| {
        Part::entry(
            &table.name,
            &count(table.rows.len() as i64, "row"),
            Intent::Share(Sharing::EditTable(place)),
        )
    };
    let buttons = |parts| Part::group(Layout::Buttons, parts);
    let new_table = Panel::Table(secrets.tables.len() as u8, String::new(), String::new());
    parts![
        voice.known_astray().map(|known| Part::card(vec![Part::line(known)])),
        view.is_dm().then(|| {
            parts![
                Part::subheading("For the DM"),
                view.state().hidden_truth().map(|astray| Part::card(vec![Part::line(voice.astray(astray))])),
                buttons(parts![
                    Part::button("Adjust place and time", Intent::open(adjust(viewing))),
                    (view.state().hidden_truth().is_some() || secrets.map_error > 0)
                        .then(|| Part::button("Reveal the truth", Intent::correct(Edit::Reveal))),
                ]),
                Part::subheading("Events"),
                Part::rows(secrets.pins.iter().map(pin).collect()),
                buttons(vec![Part::button("Pin an event", Intent::open(new_pin(viewing)))]),
                Part::card(vec![
                    switch_toggle(rules, Switch::Encounters),
                    switch_toggle(rules, Switch::RolledWeather)
                ]),
                Part::fold(
                    "Encounter tables",
                    parts![
                        Part::rows((0..).zip(secrets.tables.iter()).map(table).collect()),
                        Part::hint("Each stage above has its own chances, and picks one of these tables."),
                        buttons(vec![Part::button("Add a table", Intent::open(new_table))]),
                    ]
                ),
            ]
        })
    ]
}

pub fn whereabouts(viewing: Viewing, entered: Whereabouts) -> Sheet {
    let (app, before, field) = (viewing.app, as_things_stand(viewing), Field::Panel);
    let can_stray = viewing.view.state().game.id().profile().uses(Detail::Straying);
    let parts = parts![
        Part::grid(parts![
            app.distance_box(field(PanelField::Distance), "Along the route", Some(entered.at)),
            app.words_box(field(PanelField::Time), "Time", &clock(entered.clock)),
            can_stray.then(|| app.distance_box(
                field(PanelField::OffCourse),
                "Off course",
                Some(entered.off_course)
            )),
        ]),
        can_stray.then(|| Part::toggle(
            "Lost",
            "",
            entered.lost,
            Intent::revise(Panel::Adjust(Whereabouts { lost: !entered.lost, ..entered }))
        )),
        Part::hint(
            "The players learn of a new place or time, but not of being lost or off course. Exhaustion and supplies are under Party."
        ),
    ];
    let (moved, strayed) =
        (entered.at != before.at, (entered.off_course, entered.lost) != (before.off_course, before.lost));
    let is_astray = entered.lost || entered.off_course > Distance::ZERO;
    let edits = [
        (entered.clock != before.clock).then_some(Edit::Clock(entered.clock)),
        moved.then_some(Edit::Place(entered.at)),
        (strayed || moved && is_astray).then_some(Edit::Stray(entered.off_course, entered.lost)),
    ];
    Sheet::new("Adjust place and time", parts)
        .main("Save", Intent::Save(edits.into_iter().flatten().collect(), None))
}

pub fn pin(Viewing { app, view, voice }: Viewing, pin: &Pin) -> Sheet {
    let (world, secrets) = (voice.world, &view.state().secrets);
    let kinds = [
        (just_ahead(view.state()), "At a place"),
        (Trigger::Day(world.day), "On a day"),
        (Trigger::Night(world.day), "In a night"),
    ];
    let kinds = kinds.into_iter().map(|(usual, words)| {
        let is_on = std::mem::discriminant(&usual) == std::mem::discriminant(&pin.trigger);
        Action::new(
            words,
            Intent::revise(Panel::Pin(Pin {
                trigger: if is_on { pin.trigger } else { usual },
                ..pin.clone()
            })),
        )
        .on(is_on)
    });
    let (at, length) =
        (voice.units.number(secrets.position(world).at), voice.units.distance(world.route.length()));
    let parts = parts![
        app.text_box(TEXT, BoxStyle::Lines, "What happens", &pin.text)
            .or("The players see this when it springs."),
        Part::choice(Look::Segments, "When it springs", kinds.collect()),
        match pin.trigger {
            Trigger::Place(at) | Trigger::Stranded(at) =>
                app.distance_box(Field::Panel(PanelField::Distance), "Along the route", Some(at)).into(),
            Trigger::Day(day) | Trigger::Night(day) =>
                app.count_box(Field::Panel(PanelField::Day), "Day", day.into()).into(),
            Trigger::At(_) => Part::hint("A random encounter, about to spring."),
        },
        Part::hint(&format!("The party is at {at} of {length}, on day {}.", world.day)),
        secrets
            .pins
            .iter()
            .any(|other| other.id == pin.id)
            .then(|| Part::link("Unpin", Intent::save(Edit::Unpin(pin.id)))),
    ];
    Sheet::new("Pin an event", parts)
        .main("Save", Intent::save(Edit::Pin(Pin { text: pin.text.trim().to_owned(), ..pin.clone() })))
}

pub fn table(Viewing { app, voice, .. }: Viewing, place: u8, name: &str, lines: &str) -> Sheet {
    let problem =
        if let Reply::Done(Answer::Refused(problem)) = &app.worker.reply { problem.as_str() } else { "" };
    let mut tables = app.tables();
    // The stages keep their tables; those that used this one take the first.
    let remove = (usize::from(place) < tables.len()).then(|| {
        tables.remove(place.into());
        let mut route = (*voice.world.route).clone();
        for table in route.stages.iter_mut().map(|stage| &mut stage.danger.table) {
            *table = if *table == place { 0 } else { *table - u8::from(*table > place) };
        }
        let reroute = (route != *voice.world.route).then(|| Edit::Route(Arc::new(route)));
        Part::link(
            "Remove",
            Intent::Save([Edit::Tables(Arc::new(tables))].into_iter().chain(reroute).collect(), None),
        )
    });
    let parts = parts![
        app.words_box(Field::Panel(PanelField::Name), "Name", name),
        app.text_box(TEXT, BoxStyle::Lines, "Encounters, one to a line", lines)
            .or("01–15 Wolves\n16–40 A pedlar"),
        Part::hint("Paste plain lines, weighted ones such as “3x Wolves”, or ranges such as “01–15 Wolves”."),
        Part::text(Emphasis::Alert, problem),
        remove,
    ];
    Sheet::new("Encounter table", parts).main("Save", Intent::Share(Sharing::SaveTable))
}

pub fn note(app: &App, text: &str, is_secret: bool) -> Sheet {
    let parts = parts![
        app.text_box(TEXT, BoxStyle::Lines, "Note", text),
        app.is_dm().then(|| Part::toggle(
            "For the DM alone",
            "",
            is_secret,
            Intent::revise(Panel::Note(text.to_owned(), !is_secret))
        )),
    ];
    let save = match text.trim().to_owned() {
        text if text.is_empty() => Intent::Explain(limit(Refusal::Nameless, app.preferences.units)),
        text => Intent::save(if is_secret { Edit::SecretNote(text) } else { Edit::Note(text) }),
    };
    Sheet::new("Add a note", parts).main("Save", save)
}
