//! One step of a journey.

use crate::rules::{Call, Command, Edit, Event, Input, Roll, StepKind};
use serde::{Deserialize, Serialize};

/// One thing that a person did, and all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub input: Input,
    pub events: Vec<Event>,
    /// Undone and redone together with the step before it.
    pub joined: bool,
    /// Filled in by the app under standing orders, so it holds nothing that anyone entered.
    pub by_orders: bool,
}

impl Step {
    /// The step as the players saw it, if they saw it at all.
    pub fn for_players(&self) -> Option<Self> {
        let events = self.events.iter().filter_map(Event::for_players).collect();
        Some(Self { input: self.input.for_players()?, events, ..*self })
    }

    /// None for a correction.
    pub fn kind(&self) -> Option<StepKind> {
        self.input.command.kind()
    }

    /// A note's text, and whether it is for the DM alone.
    pub fn note(&self) -> Option<(&str, bool)> {
        match &self.input.command {
            Command::Edit(Edit::Note(text)) => Some((text, false)),
            Command::Edit(Edit::SecretNote(text)) => Some((text, true)),
            _ => None,
        }
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        self.events.iter().filter_map(Event::roll)
    }

    /// What the table said of rolls that the step did not come to.
    pub fn unspent_calls(&self) -> impl Iterator<Item = &Call> {
        self.input.calls.iter().filter(|call| self.rolls().all(|roll| roll.check.key != call.key))
    }
}
