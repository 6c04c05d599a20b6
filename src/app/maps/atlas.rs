//! Maps in storage, each with what every journey has explored of it.

use crate::app::App;
use crate::formats::delivery::Values;
use crate::formats::packing::{pack, unpack};
use crate::formats::shelf::{PREFIX, Shelf};
use crate::rules::Directions;
use crate::rules::chart::{Chart, Hex, Known, Sighting};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What one journey has seen, and the keyed hexes that it came upon.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explored {
    pub seen: Vec<(Hex, Option<Directions>)>,
    pub visited: Vec<Hex>,
}

/// What a list shows of a map, without reading all of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MapLabel {
    pub id: String,
    pub name: String,
    pub picture: Option<String>,
    pub is_binned: bool,
}

pub const KEY_START: &str = "map-";

fn key(id: &str, end: &str) -> String {
    format!("{PREFIX}{KEY_START}{id}:{end}")
}

impl App {
    fn map_keys(&self, start: &str) -> Vec<String> {
        let held = self.kept.overflow.keys();
        let stored = self.device.keys().into_iter().filter(|key| !held.contains(key));
        stored.chain(held.clone()).filter(|key| key.starts_with(start)).collect()
    }

    pub fn kept_maps(&self) -> Vec<MapLabel> {
        let keys = self.map_keys(&format!("{PREFIX}{KEY_START}"));
        keys.iter()
            .filter(|key| key.ends_with(":label"))
            .filter_map(|key| unpack(&self.stored(key)?).ok())
            .collect()
    }

    pub fn kept_chart(&self, id: &str) -> Option<Chart> {
        unpack::<Chart>(&self.stored(&key(id, "chart"))?).ok().filter(|chart| chart.validate().is_ok())
    }

    pub(super) fn keep_chart(&mut self, chart: &Chart, is_binned: bool) {
        let frame = &chart.frame;
        let picture = frame.picture.as_ref().map(|picture| picture.id.clone());
        let label = MapLabel { id: frame.id.clone(), name: frame.name.clone(), picture, is_binned };
        if !(self.put(&key(&frame.id, "chart"), &pack(chart))
            & self.put(&key(&frame.id, "label"), &pack(&label)))
        {
            self.tell("This browser’s storage is full or blocked, so the map lasts only while this tab is open. Export everything, from the first screen, to keep it.");
        }
    }

    /// Whether the map has been edited since the open journey took it.
    pub fn has_a_newer_chart(&self) -> bool {
        let own = self.journey().and_then(|journey| journey.state().secrets.chart.clone());
        own.is_some_and(|own| self.kept_chart(&own.frame.id).is_some_and(|kept| kept.revision > own.revision))
    }

    /// The chart for a new journey, and all that earlier ones have explored of it.
    pub(in crate::app) fn as_explored(&self, chart: &Chart) -> (Chart, Known) {
        let (mut chart, mut known) = (Chart { trace: Vec::new(), ..chart.clone() }, Known::default());
        for key in self.map_keys(&key(&chart.frame.id, "seen-")) {
            let Explored { seen, visited } =
                self.stored(&key).and_then(|text| unpack(&text).ok()).unwrap_or_default();
            for (hex, mapped) in seen {
                let old = known.sighting(hex).and_then(|old| old.mapped);
                let mapped = old.into_iter().chain(mapped).min_by_key(|directions| directions.dc());
                known.take_in(&[Sighting { hex, tile: Default::default(), mapped }], &[]);
            }
            chart
                .landmarks
                .iter_mut()
                .for_each(|landmark| landmark.was_visited |= visited.contains(&landmark.hex));
        }
        let known = known.redrawn(&chart, &[]);
        (chart, known)
    }

    /// Keeps the atlas up with the open journey. A journey from another device brings its map along.
    pub(super) fn note_exploring(&mut self) -> Option<()> {
        let (id, state) =
            (self.address.tab().and(self.address.journey())?.to_owned(), self.journey()?.state());
        let (chart, known, visited) =
            (state.secrets.chart.clone()?, state.world.known.clone()?, state.secrets.visited.clone());
        if self
            .maps
            .noted
            .as_ref()
            .is_some_and(|noted| noted.0 == id && Arc::ptr_eq(&noted.1, &known) && noted.2 == visited.len())
        {
            return None;
        }
        if self.stored(&key(&chart.frame.id, "label")).is_none() {
            self.keep_chart(&chart, false);
        }
        self.maps.noted = Some((id.clone(), known.clone(), visited.len()));
        let seen: Vec<_> = known.seen.iter().map(|sighting| (sighting.hex, sighting.mapped)).collect();
        (!seen.is_empty()).then(|| {
            self.store_value(&key(&chart.frame.id, &format!("seen-{id}")), &Explored { seen, visited })
        })
    }

    /// The atlas for an export: that of one map, or all of it.
    pub(in crate::app) fn atlas_values(&self, id: Option<&str>) -> Values {
        let keys = self.map_keys(&id.map_or_else(|| format!("{PREFIX}{KEY_START}"), |id| key(id, "")));
        keys.iter()
            .filter_map(|key| Some((key.strip_prefix(PREFIX)?.to_owned(), self.stored(key)?)))
            .collect()
    }

    /// A map that this device has already stays, unless the other has been edited further.
    pub(in crate::app) fn take_atlas_values(&mut self, values: &Values) {
        for (end, text) in values.iter().filter(|value| value.0.starts_with(KEY_START)) {
            let key = format!("{PREFIX}{end}");
            let chart = unpack::<Chart>(text)
                .ok()
                .filter(|chart| end.ends_with(":chart") && chart.validate().is_ok());
            match chart {
                Some(chart)
                    if self.kept_chart(&chart.frame.id).is_some_and(|own| own.revision < chart.revision) =>
                {
                    self.keep_chart(&chart, false)
                }
                _ if self.stored(&key).is_none() => _ = self.put(&key, text),
                _ => {}
            }
        }
    }
}
