//! Rolls and chances as tables print them, and the weight of each roll on its dice.

use super::headings::words;
use crate::formats::grid::Cell;

pub const DASHES: [char; 7] = ['-', '–', '—', '−', '‐', '‑', '‒'];
const HIGHEST: u16 = 10_000;
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

/// The lowest and the highest total; none where it is open, as in "10+".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span(pub Option<u16>, pub Option<u16>);

/// Splits off a leading number. One too large for a table comes out as the largest there is.
pub fn number(text: &str) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u16::MAX), rest))
}

/// Whether a cell says that its row is not in this column's table.
pub fn is_blank(text: &str) -> bool {
    text.trim_matches(DASHES).trim().is_empty() || text.eq_ignore_ascii_case("n/a")
}

/// A spreadsheet makes 1-4 the fourth of January, or the first of April.
fn from_a_date(text: &str) -> Option<Span> {
    let text = text.split([' ', 't']).next().filter(|_| text.contains(':')).unwrap_or(text);
    let month = |part: &str| {
        MONTHS.split(' ').position(|name| part.starts_with(name) && part.len() <= 9).map(|at| at as u16 + 1)
    };
    let parts: Vec<_> = text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    let numbers: Vec<u16> =
        parts.iter().map(|part| month(part).or_else(|| part.parse().ok())).collect::<Option<_>>()?;
    let pair = match numbers[..] {
        [one, other] if parts.iter().filter(|part| month(part).is_some()).count() == 1 => [one, other],
        [(1900..), one, other] | [one, other, _] if one.min(other) <= 12 && one.max(other) <= 31 => {
            [one, other]
        }
        _ => return None,
    };
    Some(Span(pair.into_iter().min(), pair.into_iter().max()))
}

fn span(text: &str) -> Option<Span> {
    let text = text.trim();
    let whole = |text: &str| number(text.trim()).filter(|found| found.1.is_empty()).map(|found| found.0);
    if let Some(least) = ["≥", ">="].iter().find_map(|mark| text.strip_prefix(mark)) {
        return Some(Span(Some(whole(least)?), None));
    } else if let Some(most) = ["≤", "<=", "up to"].iter().find_map(|mark| text.strip_prefix(mark)) {
        return Some(Span(None, Some(whole(most)?)));
    }
    let (low, rest) = number(text)?;
    Some(match rest.trim() {
        "" => Span(Some(low), Some(low)),
        "+" | "or more" | "or higher" | "or above" | "and up" | "and above" => Span(Some(low), None),
        "or less" | "or lower" | "or below" | "or under" => Span(None, Some(low)),
        rest => {
            let high = rest
                .strip_prefix(DASHES)
                .or(rest.strip_prefix("to"))
                .or(rest.strip_prefix(".."))?
                .trim_start_matches(DASHES);
            Span(Some(low), (!high.ends_with('+')).then_some(whole(high.trim_end_matches('+'))?))
        }
    })
}

/// The totals that a whole cell names: "01–15", "[4]", "3, 4", "10+", or what a spreadsheet made of a range.
pub fn spans(cell: &str) -> Option<Vec<Span>> {
    let cell = Some(cell).filter(|cell| cell.len() <= 60)?.to_lowercase();
    let bare = cell
        .trim_start_matches(['\'', '=', '"', '[', '(', '#'])
        .trim_end_matches(['"', ']', ')', '.', ':', '*', '†']);
    let bare = bare.strip_suffix(".0").unwrap_or(bare);
    let list = || bare.replace(" & ", ",").split([',', '/']).map(span).collect::<Option<Vec<_>>>();
    let pair = || bare.split(" or ").map(span).collect();
    let is_a_list = bare.contains(',') || bare.matches('/').count() == 2 && bare.len() < 6;
    span(bare)
        .or_else(|| from_a_date(bare).filter(|_| !is_a_list))
        .map(|span| vec![span])
        .or_else(list)
        .or_else(pair)
}

/// A share of all rolls, from "12.5%", "1/6", "1 in 6" or a bare number.
pub fn chance(cell: &str) -> Option<f64> {
    let read = |text: &str| {
        text.trim().replace(',', ".").parse::<f64>().ok().filter(|number| (0.0..1e6).contains(number))
    };
    match cell.split_once('/').or(cell.split_once(" in ")) {
        Some((part, whole)) => Some(100.0 * read(part)? / read(whole).filter(|&whole| whole >= 1.0)?),
        None => read(cell.trim_end_matches('%')),
    }
}

/// The same, where a word for how rare it is counts too.
pub fn weight(cell: &str) -> Option<f64> {
    let cell = cell.to_lowercase();
    let rarity = ["very rare", "rare", "uncommon", "common"].iter().position(|word| *word == cell);
    let is_ticked = ["x", "✓", "✔", "yes"].contains(&&*cell).then_some(1.0);
    rarity.map(|place| f64::from(1 << place)).or(is_ticked).or_else(|| chance(cell.trim_matches(['x', '×'])))
}

/// "2d6" as (2, 6).
pub fn die(word: &str) -> Option<(u16, u16)> {
    let (count, rest) = number(word).unwrap_or((1, word));
    let sides = rest.strip_prefix(['d', 'D'])?;
    let (sides, rest) = if matches!(sides, "%" | "00") { (100, "") } else { number(sides)? };
    (rest.is_empty()
        && (1..=4).contains(&count)
        && (2..=if count == 1 { 1000 } else { 100 }).contains(&sides))
    .then_some((count, sides))
}

