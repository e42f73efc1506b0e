# A blank line separates paragraphs, positions stand between backticks, and pseudocode between lines of three.

oral-1-title = Combien y a-t-il de suites et de positions, et combien de temps faudrait-il pour les énumérer ?
oral-1-answer =
    À partir du plateau vide, l'étape k choisit une pièce parmi 17 − k et une case parmi 17 − k. Quinze étapes donnent (16!)²
    suites γ⁰ → … → γ¹⁵, soit environ 4,4 × 10²⁶, car la seizième ne laisserait aucun choix. Il y en a deux fois plus si γ⁰ peut
    porter une pièce.

    Une position à k pièces est la donnée de k cases et d'une liste de k pièces distinctes : il y en a C(16, k) · 16! / (16 − k)!.
    La somme sur k vaut environ 6,2 × 10¹⁵. À raison d'un milliard par seconde, il faut 72 jours pour les positions et 14 milliards
    d'années pour les suites. Une recherche doit donc reconnaître les positions déjà rencontrées, et même en éviter la plupart.

oral-2-title = Pourquoi π(n) est-elle une permutation ?
oral-2-answer =
    Après l'étape d, les cases x[0] … x[d] contiennent exactement une fois chacun des entiers de 0 à d. C'est vrai après
    l'étape 0, où x[0] = 0.

    L'étape d tire un entier v tel que 0 ≤ v ≤ d, puisque u < m. Si v < d, elle déplace la valeur d'indice v vers le nouvel
    indice d, puis écrit la nouvelle valeur d à l'indice v : rien n'est perdu ni répété. Si v = d, elle écrit simplement d à
    l'indice d. Après l'étape 15, x contient donc exactement une fois chacun des entiers de 0 à 15.

oral-3-title = Comment décider si n vecteurs de {"{"}0,1{"}"}ⁿ ont une même valeur sur l'une des coordonnées ?
oral-3-answer =
    Pour chaque coordonnée, on compare tous les vecteurs au premier, soit O(n²) opérations sur des bits. Aucune méthode ne fait
    mieux dans le pire cas, car le dernier bit lu de chaque coordonnée peut être celui qui diffère.

    Pour n = 4, un vecteur tient dans un mot machine, et l'on traite toutes les coordonnées à la fois. Les pièces ont une
    caractéristique commune si leur ET bit à bit n'est pas nul (un 1 commun) ou si leur OU n'est pas 1111 (un 0 commun). Cela fait
    O(n) opérations sur des mots, tant que n bits tiennent dans un mot.

oral-4-title = Comment trouver le coup auquel une partie s'arrête, et en testant combien d'alignements ?
oral-4-answer =
    Un alignement ne peut devenir gagnant qu'à l'arrivée de sa quatrième pièce, et il ne change plus ensuite. On compte donc les
    pièces de chaque alignement, que l'on ne teste qu'au coup qui le complète. Chacun n'est complété qu'une fois : 10 tests au plus
    suffisent pour toute la partie.

    Tester les 10 alignements de chaque position demanderait 160 tests ; une dichotomie sur les positions, possible parce qu'une
    position gagnante le reste, en demanderait jusqu'à 50. La liste du sujet s'arrête à γ¹⁵, un coup trop tôt : la seizième pièce
    peut encore faire gagner.

oral-5-title = Quel algorithme la relation de récurrence sur g fournit-elle, et que représente g(γ, p) ?
oral-5-answer =
    g(γ, p) est l'issue de la partie, si chacun joue au mieux, pour le joueur qui a reçu p et doit la poser. Ce même joueur choisit
    ensuite la pièce suivante : g(γ, p) est donc le maximum des g(γ′) sur les poses possibles, sans changement de signe. Donner une
    pièce fait changer de joueur : g(γ) est donc le maximum des −g(γ, p).

    Il y a deux cas de base. Une position gagnante vaut 1, pour le joueur qui vient de poser. Un plateau plein non gagnant vaut
    0. On teste la victoire en premier, car la seizième pièce peut faire gagner.

    ```
    choisir(γ) :
      si γ est gagnante : renvoyer 1
      si γ est pleine : renvoyer 0
      renvoyer le max des −poser(γ, p), pour p pièce libre
    poser(γ, p) :
      renvoyer le max des choisir(γ avec p en c), pour c case vide
    ```

    Ces deux fonctions calculent g(γ) et g(γ, p) par un parcours en profondeur : c'est l'algorithme min-max, sous sa forme
    négamax. Elles terminent, car chaque tour remplit une case. Avec k cases vides, elles visitent jusqu'à (k!)² plateaux
    pleins, et ne gardent en mémoire que la branche en cours.

oral-6-title = Pourquoi γ ↦ (s mod S, s mod 2⁵⁶) est-elle injective, et comment retrouver s ?
oral-6-answer =
    Le code s détermine γ : ses 16 bits de poids fort indiquent les cases occupées, et les 64 autres les pièces qui s'y trouvent.
    L'entier S est un nombre premier impair, donc premier avec 2⁵⁶ ; d'après le théorème des restes chinois, le couple détermine s
    modulo S · 2⁵⁶. Comme S > 2²⁴, ce produit dépasse 2⁸⁰ > s : le couple détermine donc s.

    Pour le retrouver, on écrit s = b + k · 2⁵⁶ avec b = s mod 2⁵⁶. En posant a = s mod S, on a k = (a − b) · (2⁵⁶)⁻¹ mod S,
    l'inverse étant donné par l'algorithme d'Euclide étendu ou par le petit théorème de Fermat.

