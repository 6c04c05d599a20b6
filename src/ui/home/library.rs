//! The saved journeys and parties.

use crate::app::forms::Action;
use crate::app::{Address, Intent, Listed, Panel, Shelving, Tab};
use crate::formats::packing::Unreadable;
use crate::formats::parcel::Holds;
use crate::formats::save::Label;
use crate::rules::Distance;
use crate::ui::parts::{Button, Entry, Fold, Icon, IconButton, TextButton, Upgrading, each, maybe};
use crate::ui::store::{peek, watch};
use crate::wording::names;
use crate::wording::units::{ago, count};
use leptos::prelude::*;

fn labels(listing: &[Listed]) -> impl Iterator<Item = (&String, &Label)> {
    listing.iter().filter_map(|(id, label)| Some((id, label.as_ref().ok()?)))
}

fn shelf(title: &'static str, rows: Vec<AnyView>) -> AnyView {
    maybe((!rows.is_empty()).then(|| {
        view! {
            <div class="stack">
                <h3>{title}</h3>
                <div class="card rows">{rows}</div>
            </div>
        }
        .into_any()
    }))
}

fn shelve(id: &str, shelving: Shelving) -> Option<Intent> {
    Some(Intent::Shelve(id.to_owned(), shelving))
}

#[component]
pub fn Library() -> AnyView {
    let listing = watch(|app| app.listing().to_vec());
    let seats = watch(|app| app.library_seats().to_vec());
    let seat = |(id, title): (String, String)| {
        let action = Action::new(
            if title.is_empty() { "A table" } else { &title },
            Intent::Go(Address::Journey(id, Tab::Travel)),
        )
        .detail("A seat at the DM’s table");
        view! { <Entry action=&action /> }.into_any()
    };
    let shelves = move || {
        let listing = listing.get();
        let kept = |parties: bool| {
            each(
                labels(&listing)
                    .filter(|(_, label)| !label.binned && (label.holds == Holds::Party) == parties),
                |(id, label)| view! { <Kept id label /> }.into_any(),
            )
        };
        let faults = listing.iter().filter_map(|(id, label)| Some((id, *label.as_ref().err()?)));
        let unreadable =
            each(faults.clone().filter(|(_, fault)| *fault != Unreadable::Older), |(id, fault)| {
                view! { <Faulty id fault /> }.into_any()
            });
        let upgrading = faults
            .clone()
            .any(|(_, fault)| fault == Unreadable::Older)
            .then(|| view! { <Upgrading /> }.into_any());
        vec![
            maybe(upgrading),
            shelf("Your seats", each(seats.get(), seat)),
            shelf("Your journeys", kept(false)),
            shelf("Your parties", kept(true)),
            shelf("Saves that will not open", unreadable),
        ]
    };
    let deleted =
        Memo::new(move |_| listing.with(|listing| labels(listing).filter(|(_, label)| label.binned).count()));
    let has_deleted = Memo::new(move |_| deleted.get() > 0);
    let binned = move || {
        listing.with(|listing| {
            each(labels(listing).filter(|(_, label)| label.binned), |(id, label)| {
                view! { <Binned id label /> }.into_any()
            })
        })
    };
    let bin = move || {
        view! {
            <Fold title=Signal::derive(move || format!("Deleted ({})", deleted.get()))>
                <div class="card rows">{binned}</div>
            </Fold>
        }
        .into_any()
    };
    view! {
        {shelves}
        {move || maybe(has_deleted.get().then(bin))}
    }
    .into_any()
}

fn standing(label: &Label) -> String {
    let (units, now) = peek(|app| (app.preferences.units, app.now()));
    let progress = match (label.holds, label.to_go) {
        (Holds::Party, _) => count(label.travellers, "member"),
        (_, Some(Distance::ZERO)) => format!("Arrived on day {}", label.day),
        (_, Some(left)) => format!("Day {} · {} to go", label.day, units.brief(left)),
        (_, None) => format!("Day {}", label.day),
    };
    format!(
        "{}{progress} · {} · {}",
        if label.holds == Holds::PlayersCopy { "Players’ copy · " } else { "" },
        names::rule_set(label.rule_set),
        ago(now.saturating_sub(label.played_at))
    )
}

#[component]
fn Kept<'a>(id: &'a str, label: &'a Label) -> AnyView {
    let open = match label.holds {
        Holds::Journey | Holds::PlayersCopy => Intent::Go(Address::Journey(id.to_owned(), Tab::Travel)),
        Holds::Party => Intent::Shelve(id.to_owned(), Shelving::Continue(None)),
    };
    let (open, name) =
        (Action::new(&label.name, open).detail(&standing(label)), format!("Manage {}", label.name));
    view! {
        <div class="split">
            <Entry action=&open />
            <IconButton
                icon=Icon::More
                label=&name
                intent=Intent::open(Panel::Manage(id.to_owned(), label.name.clone()))
            />
        </div>
    }
    .into_any()
}

/// Asks twice, since nothing brings it back.
#[component]
fn Erase(id: String) -> AnyView {
    view! {
        <Fold title="Erase for good">
            <TextButton class="button danger" words="Yes, erase it" intent=shelve(&id, Shelving::Erase) />
        </Fold>
    }
    .into_any()
}

#[component]
fn Binned<'a>(id: &'a str, label: &'a Label) -> AnyView {
    view! {
        <div class="outlook">
            <div class="heading">
                <span class="grow">
                    <bdi class="title">{label.name.clone()}</bdi>
                    <span class="detail">{standing(label)}</span>
                </span>
                <Button
                    class="button"
                    label=Some(format!("Restore {}", label.name))
                    intent=shelve(id, Shelving::Restore)
                >
                    "Restore"
                </Button>
            </div>
            <Erase id=id.to_owned() />
        </div>
    }
    .into_any()
}

#[component]
fn Faulty<'a>(id: &'a str, fault: Unreadable) -> AnyView {
    let is_newer = matches!(fault, Unreadable::Newer(_));
    let recover = (!is_newer).then(|| {
        view! { <TextButton words="Recover what can be read" intent=shelve(id, Shelving::Recover) /> }
            .into_any()
    });
    view! {
        <div class="outlook stack">
            <p>
                {if is_newer {
                    "This save comes from a newer Wayfare. Update the app to open it."
                } else {
                    "This save is damaged. It has been left as it is."
                }}
            </p>
            <div class="cluster">
                <TextButton words="Download it" intent=shelve(id, Shelving::Download) />
                {maybe(recover)}
            </div>
            <Erase id=id.to_owned() />
        </div>
    }
    .into_any()
}
