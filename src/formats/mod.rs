//! Bytes in and out: saves, exports, share links, imports and what people type.

pub mod almanac;
pub mod characters;
pub mod chronicle;
pub mod delivery;
pub mod encounters;
pub mod export;
pub mod grid;
pub mod invitation;
mod json;
pub mod link;
pub mod packing;
pub mod parcel;
pub mod raw_saves;
pub mod recovery;
pub mod save;
pub mod shelf;
pub mod text;
pub mod typed;
pub mod upgrade;
