//! Looking ahead with the one engine: odds, suggestions, the forecast and standing orders.

pub mod expanded;
pub mod middle_earth;

mod forecast;
mod odds;
mod offer;
mod orders;

pub use forecast::{Forecast, Outlook};
pub use odds::{LegOdds, Totals};
pub use offer::{Halt, Orders, Planner};
pub use orders::{Goal, Halted, Stops, travel_on};
