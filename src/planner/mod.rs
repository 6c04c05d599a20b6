//! Looking ahead with the one engine: odds, suggestions, the forecast and standing orders.

pub mod expanded;
pub mod middle_earth;

mod forecast;
mod odds;
mod offer;
mod orders;
mod planning;
mod provisions;

pub use forecast::{Forecast, Outlook};
use odds::UsedUp;
pub use odds::{LegOdds, Totals};
pub use offer::{Halt, Orders, Planner};
pub use orders::{Goal, Halted, StandingOrder, Stops, travel_on, travel_on_with};
pub use planning::{Planning, Rationing, aims, at_pace, fresh, is_low_on_food, refit};
pub use provisions::{Provision, provision};
