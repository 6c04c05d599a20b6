//! Things to type into. A field keeps its text as typed, and passes on only what it can read.

use super::layout::Boxed;
use super::{Button, Child, Model, Node, Set, div, element, kids, live, span};
use crate::browser::files::{self, Picked};
use crate::formats::typed::{self, Read};
use crate::rules::{Distance, Minutes, Speed, limits};
use crate::ui::app::{read, update};
use crate::wording::units::{duration, plain, signed};
use leptos::prelude::*;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Takes a field's text into the model, or says what is wrong with it.
pub type Accept = Rc<dyn Fn(&mut Model, &str) -> Read<()>>;

pub struct Field {
    /// Also names the field in the model, so no two on one screen may share it.
    pub label: String,
    pub value: String,
    pub placeholder: String,
    /// The on-screen keyboard: "text", "numeric" or "decimal".
    pub keys: &'static str,
    pub class: &'static str,
    /// Tells apart fields that have to share a label.
    pub key: u32,
    pub accept: Accept,
}

impl Field {
    pub fn new(label: &str, value: &str, keys: &'static str, accept: Accept) -> Self {
        Self {
            label: label.to_owned(),
            value: value.to_owned(),
            placeholder: String::new(),
            keys,
            class: "",
            key: 0,
            accept,
        }
    }

    /// For a name or another short text.
    pub fn words(label: &str, value: &str, set: impl Fn(&mut Model, String) + 'static) -> Self {
        Self::new(label, value, "text", Rc::new(move |model, text| short(text).map(|text| set(model, text))))
    }

    pub fn whole(label: &str, value: Option<i32>, range: RangeInclusive<i32>, set: Set<Option<i32>>) -> Self {
        let accept = move |model: &mut Model, text: &str| {
            typed::whole(text, range.clone()).map(|value| set(model, value))
        };
        Self::new(label, &value.map(plain).unwrap_or_default(), "numeric", Rc::new(accept))
    }

    pub fn distance(model: &Model, label: &str, value: Option<Distance>, set: Set<Distance>) -> Self {
        let units = model.prefs.units;
        let accept = move |model: &mut Model, text: &str| {
            let distance =
                if text.trim().is_empty() { Distance::ZERO } else { typed::distance(text, units)? };
            set(model, distance);
            Ok(())
        };
        let value = value.map(|value| units.entry(value)).unwrap_or_default();
        Self::new(&format!("{label} ({})", units.short()), &value, "decimal", Rc::new(accept))
    }

    pub fn speed(model: &Model, label: &str, value: Speed, set: Set<Speed>) -> Self {
        let units = model.prefs.units;
        let accept =
            move |model: &mut Model, text: &str| typed::speed(text, units).map(|speed| set(model, speed));
        Self::new(
            &format!("{label} ({})", units.per_hour()),
            &units.entry(value * Minutes::HOUR),
            "decimal",
            Rc::new(accept),
        )
    }

    pub fn or(self, placeholder: &str) -> Self {
        Self { placeholder: placeholder.to_owned(), ..self }
    }

    pub fn keyed(self, key: usize) -> Self {
        Self { key: key as u32, ..self }
    }

    fn id(&self) -> String {
        format!("{}#{}", self.label, self.key)
    }

    /// What is wrong with the text, once the typist has moved on.
    pub fn mistake(&self, model: &Model) -> Option<Node> {
        let mistake = model.typed(&self.id()).filter(|typed| typed.left)?.mistake.as_deref()?;
        Some(live("mistake", "alert", kids![mistake]))
    }

    fn handlers(&self) -> (impl Fn(web_sys::Event) + use<>, impl Fn(web_sys::FocusEvent) + use<>) {
        let (id, left, accept) = (self.id(), self.id(), self.accept.clone());
        let on_input = move |event: web_sys::Event| {
            let text = event_target_value(&event);
            update(|model| model.type_in(&id, text, &*accept));
        };
        (on_input, move |_| {
            if read(|model| model.typed(&left).is_some()) {
                update(|model| model.leave_field(Some(&left)));
            }
        })
    }

    fn shown(&self, model: &Model) -> (String, Option<&'static str>) {
        let typed = model.typed(&self.id());
        (
            typed.map_or(&self.value, |typed| &typed.text).clone(),
            typed.and_then(|typed| typed.mistake.as_ref()).map(|_| "true"),
        )
    }

    /// The input alone, named only for screen readers. Show [`Self::mistake`] somewhere near it.
    pub fn bare(self, model: &Model) -> Node {
        let ((on_input, on_blur), (value, invalid)) = (self.handlers(), self.shown(model));
        view! {
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                class=self.class
                inputmode=self.keys
                aria-label=self.label
                aria-invalid=invalid
                placeholder=self.placeholder
                prop:value=value
                on:input=on_input
                on:blur=on_blur
            />
        }
        .boxed()
    }

