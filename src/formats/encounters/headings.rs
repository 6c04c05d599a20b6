//! What the words over a column, or over a table, say of it.

use super::rolls;

pub const ROLL: &str = "roll rolls die dice range d% percentile";
pub const LOW: &str = "min minimum low lowest from start";
pub const HIGH: &str = "max maximum high highest to end";
pub const WEIGHT: &str = "weight weights weighting frequency freq rarity";
pub const CHANCE: &str = "chance chances probability prob odds percent percentage pct likelihood %";
pub const COUNT: &str = "no number qty quantity count appearing amount";
pub const ASIDE: &str = "cr xp page pg source book level lvl id img image avg ac hp";
const TEXT: &str = "result results encounter encounters event events description creature creatures monster monsters \
    note notes name text entry entries outcome effect details detail type what item weather";
pub const DAY: &str = "day daytime daylight morning afternoon";
pub const NIGHT: &str = "night nighttime nocturnal nightly evening";
/// The words for each of [`Land::ALL`](crate::rules::Land::ALL), then for roads, water and other places.
pub const PLACES: [&str; 11] = [
    "grassland grass plain plains farmland farm field prairie steppe savanna savannah meadow scrub",
    "forest wood woods woodland jungle",
    "hill hills foothills highland downs",
    "mountain mountains peak alpine",
    "desert wasteland waste badland badlands dune",
    "swamp marsh bog fen moor wetland mire",
    "arctic tundra glacier snow ice",
    "coast coastal beach shore",
    "road highway",
    "river sea ocean lake water aquatic",
    "urban city town underdark ruins cave",
];

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '%').filter(|word| !word.is_empty())
}

pub fn has_word(text: &str, among: &str) -> bool {
    words(text).any(|word| {
        among.split(' ').any(|known| {
            known.eq_ignore_ascii_case(word) || known.eq_ignore_ascii_case(word.trim_end_matches('s'))
        })
    })
}

/// Whether it names a terrain or a time of day.
pub fn is_a_setting(text: &str) -> bool {
    PLACES.iter().chain(&[DAY, NIGHT]).any(|known| has_word(text, known))
}

/// Whether it says no more than "Encounter" does.
pub fn is_generic(text: &str) -> bool {
    words(text).all(|word| is_known(word) || word.eq_ignore_ascii_case("random"))
}

fn is_known(word: &str) -> bool {
    [ROLL, LOW, HIGH, WEIGHT, CHANCE, COUNT, TEXT].iter().any(|known| has_word(word, known))
        || rolls::die(word).is_some()
}

/// Whether a cell could only be a heading. "2d4 monsters" and "No encounter" are entries.
pub fn is_heading(text: &str) -> bool {
    let is_entry = words(text).count() == 2 && has_word(text, "no creatures monsters");
    words(text).next().is_some() && !is_entry && words(text).all(is_known)
}

/// Whether a whole line of plain text heads a table: "d8 Forest encounters", "Day Night Encounter".
pub fn is_header_line(text: &str) -> bool {
    let (first, count) = (words(text).next().unwrap_or_default(), words(text).count());
    // "d8 Forest" heads a table, and "1d8 wolves" and "d4 Goblins." are rows.
    let has_its_die = rolls::die(first).is_some()
        && count <= 6
        && !text.ends_with('.')
        && (has_word(text, "encounter encounters event events result results")
            || first.starts_with(['d', 'D']) && is_a_setting(text));
    let is_of_settings = count > 2
        && words(text).any(is_known)
        && words(text).all(|word| is_known(word) || is_a_setting(word));
    is_heading(text) || has_its_die || is_of_settings
}

pub fn is_title(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.split('(')
        .next()
        .is_some_and(|start| start.trim_end().ends_with("encounters") && !has_word(start, "no"))
        || text.starts_with("encounters")
        || text.contains("random encounter")
        || text.contains("encounter table")
        || text.ends_with(':')
}

/// What a page of a book has at its foot.
pub fn is_footer(text: &str) -> bool {
    let lower = text.to_lowercase();
    let marks = [
        "©",
        "not for resale",
        "permission granted",
        "reference document",
        "(order #",
        "all rights reserved",
        "www.",
        "http",
    ];
    let is_numbered = |part: &str| part.trim().parse::<u16>().is_ok();
    let opens = ["chapter ", "appendix ", "page ", "part "]
        .iter()
        .any(|word| lower.trim_start_matches(|c: char| !c.is_alphabetic()).starts_with(word));
    marks.iter().any(|mark| lower.contains(mark))
        || opens && (!text.ends_with('.') && text.contains(char::is_uppercase))
        || text.split(['|', '•', '·']).any(is_numbered)
        || text.len() > 12 && !text.contains(char::is_lowercase) && !text.ends_with(['.', '!'])
}
