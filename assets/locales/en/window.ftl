## Starting

start-impossible-position = { $position } is not possible for u0 = { $u0 }: { $cause }
start-no-display = there is no display to open a window on. The commands work without one: see quarto-lab --help
start-failed =
    cannot open the window: { $cause }
    It needs a working display, OpenGL (software rendering will do) and a few libraries. On Debian or Ubuntu:
      sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libgl1 libegl1 libgl1-mesa-dri
    The commands work without them: see quarto-lab --help
start-no-opengl = OpenGL is not available
window-title = { $file } – { $product }

## What is kept

store-no-folder = there is no configuration folder
store-not-kept = Your work will not be kept when this window closes, since { $folder } cannot be written: { $cause }.
store-too-many-windows = too many windows are open
store-newer = { $file } is from a newer Quarto Lab and stays untouched.
store-damaged = Some of your stored work could not be read: { $cause }. What is left of it is in { $file }.
store-malformed = the file is damaged

## Tabs and pages

tab-board = Board
tab-symmetry = Symmetry
tab-search = Search
tab-sheet = Answer sheet
page-oral = Oral

## The top bar and its menus

seed-meaning = The number that the exam gives each candidate. All its positions and answers follow from it.
seed-back = Back to { $u0 }
position = Position
position-field-help = Type or paste a position, or gamma(42,3), and press Enter.
position-impossible = { $position } is not possible: { $cause }.
not-a-position = That is not a position: { $cause }.
menu-files = Games and files
menu-settings = Language, look and help
language = Language
language-system = System
language-french = Français
language-english = English
look = Theme
look-system = System
look-light = Light
look-dark = Dark
zoom = Zoom

## The status line

tip-board = Point at a move to see why it wins or loses. ▲ wins, ▼ loses and = draws; the number counts the pieces still to place.
tip-board-without-hints = Click, drag, or type the number of a piece or a cell.
tip-practice = Type or paste your answers. Enter marks them, and a click on a mark opens its question.
tip-key = Type any u₀ above. Click an answer to see how it is worked out, or paste your own answers to have them marked.
tip-help = F1 opens the help, with the rules, the notation and the keys.
dismiss = Dismiss
cancel = Cancel
try-again = Try again
job-cancelled = Cancelled.
job-failed = This failed because of a bug in Quarto Lab: { $cause }
copied-position = Copied the position.
copied-game = Copied the game.
copied-code = Copied { $symbol }.
paste-not-opened = The pasted text could not be read. { $cause }
paste-too-long = The pasted text could not be read: it is larger than { $limit } MiB.
neither-game-nor-position = It is neither a saved game nor one position: { $cause }.
move-impossible = That move is not possible: { $cause }.
engine-cannot-go-on = The engine cannot go on: { $cause }.
answers-loaded =
    { $count ->
        [one] One answer was loaded.
       *[other] { $count } answers were loaded.
    }
answers-loaded-for-other-seed =
    { $count ->
        [one] One answer was loaded, and u₀ is now { $u0 }, as it says.
       *[other] { $count } answers were loaded, and u₀ is now { $u0 }, as they say.
    }

## Words that several tabs share

