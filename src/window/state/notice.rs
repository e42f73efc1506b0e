//! A message for the status line. It lasts until the user does something else.

use std::time::{Duration, Instant};

use crate::language::Text;

const NEWS_LASTS: Duration = Duration::from_secs(5);

pub enum Notice {
    /// Something went well. This also goes by itself, at the given instant.
    News(Text, Instant),
    Trouble(Text),
}

impl Notice {
    pub fn news(text: Text) -> Self {
        Self::News(text, Instant::now() + NEWS_LASTS)
    }
}
