//! Encounter tables from whatever a DM has. A source becomes grids, each column gets a role, and the
//! roles give tables.

mod assembly;
mod exports;
mod fit;
mod headings;
mod lines;
mod roles;
mod rolls;
mod sections;
mod sub_tables;

pub use fit::{Fit, fit};
pub use roles::Role;

use super::grid::{self, Cell, Page, delimited};
use crate::rules::{EncounterTable, limits};
use serde::{Deserialize, Serialize};

pub const MOST_BYTES: usize = 5_000_000;
const MOST_LEFT_OUT: usize = 200;

/// The DM's word on one column: its block's place, its own, and its role.
pub type Casting = (u8, u8, Role);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub heading: String,
    /// Its first cell.
    pub example: String,
    pub role: Role,
}

/// One grid of the source, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub title: String,
    pub columns: Vec<Column>,
    pub tables: Result<Vec<EncounterTable>, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub blocks: Vec<Block>,
    pub left_out: Vec<Cell>,
}

impl Reading {
    /// Those that could be read.
    pub fn tables(&self) -> impl Iterator<Item = &EncounterTable> {
        self.blocks.iter().flat_map(|block| block.tables.iter().flatten())
    }

    /// The first thing that could not be read, or needs the DM's word.
    pub fn problem(&self) -> Option<&String> {
        self.blocks.iter().find_map(|block| block.tables.as_ref().err())
    }
}

fn page(text: &str) -> Result<Page, String> {
    if let Some(page) = lines::as_written(text).map(Ok).or_else(|| exports::read(text)) {
        return page;
    }
    let unframed = || grid::markup::unframed(text).collect::<Vec<_>>().join("\n");
    let parted = || {
        let unframed = unframed();
        let grids = delimited::DELIMITERS.into_iter().filter(|&mark| text.contains(char::from(mark)));
        let grids = grids.map(|mark| {
            (
                mark,
                if mark == b'|' {
                    delimited::split(&grid::markup::unlinked(&unframed), mark)
                } else {
                    delimited::split(&unframed, mark)
                },
            )
        });
        grids
            .filter(|(mark, grid)| sections::is_tabular(grid, b"\t|".contains(mark)))
            .map(|found| found.1)
            .next()
    };
    match grid::marked_up(text) {
        Some(page) => Ok(page),
        None if ["\noutput\n ", "\noutput\n\t"].iter().any(|mark| format!("\n{text}").contains(mark)) => {
            Err("It is a Perchance generator. Paste only the lines of its list of encounters.".to_owned())
        }
        None if text.trim_start().starts_with('<') && text.contains("</") => {
            Err("It is a web page or XML with no table or list in it.".to_owned())
        }
        None => Ok(parted()
            .map_or_else(|| lines::read(text), |grid| Page { grids: vec![grid], left_out: Vec::new() })),
    }
}

/// All that is found in a paste or a file, or why it holds no table. A table without a name is called `name`.
pub fn read(text: &str, name: &str, castings: &[Casting]) -> Result<Reading, String> {
    if text.len() > MOST_BYTES || text.lines().count() > 5 * grid::MOST_ROWS {
        return Err(format!(
            "That is over {} MB or {} lines. Copy only the tables from it.",
            MOST_BYTES / 1_000_000,
            5 * grid::MOST_ROWS
        ));
    } else if let Some(kind) = super::text::binary_kind(text) {
        return Err(format!("{kind} Copy the table’s lines and paste them here."));
    }
    let Page { grids, mut left_out } = page(&grid::tidy(text))?;
    let sections = sections::of(grids, &mut left_out);
    if sections.len() > limits::LIST {
        return Err(format!("It holds more than {} tables. Copy only those that you need.", limits::LIST));
    }
    let mut blocks = Vec::new();
    for (place, section) in (0..).zip(&sections) {
        let mut roles = roles::guess(section);
        for &(_, column, role) in castings.iter().filter(|casting| casting.0 == place) {
            roles.get_mut(usize::from(column)).into_iter().for_each(|old| *old = role);
        }
        let column = |(index, &role)| Column {
            heading: section.heading(index).to_owned(),
            example: section
                .column(index)
                .next()
                .map(|cell| cell.text.chars().take(24).collect())
                .unwrap_or_default(),
            role,
        };
        let (title, columns) = (section.title.clone(), roles.iter().enumerate().map(column).collect());
        blocks.push(Block { title, columns, tables: assembly::tables(section, &roles, &mut left_out) });
    }
    sub_tables::link(&mut blocks, name);
    left_out.sort_by_key(|cell| cell.line);
    left_out.dedup();
    left_out.truncate(MOST_LEFT_OUT);
    Ok(Reading { blocks, left_out })
}

/// Lines that [`read`] gives back as the same rows.
pub fn write(rows: &[(u16, String)]) -> String {
    let lines = |always: bool| {
        let line = |(weight, text): &(u16, String)| match text.replace(['\n', '\r'], " ") {
            text if *weight == 1 && !always => text,
            text => format!("{weight}x {text}"),
        };
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    let is_the_same = |back: Reading| {
        back.blocks.len() == 1
            && back.left_out.is_empty()
            && back.tables().map(|table| &table.rows[..]).eq([rows])
    };
    Some(lines(false))
        .filter(|short| read(short, "", &[]).is_ok_and(is_the_same))
        .unwrap_or_else(|| lines(true))
}
