//! Reading what is left of a damaged save.

use super::packing::{Unreadable, unpack, unpack_within};
use super::parcel::Parcel;
use super::save::{Head, MOST_BYTES_ASIDE, STEPS_IN_A_PART, head_key, part_key, part_of, prefix};
use super::shelf::Shelf;
use super::upgrade::{self, Root};
use crate::journey::{Asides, Journey, Step};
use serde::de::DeserializeOwned;
use std::sync::Arc;

fn read<T: DeserializeOwned>(text: &str, root: Root) -> Option<T> {
    match unpack(text) {
        Err(Unreadable::Older) => upgrade::read(text, root).ok(),
        read => read.ok(),
    }
}

/// Every step of a damaged save that can still be read, from its start. Where storage holds a part
/// twice, the one that goes further is taken. The save itself is not touched.
pub fn recover(shelf: &dyn Shelf, id: &str) -> Option<Parcel> {
    let (head, keys) =
        (shelf.get(&head_key(id)).and_then(|text| read::<Head>(&text, Root::Head)), shelf.keys());
    // The one that the head names comes last, and so wins a tie.
    let texts = |index: usize| {
        let named = head.as_ref().and_then(|head| Some(part_key(id, index, *head.stamps.get(index)?)));
        let all = keys.iter().filter(|key| part_of(key) == Some((id, index))).cloned().chain(named);
        all.filter_map(|key| shelf.get(&key)).collect::<Vec<_>>()
    };
    let seed = head.as_ref().map_or(u64::from_str_radix(id, 16).unwrap_or_default(), |head| head.seed);
    let begin =
        |text: &String| Some((Journey::begin(read(text, Root::Setup)?, seed).ok()?, text.starts_with("1.")));
    let (mut journey, is_older) = texts(0).iter().rev().find_map(begin)?;
    for index in 1.. {
        let continued = |text: &String| {
            let mut longer = journey.clone();
            let _ = read::<Vec<Arc<Step>>>(text, Root::Steps)?
                .into_iter()
                .try_for_each(|step| longer.append(step));
            Some(longer)
        };
        journey = texts(index).iter().filter_map(continued).max_by_key(Journey::cursor).unwrap_or(journey);
        if journey.cursor() < index * STEPS_IN_A_PART {
            break;
        }
    }
    let asides = keys.iter().filter(|key| key.starts_with(&(prefix(id) + "aside-")));
    let asides = asides.filter_map(|key| unpack_within::<Asides>(&shelf.get(key)?, MOST_BYTES_ASIDE).ok());
    let waiting = asides.map(|asides| asides.waiting).max_by_key(Vec::len).unwrap_or_default();
    journey.seek(head.as_ref().map_or(usize::MAX, |head| head.cursor as usize));
    let label = head.map(|head| head.label).unwrap_or_default();
    let parcel = Parcel { waiting, ..Parcel::of(&label.name, label.holds, &journey) };
    Some(if is_older { upgrade::completed(parcel) } else { parcel })
}
