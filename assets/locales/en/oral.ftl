# A blank line separates paragraphs, positions stand between backticks, and pseudocode between lines of three.

oral-1-title = How many sequences and positions are there, and how long would listing them take?
oral-1-answer =
    From the empty board, step k chooses one of 17 − k pieces and one of 17 − k cells. Fifteen steps give (16!)² sequences
    γ⁰ → … → γ¹⁵, about 4.4 × 10²⁶, since the sixteenth would have one choice. There are twice as many if γ⁰ may hold a piece.

    A position with k pieces is a set of k cells and k distinct pieces in order: C(16, k) · 16! / (16 − k)!. The sum over k is
    about 6.2 × 10¹⁵. At a billion a second, the positions take 72 days and the sequences 14 billion years. So a search must
    recognise positions that it has met, and must still avoid most of them.

oral-2-title = Why is π(n) a permutation?
oral-2-answer =
    After step d, x[0] … x[d] hold each of 0 … d once. This is true after step 0, where x[0] = 0.

    Step d draws v with 0 ≤ v ≤ d, because u < m. If v < d, it moves the value at v to the new place d and writes the new value
    d at v, so nothing is lost or repeated. If v = d, it just writes d at d. After step 15, x holds each of 0 … 15 once.

oral-3-title = How does one decide whether n vectors of {"{"}0,1{"}"}ⁿ agree in a coordinate?
oral-3-answer =
    For each coordinate, compare every vector with the first: O(n²) operations on bits. No method does better at worst, since
    the last bit read in each coordinate may be the one that differs.

    With n = 4 a vector fits a machine word, so all the coordinates are handled at once. The pieces agree if their AND is not
    0 (a shared 1) or their OR is not 1111 (a shared 0). That is O(n) operations on words, as long as n bits fit a word.

oral-4-title = How does one find the move at which a game stops, and with how many line tests?
oral-4-answer =
    A line can only start to win when its fourth piece arrives, and it never changes afterwards. So count the pieces on each
    line, and test a line only at the move that fills it. Each line fills once: 10 tests at most for the whole game.

    Testing all 10 lines of each position would take 160 tests, and a binary search over the positions, which works because a
    won position stays won, up to 50. The paper's list stops at γ¹⁵, one short: the sixteenth piece can still win.

oral-5-title = Which algorithm follows from the recurrence for g, and what does g(γ, p) mean?
oral-5-answer =
    g(γ, p) is the outcome under best play for the player who has been handed p and must place it. That player then chooses the
    next piece, so g(γ, p) is the greatest g(γ′) over the placements, with no change of sign. Handing a piece over changes the
    player, so g(γ) is the greatest −g(γ, p).

    There are two base cases. A won position is worth 1, to the player who has just placed. A full board that is not won is
    worth 0. The win is tested first, since the sixteenth piece can win.

    ```
    choose(γ):
      if γ is won: return 1
      if γ is full: return 0
      return max of −place(γ, p), for each free piece p
    place(γ, p):
      return max of choose(γ with p on c), for each empty cell c
    ```

    These two functions compute g(γ) and g(γ, p) depth first: minimax, in its negamax form. They stop, since each round fills a
    cell. With k empty cells they visit up to (k!)² full boards, and keep only the current line in memory.

oral-6-title = Why is γ ↦ (s mod S, s mod 2⁵⁶) injective, and how is s recovered?
oral-6-answer =
    s determines γ: its top 16 bits tell which cells are occupied, and the other 64 what stands there. S is an odd prime, so it
    is coprime to 2⁵⁶, and by the Chinese remainder theorem the pair determines s modulo S · 2⁵⁶. As S > 2²⁴, that product
    exceeds 2⁸⁰ > s, so the pair determines s.

    To recover it, write s = b + k · 2⁵⁶ with b = s mod 2⁵⁶. With a = s mod S, k = (a − b) · (2⁵⁶)⁻¹ mod S, the inverse coming
    from Euclid's algorithm or Fermat's theorem.

oral-7-title = What are the piece symmetries and the 32 board symmetries?
oral-7-answer =
    The rules ask only whether four pieces agree in some attribute. So the attributes can be reordered in 4! ways and each can
    be inverted or not: 24 × 16 = 384 piece symmetries.

    A board symmetry maps lines to lines. It permutes the rows by some σ with σ(3 − i) = 3 − σ(i), which the two diagonals
    require: 4 choices for σ(0), then 2 for σ(1), so 8. It permutes the columns by σ or by 3 − σ (2), and transposes or not (2):
    32. They are the square's 8, each after one of: nothing, the middle swap, inside out, or both.

    The middle swap exchanges rows 1 and 2, and columns 1 and 2. Inside out exchanges rows 0 and 1, rows 2 and 3, and the
    columns alike, so that the four centre cells become the corners.

oral-8-title = Why do (i) to (iii) characterise the normal form?
oral-8-answer =
    They are necessary, and not sufficient. What is true is that, with the cells fixed, (i) and (ii) give the best relabelling.
    The occupied cells then add the same to s, so codes compare as their pieces do: from the highest cell down, each from p₃ to
    p₀.

    Inversions can turn the highest piece into P(0), so the best relabelling meets (i). That fixes which attributes are
    inverted, and so the four words, up to their order. If wⱼ > wₖ with j > k, the highest cell where they differ has pⱼ = 1 and
    pₖ = 0. Exchanging the two attributes lowers that piece and changes none above it. So the best meets (ii). Only one board
    does, since exchanging equal words changes nothing. And (iii) is part of being least.

    But a board symmetry and a relabelling may lower s together when neither does alone. `..../...0/1.../..3.` meets all three.
    Let ρ be the middle swap, then the mirror left-right: it gives `..../...1/0.../..3.`, whose s is greater. Let π invert p₀:
    it gives `..../...0/1.../..2.`, whose s is less than at the start.

    The right method relabels by (i) and (ii) afresh under each of the 32 board symmetries, and keeps the least of the 32 codes.

oral-9-title = Why do equivalent positions have the same value?
oral-9-answer =
    By induction on the number of empty cells. A symmetry φ = (ρ, π) keeps the number of pieces and maps winning lines to
    winning lines, as does its inverse. So γ and φ(γ) are both won, both full, or both unfinished.

    In the last case π matches the unplaced pieces of γ with those of φ(γ), and ρ the empty cells. Placing p on c in γ and π(p)
    on ρ(c) in φ(γ) gives equivalent positions with one empty cell fewer, which have the same value. So the same maxima are
    taken over the same values.

oral-10-title = What else speeds the search up, how far down does it get, and who can force a win?
oral-10-answer =
    The worked solution has alpha-beta and a table of bounds, and never hands over a piece that wins at once. In C, on the 101
    positions γ(n, d) of the example, it takes 0.2 s for d = 8, 0.8 s for d = 7, 8 s for d = 6, 90 s for d = 5, and over 15 minutes for d =
    4. Each step down costs about ten times more, so d = 5 is as far as an exam allows.

    Our solver adds three things. It tries first the turns that leave the opponent the fewest safe replies, since pruning saves
    most when the best move comes first. It keeps for each line only the traits that its pieces still share, which makes more
    positions equal in the table. And it uses normal forms near the root only, where they pay. On one thread it takes 0.6 s for
    d = 5 and 4.5 s for d = 4, and solves d = 0 in seconds.

    The empty board is a draw: neither player can force a win. Every position with up to 3 pieces and none in hand is a draw
    too, and the first forced losses appear with 4.
