## The search

search-this-position = Partir de la position courante
search-running = Recherche en cours…
search-root = Position de départ
search-root-meaning = La racine de cette recherche. Elle ne change que si vous le demandez.
search-value = g = { $value } pour { $player }
search-value-meaning = La valeur de la racine : 1 pour une victoire, 0 pour une partie nulle, −1 pour une défaite.
search-cost =
    { $count ->
        [one] { $count } nœud
       *[other] { $count } nœuds
    }, { $time }
search-out-of-nodes = Pas de valeur : il faudrait environ { $estimate } nœuds.
search-out-of-nodes-meaning = La recherche s'est arrêtée après { $count } nœuds. L'estimation n'est qu'un ordre de grandeur.
search-more = Limite × 10
search-more-meaning = Relancer la recherche avec { $count } nœuds.
search-hidden = Cette recherche pourrait atteindre une position de la partie en cours, dont elle dévoilerait les valeurs.

## Settings and examples

settings-techniques = Techniques
settings-pruning = Élagage
settings-pruning-meaning = Alpha-bêta : cesser d'essayer des coups dès que les autres ne peuvent plus rien changer.
settings-memo = Mémorisation
settings-memo-meaning = Retenir les résultats dans une table, d'après le code s.
settings-memo-needed = Les symétries ont besoin de la table.
settings-symmetry = Symétries
settings-symmetry-meaning = Indexer la table par la forme normale, pour que les positions équivalentes partagent une entrée.
settings-ordering = Tri des coups
settings-ordering-meaning = D'abord les cases gagnantes, puis celles qui laissent le moins de pièces sans danger. En dernier, les pièces qui font gagner l'adversaire.
settings-table = Table
settings-slots = Le nombre d'emplacements de la table
settings-slots-meaning = S, le nombre d'emplacements, est premier. Une petite table garde les clés entières et montre des écrasements.
settings-store-from = Cases vides, au moins
settings-store-from-meaning = Seuls sont mémorisés les nœuds de choix qui ont au moins ce nombre de cases vides
settings-limit = Limite
settings-nodes = Nœuds
settings-budget = Le nombre maximal de nœuds
settings-examples = Exemples
examples-title = Observer la recherche du sujet
examples-introduction = Le sujet construit sa recherche par étapes. Chaque exemple illustre une technique : lancez-le, puis désactivez cette technique et comparez.
example-name = Exemple : { $name }
example-run = Lancer
example-run-name = Lancer l'exemple : { $name }

## The tree

tree-name = L'arbre de recherche
tree-reset = Recentrer la vue
tree-opening = Ouverture d'un sous-arbre…
tree-opening-meaning = La recherche est rejouée depuis la racine pour ouvrir cette partie de l'arbre.
node-root = racine
node-name = Nœud { $id } : { $facts }
node-chooses = { $player } choisit
node-has-placed = { $player } a posé
node-finding = g { $finding }
node-unfinished = inachevé
node-searching = en cours
node-pruned = { $name } : élagué
node-not-reached = { $name } : non atteint
node-fold = Replier le nœud { $id }
node-unfold = Déplier le nœud { $id }
overview-name = Vue d'ensemble de l'arbre : la largeur mesure le travail
overview-width = La largeur mesure le travail.
overview-block =
    { $name } : { $count ->
        [one] { $count } nœud
       *[other] { $count } nœuds
    }
overview-best-line = meilleure suite
overview-zoom = Agrandir le nœud sélectionné
overview-whole = Tout l'arbre
replay-reached = Nœuds atteints
detail-picture = Le nœud sélectionné
detail-turn-meaning = Qui a le trait au nœud sélectionné
detail-not-finished = À cet instant du déroulé, la recherche n'a pas fini ce nœud.
detail-go-to-writer = Aller au nœud { $id }, qui l'a mémorisé
detail-symmetry =
    De ce nœud à celui-ci :
    ρ = { $rho }
    π = { $pi }
detail-node = Nœud
detail-node-meaning = Les nœuds sont numérotés dans l'ordre de la recherche, à partir de 0.
detail-depth = Niveau
detail-depth-meaning = Le nombre de coups depuis la racine, choix et poses confondus.
detail-size = Taille
detail-size-meaning = Ce nœud et tous ses descendants.
detail-alpha-meaning = Ce dont ce joueur est déjà assuré, ailleurs ou par un coup déjà essayé.
detail-beta-meaning = Ce à quoi l'adversaire peut limiter ce joueur. L'atteindre provoque une coupure.
detail-value-meaning = La valeur pour le joueur qui a le trait, ou une borne de cette valeur.
detail-open = Voir sur le plateau
detail-export = DOT…
detail-export-meaning = Enregistrer le sous-arbre de ce nœud pour Graphviz, jusqu'à { $limit } nœuds.

