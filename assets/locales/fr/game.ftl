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

attribute-top = consistance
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

## Why a move wins or loses

reason-completes = Alignement complété : { $lines }.
reason-open-line = un alignement qui attend une pièce { $traits }
reason-no-safe-gift = Ce coup laisse { $lines } ; or chaque pièce restante est { $traits }.
reason-trap = C'est un piège : où que cette pièce soit posée, chacune des pièces restantes complète ensuite un alignement.
reason-sets-trap = Donnez ensuite { $piece } : où qu'elle soit posée, chacune des pièces restantes complète un alignement.
reason-allows-trap = L'adversaire la pose en { $cell } et donne { $piece } : où que celle-ci soit posée, chacune des pièces restantes complète un alignement.
reason-winning-gifts =
    { $count ->
        [one] Donnez ensuite { $pieces } : c'est le seul choix gagnant.
       *[other] Donnez ensuite { $pieces } : ce sont les seuls choix gagnants.
    }
reason-winning-cells = L'adversaire gagne en la posant en { $cells }, et nulle part ailleurs.
reason-safe-gifts-lose =
    { $count ->
        [one] Toute pièce autre que { $pieces } complète alors un alignement, et celle-là perd plus tard.
       *[other] Toute pièce autre que { $pieces } complète alors un alignement, et celles-là perdent plus tard.
    }
reason-safe-cells-lose =
    { $count ->
        [one] Seule la case { $cells } laisse à l'adversaire une pièce sûre à donner, et elle perd plus tard.
       *[other] Seules les cases { $cells } laissent à l'adversaire une pièce sûre à donner, et elles perdent plus tard.
    }
reason-drawing-cells = L'adversaire obtient la partie nulle en la posant en { $cells }.
reason-no-winning-gift = Quelle que soit la pièce donnée ensuite, l'adversaire peut la poser sans perdre.

## Puzzles

puzzle-bad-length = un problème se gagne en 3, 5, 7 ou 9 poses
help-puzzles = Composer des positions qui ont exactement un coup gagnant
help-puzzles-distance = Le nombre de poses jusqu'à la victoire : 3, 5, 7 ou 9
help-puzzles-count = Le nombre de problèmes, jusqu'à 100000, deux à deux non équivalents
help-puzzles-note = Chaque ligne donne la position, la case gagnante en un chiffre hexadécimal et la distance. Un autre --u0 donne d'autres problèmes.
