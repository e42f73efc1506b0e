## Functions

function-won = le test de victoire
function-count = le code propre à la question
function-unknown = les fonctions sont u, v, pi, gamma, won, g, s et h

## Hints

hint-either = erreur possible : soit { $one }, soit { $other }
hint-follows = découle de { $part }
hint-may-follow = découle peut-être de { $part }
hint-table = une table de mémoïsation se trahirait ici en renvoyant une borne comme une valeur, ou en confondant deux positions (clé tronquée, ou jamais comparée) : refaites cette sous-question sans la table, puis lancez les tests de g
hint-far = aucune de vos réponses justes ne lit u aussi loin que celle-ci, jusqu'à u({ $n }) : un tableau trop court se trahirait d'abord ici
impossible-count = impossible : vous comptez { $count } positions, sur { $positions }
impossible-least = impossible : le plus petit n dépasse N
impossible-remainder = impossible : un reste modulo 10000 vaut au plus 9999
impossible-v = impossible : v(n, 15) vaut au plus 15
impossible-length = impossible : une partie compte de 4 à 16 pièces
impossible-twins = impossible : une pièce ne peut pas être sur deux cases
impossible-alone = impossible : la position n = 42 est équivalente à elle-même
hint-look-at-slip = Relisez { $function } ; { $slip }.
hint-look-at = Aucune erreur classique n'explique cette réponse. L'erreur peut être dans { $functions }.
hint-check-parameters = Reprenez les paramètres de ce sujet.
hint-official-parameters = c'est la réponse pour les paramètres du sujet officiel, et non pour ceux de ce sujet
hint-fix-first = Corrigez d'abord { $part }. { $advice }

component-u = u est juste, mais pas v
component-v = v est juste, mais pas u
component-first-corner = la pièce en (0,0) est juste, mais pas celle en (3,3)
component-second-corner = la pièce en (3,3) est juste, mais pas celle en (0,0)
component-length = le nombre de pièces est juste, mais pas la dernière pièce
component-last-piece = la dernière pièce est juste, mais pas le nombre de pièces
component-count = le nombre de positions est juste, mais pas le plus petit n
component-least = le plus petit n est juste, mais pas le nombre de positions
component-total = le total est juste, mais pas sa répartition entre les valeurs
component-other-total = le total est faux lui aussi : les positions comptées ne sont pas celles qui sont demandées
component-lengths = h est juste pour ℓ = { $right }, mais pas pour ℓ = { $wrong }

## Slips in u

slip-example-seed = le u0 = 75 de l'exemple à la place du vôtre
slip-other-seed = u0 = { $u0 } à la place du vôtre
slip-multiplier = un multiplicateur autre que 69070
slip-modulus = un module autre que m = 2³² − 5 = 4294967291 dans la récurrence de u
slip-u-overflow = le produit 69070 · u(n) réduit à 32 bits, par débordement ou parce que m = 2³²
slip-u-float = le produit 69070 · u(n) arrondi en flottant
slip-u-sum = 69070 ajouté à u(n) au lieu de le multiplier
slip-u-early = une itération de trop dans u, qui donne u(n + 1) pour u(n)
slip-u-late = une itération de moins dans u, qui donne u(n − 1) pour u(n)

## Slips in v

slip-v-factor = un facteur autre que d + 1 dans v
slip-v-brackets = l'oubli des parenthèses autour de d + 1 dans v
slip-v-zero = v toujours nul : la division précède le produit, ou le produit déborde, ou u est déjà réduit
slip-v-rounded = v arrondi au-dessus ou au plus proche, au lieu de la partie entière
slip-v-remainder = v pris comme u modulo d + 1, et non comme un quotient par m
slip-v-divisor = un diviseur autre que m dans v
slip-v-index = un terme autre que u(16n + d) dans v

## Slips in π

