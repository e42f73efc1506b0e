## Above the board

heading-choose = Choisissez une pièce dans la réserve.
heading-won-by = { $player } a gagné à la { $count }ᵉ pièce
heading-won = Position gagnante
heading-draw = Partie nulle
heading-no-line = Aucun alignement gagnant.
heading-editing = Modification
heading-pick-up = Déplacez une pièce, ou cliquez dessus.
heading-put-down = Mettez la pièce { $piece } où vous voulez.
edit-impossible = C'est impossible : { $cause }.

## What a screen reader calls each place

spot-empty-cell = { $cell }, vide
spot-cell = { $cell }, pièce { $piece }
spot-empty-hand = En main : rien
spot-hand = En main : { $piece }
spot-with-outcome = { $spot }. { $outcome }

## Setting up

setup-opponent = Adversaire
setup-no-engine = Deux joueurs, ou analyse
setup-engine-as = L'ordinateur joue { $player }. C'est Droite qui choisit la première pièce.
setup-level = Le niveau de l'ordinateur
setup-hints = Indications
setup-hints-meaning = Ce qui est dit de cette partie, dans tous les onglets : rien, son résultat, ou la valeur de chaque coup.
setup-gamma = Les positions γ(n, ℓ)
setup-gamma-meaning = Les ℓ premières pièces de la partie numéro n, qui découle de u₀.
setup-game-number = Le numéro de la partie
setup-length = ℓ, le nombre de pièces posées
setup-show = Afficher
setup-slide = Faites varier ℓ pour suivre la partie n.
setup-stop-win = Elle s'arrête à ℓ = { $length } sur une victoire.
setup-stop-draw = Elle s'arrête à ℓ = { $length } et elle est nulle.
setup-stop-hidden = La fin de la partie est masquée pendant l'entraînement.
setup-coordinates = Coordonnées (i, j)
setup-piece-digits = Bits des pièces p₃p₂p₁p₀

## The verdict

hints-off-meaning = Aucune valeur de cette partie n'est affichée, ni ici ni dans les autres onglets. Les erreurs seront signalées en fin de partie.
best-move-needs-hints = La valeur des coups est masquée : le meilleur n'est donc pas joué pour vous.
verdict-winning = { $count ->
        [one] Alignement gagnant : { $lines }.
       *[other] Alignements gagnants : { $lines }.
    }
verdict-full-board = Le plateau est plein, sans alignement gagnant.
verdict-goes-on = Le générateur continue de poser après la victoire : g = 1 ne désigne donc plus le vainqueur.
verdict-no-history = Cette position n'a pas d'historique : elle ne dit pas qui a gagné.
verdict-winner-hidden = Le vainqueur et le moment de sa victoire sont masqués pendant l'entraînement.

## The moves and the graphs

no-move-yet = Aucun coup pour l'instant.
move-name = Pièce { $number }, { $player } : { $play }
move-name-mistake = Pièce { $number }, { $player } : { $play }, une erreur
move-better = Mieux valait { $better }. { $outcome }
graph-value = Valeur pour Gauche
graph-share = Coups qui conservent la valeur
graph-win = victoire
graph-draw = nulle
graph-loss = défaite
graph-all = tous
graph-none = aucun
setup-rules = Règle du jeu
rules-impossible = Cette partie ne peut pas se jouer avec cette règle : { $cause }.

## The players

cast-you = Vous
cast-engine = Ordinateur
cast-you-place = À vous de poser
cast-you-choose = À vous de choisir
cast-engine-places = L'ordinateur pose
cast-engine-chooses = L'ordinateur choisit
cast-you-win =
    { $placements ->
        [one] Vous gagnez en 1 pose
       *[other] Vous gagnez en { $placements } poses
    }
cast-engine-wins =
    { $placements ->
        [one] L'ordinateur gagne en 1 pose
       *[other] L'ordinateur gagne en { $placements } poses
    }
cast-you-won = Vous avez gagné
cast-engine-won = L'ordinateur a gagné
heading-go-forward = → montre le coup suivant.
heading-try-a-defence = Essayez une défense, ou avancez avec →.
heading-second-digit = Tapez un second chiffre, ou Entrée pour C(1).
spot-with-threat = { $spot }, { $threat }
spot-wanted = une pièce { $traits } y gagne
spot-safe = sûre à donner
spot-deadly = complète un alignement
setup-you-start = Ordinateur, vous commencez
setup-engine-starts = Ordinateur, il commence
setup-hints-off = Aucune
setup-hints-outcome = Résultat
setup-hints-moves = Coups
setup-exam = Pour l'épreuve
setup-value = g = { $value } pour { $player }
setup-value-meaning = g est le résultat, si chacun joue au mieux, pour le joueur qui a le trait : 1 pour une victoire, 0 pour une partie nulle, −1 pour une défaite.
hints-outcome-meaning = La valeur des coups est masquée.
graph-your-value = Valeur pour vous

## The move that is explained

