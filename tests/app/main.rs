//! The app layer, driven as the screens drive it: by the intents that its forms offer.

mod advice;
mod entries;
mod mending;
mod permission;
mod results;
mod runs;
mod schema;
#[allow(dead_code)]
#[path = "../support/setups.rs"]
mod setups;
mod table;
mod upgrade;
