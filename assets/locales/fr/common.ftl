# Type plain spaces and apostrophes: the spaces around : ; ? ! % « » are made unbreakable, and ' becomes ’.

unknown-language = les langues proposées sont en et fr

## Lists

list-comma = { $first }, { $second }
list-sentences = { $first } { $second }
list-and = { $first } et { $second }
list-or = { $first } ou { $second }
list-semicolon = { $first } ; { $second }

## What the operating system reports

system-not-found = ce fichier ou ce dossier n'existe pas
system-permission-denied = l'accès est refusé
system-is-a-folder = c'est un dossier, et non un fichier
system-not-a-folder = une partie de ce chemin n'est pas un dossier
system-read-only = le disque est en lecture seule
system-disk-full = le disque est plein
system-bad-name = ce nom est trop long ou n'est pas permis
