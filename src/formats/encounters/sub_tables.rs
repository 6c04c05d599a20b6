//! Giving each table a name of its own, and letting a row roll on another.

use super::Block;
use super::headings::{is_generic, words};
use crate::rules::EncounterTable;
use crate::rules::limits::NAME_CHARACTERS;

/// The text with "roll on the Ruins table" as `[Ruins]`, if it says so.
fn linked(text: &str, name: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let own: Vec<_> =
        words(name).filter(|word| !is_generic(word) && !word.eq_ignore_ascii_case("table")).collect();
    let (start, after) =
        [name.to_owned(), own.join(" ")].into_iter().filter(|name| !name.is_empty()).find_map(|name| {
            let at = lower.rfind(&name.to_ascii_lowercase())?;
            let lead = lower[..at].trim_end_matches(['"', '“', ' ']);
            let lead = ["the", "table"]
                .iter()
                .fold(lead, |lead, word| lead.strip_suffix(word).unwrap_or(lead).trim_end());
            let start = ["roll on", "roll again on", "roll once on", "reroll on", "see", "use"]
                .iter()
                .find_map(|verb| lead.strip_suffix(verb));
            Some((start.filter(|start| !start.ends_with(char::is_alphabetic))?.len(), at + name.len()))
        })?;
    let rest = ["\"", "”", " encounters", " encounter", " sub-table", " subtable", " table", " below"]
        .iter()
        .fold(&lower[after..], |rest, word| rest.strip_prefix(word).unwrap_or(rest));
    let rest = if start == 0 && rest == "." { "" } else { &text[text.len() - rest.len()..] };
    (!rest.starts_with(char::is_alphanumeric)).then(|| format!("{}[{name}]{rest}", &text[..start]))
}

pub fn link(blocks: &mut [Block], usual: &str) {
    let mut tables: Vec<&mut EncounterTable> =
        blocks.iter_mut().flat_map(|block| block.tables.iter_mut().flatten()).collect();
    let mut names: Vec<String> = Vec::new();
    for table in &mut tables {
        let plain = [table.name.trim(), usual.trim(), "Encounters"]
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_default();
        let plain: String = plain.chars().take(NAME_CHARACTERS - 6).collect();
        let mut numbered = (1..).map(|nth| if nth == 1 { plain.clone() } else { format!("{plain} {nth}") });
        table.name = numbered
            .find(|name| names.iter().all(|other| !other.eq_ignore_ascii_case(name)))
            .unwrap_or_default();
        names.push(table.name.clone());
    }
    for table in tables {
        let points_on = |row: &&mut (u16, String)| super::headings::has_word(&row.1, "roll reroll see use");
        for (_, text) in table.rows.iter_mut().filter(points_on) {
            if let Some(new) =
                names.iter().filter(|name| **name != table.name).find_map(|name| linked(text, name))
            {
                *text = new;
            }
        }
    }
}
