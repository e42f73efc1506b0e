notation-quoted = « { $text } »
notation-at-line = ligne { $line } : { $fault }

## Numbers

number-not-whole = il faut un nombre entier, par exemple 42, et non { $found }
number-too-large = les nombres ne peuvent pas dépasser 10¹⁸
number-too-many-pieces = un plateau porte de 0 à 16 pièces, et non { $count }
number-reversed = l'intervalle { $first }..{ $last } est à l'envers : écrivez { $last }..{ $first }
number-ambiguous = { $found } est ambigu : écrivez { $whole } pour un seul u0, ou { $list } pour plusieurs

## Positions

notation-stray = caractère { $found } inattendu : une case s'écrit avec un chiffre hexadécimal (0-f), ou avec un point si elle est vide
notation-cell-count = { $cells ->
    [one] la position compte { $cells } case, alors qu'un plateau en a 16
   *[other] la position compte { $cells } cases, alors qu'un plateau en a 16
}
notation-row-length = { $cells ->
    [one] la ligne { $row } en partant du haut compte { $cells } case au lieu de 4
   *[other] la ligne { $row } en partant du haut compte { $cells } cases au lieu de 4
}
notation-dashes = un tiret long remplace une à trois cases vides, et plusieurs plateaux conviennent : écrivez un point par case vide
notation-hand = la pièce en main, après le deux-points, s'écrit avec un seul chiffre hexadécimal
notation-rules = après le signe +, une position ne peut se terminer que par le mot squares
notation-not-classic = la position porte la mention +squares, alors que la règle est ici la règle classique
notation-gamma = une position pseudo-aléatoire s'écrit gamma(n,longueur), par exemple gamma(42,3)

## Saved games

saved-game-not-a-game = ce n'est pas une partie enregistrée, qui commencerait par { $header }
saved-game-version = cette partie est au format { $found }, alors que cette version s'arrête au format { $version } : il faut sans doute un Quarto Lab plus récent
saved-game-no-rules = il manque « rules classic » ou « rules squares »
saved-game-no-start = il manque « start » suivi d'une position
saved-game-word = il faut give, place, une parenthèse, here ou end, et non { $found }
saved-game-digit = give et place sont suivis d'un seul chiffre hexadécimal (0-f)
saved-game-cannot-give = impossible de donner la pièce { $piece } : { $why }
saved-game-cannot-place = impossible de poser la pièce en { $cell } : { $why }
saved-game-bracket = une variante doit suivre un coup et figurer entre parenthèses
saved-game-cut-short = le fichier s'arrête avant « end » : il a été tronqué
saved-game-after-end = rien ne doit suivre « end »
saved-game-long-remark = un titre ou un commentaire compte au plus { $most } caractères
one-line-word = { $found } ne commence pas par un coup : 7@13 donne la pièce 7 et la pose en C(13)
one-line-unclosed = il manque le signe { $sign } à la fin d'un titre ou d'un commentaire
printout-not-one = ce n'est pas une liste de 16 nombres
printout-count = un plateau a 16 cases, et cette liste compte { $count } éléments
printout-number = { $found } n'est ni une pièce, de 0 à 15, ni une case vide, -1 ou None
printout-twice = le nombre { $number } figure deux fois, et une case vide s'écrit -1 ou None
saved-game-no-engine = il manque le camp et le niveau de l'ordinateur, comme dans « engine Gauche casual »
