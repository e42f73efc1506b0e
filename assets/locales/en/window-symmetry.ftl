## Explore

explore-best = Relabel each image for the least s
explore-why = A board symmetry sends lines to lines. It reorders the rows, keeping the outer two as a pair (8 ways), does the same or its mirror image to the columns (2), and transposes or not (2): 8 × 2 × 2 = 32.
explore-original = Original
explore-original-meaning = The current position
explore-image = Image
explore-image-title = The image
explore-image-meaning = The piece p on cell c becomes π(p) on ρ(c).
explore-make-current = Make it the current position
explore-cells = ρ: the cells
explore-pieces = π: the pieces
explore-value = g = { $value } for { $player }. { $outcome }.
explore-value-finished = g = { $value }: the game is over.
explore-value-hidden = The value is hidden, since hints are off.
explore-value-meaning = The image's value under best play. A symmetry of the rules never changes it.
gallery-both = both
mapping-lines = Where ρ sends each line
mapping-line = { $line } → { $image }
relabel-invert = invert
relabel-invert-attribute = Invert { $attribute }
picture-of-arrows = { $name }: { $arrows }
explore-play = Play on this image
explore-32 = The { $count } board symmetries
explore-384 = The 384 piece symmetries
explore-why-384 = A line wins if its pieces have any attribute in common. So each attribute can be inverted, and the four reordered: 2⁴ × 4! = 384.
explore-best-meaning = Each ρ gets the π that makes s least. The image of rank 1 is then the normal form.
gallery-rank = #{ $rank }
gallery-rank-again = = #{ $rank }
gallery-ranked = rank { $rank }
gallery-repeats = It coincides with the image under: { $name }.
gallery-all-differ = This position has { $count } images, all different.
gallery-some-coincide =
    { $count ->
        [one] All { $all } images of this position are the same.
       *[other] Only { $count } of its { $all } images differ: the pale ones are repeats.
    }
relabel-target = What { $attribute } becomes

## Group

stabiliser-title = Its stabiliser
stabiliser-count =
    { $count ->
        [one] Only the identity leaves γ as it is.
       *[other] { $count } symmetries leave γ as it is.
    }
stabiliser-class =
    So its class holds { $all } / { $count } = { $size } { $size ->
        [one] position
       *[other] positions
    }.
stabiliser-example = Show a symmetric position
stabiliser-grouped =
    { $count ->
        [one] Each board symmetry below works with one relabelling.
       *[other] Each board symmetry below works with { $count } relabellings, of which the plainest is shown.
    }
stabiliser-members = Choose one to watch it
stabiliser-nothing = Change nothing.
stabiliser-pieces = The cells stay. Pieces: { $pi }.
stabiliser-cells = Cells: { $rho }. The pieces keep their labels.
stabiliser-both = Cells: { $rho }. Pieces: { $pi }.
classes-title = Positions and classes
classes-with-hand = With a piece in hand
classes-pieces = pieces
classes-positions = positions
classes-classes = classes
classes-total = all
classes-note = Won positions are included. Choose a row to see how it is counted.
burnside-title =
    Burnside's count with { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } on the board
burnside-lemma = The number of classes is the mean number of positions that a symmetry fixes. A pair (ρ, π) fixes a board when each cycle of cells is empty, or holds a cycle of pieces of the same length, in order. It must fix a piece in hand too.
burnside-mean =
    { $fixed } / { $all } = { $classes } { $classes ->
        [one] class
       *[other] classes
    }
burnside-cycles-meaning = The pairs are sorted by their cycles: 1⁴ 2⁶ means 4 fixed points and 6 cycles of length 2.
burnside-pairs = pairs
burnside-each = positions that each fixes
burnside-together = together
burnside-others = the others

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
    The normal form is the image with the least code s. Two positions are equivalent exactly when their normal forms are equal.

    There is no need to try all { $all } symmetries: under each of the { $boards } board symmetries, two steps give the best relabelling. We follow the one that wins.

    The word wₖ is attribute k of the pieces, read from the highest occupied cell to the lowest.
