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
