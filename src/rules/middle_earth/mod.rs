//! The Middle-earth shift rules: three 8-hour shifts a day, with morale and exhaustion for the
//! party as a whole.

mod day_end;
mod event;
mod shift;
mod tracks;

pub use day_end::{HUNGRY_DAYS, NIGHTS_IN_CAMP, Night};
pub use event::MiddleEarthEvent;
pub use shift::{
    Duty, FAILURES_A_DAY, MODES, SHIFT, Shift, ShiftPace, ShiftPlan, TRAVEL_A_DAY, group_passes,
};
pub use tracks::Tracks;

use super::{
    Absence, Aftermath, Alert, Command, Event, Feature, Figure, Lookout, Milestone, Minutes, Opening,
    Profile, Refusal, RuleSet, Secrets, Skill, Stance, StepKind, Switch, Then, Turn, World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MiddleEarthCommand {
    /// A travelling shift. One beyond the day’s 16 hours takes the place of the rest.
    Shift(Arc<ShiftPlan>),
    Rest {
        lodging: bool,
    },
    Away(Absence),
    /// The DM's word on morale, exhaustion and the counters.
    SetTracks(Tracks),
}

impl From<MiddleEarthCommand> for super::Input {
    fn from(command: MiddleEarthCommand) -> Self {
        Command::MiddleEarth(command).into()
    }
}

/// What starts afresh each day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShiftDay {
    pub shifts: u8,
    pub travelled: Minutes,
    /// The table ended the last shift early, and not for a town.
    pub cut_short: bool,
    pub failures: u8,
    /// Whether any Foraging check has passed; none if none was made.
    pub found_food: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MiddleEarth {
    pub tracks: Tracks,
    pub today: ShiftDay,
    pub shift: Option<Shift>,
    pub night: Option<Night>,
    /// The last shift's plan, and the stage in which it began.
    pub habit: Option<(Arc<ShiftPlan>, u16)>,
}

impl MiddleEarth {
    pub const DAY_STARTS: Minutes = Minutes::hours(6);

    /// Whether the day's travel is done, so that another shift would take the place of the rest.
    pub fn is_rest_due(&self) -> bool {
        self.today.travelled >= TRAVEL_A_DAY
    }

    pub fn has_skipped_rest(&self) -> bool {
        self.today.travelled > TRAVEL_A_DAY
    }

    /// A shift's hours, or those that are left before the rest is due or the day is out.
    pub fn next_shift(&self) -> Minutes {
        let until = if self.is_rest_due() { Minutes::DAY } else { TRAVEL_A_DAY };
        (until - self.today.travelled).min(SHIFT)
    }

    pub(super) fn new(tracks: Tracks) -> Self {
        Self { tracks, ..Self::default() }
    }
}

impl RuleSet for MiddleEarth {
    type Command = MiddleEarthCommand;
    type Event = MiddleEarthEvent;

    const PROFILE: Profile = Profile {
        switches: {
            use Switch::*;
            &[HardCamps, PaceShiftsDc, EveryThirdFailure, PathfindingCostsNothing, Havens]
        },
        figures: {
            use Figure::DailyDistance as Daily;
            &[
                Daily(0, 0),
                Daily(1, 0),
                Daily(2, 0),
                Daily(0, 1),
                Daily(1, 1),
                Daily(2, 1),
                Daily(0, 2),
                Daily(1, 2),
                Daily(2, 2),
            ]
        },
        modes: &MODES,
        tasks: || Duty::TASKS.to_vec(),
        skills: &[Skill::Survival, Skill::Stealth, Skill::Perception],
        animal_skills: &[],
        idle_features: &[Feature::Trance, Feature::TinyHut],
        details: &[],
    };

    fn of(game: &super::Game) -> Option<&Self> {
        if let super::Game::MiddleEarth(rules) = game { Some(rules) } else { None }
    }

    fn own<'a>(&self, command: &'a Command) -> Option<&'a MiddleEarthCommand> {
        if let Command::MiddleEarth(own) = command { Some(own) } else { None }
    }

    fn own_event(event: &Event) -> Option<&MiddleEarthEvent> {
        if let Event::MiddleEarth(own) = event { Some(own) } else { None }
    }

    fn kind(command: &MiddleEarthCommand) -> Option<StepKind> {
        match command {
            MiddleEarthCommand::Shift(_) => Some(StepKind::Travel),
            MiddleEarthCommand::Rest { .. } => Some(StepKind::Night),
            MiddleEarthCommand::Away(_) => Some(StepKind::Away),
            MiddleEarthCommand::SetTracks(_) => None,
        }
    }

    fn milestone(event: &MiddleEarthEvent) -> Option<Milestone> {
        match *event {
            MiddleEarthEvent::ShiftEnded | MiddleEarthEvent::DayEnded { .. } => Some(Milestone::StretchEnded),
            MiddleEarthEvent::Exhaustion { from, to, cause } => {
                Some(Milestone::Tired(to.saturating_sub(from), cause))
            }
            MiddleEarthEvent::Morale { from, to, .. } if to > from => Some(Milestone::MoraleLost),
            MiddleEarthEvent::NightBegun(night) => Some(Milestone::Night { indoors: night.lodging }),
            _ => None,
        }
    }

    fn opening(&self) -> Opening {
        Opening::MiddleEarth(self.tracks)
    }

    fn worst_exhaustion(&self, _: &World) -> u8 {
        self.tracks.level()
    }

    fn as_things_stand(&self, correction: &Command) -> Option<Command> {
        let is_tracks = matches!(self.own(correction)?, MiddleEarthCommand::SetTracks(_));
        is_tracks.then(|| MiddleEarthCommand::SetTracks(self.tracks).into())
    }

    fn rebased(&self, was: &Command, wanted: &Command) -> Option<Command> {
        use MiddleEarthCommand::SetTracks;
        let (SetTracks(was), SetTracks(wanted)) = (self.own(was)?, self.own(wanted)?) else { return None };
        Some(SetTracks(self.tracks.changed_as(*was, *wanted)).into())
    }

    fn play(&mut self, turn: &mut Turn, command: &MiddleEarthCommand) -> Result<(), Refusal> {
        match command {
            MiddleEarthCommand::SetTracks(tracks) => self.emit(turn, MiddleEarthEvent::TracksSet(*tracks)),
            _ if turn.world().people().next().is_none() => return Err(Refusal::NobodyLeft),
            MiddleEarthCommand::Shift(plan) => self.begin_shift(turn, plan)?,
            MiddleEarthCommand::Rest { lodging } => self.begin_night(turn, *lodging)?,
            MiddleEarthCommand::Away(absence) => self.stay_away(turn, *absence)?,
        }
        Ok(())
    }

    fn resume(&mut self, turn: &mut Turn, aftermath: &Aftermath) -> Result<(), Refusal> {
        match (aftermath.then, self.night.is_some()) {
            (Then::GoOn, true) => self.sleep(turn),
            (Then::GoOn, false) => self.march(turn),
            (Then::StopHere, false) => self.end_shift(turn),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn apply(&mut self, world: &mut World, event: &MiddleEarthEvent) {
        event.apply(self, world);
    }

    /// The text has no watches, so everyone gives their passive score, by night as by day.
    fn alert(&self, world: &World, secrets: &Secrets) -> Alert {
        let (resting, tracker) = (self.night.is_some(), self.shift.as_ref().and_then(|shift| shift.tracker));
        let (land, tired) =
            (world.ground(secrets.stage(world)).land, super::Fatigue::Classic(self.tracks.level()));
        let lookouts = world.people().map(|member| {
            let (passive, factors) = world.passive(member, Skill::Perception, land, tired, Vec::new());
            let stance = match member.is_down() {
                true => Stance::Down,
                false if resting => Stance::Resting,
                false => Stance::Awake,
            };
            Lookout {
                who: member.id,
                stance,
                perception: (!member.is_down()).then_some(passive),
                rolled: false,
                factors,
            }
        });
        Alert {
            lookouts: lookouts.collect(),
            resting,
            dark: world.is_night(world.clock),
            unseen: self.shift.as_ref().and_then(|shift| shift.unseen),
            scouts: Vec::from_iter(tracker),
            tracker: tracker.filter(|tracker| tracker.passed).map(|tracker| tracker.who),
            alarm: world.party_boon(super::Boon::WakesSleepers, land),
            choices: if resting { vec![Then::GoOn] } else { vec![Then::GoOn, Then::StopHere] },
            ..Alert::default()
        }
    }

    fn fatigue(&self, _: &World, _: super::MemberId) -> super::Fatigue {
        super::Fatigue::Classic(self.tracks.level())
    }

    fn befall(&mut self, turn: &mut Turn, consequence: &super::scenes::Consequence, who: &[super::MemberId]) {
        self.suffer(turn, consequence, who);
    }

    fn is_under_way(&self) -> bool {
        self.shift.is_some() || self.night.is_some()
    }

    fn first_step(_: &World, day: u16) -> Minutes {
        Minutes::on_day(day, Self::DAY_STARTS)
    }

    fn is_sound(&self) -> bool {
        self.tracks.is_sound()
            && self.today.travelled >= Minutes::ZERO
            && self.night.is_none_or(|night| night.ends.calendar_day() <= super::limits::LAST_DAY + 10)
            && self.shift.as_ref().is_none_or(|shift| shift.march.is_sound())
    }
}
