//! Journeys and house rules as JSON files, and reading back whatever Wayfare has written.

use super::delivery::{Belongings, Delivery, Values};
use super::packing::{Unreadable, VERSION};
use super::parcel::Parcel;
use super::{link, raw_saves, shelf, upgrade};
use crate::journey::Step;
use crate::rules::{EncounterTable, HouseRules};
use crate::wording::Units;
use crate::wording::refusal::limit;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The largest file that is read, in megabytes.
pub const MOST_MEGABYTES: u32 = 200;
/// JSON takes about forty times the room of storage, so past so many events an export is compact.
const MOST_EVENTS_AS_JSON: usize = 150_000;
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
    #[serde(default)]
    belongings: Vec<Belongings>,
    #[serde(default)]
    device: Values,
    #[serde(default)]
    maps: Values,
}

#[derive(Serialize, Deserialize)]
struct RulesFile {
    format: String,
    version: u32,
    #[serde(flatten)]
    customs: Customs,
}

/// All that a table has made its own, apart from any journey.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Customs {
    pub rules: HouseRules,
    #[serde(default)]
    pub tables: Vec<EncounterTable>,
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

/// JSON with one line for each step, so that a person can read it and a diff stays small; or for a
/// very large delivery, its raw saves.
pub fn write(delivery: &Delivery) -> String {
    let Delivery { parcels, belongings, device, maps, .. } = delivery;
    let steps = parcels
        .iter()
        .flat_map(|parcel| parcel.steps.iter().chain(parcel.waiting.iter().map(|waiting| &waiting.step)));
    // Some steps hold a whole route or a long text.
    let weight = |step: &Arc<Step>| {
        step.events.len().max(if step.kind().is_none() {
            super::packing::to_bytes(step).len() / 8
        } else {
            0
        })
    };
    if steps.map(weight).sum::<usize>() > MOST_EVENTS_AS_JSON {
        return raw_saves::write(delivery);
    }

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
    let beside = format!(
        "\"belongings\":{},\n\"device\":{},\n\"maps\":{}",
        json(belongings),
        json(device),
        json(maps)
    );
    format!("{{\"format\":\"{JOURNEYS}\",\"version\":{VERSION},\"journeys\":[\n{journeys}\n],\n{beside}}}\n")
}

pub fn write_rules(customs: &Customs) -> String {
    let file = RulesFile { format: RULES.to_owned(), version: VERSION, customs: customs.clone() };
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

pub fn read_rules(text: &str) -> Result<Customs, String> {
    check_heading(text, RULES)?;
    // House rules are written alike in every format version.
    let file: RulesFile = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    let Customs { rules, tables } = &file.customs;
    rules
        .validate()
        .and(tables.iter().try_for_each(EncounterTable::validate))
        .map_err(|refusal| limit(refusal, Units::Miles))?;
    Ok(file.customs)
}

/// Reads an export, a share link, or the raw saves downloaded after a fault.
pub fn read(text: &str) -> Result<Delivery, String> {
    let mut delivery = Delivery::default();
    if let Some(shelf) = shelf::undump(text) {
        delivery = raw_saves::read(&shelf);
    } else if !text.trim_start().starts_with('{') && text.contains(link::MARK) {
        let read = match link::read(text) {
            Err(Unreadable::Older) => upgrade::link(text),
            read => read,
        };
        delivery.parcels.push(read.map_err(link::explain)?);
    } else {
        let file = match check_heading(text, JOURNEYS)? {
            VERSION => serde_json::from_str::<Journeys>(text),
            _ => upgrade::export(text).map(|journeys| Journeys {
                journeys,
                belongings: Vec::new(),
                device: Vec::new(),
                maps: Vec::new(),
            }),
        };
        let Journeys { journeys, belongings, device, maps } = file.map_err(|error| damaged(&error))?;
        (delivery.device, delivery.maps) = (device, maps);
        let mut belongings = belongings.into_iter();
        for parcel in journeys {
            let own = belongings.next().unwrap_or_default();
            match parcel.open() {
                Ok(_) => delivery.add(parcel, own),
                Err(_) => delivery.problems.push(format!(
                    "“{}” is damaged: it holds something that cannot have happened.",
                    parcel.name
                )),
            }
        }
    }
    match delivery {
        Delivery { parcels, problems, device, .. }
            if parcels.is_empty() && (device.is_empty() || !problems.is_empty()) =>
        {
            Err(problems.into_iter().next().unwrap_or_else(|| "It holds no journey.".to_owned()))
        }
        delivery => Ok(delivery),
    }
}
