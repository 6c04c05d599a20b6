//! What the page asks of the worker, and what it gets back.

use super::characters::{self, Imported};
use super::export::{self, Delivery};
use super::link;
use super::parcel::Parcel;
use crate::planner::{Forecast, Outlook};
use crate::rules::{Aim, HouseRules, State};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Errand {
    Forecast {
        state: Box<State>,
        aim: Option<Aim>,
        seed: u64,
    },
    /// Adds runs to the last forecast.
    Refine,
    Export(Vec<Parcel>),
    ExportRules(HouseRules),
    Import(String),
    ImportRules(String),
    /// Each file's name and text.
    ImportCharacters(Vec<(String, String)>),
    ImportTable(String),
    WriteTable(Vec<(u16, String)>),
    QrCode(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Forecast(Box<[Outlook; 3]>),
    File(String),
    Journeys(Delivery),
    Rules(HouseRules),
    /// Those that were read, and a sentence for each file that was not.
    Characters(Vec<Imported>, Vec<String>),
    Table(Vec<(u16, String)>),
    Lines(String),
    /// Its width in modules, and its SVG path.
    QrCode(u32, String),
    Refused(String),
}

#[derive(Default)]
pub struct Runner {
    forecast: Option<Forecast>,
}

impl Runner {
    /// A forecast adds runs while `has_time` holds, so that its first answer comes soon.
    pub fn run(&mut self, errand: Errand, has_time: &dyn Fn() -> bool) -> Answer {
        let answer = match errand {
            Errand::Forecast { state, aim, seed } => {
                self.forecast = Some(Forecast::new(*state, aim, seed));
                return self.run(Errand::Refine, has_time);
            }
            Errand::Refine => {
                let Some(forecast) = &mut self.forecast else { return Answer::Refused(String::new()) };
                forecast.refine();
                while forecast.outlooks[0].runs < ENOUGH_RUNS && has_time() {
                    forecast.refine();
                }
                Ok(Answer::Forecast(Box::new(forecast.outlooks.clone())))
            }
            Errand::Export(parcels) => Ok(Answer::File(export::write(&parcels))),
            Errand::ExportRules(rules) => Ok(Answer::File(export::write_rules(&rules))),
            Errand::Import(text) => export::read(&text).map(Answer::Journeys),
            Errand::ImportRules(text) => export::read_rules(&text).map(Answer::Rules),
            Errand::ImportCharacters(files) => Ok(read_characters(&files)),
            Errand::ImportTable(text) => super::encounters::read(&text).map(Answer::Table),
            Errand::WriteTable(rows) => Ok(Answer::Lines(super::encounters::write(&rows))),
            Errand::QrCode(link) => {
                link::qr_code(&link).map(|(size, path)| Answer::QrCode(size, path)).ok_or_else(String::new)
            }
        };
        answer.unwrap_or_else(Answer::Refused)
    }
}

/// The runs at each pace that put a share within about two points, nineteen times in twenty.
pub const ENOUGH_RUNS: u32 = 2500;

fn read_characters(files: &[(String, String)]) -> Answer {
    let (mut read, mut problems) = (Vec::new(), Vec::new());
    for (name, text) in files {
        match characters::read(text) {
            Ok(found) => read.extend(found),
            Err(problem) if name.is_empty() => problems.push(problem),
            Err(problem) => problems.push(format!("{name}: {problem}")),
        }
    }
    Answer::Characters(read, problems)
}
