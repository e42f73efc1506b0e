## Above the board

heading-choose = Pick a piece from the tray.
heading-won-by = { $player } won on placement { $count }
heading-won = The game is won
heading-draw = Draw
heading-no-line = No line wins.
heading-pick-up = Drag or click any piece.
heading-put-down = Now click where it goes.
edit-impossible = That is not possible: { $cause }.

## What a screen reader calls each place

spot-empty-cell = { $cell }, empty
spot-cell = { $cell }, piece { $piece }
spot-empty-hand = In hand: nothing
spot-hand = In hand: { $piece }
spot-with-outcome = { $spot }. { $outcome }

## Setting up

play-opponent = Opponent
play-hints = Hints
play-hints-meaning = What you are told until the game is over, in every tab.

## The verdict

hints-off-meaning = No tab tells how this game stands. Your mistakes are shown when it is over.
best-move-needs-hints = The values of the moves are hidden, so the best one is not played for you.
verdict-winning = { $count ->
        [one] Winning line: { $lines }.
       *[other] Winning lines: { $lines }.
    }
verdict-full-board = The board is full, and no line wins.
verdict-goes-on = The generator goes on placing pieces after the win, so g = 1 no longer tells who won.
verdict-no-history = Without the moves, there is no telling who won.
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
play-rules = Rules
rules-impossible = This position cannot occur under that rule: { $cause }.

## The players

player-you = You
player-engine = Engine
player-you-place = Your turn to place
player-you-choose = Choose for the engine
player-engine-places = The engine places
player-engine-chooses = The engine chooses for you
player-you-win =
    { $placements ->
        [one] You win in 1 placement
       *[other] You win in { $placements } placements
    }
player-engine-wins =
    { $placements ->
        [one] The engine wins in 1 placement
       *[other] The engine wins in { $placements } placements
    }
player-you-won = You have won
player-engine-won = The engine has won
heading-go-forward = Press → for the next move.
heading-second-digit = Type a second digit, or Enter for C(1).
spot-wanted = a { $traits } piece wins here
spot-deadly = completes a line
play-you-start = The engine, and you start
play-engine-starts = The engine, and it starts
play-hints-off = None
play-hints-outcome = Who wins
play-hints-moves = Every move
exam-value = g = { $value } for { $player }
exam-value-meaning = g is the result if both play their best, for the player whose turn it is: 1 a win, 0 a draw, −1 a loss.
hints-outcome-meaning = The values of the moves are hidden.
graph-your-value = Value for you

## The move that is explained

explain-try = Your try: { $play }
explain-pointed = This move: { $play }
explain-mistake = { $player }'s mistake on turn { $number }: { $play }
explain-last = Last move: { $play }
explain-slowest-loss = Holds out longest: { $play }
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

report-count =
    { $count ->
        [one] { $player }: { $count } mistake.
       *[other] { $player }: { $count } mistakes.
    }

## Exercises and demonstrations

puzzle-mistake = Mistake { $number } of { $count }
puzzle-length = In { $placements }
puzzle-score-meaning = At this length. Two such successes in a row lead to longer puzzles, and two failures to shorter ones.
puzzle-win-in = Win in { $placements } placements
puzzle-one-cell = Only one cell wins. Both players' pieces count as placements.
puzzle-go-on = Play on to the win: the engine defends as well as it can.
puzzle-does-not-win = That does not win
puzzle-no-better = That is no better
puzzle-find-better = Find a better move
puzzle-it-lost = On turn { $number } you chose to { $play }, which loses.
puzzle-it-drew = On turn { $number } you chose to { $play }, and missed a win.
puzzle-refutation = Press →, or play on, to see why.
puzzle-solved-at-once = Solved at the first try
puzzle-solved = Solved
puzzle-better = Yes, that is better
puzzle-solution = The solution

## Titles and comments

remark-title = The game's title
remark-comment = The comment on this move
remark-untitled = Give this game a title
remark-on-move = Comment on this move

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
do-confirm-help = Play the move pointed at, or go on with the puzzle.
do-leave = Back
do-leave-help = Leave the puzzle, or finish setting up.
do-show-line = Show the line
do-show-line-help = Add the best play after this move to the game, as a variation to step through.
do-show-solution = Solution
do-show-solution-help = Give up, and see the values.
do-retry = Retry my mistakes
do-retry-help = From the last one back, until you find a better move each time.
play-review = Review
play-review-meaning = Go through the game from its first mistake, with every value shown.
do-next-mistake = Next mistake
do-next-mistake-help = After the last comes the first.
play-rematch = Rematch
play-rematch-meaning = A new game from the same start. From the empty board, you and the engine change sides.
move-gives = gives
player-you-give = give
puzzle-better-not-best = Better, but there was a win
page-analyse = Analyse
page-play = Play
page-puzzles = Puzzles
page-set-up = Set up
play-title = A new game
play-two-players = Two players
play-level = Level
play-from-here = From the current position
play-start = Start
play-resume = Resume the game
play-is-on = You are in the middle of a game
play-is-on-meaning = It can be analysed once it is over, or if you stop it now.
play-go-back = Back to the game
play-stop = Stop the game and analyse it
set-up-title = Set up a position
set-up-how = Drag any piece to a cell, to the hand or back to the tray. Or click it, and then click where it goes.
set-up-done = Done
set-up-clear = Clear
record-lines = Variations
exam-stop-win = This game is won at d = { $length }.
exam-stop-draw = This game is drawn at d = { $length }.
explain-engine-mistake = The engine's mistake on turn { $number }: { $play }
explain-your-mistake = Your mistake on turn { $number }: { $play }
puzzle-back-to-game = Back to the game
puzzle-score = Solved at the first try: { $solved } of { $tried }.
do-next-puzzle = Next puzzle
do-next-puzzle-help = A new one, at your level. Your game waits meanwhile.
do-take-back = Take back
do-take-back-help = Try another move.
do-show-threats = Show threats
do-show-threats-help = The lines that lack one piece, what would complete them, and the pieces that you must not give.
rules-picture = An example
rules-pieces-title = 1. Sixteen pieces
rules-pieces = Each is tall or short, square or round, dark or light, hollow or solid. They belong to both players.
rules-turn-title = 2. You play what you are given
rules-turn = Your opponent chooses a piece, and you place it. Then you choose theirs. Droite chooses first.
rules-win-title = 3. Four alike in a line win
rules-win = Complete a row, column or diagonal whose pieces have something in common: here, all are tall. With no such line, it is a draw.
rules-squares-title = A variant: squares
rules-squares = If you choose this rule, four alike in a 2×2 square win too. The exam never uses it.
