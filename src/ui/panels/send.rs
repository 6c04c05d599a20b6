//! Sending a journey to another device, in a link or a QR code.

use super::Feedback;
use crate::app::forms::{Action, Look, Part};
use crate::app::{Exporting, Intent, Panel, Sharing};
use crate::ui::parts::{SharedLink, TextButton, draw, maybe};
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
        Some(link) => view! {
            <SharedLink link />
            <div class="cluster">{file}</div>
        }
        .into_any(),
    };
    view! {
        <p>
            "One device runs a journey. The other gets a copy of it as it is now, and the two do not stay in step."
        </p>
        {maybe(
            peek(|app| app.world()?.known?.frame.picture.clone())
                .map(|_| view! { <p>"A link cannot carry the map’s image. A file does."</p> }.into_any()),
        )}
        {copies}
        {ways}
        <Feedback />
    }
    .into_any()
}
