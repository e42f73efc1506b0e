## Explore

explore-raw = Images brutes
explore-best = Meilleur renommage
explore-count =
    { $size ->
        [one] { $size } position
       *[other] { $size } positions
    } dans la classe × { $fixing ->
        [one] { $fixing } symétrie qui la fixe
       *[other] { $fixing } symétries qui la fixent
    } = { $all } symétries = { $boards } × 384
explore-count-meaning = Chaque position de la classe est atteinte par autant de symétries qu'il y en a qui laissent celle-ci inchangée.
explore-why = Une symétrie du plateau envoie tout alignement sur un alignement. Elle permute les lignes de l'une des 8 façons qui gardent ensemble les deux du bord et les deux du milieu, applique aux colonnes la même permutation ou son reflet, et transpose ou non : 8 × 2 × 2 = 32.
explore-original = Position de départ
explore-original-meaning = La position courante
explore-image = Image
explore-image-meaning = L'image : la pièce p de la case c devient π(p) sur la case ρ(c).
explore-make-current = Prendre comme position courante
explore-cells = ρ : les cases
explore-pieces = π : les pièces
explore-value = g = { $value } pour { $player }. { $outcome }.
explore-value-finished = g = { $value } : la partie est finie.
explore-value-hidden = Sa valeur est masquée, car les indications sont désactivées.
explore-value-meaning = La valeur de l'image si chacun joue au mieux. Une symétrie de la règle du jeu ne la change jamais.
gallery-same = la position, renommée
gallery-gives-normal-form = donne la forme normale
gallery-plain = Lignes et colonnes restent dans l'ordre avant la symétrie du carré.
gallery-middle-swap = Avant la symétrie du carré, 1 ↔ 2 pour les lignes et les colonnes.
gallery-inside-out = Avant la symétrie du carré, 0 ↔ 1 et 2 ↔ 3 pour les lignes et les colonnes.
gallery-both = Avant la symétrie du carré, les deux échanges, dans cet ordre.
mapping-rho-meaning = La symétrie du plateau : choisissez-en une autre parmi les 32.
mapping-inverse = ρ⁻¹ = { $name }
mapping-own-inverse = ρ⁻¹ = ρ
mapping-inverse-meaning = La symétrie réciproque.
mapping-cells = Cases : C(c) → C(ρ(c))
mapping-lines = Alignements
mapping-line = { $line } → { $image }
relabel-meaning = La symétrie des pièces. ¬ signale une caractéristique inversée.
relabel-source = p{ $digit } ← { $source }
relabel-source-meaning = La caractéristique « { $target } » reçoit l'ancienne caractéristique « { $source } ».
relabel-up = Monter « { $attribute } »
relabel-down = Descendre « { $attribute } »
relabel-invert = inverser
relabel-invert-attribute = Inverser « { $attribute } »
relabel-best = Le meilleur
relabel-best-meaning = Le renommage qui rend s minimal pour ce ρ
relabel-reset = Identité
relabel-count = 4! ordres × 2⁴ inversions = 384

## Normal form

steps-see-in-explore = Voir cette symétrie dans Explorer
steps-start = La position
steps-move-cells = 1. Permuter les cases
steps-invert = 2. Inverser
steps-sort-words = 3. Trier les mots
steps-keep-least = 4. Garder le minimum
steps-picture = Cette étape
steps-picture-meaning = La position après cette étape
steps-start-why =
    Sa classe contient toutes ses images par les { $all } symétries. La forme normale est celle dont le code s est le plus petit : deux positions sont donc équivalentes si et seulement si elles ont la même forme normale.

    Inutile de tout essayer : pour chacune des { $boards } symétries du plateau, deux étapes donnent le meilleur renommage. Suivons celle qui l'emporte.
steps-move-cells-why =
    ρ = { $name }.

    Les cases occupées forment les 16 bits de poids fort de s : la bonne symétrie du plateau est donc parmi celles qui envoient les pièces sur les cases de plus petits numéros.
steps-invert-why = La première pièce, sur la case occupée de plus grand numéro, donne les bits suivants de s. On la ramène à P(0) en inversant, sur toutes les pièces : { $attributes }.
steps-invert-nothing = La première pièce, sur la case occupée de plus grand numéro, donne les bits suivants de s. Il n'y a rien à inverser pour la ramener à P(0).
steps-sort-why =
    Le mot wₖ est la caractéristique k lue sur les cases occupées, par numéros décroissants. p₃ a le plus grand poids et reçoit donc le plus petit mot : w₀ ≥ w₁ ≥ w₂ ≥ w₃.

    { $name }
