//! A calendar and its dates, as people type or paste them.

use super::typed::{self, Read};
use crate::rules::{Calendar, Date, Leap, Minutes, Month, Season, limits};
use crate::wording::{dates, names};
use serde::{Deserialize, Serialize};

const USUAL_MOON: Minutes = Minutes(42_524);
const USUAL_MONTH: u16 = 30;

/// A calendar's form, as it was typed. All but the months and today may be blank.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Almanac {
    pub months: String,
    pub weekdays: String,
    pub leap: Option<Leap>,
    pub seasons: [String; 4],
    /// Its cycle in days, and the date of a full one.
    pub moon: [String; 2],
    pub today: String,
    /// Today's place in the week.
    pub weekday: Option<u8>,
}

impl Almanac {
    pub fn ours() -> Self {
        Self {
            months: "January 31\nFebruary 28\nMarch 31\nApril 30\nMay 31\nJune 30\nJuly 31\nAugust 31\nSeptember 30\nOctober 31\nNovember 30\nDecember 31".to_owned(),
            weekdays: "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday".to_owned(),
            leap: Some(Leap { every: 4, month: 1, skips_centuries: true }),
            seasons: ["20 March", "21 June", "22 September", "21 December"].map(str::to_owned),
            moon: [String::new(), "21 January 2000".to_owned()],
            ..Self::default()
        }
    }

    pub fn twelve_of_thirty() -> Self {
        let months = "Frost Thaw Seed Rain Leaf Hay Sun Harvest Fruit Mist Dark Snow".split(' ');
        Self {
            months: months.map(|name| format!("{name}month 30")).collect::<Vec<_>>().join("\n"),
            seasons: ["1 Seedmonth", "1 Haymonth", "1 Fruitmonth", "1 Snowmonth"].map(str::to_owned),
            moon: ["30".to_owned(), "15 Frostmonth 1".to_owned()],
            ..Self::default()
        }
    }

    /// What was left blank is blank again, and so follows any change to the months.
    pub fn of(calendar: &Calendar, today: i32) -> Self {
        let mut full = Self::in_full(calendar, today);
        if (Self { seasons: Default::default(), ..full.clone() }).calendar().as_ref() == Ok(calendar) {
            full.seasons = Default::default();
        }
        if calendar.moon.1 == 0 {
            full.moon[1].clear();
        }
        full
    }

    fn in_full(calendar: &Calendar, today: i32) -> Self {
        let cycle = Some(calendar.moon.0).filter(|&cycle| cycle != USUAL_MOON);
        let hundredths = |cycle: Minutes| (i64::from(cycle.0) * 100 + 720) / i64::from(Minutes::DAY.0);
        Self {
            months: calendar
                .months
                .iter()
                .map(|month| format!("{} {}", month.name, month.days))
                .collect::<Vec<_>>()
                .join("\n"),
            weekdays: calendar.weekdays.join(", "),
            leap: calendar.leap,
            seasons: calendar
                .seasons
                .map(|(month, day)| dates::in_the_year(calendar, Date { year: 1, month, day })),
            moon: [
                cycle.map(|cycle| crate::wording::units::decimal(hundredths(cycle))).unwrap_or_default(),
                dates::in_full(calendar, calendar.moon.1),
            ],
            today: dates::in_full(calendar, today),
            weekday: None,
        }
    }

