//! A player's end: it shows what the DM's device sends, and keeps each intent until that has answered.

mod asking;
mod showing;

use super::envelope::{Header, Key, Seal, To, public_key};
use super::message::{Barred, Board, FromHost, FromSeat, SeatIntent, Slip};
use super::record::Transcript;
use super::role::{PATIENCE, WAKING, WORRY};
use super::{Dial, Heard, seat_id, table_key, title_key};
use crate::app::{Address, App, Request, Tab};
use crate::formats::invitation::Invitation;
use crate::formats::save::{self};
use crate::planner::{Halt, Planner};
use serde::{Deserialize, Serialize};

/// A seat that is cut off dials again after so many seconds.
const REDIAL_EVERY: u32 = 20;

/// All of a seat that outlives a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    secret: Key,
    invitation: Invitation,
    epoch: u32,
    last_number: u32,
    slips: Vec<Slip>,
    has_ended: bool,
}

pub struct Guest {
    pub(super) id: String,
    kept: Sitting,
    key: Key,
    seal: Seal,
    transcript: Transcript,
    /// The steps that the journey has, of which some may still be on their way.
    steps_in_all: u32,
    pub board: Option<Board>,
    /// The peer that last proved to be the DM's device, and the count of that message.
    peer: Option<String>,
    heard: u64,
    order: u64,
    salt: u64,
    silence: u32,
    redial_in: u32,
    has_relay: bool,
    barred: Option<Barred>,
    is_of_another_release: bool,
    is_due_to_send: bool,
}

fn wanted_patches(app: &App) -> Vec<(String, u32)> {
    let pictures = &app.maps.pictures;
    let lacking = pictures.patches.iter().filter(|patch| !pictures.has(&patch.key, patch.mark));
    lacking.take(FromSeat::MOST_WANTED).map(|patch| (patch.key.clone(), patch.mark)).collect()
}

impl Guest {
    pub(super) fn accept(app: &mut App, as_display: bool) {
        let Address::Join(packed) = &app.address else { return };
        let Ok(invitation) = Invitation::read(packed) else { return };
        let id = seat_id(&invitation);
        if app.kept_table::<Sitting>(&id).is_none() {
            let sitting = Sitting {
                secret: app.random_bytes(),
                invitation,
                epoch: 0,
                last_number: 0,
                slips: Vec::new(),
                has_ended: false,
            };
            app.store_value(&table_key(&id), &sitting);
            app.put(&title_key(&id), "");
            app.ask(Request::Persist);
        }
        app.go(if as_display { Address::Display(id) } else { Address::Journey(id, Tab::Travel) });
        app.ask(Request::ReplaceAddress);
    }

    pub(super) fn resume(app: &mut App) -> Option<Self> {
        let id = app.address.journey()?.to_owned();
        let Some(mut kept) = app.kept_table::<Sitting>(&id) else {
            app.go(Address::Home);
            app.tell("This device has no seat at that table. Scan the DM’s code to take one.");
            app.ask(Request::ReplaceAddress);
            return None;
        };
        kept.epoch = app.epoch_after(kept.epoch);
        if !kept.has_ended {
            app.dial(Dial::Open(kept.invitation.clone()));
        }
        Some(Self {
            id,
            key: public_key(kept.secret),
            seal: Seal::between(kept.secret, kept.invitation.host),
            transcript: Transcript::default(),
            steps_in_all: 0,
            board: None,
            peer: None,
            heard: 0,
            order: u64::from(kept.epoch) << 32,
            salt: app.device.random(),
            silence: 0,
            redial_in: REDIAL_EVERY,
            has_relay: false,
            barred: kept.has_ended.then_some(Barred::Ended),
            is_of_another_release: false,
            is_due_to_send: false,
            kept,
        })
    }

    pub(super) fn is_current(&self, app: &App) -> bool {
        app.kept_table::<Sitting>(&self.id).is_some_and(|stored| stored.epoch <= self.kept.epoch)
    }

    pub fn has_ended(&self) -> bool {
        self.kept.has_ended
    }

    /// How many steps are here, and how many there are.
    pub fn progress(&self) -> (u32, u32) {
        (self.transcript.marks.last().map_or(0, |last| last.0), self.steps_in_all)
    }

