//! Points, hexes, and the grid that lays the one over the other.

use crate::rules::{Distance, limits};
use hexx::{HexOrientation, OffsetHexMode};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// A place on the image; or in a hexcrawl, along the grid's two axes, so that a new fit moves nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const PIXEL: i32 = 16;
    /// From one centre to the next, along an axis.
    pub const HEX: i32 = 4096;

    pub fn length(self) -> i64 {
        (i64::from(self.x).pow(2).saturating_add(i64::from(self.y).pow(2))).isqrt()
    }

    /// The same along the axes, which meet at 60 degrees.
    pub(super) fn axial_length(self) -> i64 {
        let (x, y) = (i128::from(self.x), i128::from(self.y));
        (x * x + x * y + y * y).isqrt() as i64
    }

    /// A step along the axes, turned by one hex side.
    pub(super) fn turned(self, to_the_left: bool) -> Self {
        let Self { x, y } = self;
        if to_the_left { Self { x: x + y, y: -x } } else { Self { x: -y, y: x + y } }
    }

    /// `part` of `whole` on the way to `other`.
    pub fn towards(self, other: Self, part: i64, whole: i64) -> Self {
        let share = |length: i32| {
            (i64::from(length).saturating_mul(part.clamp(0, whole.max(0))) / whole.max(1)) as i32
        };
        let step = other - self;
        self + Self { x: share(step.x), y: share(step.y) }
    }

    pub fn is_sound(self) -> bool {
        self.x.unsigned_abs().max(self.y.unsigned_abs()) < 1 << 24
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x.saturating_add(other.x), y: self.y.saturating_add(other.y) }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x.saturating_sub(other.x), y: self.y.saturating_sub(other.y) }
    }
}

/// Where a stage lies on the map, and in a hexcrawl, the hex that it lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub from: Point,
    pub to: Point,
    pub hex: Option<Hex>,
}

/// Counted from 1, as on a printed map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hex {
    pub column: u16,
    pub row: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub is_pointy: bool,
    /// The odd columns lie lower, or the odd rows further right, rather than the even ones.
    pub shifts_odd: bool,
    pub columns: u16,
    pub rows: u16,
    /// The centre of hex 0101 on the image, and the steps between columns and between rows.
    pub origin: Point,
    pub step: Point,
    pub across: Distance,
}

impl Grid {
    pub const MOST_ON_A_SIDE: u16 = 999;

    /// Regular flat hexes, for a map with no image.
    pub fn plain(columns: u16, rows: u16) -> Self {
        let step = Point { x: 1386, y: 1600 };
        Self {
            is_pointy: false,
            shifts_odd: false,
            columns,
            rows,
            origin: step,
            step,
            across: Distance::miles(6),
        }
    }

    pub fn is_sound(&self) -> bool {
        let is_a_step = |step: i32| (Point::PIXEL..1 << 17).contains(&step);
        [self.columns, self.rows].iter().all(|side| (1..=Self::MOST_ON_A_SIDE).contains(side))
            && self.count() <= limits::HEXES
            && self.origin.is_sound()
            && is_a_step(self.step.x)
            && is_a_step(self.step.y)
            && (Distance::MILE.0 / 10..=limits::HEX_ACROSS.0).contains(&self.across.0)
    }

