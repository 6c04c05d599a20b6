//! The small values in storage: preferences, the new journey, and each journey's desk and open panels.

use super::{Address, App, Desk, NewJourney, OpenPanel, Panel, Preference, Request};
use crate::formats::invitation::{Connection, RELAYS, SERVERS};
use crate::formats::packing::{Unreadable, pack, to_bytes, unpack};
use crate::formats::save::prefix;
use crate::formats::shelf::{MemoryShelf, PREFIX, Shelf};
use crate::journey::Audience;
use crate::rules::{EncounterTable, HouseRules};
use crate::wording::Units;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) const PREFERENCES: &str = "wayfare:preferences";
pub(super) const NEW_JOURNEY: &str = "wayfare:new-journey";
pub(super) const NEW_JOURNEY_PANELS: &str = "wayfare:new-journey-open";

pub(super) fn desk_key(id: &str) -> String {
    prefix(id) + "desk"
}

pub(super) fn panels_key(id: &str) -> String {
    prefix(id) + "open"
}

/// What this device remembers apart from any journey.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub audience: Audience,
    pub units: Units,
    pub keep_awake: bool,
    /// The house rules that a new journey starts with.
    pub kept_rules: HouseRules,
    pub knows_of_home_screen: bool,
    /// Every encounter table that has been saved here, for other journeys.
    #[serde(default)]
    pub kept_tables: Vec<EncounterTable>,
    /// On a laptop, the forecast stands beside the step.
    #[serde(default)]
    pub shows_forecast: bool,
    /// The table's own, as typed, in the place of the usual ones.
    #[serde(default)]
    pub relays: Option<String>,
    #[serde(default)]
    pub servers: Option<String>,
}

impl Preferences {
    pub fn connection(&self) -> Result<Connection, String> {
        Connection::read(self.relays.as_deref().unwrap_or(RELAYS), self.servers.as_deref().unwrap_or(SERVERS))
    }
}

/// The open panels, and the count of steps at which they were open.
pub(super) type StoredPanels = (u32, Vec<OpenPanel>);

#[derive(Default)]
pub(super) struct Kept {
    /// What was last written under each key, so that a tap writes only what it changed.
    written: Vec<(String, Vec<u8>)>,
    /// Keys whose texts cannot be read, and must not be written over.
    frozen: Vec<String>,
    /// What storage had no room for.
    pub overflow: MemoryShelf,
    /// Whether this tab has chosen its audience, or only took it over.
    has_own_audience: bool,
}

impl App {
    /// Moves a text that cannot be read out of the way, and says so. Returns whether it could.
    pub(super) fn set_unread_aside(&mut self, key: &str, text: &str) -> bool {
        self.tell("Some preferences or a half-filled form could not be read. Their text has been kept on this device, and the journeys are not affected.");
        let aside = format!("{PREFIX}unread:{}", key.trim_start_matches(PREFIX).replace(':', "/"));
        self.device.set(&aside, text).inspect(|()| self.device.remove(key)).is_ok()
    }

    fn recall<T: DeserializeOwned + Serialize + Default>(&mut self, key: &str) -> T {
        let text = self.stored(key);
        let read = text.as_deref().map(unpack::<T>);
        self.note_fault(
            key,
            text.as_deref().zip(read.as_ref().and_then(|read| read.as_ref().err().copied())),
        );
        let value = read.and_then(Result::ok).unwrap_or_default();
        self.note_written(key, to_bytes(&value));
        value
    }

    pub(super) fn stored(&self, key: &str) -> Option<String> {
        self.kept.overflow.get(key).or_else(|| self.device.get(key))
    }

    pub(super) fn store_value<T: Serialize>(&mut self, key: &str, value: &T) {
        self.store_bytes(key, to_bytes(value), &|_| pack(value));
    }

    pub(super) fn forget_value(&mut self, key: &str) {
        self.kept.written.retain(|entry| entry.0 != key);
        self.kept.overflow.remove(key);
        self.device.remove(key);
    }

