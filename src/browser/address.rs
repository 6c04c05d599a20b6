//! The address bar and the back button. An open panel has a history entry, so that Back closes it.

use super::{listen, window};
use std::cell::Cell;
use wasm_bindgen::JsValue;

thread_local! {
    /// Set while the app itself steps back over a panel's entry.
    static LEAVING_PANEL: Cell<bool> = const { Cell::new(false) };
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Brings the history into line with the screen. `replace` leaves no way back to the last address.
pub fn show(wanted: &str, panel_open: bool, replace: bool) {
    let Some(history) = window().history().ok().filter(|_| !LEAVING_PANEL.get()) else { return };
    let mut on_panel = history.state().is_ok_and(|state| state.is_truthy());
    let current = fragment();
    if current != wanted && !(current.is_empty() && wanted == "#/") {
        let _ = match on_panel || replace {
            true => history.replace_state_with_url(&JsValue::NULL, "", Some(wanted)),
            false => history.push_state_with_url(&JsValue::NULL, "", Some(wanted)),
        };
        on_panel = false;
    }
    if panel_open && !on_panel {
        let _ = history.push_state(&JsValue::TRUE, "");
    } else if on_panel && !panel_open {
        LEAVING_PANEL.set(history.back().is_ok());
    }
}

/// Calls `handler` after each move through the history, saying whether a person made it.
pub fn on_move(handler: impl Fn(bool) + 'static) {
    // Stepping back over a panel's entry must not scroll the screen that the panel led to.
    let _ =
        window().history().map(|history| history.set_scroll_restoration(web_sys::ScrollRestoration::Manual));
    listen(&window(), "popstate", Box::new(move |_| handler(!LEAVING_PANEL.replace(false))));
}

pub fn open_window(fragment: &str) {
    let _ = window().open_with_url_and_target_and_features(
        fragment,
        "wayfare-display",
        "popup,width=1280,height=720",
    );
}
