//! The saved journeys and parties.

use crate::browser::storage::LocalShelf;
use crate::browser::{device, files};
use crate::formats::packing::Unreadable;
use crate::formats::parcel::Holds;
use crate::formats::save::{self, Label};
use crate::formats::shelf;
use crate::rules::{Distance, limits};
use crate::ui::model::{Address, Exporting, Tab};
use crate::ui::parts::*;
use crate::ui::sharing::{self, ago};
use crate::wording::names;
use crate::wording::units::count;
use std::rc::Rc;

pub fn shelves(model: &Model) -> Vec<Node> {
    let listed = |wanted: &dyn Fn(&Label) -> bool, row: &dyn Fn(&str, &Label) -> Node| -> Vec<Node> {
        let labels = model.listing.saves.iter().filter_map(|(id, label)| Some((id, label.as_ref().ok()?)));
        labels.filter(|(_, label)| wanted(label)).map(|(id, label)| row(id, label)).collect()
    };
    let shelf = |title: &str, list: Vec<Node>| {
        (!list.is_empty()).then(|| div("stack", kids![subheading(title), rows(list)]))
    };
    let kept =
        |holds| listed(&|label| !label.binned && label.holds == holds, &|id, label| entry(model, id, label));
    let unreadable = model
        .listing
        .saves
        .iter()
        .filter_map(|(id, label)| Some(unreadable(model, id, *label.as_ref().err()?)));
    let deleted =
        model.listing.saves.iter().filter(|save| save.1.as_ref().is_ok_and(|label| label.binned)).count();
    kids![
        shelf("Your journeys", kept(Holds::Journey)),
        shelf("Your parties", kept(Holds::Party)),
        shelf("Saves that will not open", unreadable.collect()),
        (deleted > 0).then(|| fold(model, "bin", &format!("Deleted ({deleted})"), &|| kids![rows(listed(
            &|label| label.binned,
            &|id, label| binned(model, id, label)
        ))])),
    ]
}

fn entry(model: &Model, id: &str, label: &Label) -> Node {
    let progress = match (label.holds, label.to_go) {
        (Holds::Party, _) => format!("{} · tap to set out", count(label.travellers, "member")),
        (_, Some(Distance::ZERO)) => format!("Arrived on day {}", label.day),
        (_, Some(left)) => format!("Day {} · {} to go", label.day, model.prefs.units.brief(left)),
        (_, None) => format!("Day {}", label.day),
    };
    let detail = format!(
        "{progress} · {} · {}",
        names::rule_set(label.rule_set),
        ago(device::now().saturating_sub(label.played_at))
    );
    let (own, holds) = (id.to_owned(), label.holds);
    let open = move |model: &mut Model| match holds {
        Holds::Journey => model.go(Address::Journey(own.clone(), Tab::Travel)),
        Holds::Party => model.continue_with(&own, None),
    };
    let manage = icon_button(
        Icon::More,
        &format!("Manage {}", label.name),
        opens(Panel::Manage(id.to_owned(), label.name.clone())),
    );
    div("split", kids![menu_row(&label.name, &detail, Rc::new(open)), manage])
}

fn on(id: &str, action: fn(&mut Model, &str)) -> Action {
    let id = id.to_owned();
    Rc::new(move |model| action(model, &id))
}

/// Asks twice, since nothing brings it back.
fn erase(model: &Model, id: &str) -> Node {
    fold(model, &format!("erase {id}"), "Erase for good", &|| {
        kids![Button::new("button danger", "Yes, erase it", on(id, Model::erase)).draw()]
    })
}

fn binned(model: &Model, id: &str, label: &Label) -> Node {
    let restore = Button::new(
        "button",
        "Restore",
        on(id, |model, id| model.relabel(id, &|label| label.binned = false)),
    );
    div(
        "outlook",
        kids![
            div(
                "heading",
                kids![name("title", &label.name), restore.named(&format!("Restore {}", label.name)).draw()]
            ),
            erase(model, id)
        ],
    )
}

fn unreadable(model: &Model, id: &str, fault: Unreadable) -> Node {
    let is_newer = matches!(fault, Unreadable::Newer(_));
    let words = if is_newer {
        "This save comes from a newer Wayfare. Update the app to open it."
    } else {
        "This save is damaged. It has been left as it is."
    };
    let download = |_: &mut Model, id: &str| {
        files::download(&format!("wayfare-save-{id}.txt"), &shelf::dump(&[&LocalShelf], &save::prefix(id)))
    };
    let recover = |model: &mut Model, id: &str| match save::recover(&LocalShelf, id) {
        Some(mut parcel) => {
            parcel.name = Label { name: parcel.name, ..Label::default() }.name_with("recovered");
            model.add_parcel(&parcel);
            model.tell(&format!(
                "Recovered as far as it could be read: {}. The damaged save is untouched.",
                count(parcel.cursor, "step")
            ));
        }
        None => model.tell("Nothing of that save could be read."),
    };
    div(
        "outlook stack",
        kids![
            para(words),
            cluster(kids![
                Button::new("button", "Download it", on(id, download)).draw(),
                (!is_newer)
                    .then(|| Button::new("button", "Recover what can be read", on(id, recover)).draw()),
            ]),
            erase(model, id),
        ],
    )
}

pub fn manage(model: &Model, id: &str, typed_name: &str) -> Sheet {
    let listed = || model.listing.saves.iter().find(|save| save.0 == id)?.1.as_ref().ok();
    let label = model.label().or_else(listed).cloned().unwrap_or_default();
    let accept = |model: &mut Model, text: &str| {
        if text.trim().is_empty() || text.chars().count() > limits::TITLE_CHARACTERS {
            return Err(format!("A name needs 1 to {} characters.", limits::TITLE_CHARACTERS));
        }
        on_panel!(model, Panel::Manage(_, name) => *name = text.trim().to_owned());
        Ok(())
    };
    let then_close = |action: fn(&mut Model, &str)| -> Action {
        let id = id.to_owned();
        Rc::new(move |model| {
            model.close_panels();
            action(model, &id);
        })
    };
    let delete = |model: &mut Model, id: &str| {
        model.relabel(id, &|label| label.binned = true);
        model.go(Address::Home);
        model.tell("Deleted. It can be restored from Deleted, below.");
    };
    let duplicate = |model: &mut Model, id: &str| {
        model.duplicate(id);
        model.tell("The copy is on the first screen.");
    };
    let mut actions = kids![
        menu_row(
            "Export",
            &sharing::last_backup(&label),
            on(id, |model, id| sharing::export(model, Exporting::Journeys(vec![id.to_owned()])))
        ),
        menu_row("Duplicate", "The same past, with new dice to come", then_close(duplicate)),
        menu_row(
            "Continue with this party",
            "A new journey, with its tiredness and supplies",
            then_close(|model, id| model.continue_with(id, None))
        ),
    ];
    actions.extend((label.holds == Holds::Journey).then(|| {
        menu_row("Save the party", "Keep it in the library for later journeys", then_close(Model::save_party))
    }));
    actions.push(menu_row("Delete", "It can be restored", then_close(delete)));
    let (id, new_name) = (id.to_owned(), typed_name.to_owned());
    Sheet::new(
        "Manage",
        kids![Field::new("Name", typed_name, "text", Rc::new(accept)).draw(model), rows(actions)],
    )
    .main("Rename", move |model| {
        model.relabel(&id, &|label| label.name.clone_from(&new_name));
        model.close_panels();
    })
}
