//! Numbers that are kept in sight.

/// A number and what it counts, such as "19" and "rations".
#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub value: String,
    pub label: String,
    pub is_secret: bool,
}

impl Gauge {
    pub fn new(value: impl ToString, label: &str) -> Self {
        Self { value: value.to_string(), label: label.to_owned(), is_secret: false }
    }

    /// The first word of `label` is a noun in the singular: "night on the road".
    pub fn counted(value: u32, label: &str) -> Self {
        let (noun, rest) = label.split_at(label.find(' ').unwrap_or(label.len()));
        Self::new(value, &format!("{noun}{}{rest}", if value == 1 { "" } else { "s" }))
    }
}
