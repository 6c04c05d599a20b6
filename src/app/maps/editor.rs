//! Setting a map up: its scale, a route, its grid, its paint and its key.

use super::pictures::Darkroom;
use super::{Brush, Mapping, Setting, likeness, making};
use crate::app::field::{count, gone, name};
use crate::app::{App, Request};
use crate::formats::typed::{self, Read};
use crate::rules::chart::{Chart, Cover, Grid, Hex, Landmark, Picture, Point, Waypoint};
use crate::rules::scenes::Scene;
use crate::rules::{Distance, HouseRules, TerrainId, Way, limits};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MOST_UNDONE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    Scale,
    Route,
    Grid,
    Paint,
    Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MapField {
    /// The hex that is picked, on a journey's map or in the editor.
    Hex,
    Name,
    /// Between the two taps.
    Distance,
    Across,
    /// The number of the first or the second hex that was tapped.
    Tapped(u8),
    Columns,
    Rows,
    Town(u16),
    Landmark,
    Note,
    Scene,
}

pub struct Editor {
    pub chart: Arc<Chart>,
    /// The terrains on offer.
    pub rules: Arc<HouseRules>,
    pub tool: Tool,
    pub brush: Brush,
    pub hex: Option<Hex>,
    pub taps: Vec<Point>,
    pub distance: Option<Distance>,
    pub tapped: [Option<Hex>; 2],
    /// The shape and the size of the grid that is being fitted.
    pub wanted: Grid,
    pub past: Vec<Arc<Chart>>,
    /// What the last change was. Another of the same is undone with it.
    pub(super) last: Option<Mapping>,
    pub(super) stroke: Option<Hex>,
    pub(super) kept_revision: u32,
}

impl Editor {
    pub(super) fn of(chart: Chart, rules: HouseRules) -> Self {
        let tool = match (&chart.frame.picture, chart.frame.grid, chart.frame.scale) {
            (_, Some(_), _) if chart.trace.is_empty() => Tool::Key,
            (.., None) => Tool::Scale,
            _ => Tool::Route,
        };
        let (wanted, kept_revision) = (chart.frame.grid.unwrap_or(Grid::plain(1, 1)), chart.revision);
        let (hex, taps, distance, past, last, stroke) = Default::default();
        let (brush, tapped) =
            (Brush::Cover(Cover::Land(TerrainId::LIGHT_FOREST)), [Some(Hex { column: 1, row: 1 }), None]);
        Self {
            chart: Arc::new(chart),
            rules: Arc::new(rules),
            tool,
            brush,
            hex,
            taps,
            distance,
            tapped,
            wanted,
            past,
            last,
            stroke,
            kept_revision,
        }
    }

    pub fn proposed_grid(&self) -> Result<Grid, String> {
        let grid = match (&self.chart.frame.picture, &self.taps[..], self.tapped) {
            (None, ..) => {
                let step = Grid::plain(1, 1).step;
                let step = if self.wanted.is_pointy { Point { x: step.y, y: step.x } } else { step };
                Grid { step, origin: step, ..self.wanted }
            }
            (Some(picture), &[one, other], [Some(first), Some(second)]) => self
                .wanted
                .fitted([(first, one), (second, other)], picture.size())
                .filter(|grid| grid.step.x > 0 && grid.step.y > 0)
                .ok_or("The two hexes must differ in both column and row, with the higher numbers further right and down.")?,
            (_, [_, _], _) => return Err("Give the number of each hex that you tapped, column first.".to_owned()),
            _ => self.chart.frame.grid.filter(|_| self.taps.is_empty()).map(|grid| Grid { across: self.wanted.across, ..grid }).ok_or("Tap the centres of two hexes that lie far apart.")?,
        };
        grid.is_sound().then_some(grid).ok_or_else(|| {
            format!(
                "That makes {} by {} hexes. A map holds up to {}.",
                grid.columns,
                grid.rows,
                limits::HEXES
            )
        })
    }

    /// Changes the chart. `kind` tells which changes one Undo takes back together.
    pub(super) fn change(&mut self, kind: Option<Mapping>, change: &mut dyn FnMut(&mut Chart)) {
        let mut chart = (*self.chart).clone();
        change(&mut chart);
        if chart != *self.chart && chart.validate().is_ok() {
            chart.revision += 1;
            let before = std::mem::replace(&mut self.chart, Arc::new(chart));
            if kind.is_none() || kind != self.last {
                self.past.drain(..self.past.len().saturating_sub(MOST_UNDONE));
                self.past.push(before);
            }
            self.last = kind;
        }
    }

    fn key(&mut self, kind: Option<Mapping>, change: &dyn Fn(&mut Landmark)) {
        let Some(hex) = self.hex else { return };
        self.change(kind, &mut |chart| {
            let blank = Landmark { hex, ..Landmark::default() };
            let mut landmark = chart.landmark(hex).cloned().unwrap_or(blank.clone());
            change(&mut landmark);
            chart.landmarks.retain(|other| other.hex != hex);
            chart.landmarks.extend((landmark != blank).then_some(landmark));
        });
    }

