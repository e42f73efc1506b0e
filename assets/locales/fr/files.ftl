## Reading

file-too-large = le fichier dépasse { $mebibytes } Mio
file-is-not-text = le fichier contient des octets nuls, ce n'est donc pas du texte : enregistrez-le en UTF-8
file-is-a-workbook = le fichier est un classeur, et non du texte : enregistrez sa feuille au format CSV
file-is-an-office-document = le fichier est un document de bureautique : enregistrez-le en texte brut ou au format CSV
file-is-a-pdf = le fichier est un PDF : copiez son contenu dans un fichier de texte brut
file-is-a-picture = le fichier est une image, et non du texte
file-is-an-archive = le fichier est une archive ou un document compressé : décompressez-le ou enregistrez-le en texte brut
file-damaged-archive = l'archive est endommagée ou protégée par un mot de passe
file-is-xml = le fichier est au format XML : exportez la liste en CSV, .xlsx ou .ods
file-is-code = le fichier est du code source, et non des réponses
file-is-printed = le fichier est une page à imprimer de Quarto Lab, et non des réponses
file-is-a-paper = le fichier est un sujet, et non des réponses
file-is-a-key = le fichier est un corrigé écrit par Quarto Lab

## Saving

file-read-only = le fichier est en lecture seule
file-link-loop = ce nom mène à une boucle de liens
file-format-not-offered =
    { $count ->
        [one] le format { $extension } n'est pas proposé ici : le seul format possible est { $offered }
       *[other] le format { $extension } n'est pas proposé ici : les formats possibles sont { $offered }
    }
