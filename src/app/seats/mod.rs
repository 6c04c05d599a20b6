//! Players on their own phones. The DM's device is the [`host`], and each other device a [`guest`].
//!
//! This file is all that the rest of the app knows of them. The others are reached only through
//! [`SeatCode`], which is not loaded until somebody invites or accepts.

pub mod envelope;
pub mod guest;
pub mod host;
pub mod message;
mod record;
mod rewriting;
mod role;
pub mod round;

pub use message::SeatIntent;
pub use role::{Role, SEAT_CODE};

use super::forms::{Sheet, StepForm, Viewing};
use super::{App, Intent, Request};
use crate::formats::invitation::Invitation;
use crate::formats::save::prefix;
use crate::formats::shelf::PREFIX;
use crate::rules::MemberId;
use serde::{Deserialize, Serialize};

/// A seat stands at an address like a journey's, with an id that begins so.
const SEAT: &str = "seat-";

pub(super) fn is_a_seat(id: &str) -> bool {
    id.starts_with(SEAT)
}

pub(super) fn seat_id(invitation: &Invitation) -> String {
    format!("{SEAT}{}", invitation.room())
}

/// Where a table or a seat is kept.
pub(super) fn table_key(id: &str) -> String {
    prefix(id) + "table"
}

/// Where the name of a seat's journey is kept, for the first screen.
pub(super) fn title_key(id: &str) -> String {
    prefix(id) + "title"
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Seating {
    Invite,
    Lock(bool),
    /// The seat with that public key.
    Free([u8; 32]),
    End,
    /// Tells whoever holds that member, and nobody else.
    Tell(MemberId, String),
    /// Accepts the invitation on screen.
    Join {
        as_display: bool,
    },
    /// From a seat, to the DM's device.
    Send(Box<SeatIntent>),
    Leave,
    Reconnect,
}

/// What the browser is to do with the line to the other devices.
pub enum Dial {
    /// Opens it afresh.
    Open(Invitation),
    /// To that peer, or else to all.
    Send(Option<String>, Vec<u8>),
    Close,
}

/// What comes down that line.
pub enum Heard {
    /// A second has passed.
    Tick {
        has_relay: bool,
    },
    /// The page is in view again, perhaps after a sleep that broke the line.
    Woken,
    Came(String),
    Went(String),
    Message(String, Vec<u8>),
}

/// The ways into the code for seats.
#[derive(Clone, Copy)]
pub struct SeatCode {
    /// Gives back an intent that the rest of the app is to carry out.
    intercept: fn(&mut App, Intent) -> Option<Intent>,
    hear: fn(&mut App, Heard),
    settle: fn(&mut App),
    pub(super) step_form: fn(Viewing, StepForm) -> StepForm,
    pub(super) sheet: fn(&App) -> Option<Sheet>,
}

#[derive(Default)]
pub struct Seats {
    pub(super) code: Option<SeatCode>,
    is_loading: bool,
    /// What was asked for before the code had loaded.
    held: Option<Seating>,
    pub(super) role: Option<Role>,
    /// The address has a table or a seat, which this tab is to take up.
    is_due: bool,
    /// The open journey has a table, in this tab or in another.
    pub is_hosting: bool,
    /// The members that this device holds, if it is a seat.
    pub mine: Option<Vec<MemberId>>,
    /// Why a seat is out of touch.
    pub trouble: Option<String>,
    /// The last thing heard changed nothing that a screen shows.
    pub is_quiet: bool,
}

impl Intent {
    pub fn from_a_seat(intent: SeatIntent) -> Self {
        Self::Seats(Seating::Send(Box::new(intent)))
    }
}

impl App {
    pub fn is_seated(&self) -> bool {
        self.seats.mine.is_some()
    }

    /// Whether it is a seat that has yet to be sent the journey.
    pub fn is_in_the_lobby(&self) -> bool {
        self.is_seated() && self.label().is_none()
    }

    /// Takes up the table or the seat that the address has, unless this tab runs it already.
    pub(super) fn look_for_a_table(&mut self) {
        let is_seat = self.address.journey().is_some_and(is_a_seat);
        if is_seat != self.is_seated() {
            (self.seats.mine, self.seats.trouble) = (is_seat.then(Vec::new), None);
        }
        self.notice_the_table();
        self.seats.is_due = is_seat || self.seats.is_hosting;
    }

    pub(super) fn notice_the_table(&mut self) {
        let id = self.address.tab().and(self.address.journey()).filter(|_| !self.is_seated());
        self.seats.is_hosting = id.is_some_and(|id| self.stored(&table_key(id)).is_some());
    }

    pub(super) fn kept_seats(&self) -> Vec<(String, String)> {
        let seat = |key: String| {
            let id = key.strip_prefix(PREFIX)?.strip_suffix(":title")?;
            Some((id.to_owned(), self.device.get(&key)?))
        };
        self.device.keys().into_iter().filter_map(seat).collect()
    }

    /// Gives back an intent that is not for the seats.
    pub(super) fn offer_to_seats(&mut self, intent: Intent) -> Option<Intent> {
        match (self.seats.code, intent) {
            (Some(code), intent) => (code.intercept)(self, intent),
            (None, Intent::Seats(seating)) => {
                self.seats.held = Some(seating);
                None
            }
            (None, other) => Some(other),
        }
    }

    pub(super) fn take_seat_code(&mut self, code: Option<SeatCode>) {
        (self.seats.code, self.seats.is_loading) = (code, false);
        let held = self.seats.held.take();
        if code.is_none() {
            let text = "The part of Wayfare that seats players did not load. It needs one visit online.";
            (self.error, self.seats.is_due) = (Some(text.to_owned()), false);
        } else if let Some(seating) = held {
            self.offer_to_seats(Intent::Seats(seating));
        }
    }

    pub(super) fn hear_on_the_line(&mut self, heard: Heard) {
        if let Some(code) = self.seats.code {
            (code.hear)(self, heard);
        }
    }

    pub(super) fn settle_seats(&mut self) {
        let is_wanted = self.seats.is_due || self.seats.held.is_some();
        match self.seats.code {
            Some(code) => (code.settle)(self),
            None if is_wanted && !std::mem::replace(&mut self.seats.is_loading, true) => {
                self.ask(Request::LoadSeats)
            }
            None => {}
        }
    }
}
