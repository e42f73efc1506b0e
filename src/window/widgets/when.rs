//! A date and a time, where the user lives.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::language::{Text, text};

pub fn when(time: Timestamp) -> Text {
    let local = time.to_zoned_datetime(TimeZone::system());
    let field = |format: &str| Text::verbatim(local.strftime(format));
    let month = u8::try_from(local.month()).unwrap_or_default();
    text!(
        "date-and-time",
        day = field("%-d"),
        month = month,
        year = field("%Y"),
        hour = field("%H"),
        minute = field("%M")
    )
}
