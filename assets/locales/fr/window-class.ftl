class-welcome = De la liste des élèves au tableau des notes
class-step-deal = 1. Collez les noms, un par ligne, ou ouvrez leur liste. Chaque élève reçoit un u₀.
class-step-print = 2. Enregistrez le tableau de la classe, puis imprimez les fiches vierges et les corrigés.
class-step-mark = 3. Saisissez les réponses dans la grille, ou déposez ici le tableau rempli ou les copies (fichiers, dossier ou zip).
tip-class = Cliquez sur une case pour lire ou saisir la réponse. Entrée passe à la suivante ; ↑ et ↓ changent d'élève.

## Files

class-open = Ajouter des fichiers…
class-open-title = Ajouter à la classe
class-open-format = Une liste de noms, un tableau de classe (.xlsx, .ods ou CSV), les réponses à un formulaire, ou des copies : un fichier, un dossier ou un zip. Vous pouvez en déposer plusieurs à la fois sur la fenêtre.
class-open-example =
    Nom;Prénom;u0;1a;1b
    Germain;Sophie;75;(2347, 3);…
class-opened = { $count ->
    [one] La classe compte { $count } élève.
   *[other] La classe compte { $count } élèves.
}
class-save = Enregistrer et imprimer
class-save-title = Enregistrer pour la classe
class-save-table = Le tableau de la classe…
class-save-forms = Les fiches réponse vierges…
class-save-keys = Le corrigé de chaque élève…
class-save-overview = Le corrigé de toute la classe…
class-save-grades = Les notes…
class-save-feedback = Un bilan par élève…
file-name-table = classe
file-name-forms = fiches
file-name-keys = corriges
file-name-overview = corrige-classe
file-name-grades = notes
file-name-feedback = bilans
class-earlier = Classes antérieures
class-earlier-item = { $when } : { $first }… (élèves : { $count }, réponses : { $answers })

## The grid

class-add = Ajouter un élève
class-new = Nouvelle classe
class-nothing-added = Rien n'a été ajouté : { $cause }.
class-give = Attribuer à un élève
class-give-item = { $name } ({ $u0 })
class-absent-short = abs.
class-row-absent = { $name } : absence
class-absent-count = { $count ->
    [one] { $count } élève est sans copie.
   *[other] { $count } élèves sont sans copie.
}
class-from-files = D'après { $files }
class-remove = Retirer
class-new-student = Élève { $number }
class-marking = Correction de la classe
class-size = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
class-grade-heading = / 20
class-row = { $name } : { $grade } sur 20
class-cell = { $name }, { $part }, { $mark }  { $written }
class-unmarked = non corrigée
class-field-name = Le nom de l'élève
class-field-seed = Le u0 de l'élève
class-field-answer = La réponse de l'élève à la sous-question { $part }
class-asked = { $title } ({ $parameters })
class-verdict = { $part } : { $mark }. Réponse attendue : { $expected }

## The results

class-no-answers-yet = Après l'épreuve, déposez ici le tableau rempli ou un dossier de copies, ou cliquez sur une case pour saisir une réponse.
class-spread = { $count ->
    [one] Répartition des notes ({ $count } copie)
   *[other] Répartition des notes ({ $count } copies)
}
class-spread-bar = De { $from } à { $to } : { $count }
class-success-plot = Réussite par question (%)
class-success-bar = { $title } : { $rate } %
class-more-remarks = Le fichier des notes en signale { $count } de plus.
class-row-dealt = { $name } : u₀ = { $u0 }
class-to-check-count = À vérifier ({ $count })
class-print-next = Avant l'épreuve, « Enregistrer et imprimer » fournit les fiches vierges, les corrigés et le tableau à remplir.
file-print-html = Pour l'imprimer, ouvrez le fichier .html dans un navigateur.
file-folder-of-pages = Ce dossier recevra une page par élève, sans la note des autres.
