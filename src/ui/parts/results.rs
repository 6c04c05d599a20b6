//! What came of a step.

use super::prose::Total;
use super::rows::{NumberRow, job_name};
use super::{Button, Fold, Heading, Para, Text, each, maybe};
use crate::app::forms::Telling;
use crate::app::{Intent, Panel};
use crate::wording::units::{count, plain};
use crate::wording::{Line, Phrase, Report, Row, Tone};
use leptos::prelude::*;

fn paragraphs(lines: &[Line]) -> Vec<AnyView> {
    each(lines, |line| view! { <Para line /> }.into_any())
}

/// A step's rolls, each with the way to mend it.
#[component]
pub fn Sums<'a>(step: usize, rows: &'a [Row]) -> AnyView {
    let row = |row: &Row| {
        let value = Phrase::new(row.tone, row.total.map_or_else(|| "?".to_owned(), plain));
        let (label, intent) = (
            format!("{} Mend {}’s {}", value.text, row.name, row.job.text),
            Intent::open(Panel::Mend(step as u32, row.key, None)),
        );
        let end = match row.total.filter(|_| super::buttons::is_offered(&intent)) {
            Some(_) => view! {
                <Button class="mend" label=Some(label) intent=Some(intent)>
                    <Total value=&value />
                    <span>" Mend"</span>
                </Button>
            }
            .into_any(),
            None => view! { <Total value=&value /> }.into_any(),
        };
        let detail = view! { <Para class="detail" line=&row.detail /> }.into_any();
        view! {
            <NumberRow who=&row.name job=job_name(std::slice::from_ref(&row.job)) end>
                {detail}
            </NumberRow>
        }
        .into_any()
    };
    maybe((!rows.is_empty()).then(|| view! { <div class="card rows">{each(rows, row)}</div> }.into_any()))
}

/// A step's result as a screen of its own.
#[component]
pub fn FullReport<'a>(report: &'a Report) -> AnyView {
    let notes = |lines: &[Line]| {
        maybe(
            (!lines.is_empty())
                .then(|| view! { <div class="card notes">{paragraphs(lines)}</div> }.into_any()),
        )
    };
    view! {
        <Heading title=&report.title beside=Some(Phrase::plain(&report.when)) />
        {maybe(
            (!report.aloud.is_empty())
                .then(|| view! { <blockquote>{report.aloud.clone()}</blockquote> }.into_any()),
        )}
        <Sums step=report.step rows=&report.rows />
        {notes(&report.changes)}
        {notes(&report.sheets)}
    }
    .into_any()
}

/// A step's result in a card, with its rolls folded away.
#[component]
pub fn BriefReport<'a>(
    report: &'a Report,
    #[prop(default = Telling::Brief)] telling: Telling,
    #[prop(optional)] unfolded: RwSignal<bool>,
    /// It may come before the screen's own heading, and so cannot rank below it.
    #[prop(optional)]
    is_above_the_step: bool,
) -> AnyView {
    let (step, rows, is_strip) = (report.step, report.rows.clone(), telling == Telling::Strip);
    let mut lines = [&report.changes[..], &report.sheets[..]].concat();
    if is_strip {
        // What does not fit is cut off, so the news comes first.
        let is_news = |line: &Line| line.0.iter().any(|phrase| phrase.is_news || phrase.tone != Tone::Plain);
        let (news, others): (Vec<_>, Vec<_>) = report.changes.iter().cloned().partition(is_news);
        lines = [news, report.sheets.clone(), others].concat();
    }
    let title = if rows.is_empty() { "All".to_owned() } else { count(rows.len() as i64, "roll") };
    let rolls =
        (telling != Telling::Opening && (!rows.is_empty() || is_strip && lines.len() > 1)).then(|| {
            view! {
                <Fold title wanted=unfolded>
                    <Sums step rows=&rows />
                </Fold>
            }
            .into_any()
        });
    view! {
        <div class=if is_strip { "card report strip" } else { "card report" }>
            <div class="heading">
                {match is_above_the_step {
                    true => view! { <h2 class="minor">{report.title.clone()}</h2> }.into_any(),
                    false => view! { <h3>{report.title.clone()}</h3> }.into_any(),
                }} <Text class="soft" text=&report.when />
            </div>
            {maybe(
                (!report.aloud.is_empty())
                    .then(|| view! { <p class="aloud">{report.aloud.clone()}</p> }.into_any()),
            )}
            <div class="notes">{paragraphs(&lines)}</div>
            {maybe(rolls)}
        </div>
    }
    .into_any()
}
