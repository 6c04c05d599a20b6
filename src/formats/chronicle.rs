//! The journey as a story, for a group chat or as Markdown.

use crate::wording::story::Day;
use crate::wording::{Line, Tone};

/// Keeps users' text from being read as Markdown or HTML.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '\n' | '\r' => safe.push(' '),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '~' | '&' | '$' | ':' | '@'
            | '-' | '+' | '=' => safe.extend(['\\', character]),
            _ => safe.push(character),
        }
    }
    safe
}

fn prose(story: &Line, secret: &dyn Fn(&str) -> String, open: &dyn Fn(&str) -> String) -> String {
    story
        .0
        .iter()
        .map(|phrase| if phrase.tone == Tone::Secret { secret(&phrase.text) } else { open(&phrase.text) })
        .collect()
}

pub fn markdown(title: &str, days: &[Day]) -> String {
    let mut text = format!("# {}\n", escaped(title));
    for day in days {
        let story = prose(&day.story(), &|secret| format!("*(DM: {})*", escaped(secret.trim())), &escaped);
        // A paragraph that starts like "1. " would turn into a list.
        let digits = story.bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = story.split_at(digits);
        let guard = if digits > 0 && rest.starts_with(['.', ')']) { "\\" } else { "" };
        text += &format!(
            "\n## {}\n\n{number}{guard}{}\n",
            escaped(&day.heading),
            if digits > 0 { rest } else { rest.trim_start() }
        );
    }
    text
}

pub fn plain_text(title: &str, days: &[Day]) -> String {
    let mut text = format!("{title}\n");
    for day in days {
        text += &format!(
            "\n{}\n{}\n",
            day.heading,
            prose(&day.story(), &|secret| format!("(DM: {secret})"), &str::to_owned)
        );
    }
    text
}