slip-pi-order = les deux affectations de π faites dans le mauvais ordre
slip-pi-assignment = dans π, d'autres affectations que x[d] = x[v] puis x[v] = d
slip-pi-short = la boucle de π arrêtée avant d = 15
slip-pi-downwards = la boucle de π parcourue de d = 15 à 0
slip-pi-reversed = le tableau π rendu à l'envers

## Slips in γ

slip-gamma-exchanged = pièces et cases échangées dans γ : π(2n) donne les pièces, et π(2n + 1) les cases
slip-gamma-same = une même permutation pour les pièces et les cases de γ (même indice, ou tableau partagé)
slip-gamma-sources = γ construite avec d'autres permutations que π(2n) et π(2n + 1)
slip-gamma-one-more = une pièce de trop dans γ : d ≤ ℓ au lieu de d < ℓ
slip-gamma-one-less = une pièce de moins dans γ : d doit aller de 0 à ℓ − 1
slip-gamma-unshuffled = un mauvais indice dans γ : la pièce π(2n)[d] va sur la case π(2n + 1)[d]
slip-gamma-transposed = lignes et colonnes échangées dans γ : (i, j) est la case 4i + j
slip-gamma-turned = les cases de γ numérotées depuis un autre coin que C(0) = (0,0)
slip-gamma-digits = les pièces de γ rangées avec leurs bits à l'envers

## Slips in the win test

slip-no-diagonals = l'oubli des diagonales
slip-no-rising-diagonal = l'oubli de la diagonale C(3), C(6), C(9), C(12)
slip-no-falling-diagonal = l'oubli de la diagonale C(0), C(5), C(10), C(15)
slip-no-columns = l'oubli des colonnes
slip-no-rows = l'oubli des lignes
slip-line-missing = une ligne ou une colonne absente du test de victoire
slip-one-line = un test de victoire décidé par son seul premier ou dernier alignement
slip-line-mistyped = une case erronée dans l'un des dix alignements
slip-squares = les carrés 2×2 comptés comme gagnants
slip-only-ones = l'oubli des caractéristiques communes qui valent 0
slip-only-zeros = l'oubli de caractéristiques communes qui valent 1
slip-attribute-missing = un test de victoire qui n'examine pas les quatre caractéristiques
slip-always-agree = tout alignement complet jugé gagnant, comme lorsqu'un complément n'est pas réduit à 4 bits
slip-never-agree = aucun alignement jugé gagnant, comme lorsqu'on exige les quatre caractéristiques à la fois
slip-both-kinds = un 1 commun et un 0 commun exigés ensemble, alors que l'un des deux suffit
slip-three-pieces = trois pièces seulement comparées dans un alignement
slip-parity = les pièces d'un alignement comparées par paires ou par ou exclusif, et non toutes ensemble
slip-won-zero-empty = la pièce P(0) prise pour une case vide dans le test de victoire
slip-empty-counts = un alignement jugé gagnant malgré une case vide

## Slips in g

slip-other-player = g calculée pour l'autre joueur
slip-g-sign = une erreur de signe, ou min pour max, dans g : une victoire vaut 1 pour qui pose, et le signe ne change que lorsqu'on donne une pièce
slip-g-always-loses = g toujours égale à -1, comme lorsqu'un signe est faux ou qu'un maximum n'est jamais mis à jour
slip-g-always-draws = g toujours nulle, comme lorsqu'un maximum part de 0 ou qu'aucune victoire n'est comptée
slip-g-always-wins = g toujours égale à 1, comme lorsqu'un signe est faux ou que la fenêtre d'élagage est vide d'emblée
slip-g-last-win = une victoire à la 16ᵉ pièce comptée comme nulle : g doit tester la victoire avant le plateau plein
slip-g-full-board = un plateau plein sans alignement gagnant qui ne vaut pas 0
slip-g-floor = un maximum initialisé à 0 dans g, au lieu de −1
slip-g-stops-at-draw = une boucle de g arrêtée à la première nulle, alors qu'une victoire peut suivre
slip-g-first-move = une boucle de g quittée dès son premier coup
slip-g-piece-range = la pièce P(0) ou P(15) jamais donnée dans g
slip-g-cell-range = la case C(0) ou C(15) jamais jouée dans g
slip-g-piece-reused = une pièce déjà posée que g donne de nouveau
slip-g-window = la fenêtre d'élagage qui ne devient pas (−β, −α) quand on donne une pièce
slip-g-own-test = le test de victoire propre à la recherche, qui oublie une diagonale ou les 0 communs

