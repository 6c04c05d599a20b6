//! The words of a cell, without the markup of the place that it comes from.

use pulldown_cmark::{Event, Options, Parser};

/// Replaces each span between two marks, the innermost first.
fn replaced(mut text: String, [open, close]: [&str; 2], words: &dyn Fn(&str) -> String) -> String {
    /// Bounds the work on a text of nothing but marks.
    const MOST_SPANS: usize = 100;
    let mut before = text.len();
    for _ in 0..MOST_SPANS {
        let Some(start) = text[..before].rfind(open) else { break };
        if let Some((inside, _)) = text[start + open.len()..].split_once(close) {
            let (end, words) = (start + open.len() + inside.len() + close.len(), words(inside));
            text.replace_range(start..end, &words);
        }
        before = start;
    }
    text
}

/// Obsidian's `[[Page|alias]]`, and Foundry's and Roll20's `[[/r 1d4]]`.
fn bracketed(inside: &str) -> String {
    match inside.strip_prefix('/').and_then(|command| command.split_once(' ')) {
        Some((_, dice)) => dice.split('#').next().unwrap_or(dice).trim().to_owned(),
        None if inside.contains('|') => inside.rsplit('|').next().unwrap_or(inside).to_owned(),
        None => inside
            .rsplit(['/', '#'])
            .find(|part| !part.is_empty() && !part.starts_with('^'))
            .unwrap_or(inside)
            .to_owned(),
    }
}

/// 5etools' `{@creature wolf|MM|wolves}`.
fn tagged(inside: &str) -> String {
    let (tag, rest) = inside.split_once(' ').unwrap_or((inside, ""));
    let parts: Vec<_> = rest.split('|').collect();
    let shown =
        |place: usize| parts.get(place).filter(|words| !words.is_empty()).map(|&words| words.to_owned());
    let own = match tag {
        "dc" => Some(format!("DC {}", parts[0])),
        "chance" => shown(1).or(Some(format!("{}%", parts[0]))),
        "dice" | "damage" | "d20" | "hit" => shown(1),
        "filter" | "link" | "book" | "adventure" | "footnote" | "5etools" | "color" | "quickref" => None,
        _ => shown(2),
    };
    own.unwrap_or_else(|| parts[0].to_owned())
}

/// With each link or roll of a virtual tabletop or a notebook as the words that it shows.
pub fn unlinked(text: &str) -> String {
    let mut text = text.replace("![[", "[[");
    for link in ["@UUID[", "@Compendium[", "@Actor[", "@Item[", "@JournalEntry[", "@RollTable["] {
        text = replaced(text, [link, "}"], &|inside| inside.rsplit('{').next().unwrap_or(inside).to_owned());
        text = replaced(text, [link, "]"], &|inside| inside.rsplit('.').next().unwrap_or(inside).to_owned());
    }
    text = replaced(text, ["]]{", "}"], &|_| "]]".to_owned());
    text = replaced(text, ["[[", "]]"], &bracketed);
    text = replaced(text, ["`dice", "`"], &|inside| {
        inside
            .rsplit(':')
            .next()
            .and_then(|dice| dice.split(['|', '\\']).next())
            .unwrap_or_default()
            .trim()
            .to_owned()
    });
    replaced(text, ["{@", "}"], &tagged)
}

pub(super) fn add_words(words: &mut String, event: &Event) {
    match event {
        Event::Text(text) | Event::Code(text) => *words += text,
        Event::InlineHtml(tag)
            if ["<br", "<p", "<li"].iter().any(|name| tag.to_ascii_lowercase().starts_with(name)) =>
        {
            words.push(' ')
        }
        Event::HardBreak | Event::SoftBreak => words.push(' '),
        _ => {}
    }
}

/// One line of words.
pub fn plain(text: &str) -> String {
    let is_html = text.contains("</")
        || ["<br", "<p>", "&amp;", "&nbsp;", "&ndash;", "&#"].iter().any(|mark| text.contains(mark));
    let text = if is_html { super::html::words(text) } else { unlinked(text) };
    let text = text.split('\n').map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    if !["*", "](", "`", "__", " _"].iter().any(|mark| text.contains(mark)) {
        return text;
    }
    // The colon keeps a leading number or dash from being read as a list.
    let mut words = String::new();
    Parser::new_ext(&format!(": {text}"), Options::empty()).for_each(|event| add_words(&mut words, &event));
    words.trim_start_matches(':').trim().to_owned()
}

/// Each line, without front matter, quote marks, fences, block ids or the Homebrewery's frames.
pub fn unframed(text: &str) -> impl Iterator<Item = &str> {
    let has_fields = text.lines().nth(1).is_some_and(|line| line.contains(':'));
    let front = text
        .strip_prefix("---\n")
        .filter(|_| has_fields)
        .and_then(|rest| rest.lines().position(|line| line == "---"));
    text.lines().enumerate().map(move |(at, line)| {
        let line =
            if line.trim_start().starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
        let bare = line.trim();
        let is_frame = ["{{", "}}", "```", "\\page", "\\column", "<div", "</div", "%%"]
            .iter()
            .any(|mark| bare.starts_with(mark));
        let is_id = bare.starts_with('^') && !bare.contains(' ') || bare.chars().all(|c| c == ':');
        match bare.strip_prefix("[!").and_then(|callout| callout.split_once(']')) {
            _ if is_frame || is_id || front.is_some_and(|end| at <= end + 1) => "",
            Some((_, title)) => title.trim_start_matches(['+', '-', ' ']),
            None => line,
        }
    })
}
