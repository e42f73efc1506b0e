## The search

search-this-position = Partir de la position courante
search-running = Recherche en cours…
search-root = Position de départ
search-root-meaning = La position de départ de la recherche. Elle ne change que si vous le demandez.
search-value = g = { $value } pour { $player }
search-value-meaning = La valeur de la racine : 1 pour une victoire, 0 pour une partie nulle, −1 pour une défaite.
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
settings-slots = Le nombre d'emplacements de la table
settings-store-from = Cases vides, au moins
settings-store-from-meaning = Seuls sont mémorisés les nœuds de choix qui ont au moins ce nombre de cases vides
settings-nodes = Nœuds
settings-budget = Le nombre maximal de nœuds
examples-title = Observer la recherche du sujet
examples-introduction = Le sujet construit sa recherche par étapes. Un court parcours les présente, chacune sur un petit arbre. Il ne modifie pas vos réglages.
example-run-name = Lancer l'exemple : { $name }

## The tree

tree-name = L'arbre de recherche
tree-opening = Ouverture d'un sous-arbre…
node-root = racine
node-name = Nœud { $id } : { $name }, { $value }, { $ending }
node-pruned = { $name } : élagué
node-not-reached = { $name } : non atteint
node-unfold = Déplier le nœud { $id }
overview-name = Vue d'ensemble de l'arbre : la largeur mesure le travail
overview-width = La largeur mesure le travail.
overview-block =
    { $name } : { $count ->
        [one] { $count } nœud
       *[other] { $count } nœuds
    }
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
detail-node = Nœud { $id }
detail-node-meaning = Les nœuds sont numérotés dans l'ordre de la recherche, à partir de 0. La taille compte ce nœud et tous ses descendants.
detail-open = Voir sur le plateau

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
stats-nodes-by-depth = Nœuds par niveau
stats-cut-offs-by-depth = Coupures par niveau
stats-depth-axis = coups depuis la racine
stats-bar = { $name } : { $count } au niveau { $depth }

## Compare

ladder-title = Les techniques une à une, sur cette position
ladder-running = Comparaison des techniques…
ladder-estimate = ≈ { $estimate }
growth-title = Nœuds par position quand d diminue : question 10 de l'oral
growth-running = Mesure de la croissance…
growth-meaning = Moyenne sur les { $count } premières positions γ(n, d) non gagnantes. Une courbe s'arrête quand leur total dépasse { $nodes } nœuds. Les courbes sont un peu décalées, pour qu'aucune n'en cache une autre.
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
do-next-cut-off-help = Aller au prochain nœud quitté sans avoir essayé tous ses coups.
do-next-table-hit = Réponse suivante de la table
do-next-table-hit-help = Aller au prochain nœud pour lequel la table répond.
do-leave-replay = Résultat
do-leave-replay-help = Quitter le déroulé et montrer la recherche terminée.
tip-tree = Glissez pour déplacer l'arbre ; la molette zoome. Les flèches le parcourent ; un double clic ou Entrée replie un nœud.
tip-figures = Chaque nombre vient d'une recherche réellement effectuée. Survolez-le pour savoir ce qu'il mesure.
search-value-unknown = g = ?
search-so-far =
    { $count ->
        [one] { $count } nœud jusqu'ici
       *[other] { $count } nœuds jusqu'ici
    }
search-right-value = en réalité { $value }
search-order-out-of-nodes = Pas de valeur : trouver cet ordre demande trop de nœuds.
search-side-by-side = Côte à côte
search-alone = Une seule recherche

## The classic fault

fault-on = Les bornes sont mémorisées comme des valeurs.
fault-wrong = Les bornes sont mémorisées comme des valeurs, et le résultat est faux.
fault-lucky =
    Les bornes sont mémorisées comme des valeurs : { $count ->
        [one] { $count } réponse de la table est fausse
       *[other] { $count } réponses de la table sont fausses
    }, et le résultat n'est juste que par chance.
fault-unfinished =
    Les bornes sont mémorisées comme des valeurs : { $count ->
        [one] { $count } réponse de la table est fausse
       *[other] { $count } réponses de la table sont fausses
    }.
fault-harmless = Les bornes sont mémorisées comme des valeurs, mais aucune réponse de la table n'est fausse ici.
fault-go-to-cause = Voir la réponse en cause
fault-go-to-first = Voir la première réponse fausse

## Order, limits and the guided path

settings-fault = Bornes prises pour valeurs
settings-fault-meaning = L'erreur classique : « au moins la nulle » et « au mieux la nulle » sont mémorisés comme « la nulle ». Seule cette recherche est touchée.
settings-more = Table et limite
settings-size = S = { $slots }
settings-order = L'ordre des coups
settings-viewpoint = Point de vue
settings-of-first = Réglages de la première recherche
settings-of-second = Réglages de la seconde recherche
order-increasing = Coups par ordre croissant
order-rule-of-thumb = Coups prometteurs d'abord
order-best = Meilleur coup d'abord
order-worst = Pire coup d'abord
examples-path = Parcours guidé
examples-start = Commencer le parcours
example-numbered = { $number }. { $name }
example-demonstration = Une démonstration
example-leave = Quitter et retrouver mes réglages
example-next = Exemple suivant
example-previous = Exemple précédent
example-restore = Rétablir les réglages de cet exemple

