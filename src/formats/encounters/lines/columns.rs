//! Tables of several columns that have nothing but spaces between them.

use super::line::Line;
use crate::formats::encounters::rolls::{self, DASHES};
use crate::formats::encounters::sections::Section;
use crate::formats::grid::{Cell, Grid, Row};

fn is_roll(word: &str) -> bool {
    word.chars().all(|c| DASHES.contains(&c))
        || !word.contains(char::is_alphabetic) && !word.ends_with(['.', ')']) && rolls::spans(word).is_some()
}

/// `leading` rolls, the text, and `trailing` rolls.
fn around_text(line: &Line, leading: usize, trailing: usize) -> Option<Row> {
    let words: Vec<_> = line.whole.split_whitespace().collect();
    let (before, rest) = words.split_at_checked(leading)?;
    let (text, after) =
        rest.split_at_checked(rest.len().checked_sub(trailing).filter(|&words| words > 0)?)?;
    let text = text.join(" ");
    let cells = before.iter().copied().chain([&text[..]]).chain(after.iter().copied());
    before
        .iter()
        .chain(after)
        .all(|word| is_roll(word))
        .then(|| cells.map(|text| Cell::new(line.number, text)).collect())
}

/// "1 Wolves 7 Bears". `next` is the roll that the right half has come to.
fn two_halves(line: &Line, next: &mut Option<u16>) -> Option<Row> {
    let words: Vec<_> = line.text.split_whitespace().collect();
    let is_it = |&at: &usize| {
        let low = rolls::spans(words[at]).and_then(|spans| spans[0].0).filter(|_| is_roll(words[at]));
        low.is_some()
            && next.map_or(!words[at + 1].starts_with(char::is_lowercase), |next| {
                Some(next) == low || low == Some(0)
            })
    };
    let at = (1..words.len().saturating_sub(1)).find(is_it).unwrap_or(words.len());
    *next = words
        .get(at)
        .and_then(|word| rolls::spans(word)?.last()?.1)
        .map(|high| high.saturating_add(1))
        .or(*next);
    let cells = [
        line.roll.clone()?,
        words[..at].join(" "),
        words.get(at).copied().unwrap_or_default().to_owned(),
        words[words.len().min(at + 1)..].join(" "),
    ];
    Some(cells.iter().map(|text| Cell::new(line.number, text)).collect())
}

/// None unless more than one column has rolls, or they stand after the text.
pub fn aligned(title: &str, header: &str, lines: &[Line], left_out: &mut Vec<Cell>) -> Option<Grid> {
    let mut split = |row_of: &mut dyn FnMut(&Line) -> Option<Row>,
                     header: Option<Vec<String>>,
                     are_rolls: &dyn Fn(usize) -> bool| {
        let rows: Vec<_> = lines.iter().map(row_of).collect();
        let section = Section { rows: rows.iter().flatten().cloned().collect(), ..Section::default() };
        let is_sound = |column| {
            !are_rolls(column)
                || section.runs_on(column)
                    && section.column(column).next().is_some_and(|cell| cell.text.len() < 9)
        };
        (section.rows.len() > 1
            && section.rows.len() * 2 > lines.len()
            && (0..section.width()).all(is_sound))
        .then_some(())?;
        let header =
            header.map(|header| header.iter().map(|text| Cell::new(lines[0].number, text)).collect::<Row>());
        left_out
            .extend(lines.iter().zip(&rows).filter(|found| found.1.is_none()).map(|found| found.0.cell()));
        Some(Grid {
            title: title.to_owned(),
            is_headed: header.is_some(),
            rows: header.into_iter().chain(section.rows).collect(),
        })
    };
    let words: Vec<_> = header.split_whitespace().collect();
    if let Some(second) = words
        .iter()
        .skip(1)
        .position(|word| rolls::die(word).is_some())
        .filter(|&at| at > 0 && !header.contains('+'))
    {
        let (header, mut next) = (
            [&words[..1], &words[1..=second], &words[second + 1..=second + 1], &words[second + 2..]]
                .map(|words| words.join(" ")),
            None,
        );
        return split(&mut |line| two_halves(line, &mut next), Some(header.into()), &|_| false);
    }
    let shapes = (1..=12).rev().flat_map(|count| [(0, count), (count, 0)]).filter(|&shape| shape != (1, 0));
    shapes.into_iter().find_map(|(leading, trailing)| {
        let is_ranged =
            |row: Row| row.iter().any(|cell| is_roll(&cell.text) && cell.text.parse::<u16>().is_err());
        lines
            .iter()
            .take(20)
            .filter_map(|line| around_text(line, leading, trailing))
            .any(is_ranged)
            .then_some(())?;
        let text = words.len().checked_sub(trailing).and_then(|end| words.get(leading..end));
        let header = text.map(|text| {
            words[..leading]
                .iter()
                .map(|&word| word.to_owned())
                .chain([text.join(" ")])
                .chain(words[words.len() - trailing..].iter().map(|&word| word.to_owned()))
                .collect()
        });
        split(&mut |line| around_text(line, leading, trailing), header, &|column| column != leading)
    })
}
