//! A message on the line. Only the DM's device and the one seat can write it or read it.
//!
//! Its header keeps this layout in every release, so that another release is always recognised:
//! whom it is for, the release, the seat's public key, the sender's count, and a salt.

use crate::formats::packing::{from_bytes, to_bytes};
use crypto_box::aead::Aead;
use crypto_box::{PublicKey, SalsaBox, SecretKey};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub type Key = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Host,
    Seat,
}

impl To {
    /// The largest message that it takes, sealed or opened.
    pub const fn most_bytes(self) -> usize {
        match self {
            Self::Host => 32 << 10,
            Self::Seat => 4 << 20,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub to: To,
    pub release: u32,
    pub seat: Key,
    /// Rises with each message that one device sends.
    pub order: u64,
    /// Keeps nonces apart even if a device loses count.
    pub salt: u64,
}

impl Header {
    pub fn bytes(&self) -> Vec<u8> {
        let (release, order, salt) =
            (self.release.to_le_bytes(), self.order.to_le_bytes(), self.salt.to_le_bytes());
        [&[self.to as u8][..], &release, &self.seat, &order, &salt].concat()
    }

    /// The header and the sealed rest, if the message is for that end and not too large.
    pub fn read(bytes: &[u8], to: To) -> Option<(Self, &[u8])> {
        let rest = bytes.strip_prefix(&[to as u8]).filter(|_| bytes.len() <= to.most_bytes())?;
        let (release, rest) = rest.split_first_chunk()?;
        let (seat, rest) = rest.split_first_chunk()?;
        let (order, rest) = rest.split_first_chunk()?;
        let (salt, rest) = rest.split_first_chunk()?;
        let (release, order, salt) =
            (u32::from_le_bytes(*release), u64::from_le_bytes(*order), u64::from_le_bytes(*salt));
        Some((Self { to, release, seat: *seat, order, salt }, rest))
    }

    /// It holds the direction and the count, so that neither can be changed on the way.
    fn nonce(&self) -> crypto_box::Nonce {
        [self.order, self.salt, self.to as u64].into_iter().flat_map(u64::to_le_bytes).collect()
    }
}

pub fn public_key(secret: Key) -> Key {
    SecretKey::from(secret).public_key().to_bytes()
}

/// The key that two devices share.
pub struct Seal(SalsaBox);

impl Seal {
    pub fn between(own_secret: Key, other: Key) -> Self {
        Self(SalsaBox::new(&PublicKey::from(other), &SecretKey::from(own_secret)))
    }

    pub fn close<T: Serialize>(&self, header: Header, message: &T) -> Vec<u8> {
        let packed = compress_to_vec(&to_bytes(message), 1);
        [header.bytes(), self.0.encrypt(&header.nonce(), &packed[..]).unwrap_or_default()].concat()
    }

    pub fn open<T: DeserializeOwned>(&self, header: Header, sealed: &[u8]) -> Option<T> {
        let packed = self.0.decrypt(&header.nonce(), sealed).ok()?;
        from_bytes(&decompress_to_vec_with_limit(&packed, header.to.most_bytes()).ok()?).ok()
    }
}
