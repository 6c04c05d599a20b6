//! The rest shift, and the reckoning at the end of a day.

use super::{MiddleEarth, MiddleEarthEvent, SHIFT, Tracks};
use crate::rules::scenes::Consequence;
use crate::rules::{Absence, Boon, Cause, Change, MemberId, Minutes, Refusal, RuleSet, Switch, Turn};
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
        let least = if self.has_skipped_rest() { Minutes::ZERO } else { SHIFT };
        let ends = world.waking(Self::first_step(world, world.day + 1).max(world.clock + least));
        turn.change(Change::TurnBegun);
        self.emit(turn, MiddleEarthEvent::NightBegun(Night { lodging, ends }));
        if !lodging {
            turn.change(Change::Camped);
            turn.roll_encounter(turn.stage(), true, ends - SHIFT, SHIFT);
        } else {
            turn.go_indoors();
        }
        self.sleep(turn);
        Ok(())
    }

    pub(super) fn sleep(&mut self, turn: &mut Turn) {
        let Some(Night { lodging, ends }) = self.night else { return };
        if turn.wait(Some(ends - SHIFT.half()), ends.max(turn.world().clock), &|world, secrets| {
            self.alert(world, secrets)
        }) {
            turn.end_step();
            self.end_day(turn, lodging);
        }
    }

    /// Recovery, then hunger, then the nights in camp, so that a penalty is still felt next morning.
    pub(super) fn end_day(&mut self, turn: &mut Turn, in_town: bool) {
        let world = turn.world();
        let nights_out = if in_town { 0 } else { self.tracks.nights_out.saturating_add(1) };
        let too_long_out = nights_out > NIGHTS_IN_CAMP;
        let land = world.ground(turn.stage()).land;
        let conjured: usize = world
            .boons(land)
            .map(|(_, boon)| if let Boon::Feeds(mouths) = boon { mouths.into() } else { 0 })
            .sum();
        let fed = in_town
            || conjured >= world.people().map(|member| usize::from(world.appetite(member.id, land))).sum();
        let is_haven = world.can_rest_long(in_town);
        let is_too_hard = too_long_out && world.on(Switch::HardCamps);
        let tried = self.today.shifts > 0 || self.tracks.is_unconscious() && !in_town;
        if !is_haven && !self.has_skipped_rest() {
            turn.change(Change::NoHaven);
        }
        let restored = !self.has_skipped_rest() && !is_too_hard && is_haven && turn.rest_counts();
        if restored {
            self.recover(turn);
        } else if self.has_skipped_rest() {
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
        turn.dawn(tried);
        // A skipped rest that was cut short still leaves the party waiting for the morning.
        let morning = Self::first_step(turn.world(), turn.world().day);
        turn.set_clock(turn.world().clock.max(morning));
        while turn.world().clock >= Self::first_step(turn.world(), turn.world().day.saturating_add(1)) {
            turn.dawn(false);
        }
    }

    /// A party that comes back rested has lodged each night. Otherwise the nights leave it as it was.
    pub(super) fn stay_away(&mut self, turn: &mut Turn, absence: Absence) -> Result<(), Refusal> {
        let back = absence.begin(turn, SHIFT)?;
        let before = turn.world().rested_at;
        loop {
            let morning = Self::first_step(turn.world(), turn.world().day + 1);
            if morning > back {
                break;
            }
            turn.set_clock(morning);
            if absence.rested && turn.world().is_rest_due() || self.has_skipped_rest() {
                self.end_day(turn, true);
            } else {
                let Tracks { hungry_days, nights_out, .. } =
                    if absence.rested { Tracks::default() } else { self.tracks };
                self.emit(turn, MiddleEarthEvent::DayEnded { hungry_days, nights_out, restored: false });
                turn.dawn(false);
            }
        }
        turn.set_clock(back);
        if absence.rested && turn.world().rested_at == before && turn.rest_counts() {
            self.recover(turn);
            self.emit(turn, MiddleEarthEvent::Rested);
        }
        Ok(())
    }

    /// These rules keep one exhaustion and one morale for all, and count hungry days instead of rations.
    pub(super) fn suffer(&mut self, turn: &mut Turn, consequence: &Consequence, who: &[MemberId]) {
        match *consequence {
            Consequence::Exhaustion(levels) => {
                let most = (Tracks::WORST - 1).saturating_sub(self.tracks.morale_lost.saturating_sub(4));
                self.tire(turn, levels, most, Cause::Scene)
            }
            Consequence::Morale(levels) => self.lose_morale(turn, -levels, Cause::Scene),
            Consequence::Rations(0) => {}
            Consequence::Rations(rations) => self.emit(turn, MiddleEarthEvent::Provisioned(rations > 0)),
            _ => turn.befall(consequence, who),
        }
    }

    fn recover(&mut self, turn: &mut Turn) {
        self.tire(turn, -1, Tracks::WORST, Cause::Rest);
        self.lose_morale(turn, -1, Cause::Rest);
        let hurt = turn.world().travellers().filter(|member| member.damage > 0 && !member.is_down());
        for who in hurt.map(|member| member.id).collect::<Vec<_>>() {
            turn.change_hit_points(who, u16::MAX.into());
        }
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
