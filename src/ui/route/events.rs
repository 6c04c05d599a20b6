//! Pinned events, random encounters and rolled weather.

use crate::formats::errand::{Answer, Errand};
use crate::rules::{Distance, Edit, EncounterTable, Pin, Refusal, Switch, Trigger, limits};
use crate::ui::model::Job;
use crate::ui::parts::*;
use crate::ui::party::free_id;
use crate::ui::rules::switch_toggle;
use crate::ui::shell::Table;
use crate::wording::units::count;
use std::rc::Rc;

pub fn new_pin(Table { view, voice, .. }: Table) -> Panel {
    let id = free_id(&|id| view.state().secrets.pins.iter().any(|pin| pin.id == id));
    Panel::Pin(Pin { id, trigger: Trigger::Place(voice.world.at + Distance::miles(5)), text: String::new() })
}

pub fn section(table: Table) -> Vec<Node> {
    let Table { model, view, voice } = table;
    let (secrets, rules) = (&view.state().secrets, &voice.world.rules);
    let pin = |pin: &Pin| menu_row(&pin.text, &voice.trigger(pin.trigger), opens(Panel::Pin(pin.clone())));
    let tables = || {
        let row = |(index, table): (u8, &EncounterTable)| {
            menu_row(
                &table.name,
                &count(table.rows.len() as i64, "row"),
                Rc::new(move |model| model.open_table(index)),
            )
        };
        kids![
            rows((0..).zip(secrets.tables.iter()).map(row).collect()),
            hint("Each stage above has its own chances, and picks one of these tables."),
            cluster(kids![opener(
                "button",
                "Add a table",
                Panel::Table(secrets.tables.len() as u8, String::new(), String::new())
            )]),
        ]
    };
    kids![
        subheading("Events"),
        (!secrets.pins.is_empty()).then(|| rows(secrets.pins.iter().map(pin).collect())),
        cluster(kids![opener("button", "Pin an event", new_pin(table))]),
        card(kids![switch_toggle(rules, Switch::Encounters), switch_toggle(rules, Switch::RolledWeather)]),
        fold(model, "tables", "Encounter tables", &tables),
    ]
}

pub fn pin(Table { model, view, voice }: Table, pin: &Pin) -> Sheet {
    let (world, id) = (voice.world, pin.id);
    let set = |model: &mut Model, trigger| on_panel!(model, Panel::Pin(pin) => pin.trigger = trigger);
    let triggers =
        [Trigger::Place(world.at + Distance::miles(5)), Trigger::Day(world.day), Trigger::Night(world.day)];
    let day = |day: u16, make: fn(u16) -> Trigger| {
        counter(model, "Day", day.into(), 1..=limits::LAST_DAY.into(), move |model, day| {
            set(model, make(day as u16))
        })
    };
    let (kind, when) = match pin.trigger {
        Trigger::Place(at) => (
            Some(0),
            Field::distance(
                model,
                "Along the route",
                Some(at),
                Rc::new(move |model, at| set(model, Trigger::Place(at))),
            )
            .draw(model),
        ),
        Trigger::Day(number) => (Some(1), day(number, Trigger::Day)),
        Trigger::Night(number) => (Some(2), day(number, Trigger::Night)),
        Trigger::At(_) => (None, hint("A random encounter, about to spring.")),
    };
    let body = kids![
        long_text(
            model,
            "What happens",
            &pin.text,
            "The players see this when it springs.",
            |model, text| on_panel!(model, Panel::Pin(pin) => pin.text = text)
        ),
        segments(
            "segments",
            "When it springs",
            &[("At a place", ""), ("On a day", ""), ("In a night", "")],
            kind,
            Rc::new(move |model, index| set(model, triggers[index]))
        ),
        when,
        hint(&format!(
            "The party is at {} of {}, on day {}.",
            voice.units.number(view.state().secrets.position(world).at),
            voice.units.distance(world.route.length()),
            world.day
        )),
        view.state()
            .secrets
            .pins
            .iter()
            .any(|other| other.id == id)
            .then(|| quiet("Unpin", move |model| model.edit_and_close(Edit::Unpin(id)))),
    ];
    let pin = Pin { text: pin.text.trim().to_owned(), ..pin.clone() };
    Sheet::new("Pin an event", body).main("Save", move |model| model.edit_and_close(Edit::Pin(pin.clone())))
}

pub fn encounter_table(Table { model, view, .. }: Table, index: u8, name: &str, lines: &str) -> Sheet {
    let problem = if let Job::Done(Answer::Refused(problem)) = &model.errands.job {
        Some(problem.as_str().node())
    } else {
        None
    };
    let body = kids![
        Field::words("Name", name, |model, new| on_panel!(model, Panel::Table(_, name, _) => *name = new))
            .draw(model),
        long_text(
            model,
            "Encounters, one to a line",
            lines,
            "01–15 Wolves\n16–40 A pedlar",
            |model, text| on_panel!(model, Panel::Table(.., lines) => *lines = text)
        ),
        hint("Paste plain lines, weighted ones such as “3x Wolves”, or ranges such as “01–15 Wolves”."),
        live("mistake", "alert", kids![problem]),
        (usize::from(index) < view.state().secrets.tables.len())
            .then(|| quiet("Remove", move |model| model.remove_table(index))),
    ];
    let lines = lines.to_owned();
    Sheet::new("Encounter table", body).main("Save", move |model| match lines.trim() {
        "" => model.refuse(Refusal::Nameless),
        _ => model.errands.ask(&Errand::ImportTable(lines.clone())),
    })
}
