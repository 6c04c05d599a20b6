//! Filling in the hexes that look like those already painted.

use crate::rules::chart::{Chart, Cover, Grid, Hex, Point};

/// The width at which an image's colours are read.
pub const SAMPLE_WIDTH: u32 = 1400;
const MOST_EXAMPLES: usize = 300;
/// The greatest sum of squared differences at which two hexes look alike.
const ALIKE: i32 = 1500;

/// A hex's mean red, green and blue, and how much its brightness varies, which tells trees from a lawn.
fn look(grid: Grid, hex: Hex, pixel: &dyn Fn(Point) -> Option<[i32; 3]>) -> Option<[i32; 4]> {
    let offsets = (-3..=3)
        .flat_map(|x| (-3..=3).map(move |y| Point { x: grid.step.x * x / 10, y: grid.step.y * y / 10 }));
    let pixels: Vec<_> = offsets.filter_map(|offset| pixel(grid.centre(hex) + offset)).collect();
    let count = Some(pixels.len() as i32).filter(|&count| count > 0)?;
    let [red, green, blue] =
        [0, 1, 2].map(|channel| pixels.iter().map(|pixel| pixel[channel]).sum::<i32>() / count);
    let spread =
        pixels.iter().map(|pixel| (pixel.iter().sum::<i32>() - red - green - blue).abs()).sum::<i32>()
            / count
            / 3;
    Some([red, green, blue, spread])
}

/// Returns how many were filled in.
pub fn fill_in(chart: &mut Chart, pixels: &[u8], width: u32) -> usize {
    let (Some(grid), size) = (chart.frame.grid, chart.frame.size()) else { return 0 };
    let pixel = |point: Point| {
        let [x, y] = [point.x, point.y]
            .map(|part| usize::try_from(i64::from(part) * i64::from(width) / i64::from(size.x.max(1))).ok());
        let start = 4 * (y? * width as usize + x.filter(|&x| x < width as usize)?);
        pixels.get(start..start + 3).map(|rgb| [rgb[0], rgb[1], rgb[2]].map(i32::from))
    };
    let looks: Vec<_> = grid.hexes().map(|hex| look(grid, hex, &pixel)).collect();
    let painted = looks
        .iter()
        .zip(&chart.tiles)
        .filter_map(|(look, tile)| Some(((*look)?, tile.cover)))
        .filter(|example| example.1 != Cover::Unpainted);
    let examples: Vec<_> = painted.clone().step_by(painted.count() / MOST_EXAMPLES + 1).collect();
    let nearest = |look: [i32; 4]| {
        let gaps = examples.iter().map(|(other, cover)| {
            (look.iter().zip(other).map(|(one, other)| (one - other).pow(2)).sum::<i32>(), *cover)
        });
        gaps.min_by_key(|gap| gap.0).filter(|gap| gap.0 <= ALIKE).map(|gap| gap.1)
    };
    let blank = looks.into_iter().zip(&mut chart.tiles).filter(|(_, tile)| tile.cover == Cover::Unpainted);
    blank.filter_map(|(look, tile)| nearest(look?).map(|cover| tile.cover = cover)).count()
}
