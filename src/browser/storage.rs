//! localStorage, which may be blocked or full.

use super::device::Browser;
use super::{listen, window};
use crate::formats::shelf::{NotWritten, PREFIX, Shelf};
use crate::journey::Audience;
use gloo_storage::{LocalStorage, SessionStorage, Storage};
use wasm_bindgen::JsCast;

/// gloo-storage throws where storage is blocked, so each use probes first. Saving then resumes once a
/// browser allows it again. Texts go in raw, since they are packed already.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw())
}

/// Whether Wayfare has stored nothing here.
pub fn is_empty() -> bool {
    Browser.keys().is_empty()
}

impl Shelf for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NotWritten> {
        storage().and_then(|storage| storage.set_item(key, text).ok()).ok_or(NotWritten)
    }

    fn remove(&self, key: &str) {
        storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten());
        keys.filter(|key| key.starts_with(PREFIX)).collect()
    }
}

/// Calls `handler` with the key whenever another tab writes one of Wayfare's; with "" if it clears all.
pub fn on_change(handler: impl Fn(&str) + 'static) {
    listen(
        &window(),
        "storage",
        Box::new(move |event| {
            let key = event.unchecked_into::<web_sys::StorageEvent>().key().unwrap_or_default();
            if key.is_empty() || key.starts_with(PREFIX) {
                handler(&key);
            }
        }),
    );
}

const AUDIENCE: &str = "wayfare:audience";

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok().flatten().map(|_| SessionStorage::raw())
}

/// Who this tab was last showing the journey to.
pub fn tab_audience() -> Option<Audience> {
    let stored = tab_storage()?.get_item(AUDIENCE).ok().flatten()?;
    Some(if stored == "dm" { Audience::Dm } else { Audience::Players })
}

pub fn set_tab_audience(audience: Audience) {
    tab_storage()
        .map(|storage| storage.set_item(AUDIENCE, if audience == Audience::Dm { "dm" } else { "players" }));
}
