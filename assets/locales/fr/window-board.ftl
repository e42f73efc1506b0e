## Above the board

heading-choose = Choisissez une pièce dans la réserve.
heading-engine-plays = L'ordinateur joue { $player }.
heading-engine-has-played = L'ordinateur a déjà joué ici : passez à la suite.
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
setup-engine-as = L'ordinateur, qui joue { $player }
setup-level = Le niveau de l'ordinateur
setup-hints = Indications
setup-hints-meaning = Afficher les valeurs de cette partie, dans tous les onglets.
setup-gamma = Les positions γ(n, ℓ) du sujet
setup-gamma-meaning = Les ℓ premières pièces de la partie numéro n, qui découle de u₀.
setup-game-number = Le numéro de la partie
setup-length = ℓ, le nombre de pièces posées
setup-show = Afficher
setup-slide = Faites varier ℓ pour suivre la partie n.
setup-stop-win = Elle s'arrête à ℓ = { $length } sur une victoire.
setup-stop-draw = Elle s'arrête à ℓ = { $length } et elle est nulle.
setup-stop-hidden = Sa fin est masquée pendant l'entraînement.
setup-codes = Codes
setup-labels = Étiquettes
setup-cell-numbers = Numéros des cases C(k)
setup-coordinates = Coordonnées (i, j)
setup-piece-digits = Bits des pièces p₃p₂p₁p₀

## The verdict

hints-off-meaning = Aucune valeur de cette partie n'est affichée, ni ici ni dans les autres onglets.
best-move-needs-hints = Les indications sont désactivées : le meilleur coup n'est pas joué pour vous.
verdict-best =
    g = { $value } pour { $player }.
    Meilleur coup : { $best }.
verdict-slowest-loss =
    g = −1 pour { $player }.
    Meilleure résistance : { $best }.
verdict-g-meaning = g est le résultat, si chacun joue au mieux, pour le joueur qui a le trait : 1 pour une victoire, 0 pour une partie nulle, −1 pour une défaite.
verdict-legend = Survolez un coup pour voir où il mène. Sa pastille pointe vers le haut s'il gagne, vers le bas s'il perd, et compte les poses restantes.
verdict-move = { $outcome } ({ $play })
verdict-completes = Alignement complété : { $lines }.
verdict-then = Puis { $placements }
verdict-placement = { $piece }{"\u00a0"}en{"\u00a0"}{ $cell }
verdict-winning = Alignement gagnant : { $lines }.
verdict-full-board = Le plateau est plein, sans alignement gagnant.
verdict-goes-on = Le générateur continue de poser après la victoire : g = 1 ne désigne donc plus le vainqueur.
verdict-no-history = Cette position n'a pas d'historique : elle ne dit pas qui a gagné.
verdict-winner-hidden = Le vainqueur et le moment de sa victoire sont masqués pendant l'entraînement.

## The moves and the graphs

no-move-yet = Aucun coup pour l'instant. Les coups s'afficheront ici ; un autre coup joué depuis une position antérieure ouvre une variante.
move-gives = { $player } donne { $piece }
move-places = { $player } en { $cell }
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
