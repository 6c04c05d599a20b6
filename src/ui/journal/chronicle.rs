//! The journey as a story, to copy, save or print.

use super::pages::{PageTurner, page};
use crate::app::{Handover, Intent, Sharing};
use crate::browser::document;
use crate::formats::chronicle;
use crate::formats::export::file_name;
use crate::ui::parts::{Heading, Para, each, maybe};
use crate::ui::store::{peek, send, watch, with_journey};
use crate::wording::story::{self, Day};
use leptos::prelude::*;

const DAYS_ON_A_PAGE: u16 = 10;

fn hand_over(way: Handover, write: fn(&str, &[Day]) -> String) {
    let sharing = peek(|app| {
        let (title, days) =
            (&app.label()?.name, story::days(&app.view()?, 0..u16::MAX, app.preferences.units));
        Some(Sharing::HandOver(way, file_name(title, "md"), write(title, &days)))
    });
    sharing.map(Intent::Share).into_iter().for_each(send);
}

#[component]
pub fn Chronicle() -> AnyView {
    let (title, is_dm) = (watch(|app| app.label().map(|label| label.name.clone())), watch(|app| app.is_dm()));
    // For the printer, every day is on the page.
    let is_whole = RwSignal::new(false);
    let print = move |_| {
        is_whole.set(true);
        wasm_bindgen_futures::spawn_local(async { document::print() });
    };
    let readers = move || match is_dm.get() {
        true => "This is the DM’s chronicle, secrets and all. Switch to Player view for the players’.",
        false => "This is the players’ chronicle, with no secrets in it.",
    };
    let chapters = move || {
        let days = with_journey(|viewing| {
            story::days(
                viewing.view,
                if is_whole.get() { 0..u16::MAX } else { page(viewing, DAYS_ON_A_PAGE) },
                viewing.voice.units,
            )
        });
        let chapter = |day: &Day| {
            let story = day.story();
            view! {
                <div class="chapter">
                    <h3>{day.heading.clone()}</h3>
                    <Para class="aloud" line=&story />
                </div>
            }
            .into_any()
        };
        if days.is_empty() {
            view! { <p class="soft">"The story has yet to begin."</p> }.into_any()
        } else {
            each(&days, chapter).into_any()
        }
    };
    view! {
        <div class="page stack">
            {move || title.with(|title| view! { <Heading title=title.as_deref().unwrap_or_default() /> })}
            <div class="stack unprinted">
                <p class="soft">{readers}</p>
                <div class="cluster">
                    <button
                        type="button"
                        class="button"
                        on:click=|_| hand_over(Handover::Copy, chronicle::plain_text)
                    >
                        "Copy"
                    </button>
                    <button
                        type="button"
                        class="button"
                        on:click=|_| hand_over(Handover::Download, chronicle::markdown)
                    >
                        "Save as Markdown"
                    </button>
                    <button type="button" class="button" on:click=print>
                        "Print"
                    </button>
                </div>
                {move || maybe(
                    (!is_whole.get()).then(|| view! { <PageTurner days=DAYS_ON_A_PAGE /> }.into_any()),
                )}
            </div> {chapters}
        </div>
    }
    .into_any()
}
