//! The maps on this device, and the one that a journey travels on.
//!
//! What the editor needs is reached only through [`MapCode`], which loads when a map is first shown.

pub mod atlas;
mod code;
pub mod editor;
mod likeness;
mod making;
pub mod patches;
pub mod pictures;
pub mod spread;
mod using;

pub use code::MAP_CODE;
pub use editor::{MapField, Tool};

use super::forms::Sheet;
use super::{App, Intent, Request};
use crate::formats::typed::Read;
use crate::rules::chart::{Cover, Hex, Known, Point};
use crate::rules::{Distance, HouseRules, TerrainId, Way};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brush {
    Cover(Cover),
    Join(Way),
    /// Takes a hex's roads and rivers away.
    Unjoin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Pointy,
    ShiftsOdd,
    ShowsAll,
    Town,
    Hidden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mapping {
    /// A tap on the journey's map or in the editor.
    Tap(Point),
    /// These two are a stroke of the brush; or with a handle's number, the moving of it.
    Drag(Option<u16>, Point),
    Lift,
    Select(Option<Hex>),
    /// These four make a map.
    FromImage(String, Vec<u8>),
    Blank,
    Generated,
    Sample,
    Tool(Tool),
    Brush(Brush),
    Set(Setting, bool),
    Enter(MapField, String),
    Terrain(u16, TerrainId),
    Way(u16, Way),
    RemovePoint(u16),
    ClearTrace,
    /// Takes the scale or the grid that has been tapped out.
    Fit,
    FillIn,
    Undo,
    UseTrace,
    StartHere,
    /// Brings the journey up to date with its map, and goes back to it.
    Done,
    /// Takes the map out of the journey being entered.
    Detach,
    Delete,
    Restore(String),
}

/// The ways into the code for maps.
#[derive(Clone, Copy)]
pub struct MapCode {
    act: fn(&mut App, Mapping),
    settle: fn(&mut App),
    pub(super) read: fn(&App, MapField, &str) -> Read<Intent>,
    pub(super) hear: fn(&mut App, pictures::Developed),
    pub sheet: fn(&App) -> Sheet,
}

#[derive(Default)]
pub struct Maps {
    pub code: Option<MapCode>,
    is_loading: bool,
    has_failed: bool,
    /// What was asked for before the code had loaded.
    held: Vec<Mapping>,
    pub editor: Option<editor::Editor>,
    /// What has been tapped on the journey's map.
    pub hex: Option<Hex>,
    pub place: Option<Distance>,
    pub pictures: pictures::Pictures,
    /// The name of the image that the browser is reading.
    pub taking: Option<String>,
    /// The house rules of the journey that led to the editor, for their terrains.
    pub(super) rules: Option<HouseRules>,
    /// What the atlas last took of the open journey.
    noted: Option<(String, Arc<Known>, usize)>,
}

impl App {
    pub(super) fn on_the_map(&mut self, mapping: Mapping) {
        match self.maps.code {
            Some(code) => (code.act)(self, mapping),
            None => (self.maps.has_failed, _) = (false, self.maps.held.push(mapping)),
        }
    }

    pub(super) fn take_map_code(&mut self, code: Option<MapCode>) {
        (self.maps.code, self.maps.is_loading, self.maps.has_failed) = (code, false, code.is_none());
        self.edition += 1;
        let held = std::mem::take(&mut self.maps.held);
        match code {
            Some(_) => held.into_iter().for_each(|mapping| self.on_the_map(mapping)),
            None => self.tell("The part of Wayfare that draws maps did not load. It needs one visit online."),
        }
    }

    pub(super) fn settle_maps(&mut self) {
        let is_shown = self.journey().is_some_and(|journey| journey.state().world.known.is_some());
        let is_wanted =
            is_shown || !self.maps.held.is_empty() || matches!(self.address, super::Address::Map(..));
        match self.maps.code {
            Some(code) => (code.settle)(self),
            None if is_wanted
                && !self.maps.has_failed
                && !std::mem::replace(&mut self.maps.is_loading, true) =>
            {
                self.ask(Request::LoadMaps)
            }
            None => {}
        }
        self.note_exploring();
        self.fetch_pictures();
    }
}
