//! The three paces, and how each treats an activity.

use super::{Activity, PaceColumn};
use crate::rules::{Figure, HouseRules, Sheet, Source, Speed};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Favored,
    Associated,
    Hindered,
    Forbidden,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Favored, Self::Associated, Self::Hindered, Self::Forbidden];
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn speed(self, rules: &HouseRules) -> Speed {
        Speed(rules.figure(Figure::PaceSpeed(self as u8)) as i32)
    }

    /// Its modifier on a forced-march save.
    pub fn march_bonus(self) -> i8 {
        5 - 5 * self as i8
    }

    pub fn source(self) -> Source {
        [Source::SlowPace, Source::NormalPace, Source::FastPace][self as usize]
    }

    pub fn standing(self, activity: Activity, sheet: &Sheet) -> Standing {
        use Standing::*;
        if let Activity::Own(own) = activity {
            return own.standings[self as usize];
        }
        let wants_leisure = match activity.rule().map(|rule| rule.column) {
            None => return Associated,
            Some(PaceColumn::Brisk) => false,
            Some(PaceColumn::Tracking) => !sheet.fast_tracker,
            Some(PaceColumn::Leisurely) => true,
        };
        [Favored, Associated, Hindered, Forbidden][self as usize + usize::from(wants_leisure)]
    }
}
