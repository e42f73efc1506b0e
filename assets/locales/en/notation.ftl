notation-quoted = "{ $text }"
notation-at-line = line { $line }: { $fault }

## Numbers

number-not-whole = expected a whole number such as 42, found { $found }
number-too-large = numbers go up to 10^18
number-too-many-pieces = a board holds 0 to 16 pieces, not { $count }
number-reversed = the range { $first }..{ $last } is reversed: write { $last }..{ $first }
number-ambiguous = { $found } is ambiguous: write { $whole } for one u0, or { $list } for several

## Positions

notation-stray = unexpected character { $found }: a cell is a hex digit 0-f, or '.' if empty
notation-cell-count = found { $cells } cells, and a board has 16
notation-row-length = row { $row } from the top has { $cells } cells, and a row has 4
notation-dashes = a long dash stands for one to three empty cells, and several boards fit: write '.' for each empty cell
notation-hand = the piece in hand, after ':', must be one hex digit
notation-rules = after '+', a position can only end with the word squares
notation-not-classic = the position is marked +squares, but the rules here are classic
notation-gamma = write a generated position as gamma(n,length), such as gamma(42,3)

## Saved games

saved-game-not-a-game = this is not a saved game, which starts with { $header }
saved-game-version = the game is in format { $found }, and this release reads formats up to { $version }: it may need a newer Quarto Lab
saved-game-no-rules = expected "rules classic" or "rules squares"
saved-game-no-start = expected "start" and a position
saved-game-word = expected give, place, a bracket, here or end, found { $found }
saved-game-digit = give and place take one hex digit, 0-f
saved-game-cannot-give = cannot give { $piece }: { $why }
saved-game-cannot-place = cannot place { $cell }: { $why }
saved-game-bracket = a variation must follow a move and stand between ( and )
saved-game-cut-short = the file stops before "end": it has been cut short
saved-game-after-end = nothing may follow "end"
saved-game-long-remark = a title or a comment has at most { $most } characters
one-line-word = { $found } does not start with a move: 7@13 gives piece 7 and places it on C(13)
one-line-unclosed = a title or a comment lacks its closing { $sign }
printout-not-one = this is not a list of 16 numbers
printout-count = a board has 16 cells, and this list has { $count } entries
printout-number = { $found } is neither a piece, from 0 to 15, nor an empty cell, -1 or None
printout-twice = the number { $number } comes twice, and an empty cell is -1 or None
saved-game-no-engine = expected the engine's side and level, as in "engine Gauche casual"
