## Functions

function-won = the win test
function-count = the question's own code
function-unknown = the functions are u, v, pi, gamma, won, g, s and h

## Hints

hint-either = consistent with either { $one }, or { $other }
hint-follows = follows from { $part }
hint-may-follow = may follow from { $part }
hint-bounds = a thing to check: after a cut-off a result is only a bound, and the table must not give it back as a value
hint-look-at-slip = Look at { $function }: your answers are { $slip }.
hint-look-at = No known slip accounts for your answers. Check { $functions }.
hint-check-parameters = Use this paper's parameters.
hint-official-parameters = this is the answer for the official paper's parameters, and not for this paper's
hint-fix-first = Fix { $part } first. { $advice }

component-u = u is right, v is not
component-v = v is right, u is not
component-first-corner = the piece on (0,0) is right, the one on (3,3) is not
component-second-corner = the piece on (3,3) is right, the one on (0,0) is not
component-length = the number of pieces is right, the last piece is not
component-last-piece = the last piece is right, the number of pieces is not
component-count = the count is right, the least n is not
component-least = the least n is right, the count is not
component-total = the total is right, its split by value is not
component-lengths = h is right for ℓ = { $right }, and not for ℓ = { $wrong }

## Slips in u

slip-example-seed = the example's u0 = 75 in place of your own
slip-other-seed = u0 = { $u0 } in place of your own
slip-multiplier = a multiplier other than 69070
slip-modulus = a modulus other than m = 2³² − 5 = 4294967291 in the recurrence for u
slip-u-overflow = the product 69070 · u(n) kept to 32 bits, by an overflow or by m = 2³²
slip-u-float = the product 69070 · u(n) rounded to a float
slip-u-sum = 69070 added to u(n), not multiplied by it
slip-u-early = one step too many in u, which gives u(n + 1) for u(n)
slip-u-late = one step too few in u, which gives u(n − 1) for u(n)

## Slips in v

slip-v-factor = a factor other than d + 1 in v
slip-v-brackets = the brackets around d + 1 left out in v
slip-v-zero = v always 0: the division comes before the product, or the product overflows, or u is already reduced
slip-v-rounded = v rounded up or to the nearest, not down
slip-v-remainder = v taken as u modulo d + 1, not as a quotient by m
slip-v-divisor = a divisor other than m in v
slip-v-index = v reading another term than u(16n + d)

## Slips in π

slip-pi-order = the two assignments of π made in the wrong order
slip-pi-assignment = an assignment of π other than x[d] = x[v], then x[v] = d
slip-pi-short = the loop of π stopping before d = 15
slip-pi-downwards = the loop of π run from d = 15 down to 0
slip-pi-reversed = π returned back to front

## Slips in γ

slip-gamma-exchanged = pieces and cells exchanged in γ: π(2n) gives the pieces, and π(2n + 1) the cells
slip-gamma-same = one permutation giving both the pieces and the cells of γ, by the same index or a shared array
slip-gamma-sources = γ built from other permutations than π(2n) and π(2n + 1)
slip-gamma-one-more = γ placing one piece too many: d ≤ ℓ for d < ℓ
slip-gamma-one-less = γ placing one piece too few: d must run from 0 to ℓ − 1
slip-gamma-unshuffled = the wrong index in γ's placement: piece π(2n)[d] goes on cell π(2n + 1)[d]
slip-gamma-transposed = rows and columns exchanged in γ: (i, j) is cell 4i + j
slip-gamma-turned = the cells of γ numbered from another corner than C(0) = (0,0)
slip-gamma-digits = the pieces of γ stored with their digits reversed

## Slips in the win test

slip-no-diagonals = the diagonals forgotten
slip-no-rising-diagonal = the diagonal C(3), C(6), C(9), C(12) never tested
slip-no-falling-diagonal = the diagonal C(0), C(5), C(10), C(15) never tested
slip-no-columns = the columns never tested
slip-no-rows = the rows never tested
slip-line-missing = a row or a column left out of the win test
slip-one-line = the win test settled by its first or its last line alone
slip-line-mistyped = a wrong cell in one of the ten lines
slip-squares = 2×2 squares counted as wins
slip-only-ones = only shared 1s counted
slip-only-zeros = shared 1s overlooked in the win test
slip-attribute-missing = a win test that does not look at all four attributes
slip-always-agree = every full line winning, as when a complement is not masked to 4 bits
slip-never-agree = no line ever winning, as when all four attributes must agree
slip-both-kinds = a shared 1 and a shared 0 both required, where either wins
slip-three-pieces = only three pieces of a line compared
slip-parity = a line's pieces compared in pairs or by exclusive or, not all four together
slip-won-zero-empty = piece P(0) taken for an empty cell in the win test
slip-empty-counts = a line with an empty cell allowed to win

