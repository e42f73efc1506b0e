unknown-language = the languages are en and fr

## Lists

list-comma = { $first }, { $second }
list-sentences = { $first } { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
list-semicolon = { $first }; { $second }

## What the operating system reports

system-not-found = there is no such file or folder
system-permission-denied = permission is denied
system-is-a-folder = this is a folder, not a file
system-not-a-folder = part of this path is not a folder
system-read-only = the disk is read-only
system-disk-full = the disk is full
system-bad-name = this name is too long, or not allowed
