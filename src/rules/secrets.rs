//! What only the DM knows. Only a [`Secret`] event changes it, so leaving those events out gives
//! the journey as the players know it.

use super::change::put;
use super::chart::{Adrift, Chart, Hex};
use super::limits::{self, require};
use super::scenes::Drawn;
use super::{
    Distance, EncounterTable, Headway, ItemId, Limit, Minutes, Pin, Position, Rarity, Refusal, Working, World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The truth, while it differs from what the party believes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Astray {
    pub position: Position,
    pub lost: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Secrets {
    pub astray: Option<Astray>,
    /// How the guide did in the leg under way.
    pub guidance: super::Guidance,
    /// How far off course the party was as that leg began to stray, and how far it has strayed.
    pub detour: (Distance, Distance),
    /// By how many points the party overrates its map.
    pub map_error: u16,
    /// The Sneak result of a quarry that covers its tracks.
    pub quarry_sneak: i16,
    pub rarities: Vec<(ItemId, Rarity)>,
    pub pins: Vec<Pin>,
    pub tables: Arc<Vec<EncounterTable>>,
    /// The stage that the last leg long enough for forced-march saves was rolled against.
    pub rolled_in: Option<u16>,
    pub headway: Headway,
    /// The scene that has sprung, until it is answered.
    pub scene: Option<Drawn>,
    /// The marks of those that have come, the latest last.
    pub met: Vec<u32>,
    /// Until then, no threat or meeting comes by chance but one that a tracker has foretold.
    pub foretold_until: Minutes,
    /// How many of a montage's scenes have come.
    pub montage_scenes: u8,
    pub chart: Option<Arc<Chart>>,
    pub adrift: Option<Adrift>,
    /// The keyed hexes that the party has come upon, and those whose find it has missed on this heading.
    pub visited: Vec<Hex>,
    pub passed: Vec<Hex>,
    pub rival: Option<Arc<super::Rival>>,
}

impl Secrets {
    pub fn position(&self, world: &World) -> Position {
        self.astray.map_or(world.belief().position, |astray| astray.position)
    }

    pub fn is_lost(&self) -> bool {
        self.astray.is_some_and(|astray| astray.lost)
            || self.adrift.as_ref().is_some_and(|adrift| adrift.is_lost)
    }

    /// The stage that the party is really in.
    pub fn stage(&self, world: &World) -> usize {
        world.route.locate(self.position(world).at).0
    }

    pub fn rarity(&self, item: ItemId) -> Option<Rarity> {
        self.rarities.iter().find(|entry| entry.0 == item).map(|entry| entry.1)
    }

    pub(super) fn validate_progress(&self, world: &World) -> Result<(), Refusal> {
        // The app keeps a few pins of its own.
        require(self.pins.len().max(self.rarities.len()) <= limits::LIST + 5, Limit::List)?;
        let Position { at, off_course } = self.position(world);
        let on_route = (Distance::ZERO..=world.route.end()).contains(&at);
        let sane = |miles| (Distance::ZERO..=super::Route::HORIZON).contains(&miles);
        require(on_route && [off_course, self.detour.0, self.detour.1].into_iter().all(sane), Limit::Distance)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Secret {
    Guided(super::Guidance),
    Detour(Distance, Distance),
    Astray(Option<Astray>),
    /// The miles really walked, where they differ from the miles that the party counted.
    Walked(Distance),
    MapError(u16),
    QuarrySneak(i16),
    Rarity(ItemId, Option<Rarity>),
    Pinned(Pin),
    Unpinned(u8),
    Tables(Arc<Vec<EncounterTable>>),
    Note(String),
    RolledIn(u16),
    Headway(Headway),
    Working(Working),
    Drawn(Drawn),
    /// A find that nobody saw, or a threat that did not find the camp.
    Missed(Drawn),
    SceneClosed,
    ForetoldUntil(Minutes),
    MontageScenes(u8),
    Chart(Arc<Chart>),
    Adrift(Option<Adrift>),
    Visited(Hex),
    Passed(Vec<Hex>),
    Rival(Option<Arc<super::Rival>>),
    Trail(super::Trail),
    /// A pursuer's total, the DC, and where that leads it.
    Pursued(i16, i16, super::Guidance),
}

impl Secret {
    pub(super) fn apply(&self, secrets: &mut Secrets) {
        match self {
            Self::Walked(_) | Self::Note(_) | Self::Working(_) | Self::Missed(_) | Self::Pursued(..) => {}
            Self::Rival(rival) => secrets.rival.clone_from(rival),
            Self::Trail(trail) => {
                secrets.rival.iter_mut().for_each(|rival| Arc::make_mut(rival).trail = *trail)
            }
            Self::Drawn(drawn) => {
                secrets.met.push(drawn.mark());
                secrets.scene = Some(drawn.clone());
            }
            Self::Chart(chart) => secrets.chart = Some(chart.clone()),
            Self::Adrift(adrift) => secrets.adrift.clone_from(adrift),
            Self::Visited(hex) => secrets.visited.push(*hex),
            Self::Passed(hexes) => secrets.passed.clone_from(hexes),
            Self::SceneClosed => secrets.scene = None,
            Self::ForetoldUntil(moment) => secrets.foretold_until = *moment,
            Self::MontageScenes(count) => secrets.montage_scenes = *count,
            Self::Headway(headway) => secrets.headway = *headway,
            Self::RolledIn(stage) => secrets.rolled_in = Some(*stage),
            Self::Guided(guidance) => secrets.guidance = *guidance,
            Self::Detour(before, since) => secrets.detour = (*before, *since),
            Self::Astray(astray) => secrets.astray = *astray,
            Self::MapError(error) => secrets.map_error = *error,
            Self::QuarrySneak(result) => secrets.quarry_sneak = *result,
            Self::Rarity(item, rarity) => {
                secrets.rarities.retain(|entry| entry.0 != *item);
                secrets.rarities.extend(rarity.map(|rarity| (*item, rarity)));
            }
            Self::Pinned(pin) => put(&mut secrets.pins, pin.clone(), |other| other.id == pin.id),
            Self::Unpinned(id) => secrets.pins.retain(|pin| pin.id != *id),
            Self::Tables(tables) => secrets.tables = tables.clone(),
        }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Pinned(Pin { text, .. }) | Self::Note(text) if text.trim().is_empty() => {
                Err(Refusal::Nameless)
            }
            Self::Pinned(pin) => limits::scene(&pin.text),
            Self::Note(text) => limits::note(text),
            Self::Chart(chart) => chart.validate(),
            Self::Rival(Some(rival)) => rival.validate(),
            Self::Adrift(Some(adrift)) => require(adrift.point.is_sound(), Limit::Number),
            Self::QuarrySneak(result) => require((0..=limits::DC).contains(result), Limit::Number),
            Self::Tables(tables) => {
                require(tables.len() <= limits::LIST, Limit::List)?;
                tables.iter().try_for_each(EncounterTable::validate)
            }
            _ => Ok(()),
        }
    }
}
