//! How often a long rest counts.

use super::{Change, Minutes, Turn, World};

/// The least time from the end of one long rest to the end of the next.
pub const BETWEEN_RESTS: Minutes = Minutes::hours(16);

/// The longest that a party sleeps in so that its night counts.
const LIE_IN: Minutes = Minutes::hours(4);

impl World {
    /// When a night ends that would usually end at `usual`.
    pub(super) fn waking(&self, usual: Minutes) -> Minutes {
        let counts_from = self.rested_at.map(|last| last + BETWEEN_RESTS);
        counts_from.filter(|&from| from <= usual + LIE_IN).map_or(usual, |from| from.max(usual))
    }

    /// Whether a long rest that ended now would count: once a day, and not too soon after the last.
    pub(super) fn is_rest_due(&self) -> bool {
        let now = self.clock;
        self.rested_at
            .is_none_or(|last| now.calendar_day() > last.calendar_day() && now - last >= BETWEEN_RESTS)
    }
}

impl Turn<'_> {
    /// The same, and it says so if not.
    pub(super) fn rest_counts(&mut self) -> bool {
        let last = self.world().rested_at.filter(|_| !self.world().is_rest_due());
        last.inspect(|&last| self.change(Change::RestTooSoon(last))).is_none()
    }
}