## Slips in g

slip-other-player = g seen from the other player
slip-g-sign = a wrong sign, or min for max, in g: a win is worth 1 to whoever places, and the sign changes only when a piece is handed over
slip-g-always-loses = g always -1, as when a sign is wrong or a maximum is never updated
slip-g-always-draws = g always 0, as when a maximum starts from 0 or a win is never scored
slip-g-always-wins = g always 1, as when a sign is wrong or the pruning window is empty from the start
slip-g-last-win = a win with the 16th piece scored as a draw: g must test for a win before a full board
slip-g-full-board = a full board with no winning line not scored 0
slip-g-floor = a maximum in g that starts from 0, not from −1
slip-g-stops-at-draw = a loop of g that stops at the first draw, though a win may follow
slip-g-first-move = a loop of g that returns after its first move
slip-g-piece-range = g never handing over P(0) or P(15)
slip-g-cell-range = g never playing on C(0) or C(15)
slip-g-piece-reused = g handing over a piece that it has already placed
slip-g-window = the pruning window not turned into (−β, −α) when a piece is handed over
slip-g-own-test = the search's own win test missing a diagonal or the shared 0s

## Slips in s

slip-code-cut = s cut to 64 bits, or its terms 2⁶⁴⁺ᶜ left out
slip-s-narrow = a shift or a sum of s made in 32 bits
slip-s-float = s computed in floating point
slip-s-occupied-term = another term than 2⁶⁴⁺ᶜ for an occupied cell in s
slip-s-piece-term = another term than k · 2⁴ᶜ for a piece in s
slip-s-cell-order = the cells taken in another order in s
slip-s-digits = k read from a piece's digits in the wrong order in s
slip-s-zero-empty = piece P(0) taken for an empty cell in s
slip-s-range = the loop of s leaving out C(0) or C(15)
slip-s-empty-counts = empty cells adding to s
slip-s-overwritten = s overwritten at each cell, not added to

## Slips in h

slip-only-square = only the square's 8 symmetries
slip-h-part-of-group = only some of the 32 board symmetries
slip-h-rows-alone = a board symmetry that rearranges the rows and not the columns alike
slip-relabelled-once = the pieces relabelled only once, as oral question 8 suggests
slip-h-no-relabelling = the piece symmetries left out of h
slip-h-no-inversion = h permuting the attributes and never inverting them
slip-h-no-permutation = h inverting the attributes and never permuting them
slip-h-lowest-cell = P(0) put on the lowest occupied cell, not on the highest
slip-h-word-order = the attributes' words sorted or read in the wrong direction
slip-h-greatest = h keeping the greatest code, not the least
slip-h-remainders = codes reduced modulo 10000 before h takes the least

## Slips in a question's own code

slip-last-left-out = a range that leaves out its last n
slip-first-left-out = a range that starts at n = 1
slip-one-too-many = a range that goes on to N + 1
slip-modulo = a remainder by another number than 10000
slip-digits-reversed = a piece's digits reversed
slip-corners = other cells read than C(0), then C(15)
slip-other-row = another line tested than C(0) … C(3)
slip-lines-counted = winning lines counted, not winning boards
slip-opposite = the n that fail the condition counted
slip-stop-count = the number of pieces off by one when the game stops
slip-stop-piece = another last piece than π(2n)[ℓ − 1] when the game stops at ℓ pieces
slip-stop-move = the game stopped one move early or late
slip-won-included = won positions not excluded
slip-other-value = other positions counted than those with g = 1
slip-not-least = another n given than the least that is counted
slip-value-order = the three counts in another order than g = −1, 0, 1
slip-reference-left-out = n = 42 itself not counted
slip-other-reference = a comparison with another game than n = 42
slip-equal-boards = the boards compared as they are, not by their normal forms
slip-remainders-compared = h compared modulo 10000

## What the differences in an output share

