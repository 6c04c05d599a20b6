//! What is left on screen after a panic: a way to reload, and a way to take the saves along.

use super::device::Browser;
use super::{document, files};
use crate::formats::save::Save;
use crate::formats::shelf::{self, MemoryShelf, PREFIX};
use std::cell::{Cell, RefCell};

const FILE: &str = "wayfare-saves.txt";
const PAGE: &str = r#"<main class="splash"><h1>Wayfare has stopped</h1>
<p>Something went wrong inside the app. Every step that was saved is still on this device.</p>
<p><a class="button main" href="">Reload</a> <a class="button" id="rescue">Download the saves</a></p>
<p>Import reads that file.</p><p class="soft" id="fault"></p></main>"#;

thread_local! {
    static SAVES: Cell<fn() -> String> = const { Cell::new(String::new) };
    static UNSAVED: RefCell<Vec<Save>> = const { RefCell::new(Vec::new()) };
}

/// Notes the journeys that exist only in memory, so that a crash can still hand them over.
pub fn hold(unsaved: Vec<Save>) {
    UNSAVED.set(unsaved);
}

/// Until that code has loaded, nothing has been saved.
pub fn hand_over(saves: fn() -> String) {
    SAVES.set(saves);
}

pub fn raw_saves() -> String {
    let memory = MemoryShelf::default();
    for save in UNSAVED.with_borrow(Vec::clone) {
        let name = save.label.name_with("unsaved");
        let _ =
            Save::new(format!("{}0", save.id), name, save.label.holds, save.journey).write_new(&memory, 0);
    }
    shelf::dump(&[&Browser, &memory], PREFIX)
}

/// Every save as it is stored. Unlike an export, this needs no worker.
pub fn download_saves() {
    files::download(FILE, &raw_saves());
}

/// A panic aborts the app, so the page is built by hand, and its links need no code behind them.
pub fn install() {
    std::panic::set_hook(Box::new(|fault| {
        let saves = files::address_of(FILE, &SAVES.get()());
        document::find("body").inspect(|body| body.set_inner_html(PAGE));
        document::find("#fault").inspect(|line| line.set_text_content(Some(&fault.to_string())));
        if let Some((link, saves)) = document::find("#rescue").zip(saves) {
            let _ = link.set_attribute("href", &saves).and(link.set_attribute("download", FILE));
        }
    }));
}
