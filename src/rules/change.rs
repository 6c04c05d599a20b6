//! The events that any rule set can cause, and what each does to the world.

use super::chart::{Hex, Known, Landmark, Point, Sighting};
use super::scenes::Ending;
use super::{
    Astray, Danger, Directions, Distance, Effect, EffectId, HitDice, HouseRules, Interruption, Item, ItemId,
    Member, MemberId, Minutes, Refusal, Ride, Roll, RollKey, Route, Season, Sheet, Supplies, Weather,
    Working, World, limits,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const CAMPS_REMEMBERED: usize = 40;

/// Why a level of exhaustion came or went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Dm,
    Rest,
    ForcedMarch,
    Trailblaze,
    ExhaustingWork,
    Hunger,
    Thirst,
    SkippedRest,
    NightsInCamp,
    FailedChecks,
    Scene,
    Exposure,
    ShortRest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    TurnBegun,
    Rolled(Roll),
    /// Stands in the players' record for a roll that they may not see.
    RolledBlind(RollKey),
    /// As the party believes; a [`Secret`](super::Secret) follows where it is mistaken.
    Walked {
        to: Distance,
        walked: Distance,
    },
    Placed(Distance),
    /// What the party knows of its miles off course, after either of those.
    OffCourse(Distance),
    /// One for each stage. The players never see it.
    Dangers(Vec<Danger>),
    Revealed(Astray),
    Clock(Minutes),
    Dawn(u16),
    Weather(Weather),
    Season(Season),
    Directions(Directions),
    Camped,
    Camps(Vec<Distance>),
    /// The party notices that it is getting nowhere.
    Stalled,
    /// A long rest counts as a short one, since the last ended at that moment.
    RestTooSoon(Minutes),
    Working(Working),
    Interrupted(Interruption),
    Resumed,
    SceneEnded(Ending),
    /// That member read the tracks: the sign of what is coming, or none if nothing is.
    Foretold(MemberId, Option<String>),
    /// The party's water containers are filled.
    Refilled,
    Exhaustion {
        who: MemberId,
        from: u8,
        to: u8,
        cause: Cause,
    },
    Damage(MemberId, u16),
    Spent(MemberId, HitDice),
    Joined(Member),
    Sheet(MemberId, Arc<Sheet>),
    Left(MemberId, bool),
    Ride(MemberId, Ride),
    Route(Arc<Route>),
    Rules(Arc<HouseRules>),
    Supplies(Supplies),
    Effect(Effect),
    EffectEnded(EffectId),
    Item(Item),
    ItemGone(ItemId),
    Note(String),
    /// All that the party knows of the map, and what is added to that.
    Surveyed(Arc<Known>),
    Seen(Vec<Sighting>, Vec<Landmark>),
    /// The way walked and the camps made, as the route begins afresh.
    Trodden(Vec<Point>, Vec<Point>),
    /// The party finds that it is in that hex.
    Located(Hex),
    /// The date of day 0.
    Eve(i32),
    /// Today has another number. Nothing is eaten, and nobody rests.
    Renumbered(u16),
    Deadline(Option<u16>),
    Spoor(Option<Arc<super::Spoor>>),
    /// The name of the other party, and whether it was the quarry.
    Met(String, bool),
    /// Where a crew has brought the resting party, and how far that was.
    Sailed(super::Position, Distance),
    Rulings(Arc<Vec<super::KeptRuling>>),
    /// The night was only a short rest.
    NoHaven,
}

