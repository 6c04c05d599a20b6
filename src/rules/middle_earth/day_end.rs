//! The rest shift, and the reckoning at the end of a day.

use super::{MiddleEarth, MiddleEarthEvent, SHIFT, Tracks};
use crate::rules::pins::Span;
use crate::rules::{Absence, Boon, Cause, Change, Minutes, Refusal, RuleSet, Switch, Turn};
use serde::{Deserialize, Serialize};

/// The hungry days in a row that cost a level.
pub const HUNGRY_DAYS: u8 = 3;
/// The nights that a party can camp without harm.
pub const NIGHTS_IN_CAMP: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub lodging: bool,
    pub ends: Minutes,
}

impl MiddleEarth {
    pub(super) fn begin_night(&mut self, turn: &mut Turn, lodging: bool) -> Result<(), Refusal> {
        let world = turn.world();
        if lodging && world.town().is_none() {
            turn.forbid(Refusal::NotAtTown)?;
        }
        let ends = Self::first_step(world, world.day + 1).max(world.clock + SHIFT);
        turn.change(Change::TurnBegun);
        self.emit(turn, MiddleEarthEvent::NightBegun(Night { lodging, ends }));
        if !lodging {
            turn.change(Change::Camped);
            turn.roll_encounter(turn.stage(), true, ends - SHIFT, SHIFT);
        }
        self.sleep(turn);
        Ok(())
    }

    pub(super) fn sleep(&mut self, turn: &mut Turn) {
        let Some(Night { lodging, ends }) = self.night else { return };
        if turn.wait(Span {
            middle: Some(ends - SHIFT.half()),
            end: ends.max(turn.world().clock),
            night: true,
        }) {
            turn.end_step();
            self.end_day(turn, Some(lodging));
        }
    }

    /// Recovery, then hunger, then the nights in camp, so that a penalty is still felt next morning.
    /// `lodging` is none when the rest was skipped.
    pub(super) fn end_day(&mut self, turn: &mut Turn, lodging: Option<bool>) {
        let world = turn.world();
        let in_town = lodging == Some(true);
        let nights_out = if in_town { 0 } else { self.tracks.nights_out.saturating_add(1) };
        let too_long_out = nights_out > NIGHTS_IN_CAMP;
        let land = world.ground(turn.stage()).land;
        let conjured: usize = world
            .boons(land)
            .map(|(_, boon)| if let Boon::Feeds(mouths) = boon { mouths.into() } else { 0 })
            .sum();
        let fed = in_town || conjured >= world.people().count().max(1);
        let restored = lodging.is_some() && !(too_long_out && world.on(Switch::HardCamps));

        if restored {
            self.tire(turn, -1, Tracks::WORST, Cause::Rest);
            self.lose_morale(turn, -1, Cause::Rest);
        } else if lodging.is_none() {
            self.tire(turn, 1, Tracks::WORST, Cause::SkippedRest);
        }
        let mut hungry_days = match self.today.found_food {
            _ if fed => 0,
            Some(true) => 0,
            Some(false) => self.tracks.hungry_days + 1,
            None => self.tracks.hungry_days,
        };
        if hungry_days >= HUNGRY_DAYS {
            hungry_days = 0;
            self.tire(turn, 1, Tracks::WORST, Cause::Hunger);
        }
        if too_long_out {
            self.tire(turn, 1, Tracks::WORST - 1, Cause::NightsInCamp);
        }
        self.emit(turn, MiddleEarthEvent::DayEnded { hungry_days, nights_out, restored });
        turn.dawn();
        // A skipped rest that was cut short still leaves the party waiting for the morning.
        let morning = Self::first_step(turn.world(), turn.world().day);
        turn.set_clock(turn.world().clock.max(morning));
        while turn.world().clock >= Self::first_step(turn.world(), turn.world().day.saturating_add(1)) {
            turn.dawn();
        }
    }

    /// A party that comes back rested has lodged each night. Otherwise the nights leave it as it was.
    pub(super) fn stay_away(&mut self, turn: &mut Turn, absence: Absence) -> Result<(), Refusal> {
        let back = absence.begin(turn, SHIFT)?;
        let first_day = turn.world().day;
        loop {
            let morning = Self::first_step(turn.world(), turn.world().day + 1);
            if morning > back {
                break;
            }
            turn.set_clock(morning);
            if absence.rested {
                self.end_day(turn, Some(true));
            } else {
                let Tracks { hungry_days, nights_out, .. } = self.tracks;
                self.emit(turn, MiddleEarthEvent::DayEnded { hungry_days, nights_out, restored: false });
                turn.dawn();
            }
        }
        turn.set_clock(back);
        if absence.rested && turn.world().day == first_day {
            self.tire(turn, -1, Tracks::WORST, Cause::Rest);
            self.lose_morale(turn, -1, Cause::Rest);
        }
        Ok(())
    }

    fn tire(&mut self, turn: &mut Turn, levels: i8, most: u8, cause: Cause) {
        let from = self.tracks.exhaustion;
        let to = from.saturating_add_signed(levels).min(most.max(from));
        if to != from {
            self.emit(turn, MiddleEarthEvent::Exhaustion { from, to, cause });
        }
    }

    pub(super) fn lose_morale(&mut self, turn: &mut Turn, levels: i8, cause: Cause) {
        let from = self.tracks.morale_lost;
        let to = from.saturating_add_signed(levels).min(Tracks::WORST);
        if to != from {
            self.emit(turn, MiddleEarthEvent::Morale { from, to, cause });
        }
    }
}
