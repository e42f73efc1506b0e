## The form

sheet-running = Calcul de la fiche…
key-title = Réponses pour u₀ = { $u0 }
key-example = C'est le u₀ de la fiche réponse type.
key-part = { $part } : { $answer }
practice = Entraînement
practice-meaning = Masquer les réponses de la fiche dans tous les onglets, et faire corriger les vôtres.
practice-title = Vos réponses pour u₀ = { $u0 }
practice-hidden = Les bonnes réponses sont masquées.
practice-marking = Correction…
practice-field = Votre réponse à { $part }
practice-either = { $first } ou { $second }
practice-open = Ouvrir { $part }
practice-known-slip = erreur classique ?
practice-notes = Remarques sur le chargement
mark-of-part = { $part } : { $mark }
mark-with-remark = { $part } : { $mark } ; { $remark }

## One question

question-title = Question { $number } : { $title }
question-running = Calcul en cours…
question-part = { $letter })  { $parameters }
question-other = Autres paramètres
question-not-official = Hors de la fiche officielle
question-n = Le n étudié
question-last-n = Le dernier n, jusqu'à un million
question-reveal = Dévoiler la réponse à { $part } et son détail
question-answer = Réponse { $part } pour u₀ = { $u0 } :  { $answer }
question-result = Résultat pour u₀ = { $u0 } :  { $answer }
question-table-hidden = Le tableau de tous les n est masqué pendant l'entraînement. Vous pouvez tout de même faire vérifier la sortie de votre programme.
gamma-meaning = La partie numéro { $n }, avec ℓ = { $length }
counting-all = tous
counting-jump = Aller à n
counting-rows =
    { $count ->
        [one] { $count } ligne. Cliquez dessus pour voir son plateau.
       *[other] { $count } lignes. Cliquez sur l'une d'elles pour voir son plateau.
    }
counting-row = n = { $n } : { $board }, { $result }
counting-hidden = masquée
counting-export-meaning = Enregistrer une ligne par valeur de n, en CSV.
counting-chosen = Ligne sélectionnée
counting-plot = Le décompte jusqu'à n
tutor-check = Vérifier ma sortie…
tutor-check-meaning = Donnez ce que votre programme trouve pour chaque n : vous serez conduit au premier n qui diffère.
tutor-first-difference = Première différence en n = { $n }
tutor-yours = Vous : { $value }
tutor-no-line = Votre sortie n'a pas de ligne pour ce n.
tutor-right = Attendu : { $value }
tutor-right-hidden = La valeur attendue est masquée, car les indications sont désactivées.
tutor-totals =
    { $wrong ->
        [one] { $wrong } valeur fausse
       *[other] { $wrong } valeurs fausses
    }, { $missing ->
        [one] { $missing } manquante
       *[other] { $missing } manquantes
    }
tutor-won-as-win = Toutes les valeurs sont justes, mais à partir de n = { $n } vous donnez 1 aux positions déjà gagnantes. Il ne faut pas les compter.
tutor-all-agree = Les valeurs concordent pour tout n. Si votre réponse est fausse, l'erreur est dans le décompte.
tutor-values-agree = Les valeurs que compte la question sont justes, mais voyez ci-dessous.
working-term = u({ $n }), avec m = { $modulus }
working-deal = La pièce P(π{ $pieces }[d]) est sur la case C(π{ $cells }[d]).
working-corner = { $place } est la case { $cell }, qui porte P({ $k }) = { $digits }.
working-shuffle-pieces = π{ $n } : les pièces
working-shuffle-cells = π{ $n } : les cases
working-shuffle-meaning = L'étape d tire v de u(16n + d), puis effectue x[d] = x[v] et x[v] = d.
working-stop-win = La pièce numéro { $count } est { $piece }, et elle forme le premier alignement gagnant : { $lines }.
working-stop-draw = La pièce numéro { $count } est { $piece }, et elle remplit le plateau sans alignement gagnant.
working-game = La partie, pièce par pièce. Cliquez sur un plateau pour l'ouvrir.
working-placement = { $position } : pièce { $piece } en { $cell }
working-term-of-s = P({ $k }) en { $cell }
working-sum = s, leur somme
working-normal-form = Sa forme normale

