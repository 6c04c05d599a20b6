//! Characters from Foundry VTT, D&D Beyond and spreadsheets.

mod merge;

pub use merge::{existing, merge, merge_into};

use crate::rules::{Feature, HitDice, Kind, Land, Sheet};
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
    /// The lasting features. The land means something for Natural Explorer only.
    pub features: Vec<(Feature, Land)>,
    /// Spells and Bardic Inspiration, which the table turns on when they are used.
    pub can_cast: Vec<Feature>,
    /// "Foundry VTT", "D&D Beyond", "Spreadsheet" or "List of names".
    pub source: String,
    /// A sentence for each thing that could not be read.
    pub unread: Vec<String>,
}

/// The characters in a file or a paste, or a message that says why there are none.
pub fn read(text: &str) -> Result<Vec<Imported>, String> {
    let named = |name: &str| Imported {
        sheet: Sheet::named(name.trim(), Kind::Character),
        damage: 0,
        spent: HitDice::default(),
        exhaustion: 0,
        features: Vec::new(),
        can_cast: Vec::new(),
        source: "List of names".to_owned(),
        unread: Vec::new(),
    };
    Ok(text.lines().map(named).filter(|one| one.sheet.validate().is_ok()).collect())
}