    fn note_fault(&mut self, key: &str, fault: Option<(&str, Unreadable)>) {
        self.kept.frozen.retain(|other| other != key);
        let is_frozen = match fault {
            None => false,
            Some((_, Unreadable::Newer(_))) => {
                self.tell("Some preferences or a half-filled form come from a newer Wayfare. Update the app to use them.");
                true
            }
            Some((text, _)) => !self.set_unread_aside(key, text),
        };
        self.kept.frozen.extend(is_frozen.then(|| key.to_owned()));
    }

    fn note_written(&mut self, key: &str, bytes: Vec<u8>) {
        self.kept.written.retain(|entry| entry.0 != key);
        self.kept.written.push((key.to_owned(), bytes));
    }

    fn store<T: Serialize>(&mut self, key: &str, value: impl Fn(&Self) -> &T) {
        self.store_bytes(key, to_bytes(value(self)), &|app| pack(value(app)));
    }

    fn store_bytes(&mut self, key: &str, bytes: Vec<u8>, packed: &dyn Fn(&Self) -> String) {
        let is_stored = self.kept.written.iter().any(|entry| entry.0 == key && entry.1 == bytes);
        if is_stored || self.kept.frozen.iter().any(|other| other == key) {
            return;
        }
        if self.put(key, &packed(self)) {
            self.note_written(key, bytes);
        }
    }

    /// Writes a small value. One that storage refuses is held in memory, and false is returned.
    pub(super) fn put(&self, key: &str, text: &str) -> bool {
        self.put_or_hold(key, text, false)
    }

    pub(super) fn put_or_hold(&self, key: &str, text: &str, must_hold: bool) -> bool {
        self.kept.overflow.remove(key);
        let is_stored = !must_hold && self.device.set(key, text).is_ok();
        if !is_stored {
            let _ = self.kept.overflow.set(key, text);
        }
        is_stored
    }

    fn cursor(&self) -> u32 {
        self.journey().map_or(0, |journey| journey.cursor() as u32)
    }

    fn open_id(&self) -> Option<String> {
        self.library.open.as_ref().map(|save| save.id.clone())
    }

    fn open_panels_key(&self) -> Option<String> {
        match self.address {
            Address::New => Some(NEW_JOURNEY_PANELS.to_owned()),
            Address::Journey(..) => self.open_id().map(|id| panels_key(&id)),
            _ => None,
        }
    }

    /// Writes what has changed. It follows every intent.
    pub(super) fn persist(&mut self) {
        if matches!(self.address, Address::Display(_)) {
            return;
        }
        self.store(PREFERENCES, |app| &app.preferences);
        self.store(NEW_JOURNEY, |app| &app.new_journey);
        if let Some(id) = self.open_id().filter(|_| !self.is_seated()) {
            if self.unsaved().any(|save| save.id == id) {
                // The stored desk belongs to the stored journey.
                let _ = self.kept.overflow.set(&desk_key(&id), &pack(&self.desk));
                self.note_written(&desk_key(&id), Vec::new());
                return;
            }
            self.store(&desk_key(&id), |app| &app.desk);
        }
        if let Some(key) = self.open_panels_key() {
            let kept: Vec<OpenPanel> =
                self.panels.iter().take_while(|open| open.panel.outlives_a_reload()).cloned().collect();
            let stored: StoredPanels = (if kept.is_empty() { 0 } else { self.cursor() }, kept);
            self.store_bytes(&key, to_bytes(&stored), &|_| pack(&stored));
        }
    }

    /// The defaults are not worth writing, and must not cover what another tab has written.
    pub(super) fn note_defaults(&mut self) {
        self.note_written(PREFERENCES, to_bytes(&self.preferences));
        self.note_written(NEW_JOURNEY, to_bytes(&self.new_journey));
        self.kept.has_own_audience = true;
    }

    pub(super) fn recall_device(&mut self, audience: Option<Audience>) {
        self.upgrading.has_device_to_do = self.has_older_device_keys();
        self.kept.has_own_audience = audience.is_some();
        self.preferences.audience = audience.unwrap_or_default();
        self.follow_preferences();
        self.new_journey = self.recall(NEW_JOURNEY);
    }

