//! Two tabs on one journey, and a tab that is closed in the middle of a write.

use crate::table::*;
use wayfare::app::{Intent, News, Shelving};
use wayfare::formats::recovery::recover;
use wayfare::formats::save::{Save, head_key};
use wayfare::formats::shelf::Shelf;

fn parts(phone: &Phone) -> Vec<String> {
    phone.keys().into_iter().filter(|key| key.starts_with("wayfare:a1:1-")).collect()
}

#[test]
fn of_two_tabs_that_act_at_once_one_wins() {
    for (undoes, first) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
        let mut table = Table::on_the_road();
        (0..3).for_each(|_| table.main());
        let (phone, steps) = (table.phone.clone(), table.journey().cursor());
        table.send(Intent::ReadOn);
        let mut tabs = [table, Table::at(&phone, "#/journey/a1")];
        tabs.iter_mut().for_each(|tab| tab.waits_for_locks = true);
        tabs[0].main();
        if undoes {
            tabs[1].undo(1)
        } else {
            tabs[1].main()
        }
        assert_eq!(tabs[0].locks, tabs[1].locks);

        for tab in [first, 1 - first] {
            let lock = tabs[tab].locks.remove(0);
            tabs[tab].hear(News::Locked(lock));
        }

        let stored = tabs[0].journey();
        assert_eq!(stored.cursor(), if undoes && first == 1 { steps - 1 } else { steps + 1 });
        tabs.iter().for_each(|tab| assert_eq!(&tab.state(), stored.state()));
        assert!(tabs[1 - first].app.notice.as_ref().unwrap().contains("Another tab"));
        assert_eq!(parts(&phone).len(), 1);
    }
}

#[test]
fn a_page_that_is_hidden_writes_without_waiting() {
    let mut table = Table::on_the_road();
    table.waits_for_locks = true;
    table.main();
    assert_eq!(table.journey().cursor(), 0);
    table.hear(News::Leaving);
    assert_eq!(table.journey().cursor(), 1);
}

#[test]
fn what_a_closed_tab_left_behind_is_recovered_or_swept() {
    let mut table = Table::on_the_road();
    table.main();
    table.take_a_break();
    table.phone.changes_left.set(1);
    table.main();
    table.phone.changes_left.set(usize::MAX);
    assert_eq!(parts(&table.phone).len(), 2);

    let headless = table.phone.shelf.clone();
    headless.remove(&head_key("a1"));
    assert_eq!(recover(&headless, "a1").unwrap().steps.len(), 2);

    table.reload();
    table.send(Intent::ReadOn);
    table.main();
    assert_eq!(parts(&table.phone).len(), 1);
}

#[test]
fn recover_finds_a_part_that_the_head_does_not_name() {
    let mut table = Table::on_the_road();
    table.main();
    let old_head = table.phone.get(&head_key("a1")).unwrap();
    (0..3).for_each(|_| table.main());
    let steps = table.journey().steps().len();
    table.phone.set(&head_key("a1"), &old_head).unwrap();
    assert!(Save::load(&*table.phone, "a1").is_err());

    let mut home = Table::at(&table.phone, "");
    home.send(Intent::Shelve("a1".into(), Shelving::Recover));
    assert!(home.app.notice.unwrap().contains(&format!("{steps} steps")));
}
