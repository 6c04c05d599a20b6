//! A field as a form shows it.

use super::Part;
use crate::app::{App, Field};
use crate::rules::{Distance, Minutes, Speed};
use crate::wording::units::{duration, plain, signed};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxStyle {
    Words,
    Lines,
    Whole,
    Decimal,
    /// For a called number.
    Die,
    /// The same, where the app's roll stands unless one is called.
    KeptDie,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextBox {
    pub field: Field,
    pub label: String,
    pub text: String,
    pub placeholder: String,
    pub style: BoxStyle,
    /// The texts that a step down and a step up put in it, since a phone's number pad has no minus.
    pub nudges: Option<[String; 2]>,
    pub is_unreadable: bool,
    /// What is wrong with the text, once the typist has moved on.
    pub mistake: Option<String>,
}

impl From<TextBox> for Part {
    fn from(text_box: TextBox) -> Self {
        Self::TextBox(Arc::new(text_box))
    }
}

impl TextBox {
    pub fn or(mut self, placeholder: &str) -> Self {
        self.placeholder = placeholder.to_owned();
        self
    }
}

impl App {
    /// It shows `value`, unless it holds text as it was typed.
    pub fn text_box(&self, field: Field, style: BoxStyle, label: &str, value: &str) -> TextBox {
        let typed = self.typed(field);
        TextBox {
            field,
            label: label.to_owned(),
            text: typed.map_or(value, |typed| &typed.text).to_owned(),
            placeholder: String::new(),
            style,
            nudges: None,
            is_unreadable: typed.is_some_and(|typed| typed.mistake.is_some()),
            mistake: typed.filter(|typed| typed.left).and_then(|typed| typed.mistake.clone()),
        }
    }

    pub(super) fn words_box(&self, field: Field, label: &str, value: &str) -> TextBox {
        self.text_box(field, BoxStyle::Words, label, value)
    }

    fn stepped(&self, field: Field, label: &str, shown: Option<String>, from: i32) -> TextBox {
        let nudges = Some([plain(from - 1), plain(from + 1)]);
        TextBox { nudges, ..self.text_box(field, BoxStyle::Whole, label, &shown.unwrap_or_default()) }
    }

    /// A whole number that may be left blank. From blank, a step starts at `start`.
    pub(super) fn number_box(&self, field: Field, label: &str, value: Option<i32>, start: i32) -> TextBox {
        self.stepped(field, label, value.map(plain), value.unwrap_or(start))
    }

    pub(super) fn count_box(&self, field: Field, label: &str, value: i32) -> TextBox {
        self.number_box(field, label, Some(value), 0)
    }

    pub(super) fn modifier_box(&self, field: Field, label: &str, value: Option<i8>) -> TextBox {
        self.stepped(field, label, value.map(signed), value.unwrap_or(0).into())
    }

    /// A length of time that goes up and down by `step`, as far as `least`.
    pub(super) fn time_box(
        &self,
        field: Field,
        label: &str,
        value: Minutes,
        step: Minutes,
        least: Minutes,
    ) -> TextBox {
        let nudges = [(value - step).max(least), (value + step).min(Minutes::DAY)]
            .map(|time| format!("{} min", time.0));
        TextBox { nudges: Some(nudges), ..self.words_box(field, label, &duration(value)) }
    }

    pub(super) fn distance_box(&self, field: Field, label: &str, value: Option<Distance>) -> TextBox {
        let units = self.preferences.units;
        let value = value.map(|value| units.entry(value)).unwrap_or_default();
        self.text_box(field, BoxStyle::Decimal, &format!("{label} ({})", units.short()), &value)
    }

    pub(super) fn speed_box(&self, field: Field, label: &str, value: Speed) -> TextBox {
        let units = self.preferences.units;
        self.text_box(
            field,
            BoxStyle::Decimal,
            &format!("{label} ({})", units.per_hour()),
            &units.entry(value * Minutes::HOUR),
        )
    }
}
