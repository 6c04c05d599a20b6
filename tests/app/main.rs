//! The app layer, driven as the screens drive it: by the intents that its forms offer.

mod advice;
mod campaign;
mod entries;
mod exporting;
mod importing;
mod maps;
mod mending;
mod permission;
mod record;
mod results;
mod runs;
mod scenes;
mod schema;
mod seats;
mod secrets;
#[allow(dead_code)]
#[path = "../support/setups.rs"]
mod setups;
mod table;
mod tabs;
mod upgrade;
mod wear;
