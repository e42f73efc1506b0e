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
rearrangement-plain = Lignes et colonnes restent dans l'ordre.
rearrangement-middle-swap = L'échange central permute les lignes 1 et 2, ainsi que les colonnes 1 et 2.
rearrangement-inside-out = L'échange bord-centre permute les lignes 0 et 1, les lignes 2 et 3, et de même les colonnes.
rearrangement-both = L'échange central est suivi de l'échange bord-centre.
relabelling-invert = inverser { $attributes }
relabelling-swap = échanger { $attributes }
relabelling-rotate = décaler { $attributes }
relabelling-becomes = { $first } → { $second }
