//! An invitation, and a seat until the journey reaches it.

use super::parts::{ActionBar, Banners, Form, Heading, Icon, Parts, maybe};
use super::store::watch;
use crate::app::forms::lobby;
use leptos::prelude::*;

#[component]
pub fn Lobby() -> AnyView {
    let sheet = watch(lobby);
    let parts = Signal::derive(move || sheet.with(|sheet| sheet.parts.as_slice().into()));
    let submit = Signal::derive(move || sheet.with(|sheet| sheet.main.as_ref()?.intent.clone()));
    let title = Memo::new(move |_| sheet.with(|sheet| sheet.title.clone()));
    let main = move || {
        let words = sheet.with(|sheet| sheet.main.as_ref().map(|main| main.words.clone()));
        maybe(words.map(|words| {
            view! {
                <button type="submit" class="button main">
                    {words}
                </button>
            }
            .into_any()
        }))
    };
    view! {
        <div class="journey untabbed">
            <header class="plain">
                <a class="back" href="#/">
                    {Icon::Home.drawing()}
                    <h1>"Wayfare"</h1>
                </a>
            </header>
            <main>
                <Banners />
                <Form class="step" submit>
                    <div class="stack">
                        {move || title.with(|title| view! { <Heading title /> }.into_any())} <Parts parts />
                    </div>
                    <ActionBar>{main}</ActionBar>
                </Form>
            </main>
        </div>
    }
    .into_any()
}
