//! The hexes: their country, their roads and rivers, and the fog. All that looks alike is one path.

use super::lens::Lens;
use crate::app::maps::spread::Country;
use crate::rules::chart::{Cover, Grid, Hex, Point, Tile};
use crate::rules::{Difficulty, Ground, Land, TerrainId};
use crate::wording::hexes;

/// Below these widths in pixels a hex is a plain block, has no picture, and has no number.
const SHAPED: f64 = 13.0;
const PICTURED: f64 = 26.0;
const NUMBERED: f64 = 52.0;

fn colour(cover: Cover, ground: Ground) -> &'static str {
    let is_hard = ground.difficulty >= Difficulty::Hard;
    match (cover, ground.land) {
        (Cover::Unpainted, _) => "bare",
        (Cover::Water, _) => "sea",
        (Cover::Land(TerrainId::FARMLAND), _) => "farm",
        (_, Land::Grassland) => "grass",
        (_, Land::Forest) => {
            if is_hard {
                "deep-wood"
            } else {
                "wood"
            }
        }
        (_, Land::Hills) => "hill",
        (_, Land::Mountain) => "rock",
        (_, Land::Desert | Land::Coast) => "sand",
        (_, Land::Swamp) => {
            if ground.difficulty == Difficulty::Severe {
                "marsh"
            } else {
                "moor"
            }
        }
        (_, Land::Arctic) => "ice",
    }
}

