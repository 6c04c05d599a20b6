//! The Middle-earth shift rules: three 8-hour shifts a day, with morale and exhaustion for the
//! party as a whole.

mod day_end;
mod event;
mod shift;
mod tracks;

pub use day_end::{HUNGRY_DAYS, NIGHTS_IN_CAMP, Night};
pub use event::MiddleEarthEvent;
pub use shift::{Duty, FAILURES_A_DAY, MODES, SHIFT, Shift, ShiftPace, ShiftPlan, group_passes};
pub use tracks::Tracks;

use super::{
    Absence, Aftermath, Alert, Command, Event, Feature, Figure, Lookout, Milestone, Minutes, Opening,
    Profile, Refusal, RuleSet, Secrets, Skill, Stance, StepKind, Switch, Then, Turn, World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MiddleEarthCommand {
    /// A travelling shift. The third of a day takes the place of the rest.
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
        self.today.shifts >= 2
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
            &[HardCamps, PaceShiftsDc, EveryThirdFailure, PathfindingCostsNothing, Encounters, RolledWeather]
        },
        first_switches: &[Switch::HardCamps],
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
            MiddleEarthEvent::Exhaustion { from, to, .. } => Some(Milestone::Tired(to.saturating_sub(from))),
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

    fn apply(&mut self, _: &mut World, event: &MiddleEarthEvent) {
        event.apply(self);
    }

    /// The text has no watches, so everyone gives their passive score, by night as by day.
    fn alert(&self, world: &World, _: &Secrets) -> Alert {
        let resting = self.night.is_some();
        let tired = self.tracks.level();
        let penalty = super::Factor {
            source: super::Source::Exhaustion(tired),
            adjustment: super::Adjustment::Bonus(-5),
        };
        let lookouts = world.people().map(|member| Lookout {
            who: member.id,
            stance: if resting { Stance::Resting } else { Stance::Awake },
            perception: Some(member.sheet.passive() - if tired > 0 { 5 } else { 0 }),
            rolled: false,
            penalties: (tired > 0).then_some(penalty).into_iter().collect(),
        });
        Alert {
            lookouts: lookouts.collect(),
            resting,
            dark: world.is_night(world.clock),
            unseen: self.shift.as_ref().and_then(|shift| shift.unseen),
            alarm: world
                .party_boon(super::Boon::WakesSleepers, world.ground(world.route.locate(world.at).0).land),
            choices: if resting { vec![Then::GoOn] } else { vec![Then::GoOn, Then::StopHere] },
            ..Alert::default()
        }
    }

    fn is_under_way(&self) -> bool {
        self.shift.is_some() || self.night.is_some()
    }

    fn first_step(_: &World, day: u16) -> Minutes {
        Minutes::on_day(day, Self::DAY_STARTS)
    }

    fn is_sound(&self) -> bool {
        self.tracks.is_sound()
            && self.today.shifts <= 3
            && self.night.is_none_or(|night| night.ends.calendar_day() <= super::limits::LAST_DAY + 10)
            && self.shift.as_ref().is_none_or(|shift| shift.march.is_sound())
    }
}
