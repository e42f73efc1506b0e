## Explore

explore-raw = Raw images
explore-best = Best relabelling
explore-count =
    { $size ->
        [one] { $size } position
       *[other] { $size } positions
    } in the class × { $fixing } fixing it = { $all } symmetries = { $boards } × 384
explore-count-meaning = Each position of the class is reached by as many symmetries as leave this one unchanged.
explore-why = A board symmetry must send lines to lines. It reorders the rows in one of 8 ways that keep the outer two and the inner two together, does the same or its mirror image to the columns, and may transpose: 8 × 2 × 2 = 32.
explore-original = Original
explore-original-meaning = The current position
explore-image = Image
explore-image-meaning = The image: the piece p on cell c becomes π(p) on ρ(c).
explore-make-current = Make it the current position
explore-cells = ρ moves the cells
explore-pieces = π relabels the pieces
explore-value = g = { $value } for { $player }. { $outcome }.
explore-value-finished = g = { $value }: the game is over.
explore-value-hidden = Its value is hidden, since hints are off.
explore-value-meaning = The image's value under best play. A symmetry of the rules never changes it.
gallery-same = the position, relabelled
gallery-gives-normal-form = gives the normal form
gallery-plain = Rows and columns stay in order before the square's symmetry.
gallery-middle-swap = Before the square's symmetry, 1 ↔ 2 for rows and columns.
gallery-inside-out = Before the square's symmetry, 0 ↔ 1 and 2 ↔ 3 for rows and columns.
gallery-both = Before the square's symmetry, both rearrangements, in that order.
mapping-rho-meaning = The board symmetry: choose another among the 32.
mapping-inverse = ρ⁻¹ = { $name }
mapping-own-inverse = ρ⁻¹ = ρ
mapping-inverse-meaning = The symmetry that undoes it.
mapping-cells = Cells: C(c) → C(ρ(c))
mapping-lines = Lines
mapping-line = { $line } → { $image }
relabel-meaning = The piece symmetry. ¬ marks an inverted attribute.
relabel-source = p{ $digit } ← { $source }
relabel-source-meaning = The new { $target } is the old { $source }.
relabel-up = Move { $attribute } up
relabel-down = Move { $attribute } down
relabel-invert = invert
relabel-invert-attribute = Invert { $attribute }
relabel-best = Best
relabel-best-meaning = The relabelling that makes s least under this ρ
relabel-reset = Reset
relabel-count = 4! orders × 2⁴ inversions = 384

## Normal form

steps-see-in-explore = See this symmetry in Explore
steps-start = The position
steps-move-cells = 1. Move the cells
steps-invert = 2. Invert
steps-sort-words = 3. Sort the words
steps-keep-least = 4. Keep the least
steps-picture = This step
steps-picture-meaning = The position after this step
steps-start-why =
    Its class holds every position that the { $all } symmetries make of it. The normal form is the one with the least code s, so two positions are equivalent exactly when their normal forms are equal.

    There is no need to try them all: under each of the { $boards } board symmetries, two steps give the best relabelling. We follow the one that wins.
steps-move-cells-why =
    ρ = { $name }.

    The occupied cells are the top 16 bits of s, so the winning board symmetry is among those that push the pieces to the lowest-numbered cells.
steps-invert-why = The first piece, on the highest occupied cell, is the next most significant part of s. Inverting { $attributes } in every piece makes it P(0).
steps-invert-nothing = The first piece, on the highest occupied cell, is the next most significant part of s. Nothing needs inverting to make it P(0).
steps-sort-why =
    The word wₖ is attribute k read from the highest occupied cell to the lowest. p₃ weighs most, so it gets the least word: w₀ ≥ w₁ ≥ w₂ ≥ w₃.

    { $name }
steps-sort-nothing =
    The word wₖ is attribute k read from the highest occupied cell to the lowest. p₃ weighs most, so it gets the least word: w₀ ≥ w₁ ≥ w₂ ≥ w₃.

    They are in order already.
steps-keep-least-why = The same steps under each board symmetry give { $boards } codes. The least is h(γ).
steps-hand = The piece in hand is relabelled too. It is not part of s, and only breaks ties.
steps-before = before
steps-after = after
steps-word-meaning = The { $attribute } of each piece, from the highest cell down
conditions-title = The exam's three conditions
conditions-claim = Oral question 8 says that they characterise the normal form. Here they are tested on the current board.
conditions-first = (i) The highest occupied cell holds P(0).
conditions-second = (ii) w₀ ≥ w₁ ≥ w₂ ≥ w₃
conditions-third = (iii) No board symmetry alone lowers s.
conditions-met = met
conditions-not-met = not met
conditions-is-normal = The current board is its normal form.
conditions-is-not-normal = The current board is not its normal form.
conditions-paper-is-mistaken = Yet it meets all three: the paper is mistaken. The pieces must be relabelled afresh under each board symmetry.
conditions-go-to-normal = Go to the normal form
conditions-counter-example = Show the counter-example
conditions-counter-example-meaning = It meets all three, and is not its normal form.

## Equivalence

equivalence-question = Question
equivalence-n = The n of B
equivalence-previous = Previous match
equivalence-next = Next match
equivalence-no-match = The scan lists no such match.
equivalence-gamma-meaning = γ(n, d) is the first d pieces of the exam's game number n.
equivalence-field = Position { $letter }
equivalence-use-current = Use the current position as { $letter }
proof-equivalent = Equivalent
proof-not-equivalent = Not equivalent: { $reason }
proof-formula-meaning = The piece p on cell c of A becomes π(p) on cell ρ(c) of B.
proof-cell = cell
proof-piece = piece
proof-normal-form = Normal form of { $letter }
proof-normal-form-meaning = The position with the least code in its class
scan-running = Scanning…
scan-title = Which γ(n, { $pieces }) are equivalent to A?
scan-range = n from 0 to
scan-last = N, the last n, up to a billion
scan-hidden = This count is question 11, so it is hidden while you practise.
scan-count = { $count } equivalent
scan-predicts = The size of the class predicts { $amount } by chance.
scan-predicts-others = The size of the class predicts { $amount } by chance, besides A's own n.
scan-none-expected = So finding no other is expected: from d = 5 on, a class is a tiny share of the positions.
scan-boards-alone = A γ(n, d) has no piece in hand, so the scan compares the boards alone.
scan-list-limit = The list holds the first { $limit }; the equiv command prints them all.
scan-found = found up to n
scan-predicted = predicted
scan-plot = Plot of the running count
scan-copy = Copy the list
scan-copied = Copied the list.
scan-save = Save the list…
scan-match = Match { $n }

## With squares

explore-why-with-squares = With squares, a board symmetry must also send 2×2 squares to squares, and only the 8 of the first row do. Each of the other 24 scatters the framed square onto the four marked cells.
explore-lost = This symmetry is lost: it tears the { $square } apart. The image is another game, whose value may differ.
gallery-lost-row = { $name }: lost with squares
torn-picture = { $name } is lost: it tears the { $square } apart
mapping-squares = Squares
mapping-torn = { $square }: torn apart

## Pages and commands

page-explore = Explore
page-normal-form = Normal form
page-equivalence = Equivalence
do-previous-step = Previous step
do-previous-step-help = Back towards the position.
do-next-step = Next step
do-next-step-help = On towards the normal form.
page-group = Group
page-mirror = Same game
tip-symmetry = Two positions are equivalent when moving the cells and relabelling the pieces turns one into the other.
