## The search

search-running = Searching…
search-root = The current position
search-value = g = { $value } for { $player }
search-out-of-nodes = It stopped after { $count } nodes, and would need roughly { $estimate }.
search-out-of-nodes-meaning = The search stopped after { $count } nodes. The estimate is a rough guess, not a count.
search-more = Allow ten times more nodes
search-more-meaning = Search again with { $count } nodes.
search-hidden = The tree would tell who wins the game that you are playing.

## Settings and examples

settings-techniques = Techniques
settings-pruning = Pruning
settings-pruning-meaning = Alpha-beta: stop trying moves once the rest cannot matter.
settings-memo = Memo table
settings-memo-meaning = Remember results in a hash table, by the code s.
settings-memo-needed = Symmetry needs the table.
settings-symmetry = Symmetry
settings-symmetry-meaning = Look positions up by their normal form, so that equivalent ones share an entry.
settings-slots = The table's number of slots
settings-store-from = Empty cells, at least
settings-store-from-meaning = A position is stored only if it has at least this many empty cells
settings-nodes = Nodes, at most
settings-budget = The most nodes to search

## The tree

tree-name = The search tree
tree-opening = Opening a subtree…
node-root = root
node-name = Node { $id }: { $name }, { $value }, { $ending }
node-pruned = { $name }: pruned
node-not-reached = { $name }: not reached
node-unfold = Unfold node { $id }
overview-name = Overview of the tree
overview-width = Wider means more nodes.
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
detail-not-finished = The search has not finished this node yet.
detail-go-to-writer = Go to node { $id }, which stored it
detail-symmetry =
    From there to here:
    ρ = { $rho }
    π = { $pi }
detail-node = Node { $id }
detail-node-meaning = Nodes are numbered from 0, in the order of the search.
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
stats-probes-meaning = How many times the table was looked in.
stats-hits = Table hits
stats-hits-meaning = How many times the table had the answer.
stats-stores = Table stores
stats-stores-meaning = Entries written.
stats-overwrites = Overwrites
stats-overwrites-meaning = Entries written over that of another position.
stats-nodes-by-depth = Nodes by depth
stats-cut-offs-by-depth = Cut-offs by depth
stats-depth-axis = moves from the root
stats-bar = { $name }: { $count } at depth { $depth }

## Compare

ladder-title = What each technique saves on this position
ladder-running = Comparing the techniques…
ladder-estimate = ≈ { $estimate }
growth-title = Nodes per position as d falls
growth-running = Measuring the growth…
growth-meaning = The mean over the first { $count } positions γ(n, d) that are not already won. A curve stops where they take more than { $nodes } nodes together.
growth-axis = d, the pieces on the board
growth-point =
    { $rung }
    d = { $pieces }: { $count } nodes
growth-plot = Plot of nodes against d
ladder-estimated = A figure after ≈ is a rough estimate: that search ran out of nodes.

## Pages and commands

page-tree = Tree
page-statistics = Statistics
do-select-parent = Parent node
do-select-parent-help = One move towards the root.
do-select-child = First child
do-select-child-help = The node is unfolded if need be.
do-select-root = Root
do-select-root-help = The current position.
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
tip-tree = Click a node to have it explained, and double-click to open or close it. Scroll or drag to see the rest. F9 presents.
tip-figures = Every figure comes from a search that really ran. Point at one for its meaning.
search-value-unknown = g = ?
search-so-far =
    { $count ->
        [one] { $count } node so far
       *[other] { $count } nodes so far
    }
search-right-value = really { $value }
search-order-out-of-nodes = Sorting the moves in this order takes too many nodes.
search-side-by-side = Side by side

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
settings-more = More settings
settings-size = S = { $slots }
settings-order = The order of moves
settings-of-first = First search: { $name }
settings-of-second = Second search: { $name }
order-increasing = Moves in increasing order
order-rule-of-thumb = Promising moves first
order-best = Best move first
order-worst = Worst move first
example-numbered = { $number }. { $name }
example-leave = Leave the lessons
example-next = Next lesson
example-previous = Previous lesson
example-restore = Restore this lesson's settings

