//! The DM's end: who is at the table, and what they ask.

mod sending;

use super::envelope::{Header, Key, Seal, To, public_key};
use super::message::{Barred, FromHost, FromSeat, Landmark, Occasion, Place, SeatIntent, Slip, Whisper};
use super::record::Original;
use super::role::{PATIENCE, WAKING, WORRY};
use super::round::Round;
use super::{Dial, Heard, Seating, rewriting, table_key};
use crate::app::{App, Panel, Pick};
use crate::formats::invitation::Invitation;
use crate::formats::packing::checksum;
use crate::rules::{Call, Command, Edit, MemberId};
use serde::{Deserialize, Serialize};

pub const MOST_DEVICES: usize = 24;
/// From one peer in a second. A fast typist sends a dozen.
pub const MOST_MESSAGES: usize = 40;
/// A line on which nothing is heard for so many seconds may be dead without a sign.
const REDIAL_EVERY: u32 = 90;
const MOST_WHISPERS: usize = 8;
/// The DM may turn to another step, or undo, and come back.
const ROUNDS_KEPT: usize = 4;

/// A device that has come to the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub key: Key,
    pub members: Vec<MemberId>,
    /// False once it has been freed, until it comes to an open table again.
    is_admitted: bool,
    answered: u32,
    refusal: Option<(u32, String)>,
}

/// All of a table that outlives a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hosting {
    secret: Key,
    pub invitation: Invitation,
    epoch: u32,
    pub is_locked: bool,
    pub seats: Vec<Seat>,
    /// The present one last.
    pub rounds: Vec<Round>,
    whispers: Vec<Whisper>,
}

/// A device on the line.
struct Visit {
    key: Key,
    seal: Seal,
    peer: String,
    order: u64,
    silence: u32,
    is_display: bool,
    has: Vec<Landmark>,
    /// The checksum of what it was last sent; none if it has asked since.
    was_sent: Option<u32>,
    /// It is still fetching the journey, and asks for each page.
    is_behind: bool,
}

pub struct Host {
    pub(super) id: String,
    pub kept: Hosting,
    record: Original,
    visits: Vec<Visit>,
    /// A peer for each message of this second.
    traffic: Vec<String>,
    /// The count of messages sent, above the epoch.
    order: u64,
    salt: u64,
    seconds: u32,
    redial_in: u32,
    has_relay: bool,
    /// The checksum of the draft, and the edition, that `dice` and `record` belong to.
    followed: Option<(u32, u32)>,
    /// The dice that an undone step has shown already.
    shown_dice: Vec<Call>,
}

impl Host {
    pub(super) fn invite(app: &mut App) {
        let Some(id) =
            app.address.journey().filter(|_| !app.seats.is_hosting && !app.is_seated()).map(str::to_owned)
        else {
            return app.look_for_a_table();
        };
        let connection = match app.preferences.connection() {
            Ok(connection) => connection,
            Err(problem) => return app.error = Some(problem),
        };
        let secret = app.random_bytes();
        let invitation = Invitation { password: app.random_bytes(), host: public_key(secret), connection };
        let (seats, rounds, whispers) = Default::default();
        app.store_value(
            &table_key(&id),
            &Hosting { secret, invitation, epoch: 0, is_locked: false, seats, rounds, whispers },
        );
        app.look_for_a_table();
        app.fit_desk();
    }

    pub(super) fn resume(app: &mut App) -> Option<Self> {
        let id = app.address.journey().filter(|_| app.label().is_some())?.to_owned();
        let Some(mut kept) = app.kept_table::<Hosting>(&id) else {
            app.seats.is_hosting = false;
            return None;
        };
        kept.epoch = app.epoch_after(kept.epoch);
        app.dial(Dial::Open(kept.invitation.clone()));
        let (record, visits, traffic, seconds, has_relay, followed, shown_dice) = Default::default();
        let (order, salt) = (u64::from(kept.epoch) << 32, app.device.random());
        Some(Self {
            id,
            kept,
            record,
            visits,
            traffic,
            order,
            salt,
            seconds,
            redial_in: REDIAL_EVERY,
            has_relay,
            followed,
            shown_dice,
        })
    }

