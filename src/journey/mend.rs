//! Changing a past roll, and playing again all that followed it.

use super::{Journey, Step, Waiting};
use crate::rules::{Aftermath, Call, Command, Edit, Entry, Input, Refusal, RollKey, StepKind};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Undo takes back so many mends, each for so many steps after it. The old past is then let go.
const MENDS_KEPT: usize = 8;
const KEPT_FOR_STEPS: usize = 64;

/// The steps from some point on, as they stood on the other side of a mend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherPast {
    /// The cursor at which Undo or Redo changes over to it.
    at: u32,
    from: u32,
    steps: Vec<Arc<Step>>,
    cursor: u32,
    waiting: Vec<Waiting>,
    /// The waiting steps were dropped, and no roll was changed.
    is_a_drop: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mended {
    /// How many later steps were played again, not counting corrections.
    pub replayed: usize,
    /// The first that no longer fits, and why. It waits, with those after it.
    pub misfit: Option<(Arc<Step>, Refusal)>,
}

impl Journey {
    /// Gives a roll of the step at `index` another number. A refusal changes nothing.
    pub fn mend(&mut self, index: usize, key: RollKey, entry: Entry) -> Result<Mended, Refusal> {
        let old = self.done().get(index).filter(|step| step.rolls().any(|roll| roll.check.key == key));
        let old = old.ok_or(Refusal::NoSuchThing)?.clone();
        let mut input: Input = old.input.clone();
        Call::change(&mut input.calls, key, &|call| call.entry = Some(entry));

        let before = self.other_past(index);
        let (mut mended, earlier_mends) = (self.clone(), self.asides().before_mends.clone());
        mended.set_aside();
        let mut later = (index + 1..self.cursor()).map(|at| self.as_waiting(at)).peekable();
        let still_later = std::mem::take(&mut mended.asides_mut().waiting);
        mended.seek(index);
        mended.forget_undone();
        mended.take_step(input, Some(&old), old.joined, false)?;

        let mut outcome = Mended { replayed: 0, misfit: None };
        while let Some(next) = later.peek() {
            let is_bare = match &next.step.input.command {
                Command::Resume(aftermath) => {
                    *aftermath == Aftermath::default() && next.step.input.calls.is_empty()
                }
                // What was said of a scene, or of dice that were due, is moot once those are gone.
                Command::Watch => true,
                Command::Scene(_) | Command::Edit(Edit::AnotherScene | Edit::Scene(_)) => {
                    mended.state().world.interruption.is_none()
                }
                other => {
                    other.kind() == Some(StepKind::GoOn)
                        && next.step.input.at_the_table
                        && !mended.state().game.is_under_way()
                }
            };
            match mended.play_again(next, next.step.joined) {
                Ok(()) => outcome.replayed += usize::from(next.step.kind().is_some()),
                // Nothing stops the party there any more, and nothing had been entered about it.
                Err(Refusal::NotNow) if is_bare => {}
                Err(refusal) => {
                    outcome.misfit = Some((next.step.clone(), refusal));
                    break;
                }
            }
            later.next();
        }
        mended.asides_mut().waiting = later.chain(still_later).collect();
        if mended.state().is_over() {
            mended.make_due_corrections(false);
        }
        mended.asides_mut().before_mends = earlier_mends;
        mended.keep_way_back(before);
        *self = mended;
        Ok(outcome)
    }

    /// Gives up all that is waiting, except the notes and what this audience cannot see, which are
    /// made now. Undo takes it back.
    pub fn drop_waiting(&mut self, audience: super::Audience) {
        let before = OtherPast { is_a_drop: true, ..self.other_past(self.cursor()) };
        self.set_aside();
        let is_unseen = |step: &Step| audience == super::Audience::Players && step.input.is_secret();
        self.asides_mut().waiting.retain(|waiting| waiting.step.note().is_some() || is_unseen(&waiting.step));
        self.make_due_corrections(false);
        self.keep_way_back(before);
    }