    pub fn trouble(&self) -> Option<&'static str> {
        Some(match self.barred {
            Some(Barred::Ended) => "The DM has ended this table.",
            Some(Barred::Locked) => {
                "This device has no seat, and the DM has locked the table. Ask them to unlock it."
            }
            Some(Barred::Full) => "This table is full. Ask the DM to free a seat.",
            None if self.is_of_another_release => {
                "This device and the DM’s run different releases of Wayfare. Update both: reload while online, and press Update."
            }
            None if self.silence >= WORRY && !self.has_relay => {
                "No relay answers, so the DM’s device cannot be found. Check that you are online. This network may block the relays; the DM can set others under Connection."
            }
            None if self.silence >= WORRY => {
                "The DM’s device does not answer. It needs this journey open on its screen, and may need to be on the same Wi-Fi as you. If the DM has ended the table, ask for the new code."
            }
            None if self.board.is_some() && self.peer.is_none() => {
                "Cut off from the DM’s device. What you enter is kept, and sent when it is back."
            }
            None => return None,
        })
    }

    fn leave(&mut self, app: &mut App) {
        self.kept.slips.clear();
        app.seats
            .mine
            .clone()
            .into_iter()
            .flatten()
            .for_each(|who| self.post(app, SeatIntent::Hold(who, false)));
        self.send(app);
        app.go(Address::Home);
        app.forget_value(&table_key(&self.id));
        save::erase(&*app.device, &self.id);
        app.relist();
    }

    fn redial(&mut self, app: &mut App) {
        if !self.kept.has_ended {
            (self.peer, self.redial_in) = (None, REDIAL_EVERY);
            app.dial(Dial::Open(self.kept.invitation.clone()));
        }
    }

    fn send(&mut self, app: &mut App) {
        (self.order, self.is_due_to_send) = (self.order + 1, false);
        let message = FromSeat {
            has: self.transcript.marks.landmarks(),
            slips: self.kept.slips.iter().take(FromSeat::MOST_SLIPS).cloned().collect(),
            is_display: matches!(app.address, Address::Display(_)),
            wants: wanted_patches(app),
        };
        let header = Header {
            to: To::Host,
            release: app.device.release(),
            seat: self.key,
            order: self.order,
            salt: self.salt,
        };
        app.dial(Dial::Send(self.peer.clone(), self.seal.close(header, &message)));
    }

    pub(super) fn hear(&mut self, app: &mut App, heard: Heard) {
        match heard {
            _ if self.kept.has_ended => {}
            Heard::Tick { has_relay } => {
                (self.has_relay, self.silence) = (has_relay, self.silence + 1);
                self.peer.take_if(|_| self.silence >= PATIENCE);
                self.is_due_to_send |= self.silence > 1
                    || !wanted_patches(app).is_empty()
                    || !self.kept.slips.is_empty()
                    || self.peer.is_none();
                self.redial_in -= 1;
                if self.redial_in == 0 {
                    self.redial(app);
                }
            }
            Heard::Woken => (self.redial_in, self.is_due_to_send) = (self.redial_in.min(WAKING), true),
            Heard::Came(_) => {
                // It may be the DM's device, back from a reload under another name.
                let known = self.peer.take();
                self.send(app);
                self.peer = known;
            }
            Heard::Went(peer) => drop(self.peer.take_if(|known| *known == peer)),
            Heard::Message(peer, bytes) => drop(self.receive(app, peer, &bytes)),
        }
    }

    fn receive(&mut self, app: &mut App, peer: String, bytes: &[u8]) -> Option<()> {
        let (header, sealed) = Header::read(bytes, To::Seat).filter(|(header, _)| header.seat == self.key)?;
        if header.release != app.device.release() {
            // Anybody could say so, so it counts only while the DM's device says nothing else.
            self.is_of_another_release = self.peer.is_none();
            return None;
        }
        let message = self.seal.open(header, sealed).filter(|_| header.order > self.heard)?;
        (self.peer, self.heard, self.silence, self.barred, self.is_of_another_release) =
            (Some(peer), header.order, 0, None, false);
        self.redial_in = REDIAL_EVERY;
        match message {
            FromHost::Barred(why) => {
                (self.barred, self.kept.has_ended, self.board) = (Some(why), why == Barred::Ended, None);
                (self.kept.slips, self.transcript, app.library.open) = Default::default();
                app.close_panels();
                if self.kept.has_ended {
                    app.dial(Dial::Close);
                }
            }
            FromHost::Patches(patches) => {
                patches.into_iter().for_each(|(key, mark, bytes)| app.maps.pictures.put(key, mark, bytes));
                self.is_due_to_send |= !wanted_patches(app).is_empty();
            }
            FromHost::Table(page, board) => {
                let (before, is_last) = (self.transcript.marks.last(), page.end() == page.of);
                self.steps_in_all = page.of;
                if self.transcript.take(page).is_some() && is_last {
                    self.show(app, *board, before != self.transcript.marks.last());
                } else {
                    self.is_due_to_send = true;
                }
            }
        }
        Some(())
    }

    pub(super) fn settle(&mut self, app: &mut App) {
        if self.is_due_to_send && !self.kept.has_ended {
            self.send(app);
        }
        app.store_value(&table_key(&self.id), &self.kept);
        app.seats.mine = Some(self.board.iter().flat_map(|board| board.own.members.clone()).collect());
        app.seats.trouble = self.trouble().map(str::to_owned);
        app.draft = self.draft(app).ok_or_else(|| {
            app.journey()
                .and_then(|journey| Planner::default().offer(journey.state()).err())
                .unwrap_or(Halt::Arrived)
        });
        if let Some(board) = &self.board {
            let chosen = board.occasion.kind.filter(|_| board.is_by_hand);
            (app.desk.result_seen, app.desk.halted, app.desk.chosen) =
                (board.result_seen, board.halted, chosen);
        }
        Self::fit_review(app);
    }
}
