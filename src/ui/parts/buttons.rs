//! Things to press.

use super::layout::{Boxed, views};
use super::{Child, Icon, Model, Node, Panel, div, kids, name, span};
use crate::ui::app::tap;
use leptos::prelude::*;
use std::rc::Rc;

/// What a tap does to the model.
pub type Action = Rc<dyn Fn(&mut Model)>;

/// What a control does to the model with its new value.
pub type Set<T> = Rc<dyn Fn(&mut Model, T)>;

/// A button in full. The functions below cover the usual kinds.
#[derive(Default)]
pub struct Button {
    pub class: &'static str,
    pub content: Vec<Node>,
    /// Its name for a screen reader, where the content does not say enough.
    pub label: Option<String>,
    pub pressed: Option<bool>,
    pub expanded: Option<bool>,
    /// Left out of the Tab order, as one of many small terms in a row is.
    pub pointer_only: bool,
    /// None disables it.
    pub action: Option<Action>,
}

impl Button {
    pub fn new(class: &'static str, words: &str, action: Action) -> Self {
        Self { class, content: kids![words], action: Some(action), ..Self::default() }
    }

    pub fn named(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { action: self.action.filter(|_| enabled), ..self }
    }

    pub fn draw(self) -> Node {
        let Self { class, content, label, pressed, expanded, pointer_only, action } = self;
        let flag = |flag: Option<bool>| flag.map(|on| if on { "true" } else { "false" });
        view! {
            <button
                type="button"
                class=class
                aria-label=label
                aria-pressed=flag(pressed)
                aria-expanded=flag(expanded)
                tabindex=pointer_only.then_some("-1")
                disabled=action.is_none()
                on:click=move |_| action.iter().for_each(|action| tap(&**action))
            >
                {views(content)}
            </button>
        }
        .boxed()
    }
}

pub fn button(words: &str, action: impl Fn(&mut Model) + 'static) -> Node {
    Button::new("button", words, Rc::new(action)).draw()
}

/// A button that looks like a link, for what is one tap deeper.
pub fn quiet(words: &str, action: impl Fn(&mut Model) + 'static) -> Node {
    Button::new("quiet", words, Rc::new(action)).draw()
}

pub fn opens(panel: Panel) -> Action {
    Rc::new(move |model| model.open_panel(panel.clone()))
}

pub fn opener(class: &'static str, words: &str, panel: Panel) -> Node {
    Button::new(class, words, opens(panel)).draw()
}

pub fn icon_button(icon: Icon, label: &str, action: Action) -> Node {
    Button { class: "icon-button", content: vec![icon.draw()], action: Some(action), ..Button::default() }
        .named(label)
        .draw()
}

/// A whole row to tap: a title, a line under it, and something at its end.
pub fn tap_row(title: &str, detail: Node, end: Option<Node>, action: Action) -> Node {
    let content = kids![super::element("SPAN", "grow", kids![name("title", title), detail]), end];
    Button { class: "row", content, action: Some(action), ..Button::default() }.draw()
}

pub fn menu_row(title: &str, detail: &str, action: Action) -> Node {
    tap_row(title, span("detail", detail), None, action)
}

pub fn link(class: &'static str, address: String, is_current: bool, content: Vec<Node>) -> Node {
    view! { <a class=class href=address aria-current=is_current.then_some("page")>{views(content)}</a> }
        .boxed()
}

/// The form's submit button.
pub fn main_button(words: &str) -> Node {
    let words = words.to_owned();
    view! { <button type="submit" class="button main">{words}</button> }.boxed()
}

/// A heading that opens to show more. What is inside is built only while it is open.
pub fn fold(model: &Model, id: &str, title: &str, inside: &dyn Fn() -> Vec<Node>) -> Node {
    let (open, id) = (model.is_unfolded(id), id.to_owned());
    let flip = move |model: &mut Model| {
        model.unfolded.retain(|other| *other != id);
        model.unfolded.extend((!open).then(|| id.clone()));
    };
    let title = Button { expanded: Some(open), ..Button::new("fold-title", title, Rc::new(flip)) };
    div("fold", kids![title.draw(), open.then(|| div("stack", inside())).node()])
}
