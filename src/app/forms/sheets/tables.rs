//! Encounter tables: those of the journey, and those that this device keeps.

use super::{Editing, Sheet};
use crate::app::errand::Answer;
use crate::app::forms::part::parts;
use crate::app::forms::{BoxStyle, Emphasis, Layout, Part};
use crate::app::{
    Exporting, Field, Importing, Intent, Panel, PanelField, Preference, Reply, SceneHome, Sharing,
};
use crate::rules::{Edit, EncounterTable, Route};
use crate::wording::scenes;
use crate::wording::units::count;
use std::sync::Arc;

pub fn list(Editing { app, .. }: Editing) -> Part {
    let tables = app.tables();
    let rows = |table: &EncounterTable| count(table.rows.len() as i64, "row");
    let own = (0..).zip(&tables).map(|(place, table)| {
        Part::entry(&table.name, &rows(table), Intent::Share(Sharing::EditTable(place)))
    });
    let ready_made = EncounterTable::ready_made();
    let others = [&ready_made].into_iter().chain(&app.preferences.kept_tables);
    let other = |table: &EncounterTable| {
        let add =
            Intent::correct(Edit::Tables(Arc::new([&tables[..], std::slice::from_ref(table)].concat())));
        let forget = Part::link(
            &format!("Forget {}", table.name),
            Intent::Prefer(Preference::ForgetTable(table.name.clone())),
        );
        Part::group(
            Layout::Links,
            parts![Part::link(&format!("Add {}", table.name), add), (*table != ready_made).then_some(forget)],
        )
    };
    let others: Vec<_> =
        others.filter(|other| tables.iter().all(|own| own.name != other.name)).filter_map(other).collect();
    let buttons = vec![
        Part::button(
            "Add a table",
            Intent::open(Panel::Table(tables.len() as u8, String::new(), String::new())),
        ),
        Part::button("Import a table", Intent::open(Panel::Import(Importing::Tables, String::new()))),
        Part::link("Export with the house rules", Intent::Share(Sharing::Export(Exporting::Rules))),
    ];
    Part::fold(
        "Encounter tables",
        parts![
            Part::rows(own.collect()),
            Part::hint("Each stage has its own chances, and picks one of these tables."),
            Part::group(Layout::Buttons, buttons),
            (!others.is_empty()).then(|| Part::text(Emphasis::Label, "Kept on this device")),
            others,
        ],
    )
}

fn with_tables(route: &Route, table_of: &dyn Fn(u8) -> Option<u8>) -> Option<Edit> {
    let mut changed = route.clone();
    for danger in changed.stages.iter_mut().map(|stage| &mut stage.danger) {
        (danger.table, danger.night_table) =
            (table_of(danger.table).unwrap_or(0), danger.night_table.and_then(table_of));
    }
    (changed != *route).then(|| Edit::Route(Arc::new(changed)))
}

pub fn table(Editing { app, voice, .. }: Editing, place: u8, name: &str, lines: &str) -> Sheet {
    let problem =
        if let Reply::Done(Answer::Refused(problem)) = &app.worker.reply { problem.as_str() } else { "" };
    let (mut tables, route) = (app.tables(), &voice.world.route);
    let stored = (usize::from(place) < tables.len()).then(|| tables.remove(place.into())).map(|table| {
        let open = |row, weight, text: &str| {
            Intent::open(Panel::Scene(SceneHome::Row { table: place, row, weight }, text.to_owned()))
        };
        let written = (0..).zip(&table.rows).filter(|(_, row)| row.1.contains('\n'));
        let written = written.map(|(row, (weight, text))| {
            Part::entry(scenes::name(text), &format!("weight {weight}"), open(Some(row), *weight, text))
        });
        // The stages keep their tables; those that used this one take the first.
        let reroute = with_tables(route, &|table| (table != place).then(|| table - u8::from(table > place)));
        let links = parts![
            Part::link("Write a scene for it", open(None, 1, "")),
            with_tables(route, &|_| Some(place))
                .map(|edit| Part::link("Use it on every stage", Intent::correct(edit))),
            Part::link(
                "Remove",
                Intent::Save([Edit::Tables(Arc::new(tables))].into_iter().chain(reroute).collect(), None)
            ),
        ];
        parts![Part::rows(written.collect()), Part::group(Layout::Links, links)]
    });
    let parts = parts![
        app.words_box(Field::Panel(PanelField::Name), "Name", name),
        app.text_box(Field::Panel(PanelField::Text), BoxStyle::Lines, "Encounters, one to a line", lines)
            .or("01–15 Wolves\n16–40 A pedlar"),
        Part::hint(
            "Plain lines, weighted ones such as “3x Wolves”, or ranges such as “01–15 Wolves”. The line [ready-made] draws one of Wayfare’s scenes."
        ),
        Part::text(Emphasis::Alert, problem),
        stored,
    ];
    Sheet::new("Encounter table", parts).main("Save", Intent::Share(Sharing::SaveTable))
}
