//! What passes between the app and the browser.

use super::Handover;
use super::errand::{Answer, Errand};
use super::maps::MapCode;
use super::maps::pictures::{Darkroom, Developed};
use super::seats::{Dial, Heard, SeatCode};
use crate::formats::shelf::Shelf;
use crate::journey::Audience;

/// What the app needs an answer from at once. A save must be checked against storage as it is written.
pub trait Device: Shelf {
    /// Minutes since 1970.
    fn now(&self) -> u32;

    /// 48 random bits, which JSON carries without loss.
    fn random(&self) -> u64;

    /// The app's address, without a query or a fragment.
    fn home_address(&self) -> String;

    fn can_keep_awake(&self) -> bool;
    /// Differs between any two releases.
    fn release(&self) -> u32;
}

/// Where the keyboard should be once the next screen is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Heading,
    Mistake,
}

/// Something for the browser to do.
pub enum Request {
    Focus(Focus),
    /// The app's address takes the place of the last one in the history.
    ReplaceAddress,
    /// With the ticket that its answer will bear.
    Errand(u32, Errand),
    /// A file's name and text. The browser says how it went.
    HandOver(Handover, String, String),
    /// Opens a window at that fragment.
    OpenWindow(String),
    /// Asks for the lock of that name, and keeps it for a while after [`News::Locked`].
    Lock(String),
    KeepAwake(bool),
    /// Asks the browser not to evict the site's storage.
    Persist,
    RememberAudience(Audience),
    TakeUpdate,
    /// Is answered by [`News::SeatCode`].
    LoadSeats,
    Dial(Dial),
    /// Is answered by [`News::MapCode`].
    LoadMaps,
    Darkroom(Darkroom),
}

/// Something that the browser has to say.
pub enum News {
    /// The address bar's fragment, as the page loads and after a move through the history.
    Address(String),
    /// Another tab wrote that key; empty if it cleared them all.
    Stored(String),
    /// The page is in view again.
    Returned,
    /// It is time to offer storage what it refused.
    RetryDue,
    /// The code that a first visit did without has loaded.
    Loaded,
    Locked(String),
    /// The page is out of view, and may never run again.
    Leaving,
    Answer(u32, Answer),
    WorkerFailed,
    /// Each picked file's name and bytes, or why they cannot be had.
    Picked(Result<Vec<(String, Vec<u8>)>, String>),
    HandedOver(Handover, bool),
    Wide(bool),
    WorksOffline,
    UpdateWaits,
    /// None if it would not load.
    SeatCode(Option<SeatCode>),
    Line(Heard),
    MapCode(Option<MapCode>),
    Developed(Developed),
}
