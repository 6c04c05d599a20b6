//! Steps that were taken back, or no longer fit, and wait to be played again.

use super::{Journey, OtherPast, Step};
use crate::rules::{Command, Input, Refusal};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub step: Arc<Step>,
    /// For a correction that sets many values at once: those that it found.
    pub was: Option<Command>,
}

/// What a journey keeps beside its steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Asides {
    /// They follow the undone steps, if there are any.
    pub waiting: Vec<Waiting>,
    /// The pasts that mends replaced, the latest last, and the mends that were undone.
    pub before_mends: Vec<OtherPast>,
    pub undone_mends: Vec<OtherPast>,
}

impl Asides {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.before_mends.is_empty() && self.undone_mends.is_empty()
    }
}

impl Journey {
    /// Where the undone steps begin that are worth playing again. Those before it are the
    /// corrections and the run that Undo stopped at, which the table meant to be rid of.
    fn first_worth_keeping(&self) -> usize {
        let undone = &self.steps()[self.cursor()..];
        let corrections = undone.iter().take_while(|step| step.kind().is_none()).count();
        self.cursor() + corrections
    }

    /// The undone steps to keep, each with its place.
    fn undone(&self) -> impl Iterator<Item = (usize, &Arc<Step>)> {
        let first = self.first_worth_keeping();
        let later = self.steps().get(first + 1..).unwrap_or_default();
        let run_ends = first + 1 + later.iter().take_while(|step| step.joined).count();
        self.steps()
            .iter()
            .enumerate()
            .skip(first)
            .filter(move |(at, step)| *at >= run_ends || !step.by_orders)
    }

    /// Every step that lies ahead of the cursor and will be offered again, in order.
    pub fn ahead(&self) -> impl Iterator<Item = &Arc<Step>> {
        self.undone().map(|(_, step)| step).chain(self.waiting())
    }

    /// Those of them that Redo cannot simply bring back.
    pub fn waiting(&self) -> impl Iterator<Item = &Arc<Step>> {
        self.asides().waiting.iter().map(|waiting| &waiting.step)
    }

    pub(super) fn as_waiting(&self, at: usize) -> Waiting {
        let step = self.steps()[at].clone();
        let was = step.kind().is_none().then(|| step.input.command.as_things_stand(&self.state_at(at)));
        Waiting { step, was: was.flatten() }
    }

    /// Moves the undone steps among the waiting ones, before a new step takes their place.
    pub(super) fn set_aside(&mut self) {
        let kept: Vec<Waiting> = self.undone().map(|(at, _)| self.as_waiting(at)).collect();
        if !kept.is_empty() {
            self.asides_mut().waiting.splice(..0, kept);
        }
        self.forget_undone();
    }

    /// Takes a step off the list of those ahead.
    pub fn strike(&mut self, step: &Arc<Step>) {
        self.set_aside();
        let index = self.waiting().position(|other| Arc::ptr_eq(other, step));
        if let Some(index) = index {
            self.asides_mut().waiting.remove(index);
        }
    }

    /// Plays a waiting step as it was entered, with the dice that it had.
    pub(super) fn play_again(&mut self, waiting: &Waiting, joined: bool) -> Result<(), Refusal> {
        let Waiting { step, was } = waiting;
        let rebased = was.as_ref().map(|was| step.input.command.rebased(was, self.state()));
        let input =
            Input { command: rebased.unwrap_or_else(|| step.input.command.clone()), ..step.input.clone() };
        self.take_step(input, Some(step), joined, step.by_orders)
    }

    /// Plays the first waiting move as it was, and the rest of its run as far as that fits.
    pub fn play_waiting(&mut self) -> Result<(), Refusal> {
        let first = self.waiting().position(|step| step.kind().is_some()).ok_or(Refusal::NotNow)?;
        self.play_again(&self.asides().waiting[first].clone(), false)?;
        while let Some(next) = self.asides().waiting.get(first).filter(|next| next.step.joined).cloned()
            && self.play_again(&next, true).is_ok()
        {}
        Ok(())
    }

    /// Makes the waiting corrections that no move comes before; and every note, once there is no
    /// road left. One that is refused goes on waiting.
    pub fn make_due_corrections(&mut self, in_a_run: bool) {
        let leading = self.waiting().take_while(|step| step.kind().is_none()).count();
        let is_over = self.state().is_over();
        let due = self.asides().waiting.iter().enumerate();
        let due = due.filter(|(at, waiting)| *at < leading || is_over && waiting.step.note().is_some());
        let due: Vec<Waiting> = due.map(|(_, waiting)| waiting.clone()).collect();
        let mut made = 0;
        for waiting in due {
            made +=
                usize::from(self.play_again(&waiting, in_a_run || made > 0 && waiting.step.joined).is_ok());
        }
    }
}