## The drawing, the selected node and the table

tree-fit = Ajuster l'arbre à la vue
tree-caption = { $position } · { $settings }
tree-export = Exporter l'arbre…
tree-export-meaning = Enregistrer l'arbre affiché en SVG, ou le sous-arbre du nœud sélectionné pour Graphviz, jusqu'à { $limit } nœuds.
node-name-extra = Nœud { $id } : { $name }, { $value }, { $ending }, évité par l'autre recherche
node-name-unfinished = Nœud { $id } : { $name }, inachevé
node-gives = { $player } donne
node-hit = table
legend-wins = coup gagnant ▲
legend-loses = coup perdant ▼
legend-best-line = meilleure suite
legend-unfinished = en cours
legend-pruned = coupure, élagué
legend-table = table : écrit ou relu
legend-extra = évité par l'autre recherche
replay-speed = { $steps }/s
replay-speed-name = Pas par seconde
detail-node-of-size = Nœud { $id }, taille { $count }
detail-value-in-hand = La valeur pour { $player }, qui tient p et doit la poser.
detail-value-choosing = La valeur pour { $player }, qui vient de poser et choisit ensuite.
detail-recurrence-meaning = La récurrence, avec ce que chaque coup rapporte au joueur qui a le trait. Le signe change quand une pièce est donnée.
detail-alpha = ce dont { $player } a déjà l'assurance
detail-beta = ce à quoi { $opponent } peut limiter { $player }
detail-window = Dès que α atteint β, les autres coups sont inutiles.
slot-key-title = Sa clé dans la table (oral, Q6)
slot-key-injective = L'emplacement a ne garde que b. Comme S est premier impair et que S · 2⁵⁶ > 2⁸⁰, le théorème chinois redonne { $key } :
slot-key-small-table = Avec S inférieur à 2²⁴, a et b ne détermineraient pas { $key } : cette table garde donc les clés entières.
slots-title = La table : { $filled } sur { $size } emplacements
slots-title-early = La table après ses { $limit } premières écritures
slot-empty = vide
slot-written = pour { $player }, nœud { $id }
slot-overwritten = pour { $player }, nœud { $id }, remplace le nœud { $lost }
slot-name = Emplacement { $slot } : { $finding } { $origin }

## What each technique saves

ladder-saved = Gain
ladder-saved-meaning = Les nœuds de la ligne précédente, divisés par ceux-ci.
ladder-factor = × { $factor }
ladder-time = Durée
ladder-time-meaning = La recherche seule, sur un seul cœur, répétée jusqu'à ce que son meilleur temps soit stable.
ladder-waiting = Le chronométrage attend la fin des autres calculs de la fenêtre.
growth-reach = { $rung } : jusqu'à d = { $pieces }
growth-lesson = Le tri essaie d'abord les cases gagnantes, puis celles qui laissent le moins de pièces sans danger. Les cases qui n'en laissent aucune et les pièces qui font gagner l'adversaire viennent en dernier. Le solveur rapide ne garde en outre que ce que chaque alignement a encore en commun.
growth-empty-board = Sans limite, le solveur rapide atteint d = 0 : le plateau vide donne une partie nulle, donc aucun joueur n'a de stratégie gagnante.

## Walking and stepping

do-select-left = Nœud de gauche
do-select-right = Nœud de droite
do-select-beside-help = À la même profondeur.
do-step-over = Passer le sous-arbre
do-step-over-help = Aller à la fin de ce nœud, ou du suivant, sans parcourir son sous-arbre.
settings-fault-needs = Seule une recherche avec élagage et mémorisation a des bornes à mémoriser.
detail-value-seen = Pour { $player }, cela fait { $value }.
search-root-label = Racine
settings-joined = { $earlier } · { $name }
settings-bare = Récurrence seule
settings-fault-name = Bornes prises pour valeurs
settings-of-search = Réglages de la recherche
legend-not-reached = non atteint
legend-false = résultat faux
legend-window = α est { $alpha }, et β { $beta }. Dès que α atteint β, les autres coups sont inutiles.
search-value-alone = g = { $value }
example-for-oral = { $title } (oral, Q{ $question })
node-number = n°{"\u00a0"}{ $id }
search-give-up-puzzle = Abandonner le problème et voir la solution
search-give-up-exercise = Abandonner l'exercice et voir la solution
ladder-other-order = La recherche indiquée en haut essaie les coups dans un autre ordre, d'où son nombre de nœuds. Ces lignes les essaient par ordre croissant, jusqu'à « + tri des coups ».
growth-how-far = En { $nodes } nœuds, la recherche du sujet descend à d = { $paper }, à d = { $ordered } avec le tri des coups, et le solveur rapide à d = { $fast }.
growth-empty-board-decided = Sans limite, le solveur rapide atteint d = 0 : sur le plateau vide, g = { $value }.
growth-empty-board-hidden = Sans limite, le solveur rapide atteint d = 0. Votre partie en est là et les indications sont désactivées : sa valeur est donc masquée.
