//! Finding JSON in a text, and reading fields whose type varies between versions.

use serde_json::{Deserializer, Value};

/// The JSON in a text, and how many lines come before it. A chat puts a code fence around it, and a
/// browser its own labels above it.
pub fn find(text: &str) -> Option<(&str, usize)> {
    let mut rest = text;
    for skipped in 0..10 {
        let start = rest.trim_start_matches([' ', '\t']);
        // A title such as "[Party]" also opens with a bracket.
        let listed = start.strip_prefix('[').map(str::trim_start);
        let is_a_wiki_link =
            start.strip_prefix("[[").is_some_and(|link| link.starts_with(char::is_alphabetic));
        if start.starts_with('{')
            || !is_a_wiki_link
                && listed.is_some_and(|list| list.is_empty() || list.starts_with(['{', '[', ']', '"']))
        {
            return Some((start.trim_end().trim_end_matches('`'), skipped));
        }
        rest = rest.split_once('\n')?.1;
    }
    None
}

/// Several files pasted one after another are read as well.
pub fn values(text: &str, skipped: usize) -> impl Iterator<Item = Result<Value, String>> {
    let explain = move |error: serde_json::Error| match error.is_eof() {
        true => "The JSON is cut short. Copy or download it again, whole.".to_owned(),
        false => format!(
            "The JSON is damaged at line {}, column {}. Copy or export it again, unchanged.",
            error.line() + skipped,
            error.column()
        ),
    };
    Deserializer::from_str(text).into_iter().map(move |value| value.map_err(explain))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// A number, or one written as a string.
pub fn decimal(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| text(value).parse().ok()).filter(|number| number.is_finite())
}

/// Bounded far above any real value, so that no sum of them overflows.
pub fn whole(value: &Value) -> Option<i64> {
    decimal(value).map(|number| number.clamp(-1e5, 1e5) as i64)
}

/// The entries of an array, or of an object keyed by id.
pub fn each(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|all| all.values()))
}