## The drawing, the selected node and the table

tree-caption = { $position } · { $settings }
node-name-extra = Node { $id }: { $name }, { $value }, { $ending }, skipped by the other search
node-name-unfinished = Node { $id }: { $name }, unfinished
node-hit = table
legend-best-line = best line
legend-unfinished = being searched
legend-pruned = cut-off, pruned
legend-table = table: stored or read
legend-extra = skipped by the other search
replay-speed = { $steps }/s
replay-speed-name = Steps a second
detail-node-of-size =
    { $count ->
        [one] Node { $id }, a leaf
       *[other] Node { $id }, with { $count } nodes in its subtree
    }
detail-alpha = { $player } is already sure of this much
detail-beta = { $opponent } can keep { $player } down to this
detail-window = Once α reaches β, no other move can matter.
slot-key-title = Its key in the table (oral Q6)
slot-key-injective = Slot a keeps only b. S is an odd prime and S · 2⁵⁶ > 2⁸⁰, so the Chinese remainder theorem gives { $key } back:
slot-key-small-table = With S below 2²⁴, a and b would not tell { $key }, so this table keeps whole keys.
slots-title = The table: { $filled } of { $size } slots filled
slots-title-early = The table after its first { $limit } writes
slot-empty = empty
slot-written = from node { $id }
slot-overwritten = node { $id } overwrote node { $lost }
slot-name = Slot { $slot }: { $finding } { $origin }

## What each technique saves

ladder-saved = Saved
ladder-saved-meaning = The nodes of the row above, divided by these.
ladder-factor = × { $factor }
ladder-time = Time
ladder-time-meaning = The search alone, on one thread, repeated until its best time is steady.
growth-reach = { $rung }: to d = { $pieces }
growth-lesson = Ordering tries the winning cells first, then those that leave the opponent the fewest safe pieces. Moves that lose at once come last. The fast solver also keeps only what the pieces of each line have in common.
growth-empty-board = With no limit, the fast solver gets to d = 0: the empty board is a draw, so neither player can force a win.

## Walking and stepping

do-select-left = Node to the left
do-select-right = Node to the right
do-select-beside-help = At the same depth.
do-step-over = Skip the subtree
do-step-over-help = To the end of this node, or of the next, without going through its subtree.
settings-fault-needs = Only a search with pruning and a table has bounds to store.
settings-joined = { $earlier } · { $name }
settings-bare = Plain recurrence
settings-fault-name = Bounds as values
legend-false = false result
example-for-oral = { $title } (oral Q{ $question })
node-number = #{ $id }
ladder-other-order = Your search tries its moves in another order, so its count differs. These rows try them in increasing order, until “+ ordering”.
growth-how-far = Within { $nodes } nodes, the paper's search gets down to d = { $paper }, to d = { $ordered } with ordering, and the fast solver to d = { $fast }.
growth-empty-board-decided = With no limit, the fast solver gets to d = 0: on the empty board, g = { $value }.
growth-empty-board-hidden = With no limit, the fast solver gets to d = 0. That is where your game stands, and hints are off, so its value is hidden.
export = Export…
lessons = Lessons
slots = The table's slots
overview = Overview of the whole tree
fold-more = { $count } more moves
fold-pruned = pruned
fold-not-reached = not reached
search-convention = Every value is for { $player }, who takes the max. { $opponent } takes the min.
search-too-large = This position is too large for the exam's search
search-follow = Follow the best line until it fits
search-following = Following the best line…
search-give-up = Give up and see the solution
detail-value = Value: { $value }
detail-value-for = for { $player }
detail-recurrence = { $player } takes { $operation }({ $values }).
detail-search-here = Search from here
stats-saved = With these techniques, { $bare } nodes become { $count }.
stats-saved-of-estimate = With these techniques, roughly { $bare } nodes become { $count }.
stats-bare =
    { $count ->
        [one] The plain recurrence visits { $count } node.
       *[other] The plain recurrence visits { $count } nodes.
    }
