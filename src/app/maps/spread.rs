//! A map as one audience may see it, ready to be drawn. All its points are on the image.

use super::editor::{Editor, Tool};
use crate::app::App;
use crate::app::forms::Viewing;
use crate::rules::chart::{Chart, Frame, Hex, Known, Point, Wayfinder};
use crate::rules::limits::LIST;
use crate::rules::{Distance, HouseRules, Trigger};
use crate::wording::scenes;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Trail,
    Ahead,
    /// The way to the hex that was tapped.
    Offered,
    /// From where the party believes it is to where it is.
    Astray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Town,
    Landmark,
    /// These two are for the DM alone.
    Secret,
    Truth,
    Camp,
    Party,
    /// Another party, as far as the viewer knows where it is.
    Rival,
    /// A point that can be dragged.
    Handle,
}

/// The land, which changes less often than what lies on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Country {
    pub frame: Frame,
    /// For the DM alone.
    pub whole: Option<Arc<Chart>>,
    /// None in the editor, which has no fog.
    pub known: Option<Arc<Known>>,
    pub rules: Arc<HouseRules>,
    /// Whether the paint shows over an image.
    pub shows_paint: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread {
    pub country: Country,
    pub lines: Vec<(Stroke, Point, Point)>,
    pub signs: Vec<(Sign, Point, String)>,
    pub chosen: Option<Hex>,
    /// One finger paints, rather than pans.
    pub is_painting: bool,
}

impl Spread {
    pub fn party(&self) -> Option<Point> {
        self.signs.iter().find(|sign| sign.0 == Sign::Party).map(|sign| sign.1)
    }

    pub fn handles(&self) -> impl Iterator<Item = Point> {
        self.signs.iter().filter(|sign| sign.0 == Sign::Handle).map(|sign| sign.1)
    }

    fn add_landmarks(&mut self) -> Option<()> {
        let Country { frame, whole, known, .. } = &self.country;
        let (grid, all) = (
            frame.grid?,
            whole.as_ref().map(|chart| &chart.landmarks).or(known.as_ref().map(|known| &known.landmarks))?,
        );
        for landmark in all.iter().filter(|landmark| grid.place_of(landmark.hex).is_some()) {
            let is_secret =
                known.as_ref().map_or(landmark.is_hidden, |known| known.landmark(landmark.hex).is_none());
            let sign = if is_secret {
                Sign::Secret
            } else if landmark.is_town {
                Sign::Town
            } else {
                Sign::Landmark
            };
            self.signs.push((sign, grid.centre(landmark.hex), landmark.name.clone()));
        }
        Some(())
    }

    fn of_editor(editor: &Editor, rules: Arc<HouseRules>) -> Self {
        let (chart, tool) = (&editor.chart, editor.tool);
        let grid = editor.proposed_grid().ok().filter(|_| tool == Tool::Grid).or(chart.frame.grid);
        let shows_paint = matches!(tool, Tool::Paint | Tool::Key);
        let country = Country {
            frame: Frame { grid, ..chart.frame.clone() },
            whole: Some(chart.clone()),
            known: None,
            rules,
            shows_paint,
        };
        let mut spread = Self {
            country,
            chosen: editor.hex.filter(|_| tool == Tool::Key),
            is_painting: tool == Tool::Paint,
            ..Self::default()
        };
        spread.add_landmarks();
        let handles: Vec<_> = match tool {
            Tool::Route => chart.trace.iter().map(|end| (end.point, end.town.clone())).collect(),
            Tool::Scale | Tool::Grid => editor
                .taps
                .iter()
                .zip(["First", "Second"])
                .map(|(&tap, name)| (tap, name.to_owned()))
                .collect(),
            Tool::Paint | Tool::Key => Vec::new(),
        };
        spread.lines.extend(
            handles
                .windows(2)
                .filter(|_| tool != Tool::Grid)
                .map(|pair| (Stroke::Trail, pair[0].0, pair[1].0)),
        );
        spread.signs.extend(handles.into_iter().map(|(point, name)| (Sign::Handle, point, name)));
        spread
    }

