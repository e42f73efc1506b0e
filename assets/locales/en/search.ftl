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

## The command inspect

inspect-stopped = { $nodes ->
    [one] stopped after 1 node, of an estimated { $estimate }: raise --max-nodes to go on
   *[other] stopped after { $nodes } nodes, of an estimated { $estimate }: raise --max-nodes to go on
}
inspect-estimate = { $units }.{ $tenths }e{ $exponent }
help-inspect = Run the exam's search with some of its techniques, and print its statistics
help-inspect-with = none, or any of pruning,memo,symmetry,ordering
help-inspect-max-nodes = Give up rather than visit more nodes
help-inspect-table-size = The memo table's number of slots, a prime
help-inspect-store-from = Store only the choosing nodes with at least this many empty cells
help-inspect-note = A node is one evaluation of g, the root included. Out of nodes, the value is null and the status 1.
