//! Where along the picture each mile of the route falls.

use crate::rules::{Distance, Stage, World};

pub struct Layout<'a> {
    pub width: i32,
    stages: &'a [Stage],
    /// Where each stage ends, on the route and in the picture.
    ends: Vec<(Distance, i32)>,
}

impl<'a> Layout<'a> {
    pub const HEIGHT: i32 = 170;
    pub const HORIZON: i32 = 138;
    pub const TRAIL: i32 = 154;
    pub const MARGIN: i32 = 18;

    /// A quarter of the width is shared out evenly, so that a short stage among long ones still shows.
    pub fn new(world: &'a World, screen_width: u32) -> Self {
        let width = (screen_width as i32 * 10 / if screen_width >= 700 { 12 } else { 10 }).clamp(300, 1800);
        let stages = world.route.stages.as_slice();
        let mut ends: Vec<Distance> = world.route.ends().map(|(_, end)| end).collect();
        if let Some(last) = ends.last_mut().filter(|_| world.route.open_ended) {
            // An open road always has more ahead. Doubling keeps the land from shifting at each step.
            while *last < world.at + Distance(world.at.0 / 4) {
                *last += (*last).max(Distance::MILE);
            }
        }
        let (length, count) = (ends.last().map_or(1, |end| end.0.max(1)), stages.len().max(1) as i64);
        let room = i64::from(width - 2 * Self::MARGIN);
        let x = |(nth, end): (i64, Distance)| {
            (end, Self::MARGIN + ((3 * room * end.0 / length + room * nth / count) / 4) as i32)
        };
        Self { width, stages, ends: (1..).zip(ends).map(x).collect() }
    }

    pub fn x(&self, at: Distance) -> i32 {
        let mut from = (Distance::ZERO, Self::MARGIN);
        for &(end, x) in &self.ends {
            if at <= end {
                return from.1 + (i64::from(x - from.1) * (at - from.0).0 / (end - from.0).0.max(1)) as i32;
            }
            from = (end, x);
        }
        from.1
    }

    /// Each stage, with where it starts and ends in the picture.
    pub fn spans(&self) -> impl Iterator<Item = (&'a Stage, i32, i32)> {
        let starts = [Self::MARGIN].into_iter().chain(self.ends.iter().map(|end| end.1));
        self.stages.iter().zip(starts).zip(&self.ends).map(|((stage, from), to)| (stage, from, to.1))
    }
}

/// A number below `bound` that looks random, and is always the same for one `place`.
pub fn scatter(place: i32, bound: i32) -> i32 {
    let mixed = (place as u32).wrapping_add(17).wrapping_mul(0x9E37_79B1);
    (((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) % bound.max(1) as u32) as i32
}
