//! Journeys and house rules as JSON files, and reading back whatever Wayfare has written.

use super::packing::{Unreadable, VERSION};
use super::parcel::Parcel;
use super::recovery::recover;
use super::save::{self, Save};
use super::{link, shelf, upgrade};
use crate::rules::HouseRules;
use crate::wording::refusal::limit;
use serde::{Deserialize, Serialize};

/// The largest file that is read, in megabytes.
pub const MOST_MEGABYTES: u32 = 200;
const JOURNEYS: &str = "wayfare";
const RULES: &str = "wayfare-rules";

#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u32>,
}

#[derive(Deserialize)]
struct Journeys {
    journeys: Vec<Parcel>,
}

#[derive(Serialize, Deserialize)]
struct RulesFile {
    format: String,
    version: u32,
    rules: HouseRules,
}

/// What a file held.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Delivery {
    pub parcels: Vec<Parcel>,
    /// A sentence for each journey in it that could not be read in full.
    pub problems: Vec<String>,
}

pub fn too_large() -> String {
    format!("That file is larger than {MOST_MEGABYTES} MB, which is more than Wayfare reads.")
}

/// A name that any file system takes.
pub fn file_name(title: &str, extension: &str) -> String {
    let divides =
        |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || matches!(c, '\u{2000}'..='\u{206f}');
    let words: Vec<&str> = title.split(divides).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(50).collect();
    format!("{}.{extension}", if stem.is_empty() { "wayfare" } else { &stem })
}

/// One line for each step, so that a person can read it and a diff stays small.
pub fn write(parcels: &[Parcel]) -> String {
    fn json(value: &impl Serialize) -> String {
        serde_json::to_string(value).unwrap_or_default()
    }
    let journeys = parcels.iter().map(|Parcel { name, holds, seed, cursor, setup, steps, waiting }| {
        let steps: Vec<String> = steps.iter().map(json).collect();
        format!(
            "{{\"name\":{},\"holds\":{},\"seed\":{seed},\"cursor\":{cursor},\n\"setup\":{},\n\"waiting\":{},\n\"steps\":[\n{}\n]}}",
            json(name),
            json(holds),
            json(setup),
            json(waiting),
            steps.join(",\n"),
        )
    });
    let journeys = journeys.collect::<Vec<_>>().join(",\n");
    format!("{{\"format\":\"{JOURNEYS}\",\"version\":{VERSION},\"journeys\":[\n{journeys}\n]}}\n")
}

pub fn write_rules(rules: &HouseRules) -> String {
    let file = RulesFile { format: RULES.to_owned(), version: VERSION, rules: rules.clone() };
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

/// The format version of a file of the `wanted` kind.
fn check_heading(text: &str, wanted: &str) -> Result<u32, String> {
    if text.trim().is_empty() {
        return Err("There is nothing in it.".to_owned());
    }
    let heading: Heading = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => "It is cut short. Copy or download it again, whole.".to_owned(),
        false if text.trim_start().starts_with('{') => damaged(&error),
        false => "It is not a Wayfare file: those are JSON, made by Export.".to_owned(),
    })?;
    match (heading.format.as_deref(), heading.version) {
        (Some(format), Some(version @ 1..=VERSION)) if format == wanted => Ok(version),
        (Some(format), Some(version)) if format == wanted && version > VERSION => Err(format!(
            "It comes from a newer Wayfare (format {version}). Update this one, then import it again."
        )),
        (Some(format), _) if format == wanted => {
            Err("It does not say which format version it is in.".to_owned())
        }
        (Some(RULES), _) => Err("It holds house rules. Import it under Rules, in a journey.".to_owned()),
        (Some(JOURNEYS), _) => Err("It holds journeys. Import it from the first screen.".to_owned()),
        _ => Err("It is JSON, but not a Wayfare file. For a character, use Import characters.".to_owned()),
    }
}

fn damaged(error: &serde_json::Error) -> String {
    match error.line() {
        0 => "It is damaged: a part of it is missing or changed.".to_owned(),
        line => format!("It is damaged at line {line}, column {}.", error.column()),
    }
}

pub fn read_rules(text: &str) -> Result<HouseRules, String> {
    check_heading(text, RULES)?;
    // House rules are written alike in every format version.
    let file: RulesFile = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    file.rules.validate().map_err(|refusal| limit(refusal, crate::wording::Units::Miles))?;
    Ok(file.rules)
}

/// Reads an export, a share link, or the raw saves downloaded after a fault.
pub fn read(text: &str) -> Result<Delivery, String> {
    let mut delivery = Delivery::default();
    if let Some(shelf) = shelf::undump(text) {
        read_raw_saves(&shelf, &mut delivery);
    } else if !text.trim_start().starts_with('{') && text.contains(link::MARK) {
        let read = match link::read(text) {
            Err(Unreadable::Older) => upgrade::link(text),
            read => read,
        };
        delivery.parcels.push(read.map_err(link::explain)?);
    } else {
        let parcels = match check_heading(text, JOURNEYS)? {
            VERSION => serde_json::from_str::<Journeys>(text).map(|file| file.journeys),
            _ => upgrade::export(text),
        };
        for parcel in parcels.map_err(|error| damaged(&error))? {
            match parcel.open() {
                Ok(_) => delivery.parcels.push(parcel),
                Err(_) => delivery.problems.push(format!(
                    "“{}” is damaged: it holds something that cannot have happened.",
                    parcel.name
                )),
            }
        }
    }
    match delivery {
        Delivery { parcels, problems } if parcels.is_empty() => {
            Err(problems.into_iter().next().unwrap_or_else(|| "It holds no journey.".to_owned()))
        }
        delivery => Ok(delivery),
    }
}

fn read_raw_saves(shelf: &shelf::MemoryShelf, delivery: &mut Delivery) {
    for (id, _) in save::list(shelf) {
        let loaded = match Save::load(shelf, &id) {
            Err(Unreadable::Older) => upgrade::save(shelf, &id).map(|old| old.parcel),
            loaded => loaded.map(|save| save.parcel()),
        };
        let recovered = loaded.is_err().then(|| recover(shelf, &id)).flatten();
        match (loaded, recovered) {
            (Ok(parcel), _) => delivery.parcels.push(parcel),
            (Err(Unreadable::Newer(_)), _) => {
                delivery.problems.push("One save comes from a newer Wayfare.".to_owned())
            }
            (_, None) => delivery.problems.push("One save is damaged beyond recovery.".to_owned()),
            (_, Some(part)) => {
                delivery.problems.push(format!(
                    "“{}” is damaged. Its first {} steps can be read.",
                    part.name,
                    part.steps.len()
                ));
                delivery.parcels.push(part);
            }
        }
    }
}
