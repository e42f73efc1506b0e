progress-cancelled = calcul annulé
book-journal-of-other-rules = ce journal est celui de la bibliothèque d'ouvertures de l'autre règle
book-not-a-journal = ce fichier n'est pas le journal d'une bibliothèque d'ouvertures
generator-bad-seed = u0 doit être un entier compris entre 1 et { $largest }

## Moves, and what the rules forbid

move-name-give = donner { $piece }
move-name-place = poser en { $cell }
illegal-move-game-over = la partie est terminée
illegal-move-must-place = la pièce { $piece } est en main et doit d'abord être posée
illegal-move-must-give = aucune pièce n'est en main : il faut d'abord en donner une
illegal-move-occupied = la case { $cell } est occupée
illegal-move-placed = la pièce { $piece } est déjà sur le plateau
illegal-move-too-many = une partie compte au plus { $most } coups
illegal-position-piece-twice = la pièce { $piece } se trouve à la fois en { $first } et en { $second }
illegal-position-hand-on-board = la pièce { $piece } est en main, mais se trouve aussi en { $cell }
illegal-position-hand-after-end = la partie est terminée : la pièce { $piece } ne peut donc pas être en main

## Pieces and lines

attribute-top = sommet
attribute-colour = couleur
attribute-shape = forme
attribute-size = taille
trait-tall = grande
trait-short = petite
trait-square = carrée
trait-round = ronde
trait-dark = foncée
trait-light = claire
trait-hollow = creuse
trait-solid = pleine
trait-tall-plural = grandes
trait-short-plural = petites
trait-square-plural = carrées
trait-round-plural = rondes
trait-dark-plural = foncées
trait-light-plural = claires
trait-hollow-plural = creuses
trait-solid-plural = pleines
piece-description = Pièce { $piece } ({ $digits }) : { $traits }
rules-name-classic = Classique
rules-name-squares = Avec les carrés
rules-description-classic = On gagne sur une ligne, une colonne ou une diagonale.
rules-description-squares = On gagne sur une ligne, une colonne, une diagonale ou un carré 2×2.
rules-unknown = la règle doit être classic ou squares
line-name-row = ligne { $row }
line-name-column = colonne { $column }
line-name-falling-diagonal = diagonale ↘
line-name-rising-diagonal = diagonale ↗
line-name-square-bottom-right = carré en bas à droite
line-name-square-bottom = carré en bas au milieu
line-name-square-bottom-left = carré en bas à gauche
line-name-square-right = carré au milieu à droite
line-name-square-centre = carré central
line-name-square-left = carré au milieu à gauche
line-name-square-top-right = carré en haut à droite
line-name-square-top = carré en haut au milieu
line-name-square-top-left = carré en haut à gauche
line-completion = { $line }, quatre pièces { $traits }

## Outcomes, and the engine as a player

outcome-draw = Partie nulle si chacun joue au mieux
outcome-win = { $placements ->
    [0] { $winner } a gagné
    [one] { $winner } gagne en 1 pose
   *[other] { $winner } gagne en { $placements } poses
}
level-name-novice = Débutant
level-name-casual = Amateur
level-name-strong = Confirmé
level-name-perfect = Parfait
level-sight-novice = Ne voit que son propre coup gagnant
level-sight-casual = Voit son coup gagnant, et le vôtre
level-sight-strong = Anticipe quatre poses
level-sight-perfect = Ne se trompe jamais
