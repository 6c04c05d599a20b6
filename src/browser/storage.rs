//! localStorage, which may be blocked or full.

use super::{listen, window};
use crate::formats::shelf::{NotWritten, PREFIX, Shelf};
use crate::journey::Audience;
use wasm_bindgen::JsCast;

/// Looks the storage up on each use, so that saving resumes once a browser allows it again.
pub struct LocalShelf;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

impl Shelf for LocalShelf {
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
    window().session_storage().ok().flatten()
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
