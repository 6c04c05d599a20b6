//! The map: a journey's, and the editor. A release keeps all of this in a module of its own.

mod land;
mod lens;
mod marks;
mod viewer;

use super::later::MapScreens;
use super::parts::{ActionBar, Banners, Button, Form, Icon, Parts, TextButton, maybe};
use super::store::{watch, watch_journey, with_journey};
use crate::app::Intent;
use crate::app::forms::tapped;
use crate::app::maps::{MAP_CODE, Mapping};
use leptos::prelude::*;
use viewer::Viewer;

pub fn screens() -> MapScreens {
    MapScreens {
        code: MAP_CODE,
        editor: || view! { <Editor /> }.into_any(),
        map: || view! { <JourneyMap /> }.into_any(),
    }
}

#[component]
fn JourneyMap() -> AnyView {
    let spread = watch_journey(|viewing| viewing.app.spread().unwrap_or_default());
    let parts = Signal::derive(|| with_journey(tapped).into());
    view! {
        <Viewer spread />
        <Parts parts />
    }
    .into_any()
}

#[component]
fn Editor() -> AnyView {
    let sheet = watch(|app| app.maps.code.map(|code| (code.sheet)(app)).unwrap_or_default());
    let (spread, is_open) =
        (watch(|app| app.spread().unwrap_or_default()), watch(|app| app.maps.editor.is_some()));
    let can_undo = watch(|app| app.maps.editor.as_ref().is_some_and(|editor| !editor.past.is_empty()));
    let parts = Signal::derive(move || sheet.with(|sheet| sheet.parts.as_slice().into()));
    let submit = Signal::derive(move || sheet.with(|sheet| sheet.main.as_ref()?.intent.clone()));
    let undo = move || view! { <TextButton words="Undo" intent=can_undo.get().then_some(Intent::Map(Mapping::Undo)) /> };
    view! {
        <div class="journey untabbed editor">
            <header class="plain">
                <Button class="back" intent=Some(Intent::Map(Mapping::Done))>
                    {Icon::Home.drawing()}
                    "Back"
                </Button>
                <h1 dir="auto">{move || sheet.with(|sheet| sheet.title.clone())}</h1>
            </header>
            <main>
                {move || maybe(is_open.get().then(|| view! { <Viewer spread /> }.into_any()))}
                <Form class="step" submit>
                    <div class="stack">
                        <h2 class="unseen" tabindex="-1">
                            "Set up the map"
                        </h2>
                        <Banners />
                        <Parts parts />
                    </div>
                    <ActionBar>
                        {undo} <button type="submit" class="button main">
                            {move || {
                                sheet
                                    .with(|sheet| {
                                        sheet.main.as_ref().map(|main| main.words.clone()).unwrap_or_default()
                                    })
                            }}
                        </button>
                    </ActionBar>
                </Form>
            </main>
        </div>
    }
    .into_any()
}
