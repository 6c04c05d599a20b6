//! The images that the app has at hand. The browser keeps them, and cuts the players' patches.

use super::patches::{Patch, seen_patches};
use crate::app::errand::Errand;
use crate::app::{Address, App, Panel, Reply, Request};
use crate::formats::delivery::{Delivery, PICTURE, Values};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use std::sync::Arc;

/// What the browser is to do with an image.
pub enum Darkroom {
    /// Scales a picked file to at most that width, and keeps it under that key.
    Take(String, Vec<u8>, u32),
    Keep(String, Vec<u8>),
    Fetch(String),
    /// From the image with that key; or where this device has only patches, the one that it has.
    Cut(String, Patch),
    /// Reads its colours, at that width and height.
    Sample(String, u32, u32),
}

/// What came of that.
pub enum Developed {
    /// Its key and its size; none for a file that the browser cannot read.
    Taken(String, Option<(u16, u16)>),
    /// A key, a patch's mark, and the bytes if there are any.
    Fetched(String, u32, Option<Vec<u8>>),
    /// Storage refused it, so it lasts only as long as the tab.
    NotKept,
    /// Four bytes to a pixel, and the width.
    Sampled(Vec<u8>, u32),
}

pub struct Print {
    pub key: String,
    pub mark: u32,
    pub bytes: Option<Arc<[u8]>>,
}

#[derive(Default)]
pub struct Pictures {
    prints: Vec<Print>,
    asked: Vec<(String, u32)>,
    /// What the players see of the open journey's image, and the edition that this was worked out for.
    pub patches: Vec<Patch>,
    edition: Option<u32>,
    /// An export that waits for the images with these keys and marks.
    export: Option<(Delivery, Vec<(String, u32)>)>,
    /// Counts the prints that have come.
    pub arrivals: u32,
}

impl Pictures {
    pub fn print(&self, key: &str) -> Option<&Print> {
        self.prints.iter().find(|print| print.key == key)
    }

    pub fn has(&self, key: &str, mark: u32) -> bool {
        self.print(key).is_some_and(|print| print.mark == mark)
    }

    pub(in crate::app) fn put(&mut self, key: String, mark: u32, bytes: Option<Vec<u8>>) {
        self.asked.retain(|asked| (&asked.0, asked.1) != (&key, mark));
        self.prints.retain(|print| print.key != key);
        self.prints.push(Print { key, mark, bytes: bytes.map(Arc::from) });
        self.arrivals += 1;
    }
}

impl App {
    fn want(&mut self, key: &str, mark: u32, order: impl FnOnce() -> Darkroom) {
        let (pictures, wish) = (&mut self.maps.pictures, (key.to_owned(), mark));
        if !pictures.has(key, mark) && !pictures.asked.contains(&wish) {
            pictures.asked.push(wish);
            self.ask(Request::Darkroom(order()));
        }
    }

    fn want_whole(&mut self, id: &str) {
        self.want(id, 0, || Darkroom::Fetch(id.to_owned()));
    }

    fn journeys_picture(&self) -> Option<String> {
        Some(self.journey()?.state().world.known.as_ref()?.frame.picture.as_ref()?.id.clone())
    }

    /// Asks for whatever a screen, a seat or an export lacks.
    pub(super) fn fetch_pictures(&mut self) {
        let is_exporting = self.maps.pictures.export.is_some();
        let needs_patches = !self.is_dm() || self.seats.is_hosting || is_exporting;
        let (picture, edition) = (self.journeys_picture(), needs_patches.then_some(self.edition));
        if std::mem::replace(&mut self.maps.pictures.edition, edition) != edition || picture.is_none() {
            self.maps.pictures.patches = edition
                .and(self.journey())
                .map(|journey| seen_patches(&journey.state().world))
                .unwrap_or_default();
            // A patch from before an Undo may show more than is known now.
            let Pictures { prints, patches, .. } = &mut self.maps.pictures;
            prints.retain(|print| {
                !print.key.contains('-') || patches.iter().any(|patch| patch.key == print.key)
            });
            for patch in if self.is_seated() { Vec::new() } else { self.maps.pictures.patches.clone() } {
                let (key, mark) = (patch.key.clone(), patch.mark);
                self.want(&key, mark, || Darkroom::Cut(picture.clone().unwrap_or_default(), patch));
            }
        }
        let edited = self
            .maps
            .editor
            .as_ref()
            .and_then(|editor| Some(editor.chart.frame.picture.as_ref()?.id.clone()));
        let whole =
            if matches!(self.address, Address::Map(..)) { edited } else { picture.filter(|_| self.is_dm()) };
        whole.inspect(|id| self.want_whole(id));
        self.finish_export();
    }

