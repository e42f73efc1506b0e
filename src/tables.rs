//! Lookup tables built at compile time.

/// `table!(len, zero, |i| item)` is the array of `item` for each `i` below `len`, in a constant context.
macro_rules! table {
    ($len:expr, $zero:expr, |$i:ident| $item:expr) => {{
        let (mut items, mut $i) = ([$zero; $len], 0);
        while $i < $len {
            items[$i] = $item;
            $i += 1;
        }
        items
    }};
}

pub(crate) use table;
