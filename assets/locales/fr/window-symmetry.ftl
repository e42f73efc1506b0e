## Explore

explore-best = Renommer chaque image pour minimiser s
explore-why = Une symétrie du plateau conserve les alignements. Elle permute les lignes sans séparer les deux du bord (8 façons), applique aux colonnes la même permutation ou son reflet (2), et transpose ou non (2) : 8 × 2 × 2 = 32.
explore-original = Position de départ
explore-original-meaning = La position actuelle
explore-image = Image
explore-image-title = L'image
explore-image-meaning = La pièce p de la case c devient π(p) en ρ(c).
explore-make-current = Prendre comme position actuelle
explore-cells = ρ : les cases
explore-pieces = π : les pièces
explore-value = g = { $value } pour { $player }. { $outcome }.
explore-value-finished = g = { $value } : la partie est finie.
explore-value-hidden = La valeur est masquée : indications désactivées.
explore-value-meaning = La valeur de l'image si chacun joue au mieux. Une symétrie de la règle du jeu ne la change jamais.
gallery-both = les deux
mapping-lines = L'image de chaque alignement par ρ
mapping-line = { $line } → { $image }
relabel-invert = inverser
relabel-invert-attribute = Inverser la { $attribute }
picture-of-arrows = { $name } : { $arrows }
explore-play = Jouer sur cette image
explore-32 = Les { $count } symétries du plateau
explore-384 = Les 384 symétries des pièces
explore-why-384 = Toute caractéristique commune fait gagner. On peut donc inverser chacune, puis les permuter : 2⁴ × 4! = 384.
explore-best-meaning = Chaque ρ est suivie de la symétrie π qui minimise s. L'image de rang 1 est alors la forme normale.
gallery-rank = n°{"\u00a0"}{ $rank }
gallery-rank-again = = n°{"\u00a0"}{ $rank }
gallery-ranked = rang { $rank }
gallery-repeats = Elle coïncide avec l'image par : { $name }.
gallery-all-differ = Cette position a { $count } images, toutes différentes.
gallery-some-coincide =
    { $count ->
        [one] Les { $all } images de cette position sont identiques.
       *[other] Seules { $count } de ses { $all } images diffèrent : les plus pâles sont des doublons.
    }
relabel-target = Ce que devient la { $attribute }

## Group

stabiliser-title = Son stabilisateur
stabiliser-count =
    { $count ->
        [one] Seule l'identité laisse γ inchangée.
       *[other] { $count } symétries laissent γ inchangée.
    }
stabiliser-class =
    Sa classe compte donc { $all } / { $count } = { $size } { $size ->
        [one] position
       *[other] positions
    }.
stabiliser-example = Afficher une position symétrique
stabiliser-grouped =
    { $count ->
        [one] Chaque symétrie du plateau ci-dessous va avec un seul renommage.
       *[other] Chaque symétrie du plateau ci-dessous va avec { $count } renommages, dont voici le plus simple.
    }
stabiliser-members = Choisissez-en une pour la voir agir
stabiliser-nothing = Ne rien changer.
stabiliser-pieces = Les cases ne bougent pas. Pièces : { $pi }.
stabiliser-cells = Cases : { $rho }. Les pièces ne sont pas renommées.
stabiliser-both = Cases : { $rho }. Pièces : { $pi }.
classes-title = Positions et classes
classes-with-hand = Avec une pièce en main
classes-pieces = pièces
classes-positions = positions
classes-classes = classes
classes-total = total
classes-note = Les positions gagnantes sont comprises. Choisissez une ligne pour en voir le calcul.
burnside-title =
    La formule de Burnside pour { $pieces } { $pieces ->
        [one] pièce posée
       *[other] pièces posées
    }
burnside-lemma = Le nombre de classes est le nombre moyen de positions fixées par une symétrie. Un couple (ρ, π) fixe un plateau lorsque chaque cycle de cases est vide ou porte, dans l'ordre, un cycle de pièces de même longueur. Il doit aussi fixer l'éventuelle pièce en main.
burnside-mean =
    { $fixed } / { $all } = { $classes } { $classes ->
        [one] classe
       *[other] classes
    }
burnside-cycles-meaning = Les couples sont regroupés selon leurs cycles : 1⁴ 2⁶ signifie 4 points fixes et 6 cycles de longueur 2.
burnside-pairs = couples
burnside-each = positions fixées par chacun
burnside-together = ensemble
burnside-others = les autres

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
    La forme normale est l'image de plus petit code s. Deux positions sont équivalentes si et seulement si elles ont la même forme normale.

    Inutile d'essayer les { $all } symétries : pour chacune des { $boards } symétries du plateau, deux étapes donnent le meilleur renommage. Suivons celle qui l'emporte.

    Le mot wₖ est la caractéristique k des pièces, lue par numéros de case décroissants.
