//! The forms of the Middle-earth shift rules.

mod shift;
mod tracks;

pub use tracks::Track;

use super::filling::Filling;
use super::part::parts;
use super::sets::{Carrying, Forms, PickFacts, StepBody};
use super::{Action, Look, OwnPick, Part, Viewing, away};
use crate::app::{App, Intent, Pick};
use crate::planner::middle_earth::{pace_for, suggest_duties};
use crate::rules::middle_earth::{MiddleEarth, MiddleEarthCommand, ShiftPlan};
use crate::rules::{
    Absence, Command, MemberId, Mode, Opening, RollKey, RuleSet, Skill, State, StepKind, Switch, Task,
};
use crate::wording::units::{duration, plain};
use crate::wording::{Voice, isolated, names};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MiddleEarthPick {
    Mode(Mode),
    /// Who rolls that check.
    Duty(Task, MemberId),
    Skill(Task, Skill),
    Waived(Task, bool),
    Comes(MemberId, bool),
    Lodging(bool),
}

impl From<MiddleEarthPick> for Intent {
    fn from(pick: MiddleEarthPick) -> Self {
        Self::Pick(Pick::Own(OwnPick::MiddleEarth(pick)))
    }
}

impl MiddleEarthPick {
    pub(super) fn facts(&self) -> PickFacts {
        let (member, place) = match *self {
            Self::Duty(task, _) | Self::Skill(task, _) | Self::Waived(task, _) => (None, task as u8),
            Self::Comes(who, _) => (Some(who), 0),
            Self::Mode(_) | Self::Lodging(_) => (None, 0),
        };
        PickFacts {
            member,
            place,
            volunteer: if let Self::Duty(_, who) = *self { Some(who) } else { None },
            task: None,
            fixes_a_row: matches!(self, Self::Duty(..)),
            is_the_dms: matches!(self, Self::Waived(..)),
        }
    }

    fn on_shift(&self, plan: &mut ShiftPlan) {
        for duty in &mut plan.duties {
            match *self {
                Self::Duty(task, who) if task == duty.task => (duty.who, duty.fixed) = (who, true),
                Self::Skill(task, skill) if task == duty.task => duty.skill = skill,
                Self::Waived(task, on) if task == duty.task => duty.waived = on,
                _ => {}
            }
        }
        match *self {
            Self::Mode(mode) => plan.mode = Some(mode),
            Self::Comes(who, comes) => {
                plan.sitting_out.retain(|&other| other != who);
                plan.sitting_out.extend((!comes).then_some(who));
            }
            _ => {}
        }
    }
}

fn own(pick: &Pick) -> Option<&MiddleEarthPick> {
    if let Pick::Own(OwnPick::MiddleEarth(own)) = pick { Some(own) } else { None }
}

impl Forms for MiddleEarth {
    fn pick(&self, state: &State, whole: &mut Command, pick: &Pick, earlier: &[Pick], rolled: &[RollKey]) {
        let Command::MiddleEarth(command) = whole else { return };
        match (command, pick, own(pick)) {
            (MiddleEarthCommand::Away(absence), Pick::Absence(new), _) => *absence = *new,
            (MiddleEarthCommand::Rest { lodging }, _, Some(MiddleEarthPick::Lodging(on))) => *lodging = *on,
            (MiddleEarthCommand::Shift(plan), Pick::StopAtTown(on), _) => {
                Arc::make_mut(plan).stop_at_town = *on
            }
            (MiddleEarthCommand::Shift(plan), Pick::Release, _) => {
                Arc::make_mut(plan).duties.iter_mut().for_each(|duty| duty.fixed = false)
            }
            (MiddleEarthCommand::Shift(plan), Pick::Suggest(aim), _) => {
                let filled = suggest_duties(state, (**plan).clone());
                *plan = Arc::new(ShiftPlan { pace: pace_for(state, self, &filled, *aim), ..filled });
            }
            (MiddleEarthCommand::Shift(plan), _, Some(comes @ MiddleEarthPick::Comes(..))) => {
                // Their checks pass to somebody who is there, and back to them when they come along again.
                let duties = earlier.iter().filter_map(own).filter(|own| own.facts().fixes_a_row);
                duties.chain([comes]).for_each(|own| own.on_shift(Arc::make_mut(plan)));
                crate::planner::refit(state, whole, rolled)
                    .into_iter()
                    .for_each(|refitted| *whole = refitted);
            }
            (MiddleEarthCommand::Shift(plan), _, Some(own)) => own.on_shift(Arc::make_mut(plan)),
            _ => {}
        }
    }

    fn carry(&self, _: &State, command: &mut Command, carrying: Carrying) {
        let fresh = carrying.fresh;
        match (command, self.own(fresh)) {
            (
                Command::MiddleEarth(MiddleEarthCommand::Shift(plan)),
                Some(MiddleEarthCommand::Shift(fresh)),
            ) => {
                let plan = Arc::make_mut(plan);
                if !carrying.is_set(&|pick| matches!(pick, Pick::StopAtTown(_))) {
                    plan.stop_at_town = fresh.stop_at_town;
                }
                if !carrying.is_set(&|pick| matches!(own(pick), Some(MiddleEarthPick::Mode(_)))) {
                    plan.mode = fresh.mode;
                }
            }
            // Where to sleep is a matter of where the party now is.
            (command, Some(MiddleEarthCommand::Rest { .. })) if carrying.is_later => *command = fresh.clone(),
            _ => {}
        }
    }

