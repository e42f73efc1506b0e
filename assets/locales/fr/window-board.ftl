## Above the board

heading-choose = Choisissez une pièce dans la réserve.
heading-won-by = { $player } a gagné à la { $count }ᵉ pièce
heading-won = Position gagnante
heading-draw = Partie nulle
heading-no-line = Aucun alignement gagnant.
heading-pick-up = Déplacez une pièce, ou cliquez dessus.
heading-put-down = Cliquez maintenant sur sa destination.
edit-impossible = C'est impossible : { $cause }.

## What a screen reader calls each place

spot-empty-cell = { $cell }, vide
spot-cell = { $cell }, pièce { $piece }
spot-empty-hand = En main : rien
spot-hand = En main : { $piece }
spot-with-outcome = { $spot }. { $outcome }

## Setting up

play-opponent = Adversaire
play-hints = Indications
play-hints-meaning = Ce qui vous est indiqué jusqu'à la fin de la partie, dans tous les onglets.

## The verdict

hints-off-meaning = Aucun onglet ne dit qui va gagner. Vos erreurs seront montrées à la fin de la partie.
best-move-needs-hints = La valeur des coups est masquée : le meilleur n'est donc pas joué pour vous.
verdict-winning = { $count ->
        [one] Alignement gagnant : { $lines }.
       *[other] Alignements gagnants : { $lines }.
    }
verdict-full-board = Le plateau est plein, sans alignement gagnant.
verdict-goes-on = Le générateur continue de poser des pièces après la victoire : g = 1 ne dit donc plus qui a gagné.
verdict-no-history = Sans les coups, on ne peut pas savoir qui a gagné.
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
play-rules = Règle du jeu
rules-impossible = Cette position est impossible avec cette règle : { $cause }.

## The players

player-you = Vous
player-engine = Ordinateur
player-you-place = À vous de poser
player-you-choose = À vous de choisir
player-engine-places = L'ordinateur pose
player-engine-chooses = L'ordinateur choisit
player-you-win =
    { $placements ->
        [one] Vous gagnez en 1 pose
       *[other] Vous gagnez en { $placements } poses
    }
player-engine-wins =
    { $placements ->
        [one] L'ordinateur gagne en 1 pose
       *[other] L'ordinateur gagne en { $placements } poses
    }
player-you-won = Vous avez gagné
player-engine-won = L'ordinateur a gagné
heading-go-forward = Appuyez sur → pour voir le coup suivant.
heading-second-digit = Tapez un second chiffre, ou Entrée pour C(1).
spot-wanted = une pièce { $traits } y gagne
spot-deadly = complète un alignement
play-you-start = L'ordinateur, et vous commencez
play-engine-starts = L'ordinateur, et il commence
play-hints-off = Aucune
play-hints-outcome = Qui gagne
play-hints-moves = Chaque coup
exam-value = g = { $value } pour { $player }
exam-value-meaning = g est le résultat si chacun joue au mieux, pour le joueur qui doit jouer : 1 pour une victoire, 0 pour une partie nulle, −1 pour une défaite.
hints-outcome-meaning = La valeur des coups est masquée.
graph-your-value = Valeur pour vous

## The move that is explained

explain-try = Votre essai : { $play }
explain-pointed = Ce coup : { $play }
explain-mistake = Erreur de { $player } au tour { $number } : { $play }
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

report-count =
    { $count ->
        [one] { $player } : { $count } erreur.
       *[other] { $player } : { $count } erreurs.
    }

## Exercises and demonstrations

puzzle-mistake = Erreur { $number } sur { $count }
puzzle-length = En { $placements }
puzzle-score-meaning = À cette longueur. Deux réussites de suite mènent à des problèmes plus longs, et deux échecs à de plus courts.
puzzle-win-in = Gagnez en { $placements } poses
puzzle-one-cell = Une seule case gagne. On compte les pièces posées par les deux joueurs.
puzzle-go-on = Continuez jusqu'à la victoire : l'ordinateur se défend de son mieux.
puzzle-does-not-win = Ce coup ne gagne pas
puzzle-no-better = Ce n'est pas mieux
puzzle-find-better = Trouvez un meilleur coup
puzzle-it-lost = Au tour { $number }, vous avez choisi de { $play }, ce qui fait perdre.
puzzle-it-drew = Au tour { $number }, vous avez choisi de { $play }, et manqué une victoire.
puzzle-refutation = Appuyez sur →, ou continuez à jouer, pour voir pourquoi.
puzzle-solved-at-once = Résolu du premier coup
puzzle-solved = Résolu
puzzle-better = Oui, c'est mieux
puzzle-solution = La solution