oral-7-title = Quelles sont les symétries des pièces et les 32 symétries du plateau ?
oral-7-answer =
    Les règles demandent seulement si quatre pièces ont une caractéristique commune. On peut donc permuter les caractéristiques de
    4! façons, et inverser ou non chacune d'elles : il y a 24 × 16 = 384 symétries des pièces.

    Une symétrie du plateau envoie tout alignement sur un alignement. Elle applique aux lignes une permutation σ telle que σ(3 −
    i) = 3 − σ(i), ce qu'imposent les deux diagonales : 4 choix pour σ(0), puis 2 pour σ(1), donc 8. Elle applique aux colonnes
    σ ou 3 − σ (2 choix), puis transpose ou non (2 choix), soit 32 en tout. Ce sont les 8 symétries du carré, seules ou
    précédées de l'échange central, de l'échange bord-centre, ou des deux.

    L'échange central permute les lignes 1 et 2, ainsi que les colonnes 1 et 2. L'échange bord-centre permute les lignes 0 et 1, les
    lignes 2 et 3, et de même les colonnes : les quatre cases du centre deviennent les coins.

oral-8-title = Pourquoi les conditions (i) à (iii) caractérisent-elles la forme normale ?
oral-8-answer =
    Elles sont nécessaires, mais pas suffisantes. Ce qui est vrai, c'est qu'à cases fixées, (i) et (ii) donnent le meilleur
    renommage. Les cases occupées contribuent alors toujours autant à s, et les codes se comparent comme leurs pièces : en
    partant de la plus haute case, et pour chacune de p₃ à p₀.

    Des inversions peuvent changer la plus haute pièce en P(0) : le meilleur renommage vérifie donc (i). Cela fixe les
    caractéristiques à inverser, donc les quatre mots, à l'ordre près. Si wⱼ > wₖ avec j > k, la plus haute case où ils
    diffèrent a pⱼ = 1 et pₖ = 0. Échanger ces deux caractéristiques diminue cette pièce sans changer celles du dessus. Le
    meilleur vérifie donc (ii). Un seul plateau le fait, car échanger deux mots égaux ne change rien. Enfin, (iii) découle de la
    minimalité.

    Mais une symétrie du plateau suivie d'un renommage peut diminuer s alors qu'aucun des deux n'y parvient seul. La position
    `..../...0/1.../..3.` vérifie les trois conditions. Soit ρ l'échange central, puis le miroir gauche-droite : on obtient
    `..../...1/0.../..3.`, de code plus grand. Soit π l'inversion de p₀ : on obtient `..../...0/1.../..2.`, de code plus petit
    qu'au départ.

    La bonne méthode refait le renommage dicté par (i) et (ii) pour chacune des 32 symétries du plateau, et garde le plus petit
    des 32 codes.

oral-9-title = Pourquoi deux positions équivalentes ont-elles la même valeur ?
oral-9-answer =
    On raisonne par récurrence sur le nombre de cases vides. Une symétrie φ = (ρ, π) conserve le nombre de pièces et envoie tout
    alignement gagnant sur un alignement gagnant, tout comme sa réciproque. Ainsi γ et φ(γ) sont toutes deux gagnantes, toutes deux
    pleines ou toutes deux inachevées.

    Dans ce dernier cas, π met en bijection les pièces restantes de γ et celles de φ(γ), et ρ leurs cases vides. Poser p en c dans γ
    et π(p) en ρ(c) dans φ(γ) donne deux positions équivalentes qui ont une case vide de moins, donc la même valeur. Les maximums
    portent ainsi sur les mêmes valeurs.

oral-10-title = Comment accélérer encore la recherche, jusqu'où peut-on descendre, et qui a une stratégie gagnante ?
oral-10-answer =
    Le corrigé emploie l'alpha-bêta et une table de bornes, et ne donne jamais une pièce qui gagne aussitôt. En C, sur les 101
    positions γ(n, d) de l'exemple, il met 0,2 s pour d = 8, 0,8 s pour d = 7, 8 s pour d = 6, 90 s pour d = 5, et plus de 15 minutes pour d =
    4. Chaque pièce en moins coûte environ dix fois plus : pendant l'épreuve, on ne descend guère sous d = 5.

    Notre solveur y ajoute trois idées. Il essaie d'abord les coups qui laissent à l'adversaire le moins de réponses sûres, car
    l'élagage est d'autant plus efficace que le meilleur coup vient tôt. De chaque alignement, il ne retient que les
    caractéristiques encore communes à ses pièces, ce qui confond davantage de positions dans la table. Enfin, il ne calcule les
    formes normales que près de la racine, là où elles sont rentables. Sur un seul cœur, il met 0,6 s pour d = 5 et 4,5 s pour d
    = 4, et résout d = 0 en quelques secondes.

    Le plateau vide donne une partie nulle : aucun des deux joueurs n'a de stratégie gagnante. Il en va de même de toute
    position d'au plus 3 pièces sans pièce en main, et les premières défaites forcées apparaissent avec 4 pièces.