pattern-line = Every win that you missed is on the same line: { $line }.
pattern-diagonals = Every win that you missed is on a diagonal.
pattern-piece = Every winning line that you missed holds P({ $k }).
pattern-trait = Every win that you missed rests on the same trait: { $traits }.
pattern-digit = Every win that you missed rests on an attribute that is { $digit } in all four pieces.
pattern-negated = Every wrong value is the opposite of the right one.
pattern-draws = Wherever your program is wrong, it finds a draw.
pattern-false-wins = Wherever your program is wrong, it sees a winning line that is not there.
pattern-too-many = Your program misses no n, but accepts some that fail the condition.
pattern-too-few = Every position that you accept is equivalent, but some are missed, as when symmetries are lacking.

## The test file. These stand inside strings and comments of three languages: no quotes, percent signs or backslashes.

cases-paste = Tests from Quarto Lab. Paste them below your functions, in place of your main program, and set u0 to 75.
cases-boards = A board is 16 pieces by cell number, with -1 for empty. It is printed from C(15) down to C(0), in hexadecimal.
cases-codes = s and h have 80 bits, so they return strings of decimal digits.
cases-adapt = If your names or your types differ, adapt the calls below.
cases-failed = FAILED:
cases-expected = expected:
cases-found = found:
cases-altered = the result is right, but the board is not left as it was: undo each move that you try
cases-passed = All { $count } cases pass.

## What each case isolates

case-u-start = u(0) is u0 itself, which must be 75 for these tests
case-u-step = one step, too small to need m: look at the multiplier and at the number of steps
case-u-modulus = the first product beyond 32 bits: look at m and at the integer type
case-u-far = a later term: look for an overflow, a rounding, or a table or a recursion that falls short
case-v-first = with n = 0, v is (d + 1) · u(d) / m rounded down: multiply first
case-v-later = n is no longer 0: the term to read is u(16n + d)
case-pi-first = for d from 0 to 15, x[d] = x[v(n, d)] and then x[v(n, d)] = d
case-pi-later = π(0) is right: look at how n is passed to v, and at the steps where v is 0 or d
case-gamma-empty = length 0 places nothing, and an empty cell is -1
case-gamma-one = one piece: P(π(2n)[0]) on C(π(2n + 1)[0])
case-gamma-zero = the second piece is P(0), which is not an empty cell
case-gamma-several = a piece for each d below the length
case-gamma-full = γ goes on placing after a win, up to the 16th piece
case-gamma-later = another game: it takes π(2n) and π(2n + 1), on a board that starts empty
case-won-empty = empty cells do not agree with each other
case-won-line = only one line wins here: { $line }
case-won-odd = a near miss ({ $line }): only the piece on { $cell } breaks the agreement
case-won-hole = a near miss ({ $line }): three pieces agree, but { $cell } is empty
case-won-no-line = four pieces agree, but not on a row, a column or a diagonal
case-won-last = a full board that the last piece wins: { $line }
case-won-draw = a full board on which no line wins
case-g-draw = a full board with no winning line is worth 0
case-g-won = a board with a winning line is worth 1, full or not: test that first
case-g-last-draws = one piece is left, and it completes nothing
case-g-last-wins = the last piece must be handed over, and wins on { $cell }: g is -1 for the player who gives it
case-g-loss-or-draw = { $empty } empty cells and no forced win: each loop must try every move, and start from -1
case-g-win = { $empty } empty cells and a forced win: the sign changes only when a piece is handed over, and no loop may stop at a draw
case-g-bounds = a position that recurs by two orders of moves: after a cut-off a result is only a bound, which the table must not give back as a value
case-s-empty = empty cells add nothing
case-s-cell = P(0) alone on { $cell }: only the term 2⁶⁴⁺ᶜ, which is beyond 64 bits
case-s-digit = P({ $k }) alone on C(0): one digit of k, which a float would lose
case-s-piece = P(15) alone on { $cell }: all four bits of the term k · 2⁴ᶜ
case-s-sum = several pieces, whose terms add up
case-h-normal = this board is its own normal form: h is its s, and no true symmetry gives less
case-h-one = one piece, which becomes P(0) when all four attributes are inverted
case-h-pieces = only this piece symmetry gives the least code: { $symmetry }
case-h-board = only this board symmetry gives the least code: { $symmetry }
case-h-afresh = it meets the conditions of oral question 8 and is not normal: relabel the pieces afresh under each board symmetry
case-h-both = a board symmetry and a piece symmetry together, on a crowded board
