## The exam's search

trace-unknown-technique = technique « { $name } » inconnue : écrivez none, ou une liste tirée de pruning,memo,symmetry,ordering
trace-bad-table-size = le nombre d'emplacements doit être un nombre premier au plus égal à { $largest }, comme 101 ou 16777259
rung-name-bare = récurrence seule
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
example-lesson-pruning = La première case assure la nulle à Droite : α, ce qui lui est acquis, monte à 0. Il suffit ensuite de montrer qu'un coup ne fait pas mieux. Dès que Gauche a une réponse qui assure la nulle, l'autre case est élaguée. Le résultat n'est qu'une borne, « ≤ 0 » : la case élaguée ferait même gagner Gauche, mais cela ne change rien.
example-lesson-memo = Deux pièces posées dans un ordre ou dans l'autre donnent le même plateau. La première visite range son résultat à l'emplacement s mod S ; la seconde l'y retrouve, comme le montre la flèche, et n'explore rien. L'emplacement ne garde du code que s mod 2⁵⁶, ce qui suffit à le reconnaître. Avec l'élagage, certaines entrées ne sont que des bornes.
example-lesson-symmetry = Indexée par la forme normale, la table répond aussi pour une position seulement équivalente à une position déjà vue. À un renommage près, ce plateau est sa propre image dans un miroir : cela arrive donc souvent dans cet arbre. Mais ce plateau est une exception : en fin de partie, la plupart n'ont aucune symétrie, et les formes normales ne font alors presque rien gagner.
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
explain-line-completed = { $player } vient de compléter un alignement et gagne.
explain-full-board = Le plateau est plein, sans alignement gagnant : la partie est nulle.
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
    [cell] { $player } peut déjà forcer la nulle dans une autre branche, et aucune case ne lui rapporte davantage ici.
   *[piece] { $player } peut déjà forcer la nulle dans une autre branche, et aucune pièce ne lui rapporte davantage ici.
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
trace-bad-order = l'ordre doit être best ou worst
example-name-recurrence = La récurrence
example-name-slots = Une petite table
example-name-bounds = Pourquoi des bornes
example-name-fault = L'erreur classique
example-name-order = L'ordre des coups
example-lesson-recurrence = Chaque joueur choisit le coup qui l'arrange. Les valeurs sont ici celles de Droite, qui prend donc le max, et Gauche le min : c'est le min-max. Le g du sujet est la même valeur, changée de signe quand Gauche doit jouer. La première pièce ferait gagner Gauche : Droite donne la seconde, et obtient la nulle. Appuyez sur Espace pour suivre le calcul.
example-lesson-slots = La même recherche, avec 7 emplacements. Deux positions tombent au même endroit, et la nouvelle entrée écrase l'ancienne. La table aurait répondu pour le nœud sélectionné, qui doit être exploré de nouveau : on perd du temps, mais la valeur reste juste. Appuyez sur Espace pour voir la table se remplir.
example-lesson-bounds = Avec l'élagage, un résultat peut n'être qu'une borne : la table mémorise donc « = v », « ≥ 0 » ou « ≤ 0 ». La première visite de cette position a prouvé « ≤ 0 », ce qui lui suffisait. La seconde a besoin d'en savoir plus, voit que l'entrée est une borne, et reprend la recherche : la valeur est −1.
example-lesson-fault = La même recherche, mais « ≤ 0 » est mémorisé comme « = 0 ». La seconde visite s'y fie, et prend une position perdue pour une nulle. L'erreur remonte jusqu'à la racine, qui trouve 0 alors que la valeur est −1. Voilà pourquoi la table doit distinguer les bornes des valeurs.
example-lesson-order = L'élagage dépend de l'ordre. Avec le pire coup d'abord, tous les nœuds jaunes sont inutiles. Avec le meilleur, l'arbre est minimal : un coup pour le gagnant, et toutes les réponses.
explain-bound-unused = La table ne contenait que « { $found } » pour { $player }, d'après le nœud { $writer }. Cette borne ne suffit pas ici : la recherche a donc été reprise.
explain-false-hit-of-bound = Le nœud { $writer } n'avait prouvé que « { $bound } » pour { $player }, mais a mémorisé « { $given } ». Ce nœud s'y est fié, alors que sa vraie valeur est { $right }.
explain-false-hit = Le nœud { $writer } a mémorisé « { $given } » pour { $player }. Ce nœud s'y est fié, alors que sa vraie valeur est { $right }.
futile-pruning = L'élagage ne fait presque rien gagner ici : il ne reste presque jamais de coup à essayer après celui qui permet de conclure.
futile-nothing-stored = La table ne fait rien gagner ici : après la racine, aucune position n'a assez de cases vides pour être mémorisée.
futile-memo = { $hits ->
        [0] La table ne fait rien gagner ici : aucune de ses { $probes } consultations n'a abouti.
       *[other] La table ne fait presque rien gagner ici : sur { $probes } consultations, elle en a résolu { $hits }.
    } Une position ne revient que si deux pièces ont été posées dans l'autre ordre, et il reste alors peu de choses à mémoriser.
futile-symmetry =
    { $hits ->
        [0] Les symétries ne font rien gagner ici : les formes normales n'ont apporté aucune réponse de plus
        [one] Les symétries ne font presque rien gagner ici : les formes normales ont apporté { $hits } réponse de plus
       *[other] Les symétries ne font presque rien gagner ici : les formes normales ont apporté { $hits } réponses de plus
    }. Si la racine n'a pas elle-même de symétrie, ses descendants ne sont presque jamais équivalents.
futile-ordering = Le tri des coups ne fait presque rien gagner ici : ce n'est qu'une heuristique, et l'ordre croissant se trouve faire à peu près aussi bien, voire mieux.
inspect-order-stopped = arrêt pendant le calcul de l'ordre, qui demande la valeur de chaque coup : augmentez --max-nodes pour aller plus loin
help-inspect-order = Essayer d'abord le meilleur ou le pire coup, en connaissant leurs valeurs : best ou worst
help-inspect-bounds-as-values = Commettre l'erreur classique, qui est de mémoriser les bornes comme des valeurs, et signaler la première réponse fausse de la table
