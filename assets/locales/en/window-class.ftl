class-welcome = From a list of names to a table of grades
class-step-deal = 1. Paste the names, one a line, or open a list of them. Each student is dealt a u₀.
class-step-print = 2. Save the class table, and print the blank forms and the keys.
class-step-mark = 3. Type the answers in the grid, or drop here the filled table, or the students' files, folder or zip.
tip-class = Click a cell to read or type that answer. Enter goes to the next part, and ↑ and ↓ to another student.

## Files

class-open = Add files…
class-open-title = Add to the class
class-open-format = A list of names, a class table (.xlsx, .ods or CSV), a form's responses, or students' answers: a file, a folder or a zip. Several can be dropped on the window at once.
class-open-example =
    name;u0;1a;1b
    Ada Lovelace;75;(2347, 3);…
class-opened = { $count ->
    [one] The class has 1 student.
   *[other] The class has { $count } students.
}
class-save = Save and print
class-save-title = Save for the class
class-save-table = The class table…
class-save-forms = Blank answer forms…
class-save-keys = Each student's key…
class-save-overview = The whole class's key…
class-save-grades = The grades…
class-save-feedback = A page of feedback for each student…
file-name-table = class
file-name-forms = forms
file-name-keys = keys
file-name-overview = class-key
file-name-grades = grades
file-name-feedback = feedback
class-earlier = Earlier classes
class-earlier-item = { $when }: { $first }… (students: { $count }, answers: { $answers })

## The grid

class-add = Add a student
class-new = New class
class-nothing-added = Nothing was added: { $cause }.
class-give = Give to a student
class-give-item = { $name } ({ $u0 })
class-absent-short = abs.
class-row-absent = { $name }: absent
class-absent-count = { $count ->
    [one] 1 student has no file.
   *[other] { $count } students have no file.
}
class-from-files = From { $files }
class-remove = Remove
class-new-student = Student { $number }
class-marking = Marking the class
class-size = { $count ->
    [one] 1 student
   *[other] { $count } students
}
class-grade-heading = / 20
class-row = { $name }: { $grade } out of 20
class-cell = { $name }, { $part }, { $mark }  { $written }
class-unmarked = not marked
class-field-name = The student's name
class-field-seed = The student's u0
class-field-answer = The student's answer to { $part }
class-asked = { $title } ({ $parameters })
class-verdict = { $part }: { $mark }. Expected: { $expected }

## The results

class-no-answers-yet = After it, drop the filled table or a folder of answers here, or click a cell to type one.
class-spread = { $count ->
    [one] The grade of 1 student
   *[other] The grades of { $count } students
}
class-spread-bar = From { $from } to { $to }: { $count }
class-success-plot = Success by question (%)
class-success-bar = { $title }: { $rate }%
class-more-remarks = The saved grades list { $count } more.
class-row-dealt = { $name }: u₀ = { $u0 }
class-to-check-count = To check ({ $count })
class-print-next = Before the exam, Save and print gives the blank forms, the keys, and the table to fill in.
file-print-html = To print it, open the .html file in a browser.
file-folder-of-pages = This folder gets one page for each student, with nobody else's grade on it.