    pub fn count(&self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// From side to side, on the image.
    pub fn width(&self) -> i32 {
        if self.is_pointy { self.step.x } else { self.step.y }
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        let rows = self.rows;
        (1..=self.columns).flat_map(move |column| (1..=rows).map(move |row| Hex { column, row }))
    }

    pub fn place_of(&self, Hex { column, row }: Hex) -> Option<usize> {
        ((1..=self.columns).contains(&column) && (1..=self.rows).contains(&row))
            .then(|| usize::from(column - 1) * usize::from(self.rows) + usize::from(row - 1))
    }

    fn style(&self) -> (OffsetHexMode, HexOrientation) {
        (
            if self.shifts_odd { OffsetHexMode::Odd } else { OffsetHexMode::Even },
            if self.is_pointy { HexOrientation::Pointy } else { HexOrientation::Flat },
        )
    }

    pub(super) fn axial(&self, hex: Hex) -> hexx::Hex {
        let (mode, orientation) = self.style();
        hexx::Hex::from_offset_coordinates([hex.column.into(), hex.row.into()], mode, orientation)
    }

    /// None beyond the map's edge.
    pub(super) fn hex(&self, axial: hexx::Hex) -> Option<Hex> {
        let (mode, orientation) = self.style();
        let [column, row] = axial.to_offset_coordinates(mode, orientation);
        Some(Hex { column: column.try_into().ok()?, row: row.try_into().ok()? })
            .filter(|&hex| self.place_of(hex).is_some())
    }

    /// Clockwise, from the east or the south-east.
    pub fn neighbours(&self, hex: Hex) -> [Option<Hex>; 6] {
        self.axial(hex).all_neighbors().map(|other| self.hex(other))
    }

    pub fn side_towards(&self, from: Hex, to: Hex) -> Option<usize> {
        let step = self.axial(to) - self.axial(from);
        hexx::Hex::NEIGHBORS_COORDS.iter().position(|&side| side == step)
    }

    pub fn within(&self, hex: Hex, depth: u32) -> impl Iterator<Item = Hex> {
        self.axial(hex).range(depth).filter_map(|other| self.hex(other))
    }

    pub fn line(&self, from: Hex, to: Hex) -> impl Iterator<Item = Hex> {
        self.axial(from).line_to(self.axial(to)).filter_map(|other| self.hex(other))
    }

    /// A hex's centre along the axes.
    pub fn middle(&self, hex: Hex) -> Point {
        let axial = self.axial(hex);
        Point { x: axial.x * Point::HEX, y: axial.y * Point::HEX }
    }

    /// The hex that holds a point along the axes.
    pub fn holding(&self, point: Point) -> Option<Hex> {
        self.hex(hexx::Hex::round([point.x, point.y].map(|part| part as f32 / Point::HEX as f32)))
    }

    /// From along the axes to the image.
    pub fn on_the_image(&self, point: Point) -> Point {
        let Point { x, y } = point - self.middle(Hex { column: 1, row: 1 });
        let [x, y] = [x, y].map(i64::from);
        let (across, down) = if self.is_pointy { (x + y / 2, y) } else { (x, y + x / 2) };
        let scaled = |part: i64, step: i32| (part * i64::from(step) / i64::from(Point::HEX)) as i32;
        self.origin + Point { x: scaled(across, self.step.x), y: scaled(down, self.step.y) }
    }

    pub fn centre(&self, hex: Hex) -> Point {
        self.on_the_image(self.middle(hex))
    }

    /// The hex under a point of the image.
    pub fn under(&self, point: Point) -> Option<Hex> {
        let from_origin = point - self.origin;
        let scaled = |part: i32, step: i32| {
            (i64::from(part) * i64::from(Point::HEX) / i64::from(step)).clamp(-1 << 24, 1 << 24) as i32
        };
        let (across, down) = (scaled(from_origin.x, self.step.x), scaled(from_origin.y, self.step.y));
        let along = if self.is_pointy {
            Point { x: across - down / 2, y: down }
        } else {
            Point { x: across, y: down - across / 2 }
        };
        self.holding(along + self.middle(Hex { column: 1, row: 1 }))
    }

    /// On the image, from a hex's centre.
    pub fn corners(&self) -> [Point; 6] {
        [(4, 0), (2, 3), (-2, 3), (-4, 0), (-2, -3), (2, -3)].map(|(long, short)| {
            let (x, y) = if self.is_pointy { (short, long) } else { (long, short) };
            Point { x: self.step.x * x / 6, y: self.step.y * y / 6 }
        })
    }

    /// The grid that has those two hexes at those two points, and fills an image of that size.
    pub fn fitted(self, [(one, at), (other, other_at)]: [(Hex, Point); 2], size: Point) -> Option<Self> {
        let unit = Self { origin: Point::default(), step: Point { x: 2, y: 2 }, ..self };
        let (halves, apart) = (unit.centre(other) - unit.centre(one), other_at - at);
        let step = Point { x: (2 * apart.x).checked_div(halves.x)?, y: (2 * apart.y).checked_div(halves.y)? };
        let origin = at - Self { step, ..unit }.centre(one);
        let count = |room: i32, step: i32| u16::try_from((room + step / 4).checked_div(step)? + 1).ok();
        Some(Self {
            origin,
            step,
            columns: count(size.x - origin.x, step.x)?,
            rows: count(size.y - origin.y, step.y)?,
            ..self
        })
    }
}
