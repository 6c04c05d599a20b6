//! All that a file carries from one device to another.

use super::packing::{pack, unpack_within};
use super::parcel::Parcel;
use super::save::{Label, MOST_BYTES_ASIDE, Save};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Packed values, each under the end of its key in storage.
pub type Values = Vec<(String, String)>;

/// What an image's key begins with, among the values of maps.
pub const PICTURE: &str = "picture-";

/// What a device keeps beside a journey.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Belongings {
    /// Where it stood in the library; none for a journey that is to start there afresh.
    pub label: Option<Label>,
    /// The way back from its mends, packed.
    pub asides: Option<String>,
    /// Its half-filled forms and open panels.
    pub values: Values,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Delivery {
    pub parcels: Vec<Parcel>,
    /// One for each parcel, as far as they go.
    pub belongings: Vec<Belongings>,
    /// The preferences, and a half-entered journey.
    pub device: Values,
    /// Maps as they are stored, and their images in base64.
    pub maps: Values,
    /// A sentence for each journey that could not be read in full.
    pub problems: Vec<String>,
}

impl Delivery {
    pub fn of(parcel: Parcel) -> Self {
        Self { parcels: vec![parcel], ..Self::default() }
    }

    pub fn add(&mut self, parcel: Parcel, belongings: Belongings) {
        self.belongings.resize(self.parcels.len(), Belongings::default());
        self.parcels.push(parcel);
        self.belongings.push(belongings);
    }

    pub fn add_save(&mut self, save: &Save, with_label: bool, values: Values) {
        let asides = save.journey.asides();
        let has_mends = !asides.before_mends.is_empty() || !asides.undone_mends.is_empty();
        let (label, asides) = (with_label.then(|| save.label.clone()), has_mends.then(|| pack(asides)));
        self.add(save.parcel(), Belongings { label, asides, values });
    }

    /// The journey at that place as a new save, and the values that go with it.
    pub fn save(&self, place: usize, id: String) -> Option<(Save, &[(String, String)])> {
        let (parcel, belongings) = (self.parcels.get(place)?, self.belongings.get(place));
        let mut journey = parcel.open().ok()?;
        if let Some(Ok(asides)) =
            belongings.and_then(|own| Some(unpack_within(own.asides.as_ref()?, MOST_BYTES_ASIDE)))
        {
            journey = journey.with_asides(Arc::new(asides));
        }
        let name = if parcel.name.is_empty() { "Recovered journey" } else { &parcel.name };
        let mut save = Save::new(id, name.to_owned(), parcel.holds, journey);
        if let Some(label) = belongings.and_then(|own| own.label.clone()) {
            save.label = Label { name: save.label.name, holds: parcel.holds, ..label };
        }
        Some((save, belongings.map_or(&[], |own| &own.values)))
    }
}
