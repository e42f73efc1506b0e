//! A range of n.

/// The values of n from `first` to `last`, both included, as in the exam.
///
/// ```
/// use quarto_lab::generator::Span;
///
/// assert_eq!(Span::up_to(100).count(), 101);
/// assert_eq!(Span::new(5, 4), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    first: u64,
    last: u64,
}

impl Span {
    /// The largest n that a span can hold.
    pub const MAX_N: u64 = 1_000_000_000_000_000_000;

    /// `first` to `last`, if they are in order and at most [`Span::MAX_N`].
    #[must_use]
    pub const fn new(first: u64, last: u64) -> Option<Self> {
        if first <= last && last <= Self::MAX_N { Some(Self { first, last }) } else { None }
    }

    /// 0 to `last`, or to [`Span::MAX_N`] if that is less.
    #[must_use]
    pub fn up_to(last: u64) -> Self {
        Self { first: 0, last: last.min(Self::MAX_N) }
    }

    /// The least n.
    #[must_use]
    pub const fn first(self) -> u64 {
        self.first
    }

    /// The greatest n.
    #[must_use]
    pub const fn last(self) -> u64 {
        self.last
    }

    /// How many n it holds: at least one.
    #[must_use]
    pub const fn count(self) -> u64 {
        self.last - self.first + 1
    }

    /// Consecutive parts of `size` values each, but for the last.
    pub fn chunks(self, size: u64) -> impl Iterator<Item = Self> {
        let size = size.clamp(1, Self::MAX_N);
        let firsts = (0..self.count().div_ceil(size)).map(move |chunk| self.first + chunk * size);
        firsts.map(move |first| Self { first, last: self.last.min(first + size - 1) })
    }
}
