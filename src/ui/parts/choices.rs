//! Ways to pick among a few things.

use super::buttons::is_offered;
use super::{Button, Text, each, maybe};
use crate::app::forms::{Action, Choice, Look};
use crate::ui::store::send;
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn Options(choice: Arc<Choice>) -> AnyView {
    let (label, options) = (&choice.label, &choice.options);
    let chips = |pressable: bool, shown: usize| {
        let chip = |option: &Action| {
            let (words, intent) = (option.words.clone(), option.intent.clone());
            match pressable {
                true => view! {
                    <Button class="chip" pressed=option.is_on intent>
                        {words}
                    </Button>
                }
                .into_any(),
                false => view! {
                    <Button class="chip" intent>
                        {words}
                    </Button>
                }
                .into_any(),
            }
        };
        let (first, others) = options.split_at(shown.min(options.len()));
        let mut chips = each(first, chip);
        if !others.is_empty() {
            let chosen = others.iter().find(|option| option.is_on);
            let class = if chosen.is_some() { "chip inline-select chosen" } else { "chip inline-select" };
            chips.push(inline_select(class, chosen.map_or("Others", |option| &option.words), choice.clone()));
        }
        group("cluster", label, chips)
    };
    let caption = || view! { <Text class="label" text=label /> }.into_any();
    match choice.look {
        Look::Segments => group("segments", label, each(options, segment)),
        Look::WordySegments => group("segments wordy", label, each(options, segment)),
        Look::UnlabelledChips => chips(true, usize::MAX),
        Look::Chips | Look::Buttons | Look::FirstChips(_) => {
            let shown = if let Look::FirstChips(shown) = choice.look { shown } else { usize::MAX };
            view! { <div class="field">{caption()}{chips(choice.look != Look::Buttons, shown)}</div> }
                .into_any()
        }
        Look::List => view! { <label class="field">{caption()}{select(choice.clone())}</label> }.into_any(),
        Look::Inline => {
            let chosen = options.iter().find(|option| option.is_on);
            inline_select("inline-select", chosen.map_or("", |option| &option.words), choice.clone())
        }
    }
}

/// It reads as those words, with the select lying unseen over them.
fn inline_select(class: &'static str, words: &str, choice: Arc<Choice>) -> AnyView {
    view! {
        <span class=class>
            <span aria-hidden="true">{words.to_owned()}</span>
            {select(choice)}
        </span>
    }
    .into_any()
}

pub fn group(class: &'static str, label: &str, inside: Vec<AnyView>) -> AnyView {
    view! {
        <div class=class role="group" aria-label=label.to_owned()>
            {inside}
        </div>
    }
    .into_any()
}

/// An option's title, and its smaller line if it has one.
fn words(option: &Action) -> Vec<AnyView> {
    let detail =
        (!option.detail.is_empty()).then(|| view! { <Text class="detail" text=&option.detail /> }.into_any());
    vec![view! { <Text class="title" text=&option.words /> }.into_any(), maybe(detail)]
}

fn segment(option: &Action) -> AnyView {
    let words = words(option);
    view! {
        <Button class="" pressed=option.is_on intent=option.intent.clone()>
            {words}
        </Button>
    }
    .into_any()
}

fn select(choice: Arc<Choice>) -> AnyView {
    let options = each(choice.options.iter().enumerate(), |(place, option)| {
        let words = if option.detail.is_empty() {
            option.words.clone()
        } else {
            format!("{} ({})", option.words, option.detail)
        };
        view! {
            <option
                value=place.to_string()
                disabled=!option.intent.as_ref().is_some_and(is_offered)
                prop:selected=option.is_on
            >
                {words}
            </option>
        }
        .into_any()
    });
    let label = choice.label.clone();
    let on_change = move |event: web_sys::Event| {
        let select = event_target::<web_sys::HtmlSelectElement>(&event);
        let picked =
            choice.options.get(select.selected_index() as usize).and_then(|option| option.intent.clone());
        // It shows what the app holds, even if the app refuses.
        select.set_selected_index(
            choice.options.iter().position(|option| option.is_on).map_or(-1, |place| place as i32),
        );
        picked.into_iter().for_each(send);
    };
    view! {
        <select aria-label=label on:change=on_change>
            {options}
        </select>
    }
    .into_any()
}

/// A checkbox with a title and a smaller line.
#[component]
pub fn Toggle(action: Arc<Action>) -> AnyView {
    let (words, is_on, is_fixed) =
        (words(&action), action.is_on, !action.intent.as_ref().is_some_and(is_offered));
    let on_change = move |event: web_sys::Event| {
        event_target::<web_sys::HtmlInputElement>(&event).set_checked(is_on);
        action.intent.iter().cloned().for_each(send);
    };
    view! {
        <label class="toggle">
            <input type="checkbox" disabled=is_fixed prop:checked=is_on on:change=on_change />
            <span class="grow">{words}</span>
        </label>
    }
    .into_any()
}
