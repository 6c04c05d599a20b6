//! The first screen: what Wayfare is, the ways to begin, and the library.

mod library;

pub use library::manage;

use super::model::{Address, Draft, Exporting, Importing};
use super::parts::*;
use super::{landscape, sharing, shell};
use crate::browser::device;
use crate::journey::Journey;
use crate::rules::{Distance, Minutes, RuleSetId};
use crate::wording::reference::CREDITS;
use crate::wording::samples::sample;
use std::rc::Rc;

fn try_sample(model: &mut Model, rule_set: RuleSetId) {
    if let Ok(journey) = Journey::begin(sample(rule_set), device::random()) {
        let title = model.voice(&journey.state().world).title();
        model.begin(&title, journey, false);
    }
}

pub fn screen(model: &Model) -> Node {
    let mut world = sample(RuleSetId::Expanded).world();
    (world.at, world.clock) = (Distance::miles(30), Minutes::hours(15));
    let title =
        div("words", kids![text("H1", "brand", "Wayfare"), para("Overland travel for fifth-edition games")]);
    let unfinished = model.draft.as_ref().is_some_and(Draft::has_content);
    let main = kids![
        shell::banners(model),
        div(
            "page stack",
            kids![
                heading("Set out", None),
                para(
                    "Pick a pace and a job for each leg. Wayfare does the modifiers, dice, miles, camp, food and exhaustion, and explains every number."
                ),
                home_screen_advice(model),
                div(
                    "starts",
                    kids![
                        Button::new("button main", "New journey", Rc::new(|model| model.go(Address::New)))
                            .draw(),
                        button("Try a sample journey", |model| try_sample(model, RuleSetId::Expanded)),
                        button("Try a Middle-earth sample", |model| try_sample(
                            model,
                            RuleSetId::MiddleEarth
                        )),
                    ]
                ),
                unfinished.then(|| hint("New journey opens the one that you have begun to enter.")),
                library::shelves(model),
                div(
                    "cluster links",
                    kids![
                        opener("quiet", "Import", Panel::Import(Importing::Journeys, String::new())),
                        (!model.listing.saves.is_empty()).then(|| quiet("Export everything", |model| {
                            sharing::export(model, Exporting::Journeys(model.kept_ids()))
                        })),
                        opener("quiet", "About and credits", Panel::About),
                    ]
                ),
                live("soft", "status", kids![offline_status(model)]),
            ]
        ),
    ];
    div(
        "journey untabbed",
        kids![
            element(
                "HEADER",
                "",
                kids![landscape::scene(model.voice(&world), None, model.width, kids![title])]
            ),
            element("MAIN", "", main)
        ],
    )
}

pub fn offline_status(model: &Model) -> &'static str {
    if model.works_offline {
        "Ready to use offline. Journeys stay on this device."
    } else {
        "Journeys stay on this device."
    }
}

/// Shown before the first journey, since a Home Screen app starts with empty storage of its own.
fn home_screen_advice(model: &Model) -> Option<Node> {
    (device::is_ios_browser_tab() && !model.prefs.knows_of_home_screen).then(|| card(kids![
        subheading("First, add Wayfare to your Home Screen"),
        para("Safari deletes a site’s journeys after a week without a visit. A Home Screen app keeps them, but has storage of its own, so add it before you begin: tap Share, then Add to Home Screen."),
        quiet("I understand", |model| model.prefs.knows_of_home_screen = true),
    ]))
}

pub fn about() -> Sheet {
    let what = para(
        "Wayfare runs in this browser alone. It has no server and no account, and sends nothing anywhere. One device runs a journey at a time.",
    );
    Sheet::new("About Wayfare", kids![what, CREDITS.into_iter().map(hint).collect::<Vec<_>>()])
}
