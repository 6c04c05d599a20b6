//! The Travel tab: one screen a step, and one main button.

mod display;
mod forecast;

pub use display::TableDisplay;
pub use forecast::{Forecast, ForecastColumn};

use super::later::later;
use super::parts::{ActionBar, Form, Icon, IconButton, Parts, TextButton, maybe};
use super::store::{peek, watch, with_app};
use crate::app::Intent;
use crate::app::forms::{Layout, Part, StepForm, Viewing, first_step_form};
use leptos::prelude::*;

#[component]
pub fn TravelTab() -> AnyView {
    let is_wide = watch(|app| app.is_wide);
    let column = move |side: usize| {
        move || {
            maybe(is_wide.get().then(|| view! { <div class="side stack">{maybe(later().map(|later| untrack(later.columns[side])))}</div> }.into_any()))
        }
    };
    view! { <div class="columns">{column(0)}<Step />{column(1)}</div> }.into_any()
}

#[component]
fn Step() -> AnyView {
    let form = Memo::new(|_| {
        let step_form = later().map_or(first_step_form as fn(Viewing) -> StepForm, |later| later.step_form);
        with_app(|app| app.viewing(step_form).unwrap_or_default())
    });
    let parts = move |stay_in_sight: bool| {
        let is_wanted = move |part: &&Part| matches!(part, Part::Group(Layout::Onward, _)) == stay_in_sight;
        Signal::derive(move || form.with(|form| form.parts.iter().filter(is_wanted).cloned().collect()))
    };
    let submit = Signal::derive(move || form.with(|form| form.main.as_ref()?.intent.clone()));
    let buttons = Memo::new(move |_| form.with(|form| StepForm { parts: Vec::new(), ..form.clone() }));
    view! {
        <Form class="step" submit>
            <div class="stack">
                <Parts parts=parts(false) />
            </div>
            <ActionBar>
                <Parts parts=parts(true) />
                {move || view! { <Buttons form=buttons.get() /> }}
            </ActionBar>
        </Form>
    }
    .into_any()
}

/// Undo, the main button and Interrupt.
#[component]
fn Buttons(form: StepForm) -> AnyView {
    let main = match form.main {
        Some(main) => view! {
            <button type="submit" class="button main">
                {main.words}
            </button>
        }
        .into_any(),
        None => view! { <span class="grow"></span> }.into_any(),
    };
    vec![
        maybe(peek(|app| app.offers(&Intent::Undo)).then(|| {
            view! { <TextButton words="Undo" intent=form.can_undo.then_some(Intent::Undo) /> }.into_any()
        })),
        maybe(
            form.can_redo.then(|| {
                view! { <IconButton icon=Icon::Redo label="Redo" intent=Intent::Redo /> }.into_any()
            }),
        ),
        main,
        maybe(
            form.interrupt
                .map(|action| view! { <TextButton words=&action.words intent=action.intent /> }.into_any()),
        ),
    ]
    .into_any()
}
