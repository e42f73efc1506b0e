## The written questions

question-1-title = The generator
question-2-title = Corner pieces
question-3-title = Winning bottom rows
question-4-title = Won boards
question-5-title = Where a game stops
question-6-title = Forced wins
question-7-title = Values, with pruning
question-8-title = Codes
question-9-title = Values, with a table
question-10-title = Normal forms
question-11-title = Equivalent positions

statement-terms = Give (u(n) mod 10000, v(n, 15)), where u(n + 1) = 69070 · u(n) mod m with m = 2³² − 5, and v(n, d) = ⌊(d + 1) · u(16n + d) / m⌋.
statement-corners = Give the pieces that γ(n, 16) has on (0,0) and on (3,3), each as (p₃,p₂,p₁,p₀).
statement-bottom-rows = Count the n from 0 to N for which the bottom row C(0) … C(3) of γ(n, 16) is a winning line.
statement-won-boards = Count the n from 0 to N for which γ(n, 16) has a winning row, column or diagonal.
statement-stop = Follow the game γ(n, 0), γ(n, 1), … to its first winning line or its full board. Give the number of pieces on the board then, and the last piece placed.
statement-forced-wins = Count the n from 0 to N for which γ(n, d) has no winning line and the player who chooses next can force a win (g = 1). Give the least such n too, if there is one.
statement-values = Among the n from 0 to N for which γ(n, d) has no winning line, count those with g = −1, 0 and 1, for the player who chooses next.
statement-code = Give s(γ(n, ℓ)) mod 10000, where each piece P(p) on a cell C(c) adds 2⁶⁴⁺ᶜ + p · 2⁴ᶜ to s.
statement-normal-codes = Give h(γ(n, ℓ)) mod 10000 for ℓ = 1, 6 and 15, where h is the least s among the equivalent positions.
statement-equivalents = Count the n from 0 to N for which γ(n, d) is equivalent to γ(42, d). n = 42 counts.

task-parameter = { $symbol } = { $value }
task-thousands = { $high }{ $low }

observation-no = no
observation-yes = yes
observation-won = already won

## Printed sheets

printed-sheet-title = Le jeu de Quarto: answer sheet
printed-sheet-question = Question
export-unknown-format = the formats are text, json, csv, latex, html and xlsx

## Marks

mark-right = right
mark-missing = missing
mark-unreadable = unreadable
mark-wrong = wrong
mark-slip = consistent with { $slip }
marks-right = { $count } of { $total } right
marks-wrong = { $count } wrong
marks-unreadable = { $count } unreadable
marks-missing = { $count } missing

## An answer that cannot be read

unreadable-stray = unexpected { $found }; { $expected }
unreadable-ambiguous = this could be { $first } or { $second }; write the numbers without separators in them
unreadable-twice = it is answered twice, differently
unreadable-names = the names do not tell which number is which; write just the numbers, in this order: { $order }
unreadable-piece = 10 and 11 could be a piece's number or its bits; write the piece with its four bits
unreadable-converted = a spreadsheet may have made a decimal number or a date of it; retype it in brackets, as (12, 10)
expected-one-number = expected one number
expected-two-numbers = expected two numbers
expected-three-numbers = expected three numbers
expected-two-pieces = expected two pieces, each as (1,0,1,1) or 1011
expected-stop = expected a number, then a piece as (1,0,1,1) or 1011
expected-count-and-least = expected a count, then the least n unless the count is 0

## A file of answers

reading-example =
    u0 = 2027
    1a (1234, 5)
    Question 2
    a) (1,0,1,1), (0,1,1,0)   b) 0011 1100
reading-other-seed = The file says u0 = { $named }, and is being marked for u0 = { $marked }.
reading-several-seeds = The file has answers for several u0, and only those for u0 = { $read } were read.
reading-line = Line { $line } was not used ({ $found }): { $why }.
reading-nothing = No answer was read: give each after the name of its part, as in 7a (12, 34, 56).
reading-program-output = This looks like a program's output for each n, and holds no answer.
reading-more = { $count ->
    [one] { $count } more line was not used.
   *[other] { $count } more lines were not used.
}

