## The exam's search

trace-unknown-technique = unknown technique "{ $name }": write none, or any of pruning,memo,symmetry,ordering
trace-bad-table-size = the number of slots must be a prime up to { $largest }, such as 101 or 16777259
rung-name-bare = plain recurrence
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
example-lesson-pruning = The first cell assures Droite of a draw: α, what Droite is sure of, rises to 0. After that, it is enough to show that a move is no better. Once Gauche has found a draw in reply, the other cell is skipped. The result is only a bound, “≤ 0”: the skipped cell would even win for Gauche, but that changes nothing.
example-lesson-memo = Two pieces placed in either order give the same board. The first visit stores its result in slot s mod S, and the second follows the arrow back to it and searches nothing. The slot keeps only s mod 2⁵⁶ of the code, and that is enough to recognise it. Under pruning, some entries are only bounds.
example-lesson-symmetry = Keyed by normal form, the table also answers for a position that is only equivalent to one that it has seen. This board is its own mirror image, relabelled, so that happens often in this tree. But it is an exception: most late boards have no symmetry, and normal forms then save next to nothing.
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
explain-line-completed = { $player } has completed a line, and wins.
explain-full-board = The board is full with no winning line: a draw.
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
    [cell] { $player } can already force a draw elsewhere, and no cell here gives { $player } more than that.
   *[piece] { $player } can already force a draw elsewhere, and no piece here gives { $player } more than that.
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
trace-bad-order = the order must be best or worst
example-name-recurrence = The recurrence
example-name-slots = A small table
example-name-bounds = Why store bounds
example-name-fault = The classic fault
example-name-order = Move order
example-lesson-recurrence = Each player picks the move that is best for them. Values are for Droite here, so Droite takes the max and Gauche the min: this is minimax. The paper's g is the same value, with its sign changed on Gauche's turns. The first piece would let Gauche win, so Droite gives the second, and draws. Press Space to watch.
example-lesson-slots = The same search with 7 slots. Two positions fall in the same slot, and the new entry overwrites the old. The selected node would have been a hit, and is searched again: work is lost, but the value is still right. Press Space and watch the slots fill.
example-lesson-bounds = Under pruning a result may be only a bound, so the table stores “= v”, “≥ 0” or “≤ 0”. The first visit of this position proved “≤ 0”, which was all that it needed. The second needs more, sees that the entry is a bound, and searches again: the value is −1.
example-lesson-fault = The same search, but “≤ 0” is stored as “= 0”. The second visit believes it, and takes a lost position for a draw. The error climbs to the root, which finds 0 where the value is −1. That is why a table must store bounds as bounds.
example-lesson-order = Pruning depends on the order. With the worst move first, all the yellow nodes are wasted. With the best first, the tree is the smallest that proves the win: one move for the winner, and every reply.
explain-bound-unused = The table held only “{ $found }” for { $player }, from node { $writer }. That bound does not settle this node, so it was searched again.
explain-false-hit-of-bound = Node { $writer } had proved only “{ $bound }” for { $player }, but stored “{ $given }”. This node believed it, though the true value is { $right }.
explain-false-hit = Node { $writer } stored “{ $given }” for { $player }. This node believed it, though the true value is { $right }.
futile-pruning = Pruning saves next to nothing here: hardly a move comes after one that settles its node.
futile-nothing-stored = The table saves nothing here: no position after the root has enough empty cells to be stored.
futile-memo = { $hits ->
        [0] The table saves nothing here: it answered none of its { $probes } probes.
       *[other] The table saves next to nothing here: it answered { $hits } of its { $probes } probes.
    } A position comes back only when two pieces have been placed in the other order, and few are left to store by then.
futile-symmetry =
    { $hits ->
        [0] Symmetry saves nothing here: normal forms brought no more hits
        [one] Symmetry saves next to nothing here: normal forms brought { $hits } more hit
       *[other] Symmetry saves next to nothing here: normal forms brought { $hits } more hits
    }. Unless the root has a symmetry of its own, its descendants are almost never equivalent.
futile-ordering = Ordering saves next to nothing here: it is only a rule of thumb, and increasing order happens to do about as well, or better.
inspect-order-stopped = stopped while finding the order, which takes the value of every move: raise --max-nodes to go on
help-inspect-order = Try the best or the worst move first, knowing their values: best or worst
help-inspect-bounds-as-values = Make the classic fault of storing bounds as values, and report the first false hit
