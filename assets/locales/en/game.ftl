progress-cancelled = cancelled
generator-bad-seed = u0 must be a whole number from 1 to { $largest }

## Moves, and what the rules forbid

move-name-give = give { $piece }
move-name-place = place { $cell }
illegal-move-game-over = the game is over
illegal-move-must-place = piece { $piece } is in hand and must be placed first
illegal-move-must-give = no piece is in hand: one must be given first
illegal-move-occupied = { $cell } is occupied
illegal-move-placed = piece { $piece } is already on the board
illegal-move-too-many = a game holds at most { $most } moves
illegal-position-piece-twice = piece { $piece } stands on both { $first } and { $second }
illegal-position-hand-on-board = piece { $piece } is in hand but also stands on { $cell }
illegal-position-hand-after-end = the game is over, so piece { $piece } cannot be in hand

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
difference-hand = only one has a piece in hand
difference-cells = no board symmetry matches the occupied cells
difference-pieces = the cells match but no relabelling does

## The exam's search

trace-unknown-technique = unknown technique "{ $name }": write none, or any of pruning,memo,symmetry,ordering
trace-bad-table-size = the number of slots must be a prime up to { $largest }, such as 101 or 16777259
