## Reading

file-too-large = the file is larger than { $mebibytes } MiB
file-is-not-text = the file holds zero bytes, so it is not text: save it as UTF-8
file-is-a-workbook = the file is a workbook, not text: save its sheet as CSV
file-is-an-office-document = the file is an office document, not text: save it as plain text or as CSV
file-is-a-pdf = the file is a PDF, not text: copy its text into a plain text file
file-is-a-picture = the file is a picture, not text
file-is-an-archive = the file is an archive or a compressed document, not text: extract it, or save it as plain text
file-damaged-archive = the archive is damaged or protected by a password
file-is-xml = the file is XML: export the list as CSV, .xlsx or .ods
file-is-code = the file is source code, not answers
file-is-printed = the file is a page that Quarto Lab wrote to be printed, not answers
file-is-a-paper = the file is a paper, not answers
file-is-a-key = the file is a key that Quarto Lab wrote

## Saving

file-read-only = the file is read-only
file-link-loop = this name leads to a loop of links
file-format-not-offered =
    { $count ->
        [one] { $extension } is not on offer here: the only format is { $offered }
       *[other] { $extension } is not on offer here: the formats are { $offered }
    }
