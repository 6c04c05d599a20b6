//! Keep Watch.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Keep Watch";
    const BRIEF: &str = "Watch";
    const TOPIC: &str = "watch";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Keep Watch",
            "T A watcher uses a Perception roll or their passive score, whichever is higher. A fast pace costs everyone 5 passive Perception.
             S Exhaustion under the 2014 rules costs another 5.
             R The penalties add up. An effect’s bonus counts too, and its advantage or disadvantage as 5, which cancel and never stack."))
    }

    fn hint(row: &JobRow) -> Option<Phrase> {
        Some(
            Phrase::plain(format!("Passive {}, and rolls if something comes", row.passive))
                .about(Self::TOPIC),
        )
    }
}
