//! The steps that a table has taken, and a cursor over them.

use super::{Asides, Audience, Step};
use crate::rules::{Check, Dice, Input, Minutes, Refusal, Roll, Setup, State};
use std::sync::Arc;

/// Steps between two kept states. Undo replays at most so many.
const CHECKPOINT_EVERY: usize = 32;

#[derive(Clone, Debug)]
pub struct Journey {
    setup: Arc<Setup>,
    seed: u64,
    steps: Vec<Arc<Step>>,
    /// The travelling day on which each step began.
    days: Vec<u16>,
    /// Steps from here on have been undone.
    cursor: usize,
    state: State,
    first: State,
    /// The state after each full run of [`CHECKPOINT_EVERY`] steps.
    checkpoints: Vec<State>,
    asides: Arc<Asides>,
}

impl Journey {
    pub fn begin(setup: Setup, seed: u64) -> Result<Self, Refusal> {
        let state = setup.begin()?;
        let (steps, days, checkpoints, asides) = Default::default();
        Ok(Self {
            setup: Arc::new(setup),
            seed,
            steps,
            days,
            cursor: 0,
            first: state.clone(),
            state,
            checkpoints,
            asides,
        })
    }

    /// Adds a recorded step, deciding nothing. A step that cannot have happened changes nothing.
    pub fn append(&mut self, step: Arc<Step>) -> Result<(), Refusal> {
        let day = self.state.world.day;
        if let Err(refusal) = self.state.replay(&step.events) {
            self.state = self.state_at(self.cursor);
            return Err(refusal);
        }
        self.push(step, day);
        Ok(())
    }

    fn push(&mut self, step: Arc<Step>, day: u16) {
        self.forget_undone();
        self.steps.push(step);
        self.days.push(day);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.state.clone());
        }
    }

    pub fn forget_undone(&mut self) {
        self.steps.truncate(self.cursor);
        self.days.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / CHECKPOINT_EVERY);
    }

    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        self.play_step(input, false)
    }

    /// Plays a step; if `joined`, one undo takes it back along with the step before.
    pub fn play_step(&mut self, input: Input, joined: bool) -> Result<(), Refusal> {
        let undone = if input.is_secret() { self.undone_corrections() } else { Vec::new() };
        self.take_step(input, None, joined, false)?;
        // The players' Redo must not go dead because of a secret.
        let cursor = self.cursor;
        let _ = undone.into_iter().try_for_each(|step| self.append(step));
        self.seek(cursor);
        Ok(())
    }

    /// Plays a step in the place of `old`, whose dice it keeps. Any other undone steps go on waiting.
    pub fn take_step(
        &mut self,
        input: Input,
        old: Option<&Arc<Step>>,
        joined: bool,
        by_orders: bool,
    ) -> Result<(), Refusal> {
        let kept: Vec<&Roll> = old.iter().flat_map(|step| step.rolls()).collect();
        let (after, events) = self.state.after(&input, Dice::seeded(self.seed).keeping(&kept))?;
        self.set_aside();
        old.inspect(|old| self.strike(old));
        let day = std::mem::replace(&mut self.state, after).world.day;
        self.push(Arc::new(Step { input, events, joined: joined && self.cursor > 0, by_orders }), day);
        self.let_go_of_mends();
        Ok(())
    }

    /// Plays the last move again with the same dice, but only up to `at`. Only secrets may have followed it.
    pub fn interrupt_last(&mut self, at: Minutes) -> Result<(), Refusal> {
        let (end, mut stopped) = (self.known_end(Audience::Players), self.clone());
        let last = self.done()[..end].last().ok_or(Refusal::NotNow)?;
        stopped.beneath(end, |stopped| {
            stopped.set_aside();
            stopped.seek(end - 1);
            stopped.forget_undone();
            stopped.take_step(Input { stop: Some(at), ..last.input.clone() }, Some(last), last.joined, false)
        })?;
        stopped.state.world.interruption.as_ref().ok_or(Refusal::NotNow)?;
        *self = stopped;
        Ok(())
    }

    /// Takes back the last thing done: a step, a run or a mend. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.change_past(false)
            || self.to_undo(Audience::Dm).inspect(|undone| self.seek(undone.start)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        if self.change_past(true) {
            return true;
        }
        let Some(undone) = self.steps.get(self.cursor + 1..) else { return false };
        self.seek(self.cursor + 1 + undone.iter().take_while(|step| step.joined).count());
        true
    }

    pub fn seek(&mut self, cursor: usize) {
        let cursor = cursor.min(self.steps.len());
        if cursor != self.cursor {
            self.state = self.state_at(cursor);
            self.cursor = cursor;
        }
    }

    /// The state after the first `count` steps.
    pub fn state_at(&self, count: usize) -> State {
        let count = count.min(self.steps.len());
        let kept = &self.checkpoints[..(count / CHECKPOINT_EVERY).min(self.checkpoints.len())];
        let mut state = kept.last().unwrap_or(&self.first).clone();
        for step in &self.steps[kept.len() * CHECKPOINT_EVERY..count] {
            // Every step was accepted once, from this same state.
            let _ = state.replay(&step.events);
        }
        state
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn asides(&self) -> &Arc<Asides> {
        &self.asides
    }

    /// A save holds on to the value that it wrote, so a change always gives another address.
    pub(super) fn asides_mut(&mut self) -> &mut Asides {
        Arc::make_mut(&mut self.asides)
    }

    pub fn with_asides(self, asides: Arc<Asides>) -> Self {
        Self { asides, ..self }
    }

    /// The same past, with other dice to come.
    pub fn reseeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Every step, undone ones too.
    pub fn steps(&self) -> &[Arc<Step>] {
        &self.steps
    }

    pub fn done(&self) -> &[Arc<Step>] {
        &self.steps[..self.cursor]
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The index of the first step begun on that day or later.
    pub fn first_step_of(&self, day: u16) -> usize {
        self.days[..self.cursor].partition_point(|&other| other < day)
    }

    pub(super) fn day_of(&self, index: usize) -> u16 {
        self.days[index]
    }

    /// That step as the players saw it, if they did. A run that began in secret begins with its first open step.
    pub fn step_for_players(&self, index: usize) -> Option<Step> {
        let seen = self.steps.get(index)?.for_players()?;
        let mut unseen = self.steps[..index].iter().rev().take_while(|step| step.input.is_secret());
        Some(Step { joined: seen.joined && unseen.all(|step| step.joined), ..seen })
    }

    /// What the app's dice will give for a check in that turn.
    pub fn throw(&self, turn: u32, check: Check) -> Roll {
        Dice::seeded(self.seed).roll(turn, check, None)
    }

    /// A copy that holds no secret. It gets dice of its own, since the old ones would tell.
    pub fn for_players(&self, seed: u64) -> Result<Self, Refusal> {
        let mut copy = Self::begin(self.setup.for_players(), seed)?;
        (0..self.cursor)
            .filter_map(|index| self.step_for_players(index))
            .try_for_each(|step| copy.append(Arc::new(step)))?;
        Ok(copy)
    }
}
