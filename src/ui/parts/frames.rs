//! What stands around a form: its buttons, its folds, and news about the app itself.

use super::{Button, Text, TextButton, maybe};
use crate::app::{Exporting, Intent, Sharing};
use crate::ui::store::{send, watch, with_app};
use leptos::prelude::*;

#[component]
pub fn Form(
    class: &'static str,
    /// What its main button asks for at the moment.
    submit: Signal<Option<Intent>>,
    children: Children,
) -> AnyView {
    let on_submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit.get_untracked().into_iter().for_each(send);
    };
    view! {
        <form class=class novalidate on:submit=on_submit>
            {children()}
        </form>
    }
    .into_any()
}

/// Why the last thing asked for was refused.
#[component]
pub fn PageError(
    /// It stands in a panel, and not on the screen under it.
    #[prop(optional)]
    in_panel: bool,
) -> AnyView {
    let error =
        Memo::new(move |_| with_app(|app| app.error.clone().filter(|_| app.panel().is_some() == in_panel)));
    view! {
        <div class="mistake" role="alert">
            {move || error.get().unwrap_or_default()}
        </div>
    }
    .into_any()
}

/// The buttons under the thumb.
#[component]
pub fn ActionBar(#[prop(optional)] in_panel: bool, children: Children) -> AnyView {
    view! {
        <div class="actions">
            <PageError in_panel />
            <div class="buttons">{children()}</div>
        </div>
    }
    .into_any()
}

/// A heading that opens to show more. What is inside is built only while it is open.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    /// While this holds it opens by itself, and stays open afterwards.
    #[prop(optional)]
    held_open: Option<Signal<bool>>,
    /// Whether it is open, for a fold that outlives being drawn again.
    #[prop(optional)]
    wanted: RwSignal<bool>,
    children: ChildrenFn,
) -> AnyView {
    let is_open = Memo::new(move |_| {
        if held_open.is_some_and(|held| held.get()) {
            *wanted.write_untracked() = true;
        }
        wanted.get()
    });
    view! {
        <div class="fold">
            <button
                type="button"
                class="fold-title"
                aria-expanded=move || if is_open.get() { "true" } else { "false" }
                on:click=move |_| wanted.set(!is_open.get_untracked())
            >
                {move || title.get()}
            </button>
            {move || maybe(is_open.get().then(|| view! { <div class="stack">{children()}</div> }.into_any()))}
        </div>
    }
    .into_any()
}

fn banner(class: &'static str, words: &str, buttons: Vec<AnyView>) -> AnyView {
    view! {
        <div class=class>
            <p>{words.to_owned()}</p>
            {buttons}
        </div>
    }
    .into_any()
}

/// News about the app itself, at the top of every screen's main part.
#[component]
pub fn Banners() -> AnyView {
    let (is_unsaved, update_waits) = (watch(|app| app.is_unsaved()), watch(|app| app.update_waits));
    let notice = watch(|app| app.notice.clone().filter(|_| app.panel().is_none()));
    let button = |class, words, intent| view! { <TextButton class words intent=Some(intent) /> }.into_any();
    let state = move || match (is_unsaved.get(), update_waits.get()) {
        (true, _) => banner(
            "banner urgent",
            "Not being saved: this browser’s storage is full or blocked. Play goes on, but closing the tab would lose it.",
            vec![button("button", "Export", Intent::Share(Sharing::Export(Exporting::Everything)))],
        ),
        (_, true) => {
            let buttons = vec![
                button("button", "Update", Intent::Update(true)),
                button("quiet", "Later", Intent::Update(false)),
            ];
            banner("banner", "A new version of Wayfare is ready.", buttons)
        }
        _ => ().into_any(),
    };
    let trouble = watch(|app| app.seats.trouble.clone().filter(|_| !app.is_in_the_lobby()));
    let trouble = move || maybe(trouble.get().map(|trouble| banner("banner urgent", &trouble, Vec::new())));
    let notice = move || maybe(notice.get().map(|notice| banner("banner notice", &notice, Vec::new())));
    view! {
        <div class="banners" role="status">
            {state}
            {trouble}
            {notice}
        </div>
    }
    .into_any()
}

/// Stands in for journeys that an earlier release saved, until they have been read.
#[component]
pub fn Upgrading() -> AnyView {
    let has_failed = watch(|app| app.worker.has_failed);
    let words = "Journeys from an earlier Wayfare are safe on this device, but the part that reads them did not load. It needs one visit online.";
    let state = move || match has_failed.get() {
        true => banner(
            "banner",
            words,
            vec![view! { <Button class="button" intent=Some(Intent::Retry)>"Try again"</Button> }.into_any()],
        ),
        false => view! { <Text class="soft" text="Bringing your journeys up to date…" /> }.into_any(),
    };
    view! { <div role="status">{state}</div> }.into_any()
}
