## Symmetries

symmetry-name-identity = identity
symmetry-name-turn-right = turn right
symmetry-name-half-turn = half turn
symmetry-name-turn-left = turn left
symmetry-name-mirror-sideways = mirror left-right
symmetry-name-mirror-up-down = mirror top-bottom
symmetry-name-flip-falling = flip on falling diagonal
symmetry-name-flip-rising = flip on rising diagonal
symmetry-name-plain = plain
symmetry-name-middle-swap = middle swap
symmetry-name-inside-out = inside out
symmetry-name-both = middle swap, inside out
symmetry-name-composed = { $first }, then { $second }
difference-piece-counts = the numbers of pieces differ ({ $first } and { $second })
difference-rules = the two are not under the same rules
difference-hand = only one has a piece in hand
difference-cells = no board symmetry matches the occupied cells
difference-pieces = the cells match but no relabelling does
rearrangement-plain = Rows and columns stay in order.
rearrangement-middle-swap = The middle swap exchanges rows 1 and 2, and columns 1 and 2.
rearrangement-inside-out = Inside out exchanges rows 0 and 1, rows 2 and 3, and the columns alike.
rearrangement-both = The middle swap comes first, then inside out.
relabelling-invert = invert { $attributes }
relabelling-swap = swap { $attributes }
relabelling-rotate = shift { $attributes }
relabelling-becomes = { $first } → { $second }
