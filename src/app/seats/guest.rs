//! A player's end: it shows what the DM's device sends, and keeps each intent until that has answered.

use super::envelope::{Header, Key, Seal, To, public_key};
use super::message::{Barred, Board, FromHost, FromSeat, SeatIntent, Slip};
use super::record::Transcript;
use super::role::{PATIENCE, WAKING, WORRY};
use super::{Dial, Heard, Seating, seat_id, table_key, title_key};
use crate::app::errand::Answer;
use crate::app::{
    Address, Announcement, App, Draft, Field, Focus, Intent, Pick, Reply, Request, Sharing, Tab, Typed,
};
use crate::formats::characters;
use crate::formats::invitation::Invitation;
use crate::formats::parcel::Holds;
use crate::formats::save::{self, Save};
use crate::planner::{Halt, Planner};
use crate::rules::{Call, Edit};
use serde::{Deserialize, Serialize};

/// A seat that is cut off dials again after so many seconds.
const REDIAL_EVERY: u32 = 20;
const MOST_UNANSWERED: usize = 100;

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

    /// The board as it will be if the DM's device takes all that is on its way.
    pub fn hoped_for(&self) -> Option<Board> {
        let mut board = self.board.clone()?;
        for slip in &self.kept.slips {
            match &slip.intent {
                intent if intent.is_for_one_step() && slip.occasion != board.occasion => {}
                SeatIntent::Vote(pick) => board.own.vote = Some(pick.clone()),
                SeatIntent::Ready(is_ready) => board.own.is_ready = *is_ready,
                SeatIntent::Noted(last) => {
                    board.whispers.iter_mut().for_each(|whisper| whisper.is_noted |= whisper.number <= *last)
                }
                _ => {}
            }
        }
        Some(board)
    }

    fn post(&mut self, app: &mut App, intent: SeatIntent) {
        let Some(occasion) = self.board.as_ref().filter(|_| !self.kept.has_ended).map(|board| board.occasion)
        else {
            return;
        };
        // Only the last of a number's keystrokes matters.
        self.kept.slips.pop_if(|last| match (&last.intent, &intent) {
            (SeatIntent::Pick(last_pick), SeatIntent::Pick(pick)) => {
                last.occasion == occasion && last_pick.sets_the_same_as(pick)
            }
            _ => false,
        });
        if self.kept.slips.len() >= MOST_UNANSWERED {
            return app.error = Some("Too much is waiting to be sent. Tell the DM instead.".to_owned());
        }
        self.kept.last_number += 1;
        self.kept.slips.push(Slip { number: self.kept.last_number, occasion, intent });
        self.is_due_to_send = true;
    }

    /// Sends on what belongs to the DM's device, and gives back what stays here.
    pub(super) fn intercept(&mut self, app: &mut App, intent: Intent) -> Option<Intent> {
        let (world, is_a_save) = (app.world(), matches!(intent, Intent::Save(..) | Intent::Share(_)));
        let sent = match (intent, &world, &app.worker.reply) {
            (Intent::Seats(Seating::Send(intent)), ..) => vec![*intent],
            (Intent::Pick(pick), ..) => vec![SeatIntent::Pick(pick)],
            (Intent::Save(edits, _), Some(world), _) if app.panel().is_some() => {
                let rewrite = |edit| match edit {
                    Edit::Member(wanted) => {
                        Some(SeatIntent::Rewrite(world.member(wanted.id)?.clone(), wanted))
                    }
                    _ => None,
                };
                let intents: Vec<_> = edits.into_iter().filter_map(rewrite).collect();
                if let [SeatIntent::Rewrite(_, wanted)] = &intents[..]
                    && let Err(refusal) = wanted.sheet.validate()
                {
                    app.refuse(refusal);
                    return None;
                }
                intents
            }
            (Intent::Share(Sharing::Accept), Some(world), Reply::Done(Answer::Characters(read, ..))) => {
                let import = |one: &characters::Imported| {
                    Some(SeatIntent::Import(characters::existing(world, one)?, one.clone()))
                };
                read.iter().filter_map(import).collect()
            }
            (Intent::Save(..) | Intent::Share(Sharing::Accept), ..) => return None,
            (Intent::Seats(Seating::Leave), ..) => {
                self.leave(app);
                return None;
            }
            (Intent::Seats(_), ..) => {
                self.redial(app);
                return None;
            }
            (other, ..) => return Some(other),
        };
        sent.into_iter().for_each(|intent| self.post(app, intent));
        if is_a_save {
            app.close_panel();
        }
        None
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

    fn show(&mut self, app: &mut App, board: Board, has_changed: bool) -> Option<()> {
        let refusal = board
            .refusal
            .clone()
            .filter(|refusal| self.kept.slips.iter().any(|slip| slip.number == refusal.0));
        let waiting = self.kept.slips.len();
        self.kept.slips.retain(|slip| slip.number > board.answered);
        self.kept.last_number = self.kept.last_number.max(board.answered);
        self.is_due_to_send |= waiting > FromSeat::MOST_SLIPS && self.kept.slips.len() < waiting;
        let (before, last) = (app.world(), self.board.replace(board.clone()));
        if has_changed || last.as_ref().is_none_or(|last| last.title != board.title) {
            let journey = self.transcript.journey.clone()?;
            app.library.open =
                Some(Save::new(self.id.clone(), board.title.clone(), Holds::PlayersCopy, journey));
            app.put(&title_key(&self.id), &board.title);
            match &before {
                Some(before) => app.refresh_member_panels(before),
                None => {
                    app.recall_desk();
                    app.keep_awake();
                }
            }
        }
        let screen = |board: &Board| (board.occasion, board.result_seen, board.own.members.is_empty());
        if last.as_ref().is_some_and(|last| screen(last) != screen(&board)) {
            (app.error, app.announcement) = (None, Some(Announcement::LastMove).filter(|_| has_changed));
            app.draft.iter_mut().for_each(|draft| draft.typed.clear());
            if app.address.tab() == Some(Tab::Travel) && app.panels.is_empty() {
                app.ask(Request::Focus(Focus::Heading));
            }
        }
        if has_changed
            || refusal.is_some()
            || last.as_ref() != Some(&board)
            || self.kept.slips.len() < waiting
        {
            app.error = refusal.map(|refusal| refusal.1).or(app.error.take());
            app.edition +=
                u32::from(has_changed || last.is_none_or(|last| last.own.members != board.own.members));
            app.forecast.forget();
            app.stop_typing();
        }
        Some(())
    }

    /// The DM's form, with this seat's unanswered picks on top.
    fn draft(&self, app: &App) -> Option<Draft> {
        let (board, journey) = (self.board.as_ref()?, app.journey()?);
        let mut draft = Draft::offered(board.input.clone()?, journey.state());
        for slip in self.kept.slips.iter().filter(|slip| slip.occasion == board.occasion) {
            if let SeatIntent::Pick(pick) = &slip.intent {
                draft.pick(journey.state(), pick.clone(), None);
            }
        }
        // A box shows what the DM's device holds, once that differs from what was typed.
        let still_holds = |typed: &&Typed| match (typed.field, app.read(typed.field, &typed.text)) {
            (Field::Call(key), Ok(Intent::Pick(Pick::Call(_, entry)))) => {
                Call::find(&draft.input.calls, key).and_then(|call| call.entry) == entry
            }
            _ => true,
        };
        draft.typed =
            app.draft().iter().flat_map(|shown| &shown.typed).filter(still_holds).cloned().collect();
        Some(Draft { picks: Vec::new(), ..draft })
    }

    /// A player imports their own character, whatever its file calls it, and nobody else's.
    fn fit_review(app: &mut App) -> Option<()> {
        let (world, mine) = (app.world()?, app.seats.mine.clone()?);
        let Reply::Done(Answer::Characters(read, problems, _)) = &mut app.worker.reply else { return None };
        let is_mine = |one: &characters::Imported| {
            characters::existing(&world, one).is_some_and(|who| mine.contains(&who))
        };
        match (&mut read[..], &mine[..]) {
            ([], _) => return None,
            ([only], &[who]) => only.sheet.name.clone_from(&world.member(who)?.sheet.name),
            _ => read.retain(is_mine),
        }
        problems
            .extend(read.is_empty().then(|| "Nobody in it has the name of a character of yours.".to_owned()));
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
