//! Guessing what each column holds.

use super::headings::{ASIDE, CHANCE, COUNT, HIGH, LOW, ROLL, WEIGHT, has_word, is_a_setting};
use super::rolls;
use super::sections::Section;
use serde::{Deserialize, Serialize};

/// The heading of numbers that could be rolls or counts.
pub const IN_DOUBT: &str = "Roll or count";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Each of these three makes a table, named by its heading if there are several.
    Roll,
    Weight,
    Chance,
    /// The end of the range that the column before begins.
    HighestRoll,
    Text,
    /// Text that makes a table of its own, as for the day and for the night.
    OwnText,
    Unused,
    /// The DM must say.
    Unknown,
}

impl Role {
    pub const ALL: [Self; 7] =
        [Self::Roll, Self::HighestRoll, Self::Weight, Self::Chance, Self::Text, Self::OwnText, Self::Unused];

    pub(super) fn is_measure(self) -> bool {
        matches!(self, Self::Roll | Self::Weight | Self::Chance)
    }
}

/// What a column says of itself.
fn alone(section: &Section, column: usize) -> Role {
    let (heading, cells) = (section.heading(column), section.column(column));
    let count = cells.clone().count();
    let mostly =
        |holds: &dyn Fn(&str) -> bool| cells.clone().filter(|cell| holds(&cell.text)).count() * 2 > count;
    let (are_rolls, are_numbers) =
        (mostly(&|text| rolls::spans(text).is_some()), mostly(&|text| rolls::weight(text).is_some()));
    let are_ranged =
        cells.clone().any(|cell| rolls::spans(&cell.text).is_some() && rolls::chance(&cell.text).is_none());
    let names_a_die = !rolls::dice_in(heading).is_empty() || has_word(heading, ROLL);
    let starts_low = cells
        .clone()
        .next()
        .and_then(|cell| rolls::spans(&cell.text)?.first()?.0)
        .is_none_or(|low| low <= 4 || low == 11);
    match () {
        _ if heading == IN_DOUBT => Role::Unknown,
        _ if count == 0 || cells.clone().all(|cell| ["•", "*", "◦", "·"].contains(&&*cell.text)) => {
            Role::Unused
        }
        _ if are_rolls
            && column > 0
            && has_word(heading, HIGH)
            && has_word(section.heading(column - 1), LOW) =>
        {
            Role::HighestRoll
        }
        _ if are_rolls
            && (names_a_die || has_word(heading, LOW))
            && !has_word(heading, COUNT)
            && !has_word(heading, ASIDE) =>
        {
            Role::Roll
        }
        _ if are_numbers && has_word(heading, WEIGHT) && !mostly(&|text| text.ends_with('%')) => Role::Weight,
        _ if are_numbers && !are_ranged && has_word(heading, CHANCE)
            || mostly(&|text| text.ends_with('%') && rolls::chance(text).is_some()) =>
        {
            Role::Chance
        }
        _ if has_word(heading, ASIDE) && heading.len() < 12 => Role::Unused,
        _ if are_rolls
            && section.runs_on(column)
            && (starts_low || are_ranged && count > 1)
            && (column == 0 || !has_word(heading, COUNT)) =>
        {
            Role::Roll
        }
        _ if has_word(heading, COUNT) => Role::Text,
        _ if are_rolls
            && are_ranged
            && (column == 0 || is_a_setting(heading) || has_word(heading, CHANCE)) =>
        {
            Role::Roll
        }
        _ if are_numbers && is_a_setting(heading) => Role::Weight,
        _ if (are_numbers || are_rolls) && section.width() > 1
            || has_word(heading, WEIGHT) && section.width() > 1 =>
        {
            Role::Unknown
        }
        _ => Role::Text,
    }
}

pub fn guess(section: &Section) -> Vec<Role> {
    if section.heading(0) == super::lines::AS_WRITTEN {
        return vec![Role::Weight, Role::Text];
    }
    let mut roles: Vec<_> = (0..section.width()).map(|column| alone(section, column)).collect();
    if roles.starts_with(&[Role::Unknown, Role::Unknown]) && section.begins_with_bounds() {
        roles[..2].copy_from_slice(&[Role::Roll, Role::HighestRoll]);
    }
    let of_settings = |roles: &[Role], wanted: &dyn Fn(Role) -> bool| -> Vec<usize> {
        (0..roles.len())
            .filter(|&column| wanted(roles[column]) && is_a_setting(section.heading(column)))
            .collect()
    };
    let first = [Role::Roll, Role::Weight, Role::Chance].into_iter().find(|role| roles.contains(role));
    let by_setting = of_settings(&roles, &|role| role.is_measure());
    for (column, role) in roles.iter_mut().enumerate() {
        match *role {
            // Beside rolls, a chance only says the same again.
            Role::Weight | Role::Chance if Some(*role) != first && !by_setting.contains(&column) => {
                *role = Role::Unused
            }
            // Columns for terrains are alike, though one of weights may run on by chance.
            Role::Roll
                if by_setting.len() > 1
                    && !by_setting.contains(&column)
                    && section.column(column).all(|cell| cell.text.parse::<u16>().is_ok()) =>
            {
                *role = Role::Unused
            }
            Role::Unknown if first.is_some() && section.heading(column) != IN_DOUBT => {
                *role = if section.heading(column).is_empty() { Role::Text } else { Role::Unused }
            }
            _ => {}
        }
    }
    if by_setting.iter().any(|&column| roles[column] == Role::Weight) {
        let is_of_numbers =
            |column: &&usize| section.column(**column).all(|cell| rolls::weight(&cell.text).is_some());
        if by_setting.iter().all(|column| is_of_numbers(&column)) {
            by_setting.iter().for_each(|&column| roles[column] = Role::Weight);
        }
    }
    let texts = of_settings(&roles, &|role| role == Role::Text);
    if texts.len() > 1 && roles.iter().filter(|role| role.is_measure()).count() <= 1 {
        let (from, to) = (texts[0], texts[texts.len() - 1]);
        let is_alike = |column: usize| {
            (from..=to).contains(&column) || !super::headings::is_generic(section.heading(column))
        };
        (0..roles.len()).filter(|&column| is_alike(column)).for_each(|column| {
            if roles[column] == Role::Text {
                roles[column] = Role::OwnText;
            }
        });
    }
    roles
}