## Titles and comments

remark-title = Le titre de la partie
remark-comment = Le commentaire de ce coup
remark-untitled = Donnez un titre à cette partie
remark-on-move = Commenter ce coup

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
do-confirm-help = Jouer le coup visé, ou poursuivre le problème.
do-leave = Revenir
do-leave-help = Quitter le problème, ou finir de composer.
do-show-line = Voir la suite
do-show-line-help = Ajouter à la partie, comme variante, la meilleure suite après ce coup.
do-show-solution = Solution
do-show-solution-help = Abandonner, et voir les valeurs.
do-retry = Reprendre mes erreurs
do-retry-help = De la dernière à la première, jusqu'à trouver chaque fois un meilleur coup.
play-review = Revoir
play-review-meaning = Parcourir la partie depuis sa première erreur, toutes les valeurs affichées.
do-next-mistake = Erreur suivante
do-next-mistake-help = Après la dernière vient la première.
play-rematch = Revanche
play-rematch-meaning = Une nouvelle partie depuis le même début. Sur le plateau vide, vous changez de camp avec l'ordinateur.
move-gives = donne
player-you-give = donnez
puzzle-better-not-best = C'est mieux, mais on pouvait gagner
page-analyse = Analyser
page-play = Jouer
page-puzzles = Problèmes
page-set-up = Composer
play-title = Une nouvelle partie
play-two-players = Deux joueurs
play-level = Niveau
play-from-here = À partir de la position actuelle
play-start = Commencer
play-resume = Reprendre la partie
play-is-on = Une partie est en cours
play-is-on-meaning = Vous pourrez l'analyser quand elle sera finie, ou en l'arrêtant maintenant.
play-go-back = Revenir à la partie
play-stop = Arrêter la partie et l'analyser
set-up-title = Composer une position
set-up-how = Faites glisser une pièce sur une case, dans la main ou dans la réserve. Vous pouvez aussi cliquer sur la pièce, puis sur sa destination.
set-up-done = Terminer
set-up-clear = Tout enlever
record-lines = Variantes
exam-stop-win = Partie gagnée à d = { $length }.
exam-stop-draw = Partie nulle à d = { $length }.
explain-engine-mistake = Erreur de l'ordinateur au tour { $number } : { $play }
explain-your-mistake = Votre erreur au tour { $number } : { $play }
puzzle-back-to-game = Revenir à la partie
puzzle-score = Résolus du premier coup : { $solved } sur { $tried }.
do-next-puzzle = Problème suivant
do-next-puzzle-help = Un nouveau problème, à votre niveau. Votre partie vous attend.
do-take-back = Reprendre le coup
do-take-back-help = Essayer un autre coup.
do-show-threats = Montrer les menaces
do-show-threats-help = Les alignements auxquels il manque une pièce, ce qui les compléterait, et les pièces à ne pas donner.
rules-picture = Un exemple
rules-pieces-title = 1. Seize pièces
rules-pieces = Chacune est grande ou petite, carrée ou ronde, foncée ou claire, creuse ou pleine. Elles servent aux deux joueurs.
rules-turn-title = 2. On pose la pièce reçue
rules-turn = Votre adversaire choisit une pièce, et vous la posez. Vous choisissez ensuite la sienne. Droite choisit en premier.
rules-win-title = 3. Un alignement gagne
rules-win = Complétez une ligne, une colonne ou une diagonale dont les pièces ont une caractéristique commune : ici, toutes sont grandes. Si personne n'y parvient, la partie est nulle.
rules-squares-title = Une variante : les carrés
rules-squares = Avec cette règle, quatre pièces en carré gagnent aussi. Le sujet ne l'utilise jamais.
