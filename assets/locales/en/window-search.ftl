## The search

search-this-position = Search the current position
search-running = Searching…
search-root = The position searched
search-root-meaning = The position searched. It stays until you ask for another.
search-value = g = { $value } for { $player }
search-value-meaning = The root's value: 1 a win, 0 a draw, −1 a loss.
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
settings-slots = The table's number of slots
settings-store-from = Empty cells, at least
settings-store-from-meaning = Only choosing nodes with this many empty cells are stored
settings-nodes = Nodes
settings-budget = The node budget
examples-title = Watch the exam's search work
examples-introduction = The exam builds its search in stages. A short path goes through them, with a small tree for each. It leaves your own settings as they are.
example-run-name = Run the example: { $name }

## The tree

tree-name = The search tree
tree-opening = Opening a subtree…
node-root = root
node-name = Node { $id }: { $name }, { $value }, { $ending }
node-pruned = { $name }: pruned
node-not-reached = { $name }: not reached
node-unfold = Unfold node { $id }
overview-name = Overview of the tree: width is work
overview-width = Width is work.
overview-block =
    { $name }: { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }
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
detail-node = Node { $id }
detail-node-meaning = Nodes are numbered in the order of the search, from 0. The size counts this node and all those under it.
detail-open = Open in Board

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
stats-nodes-by-depth = Nodes by depth
stats-cut-offs-by-depth = Cut-offs by depth
stats-depth-axis = moves from the root
stats-bar = { $name }: { $count } at depth { $depth }

## Compare

ladder-title = The ladder, on this root
ladder-running = Climbing the ladder…
ladder-estimate = ≈ { $estimate }
growth-title = Nodes per position as d falls: oral question 10
growth-running = Measuring the growth…
growth-meaning = The mean over the first { $count } unwon γ(n, d). A curve ends where they take more than { $nodes } nodes together. Each is nudged sideways, so that none hides another.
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
do-next-cut-off-help = To the next node that stops with moves untried.
do-next-table-hit = Next table hit
do-next-table-hit-help = To the next node that the table answers.
do-leave-replay = Result
do-leave-replay-help = Leave the replay and show the finished search.
tip-tree = Drag to pan the tree and scroll to zoom. The arrow keys walk it, and a double click or Enter folds a node.
tip-figures = Every figure comes from a search that really ran. Point at one for its meaning.
search-value-unknown = g = ?
search-so-far =
    { $count ->
        [one] { $count } node so far
       *[other] { $count } nodes so far
    }
search-right-value = really { $value }
search-order-out-of-nodes = No value: finding this order takes too many nodes.
search-side-by-side = Side by side
search-alone = One search

## The classic fault

fault-on = Bounds are stored as values.
fault-wrong = Bounds are stored as values, and the result is wrong.
fault-lucky =
    Bounds are stored as values: { $count ->
        [one] { $count } hit was false
       *[other] { $count } hits were false
    }, and the result is right only by luck.
fault-unfinished =
    Bounds are stored as values: { $count ->
        [one] { $count } hit was false
       *[other] { $count } hits were false
    }.
fault-harmless = Bounds are stored as values, but no hit was false here.
fault-go-to-cause = Go to the hit that caused it
fault-go-to-first = Go to the first false hit

## Order, limits and the guided path

settings-fault = Store bounds as values
settings-fault-meaning = The classic fault: “at least a draw” and “at most a draw” are stored as “a draw”. It affects only this search.
settings-more = Table and limit
settings-size = S = { $slots }
settings-order = The order of moves
settings-viewpoint = Point of view
settings-of-first = Settings of the first search
settings-of-second = Settings of the second search
order-increasing = Moves in increasing order
order-rule-of-thumb = Promising moves first
order-best = Best move first
order-worst = Worst move first
examples-path = Guided path
examples-start = Start the guided path
example-numbered = { $number }. { $name }
example-demonstration = A demonstration
example-leave = Leave, and go back to my own settings
example-next = Next example
example-previous = Previous example
example-restore = Restore this example's settings

