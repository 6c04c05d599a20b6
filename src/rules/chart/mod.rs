//! The DM's map, called a chart here to keep it apart from the one that the party draws.

mod crossing;
mod grid;
mod keyed;
mod known;
mod ways;

pub use crossing::Adrift;
pub(super) use crossing::{Pacing, cross, find_themselves, head_for, look_around, put_at};
pub use grid::{Course, Grid, Hex, Point};
pub(super) use keyed::{come_upon, discover, pin_keyed};
pub use known::{Known, Sighting};
pub use ways::{Wayfinder, standing_at};

use super::limits::{self, require};
use super::{Distance, Limit, Refusal, TerrainId, Way};
use serde::{Deserialize, Serialize};

/// An image, which is kept outside the journey under its id. Its size is in pixels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub id: String,
    pub width: u16,
    pub height: u16,
}

impl Picture {
    pub fn size(&self) -> Point {
        Point { x: i32::from(self.width) * Point::PIXEL, y: i32::from(self.height) * Point::PIXEL }
    }
}

/// All of a map that is no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub id: String,
    pub name: String,
    pub picture: Option<Picture>,
    /// A length on the map, and the distance that it stands for.
    pub scale: Option<(i32, Distance)>,
    pub grid: Option<Grid>,
    /// Whether the players on a traced route see the whole image.
    pub shows_all: bool,
}

impl Frame {
    pub fn size(&self) -> Point {
        let of_grid = |grid: Grid| grid.centre(Hex { column: grid.columns, row: grid.rows }) + grid.step;
        self.picture.as_ref().map(Picture::size).or(self.grid.map(of_grid)).unwrap_or_default()
    }

    /// To the tenth of a mile.
    pub fn distance(&self, from: Point, to: Point) -> Option<Distance> {
        let ((length, miles), tenth) = (self.scale?, Distance::MILE.0 / 10);
        let exact = miles.0.saturating_mul((to - from).length()) / i64::from(length.max(1));
        Some(Distance((exact.saturating_add(tenth / 2) / tenth).max(1) * tenth))
    }

    fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        let is_an_id = |id: &String| id.len() <= 16 && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_sound = self.grid.is_none_or(|grid| grid.is_sound())
            && self
                .scale
                .is_none_or(|(length, miles)| length > 0 && (1..=limits::STAGE_LENGTH.0).contains(&miles.0));
        require(
            is_sound && is_an_id(&self.id) && self.picture.iter().all(|picture| is_an_id(&picture.id)),
            Limit::Number,
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    /// It counts as grassland.
    #[default]
    Unpainted,
    /// Nobody can enter it.
    Water,
    Land(TerrainId),
}

impl Cover {
    pub fn terrain(self) -> Option<TerrainId> {
        match self {
            Self::Unpainted => Some(TerrainId::GRASSLAND),
            Self::Water => None,
            Self::Land(terrain) => Some(terrain),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub cover: Cover,
    /// A bit for each side that one leaves by.
    pub roads: u8,
    pub rivers: u8,
}

/// What a hex is keyed with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landmark {
    pub hex: Hex,
    pub name: String,
    pub is_town: bool,
    /// It is a find, and not seen with its hex.
    pub is_hidden: bool,
    pub note: String,
    pub scene: String,
    /// An earlier journey came upon it.
    pub was_visited: bool,
}

impl Landmark {
    pub fn for_players(&self) -> Self {
        Self { hex: self.hex, name: self.name.clone(), is_town: self.is_town, ..Self::default() }
    }

    fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name).and(limits::note(&self.note)).and(limits::scene(&self.scene))
    }
}

/// A point of a traced route, and the stretch that ends there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waypoint {
    pub point: Point,
    pub terrain: TerrainId,
    pub way: Way,
    pub town: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    pub frame: Frame,
    /// Column by column.
    pub tiles: Vec<Tile>,
    pub landmarks: Vec<Landmark>,
    pub trace: Vec<Waypoint>,
    /// Counts its changes.
    pub revision: u32,
}

impl Chart {
    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        self.tiles.get(self.frame.grid?.place_of(hex)?).copied()
    }

    pub fn tile_mut(&mut self, hex: Hex) -> Option<&mut Tile> {
        self.tiles.get_mut(self.frame.grid?.place_of(hex)?)
    }

    pub fn landmark(&self, hex: Hex) -> Option<&Landmark> {
        self.landmarks.iter().find(|landmark| landmark.hex == hex)
    }

    /// Lays another grid. Each hex keeps what its number had.
    pub fn regrid(&mut self, grid: Grid) {
        self.tiles = grid.hexes().map(|hex| self.tile(hex).unwrap_or_default()).collect();
        (self.frame.grid, self.frame.scale) = (Some(grid), Some((grid.width(), grid.across)));
    }

    /// Joins two neighbours by a road or a river.
    pub fn join(&mut self, one: Hex, other: Hex, way: Way) -> Option<()> {
        let side = self.frame.grid?.side_towards(one, other)?;
        for (hex, side) in [(one, side), (other, (side + 3) % 6)] {
            let tile = self.tile_mut(hex)?;
            *(if way == Way::River { &mut tile.rivers } else { &mut tile.roads }) |= 1 << side;
        }
        Some(())
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        self.frame.validate()?;
        require(self.tiles.len() == self.frame.grid.map_or(0, |grid| grid.count()), Limit::Number)?;
        require(self.landmarks.len() <= limits::LANDMARKS, Limit::List)?;
        require(
            self.trace.len() <= limits::STAGES + 1 && self.trace.iter().all(|end| end.point.is_sound()),
            Limit::Stages,
        )?;
        self.landmarks.iter().try_for_each(Landmark::validate)
    }
}
