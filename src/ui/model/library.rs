//! The saved journeys: opening, writing, and never letting one tab undo another's work.

use super::{Address, Model, Panel, Tab};
use crate::browser::storage::LocalShelf;
use crate::browser::{crash, device};
use crate::formats::packing::{Unreadable, to_bytes};
use crate::formats::parcel::{Holds, Parcel};
use crate::formats::save::{self, Label, NotSaved, Save};
use crate::journey::{Audience, Journey};
use crate::rules::limits::TITLE_CHARACTERS;

/// After so many minutes away, a journey opens on a reminder of where it stood.
const LONG_AWAY: u32 = 18 * 60;

#[derive(Default)]
pub struct Listing {
    pub saves: Vec<(String, Result<Label, Unreadable>)>,
    /// Saves whose head reads well, but which would not open.
    broken: Vec<(String, Unreadable)>,
}

fn new_id() -> String {
    format!("{:x}", device::random())
}

fn write(save: &mut Save) -> Result<(), NotSaved> {
    save.write(&LocalShelf, device::random() as u32)
}

/// The same journey under a new id, for when the old id belongs to another tab's newer steps.
fn fork(save: &Save) -> Save {
    let mut fork =
        Save::new(new_id(), save.label.name_with("this tab"), save.label.holds, save.journey.clone());
    fork.label.played_at = device::now();
    fork
}

impl Model {
    pub fn label(&self) -> Option<&Label> {
        self.open.as_ref().map(|save| &save.label)
    }

    pub fn is_unsaved(&self) -> bool {
        self.open_is_unsaved || !self.unsaved.is_empty()
    }

    pub(super) fn relist(&mut self) {
        if self.open.is_some() {
            return;
        }
        let mut saves = save::list(&LocalShelf);
        for (id, label) in &mut saves {
            if let Some(broken) = self.listing.broken.iter().find(|broken| broken.0 == *id) {
                *label = Err(broken.1);
            }
        }
        for save in &self.unsaved {
            saves.retain(|listed| listed.0 != save.id);
            saves.insert(0, (save.id.clone(), Ok(save.label.clone())));
        }
        self.listing.saves = saves;
    }

    /// A save from memory or from storage. One that will not open is marked so in the listing.
    pub fn fetch(&mut self, id: &str) -> Option<Save> {
        if let Some(save) = self.open.iter().chain(&self.unsaved).find(|save| save.id == id) {
            return Some(save.clone());
        }
        let loaded = Save::load(&LocalShelf, id);
        if let Err(fault) = loaded {
            let is_there = save::list(&LocalShelf).iter().any(|listed| listed.0 == id);
            self.tell(if is_there {
                "That journey cannot be read. It has been left as it is."
            } else {
                "That journey is not on this device."
            });
            self.listing.broken.push((id.to_owned(), fault));
            self.relist();
        }
        loaded.ok()
    }

    pub(super) fn take_out(&mut self, id: &str) -> bool {
        self.open = self.fetch(id);
        self.open_is_unsaved = self.unsaved.iter().any(|save| save.id == id);
        self.unsaved.retain(|save| save.id != id);
        self.time_away = self
            .label()
            .map(|label| device::now().saturating_sub(label.played_at))
            .filter(|&away| away >= LONG_AWAY);
        self.open.is_some()
    }

    pub(super) fn put_away(&mut self) {
        self.unsaved.extend(self.open.take().filter(|_| self.open_is_unsaved));
        self.open_is_unsaved = false;
        self.undone_forms.clear();
        self.errands.forget_forecast();
    }

    /// Changes the open journey and saves it. If another tab got there first, follows that tab instead.
    pub(super) fn change_journey(&mut self, change: &mut dyn FnMut(&mut Journey) -> bool) -> bool {
        if self.catch_up() {
            self.tell("Another tab had moved this journey on. This one has caught up, and changed nothing.");
            return false;
        }
        let Some(save) = &mut self.open else { return false };
        if !change(&mut save.journey) {
            return false;
        }
        (save.label.played_at, save.label.binned) = (device::now(), false);
        (self.time_away, self.open_is_unsaved) = (None, true);
        self.errands.forget_forecast();
        self.write_unsaved();
        true
    }

