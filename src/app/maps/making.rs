//! New maps: from an image, blank, generated, and the sample.

use crate::rules::chart::{Chart, Cover, Grid, Hex, Landmark, Tile};
use crate::rules::{TerrainId, Way};
use fastnoise_lite::{FastNoiseLite, FractalType};

pub const MOST_MEGABYTES: usize = 50;
pub const MOST_PIXELS: usize = 16_000;
/// The longest side that a phone's canvas can hold.
const KEPT_PIXELS: usize = 4096;

/// The width to scale an image to, or why it cannot be a map. Only its header is read.
pub fn width_to_keep(file: &[u8]) -> Result<u32, String> {
    let size =
        imagesize::blob_size(file).map_err(|_| "That is not a PNG, JPEG or WebP image, or it is damaged.")?;
    let longest = size.width.max(size.height);
    if file.len() > MOST_MEGABYTES * 1_000_000 {
        Err(format!("That image is over {MOST_MEGABYTES} MB. Save it smaller, or as a JPEG."))
    } else if longest > MOST_PIXELS {
        Err(format!(
            "That image is {longest} pixels on a side, and Wayfare takes up to {MOST_PIXELS}. Scale it down."
        ))
    } else {
        Ok((size.width * KEPT_PIXELS / longest.max(KEPT_PIXELS)).max(1) as u32)
    }
}

pub fn blank(name: &str, columns: u16, rows: u16) -> Chart {
    let mut chart = Chart::default();
    chart.frame.name = name.to_owned();
    chart.regrid(Grid::plain(columns, rows));
    chart
}

/// Paints the whole grid: the height and the damp give the terrain, and rivers run downhill.
pub fn generate(chart: &mut Chart, seed: u64) -> Option<()> {
    let grid = chart.frame.grid?;
    let field = |seed: u64, frequency: f32| {
        let mut noise = FastNoiseLite::with_seed(seed as i32);
        noise.set_fractal_type(Some(FractalType::FBm));
        noise.set_frequency(Some(frequency / grid.width() as f32));
        move |hex| (noise.get_noise_2d(grid.centre(hex).x as f32, grid.centre(hex).y as f32) * 100.0) as i32
    };
    let (height, damp) = (field(seed, 0.06), field(seed >> 16, 0.09));
    for (hex, tile) in grid.hexes().zip(&mut chart.tiles) {
        let terrain = match (height(hex), damp(hex)) {
            (..-42, _) => None,
            (..-22, 30..) => Some(TerrainId::SWAMP),
            (..-10, -20..5) => Some(TerrainId::FARMLAND),
            (..25, 35..) => Some(TerrainId::DENSE_FOREST),
            (..25, 5..) => Some(TerrainId::LIGHT_FOREST),
            (..25, ..-45) => Some(TerrainId::MOOR),
            (..25, _) => Some(TerrainId::GRASSLAND),
            (..45, _) => Some(TerrainId::HILLS),
            _ => Some(TerrainId::MOUNTAINS),
        };
        *tile = Tile { cover: terrain.map_or(Cover::Water, Cover::Land), ..Default::default() };
    }
    for mut hex in grid.hexes().filter(|&hex| height(hex) > 30 && (damp(hex) + height(hex)) % 13 == 0) {
        while let Some(lower) = grid
            .neighbours(hex)
            .into_iter()
            .flatten()
            .min_by_key(|&other| height(other))
            .filter(|&other| height(other) < height(hex))
            && chart.tile(hex)?.cover != Cover::Water
        {
            chart.join(hex, lower, Way::River);
            hex = lower;
        }
    }
    Some(())
}

pub const SAMPLE_START: Hex = Hex { column: 3, row: 3 };

pub fn sample() -> Option<Chart> {
    let (mut chart, hex) =
        (blank("The Harrow Marches", 12, 9), |text: &str| crate::formats::typed::hex(text).ok().flatten());
    chart.frame.id = "sample".to_owned();
    for entry in include_str!("../../../data/hexcrawl.txt").split('@').skip(1) {
        let (head, body) = entry.split_once('\n')?;
        match head.split_once(' ').unwrap_or((head, "")) {
            ("map", _) => {
                use TerrainId as T;
                let terrains = [
                    T::FARMLAND,
                    T::GRASSLAND,
                    T::LIGHT_FOREST,
                    T::DENSE_FOREST,
                    T::HILLS,
                    T::MOUNTAINS,
                    T::SWAMP,
                    T::MOOR,
                ];
                for (row, line) in (1..).zip(body.lines()) {
                    for (column, letter) in (1..).zip(line.split(' ')) {
                        chart.tile_mut(Hex { column, row })?.cover = "agfFhMsm"
                            .find(letter)
                            .map_or(Cover::Water, |place| Cover::Land(terrains[place]));
                    }
                }
            }
            (way @ ("road" | "river"), hexes) => {
                for pair in hexes.split(' ').map(hex).collect::<Option<Vec<_>>>()?.windows(2) {
                    chart.join(pair[0], pair[1], if way == "road" { Way::Road } else { Way::River })?;
                }
            }
            (kind, rest) => {
                let (number, name) = rest.split_once(' ')?;
                let (hex, name, scene) = (hex(number)?, name.to_owned(), body.trim().to_owned());
                chart.landmarks.push(Landmark {
                    hex,
                    name,
                    is_town: kind == "town",
                    is_hidden: kind == "hidden",
                    scene,
                    ..Landmark::default()
                });
            }
        }
    }
    Some(chart)
}