    fn of_journey(Viewing { app, view, voice }: Viewing) -> Option<Self> {
        let (world, secrets, route) = (voice.world, &view.state().secrets, &voice.world.route);
        let known = world.known.clone()?;
        let hexes = known.frame.grid.filter(|_| route.hex_of(0).is_some());
        let shown = |point| hexes.map_or(point, |grid| grid.on_the_image(point));
        let at = |place: Distance| route.point_at(place).map(shown);
        // A traced route shows no fog of hexes, and its players no hexes at all.
        let frame = Frame {
            grid: hexes.or(known.frame.grid.filter(|_| known.frame.picture.is_none())),
            ..known.frame.clone()
        };
        let has_fog = hexes.is_some() || !view.is_dm();
        let country = Country {
            frame,
            whole: secrets.chart.clone(),
            known: has_fog.then(|| known.clone()),
            rules: world.rules.clone(),
            shows_paint: false,
        };
        let mut spread = Self { country, chosen: app.maps.hex, ..Self::default() };
        spread.add_landmarks();
        let Self { lines, signs, .. } = &mut spread;
        let is_a_step = |pair: &&[Point]| (pair[1] - pair[0]).length() <= i64::from(Point::HEX);
        lines.extend(
            known
                .trail
                .windows(2)
                .filter(is_a_step)
                .map(|pair| (Stroke::Trail, shown(pair[0]), shown(pair[1]))),
        );
        signs.extend(
            at(Distance::ZERO)
                .filter(|_| !route.origin.is_empty())
                .map(|point| (Sign::Town, point, route.origin.clone())),
        );
        for (stage, end, course) in route.ends().filter_map(|(stage, end)| Some((stage, end, stage.course?)))
        {
            let reached =
                shown(course.from.towards(course.to, (stage.length - (end - world.at)).0, stage.length.0));
            lines.extend(
                [(Stroke::Trail, shown(course.from), reached), (Stroke::Ahead, reached, shown(course.to))]
                    .into_iter()
                    .filter(|line| line.1 != line.2),
            );
            signs.extend(
                (hexes.is_none() && !stage.town.is_empty())
                    .then(|| (Sign::Town, shown(course.to), stage.town.clone())),
            );
        }
        let offered = app
            .maps
            .hex
            .and_then(|goal| Wayfinder::new(world, view.state().game.id().profile())?.stages_to(goal));
        lines.extend(
            offered
                .iter()
                .flatten()
                .filter_map(|stage| stage.course)
                .map(|course| (Stroke::Offered, shown(course.from), shown(course.to))),
        );
        let camps =
            known.camps.iter().copied().map(shown).chain(world.camps.iter().filter_map(|&camp| at(camp)));
        signs.extend(camps.map(|point| (Sign::Camp, point, String::new())));
        for pin in secrets.pins.iter().filter(|pin| usize::from(pin.id) < LIST) {
            let Trigger::Place(place) = pin.trigger else { continue };
            signs.extend(
                at(place)
                    .map(|point| (Sign::Secret, point, scenes::name(&pin.text).chars().take(24).collect())),
            );
        }
        signs.extend(app.maps.place.and_then(at).map(|point| (Sign::Landmark, point, String::new())));
        let party = at(world.at).or_else(|| {
            route.cut_at(world.at).stages.iter().rev().find_map(|stage| Some(shown(stage.course?.to)))
        });
        let adrift =
            secrets.adrift.as_ref().filter(|adrift| adrift.is_lost).map(|adrift| shown(adrift.point));
        let truth = adrift
            .or_else(|| at(view.state().hidden_truth()?.position.at))
            .filter(|&truth| Some(truth) != party);
        lines.extend(party.zip(truth).map(|(party, truth)| (Stroke::Astray, party, truth)));
        signs.extend(truth.map(|point| (Sign::Truth, point, "really here".to_owned())));
        let rival = view
            .state()
            .rival_at()
            .filter(|place| (Distance::ZERO..=route.length()).contains(place))
            .and_then(at);
        signs.extend(
            rival
                .zip(view.state().chase())
                .map(|(point, (rival, _))| (Sign::Rival, point, rival.name.clone())),
        );
        signs.extend(party.map(|point| (Sign::Party, point, String::new())));
        Some(spread)
    }
}

impl App {
    /// The map on screen: the editor's, or the open journey's.
    pub fn spread(&self) -> Option<Spread> {
        match &self.maps.editor {
            Some(editor) => Some(Spread::of_editor(editor, editor.rules.clone())),
            None => self.viewing(Spread::of_journey)?,
        }
    }
}
