//! Getting a journey out of this device, into it, and onto a second screen.

mod display;
mod export;
mod import;
mod send;

pub use display::display;
pub use export::{export, export_sheet};
pub use import::import_sheet;
pub use send::send_sheet;

use super::app::update;
use super::home::offline_status;
use super::model::{Address, Exporting};
use super::parts::*;
use super::shell::Table;
use crate::browser::{address, device, files};
use crate::formats::save::Label;
use crate::wording::Units;
use crate::wording::units::count;
use std::rc::Rc;

/// "3 weeks ago"
pub fn ago(minutes: u32) -> String {
    let spans =
        [(60 * 24 * 30, "month"), (60 * 24 * 7, "week"), (60 * 24, "day"), (60, "hour"), (1, "minute")];
    let span = spans.into_iter().find(|&(length, _)| minutes >= 2 * length);
    span.map_or_else(
        || "just now".to_owned(),
        |(length, noun)| format!("{} ago", count(minutes / length, noun)),
    )
}

pub fn last_backup(label: &Label) -> String {
    label.backed_up_at.map_or_else(
        || "No backup yet.".to_owned(),
        |at| format!("Last backup: {}.", ago(device::now().saturating_sub(at))),
    )
}

/// A name that any file system takes.
pub fn file_name(title: &str, extension: &str) -> String {
    let words: Vec<&str> = title
        .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || matches!(c, '\u{2000}'..='\u{206f}'))
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(50).collect();
    format!("{}.{extension}", if stem.is_empty() { "wayfare" } else { &stem })
}

pub fn copy(text: &str) {
    files::copy(text, |copied| {
        update(|model| model.tell(if copied { "Copied." } else { "This browser would not copy it." }))
    });
}

/// The answer to the last tap in a panel.
fn feedback(model: &Model) -> Node {
    live("good", "status", kids![model.notice.as_deref().map(Child::node)])
}

pub fn units_toggle(model: &Model) -> Node {
    let is_metric = model.prefs.units == Units::Kilometres;
    toggle("Kilometres", "", is_metric, |model, on| {
        model.prefs.units = if on { Units::Kilometres } else { Units::Miles }
    })
}

pub fn menu(Table { model, view, .. }: Table) -> Sheet {
    let (id, label) =
        (model.address.journey().unwrap_or_default().to_owned(), model.label().cloned().unwrap_or_default());
    let (display, exported) = (Address::Display(id.clone()).fragment(), vec![id.clone()]);
    let stay_awake = |model: &mut Model, on| {
        model.prefs.keep_awake = on;
        device::keep_awake(on);
    };
    let is_dm = view.is_dm();
    let mut actions = kids![
        menu_row("All journeys", "Back to the first screen", Rc::new(|model| model.go(Address::Home))),
        menu_row(
            "Send to another device",
            "A link or a QR code",
            Rc::new(move |model| send::prepare(model, is_dm))
        ),
        menu_row(
            "Table display",
            "A second window for a TV, in Player view",
            Rc::new(move |_| address::open_window(&display))
        ),
    ];
    if is_dm {
        actions.push(menu_row(
            "Export",
            &last_backup(&label),
            Rc::new(move |model| export(model, Exporting::Journeys(exported.clone()))),
        ));
        actions.push(menu_row(
            "Manage",
            "Rename, duplicate, delete, or save the party",
            opens(Panel::Manage(id, label.name.clone())),
        ));
    }
    Sheet::new(
        &label.name,
        kids![
            rows(actions),
            card(kids![
                units_toggle(model),
                device::can_keep_awake().then(|| toggle(
                    "Keep the screen awake",
                    "",
                    model.prefs.keep_awake,
                    stay_awake
                ))
            ]),
            hint(offline_status(model)),
        ],
    )
}
