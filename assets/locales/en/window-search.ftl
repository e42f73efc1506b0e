## The search

search-this-position = Search the current position
search-running = Searching…
search-root = The position searched
search-root-meaning = The root of this search. It stays until you ask for another.
search-value = g = { $value } for { $player }
search-value-meaning = The root's value: 1 a win, 0 a draw, −1 a loss.
search-cost =
    { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }, { $time }
search-out-of-nodes = No value: out of nodes. It needs about { $estimate }.
search-out-of-nodes-meaning = The search stopped after { $count } nodes. The estimate is a rough guess, not a count.
search-more = Budget × 10
search-more-meaning = Search again with { $count } nodes.
search-hidden = This search could reach a position of the current game, so it would give that game's values away.

## Settings and examples

settings-techniques = Techniques
settings-pruning = Pruning
settings-pruning-meaning = Alpha-beta: stop trying moves once the rest cannot matter.
settings-memo = Memo table
settings-memo-meaning = Remember results by the code s.
settings-memo-needed = Symmetry needs the table.
settings-symmetry = Symmetry
settings-symmetry-meaning = Key the table by normal form, so that equivalent positions share an entry.
settings-ordering = Move ordering
settings-ordering-meaning = Winning cells first, then those that leave the fewest safe gifts. Deadly gifts last.
settings-table = Table
settings-slots = The table's number of slots
settings-slots-meaning = S, the number of slots: a prime. A small one keeps whole keys and shows overwrites.
settings-store-from = Empty cells, at least
settings-store-from-meaning = Only choosing nodes with this many empty cells are stored
settings-limit = Limit
settings-nodes = Nodes
settings-budget = The node budget
settings-examples = Examples
examples-title = Watch the exam's search work
examples-introduction = The exam builds its search in stages. Each example shows one technique: run it, then switch that technique off and compare.
example-name = Example: { $name }
example-run = Run
example-run-name = Run the example: { $name }

## The tree

tree-name = The search tree
tree-reset = Reset the view
tree-opening = Opening a subtree…
tree-opening-meaning = The search is being replayed from the root to open this part.
node-root = root
node-name = Node { $id }: { $facts }
node-chooses = { $player } chooses
node-has-placed = { $player } placed
node-finding = g { $finding }
node-unfinished = unfinished
node-searching = searching
node-pruned = { $name }: pruned
node-not-reached = { $name }: not reached
node-fold = Fold node { $id }
node-unfold = Unfold node { $id }
overview-name = Overview of the tree: width is work
overview-width = Width is work.
overview-block =
    { $name }: { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }
overview-best-line = best line
overview-zoom = Zoom to the selected node
overview-whole = Whole tree
replay-reached = Nodes reached
detail-picture = The selected node
detail-turn-meaning = Whose turn it is at the selected node
detail-not-finished = At this point of the replay, the search has not finished here.
detail-go-to-writer = Go to node { $id }, which stored it
detail-symmetry =
    From there to here:
    ρ = { $rho }
    π = { $pi }
detail-node = Node
detail-node-meaning = Nodes are numbered in the order of the search, from 0.
detail-depth = Depth
detail-depth-meaning = Moves from the root, gifts and placements alike.
detail-size = Size
detail-size-meaning = This node and all those under it.
detail-alpha-meaning = What this player is already sure of, elsewhere or by an earlier move.
detail-beta-meaning = What the opponent can hold this player to. Reaching it causes a cut-off.
detail-value-meaning = The value for the player to act, or a bound on it.
detail-open = Open in Board
detail-export = DOT…
detail-export-meaning = Save this node's subtree for Graphviz, up to { $limit } nodes.

## Statistics

stats-figure = { $name }: { $figure }
stats-nodes = Nodes
stats-nodes-meaning = Evaluations of g(γ) or g(γ, p), the root included.
stats-cut-offs = Cut-offs
stats-cut-offs-meaning = Nodes that stopped with moves untried.
stats-first-move = By the first move
stats-first-move-meaning = The share of cut-offs that needed only one move.
stats-later = Later
stats-pruned = Moves pruned
stats-pruned-meaning = The moves that cut-offs left untried.
stats-branching = Branching factor
stats-branching-meaning = The children per node of a regular tree with as many nodes and levels.
stats-probes = Table probes
stats-probes-meaning = Looks in the table.
stats-hits = Table hits
stats-hits-meaning = Looks that answered their node.
stats-stores = Table stores
stats-stores-meaning = Entries written.
stats-overwrites = Overwrites
stats-overwrites-meaning = Entries written over that of another position.
stats-time = Time
stats-time-meaning = On one thread, the recording of the tree included.
stats-nodes-by-depth = Nodes by depth
stats-cut-offs-by-depth = Cut-offs by depth
stats-depth-axis = moves from the root
stats-bar = { $name }: { $count } at depth { $depth }

## Compare

ladder-title = The ladder, on this root
ladder-running = Climbing the ladder…
ladder-log-scale = log scale
ladder-estimate = ≈ { $estimate }
growth-title = Nodes per position as d falls: oral question 10
growth-running = Measuring the growth…
growth-meaning = The mean over the first { $count } unwon γ(n, d). A curve ends where they outgrow a fifth of the node budget together.
growth-axis = d, the pieces on the board
growth-point =
    { $rung }
    d = { $pieces }: { $count } nodes
growth-plot = Plot of nodes against d
ladder-estimated = A figure after ≈ is a rough estimate: that search ran out of nodes.

## Pages and commands

page-tree = Tree
page-statistics = Statistics
page-ladder = Compare
do-select-parent = Parent node
do-select-parent-help = One move towards the root.
do-select-child = First child
do-select-child-help = The node is unfolded if need be.
do-select-above = Node above
do-select-above-help = At the same depth.
do-select-below = Node below
do-select-below-help = At the same depth.
do-select-root = Root
do-select-root-help = The position that is searched.
do-fold-node = Fold or unfold
do-fold-node-help = The selected node.
do-play-replay = Play or pause
do-play-replay-help = Replay the search in the order in which it ran.
do-restart-replay = Replay from the start
do-restart-replay-help = Only the root has been reached.
do-step-back = Step back
do-step-back-help = To the instant before.
do-step-forward = Step forward
do-step-forward-help = Until a node is reached or left.
do-next-cut-off = Next cut-off
do-next-cut-off-help = Among the nodes that are kept. Unfold a node to see more.
do-next-table-hit = Next table hit
do-next-table-hit-help = Among the nodes that are kept. Unfold a node to see more.
do-leave-replay = Result
do-leave-replay-help = Leave the replay and show the finished search.
tip-tree = Drag to pan the tree and scroll to zoom. The arrow keys walk it, and a double click or Enter folds a node.
tip-figures = Every figure comes from a search that really ran. Point at one for its meaning.