    /// The calendar, with its week as it was typed.
    pub fn calendar(&self) -> Read<Calendar> {
        let weekdays =
            self.weekdays.split([',', ';', '\n', '\t']).map(str::trim).filter(|name| !name.is_empty());
        let mut calendar = Calendar {
            months: months(&self.months)?,
            weekdays: weekdays.map(str::to_owned).collect(),
            leap: None,
            seasons: Default::default(),
            moon: (USUAL_MOON, 0),
        };
        if calendar.weekdays.len() > Calendar::MOST_MONTHS {
            return Err(format!("A week has at most {} days.", Calendar::MOST_MONTHS));
        }
        let year: i32 = calendar.months.iter().map(|month| i32::from(month.days)).sum();
        let mut seasons = calendar.seasons;
        for ((start, text), season) in seasons.iter_mut().zip(&self.seasons).zip(Season::ALL) {
            // Unless it is said, a sixth of the way through the year, and each quarter after that.
            let count = if text.trim().is_empty() {
                Ok(year * (2 + 3 * season as i32) / 12)
            } else {
                date(text, &calendar, 0)
            };
            let found = calendar.date(count.map_err(|why| format!("{}: {why}", names::season(season)))?);
            *start = (found.month, found.day);
        }
        calendar.seasons = seasons;
        calendar.leap = self.leap.filter(|leap| usize::from(leap.month) < calendar.months.len());
        let of_the_moon = |why| format!("The moon: {why}");
        if !self.moon[0].trim().is_empty() {
            let cycle =
                typed::duration(&self.moon[0], Minutes::DAY).ok().filter(|&cycle| cycle >= Minutes::DAY);
            calendar.moon.0 = cycle.ok_or_else(|| {
                of_the_moon("Type the days from one full moon to the next, such as 29.5.".to_owned())
            })?;
        }
        if !self.moon[1].trim().is_empty() {
            calendar.moon.1 = date(&self.moon[1], &calendar, 0).map_err(of_the_moon)?;
        }
        Ok(calendar)
    }

    /// The calendar and today's date. A date without a year lies in that of `near`.
    pub fn read(&self, near: i32) -> Read<(Calendar, i32)> {
        let mut calendar = self.calendar()?;
        let new_year = calendar.count(Date { month: 0, day: 1, ..calendar.date(near) }).unwrap_or(0);
        let today = date(&self.today, &calendar, new_year).map_err(|why| format!("Today: {why}"))?;
        let week = calendar.weekdays.len();
        if let Some(place) = self.weekday.map(usize::from).filter(|&place| place < week) {
            calendar.weekdays.rotate_left((place + week - today as usize % week) % week);
        }
        Ok((calendar, today))
    }
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || c.is_ascii_punctuation() || matches!(c, '–' | '—' | '•' | '·')
    })
}

/// Gives back the bracket that [`bare`] took.
fn closed(name: String) -> String {
    if name.rfind('(') > name.rfind(')') { name + ")" } else { name }
}

/// A line's name, and the last number in it.
fn month(line: &str) -> (String, Option<u32>) {
    let is_digit = |c: char| c.is_ascii_digit();
    let unnumbered = bare(line).trim_start_matches(is_digit);
    // A list's own numbering, unless that is the only number.
    let line = if unnumbered.contains(is_digit) { bare(unnumbered) } else { bare(line) };
    // "28/29" is a month with a leap day.
    let line = line
        .split_once('/')
        .filter(|(days, _)| days.trim_end().ends_with(is_digit))
        .map_or(line, |parts| parts.0);
    // A spreadsheet may write 30 as 30.0.
    let line = line.strip_suffix(".0").or(line.strip_suffix(".00")).unwrap_or(line);
    let Some(last) = line.rfind(is_digit) else { return (line.to_owned(), None) };
    let before = line[..=last].trim_end_matches(is_digit);
    let after = bare(&line[last + 1..]).trim_start_matches("days").trim_start_matches("day");
    let name = if bare(before).is_empty() { after } else { before };
    (
        bare(name.split(['|', '\t']).next().unwrap_or_default()).to_owned(),
        Some(line[before.len()..=last].parse().unwrap_or(u32::MAX)),
    )
}

/// The lines that name months, without a table's title, heading and total.
fn month_lines(text: &str) -> Read<Vec<&str>> {
    const HEADINGS: [&str; 7] = ["month", "months", "name", "days", "length", "calendar", "no"];
    const MOST_TITLES: usize = 5;
    let is_a_heading = |line: &&str| {
        line.split(|c: char| !c.is_alphanumeric())
            .all(|word| word.is_empty() || HEADINGS.contains(&&*word.to_ascii_lowercase()))
    };
    let lacks_days = |line: &str| month(line).1.is_none();
    let is_a_row = |line: &str| bare(line).contains(['\t', '|', ',', ';']) && lacks_days(line);
    let dividers: &[char] = if text.trim().contains(['\n', '\r']) { &['\n', '\r'] } else { &[',', ';'] };
    let mut lines: Vec<_> = text
        .split(dividers)
        .filter(|line| !bare(line).is_empty() && !line.trim_start().starts_with("```"))
        .filter(|line| !month(line).0.eq_ignore_ascii_case("total"))
        .collect();
    // A table's first row may name columns of any kind.
    let heading = lines.iter().take(MOST_TITLES).position(is_a_heading);
    let heading = heading.or((lines.len() > 1 && is_a_row(lines[0])).then_some(0));
    lines.drain(..heading.map_or(0, |heading| heading + 1));
    lines.retain(|line| !is_a_heading(line));
    let first = lines.first().filter(|line| lacks_days(line));
    match lines.iter().find(|line| is_a_row(line)).or(first).map(|line| bare(line)) {
        Some(line) if !lines.iter().all(|line| lacks_days(line)) => {
            Err(format!("“{line}” has no days. Give it some, or take it out if it is a title."))
        }
        _ => Ok(lines),
    }
}

