//! Values as compact text: the format version, a dot, then postcard in zlib in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of every stored and exported format.
pub const VERSION: u32 = 2;
/// The most that one packed text may expand to.
pub const MOST_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    /// Written by a later release, in that format version.
    Newer(u32),
    /// Written by an earlier release. [`upgrade`](super::upgrade) reads it.
    Older,
    Damaged,
    TooLarge,
}

pub fn to_bytes<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    // Writing to a vector fails only for types that Wayfare does not have.
    postcard::to_vec(value).unwrap_or_default()
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    postcard::from_bytes_exact(bytes).map_err(|_| Unreadable::Damaged)
}

pub fn pack<T: Serialize + ?Sized>(value: &T) -> String {
    deflate(&to_bytes(value))
}

pub fn unpack<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    unpack_within(text, MOST_BYTES)
}

pub fn unpack_within<T: DeserializeOwned>(text: &str, most_bytes: usize) -> Result<T, Unreadable> {
    from_bytes(&inflate(text, VERSION, most_bytes)?)
}

/// Tells values apart without keeping them.
pub fn checksum<T: Serialize + ?Sized>(value: &T) -> u32 {
    adler2::adler32_slice(&to_bytes(value))
}

fn deflate(bytes: &[u8]) -> String {
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)))
}

/// The bytes in a text that is in the `wanted` format version.
pub(super) fn inflate(text: &str, wanted: u32, most_bytes: usize) -> Result<Vec<u8>, Unreadable> {
    let (version, body) = text.split_once('.').ok_or(Unreadable::Damaged)?;
    match version.parse() {
        Ok(version) if version == wanted => {}
        Ok(1..VERSION) => return Err(Unreadable::Older),
        Ok(version) if version > VERSION => return Err(Unreadable::Newer(version)),
        _ => return Err(Unreadable::Damaged),
    }
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| Unreadable::Damaged)?;
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, most_bytes).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => Unreadable::TooLarge,
            _ => Unreadable::Damaged,
        }
    })
}
