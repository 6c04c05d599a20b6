//! Bytes in and out: saves, exports, share links, imports and what people type.

pub mod characters;
pub mod chronicle;
pub mod encounters;
pub mod errand;
pub mod export;
pub mod link;
pub mod packing;
pub mod parcel;
pub mod save;
pub mod shelf;
pub mod typed;
