//! The wording's lines and gauges on screen.

use super::{each, maybe};
use crate::app::{Intent, Panel};
use crate::ui::store::send;
use crate::wording::{Gauge, Line, Phrase, Tone};
use leptos::prelude::*;

fn tone_class(tone: Tone) -> &'static str {
    ["", "good", "bad", "secret", "struck"][tone as usize]
}

/// A run of words.
#[component]
pub fn Text<'a>(class: &'static str, text: &'a str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

/// A phrase that names a rule opens it.
pub fn phrase(phrase: &Phrase) -> AnyView {
    let text = phrase.text.clone();
    match (phrase.topic, phrase.tone) {
        (Some(topic), tone) => {
            let class = ["term", "term good", "term bad", "term secret", "term"][tone as usize];
            let open = move |_| send(Intent::open(Panel::Topic(topic.to_owned())));
            // A button would not wrap with its sentence. The Rules tab is the keyboard's way to the same entry.
            view! {
                <span class=class role="button" tabindex="-1" on:click=open>
                    {text}
                </span>
            }
            .into_any()
        }
        (None, Tone::Plain) => text.into_any(),
        (None, Tone::Struck) => view! { <s>{text}</s> }.into_any(),
        (None, tone) => view! { <Text class=tone_class(tone) text=&text /> }.into_any(),
    }
}

#[component]
pub fn Para<'a>(
    #[prop(optional)] class: &'static str,
    #[prop(optional)] role: Option<&'static str>,
    line: &'a Line,
) -> AnyView {
    view! {
        <p class=class role=role>
            {each(&line.0, phrase)}
        </p>
    }
    .into_any()
}

/// A line inside a button, where its terms cannot be buttons of their own.
#[component]
pub fn InertLine<'a>(line: &'a Line) -> AnyView {
    let phrases =
        each(&line.0, |phrase| view! { <Text class=tone_class(phrase.tone) text=&phrase.text /> }.into_any());
    view! { <span class="detail">{phrases}</span> }.into_any()
}

/// A screen's heading, which takes the focus after each step.
#[component]
pub fn Heading<'a>(title: &'a str, #[prop(optional_no_strip)] beside: Option<Phrase>) -> AnyView {
    let beside = beside.map(|words| {
        if words.topic.is_some() {
            phrase(&words)
        } else {
            view! { <Text class="soft" text=&words.text /> }.into_any()
        }
    });
    view! {
        <div class="heading">
            <h2 tabindex="-1">{title.to_owned()}</h2>
            {maybe(beside)}
        </div>
    }
    .into_any()
}

#[component]
pub fn Gauges<'a>(class: &'static str, gauges: &'a [Gauge]) -> AnyView {
    let gauge = |gauge: &Gauge| {
        view! {
            <span class=if gauge.is_secret { "secret" } else { "" }>
                <b>{gauge.value.clone()}</b>
                {format!(" {}", gauge.label)}
            </span>
        }
        .into_any()
    };
    view! { <div class=class>{each(gauges, gauge)}</div> }.into_any()
}

/// Six marks, of which `level` are filled.
#[component]
pub fn Pips(label: &'static str, level: u8) -> AnyView {
    let marks =
        each(0..6, |mark| view! { <Text class=if mark < level { "on" } else { "" } text="" /> }.into_any());
    view! {
        <div class="pips" role="img" aria-label=format!("{label} {level} of 6")>
            {marks}
        </div>
    }
    .into_any()
}

#[component]
pub fn Total<'a>(value: &'a Phrase) -> AnyView {
    let class = ["total", "total good", "total bad", "total secret", "total"][value.tone as usize];
    view! { <Text class text=&value.text /> }.into_any()
}