    fn keep_way_back(&mut self, before: OtherPast) {
        let (at, asides) = (self.cursor() as u32, self.asides_mut());
        asides.before_mends.drain(..asides.before_mends.len().saturating_sub(MENDS_KEPT - 1));
        asides.before_mends.push(OtherPast { at, ..before });
        asides.undone_mends.clear();
    }

    fn other_past(&self, from: usize) -> OtherPast {
        OtherPast {
            at: 0,
            from: from as u32,
            steps: self.steps()[from..].to_vec(),
            cursor: self.cursor() as u32,
            waiting: self.asides().waiting.clone(),
            is_a_drop: false,
        }
    }

    fn mend_at_cursor(&self, undone: bool) -> Option<&OtherPast> {
        let asides = self.asides();
        let pasts = if undone { &asides.undone_mends } else { &asides.before_mends };
        pasts.last().filter(|past| past.at as usize == self.cursor())
    }

    pub fn has_just_dropped(&self, audience: super::Audience) -> bool {
        let last = self.asides().before_mends.last();
        self.has_mend_at(self.known_end(audience)) && last.is_some_and(|past| past.is_a_drop)
    }

    pub(super) fn has_mend_at(&self, cursor: usize) -> bool {
        self.asides().before_mends.last().is_some_and(|past| past.at as usize == cursor)
    }

    /// Whether Undo would take back a mend, or the dropping of steps.
    pub fn was_just_mended(&self) -> bool {
        self.mend_at_cursor(false).is_some()
    }

    pub(super) fn can_mend_again(&self) -> bool {
        self.mend_at_cursor(true).is_some()
    }

    /// What lies ahead and has nothing to stand for it in the past before the mend.
    fn entered_since(&self, before: &OtherPast) -> Vec<Waiting> {
        let known = || before.steps.iter().chain(before.waiting.iter().map(|waiting| &waiting.step));
        let is_move = |step: &&Arc<Step>| step.kind().is_some();
        let played = self.done().iter().skip(before.from as usize).filter(is_move).count();
        let mut moves_known = known().filter(is_move).skip(played);
        let mut ahead = self.clone();
        ahead.set_aside();
        let mut entered = std::mem::take(&mut ahead.asides_mut().waiting);
        entered.retain(|Waiting { step, .. }| match step.kind() {
            Some(_) => moves_known.next().is_none(),
            None => known().all(|other| other.input != step.input),
        });
        entered
    }

    /// Changes over to the past before the last mend, or with `undone` to the one after it.
    pub(super) fn change_past(&mut self, undone: bool) -> bool {
        let Some(other) = self.mend_at_cursor(undone).cloned() else { return false };
        let from = (other.from as usize).min(self.cursor());
        let this = OtherPast { at: other.cursor, is_a_drop: other.is_a_drop, ..self.other_past(from) };
        let entered_since = if undone { Vec::new() } else { self.entered_since(&other) };
        let mut changed = self.clone();
        changed.seek(from);
        changed.forget_undone();
        let is_sound = other.steps.into_iter().all(|step| changed.append(step).is_ok());
        if is_sound {
            changed.seek(other.cursor as usize);
            changed.asides_mut().waiting = [other.waiting, entered_since].concat();
            *self = changed;
        }
        let asides = self.asides_mut();
        let (taken, given) = match undone {
            true => (&mut asides.undone_mends, &mut asides.before_mends),
            false => (&mut asides.before_mends, &mut asides.undone_mends),
        };
        taken.pop();
        given.extend(is_sound.then_some(this));
        is_sound
    }

    /// After a new step: no undone mend can be made again, and an old one is let go.
    pub(super) fn let_go_of_mends(&mut self) {
        let (asides, cursor) = (self.asides(), self.cursor());
        let is_near =
            |past: &OtherPast| (past.at as usize + 1..past.at as usize + KEPT_FOR_STEPS).contains(&cursor);
        if !asides.undone_mends.is_empty() || !asides.before_mends.last().is_none_or(is_near) {
            let asides = self.asides_mut();
            asides.undone_mends.clear();
            if !asides.before_mends.last().is_none_or(is_near) {
                asides.before_mends.clear();
            }
        }
    }
}
