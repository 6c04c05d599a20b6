//! One character's cells in a spreadsheet.

use super::columns::{self, Column, among};
use super::{Imported, key, quoted, traits};
use crate::formats::grid::Cell;
use crate::formats::typed::{self, Read};
use crate::rules::{Feature, HitDice, Kind, Member, Skill, limits};
use std::ops::RangeInclusive;

const CLASSES: [(u8, &str); 4] = [
    (6, "sorcerer wizard"),
    (8, "artificer bard cleric druid monk rogue warlock"),
    (10, "fighter paladin ranger"),
    (12, "barbarian"),
];

/// A column, its heading, and the character's cell in it.
pub type Field<'a> = (Column, &'a Cell, &'a Cell);

/// A spreadsheet keeps the sign of "+3" by putting ' or = before it.
pub fn number(text: &str, range: RangeInclusive<i32>) -> Read<Option<i32>> {
    let text = text.trim_start_matches(['\'', '=']).trim_matches('"');
    // In "14 (+2)" and "+2 (14)" the one with a sign counts, and in "45 (6d10 + 12)" the first.
    let text = match text.strip_suffix([')', ']']).and_then(|text| text.split_once(['(', '['])) {
        Some((_, inside)) if is_signed(inside) && !inside.contains('d') => inside,
        Some((outside, inside))
            if is_signed(outside) || inside.contains(char::is_alphabetic) || inside == "0" =>
        {
            if inside == "0" { inside } else { outside }
        }
        // A spreadsheet may put brackets for a minus.
        Some(("", inside)) if *range.start() < 0 => {
            return Err(format!("Write it as +{inside} or −{inside}."));
        }
        Some(("", inside)) => inside,
        _ => text,
    };
    if text.split_whitespace().filter(|part| part.contains(|c: char| c.is_ascii_digit())).count() > 1 {
        return Err("That must be one number.".to_owned());
    }
    // A column formatted as scientific shows 5 as 5E+00.
    let scientific = text.parse::<f64>().ok().filter(|_| text.contains(['e', 'E']));
    typed::whole(&scientific.map_or(text.to_owned(), |number| number.to_string()), range)
}

pub fn is_signed(text: &str) -> bool {
    text.contains(['+', '-', '−', '–'])
}

pub fn kind(text: &str) -> Option<Kind> {
    Some(match key(text).as_str() {
        "character" | "pc" | "player" | "playercharacter" => Kind::Character,
        "companion" | "npc" | "hireling" | "sidekick" | "follower" => Kind::Companion,
        "animal" | "mount" | "beast" | "pet" | "packanimal" | "horse" | "pony" | "mule" => Kind::Animal,
        _ => return None,
    })
}

fn needed(text: &str, range: RangeInclusive<i32>) -> Read<i32> {
    number(text, range)?.ok_or_else(|| "That is not a number.".to_owned())
}

fn is_blank(text: &str) -> bool {
    !text.contains(['✓', '✔']) && matches!(key(text).as_str(), "" | "na" | "none" | "null" | "nan")
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '/', '|', '\t', '\n']).map(str::trim).filter(|entry| !entry.is_empty())
}

fn features(text: &str, out: &mut Imported) {
    let mut terrains = None::<String>;
    for entry in entries(text) {
        match (traits::feature(entry), &mut terrains) {
            (Some(Feature::NaturalExplorer), _) => *terrains.get_or_insert_default() += &format!(" {entry}"),
            (Some(feature), _) => out.gain(feature),
            // The rest of "Natural Explorer (Forest, Swamp)".
            (None, Some(terrains)) if traits::lands(entry).next().is_some() => {
                *terrains += &format!(" {entry}")
            }
            (None, _) => out.note(format!("{} is not one of Wayfare’s features.", quoted(entry))),
        }
    }
    if let Some(terrains) = terrains {
        out.explore(&terrains);
    }
}

/// What must be put together once the whole row is read.
#[derive(Default)]
struct Pending {
    level: Option<u8>,
    max: Option<i32>,
    current: Option<i32>,
    /// As under "HP (max/current)".
    is_max_first: bool,
}

