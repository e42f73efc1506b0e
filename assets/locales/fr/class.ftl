## Tables

table-damaged = le classeur est endommagé, protégé par un mot de passe ou trop volumineux
table-too-large = une feuille s'étend sur plus de { $cells } cellules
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
class-no-column = aucune colonne n'est intitulée { $parts }
class-row-too-long = la ligne a plus de cellules que l'en-tête ; ses réponses sont peut-être décalées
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
concern-no-answer = aucune réponse ; la copie n'entre pas dans les statistiques
concern-unreadable = la réponse { $part }, { $written }, est illisible et ne rapporte rien : { $why }

## Headings and printed pages

class-title = Classe
class-key = Corrigé
class-grades = Notes
class-name = Nom
class-right = Justes
class-grade = Note
class-remarks = Remarques
class-file = Fichier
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
class-diagnosis = Diagnostic
class-finding = { $parts } — { $remark }
class-report-title = Le jeu de Quarto : notes
class-overview-title = Le jeu de Quarto : corrigé de la classe
class-mean = Moyenne : { $mean } / 20
class-out-of = { $grade } / 20
class-marks-legend = De 1a à 11c (? illisible, · sans réponse)
class-feedback-summary = u₀ = { $u0 } : { $summary }
class-form-name = Nom, prénom :
class-form-question = Question { $number }

## Commands

deal-type-names = Tapez ou collez un nom par ligne ; terminez par Ctrl+D (Ctrl+Z sous Windows).
deal-replaced = { $name } : { $old } est déjà pris ou n'est pas un u0 utilisable ; un autre lui est attribué
deal-holds-answers = il contient déjà des réponses : ajoutez-y le nom, puis passez-le à deal avec un autre fichier de sortie
class-output-is-table = c'est le tableau de la classe lui-même
export-workbook = XLSX : une ligne par u₀, pour Excel et LibreOffice
mark-output-is-input = il contient les réponses à corriger
help-value-names = NOMS
help-value-path = CHEMIN
help-value-table = TABLEAU
help-deal = Attribuer un u0 différent à chaque élève d'une classe
help-deal-names = Un nom par ligne, ou un tableau de noms au format .xlsx, .ods ou CSV (« - » désigne l'entrée standard)
help-deal-output = Écrire aussi le tableau de la classe, à remplir : .xlsx ou .csv
help-deal-note = Le u0 se déduit du nom : si vous ajoutez un élève, les autres gardent le leur.
help-mark = Corriger toute une classe et afficher, par élève, le nom, le u0, le nombre de réponses justes et la note sur 20
help-mark-paths = Des tableaux de classe remplis, des fichiers de réponses indiquant leur u0, ou des dossiers qui en contiennent
help-mark-output = Écrire aussi les résultats détaillés : .xlsx, .csv, ou .html avec une page par élève
help-mark-note = Le code de sortie est 1 si un point est à vérifier, et 2 si une copie ou un fichier n'a pas pu être corrigé.
help-sheet-class = Prendre les noms et les u0 dans ce tableau de classe
help-sheet-blank = Avec --class, imprimer la fiche réponse vierge de chaque élève
help-sheet-overview = Avec --class, réunir tous les corrigés en quelques pages, en HTML ou en LaTeX
concern-other-paper = copie non corrigée, car { $cause }
class-mark-worth = { $mark } (sur { $points })
replace-holds-answers = il contient des réponses, qui seraient perdues : choisissez un autre nom
replace-holds-paper = il contient un sujet, qui serait perdu : choisissez un autre nom
replace-unreadable = il contient peut-être des réponses, et il est illisible ({ $cause }) : choisissez un autre nom, ou supprimez-le d'abord
replace-not-a-class = ce n'est pas le tableau de cette classe, et il est laissé intact : { $cause }
