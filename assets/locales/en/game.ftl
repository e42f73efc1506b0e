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
level-sight-perfect = Never makes a mistake

## Why a move wins or loses

reason-completes = It completes { $lines }.
reason-open-line = a { $traits } line
reason-no-safe-gift = This leaves { $lines } open, and every piece left is { $traits }.
reason-trap = It is a trap: wherever this piece is placed, every piece left then completes a line.
reason-sets-trap = Then give { $piece }: wherever it is placed, every piece left completes a line.
reason-allows-trap = The opponent places it on { $cell } and gives { $piece }: wherever that one is placed, every piece left completes a line.
reason-winning-gifts =
    { $count ->
        [one] Then give { $pieces }: the only winning choice.
       *[other] Then give { $pieces }: the only winning choices.
    }
reason-winning-cells = The opponent wins by placing it on { $cells }, and nowhere else.
reason-safe-gifts-lose =
    { $count ->
        [one] Every piece but { $pieces } then completes a line, and that one loses later.
       *[other] Every piece but { $pieces } then completes a line, and those lose later.
    }
reason-safe-cells-lose =
    { $count ->
        [one] Only { $cells } leaves the opponent a safe piece to give, and it loses later.
       *[other] Only { $cells } leave the opponent a safe piece to give, and they lose later.
    }
reason-drawing-cells = The opponent holds the draw by placing it on { $cells }.
reason-no-winning-gift = Whichever piece is given next, the opponent has a cell for it that does not lose.

## Puzzles

puzzle-bad-length = a puzzle is a win in 3, 5, 7 or 9 placements
help-puzzles = Make positions with exactly one winning move
help-puzzles-distance = The placements that the win takes: 3, 5, 7 or 9
help-puzzles-count = How many, up to 100000, no two of them equivalent
help-puzzles-note = Each line has the position, the winning cell as a hex digit, and the distance. Another --u0 gives other puzzles.