fn months(text: &str) -> Read<Vec<Month>> {
    let lines: Vec<_> =
        month_lines(text)?.into_iter().map(month).map(|(name, days)| (closed(name), days)).collect();
    // Among months that give their lengths, a bare name is a feast day.
    let unsaid = if lines.iter().any(|line| line.1.is_some()) { 1 } else { USUAL_MONTH };
    if !(1..=Calendar::MOST_MONTHS).contains(&lines.len()) {
        return Err(format!(
            "List 1 to {} months, a line each, such as “Frostmonth 30”.",
            Calendar::MOST_MONTHS
        ));
    }
    let mut months: Vec<Month> = Vec::new();
    for (name, days) in lines {
        let days = days
            .map_or(Some(unsaid), |days| u16::try_from(days).ok())
            .filter(|days| (1..=Calendar::LONGEST_MONTH).contains(days));
        let fault = match days {
            _ if name.is_empty() => format!("Month {} has no name.", months.len() + 1),
            _ if name.chars().count() > limits::NAME_CHARACTERS => {
                format!("Month {} has too long a name.", months.len() + 1)
            }
            _ if months.iter().any(|other| other.name.eq_ignore_ascii_case(&name)) => {
                format!("Two months are called {name}.")
            }
            None => format!("{name} must have 1 to {} days.", Calendar::LONGEST_MONTH),
            Some(days) => {
                months.push(Month { name, days });
                continue;
            }
        };
        return Err(fault);
    }
    Ok(months)
}

/// The month that a text names, whole or by its first letters, and the text without it.
fn named_month(text: &str, calendar: &Calendar) -> Option<(u8, String)> {
    let names =
        || calendar.months.iter().zip(0..).map(|(month, place)| (place, month.name.to_ascii_lowercase()));
    if let Some((place, name)) =
        names().filter(|(_, name)| text.contains(name)).max_by_key(|(_, name)| name.len())
    {
        return Some((place, text.replacen(&name, " ", 1)));
    }
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= 3).find_map(|word| {
        let mut begun = names().filter(|(_, name)| name.starts_with(word));
        Some((begun.next().filter(|_| begun.next().is_none())?.0, text.to_owned()))
    })
}