## Slips in s

slip-code-cut = s tronqué à 64 bits, ou privé de ses termes 2⁶⁴⁺ᶜ
slip-s-narrow = un décalage ou une somme de s calculés sur 32 bits
slip-s-float = s calculé en flottants
slip-s-occupied-term = un terme autre que 2⁶⁴⁺ᶜ pour une case occupée dans s
slip-s-piece-term = un terme autre que k · 2⁴ᶜ pour une pièce dans s
slip-s-cell-order = les cases prises dans un autre ordre dans s
slip-s-digits = les bits de la pièce lus à l'envers dans s
slip-s-zero-empty = la pièce P(0) prise pour une case vide dans s
slip-s-range = la boucle de s privée de C(0) ou de C(15)
slip-s-empty-counts = les cases vides comptées dans s
slip-s-overwritten = s écrasé à chaque case au lieu d'être augmenté

## Slips in h

slip-only-square = les 8 symétries du carré au lieu des 32
slip-h-part-of-group = une partie seulement des 32 symétries du plateau
slip-h-rows-alone = une symétrie du plateau qui permute les lignes sans en faire autant des colonnes
slip-relabelled-once = un seul renommage des pièces, comme le suggère la question 8 de l'oral
slip-h-no-relabelling = l'oubli des symétries des pièces dans h
slip-h-no-inversion = les caractéristiques permutées mais jamais inversées dans h
slip-h-no-permutation = les caractéristiques inversées mais jamais permutées dans h
slip-h-lowest-cell = P(0) mise sur la case occupée de plus petit numéro, et non de plus grand
slip-h-word-order = les mots des caractéristiques triés ou lus dans le mauvais sens
slip-h-greatest = le plus grand code retenu dans h, au lieu du plus petit
slip-h-remainders = les codes réduits modulo 10000 avant que h n'en prenne le plus petit

## Slips in a question's own code

slip-last-left-out = un intervalle privé de son dernier n
slip-first-left-out = un intervalle qui commence à n = 1
slip-one-too-many = un intervalle qui va jusqu'à N + 1
slip-modulo = un reste modulo un autre nombre que 10000
slip-digits-reversed = les bits d'une pièce écrits à l'envers
slip-corners = d'autres cases lues que C(0) puis C(15)
slip-other-row = un autre alignement testé que C(0) … C(3)
slip-lines-counted = les alignements gagnants comptés à la place des positions
slip-opposite = les n comptés quand ils ne vérifient pas la condition
slip-stop-count = le nombre de pièces décalé de 1 à la fin de la partie
slip-stop-piece = une dernière pièce autre que π(2n)[ℓ − 1] quand la partie finit à ℓ pièces
slip-stop-move = la partie arrêtée un coup trop tôt ou trop tard
slip-won-included = les positions déjà gagnantes comptées avec les autres
slip-other-value = d'autres positions comptées que celles où g = 1
slip-not-least = un n donné qui n'est pas le plus petit
slip-value-order = les trois nombres dans un autre ordre que g = −1, 0, 1
slip-reference-left-out = l'oubli de n = 42 lui-même
slip-other-reference = une comparaison avec une autre partie que n = 42
slip-equal-boards = les positions comparées telles quelles, et non par leurs formes normales
slip-remainders-compared = h comparé modulo 10000

## What the differences in an output share

