//! What the rest of the app reaches through [`MapCode`].

use super::pictures::{Darkroom, Developed};
use super::{MapCode, Mapping, likeness, making};
use crate::app::{Address, App, Intent, Panel, Request};
use crate::formats::typed::Read;
use crate::rules::chart::{Chart, Picture};
use crate::rules::limits;

use super::editor::{Editor, MapField, Tool, on_the_map};

pub const MAP_CODE: MapCode = MapCode { act, settle, read, hear, sheet: crate::app::forms::editor::sheet };

fn read(app: &App, field: MapField, text: &str) -> Read<Intent> {
    let Some(editor) = &app.maps.editor else {
        let grid = app.world().and_then(|world| world.known?.frame.grid);
        return on_the_map(grid, text).map(|hex| Intent::Map(Mapping::Select(hex)));
    };
    let mut trial = Editor {
        chart: editor.chart.clone(),
        rules: editor.rules.clone(),
        taps: Vec::new(),
        past: Vec::new(),
        last: None,
        ..*editor
    };
    trial.enter(field, text, app).map(|()| Intent::Map(Mapping::Enter(field, text.to_owned())))
}

impl App {
    fn begin_chart(&mut self, mut chart: Chart, tool: Tool) {
        chart.frame.id = format!("{:x}", self.device.random());
        self.keep_chart(&chart, false);
        self.go(Address::Map(chart.frame.id, self.address.journey().map(str::to_owned)));
        settle(self);
        self.maps.editor.iter_mut().for_each(|editor| editor.tool = tool);
    }
}

fn act(app: &mut App, mapping: Mapping) {
    let journey = if let Address::Map(_, journey) = &app.address {
        journey.clone()
    } else {
        app.address.journey().map(str::to_owned)
    };
    let Some(mut editor) = app.maps.editor.take() else {
        let is_adding = app.panel() == Some(&Panel::Maps);
        return match mapping {
            Mapping::Tap(point) => _ = app.tap_the_journey(point),
            Mapping::Select(hex) => (app.maps.hex, app.edition) = (hex, app.edition + 1),
            Mapping::Sample => _ = app.try_hexcrawl_sample(),
            Mapping::Detach => app.detach_chart(),
            Mapping::Restore(id) => {
                app.kept_chart(&id).into_iter().for_each(|chart| app.keep_chart(&chart, false))
            }
            Mapping::Done => {
                let id = app.world().and_then(|world| Some(world.known?.frame.id.clone()));
                id.and_then(|id| app.kept_chart(&id))
                    .into_iter()
                    .for_each(|chart| app.use_chart(&chart, journey.clone(), false))
            }
            Mapping::Blank if is_adding => app.begin_chart(making::blank("A new land", 20, 15), Tool::Paint),
            Mapping::Generated if is_adding => {
                let mut chart = making::blank("A new land", 24, 18);
                making::generate(&mut chart, app.device.random());
                app.begin_chart(chart, Tool::Key);
            }
            Mapping::FromImage(file, bytes) => match making::width_to_keep(&bytes) {
                Ok(width) => {
                    let title =
                        file.rsplit_once('.').map_or(&file[..], |parts| parts.0).replace(['_', '-'], " ");
                    app.maps.taking = Some(title.chars().take(limits::NAME_CHARACTERS).collect());
                    app.ask(Request::Darkroom(Darkroom::Take(
                        format!("{:x}", app.device.random()),
                        bytes,
                        width,
                    )));
                }
                Err(problem) => app.error = Some(problem),
            },
            _ => {}
        };
    };
    match (mapping, editor.hex) {
        (Mapping::UseTrace, _) => app.use_chart(&editor.chart, journey, true),
        (Mapping::Done, _) if journey.is_none() && app.new_journey.is_none() => app.go(Address::Home),
        (Mapping::Done, _) => app.use_chart(&editor.chart, journey, false),
        (Mapping::StartHere, Some(hex)) => app.start_hexcrawl(&editor.chart, hex),
        (Mapping::Delete, _) => {
            app.keep_chart(&editor.chart, true);
            app.go(Address::Home);
            app.tell("The map is deleted. It can be restored under Maps, and a journey that uses it keeps its own copy.");
        }
        (other, _) => app.error = editor.act(app, other).err(),
    }
    app.maps.editor = Some(editor);
}

fn hear(app: &mut App, developed: Developed) {
    match developed {
        Developed::Taken(id, size) => match (app.maps.taking.take(), size) {
            (Some(name), Some((width, height))) => {
                let mut chart = Chart::default();
                (chart.frame.name, chart.frame.picture) = (name, Some(Picture { id, width, height }));
                app.begin_chart(chart, Tool::Scale);
            }
            _ => {
                app.error = Some(
                    "That image is damaged, or too large for this device. Save it again, or smaller."
                        .to_owned(),
                )
            }
        },
        Developed::Sampled(pixels, width) => {
            let mut filled = 0;
            app.maps.editor.iter_mut().for_each(|editor| {
                editor.change(None, &mut |chart| filled = likeness::fill_in(chart, &pixels, width))
            });
            app.tell(&format!("Hexes filled in: {filled}. Paint an example of any that is left, or that is wrong after Undo."));
        }
        Developed::Fetched(..) | Developed::NotKept => {}
    }
}

fn settle(app: &mut App) {
    let wanted = if let Address::Map(id, _) = &app.address { Some(id.clone()) } else { None };
    // A stroke is stored as it ends.
    let is_due = |editor: &&mut Editor| {
        editor.kept_revision != editor.chart.revision
            && (editor.last != Some(Mapping::Lift) || wanted.is_none())
    };
    if let Some(chart) = app
        .maps
        .editor
        .as_mut()
        .filter(is_due)
        .map(|editor| (editor.kept_revision = editor.chart.revision, editor.chart.clone()).1)
    {
        app.keep_chart(&chart, false);
    }
    if app.maps.editor.as_ref().map(|editor| &editor.chart.frame.id) != wanted.as_ref() {
        let rules = app.maps.rules.clone().unwrap_or_else(|| app.preferences.kept_rules.clone());
        app.maps.editor =
            wanted.as_ref().and_then(|id| app.kept_chart(id)).map(|chart| Editor::of(chart, rules));
        app.edition += 1;
        if wanted.is_some() && app.maps.editor.is_none() {
            app.go(Address::Home);
            app.tell("That map is not on this device.");
        }
    }
}
