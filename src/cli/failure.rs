//! Why a command stopped early.

use std::io::{self, ErrorKind};

use crate::language::{Text, text};
use crate::progress::Cancelled;

pub(super) type Result<T = ()> = std::result::Result<T, Failure>;

pub(super) enum Failure {
    /// Bad input or a failure, with what to say of it.
    Because(Text),
    /// Nobody reads the output any more, which is no fault of the command's.
    ClosedPipe,
}

impl Failure {
    /// An `error` in writing, which `explain` puts into a sentence.
    pub fn in_writing(error: &io::Error, explain: impl FnOnce(Text) -> Text) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Because(explain(error.into())),
        }
    }
}

impl From<Text> for Failure {
    fn from(cause: Text) -> Self {
        Self::Because(cause)
    }
}

impl From<Cancelled> for Failure {
    fn from(cancelled: Cancelled) -> Self {
        Self::Because(cancelled.into())
    }
}

impl From<io::Error> for Failure {
    /// An error on standard output. That of a file goes through its `FileName`.
    fn from(error: io::Error) -> Self {
        Self::in_writing(&error, |cause| text!("command-cannot-write-output", cause = cause))
    }
}