fn cell(column: Column, text: &str, pending: &mut Pending, out: &mut Imported) -> Read<()> {
    let modifiers = (-limits::MODIFIER).into()..=limits::MODIFIER.into();
    let hit_points = |text, least| needed(text, least..=limits::HIT_POINTS.into());
    match column {
        Column::Kind => match kind(text) {
            Some(kind) => out.sheet.kind = kind,
            None => {
                out.note(format!("{} is not Character, Companion or Animal, and is not used.", quoted(text)))
            }
        },
        Column::Level => {
            // "3rd", "Level 3" and "3rd-level"
            let is_a_word = |word: &str| among(&word.to_lowercase(), "st nd rd th level lvl lv l");
            let mut words =
                text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
            let text = if words.peek().is_some() && words.all(is_a_word) {
                text.trim_matches(|c: char| !c.is_ascii_digit())
            } else {
                text
            };
            pending.level = Some(needed(text, 0..=limits::LEVEL.into())? as u8).filter(|&n| n > 0)
        }
        Column::MaxHitPoints | Column::CurrentHitPoints => {
            match text.split_once('/').or(text.split_once(" of ")) {
                Some((max, now)) if pending.is_max_first => {
                    (pending.current, pending.max) = (Some(hit_points(now, 0)?), Some(hit_points(max, 1)?))
                }
                Some((now, max)) => {
                    (pending.current, pending.max) = (Some(hit_points(now, 0)?), Some(hit_points(max, 1)?))
                }
                None if column == Column::MaxHitPoints => pending.max = Some(hit_points(text, 1)?),
                None => pending.current = Some(hit_points(text, 0)?),
            }
        }
        Column::Exhaustion => out.set_exhaustion(needed(text, 0..=Member::FATAL_EXHAUSTION.into())?.into()),
        Column::Passive => out.set_passive(needed(text, 0..=50)?.into()),
        Column::ConstitutionScore => {
            let value = needed(text, modifiers)?;
            let signed = value <= 0 || text.contains('+');
            out.sheet.set_modifier(
                Skill::Constitution,
                Some(if signed { value } else { (value - 10).div_euclid(2) } as i8),
            );
        }
        Column::Modifier(skill) => {
            let value = needed(text, modifiers)? as i8;
            // A column filled with zeros is no wish to draw maps.
            if skill != Skill::CartographersTools || value != 0 {
                out.sheet.set_modifier(skill, Some(value));
            }
        }
        Column::Proficient => {
            for entry in entries(text) {
                match columns::skill(entry) {
                    Some(skill) if out.sheet.proficient.contains(&skill) => {}
                    Some(skill) => out.sheet.proficient.push(skill),
                    None => out.note(format!("Proficiency in {} is not used.", quoted(entry))),
                }
            }
        }
        Column::Features => features(text, out),
        Column::Terrain => out.explore(text),
        Column::FastTracker => match key(text).as_str() {
            // A tick has no letters.
            "yes" | "y" | "true" | "x" | "1" | "" => out.sheet.fast_tracker = true,
            "no" | "n" | "false" | "0" => {}
            _ => return Err("Write yes or no.".to_owned()),
        },
        Column::Class => out.sheet.fast_tracker |= key(text).contains("ranger"),
        Column::Name | Column::Player | Column::HitDice | Column::HitPoints | Column::Bare(_) => {}
    }
    Ok(())
}

/// The die and the levels of each class in "Ranger 3 / Rogue 2", as far as they are given.
fn classes(text: &str) -> (Vec<u8>, Vec<u8>) {
    let text = text.to_lowercase();
    let die = |word: &str| {
        CLASSES.iter().find(|class| class.1.split(' ').any(|name| name == word)).map(|class| class.0)
    };
    let dice = text.split(|c: char| !c.is_alphabetic()).filter_map(die).collect();
    (dice, text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect())
}

/// The level lives in the hit dice, which any of three columns may give.
fn hit_dice(written: Option<&str>, class: &str, level: Option<u8>, out: &mut Imported) -> Read<HitDice> {
    let (dice, levels) = classes(class);
    let level = level.or(levels.iter().copied().reduce(u8::saturating_add));
    match (written, written.and_then(|text| text.parse::<u8>().ok())) {
        (_, Some(count)) if level == Some(count) => {}
        (Some(text), _) => {
            let dice = typed::hit_dice(text)?;
            // "d10" and "1d10" beside a level name the die alone.
            return match (dice.sizes().next(), level) {
                (Some((_, sides)), Some(level)) if dice.total() == 1 => Ok(HitDice::of(level, sides)),
                (_, Some(level)) if dice.total() != u16::from(level) => {
                    Err(format!("The level is {level}, with one hit die for each. Correct either."))
                }
                _ => Ok(dice),
            };
        }
        (None, _) => {}
    }
    let Some(level) = level else { return Ok(HitDice::default()) };
    let summed = dice
        .iter()
        .zip(&levels)
        .fold(HitDice::default(), |sum, (&sides, &n)| sum.plus(HitDice::of(n, sides)));
    Ok(match dice[..] {
        _ if dice.len() == levels.len() && summed.total() == u16::from(level) => summed,
        [sides] => HitDice::of(level, sides),
        _ => {
            out.has_guessed_dice = true;
            HitDice::of(level, 8)
        }
    })
}

pub fn read(fields: &[Field], out: &mut Imported) -> Result<(), String> {
    let fault = |&(_, heading, cell): &Field, why: String| {
        format!("Line {}, {} under {}: {why}", cell.line, quoted(&cell.text), quoted(&heading.text))
    };
    let given = || fields.iter().filter(|field| !is_blank(&field.2.text));
    let find = |column| given().find(|field| field.0 == column);
    let mut pending = Pending::default();
    for field in given() {
        pending.is_max_first = key(&field.1.text)
            .split_once("max")
            .is_some_and(|(_, after)| after.contains("cur") || after.contains("now"));
        cell(field.0, &field.2.text, &mut pending, out).map_err(|why| fault(field, why))?;
    }
    let text = |column| find(column).map(|field| field.2.text.as_str());
    if let Some(field) = find(Column::HitDice).or(find(Column::Class)).or(find(Column::Level)) {
        let dice =
            hit_dice(text(Column::HitDice), text(Column::Class).unwrap_or_default(), pending.level, out);
        out.sheet.hit_dice = dice.map_err(|why| fault(field, why))?;
        if out.sheet.level() > limits::LEVEL {
            return Err(fault(field, format!("The highest level is {}.", limits::LEVEL)));
        }
    }
    match (pending.max, pending.current, find(Column::CurrentHitPoints).or(find(Column::MaxHitPoints))) {
        (Some(max), Some(now), Some(field)) if now > max => {
            return Err(fault(
                field,
                "The current hit points are above the maximum. Write them as 18/24.".to_owned(),
            ));
        }
        (Some(max), now, _) => out.set_hit_points(Some(max.into()), (max - now.unwrap_or(max)).into()),
        (None, Some(_), _) => out.note("Current hit points are not used without a maximum."),
        (None, None, _) => {}
    }
    Ok(())
}
