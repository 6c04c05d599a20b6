//! A player's way to a seat, and out of it.

use crate::app::forms::part::parts;
use crate::app::forms::{Action, Emphasis, Layout, Part, Sheet, Viewing};
use crate::app::seats::SeatIntent;
use crate::app::seats::message::Board;
use crate::app::{Address, App, Intent, Seating};
use crate::rules::Member;
use crate::wording::units::percent;
use std::sync::Arc;

/// Each member of the party, to take or to let go.
pub fn members(Viewing { voice, .. }: Viewing, board: &Board) -> Option<Part> {
    let entry = |member: &Member| {
        let is_mine = board.own.members.contains(&member.id);
        let is_taken = board.others.iter().any(|place| place.members.contains(&member.id));
        let detail = match () {
            _ if is_mine && board.is_locked => "Yours",
            _ if is_mine => "Yours. Tap to let go",
            _ if is_taken => "On another phone",
            _ if board.is_locked => "The table is locked",
            _ => "",
        };
        let hold =
            Action::new(&voice.name(member.id), Intent::from_a_seat(SeatIntent::Hold(member.id, !is_mine)));
        Part::Entry(Arc::new(hold.detail(detail).only_if(!board.is_locked && !is_taken)))
    };
    Part::rows(voice.world.people().chain(voice.world.animals()).map(entry).collect())
}

pub fn sheet(app: &App) -> Option<Sheet> {
    let (id, guest) = (app.address.journey().filter(|_| app.is_seated())?, app.guest());
    let leave = |words| Part::link(words, Intent::Seats(Seating::Leave));
    if let Some((board, Some(members))) = guest
        .and_then(|guest| guest.board.as_ref())
        .and_then(|board| Some((board, app.viewing(|viewing| members(viewing, board))?)))
    {
        let links = vec![
            Part::link("Use as the table display", Intent::Go(Address::Display(id.to_owned()))),
            leave("Leave the table"),
        ];
        let parts =
            parts![Part::hint("You can hold more than one."), members, Part::group(Layout::Links, links)];
        return Some(
            Sheet::new(if board.own.members.len() > 1 { "Your characters" } else { "Your character" }, parts)
                .done(),
        );
    }
    let has_ended = guest.is_some_and(|guest| guest.has_ended());
    let status = match (&app.seats.trouble, guest.map(|guest| guest.progress())) {
        (Some(trouble), _) => trouble.clone(),
        (_, Some((here, all @ 1..))) => format!("Catching up: {}", percent(f64::from(here) / f64::from(all))),
        _ => "Looking for the DM’s device…".to_owned(),
    };
    let links = parts![
        (app.seats.trouble.is_some() && !has_ended)
            .then(|| Part::button("Try again", Intent::Seats(Seating::Reconnect))),
        guest.map(|_| leave(if has_ended { "Forget this table" } else { "Give up this seat" })),
    ];
    Some(Sheet::new(
        "Your seat",
        parts![Part::text(Emphasis::Status, &status), Part::group(Layout::Buttons, links)],
    ))
}
