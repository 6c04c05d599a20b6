//! The parts of a map's image that the players have seen. They get these, and never the image.

use crate::formats::packing::checksum;
use crate::rules::chart::{Course, Picture, Point};
use crate::rules::{Distance, World};

/// A patch's side, in pixels.
pub const SIDE: i32 = 256;
/// On a traced route the party sees so many miles to each side.
const SIGHT: i64 = 4;

/// A square of the image.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub key: String,
    /// Its top left corner, in pixels.
    pub corner: (i32, i32),
    /// The polygons that show, in sixteenths of a pixel. All else is painted over before it leaves the device.
    pub shapes: Vec<Vec<Point>>,
    /// Changes when they do.
    pub mark: u32,
}

fn corridor(world: &World, radius: i64) -> Vec<Vec<Point>> {
    let ring = [
        (10, 0),
        (9, 5),
        (5, 9),
        (0, 10),
        (-5, 9),
        (-9, 5),
        (-10, 0),
        (-9, -5),
        (-5, -9),
        (0, -10),
        (5, -9),
        (9, -5),
    ];
    let disc = |centre: Point| {
        ring.iter()
            .map(|(x, y)| centre + Point { x: (x * radius / 10) as i32, y: (y * radius / 10) as i32 })
            .collect()
    };
    let behind = world.route.cut_at(world.at);
    let along = |course: Course| {
        let discs = 1 + 2 * (course.to - course.from).length() / radius;
        (0..=discs).map(move |nth| disc(course.from.towards(course.to, nth, discs)))
    };
    behind.stages.iter().filter_map(|stage| stage.course).flat_map(along).collect()
}

fn shapes(world: &World, picture: &Picture) -> Option<Vec<Vec<Point>>> {
    let (known, size) = (world.known.as_deref()?, picture.size());
    Some(match known.frame.grid.filter(|_| world.route.is_a_hexcrawl) {
        Some(grid) => known
            .seen
            .iter()
            .map(|seen| grid.corners().map(|corner| grid.centre(seen.hex) + corner).to_vec())
            .collect(),
        None if known.frame.shows_all => {
            vec![vec![Point::default(), Point { y: 0, ..size }, size, Point { x: 0, ..size }]]
        }
        None => {
            let (length, miles) = known.frame.scale?;
            let radius = i64::from(length) * Distance::miles(SIGHT).0 / miles.0;
            // On a map of a continent, four miles would be too thin to see.
            corridor(world, radius.clamp(size.length() / 60 + 1, size.length() + 1))
        }
    })
}

pub fn seen_patches(world: &World) -> Vec<Patch> {
    let Some(picture) = world.known.as_ref().and_then(|known| known.frame.picture.as_ref()) else {
        return Vec::new();
    };
    let [columns, rows] = [picture.width, picture.height].map(|pixels| (i32::from(pixels) + SIDE - 1) / SIDE);
    let mut squares = vec![Vec::new(); (columns * rows) as usize];
    for shape in shapes(world, picture).unwrap_or_default() {
        let span = |part: fn(&Point) -> i32, count: i32| {
            let squares = shape.iter().map(|point| part(point).div_euclid(SIDE * Point::PIXEL));
            squares.clone().min().unwrap_or(0).max(0)..=squares.max().unwrap_or(0).min(count - 1)
        };
        for row in span(|point| point.y, rows) {
            span(|point| point.x, columns)
                .for_each(|column| squares[(row * columns + column) as usize].push(shape.clone()));
        }
    }
    let patch = |(place, shapes): (i32, Vec<Vec<Point>>)| {
        let (column, row) = (place % columns, place / columns);
        Patch {
            key: format!("{}-{column}-{row}", picture.id),
            corner: (column * SIDE, row * SIDE),
            mark: checksum(&shapes),
            shapes,
        }
    };
    (0..).zip(squares).filter(|square| !square.1.is_empty()).map(patch).collect()
}