    fn absence(command: &MiddleEarthCommand) -> Option<Absence> {
        if let MiddleEarthCommand::Away(absence) = command { Some(*absence) } else { None }
    }

    fn travel_form(&self, filling: &Filling, command: &MiddleEarthCommand) -> Option<StepBody> {
        if let MiddleEarthCommand::Shift(plan) = command {
            Some(shift::form(filling, self, plan))
        } else {
            None
        }
    }

    fn other_form(&self, filling: &Filling, command: &MiddleEarthCommand) -> Option<StepBody> {
        match *command {
            MiddleEarthCommand::Rest { lodging } => Some(rest(filling, self, lodging)),
            MiddleEarthCommand::Away(absence) => Some(away::form(filling, absence, false)),
            MiddleEarthCommand::Shift(_) | MiddleEarthCommand::SetTracks(_) => None,
        }
    }

    fn step_name(&self, command: &MiddleEarthCommand) -> &'static str {
        match command {
            MiddleEarthCommand::Shift(_) => "Next shift",
            MiddleEarthCommand::Rest { .. } => "End the day",
            MiddleEarthCommand::Away(_) | MiddleEarthCommand::SetTracks(_) => "Time off the road",
        }
    }

    fn choices(&self, _: &State) -> Vec<Action> {
        let choice = |title, detail, kind| Action::new(title, Intent::Choose(kind, None)).detail(detail);
        vec![
            match self.is_rest_due() {
                true => choice("Skip the rest", "A third shift, for a level of exhaustion", StepKind::Travel),
                false => choice("Travel a shift", "Up to eight hours, and four checks", StepKind::Travel),
            },
            choice("Rest until tomorrow", "In camp, or in lodging", StepKind::Night),
            choice("Time off the road", "Hours or days in a dungeon or a town", StepKind::Away),
        ]
    }

    fn has_jobs(command: &MiddleEarthCommand) -> bool {
        matches!(command, MiddleEarthCommand::Shift(_))
    }

    fn reasons(&self, voice: Voice, _: &State, command: &MiddleEarthCommand) -> Vec<String> {
        let MiddleEarthCommand::Shift(plan) = command else { return Vec::new() };
        let why = match voice.world.on(Switch::PaceShiftsDc) {
            true => "a slower pace lowers every DC",
            false => "under these rules the pace changes only the distance",
        };
        let duties = plan.duties.iter().filter(|duty| duty.task != Task::Stealth).map(|duty| {
            let why = if duty.fixed {
                "stays as the table chose"
            } else {
                "the likeliest to pass, with the checks shared out"
            };
            format!("{}, {}: {why}.", voice.name(duty.who), names::task(duty.task))
        });
        [format!("{} pace: {why}.", names::shift_pace(plan.pace))].into_iter().chain(duties).collect()
    }

    fn opening_form(app: &App, opening: Opening) -> Vec<Part> {
        let Opening::MiddleEarth(tracks) = opening else { return Vec::new() };
        parts![tracks::fields(app, tracks, &[Track::Exhaustion, Track::Morale, Track::NightsOut])]
    }
}

fn rest(filling: &Filling, rules: &MiddleEarth, lodging: bool) -> StepBody {
    let Viewing { voice, .. } = filling.viewing;
    let town = voice.world.town().map_or_else(|| "no town here".to_owned(), isolated);
    let mut places = vec![
        Action::new("Camp", MiddleEarthPick::Lodging(false).into()).on(!lodging),
        Action::new("Lodging", MiddleEarthPick::Lodging(true).into()).detail(&town).on(lodging),
    ];
    if !rules.tracks.is_unconscious() && rules.today.shifts > 0 {
        let (words, detail) = match rules.is_rest_due() {
            true if !rules.has_skipped_rest() => ("Skip the rest", "a third shift".to_owned()),
            _ => ("Travel further", duration(rules.next_shift())),
        };
        places.push(Action::new(words, Intent::Choose(StepKind::Travel, None)).detail(&detail));
    }
    let morning =
        filling.preview.as_ref().and_then(|preview| MiddleEarth::of(&preview.after.game)).map(|after| {
            let (morale, level) = (plain(-i32::from(after.tracks.morale_lost)), after.tracks.level());
            Part::hint(&format!("In the morning: morale {morale}, exhaustion {level}."))
        });
    let parts = parts![
        Part::heading("The rest shift", None),
        Part::choice(Look::Segments, "Where to rest", places),
        morning,
        filling.rest_warning(),
        tracks::board(filling.viewing, rules.tracks),
    ];
    StepBody { parts, main: if lodging { "Take lodging" } else { "Camp until dawn" }.to_owned() }
}
