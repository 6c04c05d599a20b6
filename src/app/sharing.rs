//! Getting journeys, characters, house rules and encounter tables out of the app and into it.

use super::errand::{Answer, Errand};
use super::{Address, App, Exporting, Importing, Panel, Reply, Request, Tab};
use crate::formats::characters;
use crate::formats::export::{Delivery, file_name};
use crate::formats::link;
use crate::formats::packing::Unreadable;
use crate::formats::parcel::{Holds, Parcel};
use crate::formats::save::{Label, Save};
use crate::rules::{Edit, EncounterTable, Refusal};
use crate::wording::units::count;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A way for a text to leave the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handover {
    Download,
    ShareFile,
    ShareLink,
    Copy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sharing {
    /// Opens the panel, and has the worker write the file meanwhile: a share sheet must open within the tap.
    Export(Exporting),
    /// Hands over the file that the open panel holds.
    Deliver(Handover),
    /// Hands over a text that a screen has put together, under a name.
    HandOver(Handover, String, String),
    Send {
        for_dm: bool,
    },

    Display,
    ReadPaste,
    /// Whether the journey at that place in the review replaces its namesake.
    Replace(u32, bool),
    /// Adds the journeys or the characters under review.
    Accept,
    /// Opens the encounter table at that place in the list.
    EditTable(u8),
    SaveTable,
}

impl App {
    pub(super) fn share(&mut self, sharing: Sharing) {
        match sharing {
            Sharing::Export(what) => self.export(what),
            Sharing::Deliver(way) => {
                if let Some((name, text)) = self.exported_file() {
                    self.ask(Request::HandOver(way, name, text.to_owned()));
                }
            }
            Sharing::HandOver(way, name, text) => self.ask(Request::HandOver(way, name, text)),
            Sharing::Send { for_dm } => {
                self.close_panel();
                self.open_panel(Panel::Send(for_dm));
                let may_fit = self.view().is_some_and(|view| view.last_move().end <= link::MOST_STEPS);
                let parcel = may_fit.then(|| self.parcel_to_send(for_dm)).flatten();
                self.link = parcel.and_then(|parcel| link::write(&self.device.home_address(), &parcel));
                self.draw_link();
            }

            Sharing::Display => {
                let address = self.address.journey().map(|id| Address::Display(id.to_owned()));
                address.inspect(|address| self.ask(Request::OpenWindow(address.fragment())));
            }
            Sharing::ReadPaste => {
                if let Some(Panel::Import(_, pasted)) = self.panel() {
                    self.read_files(Ok(vec![(String::new(), pasted.clone())]));
                }
            }
            Sharing::Replace(place, on) => {
                self.worker.replacing.retain(|&other| other != place);
                self.worker.replacing.extend(on.then_some(place));
            }
            Sharing::Accept => self.accept(),
            Sharing::EditTable(place) => {
                if let Some(EncounterTable { name, rows }) = self.tables().into_iter().nth(place.into()) {
                    self.open_panel(Panel::Table(place, name, String::new()));
                    self.ask_worker(Errand::WriteTable(rows));
                }
            }
            Sharing::SaveTable => match self.panel() {
                Some(Panel::Table(.., lines)) if !lines.trim().is_empty() => {
                    self.ask_worker(Errand::ImportTable(lines.clone()))
                }
                _ => self.refuse(Refusal::Nameless),
            },
        }
    }

    /// Asks for the QR code of the link on offer.
    pub(super) fn draw_link(&mut self) {
        if let Some(link) = self.link.clone().filter(|link| link.len() <= link::SCANS_EASILY) {
            self.ask_worker(Errand::QrCode(link));
        }
    }

    /// The open journey without its undone steps: whole, or as the players know it.
    fn parcel_to_send(&self, for_dm: bool) -> Option<Parcel> {
        let Save { label, journey, .. } = self.library.open.as_ref()?;
        let mut copy = if for_dm && self.is_dm() {
            journey.clone()
        } else {
            journey.for_players(self.device.random()).ok()?
        };
        copy.forget_undone();
        Some(Parcel::of(&label.name, label.holds, &copy))
    }

    fn exported_ids(&self, what: &Exporting) -> Vec<String> {
        match what {
            Exporting::One(id) => vec![id.clone()],
            Exporting::Everything => {
                let kept = self
                    .list()
                    .into_iter()
                    .filter(|listed| listed.1.as_ref().is_ok_and(|label| !label.binned));
                kept.map(|listed| listed.0).collect()
            }
            Exporting::PlayersCopy | Exporting::Rules => Vec::new(),
        }
    }

    fn export(&mut self, what: Exporting) {
        let errand = match &what {
            Exporting::PlayersCopy => Errand::Export(self.parcel_to_send(false).into_iter().collect()),
            Exporting::Rules => {
                Errand::ExportRules(self.world().map(|world| (*world.rules).clone()).unwrap_or_default())
            }
            saves => Errand::Export(
                self.exported_ids(saves)
                    .iter()
                    .filter_map(|id| self.fetch(id))
                    .map(|save| save.parcel())
                    .collect(),
            ),
        };
        self.open_panel(Panel::Export(what));
        self.ask_worker(errand);
    }

    /// The name and the text of the file that the open panel holds.
    pub fn exported_file(&self) -> Option<(String, &str)> {
        let (Some(Panel::Export(what)), Reply::Done(Answer::File(text))) = (self.panel(), &self.worker.reply)
        else {
            return None;
        };
        let title = match what {
            Exporting::Rules => "Wayfare house rules",
            Exporting::Everything => "Wayfare journeys",
            Exporting::One(id) => self.label_of(id).map_or("", |label| &label.name),
            Exporting::PlayersCopy => self.label().map_or("", |label| &label.name),
        };
        Some((file_name(title, "json"), text))
    }

    pub(super) fn handed_over(&mut self, way: Handover, done: bool) {
        let exported =
            if let Some(Panel::Export(what)) = self.panel() { Some(self.exported_ids(what)) } else { None };
        let now = self.now();
        for id in exported.iter().flatten().filter(|_| done) {
            self.relabel(id, &|label| (label.backed_up_at, label.backup_day) = (Some(now), label.day));
        }
        self.tell(match (way, done, exported.is_some()) {
            (Handover::Copy, true, _) => "Copied.",
            (Handover::Copy, false, false) => "This browser would not copy it.",
            (_, _, false) => return,
            (_, false, _) => "That did not go through. Try the download.",
            (Handover::Download, ..) => "Downloaded.",
            _ => "Shared.",
        });
    }

    /// A link in today's format needs no worker, so that it opens on a first visit without more delay.
    pub(super) fn open_link(&mut self, fragment: &str) {
        self.open_panel(Panel::Import(Importing::Journeys, String::new()));
        self.worker.reply = Reply::Done(match link::read(fragment) {
            Ok(parcel) => Answer::Journeys(Delivery { parcels: vec![parcel], problems: Vec::new() }),
            Err(Unreadable::Older) => return self.ask_worker(Errand::Import(fragment.to_owned())),
            Err(fault) => Answer::Refused(link::explain(fault).to_owned()),
        });
    }

    pub(super) fn read_files(&mut self, picked: Result<Vec<(String, String)>, String>) {
        let Some(&Panel::Import(what, _)) = self.panel() else { return };
        let only =
            |files: Vec<(String, String)>| files.into_iter().next().map(|file| file.1).unwrap_or_default();
        match picked {
            Ok(files) if files.is_empty() => {}
            Ok(files) => self.ask_worker(match what {
                Importing::Journeys => Errand::Import(only(files)),
                Importing::Rules => Errand::ImportRules(only(files)),
                Importing::Characters => Errand::ImportCharacters(files),
            }),
            Err(problem) => self.worker.reply = Reply::Done(Answer::Refused(problem)),
        }
    }

    /// The id of the journey in the library that has the same name.
    pub fn namesake(&self, name: &str) -> Option<String> {
        let found = self
            .listing()
            .iter()
            .find(|listed| listed.1.as_ref().is_ok_and(|label| !label.binned && label.name == name));
        found.map(|listed| listed.0.clone())
    }

    fn add_parcel(&mut self, parcel: &Parcel) -> Option<String> {
        let name = if parcel.name.is_empty() { "Recovered journey" } else { &parcel.name };
        Some(self.add(name, parcel.holds, parcel.open().ok()?))
    }

    fn accept(&mut self) {
        match self.worker.reply.clone() {
            Reply::Done(Answer::Journeys(Delivery { parcels, .. })) => {
                let replacing = self.worker.replacing.iter().filter_map(|&place| parcels.get(place as usize));
                let replaced: Vec<String> =
                    replacing.filter_map(|parcel| self.namesake(&parcel.name)).collect();
                let added: Vec<String> =
                    parcels.iter().filter_map(|parcel| self.add_parcel(parcel)).collect();
                replaced.iter().for_each(|id| self.relabel(id, &|label| label.binned = true));
                self.close_panels();
                match (added.as_slice(), parcels.first().map(|parcel| parcel.holds)) {
                    ([only], Some(Holds::Journey)) => self.go(Address::Journey(only.clone(), Tab::Travel)),
                    _ => self.tell(&format!("Imported: {}.", added.len())),
                }
            }
            Reply::Done(Answer::Characters(read, _)) => {
                if let Some(new) = self.new_journey.as_mut().filter(|_| self.address == Address::New) {
                    new.setup.retain_members(&|member| !member.sheet.name.is_empty());
                }
                self.save_panel(
                    self.world().map(|world| characters::merge(&world, &read)).unwrap_or_default(),
                    None,
                );
            }
            _ => {}
        }
    }

    pub(super) fn take_recovered(&mut self, parcel: Option<Parcel>) {
        self.worker.forget_reply();
        let Some(mut parcel) = parcel else { return self.tell("Nothing of that save could be read.") };
        parcel.name = Label { name: parcel.name, ..Label::default() }.name_with("recovered");
        self.add_parcel(&parcel);
        let steps = count(parcel.cursor, "step");
        self.tell(&format!("Recovered as far as it could be read: {steps}. The damaged save is untouched."));
    }

    /// The encounter tables of the open journey, or of the one being entered. The players know of none.
    pub fn tables(&self) -> Vec<EncounterTable> {
        let open = self.view().map(|view| view.state().secrets.tables.to_vec());
        open.or_else(|| Some(self.being_entered()?.setup.tables.clone())).unwrap_or_default()
    }

    pub(super) fn show_table(&mut self, written: String) {
        self.stop_typing();
        if let Some(Panel::Table(.., lines)) = self.panels.last_mut().map(|open| &mut open.panel)
            && lines.is_empty()
        {
            *lines = written;
        }
    }

    pub(super) fn save_table(&mut self, rows: Vec<(u16, String)>) {
        let Some(Panel::Table(place, name, _)) = self.panel() else { return };
        let name = if name.is_empty() { format!("Table {}", u16::from(*place) + 1) } else { name.clone() };
        let mut tables = self.tables();
        match tables.get_mut(usize::from(*place)) {
            Some(old) => *old = EncounterTable { name, rows },
            None => tables.push(EncounterTable { name, rows }),
        }
        self.save_panel(vec![Edit::Tables(Arc::new(tables))], None);
    }
}
