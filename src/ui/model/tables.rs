//! Editing the DM's encounter tables, whose lines the worker reads and writes.

use super::{Model, Panel};
use crate::formats::errand::Errand;
use crate::rules::{Edit, EncounterTable};
use std::rc::Rc;

impl Model {
    fn tables(&self) -> Vec<EncounterTable> {
        self.view().map(|view| view.state().secrets.tables.to_vec()).unwrap_or_default()
    }

    pub fn open_table(&mut self, index: u8) {
        if let Some(EncounterTable { name, rows }) = self.tables().into_iter().nth(index.into()) {
            self.open_panel(Panel::Table(index, name, String::new()));
            self.errands.ask(&Errand::WriteTable(rows));
        }
    }

    pub(super) fn show_table(&mut self, written: String) {
        self.before_typing = None;
        if let Some(Panel::Table(.., lines)) = self.panels.last_mut()
            && lines.is_empty()
        {
            *lines = written;
        }
    }

    pub(super) fn save_table(&mut self, rows: Vec<(u16, String)>) {
        let Some(Panel::Table(index, name, _)) = self.panels.last() else { return };
        let name = if name.is_empty() { format!("Table {}", index + 1) } else { name.clone() };
        let mut tables = self.tables();
        super::put(&mut tables, Some((*index).into()), EncounterTable { name, rows });
        self.edit_and_close(Edit::Tables(Rc::new(tables)));
    }

    /// The stages keep their tables; those that used this one take the first.
    pub fn remove_table(&mut self, index: u8) {
        let (mut tables, Some(world)) = (self.tables(), self.world()) else { return };
        tables.drain(usize::from(index).min(tables.len())..usize::from(index + 1).min(tables.len()));
        let mut route = (*world.route).clone();
        for table in route.stages.iter_mut().map(|stage| &mut stage.danger.table) {
            *table = if *table == index { 0 } else { *table - u8::from(*table > index) };
        }
        let reroute = (route != *world.route).then(|| Edit::Route(Rc::new(route)));
        if self.correct([Edit::Tables(Rc::new(tables))].into_iter().chain(reroute).map(Into::into).collect())
        {
            self.close_panel();
        }
    }
}
