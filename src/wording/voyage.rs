//! Ships, water and climate in words.

use super::reference::Topic;
use super::{Units, Voice};
use crate::rules::expanded::{COLD_DC, HEAT_DC};
use crate::rules::{Climate, Ship, Vessel, Water, Wind};

pub fn vessel(vessel: Vessel) -> &'static str {
    [
        "Rowboat",
        "Keelboat",
        "Sailing ship",
        "Warship",
        "Longship",
        "Galley",
        "Your own, with oars",
        "Your own, under sail",
    ][vessel as usize]
}

pub fn wind(wind: Wind) -> &'static str {
    ["Fair", "Strong headwind", "Calm"][wind as usize]
}

pub fn water(water: Water) -> &'static str {
    ["As usual", "Plenty: refills", "Dry: none to find"][water as usize]
}

pub fn climate(climate: Climate) -> &'static str {
    ["Mild", "Scorching", "Bitterly cold"][climate as usize]
}

/// "By keelboat"
pub fn by_ship(ship: Ship) -> String {
    let name = if ship.vessel.speed().is_some() { vessel(ship.vessel) } else { "boat" };
    format!("By {}{}", name.to_ascii_lowercase(), if ship.is_crewed { ", crewed" } else { "" })
}

fn ships(units: Units) -> Topic {
    let row = |kind: Vessel| Some(format!("{}\t{}", vessel(kind), units.speed(kind.speed()?)));
    Topic::new("ships", "Ships", &format!(
        "S Pace has no effect on a vessel. A rowboat or a keelboat adds the current downstream, usually {}. A strong headwind halves a sailing speed, and a calm stops a ship with no oars.
        R Upstream a boat is towed at its own speed.
        S A crewed ship sails 24 hours a day.
        R Its passengers make no forced march, need no campsite, and rest as in a Comfortable place. They may keep watch, draw a map or fish, which is Hunt & Forage in Scarce country. Out of sight of land someone navigates, at DC {} plus visibility. After a success the crew holds that course through the night. After a failure it lies to.",
        units.speed(Ship::USUAL_CURRENT), Ship::OPEN_SEA_DC))
    .table("Vessel\tSpeed", &mut Vessel::ALL.into_iter().filter_map(row))
}

pub(super) fn topics(voice: Voice) -> [Topic; 2] {
    let climate = format!(
        "R Where water is tracked, towns, rivers and stages with plenty fill the party’s containers. In a dry stage or at sea, foragers find none. A scorching stage takes two gallons a day. Rolled weather brings no rain to a harsh stage.
        S Bitter cold calls for a DC {COLD_DC} Constitution save, and scorching heat with no water for one at DC {HEAT_DC}, plus 1 for each hour after the first. A failure is a level of exhaustion.
        D The save is made once a leg or a night, at the DC of its last hour, unless the house rules ask for one every hour.
        R Those with an effect that withstands the climate pass, and so do those in a Comfortable camp, at an inn or on a crewed ship. Where water is not tracked, only a dry stage has none.");
    [ships(voice.units), Topic::new("climate", "Water and climate", &climate)]
}
