//! The sky: sun or moon, stars, and the weather.

use super::layout::{Layout, scatter};
use crate::rules::{Minutes, Weather, World};

/// The scene's class, from which the stylesheet takes its colours.
pub fn class(world: &World) -> &'static str {
    let near_dark = |by| world.sun_is_down(world.clock + Minutes(by));
    match world.weather {
        _ if world.sun_is_down(world.clock) => "scene night",
        Weather::Fog | Weather::Rain | Weather::Storm | Weather::Snow => "scene grey",
        _ if near_dark(90) || near_dark(-45) => "scene dusk",
        _ => "scene",
    }
}

/// A crescent, unless a calendar gives its phase.
fn moon(world: &World, x: i32) -> String {
    let phase = world.rules.calendar.as_ref().map_or(7, |calendar| calendar.phase(world.date_of(world.day)));
    let (bulge, rim, shadow) =
        ([12, 7, 0, 7][usize::from(phase % 4)], u8::from(phase <= 4), u8::from(matches!(phase, 3 | 4 | 7)));
    format!(
        r#"<circle class="new-moon" cx="{x}" cy="78" r="12"/><path class="sun" d="M{x} 66a12 12 0 0 {rim} 0 24a{bulge} 12 0 0 {shadow} 0 -24z"/>"#
    )
}

pub fn draw(world: &World, layout: &Layout) -> String {
    let (width, mut shapes) = (layout.width, String::new());
    if world.sun_is_down(world.clock) {
        for star in 0..width / 11 {
            shapes += &format!(
                r#"<circle class="star" cx="{}" cy="{}" r="0.{}"/>"#,
                scatter(star, width),
                4 + scatter(star + 999, 105),
                5 + star % 5
            );
        }
        shapes += &moon(world, width * 3 / 5);
    } else if matches!(world.weather, Weather::Clear | Weather::Cloudy | Weather::Heat) {
        let sunrise = world.sunrise(1);
        let daylight = Minutes::DAY - sunrise - sunrise;
        let percent = (world.clock.time_of_day() - sunrise).0 * 100 / daylight.0.max(1);
        let height = percent * (100 - percent) / 62;
        shapes += &format!(
            r#"<circle class="sun" cx="{}" cy="{}" r="15"/>"#,
            width * (8 + percent * 84 / 100) / 100,
            122 - height
        );
    }
    let clouds = match world.weather {
        Weather::Clear => width / 380,
        Weather::Heat | Weather::Fog => 0,
        _ => width / 75,
    };
    for cloud in 0..clouds {
        let (x, y) = (scatter(cloud + 40 * i32::from(world.day), width) - 20, 78 + scatter(cloud + 7, 22));
        shapes += &format!(
            r#"<path class="cloud" d="M{x} {y}a7 7 0 0 1 6 -10a11 11 0 0 1 20 -3a8 8 0 0 1 12 5a4 4 0 0 1 2 8z"/>"#
        );
    }
    shapes
}

/// What falls or hangs in front of the land.
pub fn weather(world: &World, layout: &Layout) -> String {
    let width = layout.width;
    let (class, stroke, every) = match world.weather {
        Weather::Fog => {
            return format!(r#"<path class="fog" d="M0 104H{width}M0 120H{width}M0 134H{width}"/>"#);
        }
        Weather::Rain => ("rain", "l-2 8", 7),
        Weather::Storm => ("rain", "l-7 10", 4),
        Weather::Snow => ("snow", "h0.1", 5),
        _ => return String::new(),
    };
    let drops: Vec<_> = (0..width / every)
        .map(|drop| format!("M{} {}{stroke}", scatter(drop, width), 68 + scatter(drop + 500, 70)))
        .collect();
    format!(r#"<path class="{class}" d="{}"/>"#, drops.concat())
}