pattern-line = Toutes les victoires qui vous échappent sont sur le même alignement : { $line }.
pattern-diagonals = Toutes les victoires qui vous échappent sont sur une diagonale.
pattern-piece = Tous les alignements gagnants qui vous échappent contiennent P({ $k }).
pattern-trait = Toutes les victoires qui vous échappent tiennent à la même caractéristique : { $traits }.
pattern-digit = Toutes les victoires qui vous échappent tiennent à une caractéristique qui vaut { $digit } pour les quatre pièces.
pattern-negated = Chaque valeur fausse est l'opposée de la bonne.
pattern-draws = Chaque fois qu'il se trompe, votre programme trouve une partie nulle.
pattern-false-wins = Chaque fois qu'il se trompe, votre programme voit un alignement gagnant qui n'existe pas.
pattern-too-many = Votre programme n'oublie aucun n, mais en accepte qui ne vérifient pas la condition.
pattern-too-few = Les positions que vous acceptez sont bien équivalentes, mais il en manque, comme lorsque des symétries sont oubliées.

## The test file. These stand inside strings and comments of three languages: no quotes, percent signs or backslashes.

cases-paste = Tests de Quarto Lab. Collez-les sous vos fonctions, à la place de votre programme principal, et prenez u0 = 75.
cases-boards = Un plateau est un tableau de 16 pièces, par numéro de case, avec -1 pour une case vide. Il est affiché de C(15) à C(0), en hexadécimal.
cases-codes = s et h peuvent renvoyer leur reste modulo 10000, ou leurs 80 bits sous forme d'une chaîne de chiffres.
cases-wide = s et h peuvent renvoyer leur reste modulo 10000, ou leurs 80 bits dans un unsigned __int128.
cases-weak = Sous Linux, une fonction pas encore écrite est ignorée. Ailleurs, supprimez son appel ci-dessous.
cases-stubs = Pour une fonction pas encore écrite, supprimez son appel ci-dessous : ses tests sont alors ignorés.
cases-reference = La récurrence elle-même, à laquelle votre g est comparée.
cases-adapt = Si vos noms ou vos types diffèrent, adaptez les appels ci-dessous.
cases-failed = ÉCHEC :
cases-expected = attendu :
cases-found = obtenu :
cases-altered = un plateau modifié : annulez chaque coup essayé
cases-crashed = le programme a planté : cherchez un indice hors du tableau, ou une récursion trop profonde
cases-line = ligne
cases-follows = cela peut venir d'une autre fonction en échec, à corriger d'abord :
cases-smallest = La plus petite position où g se trompe, avec votre g de chaque position suivante :
cases-recurrence = mais la récurrence donne
cases-skipped = est ignorée : pas encore écrite, ou sous un autre nom.
cases-slow = est lente : ses tests s'arrêtent après { $seconds } s. Cas essayés :
cases-passed = Réussis :

## What each case isolates