    /// The DM's tab and the players' may stand side by side, so the audience stays this tab's own.
    fn follow_preferences(&mut self) {
        let own = self.preferences.audience;
        self.preferences = self.recall(PREFERENCES);
        self.edition += 1;
        if !self.upgrading.has_device_to_do || self.kept.has_own_audience {
            self.set_audience(if self.kept.has_own_audience { own } else { self.preferences.audience });
        }
        self.note_written(PREFERENCES, to_bytes(&self.preferences));
    }

    pub(super) fn set_audience(&mut self, audience: Audience) {
        (self.preferences.audience, self.kept.has_own_audience) = (audience, true);
        self.ask(Request::RememberAudience(audience));
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        match preference {
            Preference::Audience(audience) => {
                self.dismiss_panels();
                self.set_audience(audience);
                self.announcement = None;
                self.fit_desk();
            }
            Preference::Units(units) => (self.preferences.units, self.edition) = (units, self.edition + 1),
            Preference::KeepAwake(on) => {
                self.preferences.keep_awake = on;
                self.keep_awake();
            }
            Preference::KeptRules(rules) => self.preferences.kept_rules = *rules,
            Preference::ForgetTable(name) => {
                self.preferences.kept_tables.retain(|table| table.name != name);
                self.edition += 1;
            }
            Preference::ShowsForecast(on) => self.preferences.shows_forecast = on,
            Preference::Relays(text) => self.preferences.relays = Some(text),
            Preference::Servers(text) => self.preferences.servers = Some(text),
            Preference::UsualConnection => (self.preferences.relays, self.preferences.servers) = (None, None),
            Preference::KnowsOfHomeScreen => self.preferences.knows_of_home_screen = true,
        }
    }

    /// Takes the stored desk, without writing it back to the tab that wrote it.
    pub(super) fn follow_desk(&mut self) {
        let key = self.open_id().map(|id| desk_key(&id));
        self.desk = key.as_ref().map_or_else(Desk::default, |key| self.recall(key));
        self.fit_desk();
        key.inspect(|key| self.note_written(key, to_bytes(&self.desk)));
    }

    pub(super) fn recall_desk(&mut self) {
        self.follow_desk();
        let Some(key) = self.open_panels_key() else { return };
        let opened_at;
        (opened_at, self.panels) = self.recall::<StoredPanels>(&key);
        if opened_at != self.cursor() {
            self.dismiss_panels_from(Panel::holds_a_copy);
        }
        if !self.is_dm() {
            self.dismiss_panels_from(Panel::may_tell);
        }
    }

    /// Follows what another tab has written.
    pub(super) fn follow_storage(&mut self, key: &str) {
        self.stop_typing();
        self.upgrading.may_find_more |= ![":desk", ":open", ":table"].iter().any(|end| key.ends_with(end));
        if key.ends_with(":table") {
            self.notice_the_table();
        } else if key == PREFERENCES {
            self.follow_preferences();
        } else if key == NEW_JOURNEY {
            let own = self.new_journey.take().filter(|_| self.address == Address::New);
            self.new_journey = self.recall::<Option<NewJourney>>(key).or(own);
        } else if self.open_id().is_some_and(|id| key == desk_key(&id)) {
            if !self.catch_up() {
                self.follow_desk();
            }
        } else if key.is_empty() || key.ends_with(":head") {
            self.catch_up();
        }
    }

    /// The stored texts under the keys that start with `prefix`, for the worker.
    pub(super) fn copy_of_keys(&self, prefix: &str) -> MemoryShelf {
        self.copy_of(&|key| key.starts_with(prefix))
    }

    pub(super) fn copy_of(&self, wanted: &dyn Fn(&str) -> bool) -> MemoryShelf {
        let copy = MemoryShelf::default();
        for key in self.device.keys().iter().filter(|key| wanted(key)) {
            let _ = copy.set(key, &self.device.get(key).unwrap_or_default());
        }
        copy
    }
}
