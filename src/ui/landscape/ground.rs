//! The land: each stage's country, its river, and its town.

use super::layout::{Layout, scatter};
use crate::rules::{Difficulty, Land, Mode, Stage, Way, World};

const BASE: i32 = Layout::HORIZON + 1;

fn path(class: &str, x: i32, outline: &str) -> String {
    format!(r#"<path class="{class}" d="M{x} {BASE}{outline}"/>"#)
}

fn peak(class: &str, x: i32, half: i32, height: i32) -> String {
    path(class, x - half, &format!("l{half} -{height}l{half} {height}z"))
}

fn mound(class: &str, x: i32, half: i32, height: i32) -> String {
    path(class, x - half, &format!("q{half} -{} {} 0z", 2 * height, 2 * half))
}

/// One feature of a stage's country at `x`, behind or in front, and the room that it takes.
fn feature(land: Land, difficulty: Difficulty, x: i32, room: i32, behind: bool) -> (String, i32) {
    let vary = |bound| scatter(x + i32::from(behind), bound);
    let shade = |far: &'static str, near: &'static str| if behind { far } else { near };
    match land {
        Land::Forest => {
            let height = 16 + 4 * difficulty as i32 + vary(12) + if behind { 7 } else { 0 };
            (peak(shade("wood far", "wood"), x, 5 + height / 9, height), 12 - difficulty as i32 + vary(4))
        }
        Land::Mountain | Land::Arctic => {
            let half = (20 + vary(12)).min(room + 12);
            let height =
                if land == Land::Arctic { half * 2 / 3 } else { half * 5 / 4 + if behind { 16 } else { 0 } };
            let (cap, drop) = (half * 3 / 10, height * 3 / 10);
            let snow = format!(
                r#"<path class="ice" d="M{x} {}l{cap} {drop}l-{1} -2l-{1} 4l-{1} -4l-{1} 2z"/>"#,
                BASE - height,
                (cap + 1) / 2
            );
            let rock = if land == Land::Arctic { shade("frost", "ice") } else { shade("rock far", "rock") };
            (peak(rock, x, half, height) + &snow, half + 8)
        }
        Land::Hills => (
            mound(
                shade("hill far", "hill"),
                x,
                (24 + vary(14)).min(room + 14),
                11 + vary(9) + if behind { 8 } else { 0 },
            ),
            36,
        ),
        Land::Desert => (
            mound(
                shade("sand far", "sand"),
                x,
                (28 + vary(14)).min(room + 14),
                6 + vary(6) + if behind { 6 } else { 0 },
            ),
            40,
        ),
        Land::Swamp if behind => {
            (path("twig", x, &format!("v-{}m0 8l-6 -6m6 10l7 -8", 18 + vary(9))), 38 + vary(20))
        }
        Land::Swamp => (
            path("reed", x, "l-3 -10m4 10v-13m1 13l4 -9")
                + &path("water", x + 5, "a7 2 0 1 0 14 0a7 2 0 1 0 -14 0"),
            24,
        ),
        Land::Coast if behind => (path("water", x - 6, "v-9h13v9z"), 12),
        Land::Coast => (mound("sand", x, 14, 3 + vary(3)), 30),
        Land::Grassland if behind => {
            let tree = path("twig", x, "v-8")
                + &format!(r#"<circle class="hill" cx="{x}" cy="{}" r="{}"/>"#, BASE - 12, 5 + vary(3));
            (tree, 55 + vary(50))
        }
        Land::Grassland => (path("reed", x, "l-2 -5m3 5v-6m1 6l3 -4"), 20 + vary(22)),
    }
}

fn town(x: i32) -> String {
    path("town", x - 12, "v-10l6 -6l5 5v-9l4 -8l4 8v10l2 -2l3 3v9z")
        + &path("window", x - 8, "m0 -5v-4h3v4zm9 -9v-4h3v4z")
}

fn is_water(stage: &Stage) -> bool {
    stage.way == Way::River || stage.mode == Mode::Boat
}

/// It places features by the pixel rather than by the stage, so its cost does not grow with the route.
pub fn draw(world: &World, layout: &Layout) -> String {
    let width = layout.width;
    let swells: Vec<_> = (0..width / 160 + 1)
        .map(|nth| format!("q80 {} 160 0", if nth % 2 == 0 { -16 - scatter(nth, 14) } else { 10 }))
        .collect();
    let mut shapes = format!(r#"<path class="distance" d="M0 122{}V{BASE}H0z"/>"#, swells.concat());
    for behind in [true, false] {
        let mut x = Layout::MARGIN + if behind { 16 } else { 6 };
        for (stage, from, to) in layout.spans() {
            let mut ground = world.rules.ground(stage.terrain);
            if stage.ship.is_some_and(|ship| ship.is_at_sea) {
                ground.land = Land::Coast;
            }
            x = x.clamp(from + (to - from).min(8), (from + 30).max(x.min(to)));
            while x < to {
                let (shape, step) =
                    feature(ground.land, ground.difficulty, x, (x - from).min(to - x), behind);
                shapes += &shape;
                x += step;
            }
        }
    }
    shapes += &format!(r#"<path class="earth" d="M0 {}H{width}V{}H0z"/>"#, Layout::HORIZON, Layout::HEIGHT);
    let mut last_town = i32::MIN;
    if !world.route.origin.is_empty() {
        (shapes, last_town) = (shapes + &town(Layout::MARGIN), Layout::MARGIN);
    }
    for (stage, from, to) in layout.spans() {
        let band = if is_water(stage) { Some("river") } else { (stage.way == Way::Road).then_some("road") };
        if let Some(class) = band.filter(|_| to > from) {
            shapes += &format!(r#"<path class="{class}" d="M{from} {}H{to}"/>"#, Layout::TRAIL);
        }
        if !stage.town.is_empty() && (to >= last_town + 28 || to == width - Layout::MARGIN) {
            (shapes, last_town) = (shapes + &town(to), to);
        }
    }
    shapes
}
