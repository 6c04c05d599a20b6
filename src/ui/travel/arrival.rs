//! The closing screen.

use super::{expanded, last_report, reminders};
use crate::ui::model::Tab;
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::story;
use std::rc::Rc;

pub fn screen(table: Table) -> Node {
    let Table { model, view, voice } = table;
    let map = expanded::map(voice, view.state());
    let body = kids![
        heading(&format!("Arrived at {}", voice.destination()), None),
        figures("card closing", &story::closing_figures(view, voice.units)),
        map.map(|(words, directions)| card(kids![
            subheading("The party’s map"),
            para(&words),
            directions.map(|directions| quiet("Set out again with this map", move |model| carry_on(
                model,
                Some(directions)
            ))),
        ])),
        last_report(table).map(|(report, _)| brief_report(model, "last", &report)),
        cluster(kids![
            button("Continue with this party", |model| carry_on(model, None)),
            button("Extend the route", |model| model.go_to_tab(Tab::Route))
        ]),
        reminders::backup(table),
    ];
    let buttons = kids![
        Button::new("button", "Undo", Rc::new(Model::undo)).enabled(view.can_undo()).draw(),
        view.can_redo().then(|| icon_button(Icon::Redo, "Redo", Rc::new(Model::redo))),
        Button::new("button main", "Read the chronicle", Rc::new(|model| model.go_to_tab(Tab::Chronicle)))
            .draw(),
    ];
    div("step", kids![div("stack", body), action_bar(model.error.as_deref(), buttons)])
}

fn carry_on(model: &mut Model, directions: Option<crate::rules::Directions>) {
    if let Some(id) = model.address.journey().map(str::to_owned) {
        model.continue_with(&id, directions);
    }
}