steps-move-cells-why = The occupied cells are the top 16 bits of s, so the winning board symmetry is among those that push the pieces to the lowest-numbered cells. Here ρ = { $name }.
steps-invert-why = The first piece, on the highest occupied cell, is the next most significant part of s. Inverting { $attributes } in every piece makes it P(0).
steps-invert-nothing = The first piece, on the highest occupied cell, is the next most significant part of s. Nothing needs inverting to make it P(0).
steps-sort-why = p₃ weighs most in s, so it gets the least word: w₀ ≥ w₁ ≥ w₂ ≥ w₃. To sort them, { $name }.
steps-sort-nothing = p₃ weighs most in s, so it gets the least word: w₀ ≥ w₁ ≥ w₂ ≥ w₃. They are in order already.
steps-keep-least-why = The same steps under each board symmetry give { $boards } candidates. The one with the least s is the normal form, and that s is h(γ).
steps-hand = The piece in hand is relabelled too. It is not part of s, and only breaks ties.
steps-before = before
steps-after = after
conditions-title = Oral question 8, at this step
conditions-first = (i) The highest occupied cell holds P(0).
conditions-second = (ii) w₀ ≥ w₁ ≥ w₂ ≥ w₃
conditions-third = (iii) No board symmetry alone lowers s.
conditions-met = Met: { $condition }
conditions-not-met = Not met: { $condition }
conditions-is-normal = This board is the normal form.
conditions-is-not-normal = This board is not the normal form.
conditions-paper-is-mistaken = Yet it meets all three: the paper is mistaken.
conditions-go-to-normal = Go to the normal form
conditions-counter-example = Show the counter-example
steps-cell = cell
steps-word = w{ $k } { $attribute }
steps-words = The words w₀ to w₃, { $name }: { $words }
conditions-first-why = Otherwise an inversion lowers s.
conditions-second-why = Otherwise a reordering lowers s.
conditions-third-why = Otherwise s is not the least.
conditions-not-enough = Every normal form meets all three. The paper says that they are enough, but a board symmetry and a relabelling can lower s together when neither does alone.
conditions-together = Neither ρ ({ $rho }) nor π ({ $pi }) lowers s alone, but together they do. So the pieces must be relabelled afresh under each board symmetry.

## Equivalence

equivalence-question = Question
equivalence-n = The n of B
equivalence-previous = Previous match
equivalence-next = Next match
equivalence-no-match = There is no other match on this side.
equivalence-gamma-meaning = γ(n, d) is the first d pieces of the exam's game number n.
equivalence-field = Position { $letter }
equivalence-use-current = Use the current position as { $letter }
proof-equivalent = Equivalent
proof-not-equivalent = Not equivalent: { $reason }
proof-formula-meaning = The piece p on cell c of A becomes π(p) on cell ρ(c) of B.
proof-normal-form = Normal form of { $letter }
proof-normal-form-meaning = The position with the least code in its class
scan-running = Scanning…
scan-title = Which γ(n, { $pieces }) are equivalent to A?
scan-range = n from 0 to
scan-last = N, the last n, up to a billion
scan-hidden = This count is question 11, so it is hidden while you practise.
scan-count = { $count } equivalent
scan-predicts = Given the size of the class, { $amount } would be expected.
scan-predicts-others = Given the size of the class, { $amount } would be expected besides A itself.
scan-none-expected = So it is normal to find no other: from d = 5 on, a class is a tiny share of the positions.
scan-boards-alone = A γ(n, d) has no piece in hand, so the scan compares the boards alone.
scan-list-limit = The list holds the first { $limit }; the equiv command prints them all.
scan-found = found up to n
scan-predicted = expected
scan-plot = Plot of the running count
scan-copy = Copy the list
scan-copied = Copied the list.
scan-save = Save the list…
scan-match = Match { $n }

## Same game

twin-invitation = Play on either board: the other follows, with the same values.
twin-proof-title = Why g(φ(γ)) = g(γ)
twin-proof =
    By induction on the number of empty cells.

    φ and its inverse keep the number of pieces and the winning lines. So if one board is won or full, so is the other, with the same value.

    Otherwise φ pairs off the moves: placing p on c in γ matches placing π(p) on ρ(c) in φ(γ). The results are equivalent, with one empty cell fewer, so they have the same value.

    Both boards therefore take their maxima over the same values, in another order.

## With squares

explore-why-with-squares = With squares, a board symmetry must also send 2×2 squares to squares, and only the 8 of the first row do. Each of the other 24 scatters the framed square onto the four marked cells.
explore-lost = With squares this is no symmetry: it breaks up the { $square }. The image is another game, whose value may differ.
torn-picture = { $name } is no symmetry: it breaks up the { $square }
mapping-torn = { $square }: broken up

## Pages and commands

page-explore = Explore
page-normal-form = Normal form
page-equivalence = Equivalence
do-previous-step = Previous step
do-previous-step-help = Back towards the position.
do-next-step = Next step
do-next-step-help = On towards the normal form.
tip-symmetry = Two positions are equivalent when moving the cells and relabelling the pieces turns one into the other.
steps-hidden = The answer sheet asks for a code of this position or of an equivalent one, so its normal form is hidden while you practise.
explore-ranks = Rank by s
steps-answer = Normal form: { $position }
scan-chart = Found and expected
classes-row = Pieces: { $pieces }
