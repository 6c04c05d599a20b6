//! The fields of a scene that is being written.

use super::field::{count, dc, gone, name};
use crate::formats::typed::Read;
use crate::rules::limits;
use crate::rules::scenes::{Consequence, Scene, Threat};
use serde::{Deserialize, Serialize};

/// Where a scene that is not pinned belongs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SceneHome {
    /// It is being played.
    Open,
    /// `row` is none for a new one.
    Row { table: u8, row: Option<u16>, weight: u16 },
}

/// Choices are counted from 0. An outcome is the failure or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SceneField {
    Title,
    Note,
    Sign,
    Stealth,
    Perception,
    Spot,
    Label(u8),
    Dc(u8),
    Words(u8, bool),
    Consequences(u8, bool),
    Weight,
}

pub(super) fn no_consequence(fault: &str) -> String {
    format!("“{fault}” is no consequence. Pick one below, and change its numbers.")
}

impl SceneField {
    /// The scene's text with `typed` in that field; with no field, as what is read aloud.
    pub(super) fn put(field: Option<Self>, typed: &str, text: &str) -> Read<String> {
        let mut scene = Scene::read(text);
        let score = || count(typed, 0..=limits::DC.into()).map(|score| score as i16);
        let threat = scene.threat.unwrap_or(Threat::USUAL);
        match field {
            // A scene that is pasted whole takes the place of all that was there.
None if scene.read == text || typed.starts_with('#') && Scene::is_notation(typed) => return Ok(typed.to_owned()),
            None if Scene::is_notation(typed) => return Err("A line there begins like a field, such as “note:”. It would be read aloud: move it to its own box.".to_owned()),
None => scene.read = typed.to_owned(),
            Some(Self::Title) => scene.title = name(typed)?,
            Some(Self::Note) => scene.note = typed.to_owned(),
            Some(Self::Sign) => scene.sign = typed.to_owned(),
            Some(Self::Stealth) => scene.threat = Some(Threat { stealth: score()?, ..threat }),
            Some(Self::Perception) => scene.threat = Some(Threat { perception: score()?, ..threat }),
            Some(Self::Spot) => scene.spot = dc(typed)?,
            Some(Self::Weight) => return Err(gone()),
            Some(
                field @ (Self::Label(nth) | Self::Dc(nth) | Self::Words(nth, _) | Self::Consequences(nth, _)),
            ) => {
                let choice = scene.choices.get_mut(usize::from(nth)).ok_or_else(gone)?;
                match (field, Consequence::fault_in(typed)) {
                    (Self::Dc(_), _) => choice.test.as_mut().ok_or_else(gone)?.dc = Some(score()?),
                    (Self::Words(_, fails), _) => choice.outcome_mut(fails).words = typed.to_owned(),
                    (Self::Consequences(..), Some(fault)) => {
                        return Err(no_consequence(&fault));
                    }
                    (Self::Consequences(_, fails), None) => {
                        choice.outcome_mut(fails).consequences = typed.to_owned()
                    }
                    _ => choice.label = name(typed)?,
                }
            }
        }
        Ok(scene.in_full())
    }
}
