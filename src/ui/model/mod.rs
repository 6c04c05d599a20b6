//! Everything that the screens are drawn from. A tap changes the model, which then saves itself.

mod address;
mod draft;
mod errands;
mod form;
mod library;
mod panel;
mod prefs;
mod tables;
mod typing;

pub use address::{Address, Tab};
pub use draft::Draft;
pub use errands::{Job, Outlooks};
pub use form::Form;
pub use library::Listing;
pub use panel::{Adjustments, Exporting, Importing, Panel};
pub use prefs::Prefs;

use crate::browser::device;
use crate::browser::storage::{self, LocalShelf};
use crate::formats::packing::{pack, to_bytes, unpack};
use crate::formats::save::{Save, prefix};
use crate::formats::shelf::{PREFIX, Shelf};
use crate::journey::{Audience, View};
use crate::rules::{Refusal, World};
use crate::wording::Voice;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Where the keyboard should be once the next screen is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Heading,
    Panel,
    Mistake,
    /// Not a place on screen: the print dialog opens.
    Printer,
}

#[derive(Default)]
pub struct Model {
    pub address: Address,
    pub prefs: Prefs,
    /// The journey on screen. Screens reach it only through [`Model::view`].
    open: Option<Save>,
    /// Whether the open journey has steps that storage would not take.
    open_is_unsaved: bool,
    /// Other journeys that exist only in memory.
    unsaved: Vec<Save>,
    pub listing: Listing,
    pub form: Form,
    /// The new journey being entered.
    pub draft: Option<Draft>,
    /// Open panels; the last one is on top.
    pub panels: Vec<Panel>,
    pub typed: Vec<typing::Typed>,
    pub before_typing: Option<typing::BeforeTyping>,
    /// The forms that Undo has set aside, for Redo to bring back.
    undone_forms: Vec<Form>,
    /// The folds that are open, by name.
    pub unfolded: Vec<String>,
    pub notice: Option<String>,
    /// Why the last thing asked for was not done.
    pub error: Option<String>,
    /// What a screen reader is told of the last step.
    pub announcement: String,
    /// Minutes since the open journey was last played, while that is long enough for a reminder.
    pub time_away: Option<u32>,
    /// How many days back the journal starts.
    pub journal_page: u16,
    pub errands: errands::Errands,
    pub width: u32,
    pub works_offline: bool,
    pub update_waits: bool,
    pub focus: std::cell::Cell<Option<Focus>>,
    /// The next address takes the place of this one in the history.
    pub replaces_address: std::cell::Cell<bool>,
    /// What was last written under each small key, so that a tap writes only what it changed.
    written: Vec<(String, Vec<u8>)>,
}

impl Model {
    pub fn load() -> Self {
        let mut model = Self { width: device::width(), ..Self::default() };
        model.prefs = model.recall(&format!("{PREFIX}prefs"));
        model.prefs.audience = storage::tab_audience().unwrap_or(model.prefs.audience);
        model.set_audience(model.prefs.audience);
        model.note_written(&format!("{PREFIX}prefs"), to_bytes(&model.prefs));
        model.draft = model.recall(&format!("{PREFIX}draft"));
        model
    }

    pub fn is_wide(&self) -> bool {
        self.width >= 1080
    }

    pub fn audience(&self) -> Audience {
        if matches!(self.address, Address::Display(_)) { Audience::Players } else { self.prefs.audience }
    }

    /// A tab keeps its own audience across a reload. A new tab starts with the last one chosen.
    fn set_audience(&mut self, audience: Audience) {
        self.prefs.audience = audience;
        storage::set_tab_audience(audience);
    }

    /// A new journey's form has no secrets yet, so it is always the DM's.
    pub fn is_dm(&self) -> bool {
        self.open.is_none() || self.audience() == Audience::Dm
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.open.as_ref().map(|save| save.journey.view(self.audience()))
    }

    fn cursor(&self) -> usize {
        self.open.as_ref().map_or(0, |save| save.journey.cursor())
    }

    /// The world of the open journey, or of the one being entered.
    pub fn world(&self) -> Option<World> {
        match &self.open {
            Some(save) => Some(save.journey.state().world.clone()),
            None => {
                self.draft.as_ref().filter(|_| self.address == Address::New).map(|draft| draft.setup.world())
            }
        }
    }

