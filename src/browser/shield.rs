//! Keeps the second half of a double tap from landing on a screen that nobody has seen yet.
//!
//! For a moment, a small unseen patch lies where the finger was. The keyboard, and a tap anywhere
//! else, are never held up.

use super::{document, listen, window};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::MouseEvent;

/// Longer than a double tap, and shorter than anyone takes to read a button.
const MILLISECONDS: i32 = 250;

thread_local! {
    /// Where the finger or the mouse was, until a key is pressed or the patch is laid.
    static LAST_TAP: Cell<Option<(i32, i32)>> = const { Cell::new(None) };
    static IS_PRESSED: Cell<bool> = const { Cell::new(false) };
}

pub fn follow_taps() {
    listen(
        &window(),
        "pointerup",
        Box::new(|event| {
            let tap: MouseEvent = event.unchecked_into();
            LAST_TAP.set(Some((tap.client_x(), tap.client_y())));
        }),
    );
    listen(&window(), "keydown", Box::new(|_| LAST_TAP.set(None)));
    // A list that drops down swallows the release, and is answered with a pick or a key.
    for event in ["mousedown", "mouseup", "input", "keydown"] {
        listen(&window(), event, Box::new(move |_| IS_PRESSED.set(event == "mousedown")));
    }
}

/// For what would move a button from under the finger that is on it.
pub fn after_the_tap(work: Box<dyn FnOnce()>) {
    if IS_PRESSED.get() { super::device::after(20, || after_the_tap(work)) } else { work() }
}

/// A scene gets longer, since one more tap would play it unread.
pub fn raise(is_a_scene: bool) -> Option<()> {
    let (x, y) = LAST_TAP.take()?;
    let patch = window().document()?.create_element("div").ok()?;
    patch.set_class_name("shield");
    patch.set_attribute("style", &format!("left:{x}px;top:{y}px")).ok()?;
    // The focus stays where the new screen put it, and a phone does not look for a button nearby.
    listen(&patch, "mousedown", Box::new(|event| event.prevent_default()));
    // Whatever lies outside an open panel takes no taps.
    document::find("dialog[open]").or_else(|| document::find("body"))?.append_child(&patch).ok()?;
    super::device::after(if is_a_scene { 3 * MILLISECONDS } else { MILLISECONDS }, move || patch.remove());
    Some(())
}
