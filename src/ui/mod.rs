//! The screens: one folder each, drawn from one model and built from shared parts.

mod app;
mod home;
mod journal;
mod landscape;
mod model;
mod panels;
mod parts;
mod party;
mod route;
mod rules;
mod setup;
mod sharing;
mod shell;
mod travel;

pub use app::start;