/// The small picture in a hex of that colour: its class, and its strokes in twentieths of the hex's width.
fn glyph(colour: &str) -> (&'static str, &'static [&'static [(i8, i8)]]) {
    match colour {
        "wood" => ("trees", &[&[(-6, 3), (-3, -4), (0, 3)], &[(1, 4), (4, -2), (6, 4)]]),
        "deep-wood" => (
            "trees",
            &[&[(-7, 3), (-4, -3), (-2, 3)], &[(-3, 0), (0, -7), (3, 0)], &[(1, 5), (4, -2), (7, 5)]],
        ),
        "rock" => ("peaks", &[&[(-7, 4), (-2, -6), (3, 4)], &[(0, 4), (4, -2), (7, 4)]]),
        "hill" => {
            ("ink", &[&[(-7, 2), (-5, -1), (-3, -2), (-1, -1), (1, 2)], &[(0, 0), (2, -2), (4, -2), (7, 2)]])
        }
        "marsh" | "moor" => (
            "ink",
            &[
                &[(-6, 1), (-1, 1)],
                &[(-4, 1), (-5, -2)],
                &[(-3, 1), (-3, -3)],
                &[(1, 4), (6, 4)],
                &[(3, 4), (4, 0)],
            ],
        ),
        "farm" => ("ink faint", &[&[(-5, -1), (1, -3)], &[(-4, 2), (4, -1)], &[(-1, 4), (5, 2)]]),
        "grass" => ("ink faint", &[&[(-4, 0), (-3, 2), (-2, -1)], &[(2, 2), (3, 4), (4, 1)]]),
        "sand" | "ice" => ("ink faint", &[&[(-6, 0), (-3, -2), (0, 0)], &[(0, 4), (3, 2), (6, 4)]]),
        "sea" => ("waves", &[&[(-5, 1), (-3, -1), (0, 1), (3, -1), (5, 1)]]),
        _ => ("ink", &[]),
    }
}

/// Paths by their class, in the order in which they are drawn.
struct Layers(Vec<(u8, &'static str, String)>);

impl Layers {
    fn path(&mut self, level: u8, class: &'static str) -> &mut String {
        let place =
            self.0.iter().position(|layer| (layer.0, layer.1) == (level, class)).unwrap_or_else(|| {
                let place = self.0.partition_point(|layer| layer.0 <= level);
                self.0.insert(place, (level, class, String::new()));
                place
            });
        &mut self.0[place].2
    }
}

/// A hex's outline, to follow a move to its centre.
pub fn outline(grid: Grid, lens: &Lens) -> String {
    let corners = grid
        .corners()
        .map(|corner| [corner.x, corner.y].map(|part| (4.0 * f64::from(part) * lens.zoom).round() as i32));
    let side = |pair: &[[i32; 2]]| format!("l{} {}", pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]);
    format!("m{} {}{}z", corners[0][0], corners[0][1], corners.windows(2).map(side).collect::<String>())
}

pub fn draw(country: &Country, lens: &Lens) -> String {
    let Some(grid) = country.frame.grid else { return String::new() };
    let (width, has_picture) = (f64::from(grid.width()) * lens.zoom, country.frame.picture.is_some());
    let (shows_paint, shape) = (!has_picture || country.shows_paint, outline(grid, lens));
    let [low, high] =
        [-0.5, 1.5].map(|side| lens.on_the_map((side * lens.width, side * lens.height)) - grid.origin);
    let range = |low: i32, high: i32, step: i32, count: u16| {
        (low / step).clamp(1, count.into()) as u16..=(high / step + 2).clamp(1, count.into()) as u16
    };
    let (mut layers, mut numbers) = (Layers(Vec::new()), String::new());
    let rows = range(low.y, high.y, grid.step.y, grid.rows);
    for column in range(low.x, high.x, grid.step.x, grid.columns) {
        let looks = |row| {
            let hex = Hex { column, row };
            let seen = country.known.as_ref().map(|known| known.sighting(hex).map(|sighting| sighting.tile));
            let tile = seen.flatten().or_else(|| country.whole.as_ref()?.tile(hex));
            let colour = |tile: Tile| {
                colour(tile.cover, country.rules.ground(tile.cover.terrain().unwrap_or(TerrainId::GRASSLAND)))
            };
            let paint = tile
                .filter(|tile| shows_paint && !(has_picture && tile.cover == Cover::Unpainted))
                .map(colour);
            (hex, tile, [paint, (seen == Some(None)).then_some(if tile.is_some() { "veil" } else { "fog" })])
        };
        let hexes: Vec<_> = rows.clone().map(looks).collect();
        if width < SHAPED {
            // Thousands of them: each run of like hexes is one block.
            for run in hexes.chunk_by(|one, other| one.2 == other.2) {
                let half = Point { x: grid.step.x / 2, y: grid.step.y / 2 };
                let (top, bottom) = (grid.centre(run[0].0) - half, grid.centre(run[run.len() - 1].0) + half);
                let block = format!(
                    "M{}L{} {} {}z",
                    lens.at(top),
                    lens.at(Point { x: top.x + grid.step.x, ..top }),
                    lens.at(Point { x: top.x + grid.step.x, ..bottom }),
                    lens.at(Point { x: top.x, ..bottom })
                );
                [0, 3].into_iter().zip(run[0].2).for_each(|(level, class)| {
                    class.into_iter().for_each(|class| *layers.path(level, class) += &block)
                });
            }
        }
        for (hex, tile, classes) in hexes
            .into_iter()
            .filter(|found| width >= SHAPED || found.1.is_some_and(|tile| tile.roads | tile.rivers > 0))
        {
            let centre = grid.centre(hex);
            for (level, class) in
                [0, 3, 4].into_iter().zip([classes[0], classes[1], Some("lines")]).filter(|_| width >= SHAPED)
            {
                class
                    .into_iter()
                    .for_each(|class| layers.path(level, class).extend(["M", &lens.at(centre), &shape]));
            }
            let (class, strokes) =
                glyph(classes[0].filter(|_| width >= PICTURED && !has_picture).unwrap_or_default());
            for stroke in strokes {
                let corner = |&(x, y): &(i8, i8)| {
                    lens.at(centre
                        + Point { x: grid.width() * i32::from(x) / 20, y: grid.width() * i32::from(y) / 20 })
                };
                layers.path(1, class).extend(["M", &stroke.iter().map(corner).collect::<Vec<_>>().join(" ")]);
            }
            for (links, class) in tile
                .iter()
                .filter(|_| shows_paint)
                .flat_map(|tile| [(tile.rivers, "stream"), (tile.roads, "highway")])
            {
                let ends = (0..).zip(grid.neighbours(hex)).filter(|(side, _)| links >> side & 1 == 1);
                let ends: Vec<_> = ends
                    .filter_map(|(_, other)| Some(lens.at(centre.towards(grid.centre(other?), 1, 2))))
                    .collect();
                match &ends[..] {
                    [from, to] => *layers.path(2, class) += &format!("M{from}Q{} {to}", lens.at(centre)),
                    all => all
                        .iter()
                        .for_each(|end| *layers.path(2, class) += &format!("M{}L{end}", lens.at(centre))),
                }
            }
            if width >= NUMBERED && lens.holds(centre, 1.3) {
                let place =
                    lens.at(centre + Point { x: 0, y: grid.width() * 42 / 100 }).replace(' ', r#"" y=""#);
                numbers += &format!(r#"<text x="{place}">{}</text>"#, hexes::number(hex));
            }
        }
    }
    let paths = layers.0.iter().map(|(level, class, path)| {
        format!(
            r#"<path class="{class}{}" d="{path}"/>"#,
            if *level == 0 && has_picture { " wash" } else { "" }
        )
    });
    lens.svg(&(paths.collect::<String>() + &numbers))
}