case-u-start = u(0) est u0 lui-même, qui doit valoir 75 pour ces tests
case-u-step = une seule itération, où m n'intervient pas : voyez le multiplicateur et le nombre d'itérations
case-u-modulus = le premier produit qui dépasse 32 bits : voyez m et le type des entiers
case-u-later = un terme plus lointain : cherchez un débordement, un arrondi, une table ou une récursion trop courte
case-u-far = le terme le plus lointain que lit { $part } : une table ou une récursion peut s'arrêter avant
case-v-first = pour n = 0, v est la partie entière de (d + 1) · u(d) / m : multipliez d'abord
case-v-later = n n'est plus nul : le terme à lire est u(16n + d)
case-pi-first = pour d de 0 à 15, x[d] = x[v(n, d)] puis x[v(n, d)] = d
case-pi-later = π(0) est juste : voyez comment n est transmis à v, et les étapes où v vaut 0 ou d
case-gamma-empty = une longueur nulle ne pose rien, et une case vide vaut -1
case-gamma-one = une seule pièce : P(π(2n)[0]) sur C(π(2n + 1)[0])
case-gamma-zero = la deuxième pièce est P(0), qui n'est pas une case vide
case-gamma-several = une pièce pour chaque d inférieur à la longueur
case-gamma-full = γ continue de poser après une victoire, jusqu'à la 16ᵉ pièce
case-gamma-later = une autre partie : elle utilise π(2n) et π(2n + 1), sur un plateau d'abord vide
case-gamma-far = la dernière partie de 9a, qui va jusqu'à u(3200031)
case-won-empty = des cases vides ne forment pas un alignement gagnant
case-won-line = un seul alignement gagne ici : { $line }
case-won-odd = presque gagnant ({ $line }) : seule la pièce en { $cell } diffère des autres
case-won-hole = presque gagnant ({ $line }) : trois pièces ont une caractéristique commune, mais { $cell } est vide
case-won-no-line = quatre pièces ont une caractéristique commune, mais ni en ligne, ni en colonne, ni en diagonale
case-won-last = un plateau plein, gagné à la dernière pièce : { $line }
case-won-draw = un plateau plein sans alignement gagnant
case-g-draw = un plateau plein sans alignement gagnant vaut 0
case-g-won = un plateau qui a un alignement gagnant vaut 1, plein ou non : testez-le en premier
case-g-last-draws = il reste une pièce, qui ne complète rien
case-g-last-wins = il faut donner la dernière pièce, qui gagne en { $cell } : g vaut -1 pour le joueur qui la donne
case-g-loss-or-draw = { $empty } cases vides, sans victoire forcée
case-g-win = { $empty } cases vides et une victoire forcée
case-g-bounds = une position plus profonde, où l'élagage et la table interviennent. Si g est juste sans sa table, vérifiez que celle-ci compare les clés entières, et ne renvoie jamais une borne comme une valeur
case-g-first-of-pair = une position ordinaire à 6 cases vides : essayez g sans sa table, puis sans élagage
case-g-zero-moved = le cas précédent ne diffère que par la case de P(0), et son s a donc les mêmes 64 bits de poids faible : une clé tronquée les confondrait
case-g-high-bits = le cas précédent ne diffère que par la pièce en C(15), dans les bits de poids fort de s : une clé tronquée les confondrait
case-g-same-slot = le cas précédent a le même s modulo { $size }, et les mêmes 32 bits de poids faible : une table doit comparer la clé entière
case-g-again = g était juste sur cette même position à l'instant : voyez ce que la table enregistre, et comment elle le relit
case-g-random = une position aléatoire à 6 cases vides : essayez g sans sa table, puis sans élagage
case-s-empty = les cases vides n'ajoutent rien
case-s-cell = P(0) seule en { $cell } : il n'y a que le terme 2⁶⁴⁺ᶜ, qui dépasse 64 bits
case-s-digit = P({ $k }) seule en C(0) : un seul chiffre de k, qu'un flottant perdrait
case-s-piece = P(15) seule en { $cell } : les quatre bits du terme k · 2⁴ᶜ
case-s-sum = plusieurs pièces, dont les termes s'ajoutent
case-h-normal = ce plateau est sa propre forme normale : h vaut s, et aucune vraie symétrie ne donne moins
case-h-one = une seule pièce, qui devient P(0) si l'on inverse les quatre caractéristiques
case-h-pieces = seule cette symétrie des pièces donne le plus petit code : { $symmetry }
case-h-board = seule cette symétrie du plateau donne le plus petit code : { $symmetry }
case-h-afresh = ce plateau vérifie les conditions de la question 8 de l'oral sans être normalisé : renommez les pièces pour chaque symétrie du plateau
case-h-both = une symétrie du plateau et une symétrie des pièces à la fois, sur un plateau chargé

## The comments of the worked solution

