//! The saved journeys: opening, writing, and never letting one tab undo another's work.

use super::errand::Errand;
use super::{Address, App, Desk, Handover, NewJourney, Panel, Request};
use crate::formats::packing::{Unreadable, to_bytes};
use crate::formats::parcel::Holds;
use crate::formats::save::{self, Label, NotSaved, Save};
use crate::formats::shelf;
use crate::journey::Journey;
use crate::rules::limits::TITLE_CHARACTERS;
use crate::rules::{Directions, Distance, Setup, Stage, TerrainId};
use crate::wording::refusal::limit;
use serde::{Deserialize, Serialize};

/// After so many minutes away, a journey opens on a reminder of where it stood.
const LONG_AWAY: u32 = 18 * 60;

/// A save's id, and what can be read of it without opening it.
pub type Listed = (String, Result<Label, Unreadable>);

/// What can be done to a journey or a party in the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shelving {
    Rename(String),
    Duplicate,
    /// Opens a new journey's form with its party, and with a map that the party drew.
    Continue(Option<Directions>),
    SaveParty,
    Delete,
    Restore,
    /// For good.
    Erase,
    DeclineBackup,
    /// These two are for a save that will not open.
    Download,
    Recover,
}

#[derive(Default)]
pub(super) struct Library {
    /// The journey on screen. Screens reach it only through [`App::view`].
    pub open: Option<Save>,
    /// Whether it has steps that are not in storage yet.
    pub open_is_unsaved: bool,
    /// Other journeys that exist only in memory.
    pub unsaved: Vec<Save>,
    /// Journeys that storage holds in an earlier format, having no room for the new one beside it.
    pub cramped: Vec<Save>,
    listing: Vec<Listed>,
    seats: Vec<(String, String)>,
    /// Saves that would not open.
    pub broken: Vec<(String, Unreadable)>,
}

impl App {
    pub(super) fn journey(&self) -> Option<&Journey> {
        self.library.open.as_ref().map(|save| &save.journey)
    }

    pub fn label(&self) -> Option<&Label> {
        self.library.open.as_ref().map(|save| &save.label)
    }

    pub fn label_of(&self, id: &str) -> Option<&Label> {
        let open = self.label().filter(|_| self.address.journey() == Some(id));
        open.or_else(|| self.listing().iter().find(|listed| listed.0 == id)?.1.as_ref().ok())
    }

    /// The last played first. It is up to date while no journey is open.
    pub fn listing(&self) -> &[Listed] {
        &self.library.listing
    }

    /// The id of each seat that this device has, and the name of its journey.
    pub fn library_seats(&self) -> &[(String, String)] {
        &self.library.seats
    }

    /// The journeys that exist only in memory.
    pub fn unsaved(&self) -> impl Iterator<Item = &Save> {
        self.library.open.iter().filter(|_| self.library.open_is_unsaved).chain(&self.library.unsaved)
    }

    pub(super) fn list(&self) -> Vec<Listed> {
        let (library, mut saves) = (&self.library, save::list(&*self.device));
        for (id, label) in &mut saves {
            if let Some(broken) = library.broken.iter().find(|broken| broken.0 == *id) {
                *label = Err(broken.1);
            }
        }
        for save in library.cramped.iter().chain(&library.unsaved).chain(&library.open) {
            saves.retain(|listed| listed.0 != save.id);
            saves.insert(0, (save.id.clone(), Ok(save.label.clone())));
        }
        saves
    }

    pub(super) fn relist(&mut self) {
        if self.library.open.is_none() {
            (self.library.listing, self.library.seats) = (self.list(), self.kept_seats());
        }
    }