    /// Tries to store whatever exists only in memory.
    pub fn write_unsaved(&mut self) {
        let mut forked = false;
        let mut stays_unsaved = |save: &mut Save| {
            let mut written = write(save);
            if written == Err(NotSaved::Stale) {
                (*save, forked) = (fork(save), true);
                written = write(save);
            }
            written.is_err()
        };
        self.unsaved.retain_mut(&mut stays_unsaved);
        if let Some(save) = self.open.as_mut().filter(|_| self.open_is_unsaved) {
            self.open_is_unsaved = stays_unsaved(save);
            if let Address::Journey(id, _) = &mut self.address {
                id.clone_from(&save.id);
            }
        }
        if forked {
            self.replaces_address.set(true);
            self.tell(
                "The stored journey had changed under this tab, so this tab’s steps are kept in a copy.",
            );
        }
        crash::hold(
            self.open.iter().filter(|_| self.open_is_unsaved).chain(&self.unsaved).cloned().collect(),
        );
        self.relist();
    }

    /// Reads what other tabs have written. Returns whether this tab moved on to follow them. If what
    /// they wrote cannot be read it is left alone, and this tab's next step goes into a copy.
    pub fn catch_up(&mut self) -> bool {
        self.relist();
        let stale = self.open.as_ref().filter(|save| !self.open_is_unsaved && save.is_stale(&LocalShelf));
        let Some(newer) = stale.and_then(|save| Save::load(&LocalShelf, &save.id).ok()) else { return false };
        let has_moved = self
            .open
            .as_ref()
            .is_some_and(|old| to_bytes(old.journey.state()) != to_bytes(newer.journey.state()));
        self.open = Some(newer);
        self.before_typing = None;
        if has_moved && self.close_panels_from(Panel::holds_a_copy) {
            self.tell("Another tab has moved this journey on, so what was open here has been closed.");
        }
        self.errands.forget_forecast();
        self.follow_form();
        true
    }

    /// Adds a journey or a party to the library, and returns its id.
    pub fn add(&mut self, name: &str, holds: Holds, journey: Journey) -> String {
        let mut save = Save::new(new_id(), name.chars().take(TITLE_CHARACTERS).collect(), holds, journey);
        save.label.played_at = device::now();
        let id = save.id.clone();
        self.unsaved.push(save);
        self.write_unsaved();
        device::ask_to_persist();
        id
    }

    pub fn add_parcel(&mut self, parcel: &Parcel) -> Option<String> {
        let journey = parcel.open().ok()?;
        Some(self.add(
            if parcel.name.is_empty() { "Recovered journey" } else { &parcel.name },
            parcel.holds,
            journey,
        ))
    }

    /// A party that goes on from another journey brings its secrets, so the view stays as it is.
    pub fn begin(&mut self, name: &str, journey: Journey, continues: bool) {
        let id = self.add(name, Holds::Journey, journey);
        if !continues {
            self.set_audience(Audience::Dm);
        }
        self.go(Address::Journey(id, Tab::Travel));
    }

    pub fn relabel(&mut self, id: &str, change: &dyn Fn(&mut Label)) {
        self.catch_up();
        if let Some(save) = self.open.as_mut().filter(|save| save.id == id) {
            change(&mut save.label);
            self.open_is_unsaved = true;
        } else if let Some(mut save) = self.fetch(id) {
            change(&mut save.label);
            self.unsaved.retain(|other| other.id != id);
            self.unsaved.push(save);
        }
        self.write_unsaved();
    }

    /// The open journey without its undone steps: whole, or as the players know it.
    pub fn parcel_to_send(&self, for_dm: bool) -> Option<Parcel> {
        let Save { label, journey, .. } = self.open.as_ref()?;
        let mut copy = if for_dm { journey.clone() } else { journey.for_players(device::random()).ok()? };
        copy.forget_undone();
        Some(Parcel::of(&label.name, label.holds, &copy))
    }

    pub fn duplicate(&mut self, id: &str) {
        if let Some(Save { label, journey, .. }) = self.fetch(id) {
            self.add(&label.name_with("copy"), label.holds, journey.reseeded(device::random()));
        }
    }

    pub fn erase(&mut self, id: &str) {
        self.unsaved.retain(|save| save.id != id);
        save::erase(&LocalShelf, id);
        // The room that this makes may be what an unsaved journey was waiting for.
        self.write_unsaved();
    }

    /// The ids of everything that is not in the bin.
    pub fn kept_ids(&self) -> Vec<String> {
        let stored = save::list(&LocalShelf)
            .into_iter()
            .filter(|listed| listed.1.as_ref().is_ok_and(|label| !label.binned));
        let mut ids: Vec<String> = stored.map(|listed| listed.0).collect();
        for save in self.open.iter().chain(&self.unsaved) {
            ids.retain(|id| *id != save.id);
            ids.extend((!save.label.binned).then(|| save.id.clone()));
        }
        ids
    }
}
