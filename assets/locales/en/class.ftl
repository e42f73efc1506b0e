## Tables

table-damaged = the workbook is damaged, protected by a password, or too large
table-left-out = the cells from { $cell } on lie far outside the table, and were not read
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
class-too-many-files = there are more than { $files } files, or they unpack to more than { $gibibytes } GiB
class-no-header = line { $line }, { $found }, is not just a name: head the column of names "Name", or keep one name a line
class-not-a-student = row { $row }, { $found }, is not a student
class-neither-answers-nor-names = it holds no answer, and is no list of names, since { $cause }
class-holds-no-answer = it holds no answer
class-fits-nobody = credited to nobody: it bears neither the name nor the u0 of a student
class-may-be-from = credited to nobody: it may be from { $names }
class-for-other-seed = left out, since it is for u0 = { $u0 }
class-two-rows = { $what } is written twice: { $kept } is newer, and replaces { $other }
class-form-row = { $file }, row { $row } ({ $name })
class-pasted = the pasted text
class-the-table = the class table
class-code-set-aside = Source code is not marked: { $files }
class-no-column = no column is headed { $parts }
class-row-too-long = row { $row } has more cells than the header, so its answers may be out of place
class-not-printed = nothing is printed, for want of a u0
class-remark = { $name }: { $remark }

## Doubts about a grade

concern-no-seed = not marked, for want of a u0
concern-bad-seed = not marked, since { $written } is not a u0
concern-shared-seed = has the same u0 as { $other }, { $u0 }
concern-borrowed-seed = used the u0 of { $other }, { $u0 }, which would give { $right } right; graded for their own
concern-example-seed = used the example's u0, { $u0 }, which would give { $right } right; graded for their own
concern-no-answer = no grade, since nothing that they handed in holds an answer
concern-absent = absent: nothing was handed in
concern-versions = { $parts }: marked from { $kept }, although { $other } says otherwise
concern-tie = { $parts }: { $one } and { $other } differ and are of the same date, so neither is marked
concern-unreadable = { $part }, { $written }, is unreadable and earns nothing: { $why }

## Headings and printed pages

class-title = Class
class-key = Key
class-grades = Grades
class-name = name
class-whole-name = full name
class-right = right
class-grade = grade
class-remarks = remarks
class-files = files
class-absent = absent
class-no-grade = no grade: see To check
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
class-set-aside = Set aside
class-diagnosis = Diagnosis
class-finding = { $parts }: { $remark }
class-report-title = Le jeu de Quarto: grades
class-overview-title = Le jeu de Quarto: key for the class
class-mean = Mean: { $mean } / 20
class-out-of = { $grade } / 20
class-marks-legend = Each question has its parts a, b and c: ✓ right, ✗ wrong, ? unreadable, · missing.
class-feedback-summary = u₀ = { $u0 }: { $summary }
class-form-name = Name:
class-form-question = Question { $number }

## Commands

deal-type-names = Type or paste one name a line; end with Ctrl+D (Ctrl+Z on Windows).
deal-replaced = { $name }: { $old } is taken or is not a usable u0, so another is dealt
class-output-is-table = it is the class table itself
export-workbook = XLSX: a row for each u₀, for Excel and LibreOffice
mark-output-is-input = it holds the answers that are being marked
help-value-names = NAMES
help-value-path = PATH
help-value-table = TABLE
help-deal = Give each student of a class a different u0
help-deal-names = One name a line, or a table of names as .xlsx, .ods or CSV ('-' is standard input)
help-deal-output = Also write the class table, to be filled in: .xlsx or .csv
help-deal-note = Each u0 is drawn at random. Those that the list or the output table already has are kept.
help-mark = Mark a whole class, and print each student's name, u0, right answers and grade out of 20
help-mark-paths = The class table, and what was handed in: files, folders, zips or a form's responses, in any order
help-mark-output = Also write the grades as .xlsx, .csv or .html, or a page for each student in FOLDER/
help-mark-note = The status is 1 if something is reported for you to check, and 2 if a student or a file could not be marked.
help-force = Replace the output file, whatever it holds
help-sheet-class = Take the names and the u0 from this class table
help-sheet-blank = With --class, print each student's empty answer form
help-sheet-overview = With --class, print all the keys on a few pages, in HTML or LaTeX
class-mark-worth = { $mark } (worth { $points })
replace-unreadable = it cannot be read ({ $cause })
replace-not-a-class = it is not this class's table: { $cause }
replace-not-ours = it is not a key, a report or grades as Quarto Lab wrote them, and would be lost
replace-holds-more = it holds something that the class table would lose, such as answers, a title, a formula or another worksheet
replace-or-force = { $loss }; choose another name, or add --force
replace-choose-another = { $loss }; choose another name
