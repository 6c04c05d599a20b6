//! The Journal tab, and the chronicle.

mod chronicle;
mod pages;

pub use chronicle::Chronicle;

use super::parts::{BriefReport, Heading, Para, Text, TextButton, each, maybe};
use super::store::{watch_journey, with_journey};
use crate::app::forms::Viewing;
use crate::app::{Intent, Panel, Tab};
use crate::wording::story::{self, Day};
use leptos::prelude::*;
use pages::{PageTurner, page};

/// The journal is drawn a few days at a time, so that day 365 opens as fast as day 1.
const DAYS_ON_A_PAGE: u16 = 3;

#[component]
pub fn JournalTab() -> AnyView {
    let days = watch_journey(|viewing| {
        story::days(viewing.view, page(viewing, DAYS_ON_A_PAGE), viewing.voice.units)
    });
    // Which steps show their rolls, so that a mend leaves them open.
    let folds = StoredValue::new(Vec::<(usize, ArcRwSignal<bool>)>::new());
    let fold_of = move |step: usize| {
        let mut folds = folds.write_value();
        if folds.iter().all(|fold| fold.0 != step) {
            folds.push((step, ArcRwSignal::default()));
        }
        RwSignal::from(
            folds.iter().find(|fold| fold.0 == step).map(|fold| fold.1.clone()).unwrap_or_default(),
        )
    };
    let day = move |day: &Day| {
        let reports = each(&day.reports, |report| {
            view! { <BriefReport report unfolded=fold_of(report.step) /> }.into_any()
        });
        view! {
            <div class="stack">
                <h3 class="day">{day.heading.clone()}</h3>
                {reports}
            </div>
        }
        .into_any()
    };
    let days = move || {
        days.with(|days| {
            if days.is_empty() {
                view! { <p class="soft">"Nothing has happened yet."</p> }.into_any()
            } else {
                each(days.iter().rev(), day).into_any()
            }
        })
    };
    view! {
        <div class="page stack">
            <Heading title="Journal" />
            <div class="cluster">
                <TextButton words="Add a note" intent=Some(Intent::open(Panel::Note(String::new(), false))) />
                <TextButton words="The chronicle" intent=Some(Intent::GoToTab(Tab::Chronicle)) />
            </div>
            <PageTurner days=DAYS_ON_A_PAGE />
            {|| maybe(with_journey(waiting_notes))}
            {days}
        </div>
    }
    .into_any()
}

/// Notes whose place in the journey has yet to be played again.
fn waiting_notes(Viewing { app, .. }: Viewing) -> Option<AnyView> {
    let steps = app.waiting();
    let notes = each(steps.iter().filter_map(|step| step.note()), |(text, is_secret)| {
        view! {
            <p>
                <Text class=if is_secret { "secret" } else { "" } text />
            </p>
        }
        .into_any()
    });
    (!notes.is_empty()).then(|| {
        view! {
            <div class="card">
                <h3>"Notes that wait for their turn"</h3>
                {notes}
            </div>
        }
        .into_any()
    })
}

/// The last two days as a story, for a laptop's side column.
#[component]
pub fn JournalColumn() -> AnyView {
    let column = |Viewing { view, voice, .. }: Viewing| {
        let days = story::days(view, voice.world.day.saturating_sub(1)..voice.world.day + 1, voice.units);
        let day = |day: &Day| {
            let story = day.story();
            view! {
                <div class="outlook">
                    <Text class="title" text=&day.heading />
                    <Para class="detail" line=&story />
                </div>
            }
            .into_any()
        };
        (!days.is_empty()).then(|| {
            view! {
                <div class="stack">
                    <h3>"Journal"</h3>
                    <div class="card rows">{each(days.iter().rev(), day)}</div>
                </div>
            }
            .into_any()
        })
    };
    (move || maybe(with_journey(column))).into_any()
}
