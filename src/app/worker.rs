//! The errands that the worker is running for the page.

use super::errand::{Answer, Errand};
use super::{App, Request};
use crate::formats::characters::Meaning;
use crate::formats::encounters::Casting;

/// How the open panel's errand stands.
#[derive(Clone, Default)]
pub enum Reply {
    #[default]
    Idle,
    Waiting,
    Done(Answer),
}

#[derive(Clone, Default)]
pub(super) struct Review {
    pub files: Vec<(String, Vec<u8>)>,
    pub castings: Vec<Casting>,
    pub meanings: Vec<Meaning>,
}

#[derive(Default)]
pub struct Worker {
    last_ticket: u32,
    reply_ticket: u32,
    pub reply: Reply,
    pub has_failed: bool,
    /// The checksum of the new journey whose rations are being worked out.
    pub(super) provision_under_way: Option<u32>,
    /// The boxes of the review that the table has changed.
    pub flipped: Vec<u32>,
    /// The errand that gave the review, while the table can still say what a column holds.
    pub(super) under_review: Option<Review>,
}

impl Worker {
    pub(super) fn forget_reply(&mut self) {
        (self.reply, self.reply_ticket) = (Reply::Idle, 0);
        (self.flipped, self.under_review) = Default::default();
    }
}

impl App {
    /// Returns the errand's ticket.
    pub(super) fn send(&mut self, errand: Errand) -> u32 {
        self.worker.last_ticket += 1;
        self.worker.has_failed = false;
        self.ask(Request::Errand(self.worker.last_ticket, errand));
        self.worker.last_ticket
    }

    /// Asks on behalf of the open panel.
    pub(super) fn ask_worker(&mut self, errand: Errand) {
        (self.worker.reply, self.worker.reply_ticket) = (Reply::Waiting, self.send(errand));
    }

    pub(super) fn take_answer(&mut self, ticket: u32, answer: Answer) {
        match answer {
            Answer::Forecast(by_pace) => self.take_forecast(ticket, by_pace),
            Answer::Provision(provision) => self.take_provision(provision),
            Answer::Upgraded(upgraded) => self.take_upgrade(*upgraded),
            Answer::Recovered(parcel) => self.take_recovered(parcel.map(|parcel| *parcel)),
            _ if ticket != self.worker.reply_ticket => {}
            Answer::Tables(reading) => self.take_tables(reading),
            Answer::Lines(lines) => self.show_table(lines),
            answer => self.worker.reply = Reply::Done(answer),
        }
    }

    pub(super) fn do_without_worker(&mut self) {
        (self.worker.has_failed, self.upgrading.under_way) = (true, None);
        self.worker.provision_under_way = None;
        self.forecast.give_up();
        if matches!(self.worker.reply, Reply::Waiting) {
            let text = "This part of Wayfare did not load. It needs one visit online; then try again.";
            self.worker.reply = Reply::Done(Answer::Refused(text.to_owned()));
            if self.panels.is_empty() {
                self.tell(text);
            }
        }
    }

    pub(super) fn retry_worker(&mut self) {
        (self.worker.has_failed, self.upgrading.may_find_more) = (false, true);
        self.forecast.forget();
        self.upgrade_next();
    }
}
