//! The map editor's form: a tool, and what that tool asks.

use super::part::{options, parts};
use super::sheets::{terrain_choice, way_choice};
use super::{Action, BoxStyle, Emphasis, Layout, Look, Part, Sheet};
use crate::app::maps::editor::Editor;
use crate::app::maps::{Brush, MapField, Mapping, Setting, Tool};
use crate::app::{Address, App, Field, Intent};
use crate::rules::chart::{Cover, Waypoint};
use crate::rules::{Distance, RuleSetId, Setup, Way};
use crate::wording::{Voice, hexes};

/// On a longer route only the last stretches have fields, which keeps each tap quick.
const OPEN_STRETCHES: usize = 30;

fn toggle(title: &str, detail: &str, setting: Setting, is_on: bool) -> Part {
    Part::toggle(title, detail, is_on, Intent::Map(Mapping::Set(setting, !is_on)))
}

fn route(app: &App, voice: Voice, editor: &Editor) -> Vec<Part> {
    let (chart, trace) = (&editor.chart, &editor.chart.trace);
    let town = |nth: usize, label: &str| {
        app.words_box(Field::Map(MapField::Town(nth as u16)), label, &trace[nth].town).or("None")
    };
    let length = |pair: &[Waypoint]| chart.frame.distance(pair[0].point, pair[1].point).unwrap_or_default();
    let stretch = |(nth, pair): (usize, &[Waypoint])| {
        let (title, end) = (format!("Stretch {nth}"), nth as u16);
        let fields = parts![
            terrain_choice(voice, pair[1].terrain, &|terrain| Intent::Map(Mapping::Terrain(end, terrain))),
            way_choice(pair[1].way, &|way| Intent::Map(Mapping::Way(end, way))),
            town(nth, &format!("Town after stretch {nth}")),
            Part::link(&format!("Remove point {nth}"), Intent::Map(Mapping::RemovePoint(end))),
        ];
        Part::group(
            Layout::Item,
            parts![Part::Subheading(title, Some(voice.units.distance(length(pair)))), Part::grid(fields)],
        )
    };
    let whole = trace.windows(2).fold(Distance::ZERO, |sum, pair| sum + length(pair));
    parts![
        Part::hint(&match trace.len() {
            0 => "Tap where the journey starts, and then each place where it turns or the country changes."
                .to_owned(),
            _ => format!("{} in all. Tap to go on, or drag a point to move it.", voice.units.distance(whole)),
        }),
        trace.first().map(|_| town(0, "From")),
        Part::rows(
            (1..)
                .zip(trace.windows(2))
                .skip(trace.len().saturating_sub(OPEN_STRETCHES + 1))
                .filter_map(stretch)
                .collect()
        ),
        toggle(
            "Players see the whole map",
            "Otherwise they see only the country that they have passed",
            Setting::ShowsAll,
            chart.frame.shows_all
        ),
        trace.first().map(|_| Part::link("Start the route again", Intent::Map(Mapping::ClearTrace))),
    ]
}

fn grid(app: &App, editor: &Editor) -> Vec<Part> {
    let (wanted, has_picture) = (editor.wanted, editor.chart.frame.picture.is_some());
    let shape = |is_pointy: bool| {
        Action::new(
            if is_pointy { "Pointy tops" } else { "Flat tops" },
            Intent::Map(Mapping::Set(Setting::Pointy, is_pointy)),
        )
    };
    let tapped = |nth: u8, label| {
        let number = editor.tapped[usize::from(nth)].map(hexes::number).unwrap_or_default();
        app.words_box(Field::Map(MapField::Tapped(nth)), label, &number).or("1812").into()
    };
    let fields: Vec<Part> = match has_picture {
        true => vec![tapped(0, "First hex’s number"), tapped(1, "Second hex’s number")],
        false => parts![
            app.count_box(Field::Map(MapField::Columns), "Columns", wanted.columns.into()),
            app.count_box(Field::Map(MapField::Rows), "Rows", wanted.rows.into()),
        ],
    };
    let shift = if wanted.is_pointy { "Odd rows lie further right" } else { "Odd columns lie lower" };
    parts![
        has_picture.then(|| Part::hint("Tap the centre of a hex near the top left, and of one near the bottom right, and give their numbers: column, then row. Drag either point until the grid sits right. On a map with no hexes, the numbers set how many there are.")),
        Part::choice(Look::Segments, "Shape", options(&[false, true], &wanted.is_pointy, &shape)),
        Part::grid(parts![fields, app.distance_box(Field::Map(MapField::Across), "A hex across", Some(wanted.across))]),
        toggle(shift, "Usually the even ones do", Setting::ShiftsOdd, wanted.shifts_odd),
    ]
}