solution-title = Un corrigé du sujet Quarto, par Quarto Lab. Il prend u0 en argument et affiche les 33 réponses. Une pièce est un entier de 0 à 15, dont le bit k est la caractéristique pk.
solution-terms = Question 1. Les termes de u sont calculés une fois pour toutes : la question 9a va jusqu'à u(3200031). Un produit tient sur 49 bits. Dans v, on multiplie avant de diviser.
solution-board = Question 2. Un plateau est un tableau de 16 cases, où -1 marque une case vide, car 0 est une pièce. Gamma continue de poser après une victoire.
solution-traits = Question 3. Les traits d'une pièce tiennent sur 8 bits : ses caractéristiques, puis leurs contraires. Des pièces ont une caractéristique commune si le ET de leurs traits n'est pas nul.
solution-shared = Les traits communs aux pièces d'un alignement s'il en compte exactement le nombre demandé, et 0 sinon.
solution-won = Question 4. Un plateau est gagnant si l'un de ses dix alignements l'est : quatre lignes, quatre colonnes, deux diagonales.
solution-stop = Question 5. La partie s'arrête à sa première position gagnante, ou quand le plateau est plein.
solution-recurrence = Question 6. La récurrence telle quelle : g est la valeur pour le joueur qui vient de poser. Il donne la pièce la moins bonne pour l'adversaire, qui la pose sur la meilleure case. Chaque coup essayé est ensuite annulé.
solution-code = Question 8. Le code s a 80 bits. Sans grands entiers, on le garde sous la forme high * 2^56 + low.
solution-remainder = Le reste de s, morceau par morceau. Aucun calcul ne dépasse 2^57.
solution-table = Question 9. La case s mod SLOTS de la table garde la partie low de s et deux bornes sur g. La case et low déterminent s, car high est inférieur à SLOTS, qui est premier : deux positions ne sont jamais confondues. La dernière venue écrase la précédente.
solution-bounds = Un résultat n'est exact que s'il est strictement entre alpha et beta. Au plus alpha, c'est un majorant. Au moins beta, c'est un minorant.
solution-pruning = Question 7. Alpha-bêta sur un plateau non gagnant : en dessous de alpha et au-dessus de beta, une borne suffit. La table est celle de la question 9, et la question 7 peut s'en passer.
solution-deadly = Une pièce qui complète un alignement perd aussitôt. On n'essaie que les autres : aucun plateau visité n'est donc gagnant.
solution-lookup = En fin de partie, chercher coûte moins cher que consulter la table.
solution-window = La fenêtre de l'adversaire est l'opposée de la nôtre. Dès qu'il obtient assez, cette pièce ne vaut pas mieux qu'une autre déjà essayée.
solution-relabel = Question 10. Le plus petit code parmi les 384 renommages, sans les essayer : on inverse des caractéristiques pour que la plus haute case occupée porte P(0), puis on trie les caractéristiques, le plus petit mot devenant p3.
solution-symmetries = Les 32 symétries du plateau : l'un des 8 ordres des lignes, le même ordre des colonnes ou son miroir, et une transposition ou non. On renomme les pièces pour chacune.
solution-equivalent = Question 11. Deux positions sont équivalentes si elles ont le même h. On compare les codes entiers, et non leurs restes.
solution-main = Les réponses. La question 9 vient en dernier, car c'est la plus longue.

## What to try when a program is slow

slow-u = Calculez chaque terme de u une seule fois, et gardez-le dans un tableau. C'est repartir de u0 à chaque appel qui coûte cher.
slow-recurrence = Testez la victoire avant de descendre, et modifiez un seul tableau, en annulant chaque coup, au lieu de copier le plateau.
slow-pruning = Arrêtez chaque boucle dès que son résultat ne compte plus (alpha-bêta). N'essayez jamais une pièce qui complète un alignement. En C ou en OCaml, compilez avec gcc -O2 ou ocamlopt.
slow-table = Commencez par la sous-question qui a le moins de positions. Allouez la table une seule fois, et passez-vous-en pour les trois derniers coups. Élaguez comme à la question 7. En C ou en OCaml, compilez avec gcc -O2 ou ocamlopt. En Python, essayez PyPy.
slow-normal = N'essayez pas les 32 × 384 symétries : pour chaque symétrie du plateau, construisez directement le meilleur renommage. Calculez une seule fois le h de référence.