    fn paint(&mut self, point: Point) -> Option<()> {
        let (grid, brush) = (self.chart.frame.grid?, self.brush);
        let hex = grid.under(point).filter(|&hex| Some(hex) != self.stroke)?;
        // A quick finger skips hexes.
        let line: Vec<_> = grid.line(self.stroke.replace(hex).unwrap_or(hex), hex).collect();
        self.change(Some(Mapping::Lift), &mut |chart| {
            for (place, &hex) in line.iter().enumerate() {
                match brush {
                    Brush::Cover(cover) => {
                        chart.tile_mut(hex).into_iter().for_each(|tile| tile.cover = cover)
                    }
                    Brush::Join(way) => {
                        place.checked_sub(1).and_then(|before| chart.join(line[before], hex, way));
                    }
                    Brush::Unjoin => {
                        let sides = (0..)
                            .zip(grid.neighbours(hex))
                            .map(|(side, other)| (other, 1 << ((side + 3) % 6)));
                        for (hex, bits) in sides.chain([(Some(hex), u8::MAX)]) {
                            hex.and_then(|hex| chart.tile_mut(hex)).into_iter().for_each(|tile| {
                                (tile.roads, tile.rivers) = (tile.roads & !bits, tile.rivers & !bits)
                            });
                        }
                    }
                }
            }
        });
        Some(())
    }

    fn tap(&mut self, point: Point) {
        match self.tool {
            Tool::Scale | Tool::Grid => {
                self.taps.drain(..self.taps.len() / 2 * 2);
                self.taps.push(point);
            }
            // The second half of a double tap adds nothing.
            Tool::Route if self.chart.trace.last().is_some_and(|last| last.point == point) => {}
            Tool::Route => self.change(None, &mut |chart| {
                let painted =
                    chart.frame.grid.and_then(|grid| chart.tile(grid.under(point)?)).map(|tile| tile.cover);
                let (terrain, way) = chart
                    .trace
                    .last()
                    .map_or((TerrainId::GRASSLAND, Way::Wild), |last| (last.terrain, last.way));
                let terrain = if let Some(Cover::Land(painted)) = painted { painted } else { terrain };
                chart.trace.push(Waypoint { point, terrain, way, town: String::new() });
            }),
            Tool::Paint => {
                self.paint(point);
                (self.stroke, self.last) = (None, None);
            }
            Tool::Key => self.hex = self.chart.frame.grid.and_then(|grid| grid.under(point)),
        }
    }

    fn fit(&mut self) -> Result<(), String> {
        if self.tool == Tool::Grid {
            let grid = self.proposed_grid()?;
            self.change(None, &mut |chart| chart.regrid(grid));
            (self.tool, self.wanted) = (Tool::Paint, grid);
        } else if let (true, Some((length, _))) = (self.taps.is_empty(), self.chart.frame.scale) {
            // The two points were right, and only their distance is being corrected.
            self.distance.inspect(|&distance| {
                self.change(None, &mut |chart| chart.frame.scale = Some((length, distance)))
            });
        } else {
            let length = if let [one, other] = self.taps[..] { (other - one).length() as i32 } else { 0 };
            let length =
                Some(length).filter(|&length| length > 0).ok_or("Tap two points whose distance you know.")?;
            let distance = self.distance.ok_or("Give the distance between the two points.")?;
            self.change(None, &mut |chart| chart.frame.scale = Some((length, distance)));
        }
        self.tool = if self.tool == Tool::Scale { Tool::Route } else { self.tool };
        self.taps.clear();
        Ok(())
    }

    pub(super) fn enter(&mut self, field: MapField, text: &str, app: &App) -> Read<()> {
        let (kind, units) = (Some(Mapping::Enter(field, String::new())), app.preferences.units);
        let distance = |most: Distance| {
            let read = (!text.trim().is_empty()).then(|| typed::distance(text, units)).transpose()?;
            let is_sound = read.is_none_or(|read| (Distance::MILE.0 / 10..=most.0).contains(&read.0));
            is_sound
                .then_some(read)
                .ok_or_else(|| format!("That must be from 0.1 to {}.", units.distance(most)))
        };
        let side = || count(text, 1..=Grid::MOST_ON_A_SIDE.into()).map(|count| count as u16);
        let words = |most: usize| {
            (text.chars().count() <= most)
                .then(|| text.to_owned())
                .ok_or_else(|| format!("That is longer than {most} characters."))
        };
        match field {
            MapField::Hex => self.hex = on_the_map(self.chart.frame.grid, text)?,
            MapField::Distance => self.distance = distance(limits::STAGE_LENGTH)?,
            MapField::Across => {
                self.wanted.across = distance(limits::HEX_ACROSS)?.unwrap_or(self.wanted.across)
            }
            MapField::Tapped(nth) => self.tapped[usize::from(nth.min(1))] = typed::hex(text)?,
            MapField::Columns => self.wanted.columns = side()?,
            MapField::Rows => self.wanted.rows = side()?,
            MapField::Name => {
                name(text).map(|name| self.change(kind, &mut |chart| chart.frame.name.clone_from(&name)))?
            }
            MapField::Town(nth) => name(text).map(|name| {
                self.change(kind, &mut |chart| {
                    chart
                        .trace
                        .get_mut(usize::from(nth))
                        .into_iter()
                        .for_each(|end| end.town.clone_from(&name))
                })
            })?,
            MapField::Landmark => {
                name(text).map(|name| self.key(kind, &|landmark| landmark.name.clone_from(&name)))?
            }
            MapField::Note => words(limits::NOTE_CHARACTERS)
                .map(|note| self.key(kind, &|landmark| landmark.note.clone_from(&note)))?,
            MapField::Scene => words(limits::SCENE_CHARACTERS - limits::NOTE_CHARACTERS - 500)
                .map(|scene| self.key(kind, &|landmark| landmark.scene.clone_from(&scene)))?,
        }
        Ok(())
    }

