//! Encounter tables as a DM pastes them: plain lines, weights, or the rolls of a die.

use crate::rules::limits;

type Rows = Vec<(u16, String)>;

const DASHES: [char; 6] = ['-', '–', '—', '−', '‐', '‑'];
const TIMES: [char; 3] = ['x', 'X', '×'];
const HEADINGS: &str = "roll rolls die dice range result results encounter encounters event events \
    description creature creatures monster monsters note notes no number weight weights chance frequency";

/// The number or range that opens a line.
#[derive(Clone, Copy)]
struct Roll {
    low: u16,
    high: u16,
    /// Set apart by more than a space, so that it cannot be a count as in "3 goblins".
    firm: bool,
}

struct Line<'a> {
    number: usize,
    raw: &'a str,
    bulleted: bool,
    weight: Option<u16>,
    roll: Option<Roll>,
    /// Without its bullet.
    whole: String,
    /// Without its weight or roll as well.
    text: String,
}

impl Line<'_> {
    fn fault(&self, problem: &str) -> String {
        let shown: String = self.raw.chars().take(40).collect();
        let more = if shown.len() < self.raw.len() { "…" } else { "" };
        format!("Line {}, “{shown}{more}”, {problem}", self.number)
    }

    fn row(&self, weight: u16, text: &str) -> Result<(u16, String), String> {
        if text.chars().count() > limits::NOTE_CHARACTERS {
            return Err(self.fault(&format!("is over {} characters. Shorten it.", limits::NOTE_CHARACTERS)));
        }
        Ok((weight, text.to_owned()))
    }
}

/// Splits off a leading number. One too large for a table comes out as the largest there is.
fn number(text: &str) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u16::MAX), rest))
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

/// "3x Wolves"
fn weight_before(text: &str) -> Option<(u16, &str)> {
    let (weight, rest) = number(text)?;
    let rest = rest.trim_start().strip_prefix(TIMES).filter(|rest| ends_word(rest))?;
    Some((weight, rest.trim()))
}

/// "Wolves x3" or "Wolves (x3)"
fn weight_after(text: &str) -> Option<(u16, &str)> {
    let (before, after) = text.rsplit_once(TIMES)?;
    let (weight, rest) = number(after.trim_start())?;
    let before = if rest == ")" { before.strip_suffix('(')? } else { before };
    let apart = before.ends_with(char::is_whitespace) && matches!(rest, "" | ")");
    apart.then(|| (weight, before.trim_end().trim_end_matches(',')))
}

fn roll(text: &str) -> Option<(Roll, &str)> {
    let (low, after_low) = number(text)?;
    let joined = after_low.trim_start_matches(' ');
    let upper = joined.strip_prefix(DASHES).or(joined.strip_prefix("to ")).map(|rest| rest.trim_start());
    let closed = |rest: &str| ends_word(rest) || rest.starts_with(['.', ':', ')', ',', ';']);
    let range = upper.and_then(number).filter(|found| closed(found.1));
    let (high, rest) = range.unwrap_or((low, after_low));
    // Percentile dice show 100 as 00, and a d10 shows 10 as 0.
    let high = match range {
        Some((0, _)) if upper.is_some_and(|upper| upper.starts_with("00")) => 100,
        Some((0, _)) => 10,
        _ => high,
    };
    let spaced = rest.trim_start();
    let after_mark = match spaced.strip_prefix(['.', ',']) {
        // "1.5 miles" and "1,000 bats"
        Some(after) if range.is_none() && number(after).is_some_and(|found| ends_word(found.1)) => {
            return None;
        }
        Some(after) => Some(after),
        None => spaced.strip_prefix([':', ')', ';', '=']),
    };
    let after_mark = after_mark.or(spaced.strip_prefix(DASHES).filter(|after| after.starts_with(' ')));
    if after_mark.is_none() && !ends_word(rest) {
        return None;
    }
    let entry = after_mark.unwrap_or(spaced).trim();
    let marked = after_mark.is_some() || rest.starts_with('\t') || text.starts_with('0');
    Some((
        Roll { low, high, firm: marked || range.is_some() && !entry.starts_with(char::is_lowercase) },
        entry,
    ))
}

fn is_roll(cell: &str) -> bool {
    roll(cell).is_some_and(|found| found.1.is_empty())
}

