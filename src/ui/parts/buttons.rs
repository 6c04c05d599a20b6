//! Things to press.

use super::{Icon, maybe};
use crate::app::Intent;
use crate::app::forms::Action;
use crate::ui::store::{peek, send};
use leptos::prelude::*;

/// False for what a seat may not do.
pub fn is_offered(intent: &Intent) -> bool {
    peek(|app| app.offers(intent))
}

#[component]
pub fn Button(
    class: &'static str,
    /// None disables it.
    intent: Option<Intent>,
    /// Its name for a screen reader, where its content does not say enough.
    #[prop(optional_no_strip)]
    label: Option<String>,
    #[prop(optional)] pressed: Option<bool>,
    /// Leaves it out of the Tab order, where a field beside it does the same.
    #[prop(optional)]
    pointer_only: bool,
    children: Children,
) -> AnyView {
    let intent = intent.filter(is_offered);
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            aria-pressed=pressed.map(|on| if on { "true" } else { "false" })
            tabindex=pointer_only.then_some("-1")
            disabled=intent.is_none()
            on:click=move |_| intent.iter().cloned().for_each(send)
        >
            {children()}
        </button>
    }
    .into_any()
}

/// A button that holds only words.
#[component]
pub fn TextButton<'a>(
    #[prop(default = "button")] class: &'static str,
    words: &'a str,
    intent: Option<Intent>,
) -> AnyView {
    if intent.as_ref().is_some_and(|intent| !is_offered(intent)) {
        return ().into_any();
    }
    let words = words.to_owned();
    view! {
        <Button class intent>
            {words}
        </Button>
    }
    .into_any()
}

#[component]
pub fn IconButton<'a>(
    #[prop(default = "icon-button")] class: &'static str,
    icon: Icon,
    label: &'a str,
    intent: Intent,
) -> AnyView {
    view! {
        <Button class label=Some(label.to_owned()) intent=Some(intent)>
            {icon.drawing()}
        </Button>
    }
    .into_any()
}

/// The icon that leads to a row's details, named by the action's label.
pub fn more(class: &'static str, action: &Action) -> AnyView {
    let label = action.label.as_deref().unwrap_or_default();
    maybe(
        action
            .intent
            .clone()
            .map(|intent| view! { <IconButton class icon=Icon::More label intent /> }.into_any()),
    )
}

/// A whole row to tap: a title, a line under it, and perhaps a badge.
#[component]
pub fn Entry<'a>(action: &'a Action) -> AnyView {
    let Action { words, detail, badge, intent, .. } = action.clone();
    view! {
        <Button class="row" intent>
            <span class="grow">
                <bdi class="title">{words}</bdi>
                <span class="detail">{detail}</span>
            </span>
            {maybe(badge.map(|badge| view! { <span class="badge">{badge}</span> }.into_any()))}
        </Button>
    }
    .into_any()
}