steps-move-cells-why = Les cases occupées forment les 16 bits de poids fort de s : la bonne symétrie du plateau est donc parmi celles qui envoient les pièces sur les cases de plus petits numéros. Ici, ρ = { $name }.
steps-invert-why = La première pièce, sur la case occupée de plus grand numéro, donne les bits suivants de s. On la ramène à P(0) en inversant, sur toutes les pièces : { $attributes }.
steps-invert-nothing = La première pièce, sur la case occupée de plus grand numéro, donne les bits suivants de s. Il n'y a rien à inverser pour la ramener à P(0).
steps-sort-why = p₃ a le plus grand poids dans s et reçoit donc le plus petit mot : w₀ ≥ w₁ ≥ w₂ ≥ w₃. Pour trier les mots, il faut { $name }.
steps-sort-nothing = p₃ a le plus grand poids dans s et reçoit donc le plus petit mot : w₀ ≥ w₁ ≥ w₂ ≥ w₃. Les mots sont déjà dans l'ordre.
steps-keep-least-why = Les mêmes étapes, pour chaque symétrie du plateau, donnent { $boards } candidates. Celle de plus petit code s est la forme normale, et ce code est h(γ).
steps-hand = La pièce en main est renommée elle aussi. Elle n'entre pas dans s et ne sert qu'à départager.
steps-before = avant
steps-after = après
conditions-title = La question 8 de l'oral, à cette étape
conditions-first = (i) La case occupée de plus grand numéro porte P(0).
conditions-second = (ii) w₀ ≥ w₁ ≥ w₂ ≥ w₃
conditions-third = (iii) Aucune symétrie du plateau ne diminue s à elle seule.
conditions-met = Vérifiée : { $condition }
conditions-not-met = Non vérifiée : { $condition }
conditions-is-normal = Ce plateau est normalisé.
conditions-is-not-normal = Ce plateau n'est pas normalisé.
conditions-paper-is-mistaken = Il vérifie pourtant les trois conditions : le sujet se trompe.
conditions-go-to-normal = Passer à la forme normale
conditions-counter-example = Afficher le contre-exemple
steps-cell = case
steps-word = w{ $k } { $attribute }
steps-words = Les mots w₀ à w₃, { $name } : { $words }
conditions-first-why = Sinon, une inversion diminue s.
conditions-second-why = Sinon, une permutation des caractéristiques diminue s.
conditions-third-why = Sinon, s n'est pas minimal.
conditions-not-enough = Toute forme normale vérifie les trois conditions. Le sujet les dit suffisantes, mais une symétrie du plateau suivie d'un renommage peut diminuer s alors qu'aucun des deux n'y parvient seul.
conditions-together = Ni ρ ({ $rho }) ni π ({ $pi }) ne diminue s à elle seule, mais ensemble elles le diminuent. Il faut donc refaire le renommage pour chaque symétrie du plateau.

## Equivalence

equivalence-question = Question
equivalence-n = Le n de B
equivalence-previous = Équivalente précédente
equivalence-next = Équivalente suivante
equivalence-no-match = Le balayage n'en a pas trouvé d'autre de ce côté.
equivalence-gamma-meaning = γ(n, d) est formée des d premières pièces de la partie numéro n du sujet.
equivalence-field = Position { $letter }
equivalence-use-current = Prendre la position actuelle pour { $letter }
proof-equivalent = Équivalentes
proof-not-equivalent = Non équivalentes : { $reason }
proof-formula-meaning = La pièce p de la case c de A devient π(p) sur la case ρ(c) de B.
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

## Same game

twin-invitation = Jouez sur l'un des plateaux : l'autre suit, avec les mêmes valeurs.
twin-proof-title = Pourquoi g(φ(γ)) = g(γ)
twin-proof =
    Par récurrence sur le nombre de cases vides.

    φ et sa réciproque conservent le nombre de pièces et les alignements gagnants. Si l'une des positions est gagnante ou pleine, l'autre l'est donc aussi, avec la même valeur.

    Sinon, φ met les coups en bijection : poser p en c dans γ correspond à poser π(p) en ρ(c) dans φ(γ). Les positions obtenues sont équivalentes et ont une case vide de moins, donc la même valeur.

    De part et d'autre, les maximums portent ainsi sur les mêmes valeurs, dans un autre ordre.

## With squares

explore-why-with-squares = Avec les carrés, une symétrie du plateau doit aussi envoyer tout carré 2×2 sur un carré : seules les 8 de la première ligne le font. Chacune des 24 autres disperse le carré encadré sur les quatre cases marquées.
explore-lost = Avec les carrés, ce n'est pas une symétrie : elle sépare les cases du { $square }. L'image est une autre partie, dont la valeur peut différer.
torn-picture = { $name } : pas une symétrie, car elle sépare les cases du { $square }
mapping-torn = { $square } : cases séparées

## Pages and commands

page-explore = Explorer
page-normal-form = Forme normale
page-equivalence = Équivalence
do-previous-step = Étape précédente
do-previous-step-help = Revenir vers la position.
do-next-step = Étape suivante
do-next-step-help = Avancer vers la forme normale.
tip-symmetry = Deux positions sont équivalentes si l'on passe de l'une à l'autre en permutant les cases et en renommant les pièces.
steps-hidden = La fiche réponse demande un code de cette position ou d'une position équivalente : sa forme normale est donc masquée pendant l'entraînement.
explore-ranks = Classer selon s
steps-answer = Forme normale : { $position }
scan-chart = Trouvées et attendues
classes-row = Pièces : { $pieces }
