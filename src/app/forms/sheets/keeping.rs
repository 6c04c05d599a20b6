//! The panels about a journey as a whole: its menu, and its place in the library.

use super::Sheet;
use crate::app::forms::part::parts;
use crate::app::forms::{Layout, Part, Viewing, last_backup};
use crate::app::{
    Address, App, Exporting, Field, Intent, Panel, PanelField, Preference, Preparation, Sharing, Shelving,
};
use crate::formats::parcel::Holds;
use crate::wording::Units;
use crate::wording::reference::CREDITS;

pub fn about() -> Sheet {
    let what = "Wayfare runs in this browser alone. It has no server and no account, and sends nothing anywhere until you invite players or take a seat. One device runs a journey at a time.";
    Sheet::new("About Wayfare", parts![Part::para(what), Vec::from(CREDITS.map(Part::hint))])
}

pub fn replace() -> Sheet {
    let parts = parts![
        Part::para("A new journey is half entered. Going on would discard it."),
        Part::group(Layout::Buttons, vec![Part::button("Keep it", Intent::Go(Address::New))]),
    ];
    Sheet::new("Discard the journey being entered?", parts)
        .main("Discard it", Intent::Prepare(Preparation::Discard))
}

fn export(app: &App, id: &str) -> Option<Part> {
    Some(Part::entry(
        "Export",
        &last_backup(app, app.label_of(id)?),
        Intent::Share(Sharing::Export(Exporting::One(id.to_owned()))),
    ))
}

pub fn manage(app: &App, id: &str, name: &str) -> Sheet {
    let shelve = |shelving| Intent::Shelve(id.to_owned(), shelving);
    let is_journey = app.label_of(id).is_some_and(|label| label.holds != Holds::Party);
    let parts = parts![
        app.words_box(Field::Panel(PanelField::Name), "Name", name),
        Part::rows(parts![
            export(app, id),
            Part::entry("Duplicate", "The same past, with new dice to come", shelve(Shelving::Duplicate)),
            Part::entry(
                "Continue with this party",
                "A new journey, with its tiredness and supplies",
                shelve(Shelving::Continue(None))
            ),
            is_journey.then(|| Part::entry(
                "Save the party",
                "Keep it in the library for later journeys",
                shelve(Shelving::SaveParty)
            )),
            Part::entry("Delete", "It can be restored", shelve(Shelving::Delete)),
        ]),
    ];
    Sheet::new("Manage", parts).main("Rename", shelve(Shelving::Rename(name.to_owned())))
}

pub fn units_toggle(app: &App) -> Part {
    let is_metric = app.preferences.units == Units::Kilometres;
    Part::toggle(
        "Kilometres",
        "",
        is_metric,
        Intent::Prefer(Preference::Units(if is_metric { Units::Miles } else { Units::Kilometres })),
    )
}

fn seats(app: &App) -> Part {
    let (title, detail) = match () {
        _ if app.is_seated() => ("Your character", "Hold another, or leave the table"),
        _ if app.seats.is_hosting => ("Seats", "The code, and who is at the table"),
        _ => ("Invite players", "A seat for each, on their own phone"),
    };
    Part::entry(title, detail, Intent::swap(Panel::Seats))
}

pub fn menu(Viewing { app, view, .. }: Viewing) -> Sheet {
    let (id, name) = (app.address.journey().unwrap_or_default(), app.label().map_or("", |label| &label.name));
    let manage = Intent::open(Panel::Manage(id.to_owned(), name.to_owned()));
    let awake = app.preferences.keep_awake;
    let parts = parts![
        Part::rows(parts![
            Part::entry("All journeys", "Back to the first screen", Intent::Go(Address::Home)),
            (app.is_seated() || view.is_dm() || app.seats.is_hosting).then(|| seats(app)),
            (!app.is_seated()).then(|| vec![
                Part::entry(
                    "Send to another device",
                    "A link or a QR code",
                    Intent::Share(Sharing::Send { for_dm: view.is_dm() })
                ),
                Part::entry(
                    "Table display",
                    "A second window for a TV, in Player view",
                    Intent::Share(Sharing::Display)
                ),
            ]),
            view.is_dm().then(|| parts![
                export(app, id),
                Part::entry("Manage", "Rename, duplicate, delete, or save the party", manage)
            ]),
        ]),
        Part::card(parts![
            units_toggle(app),
            app.device.can_keep_awake().then(|| Part::toggle(
                "Keep the screen awake",
                "",
                awake,
                Intent::Prefer(Preference::KeepAwake(!awake))
            )),
        ]),
        Part::hint(app.offline_status()),
    ];
    Sheet::new(name, parts)
}
