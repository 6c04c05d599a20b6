//! All that a table has entered for a journey and not yet played, and which of it is on screen.

use super::{Draft, Moment, Panel};
use crate::formats::packing::checksum;
use crate::journey::{Audience, Journey, Step, View};
use crate::planner::{self, Halt, Halted, Planner, StandingOrder};
use crate::rules::{Call, Input, Minutes, Refusal, RollKey, StepKind};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// There are ten kinds of step, so this is reached only by drafts for steps that were undone.
const MOST_DRAFTS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    /// The moment that the next four fields belong to.
    pub follows: Moment,
    /// The table has gone on from the last move's result.
    pub result_seen: bool,
    /// Why the last run under standing orders stopped.
    pub halted: Option<Halted>,
    /// The kind of step that the table has turned to, or begun to fill in.
    pub chosen: Option<StepKind>,
    /// The kind that it turned from.
    pub left: Option<StepKind>,
    /// Each is kept until it is played.
    pub drafts: Vec<Draft>,
    /// How many steps have been played in front of the first waiting one.
    pub passes: u8,
    /// The last order to travel on.
    pub order: StandingOrder,
    /// Notes and events that were closed unsaved, or undone.
    pub unsent: Vec<Panel>,
}

fn moves_ahead(journey: &Journey) -> impl Iterator<Item = &Arc<Step>> {
    journey.ahead().filter(|step| step.kind().is_some())
}

/// The undone or waiting step that a draft stands for.
pub(super) fn replaced_by<'a>(journey: &'a Journey, draft: &Draft) -> Option<&'a Arc<Step>> {
    let mark = draft.replaces?;
    moves_ahead(journey).take(Desk::MOST_PASSES.into()).find(|step| checksum(step) == mark)
}

/// What the table said of rolls that the leg or rest under way has not come to yet.
fn unspent_calls(journey: &Journey) -> Vec<Call> {
    let (mut calls, mut settled): (Vec<Call>, Vec<RollKey>) = Default::default();
    for step in journey.done().iter().rev().filter(|step| step.kind().is_some()) {
        calls.extend(step.unspent_calls().filter(|call| !settled.contains(&call.key)));
        settled.extend(
            step.input.calls.iter().map(|call| call.key).chain(step.rolls().map(|roll| roll.check.key)),
        );
        // A short rest may lie within the leg.
        if !step.kind().is_some_and(|kind| kind.continues() || kind == StepKind::ShortRest) {
            break;
        }
    }
    calls
}

impl Desk {
    /// A waiting step keeps its place until so many others have been played before it.
    pub(super) const MOST_PASSES: u8 = 2;

    /// Forgets what belonged to another moment.
    pub(super) fn follow(&mut self, view: &View) {
        let follows = Moment { steps: view.last_move().end as u32, turn: view.state().world.turn };
        if self.follows != follows {
            self.begin(follows);
        }
    }

    pub(super) fn begin(&mut self, follows: Moment) {
        (self.follows, self.result_seen, self.halted, self.chosen, self.left) =
            (follows, false, None, None, None);
    }

    /// A draft from a later turn is the next of its kind, once no step of that kind lies before it.
    pub(super) fn bring_forward(&mut self, journey: &Journey) {
        let (turn, undone) = (journey.state().world.turn, &journey.steps()[journey.cursor()..]);
        for place in 0..self.drafts.len() {
            let (kind, draft) = (self.drafts[place].kind(), &self.drafts[place]);
            let is_next = || {
                undone.iter().chain(journey.waiting()).all(|step| step.kind() != kind)
                    && self.place_of(kind, None, turn).is_none()
            };
            if draft.replaces.is_none() && draft.turn > turn && is_next() {
                self.drafts[place].turn = turn;
            }
        }
    }

    fn place_of(&self, kind: Option<StepKind>, replaces: Option<u32>, turn: u32) -> Option<usize> {
        // A draft from a later turn waits for the table to get there again.
        let is_it = |draft: &Draft| {
            (draft.kind(), draft.replaces) == (kind, replaces) && (replaces.is_some() || draft.turn <= turn)
        };
        self.drafts.iter().rposition(is_it)
    }

    pub(super) fn keep(&mut self, draft: Draft, turn: u32) {
        self.forget(&draft, turn);
        if self.drafts.len() >= MOST_DRAFTS {
            self.drafts.remove(self.drafts.iter().position(|draft| draft.replaces.is_some()).unwrap_or(0));
        }
        self.drafts.push(draft);
    }

    fn forget(&mut self, draft: &Draft, turn: u32) {
        if let Some(place) = self.place_of(draft.kind(), draft.replaces, turn) {
            self.drafts.remove(place);
        }
    }