impl Change {
    pub(super) fn apply(&self, world: &mut World) {
        world.is_stalled &= !self.may_bring_headway();
        match self {
            Self::Rolled(_)
            | Self::RolledBlind(_)
            | Self::Foretold(..)
            | Self::Note(_)
            | Self::Located(_)
            | Self::NoHaven
            | Self::RestTooSoon(_)
            | Self::Working(_) => {}
            Self::Camps(camps) => world.camps.clone_from(camps),
            Self::Surveyed(known) => world.known = Some(known.clone()),
            Self::Seen(seen, landmarks) => {
                world.known.iter_mut().for_each(|known| Arc::make_mut(known).take_in(seen, landmarks))
            }
            Self::Trodden(trail, camps) => {
                world.camps.clear();
                if let Some(known) = world.known.as_mut().map(Arc::make_mut) {
                    known.trail.extend(trail);
                    known.camps.extend(camps);
                }
            }
            Self::Eve(eve) => world.eve = *eve,
            Self::Renumbered(day) => {
                let days = i32::from(*day) - i32::from(world.day);
                let shift = Minutes::hours(24 * days);
                (world.day, world.clock, world.rested_at) =
                    (*day, world.clock + shift, world.rested_at.map(|at| at + shift));
                world
                    .supplies
                    .fresh
                    .iter_mut()
                    .for_each(|batch| batch.found = batch.found.saturating_add_signed(days as i16));
            }
            Self::Deadline(day) => world.deadline = *day,
            Self::Spoor(spoor) => world.spoor.clone_from(spoor),
            Self::Sailed(to, _) => (world.at, world.off_course) = (to.at, to.off_course),
            Self::Rulings(rulings) => world.rulings = rulings.clone(),
            Self::Stalled => world.is_stalled = true,
            Self::Met(_, was_the_quarry) => world.has_caught_a_quarry |= was_the_quarry,
            Self::TurnBegun => world.turn = world.turn.wrapping_add(1),
            Self::Walked { to, .. } | Self::Placed(to) => {
                (world.at, world.off_course, world.knows_it_is_lost) = (*to, Distance::ZERO, false)
            }
            Self::OffCourse(miles) => world.off_course = *miles,
            Self::Dangers(dangers) => Arc::make_mut(&mut world.route)
                .stages
                .iter_mut()
                .zip(dangers)
                .for_each(|(stage, &danger)| stage.danger = danger),
            Self::Revealed(Astray { position, lost }) => {
                (world.at, world.off_course, world.knows_it_is_lost) =
                    (position.at, position.off_course, *lost)
            }
            Self::Clock(clock) => world.clock = *clock,
            Self::Dawn(day) => world.day = *day,
            Self::Weather(weather) => world.weather = *weather,
            Self::Season(season) => world.season = *season,
            Self::Directions(directions) => world.directions = *directions,
            Self::Camped => {
                if world.camps.len() >= CAMPS_REMEMBERED {
                    world.camps.remove(0);
                }
                world.camps.push(world.at);
            }
            Self::Interrupted(interruption) => world.interruption = Some(interruption.clone()),
            Self::Resumed => world.interruption = None,
            Self::SceneEnded(ending) => {
                let is_a_fight = Some(ending.is_a_fight);
                world.interruption = Some(Interruption { is_a_fight, ..Interruption::default() });
            }
            Self::Refilled => {
                world.supplies.half_gallons = world.supplies.half_gallons.max(world.supplies.containers)
            }
            Self::Exhaustion { who, to, .. } => world.update(*who, |member| member.exhaustion = *to),
            Self::Damage(who, damage) => world.update(*who, |member| member.damage = *damage),
            Self::Spent(who, spent) => world.update(*who, |member| member.spent = *spent),
            Self::Joined(member) => world.party.push(member.clone()),
            Self::Sheet(who, sheet) => world.update(*who, |member| member.rewrite(sheet.clone())),
            Self::Left(who, left) => world.update(*who, |member| member.left = *left),
            Self::Ride(who, ride) => world.update(*who, |member| member.ride = *ride),
            Self::Route(route) => world.route = route.clone(),
            Self::Rules(rules) => world.rules = rules.clone(),
            Self::Supplies(supplies) => world.supplies = supplies.clone(),
            Self::Effect(effect) => {
                put(Arc::make_mut(&mut world.effects), effect.clone(), |other| other.id == effect.id);
            }
            Self::EffectEnded(id) => Arc::make_mut(&mut world.effects).retain(|e| e.id != *id),
            Self::Item(item) => {
                put(Arc::make_mut(&mut world.items), item.clone(), |other| other.id == item.id);
            }
            Self::ItemGone(id) => Arc::make_mut(&mut world.items).retain(|item| item.id != *id),
        }
    }

    fn may_bring_headway(&self) -> bool {
        use Change::*;
        let of_the_way =
            matches!(self, TurnBegun | Placed(_) | Revealed(_) | Route(_) | Directions(_) | Rules(_));
        let of_the_party = matches!(self, Joined(_) | Sheet(..) | Left(..) | Ride(..) | Effect(_));
        of_the_way || of_the_party || matches!(self, Exhaustion { cause: Cause::Dm, .. })
    }

    /// Checks what the change brings in from outside the engine.
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Joined(member) => member.sheet.validate(),
            Self::Sheet(_, sheet) => sheet.validate(),
            Self::Route(route) => route.validate(),
            Self::Surveyed(known) => known.validate(),
            Self::Spoor(Some(spoor)) => spoor.rival.validate(),
            Self::Renumbered(day) | Self::Deadline(Some(day)) => {
                limits::require((1..=limits::LAST_DAY).contains(day), super::Limit::Days)
            }
            Self::Rulings(rulings) => {
                limits::require(rulings.len() <= limits::LIST, super::Limit::List)?;
                rulings.iter().try_for_each(|kept| {
                    super::Call {
                        ruling: kept.ruling,
                        ..super::Call::blank(RollKey::new(MemberId(0), kept.task.0))
                    }
                    .validate()
                })
            }
            Self::Dangers(dangers) => limits::require(
                dangers.iter().all(|danger| danger.by_day.max(danger.by_night) <= 100),
                super::Limit::Number,
            ),
            Self::Rules(rules) => rules.validate(),
            Self::Supplies(supplies) => supplies.validate(),
            Self::Effect(effect) => effect.validate(),
            Self::Item(item) if item.name.trim().is_empty() => Err(Refusal::Nameless),
            Self::Item(item) => limits::name(&item.name),
            Self::Note(text) => limits::note(text),
            _ => Ok(()),
        }
    }

    pub(super) fn for_players(&self) -> Self {
        match self {
            Self::Rolled(roll) if roll.check.key.task.is_blind() => Self::RolledBlind(roll.check.key),
            Self::Rolled(roll) => Self::Rolled(roll.for_players()),
            Self::Route(route) => Self::Route(route.for_players()),
            Self::Rulings(rulings) => Self::Rulings(super::KeptRuling::for_players(rulings)),
            other => other.clone(),
        }
    }
}

/// Replaces the entry that `is_it` picks out, or adds one.
pub(super) fn put<T>(list: &mut Vec<T>, entry: T, is_it: impl Fn(&T) -> bool) {
    match list.iter_mut().find(|other| is_it(other)) {
        Some(old) => *old = entry,
        None => list.push(entry),
    }
}
