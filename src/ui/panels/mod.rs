//! The panel over the screen.

mod export;
mod send;

use super::parts::{ActionBar, Form, Icon, IconButton, Parts, maybe};
use super::rules::Reference;
use super::store::{peek, watch};
use super::travel::Forecast;
use crate::app::forms::sheet;
use crate::app::{App, Intent, Panel};
use crate::wording;
use leptos::prelude::*;

#[component]
pub fn TopPanel() -> AnyView {
    let sheet = watch(|app| sheet(app).unwrap_or_default());
    let parts = Signal::derive(move || sheet.with(|sheet| sheet.parts.as_slice().into()));
    let submit = Signal::derive(move || sheet.with(|sheet| sheet.main.as_ref()?.intent.clone()));
    let main = Memo::new(move |_| sheet.with(|sheet| sheet.main.as_ref().map(|main| main.words.clone())));
    let has_error = watch(|app| app.error.is_some());
    let has_bar = Memo::new(move |_| main.with(Option::is_some) || has_error.get());
    let button = move || {
        maybe(main.get().map(|words| {
            view! {
                <button type="submit" class="button main">
                    {words}
                </button>
            }
            .into_any()
        }))
    };
    let shown = match peek(|app| app.panel().cloned()) {
        Some(Panel::Export(what)) => view! { <export::Export what /> }.into_any(),
        Some(Panel::Send(_)) => view! { <send::Send /> }.into_any(),
        Some(Panel::Seats) => view! { <Feedback /> }.into_any(),
        Some(Panel::Forecast) => view! { <Forecast /> }.into_any(),
        Some(Panel::Topic(id)) => maybe(peek(|app| topic(app, &id))),
        _ => ().into_any(),
    };
    view! {
        <Form class="sheet" submit>
            <div class="heading">
                <h2 id="panel-title" tabindex="-1">
                    {move || sheet.with(|sheet| sheet.title.clone())}
                </h2>
                <IconButton icon=Icon::Close label="Close" intent=Intent::Close />
            </div>
            <div class="stack">
                <Parts parts />
                {shown}
            </div>
            {move || maybe(
                has_bar.get().then(|| view! { <ActionBar in_panel=true>{button}</ActionBar> }.into_any()),
            )}
        </Form>
    }
    .into_any()
}

fn topic(app: &App, id: &str) -> Option<AnyView> {
    let topic = wording::topic(app.voice(&app.world()?), app.rule_set()?, id)?;
    Some(view! { <Reference topic=&topic /> }.into_any())
}

/// The answer to the last tap in a panel.
#[component]
fn Feedback() -> AnyView {
    let notice = watch(|app| app.notice.clone());
    view! {
        <div class="good" role="status">
            {move || notice.get().unwrap_or_default()}
        </div>
    }
    .into_any()
}