explain-try = Votre essai : { $play }
explain-pointed = Ce coup : { $play }
explain-played = { $player } : { $play }
explain-mistake = Une erreur : { $play }
explain-last = Dernier coup : { $play }
explain-slowest-loss = Meilleure résistance : { $play }
explain-best = Meilleur coup : { $play }
verdict-twins =
    { $count ->
        [one] Par symétrie, le coup entouré de vert revient au même.
       *[other] Par symétrie, les { $count } coups entourés de vert reviennent au même.
    }
verdict-symmetry =
    { $classes ->
        [one] Par symétrie, les { $moves } coups reviennent tous au même.
       *[other] Par symétrie, les { $moves } coups se ramènent à { $classes }.
    }

## After a game

report-decided = Le coup décisif, au tour { $number }
report-win-missed = Une victoire manquée, au tour { $number }
report-count =
    { $count ->
        [one] { $player } : { $count } erreur.
       *[other] { $player } : { $count } erreurs.
    }

## Exercises and demonstrations

banner-sample = Cette partie est un exemple.
banner-exam = Préparer l'épreuve
banner-line = La suite jusqu'à la fin
banner-line-meaning = Votre partie n'est pas modifiée.
banner-mistake = Erreur { $number } sur { $count }
banner-puzzle = Problème
banner-length = En { $placements }
banner-score = { $solved } sur { $tried } du premier coup
banner-score-meaning = À cette longueur. Deux réussites de suite mènent à des problèmes plus longs, et deux échecs à de plus courts.
lesson-win-in = Gagnez en { $placements } poses
lesson-one-cell = Une seule case gagne. Les poses comptent les pièces des deux joueurs.
lesson-go-on = Continuez jusqu'à la victoire : l'ordinateur se défend de son mieux.
lesson-does-not-win = Ce coup ne gagne pas
lesson-no-better = Ce n'est pas mieux
lesson-find-better = Trouvez un meilleur coup
lesson-it-lost = Le coup de la partie ({ $play }) perd.
lesson-it-drew = Le coup de la partie ({ $play }) laisse échapper la victoire.
lesson-refutation = Avancez avec →, ou jouez la suite pour le vérifier.
lesson-solved-at-once = Résolu du premier coup
lesson-solved = Résolu
lesson-better = Oui, c'est mieux
lesson-solution = La solution
lesson-next-puzzle = Problème suivant
lesson-done = Terminer

## Titles and comments

remark-title = Le titre de la partie
remark-comment = Le commentaire de ce coup
remark-untitled = Donnez un titre à cette partie
remark-on-move = Votre commentaire

## A board that a program has printed

printout-title = Dans quel sens est votre plateau ?
printout-question = Ces nombres ne disent pas quelle case vient en premier. Choisissez le plateau de votre programme : les quatre premiers nombres sont sur les cases claires.
printout-order = { $cells }, …
printout-by-number = Une liste par numéro, ou une matrice m[i][j]
printout-as-drawn = Comme le dessine le sujet
printout-top-row-first = La ligne du haut d'abord, à partir de j = 0
printout-by-column = Une matrice m[j][i]

## Commands

do-point-left = Viser le coup de gauche
do-point-help = Il est montré, sans être joué.
do-point-right = Viser le coup de droite
do-point-up = Viser le coup du dessus
do-point-down = Viser le coup du dessous
do-confirm = Valider
do-confirm-help = Jouer le coup visé, ou poursuivre l'exercice.
do-leave = Revenir
do-leave-help = Quitter la suite, le problème ou l'exercice.
do-show-line = Voir la suite
do-show-line-help = Parcourir le meilleur jeu après le coup expliqué, et essayer d'autres défenses.
do-open-lines = Alignements ouverts
do-open-lines-help = Montrer les alignements auxquels il manque une pièce, ce qui les compléterait, et les pièces sûres à donner.
do-next-hints = Changer d'indications
do-next-hints-help = Aucune, le résultat, ou chaque coup.
do-play-engine = Jouer contre l'ordinateur
do-play-engine-help = Une nouvelle partie, d'abord sans indications. Vos erreurs sont signalées à la fin.
do-puzzle = Résoudre un problème
do-puzzle-help = Un nouveau, à votre niveau. Votre partie vous attend.
do-other-length = Un problème d'une autre longueur
do-other-length-help = Tour à tour 3, 5, 7 et 9 poses.
do-show-solution = Solution
do-show-solution-help = Abandonner, et voir les valeurs.
do-retry = Rejouer
do-retry-help = Reprendre chacune de vos erreurs, jusqu'à trouver un meilleur coup.
do-review = Analyser
do-review-help = Parcourir la partie depuis sa première erreur, toutes les valeurs affichées.
do-next-mistake = Erreur suivante
do-next-mistake-help = Après la dernière vient la première.
do-rematch = Revanche
do-rematch-help = Une nouvelle partie depuis le même début. Sur le plateau vide, vous changez de camp avec l'ordinateur.
do-comment = Commenter ce coup
do-comment-help = Le commentaire est conservé avec la partie.
move-gives = donne
cast-you-give = donnez
lesson-better-not-best = C'est mieux, mais un coup gagne
