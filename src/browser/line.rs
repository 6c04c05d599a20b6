//! The line to the table's other devices. `line.js` holds the library, and is fetched on the first call.

use super::script::with_script;
use super::{call, device};
use crate::app::{Dial, Heard, News};
use crate::formats::invitation::{Invitation, hex};
use js_sys::{Array, Uint8Array};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

thread_local! {
    static MODULE: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    /// Counts the calls to open and to close, so that a slow load does not open a line that is unwanted by then.
    static CALLS: Cell<u32> = const { Cell::new(0) };
    static IS_OPEN: Cell<Option<bool>> = const { Cell::new(None) };
}

fn on_module(method: &str, argument: &JsValue) -> Option<JsValue> {
    call(&MODULE.with_borrow(Clone::clone)?, method, argument)
}

fn open(invitation: &Invitation, tell: fn(News)) {
    let connection = &invitation.connection;
    let texts = |texts: &[&String]| texts.iter().map(|text| JsValue::from_str(text)).collect::<Array>();
    let servers: Array = connection
        .servers
        .iter()
        .map(|server| texts(&[&server.url, &server.user, &server.password]))
        .collect();
    let on_peer = Closure::<dyn Fn(String, JsValue)>::new(move |peer, what: JsValue| {
        tell(News::Line(match what.as_bool() {
            Some(true) => Heard::Came(peer),
            Some(false) => Heard::Went(peer),
            None => Heard::Message(peer, Uint8Array::new(&what).to_vec()),
        }))
    });
    let relays = texts(&connection.relays.iter().collect::<Vec<_>>());
    let argument = Array::of5(
        &invitation.room().into(),
        &hex(&invitation.password).into(),
        &relays,
        &servers,
        &on_peer.into_js_value(),
    );
    // The library keeps a relay for as long as it lives, so each list of relays gets a copy of its own.
    let this_call = CALLS.get();
    with_script(
        "line",
        &connection.relays.join(","),
        Box::new(move |module| {
            if CALLS.get() == this_call {
                MODULE.set(module);
                on_module("open", &argument);
            }
        }),
    );
}

pub fn dial(dial: Dial, tell: fn(News)) {
    if let Dial::Send(peer, bytes) = dial {
        on_module("send", &Array::of2(&peer.into(), &Uint8Array::from(&bytes[..])));
        return;
    }
    CALLS.set(CALLS.get() + 1);
    on_module("close", &JsValue::UNDEFINED);
    if IS_OPEN.replace(Some(matches!(dial, Dial::Open(_)))).is_none() {
        device::every(1000, move || {
            if IS_OPEN.get() == Some(true) {
                let has_relay = on_module("hasRelay", &JsValue::UNDEFINED).is_some_and(|has| has.is_truthy());
                tell(News::Line(Heard::Tick { has_relay }));
            }
        });
    }
    if let Dial::Open(invitation) = dial {
        open(&invitation, tell);
    }
}
