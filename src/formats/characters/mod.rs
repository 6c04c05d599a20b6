//! Characters from Foundry VTT, D&D Beyond and spreadsheets.

mod beyond;
mod columns;
mod formula;
mod foundry;
mod json;
mod merge;
mod row;
mod scores;
mod spreadsheet;
mod traits;

pub use columns::{Column, Meaning};
pub use merge::{existing, merge, merged};

use super::grid::quoted;
use crate::rules::{Feature, HitDice, Kind, Land, Sheet, limits};
use serde::{Deserialize, Serialize};

/// A spreadsheet to fill in. Only the names are needed.
pub const TEMPLATE: &str = "\
Name,Kind,Class,Level,Max HP,Survival,Perception,Passive Perception,Investigation,Stealth,Athletics,\
Constitution save,Constitution modifier,Medicine,Animal Handling,Arcana,Nature,Acrobatics,History,Insight,\
Cartographer's tools,Navigator's tools,Cook's utensils,Proficient,Features\r\n\
Example ranger,Character,Ranger,5,44,6,6,16,0,7,1,2,2,3,3,0,3,4,0,3,,,3,\
\"Survival, Perception, Stealth, Nature\",\"Natural Explorer (Forest), Goodberry\"\r\n\
Example pony,Animal,,,11,,0,,,0,2,1,1,,,,,,,,,,,,\r\n";

/// All that is kept from a character's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub sheet: Sheet,
    pub damage: u16,
    pub spent: HitDice,
    pub exhaustion: u8,
    /// The source gives a level, but not the size of its hit dice.
    pub has_guessed_dice: bool,
    /// The lasting features. The land means something for Natural Explorer only.
    pub features: Vec<(Feature, Land)>,
    /// Spells and Bardic Inspiration, which the table turns on when they are used.
    pub can_cast: Vec<Feature>,
    /// "Foundry VTT", "D&D Beyond", "Spreadsheet" or "List of names".
    pub source: String,
    /// A sentence for each thing that could not be read.
    pub unread: Vec<String>,
}

impl Imported {
    fn new(name: &str, source: &str) -> Self {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join(" ").replace(['\u{200b}', '\u{feff}'], "");
        let kept: String = name.chars().take(limits::NAME_CHARACTERS).collect();
        let mut new = Self {
            sheet: Sheet::named(kept.trim(), Kind::Character),
            damage: 0,
            spent: HitDice::default(),
            exhaustion: 0,
            has_guessed_dice: false,
            features: Vec::new(),
            can_cast: Vec::new(),
            source: source.to_owned(),
            unread: Vec::new(),
        };
        if kept.len() < name.len() {
            new.note(format!("The name is cut to {} characters.", limits::NAME_CHARACTERS));
        }
        if name.contains(GARBLED) {
            new.note("A letter of the name is garbled. Correct it, or save the file as UTF-8.");
        }
        if new.sheet.name.is_empty() {
            new.sheet.name = "Unnamed".to_owned();
            new.note("The character has no name.");
        }
        new
    }

    fn note(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if self.unread.len() < MOST_NOTES && !self.unread.contains(&sentence) {
            self.unread.push(sentence);
        }
    }
}

const MOST_NOTES: usize = 30;
/// What the browser puts in place of bytes that are not UTF-8.
const GARBLED: char = '\u{fffd}';

/// Lower-case letters and digits only, for comparing labels.
fn key(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn too_many() -> String {
    format!("It holds more than {} characters, which is the most in a party.", limits::MEMBERS)
}

/// Names what the text is, where that is nothing that holds a readable character.
fn wrong_kind(text: &str) -> Option<String> {
    const WANTED: &str = "Use JSON from Foundry VTT or D&D Beyond, or rows from a spreadsheet.";
    let start: String = text.chars().take(400).collect();
    let unmarked = start.trim_start_matches(GARBLED);
    let begins = |marks: &[&str]| marks.iter().any(|mark| unmarked.starts_with(mark));
    Some(if text.is_empty() {
        "There is nothing in it.".to_owned()
    } else if let Some(kind) = super::text::binary_kind(text) {
        format!("{kind} {WANTED}")
    } else if begins(&["<"]) && !text.to_ascii_lowercase().contains("<tr") {
        format!("It is a web page, XML or a formatted document. {WANTED}")
    } else if begins(&["http://", "https://", "www.", "dndbeyond.com", "ddb.ac"]) {
        let link = start.split_whitespace().next().unwrap_or_default();
        let beyond = link.contains("dndbeyond.com") || link.contains("ddb.ac");
        let id = link.split(['/', '?']).find(|part| part.len() > 3 && part.parse::<u64>().is_ok());
        let fix = match id.filter(|_| beyond) {
            Some(id) => format!(
                "Open https://character-service.dndbeyond.com/character/v5/character/{id} and paste all that it shows."
            ),
            None => WANTED.to_owned(),
        };
        format!("That is a link, and Wayfare fetches nothing from other sites. {fix}")
    } else {
        return None;
    })
}

/// The same as [`read`], with the columns of a sheet that the DM has `given` a meaning. Also returns
/// what each column is taken to hold.
pub fn read_file(bytes: &[u8], given: &[Meaning]) -> (Result<Vec<Imported>, String>, Vec<Meaning>) {
    let mut columns = Vec::new();
    (super::text::decode_or_name(bytes).and_then(|text| read_noting(text, given, &mut columns)), columns)
}

/// The characters in a file or a paste, or a message that says why there are none.
pub fn read(text: &str) -> Result<Vec<Imported>, String> {
    read_file(text.as_bytes(), &[]).0
}

fn read_noting(text: &str, given: &[Meaning], columns: &mut Vec<Meaning>) -> Result<Vec<Imported>, String> {
    if let Some(message) = wrong_kind(text.trim()) {
        return Err(message);
    }
    let found = match super::json::find(text).filter(|found| !found.0.starts_with("{{")) {
        Some((json, skipped)) => json::read(json, skipped)?,
        None => spreadsheet::read(text, given, columns)?,
    };
    for (index, one) in found.iter().enumerate() {
        let name = quoted(&one.sheet.name);
        if found[..index].iter().any(|other| merge::same_name(&other.sheet.name, &one.sheet.name)) {
            return Err(format!("Two characters are called {name}. Give each a name of its own."));
        }
        one.sheet.validate().map_err(|_| format!("{name} has a number beyond Wayfare’s limits."))?;
    }
    Ok(found)
}
