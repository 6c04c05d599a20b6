//! A journey in one piece, as it travels in a file, in a link or to the worker.

use super::packing::Unreadable;
use crate::journey::{Asides, Journey, Step, Waiting};
use crate::rules::{Command, Edit, Setup, limits};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holds {
    #[default]
    Journey,
    /// A party kept for later, as a journey that has not begun.
    Party,
    /// A journey without its secrets, which is only ever shown in Player view.
    PlayersCopy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    pub name: String,
    pub holds: Holds,
    pub seed: u64,
    /// How many of the steps are done; the others have been undone.
    pub cursor: u32,
    pub setup: Arc<Setup>,
    pub steps: Vec<Arc<Step>>,
    /// Steps that were taken back or no longer fit, to be played again.
    pub waiting: Vec<Waiting>,
}

impl Parcel {
    pub fn of(name: &str, holds: Holds, journey: &Journey) -> Self {
        Self {
            name: name.to_owned(),
            holds,
            seed: journey.seed(),
            cursor: journey.cursor() as u32,
            setup: journey.setup().clone(),
            steps: journey.steps().to_vec(),
            waiting: journey.asides().waiting.clone(),
        }
    }

    pub fn has_a_map(&self) -> bool {
        self.setup.known.is_some()
            || self.steps.iter().any(|step| matches!(step.input.command, Command::Edit(Edit::Survey(_))))
    }

    /// The journey, if every step of it can have happened.
    pub fn open(&self) -> Result<Journey, Unreadable> {
        if self.cursor as usize > self.steps.len() || self.name.chars().count() > limits::TITLE_CHARACTERS {
            return Err(Unreadable::Damaged);
        }
        let mut journey =
            Journey::begin((*self.setup).clone(), self.seed).map_err(|_| Unreadable::Damaged)?;
        self.steps
            .iter()
            .try_for_each(|step| journey.append(step.clone()))
            .map_err(|_| Unreadable::Damaged)?;
        journey.seek(self.cursor as usize);
        Ok(journey.with_asides(Arc::new(Asides { waiting: self.waiting.clone(), ..Asides::default() })))
    }
}
