//! The DM's pins and encounter tables, of the open journey or of the one being entered.

use super::errand::{Answer, Errand};
use super::{App, Panel};
use crate::formats::encounters::Reading;
use crate::rules::{Distance, Edit, EncounterTable, Pin, Refusal, limits};
use std::sync::Arc;

/// Whether a row has a form of its own, rather than a line in its table's box.
fn is_written(row: &(u16, String)) -> bool {
    row.1.contains('\n')
}

/// Replaces the table of that name, or adds one. Returns its place.
pub(super) fn put_table(tables: &mut Vec<EncounterTable>, table: EncounterTable) -> usize {
    let place = tables.iter().position(|other| other.name == table.name).unwrap_or(tables.len());
    tables.splice(place..(place + 1).min(tables.len()), [table]);
    place
}

impl App {
    /// The players know of none.
    pub fn tables(&self) -> Vec<EncounterTable> {
        let open = self.view().map(|view| view.state().secrets.tables.to_vec());
        open.or_else(|| Some(self.being_entered()?.setup.tables.clone())).unwrap_or_default()
    }

    pub fn pins(&self) -> Vec<Pin> {
        let open = self.view().map(|view| view.state().secrets.pins.clone());
        open.or_else(|| Some(self.being_entered()?.setup.pins.clone())).unwrap_or_default()
    }

    /// Where the party is, as far as this audience knows.
    pub fn really_at(&self) -> Distance {
        self.view().map_or(Distance::ZERO, |view| view.state().secrets.position(&view.state().world).at)
    }

    pub(super) fn edit_table(&mut self, place: u8) {
        if let Some(EncounterTable { name, mut rows }) = self.tables().into_iter().nth(place.into()) {
            rows.retain(|row| !is_written(row));
            self.open_panel(Panel::Table(place, name, String::new()));
            self.ask_worker(Errand::WriteTable(rows));
        }
    }

    pub(super) fn show_table(&mut self, written: String) {
        self.stop_typing();
        self.worker.forget_reply();
        if let Some(Panel::Table(.., lines)) = self.panels.last_mut().map(|open| &mut open.panel)
            && lines.is_empty()
        {
            *lines = written;
        }
    }

    pub(super) fn read_table(&mut self) {
        if let Some(Panel::Table(_, name, lines)) =
            self.panel().filter(|_| !matches!(self.worker.reply, super::Reply::Waiting))
        {
            self.review(vec![(format!("{name}.txt"), lines.clone().into_bytes())]);
        }
    }

    /// A table's own box is saved at once if it holds just rows. Anything else is looked over first.
    pub(super) fn take_tables(&mut self, reading: Reading) {
        if let Some(Panel::Table(.., lines)) = self.panel() {
            if reading.tables().count() <= 1 && reading.problem().is_none() && reading.left_out.is_empty() {
                return self.save_table(reading.tables().flat_map(|table| table.rows.clone()).collect());
            }
            self.panels.push(super::OpenPanel {
                panel: Panel::Import(super::Importing::Tables, lines.clone()),
                typed: Vec::new(),
            });
        }
        self.worker.reply = super::Reply::Done(match reading.blocks.is_empty() {
            true => Answer::Refused("There is no table in it.".to_owned()),
            false => Answer::Tables(reading),
        });
    }

    fn save_table(&mut self, mut rows: Vec<(u16, String)>) {
        self.worker.forget_reply();
        let (mut tables, Some(Panel::Table(place, name, _))) = (self.tables(), self.panel()) else { return };
        let name = if name.is_empty() { format!("Table {}", u16::from(*place) + 1) } else { name.clone() };
        let place = usize::from(*place).min(tables.len());
        rows.extend(
            tables.get(place).into_iter().flat_map(|old| &old.rows).filter(|row| is_written(row)).cloned(),
        );
        if rows.is_empty() {
            return self.refuse(Refusal::Nameless);
        }
        tables.splice(place..(place + 1).min(tables.len()), [EncounterTable { name, rows }]);
        self.save_panel(vec![Edit::Tables(Arc::new(tables))], None);
    }

    /// Keeps on this device each table that differs from those `before`.
    pub(super) fn keep_tables(&mut self, before: &[EncounterTable]) {
        for table in self
            .tables()
            .into_iter()
            .filter(|table| !before.contains(table) && *table != EncounterTable::ready_made())
        {
            let kept = &mut self.preferences.kept_tables;
            put_table(kept, table);
            kept.drain(..kept.len().saturating_sub(limits::LIST));
        }
    }
}
