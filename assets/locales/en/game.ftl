progress-cancelled = cancelled
book-journal-of-other-rules = this is the journal of the book for the other rules
book-not-a-journal = this is not the journal of a book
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
difference-rules = the two are not under the same rules
difference-hand = only one has a piece in hand
difference-cells = no board symmetry matches the occupied cells
difference-pieces = the cells match but no relabelling does

## The exam's search

trace-unknown-technique = unknown technique "{ $name }": write none, or any of pruning,memo,symmetry,ordering
trace-bad-table-size = the number of slots must be a prime up to { $largest }, such as 101 or 16777259
rung-name-bare = bare
rung-name-pruning = + pruning
rung-name-memo = + memo
rung-name-symmetry = + symmetry
rung-name-ordering = + ordering
rung-name-fast = fast solver
rung-node-of-exam = A node is one evaluation of g(γ) or g(γ, p).
rung-node-of-fast-solver = For the fast solver, a node is a position with a piece in hand, all its turns scored at once.
example-name-pruning = Pruning
example-name-memo = Memo table
example-name-symmetry = Symmetry
example-name-ordering = Move ordering
example-lesson-pruning = Once a player is sure of a draw, a move need only be shown to be no better. Look for the greyed moves.
example-lesson-memo = Two pieces placed in either order give the same board, and the second time the table answers.
example-lesson-symmetry = This board is its own mirror image, relabelled, so its moves come in equivalent pairs. A typical late board has no symmetry, its descendants are almost never equivalent, and normal forms then save next to nothing.
example-lesson-ordering = Pruning saves most when the best move comes first. Here every cut-off is made by the first move.
finding-loss = a loss
finding-draw = a draw
finding-win = a win
finding-at-least-draw = at least a draw
finding-at-most-draw = at most a draw
ending-win = winning line
ending-full-board = full board
ending-cut-off = cut-off
ending-table-hit = table hit
ending-all-tried = all moves tried
ending-unfinished = unfinished
dot-task = { $decision ->
    [cell] { $player } places
   *[piece] { $player } chooses
}
dot-ending = { $ending }, size { $size }

## What happened at a node. $decision is "piece" or "cell", and $found is one of the findings above.

explain-out-of-nodes = The search ran out of nodes before it had finished here, so this node has no value.
explain-already-won = The board already holds a winning line, so g = 1.
explain-line-completed = { $player } has completed a line and wins: g = 1.
explain-full-board = The board is full with no winning line: a draw, g = 0.
explain-hit-same = Node { $writer } met this position by another order of moves and stored { $found } for { $player }, so nothing was searched here.
explain-hit-equivalent = Node { $writer } met an equivalent position and stored { $found } for { $player }, so nothing was searched here.
explain-hit-either = Node { $writer } met this position or an equivalent one and stored { $found } for { $player }, so nothing was searched here.
explain-win-found = { $decision ->
    [cell] Nothing beats a win, and one cell gives { $player } one, so the other cells were skipped.
   *[piece] Nothing beats a win, and one piece gives { $player } one, so the other pieces were skipped.
}
explain-win-found-by = { $decision ->
    [cell] { $skipped ->
        [one] Nothing beats a win, and cell { $chosen } gives { $player } one, so the last cell was skipped.
       *[other] Nothing beats a win, and cell { $chosen } gives { $player } one, so the other { $skipped } cells were skipped.
    }
   *[piece] { $skipped ->
        [one] Nothing beats a win, and piece { $chosen } gives { $player } one, so the last piece was skipped.
       *[other] Nothing beats a win, and piece { $chosen } gives { $player } one, so the other { $skipped } pieces were skipped.
    }
}
explain-draw-reached = { $decision ->
    [cell] { $opponent } can already force a draw elsewhere, and one cell gives { $player } at least a draw, so the other cells were skipped.
   *[piece] { $opponent } can already force a draw elsewhere, and one piece gives { $player } at least a draw, so the other pieces were skipped.
}
explain-draw-reached-by = { $decision ->
    [cell] { $skipped ->
        [one] { $opponent } can already force a draw elsewhere, and cell { $chosen } gives { $player } at least a draw, so the last cell was skipped.
       *[other] { $opponent } can already force a draw elsewhere, and cell { $chosen } gives { $player } at least a draw, so the other { $skipped } cells were skipped.
    }
   *[piece] { $skipped ->
        [one] { $opponent } can already force a draw elsewhere, and piece { $chosen } gives { $player } at least a draw, so the last piece was skipped.
       *[other] { $opponent } can already force a draw elsewhere, and piece { $chosen } gives { $player } at least a draw, so the other { $skipped } pieces were skipped.
    }
}
explain-nothing-better = { $decision ->
    [cell] { $player } can already force a draw elsewhere, and no cell here does better: at most a draw.
   *[piece] { $player } can already force a draw elsewhere, and no piece here does better: at most a draw.
}
explain-all-tried = { $decision ->
    [cell] { $moves ->
        [1] { $player } has only one cell left, and it gives { $found }.
        [2] { $player } tried both cells, and the better gives { $found }.
       *[other] { $player } tried all { $moves } cells, and the best gives { $found }.
    }
   *[piece] { $moves ->
        [1] { $player } has only one piece left, and it gives { $found }.
        [2] { $player } tried both pieces, and the better gives { $found }.
       *[other] { $player } tried all { $moves } pieces, and the best gives { $found }.
    }
}

## Pieces and lines

attribute-top = top
attribute-colour = colour
attribute-shape = shape
attribute-size = size
trait-tall = tall
trait-short = short
trait-square = square
trait-round = round
trait-dark = dark
trait-light = light
trait-hollow = hollow
trait-solid = solid
trait-tall-plural = tall
trait-short-plural = short
trait-square-plural = square
trait-round-plural = round
trait-dark-plural = dark
trait-light-plural = light
trait-hollow-plural = hollow
trait-solid-plural = solid
piece-description = Piece { $piece } ({ $digits }): { $traits }
rules-name-classic = Classic
rules-name-squares = With squares
rules-description-classic = Rows, columns and diagonals win.
rules-description-squares = Rows, columns, diagonals and 2×2 squares win.
rules-unknown = the rules are classic or squares
line-name-row = row { $row }
line-name-column = column { $column }
line-name-falling-diagonal = diagonal ↘
line-name-rising-diagonal = diagonal ↗
line-name-square-bottom-right = bottom right square
line-name-square-bottom = bottom middle square
line-name-square-bottom-left = bottom left square
line-name-square-right = middle right square
line-name-square-centre = centre square
line-name-square-left = middle left square
line-name-square-top-right = top right square
line-name-square-top = top middle square
line-name-square-top-left = top left square
line-completion = { $line }, all { $traits }

## Outcomes, and the engine as a player

outcome-draw = A draw with best play
outcome-win = { $placements ->
    [0] { $winner } has won
    [one] { $winner } wins in 1 placement
   *[other] { $winner } wins in { $placements } placements
}
level-name-novice = Novice
level-name-casual = Casual
level-name-strong = Strong
level-name-perfect = Perfect
level-sight-novice = Sees only its own winning move
level-sight-casual = Sees its own winning move, and yours
level-sight-strong = Sees four placements ahead
level-sight-perfect = Never errs
