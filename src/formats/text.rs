//! A picked file's bytes as text.

/// Refuses whatever is not UTF-8.
pub fn decode(bytes: &[u8]) -> Result<&str, String> {
    let advice = "It is not saved as UTF-8, so some of its letters would be lost. Save it again as UTF-8 (a spreadsheet calls that “CSV UTF-8”), or copy its text and paste it.";
    Ok(std::str::from_utf8(bytes).map_err(|_| advice)?.trim_start_matches('\u{feff}'))
}

/// Names what a text that is no text really is, as in "It is an image."
pub fn binary_kind(text: &str) -> Option<&'static str> {
    let start: String = text.chars().take(400).collect();
    let begins =
        |marks: &[&str]| marks.iter().any(|mark| start.trim_start_matches('\u{fffd}').starts_with(mark));
    let is_binary = start.contains(|c: char| c < '\t');
    let is_image =
        begins(&["PNG", "GIF8", "RIFF"]) || ["JFIF", "Exif", "ftyp"].iter().any(|mark| start.contains(mark));
    Some(match () {
        _ if begins(&["%PDF"]) => "It is a PDF, which Wayfare cannot read.",
        _ if is_binary && is_image => "It is an image.",
        _ if begins(&["PK\u{3}", "\u{11}"]) => {
            "It is a workbook or a zip file. Copy the cells and paste them, or save the sheet as CSV."
        }
        _ if begins(&["{\\rtf"]) => "It is a formatted document.",
        _ if is_binary
            && !start.contains("\0\0\0")
            && start.matches('\0').count() * 4 > start.chars().count() =>
        {
            "It is saved as UTF-16. Save it again as UTF-8."
        }
        _ if is_binary => "It is not a text file.",
        _ => return None,
    })
}

/// The same as [`decode`], but a file that is no text at all is told what it is.
pub fn decode_or_name(bytes: &[u8]) -> Result<&str, String> {
    decode(bytes).map_err(|advice| {
        binary_kind(&String::from_utf8_lossy(&bytes[..bytes.len().min(400)])).map_or(advice, str::to_owned)
    })
}
