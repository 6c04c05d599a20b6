//! Quantities in words. Kilometres exist only here and in what is typed.

use crate::rules::{Distance, HitDice, Minutes, Speed};
use serde::{Deserialize, Serialize};

const MILLIMETRES_IN_A_MILE: i128 = 1_609_344;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Units {
    #[default]
    Miles,
    Kilometres,
}

impl Units {
    /// Millionths of this unit in a mile.
    fn scale(self) -> i128 {
        if self == Self::Miles { 1_000_000 } else { MILLIMETRES_IN_A_MILE }
    }

    pub fn of_thousandths(self, thousandths: i64) -> Distance {
        let scaled =
            (i128::from(thousandths) * 1000 * i128::from(Distance::MILE.0) + self.scale() / 2) / self.scale();
        Distance(i64::try_from(scaled).unwrap_or(i64::MAX))
    }

    fn hundredths(self, distance: Distance) -> i64 {
        let per_hundredth = i128::from(Distance::MILE.0) * 10_000;
        ((i128::from(distance.0) * self.scale() + per_hundredth / 2) / per_hundredth) as i64
    }

    /// The bare number, to a tenth; quarters stay exact.
    pub fn number(self, distance: Distance) -> String {
        let exact = self.hundredths(distance);
        decimal(if exact % 25 == 0 { exact } else { (exact + 5).div_euclid(10) * 10 })
    }

    /// The bare number, to a hundredth, for a field that will be read back.
    pub fn entry(self, distance: Distance) -> String {
        decimal(self.hundredths(distance))
    }

    pub fn short(self) -> &'static str {
        if self == Self::Miles { "mi" } else { "km" }
    }

    pub fn plural(self) -> &'static str {
        if self == Self::Miles { "miles" } else { "km" }
    }

    pub fn per_hour(self) -> &'static str {
        if self == Self::Miles { "mph" } else { "km/h" }
    }

    /// "12 mi"
    pub fn brief(self, distance: Distance) -> String {
        format!("{} {}", self.number(distance), self.short())
    }

    /// "12 miles"
    pub fn distance(self, distance: Distance) -> String {
        let number = self.number(distance);
        format!("{number} {}", if number == "1" && self == Self::Miles { "mile" } else { self.plural() })
    }

    pub fn speed(self, speed: Speed) -> String {
        format!("{} {}", self.number(speed * Minutes::HOUR), self.per_hour())
    }

    /// An expected distance, given in miles.
    pub fn about(self, miles: f64) -> String {
        let tenths = (self.hundredths(Distance((miles * Distance::MILE.0 as f64) as i64)) + 5).div_euclid(10);
        format!("{} {}", decimal(tenths * 10), self.short())
    }
}

/// Hundredths as a decimal without trailing zeros. Integer arithmetic keeps float printing out of the page.
pub fn decimal(hundredths: i64) -> String {
    let (sign, size) = (if hundredths < 0 { "−" } else { "" }, hundredths.unsigned_abs());
    let text = format!("{sign}{}.{}{}", size / 100, size / 10 % 10, size % 10);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// "+3", "−1", "+0"
pub fn signed(value: impl Into<i32>) -> String {
    let value: i32 = value.into();
    format!("{}{}", if value < 0 { "−" } else { "+" }, value.unsigned_abs())
}

/// A number with a true minus.
pub fn plain(value: impl Into<i32>) -> String {
    decimal(i64::from(value.into()) * 100)
}

/// Never rounds a real chance to 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0 + 0.5) as i32 {
        ..=0 if chance > 1e-9 => "<1%".to_owned(),
        100.. if chance < 1.0 - 1e-9 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

/// "07:00"
pub fn clock(moment: Minutes) -> String {
    let minutes = moment.time_of_day().0;
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// "4 h", "3 h 30 min", "45 min", "2 days"
pub fn duration(time: Minutes) -> String {
    match (time.0 / 60, time.0 % 60) {
        (hours @ 48.., 0) if hours % 24 == 0 => format!("{} days", hours / 24),
        (hours, 0) => format!("{hours} h"),
        (0, minutes) => format!("{minutes} min"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

/// The same, with whole hours spelt out: "4 hours".
pub fn hours(time: Minutes) -> String {
    if time.0 % 60 == 0 { count(time.whole_hours(), "hour") } else { duration(time) }
}

/// "3d10 + 2d8"
pub fn dice(dice: HitDice) -> String {
    dice.sizes().map(|(count, sides)| format!("{count}d{sides}")).collect::<Vec<_>>().join(" + ")
}

/// "1 ration", "2 rations"
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    counted(number.into(), noun)
}

fn counted(number: i64, noun: &str) -> String {
    match noun {
        _ if number == 1 => format!("1 {noun}"),
        "hit die" => format!("{number} hit dice"),
        "property" => format!("{number} properties"),
        _ => format!("{number} {noun}s"),
    }
}

/// "Maren, Pip and Ilyas"
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// "3 weeks ago"
pub fn ago(minutes: u32) -> String {
    let spans =
        [(60 * 24 * 30, "month"), (60 * 24 * 7, "week"), (60 * 24, "day"), (60, "hour"), (1, "minute")];
    let span = spans.into_iter().find(|&(length, _)| minutes >= 2 * length);
    span.map_or_else(
        || "just now".to_owned(),
        |(length, noun)| format!("{} ago", count(minutes / length, noun)),
    )
}

pub fn times(number: u32) -> String {
    match number {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{number} times"),
    }
}
