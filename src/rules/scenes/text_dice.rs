//! The dice in a scene's text, such as "2d4+1 wolves".

use std::ops::Range;

const MOST_DICE: u32 = 100;
const MOST_SIDES: u32 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct TextDice {
    pub count: u32,
    pub sides: u32,
    pub bonus: i32,
}

impl TextDice {
    pub fn total(&self, dice: &mut impl rand::RngExt) -> i32 {
        (0..self.count).fold(self.bonus, |sum, _| sum + dice.random_range(1..=self.sides) as i32)
    }
}

fn digits(text: &str) -> (Option<u32>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (text[..text.len() - rest.len()].parse().ok(), rest)
}

/// The dice that the text starts with, and what follows them.
fn leading(text: &str) -> Option<(TextDice, &str)> {
    let (count, rest) = digits(text);
    let (sides, rest) = digits(rest.strip_prefix(['d', 'D'])?);
    let is_whole = |rest: &str| !rest.starts_with(char::is_alphanumeric);
    let bonus = [('+', 1), ('-', -1), ('−', -1)].into_iter().find_map(|(mark, sign)| {
        let (bonus, rest) = digits(rest.trim_start_matches(' ').strip_prefix(mark)?.trim_start_matches(' '));
        Some((sign * bonus.filter(|&bonus| bonus <= MOST_SIDES && is_whole(rest))? as i32, rest))
    });
    let (bonus, rest) = bonus.unwrap_or((0, rest));
    let dice = TextDice { count: count.unwrap_or(1), sides: sides?, bonus };
    let is_sane = (1..=MOST_DICE).contains(&dice.count) && (2..=MOST_SIDES).contains(&dice.sides);
    (is_sane && is_whole(rest)).then_some((dice, rest))
}

/// Where each expression stands. A die after a plus is a bonus, as in "+d4", and stays as it is.
fn expressions(text: &str) -> Vec<(Range<usize>, TextDice)> {
    let mut found = Vec::<(Range<usize>, _)>::new();
    for (at, pair) in text.as_bytes().array_windows().enumerate() {
        let [b'd' | b'D', b'0'..=b'9'] = pair else { continue };
        let before = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        let start = before.len();
        let is_free = !before.ends_with(|c: char| c.is_alphanumeric() || c == '+')
            && found.last().is_none_or(|last| last.0.end <= start);
        if let Some((dice, rest)) = leading(&text[start..]).filter(|_| is_free) {
            found.push((start..text.len() - rest.len(), dice));
        }
    }
    found
}

/// The text with a number for each expression. The same dice before the same word are one roll, so
/// that a note can speak of the "2d4 wolves" that are read aloud.
pub(super) fn rolled(text: &str, roll: &mut dyn FnMut(TextDice) -> i32) -> String {
    let (mut result, mut from, mut known) = (String::new(), 0, Vec::new());
    for (range, dice) in expressions(text) {
        let key = (dice, text[range.end..].split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()));
        let number =
            known.iter().find(|(other, _)| *other == key).map_or_else(|| roll(dice), |known| known.1);
        known.push((key, number));
        result.extend([&text[from..range.start], &number.max(0).to_string()]);
        from = range.end;
    }
    result + &text[from..]
}
