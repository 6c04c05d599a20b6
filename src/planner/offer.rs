//! The step that comes next, filled in. The main button, standing orders and the forecast all play it.

use super::{Planning, expanded};
use crate::rules::{Aftermath, Aim, Command, Input, MemberId, State, StepKind, limits, with_rules};
use serde::{Deserialize, Serialize};

/// Why there is no sensible next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Halt {
    Arrived,
    NobodyLeft,
    /// One more level of exhaustion would kill, and hunger or thirst is about to bring it.
    InPeril(MemberId),
    /// Unconscious, and a camp no longer restores anything.
    BeyondRest,
    LastDay,
    NoHeadway,
    NoHeading,
}

/// What overrides the table's habits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    /// The rule set's first, second or third pace.
    pub pace: Option<u8>,
    pub aim: Option<Aim>,
    /// Stops at every town, and sleeps there.
    pub stop_at_town: bool,
}

/// Fills in the steps of one journey, remembering the jobs that it has worked out before. Make a
/// new one after a change to the party, the route or the rules.
#[derive(Default)]
pub struct Planner {
    pub orders: Orders,
    /// It goes on although the party is making no headway.
    pub is_dogged: bool,
    pub(super) known_legs: expanded::KnownLegs,
}

impl Planner {
    pub fn new(orders: Orders) -> Self {
        Self { orders, ..Self::default() }
    }

    pub fn dogged(orders: Orders) -> Self {
        Self { is_dogged: true, ..Self::new(orders) }
    }

    pub fn offer(&mut self, state: &State) -> Result<Input, Halt> {
        let world = &state.world;
        if state.is_over() {
            return Err(Halt::Arrived);
        } else if world.day > limits::LAST_DAY {
            return Err(Halt::LastDay);
        } else if let Some(command) = answer(state) {
            return Ok(command.into());
        } else if world.hands().next().is_none() {
            return Err(Halt::NobodyLeft);
        } else if world.is_stalled && !self.is_dogged {
            return Err(Halt::NoHeadway);
        }
        let input = with_rules!(&state.game, rules => rules.offer(state, self).map(Input::from))?;
        if world.awaits_a_heading() && input.command.kind() == Some(StepKind::Travel) {
            Err(Halt::NoHeading)
        } else {
            Ok(input)
        }
    }
}

/// The next step of an interruption: the watch, then the scene, then going on.
pub(super) fn answer(state: &State) -> Option<Command> {
    let stop = state.world.interruption.as_ref()?;
    Some(match state.first_answer() {
        Some(answer) => Command::Scene(answer),
        None if stop.is_a_fight != Some(false) && !state.alert().unrolled.is_empty() => Command::Watch,
        None => Command::Resume(Aftermath::default()),
    })
}