fn paint(voice: Voice, editor: &Editor) -> Vec<Part> {
    let lands =
        editor.rules.terrain_ids().into_iter().map(Cover::Land).chain([Cover::Water]).map(Brush::Cover);
    let brushes: Vec<_> =
        [Brush::Join(Way::Road), Brush::Join(Way::River), Brush::Unjoin].into_iter().chain(lands).collect();
    let brush = |brush| {
        let words = match brush {
            Brush::Cover(cover) => voice.cover(cover),
            Brush::Join(way) => crate::wording::names::way(way).to_owned(),
            Brush::Unjoin => "No road or river".to_owned(),
        };
        Action::new(&words, Intent::Map(Mapping::Brush(brush)))
    };
    let is_begun = editor.chart.tiles.iter().any(|tile| tile.cover != Cover::Unpainted);
    parts![
        Part::choice(Look::List, "Brush", options(&brushes, &editor.brush, &brush)),
        Part::hint(
            "One finger paints, and two pan and zoom. Draw a road or a river from hex to hex. An unpainted hex counts as grassland."
        ),
        Part::group(
            Layout::Buttons,
            parts![match editor.chart.frame.picture {
                Some(_) => is_begun
                    .then(|| Part::button("Fill in hexes that look alike", Intent::Map(Mapping::FillIn))),
                None => Some(Part::button("Generate a land", Intent::Map(Mapping::Generated))),
            }]
        ),
    ]
}

fn key(app: &App, voice: Voice, editor: &Editor) -> Vec<Part> {
    let number = app
        .words_box(Field::Map(MapField::Hex), "Hex", &editor.hex.map(hexes::number).unwrap_or_default())
        .or("0505");
    let Some(hex) = editor.hex else {
        return parts![
            Part::grid(parts![number]),
            Part::hint("Tap a hex to key it, or to start a hexcrawl there.")
        ];
    };
    let landmark = editor.chart.landmark(hex).cloned().unwrap_or_default();
    let lines = |field, label, text| app.text_box(Field::Map(field), BoxStyle::Lines, label, text);
    parts![
        Part::grid(parts![
            number,
            app.words_box(Field::Map(MapField::Landmark), "Name", &landmark.name)
                .or(&voice.cover(editor.chart.tile(hex).unwrap_or_default().cover))
        ]),
        toggle(
            "A town",
            if landmark.name.is_empty() { "It needs a name" } else { "With an inn and a market" },
            Setting::Town,
            landmark.is_town
        ),
        toggle("Hidden", "A find, and not seen with its hex", Setting::Hidden, landmark.is_hidden),
        lines(MapField::Note, "Note for the DM", &landmark.note),
        lines(MapField::Scene, "Scene", &landmark.scene)
            .or("What is read aloud when the party gets there, or a whole scene, pasted."),
        Part::text(
            Emphasis::Alert,
            &editor.scene_fault().map(|fault| format!("Wayfare cannot read “{fault}”.")).unwrap_or_default()
        ),
    ]
}

pub fn sheet(app: &App) -> Sheet {
    let Some(editor) = &app.maps.editor else { return Sheet::default() };
    let (frame, world) = (
        &editor.chart.frame,
        Setup { rules: (*editor.rules).clone(), ..Setup::new(RuleSetId::default()) }.world(),
    );
    let (voice, is_under_way) = (app.voice(&world), matches!(app.address, Address::Map(_, Some(_))));
    let tool = |(tool, words, is_ready): (Tool, &str, bool)| {
        Action::new(words, Intent::Map(Mapping::Tool(tool))).on(tool == editor.tool).only_if(is_ready)
    };
    let has_grid = frame.grid.is_some();
    let tools = [
        (Tool::Scale, "Scale", true),
        (Tool::Route, "Route", frame.scale.is_some()),
        (Tool::Grid, "Grid", true),
        (Tool::Paint, "Paint", has_grid),
        (Tool::Key, "Key", has_grid),
    ];
    let scale = || {
        parts![
            Part::hint(
                "Tap two points whose distance you know, such as the ends of the scale bar. For a hexcrawl, go straight to Grid."
            ),
            Part::grid(parts![app.distance_box(
                Field::Map(MapField::Distance),
                "Distance between them",
                editor.distance
            )]),
        ]
    };
    let (body, words, main) = match editor.tool {
        Tool::Scale => (scale(), "Set the scale", Mapping::Fit),
        Tool::Route => (route(app, voice, editor), "Use this route", Mapping::UseTrace),
        Tool::Grid => (grid(app, editor), "Lay the grid", Mapping::Fit),
        Tool::Paint => (paint(voice, editor), "Key the hexes", Mapping::Tool(Tool::Key)),
        Tool::Key if editor.hex.is_some() && !is_under_way => {
            (key(app, voice, editor), "Start a hexcrawl here", Mapping::StartHere)
        }
        Tool::Key => (key(app, voice, editor), "Done", Mapping::Done),
    };
    let about = parts![
        app.words_box(Field::Map(MapField::Name), "Name of the map", &frame.name),
        Part::link("Delete the map", Intent::Map(Mapping::Delete))
    ];
    let tools = tools.into_iter().skip(usize::from(frame.picture.is_none())).map(tool).collect();
    let parts =
        parts![Part::choice(Look::Segments, "Tool", tools), body, Part::fold("Name, and deleting", about)];
    Sheet::new(if frame.name.is_empty() { "A map" } else { &frame.name }, parts)
        .main(words, Intent::Map(main))
}
