## The search

search-running = Recherche en cours…
search-root = La position actuelle
search-value = g = { $value } pour { $player }
search-out-of-nodes = Elle s'est arrêtée après { $count } nœuds ; il en faudrait de l'ordre de { $estimate }.
search-out-of-nodes-meaning = La recherche s'est arrêtée après { $count } nœuds. L'estimation n'est qu'un ordre de grandeur.
search-more = Permettre dix fois plus de nœuds
search-more-meaning = Relancer la recherche avec { $count } nœuds.
search-hidden = L'arbre vous dirait qui gagne la partie en cours.

## Settings and examples

settings-techniques = Techniques
settings-pruning = Élagage
settings-pruning-meaning = Alpha-bêta : cesser d'essayer des coups dès que les autres ne peuvent plus rien changer.
settings-memo = Mémorisation
settings-memo-meaning = Retenir les résultats dans une table de hachage, d'après le code s : c'est la mémoïsation.
settings-memo-needed = Les symétries ont besoin de la table.
settings-symmetry = Symétries
settings-symmetry-meaning = Indexer la table par la forme normale, pour que les positions équivalentes partagent une entrée.
settings-slots = Le nombre d'emplacements de la table
settings-store-from = Cases vides, au moins
settings-store-from-meaning = Une position n'est mémorisée que si elle a au moins ce nombre de cases vides
settings-nodes = Nœuds, au plus
settings-budget = Le nombre maximal de nœuds

## The tree

tree-name = L'arbre de recherche
tree-opening = Ouverture d'un sous-arbre…
node-root = racine
node-name = Nœud { $id } : { $name }, { $value }, { $ending }
node-pruned = { $name } : élagué
node-not-reached = { $name } : non atteint
node-unfold = Déplier le nœud { $id }
overview-name = Vue d'ensemble de l'arbre
overview-width = Plus un bloc est large, plus il contient de nœuds.
overview-block =
    { $name } : { $count ->
        [one] { $count } nœud
       *[other] { $count } nœuds
    }
overview-zoom = Agrandir le nœud sélectionné
overview-whole = Tout l'arbre
replay-reached = Nœuds atteints
detail-picture = Le nœud sélectionné
detail-turn-meaning = Le joueur qui doit jouer au nœud sélectionné
detail-not-finished = La recherche n'a pas encore fini ce nœud.
detail-go-to-writer = Aller au nœud { $id }, qui l'a mémorisé
detail-symmetry =
    De ce nœud à celui-ci :
    ρ = { $rho }
    π = { $pi }
detail-node = Nœud { $id }
detail-node-meaning = Les nœuds sont numérotés à partir de 0, dans l'ordre de la recherche.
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

ladder-title = Ce que chaque technique fait gagner sur cette position
ladder-running = Comparaison des techniques…
ladder-estimate = ≈ { $estimate }
growth-title = Nœuds par position quand d diminue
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
do-select-parent = Nœud parent
do-select-parent-help = Remonter d'un coup vers la racine.
do-select-child = Premier fils
do-select-child-help = Le nœud est déplié au besoin.
do-select-root = Racine
do-select-root-help = La position actuelle.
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
do-next-table-hit = Lecture suivante dans la table
do-next-table-hit-help = Aller au prochain nœud pour lequel la table répond.
do-leave-replay = Résultat
do-leave-replay-help = Quitter le déroulé et montrer la recherche terminée.
tip-tree = Cliquez sur un nœud pour le faire expliquer, double-cliquez pour l'ouvrir ou le fermer. Faites défiler pour voir la suite. F9 : présenter.
tip-figures = Chaque nombre vient d'une recherche réellement effectuée. Survolez-le pour savoir ce qu'il mesure.
search-value-unknown = g = ?
search-so-far =
    { $count ->
        [one] { $count } nœud jusqu'ici
       *[other] { $count } nœuds jusqu'ici
    }
search-right-value = en réalité { $value }
search-order-out-of-nodes = Trier les coups dans cet ordre demande trop de nœuds.
search-side-by-side = Côte à côte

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
settings-more = Autres réglages
settings-size = S = { $slots }
settings-order = L'ordre des coups
settings-of-first = Première recherche : { $name }
settings-of-second = Seconde recherche : { $name }
order-increasing = Coups par ordre croissant
order-rule-of-thumb = Coups prometteurs d'abord
order-best = Meilleur coup d'abord
order-worst = Pire coup d'abord
example-numbered = { $number }. { $name }
example-leave = Quitter les leçons
example-next = Leçon suivante
example-previous = Leçon précédente
example-restore = Rétablir les réglages de cette leçon

## The drawing, the selected node and the table

