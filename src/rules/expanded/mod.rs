//! DracoDruid's Expanded Travel Rules 1.8.

pub(super) mod activities;
mod activity;
mod alert;
mod away;
mod campsite;
mod chores;

mod event;

mod forced_march;
mod gait;

mod leg;
mod leg_plan;

mod exposure;
mod meals;
pub(super) mod own_activity;
mod pace;
mod perception;
mod rest;
mod rest_plan;
mod sleep;

mod wounds;

pub use super::activities::{Activity, Work};
pub use activities::cook::{COOK_DC, Dish, Meal, cooking_edge};
pub use activities::draw_map::{MapQuality, MapTally};
pub use activities::forage::{forage_thresholds, foraged, rations_found};
pub use activities::navigate::guidance;
pub use activities::scout::SCOUT_BONUS;
pub use activities::sneak::{sneak_result, sneak_sum, sneaked};
pub use activities::tend_wounded::MOST_PATIENTS;
pub use activities::trailblaze::cleared_by;
pub use activity::{CampActivity, Hours, PaceColumn, Traits, TravelActivity};
pub use campsite::{Defences, Found, SearchPlan, Site, search_check};
pub use event::ExpandedEvent;
pub use exposure::{COLD_DC, HEAT_DC};
pub use forced_march::{FREE_HOURS, march_save, saves_for};
pub use gait::Gait;
pub use leg::Leg;
pub use leg_plan::{Job, LegPlan, LegTerms, stuck_on};
pub use meals::{Supper, THIRST_DC, days_without_harm};
pub use own_activity::{OwnActivity, OwnJob};
pub use pace::{Pace, Standing};
pub use perception::passive_perception;
pub use rest::{HUT_HOLDS, Rest, left_outside};
pub use rest_plan::{Chore, Lodging, RestPlan};
pub use sleep::{Hindrance, Recovery, hit_dice_back};
pub use wounds::{Band, WITHOUT_KIT};

use super::scenes::Consequence;
use super::{
    Absence, Aftermath, Alert, Command, Detail, Edit, Event, Fatigue, Figure, MemberId, Milestone, Minutes,
    Mode, Opening, Profile, Refusal, RuleSet, Secrets, Skill, StepKind, Switch, Task, Then, Turn, World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExpandedCommand {
    Leg(Arc<LegPlan>),
    Search(SearchPlan),
    ShortRest(Arc<RestPlan>),
    /// Sets up camp and plays the evening. Unless it is played at the table, [`ExpandedCommand::GoOn`] then sleeps.
    Camp(Arc<RestPlan>, Lodging),
    /// Goes on with the leg or the night that is under way.
    GoOn,
    /// Ends a paused leg where the party stands, and searches for a campsite.
    StopHere,
    Away(Absence),
    /// The DM's word on the camp that the party is in.
    SetSite(Site),
}

impl From<ExpandedCommand> for super::Input {
    fn from(command: ExpandedCommand) -> Self {
        Command::Expanded(command).into()
    }
}

/// What an ordinary day does next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Due {
    #[default]
    Leg,
    Break,
    Camp,
}

/// What starts afresh at each dawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Today {
    pub legs: u8,
    /// One entry for each Exhausting activity done.
    pub exhausting: Vec<MemberId>,
    /// Those whom a cooked meal has fed.
    pub fed: Vec<MemberId>,
    /// Once the day's ration has been eaten: who lacked food or water.
    pub unfed: Option<Vec<MemberId>>,
    pub searched_in_place: bool,
    /// The party has gone on for another hour to search.
    pub searched_on: bool,
    /// The last leg's gait, which another hour of searching keeps.
    pub heading: Option<Gait>,
    /// The length of the next leg, where the last was broken off.
    pub left_over: Option<Minutes>,
}

/// The plans that the table last used, from which the next forms are filled in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    /// The day's first leg, and the one after it.
    pub legs: [Option<Arc<LegPlan>>; 2],
    pub pace: Option<Pace>,
    pub short_rest: Option<Arc<RestPlan>>,
    pub camp: Option<Arc<RestPlan>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Expanded {
    pub leg: Option<Leg>,
    pub rest: Option<Rest>,
    pub due: Due,
    pub today: Today,
    /// Time travelled since the last long rest.
    pub marched: Minutes,
    /// The site that the last search found, while the party is still at it.
    pub found: Option<Found>,
    /// Those who have had a hearty meal since the last long rest.
    pub refreshed: Vec<MemberId>,
    /// One entry for each level of exhaustion that only food or water can lift.
    pub deprived: Vec<(MemberId, super::Cause)>,
    pub animals_tended: bool,
    pub map: MapTally,
    /// Long rests in a row in which someone exhausted did not recover.
    pub restless_nights: u8,
    pub habits: Habits,
}

