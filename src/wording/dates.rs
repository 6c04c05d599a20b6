//! Dates and deadlines in words.

use super::reference::Topic;
use super::{Gauge, Voice, isolated};
use crate::rules::{Calendar, Date, SEASON_DAYS};

/// "15 March", or a feast day's bare name.
pub fn in_the_year(calendar: &Calendar, Date { month, day, .. }: Date) -> String {
    match calendar.months.get(usize::from(month)) {
        Some(month) if month.days == 1 && day == 1 => month.name.clone(),
        Some(month) => format!("{day} {}", month.name),
        None => String::new(),
    }
}

/// "15 March 1492"
pub fn in_full(calendar: &Calendar, count: i32) -> String {
    let date = calendar.date(count);
    format!("{} {}", in_the_year(calendar, date), date.year)
}

impl Voice<'_> {
    /// That of a day of the journey, where there is a calendar.
    pub fn date(&self, day: u16) -> Option<String> {
        let (calendar, count) = (self.world.rules.calendar.as_ref()?, self.world.date_of(day));
        let weekday = calendar.weekday(count).map(|name| format!("{name}, ")).unwrap_or_default();
        Some(isolated(&(weekday + &in_full(calendar, count))))
    }

    /// "day 12", or "day 12, Monday, 15 March 1492"
    pub fn day(&self, day: u16) -> String {
        format!("day {day}{}", self.date(day).map(|date| format!(", {date}")).unwrap_or_default())
    }

    /// Today counts as one in hand.
    pub(super) fn time_in_hand(&self) -> Option<Gauge> {
        Some(match self.world.deadline?.checked_sub(self.world.day) {
            Some(days) if self.world.has_arrived() => Gauge::counted(days.into(), "day to spare"),
            Some(days) => Gauge::counted(u32::from(days) + 1, "day in hand"),
            None => Gauge::counted((self.world.day - self.world.deadline?).into(), "day late"),
        })
    }
}

pub(super) fn topic() -> Topic {
    Topic::new("calendar", "Calendar and deadline", &format!(
        "R The season follows the date, and daylight and weather follow the season. Without a calendar a season lasts {SEASON_DAYS} days, and a journey starts in the middle of its own.
        R A month of one day is a day outside any month. The moon is for the eye, and changes no rule.
        R A deadline is met by arriving on its day or before, and a day lasts until the next dawn.
        R When the DM sets a later day, nobody eats, rests or moves in between."))
}
