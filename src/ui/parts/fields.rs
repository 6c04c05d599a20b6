//! Things to type into.

use super::{Button, Text, maybe};
use crate::app::forms::{BoxStyle, TextBox};
use crate::app::{self, Intent, News};
use crate::browser::{files, shield};
use crate::ui::store::{hear, is_redrawing, peek, send};
use leptos::prelude::*;

fn on_input(field: app::Field) -> impl Fn(web_sys::Event) {
    move |event| send(Intent::Type(field, event_target_value(&event)))
}

fn on_blur(field: app::Field) -> impl Fn(web_sys::FocusEvent) {
    move |_| {
        let typed = move || peek(|app| app.typed(field).cloned());
        if is_redrawing() {
            return;
        }
        match typed() {
            Some(left) if left.mistake.is_some() => shield::after_the_tap(Box::new(move || {
                if typed() == Some(left) {
                    send(Intent::Leave(field));
                }
            })),
            Some(_) => send(Intent::Leave(field)),
            None => {}
        }
    }
}

/// The input alone, named only for screen readers. Show its [`Mistake`] somewhere near it.
#[component]
pub fn Input<'a>(text_box: &'a TextBox) -> AnyView {
    let TextBox { field, label, text, placeholder, style, is_unreadable, .. } = text_box.clone();
    let (class, keys) = match style {
        BoxStyle::Words | BoxStyle::Lines => ("", "text"),
        BoxStyle::Whole => ("", "numeric"),
        BoxStyle::Decimal => ("", "decimal"),
        BoxStyle::Die => ("die", "numeric"),
        BoxStyle::KeptDie => ("die kept", "numeric"),
    };
    view! {
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            class=class
            inputmode=keys
            aria-label=label
            aria-invalid=is_unreadable.then_some("true")
            placeholder=placeholder
            prop:value=text
            on:input=on_input(field)
            on:blur=on_blur(field)
        />
    }
    .into_any()
}

#[component]
pub fn Mistake<'a>(text_box: &'a TextBox) -> AnyView {
    maybe(text_box.mistake.clone().map(|mistake| {
        view! {
            <div class="mistake" role="alert">
                {mistake}
            </div>
        }
        .into_any()
    }))
}

/// An input under its label, between a − and a + if it has steps.
#[component]
pub fn Field<'a>(text_box: &'a TextBox) -> AnyView {
    let (label, input) = (
        view! { <Text class="label" text=&text_box.label /> }.into_any(),
        view! { <Input text_box /> }.into_any(),
    );
    let nudge = |sign: &'static str, verb: &str, text: &String| {
        let (label, intent) =
            (format!("{verb} {}", text_box.label), Intent::Nudge(text_box.field, text.clone()));
        view! {
            <Button class="" pointer_only=true label=Some(label) intent=Some(intent)>
                {sign}
            </Button>
        }
        .into_any()
    };
    let labelled = match &text_box.nudges {
        Some([less, more]) => view! {
            {label}
            <div class="stepper">{nudge("−", "Lower", less)}{input}{nudge("+", "Raise", more)}</div>
        }
        .into_any(),
        None => view! { <label>{label}{input}</label> }.into_any(),
    };
    view! { <div class="field">{labelled}<Mistake text_box /></div> }.into_any()
}

/// For a note or another long text.
#[component]
pub fn LongField<'a>(text_box: &'a TextBox) -> AnyView {
    let TextBox { field, label, text, placeholder, .. } = text_box.clone();
    view! {
        <label class="field">
            <Text class="label" text=&label />
            <textarea
                dir="auto"
                rows="5"
                placeholder=placeholder
                prop:value=text
                on:input=on_input(field)
                on:blur=on_blur(field)
            ></textarea>
        </label>
    }
    .into_any()
}

#[component]
pub fn FilePicker(several: bool) -> AnyView {
    let on_change = |event| files::read_picked(&event, |picked| hear(News::Picked(picked)));
    view! {
        <label class="button file">
            {if several { "Choose files" } else { "Choose a file" }}
            <input type="file" multiple=several on:change=on_change />
        </label>
    }
    .into_any()
}

/// A phone's number pad has no minus. The style sheet shows this only there, beside the box being typed in.
#[component]
pub fn Sign<'a>(text_box: &'a TextBox) -> AnyView {
    let (field, text) = (text_box.field, text_box.text.trim());
    let other = text
        .strip_prefix(['-', '−'])
        .map_or_else(|| format!("−{}", text.trim_start_matches('+')), str::to_owned);
    view! {
        <button
            type="button"
            class="sign"
            tabindex="-1"
            aria-label="Change the sign"
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| send(Intent::Type(field, other.clone()))
        ></button>
    }
    .into_any()
}
