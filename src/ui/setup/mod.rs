//! The form of a new journey. A name is enough for a member, and a distance for a route.

mod details;
mod party;
mod route;

use super::model::{Address, Draft};
use super::parts::*;
use super::shell;
use crate::rules::RuleSetId;
use crate::wording::names;
use std::rc::Rc;

fn choose_rule_set(model: &mut Model, index: usize) {
    let rule_set = RuleSetId::ALL[index];
    model.change_draft(&|setup| {
        if setup.opening.id() != rule_set {
            setup.opening = rule_set.opening();
        }
    });
}

pub fn screen(model: &Model) -> Node {
    let Some(draft) = &model.draft else { return hint("") };
    let (world, rule_set) = (draft.setup.world(), draft.setup.opening.id());
    let voice = model.voice(&world);
    let rule_sets = RuleSetId::ALL.map(|id| (names::rule_set(id), names::rule_set_blurb(id)));
    let body = kids![
        heading(
            "New journey",
            draft
                .has_content()
                .then(|| quiet("Start again", |model| model.start_draft(Draft::blank(&model.prefs))))
        ),
        segments("segments wordy", "Rule set", &rule_sets, Some(rule_set as usize), Rc::new(choose_rule_set)),
        subheading("The party"),
        party::section(model, voice),
        subheading("The route"),
        route::section(model, voice, rule_set),
        subheading("Setting out"),
        details::section(model, draft, voice),
    ];
    let buttons = kids![opener("button", "Forecast", Panel::Forecast), main_button("Set out")];
    let bar = action_bar(model.error.as_deref().filter(|_| model.panels.is_empty()), buttons);
    let back =
        link("back", Address::Home.fragment(), false, kids![Icon::Home.draw(), text("H1", "", "Wayfare")]);
    div(
        "journey untabbed",
        kids![
            element("HEADER", "plain", kids![back]),
            element(
                "MAIN",
                "",
                kids![
                    shell::banners(model),
                    div(
                        "page form",
                        kids![form("step", kids![div("stack", body), bar], Some(Rc::new(Model::set_out)))]
                    )
                ]
            ),
        ],
    )
}

pub fn replace(new: &Draft) -> Sheet {
    let keep = button("Keep it", |model| model.go(Address::New));
    let new = new.clone();
    Sheet::new(
        "Discard the journey being entered?",
        kids![para("A new journey is half entered. Going on would discard it."), cluster(kids![keep])],
    )
    .main("Discard it", move |model| model.replace_draft(new.clone()))
}