    pub fn scene_fault(&self) -> Option<String> {
        Scene::fault_in(&self.chart.landmark(self.hex?)?.scene)
    }

    pub(super) fn act(&mut self, app: &mut App, mapping: Mapping) -> Result<(), String> {
        let mut on_trace = |nth: u16, kind, change: &dyn Fn(&mut Waypoint)| {
            self.change(kind, &mut |chart| chart.trace.get_mut(usize::from(nth)).into_iter().for_each(change))
        };
        match mapping {
            Mapping::Terrain(nth, terrain) => on_trace(nth, None, &|end| end.terrain = terrain),
            Mapping::Way(nth, way) => on_trace(nth, None, &|end| end.way = way),
            Mapping::Drag(Some(nth), point) => {
                self.taps.get_mut(usize::from(nth)).into_iter().for_each(|tap| *tap = point);
                if self.tool == Tool::Route {
                    self.change(Some(Mapping::Lift), &mut |chart| {
                        chart.trace.get_mut(usize::from(nth)).into_iter().for_each(|end| end.point = point)
                    });
                }
            }
            Mapping::Drag(None, point) => _ = (self.tool == Tool::Paint).then(|| self.paint(point)),
            Mapping::Lift => (self.stroke, self.last) = (None, None),
            Mapping::Tap(point) => self.tap(point),
            Mapping::Tool(tool) => (self.tool, self.taps) = (tool, Vec::new()),
            Mapping::Brush(brush) => self.brush = brush,
            Mapping::Set(Setting::Pointy, on) => self.wanted.is_pointy = on,
            Mapping::Set(Setting::ShiftsOdd, on) => self.wanted.shifts_odd = on,
            Mapping::Set(Setting::ShowsAll, on) => self.change(None, &mut |chart| chart.frame.shows_all = on),
            Mapping::Set(Setting::Town, on) => self.key(None, &|landmark| landmark.is_town = on),
            Mapping::Set(Setting::Hidden, on) => self.key(None, &|landmark| landmark.is_hidden = on),
            Mapping::Enter(field, text) => self.enter(field, &text, app)?,
            Mapping::RemovePoint(nth) => self.change(None, &mut |chart| {
                drop((usize::from(nth) < chart.trace.len()).then(|| chart.trace.remove(nth.into())))
            }),
            Mapping::ClearTrace => self.change(None, &mut |chart| chart.trace.clear()),
            Mapping::Fit => self.fit()?,
            Mapping::Generated => {
                self.change(None, &mut |chart| _ = making::generate(chart, app.device.random()))
            }
            Mapping::FillIn => {
                let Picture { id, width, height } = self.chart.frame.picture.clone().ok_or_else(gone)?;
                let narrow = likeness::SAMPLE_WIDTH * u32::from(width) / u32::from(width.max(height).max(1));
                app.ask(Request::Darkroom(Darkroom::Sample(
                    id,
                    narrow.max(1),
                    (narrow * u32::from(height) / u32::from(width.max(1))).max(1),
                )));
            }
            Mapping::Undo => {
                if let Some(before) = self.past.pop() {
                    (self.chart, self.last) = (
                        Arc::new(Chart { revision: self.chart.revision + 1, ..Arc::unwrap_or_clone(before) }),
                        None,
                    );
                    self.wanted = self.chart.frame.grid.unwrap_or(self.wanted);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn on_the_map(grid: Option<Grid>, text: &str) -> Read<Option<Hex>> {
    let (hex, grid) = (typed::hex(text)?, grid.ok_or_else(gone)?);
    let is_there = hex.is_none_or(|hex| grid.place_of(hex).is_some());
    is_there
        .then_some(hex)
        .ok_or_else(|| format!("This map has {} columns and {} rows.", grid.columns, grid.rows))
}
