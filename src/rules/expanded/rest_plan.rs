//! What the table chooses for a rest, and who has time for it.

use super::{Band, Site, Traits, Work};
use crate::rules::limits::{self, require};
use crate::rules::{Aim, Boon, HitDice, Land, Limit, MemberId, Minutes, Refusal, Switch, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chore {
    pub who: MemberId,
    /// Counted from 0. Chores of one hour are done together.
    pub hour: u8,
    pub work: Work,
    /// The table chose it, so suggestions leave it alone.
    pub fixed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lodging {
    Camp(Site),
    /// `board`: the inn's meals stand in for the day's rations.
    Inn {
        board: bool,
    },
    /// On a crewed ship.
    Aboard,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RestPlan {
    pub length: Minutes,
    pub chores: Vec<Chore>,
    /// Who was given nothing to do in which hour. Suggestions leave them be.
    pub idle: Vec<(MemberId, u8)>,
    /// Who keeps which watch of a long rest, counted from 0.
    pub watches: Vec<(MemberId, u8)>,
    /// The table set the watches, so suggestions leave them alone.
    pub fixed_watches: bool,
    pub hit_dice: Vec<(MemberId, HitDice)>,
    /// How hurt the patients are whose hit points are not tracked.
    pub bands: Vec<(MemberId, Band)>,
    /// Fresh rations for the pot; as many as help, unless set.
    pub pot: Option<u16>,
    pub not_dining: Vec<MemberId>,
    /// Those who go without if there is too little.
    pub eat_last: Vec<MemberId>,
    pub aim: Aim,
}

impl RestPlan {
    pub const LONG: Minutes = Minutes::hours(8);
    pub const WATCH: Minutes = Minutes::hours(2);

    pub fn new(length: Minutes) -> Self {
        Self { length, ..Self::default() }
    }

    fn added_hours(&self) -> u8 {
        (self.length - Self::LONG).whole_hours().clamp(0, 24) as u8
    }

    pub fn watch_count(&self) -> u8 {
        4 + self.added_hours() / 2
    }

    pub fn watches_of(&self, who: MemberId) -> impl Iterator<Item = u8> {
        self.watches.iter().filter(move |watch| watch.0 == who).map(|watch| watch.1)
    }

    pub fn chores_of(&self, who: MemberId) -> impl Iterator<Item = &Chore> {
        self.chores.iter().filter(move |chore| chore.who == who)
    }

    pub fn has(&self, work: &Work) -> bool {
        self.chores.iter().any(|chore| chore.work.is_like(work))
    }

    pub fn most_watches(&self, world: &World, who: MemberId, land: Land) -> u8 {
        1 + self.added_hours() / 2 + hours_spared(world, who, land) / 2
    }

    /// The activities that a member has time for in all.
    pub fn allowance(&self, world: &World, who: MemberId, long: bool, land: Land) -> u8 {
        match long {
            true => 2 + hours_spared(world, who, land) + self.added_hours(),
            false => self.length.whole_hours().clamp(0, 24) as u8,
        }
    }

    /// The activities that a member still has time for; below 0 if the plan asks too much.
    pub fn time_left(&self, world: &World, who: MemberId, long: bool, land: Land) -> i32 {
        let watches = if world.on(Switch::FreeWatches) { 0 } else { self.watches_of(who).count() };
        i32::from(self.allowance(world, who, long, land)) - (self.chores_of(who).count() + watches) as i32
    }

    /// The chores other than that member's in that hour.
    pub fn beside<'a>(&'a self, chore: &'a Chore) -> impl Iterator<Item = &'a Chore> {
        self.chores.iter().filter(|other| (other.who, other.hour) != (chore.who, chore.hour))
    }

    /// Why a chore cannot be done, given the other chores in the plan.
    pub fn objection(&self, world: &World, chore: &Chore) -> Option<Refusal> {
        let alongside =
            self.beside(chore).filter(|other| other.hour == chore.hour && other.work.is_like(&chore.work));
        if chore.work.traits().focused && alongside.count() >= Traits::FOCUSED_PLACES {
            return chore.work.task().map(Refusal::Crowded);
        }
        (chore.work.rule().objection)(world, self, chore)
    }

    /// Hands every objection to `forbid`, which may let it pass.
    pub(super) fn validate(
        &self,
        world: &World,
        long: bool,
        land: Land,
        forbid: &dyn Fn(Refusal) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let shortest = if long { Self::LONG } else { Minutes(1) };
        require((shortest..=limits::STEP_LENGTH).contains(&self.length), Limit::Time)?;
        require(self.chores.len().max(self.watches.len()) <= limits::MEMBERS * 24, Limit::List)?;
        for (index, chore) in self.chores.iter().enumerate() {
            world.person(chore.who)?;
            if self.chores[..index].iter().any(|other| (other.who, other.hour) == (chore.who, chore.hour)) {
                return Err(Refusal::NoTimeLeft(chore.who));
            }
            if chore.hour >= self.allowance(world, chore.who, long, land) {
                forbid(Refusal::NoTimeLeft(chore.who))?;
            }
            self.objection(world, chore).map_or(Ok(()), forbid)?;
        }
        for (index, &(who, watch)) in self.watches.iter().enumerate() {
            world.person(who)?;
            if !long || watch >= self.watch_count() || self.watches[..index].contains(&(who, watch)) {
                return Err(Refusal::NoSuchThing);
            }
        }
        for member in world.people() {
            if self.watches_of(member.id).count() > self.most_watches(world, member.id, land).into() {
                forbid(Refusal::TooManyWatches(member.id))?;
            }
            if self.time_left(world, member.id, long, land) < 0 {
                forbid(Refusal::NoTimeLeft(member.id))?;
            }
        }
        for &(who, dice) in self.hit_dice.iter().filter(|spend| spend.1.total() > 0) {
            let member =
                world.member(who).filter(|member| member.travels()).ok_or(Refusal::CannotAct(who))?;
            if !self.spendable(member).covers(dice) || self.length < Minutes::HOUR {
                return Err(Refusal::NoHitDice(who));
            }
        }
        Ok(())
    }
}

pub(super) fn has_trance(world: &World, who: MemberId, land: Land) -> bool {
    world.own_boon(who, Boon::Trance, land).is_some()
}

pub(super) fn is_sleepless(world: &World, who: MemberId, land: Land) -> bool {
    world.own_boon(who, Boon::NeedsNoSleep, land).is_some()
}

/// Of the six that others sleep.
fn hours_spared(world: &World, who: MemberId, land: Land) -> u8 {
    if is_sleepless(world, who, land) { 6 } else { 2 * u8::from(has_trance(world, who, land)) }
}
