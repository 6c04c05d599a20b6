//! Telling the kinds of JSON apart.

use super::{Imported, beyond, foundry, key, quoted, too_many};
pub use crate::formats::json::{decimal, each, text, whole};
use crate::rules::limits;
use serde_json::Value;

pub fn read(text: &str, skipped: usize) -> Result<Vec<Imported>, String> {
    let mut found = Vec::new();
    for value in crate::formats::json::values(text, skipped) {
        let value = value?;
        let entries = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        if found.len() + entries.len() > limits::MEMBERS {
            return Err(too_many());
        }
        for entry in entries {
            let place = found.len() + 1;
            let placed =
                |why| if place > 1 || entries.len() > 1 { format!("Entry {place}: {why}") } else { why };
            found.push(character(entry).map_err(placed)?);
        }
    }
    if found.is_empty() { Err("It is an empty list, with no character in it.".to_owned()) } else { Ok(found) }
}

fn character(value: &Value) -> Result<Imported, String> {
    let holders = [&value["data"], &value["character"], value];
    if let Some(sheet) =
        holders.into_iter().find(|sheet| sheet["stats"].is_array() && sheet["classes"].is_array())
    {
        return beyond::read(sheet);
    }
    let (name, kind, system) = (quoted(text(&value["name"])), text(&value["type"]), foundry::system(value));
    let of_5e = system["abilities"]["con"].is_object() && system["skills"]["prc"].is_object();
    let monster = |sheet: &Value| {
        sheet.as_object().is_some_and(|all| all.keys().any(|key| key == "cr" || key.starts_with("challenge")))
    };
    Err(match (text(&value["format"]), kind) {
        (_, "character") if of_5e => return foundry::read(value),
        ("wayfare", _) => "It holds Wayfare journeys. Import it from the first screen.".to_owned(),
        ("wayfare-rules", _) => {
            "It holds Wayfare house rules. Import it under Rules, in a journey.".to_owned()
        }
        _ if value["success"] == false || value.get("errorCode").is_some() => {
            "D&D Beyond sent an error, as it does for a private character. Set the character’s privacy to \
             Public, then copy the page again."
                .to_owned()
        }
        _ if kind == "npc" || holders.into_iter().any(monster) => {
            "It is a monster or an NPC, not a player character. Add it by hand, as a companion or an animal."
                .to_owned()
        }
        (_, "character") if system.is_object() => {
            format!("{name} is a Foundry actor without the abilities and skills of the dnd5e system.")
        }
        (_, "vehicle" | "group" | "encounter") => {
            format!("{name} is a Foundry {kind}. Export each character instead.")
        }
        _ if system.is_object() && !kind.is_empty() => {
            format!(
                "{name} is a Foundry item, not a character. Right-click the character under Actors and choose Export Data."
            )
        }
        _ => "It is JSON, but not a character from Foundry VTT or D&D Beyond.".to_owned(),
    })
}

/// Whether it is that label, in any letter case.
pub fn is(value: &Value, label: &str) -> bool {
    key(text(value)) == key(label)
}
