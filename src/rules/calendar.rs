//! Dates. A date is a count of days from the first of year 1, and a calendar gives it its name.

use super::limits::{self, require};
use super::{Change, Limit, Minutes, Refusal, Season, Turn, World};
use serde::{Deserialize, Serialize};

/// Without a calendar.
pub const SEASON_DAYS: i32 = 91;

/// One of a single day stands outside any month.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Month {
    pub name: String,
    pub days: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leap {
    pub every: u16,
    /// The one that gains a day.
    pub month: u8,
    /// As ours does: but for every fourth, a century has none.
    pub skips_centuries: bool,
}

/// The month is counted from 0, and the day and the year from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i32,
    pub month: u8,
    pub day: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    pub months: Vec<Month>,
    /// From that of the first day of year 1. It may have none.
    pub weekdays: Vec<String>,
    pub leap: Option<Leap>,
    /// The month and the day on which each of [`Season::ALL`] begins.
    pub seasons: [(u8, u16); 4],
    /// From one full moon to the next, and the date of one.
    pub moon: (Minutes, i32),
}

impl Calendar {
    pub const MOST_MONTHS: usize = 60;
    pub const LONGEST_MONTH: u16 = 300;
    pub const LAST_YEAR: i32 = 99_999;
    const LAST_DATE: i32 = 2_000_000_000;

    fn leaps_through(&self, year: i32) -> i32 {
        self.leap.map_or(0, |leap| {
            year / i32::from(leap.every.max(1))
                - if leap.skips_centuries { year / 100 - year / 400 } else { 0 }
        })
    }

    fn lengths(&self, year: i32) -> impl Iterator<Item = i32> {
        let longer = self
            .leap
            .filter(|_| self.leaps_through(year) > self.leaps_through(year - 1))
            .map(|leap| leap.month);
        self.months
            .iter()
            .zip(0..)
            .map(move |(month, place)| i32::from(month.days) + i32::from(longer == Some(place)))
    }

    pub fn usual_year(&self) -> i32 {
        self.months.iter().map(|month| i32::from(month.days)).sum()
    }

    fn new_year(&self, year: i32) -> i32 {
        (year - 1).saturating_mul(self.usual_year()).saturating_add(self.leaps_through(year - 1))
    }

    /// None for a day that the month does not have.
    pub fn count(&self, Date { year, month, day }: Date) -> Option<i32> {
        let length =
            (1..=Self::LAST_YEAR).contains(&year).then(|| self.lengths(year).nth(month.into()))??;
        (1..=length).contains(&day.into()).then(|| {
            self.new_year(year) + self.lengths(year).take(month.into()).sum::<i32>() + i32::from(day) - 1
        })
    }

    pub fn date(&self, count: i32) -> Date {
        let count = count.clamp(0, Self::LAST_DATE);
        let (mut year, mut later) = (1, count / self.usual_year().max(1) + 2);
        while later - year > 1 {
            let middle = year.midpoint(later);
            (year, later) = if self.new_year(middle) <= count { (middle, later) } else { (year, middle) };
        }
        let (mut left, mut month) = (count - self.new_year(year), 0);
        for length in self.lengths(year) {
            if left < length {
                break;
            }
            (left, month) = (left - length, month + 1);
        }
        Date { year, month, day: left as u16 + 1 }
    }

    pub fn weekday(&self, count: i32) -> Option<&str> {
        self.weekdays.get(count.max(0) as usize % self.weekdays.len().max(1)).map(String::as_str)
    }

    pub fn season(&self, count: i32) -> Season {
        let (Date { month, day, .. }, starts) = (self.date(count), self.seasons.into_iter().zip(Season::ALL));
        // Before the year's first turn, last year's last season goes on.
        starts
            .max_by_key(|&(start, _)| (start <= (month, day), start))
            .map_or(Season::Spring, |found| found.1)
    }

    pub fn middle_of(&self, season: Season, year: i32) -> i32 {
        let (month, day) = self.seasons[season as usize];
        self.count(Date { year, month, day }).unwrap_or(0).saturating_add(self.usual_year() / 8)
    }

    /// In eighths: 0 is new, and 4 is full.
    pub fn phase(&self, count: i32) -> u8 {
        let (cycle, since_full) = (
            i64::from(self.moon.0.0.max(1)),
            (i64::from(count) - i64::from(self.moon.1)) * i64::from(Minutes::DAY.0),
        );
        (((16 * since_full.rem_euclid(cycle) / cycle + 1) / 2 + 4) % 8) as u8
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        require(
            (1..=Self::MOST_MONTHS).contains(&self.months.len()) && self.weekdays.len() <= Self::MOST_MONTHS,
            Limit::List,
        )?;
        self.months
            .iter()
            .map(|month| &month.name)
            .chain(&self.weekdays)
            .try_for_each(|name| limits::name(name))?;
        let is_sound = self.months.iter().all(|month| (1..=Self::LONGEST_MONTH).contains(&month.days))
            && self.leap.is_none_or(|leap| {
                leap.every > 1
                    && (leap.every == 4 || !leap.skips_centuries)
                    && usize::from(leap.month) < self.months.len()
            })
            && self.moon.0 >= Minutes::DAY;
        require(is_sound, Limit::Number)
    }
}

impl super::HouseRules {
    /// The date of day 0 that puts `day` in the middle of that season.
    pub fn eve_for(&self, season: Season, day: u16) -> i32 {
        let undated = season as i32 * SEASON_DAYS + SEASON_DAYS / 2;
        self.calendar.as_ref().map_or(undated, |calendar| calendar.middle_of(season, 1)) - i32::from(day)
    }

    /// Whether a date means the same under both.
    pub(super) fn counts_days_as(&self, other: &Self) -> bool {
        let [one, other] =
            [self, other].map(|rules| rules.calendar.as_ref().map(|calendar| calendar.usual_year()));
        one == other
    }
}

impl World {
    pub fn date_of(&self, day: u16) -> i32 {
        self.eve.saturating_add(day.into())
    }

    /// Today's, where a calendar says.
    pub(super) fn dated_season(&self) -> Option<Season> {
        self.rules.calendar.as_ref().map(|calendar| calendar.season(self.date_of(self.day)))
    }
}

impl Turn<'_> {
    /// `is_dawn`: a day has just begun.
    pub(super) fn turn_the_season(&mut self, is_dawn: bool) {
        let world = self.world();
        let by_count = (is_dawn && world.date_of(world.day).rem_euclid(SEASON_DAYS) == 0)
            .then(|| Season::ALL[(world.season as usize + 1) % 4]);
        if let Some(season) = world.dated_season().or(by_count).filter(|&season| season != world.season) {
            self.change(Change::Season(season));
        }
    }
}