    /// A save from memory or from storage. One that will not open is marked so in the listing.
    pub(super) fn fetch(&mut self, id: &str) -> Option<Save> {
        let library = &self.library;
        if let Some(save) =
            library.open.iter().chain(&library.unsaved).chain(&library.cramped).find(|save| save.id == id)
        {
            return Some(save.clone());
        }
        let loaded = Save::load(&*self.device, id);
        if let Err(fault) = loaded {
            let is_there = save::list(&*self.device).iter().any(|listed| listed.0 == id);
            self.tell(if is_there {
                "That journey cannot be read. It has been left as it is."
            } else {
                "That journey is not on this device."
            });
            self.library.broken.extend((fault != Unreadable::Older).then(|| (id.to_owned(), fault)));
            self.relist();
        }
        loaded.ok()
    }

    pub(super) fn take_out(&mut self, id: &str) -> bool {
        self.library.open = self.fetch(id);
        let library = &mut self.library;
        library.open_is_unsaved = library.unsaved.iter().any(|save| save.id == id);
        library.unsaved.retain(|save| save.id != id);
        self.time_away = self
            .label()
            .map(|label| self.now().saturating_sub(label.played_at))
            .filter(|&away| away >= LONG_AWAY);
        self.library.open.is_some()
    }

    pub(super) fn put_away(&mut self) {
        let library = &mut self.library;
        library.unsaved.extend(library.open.take().filter(|_| library.open_is_unsaved));
        library.open_is_unsaved = false;
    }

    /// Changes the open journey and saves it. If another tab got there first, follows that tab instead.
    pub(super) fn change_journey(&mut self, change: &mut dyn FnMut(&mut Journey, &mut Desk) -> bool) -> bool {
        if self.catch_up() {
            self.tell("Another tab had moved this journey on. This one has caught up, and changed nothing.");
            return false;
        }
        let Some(save) = &mut self.library.open else { return false };
        if !change(&mut save.journey, &mut self.desk) {
            return false;
        }
        (save.label.played_at, save.label.binned) = (self.device.now(), false);
        self.library.cramped.retain(|other| other.id != save.id);
        (self.time_away, self.library.open_is_unsaved) = (None, true);
        self.write_unsaved();
        self.fit_desk();
        true
    }

    /// Reads what other tabs have written. Returns whether this tab moved on to follow them. If what
    /// they wrote cannot be read it is left alone, and this tab's next step goes into a copy.
    pub(super) fn catch_up(&mut self) -> bool {
        if self.give_way() {
            return true;
        }
        let (device, library) = (&*self.device, &mut self.library);
        library.cramped.retain(|save| !save.is_stale(device));
        let stale = library.open.as_ref().filter(|save| !library.open_is_unsaved && save.is_stale(device));
        let newer = stale.and_then(|save| Save::load(device, &save.id).ok());
        self.relist();
        newer.map(|newer| self.follow_save(newer)).is_some()
    }

    pub(super) fn follow_save(&mut self, newer: Save) {
        let has_moved =
            self.journey().is_some_and(|old| to_bytes(old.state()) != to_bytes(newer.journey.state()));
        self.library.open = Some(newer);
        self.stop_typing();
        self.follow_desk();
        if has_moved && self.dismiss_panels_from(Panel::holds_a_copy) {
            self.tell("Another tab has moved this journey on, so what was open here has been closed.");
        }
    }

    pub(super) fn new_save(&mut self, name: &str, holds: Holds, journey: Journey) -> Save {
        let mut save = Save::new(
            format!("{:x}", self.device.random()),
            name.chars().take(TITLE_CHARACTERS).collect(),
            holds,
            journey,
        );
        save.label.played_at = self.now();
        save
    }

    /// Adds a journey or a party to the library, and returns its id.
    pub(super) fn add(&mut self, name: &str, holds: Holds, journey: Journey) -> String {
        let save = self.new_save(name, holds, journey);
        self.add_save(save)
    }

    pub(super) fn add_save(&mut self, save: Save) -> String {
        self.ask(Request::Persist);
        let id = save.id.clone();
        self.library.unsaved.push(save);
        self.write_unsaved();
        id
    }