unused-no-label = it does not start with the name of a part, such as 7a
unused-no-question = it has a letter, and nothing tells of which question
unused-no-letter = without the letters a, b and c, a question needs exactly its three answers
unused-no-such-part = the parts run from 1a to 11c
unused-title = it reads as a title
unused-comment = it is in a comment
unused-placeholder = it gives no answer, only a parameter, a timing or a sign
unused-outranked = another line answers this part more plainly
unused-no-row = it is neither an n with its value nor the total
unused-too-long = it is longer than 64 KiB

## A program's output

listing-example-values =
    0 -1
    1 0
    2 won
    3 1
listing-example-conditions =
    0 0
    1 1
    2 0
listing-expected-value = line { $line }: expected n and then -1, 0, 1 or won, found { $found }
listing-expected-condition = line { $line }: expected n and then 1 or 0, found { $found }
listing-no-value = no line of the form "n value" was found, such as: 12 -1
listing-no-condition = no line of the form "n value" was found, such as: 12 1
listing-unnumbered = { $found ->
    [one] there is { $found } value for { $expected } n: print each n before its value
   *[other] there are { $found } values for { $expected } n: print each n before its value
}
listing-abridged = line { $line }: the list has "..." in place of some items: print each n and its value on a line
listing-beyond = { $count ->
    [one] { $count } row is beyond N = { $last }, at n = { $first }
   *[other] { $count } rows are beyond N = { $last }, from n = { $first }
}
listing-repeated = { $count ->
    [one] n = { $first } is listed more than once
   *[other] { $count } values of n are listed more than once, from n = { $first }
}
listing-total = line { $line }: the printed total is { $printed }, but the rows add up to { $counted }

## Other papers

paper-heading = Paper
paper-official = Official paper
paper-title = Paper { $label }
paper-scale = Weights
paper-parameters = Parameters
paper-weight = Weight
paper-points = Points out of 20
paper-is-not-official = it is for the paper { $named }, and not for the official one: give that paper's file with --paper, or open it in the window first
paper-is-another = it is for the paper { $named }, whose parameters are not those of { $label }
paper-official-answers =
    { $count ->
        [one] the answer to { $parts } is that of the official paper, and not of this one
       *[other] the answers to { $parts } are those of the official paper, and not of this one
    }
paper-same-answer = { $part } has the same answer, { $answer }, for { $count } of the { $tried } values of u0 that were tried.
paper-slow = { $part } would be slow: it takes about { $times } times the work of the official paper's longest part.
paper-line = line { $line }: { $cause }
paper-syntax = { $found } is not valid TOML: check its braces, commas and quotes, and write numbers as 10000 or 1.5
paper-no-part = { $found } is neither a part, from 1a to 11c, nor "name"
paper-bad-part = a part is written as in { $example }
paper-no-setting = this part has no { $found }: it is written as in { $example }
paper-twice = { $found } is given twice
paper-bad-number = { $symbol } must be a whole number from { $first } to { $last }, and not { $found }
paper-bad-weight = a weight must be a number from 0 to { $most }, such as 2 or 1.5, and not { $found }
paper-bad-name = the name must stand in quotes, and have at most { $most } characters
paper-weightless = every weight is 0, so no grade could be given
paper-empty = it sets no part: the paper command prints a file to start from
paper-too-long = a paper has at most { $kibibytes } KiB
paper-file-use = A paper for Quarto Lab. Change it, then give it to sheet, deal, check or mark with --paper, or drop it on the window. Whatever you delete stays as in the official paper.
paper-file-limits = n and N go from 0 to { $n }, d and l (for ℓ) from 1 to 16, and a weight from 0 to { $weight }, as in 2 or 1.5. The grade is 20 times the weight of the right answers, divided by that of all 33.
paper-file-code = Tables, forms and keys bear a code that follows from the parameters, and are marked under no others. The weights and the name can still be changed after the exam.
paper-file-name = Printed on each page. If it is empty, the name of this file is used.
paper-file-question = Question { $number }: { $title }
shape-of-stop = count, p₃p₂p₁p₀
shape-of-forced-wins = count, least n
shape-of-number = a number
