//! The step that comes next, filled in. The main button, standing orders and the forecast all play it.

use super::{expanded, middle_earth};
use crate::rules::{Aftermath, Aim, Command, Game, Input, MemberId, State, limits};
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
}

/// What overrides the table's habits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    /// The rule set's first, second or third pace.
    pub pace: Option<u8>,
    pub aim: Option<Aim>,
    pub stop_at_town: bool,
}

/// Fills in the steps of one journey, remembering the jobs that it has worked out before. Make a
/// new one after a change to the party, the route or the rules.
#[derive(Default)]
pub struct Planner {
    pub orders: Orders,
    pub(super) known_legs: expanded::KnownLegs,
}

impl Planner {
    pub fn new(orders: Orders) -> Self {
        Self { orders, ..Self::default() }
    }

    pub fn offer(&mut self, state: &State) -> Result<Input, Halt> {
        let world = &state.world;
        if state.is_over() {
            return Err(Halt::Arrived);
        } else if world.day > limits::LAST_DAY {
            return Err(Halt::LastDay);
        } else if world.interruption.is_some() {
            return Ok(Command::Resume(Aftermath::default()).into());
        } else if world.people().next().is_none() {
            return Err(Halt::NobodyLeft);
        }
        match &state.game {
            Game::Expanded(rules) => expanded::offer(state, rules, self).map(Input::from),
            Game::MiddleEarth(rules) => middle_earth::offer(state, rules, self.orders).map(Input::from),
        }
    }

    /// Brings a half-filled form up to date with a change to the journey, keeping what still fits.
    pub fn refit(state: &State, command: &Command) -> Option<Command> {
        match (&state.game, command) {
            (_, Command::Resume(_)) => Some(command.clone()),
            _ if state.is_over() || state.world.people().next().is_none() => None,
            (Game::Expanded(rules), Command::Expanded(own)) => {
                expanded::refit(state, rules, own).map(Command::Expanded)
            }
            (Game::MiddleEarth(rules), Command::MiddleEarth(own)) => {
                middle_earth::refit(state, rules, own).map(Command::MiddleEarth)
            }
            _ => None,
        }
    }
}

impl State {
    /// The highest level of exhaustion in the party, under whichever rules it plays by.
    pub fn worst_exhaustion(&self) -> u8 {
        match &self.game {
            Game::Expanded(_) => {
                self.world.party.iter().filter(|m| !m.left).map(|m| m.exhaustion).max().unwrap_or(0)
            }
            Game::MiddleEarth(rules) => rules.tracks.level(),
        }
    }

    /// Whether the next night or two will find the party short of food.
    pub fn is_low_on_food(&self) -> bool {
        match &self.game {
            Game::Expanded(_) => expanded::days_of_food(&self.world).is_some_and(|days| days < 2),
            Game::MiddleEarth(rules) => rules.tracks.hungry_days >= 2,
        }
    }
}
