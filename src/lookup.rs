//! Lookup tables built at compile time.

/// `tabulate!(len, zero, |i| item)` is the array of `item` for each `i` below `len`, in a constant context.
macro_rules! tabulate {
    ($len:expr, $zero:expr, |$i:ident| $item:expr) => {{
        let mut items = [$zero; $len];
        let mut $i = 0;
        while $i < $len {
            items[$i] = $item;
            $i += 1;
        }
        items
    }};
}

pub(crate) use tabulate;
