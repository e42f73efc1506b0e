## Functions

function-won = the win test
function-count = the question's own code
function-unknown = the functions are u, v, pi, gamma, won, g, s and h

## Hints

hint-either = consistent with either { $one }, or { $other }
hint-follows = follows from { $part }
hint-may-follow = may follow from { $part }
hint-table = a memo table would show here if it gave back a bound as a value, or mixed up two positions (a key cut short, or never compared): run this part without the table, then the test cases of g
hint-far = none of your right answers reads u as far as this one does, up to u({ $n }): an array that is too short would show here first
impossible-count = impossible: you count { $count } positions, out of { $positions }
impossible-least = impossible: the least n is beyond N
impossible-remainder = impossible: a remainder modulo 10000 is at most 9999
impossible-v = impossible: v(n, 15) is at most 15
impossible-length = impossible: a game lasts from 4 to 16 pieces
impossible-twins = impossible: one piece cannot be on two cells
impossible-alone = impossible: the position n = 42 is equivalent to itself
hint-look-at-slip = Look at { $function }: your answers are { $slip }.
hint-look-at = No known slip accounts for this answer. The fault may be in { $functions }.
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
component-other-total = the total is wrong too: the positions that you count are not those that are asked for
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
cases-codes = s and h may give their remainder modulo 10000, or all their 80 bits as a string of digits.
cases-wide = s and h may give their remainder modulo 10000, or all their 80 bits in an unsigned __int128.
cases-weak = Under Linux, a function that is not written yet is skipped. Elsewhere, delete its call below.
cases-stubs = For a function that is not written yet, delete its call below: its tests are then skipped.
cases-reference = The recurrence itself, to which your g is held.
cases-adapt = If your names or your types differ, adapt the calls below.
cases-failed = FAILED:
cases-expected = expected:
cases-found = found:
cases-altered = a board that is not left as it was: undo each move that you try
cases-crashed = the program crashed: look for an index out of bounds, or a recursion that is too deep
cases-line = line
cases-follows = this may come from another function that fails, to be fixed first:
cases-smallest = The smallest position where g is wrong, with your g of each position that follows it:
cases-recurrence = but the recurrence gives
cases-skipped = is skipped: not written yet, or under another name.
cases-slow = is slow, so its tests stop after { $seconds } s. Cases tried:
cases-passed = Passed:

## What each case isolates

case-u-start = u(0) is u0 itself, which must be 75 for these tests
case-u-step = one step, too small to need m: look at the multiplier and at the number of steps
case-u-modulus = the first product beyond 32 bits: look at m and at the integer type
case-u-later = a later term: look for an overflow, a rounding, or a table or a recursion that falls short
case-u-far = the farthest term that { $part } reads: a table or a recursion may fall short of it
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
case-gamma-far = the last game of 9a, which reads as far as u(3200031)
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
case-g-loss-or-draw = { $empty } empty cells and no forced win
case-g-win = { $empty } empty cells and a forced win
case-g-bounds = a deeper position, where pruning and the table come into play. If g is right without its table, check that the table compares whole keys, and never gives back a bound as a value
case-g-first-of-pair = an ordinary position with 6 empty cells: try g without its table, then without pruning
case-g-zero-moved = the case before differs only in the cell of P(0), so its s has the same 64 low bits: a key cut short would mix them up
case-g-high-bits = the case before differs only in the piece on C(15), in the high bits of s: a key cut short would mix them up
case-g-same-slot = the case before has the same s modulo { $size }, and the same 32 low bits: a table must compare the whole key
case-g-again = g was right on this very position just before: look at what the table stores, and at how it is read back
case-g-random = a random position with 6 empty cells: try g without its table, then without pruning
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

## The comments of the worked solution

solution-title = A solution to the Quarto exam, from Quarto Lab. It takes u0 as its argument and prints the 33 answers. A piece is a number from 0 to 15, whose bit k is the attribute pk.
solution-terms = Question 1. The terms of u are computed once and kept: question 9a reads as far as u(3200031). A product needs 49 bits. In v, multiply before dividing.
solution-board = Question 2. A board is an array of 16 cells, with -1 for an empty one, since 0 is a piece. Gamma goes on placing after a win.
solution-traits = Question 3. The traits of a piece are 8 bits: its attributes, then their opposites. Pieces agree if the AND of their traits is not zero.
solution-shared = The traits that the pieces of a line share, if it holds just that many pieces, and 0 otherwise.
solution-won = Question 4. A board is won if one of its ten lines is: four rows, four columns, two diagonals.
solution-stop = Question 5. The game stops at its first won position, or when the board is full.
solution-recurrence = Question 6. The recurrence as it stands: g is the value for the player who has just placed a piece. That player hands over the piece that is worst for the other, who puts it on the best cell. Each move is undone after it is tried.
solution-code = Question 8. The code s has 80 bits. With no big integers, it is kept as high * 2^56 + low.
solution-remainder = The remainder of s, piece by piece. No product passes 2^57.
solution-table = Question 9. Slot s mod SLOTS holds the low part of s and two bounds on g. The slot and the low part together determine s, since high is less than SLOTS, a prime: two positions are never mixed up. A newcomer overwrites the slot.
solution-bounds = A result is exact only if it lies strictly between alpha and beta. At most alpha, it is an upper bound. At least beta, it is a lower bound.
solution-pruning = Question 7. Alpha-beta on a board that is not won: below alpha and above beta, a bound is enough. The table is that of question 9, and question 7 can do without it.
solution-deadly = A piece that would complete a line loses at once. Only the others are tried, so no board below is won.
solution-lookup = Near the end of the game, searching costs less than asking the table.
solution-window = The other player's window is the opposite of ours. Once they hold enough, this piece is no better than one already tried.
solution-relabel = Question 10. The least code over the 384 relabellings, without trying them: invert attributes so that the highest occupied cell holds P(0), then sort the attributes, the least word becoming p3.
solution-symmetries = The 32 board symmetries: one of 8 orders of the rows, the same order of the columns or its mirror image, and a transposition or none. The pieces are relabelled afresh under each.
solution-equivalent = Question 11. Two positions are equivalent if they have the same h. Compare the whole codes, and not their remainders.
solution-main = The answers. Question 9 comes last, since it takes longest.

## What to try when a program is slow

slow-u = Compute each term of u once, and keep it in an array. A function that starts again from u0 at each call is what makes this slow.
slow-recurrence = Test for a win before you go deeper, and change one array in place, undoing each move, instead of copying the board.
slow-pruning = Stop each loop as soon as its result cannot matter (alpha-beta). Never try a piece that would complete a line. In C or OCaml, compile with gcc -O2 or ocamlopt.
slow-table = Start with the part that has the fewest positions. Allocate the table once, and leave it out of the last three moves. Prune as in question 7. In C or OCaml, compile with gcc -O2 or ocamlopt. In Python, try PyPy.
slow-normal = Do not try all 32 × 384 symmetries: under each board symmetry, build the best relabelling directly. Compute the reference's h once.
