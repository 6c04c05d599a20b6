//! Going back and forth past the DM's secret steps, which must neither show nor be lost.

use super::{Audience, Journey, Step, Waiting};
use std::ops::Range;
use std::sync::Arc;

/// A save takes a step at the same address to have the same past, so one that moves needs another.
fn moved(step: &Arc<Step>) -> Arc<Step> {
    Arc::new((**step).clone())
}

impl Journey {
    /// The count of steps up to the last thing done that this audience knows of.
    pub(super) fn known_end(&self, audience: Audience) -> usize {
        let is_unseen =
            |step: &&Arc<Step>| audience == Audience::Players && step.input.is_secret() && !step.joined;
        self.cursor() - self.done().iter().rev().take_while(is_unseen).count()
    }

    /// The steps that this audience's Undo would take back; none if it would be a mend, or nothing.
    pub fn to_undo(&self, audience: Audience) -> Option<Range<usize>> {
        let end = self.known_end(audience);
        let start = self.done()[..end].iter().rposition(|step| !step.joined).unwrap_or(0);
        let is_known =
            audience == Audience::Dm || self.done()[start..end].iter().any(|step| !step.input.is_secret());
        (end > 0 && is_known && !self.has_mend_at(end)).then_some(start..end)
    }

    /// The open corrections that Redo would bring back next.
    pub(super) fn undone_corrections(&self) -> Vec<Arc<Step>> {
        let corrections = self.steps()[self.cursor()..].iter().take_while(|step| step.kind().is_none());
        corrections.filter(|step| !step.input.is_secret()).map(moved).collect()
    }

    /// Does something as if the steps from `end` on had not been taken, and then makes them again.
    pub(super) fn beneath<T>(&mut self, end: usize, act: impl FnOnce(&mut Self) -> T) -> T {
        let lifted: Vec<Waiting> = (end..self.cursor()).map(|at| self.as_waiting(at)).collect();
        if !lifted.is_empty() {
            self.set_aside();
            self.seek(end);
            self.forget_undone();
        }
        let outcome = act(self);
        for waiting in lifted {
            if self.play_again(&waiting, waiting.step.joined).is_err() {
                self.asides_mut().waiting.push(waiting);
            }
        }
        outcome
    }

    /// Takes back the last thing done that this audience knows of. Secrets since a move go back with
    /// it, and return when it is played again. Any others stay in force.
    pub fn undo_as(&mut self, audience: Audience) -> bool {
        let (end, cursor) = (self.known_end(audience), self.cursor());
        let Some(undone) = self.to_undo(audience) else {
            return self.has_mend_at(end) && self.beneath(end, Self::undo);
        };
        let steps = self.steps().to_vec();
        self.seek(undone.start);
        if end < cursor && steps[undone.clone()].iter().all(|step| step.kind().is_none()) {
            let mut reordered = self.clone();
            let mut order = [end..cursor, undone.clone(), cursor..steps.len()].into_iter().flatten();
            if order.try_for_each(|at| reordered.append(moved(&steps[at]))).is_ok() {
                reordered.seek(undone.start + cursor - end);
                *self = reordered;
            }
        }
        true
    }

    pub fn redo_as(&mut self, audience: Audience) -> bool {
        let pass_secrets = |journey: &mut Self| {
            let ahead = journey.steps()[journey.cursor()..].iter();
            journey.seek(
                journey.cursor()
                    + ahead
                        .take_while(|step| audience == Audience::Players && step.input.is_secret())
                        .count(),
            );
        };
        if self.can_mend_again()
            || self.steps()[self.cursor()..].iter().all(|step| step.input.is_secret())
                && audience == Audience::Players
        {
            return self.change_past(true);
        }
        pass_secrets(self);
        let is_redone = self.redo();
        pass_secrets(self);
        is_redone
    }
}