close = Close
replay = Watch again
percent = { $amount }%
scientific = { $mantissa } × 10{ $exponent }
node-count =
    { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
answer-count =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
turn-places = { $player } places
turn-chooses = { $player } chooses for { $opponent }
game-over = The game is over
in-hand = This piece is in hand.
hints-off = Hints are off
hidden-in-practice = hidden while you practise
picture-of-board = { $name }: { $board }
graph-name = Graph: { $title }
plot-point =
    { $curve }
    { $amount } at n = { $n }
number-field-help =
    { $meaning }
    Drag, or click and type.
pieces-field = The number of pieces
code-s-meaning = s: the board as one 80-bit number
code-h-meaning = h: the least code among all equivalent positions
code-copy = Copy { $symbol } = { $code }
click-to-copy =
    { $meaning }
    Click to copy it.
open-in-tab = Open { $position } in { $tab }
rho-is = ρ = { $name }
pi-is = π = { $name }
export-csv = Export as CSV…
time-microseconds = { $amount }{"\u00a0"}µs
time-milliseconds = { $amount }{"\u00a0"}ms
time-seconds = { $amount }{"\u00a0"}s
time-minutes = { $amount }{"\u00a0"}min
time-hours = { $amount }{"\u00a0"}h
time-days = { $amount } days
time-years = { $amount } years
time-billions-of-years = { $amount } billion years

## Files

file-open-game = Open a game or a position
file-save-game = Save the game
file-load-answers = Load your answers
file-load-listing = Load your program's output
file-export-board = Export the board
file-export-working = Export the table
file-save-matches = Save the list
file-export-tree = Export the tree
file-export-statistics = Export the statistics
file-path = Path
file-browse = Browse…
file-any = All files
file-open = Open
file-save = Save
file-replace = Replace
file-working = Working on the file…
file-exists = A file with this name exists. Replace it, or choose another name.
file-changed-elsewhere = This file has been changed elsewhere since it was opened. Replace it, or choose another name.
file-holds-more-than-a-game = This file holds more than a game, such as notes after a #. Replace it and lose those, or choose another name.
file-none-chosen = No file was chosen. If no chooser appeared, type the path above.
file-no-standard-stream = A dash means standard input or output, which only the commands have. Type the name of a file.
file-not-opened = Nothing was opened. { $cause }
file-cause = Cause: { $cause }.
file-not-saved = Nothing was saved: { $cause }
file-saved = Saved { $file }
file-formats = The end of the name chooses the format: { $extensions }
file-answers-format = Each answer follows the name of its part, written in any usual way. You can also paste them on the form.
file-listing-format = What your program finds for each n. You can also paste it on the question's page.
file-name-game = game
file-name-board = board
file-name-key = quarto-key
file-name-working = working
file-name-matches = matches
file-name-tree = tree
file-name-statistics = statistics

## Recent games and earlier answers

date-and-time =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $hour }:{ $minute }
recent-title = Recent games
recent-limit = The last { $limit } are kept, from every window.
recent-none = There is none yet: play a move.
recent-game = Open the game of { $date }, { $moves }: { $position }
versions-title = Earlier answers for u₀ = { $u0 }
versions-limit = The last { $limit } versions are kept. Bringing one back keeps the current one too.
versions-none = There is none yet: no answer has been replaced.
versions-restore = Bring back
versions-restore-dated =
    Bring back the version of { $date }, with { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
versions-had = { $part } was { $answer }
versions-had-nothing = { $part } was empty
versions-more =
    { $count ->
        [one] one other part differs
       *[other] { $count } other parts differ
    }

## Help

help-rules-title = Rules
help-notation-title = Notation
help-notation = A piece is a hex digit whose four bits (p₃, p₂, p₁, p₀) mean tall, square, dark and hollow. A position lists the cells as they are drawn, from C(15) at the top left to C(0) at the bottom right, with a dot for an empty one, as in .3c7/0.../..../.4.d. Add :9 when piece 9 has been handed over. gamma(42,3) is the exam's γ(42, 3) for the current u₀. A game reads 7@13 6@0: piece 7 is given and placed on C(13), then piece 6 on C(0). In small pictures a piece is drawn flat, and a tall one is the larger.
help-values-title = Values
help-values = A value is the result under best play. Placements count the pieces of both players.
help-win = Whoever makes this move wins in 3 placements.
help-loss = Whoever makes this move loses in 4 placements.
help-draw = This move leads to a draw.
help-keys-everywhere = Keys, everywhere
help-keys-in-tab = Keys in the { $tab } tab
help-keys-on-page = Keys in the { $tab } tab: { $page }
help-digits-help = On a French keyboard too, without Shift.
help-focus = Tab reaches any control, Enter uses it, and Esc leaves it. While a control has the focus it keeps the arrows and Space, and a text field keeps the clipboard and its own undo.
key-shift = Shift
key-space = Space
key-enter = Enter
key-escape = Esc
key-home = Home
key-end = End

## Commands: a name, and a line of help

do-show-board-help = Analyse a position, or play it out.
do-show-symmetry-help = Symmetries, normal forms and equivalence.
do-show-search-help = See how the exam's algorithm searches this position.
do-show-sheet-help = The exam's answers, and yours.
do-new-game = New game
do-new-game-help = The game that you leave stays among the recent games.
do-open = Open…
do-open-help = A game, a position, or a file of answers.
do-recent-games = Recent games…
do-recent-games-help = Every game that you played and every position that you set up, saved or not.
do-save = Save…
do-save-help = The game, or on the Answer sheet tab, the sheet or the class.
do-save-as = Save as…
do-save-as-help = To another file.
do-export-board = Export the board…
do-export-board-help = As a PNG or SVG picture, with the piece in hand and those left.
do-copy-position = Copy the position
do-copy-position-help = As one line of text.
do-copy-game = Copy the game
do-copy-game-help = On one line, with its title, variations and comments.
do-paste = Paste
do-paste-help = A position, a board that your program has printed, a game or answers.
do-undo = Undo
do-undo-help = The last change to the game, or on the Answer sheet tab, to the answers.
do-redo = Redo
do-redo-help = What was last undone.
do-zoom-in = Zoom in
do-zoom-in-help = What no longer fits can be scrolled to.
do-zoom-out = Zoom out
do-zoom-out-help = To see more at once.
do-zoom-reset = Usual size
do-zoom-reset-help = The size that suits this window.
do-present = Present
do-present-help = Show only the tree, the images or the board, as large as they fit.
do-help = Help
do-help-help = The rules, the notation and the keys.
do-best-move = Play the best move
do-best-move-help = Unless the values of the moves are hidden.
do-go-to-start = Go to the start
do-go-to-start-help = Before the first move.
do-go-back = Go back
do-go-back-help = By one move, which stays in the game.
do-go-forward = Go forward
do-go-forward-help = By one move of this line.
do-go-to-end = Go to the end
do-go-to-end-help = After the last move of this line.
do-previous-variation = Previous variation
do-previous-variation-help = Another move from the same position.
do-next-variation = Next variation
do-next-variation-help = Another move from the same position.
do-promote-line = Make this the main line
do-promote-line-help = The other lines stay, as variations.
do-delete-move = Delete from this move on
do-delete-move-help = It can be undone.
do-mark-answers = Mark my answers
do-mark-answers-help = Enter does it too, in any box of the form.
do-load-answers = Load answers…
do-load-answers-help = Only the parts that the file holds change. You can also paste them.
do-earlier-answers = Earlier answers…
do-earlier-answers-help = Bring back a version of your answers for this u₀.
do-all-questions = All questions
do-all-questions-help = Back to the form.
help-piece-digits = Give that piece
help-cell-digits = Place on that cell
help-cell-digits-help = For C(1), type 1 and Enter.
recent-find = Find a word of a title or a comment
recent-no-match = No game has these words.
not-a-game = That is not a game: { $cause }.
store-more-warnings =
    { $count ->
        [one] There is a problem with one more file.
       *[other] There are problems with { $count } more files.
    }
page-sheet = Sheet
gamma-fields-meaning = γ(n, d) is the first d pieces of the exam's game number n, for this u₀.
gamma-n = n, the game's number
gamma-d = d, the number of pieces
stepper-up = Next { $symbol }
stepper-down = Previous { $symbol }
labels = On the board
labels-coordinates = Coordinates (i, j)
labels-bits = The pieces' bits p₃p₂p₁p₀
present-leave = Stop presenting
do-rules = How to play
do-rules-help = The rules, in pictures.
do-prepare-exam = Prepare the exam
do-prepare-exam-help = A blank answer sheet for a u₀ of your own. Your answers are marked.
practice-fresh-seed = Your u₀ is { $u0 }. It was { $earlier } before.
file-save-answers = Save your answers
recent-against = Against the engine: { $level }
recent-position = A position
recent-unfinished = Unfinished
open-in = Open in
