//! The screen of a new journey.

use super::parts::{ActionBar, Banners, Form, Icon, Parts, TextButton, maybe};
use super::store::watch;
use crate::app::forms::setup_form;
use crate::app::{Address, Intent, Panel, Preparation};
use leptos::prelude::*;

#[component]
pub fn NewJourney() -> AnyView {
    let form = watch(|app| setup_form(app).unwrap_or_default());
    let parts = Signal::derive(move || form.with(|form| form.parts.as_slice().into()));
    let submit = Signal::derive(move || form.with(|form| form.main.intent.clone()));
    let has_content = Memo::new(move |_| form.with(|form| form.has_content));
    let again = || {
        view! {
            <TextButton
                class="quiet"
                words="Start again"
                intent=Some(Intent::Prepare(Preparation::StartAgain))
            />
        }
        .into_any()
    };
    view! {
        <div class="journey untabbed">
            <header class="plain">
                <a class="back" href=Address::Home.fragment()>
                    {Icon::Home.drawing()}
                    <h1>"Wayfare"</h1>
                </a>
            </header>
            <main>
                <Banners />
                <div class="page form">
                    <Form class="step" submit>
                        <div class="stack">
                            <div class="heading">
                                <h2 tabindex="-1">"New journey"</h2>
                                {move || maybe(has_content.get().then(again))}
                            </div>
                            <Parts parts />
                        </div>
                        <ActionBar>
                            <TextButton words="Forecast" intent=Some(Intent::open(Panel::Forecast)) />
                            <button type="submit" class="button main">
                                "Set out"
                            </button>
                        </ActionBar>
                    </Form>
                </div>
            </main>
        </div>
    }
    .into_any()
}