steps-sort-nothing =
    Le mot wₖ est la caractéristique k lue sur les cases occupées, par numéros décroissants. p₃ a le plus grand poids et reçoit donc le plus petit mot : w₀ ≥ w₁ ≥ w₂ ≥ w₃.

    Ils sont déjà dans l'ordre.
steps-keep-least-why = Les mêmes étapes, pour chaque symétrie du plateau, donnent { $boards } codes. Le plus petit est h(γ).
steps-hand = La pièce en main est renommée elle aussi. Elle n'entre pas dans s et ne sert qu'à départager.
steps-before = avant
steps-after = après
steps-word-meaning = La caractéristique « { $attribute } » de chaque pièce, par numéros de case décroissants
conditions-title = Les trois conditions du sujet
conditions-claim = Selon la question 8 de l'oral, elles caractérisent la forme normale. Voici ce qu'il en est pour le plateau courant.
conditions-first = (i) La case occupée de plus grand numéro porte P(0).
conditions-second = (ii) w₀ ≥ w₁ ≥ w₂ ≥ w₃
conditions-third = (iii) Aucune symétrie du plateau ne diminue s à elle seule.
conditions-met = vérifiée
conditions-not-met = non vérifiée
conditions-is-normal = Le plateau courant est normalisé.
conditions-is-not-normal = Le plateau courant n'est pas normalisé.
conditions-paper-is-mistaken = Il vérifie pourtant les trois conditions : le sujet se trompe. Il faut renommer les pièces à nouveau pour chaque symétrie du plateau.
conditions-go-to-normal = Passer à la forme normale
conditions-counter-example = Afficher le contre-exemple
conditions-counter-example-meaning = Il vérifie les trois conditions sans être normalisé.

## Equivalence

equivalence-question = Question
equivalence-n = Le n de B
equivalence-previous = Position équivalente précédente
equivalence-next = Position équivalente suivante
equivalence-no-match = Le balayage n'en a pas trouvé d'autre de ce côté.
equivalence-gamma-meaning = γ(n, d) est formée des d premières pièces de la partie numéro n du sujet.
equivalence-field = Position { $letter }
equivalence-use-current = Prendre la position courante pour { $letter }
proof-equivalent = Équivalentes
proof-not-equivalent = Non équivalentes : { $reason }
proof-formula-meaning = La pièce p de la case c de A devient π(p) sur la case ρ(c) de B.
proof-cell = case
proof-piece = pièce
proof-normal-form = Forme normale de { $letter }
proof-normal-form-meaning = La position de plus petit code dans sa classe
scan-running = Balayage…
scan-title = Positions γ(n, { $pieces }) équivalentes à A
scan-range = n de 0 à
scan-last = N, le dernier n, jusqu'à un milliard
scan-hidden = Ce décompte est celui de la question 11 : il est masqué pendant l'entraînement.
scan-count =
    { $count ->
        [one] { $count } équivalente
       *[other] { $count } équivalentes
    }
scan-predicts = D'après la taille de la classe, on en attend { $amount } en moyenne.
scan-predicts-others = D'après la taille de la classe, on en attend { $amount } en moyenne, en plus de A.
scan-none-expected = Il est donc normal de n'en trouver aucune autre : dès d = 5, une classe n'est qu'une infime partie des positions.
scan-boards-alone = γ(n, d) n'ayant pas de pièce en main, seuls les plateaux sont comparés.
scan-list-limit = La liste donne les { $limit } premières ; la commande equiv les affiche toutes.
scan-found = trouvées jusqu'à n
scan-predicted = attendues
scan-plot = Graphique du décompte cumulé
scan-copy = Copier la liste
scan-copied = La liste est copiée.
scan-save = Enregistrer la liste…
scan-match = Position équivalente { $n }

## With squares

explore-why-with-squares = Avec les carrés, une symétrie du plateau doit aussi envoyer tout carré 2×2 sur un carré : seules les 8 premières le font. Chacune des 24 autres disperse le carré encadré sur les quatre cases marquées.
explore-lost = Cette symétrie est perdue : elle disloque le { $square }. L'image est une autre partie, dont la valeur peut différer.
gallery-lost-row = { $name } : symétries perdues avec les carrés
torn-picture = { $name } : symétrie perdue, qui disloque le { $square }
mapping-squares = Carrés
mapping-torn = { $square } : disloqué

## Pages and commands

page-explore = Explorer
page-normal-form = Forme normale
page-equivalence = Équivalence
do-previous-step = Étape précédente
do-previous-step-help = Revenir vers la position.
do-next-step = Étape suivante
do-next-step-help = Avancer vers la forme normale.
page-group = Groupe
page-mirror = Même partie
tip-symmetry = Deux positions sont équivalentes si l'on passe de l'une à l'autre en permutant les cases et en renommant les pièces.
