//! Forms, and the modal panel.

use super::layout::{Boxed, views};
use super::{Action, Child, Icon, Model, Node, div, icon_button, kids, live, main_button};
use crate::browser::document;
use crate::ui::app::tap;
use crate::ui::model::Focus;
use leptos::prelude::*;
use std::rc::Rc;

/// A form that will not submit while one of its fields cannot be read.
pub fn form(class: &'static str, children: Vec<Node>, submit: Option<Action>) -> Node {
    let on_submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let in_panel = document::exists("dialog[open]");
        let mistaken =
            document::exists(if in_panel { "dialog [aria-invalid]" } else { "main [aria-invalid]" });
        tap(&|model| {
            model.leave_field(None);
            match &submit {
                _ if mistaken => model.focus.set(Some(Focus::Mistake)),
                Some(submit) => submit(model),
                None => {}
            }
        });
    };
    view! { <form class=class novalidate on:submit=on_submit>{views(children)}</form> }.boxed()
}

/// The buttons under the thumb, with the reason above them if the last tap was refused.
pub fn action_bar(error: Option<&str>, buttons: Vec<Node>) -> Node {
    div("actions", kids![live("mistake", "alert", kids![error.map(Child::node)]), div("buttons", buttons)])
}

/// What a panel shows.
pub struct Sheet {
    pub title: String,
    pub body: Vec<Node>,
    pub main: Option<(String, Action)>,
}

impl Sheet {
    pub fn new(title: &str, body: Vec<Node>) -> Self {
        Self { title: title.to_owned(), body, main: None }
    }

    pub fn main(self, words: &str, action: impl Fn(&mut Model) + 'static) -> Self {
        Self { main: Some((words.to_owned(), Rc::new(action))), ..self }
    }

    pub fn done(self) -> Self {
        self.main("Done", Model::close_panel)
    }

    fn draw(self, model: &Model) -> Node {
        let (words, submit) = self.main.unzip();
        let title =
            super::heading(&self.title, Some(icon_button(Icon::Close, "Close", Rc::new(Model::close_panel))));
        let bar = (words.is_some() || model.error.is_some())
            .then(|| action_bar(model.error.as_deref(), kids![words.map(|words| main_button(&words))]));
        form("sheet", kids![title, div("stack", self.body), bar], submit)
    }
}

pub fn dialog(model: &Model, sheet: Option<Sheet>) -> Node {
    let label = sheet.as_ref().map(|sheet| sheet.title.clone());
    let on_cancel = |event: web_sys::Event| {
        // A file picker that is dismissed sends the same event from inside.
        if event.target() == event.current_target() {
            event.prevent_default();
            tap(&Model::close_panel);
        }
    };
    view! { <dialog aria-label=label on:cancel=on_cancel>{sheet.map(|sheet| sheet.draw(model)).node().view()}</dialog> }.boxed()
}

/// Why the last tap on a screen without an action bar was refused.
pub fn page_error(model: &Model) -> Node {
    live(
        "mistake",
        "alert",
        kids![model.error.as_deref().filter(|_| model.panels.is_empty()).map(Child::node)],
    )
}
