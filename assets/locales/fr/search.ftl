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

## The command inspect

inspect-stopped = { $nodes ->
    [one] arrêt après { $nodes } nœud, sur un total estimé à { $estimate } : augmentez --max-nodes pour aller plus loin
   *[other] arrêt après { $nodes } nœuds, sur un total estimé à { $estimate } : augmentez --max-nodes pour aller plus loin
}
inspect-estimate = { $units },{ $tenths } × 10^{ $exponent }
help-inspect = Lancer la recherche du sujet avec certaines de ses techniques, et afficher ses statistiques
help-inspect-with = none, ou un choix parmi pruning,memo,symmetry,ordering
help-inspect-max-nodes = Abandonner au-delà de ce nombre de nœuds
help-inspect-table-size = Le nombre d'emplacements de la table de mémorisation, qui doit être premier
help-inspect-store-from = Ne mémoriser que les nœuds de choix d'une pièce qui ont au moins ce nombre de cases vides
help-inspect-note = Un nœud est une évaluation de g, racine comprise. Si la limite est atteinte, la valeur est null et le code de retour vaut 1.
