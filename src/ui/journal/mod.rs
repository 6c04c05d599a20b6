//! The Journal tab, and the chronicle.

mod chronicle;

pub use chronicle::chronicle;

use super::model::Tab;
use super::parts::*;
use super::shell::Table;
use crate::rules::Edit;
use crate::wording::story::{self, Day};
use std::ops::Range;

/// The journal is drawn a few days at a time, so that day 365 opens as fast as day 1.
const DAYS_ON_A_PAGE: u16 = 3;

/// The days on the page that the model has turned to, counting back from today.
fn page(Table { model, view, voice }: Table, days: u16) -> Range<u16> {
    let end = (voice.world.day + 1).saturating_sub(model.journal_page).max(view.first_day() + 1);
    end.saturating_sub(days).max(view.first_day())..end
}

fn page_turner(table: Table, days: u16) -> Option<Node> {
    let (shown, first, today) = (page(table, days), table.view.first_day(), table.voice.world.day);
    let turn = |words, open: bool, page: u16| {
        Button::new("button", words, std::rc::Rc::new(move |model| model.journal_page = page))
            .enabled(open)
            .draw()
    };
    let back = table.model.journal_page;
    let jump = move |model: &mut Model, day: Option<i32>| {
        day.into_iter().for_each(|day| model.journal_page = today - day as u16)
    };
    (today - first >= days).then(|| {
        div(
            "cluster turner",
            kids![
                turn("Earlier", shown.start > first, back + days),
                turn("Later", back > 0, back.saturating_sub(days)),
                Field::whole(
                    "Up to day",
                    Some(i32::from(shown.end) - 1),
                    first.into()..=today.into(),
                    std::rc::Rc::new(jump)
                )
                .draw(table.model),
            ],
        )
    })
}

pub fn screen(table: Table) -> Node {
    let Table { model, view, voice } = table;
    let days = story::days(view, page(table, DAYS_ON_A_PAGE), voice.units);
    let day = |day: &Day| {
        let reports = day
            .reports
            .iter()
            .enumerate()
            .map(|(nth, report)| brief_report(model, &format!("{} {nth}", day.number), report));
        div("stack", kids![text("H3", "day", &day.heading), reports.collect::<Vec<_>>()])
    };
    div(
        "page stack",
        kids![
            heading("Journal", None),
            cluster(kids![
                opener("button", "Add a note", Panel::Note(String::new(), false)),
                button("The chronicle", |model| model.go_to_tab(Tab::Chronicle))
            ]),
            page_turner(table, DAYS_ON_A_PAGE),
            days.is_empty().then(|| hint("Nothing has happened yet.")),
            days.iter().rev().map(day).collect::<Vec<_>>(),
        ],
    )
}

/// The last two days as a story, for a laptop's side column.
pub fn beside(Table { view, voice, .. }: Table) -> Option<Node> {
    let today = voice.world.day;
    let days = story::days(view, today.saturating_sub(1)..today + 1, voice.units);
    let day = |day: &Day| div("outlook", kids![span("title", &day.heading), line("detail", &day.story())]);
    (!days.is_empty())
        .then(|| div("stack", kids![subheading("Journal"), rows(days.iter().rev().map(day).collect())]))
}

pub fn note(model: &Model, words: &str, secret: bool) -> Sheet {
    let body = kids![
        long_text(
            model,
            "Note",
            words,
            "",
            |model, new| on_panel!(model, Panel::Note(words, _) => *words = new)
        ),
        model.is_dm().then(|| toggle(
            "For the DM alone",
            "",
            secret,
            |model, on| on_panel!(model, Panel::Note(_, secret) => *secret = on)
        )),
    ];
    let words = words.trim().to_owned();
    Sheet::new("Add a note", body).main("Save", move |model| match secret {
        _ if words.is_empty() => model.refuse(crate::rules::Refusal::Nameless),
        true => model.edit_and_close(Edit::SecretNote(words.clone())),
        false => model.edit_and_close(Edit::Note(words.clone())),
    })
}
