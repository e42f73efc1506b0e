## Above the board

heading-choose = Pick a piece from the tray.
heading-engine-plays = The engine plays { $player }.
heading-engine-has-played = The engine has played here: go forward.
heading-won-by = { $player } won on placement { $count }
heading-won = The game is won
heading-draw = Draw
heading-no-line = No line wins.
heading-editing = Editing
heading-pick-up = Drag or click any piece.
heading-put-down = Put piece { $piece } on a cell, in hand or in the tray.
edit-impossible = That is not possible: { $cause }.

## What a screen reader calls each place

spot-empty-cell = { $cell }, empty
spot-cell = { $cell }, piece { $piece }
spot-empty-hand = In hand: nothing
spot-hand = In hand: { $piece }
spot-with-outcome = { $spot }. { $outcome }

## Setting up

setup-opponent = Opponent
setup-no-engine = A friend, or nobody
setup-engine-as = The engine, as { $player }
setup-level = The engine's level
setup-hints = Hints
setup-hints-meaning = Show the values of this game, in every tab.
setup-gamma = The exam's γ(n, ℓ)
setup-gamma-meaning = The first ℓ pieces of game number n, which follows from u₀.
setup-game-number = The game's number
setup-length = ℓ, the number of pieces placed
setup-show = Show
setup-slide = Slide ℓ to step through game n.
setup-stop-win = It stops at ℓ = { $length } with a win.
setup-stop-draw = It stops at ℓ = { $length } with a draw.
setup-stop-hidden = Where it stops is hidden while you practise.
setup-codes = Codes
setup-labels = Labels
setup-cell-numbers = Cell numbers C(k)
setup-coordinates = Coordinates (i, j)
setup-piece-digits = Piece digits p₃p₂p₁p₀

## The verdict

hints-off-meaning = No value of this game is shown, here or in the other tabs.
best-move-needs-hints = Hints are off, so the best move is not played for you.
verdict-best =
    g = { $value } for { $player }.
    Best: { $best }.
verdict-slowest-loss =
    g = −1 for { $player }.
    Slowest loss: { $best }.
verdict-g-meaning = g is the result under best play for the player to act: 1 a win, 0 a draw, −1 a loss.
verdict-legend = Point at a move to see where it leads. Its badge points up for a win and down for a loss, with the placements to the end.
verdict-move = { $outcome } ({ $play })
verdict-completes = It completes { $lines }.
verdict-then = Then { $placements }
verdict-placement = { $piece }{"\u00a0"}on{"\u00a0"}{ $cell }
verdict-winning = Winning: { $lines }.
verdict-full-board = The board is full, and no line wins.
verdict-goes-on = The generator goes on placing after the win, so g = 1 no longer names the winner.
verdict-no-history = This position has no history, so it does not tell who won.
verdict-winner-hidden = Who won, and when, is hidden while you practise.

## The moves and the graphs

no-move-yet = No move yet. Moves appear here, and a different move from an earlier position starts a variation.
move-gives = { $player } gives { $piece }
move-places = { $player } on { $cell }
move-name = Piece { $number }, { $player }: { $play }
move-name-mistake = Piece { $number }, { $player }: { $play }, a mistake
move-better = Better: { $better }. { $outcome }
graph-value = Value for Gauche
graph-share = Moves that keep the value
graph-win = win
graph-draw = draw
graph-loss = loss
graph-all = all
graph-none = none
setup-rules = Rules
rules-impossible = This game cannot be played under that rule: { $cause }.
