//! Text while it is being typed. Each keystroke is read against the app as it stood before the
//! first one, so that the blanks and prefixes on the way to a value leave no trace.

use super::{Actor, App, Desk, Draft, Field, Intent, NewJourney, OpenPanel, Tab};
use crate::journey::Journey;
use crate::planner::Halt;
use serde::{Deserialize, Serialize};

/// A field's text, kept as typed while it has the keyboard or cannot be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    pub field: Field,
    pub text: String,
    pub mistake: Option<String>,
    /// The typist has moved on, so it is time to point out a mistake.
    pub left: bool,
}

/// All that a field can change, as it was before the first keystroke.
#[derive(Clone)]
struct Before {
    field: Field,
    panels: Vec<OpenPanel>,
    desk: Desk,
    draft: Result<Draft, Halt>,
    new_journey: Option<NewJourney>,
    /// Once a keystroke has corrected it.
    journey: Option<Journey>,
}

#[derive(Default)]
pub(super) struct Typing {
    before: Option<Before>,
    /// Text in the fields that belong to no form.
    loose: Vec<Typed>,
}

impl App {
    pub fn typed(&self, field: Field) -> Option<&Typed> {
        let lists = [
            self.panels.last().map(|open| &open.typed),
            self.draft().ok().map(|draft| &draft.typed),
            self.being_entered().map(|new| &new.typed),
            Some(&self.typing.loose),
        ];
        lists.into_iter().flatten().flatten().find(|typed| typed.field == field)
    }

    /// Changes the texts of the form that has the keyboard.
    fn change_typed(&mut self, change: &mut dyn FnMut(&mut Vec<Typed>)) {
        let turn = self.desk.follows.turn;
        match (self.panels.last_mut(), &mut self.draft, &mut self.new_journey) {
            (Some(open), ..) => change(&mut open.typed),
            (_, Ok(draft), _) if self.address.tab() == Some(Tab::Travel) => {
                let before = draft.typed.clone();
                change(&mut draft.typed);
                if draft.typed != before {
                    self.desk.keep(draft.clone(), turn);
                }
            }
            (.., Some(new)) if self.address == super::Address::New => change(&mut new.typed),
            _ => change(&mut self.typing.loose),
        }
    }

    pub(super) fn stop_typing(&mut self) {
        self.typing.before = None;
    }

    pub(super) fn type_in(&mut self, actor: Actor, field: Field, text: String) {
        let mut before = match self.typing.before.take().filter(|before| before.field == field) {
            Some(before) => {
                let Before { panels, desk, draft, new_journey, journey, .. } = before.clone();
                if let Some(earlier) = journey {
                    self.change_journey(&mut |journey, _| {
                        journey.clone_from(&earlier);
                        true
                    });
                }
                (self.panels, self.desk, self.draft, self.new_journey) = (panels, desk, draft, new_journey);
                before
            }
            None => Before {
                field,
                panels: self.panels.clone(),
                desk: self.desk.clone(),
                draft: self.draft.clone(),
                new_journey: self.new_journey.clone(),
                journey: None,
            },
        };
        let read = self.read(field, &text);
        let mistake = read.as_ref().err().cloned();
        if let Some(intent) = read.ok().filter(|intent| actor.may(intent)) {
            if matches!(intent, Intent::Correct(_)) {
                before.journey = self.journey().cloned();
            }
            self.carry_out(actor, intent);
        }
        self.note_typed(field, text, mistake);
        self.typing.before = Some(before);
    }

    pub(super) fn note_typed(&mut self, field: Field, text: String, mistake: Option<String>) {
        self.change_typed(&mut |typed| {
            typed.retain(|typed| typed.field != field);
            typed.push(Typed { field, text: text.clone(), mistake: mistake.clone(), left: false });
        });
    }

    pub(super) fn nudge(&mut self, actor: Actor, field: Field, text: &str) {
        self.change_typed(&mut |typed| typed.retain(|typed| typed.field != field));
        if let Ok(intent) = self.read(field, text) {
            self.attempt(actor, intent);
        }
    }

    /// A field that was left shows its value again, unless it holds a mistake.
    pub(super) fn leave_fields(&mut self, only: Option<Field>) {
        self.change_typed(&mut |typed| {
            typed.retain_mut(|typed| {
                typed.left |= only.is_none_or(|field| field == typed.field);
                !typed.left || typed.mistake.is_some()
            });
        });
    }
}