    /// What the table has entered for the next step of that kind, as it left it.
    fn entered(&self, journey: &Journey, kind: StepKind) -> Option<Draft> {
        let (state, mut ahead) =
            (journey.state(), moves_ahead(journey).enumerate().take(Desk::MOST_PASSES.into()));
        let old = ahead.find(|(_, step)| step.kind() == Some(kind));
        let kept = self.place_of(Some(kind), old.map(|(_, step)| checksum(step)), state.world.turn);
        kept.map(|place| self.drafts[place].clone()).or_else(|| {
            let (place, step) = old?;
            let mut draft = Draft::as_played(step, state);
            // It stops where it did only if what came of that is to be played again too.
            let is_resumed = moves_ahead(journey)
                .nth(place + 1)
                .is_some_and(|next| next.kind().is_some_and(StepKind::answers_a_stop));
            draft.input.stop = draft.input.stop.filter(|_| is_resumed);
            Some(draft)
        })
    }

    /// The same, if the table has had a say in it and it can be played now.
    pub(super) fn filled(&self, journey: &Journey, view: &View, kind: StepKind) -> Option<Draft> {
        let draft = self.entered(journey, kind).filter(Draft::is_filled)?;
        draft.fitted(view, replaced_by(journey, &draft).map(Arc::as_ref))
    }

    pub(super) fn offered(&self, journey: &Journey, mut input: Input) -> Draft {
        let kind = input.command.kind();
        input.at_the_table = true;
        if kind.is_some_and(StepKind::continues) {
            input.calls = unspent_calls(journey);
        }
        let unread = kind.and_then(|kind| self.entered(journey, kind)).filter(|draft| !draft.is_filled());
        Draft {
            typed: unread.map(|draft| draft.typed).unwrap_or_default(),
            ..Draft::offered(input, journey.state())
        }
    }

    /// The draft on screen: of the kind that was chosen, or else that waits, or else that is due.
    pub(super) fn open(&self, journey: &Journey, audience: Audience) -> Result<Draft, Halt> {
        let view = journey.view(audience);
        let chosen = self.chosen.and_then(|kind| Some((kind, planner::fresh(view.state(), kind)?)));
        if let Some((kind, fresh)) = chosen {
            let unfit = || self.entered(journey, kind).filter(Draft::is_filled);
            return Ok(self
                .filled(journey, &view, kind)
                .or_else(unfit)
                .unwrap_or_else(|| self.offered(journey, fresh.into())));
        }
        let waiting = moves_ahead(journey).next().filter(|_| self.passes == 0).and_then(|step| step.kind());
        if let Some(draft) = waiting.and_then(|kind| self.filled(journey, &view, kind)) {
            return Ok(draft);
        }
        let offer = Planner::default().offer(view.state())?;
        let filled = offer.command.kind().and_then(|kind| self.filled(journey, &view, kind));
        Ok(filled.unwrap_or_else(|| self.offered(journey, offer)))
    }

    /// Plays a draft, up to `stop` if one is given. A refusal changes nothing.
    pub(super) fn play(
        &mut self,
        journey: &mut Journey,
        draft: &Draft,
        stop: Option<Minutes>,
        joined: bool,
    ) -> Result<(), Refusal> {
        let (old, turn) = (replaced_by(journey, draft).cloned(), journey.state().world.turn);
        let was_first =
            old.as_ref().zip(moves_ahead(journey).next()).is_some_and(|(old, first)| Arc::ptr_eq(old, first));
        journey.take_step(
            Input { stop: stop.or(draft.input.stop), ..draft.input.clone() },
            old.as_ref(),
            joined,
            false,
        )?;
        self.forget(draft, turn);
        self.pass(journey, was_first, joined);
        Ok(())
    }

    /// After a move. A waiting step that has been passed by becomes an ordinary draft of its kind.
    pub(super) fn pass(&mut self, journey: &mut Journey, was_first: bool, joined: bool) {
        let first = moves_ahead(journey).next().filter(|_| !was_first).cloned();
        self.passes = if first.is_some() { self.passes.saturating_add(1) } else { 0 };
        let is_last = moves_ahead(journey).nth(1).is_none();
        if let Some(first) = first.filter(|_| self.passes >= Desk::MOST_PASSES || is_last) {
            let turn = journey.state().world.turn;
            if let Some(draft) =
                first.kind().filter(|_| !first.by_orders).and_then(|kind| self.entered(journey, kind))
            {
                self.forget(&draft, turn);
                let is_taken = self.place_of(draft.kind(), None, turn).is_some();
                if !is_taken && (draft.kind() != Some(StepKind::GoOn) || !draft.input.calls.is_empty()) {
                    self.keep(
                        Draft { replaces: None, turn, input: Input { stop: None, ..draft.input }, ..draft },
                        turn,
                    );
                }
            }
            journey.strike(&first);
            self.passes = 0;
        }
        journey.make_due_corrections(joined);
    }
}
