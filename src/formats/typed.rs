//! Numbers as people type them: "+3", "−1", "12,5", "1 ½", "7:30 pm", "3d8 + 2d10".

use crate::rules::{Distance, HitDice, Minutes, Speed};
use crate::wording::Units;
use crate::wording::units::clock;
use std::ops::RangeInclusive;

/// The value, or a sentence that says what is wrong with the text.
pub type Read<T> = Result<T, String>;

/// Lower case, without spaces, and with one kind of minus.
fn tidy(text: &str) -> String {
    let kept = text.chars().filter(|c| !c.is_whitespace());
    kept.map(|c| if matches!(c, '−' | '–' | '—' | '‐') { '-' } else { c.to_ascii_lowercase() }).collect()
}

fn digits(text: &str) -> Option<i64> {
    let plain = (1..=9).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| plain)
}

/// A decimal number, in thousandths.
fn thousandths(text: &str) -> Read<i64> {
    let not_a_number = || "That is not a number.".to_owned();
    let (sign, text) =
        text.strip_prefix('-').map_or((1, text.strip_prefix('+').unwrap_or(text)), |rest| (-1, rest));
    for (glyph, part) in [('½', 500), ('¼', 250), ('¾', 750)] {
        if let Some(whole) = text.strip_suffix(glyph) {
            let whole = if whole.is_empty() { Some(0) } else { digits(whole) };
            return whole.map(|whole| sign * (whole * 1000 + part)).ok_or_else(not_a_number);
        }
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let units = if whole.is_empty() && !fraction.is_empty() { Some(0) } else { digits(whole) }
        .ok_or_else(not_a_number)?;
    if !fraction.is_empty() && digits(fraction).is_none() {
        return Err(not_a_number());
    }
    if fraction.len() == 3 && (1..1000).contains(&units) {
        return Err(format!(
            "“{text}” could be thousands or a decimal. Type {whole}{fraction}, or fewer decimals."
        ));
    }
    let part =
        fraction.bytes().chain(*b"000").take(3).fold(0, |part, digit| part * 10 + i64::from(digit - b'0'));
    Ok(sign * (units * 1000 + part))
}

/// A whole number in `range`; none for an empty text.
pub fn whole(text: &str, range: RangeInclusive<i32>) -> Read<Option<i32>> {
    let text = tidy(text);
    if text.is_empty() {
        return Ok(None);
    }
    let value = thousandths(&text)?;
    match i32::try_from(value / 1000) {
        _ if value % 1000 != 0 => Err("That must be a whole number.".to_owned()),
        Ok(value) if range.contains(&value) => Ok(Some(value)),
        _ => Err(format!("That must be from {} to {}.", range.start(), range.end()).replace('-', "−")),
    }
}

/// Splits off the first of `suffixes` that the text ends with.
fn unit<'a, T: Copy>(text: &'a str, suffixes: &[(&str, T)]) -> (&'a str, Option<T>) {
    let found = suffixes.iter().find_map(|&(suffix, unit)| Some((text.strip_suffix(suffix)?, Some(unit))));
    found.unwrap_or((text, None))
}

/// A distance in the table's units, unless the text names its own.
pub fn distance(text: &str, units: Units) -> Read<Distance> {
    use Units::{Kilometres, Miles};
    const NAMES: [(&str, Units); 10] = [
        ("miles", Miles),
        ("mile", Miles),
        ("mph", Miles),
        ("mi", Miles),
        ("kilometres", Kilometres),
        ("kilometers", Kilometres),
        ("km/h", Kilometres),
        ("kmh", Kilometres),
        ("kph", Kilometres),
        ("km", Kilometres),
    ];
    let text = tidy(text);
    if text.is_empty() {
        return Err("A number is needed here.".to_owned());
    }
    let (number, named) = unit(&text, &NAMES);
    let value = thousandths(number)?;
    if value < 0 {
        return Err("That cannot be below 0.".to_owned());
    }
    Ok(named.unwrap_or(units).of_thousandths(value))
}

pub fn speed(text: &str, units: Units) -> Read<Speed> {
    distance(text, units).map(|an_hour| (an_hour + Distance(30)).per(Minutes::HOUR))
}

/// A length of time. A bare number counts in `bare`: hours or minutes.
pub fn duration(text: &str, bare: Minutes) -> Read<Minutes> {
    const MINUTE: Minutes = Minutes(1);
    const NAMES: [(&str, Minutes); 12] = [
        ("minutes", MINUTE),
        ("mins", MINUTE),
        ("min", MINUTE),
        ("m", MINUTE),
        ("hours", Minutes::HOUR),
        ("hour", Minutes::HOUR),
        ("hrs", Minutes::HOUR),
        ("hr", Minutes::HOUR),
        ("h", Minutes::HOUR),
        ("days", Minutes::DAY),
        ("day", Minutes::DAY),
        ("d", Minutes::DAY),
    ];
    let text = tidy(text);
    let (number, named) = unit(&text, &NAMES);
    let minutes = match number.split_once([':', 'h']) {
        Some((hours, minutes)) => {
            digits(hours).zip(digits(minutes).filter(|&m| m < 60)).map(|(h, m)| h * 60 + m)
        }
        None => {
            thousandths(number).ok().map(|value| (value * i64::from(named.unwrap_or(bare).0) + 500) / 1000)
        }
    };
    let minutes = minutes.and_then(|minutes| i32::try_from(minutes).ok()).filter(|&minutes| minutes >= 0);
    minutes.map(Minutes).ok_or_else(|| "Type a length of time, such as 4, 3:30 or 90 min.".to_owned())
}