    pub fn draw(self, model: &Model) -> Node {
        let (label, mistake) = (span("label", &self.label), self.mistake(model));
        div("field", kids![element("LABEL", "", kids![label, self.bare(model)]), mistake])
    }

    pub fn multiline(self, model: &Model) -> Node {
        let ((on_input, on_blur), (value, invalid)) = (self.handlers(), self.shown(model));
        let (label, mistake) = (span("label", &self.label), self.mistake(model));
        let area = view! {
            <textarea dir="auto" rows="5" aria-invalid=invalid placeholder=self.placeholder prop:value=value on:input=on_input on:blur=on_blur></textarea>
        };
        div("field", kids![element("LABEL", "", kids![label, area.boxed()]), mistake])
    }

    /// With a button on either side, since a phone's number pad has no minus. `step` gets −1 or 1.
    pub fn stepped(self, model: &Model, step: Set<i32>) -> Node {
        let nudge = |sign: &str, verb: &str, by: i32| {
            let (step, id) = (step.clone(), self.id());
            let action = move |model: &mut Model| {
                model.forget_typed(&id);
                step(model, by);
            };
            Button { pointer_only: true, ..Button::new("", sign, Rc::new(action)) }
                .named(&format!("{verb} {}", self.label))
                .draw()
        };
        let (less, more, label, mistake) = (
            nudge("−", "Lower", -1),
            nudge("+", "Raise", 1),
            span("label", &self.label),
            self.mistake(model),
        );
        div("field", kids![label, div("stepper", kids![less, self.bare(model), more]), mistake])
    }
}

fn short(text: &str) -> Read<String> {
    let fits = text.chars().count() <= limits::NAME_CHARACTERS;
    fits.then(|| text.trim().to_owned())
        .ok_or_else(|| format!("That is longer than {} characters.", limits::NAME_CHARACTERS))
}

/// A whole number that may be left blank. From blank, a step starts at `start`.
pub struct Stepper {
    pub value: Option<i32>,
    pub range: RangeInclusive<i32>,
    pub start: i32,
    pub key: usize,
}

impl Stepper {
    pub fn draw(self, model: &Model, label: &str, placeholder: &str, set: Set<Option<i32>>) -> Node {
        let Self { value, range, start, key } = self;
        let mut field = Field::whole(label, value, range.clone(), set.clone()).or(placeholder).keyed(key);
        if *range.start() < 0 {
            field.value = value.map(signed).unwrap_or_default();
        }
        field.stepped(
            model,
            Rc::new(move |model, by| {
                set(model, Some((value.unwrap_or(start) + by).clamp(*range.start(), *range.end())))
            }),
        )
    }
}

/// A count from `range`. A blank counts as the value nearest 0.
pub fn counter(
    model: &Model,
    label: &str,
    value: i32,
    range: RangeInclusive<i32>,
    set: impl Fn(&mut Model, i32) + 'static,
) -> Node {
    let blank = 0.clamp(*range.start(), *range.end());
    let set = Rc::new(move |model: &mut Model, value: Option<i32>| set(model, value.unwrap_or(blank)));
    Stepper { value: Some(value), range, start: 0, key: 0 }.draw(model, label, "", set)
}

/// A length of time, stepped by `step`. A bare number is hours, unless the step is shorter than half of one.
pub fn time_span(
    model: &Model,
    label: &str,
    value: Minutes,
    range: RangeInclusive<Minutes>,
    step: Minutes,
    set: Set<Minutes>,
) -> Node {
    let (least, most, set_typed) = (*range.start(), *range.end(), set.clone());
    let accept = move |model: &mut Model, text: &str| match typed::duration(
        text,
        if step.0 < 30 { Minutes(1) } else { Minutes::HOUR },
    )? {
        time if range.contains(&time) => {
            set_typed(model, time);
            Ok(())
        }
        _ => Err(format!("That must be from {} to {}.", duration(least), duration(most))),
    };
    let nudge = move |model: &mut Model, by| set(model, (value + Minutes(by * step.0)).clamp(least, most));
    Field::new(label, &duration(value), "text", Rc::new(accept)).stepped(model, Rc::new(nudge))
}

/// A note or another long text.
pub fn long_text(
    model: &Model,
    label: &str,
    value: &str,
    placeholder: &str,
    set: fn(&mut Model, String),
) -> Node {
    let accept = move |model: &mut Model, text: &str| {
        set(model, text.to_owned());
        Ok(())
    };
    Field::new(label, value, "text", Rc::new(accept)).or(placeholder).multiline(model)
}

pub fn file_picker(words: &'static str, several: bool, take: fn(&mut Model, Picked)) -> Node {
    let on_change =
        move |event| files::read_picked(&event, Box::new(move |picked| update(|model| take(model, picked))));
    view! { <label class="button file">{words.node().view()}<input type="file" multiple=several on:change=on_change /></label> }.boxed()
}
