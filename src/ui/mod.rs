//! The screens, as Leptos components. They draw the app's state and send intents.
//!
//! `store`, `later`, `parts` and `landscape` serve the screens, and `shell` puts those together.

mod home;
mod journal;
mod landscape;
mod later;
mod lobby;
mod map;
mod panels;
mod parts;
mod party;
mod route;
mod rules;
mod setup;
mod shell;
mod start;
mod store;
mod travel;

pub use start::start;
