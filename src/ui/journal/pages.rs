//! Turning the pages of a long journal.

use crate::app::forms::{BoxStyle, Viewing};
use crate::app::{self, Intent};
use crate::ui::parts::{Field, TextButton, maybe};
use crate::ui::store::with_app;
use leptos::prelude::*;
use std::ops::Range;

/// The days on the page that the table has turned to, counting back from today.
pub fn page(Viewing { app, view, voice }: Viewing, days: u16) -> Range<u16> {
    let end = (voice.world.day + 1).saturating_sub(app.journal_page).max(view.first_day() + 1);
    // After days off the road, the page reaches back to where there is something to read.
    let start = end.saturating_sub(days).min(view.last_day_before(end));
    start.max(view.first_day())..end
}

#[component]
pub fn PageTurner(
    /// How many days a page holds.
    days: u16,
) -> AnyView {
    let turner = move |viewing: Viewing| {
        let (shown, first, back) = (page(viewing, days), viewing.view.first_day(), viewing.app.journal_page);
        let last = viewing.app.text_box(
            app::Field::JournalDay,
            BoxStyle::Whole,
            "Up to day",
            &(shown.end - 1).to_string(),
        );
        (viewing.voice.world.day.saturating_sub(first) >= days).then(|| {
            view! {
                <div class="cluster turner">
                    <TextButton
                        words="Earlier"
                        intent=(shown.start > first).then(|| Intent::TurnBack(back + shown.end - shown.start))
                    />
                    <TextButton
                        words="Later"
                        intent=(back > 0).then(|| Intent::TurnBack(back.saturating_sub(days)))
                    />
                    <Field text_box=&last />
                </div>
            }
            .into_any()
        })
    };
    (move || maybe(with_app(|app| app.viewing(turner)).flatten())).into_any()
}
