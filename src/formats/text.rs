//! A picked file's bytes as text.

/// Refuses whatever is not UTF-8.
pub fn decode(bytes: &[u8]) -> Result<&str, String> {
    let advice = "It is not saved as UTF-8, so some of its letters would be lost. Save it again as UTF-8 (a spreadsheet calls that “CSV UTF-8”), or copy its text and paste it.";
    Ok(std::str::from_utf8(bytes).map_err(|_| advice)?.trim_start_matches('\u{feff}'))
}
