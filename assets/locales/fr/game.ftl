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

## Symmetries

symmetry-name-identity = identité
symmetry-name-turn-right = quart de tour à droite
symmetry-name-half-turn = demi-tour
symmetry-name-turn-left = quart de tour à gauche
symmetry-name-mirror-sideways = miroir gauche-droite
symmetry-name-mirror-up-down = miroir haut-bas
symmetry-name-flip-falling = miroir diagonal ↘
symmetry-name-flip-rising = miroir diagonal ↗
symmetry-name-plain = sans échange
symmetry-name-middle-swap = échange central
symmetry-name-inside-out = échange bord-centre
symmetry-name-both = échanges central et bord-centre
symmetry-name-composed = { $first }, puis { $second }
difference-piece-counts = les nombres de pièces diffèrent ({ $first } et { $second })
difference-rules = les deux positions ne suivent pas la même règle
difference-hand = une seule des deux positions a une pièce en main
difference-cells = aucune symétrie du plateau ne fait coïncider les cases occupées
difference-pieces = les cases coïncident, mais aucun renommage ne fait coïncider les pièces

## The exam's search

trace-unknown-technique = technique « { $name } » inconnue : écrivez none, ou une liste tirée de pruning,memo,symmetry,ordering
trace-bad-table-size = le nombre d'emplacements doit être un nombre premier au plus égal à { $largest }, comme 101 ou 16777259
rung-name-bare = naïve
rung-name-pruning = + élagage
rung-name-memo = + mémorisation
rung-name-symmetry = + symétries
rung-name-ordering = + tri des coups
rung-name-fast = solveur rapide
rung-node-of-exam = Un nœud est une évaluation de g(γ) ou de g(γ, p).
rung-node-of-fast-solver = Pour le solveur rapide, un nœud est une position avec une pièce en main, dont tous les tours de jeu sont évalués à la fois.
example-name-pruning = Élagage
example-name-memo = Table de mémorisation
example-name-symmetry = Symétries
example-name-ordering = Tri des coups
example-lesson-pruning = Dès qu'un joueur est assuré de la nulle, il suffit de montrer qu'un coup ne fait pas mieux. Repérez les coups grisés.
example-lesson-memo = Deux pièces posées dans un ordre ou dans l'autre donnent le même plateau : la seconde fois, c'est la table qui répond.
example-lesson-symmetry = À un renommage près, ce plateau est sa propre image dans un miroir : ses coups sont donc équivalents deux à deux. En fin de partie, un plateau n'a d'ordinaire aucune symétrie, ses descendants ne sont presque jamais équivalents, et les formes normales ne font alors presque rien gagner.
example-lesson-ordering = L'élagage est d'autant plus efficace que le meilleur coup est essayé tôt. Ici, chaque coupure a lieu dès le premier coup.
finding-loss = une défaite
finding-draw = la nulle
finding-win = une victoire
finding-at-least-draw = au moins la nulle
finding-at-most-draw = au mieux la nulle
ending-win = alignement gagnant
ending-full-board = plateau plein
ending-cut-off = coupure
ending-table-hit = réponse de la table
ending-all-tried = tout essayé
ending-unfinished = inachevé
dot-task = { $decision ->
    [cell] { $player } pose
   *[piece] { $player } choisit
}
dot-ending = { $ending }, taille { $size }

## What happened at a node. $decision is "piece" or "cell", and $found is one of the findings above.

