//! The table display: the journey in Player view, for a TV.

use crate::ui::parts::*;
use crate::ui::shell::{Table, masthead};
use crate::ui::travel::last_report;
use crate::wording;

pub fn display(table: Table) -> Node {
    let Table { view, voice, .. } = table;
    let state = view.state();
    let member = |member| {
        let (condition, exhaustion) = wording::condition(voice, state, member);
        div(
            "row",
            kids![
                element("SPAN", "grow", kids![name("title", &member.sheet.name), inert_line(&condition)]),
                exhaustion.map(|level| pips("Exhaustion", level))
            ],
        )
    };
    let last = last_report(table).map(|(report, _)| report);
    let title = match &last {
        _ if state.is_over() => format!("Arrived at {}", voice.destination()),
        Some(report) => report.title.clone(),
        None => "Ready to set out".to_owned(),
    };
    let said = |lines: &[wording::Line]| lines.iter().map(|one| para(&one.text())).collect::<Vec<_>>();
    let news = last.map(|report| {
        div("stack", kids![aloud(&report), div("notes", kids![said(&report.changes), said(&report.sheets)])])
    });
    div(
        "journey untabbed display",
        kids![
            element(
                "HEADER",
                "",
                kids![masthead(table, None), figures("figures", &wording::figures(voice, state))]
            ),
            element(
                "MAIN",
                "",
                kids![
                    div("stack", kids![heading(&title, None), news, said(&wording::advice(voice, state))]),
                    rows(voice.world.travellers().map(member).collect())
                ]
            ),
        ],
    )
}