tree-caption = { $position } · { $settings }
node-name-extra = Nœud { $id } : { $name }, { $value }, { $ending }, évité par l'autre recherche
node-name-unfinished = Nœud { $id } : { $name }, inachevé
node-hit = table
legend-best-line = meilleure suite
legend-unfinished = en cours
legend-pruned = coupure, élagué
legend-table = table : écrit ou relu
legend-extra = évité par l'autre recherche
replay-speed = { $steps }/s
replay-speed-name = Pas par seconde
detail-node-of-size =
    { $count ->
        [one] Nœud { $id }, une feuille
       *[other] Nœud { $id }, dont le sous-arbre compte { $count } nœuds
    }
detail-alpha = ce que { $player } a déjà obtenu ailleurs
detail-beta = ce que { $opponent } peut déjà imposer à { $player }
detail-window = Dès que α atteint β, les autres coups sont inutiles.
slot-key-title = Sa clé dans la table (oral, Q6)
slot-key-injective = L'emplacement a ne garde que b. Comme S est un nombre premier impair et que S · 2⁵⁶ > 2⁸⁰, le théorème des restes chinois redonne { $key } :
slot-key-small-table = Avec S inférieur à 2²⁴, a et b ne détermineraient pas { $key } : cette table garde donc les clés entières.
slots-title = La table : { $filled } sur { $size } emplacements
slots-title-early = La table après ses { $limit } premières écritures
slot-empty = vide
slot-written = du nœud { $id }
slot-overwritten = nœud { $id }, à la place du { $lost }
slot-name = Emplacement { $slot } : { $finding } { $origin }

## What each technique saves

ladder-saved = Gain
ladder-saved-meaning = Les nœuds de la ligne précédente, divisés par ceux-ci.
ladder-factor = × { $factor }
ladder-time = Durée
ladder-time-meaning = La recherche seule, sur un seul cœur, répétée jusqu'à ce que son meilleur temps soit stable.
growth-reach = { $rung } : jusqu'à d = { $pieces }
growth-lesson = Le tri essaie d'abord les cases gagnantes, puis celles qui laissent le moins de pièces sans danger. Les coups qui perdent aussitôt viennent en dernier. Le solveur rapide ne garde en outre que les caractéristiques communes de chaque alignement.
growth-empty-board = Sans limite, le solveur rapide atteint d = 0 : le plateau vide donne une partie nulle, donc aucun joueur n'a de stratégie gagnante.

## Walking and stepping

do-select-left = Nœud de gauche
do-select-right = Nœud de droite
do-select-beside-help = À la même profondeur.
do-step-over = Passer le sous-arbre
do-step-over-help = Aller à la fin de ce nœud, ou du suivant, sans parcourir son sous-arbre.
settings-fault-needs = Seule une recherche avec élagage et mémorisation a des bornes à mémoriser.
settings-joined = { $earlier } · { $name }
settings-bare = Récurrence seule
settings-fault-name = Bornes prises pour valeurs
legend-false = résultat faux
example-for-oral = { $title } (oral, Q{ $question })
node-number = n°{"\u00a0"}{ $id }
ladder-other-order = Votre recherche essaie les coups dans un autre ordre : son nombre de nœuds est donc différent. Ces lignes les essaient par ordre croissant, jusqu'à « + tri des coups ».
growth-how-far = En { $nodes } nœuds, la recherche du sujet descend à d = { $paper }, à d = { $ordered } avec le tri des coups, et le solveur rapide à d = { $fast }.
growth-empty-board-decided = Sans limite, le solveur rapide atteint d = 0 : sur le plateau vide, g = { $value }.
growth-empty-board-hidden = Sans limite, le solveur rapide atteint d = 0. Votre partie en est là et les indications sont désactivées : sa valeur est donc masquée.
export = Exporter…
lessons = Leçons
slots = Le contenu de la table
overview = Vue d'ensemble de l'arbre
fold-more = { $count } autres coups
fold-pruned = élagués
fold-not-reached = non atteints
search-convention = Toutes les valeurs sont celles de { $player }, qui prend le max. { $opponent } prend le min.
search-too-large = Cette position est trop grande pour la recherche du sujet
search-follow = Avancer jusqu'à une position assez petite
search-following = Calcul de la meilleure suite…
search-give-up = Abandonner et voir la solution
detail-value = Valeur : { $value }
detail-value-for = pour { $player }
detail-recurrence = { $player } prend { $operation }({ $values }).
detail-search-here = Chercher à partir d'ici
stats-saved = Avec ces techniques, on passe de { $bare } nœuds à { $count }.
stats-saved-of-estimate = Avec ces techniques, on passe d'environ { $bare } nœuds à { $count }.
stats-bare =
    { $count ->
        [one] La récurrence seule visite { $count } nœud.
       *[other] La récurrence seule visite { $count } nœuds.
    }
