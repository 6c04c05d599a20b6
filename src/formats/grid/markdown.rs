//! Markdown's tables, in the dialects of Obsidian and the Homebrewery too.

use super::{Cell, LineNumbers, Page, markup};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The same lines, without what the parser would stumble on.
fn without_dialect(text: &str) -> String {
    let mut lines: Vec<String> = markup::unframed(text).map(|line| markup::unlinked(line.trim())).collect();
    let width = |line: &str| line.trim_matches('|').split('|').count();
    for at in 1..lines.len() {
        // Authors do not count the cells of the line under the headings, and the parser does.
        let is_rule = lines[at].contains('|')
            && lines[at].contains('-')
            && lines[at].chars().all(|c| "|-: \t".contains(c));
        if is_rule && lines[at - 1].contains('|') && (at < 2 || !lines[at - 2].starts_with('|')) {
            lines[at - 1] = format!(
                "|{}|",
                lines[at - 1].strip_prefix('|').unwrap_or(&lines[at - 1]).trim_end_matches('|')
            );
            lines[at] = format!("|{}", "-|".repeat(width(&lines[at - 1].replacen('|', "| ", 1))));
        }
    }
    lines.join("\n")
}

pub(super) fn read(text: &str) -> Page {
    let text = without_dialect(text);
    let (lines, mut page) = (LineNumbers::of(&text), Page::default());
    let (mut title, mut words) = (String::new(), String::new());
    for (event, range) in
        Parser::new_ext(&text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).into_offset_iter()
    {
        let mut cell = || Cell::new(lines.at(range.start), &std::mem::take(&mut words));
        match event {
            Event::Start(Tag::Table(_)) => page.open_grid(&mut title, lines.at(range.start), true),
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                page.grids.last_mut().into_iter().for_each(|grid| grid.rows.push(Vec::new()))
            }
            Event::End(TagEnd::TableCell) => {
                let cell = cell();
                page.last_row().into_iter().for_each(|row| row.push(cell.clone()));
            }
            Event::End(TagEnd::Heading(_)) => page.aside(&mut title, cell(), true),
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock) | Event::SoftBreak => {
                page.aside(&mut title, cell(), false)
            }
            event => markup::add_words(&mut words, &event),
        }
    }
    page
}
