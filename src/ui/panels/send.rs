//! Sending a journey to another device, in a link or a QR code.

use super::Feedback;
use crate::app::errand::Answer;
use crate::app::forms::{Action, Look, Part};
use crate::app::{Exporting, Handover, Intent, Panel, Reply, Sharing};
use crate::browser::files;
use crate::formats::link::{FITS_A_QR_CODE, SCANS_EASILY};
use crate::ui::parts::{Drawing, Fold, TextButton, draw, maybe};
use crate::ui::store::{peek, watch};
use leptos::prelude::*;

#[component]
pub fn Send() -> AnyView {
    let for_dm = watch(|app| app.panel() == Some(&Panel::Send(true)));
    let link = watch(|app| app.link.clone());
    let copies = move || {
        let copy = |words, detail, is_dms| {
            Action::new(words, Intent::Share(Sharing::Send { for_dm: is_dms }))
                .detail(detail)
                .on(is_dms == for_dm.get())
        };
        let copies = vec![
            copy("The DM’s copy", "with its secrets", true),
            copy("Players’ copy", "without secrets", false),
        ];
        maybe(peek(|app| app.is_dm()).then(|| draw(&Part::choice(Look::Segments, "Which copy", copies))))
    };
    let file = move || {
        let own = peek(|app| app.address.journey().map(|id| Exporting::One(id.to_owned())));
        let what = own.filter(|_| for_dm.get()).unwrap_or(Exporting::PlayersCopy);
        view! { <TextButton words="As a file" intent=Some(Intent::Share(Sharing::Export(what))) /> }
            .into_any()
    };
    let ways = move || match link.get() {
        None => view! {
            <p>"This journey is too long for a link. Send it as a file instead."</p>
            <div class="cluster">{file}</div>
        }
        .into_any(),
        Some(link) => {
            let way = |words, way| {
                view! { <TextButton words intent=Some(Intent::Share(Sharing::HandOver(way, String::new(), link.clone()))) /> }.into_any()
            };
            let (copy, share) = (
                way("Copy the link", Handover::Copy),
                files::can_share().then(|| way("Share the link", Handover::ShareLink)),
            );
            view! {
                <QrCode length=link.len() />
                <div class="cluster">{copy}{maybe(share)}{file}</div>
                <Fold title="Show the link">
                    <p class="link-text">{link.clone()}</p>
                </Fold>
            }
            .into_any()
        }
    };
    view! {
        <p>
            "One device runs a journey. The other gets a copy of it as it is now, and the two do not stay in step."
        </p>
        {copies}
        {ways}
        <Feedback />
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
