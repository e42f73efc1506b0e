## Tables

table-damaged = le classeur est endommagé, protégé par un mot de passe ou trop volumineux
table-left-out = les cellules à partir de { $cell } sont très loin du tableau, et n'ont pas été lues
table-too-many-sheets = un classeur contient au plus { $most } valeurs de u0 : au-delà, utilisez le format CSV
table-to-terminal = un classeur n'est pas du texte : indiquez un fichier avec --output

## Reading a class

class-no-names = il ne contient aucun nom
class-no-students = aucun élève n'a été trouvé
class-too-large = une classe compte au plus { $most } élèves
class-nobody-has-u0 = aucun élève n'a de u0 : commencez par les attribuer
class-table-of-grades = c'est un tableau de notes, et non de réponses
class-not-a-plain-file = ce n'est pas un fichier ordinaire
class-file-refused = fichier non corrigé : { $cause }
class-too-many-files = il y a plus de { $files } fichiers, ou ils dépassent { $gibibytes } Gio une fois décompressés
class-no-header = la ligne { $line }, { $found }, ne se réduit pas à un nom : intitulez « Nom » la colonne des noms, ou ne gardez qu'un nom par ligne
class-not-a-student = la ligne { $row }, { $found }, n'est pas un élève
class-neither-answers-nor-names = il ne contient aucune réponse, et n'est pas une liste de noms, car { $cause }
class-holds-no-answer = il ne contient aucune réponse
class-fits-nobody = copie attribuée à personne : elle ne porte ni le nom ni le u0 d'un élève
class-may-be-from = copie attribuée à personne : elle est peut-être de { $names }
class-for-other-seed = fichier écarté, car il porte sur u0 = { $u0 }
class-two-rows = { $what } est écrit deux fois : { $kept }, plus récent, remplace { $other }
class-form-row = { $file }, ligne { $row } ({ $name })
class-pasted = le texte collé
class-the-table = le tableau de la classe
class-code-set-aside = Le code source n'est pas corrigé : { $files }
class-no-column = aucune colonne n'est intitulée { $parts }
class-row-too-long = la ligne { $row } a plus de cellules que l'en-tête ; ses réponses sont peut-être décalées
class-not-printed = rien n'est imprimé, faute de u0
class-remark = { $name } : { $remark }

## Doubts about a grade

concern-no-seed = copie non corrigée, faute de u0
concern-bad-seed = copie non corrigée, car { $written } n'est pas un u0
concern-shared-seed = a le même u0 que { $other }, { $u0 }
concern-borrowed-seed = { $right ->
    [one] a utilisé le u0 attribué à { $other }, { $u0 }, qui donnerait { $right } réponse juste ; la note est calculée avec le sien
   *[other] a utilisé le u0 attribué à { $other }, { $u0 }, qui donnerait { $right } réponses justes ; la note est calculée avec le sien
}
concern-example-seed = { $right ->
    [one] a utilisé le u0 de l'exemple, { $u0 }, qui donnerait { $right } réponse juste ; la note est calculée avec le sien
   *[other] a utilisé le u0 de l'exemple, { $u0 }, qui donnerait { $right } réponses justes ; la note est calculée avec le sien
}
concern-no-answer = pas de note, car rien de ce qui a été rendu ne contient de réponse
concern-absent = absence : rien n'a été rendu
concern-versions = { $parts } : la réponse retenue est celle de { $kept }, qui diffère de { $other }
concern-tie = { $parts } : { $one } et { $other } diffèrent et sont de la même date ; aucune des deux réponses n'est retenue
concern-unreadable = la réponse { $part }, { $written }, est illisible et ne rapporte rien : { $why }

## Headings and printed pages

class-title = Classe
class-key = Corrigé
class-grades = Notes
class-name = Nom
class-whole-name = Nom complet
class-right = Justes
class-grade = Note
class-remarks = Remarques
class-files = Fichiers
class-absent = absence
class-no-grade = pas de note : voir « À vérifier »
class-topic = Thème
class-slip = Erreur classique
class-students = Élèves
class-success = Réussite par question
class-success-percent = Réussite (%)
class-slips = Erreurs les plus fréquentes
class-slip-count = { $count ->
    [one] { $count } élève : { $slip }
   *[other] { $count } élèves : { $slip }
}
class-to-check = À vérifier
class-set-aside = Mis de côté
class-diagnosis = Diagnostic
class-finding = { $parts } — { $remark }
class-report-title = Le jeu de Quarto : notes
class-overview-title = Le jeu de Quarto : corrigé de la classe
class-mean = Moyenne : { $mean } / 20
class-out-of = { $grade } / 20
class-marks-legend = Pour chaque question, a, b et c : ✓ juste, ✗ faux, ? illisible, · sans réponse.
class-feedback-summary = u₀ = { $u0 } : { $summary }
class-form-name = Nom, prénom :
class-form-question = Question { $number }

## Commands

deal-type-names = Tapez ou collez un nom par ligne ; terminez par Ctrl+D (Ctrl+Z sous Windows).
deal-replaced = { $name } : { $old } est déjà pris ou n'est pas un u0 utilisable ; un autre lui est attribué
class-output-is-table = c'est le tableau de la classe lui-même
export-workbook = XLSX : une ligne par u₀, pour Excel et LibreOffice
mark-output-is-input = il contient les réponses à corriger
help-value-names = NOMS
help-value-path = CHEMIN
help-value-table = TABLEAU
help-deal = Attribuer un u0 différent à chaque élève d'une classe
help-deal-names = Un nom par ligne, ou un tableau de noms au format .xlsx, .ods ou CSV (« - » désigne l'entrée standard)
help-deal-output = Écrire aussi le tableau de la classe, à remplir : .xlsx ou .csv
help-deal-note = Chaque u0 est tiré au hasard. Ceux que la liste ou le tableau de sortie contient déjà sont conservés.
help-mark = Corriger toute une classe et afficher, par élève, le nom, le u0, le nombre de réponses justes et la note sur 20
help-mark-paths = Le tableau de la classe et les copies : fichiers, dossiers, archives zip ou réponses à un formulaire, dans n'importe quel ordre
help-mark-output = Écrire aussi les notes (.xlsx, .csv ou .html), ou un bilan par élève dans DOSSIER/
help-mark-note = Le code de sortie est 1 si un point est à vérifier, et 2 si une copie ou un fichier n'a pas pu être corrigé.
help-force = Remplacer le fichier de sortie, quel que soit son contenu
help-sheet-class = Prendre les noms et les u0 dans ce tableau de classe
help-sheet-blank = Avec --class, imprimer la fiche réponse vierge de chaque élève
help-sheet-overview = Avec --class, réunir tous les corrigés en quelques pages, en HTML ou en LaTeX
class-mark-worth = { $mark } (sur { $points })
replace-unreadable = il est illisible ({ $cause })
replace-not-a-class = ce n'est pas le tableau de cette classe : { $cause }
replace-not-ours = ce n'est pas un corrigé, un bilan ou des notes tels que Quarto Lab les a écrits, et son contenu serait perdu
replace-holds-more = il contient quelque chose que le tableau de la classe perdrait : des réponses, un titre, une formule ou une autre feuille
replace-or-force = { $loss } ; choisissez un autre nom, ou ajoutez --force
replace-choose-another = { $loss } ; choisissez un autre nom
