## Messages

command-failure = quarto-lab: { $cause }
command-interrupted = interrupted
command-cannot-start = cannot start: { $cause }
command-cannot-read = cannot read { $path }: { $cause }
command-cannot-read-input = cannot read standard input: { $cause }
command-cannot-write = cannot write { $path }: { $cause }
command-cannot-write-output = cannot write to standard output: { $cause }
command-bad-position = position { $position }: { $fault }
command-line-too-long = longer than { $bytes } bytes
command-type-positions = Type one position a line; end with Ctrl+D (Ctrl+Z on Windows).
command-no-window = this build has no window: see quarto-lab --help for the commands, or install with the default features
sheet-u0-unused = --u0 { $u0 } is not used, since values of u0 are listed
sheet-format-contradicts-name = its name promises { $promised }, but --format asks for { $asked }: end the name in .{ $extension }, or leave out --format
check-type-answers = Type or paste the answers; end with Ctrl+D (Ctrl+Z on Windows).
check-answer = the answer is { $answer }
equiv-no-arguments = equiv takes two positions, or --d and --n
equiv-count = { $count ->
   *[other] { $digits } equivalent
}
census-beyond-book = --solve-to goes up to { $most }, as far as the opening book
book-to-terminal = the book is not text: send standard output to a file or a pipe
book-cannot-use = cannot use { $path }: { $cause }
book-journal-not-plain = a journal must be a plain file, not a link, a folder or a device
book-journal-in-use = another build is using the journal
book-written = wrote { $bytes } bytes to { $path }

## The progress bar

bar-planned = { $percent }%  { $left } left
bar-open-ended = { $nodes ->
    [one] { $elapsed }  { $answered } answered, 1 node
   *[other] { $elapsed }  { $answered } answered, { $nodes } nodes
}
bar-seconds = { $count }s
bar-minutes = { $count }m
bar-hours = { $count }h

## A command line that cannot be run

misuse = error: { $fault }
misuse-see-help = For more information, try '--help'.
misuse-no-value = a value is required for '{ $argument }' but none was supplied
misuse-bad-value = invalid value '{ $value }' for '{ $argument }'
misuse-bad-value-because = invalid value '{ $value }' for '{ $argument }': { $why }
misuse-out-of-range = { $found } is not in { $first }..={ $last }
misuse-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
misuse-unknown-argument = unexpected argument '{ $argument }' found
misuse-unknown-command = unrecognized subcommand '{ $command }'
misuse-missing = { $count ->
   *[other] the following required arguments were not provided:
}
misuse-repeated = the argument '{ $argument }' cannot be used multiple times
misuse-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
misuse-conflicts = the argument '{ $argument }' cannot be used with:
misuse-not-utf8 = invalid UTF-8 was detected in one or more arguments
misuse-other = these arguments cannot be used
misuse-name = '{ $name }'
misuse-similar-command = { $count ->
    [one] tip: a similar subcommand exists: { $names }
   *[other] tip: some similar subcommands exist: { $names }
}
misuse-similar-argument = tip: a similar argument exists: { $name }
misuse-similar-value = tip: a similar value exists: { $name }

## The frame of --help

help-heading-usage = Usage:
help-heading-commands = Commands:
help-heading-arguments = Arguments:
help-heading-options = Options:
help-heading-examples = { $count ->
    [one] Example:
   *[other] Examples:
}
help-default = [default: { $value }]
help-choices = [possible values: { $values }]
help-value-command = COMMAND
help-value-file = FILE
help-value-range = RANGE
help-value-list = LIST
help-value-cells = CELLS
help-value-rules = RULES
help-value-tab = TAB

## The program, and the arguments that its commands share

help-program = Solve, explore and learn the game of Quarto. With no command, opens the window
help-program-notation =
    A position lists the cells from C(15) to C(0): a hex digit for a piece, '.' for an empty cell, '/' between rows, and ':' with a digit for a piece in hand. gamma(n,length) is one of the exam's positions. Either may end in +squares, for the rule where 2×2 squares win too.
