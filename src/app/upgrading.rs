//! Bringing what an earlier release stored up to date, one journey at a time. The worker reads it.

use super::errand::Errand;
use super::keeping::{NEW_JOURNEY, PREFERENCES, desk_key};
use super::older::{self, Upgraded};
use super::{Address, App};
use crate::formats::packing::{Unreadable, checksum};
use crate::formats::save::{self, NotSaved, Save};
use crate::formats::shelf::{PREFIX, Shelf};

pub(super) struct Upgrading {
    /// The preferences and the new journey come first, since they say who is looking.
    pub has_device_to_do: bool,
    /// Storage has not been looked through since it last changed.
    pub may_find_more: bool,
    /// The ticket of the errand under way, and the checksum of what it was given.
    pub under_way: Option<(u32, u32)>,
    /// What has been upgraded as far as it can be: the journey, and the checksum of its old texts.
    done: Vec<(Option<String>, u32)>,
    has_swept: bool,
}

impl Default for Upgrading {
    fn default() -> Self {
        Self {
            has_device_to_do: false,
            may_find_more: true,
            under_way: None,
            done: Vec::new(),
            has_swept: false,
        }
    }
}

impl App {
    pub(super) fn has_older_device_keys(&self) -> bool {
        older::DEVICE_KEYS.iter().any(|key| self.device.get(key).is_some())
    }

    fn is_older(&self, id: &str) -> bool {
        let library = &self.library;
        self.device.get(&save::head_key(id)).is_some_and(|head| head.starts_with("1."))
            && !library.cramped.iter().chain(self.unsaved()).any(|save| save.id == id)
            && !library.broken.iter().any(|broken| broken.0 == id)
    }

    /// Whether that journey cannot be shown until the worker has answered.
    pub(super) fn awaits_upgrade(&self, id: &str) -> bool {
        self.is_older(id) || self.upgrading.has_device_to_do && !self.worker.has_failed
    }

    /// Whether the screen at this address waits for an upgrade.
    pub fn is_upgrading(&self) -> bool {
        match &self.address {
            Address::Home => self.listing().iter().any(|listed| listed.1 == Err(Unreadable::Older)),
            Address::New => self.new_journey.is_none(),
            Address::Join(_) | Address::Map(..) => false,
            Address::Journey(..) | Address::Display(_) => self.journey().is_none(),
        }
    }

    pub(super) fn upgrade_next(&mut self) {
        if !self.upgrading.may_find_more || self.upgrading.under_way.is_some() || self.worker.has_failed {
            return;
        }
        let keys = self.device.keys();
        let heads = keys.iter().filter_map(|key| key.strip_prefix(PREFIX)?.strip_suffix(":head"));
        if !std::mem::replace(&mut self.upgrading.has_swept, true) {
            heads.clone().for_each(|id| save::sweep_older_parts(&*self.device, id));
        }
        let has_older_desk = |id: &str| older::journey_keys(id).iter().any(|key| keys.contains(key));
        let journeys = self
            .address
            .journey()
            .into_iter()
            .chain(heads)
            .filter(|id| self.is_older(id) || has_older_desk(id));
        let device = self.has_older_device_keys().then_some(None);
        let next = device.into_iter().chain(journeys.map(Some)).find_map(|id| {
            let shelf = match id {
                None => self.copy_of(&|key| {
                    older::DEVICE_KEYS.contains(&key) || [PREFERENCES, NEW_JOURNEY].contains(&key)
                }),
                Some(id) if self.is_older(id) => self.copy_of_keys(&save::prefix(id)),
                Some(id) => self.copy_of(&|key| {
                    key == desk_key(id) || older::journey_keys(id).iter().any(|old| old == key)
                }),
            };
            let old_texts = shelf
                .keys()
                .iter()
                .filter_map(|key| shelf.get(key))
                .filter(|text| !text.starts_with("2."))
                .map(|text| checksum(&text))
                .fold(0, u32::wrapping_add);
            let is_new =
                !self.upgrading.done.iter().any(|done| (done.0.as_deref(), done.1) == (id, old_texts));
            is_new.then(|| (id.map(str::to_owned), shelf, old_texts))
        });
        self.upgrading.may_find_more = next.is_some();
        if let Some((id, shelf, mark)) = next {
            self.upgrading.under_way = Some((self.send(Errand::Upgrade(id, shelf)), mark));
        }
    }

    /// Each old text goes only once the new one reads back, and only if no old tab has changed it since.
    pub(super) fn take_upgrade(&mut self, upgraded: Upgraded) {
        let Upgraded { id, save, values } = upgraded;
        self.upgrading
            .done
            .extend(self.upgrading.under_way.take().map(|under_way| (id.clone(), under_way.1)));
        if let Some((id, older)) = id.clone().zip(save) {
            match older.and_then(|older| Save::in_place_of(id.clone(), &older)) {
                Err(fault) => self.library.broken.push((id, fault)),
                Ok(mut save) => match save.write_upgrade(&*self.device) {
                    Err(NotSaved::Stale) if self.is_older(&id) => return,
                    Err(NotSaved::NoRoom) => self.library.cramped.push(save),
                    _ => {}
                },
            }
        }
        self.upgrading.has_device_to_do &= id.is_some();
        for value in values {
            if self.device.get(&value.old_key).as_ref() != Some(&value.old_text) {
                continue;
            }
            match &value.new {
                Err(_) => drop(self.set_unread_aside(&value.old_key, &value.old_text)),
                Ok(None) => self.device.remove(&value.old_key),
                Ok(Some((key, text))) => {
                    if self.put(key, text) && self.device.get(key).as_ref() == Some(text) {
                        self.device.remove(&value.old_key);
                    }
                    self.follow_storage(key);
                }
            }
        }
        self.after_upgrade(id.as_deref());
    }

    fn after_upgrade(&mut self, id: Option<&str>) {
        self.follow_storage(PREFERENCES);
        let is_on_screen = id.is_some() && id == self.address.journey();
        if self.is_upgrading() || id.is_none() && self.address == Address::New {
            self.arrive();
        } else if is_on_screen
            && !self.is_unsaved()
            && let Some(save) = self.library.cramped.iter().find(|save| Some(save.id.as_str()) == id)
        {
            // An old tab has played on, and there is still no room.
            self.follow_save(save.clone());
        } else {
            self.catch_up();
        }
    }
}