    /// False once another tab has taken the table over, or ended it.
    pub(super) fn is_current(&self, app: &App) -> bool {
        app.kept_table::<Hosting>(&self.id).is_some_and(|stored| stored.epoch <= self.kept.epoch)
    }

    fn visit(&self, key: Key) -> Option<&Visit> {
        self.visits.iter().find(|visit| visit.key == key && visit.silence < PATIENCE)
    }

    fn place(&self, seat: &Seat) -> Place {
        let round = self.kept.rounds.last();
        Place {
            members: seat.members.clone(),
            is_there: self.visit(seat.key).is_some(),
            is_ready: round.is_some_and(|round| round.is_ready(seat.key)),
            vote: round
                .and_then(|round| round.votes.iter().find(|vote| vote.0 == seat.key))
                .map(|vote| vote.1.clone()),
        }
    }

    /// Each device that holds a member or is there, and whether it is a table display.
    pub fn company(&self) -> Vec<(Key, Place, bool)> {
        let admitted = self.kept.seats.iter().filter(|seat| seat.is_admitted);
        let all = admitted.map(|seat| {
            (seat.key, self.place(seat), self.visit(seat.key).is_some_and(|visit| visit.is_display))
        });
        all.filter(|(_, place, _)| place.is_there || !place.members.is_empty()).collect()
    }