help-program-status = Exit status: 0 done, 1 the answer is no, 2 bad input or a failure.
help-u0 = The exam's u0, from 1 to 4294967290 [default: 75]
help-threads = How many threads to use [default: all cores]
help-lang = The language of messages, remarks and printed sheets [default: en]
help-flag = Print help
help-version = Print version
help-format = Text, or one JSON object a line
help-rules-option = The rules: with squares, the 2×2 squares win too [default: classic, unless a position ends in +squares]
help-no-book = Search even the positions that the opening book holds
help-portable = Use no vector instructions: the same answers, more slowly
help-position = The position
help-input-positions = Positions. With none and no file, they are read from standard input, one a line
help-input-file = A file of positions, one a line ('-' is standard input). '#' starts a comment
help-pieces = The number of pieces, from 0 to 16
help-span = One n, or FIRST..LAST with both ends included

## Each command

help-window = Open the window
help-window-position = The position or the saved game to show [default: where you left off, or with --rules a new game]
help-window-tab = The tab to show
help-sheet = Print the exam's 33 answers for each u0
help-sheet-seeds = Values of u0, or ranges FIRST..LAST with both ends included [default: that of --u0]
help-sheet-format = text, json, csv, latex, html or xlsx [default: as the output file's extension says, else text]
help-sheet-output = Write to this file ('-' is standard output). If that fails, an existing file stays as it was
help-check = Mark a file of answers, and name the classic slips that fit the wrong ones
help-check-seed = The candidate's u0
help-check-file = The answers, each after the name of its part, as in '7a (12, 34, 56)' ('-' is standard input)
help-check-reveal = Show the right answer where it was not given
help-check-note = The status is 0 only if all 33 answers are there and right.
help-positions = Print the exam's position gamma(n,D) for each n
help-positions-unwon = Leave out the positions that hold a winning line
help-solve = Print each position's value for the player to act: 1, 0 or -1
help-solve-distance = Also print how many more pieces are placed under best play
help-moves = Print each legal move with its value and distance, the best first
help-moves-note = A move is a piece to give or a cell to place on, as a hex digit. Its value is for the player who makes it.
help-normal = Print each position's normal form, its code h, and the size of its class
help-equiv = Tell whether two positions are equivalent, or list the n whose gamma(n,D) is equivalent to gamma(M,D)
help-equiv-usage = quarto-lab equiv [OPTIONS] --d <D> --n <RANGE> [--to <M>]
help-equiv-first = The first position
help-equiv-second = The second position
help-equiv-to = The n to compare with
help-equiv-note = In the tables, entry c is where cell c goes, and entry p is what piece p becomes.
help-census = Count the positions and their classes for 0 to 16 pieces, and the outcomes of the early classes
help-census-solve-to = Give outcomes up to this many pieces, by default as far as the opening book: { $classic }, or { $squares } with squares
help-census-note = Outcomes are for the player who chooses next.
help-book = Rebuild the opening book, which takes minutes and resumes if it is interrupted
help-book-file = Where to write the book ('-' is standard output)
help-book-note = The work so far is kept beside the output, in FILE.journal, until the book is written. For standard output or a pipe, it is kept in { $journal }, in the current folder.
help-completions = Print a script that completes commands in a shell
help-completions-shell = The shell
help-help = Print this message or the help of the given subcommand(s)
help-help-command = Print help for the subcommand(s)

## cases and compare

check-try-cases = `quarto-lab cases --for python` (or ocaml, or c) tests each function on its own. If all pass, look at the question's own code.
help-cases = Print tests to paste below your own functions
help-cases-for = The language of your program
help-cases-function = Only these functions, among u, v, pi, gamma, won, g, s and h
help-compare = List each n on which a program's output for a counting question is wrong
help-compare-part = The part, such as 4b
help-compare-file = What the program printed for each n, or - for standard input
help-solution = Print a commented program that answers the exam
help-solution-for = The language of the program
help-solution-note = The program takes u0 as its argument, and prints the 33 answers to the official paper.
compare-columns = n{"\u0009"}position{"\u0009"}yours{"\u0009"}right
compare-bad-part = expected a part of question 3, 4, 6, 7, 9 or 11, such as 4b
compare-summary = { $count ->
    [0] No n differs.
    [one] { $count } n differs.
   *[other] { $count } n differ.
}

## Other papers

help-paper = Print the official paper as a file, to give its parts other parameters and weights
help-paper-output = Write it to this new file
help-paper-note = With --paper, it prints that paper in full. It warns of the parts that would be slow, or have the same answer for nearly everyone.
help-paper-option = The parameters and weights of the exam's parts, from a file that `paper` has printed [default: the official paper]
paper-output-exists = it already exists
check-not-marked = the file is not marked: { $cause }
check-grade = { $paper }: { $grade } out of 20
