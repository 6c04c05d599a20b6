//! Export, by file, share sheet or clipboard.

use super::Feedback;
use crate::app::errand::Answer;
use crate::app::{Exporting, Handover, Intent, Reply, Sharing};
use crate::browser::{crash, files};
use crate::ui::parts::{TextButton, maybe};
use crate::ui::store::{peek, watch};
use crate::wording::units::count;
use leptos::prelude::*;

#[component]
pub fn Export(what: Exporting) -> AnyView {
    let about = match what {
        Exporting::Everything => {
            "The file holds every journey and party, deleted ones too, with their secrets and half-filled forms, and this device’s preferences and kept house rules. Import reads it on any device."
        }
        Exporting::One(_) => {
            "The file holds everything, history and the DM’s secrets included. Import reads it on any device."
        }
        Exporting::PlayersCopy => "The file holds the journey as the players know it.",
        Exporting::Rules => {
            "The file holds these house rules, and in DM view the encounter tables. Import reads it into any journey."
        }
    };
    // They hold the DM's secrets.
    let offers_raw_saves = matches!(what, Exporting::Everything | Exporting::One(_));
    let left_out = if what == Exporting::Everything { peek(|app| app.unreadable_saves()) } else { 0 };
    let left_out = (left_out > 0).then(|| {
        let words = format!(
            "It leaves out {} that will not open. Download those from the first screen.",
            count(left_out as i64, "save")
        );
        view! { <p class="bad">{words}</p> }.into_any()
    });
    let file = watch(|app| {
        app.exported_file().map(|(name, text)| format!("{name}, {} kB", text.len().div_ceil(1000)))
    });
    let problem = watch(|app| {
        if let Reply::Done(Answer::Refused(problem)) = &app.worker.reply {
            Some(problem.clone())
        } else {
            None
        }
    });
    let way = |words, way| {
        view! { <TextButton words intent=Some(Intent::Share(Sharing::Deliver(way))) /> }.into_any()
    };
    let state = move || match (file.get(), problem.get()) {
        (Some(file), _) => view! {
            <p class="soft">{file}</p>
            <div class="cluster">
                {way("Download", Handover::Download)}
                {maybe(files::can_share().then(|| way("Share", Handover::ShareFile)))}
                {way("Copy", Handover::Copy)}
            </div>
        }
        .into_any(),
        (_, Some(problem)) if !offers_raw_saves => view! { <p class="bad">{problem}</p> }.into_any(),
        (_, Some(problem)) => view! {
            <p class="bad">{problem}</p>
            <button type="button" class="button" on:click=|_| crash::download_saves()>
                "Download the raw saves"
            </button>
        }
        .into_any(),
        _ => view! { <p class="soft">"Writing the file…"</p> }.into_any(),
    };
    view! {
        <p>{about}</p>
        {maybe(left_out)}
        {state}
        <Feedback />
    }
    .into_any()
}
