//! The party's morale and exhaustion, and the counters that feed them.

use crate::rules::rebase::changed;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tracks {
    /// How many steps morale stands below 0.
    pub morale_lost: u8,
    /// Before what low morale adds.
    pub exhaustion: u8,
    pub hungry_days: u8,
    pub nights_out: u16,
}

impl Tracks {
    pub const WORST: u8 = 6;

    /// The exhaustion in force: one more at morale −5, two more at −6.
    pub fn level(self) -> u8 {
        self.exhaustion.saturating_add(self.morale_lost.saturating_sub(4)).min(Self::WORST)
    }

    pub fn is_unconscious(self) -> bool {
        self.level() == Self::WORST
    }

    /// What that level of exhaustion divides the speed by.
    pub fn slows_by(level: u8) -> u8 {
        match level {
            0 | 1 => 1,
            2 | 3 => 2,
            _ => 4,
        }
    }

    /// These tracks, with the values that a correction changed from `was` to `wanted`.
    pub(super) fn changed_as(self, was: Self, wanted: Self) -> Self {
        Self {
            morale_lost: changed(was.morale_lost, wanted.morale_lost, self.morale_lost),
            exhaustion: changed(was.exhaustion, wanted.exhaustion, self.exhaustion),
            hungry_days: changed(was.hungry_days, wanted.hungry_days, self.hungry_days),
            nights_out: changed(was.nights_out, wanted.nights_out, self.nights_out),
        }
    }

    pub(super) fn is_sound(self) -> bool {
        self.morale_lost.max(self.exhaustion) <= Self::WORST && self.hungry_days < super::HUNGRY_DAYS
    }
}
