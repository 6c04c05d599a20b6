//! Ways to pick among a few things.

use super::layout::{Boxed, views};
use super::{Action, Button, Model, Node, Set, element, group, kids, span};
use crate::ui::app::tap;
use leptos::prelude::*;
use std::rc::Rc;

/// What picking the option at an index does.
pub type Pick = Set<usize>;

pub struct Select {
    pub class: &'static str,
    pub label: String,
    /// Each option's words, and whether it can be picked.
    pub options: Vec<(String, bool)>,
    pub chosen: Option<usize>,
    pub pick: Pick,
}

impl Select {
    pub fn new(label: &str, options: &[&str], chosen: Option<usize>, pick: Pick) -> Self {
        let options = options.iter().map(|&words| (words.to_owned(), true)).collect();
        Self { class: "", label: label.to_owned(), options, chosen, pick }
    }

    /// The select alone, named only for screen readers.
    pub fn bare(self) -> Node {
        let Self { class, label, options, chosen, pick } = self;
        let option = |(index, (words, open)): (usize, (String, bool))| {
            view! { <option value=index.to_string() disabled=!open prop:selected=Some(index) == chosen>{words}</option> }.boxed()
        };
        let options: Vec<Node> = options.into_iter().enumerate().map(option).collect();
        let on_change = move |event| {
            event_target_value(&event).parse().into_iter().for_each(|index| tap(&|model| pick(model, index)))
        };
        view! { <select class=class aria-label=label on:change=on_change>{views(options)}</select> }.boxed()
    }

    /// The choice as words in a row, with the select lying unseen over them.
    pub fn inline(self, words: &str) -> Node {
        element("SPAN", "inline-select", kids![super::echo(words), self.bare()])
    }

    pub fn draw(self) -> Node {
        element("LABEL", "field", kids![span("label", &self.label), self.bare()])
    }
}

/// A labelled select over plain values.
pub fn select<T: Copy + PartialEq + 'static>(
    label: &str,
    values: &[T],
    words: impl Fn(T) -> String,
    chosen: T,
    pick: impl Fn(&mut Model, T) + 'static,
) -> Node {
    let (options, values) = (values.iter().map(|&value| (words(value), true)).collect(), values.to_vec());
    let chosen = values.iter().position(|&value| value == chosen);
    let pick = Rc::new(move |model: &mut Model, index: usize| {
        values.get(index).into_iter().for_each(|&value| pick(model, value))
    });
    Select { class: "", label: label.to_owned(), options, chosen, pick }.draw()
}

/// Buttons side by side, of which one is on. Each has a title and a smaller line, which may be empty.
pub fn segments(
    class: &'static str,
    label: &str,
    options: &[(&str, &str)],
    chosen: Option<usize>,
    pick: Pick,
) -> Node {
    let segment = |(index, &(title, detail)): (usize, &(&str, &str))| {
        let pick = pick.clone();
        let content = kids![span("title", title), (!detail.is_empty()).then(|| span("detail", detail))];
        Button {
            content,
            pressed: Some(Some(index) == chosen),
            action: Some(Rc::new(move |model| pick(model, index))),
            ..Button::default()
        }
        .draw()
    };
    group(class, label, options.iter().enumerate().map(segment).collect())
}

pub fn chip(words: &str, on: bool, action: Action) -> Node {
    Button { pressed: Some(on), ..Button::new("chip", words, action) }.draw()
}

/// A row of chips under a label.
pub fn chips(label: &str, chips: Vec<Node>) -> Node {
    super::div("field", kids![span("label", label), group("cluster", label, chips)])
}

/// Adds `entry` to the list, or takes it out if it is there.
pub fn flip<T: PartialEq>(list: &mut Vec<T>, entry: T) {
    match list.iter().position(|other| *other == entry) {
        Some(index) => drop(list.remove(index)),
        None => list.push(entry),
    }
}

/// A checkbox with a title and a smaller line, which may be empty.
pub fn toggle(title: &str, detail: &str, on: bool, set: impl Fn(&mut Model, bool) + 'static) -> Node {
    checkbox(title, detail, on, Rc::new(move |model| set(model, !on)))
}

fn checkbox(title: &str, detail: &str, on: bool, action: Action) -> Node {
    let words = element(
        "SPAN",
        "grow",
        kids![span("title", title), (!detail.is_empty()).then(|| span("detail", detail))],
    );
    view! { <label class="toggle"><input type="checkbox" prop:checked=on on:change=move |_| tap(&*action) />{words.view()}</label> }.boxed()
}
