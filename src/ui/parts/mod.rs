//! The components that every screen is built from.

mod buttons;
mod choices;
mod fields;
mod form;
mod frames;
mod icons;
mod prose;
mod results;
mod rows;
mod shared_link;

pub use buttons::{Button, Entry, IconButton, TextButton};
pub use fields::Field;
pub use form::{Parts, draw, later_part};
pub use frames::{ActionBar, Banners, Fold, Form, PageError, Upgrading};
pub use icons::{Drawing, Icon};
pub use prose::{Gauges, Heading, InertLine, Para, Pips, Text};
pub use results::BriefReport;
pub use shared_link::SharedLink;

use leptos::prelude::*;

/// A view for each item.
pub fn each<T>(items: impl IntoIterator<Item = T>, draw: impl FnMut(T) -> AnyView) -> Vec<AnyView> {
    items.into_iter().map(draw).collect()
}

/// A view, or an empty place for it.
pub fn maybe(view: Option<AnyView>) -> AnyView {
    view.unwrap_or_else(|| ().into_any())
}
