//! What the page asks of the worker, and what it gets back.

use super::older::{self, Upgraded};
use crate::formats::characters::{self, Imported};
use crate::formats::delivery::Delivery;
use crate::formats::export::Customs;
use crate::formats::parcel::Parcel;
use crate::formats::shelf::MemoryShelf;
use crate::formats::text::decode;
use crate::formats::{encounters, export, link, recovery};
use crate::planner::{Forecast, Outlook, Provision, provision};
use crate::rules::{Input, State};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Serialize, Deserialize)]
pub enum Errand {
    Forecast {
        state: Box<State>,
        /// The step that the table has filled in.
        first: Option<Box<Input>>,
        /// Which of the [`ENOUGH_RUNS`] to play. Several workers can each take some.
        runs: Range<u32>,
    },
    /// Adds runs to the last forecast.
    Refine,
    Provision(Box<State>),
    Export(Delivery),
    ExportRules(Customs),
    Import(Vec<u8>),
    ImportRules(Vec<u8>),
    /// Each file's name and bytes.
    ImportCharacters(Vec<(String, Vec<u8>)>, Vec<characters::Meaning>),
    ImportTables(Vec<(String, Vec<u8>)>, Vec<encounters::Casting>),
    WriteTable(Vec<(u16, String)>),
    QrCode(String),
    /// A journey's id and its keys in an earlier format; or no id, and the device's own keys.
    Upgrade(Option<String>, MemoryShelf),
    /// A damaged save's id and keys.
    Recover(String, MemoryShelf),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Forecast(Box<[Outlook; 3]>),
    Provision(Provision),
    File(String),
    Journeys(Delivery),
    Rules(Customs),
    /// Those that were read, and a sentence for each file that was not; and the columns of a sheet.
    Characters(Vec<Imported>, Vec<String>, Vec<characters::Meaning>),
    Tables(encounters::Reading),
    Lines(String),
    /// Its width in modules, and its SVG path.
    QrCode(u32, String),
    Upgraded(Box<Upgraded>),
    Recovered(Option<Box<Parcel>>),
    Refused(String),
}

#[derive(Default)]
pub struct Runner {
    /// With the runs that are still to play.
    forecast: Option<(Forecast, Range<u32>)>,
}

impl Runner {
    /// A forecast adds runs while `has_time` holds, so that its first answer comes soon.
    pub fn run(&mut self, errand: Errand, has_time: &dyn Fn() -> bool) -> Answer {
        let answer = match errand {
            Errand::Forecast { state, first, runs } => {
                // With the same dice each time, a figure changes only when the journey does.
                let mut forecast = Forecast::new(*state, first.as_deref(), None, 1);
                forecast.skip(runs.start);
                self.forecast = Some((forecast, runs));
                return self.run(Errand::Refine, has_time);
            }
            Errand::Refine => {
                let Some((forecast, runs)) = &mut self.forecast else {
                    return Answer::Refused(String::new());
                };
                for _ in runs {
                    forecast.refine();
                    if !has_time() {
                        break;
                    }
                }
                Ok(Answer::Forecast(Box::new(forecast.outlooks.clone())))
            }
            Errand::Provision(state) => Ok(Answer::Provision(provision(*state))),
            Errand::Export(delivery) => Ok(Answer::File(export::write(&delivery))),
            Errand::ExportRules(rules) => Ok(Answer::File(export::write_rules(&rules))),
            Errand::Import(file) => decode(&file).and_then(export::read).map(Answer::Journeys),
            Errand::ImportRules(file) => decode(&file).and_then(export::read_rules).map(Answer::Rules),
            Errand::ImportCharacters(files, given) => Ok(read_characters(&files, &given)),
            Errand::ImportTables(files, castings) => read_tables(&files, &castings).map(Answer::Tables),
            Errand::WriteTable(rows) => Ok(Answer::Lines(encounters::write(&rows))),
            Errand::Upgrade(id, shelf) => Ok(Answer::Upgraded(Box::new(older::upgrade(id, &shelf)))),
            Errand::Recover(id, shelf) => Ok(Answer::Recovered(recovery::recover(&shelf, &id).map(Box::new))),
            Errand::QrCode(link) => {
                link::qr_code(&link).map(|(size, path)| Answer::QrCode(size, path)).ok_or_else(String::new)
            }
        };
        answer.unwrap_or_else(Answer::Refused)
    }
}

/// The runs at each pace that put a share within about two points, nineteen times in twenty.
pub const ENOUGH_RUNS: u32 = 2500;

fn read_tables(
    files: &[(String, Vec<u8>)],
    castings: &[encounters::Casting],
) -> Result<encounters::Reading, String> {
    let (name, file) = files.first().ok_or_else(String::new)?;
    let title = name.rsplit_once('.').map_or(&name[..], |parts| parts.0).replace(['_', '-'], " ");
    encounters::read(crate::formats::text::decode_or_name(file)?, &title, castings)
}

fn read_characters(files: &[(String, Vec<u8>)], given: &[characters::Meaning]) -> Answer {
    let (mut read, mut problems, mut columns) = (Vec::new(), Vec::new(), Vec::new());
    for (name, file) in files {
        let (found, own) = characters::read_file(file, given);
        columns = if columns.is_empty() { own } else { columns };
        match found {
            Ok(found) => read.extend(found),
            Err(problem) if name.is_empty() => problems.push(problem),
            Err(problem) => problems.push(format!("{name}: {problem}")),
        }
    }
    Answer::Characters(read, problems, columns)
}
