//! Somewhere to keep texts by key: localStorage in a browser, memory elsewhere.

use std::cell::RefCell;

/// Other sites on the same host share the storage, so every key of Wayfare's starts with this.
pub const PREFIX: &str = "wayfare:";
const DUMP_TITLE: &str = "wayfare storage";

/// The write failed, and the key holds what it held before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotWritten;

pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), NotWritten>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct MemoryShelf(RefCell<Vec<(String, String)>>);

impl Shelf for MemoryShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NotWritten> {
        self.remove(key);
        self.0.borrow_mut().push((key.to_owned(), text.to_owned()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|entry| entry.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|entry| entry.0.clone()).collect()
    }
}

/// The keys that start with `prefix`, a line each with its text as stored. It reads nothing, so it
/// serves for a damaged save and after a crash.
pub fn dump(shelves: &[&dyn Shelf], prefix: &str) -> String {
    let mut dump = format!("{DUMP_TITLE}\n");
    for shelf in shelves {
        for key in shelf.keys().iter().filter(|key| key.starts_with(prefix)) {
            dump += &format!("{key} {}\n", shelf.get(key).unwrap_or_default());
        }
    }
    dump
}

/// The shelf that a [`dump`] was made of; none for any other text.
pub fn undump(text: &str) -> Option<MemoryShelf> {
    let lines = text.trim_start().strip_prefix(DUMP_TITLE)?.lines();
    let entries = lines.filter_map(|line| line.trim().split_once(' '));
    Some(MemoryShelf(RefCell::new(entries.map(|(key, text)| (key.to_owned(), text.to_owned())).collect())))
}
