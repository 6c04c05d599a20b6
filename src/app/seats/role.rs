//! Which end of the line this tab is, and what both ends do alike.

use super::guest::Guest;
use super::host::Host;
use super::{Dial, Heard, SeatCode, Seating, table_key};
use crate::app::forms::seats as forms;
use crate::app::{App, Intent, Request};
use crate::formats::packing::checksum;
use serde::de::DeserializeOwned;

/// A device that has been silent for so many seconds is taken to be away.
pub const PATIENCE: u32 = 6;
/// After so many seconds without a connection, the screen says why that may be.
pub const WORRY: u32 = 10;

/// A line that stays silent for so many seconds after a sleep is opened afresh.
pub const WAKING: u32 = 4;

pub const SEAT_CODE: SeatCode =
    SeatCode { intercept, hear, settle, step_form: forms::step_form, sheet: forms::sheet };

pub enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Role {
    fn id(&self) -> &str {
        match self {
            Self::Host(host) => &host.id,
            Self::Guest(guest) => &guest.id,
        }
    }

    /// Changes whenever a screen would.
    fn look(&self) -> u32 {
        match self {
            Self::Host(host) => checksum(&(host.company(), host.worry(), &host.kept.rounds)),
            Self::Guest(guest) => checksum(&(&guest.board, guest.trouble(), guest.progress())),
        }
    }
}

impl App {
    pub fn host(&self) -> Option<&Host> {
        if let Some(Role::Host(host)) = &self.seats.role { Some(host) } else { None }
    }

    pub fn guest(&self) -> Option<&Guest> {
        if let Some(Role::Guest(guest)) = &self.seats.role { Some(guest) } else { None }
    }

    pub(super) fn dial(&mut self, dial: Dial) {
        self.ask(Request::Dial(dial));
    }

    pub(super) fn random_bytes<const COUNT: usize>(&self) -> [u8; COUNT] {
        std::array::from_fn(|_| self.device.random() as u8)
    }

    pub(super) fn kept_table<T: DeserializeOwned>(&self, id: &str) -> Option<T> {
        crate::formats::packing::unpack(&self.stored(&table_key(id))?).ok()
    }

    /// Each run of a host or a guest has a higher one, so that an earlier run's messages are told apart.
    pub(super) fn epoch_after(&self, last: u32) -> u32 {
        last.saturating_add(1).max(self.now())
    }
}

fn intercept(app: &mut App, intent: Intent) -> Option<Intent> {
    // The tab that is being played in takes the table back from any other.
    app.seats.is_due |= app.seats.role.is_none() && app.seats.is_hosting && app.is_dm();
    let mut role = app.seats.role.take();
    let left = match (&mut role, intent) {
        (Some(Role::Guest(guest)), intent) => guest.intercept(app, intent),
        (Some(Role::Host(host)), Intent::Seats(seating)) => {
            host.act(app, seating);
            None
        }
        (None, Intent::Seats(seating)) => {
            match seating {
                Seating::Invite => Host::invite(app),
                Seating::Join { as_display } => Guest::accept(app, as_display),
                _ => app.look_for_a_table(),
            }
            None
        }
        (_, other) => Some(other),
    };
    app.seats.role = role;
    left
}

fn hear(app: &mut App, heard: Heard) {
    let Some(mut role) = app.seats.role.take() else { return };
    let look =
        |role: &Role, app: &App| (role.look(), app.edition, app.notice.clone(), app.maps.pictures.arrivals);
    let before = look(&role, app);
    match &mut role {
        Role::Host(host) => host.hear(app, heard),
        Role::Guest(guest) => guest.hear(app, heard),
    }
    app.seats.is_quiet = before == look(&role, app);
    app.seats.role = Some(role);
}

fn settle(app: &mut App) {
    let is_here = |role: &Role| {
        let is_current = match role {
            Role::Host(host) => app.seats.is_hosting && host.is_current(app),
            Role::Guest(guest) => guest.is_current(app),
        };
        app.address.journey() == Some(role.id()) && is_current
    };
    if app.seats.role.as_ref().is_some_and(|role| !is_here(role)) {
        let was_here = app.seats.role.take().is_some_and(|role| app.address.journey() == Some(role.id()));
        app.seats.trouble =
            (was_here && app.is_seated()).then(|| "This seat is open in another tab.".to_owned());
        app.seats.is_quiet = false;
        app.dial(Dial::Close);
    }
    let is_due = std::mem::take(&mut app.seats.is_due);
    let mut role = match app.seats.role.take() {
        None if is_due && app.is_seated() => Guest::resume(app).map(|guest| Role::Guest(Box::new(guest))),
        None if is_due => Host::resume(app).map(|host| Role::Host(Box::new(host))),
        running => running,
    };
    match &mut role {
        Some(Role::Host(host)) => host.settle(app),
        Some(Role::Guest(guest)) => guest.settle(app),
        None => {}
    }
    app.seats.role = role;
}