    pub(in crate::app) fn take_developed(&mut self, developed: Developed) {
        match (developed, self.maps.code) {
            (Developed::Fetched(key, mark, bytes), _) => self.maps.pictures.put(key, mark, bytes),
            (Developed::NotKept, _) => {
                self.tell("This browser would not store the map’s image, so it lasts only while this tab is open. Journeys are not affected.")
            }
            (other, Some(code)) => (code.hear)(self, other),
            _ => {}
        }
    }

    /// Has the worker write an export, once its images are at hand.
    pub(in crate::app) fn export_with_pictures(&mut self, mut delivery: Delivery, is_all: bool) {
        let mut wanted = Vec::new();
        for journey in
            delivery.parcels.iter().filter_map(|parcel| parcel.has_a_map().then(|| parcel.open().ok())?)
        {
            let state = journey.state();
            match &state.secrets.chart {
                Some(chart) => {
                    wanted.extend(chart.frame.picture.iter().map(|picture| (picture.id.clone(), 0)));
                    delivery.maps.extend(if is_all {
                        Vec::new()
                    } else {
                        self.atlas_values(Some(&chart.frame.id))
                    });
                }
                None => {
                    let source = state
                        .world
                        .known
                        .iter()
                        .find_map(|known| Some(known.frame.picture.as_ref()?.id.clone()))
                        .unwrap_or_default();
                    for patch in seen_patches(&state.world) {
                        wanted.push((patch.key.clone(), patch.mark));
                        self.want(&patch.key.clone(), patch.mark, || Darkroom::Cut(source.clone(), patch));
                    }
                }
            }
        }
        if is_all {
            delivery.maps = self.atlas_values(None);
            wanted.extend(self.kept_maps().into_iter().filter_map(|label| Some((label.picture?, 0))));
        }
        wanted.iter().filter(|wish| !wish.0.contains('-')).for_each(|wish| self.want_whole(&wish.0));
        (self.maps.pictures.export, self.worker.reply) = (Some((delivery, wanted)), Reply::Waiting);
    }

    fn finish_export(&mut self) -> Option<()> {
        let (is_open, pictures) = (matches!(self.panel(), Some(Panel::Export(_))), &mut self.maps.pictures);
        let is_ready = pictures.export.as_ref()?.1.iter().all(|wish| !pictures.asked.contains(wish));
        let (mut delivery, wanted) = pictures.export.take_if(|_| is_ready || !is_open).filter(|_| is_open)?;
        let prints = pictures.prints.iter().filter(|print| wanted.contains(&(print.key.clone(), print.mark)));
        delivery.maps.extend(prints.filter_map(|print| {
            Some((format!("{PICTURE}{}", print.key), URL_SAFE_NO_PAD.encode(print.bytes.as_ref()?)))
        }));
        self.ask_worker(Errand::Export(delivery));
        Some(())
    }

    pub(in crate::app) fn take_pictures(&mut self, values: &Values) {
        for (key, bytes) in values
            .iter()
            .filter_map(|(end, text)| Some((end.strip_prefix(PICTURE)?, URL_SAFE_NO_PAD.decode(text).ok()?)))
        {
            self.maps.pictures.prints.retain(|print| print.key != key);
            self.ask(Request::Darkroom(Darkroom::Keep(key.to_owned(), bytes)));
        }
    }
}