/// How tired a member is, under the table's edition.
pub fn fatigue(world: &World, who: MemberId) -> Fatigue {
    let level = world.member(who).map_or(0, |member| member.exhaustion);
    if world.on(Switch::Edition2024) { Fatigue::Revised(level) } else { Fatigue::Classic(level) }
}

impl Expanded {
    pub fn night(&self) -> Option<&Rest> {
        self.rest.as_ref().filter(|rest| rest.is_long())
    }

    /// Whether a march is over but for its saves and its search.
    pub fn awaits_dice(&self) -> bool {
        self.leg.as_ref().is_some_and(|leg| leg.unsaved_since.is_some())
    }

    fn go_on(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        match (&self.rest, &self.leg) {
            (Some(rest), _) if rest.is_long() => self.sleep(turn),
            (Some(_), _) => self.pass_short_rest(turn),
            (None, Some(_)) => self.march(turn),
            (None, None) => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

impl RuleSet for Expanded {
    type Command = ExpandedCommand;
    type Event = ExpandedEvent;

    const PROFILE: Profile = Profile {
        switches: {
            use Switch::*;
            &[
                Edition2024,
                InterruptedSleep,
                NoFood,
                Water,
                NoDaylight,
                IgnoreSlowest,
                HalveExactly,
                RidersDoNotSave,
                PassiveStealth,
                MappedLegsOnly,
                RolledProperties,
                FreeWatches,
                Havens,
                HourlyExposure,
            ]
        },
        figures: {
            use Figure::*;
            &[PaceSpeed(0), PaceSpeed(1), PaceSpeed(2), BreakCamp, Leg, MiddayBreak, SetUpCamp]
        },
        modes: &[Mode::Foot, Mode::Boat, Mode::Wagon],
        tasks: || {
            let jobs = Activity::ROLLED.into_iter().filter_map(Activity::task);
            jobs.chain([Task::Search, Task::ForcedMarch]).collect()
        },
        skills: {
            use Skill::*;
            &[Survival, Perception, Investigation, Stealth, Athletics, ConstitutionSave, Constitution]
        },
        animal_skills: &[Skill::ConstitutionSave, Skill::Constitution],
        idle_features: &[],
        details: {
            use Detail::*;
            &[
                Supplies,
                MagicItems,
                Exhaustion,
                Mounts,
                Health,
                FastTracking,
                Directions,
                Straying,
                Abundance,
                Slowing,
                ConveyanceSpeed,
                Aim,
            ]
        },
    };

    fn of(game: &super::Game) -> Option<&Self> {
        if let super::Game::Expanded(rules) = game { Some(rules) } else { None }
    }

    fn own<'a>(&self, command: &'a Command) -> Option<&'a ExpandedCommand> {
        if let Command::Expanded(own) = command { Some(own) } else { None }
    }

    fn own_event(event: &Event) -> Option<&ExpandedEvent> {
        if let Event::Expanded(own) = event { Some(own) } else { None }
    }

    fn kind(command: &ExpandedCommand) -> Option<StepKind> {
        Some(match command {
            ExpandedCommand::Leg(_) => StepKind::Travel,
            ExpandedCommand::Search(_) => StepKind::Search,
            ExpandedCommand::ShortRest(_) => StepKind::ShortRest,
            ExpandedCommand::Camp(..) => StepKind::Night,
            ExpandedCommand::GoOn => StepKind::GoOn,
            ExpandedCommand::StopHere => StepKind::StopHere,
            ExpandedCommand::Away(_) => StepKind::Away,
            ExpandedCommand::SetSite(_) => return None,
        })
    }

    fn milestone(event: &ExpandedEvent) -> Option<Milestone> {
        match *event {
            ExpandedEvent::LegEnded { .. } | ExpandedEvent::DiceDue(_) | ExpandedEvent::RestEnded { .. } => {
                Some(Milestone::StretchEnded)
            }
            ExpandedEvent::Foraged { rations, .. } => Some(Milestone::Foraged(rations)),
            ExpandedEvent::RestBegun(ref rest) => {
                rest.lodging.map(|lodging| Milestone::Night { indoors: !matches!(lodging, Lodging::Camp(_)) })
            }
            _ => None,
        }
    }

    fn opening(&self) -> Opening {
        Opening::Expanded
    }

    fn worst_exhaustion(&self, world: &World) -> u8 {
        world.party.iter().filter(|member| !member.left).map(|member| member.exhaustion).max().unwrap_or(0)
    }

    fn night_ends(&self) -> Option<Minutes> {
        self.night().map(Rest::ends)
    }

    fn play(&mut self, turn: &mut Turn, command: &ExpandedCommand) -> Result<(), Refusal> {
        if turn.world().people().next().is_none() && !self.is_under_way() {
            return Err(Refusal::NobodyLeft);
        }
        match command {
            ExpandedCommand::GoOn => self.go_on(turn)?,
            ExpandedCommand::SetSite(site) if self.rest.is_some() && site.is_sound() => {
                self.emit(turn, ExpandedEvent::SiteSet(*site))
            }
            _ if self.rest.is_some() => return Err(Refusal::NotNow),
            ExpandedCommand::ShortRest(plan) => self.begin_short_rest(turn, plan)?,
            ExpandedCommand::StopHere if self.leg.is_some() => self.end_leg(turn, true),
            _ if self.leg.is_some() => return Err(Refusal::NotNow),
            ExpandedCommand::Leg(plan) => self.begin_leg(turn, plan)?,
            ExpandedCommand::Search(plan) => self.search_again(turn, plan)?,
            ExpandedCommand::Camp(plan, lodging) => self.make_camp(turn, plan, *lodging)?,
            ExpandedCommand::Away(absence) => self.stay_away(turn, *absence)?,
            ExpandedCommand::StopHere | ExpandedCommand::SetSite(_) => return Err(Refusal::NotNow),
        }
        self.turn_days(turn);
        Ok(())
    }

    fn resume(&mut self, turn: &mut Turn, aftermath: &Aftermath) -> Result<(), Refusal> {
        self.disturb_rest(turn, aftermath);
        match aftermath.then {
            Then::GoOn => self.go_on(turn)?,
            Then::ShortRest if self.rest.is_none() && turn.world().has_arrived() => self.end_leg(turn, false),
            Then::ShortRest if self.rest.is_none() => self.emit(turn, ExpandedEvent::Due(Due::Break)),
            Then::ShortRest => return Err(Refusal::NotNow),
            Then::StopHere if self.rest.is_some() => self.end_rest(turn, false),
            Then::StopHere => self.end_leg(turn, true),
        }
        self.turn_days(turn);
        Ok(())
    }

    fn edited(&mut self, turn: &mut Turn, edit: &Edit) {
        if matches!(edit, Edit::Reveal) || turn.world().has_arrived() && !edit.is_secret() {
            self.correct_map(turn);
        }
        if matches!(edit, Edit::Head(_)) {
            self.face_new_heading(turn);
        }
        if matches!(edit, Edit::Clock(_)) {
            self.turn_days(turn);
        }
    }

    fn apply(&mut self, world: &mut World, event: &ExpandedEvent) {
        event.apply(self, world);
    }

    fn alert(&self, world: &World, secrets: &Secrets) -> Alert {
        alert::alert(self, world, secrets, &[])
    }

    fn roll_the_watch(&mut self, turn: &mut Turn) {
        // One by one, since a check may use up an effect that the next would have had.
        while let Some(check) =
            alert::alert(self, turn.world(), turn.secrets(), turn.calls()).unrolled.into_iter().next()
        {
            self.roll_watch(turn, check);
        }
    }

    fn fatigue(&self, world: &World, who: MemberId) -> Fatigue {
        fatigue(world, who)
    }

    fn befall(&mut self, turn: &mut Turn, consequence: &Consequence, who: &[MemberId]) {
        let before = turn.world().clock;
        turn.befall(consequence, who);
        let (lost_time, fought) = (turn.world().clock - before, *consequence == Consequence::Fight);
        self.disturb_rest(turn, &Aftermath { lost_time, fought, ..Aftermath::default() });
    }

    fn is_under_way(&self) -> bool {
        self.leg.is_some() || self.rest.is_some()
    }

    fn first_step(world: &World, day: u16) -> Minutes {
        world.sunrise(day) + world.rules.time(Figure::BreakCamp)
    }

    fn is_sound(&self) -> bool {
        self.marched >= Minutes::ZERO
            && self.map.is_sound()
            && self.today.left_over.is_none_or(|left| (Minutes(1)..=Minutes::DAY).contains(&left))
            && self.found.is_none_or(|found| found.site.is_sound())
            && self.leg.as_ref().is_none_or(|leg| leg.march.is_sound())
            && self.rest.as_ref().is_none_or(Rest::is_sound)
            && self.habits.legs.iter().flatten().all(|plan| plan.has_sound_length())
    }
}
