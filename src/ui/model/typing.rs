//! Text while it is being typed. Each keystroke is read against the model as it stood before the
//! first one, so that the blanks and prefixes on the way to a value leave no trace.

use super::{Draft, Form, Model, Panel};
use crate::formats::typed::Read;
use serde::{Deserialize, Serialize};

/// A field's text, kept as typed while it has the keyboard or cannot be read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Typed {
    pub field: String,
    /// How many panels were open.
    pub depth: u8,
    pub text: String,
    pub mistake: Option<String>,
    /// The typist has moved on, so it is time to point out a mistake.
    pub left: bool,
}

/// All that a field can change, as it was before the first keystroke.
#[derive(Clone)]
pub struct BeforeTyping {
    field: String,
    panels: Vec<Panel>,
    form: Form,
    draft: Option<Draft>,
    cursor: usize,
}

impl Model {
    pub fn typed(&self, field: &str) -> Option<&Typed> {
        self.typed.iter().find(|typed| typed.field == field)
    }

    pub fn type_in(&mut self, field: &str, text: String, accept: &dyn Fn(&mut Self, &str) -> Read<()>) {
        let before = match self.before_typing.take().filter(|before| before.field == field) {
            Some(before) => {
                self.take_back_to(before.cursor);
                let BeforeTyping { panels, form, draft, .. } = before.clone();
                (self.panels, self.form, self.draft) = (panels, form, draft);
                before
            }
            None => BeforeTyping {
                field: field.to_owned(),
                panels: self.panels.clone(),
                form: self.form.clone(),
                draft: self.draft.clone(),
                cursor: self.cursor(),
            },
        };
        (self.error, self.notice) = (None, None);
        let mistake = accept(self, &text).err();
        self.forget_typed(field);
        self.typed.push(Typed {
            field: field.to_owned(),
            depth: self.panels.len() as u8,
            text,
            mistake,
            left: false,
        });
        self.before_typing = Some(before);
    }

    /// Drops the corrections that earlier keystrokes made to the journey.
    fn take_back_to(&mut self, cursor: usize) {
        if self.cursor() > cursor {
            self.change_journey(&mut |journey| {
                journey.seek(cursor);
                journey.forget_undone();
                true
            });
        }
    }

    pub fn forget_typed(&mut self, field: &str) {
        self.typed.retain(|typed| typed.field != field);
    }

    /// A field that was left shows its value again, unless it holds a mistake.
    pub fn leave_field(&mut self, field: Option<&str>) {
        self.before_typing = None;
        self.typed.retain_mut(|typed| {
            typed.left |= field.is_none_or(|field| field == typed.field);
            !typed.left || typed.mistake.is_some()
        });
    }

    pub fn panel_has_mistake(&self) -> bool {
        self.typed
            .iter()
            .any(|typed| usize::from(typed.depth) == self.panels.len() && typed.mistake.is_some())
    }
}
