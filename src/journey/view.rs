//! A journey as one audience may see it. Screens draw this, and cannot reach past it.

use super::{Journey, Step};
use crate::rules::{Change, Dice, Event, Foresee, Input, Refusal, State};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    #[default]
    Dm,
    Players,
}

/// A step with the states on either side of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// The step's place among those that this audience knows of.
    pub place: usize,
    pub before: Arc<State>,
    pub step: Arc<Step>,
    pub after: Arc<State>,
}

/// What a form would lead to, if every roll still to be made went well.
#[derive(Clone, Debug)]
pub struct Preview {
    pub after: State,
    pub events: Vec<Event>,
}

pub struct View<'a> {
    journey: &'a Journey,
    audience: Audience,
    state: Cow<'a, State>,
}

impl Journey {
    pub fn view(&self, audience: Audience) -> View<'_> {
        let state = match audience {
            Audience::Dm => Cow::Borrowed(self.state()),
            Audience::Players => Cow::Owned(self.state().for_players()),
        };
        View { journey: self, audience, state }
    }
}

impl View<'_> {
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn audience(&self) -> Audience {
        self.audience
    }

    pub fn is_dm(&self) -> bool {
        self.audience == Audience::Dm
    }

    pub fn first_day(&self) -> u16 {
        self.journey.setup().day
    }

    /// The index of the first step begun on that day or later.
    pub fn first_step_of(&self, day: u16) -> usize {
        self.journey.first_step_of(day)
    }

    /// The last day before that one on which this audience saw a step begin.
    pub fn last_day_before(&self, day: u16) -> u16 {
        let last = self.journey.done()[..self.first_step_of(day)].iter().rposition(|step| self.sees(step));
        last.map_or(day, |index| self.journey.day_of(index))
    }

    fn sees(&self, step: &Step) -> bool {
        self.is_dm() || !step.input.is_secret()
    }

    /// The step as this audience saw it, if it saw it at all.
    pub fn step(&self, step: &Arc<Step>) -> Option<Arc<Step>> {
        if self.is_dm() { Some(step.clone()) } else { step.for_players().map(Arc::new) }
    }

    fn walk(&self, steps: Range<usize>) -> impl Iterator<Item = Passage> {
        let start = self.journey.state_at(steps.start);
        let mut state = Arc::new(if self.is_dm() { start } else { start.for_players() });
        let done = self.journey.done();
        let first = if self.is_dm() {
            steps.start
        } else {
            done.iter().take(steps.start).filter(|step| self.sees(step)).count()
        };
        let seen = (first..).zip(steps.filter_map(|index| self.step(done.get(index)?)));
        seen.map(move |(place, step)| {
            let mut after = (*state).clone();
            // Every step was accepted once, and none needs a secret to apply.
            let _ = after.replay(&step.events);
            let before = std::mem::replace(&mut state, Arc::new(after));
            Passage { place, before, step, after: state.clone() }
        })
    }

    /// The steps begun on those days, in order.
    pub fn passages(&self, days: Range<u16>) -> impl Iterator<Item = Passage> {
        self.walk(self.journey.first_step_of(days.start)..self.journey.first_step_of(days.end))
    }

    /// The last thing done that moved the journey on: one step, or a whole run under standing orders.
    pub fn last_move(&self) -> Range<usize> {
        let done = self.journey.done();
        let end =
            done.iter().rposition(|step| !step.input.command.is_correction()).map_or(0, |last| last + 1);
        done[..end].iter().rposition(|step| !step.joined).unwrap_or(0)..end
    }

    /// The final step of [`Self::last_move`].
    pub fn last_passage(&self) -> Option<Passage> {
        let end = self.last_move().end;
        self.walk(end.checked_sub(1)?..end).next()
    }

    /// The index in the journey of the step at that place among those that this audience knows of.
    pub fn index_of(&self, place: usize) -> Option<usize> {
        self.journey
            .done()
            .iter()
            .enumerate()
            .filter(|(_, step)| self.sees(step))
            .nth(place)
            .map(|(index, _)| index)
    }

    pub fn passage(&self, place: usize) -> Option<Passage> {
        self.index_of(place).and_then(|index| self.walk(index..index + 1).next())
    }

    /// Whether only secrets have been corrected since, so that the last move can be played again.
    pub fn last_move_is_latest(&self) -> bool {
        self.last_move().end == self.journey.known_end(Audience::Players)
    }

    /// The state before so many steps had been taken.
    pub fn state_at(&self, count: usize) -> State {
        let state = self.journey.state_at(count.min(self.journey.cursor()));
        if self.is_dm() { state } else { state.for_players() }
    }

    /// Hands each event of those steps to `visit`, without building their states.
    pub fn each_event(&self, steps: Range<usize>, visit: &mut dyn FnMut(&Event)) {
        for event in
            self.journey.done().iter().take(steps.end).skip(steps.start).flat_map(|step| &step.events)
        {
            match event {
                _ if self.is_dm() => visit(event),
                // Most events are open, and need no copy.
                Event::Secret(_) | Event::Table(_) => event.for_players().iter().for_each(&mut *visit),
                open => visit(open),
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        self.journey.to_undo(self.audience).is_some()
            || self.journey.has_mend_at(self.journey.known_end(self.audience))
    }

    pub fn can_redo(&self) -> bool {
        self.journey.can_mend_again()
            || self.journey.waiting().any(|step| step.kind().is_some())
            || self.journey.steps()[self.journey.cursor()..].iter().any(|step| self.sees(step))
    }

    /// What has been done since the last move.
    pub fn since_last_move(&self) -> impl Iterator<Item = Passage> {
        self.walk(self.last_move().end..self.journey.cursor())
    }

    /// Plays a form without keeping it. Of the app's dice it shows only those of `old`, the step that it replaces.
    pub fn preview(&self, input: &Input, old: Option<&Step>) -> Result<Preview, Refusal> {
        self.preview_by(State::after, input, old)
    }

    pub fn preview_by(
        &self,
        foresee: Foresee,
        input: &Input,
        old: Option<&Step>,
    ) -> Result<Preview, Refusal> {
        let rolls = old.into_iter().flat_map(Step::rolls);
        let kept: Vec<_> = rolls.filter(|roll| self.is_dm() || !roll.check.key.task.is_blind()).collect();
        let dice = Dice::preview(self.journey.seed(), &kept);
        if self.is_dm() {
            return foresee(&self.state, input, dice).map(|(after, events)| Preview { after, events });
        }
        let (after, events) = foresee(&self.state, &input.for_players().ok_or(Refusal::NotNow)?, dice)?;
        // A blind roll is pending here, so its row gives nothing away but its DC.
        let events = events.iter().filter_map(|event| match event.roll() {
            Some(roll) => Some(Event::Table(Change::Rolled(roll.for_players()))),
            None => event.for_players(),
        });
        Ok(Preview { after: after.for_players(), events: events.collect() })
    }
}
