//! Reading what is left of a damaged save.

use super::packing::{Unreadable, unpack};
use super::parcel::Parcel;
use super::save::{Head, head_key, part_key, part_of};
use super::shelf::Shelf;
use super::upgrade::{self, Root};
use crate::journey::{Journey, Step};
use serde::de::DeserializeOwned;
use std::sync::Arc;

fn read<T: DeserializeOwned>(text: Option<String>, root: Root) -> Option<T> {
    let text = text?;
    match unpack(&text) {
        Err(Unreadable::Older) => upgrade::read(&text, root).ok(),
        read => read.ok(),
    }
}

/// As much of a damaged save as can be read, from its start. The save itself is not touched.
pub fn recover(shelf: &dyn Shelf, id: &str) -> Option<Parcel> {
    let (head, keys) = (read::<Head>(shelf.get(&head_key(id)), Root::Head), shelf.keys());
    let text = |index: usize| match &head {
        Some(head) => shelf.get(&part_key(id, index, *head.stamps.get(index)?)),
        None => shelf.get(keys.iter().find(|key| part_of(key) == Some((id, index)))?),
    };
    let seed = head.as_ref().map_or(u64::from_str_radix(id, 16).unwrap_or_default(), |head| head.seed);
    let mut journey = Journey::begin(read(text(0), Root::Setup)?, seed).ok()?;
    let parts = (1..).map_while(|index| read::<Vec<Arc<Step>>>(text(index), Root::Steps));
    let _ = parts.flatten().try_for_each(|step| journey.append(step));
    journey.seek(head.as_ref().map_or(usize::MAX, |head| head.cursor as usize));
    let label = head.map(|head| head.label).unwrap_or_default();
    Some(Parcel::of(&label.name, label.holds, &journey))
}