explain-out-of-nodes = La recherche a atteint sa limite de nœuds avant d'avoir terminé celui-ci : il n'a donc pas de valeur.
explain-already-won = Le plateau contient déjà un alignement gagnant, donc g = 1.
explain-line-completed = { $player } vient de compléter un alignement et gagne : g = 1.
explain-full-board = Le plateau est plein, sans alignement gagnant : la partie est nulle, g = 0.
explain-hit-same = Le nœud { $writer } a atteint cette position par un autre ordre de coups et a mémorisé « { $found } » pour { $player } : rien n'a donc été exploré ici.
explain-hit-equivalent = Le nœud { $writer } a rencontré une position équivalente et a mémorisé « { $found } » pour { $player } : rien n'a donc été exploré ici.
explain-hit-either = Le nœud { $writer } a rencontré cette position, ou une position équivalente, et a mémorisé « { $found } » pour { $player } : rien n'a donc été exploré ici.
explain-win-found = { $decision ->
    [cell] L'une des cases donne la victoire à { $player }, qui ne peut faire mieux : les suivantes n'ont donc pas été essayées.
   *[piece] L'une des pièces donne la victoire à { $player }, qui ne peut faire mieux : les suivantes n'ont donc pas été essayées.
}
explain-win-found-by = { $decision ->
    [cell] { $skipped ->
        [one] La case { $chosen } donne la victoire à { $player }, qui ne peut faire mieux : la dernière case n'a donc pas été essayée.
       *[other] La case { $chosen } donne la victoire à { $player }, qui ne peut faire mieux : les { $skipped } cases restantes n'ont donc pas été essayées.
    }
   *[piece] { $skipped ->
        [one] Donner la pièce { $chosen } fait gagner { $player }, qui ne peut faire mieux : la dernière pièce n'a donc pas été essayée.
       *[other] Donner la pièce { $chosen } fait gagner { $player }, qui ne peut faire mieux : les { $skipped } pièces restantes n'ont donc pas été essayées.
    }
}
explain-draw-reached = { $decision ->
    [cell] { $opponent } peut déjà forcer la nulle dans une autre branche, et l'une des cases assure au moins la nulle à { $player } : les suivantes n'ont donc pas été essayées.
   *[piece] { $opponent } peut déjà forcer la nulle dans une autre branche, et l'une des pièces assure au moins la nulle à { $player } : les suivantes n'ont donc pas été essayées.
}
explain-draw-reached-by = { $decision ->
    [cell] { $skipped ->
        [one] { $opponent } peut déjà forcer la nulle dans une autre branche, et la case { $chosen } assure au moins la nulle à { $player } : la dernière case n'a donc pas été essayée.
       *[other] { $opponent } peut déjà forcer la nulle dans une autre branche, et la case { $chosen } assure au moins la nulle à { $player } : les { $skipped } cases restantes n'ont donc pas été essayées.
    }
   *[piece] { $skipped ->
        [one] { $opponent } peut déjà forcer la nulle dans une autre branche, et donner la pièce { $chosen } assure au moins la nulle à { $player } : la dernière pièce n'a donc pas été essayée.
       *[other] { $opponent } peut déjà forcer la nulle dans une autre branche, et donner la pièce { $chosen } assure au moins la nulle à { $player } : les { $skipped } pièces restantes n'ont donc pas été essayées.
    }
}
explain-nothing-better = { $decision ->
    [cell] { $player } peut déjà forcer la nulle dans une autre branche, et aucune case ne fait mieux ici : ce nœud vaut au mieux la nulle.
   *[piece] { $player } peut déjà forcer la nulle dans une autre branche, et aucune pièce ne fait mieux ici : ce nœud vaut au mieux la nulle.
}
explain-all-tried = { $decision ->
    [cell] { $moves ->
        [1] Il ne reste qu'une case à { $player }, et elle lui vaut { $found }.
        [2] { $player } a essayé les deux cases, et la meilleure lui vaut { $found }.
       *[other] { $player } a essayé les { $moves } cases, et la meilleure lui vaut { $found }.
    }
   *[piece] { $moves ->
        [1] Il ne reste qu'une pièce à { $player }, et elle lui vaut { $found }.
        [2] { $player } a essayé les deux pièces, et la meilleure lui vaut { $found }.
       *[other] { $player } a essayé les { $moves } pièces, et la meilleure lui vaut { $found }.
    }
}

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
