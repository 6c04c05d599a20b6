//! Cells that are parted by tabs, commas, semicolons or bars.

use super::{Cell, Grid, LineNumbers, MOST_COLUMNS, MOST_ROWS, Row, markup};

pub const DELIMITERS: [u8; 4] = *b"\t,;|";

/// The rows that hold anything.
pub fn split(text: &str, delimiter: u8) -> Grid {
    let (lines, mut builder) = (LineNumbers::of(text), csv::ReaderBuilder::new());
    let builder = builder.delimiter(delimiter).has_headers(false).flexible(true).quoting(delimiter != b'|');
    let mut reader = builder.from_reader(text.as_bytes());
    let rows = reader.records().map_while(Result::ok).map(|record| {
        // A record's position is before the empty lines that lead up to it.
        let start = record.position().map_or(0, |at| at.byte() as usize);
        let line =
            lines.at(start + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count());
        record.iter().take(MOST_COLUMNS).map(|text| Cell::new(line, &markup::plain(text))).collect::<Row>()
    });
    let is_rule =
        |text: &str| text.trim_matches(['-', '=', ':', '+', ' ']).is_empty() || text.starts_with("```");
    let is_filled = |row: &Row| row.iter().any(|cell| !is_rule(&cell.text) && !cell.text.starts_with("sep="));
    Grid { rows: rows.filter(is_filled).take(MOST_ROWS).collect(), ..Grid::default() }
}
