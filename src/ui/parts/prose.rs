//! The wording's lines, reports and figures on screen.

use super::layout::Boxed;
use super::{
    Child, Model, Node, Panel, div, element, fold, heading, kids, labelled, name, rows, span, subheading,
    text,
};
use crate::ui::app::tap;
use crate::wording::units::{count, plain};
use crate::wording::{Figure, Line, Phrase, Report, Row, Tone};
use leptos::prelude::*;

pub fn tone_class(tone: Tone) -> &'static str {
    ["", "good", "bad", "secret", "struck"][tone as usize]
}

/// A phrase that names a rule opens it.
pub fn phrase(phrase: &Phrase) -> Node {
    match (phrase.topic, phrase.tone) {
        (Some(topic), tone) => {
            let class = ["term", "term good", "term bad", "term secret", "term"][tone as usize];
            // A button would not wrap with its sentence. The Rules tab is the keyboard's way to the same entry.
            let open = move |_| tap(&|model| model.open_panel(Panel::Topic(topic.to_owned())));
            view! { <span class=class role="button" tabindex="-1" on:click=open>{phrase.text.clone()}</span> }
                .boxed()
        }
        (None, Tone::Plain) => phrase.text.as_str().node(),
        (None, Tone::Struck) => text("S", "", &phrase.text),
        (None, tone) => span(tone_class(tone), &phrase.text),
    }
}

pub fn line(class: &'static str, line: &Line) -> Node {
    element("P", class, line.0.iter().map(phrase).collect())
}

/// A line inside a button, where its terms cannot be buttons of their own.
pub fn inert_line(line: &Line) -> Node {
    element(
        "SPAN",
        "detail",
        line.0.iter().map(|phrase| span(tone_class(phrase.tone), &phrase.text)).collect(),
    )
}

/// A card of lines; nothing if there are none.
pub fn notes(lines: &[Line]) -> Option<Node> {
    (!lines.is_empty()).then(|| div("card notes", lines.iter().map(|one| line("", one)).collect()))
}

pub fn figures(class: &'static str, figures: &[Figure]) -> Node {
    let figure = |figure: &Figure| {
        element(
            "SPAN",
            if figure.is_secret { "secret" } else { "" },
            kids![text("B", "", &figure.value), " ", figure.label.as_str()],
        )
    };
    div(class, figures.iter().map(figure).collect())
}

/// Six marks, of which `level` are filled.
pub fn pips(label: &str, level: u8) -> Node {
    let marks = (0..6).map(|mark| span(if mark < level { "on" } else { "" }, "")).collect();
    labelled("pips", Some("img"), Some(format!("{label} {level} of 6")), String::new(), marks)
}

/// A row that ends in a number: who, what, why, and the total or the box to type it in.
pub fn roll_row(who: &str, job: Node, detail: Vec<Node>, end: Option<Node>) -> Node {
    div("row", kids![div("grow", kids![div("who", kids![name("title", who), job]), detail]), end])
}

pub fn total(value: &str, tone: Tone) -> Node {
    span(["total", "total good", "total bad", "total secret", "total"][tone as usize], value)
}

fn result_row(row: &Row) -> Node {
    let value = row.total.map_or_else(|| "?".to_owned(), plain);
    roll_row(
        &row.name,
        element("SPAN", "job", kids![phrase(&row.job)]),
        kids![line("detail", &row.detail)],
        Some(total(&value, row.tone)),
    )
}

pub fn sums(report: &Report) -> Option<Node> {
    (!report.rows.is_empty()).then(|| rows(report.rows.iter().map(result_row).collect()))
}

pub fn aloud(report: &Report) -> Option<Node> {
    (!report.aloud.is_empty()).then(|| text("BLOCKQUOTE", "", &report.aloud))
}

/// A step's result as a screen of its own.
pub fn full_report(report: &Report) -> Vec<Node> {
    kids![
        heading(&report.title, Some(span("soft", &report.when))),
        aloud(report),
        sums(report),
        notes(&report.changes),
        notes(&report.sheets)
    ]
}

/// A step's result in a with its rolls folded away under the name `id`.
pub fn brief_report(model: &Model, id: &str, report: &Report) -> Node {
    let lines = |lines: &[Line]| lines.iter().map(|one| line("", one)).collect::<Vec<_>>();
    div(
        "card report",
        kids![
            div("heading", kids![subheading(&report.title), span("soft", &report.when)]),
            (!report.aloud.is_empty()).then(|| text("P", "aloud", &report.aloud)),
            (report.changes.len() + report.sheets.len() > 0)
                .then(|| div("notes", kids![lines(&report.changes), lines(&report.sheets)])),
            (!report.rows.is_empty()).then(|| fold(
                model,
                id,
                &count(report.rows.len() as i64, "roll"),
                &|| kids![sums(report)]
            )),
        ],
    )
}
