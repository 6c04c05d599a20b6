//! A check that has been rolled.

use super::{Adjustment, Check, Source, Task};
use serde::{Deserialize, Serialize};

/// How a total stands to its DC, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// Failed by 5 or more.
    Failure,
    /// Failed by 1 to 4.
    NearMiss,
    /// There was no DC.
    Unjudged,
    Success,
    /// Succeeded by 5 or more.
    Triumph,
}

impl Grade {
    pub fn of(total: i16, dc: Option<i16>) -> Self {
        match dc.map(|dc| total.saturating_sub(dc)) {
            None => Self::Unjudged,
            Some(5..) => Self::Triumph,
            Some(0..) => Self::Success,
            Some(-4..) => Self::NearMiss,
            Some(_) => Self::Failure,
        }
    }

    pub fn passes(self) -> bool {
        self >= Self::Success
    }

    pub fn fails(self) -> bool {
        self <= Self::NearMiss
    }

    /// The total to look up in a table whose first row takes `least`. A failure reaches no row, and a
    /// success one at least, whatever was rolled.
    pub fn reach(self, total: i16, least: i16) -> i16 {
        match self {
            Self::Failure | Self::NearMiss => i16::MIN,
            Self::Unjudged => total,
            Self::Success => total.max(least),
            Self::Triumph => total.max(least + 5),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thrown {
    /// Both dice are always drawn, so that gaining or losing advantage rerolls nothing.
    App {
        pair: [u8; 2],
        spare: u8,
    },
    Die(u8),
    Total(i16),
    /// In a form's preview only: nobody has rolled yet.
    Pending,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub check: Check,
    pub thrown: Thrown,
    /// One for each of the check's extra dice.
    pub extras: Vec<u8>,
    pub total: i16,
    pub grade: Grade,
}

impl Roll {
    pub fn new(check: Check, thrown: Thrown, extras: Vec<u8>) -> Self {
        let sheet = i16::from(check.modifier.unwrap_or(0));
        let called = match thrown {
            Thrown::App { pair, spare } => i16::from(check.keeping().face(pair, spare)) + sheet,
            Thrown::Die(face) => i16::from(face.max(check.keeping().least_roll)) + sheet,
            Thrown::Total(total) => total,
            Thrown::Pending => i16::from(check.sides() / 2) + sheet,
        };
        let added = extras.iter().fold(check.bonus(), |sum, &die| sum.saturating_add(die.into()));
        let mut total = called.saturating_add(added);
        if let (Thrown::Pending, Some(dc)) = (thrown, check.dc) {
            // A preview shows the checks that follow if all goes well.
            total = total.max(dc).max(6);
        }
        Self { grade: check.grade(total), check, thrown, extras, total }
    }

    /// The number that a player would read out for it: the bare die, or the total from their sheet.
    pub fn as_called(&self, bare: bool) -> Option<i16> {
        let sheet = i16::from(self.check.modifier.unwrap_or(0));
        let total = match self.thrown {
            Thrown::App { pair, spare } => i16::from(self.check.keeping().face(pair, spare)) + sheet,
            Thrown::Die(face) => i16::from(face) + sheet,
            Thrown::Total(total) => total,
            Thrown::Pending => return None,
        };
        Some(if bare { total.saturating_sub(sheet) } else { total })
    }

    /// The roll without what would tell the players the DC, or how the guide did.
    pub fn for_players(&self) -> Self {
        let mut roll = self.clone();
        if !roll.check.key.task.has_open_dc() {
            roll.check.dc = None;
        }
        if roll.check.key.task == Task::Identify {
            // The margin would tell the item's rarity.
            roll.grade = if roll.grade.passes() { Grade::Success } else { Grade::Failure };
        }
        roll.check.factors.retain(|factor| match factor.adjustment {
            Adjustment::Bonus(penalty) if factor.source == Source::GuideMissed => {
                roll.total = roll.total.saturating_sub(penalty.into());
                false
            }
            _ => true,
        });
        roll
    }
}
