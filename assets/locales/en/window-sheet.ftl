## The form

sheet-running = Computing the sheet…
key-title = Answers for u₀ = { $u0 }
key-example = This is the u₀ of the paper's example.
key-part = { $part }: { $answer }
practice = Practice
practice-meaning = Hide the sheet's answers in every tab, and have your own marked.
practice-title = Your answers for u₀ = { $u0 }
practice-hidden = The right answers are hidden.
practice-marking = Marking…
practice-field = Your answer to { $part }
practice-either = { $first } or { $second }
practice-open = Open { $part }
practice-known-slip = a known slip?
practice-notes = About what was loaded
mark-of-part = { $part }: { $mark }
mark-with-remark = { $part }: { $mark }; { $remark }

## One question

question-title = Question { $number }: { $title }
question-running = Working it out…
question-part = { $letter })  { $parameters }
question-other = Other parameters
question-not-official = Not on the official sheet
question-n = The n asked about
question-last-n = The last n, up to a million
question-reveal = Reveal the answer to { $part } and its working
question-answer = Answer { $part } for u₀ = { $u0 }:  { $answer }
question-result = Result for u₀ = { $u0 }:  { $answer }
question-table-hidden = The table of every n is hidden while you practise. Your program's output can still be checked.
gamma-meaning = The first { $length } pieces of game number { $n }
counting-all = all
counting-jump = Jump to n
counting-rows =
    { $count ->
        [one] { $count } row. Click it to see its board.
       *[other] { $count } rows. Click one to see its board.
    }
counting-row = n = { $n }: { $board }, { $result }
counting-hidden = hints are off
counting-export-meaning = Save a row for every n, as CSV.
counting-chosen = The chosen row
counting-plot = The count up to n
tutor-check = Check my program's output…
tutor-check-meaning = Give what your program finds for each n, and you are taken to the first n that differs.
tutor-first-difference = First difference at n = { $n }
tutor-yours = Yours: { $value }
tutor-no-line = You have no line for it.
tutor-right = Right: { $value }
tutor-right-hidden = The right value is hidden, since hints are off.
tutor-totals =
    { $wrong ->
        [one] { $wrong } wrong value
       *[other] { $wrong } wrong values
    }, { $missing } missing
tutor-won-as-win = Every value is right, but from n = { $n } on you list won positions as 1. They must not be counted.
tutor-all-agree = Every n agrees. If your answer is wrong, the mistake is in the counting.
tutor-values-agree = The values that the question counts are right, but see below.
working-term = u({ $n }), with m = { $modulus }
working-deal = Piece P(π{ $pieces }[d]) stands on cell C(π{ $cells }[d]).
working-corner = { $place } is { $cell }, which holds P({ $k }) = { $digits }.
working-shuffle-pieces = π{ $n }: the pieces
working-shuffle-cells = π{ $n }: the cells
working-shuffle-meaning = Step d draws v from u(16n + d), then does x[d] = x[v] and x[v] = d.
working-stop-win = Piece number { $count } is { $piece }, and it makes the first winning line: { $lines }.
working-stop-draw = Piece number { $count } is { $piece }, and it makes a full board with no winning line.
working-game = The game, piece by piece. Click a board to open it.
working-placement = { $position }: piece { $piece } on { $cell }
working-term-of-s = P({ $k }) on { $cell }
working-sum = s, their sum
working-normal-form = Its normal form

## The oral part

oral-numbered = { $number }. { $title }
oral-recovery = For { $board }, with S = { $slots }
oral-watch-recurrence = Watch the recurrence at work
oral-see-symmetries = See all 32 and the 384
oral-open-counter-example = Open the counter-example
oral-see-values = Play on a position and its image
oral-measure = Measure each technique

## Export

export-title = Save the answer sheet
export-field = The values of u0
export-field-help = Type several values of u₀ to get an answer sheet for each, with no names.
export-nothing = Nothing to save: { $cause }.
export-go =
    { $count ->
        [one] Save { $count } sheet…
       *[other] Save { $count } sheets…
    }

## Finding the fault

practice-after = after { $part }
practice-fix = Work on { $part }
remedy-yours = Your answer to { $part } is wrong: { $answer }
remedy-follows = It follows from { $part }
remedy-may-follow = It may follow from { $part }
remedy-example = For u₀ = { $u0 }, the answer is { $answer }
cases-title = Tests for your functions
cases-copy = Copy tests
cases-copy-meaning = Tests to paste below your own functions. They give the first failure of each, and say what it isolates.
solution-open = Worked solution
solution-of = A solution to question { $number }
solution-time =
    { $seconds ->
        [1] It should take less than a second.
       *[other] It should take about { $seconds } s.
    }
solution-when-slow = Is yours much slower? { $advice }
solution-copy-part = Copy this part
solution-copy-all = Copy the whole program
solution-copied = The solution in { $dialect } is copied.
cases-for = For { $dialect }
cases-copied = The tests for { $dialect } are copied. Paste them below your functions, and set u₀ to 75.
cases-of = { $count } cases for { $function }
cases-more = … and { $count } more in the copied file
differences-title = { $count ->
    [one] { $count } difference
   *[other] { $count } differences
}
differences-other = Working
watch-marked = { $file } has changed, and is marked again.
watch-compared = { $file } has changed, and is compared again.
watch-other-seed = { $file } is now for u₀ = { $u0 }. Load it again to have it marked.
watch-unreadable = { $file } has changed, but cannot be read: { $cause }

## Other papers

paper-meaning = Give the parts other parameters and weights
paper-open = Open another paper…
paper-save = Save this paper as a file to edit…
paper-open-title = Open a paper
paper-save-title = Save the paper
paper-open-format = A line for each part that differs from the official paper. To start from all 33, save the paper from the menu “Parameters and weights”.
paper-opened = Now in use: { $paper }.
paper-leave = Back to the official paper
paper-leave-meaning = Go back to the official paper. The answers and the class of this one are kept, and come back with it.
paper-trying = Trying the paper
paper-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
file-name-paper = paper
question-not-on-paper = Not on this paper
drop-several-papers = several papers were dropped, and only one can be in use.
drop-several-games = Drop one game at a time.
file-browse-folder = Folder…
watch-gone = { $file } has been deleted or moved. What it held stays here, and it is read again if it comes back.
paper-menu = Parameters and weights
practice-answers = My answers
file-name-sheet = quarto-{ $u0 }
file-name-answers = my-answers-{ $u0 }
export-list = List of u₀
oral-think-first = Work out your own answer first.
oral-reveal = Show the answer
