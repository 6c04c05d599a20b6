//! What the app offers to be filled in: each step's form, and each editing panel's.
//!
//! A form is plain data. Each of its controls holds the intent that it sends, or names its field.

mod away;
pub mod editor;
mod expanded;
mod filling;
mod headings;
mod interruption;
mod middle_earth;
mod part;
mod result;
mod scene;
pub(super) mod seats;
mod sets;
mod setup;
mod sheets;
mod step;
mod text_box;

pub use expanded::{ExpandedField, ExpandedPick};
pub use headings::{on_the_route_tab, tapped};
pub use middle_earth::{MiddleEarthPick, Track};
pub use part::{
    Action, Choice, Emphasis, Layout, Look, Meter, Part, Presence, RollEnd, RollRow, Rota, RotaRow, Telling,
    controls,
};
pub use result::{announcement, news};
pub use sets::{OwnField, OwnPick};
pub use setup::{NameRow, SetupForm, StageRow, setup_form};
pub use sheets::{Sheet, conditions, effect_entries, events, lobby, new_item, sheet, stage_action};
pub use step::{StepForm, first_step_form, last_backup, step_form};
pub use text_box::{BoxStyle, TextBox};

pub(super) use expanded::pick_on_a_leg;
pub(super) use sets::{Carrying, Forms, absence};

use super::App;
use crate::journey::View;
use crate::wording::Voice;

/// An open journey, as the device's audience may see and speak of it.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    pub app: &'a App,
    pub view: &'a View<'a>,
    pub voice: Voice<'a>,
}

impl App {
    /// Answers a question about the open journey, if there is one.
    pub fn viewing<T>(&self, question: impl FnOnce(Viewing) -> T) -> Option<T> {
        let view = self.view()?;
        Some(question(Viewing { app: self, view: &view, voice: self.voice(&view.state().world) }))
    }
}
