//! A link for another device: its QR code, and the ways to pass it on.

use super::{Drawing, Fold, TextButton, maybe};
use crate::app::errand::Answer;
use crate::app::{Handover, Intent, Reply, Sharing};
use crate::browser::files;
use crate::formats::link::{FITS_A_QR_CODE, SCANS_EASILY};
use crate::ui::store::watch;
use leptos::prelude::*;

#[component]
pub fn SharedLink(link: String) -> AnyView {
    let way = |words, way| {
        view! { <TextButton words intent=Some(Intent::Share(Sharing::HandOver(way, String::new(), link.clone()))) /> }.into_any()
    };
    let (copy, share) = (
        way("Copy the link", Handover::Copy),
        files::can_share().then(|| way("Share the link", Handover::ShareLink)),
    );
    view! {
        <QrCode length=link.len() />
        <div class="cluster">{copy}{maybe(share)}</div>
        <Fold title="Show the link">
            <p class="link-text">{link.clone()}</p>
        </Fold>
    }
    .into_any()
}

#[component]
fn QrCode(length: usize) -> AnyView {
    let markup = watch(|app| {
        let Reply::Done(Answer::QrCode(size, path)) = &app.worker.reply else { return None };
        let side = size + 8;
        Some(format!(
            r##"<svg viewBox="-4 -4 {side} {side}" shape-rendering="crispEdges" style="--modules:{side}px"><path fill="#fff" d="M-4 -4h{side}v{side}h-{side}z"/><path d="{path}"/></svg>"##
        ))
    });
    let has_failed = watch(|app| app.worker.has_failed);
    let code = move || match markup.get() {
        Some(markup) => view! {
            <div
                class={if length > SCANS_EASILY { "qr dense" } else { "qr" }}
                role="img"
                aria-label="QR code of the link"
            >
                <Drawing class="" markup />
            </div>
            {maybe(
                (length > SCANS_EASILY)
                    .then(|| {
                        view! {
                            <p class="soft">"This code is dense. It scans best from a laptop’s screen."</p>
                        }
                            .into_any()
                    }),
            )}
        }
        .into_any(),
        None => {
            let why = match has_failed.get() {
                _ if length > FITS_A_QR_CODE => "This journey is too long for a QR code.",
                true => "The part that draws the code did not load. It needs one visit online.",
                false => "Drawing the code…",
            };
            view! { <p class="soft">{why}</p> }.into_any()
        }
    };
    code.into_any()
}
