## Tables

table-damaged = the workbook is damaged, protected by a password, or too large
table-too-large = a worksheet spans more than { $cells } cells
table-too-many-sheets = a workbook holds at most { $most } values of u0: use CSV for more
table-to-terminal = a workbook is not text: give --output a file

## Reading a class

class-no-names = it holds no name
class-no-students = no student was found
class-too-large = a class has at most { $most } students
class-nobody-has-u0 = no student has a u0: deal them first
class-table-of-grades = it is a table of grades, not of answers
class-not-a-plain-file = it is not a plain file
class-file-refused = not marked: { $cause }
class-no-column = no column is headed { $parts }
class-row-too-long = the row has more cells than the header, so its answers may be out of place
class-not-printed = nothing is printed, for want of a u0
class-remark = { $name }: { $remark }

## Doubts about a grade

concern-no-seed = not marked, for want of a u0
concern-bad-seed = not marked, since { $written } is not a u0
concern-shared-seed = has the same u0 as { $other }, { $u0 }
concern-borrowed-seed = used the u0 of { $other }, { $u0 }, which would give { $right } right; graded for their own
concern-example-seed = used the example's u0, { $u0 }, which would give { $right } right; graded for their own
concern-no-answer = no answer, so left out of the class's figures
concern-unreadable = { $part }, { $written }, is unreadable and earns nothing: { $why }

## Headings and printed pages

class-title = Class
class-key = Key
class-grades = Grades
class-name = name
class-right = right
class-grade = grade
class-remarks = remarks
class-file = file
class-topic = Topic
class-slip = Slip
class-students = Students
class-success = Success by question
class-success-percent = Success (%)
class-slips = Commonest slips
class-slip-count = { $count ->
    [one] 1 student: { $slip }
   *[other] { $count } students: { $slip }
}
class-to-check = To check
class-diagnosis = Diagnosis
class-finding = { $parts }: { $remark }
class-report-title = Le jeu de Quarto: grades
class-overview-title = Le jeu de Quarto: key for the class
class-mean = Mean: { $mean } / 20
class-out-of = { $grade } / 20
class-marks-legend = 1a to 11c (? unreadable, · missing)
class-feedback-summary = u₀ = { $u0 }: { $summary }
class-form-name = Name:
class-form-question = Question { $number }

## Commands

deal-type-names = Type or paste one name a line; end with Ctrl+D (Ctrl+Z on Windows).
deal-replaced = { $name }: { $old } is taken or is not a usable u0, so another is dealt
deal-holds-answers = it already holds answers: add the name to it, and deal from it to a new file
class-output-is-table = it is the class table itself
export-workbook = XLSX: a row for each u₀, for Excel and LibreOffice
mark-output-is-input = it holds the answers that are being marked
help-value-names = NAMES
help-value-path = PATH
help-value-table = TABLE
help-deal = Give each student of a class a different u0
help-deal-names = One name a line, or a table of names as .xlsx, .ods or CSV ('-' is standard input)
help-deal-output = Also write the class table, to be filled in: .xlsx or .csv
help-deal-note = A u0 follows from the name, so dealing again after adding a name keeps the others.
help-mark = Mark a whole class, and print each student's name, u0, right answers and grade out of 20
help-mark-paths = Filled class tables, files of answers that give their u0, or folders of them
help-mark-output = Also write the full results: .xlsx, .csv, or .html with a page for each student
help-mark-note = The status is 1 if something is reported for you to check, and 2 if a student or a file could not be marked.
help-sheet-class = Take the names and the u0 from this class table
help-sheet-blank = With --class, print each student's empty answer form
help-sheet-overview = With --class, print all the keys on a few pages, in HTML or LaTeX
concern-other-paper = not marked, since { $cause }
class-mark-worth = { $mark } (worth { $points })
replace-holds-answers = it holds answers, which would be lost: choose another name
replace-holds-paper = it holds a paper, which would be lost: choose another name
replace-unreadable = it may hold answers, and cannot be read ({ $cause }): choose another name, or delete it first
replace-not-a-class = it is not this class's table, and is left as it is: { $cause }
