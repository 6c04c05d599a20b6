//! Journeys and house rules as JSON files, and reading back whatever Wayfare has written.

use super::packing::{Unreadable, VERSION};
use super::parcel::Parcel;
use super::save::{self, Save};
use super::{link, shelf};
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

/// One line for each step, so that a person can read it and a diff stays small.
pub fn write(parcels: &[Parcel]) -> String {
    fn json(value: &impl Serialize) -> String {
        serde_json::to_string(value).unwrap_or_default()
    }
    let journeys = parcels.iter().map(|Parcel { name, holds, seed, cursor, setup, steps }| {
        let steps: Vec<String> = steps.iter().map(json).collect();
        format!(
            "{{\"name\":{},\"holds\":{},\"seed\":{seed},\"cursor\":{cursor},\n\"setup\":{},\n\"steps\":[\n{}\n]}}",
            json(name), json(holds), json(setup), steps.join(",\n"),
        )
    });
    let journeys = journeys.collect::<Vec<_>>().join(",\n");
    format!("{{\"format\":\"{JOURNEYS}\",\"version\":{VERSION},\"journeys\":[\n{journeys}\n]}}\n")
}

pub fn write_rules(rules: &HouseRules) -> String {
    let file = RulesFile { format: RULES.to_owned(), version: VERSION, rules: rules.clone() };
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

fn check_heading(text: &str, wanted: &str) -> Result<(), String> {
    if text.trim().is_empty() {
        return Err("There is nothing in it.".to_owned());
    }
    let heading: Heading = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => "It is cut short. Copy or download it again, whole.".to_owned(),
        false if text.trim_start().starts_with('{') => damaged(&error),
        false => "It is not a Wayfare file: those are JSON, made by Export.".to_owned(),
    })?;
    match (heading.format.as_deref(), heading.version) {
        (Some(format), Some(VERSION)) if format == wanted => Ok(()),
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
    format!("It is damaged at line {}, column {}.", error.line(), error.column())
}

pub fn read_rules(text: &str) -> Result<HouseRules, String> {
    check_heading(text, RULES)?;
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
        delivery.parcels.push(link::read(text).map_err(link::explain)?);
    } else {
        check_heading(text, JOURNEYS)?;
        for parcel in serde_json::from_str::<Journeys>(text).map_err(|error| damaged(&error))?.journeys {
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
        match (Save::load(shelf, &id), save::recover(shelf, &id)) {
            (Ok(save), _) => delivery.parcels.push(save.parcel()),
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