    /// Why nobody may be getting through.
    pub fn worry(&self) -> Option<&'static str> {
        let is_alone = self.seconds >= WORRY && self.visits.iter().all(|visit| visit.silence >= PATIENCE);
        is_alone.then_some(match self.has_relay {
            true => "Nobody is connected. If a phone has opened the link and cannot get through, put both on the same Wi-Fi.",
            false => "No relay answers, so phones cannot find this table. Check that this device is online, or end the table and set other relays under Connection. You can play on meanwhile.",
        })
    }

    pub(super) fn act(&mut self, app: &mut App, seating: Seating) {
        match seating {
            Seating::Lock(is_locked) => self.kept.is_locked = is_locked,
            Seating::Free(key) => {
                for seat in self.kept.seats.iter_mut().filter(|seat| seat.key == key) {
                    (seat.members, seat.is_admitted) = (Vec::new(), false);
                }
                self.kept.rounds.iter_mut().for_each(|round| round.votes.retain(|vote| vote.0 != key));
            }
            Seating::End => {
                (0..self.visits.len())
                    .for_each(|visit| self.send(app, visit, &FromHost::Barred(Barred::Ended)));
                app.forget_value(&table_key(&self.id));
                app.look_for_a_table();
                app.close_panels();
                app.tell("The table has ended. Its link no longer works.");
            }
            Seating::Tell(who, text) if matches!(app.panel(), Some(Panel::Whisper(..))) => {
                self.tell(app, who, text.trim())
            }
            Seating::Reconnect => self.redial(app),
            _ => {}
        }
    }

    fn redial(&mut self, app: &mut App) {
        self.redial_in = REDIAL_EVERY;
        app.dial(Dial::Open(self.kept.invitation.clone()));
    }

    fn tell(&mut self, app: &mut App, who: MemberId, text: &str) {
        let name = app.world().map(|world| app.voice(&world).name(who)).unwrap_or_default();
        if text.is_empty() {
            app.error = Some("Write what they notice.".to_owned());
        } else if app.correct(vec![Command::Edit(Edit::SecretNote(format!("Told {name} alone: {text}")))]) {
            let whispers = &mut self.kept.whispers;
            let number = 1 + whispers
                .iter()
                .filter(|whisper| whisper.who == who)
                .map(|whisper| whisper.number)
                .max()
                .unwrap_or(0);
            whispers.retain(|whisper| whisper.who != who || whisper.number + MOST_WHISPERS as u32 > number);
            whispers.push(Whisper { who, number, text: text.to_owned(), is_noted: false });
            app.close_panels();
            app.tell(&format!("Sent to {name}’s seat, and noted in your journal."));
        }
    }

    pub(super) fn hear(&mut self, app: &mut App, heard: Heard) {
        match heard {
            Heard::Tick { has_relay } => {
                (self.has_relay, self.seconds) = (has_relay, self.seconds + 1);
                self.traffic.clear();
                self.visits.iter_mut().for_each(|visit| visit.silence += 1);
                self.redial_in -= 1;
                if self.redial_in == 0 {
                    self.redial(app);
                }
            }
            Heard::Woken => self.redial_in = self.redial_in.min(WAKING),
            Heard::Came(_) => {}
            Heard::Went(peer) => self
                .visits
                .iter_mut()
                .filter(|visit| visit.peer == peer)
                .for_each(|visit| visit.silence = PATIENCE),
            Heard::Message(peer, bytes) => {
                if self.traffic.iter().filter(|other| **other == peer).count() < MOST_MESSAGES {
                    self.traffic.push(peer.clone());
                    self.receive(app, peer, &bytes);
                }
            }
        }
    }

    fn receive(&mut self, app: &mut App, peer: String, bytes: &[u8]) -> Option<()> {
        let (header, sealed) = Header::read(bytes, To::Host)?;
        let (key, release) = (header.seat, app.device.release());
        if header.release != release {
            app.dial(Dial::Send(Some(peer), Header { to: To::Seat, release, ..header }.bytes()));
            return None;
        }
        let known = self.visits.iter().position(|visit| visit.key == key);
        let seal = known.is_none().then(|| Seal::between(self.kept.secret, key));
        let message: FromSeat =
            seal.as_ref().or(known.map(|known| &self.visits[known].seal))?.open(header, sealed)?;
        if message.slips.len() > FromSeat::MOST_SLIPS
            || known.is_some_and(|known| header.order <= self.visits[known].order)
        {
            return None;
        }
        let seal = seal.or_else(|| Some(self.visits.remove(known?).seal))?;
        self.redial_in = REDIAL_EVERY;
        // One peer is one device, whatever number of keys it makes up.
        self.visits.retain(|visit| visit.peer != peer);
        let FromSeat { has, slips, is_display, wants } = message;
        self.visits.drain(..self.visits.len().saturating_sub(2 * MOST_DEVICES));
        self.visits.push(Visit {
            key,
            seal,
            peer,
            order: header.order,
            silence: 0,
            is_display,
            has,
            was_sent: None,
            is_behind: false,
        });
        let seat = self.admit(key)?;
        self.send_patches(app, &wants);
        for slip in slips {
            if slip.number > self.kept.seats[seat].answered {
                self.follow(app);
                let refusal = self.take(app, seat, &slip).err().map(|why| (slip.number, why));
                let seat = &mut self.kept.seats[seat];
                (seat.answered, seat.refusal) = (slip.number, refusal.or(seat.refusal.take()));
            }
        }
        Some(())
    }

    /// To the last visitor, and only those that the players have seen.
    fn send_patches(&mut self, app: &mut App, wants: &[(String, u32)]) {
        let pictures = &app.maps.pictures;
        let is_seen = |(key, mark): &&(String, u32)| {
            pictures.has(key, *mark)
                && pictures.patches.iter().any(|patch| (&patch.key, patch.mark) == (key, *mark))
        };
        let patch = |(key, mark): &(String, u32)| {
            (key.clone(), *mark, pictures.print(key).and_then(|print| Some(print.bytes.as_ref()?.to_vec())))
        };
        let patches: Vec<_> = wants.iter().take(FromSeat::MOST_WANTED).filter(is_seen).map(patch).collect();
        if !patches.is_empty() {
            self.send(app, self.visits.len() - 1, &FromHost::Patches(patches));
        }
    }

    /// The place of that device's seat, if it has one or may have one.
    fn admit(&mut self, key: Key) -> Option<usize> {
        let known = self.kept.seats.iter().position(|seat| seat.key == key);
        if self.kept.is_locked {
            return known.filter(|&known| self.kept.seats[known].is_admitted);
        } else if known.is_none() && self.kept.seats.len() >= MOST_DEVICES {
            let idle = self
                .kept
                .seats
                .iter()
                .position(|seat| seat.members.is_empty() && self.visit(seat.key).is_none())?;
            self.kept.seats.remove(idle);
        }
        self.kept.seats.extend(known.is_none().then(|| Seat { key, ..Seat::default() }));
        let place = known.unwrap_or(self.kept.seats.len() - 1);
        self.kept.seats[place].is_admitted = true;
        Some(place)
    }

    fn take(&mut self, app: &mut App, place: usize, slip: &Slip) -> Result<(), String> {
        let (world, Seat { key, members: mine, .. }) =
            (app.world().ok_or("")?, self.kept.seats[place].clone());
        match &slip.intent {
            &SeatIntent::Hold(who, true) if !mine.contains(&who) => {
                world.member(who).filter(|member| !member.left).ok_or("They are not in the party.")?;
                if self.kept.is_locked {
                    return Err("The DM has locked the table.".to_owned());
                } else if self.kept.seats.iter().any(|seat| seat.members.contains(&who)) {
                    return Err("Another phone has them. The DM can free that seat.".to_owned());
                }
                self.kept.seats[place].members.push(who);
            }
            &SeatIntent::Hold(who, holds) => {
                self.kept.seats[place].members.retain(|&other| holds || other != who)
            }
            SeatIntent::Rewrite(was, wanted) if mine.contains(&wanted.id) => {
                app.correct_for_a_seat(&rewriting::rewrite(&world, was, wanted))?
            }
            SeatIntent::Import(who, read) if mine.contains(who) => {
                app.correct_for_a_seat(&rewriting::import(&world, *who, read))?
            }
            SeatIntent::Rewrite(..) | SeatIntent::Import(..) => {
                return Err("That character is not yours.".to_owned());
            }
            &SeatIntent::Noted(number) => {
                let theirs = self.kept.whispers.iter_mut().filter(|whisper| mine.contains(&whisper.who));
                theirs.for_each(|whisper| whisper.is_noted |= whisper.number <= number);
            }
            intent => {
                let round = self
                    .kept
                    .rounds
                    .last_mut()
                    .filter(|round| round.occasion == slip.occasion && round.occasion.kind.is_some());
                round.ok_or("The table had moved on, so that was not used.")?.take(app, key, &mine, intent)?
            }
        }
        Ok(())
    }

    /// Keeps up with the journey and the draft.
    fn follow(&mut self, app: &mut App) {
        let state = |app: &App| Some((checksum(&app.draft().ok().map(|draft| &draft.input)), app.edition));
        let Some(journey) = app.journey().filter(|_| self.followed != state(app)) else { return };
        self.record.follow(journey);
        let kind = app.draft().ok().and_then(|draft| draft.kind());
        let (occasion, rounds) = (
            Occasion { moves: self.record.moves(), turn: journey.state().world.turn, kind },
            &mut self.kept.rounds,
        );
        let earlier = rounds.iter().position(|round| round.occasion == occasion);
        let mut round = earlier.map_or_else(|| Round::of(occasion), |earlier| rounds.remove(earlier));
        round.settle_played_dice(app);
        round.keep_dice_true(app);
        self.kept.seats.iter().for_each(|seat| round.check_readiness(app, seat.key, &seat.members));
        rounds.drain(..rounds.len().saturating_sub(ROUNDS_KEPT - 1));
        rounds.push(round);
        let dice = if app.replaced_step().is_some() { app.app_dice() } else { Vec::new() };
        self.shown_dice = dice
            .into_iter()
            .filter(|die| die.2)
            .map(|(key, entry, _)| Call { entry: Some(entry), ..Call::blank(key) })
            .collect();
        self.followed = state(app);
    }

    /// The leading vote, if the form did not take it by itself.
    pub fn outvoted(&self) -> Option<&Pick> {
        self.kept.rounds.last()?.outvoted.as_ref().map(|(leader, _)| leader)
    }
}
