//! A step while it is being filled in: the only copy of what the table entered.

use super::Typed;
use super::forms::{Carrying, Forms, OwnPick};
use crate::formats::packing::checksum;
use crate::journey::{Step, View};
use crate::planner;
use crate::rules::scenes::Approach;
use crate::rules::{
    Absence, Aim, Call, Command, Entry, Input, MemberId, Minutes, RollKey, Ruling, State, StepKind, Then,
    with_rules,
};
use serde::{Deserialize, Serialize};

/// One thing that a table sets on a step's form. Making it twice is the same as making it once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    Call(RollKey, Option<Entry>),
    Ruling(RollKey, Ruling),
    /// Empties every box, and clears every ruling.
    ClearCalls,
    /// The DM allows what the rules forbid.
    Allow(bool),
    /// When to stop the step.
    Stop(Option<Minutes>),
    /// The rule set's first, second or third.
    Pace(u8),
    StopAtTown(bool),
    /// Fills the open rows in for that aim.
    Suggest(Aim),
    /// Opens the rows that the table has set.
    Release,
    Absence(Absence),
    TimeLost(Minutes),
    Fought(bool),
    Wound(MemberId, u16),
    Then(Then),
    ThreatStealth(Option<i16>),
    /// One that only a single rule set has.
    Own(OwnPick),
    Approach(Approach),
    Volunteer(MemberId),
}

impl Pick {
    pub(super) fn sets_the_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Call(one, _), Self::Call(other, _)) | (Self::Ruling(one, _), Self::Ruling(other, _)) => {
                one == other
            }
            (Self::Wound(one, _), Self::Wound(other, _)) => one == other,
            (Self::Own(one), Self::Own(other)) => one.sets_the_same_as(other),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub input: Input,
    /// What the table set, the latest last. The app suggested the rest.
    pub picks: Vec<Pick>,
    /// It was played once, so all of it counts as set.
    pub is_whole: bool,
    /// The checksum of the undone or waiting step that it stands for.
    pub replaces: Option<u32>,
    /// Text in its fields that has yet to be read, or cannot be.
    pub typed: Vec<Typed>,
    /// The turn in which it was last changed, and the checksum of the journey as it then stood.
    pub turn: u32,
    pub fits: u32,
}

fn fingerprint(state: &State) -> u32 {
    checksum(&state.world) ^ checksum(&state.game)
}

impl Draft {
    pub fn offered(input: Input, state: &State) -> Self {
        Self {
            input,
            picks: Vec::new(),
            is_whole: false,
            replaces: None,
            typed: Vec::new(),
            turn: state.world.turn,
            fits: 0,
        }
    }

    /// The form of a step as it was played.
    pub fn as_played(step: &Step, state: &State) -> Self {
        Self { is_whole: true, replaces: Some(checksum(step)), ..Self::offered(step.input.clone(), state) }
    }

    pub fn kind(&self) -> Option<StepKind> {
        self.input.command.kind()
    }

    /// Whether the table has had any say in it.
    pub fn is_filled(&self) -> bool {
        self.is_whole || !self.picks.is_empty()
    }

    /// The rolls that the table has spoken of, or that the app made for the `old` step.
    pub fn rolled(&self, old: Option<&Step>) -> Vec<RollKey> {
        let by_the_app = old.into_iter().flat_map(Step::rolls).map(|roll| roll.check.key);
        self.input.calls.iter().map(|call| call.key).chain(by_the_app).collect()
    }

    /// `old` is the step that the draft stands for.
    pub(super) fn pick(&mut self, state: &State, pick: Pick, old: Option<&Step>) {
        (self.turn, self.fits) = (state.world.turn, fingerprint(state));
        let rolled = self.rolled(old.filter(|_| matches!(pick, Pick::Pace(_))));
        self.make(pick, &|command, pick, earlier| match (pick, command) {
            (Pick::Pace(pace), command) => planner::at_pace(state, command, *pace, &rolled)
                .into_iter()
                .for_each(|paced| *command = paced),
            (Pick::Approach(approach), Command::Scene(answer)) => answer.approach = *approach,
            (Pick::Volunteer(who), Command::Scene(answer)) => answer.volunteer = Some(*who),
            (Pick::TimeLost(time), Command::Resume(aftermath)) => aftermath.lost_time = *time,
            (Pick::Fought(fought), Command::Resume(aftermath)) => aftermath.fought = *fought,
            (Pick::Then(then), Command::Resume(aftermath)) => aftermath.then = *then,
            (Pick::ThreatStealth(stealth), Command::Resume(aftermath)) => aftermath.stealth = *stealth,
            (Pick::Wound(who, lost), Command::Resume(aftermath)) => {
                aftermath.wounds.retain(|wound| wound.0 != *who);
                aftermath.wounds.extend((*lost > 0).then_some((*who, *lost)));
            }
            (_, command) => {
                with_rules!(&state.game, rules => rules.pick(state, command, pick, earlier, &rolled))
            }
        });
    }

    /// `on_command` makes a pick that changes the step itself, given the earlier ones.
    pub(super) fn make(&mut self, pick: Pick, on_command: &dyn Fn(&mut Command, &Pick, &[Pick])) {
        self.picks.retain(|earlier| !pick.sets_the_same_as(earlier));
        if pick == Pick::Release {
            self.picks.retain(|earlier| !matches!(earlier, Pick::Own(own) if own.fixes_a_row()));
        }
        let Input { command, calls, allowed, stop, .. } = &mut self.input;
        match &pick {
            Pick::Call(key, entry) => Call::change(calls, *key, &|call| call.entry = *entry),
            Pick::Ruling(key, ruling) => Call::change(calls, *key, &|call| call.ruling = *ruling),
            Pick::ClearCalls => calls.clear(),
            Pick::Allow(on) => *allowed = *on,
            Pick::Stop(at) => *stop = *at,
            _ => on_command(command, &pick, &self.picks),
        }
        self.picks.push(pick);
    }

    /// The draft for the journey as it now stands; none if its step cannot be taken.
    pub(super) fn fitted(&self, view: &View, old: Option<&Step>) -> Option<Self> {
        let state = view.state();
        planner::fresh(state, self.kind()?).and_then(|fresh| {
            // A scene that was skipped and then brought back is there to be played.
            let is_skipped =
                matches!(self.input.command, Command::Scene(answer) if answer.approach == Approach::Skip);
            if !is_skipped
                && (self.fits == fingerprint(state)
                    || self.is_whole && view.preview(&self.input, old).is_ok())
            {
                return Some(self.clone());
            }
            let (mut command, rolled) = (self.input.command.clone(), self.rolled(old));
            if !self.is_whole {
                let carrying = Carrying {
                    fresh: &fresh,
                    picks: &self.picks,
                    rolled: &rolled,
                    is_later: self.turn != state.world.turn,
                };
                with_rules!(&state.game, rules => rules.carry(state, &mut command, carrying));
            }
            let command = planner::refit(state, &command, &rolled)?;
            Some(Self { input: Input { command, ..self.input.clone() }, ..self.clone() })
        })
    }
}
