//! The parts that every screen is built from. Each takes plain values, so it is compiled once.

mod buttons;
mod choices;
mod fields;
mod frames;
mod icons;
mod layout;
mod prose;

pub use buttons::*;
pub use choices::*;
pub use fields::*;
pub use frames::*;
pub use icons::Icon;
pub use layout::*;
pub use prose::*;

pub use super::model::{Model, Panel};

/// A list of children, each of which may be a node, an optional node or a list of nodes.
macro_rules! kids {
    ($($child:expr),* $(,)?) => { vec![$($crate::ui::parts::Child::node($child)),*] };
}

/// Runs `$body` on the fields of the top panel, if it is of that kind.
macro_rules! on_panel {
    ($model:expr, $pattern:pat => $body:expr) => {
        if let Some($pattern) = $model.panels.last_mut() {
            $body;
        }
    };
}

pub(crate) use {kids, on_panel};
