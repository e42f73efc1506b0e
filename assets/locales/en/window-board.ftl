## Above the board

heading-choose = Pick a piece from the tray.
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
setup-engine-as = The engine plays { $player }. Droite chooses the first piece.
setup-level = The engine's level
setup-hints = Hints
setup-hints-meaning = What is told of this game, in every tab: nothing, its outcome, or the value of every move.
setup-gamma = The positions γ(n, ℓ)
setup-gamma-meaning = The first ℓ pieces of game number n, which follows from u₀.
setup-game-number = The game's number
setup-length = ℓ, the number of pieces placed
setup-show = Show
setup-slide = Slide ℓ to step through game n.
setup-stop-win = It stops at ℓ = { $length } with a win.
setup-stop-draw = It stops at ℓ = { $length } with a draw.
setup-stop-hidden = Where the game stops is hidden while you practise.
setup-coordinates = Coordinates (i, j)
setup-piece-digits = Piece digits p₃p₂p₁p₀

## The verdict

hints-off-meaning = No value of this game is shown, here or in the other tabs. Mistakes are told when it is over.
best-move-needs-hints = The values of the moves are hidden, so the best one is not played for you.
verdict-winning = { $count ->
        [one] Winning line: { $lines }.
       *[other] Winning lines: { $lines }.
    }
verdict-full-board = The board is full, and no line wins.
verdict-goes-on = The generator goes on placing after the win, so g = 1 no longer names the winner.
verdict-no-history = This position has no history, so it does not tell who won.
verdict-winner-hidden = Who won, and when, is hidden while you practise.

## The moves and the graphs

no-move-yet = No move yet.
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

## The players

cast-you = You
cast-engine = Engine
cast-you-place = Your turn to place
cast-you-choose = Choose for the engine
cast-engine-places = The engine places
cast-engine-chooses = The engine chooses for you
cast-you-win =
    { $placements ->
        [one] You win in 1 placement
       *[other] You win in { $placements } placements
    }
cast-engine-wins =
    { $placements ->
        [one] The engine wins in 1 placement
       *[other] The engine wins in { $placements } placements
    }
cast-you-won = You have won
cast-engine-won = The engine has won
heading-go-forward = → shows the next move.
heading-try-a-defence = Try any defence, or go on with →.
heading-second-digit = Type a second digit, or Enter for C(1).
spot-with-threat = { $spot }, { $threat }
spot-wanted = a { $traits } piece wins here
spot-safe = safe to give
spot-deadly = completes a line
setup-you-start = The engine; you start
setup-engine-starts = The engine; it starts
setup-hints-off = Off
setup-hints-outcome = Outcome
setup-hints-moves = Moves
setup-exam = For the exam
setup-value = g = { $value } for { $player }
setup-value-meaning = g is the result under best play for the player to act: 1 a win, 0 a draw, −1 a loss.
hints-outcome-meaning = The values of the moves are hidden.
graph-your-value = Value for you

## The move that is explained

explain-try = Your try: { $play }
explain-pointed = This move: { $play }
explain-played = { $player }: { $play }
explain-mistake = A mistake: { $play }
explain-last = Last move: { $play }
explain-slowest-loss = Slowest loss: { $play }
explain-best = Best move: { $play }
verdict-twins =
    { $count ->
        [one] By symmetry, the move outlined in green is the same move.
       *[other] By symmetry, the { $count } moves outlined in green are the same move.
    }
verdict-symmetry =
    { $classes ->
        [one] By symmetry, the { $moves } moves are all the same.
       *[other] By symmetry, the { $moves } moves come down to { $classes }.
    }

## After a game

report-decided = Decided on turn { $number }
report-win-missed = A win was missed on turn { $number }
report-count =
    { $count ->
        [one] { $player }: { $count } mistake.
       *[other] { $player }: { $count } mistakes.
    }

## Exercises and demonstrations

banner-sample = This game is a sample.
banner-exam = Prepare the exam
banner-line = The line to the end
banner-line-meaning = Your game is not changed.
banner-mistake = Mistake { $number } of { $count }
banner-puzzle = Puzzle
banner-length = In { $placements }
banner-score = { $solved } of { $tried } at the first try
banner-score-meaning = At this length. Two such successes in a row lead to longer puzzles, and two failures to shorter ones.
lesson-win-in = Win in { $placements } placements
lesson-one-cell = Only one cell wins. Placements count both players' pieces.
lesson-go-on = Play on to the win: the engine defends as well as it can.
lesson-does-not-win = That does not win
lesson-no-better = That is no better
lesson-find-better = Find a better move
lesson-it-lost = The move in the game ({ $play }) loses.
lesson-it-drew = The move in the game ({ $play }) lets a win go.
lesson-refutation = Go on with →, or play on to see it.
lesson-solved-at-once = Solved at the first try
lesson-solved = Solved
lesson-better = Yes, that is better
lesson-solution = The solution
lesson-next-puzzle = Next puzzle
lesson-done = Done

## Titles and comments

remark-title = The game's title
remark-comment = The comment on this move
remark-untitled = Give this game a title
remark-on-move = Your comment

## A board that a program has printed

printout-title = Which way is your board?
printout-question = These numbers do not tell which cell comes first. Choose the board that your program means: the first four numbers are on the light cells.
printout-order = { $cells }, …
printout-by-number = A list by number, or a matrix m[i][j]
printout-as-drawn = As the paper draws it
printout-top-row-first = The top row first, each from j = 0
printout-by-column = A matrix m[j][i]

## Commands

do-point-left = Point at the move on the left
do-point-help = It is previewed, and not played.
do-point-right = Point at the move on the right
do-point-up = Point at the move above
do-point-down = Point at the move below
do-confirm = Go ahead
do-confirm-help = Play the move pointed at, or go on with the exercise.
do-leave = Back
do-leave-help = Leave the line, the puzzle or the exercise.
do-show-line = Show the line
do-show-line-help = Step through the best play after the move that is explained, and try any other defence.
do-open-lines = Open lines
do-open-lines-help = Show the lines that lack one piece, what would complete them, and which pieces are safe to give.
do-next-hints = Change the hints
do-next-hints-help = Off, the outcome, or every move.
do-play-engine = Play the engine
do-play-engine-help = A new game. Hints start off, and your mistakes are told at the end.
do-puzzle = Solve a puzzle
do-puzzle-help = A new one, at your level. Your game waits meanwhile.
do-other-length = A puzzle of another length
do-other-length-help = 3, 5, 7 and 9 placements in turn.
do-show-solution = Solution
do-show-solution-help = Give up, and see the values.
do-retry = Retry
do-retry-help = Play each of your mistakes again, until you find a better move.
do-review = Review
do-review-help = Go through the game from its first mistake, with every value shown.
do-next-mistake = Next mistake
do-next-mistake-help = After the last comes the first.
do-rematch = Rematch
do-rematch-help = A new game from the same start. From the empty board, you and the engine change sides.
do-comment = Comment on this move
do-comment-help = It is kept with the game.
move-gives = gives
cast-you-give = give
lesson-better-not-best = Better, but a move wins
