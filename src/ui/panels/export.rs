//! Export, by file, share sheet or clipboard.

use super::Feedback;
use crate::app::errand::Answer;
use crate::app::{Exporting, Handover, Intent, Reply, Sharing};
use crate::browser::{crash, files};
use crate::ui::parts::{TextButton, maybe};
use crate::ui::store::watch;
use leptos::prelude::*;

#[component]
pub fn Export(what: Exporting) -> AnyView {
    let about = match what {
        Exporting::One(_) | Exporting::Everything => {
            "The file holds everything, history and the DM’s secrets included. Import reads it on any device."
        }
        Exporting::PlayersCopy => "The file holds the journey as the players know it.",
        Exporting::Rules => "The file holds these house rules. Import reads it into any journey.",
    };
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
        {state}
        <Feedback />
    }
    .into_any()
}
