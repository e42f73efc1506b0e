progress-cancelled = calcul annulé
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
difference-hand = une seule des deux positions a une pièce en main
difference-cells = aucune symétrie du plateau ne fait coïncider les cases occupées
difference-pieces = les cases coïncident, mais aucun renommage ne fait coïncider les pièces

## The exam's search

trace-unknown-technique = technique « { $name } » inconnue : écrivez none, ou une liste tirée de pruning,memo,symmetry,ordering
trace-bad-table-size = le nombre d'emplacements doit être un nombre premier au plus égal à { $largest }, comme 101 ou 16777259
