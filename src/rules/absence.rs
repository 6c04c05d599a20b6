//! Time that the party spends away from the journey.

use super::limits::{self, require};
use super::{Change, Limit, Minutes, Refusal, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    pub length: Minutes,
    pub rested: bool,
    /// The party eats from its packs, rather than where it stays.
    pub own_food: bool,
}

impl Absence {
    pub const USUAL: Self = Self { length: Minutes::DAY, rested: true, own_food: false };
    pub const LONGEST: Minutes = Minutes::hours(24 * 365);

    /// Returns the moment at which the party is back.
    pub(super) fn begin(self, turn: &mut Turn, long_rest: Minutes) -> Result<Minutes, Refusal> {
        require((Minutes(1)..=Self::LONGEST).contains(&self.length), Limit::Time)?;
        if self.rested && self.length < long_rest {
            return Err(Refusal::TooShortToRest);
        }
        let back = turn.world().clock + self.length;
        require(back.calendar_day() <= limits::LAST_DAY, Limit::Days)?;
        turn.change(Change::TurnBegun);
        Ok(back)
    }
}