/// Takes off the quotes of a spreadsheet and the bold of Markdown.
fn unwrapped(text: &str) -> &str {
    ["\"", "**"].iter().fold(text.trim(), |text, mark| {
        let inner = text.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
        inner.filter(|inner| !inner.replace("\"\"", "").contains(mark)).unwrap_or(text).trim()
    })
}

/// Commas and semicolons part cells only in a CSV file, which its header or its quotes give away.
fn line(number: usize, raw: &str, csv: bool) -> Line<'_> {
    let bullet = raw.strip_prefix(['-', '*', '+', '–', '—']).filter(|rest| ends_word(rest));
    let bullet = bullet.or(raw.strip_prefix(['•', '◦', '·', '▪', '●']));
    let bare = bullet.unwrap_or(raw).trim();
    let (csv, mut quoted) = (csv || bare.contains("\",\"") || bare.contains("\";\""), false);
    let parts = |c: char| {
        quoted ^= c == '"';
        c == '\t' || c == '|' || csv && !quoted && (c == ',' || c == ';')
    };
    let mut cells: Vec<&str> = bare.split(parts).map(unwrapped).filter(|cell| !cell.is_empty()).collect();
    if cells.last().is_some_and(|last| is_roll(last)) && !is_roll(cells[0]) {
        cells.rotate_right(1);
    }
    let joined = cells.join("\t");
    let tidy = |text: &str| unwrapped(text).replace('\t', ", ").replace('\u{a0}', " ").replace("\"\"", "\"");
    let whole = tidy(&joined);
    // What follows "3x" is taken as it stands, so that any text can be written and read back.
    let (weight, roll, text) = match (weight_before(bare), weight_before(&joined), roll(&joined)) {
        (Some((weight, text)), ..) => (Some(weight), None, text.to_owned()),
        (_, Some((weight, text)), _) => (Some(weight), None, tidy(text)),
        (.., Some((roll, text))) => (None, Some(roll), tidy(text)),
        _ => (None, None, whole.clone()),
    };
    Line { number, raw, bulleted: bullet.is_some(), weight, roll, whole, text }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '%').filter(|word| !word.is_empty())
}