## Statistics

stats-figure = { $name } : { $figure }
stats-nodes = Nœuds
stats-nodes-meaning = Les évaluations de g(γ) ou de g(γ, p), racine comprise.
stats-cut-offs = Coupures
stats-cut-offs-meaning = Les nœuds quittés sans avoir essayé tous les coups.
stats-first-move = Dès le premier coup
stats-first-move-meaning = La part des coupures pour lesquelles un seul coup a suffi.
stats-later = Plus tard
stats-pruned = Coups élagués
stats-pruned-meaning = Les coups que les coupures ont évité d'essayer.
stats-branching = Facteur de branchement
stats-branching-meaning = Le nombre de fils par nœud d'un arbre régulier de même taille et de même hauteur.
stats-probes = Consultations
stats-probes-meaning = Les consultations de la table.
stats-hits = Réponses de la table
stats-hits-meaning = Les consultations qui ont suffi à conclure.
stats-stores = Écritures
stats-stores-meaning = Les entrées écrites dans la table.
stats-overwrites = Écrasements
stats-overwrites-meaning = Les entrées écrites sur celle d'une autre position.
stats-time = Durée
stats-time-meaning = Sur un seul cœur, enregistrement de l'arbre compris.
stats-nodes-by-depth = Nœuds par niveau
stats-cut-offs-by-depth = Coupures par niveau
stats-depth-axis = coups depuis la racine
stats-bar = { $name } : { $count } au niveau { $depth }

## Compare

ladder-title = Les techniques une à une, sur cette position
ladder-running = Comparaison des techniques…
ladder-log-scale = échelle log.
ladder-estimate = ≈ { $estimate }
growth-title = Nœuds par position quand d diminue : question 10 de l'oral
growth-running = Mesure de la croissance…
growth-meaning = Moyenne sur les { $count } premières positions γ(n, d) non gagnantes. Une courbe s'arrête quand le total de leurs nœuds dépasse le cinquième de la limite.
growth-axis = d, le nombre de pièces posées
growth-point =
    { $rung }
    d = { $pieces } : { $count } nœuds
growth-plot = Graphique du nombre de nœuds en fonction de d
ladder-estimated = Un nombre précédé de ≈ n'est qu'un ordre de grandeur : cette recherche a atteint la limite de nœuds.

## Pages and commands

page-tree = Arbre
page-statistics = Statistiques
page-ladder = Comparer
do-select-parent = Nœud parent
do-select-parent-help = Remonter d'un coup vers la racine.
do-select-child = Premier fils
do-select-child-help = Le nœud est déplié au besoin.
do-select-above = Nœud au-dessus
do-select-above-help = À la même profondeur.
do-select-below = Nœud en dessous
do-select-below-help = À la même profondeur.
do-select-root = Racine
do-select-root-help = La position de départ de la recherche.
do-fold-node = Replier ou déplier
do-fold-node-help = Le nœud sélectionné.
do-play-replay = Lecture ou pause
do-play-replay-help = Rejouer la recherche dans l'ordre où elle s'est déroulée.
do-restart-replay = Rejouer depuis le début
do-restart-replay-help = Seule la racine est atteinte.
do-step-back = Un pas en arrière
do-step-back-help = Revenir à l'instant précédent.
do-step-forward = Un pas en avant
do-step-forward-help = Jusqu'à l'entrée dans un nœud ou sa sortie.
do-next-cut-off = Coupure suivante
do-next-cut-off-help = Parmi les nœuds conservés. Dépliez un nœud pour en voir plus.
do-next-table-hit = Réponse suivante de la table
do-next-table-hit-help = Parmi les nœuds conservés. Dépliez un nœud pour en voir plus.
do-leave-replay = Résultat
do-leave-replay-help = Quitter le déroulé et montrer la recherche terminée.
tip-tree = Glissez pour déplacer l'arbre ; la molette zoome. Les flèches le parcourent ; un double clic ou Entrée replie un nœud.
tip-figures = Chaque nombre vient d'une recherche réellement effectuée. Survolez-le pour savoir ce qu'il mesure.