    pub fn voice<'a>(&self, world: &'a World) -> Voice<'a> {
        Voice { world, units: self.prefs.units, dm: self.is_dm() }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.error = self.world().map(|world| self.voice(&world).refusal(refusal));
    }

    pub fn tell(&mut self, notice: &str) {
        self.notice = Some(notice.to_owned());
    }

    pub fn is_unfolded(&self, name: &str) -> bool {
        self.unfolded.iter().any(|other| other == name)
    }

    /// What cannot be read counts as the default, and stays in storage until there is news to write.
    fn recall<T: DeserializeOwned + Serialize + Default>(&mut self, key: &str) -> T {
        let value = LocalShelf.get(key).and_then(|text| unpack(&text).ok()).unwrap_or_default();
        self.note_written(key, to_bytes(&value));
        value
    }

    fn note_written(&mut self, key: &str, bytes: Vec<u8>) {
        self.written.retain(|entry| entry.0 != key);
        self.written.push((key.to_owned(), bytes));
    }

    /// The keys of the half-filled form, and of the panels over it.
    fn desk_keys(&self) -> Option<(String, String)> {
        let prefix = match &self.address {
            Address::Journey(id, _) | Address::Display(id) => prefix(id),
            Address::New => format!("{PREFIX}draft-"),
            _ => return None,
        };
        Some((format!("{prefix}form"), format!("{prefix}panels")))
    }

    /// Writes what is half filled in, and whatever storage refused before. Follows every change.
    pub fn persist(&mut self) {
        if matches!(self.address, Address::Display(_)) {
            return;
        }
        let mut changed = Vec::new();
        let mut note = |key: String, bytes: Vec<u8>, packed: &dyn Fn() -> String| {
            if !self.written.iter().any(|entry| entry.0 == key && entry.1 == bytes)
                && LocalShelf.set(&key, &packed()).is_ok()
            {
                changed.push((key, bytes));
            }
        };
        note(format!("{PREFIX}prefs"), to_bytes(&self.prefs), &|| pack(&self.prefs));
        note(format!("{PREFIX}draft"), to_bytes(&self.draft), &|| pack(&self.draft));
        if let Some((form, panels)) = self.desk_keys().filter(|_| !self.open_is_unsaved) {
            if self.open.is_some() {
                note(form, to_bytes(&self.form), &|| pack(&self.form));
            }
            let kept = self.panels.iter().take_while(|panel| panel.outlives_a_reload());
            let kept: Vec<Panel> = kept.cloned().collect();
            let desk = (if kept.is_empty() { 0 } else { self.cursor() }, kept, self.typed.clone());
            note(panels, to_bytes(&desk), &|| pack(&desk));
        }
        for (key, bytes) in changed {
            self.note_written(&key, bytes);
        }
    }

    fn recall_desk(&mut self) {
        let Some((form, panels)) = self.desk_keys() else { return };
        self.form = self.recall(&form);
        if !matches!(self.address, Address::Display(_)) {
            let opened_at: usize;
            (opened_at, self.panels, self.typed) = self.recall(&panels);
            if opened_at != self.cursor() {
                self.close_panels_from(Panel::holds_a_copy);
            }
            if !self.is_dm() {
                self.close_panels_from(Panel::is_for_the_dm);
            }
        }
    }

    /// Takes another tab's form, without writing it back to that tab.
    fn follow_form(&mut self) {
        let Some((key, _)) = self.desk_keys() else { return };
        self.form = self.recall(&key);
        self.fit_form();
        self.note_written(&key, to_bytes(&self.form));
    }

    /// Follows what another tab has written.
    pub fn follow(&mut self, key: &str) {
        self.before_typing = None;
        if key == format!("{PREFIX}prefs") {
            // The DM's tab and the players' may stand side by side, so the audience stays this tab's own.
            let own = self.prefs.audience;
            self.prefs = Prefs { audience: own, ..self.recall(key) };
            self.note_written(key, to_bytes(&self.prefs));
        } else if key == format!("{PREFIX}draft") {
            self.draft = self
                .recall::<Option<Draft>>(key)
                .or(self.draft.take().filter(|_| self.address == Address::New));
        } else if self.desk_keys().is_some_and(|keys| keys.0 == key) {
            self.catch_up();
            self.follow_form();
        } else if key.is_empty() || key.ends_with(":head") {
            self.catch_up();
        }
    }
}

/// Replaces the entry at `index`, or adds one if there is none.
fn put<T>(list: &mut Vec<T>, index: Option<usize>, entry: T) {
    match index.and_then(|index| list.get_mut(index)) {
        Some(old) => *old = entry,
        None => list.push(entry),
    }
}