    pub(super) fn relabel(&mut self, id: &str, change: &dyn Fn(&mut Label)) {
        self.catch_up();
        if let Some(save) = self.library.open.as_mut().filter(|save| save.id == id) {
            change(&mut save.label);
            self.library.open_is_unsaved = true;
        } else if let Some(mut save) = self.fetch(id) {
            change(&mut save.label);
            self.library.unsaved.retain(|other| other.id != id);
            self.library.unsaved.push(save);
        }
        self.library.cramped.retain(|other| other.id != id);
        self.write_unsaved();
    }

    pub(super) fn shelve(&mut self, id: &str, shelving: Shelving) {
        self.close_panels();
        match shelving {
            Shelving::Rename(name) => {
                self.relabel(id, &|label| label.name = name.chars().take(TITLE_CHARACTERS).collect())
            }
            Shelving::Duplicate => {
                if let Some(Save { label, journey, .. }) = self.fetch(id) {
                    self.add(&label.name_with("copy"), label.holds, journey.reseeded(self.device.random()));
                    self.tell("The copy is on the first screen.");
                }
            }
            Shelving::Continue(directions) => self.continue_with(id, directions),
            Shelving::SaveParty => self.save_party(id),
            Shelving::Delete => {
                self.relabel(id, &|label| label.binned = true);
                self.go(Address::Home);
                self.tell("Deleted. It can be restored from Deleted, below.");
            }
            Shelving::Restore => self.relabel(id, &|label| label.binned = false),
            Shelving::Erase => {
                self.library.unsaved.retain(|save| save.id != id);
                self.library.cramped.retain(|save| save.id != id);
                save::erase(&*self.device, id);
                // The room that this makes may be what another journey was waiting for.
                self.write_unsaved();
                self.library
                    .cramped
                    .retain_mut(|save| save.write_upgrade(&*self.device) == Err(NotSaved::NoRoom));
            }
            Shelving::DeclineBackup => self.relabel(id, &|label| label.backup_day = label.day),
            Shelving::Download => {
                let dump = shelf::dump(&[&*self.device], &save::prefix(id));
                self.ask(Request::HandOver(Handover::Download, format!("wayfare-save-{id}.txt"), dump));
            }
            Shelving::Recover => {
                self.ask_worker(Errand::Recover(id.to_owned(), self.copy_of_keys(&save::prefix(id))))
            }
        }
    }

    /// Keeps a journey's party in the library, as the road has left it.
    fn save_party(&mut self, id: &str) {
        let Some(save) = self.fetch(id) else { return };
        let mut setup = Setup::continuing(save.journey.state());
        setup.route.stages.push(Stage::new(Distance::MILE, TerrainId::GRASSLAND));
        match Journey::begin(setup, self.device.random()) {
            Ok(party) => {
                self.add(&format!("The party of {}", save.label.name), Holds::Party, party);
                self.tell("The party is saved, on the first screen.");
            }
            Err(refusal) => self.error = Some(limit(refusal, self.preferences.units)),
        }
    }

    fn continue_with(&mut self, id: &str, directions: Option<Directions>) {
        let Some(save) = self.fetch(id) else { return };
        let mut setup = Setup::continuing(save.journey.state());
        setup.directions = directions.unwrap_or_default();
        if save.label.holds == Holds::Party {
            (setup.day, setup.supplies) = (save.journey.setup().day, save.journey.setup().supplies.clone());
        }
        let (mut new, state) = (NewJourney::of(setup, true), save.journey.state());
        // A hexcrawl goes on from the hex where it stopped.
        if let Some((chart, hex)) = state
            .secrets
            .chart
            .as_deref()
            .zip(state.world.route.hex_of(state.world.route.locate(state.world.at).0))
        {
            let chart = self.kept_chart(&chart.frame.id).unwrap_or_else(|| chart.clone());
            new.setup.start_at(self.as_explored(&chart), hex);
        }
        self.start_entering(new);
    }
}
