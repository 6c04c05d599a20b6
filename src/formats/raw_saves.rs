//! A delivery as the keys and texts of storage: the compact export, and the download after a fault.

use super::delivery::{Belongings, Delivery, Values};
use super::packing::Unreadable;
use super::recovery::recover;
use super::save::{self, Save};
use super::shelf::{self, MemoryShelf, PREFIX, Shelf};
use super::upgrade;

/// The ends of the keys of what lies beside a journey, and of what belongs to the device.
pub const JOURNEY_VALUES: [&str; 2] = ["desk", "open"];
pub const DEVICE_VALUES: [&str; 3] = ["preferences", "new-journey", "new-journey-open"];

/// The first of the `shelves` that has a key is believed.
pub fn values(shelves: &[&dyn Shelf], prefix: &str, ends: &[&str]) -> Values {
    let value = |end: &&str| {
        shelves
            .iter()
            .find_map(|shelf| shelf.get(&format!("{prefix}{end}")))
            .map(|text| (end.to_string(), text))
    };
    ends.iter().filter_map(value).collect()
}

pub(super) fn write(delivery: &Delivery) -> String {
    let shelf = MemoryShelf::default();
    let put = |prefix: &str, values: &[(String, String)]| {
        values.iter().for_each(|(end, text)| _ = shelf.set(&format!("{prefix}{end}"), text));
    };
    for (mut save, values) in
        (0..delivery.parcels.len()).filter_map(|place| delivery.save(place, format!("{place:x}")))
    {
        let _ = save.write_new(&shelf, 0);
        put(&save::prefix(&save.id), values);
    }
    put(PREFIX, &delivery.device);
    put(PREFIX, &delivery.maps);
    shelf::dump(&[&shelf], PREFIX)
}

pub(super) fn read(shelf: &MemoryShelf) -> Delivery {
    let mut delivery = Delivery { device: values(&[shelf], PREFIX, &DEVICE_VALUES), ..Delivery::default() };
    let keys = shelf.keys();
    let ends = keys
        .iter()
        .filter_map(|key| key.strip_prefix(PREFIX))
        .filter(|end| end.starts_with("map-") || end.starts_with(super::delivery::PICTURE));
    delivery.maps = values(&[shelf], PREFIX, &ends.collect::<Vec<_>>());
    for (id, _) in save::list(shelf) {
        let read = match Save::load(shelf, &id) {
            Err(Unreadable::Older) => upgrade::save(shelf, &id).map(|old| {
                delivery.add(old.parcel, Belongings { label: Some(old.label), ..Belongings::default() })
            }),
            loaded => loaded.map(|save| {
                delivery.add_save(&save, true, values(&[shelf], &save::prefix(&id), &JOURNEY_VALUES))
            }),
        };
        let problem = match read {
            Ok(()) => continue,
            Err(Unreadable::Newer(_)) => "One save comes from a newer Wayfare.".to_owned(),
            Err(_) => recover(shelf, &id).map_or_else(
                || "One save is damaged beyond recovery.".to_owned(),
                |part| {
                    let problem = format!(
                        "“{}” is damaged. Its first {} steps can be read.",
                        part.name,
                        part.steps.len()
                    );
                    delivery.add(part, Belongings::default());
                    problem
                },
            ),
        };
        delivery.problems.push(problem);
    }
    delivery
}
