//! Getting journeys, characters, house rules and encounter tables out of the app and into it.

use super::errand::{Answer, Errand};
use super::maps::Mapping;
use super::worker::Review;
use super::{Address, App, Exporting, Importing, Panel, Reply, Request};
use crate::formats::delivery::Delivery;
use crate::formats::encounters::Casting;
use crate::formats::export::{Customs, file_name};
use crate::formats::packing::Unreadable;
use crate::formats::parcel::{Holds, Parcel};
use crate::formats::raw_saves::{DEVICE_VALUES, JOURNEY_VALUES, values};
use crate::formats::save::{Save, prefix};
use crate::formats::shelf::PREFIX;
use crate::formats::{characters, invitation, link};
use serde::{Deserialize, Serialize};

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
    /// Whether the box with that number in the review is other than it was at first.
    Flip(u32, bool),
    /// These two say what a column holds, and have the source read again.
    Cast(Casting),
    Mean(characters::Meaning),
    /// Goes back from the review to the paste.
    Reconsider,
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
                let Some(Panel::Import(what, pasted)) = self.panel() else { return };
                if let Some((_, packed)) =
                    pasted.split_once(invitation::MARK).filter(|_| *what == Importing::Journeys)
                {
                    self.go(Address::Join(packed.split_whitespace().collect()));
                } else {
                    self.read_files(Ok(vec![(String::new(), pasted.clone().into_bytes())]));
                }
            }
            Sharing::Flip(place, on) => {
                self.worker.flipped.retain(|&other| other != place);
                self.worker.flipped.extend(on.then_some(place));
            }
            Sharing::Cast(casting) => self.review_again(&|review| review.castings.push(casting)),
            Sharing::Mean(meaning) => self.review_again(&|review| review.meanings.push(meaning.clone())),
            Sharing::Reconsider => self.worker.forget_reply(),
            Sharing::Accept => self.accept(),
            Sharing::EditTable(place) => self.edit_table(place),
            Sharing::SaveTable => self.read_table(),
        }
    }

    /// Asks for the QR code of the link on offer.
    pub(super) fn draw_link(&mut self) {
        if let Some(link) = self.link.clone().filter(|link| link.len() <= link::FITS_A_QR_CODE) {
            self.ask_worker(Errand::QrCode(link));
        }
    }

    /// The open journey without its undone steps: whole, or as the players know it.
    fn parcel_to_send(&self, for_dm: bool) -> Option<Parcel> {
        let Save { label, journey, .. } = self.library.open.as_ref()?;
        let (mut copy, holds) = if for_dm && self.is_dm() {
            (journey.clone(), label.holds)
        } else {
            (journey.for_players(self.device.random()).ok()?, Holds::PlayersCopy)
        };
        copy.forget_undone();
        Some(Parcel::of(&label.name, holds, &copy))
    }

    fn exported_ids(&self, what: &Exporting) -> Vec<String> {
        match what {
            Exporting::One(id) => vec![id.clone()],
            Exporting::Everything => {
                let kept = self.list().into_iter().filter(|listed| listed.1.is_ok());
                kept.map(|listed| listed.0).collect()
            }
            Exporting::PlayersCopy | Exporting::Rules => Vec::new(),
        }
    }

    fn delivery(&mut self, what: &Exporting) -> Delivery {
        let (is_all, mut delivery) = (*what == Exporting::Everything, Delivery::default());
        for id in self.exported_ids(what) {
            if let Some(save) = self.fetch(&id) {
                delivery.add_save(
                    &save,
                    is_all,
                    values(
                        &[&self.kept.overflow, &*self.device],
                        &prefix(&id),
                        &JOURNEY_VALUES[..1 + usize::from(is_all)],
                    ),
                );
            }
        }
        if is_all {
            delivery.device = values(&[&self.kept.overflow, &*self.device], PREFIX, &DEVICE_VALUES);
        }
        delivery
    }

    /// How many saves an export of everything must leave out, since they will not open.
    pub fn unreadable_saves(&self) -> usize {
        self.list().iter().filter(|listed| listed.1.is_err()).count()
    }

    fn export(&mut self, what: Exporting) {
        let delivery = match &what {
            Exporting::PlayersCopy => self.parcel_to_send(false).map(Delivery::of).unwrap_or_default(),
            saves => self.delivery(saves),
        };
        self.open_panel(Panel::Export(what.clone()));
        if what == Exporting::Rules {
            let rules = self.world().map(|world| (*world.rules).clone()).unwrap_or_default();
            self.ask_worker(Errand::ExportRules(Customs { rules, tables: self.tables() }));
        } else {
            self.export_with_pictures(delivery, what == Exporting::Everything);
        }
    }

    /// The name and the text of the file that the open panel holds.
    pub fn exported_file(&self) -> Option<(String, &str)> {
        let (Some(Panel::Export(what)), Reply::Done(Answer::File(text))) = (self.panel(), &self.worker.reply)
        else {
            return None;
        };
        let label = if let Exporting::One(id) = what { self.label_of(id) } else { self.label() };
        let title = match (what, label) {
            (Exporting::Rules, _) => "Wayfare house rules".to_owned(),
            (Exporting::Everything, _) | (_, None) => "Wayfare journeys".to_owned(),
            (Exporting::One(_), Some(label)) if label.holds != Holds::PlayersCopy => label.name.clone(),
            (_, Some(label)) => format!("{} players", label.name.chars().take(40).collect::<String>()),
        };
        Some((file_name(&title, if text.starts_with('{') { "json" } else { "txt" }), text))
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
            Ok(parcel) => Answer::Journeys(Delivery::of(parcel)),
            Err(Unreadable::Older) => return self.ask_worker(Errand::Import(fragment.into())),
            Err(fault) => Answer::Refused(link::explain(fault).to_owned()),
        });
    }

    pub(super) fn read_files(&mut self, picked: Result<Vec<(String, Vec<u8>)>, String>) {
        if self.panel() == Some(&Panel::Maps) {
            self.error = picked.as_ref().err().cloned();
            return picked
                .into_iter()
                .flatten()
                .take(1)
                .for_each(|(name, bytes)| self.on_the_map(Mapping::FromImage(name, bytes)));
        }
        let Some(&Panel::Import(what, _)) = self.panel() else { return };
        let only =
            |files: Vec<(String, Vec<u8>)>| files.into_iter().next().map(|file| file.1).unwrap_or_default();
        match picked {
            Ok(files) if files.is_empty() => {}
            Ok(files) if what == Importing::Journeys => self.ask_worker(Errand::Import(only(files))),
            Ok(files) if what == Importing::Rules => self.ask_worker(Errand::ImportRules(only(files))),
            Ok(files) => self.review(files),
            Err(problem) => self.worker.reply = Reply::Done(Answer::Refused(problem)),
        }
    }

    pub(super) fn review(&mut self, files: Vec<(String, Vec<u8>)>) {
        self.worker.under_review = Some(Review { files, ..Review::default() });
        self.review_again(&|_| {});
        self.worker.reply = Reply::Waiting;
    }

    /// The review stays on screen meanwhile.
    fn review_again(&mut self, change: &dyn Fn(&mut Review)) {
        let Some(review) = &mut self.worker.under_review else { return };
        change(review);
        let (Review { files, castings, meanings }, shown) =
            (review.clone(), std::mem::take(&mut self.worker.reply));
        self.ask_worker(match self.panel() {
            Some(Panel::Import(Importing::Characters, _)) => Errand::ImportCharacters(files, meanings),
            _ => Errand::ImportTables(files, castings),
        });
        (self.worker.reply, self.worker.flipped) = (shown, Vec::new());
    }

    fn accept(&mut self) {
        match self.worker.reply.clone() {
            Reply::Done(Answer::Journeys(delivery)) => self.accept_delivery(&delivery),
            Reply::Done(Answer::Characters(read, ..)) => {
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
}
