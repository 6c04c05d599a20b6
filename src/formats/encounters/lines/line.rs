//! One line of plain text, and the roll, weight or chance that it may carry.

use crate::formats::encounters::rolls::{self, DASHES, number};
use crate::formats::grid::{Cell, markup};

const TIMES: [char; 3] = ['x', 'X', '×'];

pub struct Line {
    pub number: usize,
    pub indent: usize,
    /// An empty line is above it.
    pub is_apart: bool,
    pub is_bulleted: bool,
    /// With whether it is a percentage.
    pub weight: Option<(f64, bool)>,
    pub roll: Option<String>,
    /// The roll is set apart by more than a space, so it cannot be a count as in "3 goblins".
    pub is_firm: bool,
    /// Without its bullet.
    pub whole: String,
    /// Without its weight or roll as well.
    pub text: String,
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

/// "3x Wolves"
pub fn weight_before(text: &str) -> Option<(u16, &str)> {
    let (weight, rest) = number(text)?;
    let rest = rest.trim_start().strip_prefix(TIMES).filter(|rest| ends_word(rest))?;
    Some((weight, rest.trim()))
}

/// "Wolves x3" or "Wolves (x3)"
fn weight_after(text: &str) -> Option<(u16, &str)> {
    let (before, after) = text.rsplit_once(TIMES)?;
    let (weight, rest) = number(after.trim_start())?;
    let before = if rest == ")" { before.strip_suffix('(')? } else { before };
    let is_apart = before.ends_with(char::is_whitespace) && matches!(rest, "" | ")");
    is_apart.then(|| (weight, before.trim_end().trim_end_matches(',')))
}

/// "30% Wolves", "Wolves (30%)" or "Wolves: 30 %"
fn percentage(text: &str) -> Option<(f64, &str)> {
    let is_mark = |c: char| c.is_whitespace() || DASHES.contains(&c) || ":,()[]".contains(c);
    let (before, after) = text.split_once('%')?;
    let words = before.trim_end().trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let (share, after) = (
        rolls::chance(before.trim_end().strip_prefix(words)?)?,
        after.strip_prefix(" chance").unwrap_or(after),
    );
    let (words, after) = (words.trim_matches(is_mark), after.trim_start_matches(is_mark));
    (words.is_empty() != after.trim_matches('.').is_empty())
        .then_some((share, if words.is_empty() { after } else { words }))
}

/// The longest roll that the text opens with, whether it is firm, and what follows it.
fn leading_roll(text: &str) -> Option<(&str, bool, &str)> {
    let ends = text
        .char_indices()
        .take(32)
        .filter(|(_, c)| c.is_whitespace() || ".:);=]".contains(*c))
        .map(|found| found.0);
    let ends: Vec<_> = ends.chain((text.len() <= 32).then_some(text.len())).collect();
    let is_roll = |&&end: &&usize| {
        let (roll, after) = text.split_at(end);
        // "1.5 miles" and "1,000 bats"
        let is_a_quantity = after.strip_prefix('.').and_then(number).is_some_and(|found| ends_word(found.1))
            || roll.contains(",00");
        !is_a_quantity
            && !roll.ends_with(['.', ':', ')', ']', ' '])
            && !roll.contains(". ")
            && rolls::spans(roll).is_some()
            && (!roll.contains(char::is_alphabetic)
                || roll.contains(" to ")
                || roll.contains(" or ")
                || roll.contains("and "))
    };
    let (roll, rest) = text.split_at(*ends.iter().rfind(is_roll)?);
    let after_mark = rest.trim_start().strip_prefix(['.', ':', ')', ';', '=', ']']);
    let after_mark =
        after_mark.or(rest.trim_start().strip_prefix(DASHES).filter(|after| after.starts_with(' ')));
    let entry = after_mark.unwrap_or(rest).trim_start_matches(['.', ':']).trim();
    let is_a_range = roll.parse::<u16>().is_err() && !entry.starts_with(char::is_lowercase);
    Some((roll, after_mark.is_some() || rest.starts_with('\t') || roll.starts_with('0') || is_a_range, entry))
}

impl Line {
    pub fn new(number: usize, raw: &str, is_apart: bool) -> Self {
        let (indent, raw) = (
            raw.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum(),
            raw.trim(),
        );
        let bullet = raw.strip_prefix(['-', '*', '+', '–', '—']).filter(|rest| ends_word(rest));
        let bullet = bullet.or(raw.strip_prefix(['•', '◦', '·', '▪', '●']));
        let bare = bullet.unwrap_or(raw).trim();
        let inner = bare
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|inner| !inner.replace("\"\"", "").contains('"'));
        let whole =
            markup::plain(&inner.map_or_else(|| bare.to_owned(), |inner| inner.replace("\"\"", "\"")))
                .replace('\u{a0}', " ");
        let mut line = Self {
            number,
            indent,
            is_apart,
            is_bulleted: bullet.is_some(),
            weight: None,
            roll: None,
            is_firm: false,
            text: whole.clone(),
            whole: whole.replace('\t', " "),
        };
        let weight = |(weight, text): (u16, &str), is_a_chance| {
            (Some((f64::from(weight), is_a_chance)), text.to_owned())
        };
        if let Some(found) = weight_before(&whole) {
            (line.weight, line.text) = weight(found, false);
        } else if let Some((share, text)) =
            percentage(&whole).filter(|_| leading_roll(&whole).is_none_or(|roll| !roll.1))
        {
            (line.weight, line.text) = (Some((share, true)), text.to_owned());
        } else if let Some(found) =
            weight_after(&whole).filter(|_| leading_roll(&whole).is_none_or(|roll| !roll.1))
        {
            (line.weight, line.text) = weight(found, false);
        } else if let Some((roll, is_firm, text)) = leading_roll(&whole) {
            (line.roll, line.is_firm, line.text) =
                (Some(roll.to_owned()), is_firm || bare.starts_with("**"), text.replace('\t', ", "));
        }
        line
    }

    pub fn cell(&self) -> Cell {
        Cell::new(self.number, &self.whole)
    }

    pub fn lowest(&self) -> Option<u16> {
        rolls::spans(self.roll.as_ref()?)?.first().map(|span| span.0.unwrap_or(1))
    }

    pub fn highest(&self) -> Option<u16> {
        rolls::spans(self.roll.as_ref()?)?.last()?.1
    }
}