## The drawing, the selected node and the table

tree-fit = Fit the tree to the view
tree-caption = { $position } · { $settings }
tree-export = Export the tree…
tree-export-meaning = Save the tree in sight as SVG, or the selected node's subtree for Graphviz, up to { $limit } nodes.
node-name-extra = Node { $id }: { $name }, { $value }, { $ending }, skipped by the other search
node-name-unfinished = Node { $id }: { $name }, unfinished
node-gives = { $player } gives
node-hit = table
legend-wins = winning move ▲
legend-loses = losing move ▼
legend-best-line = best line
legend-unfinished = being searched
legend-pruned = cut-off, pruned
legend-table = table: stored or read
legend-extra = skipped by the other search
replay-speed = { $steps }/s
replay-speed-name = Steps a second
detail-node-of-size = Node { $id }, size { $count }
detail-value-in-hand = The value for { $player }, who holds p and must place it.
detail-value-choosing = The value for { $player }, who placed last and chooses next.
detail-recurrence-meaning = The recurrence, with what each move gives the player to act. The sign changes when a piece is handed over.
detail-alpha = what { $player } is already sure of
detail-beta = what { $opponent } can hold { $player } to
detail-window = Once α reaches β, no other move can matter.
slot-key-title = Its key in the table (oral Q6)
slot-key-injective = Slot a keeps only b. S is an odd prime and S · 2⁵⁶ > 2⁸⁰, so by the Chinese remainder theorem they tell { $key }:
slot-key-small-table = With S below 2²⁴, a and b would not tell { $key }, so this table keeps whole keys.
slots-title = The table: { $filled } of { $size } slots filled
slots-title-early = The table after its first { $limit } writes
slot-empty = empty
slot-written = for { $player }, by node { $id }
slot-overwritten = for { $player }, node { $id } overwrote node { $lost }
slot-name = Slot { $slot }: { $finding } { $origin }

## What each technique saves

ladder-saved = Saved
ladder-saved-meaning = The nodes of the row above, divided by these.
ladder-factor = × { $factor }
ladder-time = Time
ladder-time-meaning = The search alone, on one thread, repeated until its best time is steady.
ladder-waiting = The timing waits for the window's other work to end.
growth-reach = { $rung }: to d = { $pieces }
growth-lesson = Ordering tries winning cells first, then those that leave the fewest safe gifts. Cells that leave none, and deadly gifts, come last. The fast solver also keeps only what each line still shares.
growth-empty-board = With no limit, the fast solver gets to d = 0: the empty board is a draw, so neither player can force a win.

## Walking and stepping

do-select-left = Node to the left
do-select-right = Node to the right
do-select-beside-help = At the same depth.
do-step-over = Step over
do-step-over-help = To the end of this node, or of the next, without going through its subtree.
settings-fault-needs = Only a search with pruning and a table has bounds to store.
detail-value-seen = For { $player }, that is { $value }.
search-root-label = Root
settings-joined = { $earlier } · { $name }
settings-bare = Bare recurrence
settings-fault-name = Bounds as values
settings-of-search = Settings of the search
legend-not-reached = not reached
legend-false = false result
legend-window = α is { $alpha }, and β is { $beta }. Once α reaches β, no other move can matter.
search-value-alone = g = { $value }
example-for-oral = { $title } (oral Q{ $question })
node-number = #{ $id }
search-give-up-puzzle = Give up the puzzle and see the solution
search-give-up-exercise = Give up the exercise and see the solution
ladder-other-order = The search named at the top tries its moves in another order, hence its own count. These rows try them in increasing order, until “+ ordering”.
growth-how-far = Within { $nodes } nodes, the paper's search gets down to d = { $paper }, to d = { $ordered } with ordering, and the fast solver to d = { $fast }.
growth-empty-board-decided = With no limit, the fast solver gets to d = 0: on the empty board, g = { $value }.
growth-empty-board-hidden = With no limit, the fast solver gets to d = 0. That is where your game stands, and hints are off, so its value is hidden.
