//! The journey as a story, to copy, save or print.

use super::{page, page_turner};
use crate::browser::files;
use crate::formats::chronicle;
use crate::ui::model::Focus;
use crate::ui::parts::*;
use crate::ui::sharing::{copy, file_name};
use crate::ui::shell::Table;
use crate::wording::story::{self, Day};

const DAYS_ON_A_PAGE: u16 = 10;
/// The fold that, while open, puts every day on the page.
const WHOLE: &str = "whole chronicle";

fn written(model: &Model, write: fn(&str, &[Day]) -> String) -> String {
    let days =
        model.view().map(|view| story::days(&view, 0..u16::MAX, model.prefs.units)).unwrap_or_default();
    write(model.label().map_or("", |label| &label.name), &days)
}

pub fn chronicle(table: Table) -> Node {
    let Table { model, view, voice } = table;
    let is_whole = model.is_unfolded(WHOLE);
    let days =
        story::days(view, if is_whole { 0..u16::MAX } else { page(table, DAYS_ON_A_PAGE) }, voice.units);
    let day = |day: &Day| div("chapter", kids![subheading(&day.heading), line("aloud", &day.story())]);
    let readers = if view.is_dm() {
        "This is the DM’s chronicle, secrets and all. Switch to Player view for the players’."
    } else {
        "This is the players’ chronicle, with no secrets in it."
    };
    let print = |model: &mut Model| {
        model.unfolded.push(WHOLE.to_owned());
        model.focus.set(Some(Focus::Printer));
    };
    div(
        "page stack",
        kids![
            heading(model.label().map_or("", |label| &label.name), None),
            div(
                "stack unprinted",
                kids![
                    hint(readers),
                    cluster(kids![
                        button("Copy", |model| copy(&written(model, chronicle::plain_text))),
                        button("Save as Markdown", |model| files::download(
                            &file_name(model.label().map_or("", |label| &label.name), "md"),
                            &written(model, chronicle::markdown)
                        )),
                        button("Print", print),
                    ]),
                    page_turner(table, DAYS_ON_A_PAGE).filter(|_| !is_whole),
                ]
            ),
            days.is_empty().then(|| hint("The story has yet to begin.")),
            days.iter().map(day).collect::<Vec<_>>(),
        ],
    )
}