/// In how many ways each total comes up on those dice.
fn ways_of(dice: &[(u16, u16)], starts_at_one: bool) -> Vec<u32> {
    if let [(1, top @ (44 | 66 | 88 | 666))] = *dice
        && !starts_at_one
    {
        // Each digit is a die of its own.
        let is_rolled = |total: u16| {
            total > top / 10
                && total.to_string().bytes().all(|digit| (1..=top % 10).contains(&u16::from(digit - b'0')))
        };
        return (0..=top).map(|total| is_rolled(total).into()).collect();
    }
    let sides = dice.iter().flat_map(|&(count, sides)| std::iter::repeat_n(usize::from(sides), count.into()));
    sides.fold(vec![1], |ways, sides| {
        let mut next = vec![0u32; ways.len() + sides];
        for (total, &so_far) in ways.iter().enumerate() {
            next[total + 1..=total + sides].iter_mut().for_each(|slot| *slot = slot.saturating_add(so_far));
        }
        next
    })
}

pub fn dice_in(heading: &str) -> Vec<(u16, u16)> {
    words(heading).filter_map(die).take(if heading.contains('+') { 2 } else { 1 }).collect()
}

/// Each row's weight, after checking that each total has one row. Without `dice`, the rolls tell them.
pub fn weights(rows: &[(&Cell, Vec<Span>)], dice: &[(u16, u16)]) -> Result<Vec<u32>, String> {
    let fault = |row: usize, problem: &str| format!("{}, {problem}", rows[row].0.place());
    let spans =
        || rows.iter().enumerate().flat_map(|(row, (_, spans))| spans.iter().map(move |&span| (row, span)));
    // Markdown lets every item of a numbered list be "1."
    if spans().all(|(_, span)| span == Span(Some(1), Some(1))) && dice.is_empty() {
        return Ok(vec![1; rows.len()]);
    }
    let most = spans().flat_map(|(_, span)| [span.0, span.1]).flatten().max().unwrap_or(0);
    // Percentile dice show 100 as 00, and a d10 shows 10 as 0, unless the table counts from 0.
    let shift = u16::from(spans().next().is_some_and(|(_, first)| first.0 == Some(0)));
    let top = [10, 100, 1000].into_iter().find(|&top| top > most).unwrap_or(HIGHEST);
    let top = if rows
        .iter()
        .any(|row| row.0.text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == "00"))
    {
        top.max(100)
    } else {
        top
    };
    let total = |total: u16| if total == 0 && shift == 0 { top } else { total.saturating_add(shift) };
    let mut spans: Vec<_> = spans().map(|(row, span)| (span.0.map(total), span.1.map(total), row)).collect();
    let is_ranged = spans.iter().any(|span| span.0 != span.1);
    // Single numbers out of order are more likely weights than rolls.
    if is_ranged || !dice.is_empty() || spans.len() > rows.len() {
        spans.sort_unstable();
    }
    let (first, last) = (spans.first().and_then(|span| span.0), spans.last().and_then(|span| span.1));
    let dice = match (dice, first, last) {
        ([], Some(count @ 2..=4), Some(last))
            if last % count == 0 && [4, 6, 8, 12].contains(&(last / count)) =>
        {
            &[(count, last / count)]
        }
        ([], Some(11), Some(last @ (44 | 66 | 88))) => &[(1, last)],
        ([], _, Some(last)) if last <= HIGHEST => {
            &[(1, last.max(spans.iter().filter_map(|span| span.1).max().unwrap_or(1).min(HIGHEST)))]
        }
        ([], ..) => {
            return Err(fault(
                spans.last().map_or(0, |span| span.2),
                "has no end. Name the die in a heading, such as d12.",
            ));
        }
        _ => dice,
    };
    let (ways, hint) = (
        ways_of(dice, first.is_some_and(|first| first < 11)),
        if is_ranged { "" } else { " For weights, write 3x Wolves." },
    );
    let rolled_from = |from: usize| (from..ways.len()).find(|&total| ways[total] > 0);
    let (mut weights, mut next, mut before) = (vec![0u32; rows.len()], 0, None::<usize>);
    for (low, high, row) in spans {
        let (from, to) = (low.map_or(0, usize::from), high.map_or(ways.len() - 1, usize::from));
        match (rolled_from(next), before) {
            // What only a modifier can reach is never rolled.
            (None, _) if high.is_none() => continue,
            _ if to < from => {
                return Err(fault(row, "is not a range of rolls. Write it as 01–15, lowest first."));
            }
            _ if to >= ways.len() => {
                return Err(fault(row, "is more than the table’s die can roll. Correct it, or the die."));
            }
            (Some(missed), _) if missed < from => {
                let fix = if before.is_some() { "Add a row." } else { "Add a row, or a header such as 2d6." };
                return Err(fault(row, &format!("leaves a gap: nothing is rolled on {missed}. {fix}{hint}")));
            }
            (_, Some(other)) if from < next => {
                return Err(fault(
                    row,
                    &format!("overlaps line {}. Give each roll one row.{hint}", rows[other].0.line),
                ));
            }
            _ => (next, before) = (to + 1, Some(row)),
        }
        weights[row] = ways[from..=to].iter().fold(weights[row], |sum, &more| sum.saturating_add(more));
    }
    match rolled_from(next).zip(before) {
        Some((missed, row)) => {
            Err(fault(row, &format!("ends the table, but the die can roll {missed}. Add the missing rows.")))
        }
        None => Ok(weights),
    }
}
