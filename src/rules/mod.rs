//! The rules engine: what both rule sets share, and one folder for each set.
//!
//! A [`Command`] and [`Dice`] go into [`State::play`]; [`Event`]s or a [`Refusal`] come out, and
//! the state is the fold of the events.
//!
//! ```
//! use wayfare::rules::expanded::{Activity, ExpandedCommand, Job, LegPlan, Pace};
//! use wayfare::rules::*;
//!
//! let ada = MemberId(0);
//! let mut setup = Setup::new(RuleSetId::Expanded);
//! setup.party.push(Member::new(ada, Sheet::named("Ada", Kind::Character)));
//! setup.route.stages.push(Stage::new(Distance::miles(30), TerrainId::HILLS));
//! let mut state = setup.begin()?;
//!
//! // Ada navigates for four hours, and calls a 9 against the hills' DC 10.
//! let mut plan = LegPlan::new(Pace::Normal, Minutes::hours(4));
//! plan.jobs.push(Job::new(ada, Activity::Navigate));
//! let call = Call { entry: Some(Entry::Total(9)), ..Call::blank(RollKey::new(ada, Task::Navigate)) };
//! let input = Input { calls: vec![call], ..ExpandedCommand::Leg(plan.into()).into() };
//! let events = state.play(&input, Dice::seeded(7))?;
//!
//! // The near miss halves 2 miles an hour, and the events alone lead to the same state.
//! assert_eq!(state.world.at, Distance::miles(4));
//! let mut loaded = setup.begin()?;
//! loaded.replay(&events)?;
//! assert_eq!(loaded, state);
//! # Ok::<(), Refusal>(())
//! ```
//!
//! A change to a type that reaches a save is a change of format: see `docs/saves.md`.

pub mod chart;
pub mod expanded;
pub mod middle_earth;
pub mod scenes;

mod absence;
mod activities;
mod aim;
mod calendar;
mod change;
mod check;
mod dice;
mod edit;
mod effects;
mod features;
mod headway;
mod house;
mod interruption;
mod items;
mod kept_ruling;
pub mod limits;
mod long_rest;
mod march;
mod party;
mod passive;
mod pins;
mod profile;
mod pursuit;
mod rebase;
mod refusal;
mod reroute;
mod roll;
mod route;
mod rule_set;
mod secrets;
mod sets;
mod setup;
mod ship;
mod speed;
mod state;
mod style;
mod supplies;
mod terrain;
mod turn;
mod units;
mod weather;
mod working;
mod world;

pub use absence::Absence;
pub use activities::Task;
pub(crate) use activities::with_activities;
pub use aim::Aim;
pub use calendar::{Calendar, Date, Leap, Month, SEASON_DAYS};
pub use change::{Cause, Change};
pub use check::{Adjustment, Ask, Check, Edge, Factor, Fatigue, Keeping, RollKey, Source};
pub use dice::{Call, Dice, Entry, Ruling};
pub use edit::Edit;
pub use effects::{Boon, Effect, EffectId, EffectName, Scope, When};
pub use features::Feature;
pub use headway::Headway;
pub use house::{Figure, HouseRules, Switch};
pub use interruption::{Aftermath, Alert, Interruption, Lookout, Scout, Stance, Then};
pub use items::{Item, ItemId, Rarity};
pub use kept_ruling::KeptRuling;
pub use long_rest::BETWEEN_RESTS;
pub use march::{Guidance, March, Position, Stride, Walk, walk};
pub use party::{HitDice, Kind, Member, MemberId, Ride, Sheet, Skill};
pub use pins::{EncounterTable, Pin, Trigger};
pub use profile::{Detail, Profile};
pub use pursuit::{Rival, Spoor, Trail};
pub use refusal::{Limit, Refusal};
pub use roll::{Grade, Roll, Thrown};
pub use route::{Climate, Danger, Directions, Mode, Route, Stage, Water, Way};
pub use rule_set::{Milestone, RuleSet, StepKind};
pub use secrets::{Astray, Secret, Secrets};
pub use sets::{Command, Event, Game, Opening, RuleSetId};
pub(crate) use sets::{with_rule_set, with_rules};
pub use setup::Setup;
pub use ship::{Ship, Vessel, Wind};
pub use speed::{SpeedSum, SpeedTerm};
pub use state::{Foresee, Input, State};
pub use style::Style;
pub use supplies::{Batch, Supplies};
pub use terrain::{Abundance, Difficulty, Ground, Land, Terrain, TerrainId};
pub use turn::Turn;
pub use units::{Distance, Minutes, Speed};
pub use weather::{Season, Visibility, Weather};
pub use working::Working;
pub use world::World;
