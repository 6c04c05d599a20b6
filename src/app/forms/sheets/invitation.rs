//! What the DM and a player are told before anything leaves their devices.

use super::Sheet;
use crate::app::forms::part::parts;
use crate::app::forms::{BoxStyle, Emphasis, Layout, Part};
use crate::app::{Address, App, Field, Intent, Preference, Seating};
use crate::formats::invitation::{self, Invitation};
use crate::wording::units::list;

const PRIVACY: &str = "Public relays introduce the devices and see their addresses; the journey goes straight between the devices, encrypted.";

/// The panel about seats, before there are any and after.
pub fn seats(app: &App) -> Sheet {
    if let Some(sheet) = app.seats.code.and_then(|code| (code.sheet)(app)) {
        return sheet;
    } else if app.seats.is_hosting {
        return Sheet::new("Seats", vec![Part::para("Another tab runs this table.")])
            .main("Run it here", Intent::Seats(Seating::Reconnect));
    }
    let (own, problem) = (&app.preferences, app.preferences.connection().err());
    let connection = parts![
        app.text_box(
            Field::Relays,
            BoxStyle::Lines,
            "Relays",
            own.relays.as_deref().unwrap_or(invitation::RELAYS)
        ),
        app.text_box(
            Field::Servers,
            BoxStyle::Lines,
            "STUN and TURN servers",
            own.servers.as_deref().unwrap_or(invitation::SERVERS)
        ),
        Part::hint(
            "One to a line. Nostr relays, as wss://host. Servers as stun:host:port or turn:user:password@host:port; with none, the devices must share a network. The link carries them all."
        ),
        (own.relays.is_some() || own.servers.is_some())
            .then(|| Part::link("Use the usual ones", Intent::Prefer(Preference::UsualConnection))),
    ];
    let parts = parts![
        Part::para(
            "Each player scans a code, and gets their own job, die and vote on their phone. You still press the main button, and your secrets stay on this device."
        ),
        Part::para(PRIVACY),
        Part::fold("Connection", connection),
    ];
    let intent = problem.map_or(Intent::Seats(Seating::Invite), |problem| {
        Intent::Explain(format!("Under Connection: {problem}"))
    });
    Sheet::new("Invite players", parts).main("Show the code", intent)
}

/// The screen of an invitation, or of a seat that has no journey yet.
pub fn lobby(app: &App) -> Sheet {
    let Address::Join(packed) = &app.address else {
        let waiting =
            || Sheet::new("Your seat", vec![Part::text(Emphasis::Status, "Looking for the DM’s device…")]);
        return app.seats.code.and_then(|code| (code.sheet)(app)).unwrap_or_else(waiting);
    };
    let invitation = match Invitation::read(packed) {
        Ok(invitation) => invitation,
        Err(problem) => return Sheet::new("That link does not work", vec![Part::para(&problem)]),
    };
    let join = |as_display| Intent::Seats(Seating::Join { as_display });
    let parts = parts![
        Part::para("Your DM has a seat for you. Pick your character, and play their part from this phone."),
        Part::para(PRIVACY),
        Part::fold(
            "Connection",
            vec![Part::hint(&format!("This table uses {}.", list(&invitation.connection.hosts())))]
        ),
        Part::group(Layout::Buttons, vec![Part::button("Join as the table display", join(true))]),
    ];
    Sheet::new("You are invited", parts).main("Take a seat", join(false))
}
