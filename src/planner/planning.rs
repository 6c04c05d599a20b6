//! What the planner asks of a rule set.

use super::{Halt, Planner};
use crate::rules::{
    Aim, Command, Event, RollKey, RuleSet, State, StepKind, World, with_rule_set, with_rules,
};

/// What one event says of the party's food.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rationing {
    pub went_hungry: bool,
    pub went_thirsty: bool,
    pub packed_rations: usize,
}

pub trait Planning: RuleSet {
    /// The step that comes next, filled in.
    fn offer(&self, state: &State, planner: &mut Planner) -> Result<Self::Command, Halt>;

    /// A step of that kind, filled in; none if it has no place at this moment.
    fn fresh(&self, state: &State, kind: StepKind) -> Option<Self::Command>;

    /// The next leg or shift, filled in.
    fn next_travel(&self, state: &State) -> Self::Command;

    /// See [`refit`].
    fn refit(&self, state: &State, command: &Self::Command, rolled: &[RollKey]) -> Option<Self::Command>;

    /// The step at the rule set's first, second or third pace; none if it has no pace.
    fn at_pace(
        &self,
        state: &State,
        command: &Self::Command,
        pace: u8,
        rolled: &[RollKey],
    ) -> Option<Self::Command>;

    /// Whether the next night or two will find the party short of food.
    fn is_low_on_food(&self, world: &World) -> bool;

    fn rationing(world: &World, event: &Self::Event) -> Rationing;

    /// Whether the steps on offer would be any different with more rations in the packs.
    fn minds_its_rations(&self, world: &World) -> bool;

    /// The aims that mean something in this journey.
    fn aims(&self, world: &World) -> &'static [Aim];
}

/// A step of that kind, filled in; none if it has no place at this moment.
pub fn fresh(state: &State, kind: StepKind) -> Option<Command> {
    match (kind, &state.world.interruption) {
        (_, Some(_)) => super::offer::answer(state).filter(|answer| answer.kind() == Some(kind)),
        (StepKind::Travel, _) if state.world.awaits_a_heading() => None,
        (_, None) if !state.is_over() => {
            with_rules!(&state.game, rules => rules.fresh(state, kind).map(Into::into))
        }
        _ => None,
    }
}

/// Brings a half-filled step up to date with a change to the journey. What the table chose stays,
/// and so does a suggestion for which dice have been `rolled`. None if the step cannot be taken.
pub fn refit(state: &State, command: &Command, rolled: &[RollKey]) -> Option<Command> {
    let fresh = fresh(state, command.kind()?)?;
    match (command, state.scene()) {
        (Command::Scene(answer), Some((showing, scene))) => {
            let fits =
                answer.scene == showing.mark() && showing.approaches(&scene).contains(&answer.approach);
            return Some(if fits { command.clone() } else { fresh });
        }
        (Command::Resume(_) | Command::Watch, _) => return Some(command.clone()),
        _ => {}
    }
    state.world.hands().next()?;
    with_rules!(&state.game, rules => rules.refit(state, rules.own(command)?, rolled).map(Into::into))
}

pub fn at_pace(state: &State, command: &Command, pace: u8, rolled: &[RollKey]) -> Option<Command> {
    with_rules!(&state.game, rules => rules.at_pace(state, rules.own(command)?, pace, rolled).map(Into::into))
}

pub fn is_low_on_food(state: &State) -> bool {
    with_rules!(&state.game, rules => rules.is_low_on_food(&state.world))
}

pub fn aims(state: &State) -> &'static [Aim] {
    with_rules!(&state.game, rules => rules.aims(&state.world))
}

pub(super) fn rationing(state: &State, event: &Event) -> Rationing {
    let of_set = with_rule_set!(state.game.id(), Set => Set::own_event(event).map(|own| Set::rationing(&state.world, own)));
    of_set.unwrap_or_default()
}
