//! What each device is sent.

use super::{Host, MOST_DEVICES, Seat, Visit};
use crate::app::seats::envelope::{Header, To};
use crate::app::seats::message::{Barred, Board, FromHost};
use crate::app::seats::role::PATIENCE;
use crate::app::seats::{Dial, table_key};
use crate::app::{App, Panel, Reply};
use crate::formats::packing::checksum;
use crate::planner::Halted;
use crate::rules::Call;

impl Host {
    fn board(&self, app: &App, seat: &Seat) -> Option<Board> {
        let round = self.kept.rounds.last()?;
        let mut input = app.draft().ok().and_then(|draft| draft.input.for_players());
        let mut settled = Vec::new();
        if let Some(input) = &mut input {
            input.stop = None;
            for shown in &self.shown_dice {
                Call::change(&mut input.calls, shown.key, &|call| call.entry = call.entry.or(shown.entry));
            }
            let is_shown = |call: &Call| self.shown_dice.iter().any(|shown| shown.key == call.key);
            let stands =
                |call: &&Call| call.entry.is_some() && (!round.is_typed_at_a_seat(call) || is_shown(call));
            settled.extend(input.calls.iter().filter(stands).map(|call| call.key));
        }
        let others =
            self.kept.seats.iter().filter(|other| other.key != seat.key && !other.members.is_empty());
        Some(Board {
            title: app.label()?.name.clone(),
            occasion: round.occasion,
            input,
            result_seen: app.desk.result_seen,
            is_by_hand: app.tables_own_draft().is_some(),
            halted: app
                .desk
                .halted
                .filter(|halted| !matches!(halted, Halted::Lost | Halted::Event | Halted::Done)),
            own: self.place(seat),
            others: others.map(|other| self.place(other)).collect(),
            settled,
            is_unsettled: round.unsettled.contains(&seat.key),
            outvoted: round.outvoted.clone(),
            whispers: self
                .kept
                .whispers
                .iter()
                .filter(|whisper| seat.members.contains(&whisper.who))
                .cloned()
                .collect(),
            is_locked: self.kept.is_locked,
            answered: seat.answered,
            refusal: seat.refusal.clone(),
        })
    }

    pub(super) fn send(&mut self, app: &mut App, visit: usize, message: &FromHost) {
        self.order += 1;
        let Visit { key, seal, peer, .. } = &self.visits[visit];
        let header = Header {
            to: To::Seat,
            release: app.device.release(),
            seat: *key,
            order: self.order,
            salt: self.salt,
        };
        app.dial(Dial::Send(Some(peer.clone()), seal.close(header, message)));
    }

    /// What a device is to be sent now, if anything.
    fn news_for(&mut self, app: &App, place: usize) -> Option<FromHost> {
        let visit = Some(&self.visits[place]).filter(|visit| visit.silence < PATIENCE && !visit.is_behind)?;
        let seat = self.kept.seats.iter().find(|seat| seat.key == visit.key && seat.is_admitted);
        let board = seat.and_then(|seat| self.board(app, seat));
        let (news, visit) = (checksum(&(&board, self.record.marks.last())), &mut self.visits[place]);
        if visit.was_sent.replace(news) == Some(news) {
            return None;
        }
        let Some(board) = board else {
            let is_full = self.kept.seats.len() >= MOST_DEVICES;
            return (self.kept.is_locked.then_some(Barred::Locked).or(is_full.then_some(Barred::Full)))
                .map(FromHost::Barred);
        };
        let page = self.record.page(&visit.has)?;
        (visit.has, visit.is_behind) = (self.record.marks.landmarks(), page.end() < page.of);
        Some(FromHost::Table(page, Box::new(board)))
    }

    pub(in crate::app::seats) fn settle(&mut self, app: &mut App) {
        self.follow(app);
        for visit in 0..self.visits.len() {
            self.news_for(app, visit).inspect(|message| self.send(app, visit, message));
        }
        app.store_value(&table_key(&self.id), &self.kept);
        if app.panel() == Some(&Panel::Seats) && matches!(app.worker.reply, Reply::Idle) {
            app.link = Some(self.kept.invitation.link(&app.device.home_address()));
            app.draw_link();
        }
    }
}