## The oral part

oral-numbered = { $number }. { $title }
oral-recovery = Pour { $board }, avec S = { $slots }
oral-watch-recurrence = Voir la récurrence à l'œuvre
oral-see-symmetries = Voir les 32 et les 384 symétries
oral-open-counter-example = Ouvrir le contre-exemple
oral-see-values = Jouer sur une position et son image
oral-measure = Mesurer chaque technique

## Export

export-title = Enregistrer le corrigé
export-field = Les valeurs de u0
export-field-help = Tapez plusieurs u₀ pour obtenir le corrigé de chacun, sans nom d'élève.
export-nothing = Rien à enregistrer : { $cause }.
export-go =
    { $count ->
        [one] Enregistrer { $count } fiche…
       *[other] Enregistrer { $count } fiches…
    }

## Finding the fault

practice-after = après { $part }
practice-fix = Reprendre { $part }
remedy-yours = Votre réponse à la sous-question { $part } est fausse : { $answer }
remedy-follows = Elle découle de { $part }
remedy-may-follow = Elle découle peut-être de { $part }
remedy-example = Pour u₀ = { $u0 }, la réponse est { $answer }
cases-title = Tests pour vos fonctions
cases-copy = Copier des tests
cases-copy-meaning = Des tests à coller sous vos fonctions. Ils donnent le premier échec de chacune, et disent ce qu'il met en cause.
solution-open = Corrigé
solution-of = Un corrigé de la question { $number }
solution-time =
    { $seconds ->
        [1] Le calcul doit prendre moins d'une seconde.
       *[other] Le calcul doit prendre environ { $seconds } s.
    }
solution-when-slow = Le vôtre est bien plus lent ? { $advice }
solution-copy-part = Copier cette partie
solution-copy-all = Copier tout le programme
solution-copied = Le corrigé en { $dialect } est copié.
cases-for = Pour { $dialect }
cases-copied = Les tests pour { $dialect } sont copiés. Collez-les sous vos fonctions et prenez u₀ = 75.
cases-of = { $count } tests pour { $function }
cases-more = … et { $count } de plus dans le fichier copié
differences-title = { $count ->
    [one] { $count } écart
   *[other] { $count } écarts
}
differences-other = Détail
watch-marked = Le fichier { $file } a changé : il est corrigé de nouveau.
watch-compared = Le fichier { $file } a changé : il est comparé de nouveau.
watch-other-seed = Le fichier { $file } indique maintenant u₀ = { $u0 }. Rechargez-le pour le faire corriger.
watch-unreadable = Le fichier { $file } a changé, mais il est illisible : { $cause }

## Other papers

paper-meaning = Changer les paramètres des questions et le barème
paper-open = Ouvrir un autre sujet…
paper-save = Enregistrer ce sujet pour le modifier…
paper-open-title = Ouvrir un sujet
paper-save-title = Enregistrer le sujet
paper-open-format = Une ligne par question qui diffère du sujet officiel. Pour partir des 33, enregistrez le sujet depuis le menu « Paramètres et barème ».
paper-opened = { $paper } : ce sujet est maintenant utilisé.
paper-leave = Revenir au sujet officiel
paper-leave-meaning = Revenir au sujet officiel. Les réponses et la classe de celui-ci sont conservées, et reviendront avec lui.
paper-trying = Essai du sujet
paper-warnings =
    { $count ->
        [one] { $count } avertissement
       *[other] { $count } avertissements
    }
file-name-paper = sujet
question-not-on-paper = Hors de ce sujet
drop-several-papers = plusieurs sujets ont été déposés, alors qu'un seul peut servir.
drop-several-games = Déposez une seule partie à la fois.
file-browse-folder = Dossier…
watch-gone = Le fichier { $file } a été supprimé ou déplacé. Son contenu reste affiché, et il sera relu s'il réapparaît.
paper-menu = Paramètres et barème
practice-answers = Mes réponses
file-name-sheet = quarto-corrige-{ $u0 }
file-name-answers = mes-reponses-{ $u0 }
export-list = Liste de u₀
oral-think-first = Cherchez d'abord votre propre réponse.
oral-reveal = Voir la réponse
