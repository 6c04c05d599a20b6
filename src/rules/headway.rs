//! Noticing that a party is getting nowhere.

use super::{Change, Distance, Secret, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headway {
    /// The furthest that the party has really been at a dawn, less its miles off course.
    pub best: Distance,
    /// The days since then.
    pub days: u16,
}

impl Headway {
    /// After so many days without any, the party can tell.
    pub const DAYS_NOTICED: u16 = 3;
}

impl Turn<'_> {
    /// Counts a day on which the party `tried` to get on. Any other, or the DM's word, starts afresh.
    pub(super) fn measure_headway(&mut self, tried: bool) {
        let (position, before) = (self.position(), self.secrets().headway);
        let reached = position.at - position.off_course;
        let headway = match tried && reached <= before.best {
            true => Headway { days: before.days.saturating_add(1), ..before },
            false => Headway { best: reached, days: 0 },
        };
        if headway != before {
            self.hide(Secret::Headway(headway));
        }
        if headway.days > 0 && headway.days.is_multiple_of(Headway::DAYS_NOTICED) {
            self.change(Change::Stalled);
        }
    }
}
