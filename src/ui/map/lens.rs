//! Which part of a map is in view.

use crate::app::maps::spread::Spread;
use crate::rules::chart::Point;

/// A hex's width on screen as a journey's map opens.
const HEX_PIXELS: f64 = 58.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lens {
    /// The point of the map in the middle.
    pub x: f64,
    pub y: f64,
    /// Pixels on screen to a unit of the map.
    pub zoom: f64,
    pub width: f64,
    pub height: f64,
}

impl Lens {
    /// On the party in a hexcrawl, on a traced route as a whole, and otherwise on all of the map.
    pub fn first(spread: &Spread, width: f64, height: f64) -> Self {
        let frame = &spread.country.frame;
        let ends: Vec<_> = spread
            .lines
            .iter()
            .flat_map(|line| [line.1, line.2])
            .filter(|_| spread.party().is_some())
            .collect();
        let (ends, margin) =
            if ends.is_empty() { (vec![Point::default(), frame.size()], 1.0) } else { (ends, 1.4) };
        let span = |part: fn(&Point) -> i32| {
            let (low, high) =
                (ends.iter().map(part).min().unwrap_or(0), ends.iter().map(part).max().unwrap_or(0));
            (f64::from(low).midpoint(high.into()), margin * (f64::from(high) - f64::from(low)).max(1600.0))
        };
        let ((x, across), (y, down)) = (span(|point| point.x), span(|point| point.y));
        let whole = Self { x, y, zoom: (width / across).min(height / down), width, height };
        match frame.grid.zip(spread.party()).filter(|_| spread.country.known.is_some()) {
            Some((grid, party)) => {
                Self { zoom: HEX_PIXELS.max(height / 7.0) / f64::from(grid.width()), ..whole }.on(party)
            }
            None => whole,
        }
    }

    pub fn on(self, point: Point) -> Self {
        Self { x: point.x.into(), y: point.y.into(), ..self }
    }

    pub fn on_screen(&self, point: Point) -> (f64, f64) {
        (
            (f64::from(point.x) - self.x) * self.zoom + self.width / 2.0,
            (f64::from(point.y) - self.y) * self.zoom + self.height / 2.0,
        )
    }

    pub fn on_the_map(&self, (x, y): (f64, f64)) -> Point {
        Point {
            x: (self.x + (x - self.width / 2.0) / self.zoom) as i32,
            y: (self.y + (y - self.height / 2.0) / self.zoom) as i32,
        }
    }

    /// Whether it lies within so many half screens of the middle.
    pub fn holds(&self, point: Point, reach: f64) -> bool {
        let (x, y) = self.on_screen(point);
        (2.0 * x / self.width - 1.0).abs() <= reach && (2.0 * y / self.height - 1.0).abs() <= reach
    }

    /// Takes what lies at one place on screen to another, and magnifies it there. The map never leaves the view.
    pub fn moved(self, from: (f64, f64), to: (f64, f64), factor: f64, size: Point) -> Self {
        let least = 0.5 * (self.width / f64::from(size.x.max(1))).min(self.height / f64::from(size.y.max(1)));
        let zoom = (self.zoom * factor).max(least).min(0.5_f64.max(least));
        let middle = |old: f64, from: f64, to: f64, side: f64, most: i32| {
            (old + (from - side / 2.0) / self.zoom - (to - side / 2.0) / zoom).clamp(0.0, most.max(0).into())
        };
        Self {
            x: middle(self.x, from.0, to.0, self.width, size.x),
            y: middle(self.y, from.1, to.1, self.height, size.y),
            zoom,
            ..self
        }
    }

    /// Makes what was drawn through `drawn` look as it would through this.
    pub fn transform_from(&self, drawn: &Self) -> String {
        let (x, y, scale) =
            ((drawn.x - self.x) * self.zoom, (drawn.y - self.y) * self.zoom, 1e4 * self.zoom / drawn.zoom);
        format!("transform:translate({}px,{}px) scale(calc({}/10000))", x as i32, y as i32, scale as i64)
    }

    /// In quarters of a pixel, which is what the drawings are in.
    pub fn at(&self, point: Point) -> String {
        let (x, y) = self.on_screen(point);
        format!("{} {}", (4.0 * x) as i32, (4.0 * y) as i32)
    }

    /// It reaches half a screen beyond each edge, so that a pan has something to show.
    pub fn svg(&self, shapes: &str) -> String {
        let (width, height) = (2 * self.width as i32, 2 * self.height as i32);
        format!(
            r#"<svg viewBox="-{width} -{height} {} {}" preserveAspectRatio="none">{shapes}</svg>"#,
            4 * width,
            4 * height
        )
    }
}