/// A time of day on a 24-hour clock, or with "am" or "pm".
pub fn time_of_day(text: &str) -> Read<Minutes> {
    let text = tidy(text);
    let (number, noon) = unit(&text, &[("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)]);
    let (hours, minutes) = match number.split_once([':', '.', ',', 'h']) {
        Some((hours, "")) => (hours, "00"),
        Some(parts) => parts,
        None if number.len() > 2 => number.split_at_checked(number.len() - 2).unwrap_or_default(),
        None => (number, "00"),
    };
    let hours = digits(hours).and_then(|hours| match noon {
        Some(noon) => (1..=12).contains(&hours).then_some(hours % 12 + noon),
        None => (hours <= 24).then_some(hours % 24),
    });
    let time = hours.zip(digits(minutes).filter(|&value| value < 60 && minutes.len() == 2));
    time.map(|(hours, minutes)| Minutes((hours * 60 + minutes) as i32))
        .ok_or_else(|| "Type a time of day, such as 7:30, 14:00 or 2 pm.".to_owned())
}

/// A time to set the journey's clock to. A bare "2:30" more likely means the afternoon, so it is refused.
pub fn clock_setting(text: &str) -> Read<Minutes> {
    let (time, text) = (time_of_day(text)?, tidy(text));
    if (1..=5).contains(&time.whole_hours()) && !text.starts_with('0') && !text.contains('m') {
        return Err(format!(
            "Is that night or afternoon? Type {} or {}.",
            clock(time),
            clock(time + Minutes::hours(12))
        ));
    }
    Ok(time)
}

/// Hit dice such as "5d8" or "3d8 + 2d10". A bare "d8" is one die.
pub fn hit_dice(text: &str) -> Read<HitDice> {
    let text = text.to_ascii_lowercase().replace(" d", "d").replace("d ", "d");
    let mut parts = text.split(['+', ',', ';', '/', ' ']).filter(|part| !part.is_empty());
    let dice = parts.try_fold(HitDice::default(), |dice, part| {
        let (count, sides) = part.split_once('d')?;
        let count = if count.is_empty() { 1 } else { u8::try_from(digits(count)?).ok()? };
        let sides = HitDice::SIDES.into_iter().find(|&size| Some(i64::from(size)) == digits(sides))?;
        Some(dice.plus(HitDice::of(count, sides)))
    });
    dice.ok_or_else(|| "Type hit dice such as 5d8 or 3d8 + 2d10, with d6, d8, d10 or d12.".to_owned())
}

/// A hex's number: "0505", "5,5" or "105.007". None for a blank.
pub fn hex(text: &str) -> Read<Option<crate::rules::chart::Hex>> {
    let numbers: Vec<_> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let (column, row) = match numbers[..] {
        [] if text.trim().is_empty() => return Ok(None),
        [both] if [4, 6].contains(&both.len()) => both.split_at(both.len() / 2),
        [column, row] => (column, row),
        _ => ("", ""),
    };
    let [column, row] = [column, row].map(|part| part.parse().ok().filter(|part| (1..1000).contains(part)));
    let hex = column.zip(row).map(|(column, row)| crate::rules::chart::Hex { column, row });
    hex.map(Some).ok_or_else(|| "Write a hex as its column and its row, such as 0512.".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_as_people_type_them() {
        for (text, value) in [("+3", 3), (" −1 ", -1), ("–2", -2), ("+ 4", 4), ("7.0", 7), ("07", 7)] {
            assert_eq!(whole(text, -9..=9), Ok(Some(value)), "{text}");
        }
        assert_eq!(whole(" ", 0..=9), Ok(None));
        for text in ["x", "1.5", "10", "--1", "+", "99999999999999999999"] {
            assert!(whole(text, -9..=9).is_err(), "{text}");
        }
    }

    #[test]
    fn distances_take_either_separator_and_their_own_unit() {
        for text in ["12,5", "12.5", "12 ½", " 12.50 MI ", "12.5 miles"] {
            assert_eq!(distance(text, Units::Miles), Ok(Distance(Distance::MILE.0 * 25 / 2)), "{text}");
        }
        assert_eq!(distance("1 200", Units::Miles), Ok(Distance::miles(1200)));
        assert_eq!(distance("16 km", Units::Miles), distance("16", Units::Kilometres));
        assert!(distance("1,200", Units::Miles).unwrap_err().contains("thousands"));
    }

    #[test]
    fn times_are_read_in_the_usual_forms() {
        for text in ["3:30", "3,5", "3h30", "210 min", "3½ h", "3 h 30 min"] {
            assert_eq!(duration(text, Minutes::HOUR), Ok(Minutes(210)), "{text}");
        }
        for text in ["14:30", "2:30 PM", "1430", "14.30", "14h30"] {
            assert_eq!(time_of_day(text), Ok(Minutes(870)), "{text}");
        }
        assert!(clock_setting("2:30").unwrap_err().contains("02:30 or 14:30"));
        assert_eq!([clock_setting("02:30"), clock_setting("2:30 am")], [Ok(Minutes(150)), Ok(Minutes(150))]);
        assert_eq!(time_of_day("12 am"), Ok(Minutes(0)));
        assert!(time_of_day("25:00").is_err() && time_of_day("7.5").is_err() && time_of_day("é1").is_err());
    }

    #[test]
    fn hit_dice_may_be_of_several_classes() {
        assert_eq!(hit_dice("3D8 + 2 d10"), Ok(HitDice([0, 3, 2, 0])));
        assert!(hit_dice("3d7").is_err());
    }
}