fn has_word(text: &str, among: &str) -> bool {
    words(text).any(|word| among.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
}

/// "2d6" as (2, 6).
fn die(word: &str) -> Option<(u16, u16)> {
    let (count, rest) = number(word).unwrap_or((1, word));
    let sides = rest.strip_prefix(['d', 'D'])?;
    let (sides, rest) = if sides == "%" { (100, "") } else { number(sides)? };
    (rest.is_empty() && (1..=4).contains(&count) && (2..=100).contains(&sides)).then_some((count, sides))
}

fn is_header(line: &Line) -> bool {
    let known = |word: &str| has_word(word, HEADINGS) || die(word).is_some();
    // Later columns may be called anything. Commas also occur in entries, so they need more proof.
    let needed = if line.raw.contains(['\t', '|']) { 1 } else { 2 };
    let columns = line.text.split([',', ';']).take(needed).flat_map(words).all(known);
    // "2d4 monsters" and "No encounter" are entries.
    let entry = !line.raw.contains(['\t', '|', ',', ';'])
        && (has_word(&line.text, "no creatures monsters") || line.bulleted);
    line.weight.is_none() && line.roll.is_none() && !entry && columns
}

fn is_title(line: &Line) -> bool {
    let text = line.text.to_ascii_lowercase();
    let named = text.split('(').next().is_some_and(|start| start.trim_end().ends_with("encounters"))
        || text.starts_with("encounters")
        || text.contains("random encounter")
        || text.contains("encounter table");
    line.weight.is_none() && line.roll.is_none() && !line.bulleted && (named || text.ends_with(':'))
}

/// In how many ways each total comes up on the dice that the heading names.
fn ways(heading: &str) -> Option<Vec<u32>> {
    let mut ways = vec![1];
    for (count, sides) in words(heading).filter_map(die).take(if heading.contains('+') { 2 } else { 1 }) {
        for _ in 0..count {
            let mut next = vec![0u32; ways.len() + usize::from(sides)];
            for (total, &so_far) in ways.iter().enumerate() {
                for slot in &mut next[total + 1..=total + usize::from(sides)] {
                    *slot = slot.saturating_add(so_far);
                }
            }
            ways = next;
        }
    }
    (ways.len() > 1).then_some(ways)
}

fn rolled(lines: &[Line], heading: &str) -> Result<Rows, String> {
    let ways = ways(heading);
    let by_weight = has_word(heading, "weight weights frequency");
    let mut rows = Vec::new();
    let mut spans: Vec<(u16, u16, &Line)> = Vec::new();
    for line in lines {
        let Some(Roll { mut low, mut high, .. }) = line.roll else {
            return Err(line.fault("has no roll. Give it one, or join it to the line above."));
        };
        if line.text.is_empty() {
            return Err(line.fault("has a roll but no encounter. Put both on one line."));
        }
        if line.text.split(',').next().is_some_and(|next| is_roll(next) && next.contains(DASHES)) {
            return Err(line.fault("has two columns of rolls. Keep one for each table."));
        }
        if high == 0 && !spans.is_empty() && !by_weight {
            low = if line.whole.starts_with("00") { 100 } else { 10 };
            high = low;
        }
        if high < low || high > 10_000 {
            return Err(line.fault("is not a range of rolls. Write it as 01–15, lowest first."));
        }
        let weight = match &ways {
            _ if by_weight && low == high => low.into(),
            Some(ways) if usize::from(high) >= ways.len() => {
                return Err(line.fault("is more than the table’s die can roll. Correct it, or the die."));
            }
            Some(ways) => {
                ways[low.into()..=high.into()].iter().fold(0u32, |sum, &n| sum.saturating_add(n.max(1)))
            }
            None => u32::from(high - low) + 1,
        };
        // A dash stands for nothing happening, which is what an empty row does.
        let text = if line.text.trim_matches(DASHES).is_empty() { "" } else { &line.text };
        let weight = u16::try_from(weight)
            .map_err(|_| line.fault("takes too many dice. Use weights, as in 3x Wolves."))?;
        rows.push(line.row(weight, text)?);
        spans.push((low, high, line));
    }
    // Markdown lets every item of a numbered list be "1."
    if !by_weight && spans.iter().any(|span| span.1 != 1) {
        cover(spans, ways.as_deref())?;
    }
    Ok(rows)
}

/// Checks that each roll has one row.
fn cover(mut spans: Vec<(u16, u16, &Line)>, ways: Option<&[u32]>) -> Result<(), String> {
    let ranged = spans.iter().any(|span| span.0 != span.1);
    let hint = if ranged { "" } else { " For weights, write 3x Wolves." };
    let mut next = ways.and_then(|ways| ways.iter().position(|&n| n > 0)).unwrap_or(1);
    let mut last: Option<&Line> = None;
    while !spans.is_empty() {
        // Single numbers out of order are more likely weights than rolls.
        let lowest =
            (0..spans.len()).min_by_key(|&index| spans[index].0).filter(|_| ranged || ways.is_some());
        let (low, high, line) = spans.remove(lowest.unwrap_or(0));
        match last {
            _ if usize::from(low) > next => {
                let fix = if last.is_some() { "Add a row." } else { "Add a row, or a header such as 2d6." };
                return Err(line.fault(&format!("leaves a gap: nothing is rolled on {next}. {fix}{hint}")));
            }
            Some(other) if usize::from(low) < next => {
                return Err(
                    line.fault(&format!("overlaps line {}. Give each roll one row.{hint}", other.number))
                );
            }
            _ => (next, last) = (usize::from(high) + 1, Some(line)),
        }
    }
    match last.filter(|_| ways.is_some_and(|ways| next < ways.len())) {
        Some(line) => {
            Err(line.fault(&format!("ends the table, but the die can roll {next}. Add the missing rows.")))
        }
        None => Ok(()),
    }
}

/// Whether the numbers that open `lines` are rolls, and not counts as in "3 goblins".
fn are_rolls(lines: &[Line], headed: bool, strays: bool) -> Result<bool, String> {
    let rolls: Vec<Roll> = lines.iter().filter_map(|line| line.roll).collect();
    let most = rolls.len() * 2 > lines.len();
    let firm = rolls.iter().filter(|roll| roll.firm).count();
    if headed && most || firm > 1 || firm == 1 && most && (rolls.len() > 1 || !strays) {
        return Ok(true);
    }
    let rising = rolls.len() > 1 && rolls[0].low == 1 && rolls.windows(2).all(|two| two[0].low < two[1].low);
    if !(rising && most) || rolls.len() > 3 {
        return Ok(rising && most);
    }
    let unbroken = rolls.windows(2).all(|two| two[0].high.checked_add(1) == Some(two[1].low));
    if rolls.len() < lines.len() || !unbroken && rolls.iter().all(|roll| roll.low == roll.high) {
        return Ok(false);
    }
    let agrees = |(line, roll): (&Line, &Roll)| {
        let plural = line.text.ends_with('s');
        roll.low == roll.high && (line.text.starts_with(char::is_lowercase) || plural == (roll.low > 1))
    };
    let after_entries = strays && lines[0].text.starts_with(char::is_lowercase);
    if !unbroken || after_entries || lines.iter().zip(&rolls).all(agrees) {
        let fix = "Put a full stop after each roll, or 1x before each count.";
        return Err(lines[0].fault(&format!("could begin with a roll or with a count. {fix}")));
    }
    Ok(true)
}

fn listed(lines: &[Line]) -> Result<Rows, String> {
    let row = |line: &Line| match line.weight {
        Some(weight) => line.row(weight, &line.text),
        None if line.roll.is_some_and(|roll| roll.firm) => {
            Err(line.fault("has a roll, unlike the others. Take it off, or put 1x before a count."))
        }
        None if number(&line.whole).is_some_and(|found| found.1.starts_with('%')) => {
            Err(line.fault("gives a percentage. Write it as a weight, such as 30x Wolves."))
        }
        None => {
            let (weight, text) = weight_after(&line.whole).unwrap_or((1, &line.whole));
            line.row(weight, text)
        }
    };
    lines.iter().map(row).collect()
}

/// Each row's weight and text, or a message that names the line at fault. No text gives no rows.
pub fn read(text: &str) -> Result<Vec<(u16, String)>, String> {
    if text.contains('\0') {
        return Err("That is not plain text. Copy the table’s lines and paste them here.".to_owned());
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let (mut heading, mut csv) = (String::new(), false);
    let mut lines: Vec<Line> = Vec::new();
    for (index, raw) in text.split(['\n', '\r']).map(str::trim).enumerate() {
        let line = line(index + 1, raw, csv);
        let blank = raw.chars().all(|c| c.is_whitespace() || c.is_control() || "-=|:+*_`,;\"".contains(c));
        let opening =
            lines.len() < 4 && lines.iter().all(|line| line.weight.is_none() && line.roll.is_none());
        let underline = blank && (raw.contains("--") || raw.contains("==")) && lines.len() == 1;
        if opening
            && (underline || !blank && is_header(&line) && (lines.is_empty() || words(raw).count() > 1))
        {
            csv |= raw.contains([',', ';']) && !raw.contains(['\t', '|']);
            // The header has the last word on the die.
            let above: Vec<&str> = lines.drain(..).map(|line| line.raw).collect();
            heading = format!("{raw} {} {heading}", above.join(" "));
        } else if raw.starts_with('#') || lines.is_empty() && is_title(&line) {
            if lines.is_empty() {
                heading = format!("{raw} {heading}");
            }
        } else if !blank {
            lines.push(line);
        }
        if lines.len() > limits::TABLE_ROWS + 4 {
            break;
        }
    }
    let first = lines.iter().position(|line| line.roll.is_some()).filter(|&first| first < 4);
    let headed = ways(&heading).is_some() || has_word(&heading, "roll range weight weights frequency");
    let weighted = lines.iter().any(|line| line.weight.is_some());
    let rows = match (first, &lines[..]) {
        (Some(first), _) if !weighted && are_rolls(&lines[first..], headed, first > 0)? => {
            let titles: Vec<&str> = lines[..first].iter().map(|line| line.raw).collect();
            rolled(&lines[first..], &format!("{heading} {}", titles.join(" ")))?
        }
        (_, [title, rest @ ..]) if !title.bulleted && title.weight.is_none() && rest.len() > 1 => {
            let set_apart = rest[0].number > title.number + 1
                && rest.windows(2).all(|two| two[1].number == two[0].number + 1);
            if rest.iter().all(|line| line.bulleted) {
                listed(rest)?
            } else if set_apart && heading.is_empty() {
                let fix = "Put # before a title, or 1x before an encounter.";
                return Err(title.fault(&format!("could be a title or an encounter. {fix}")));
            } else {
                listed(&lines)?
            }
        }
        _ => listed(&lines)?,
    };
    if rows.len() > limits::TABLE_ROWS {
        return Err(format!("A table holds up to {} rows. Split this one.", limits::TABLE_ROWS));
    }
    Ok(rows)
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
    let short = lines(false);
    if read(&short).is_ok_and(|back| back == rows) { short } else { lines(true) }
}