/// A date without a year is the first such from `from` on.
pub fn date(text: &str, calendar: &Calendar, from: i32) -> Read<i32> {
    let text = text.to_ascii_lowercase();
    let (month, rest) =
        named_month(&text, calendar).map_or((None, text.clone()), |(month, rest)| (Some(month), rest));
    let numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<i32> = numbers.map(|digits| digits.parse().unwrap_or(i32::MAX)).collect();
    let is_a_feast = |month: u8| calendar.months[usize::from(month)].days == 1;
    let (month, day, year) = match (month, &numbers[..]) {
        (Some(month), []) if is_a_feast(month) => (month, 1, None),
        (Some(month), &[year]) if is_a_feast(month) => (month, 1, Some(year)),
        (Some(month), &[day]) => (month, day, None),
        (Some(month), &[year, day]) if year > Calendar::LONGEST_MONTH.into() => (month, day, Some(year)),
        (Some(month), &[day, year]) => (month, day, Some(year)),
        (None, &[year @ (100..), month @ 1..=60, day]) if (month as usize) <= calendar.months.len() => {
            (month as u8 - 1, day, Some(year))
        }
        _ => {
            return Err(format!(
                "Type a day and the name of a month, such as “{}”.",
                dates::in_full(calendar, from)
            ));
        }
    };
    if year.is_some_and(|year| !(1..=Calendar::LAST_YEAR).contains(&year)) {
        return Err(format!("A year is from 1 to {}.", Calendar::LAST_YEAR));
    }
    let count = |year| calendar.count(Date { year, month, day: u16::try_from(day).ok()? });
    let this_year = calendar.date(from).year;
    let found = year
        .map_or_else(|| (this_year..this_year + 100).filter_map(count).find(|&count| count >= from), count);
    found.ok_or_else(|| {
        format!(
            "{} has no day {day}{}.",
            calendar.months[usize::from(month)].name,
            if year.is_some() { " that year" } else { "" }
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<(String, u16)> {
        months(text).unwrap().into_iter().map(|month| (month.name, month.days)).collect()
    }

    #[test]
    fn months_are_read_as_people_paste_them() {
        let wanted = [("Ice".to_owned(), 30), ("High Feast".to_owned(), 1), ("Été".to_owned(), 28)];
        for text in [
            "Ice 30\nHigh Feast\nÉté 28",
            "Month,Days\r\nIce,30\r\n\r\nHigh Feast,1\r\nÉté,28\r\n",
            "1. Ice: 30 days\n2. High Feast: 1 day\n3. Été: 28/29 days",
            "| Month | Days |\n|---|---|\n| Ice | 30 |\n| High Feast | 1 |\n| Été | 28 |",
            "1\tIce\tThe cold one\t30\n2\tHigh Feast\t\t1\n3\tÉté\tThe warm one\t28",
            "Month\tCommon name\tDays\nIce\tThe cold\t30\nHigh Feast\t\t1\nÉté\t\t28",
            "Ice (30), High Feast (1); Été – 28",
            "30 Ice\n1 day: High Feast\n28 days Été",
        ] {
            assert_eq!(read(text), wanted, "{text}");
        }
        assert_eq!(read("Ice (Deep) 30")[0].0, "Ice (Deep)");
        assert_eq!(read("Ice, Sun"), [("Ice".to_owned(), 30), ("Sun".to_owned(), 30)]);
        for (text, cause) in [
            ("", "List 1 to"),
            ("Ice 0", "Ice must have"),
            ("Ice 3\nice 4", "Two months"),
            ("Ice 3\n7", "no name"),
        ] {
            assert!(months(text).unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn dates_are_read_in_the_usual_forms() {
        let ours = Almanac::ours().calendar().unwrap();
        let leap_day = ours.count(Date { year: 2024, month: 1, day: 29 }).unwrap();
        for text in [
            "29 February 2024",
            "feb 29th, 2024",
            " Thursday the 29th of FEBRUARY 2024 AD",
            "2024-02-29",
            "29 Feb",
        ] {
            assert_eq!(date(text, &ours, leap_day - 400), Ok(leap_day), "{text}");
        }
        assert_eq!(ours.weekday(leap_day), Some("Thursday"));
        for (text, cause) in [
            ("29 February 1900", "no day 29 that year"),
            ("3/4/2024", "name of a month"),
            ("1 May 0", "A year is"),
        ] {
            assert!(date(text, &ours, 0).unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn our_moon_is_full_when_the_real_one_was() {
        let ours = Almanac::ours().calendar().unwrap();
        let phase = |text| ours.phase(date(text, &ours, 0).unwrap());
        assert_eq!([phase("21 July 1969"), phase("8 April 2024"), phase("14 March 2025")], [2, 0, 4]);
    }

    #[test]
    fn a_calendar_comes_back_from_its_own_form() {
        for almanac in [
            Almanac::ours(),
            Almanac::twelve_of_thirty(),
            Almanac { months: "Month 1 20\nMonth 10 30\nFeast".into(), ..Almanac::default() },
        ] {
            let calendar = almanac.calendar().unwrap();
            for today in (0..800).chain(730_000..730_400) {
                assert_eq!(Almanac::of(&calendar, today).read(0), Ok((calendar.clone(), today)));
            }
        }
    }

    #[test]
    fn today_can_be_any_day_of_the_week() {
        let almanac = Almanac { today: "1 May 1492".into(), weekday: Some(4), ..Almanac::ours() };
        let (calendar, today) = almanac.read(0).unwrap();
        assert_eq!([calendar.weekday(today), calendar.weekday(today + 3)], [Some("Friday"), Some("Monday")]);
    }
}
