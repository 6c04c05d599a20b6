//! A journey in a link's fragment, which a browser never sends to a server.

use super::packing::{Unreadable, pack, unpack};
use super::parcel::Parcel;

/// What comes between the app's address and the packed journey.
pub const MARK: &str = "#/open/";
/// The longest packed journey that a link carries.
pub const MOST_CHARACTERS: usize = 16_000;
/// With more steps than this, a journey is not worth packing to see whether it fits.
pub const MOST_STEPS: usize = 500;
/// The longest link that a QR code holds, and the longest that a camera reads from another phone.
pub const FITS_A_QR_CODE: usize = 2953;
pub const SCANS_EASILY: usize = 1000;

/// The link to `parcel` for the app at `address`; none if the journey is too long for one.
pub fn write(address: &str, parcel: &Parcel) -> Option<String> {
    let packed = pack(parcel);
    (packed.len() <= MOST_CHARACTERS).then(|| format!("{address}{MARK}{packed}"))
}

/// Reads the packed part of a link by `unpack`. It may be broken over lines, and followed by anything:
/// zlib knows where it ends.
pub(super) fn unpacked<T>(text: &str, unpack: fn(&str) -> Result<T, Unreadable>) -> Result<T, Unreadable> {
    let packed: String = text
        .split_once(MARK)
        .map_or(text, |parts| parts.1)
        .trim_start()
        .chars()
        .take(2 * MOST_CHARACTERS)
        .collect();
    let packed = ["%20", "%0A", "%0D"].iter().fold(packed, |packed, space| packed.replace(space, ""));
    let packed: String = packed.split_whitespace().collect();
    let (version, body) = packed.split_once('.').ok_or(Unreadable::Damaged)?;
    let length =
        body.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)).count();
    let body = &body[..length.min(MOST_CHARACTERS)];
    let whole = format!("{version}.{body}{}", "A".repeat(body.len().next_multiple_of(4) - body.len()));
    unpack(&whole).map_err(|fault| {
        if fault == Unreadable::Damaged && length > MOST_CHARACTERS { Unreadable::TooLarge } else { fault }
    })
}

/// Reads a whole link, or just its packed part.
pub fn read(text: &str) -> Result<Parcel, Unreadable> {
    let parcel: Parcel = unpacked(text, unpack)?;
    parcel.open().map(|_| parcel)
}

/// What to tell someone whose link did not open.
pub fn explain(fault: Unreadable) -> &'static str {
    match fault {
        Unreadable::Newer(_) => {
            "This link comes from a newer Wayfare. Update this one, then open the link again."
        }
        Unreadable::Damaged | Unreadable::Older => {
            "This link was cut short or changed on the way. Ask for it again, or for the file."
        }
        Unreadable::TooLarge => "This link holds more than a link may. Ask for the journey as a file.",
    }
}

/// A QR code's width in modules, and an SVG path that draws it.
pub fn qr_code(link: &str) -> Option<(u32, String)> {
    let code = qrcodegen::QrCode::encode_text(link, qrcodegen::QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    Some((code.size() as u32, dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect::<Vec<_>>().concat()))
}
