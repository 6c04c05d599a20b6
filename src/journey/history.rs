//! The steps that a table has taken, and a cursor over them.

use crate::rules::{Dice, Event, Input, Minutes, Refusal, Setup, State};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Steps between two kept states. Undo replays at most so many.
const CHECKPOINT_EVERY: usize = 32;

/// One thing that a person did, and all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub input: Input,
    pub events: Vec<Event>,
    /// Undone and redone together with the step before it.
    pub joined: bool,
}

impl Step {
    /// The step as the players saw it, if they saw it at all.
    pub fn for_players(&self) -> Option<Self> {
        let events = self.events.iter().filter_map(Event::for_players).collect();
        Some(Self { input: self.input.for_players()?, events, joined: self.joined })
    }
}

#[derive(Clone, Debug)]
pub struct Journey {
    setup: Rc<Setup>,
    seed: u64,
    steps: Vec<Rc<Step>>,
    /// The travelling day on which each step began.
    days: Vec<u16>,
    /// Steps from here on have been undone.
    cursor: usize,
    state: State,
    first: State,
    /// The state after each full run of [`CHECKPOINT_EVERY`] steps.
    checkpoints: Vec<State>,
}

impl Journey {
    pub fn begin(setup: Setup, seed: u64) -> Result<Self, Refusal> {
        let state = setup.begin()?;
        let (steps, days, checkpoints) = Default::default();
        Ok(Self {
            setup: Rc::new(setup),
            seed,
            steps,
            days,
            cursor: 0,
            first: state.clone(),
            state,
            checkpoints,
        })
    }

    /// Adds a recorded step, deciding nothing. A step that cannot have happened changes nothing.
    pub fn append(&mut self, step: Rc<Step>) -> Result<(), Refusal> {
        let day = self.state.world.day;
        if let Err(refusal) = self.state.replay(&step.events) {
            self.state = self.state_at(self.cursor);
            return Err(refusal);
        }
        self.push(step, day);
        Ok(())
    }

    fn push(&mut self, step: Rc<Step>, day: u16) {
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
        let day = self.state.world.day;
        let events = self.state.play(&input, Dice::seeded(self.seed))?;
        self.push(Rc::new(Step { input, events, joined: joined && self.cursor > 0 }), day);
        Ok(())
    }

    /// Plays the last step again with the same dice, but only up to `at`.
    pub fn interrupt_last(&mut self, at: Minutes) -> Result<(), Refusal> {
        let index = self.cursor.checked_sub(1).ok_or(Refusal::NotNow)?;
        let last = self.steps[index].clone();
        let input = Input { stop: Some(at), ..last.input.clone() };
        let (stopped, _) = self.state_at(index).after(&input, Dice::seeded(self.seed))?;
        if stopped.world.interruption.is_none() {
            return Err(Refusal::NotNow);
        }
        self.seek(index);
        self.play_step(input, last.joined)
    }

    /// Takes back the last thing done, and returns its first step.
    pub fn undo(&mut self) -> Option<Rc<Step>> {
        let index = self.undo_target()?;
        self.seek(index);
        Some(self.steps[index].clone())
    }

    /// The index of the step that undo would go back to.
    pub fn undo_target(&self) -> Option<usize> {
        let done = self.done();
        done.iter().rposition(|step| !step.joined).or((!done.is_empty()).then_some(0))
    }

    pub fn redo(&mut self) -> bool {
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

    pub fn setup(&self) -> &Rc<Setup> {
        &self.setup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The same past, with other dice to come.
    pub fn reseeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Every step, undone ones too.
    pub fn steps(&self) -> &[Rc<Step>] {
        &self.steps
    }

    pub fn done(&self) -> &[Rc<Step>] {
        &self.steps[..self.cursor]
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The index of the first step begun on that day or later.
    pub fn first_step_of(&self, day: u16) -> usize {
        self.days[..self.cursor].partition_point(|&other| other < day)
    }

    /// A copy that holds no secret. It gets dice of its own, since the old ones would tell.
    pub fn for_players(&self, seed: u64) -> Result<Self, Refusal> {
        let mut copy = Self::begin(self.setup.for_players(), seed)?;
        let mut seen = self.done().iter().filter_map(|step| step.for_players());
        seen.try_for_each(|step| copy.append(Rc::new(step)))?;
        Ok(copy)
    }
}
