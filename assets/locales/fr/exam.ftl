## The written questions

question-1-title = Le générateur
question-2-title = Pièces des coins
question-3-title = Alignement sur la ligne du bas
question-4-title = Positions gagnantes
question-5-title = Fin d'une partie
question-6-title = Stratégies gagnantes
question-7-title = Valeurs, avec élagage
question-8-title = Codes
question-9-title = Valeurs, avec mémorisation
question-10-title = Formes normales
question-11-title = Positions équivalentes

statement-terms = Donnez le couple (u(n) mod 10 000, v(n, 15)), où u(n + 1) = 69 070 · u(n) mod m avec m = 2³² − 5, et v(n, d) = ⌊(d + 1) · u(16n + d) / m⌋.
statement-corners = Donnez les pièces qui occupent les cases (0,0) et (3,3) de γ(n, 16), chacune sous la forme (p₃,p₂,p₁,p₀).
statement-bottom-rows = Comptez les entiers n de 0 à N pour lesquels la ligne du bas C(0) … C(3) de γ(n, 16) est un alignement gagnant.
statement-won-boards = Comptez les entiers n de 0 à N pour lesquels γ(n, 16) présente un alignement gagnant : ligne, colonne ou diagonale.
statement-stop = Suivez la partie γ(n, 0), γ(n, 1), … jusqu'au premier alignement gagnant, ou jusqu'à ce que le plateau soit plein. Donnez le nombre de pièces alors posées, puis la dernière d'entre elles.
statement-forced-wins = Comptez les entiers n de 0 à N pour lesquels γ(n, d) n'a aucun alignement gagnant et le joueur qui doit choisir a une stratégie gagnante (g = 1). Donnez aussi le plus petit d'entre eux, s'il en existe.
statement-values = Parmi les entiers n de 0 à N pour lesquels γ(n, d) n'a aucun alignement gagnant, comptez ceux où g vaut −1, 0 et 1 pour le joueur qui doit choisir.
statement-code = Donnez s(γ(n, ℓ)) mod 10 000, sachant que chaque pièce P(p) posée sur une case C(c) ajoute 2⁶⁴⁺ᶜ + p · 2⁴ᶜ à s.
statement-normal-codes = Donnez h(γ(n, ℓ)) mod 10 000 pour ℓ = 1, 6 et 15, où h est le plus petit code s des positions équivalentes.
statement-equivalents = Comptez les entiers n de 0 à N pour lesquels γ(n, d) est équivalente à γ(42, d), y compris n = 42.

task-parameter = { $symbol } = { $value }
task-thousands = { $high }{"\u202F"}{ $low }

observation-no = non
observation-yes = oui
observation-won = déjà gagnante

## Printed sheets

printed-sheet-title = Le jeu de Quarto : fiche réponse
printed-sheet-question = Question
export-unknown-format = les formats proposés sont text, json, csv, latex, html et xlsx

## Marks

mark-right = juste
mark-missing = sans réponse
mark-unreadable = illisible
mark-wrong = fausse
mark-slip = erreur possible : { $slip }
marks-right = { $count ->
    [one] { $count } réponse juste sur { $total }
   *[other] { $count } réponses justes sur { $total }
}
marks-wrong = { $count ->
    [one] { $count } fausse
   *[other] { $count } fausses
}
marks-unreadable = { $count ->
    [one] { $count } illisible
   *[other] { $count } illisibles
}
marks-missing = { $count ->
    [one] { $count } manquante
   *[other] { $count } manquantes
}

## An answer that cannot be read

unreadable-stray = { $found } est inattendu ; { $expected }
unreadable-ambiguous = on peut lire { $first } ou { $second } ; écrivez les nombres sans séparer les milliers
unreadable-twice = deux réponses différentes sont données
unreadable-names = les noms ne permettent pas de distinguer les nombres ; écrivez ceux-ci seuls, dans cet ordre : { $order }
unreadable-piece = 10 et 11 peuvent désigner le numéro d'une pièce ou ses bits ; écrivez ses quatre bits
unreadable-converted = un tableur en a peut-être fait un nombre décimal ou une date ; retapez-la entre parenthèses, comme (12, 10)
expected-one-number = il faut un seul nombre
expected-two-numbers = il faut deux nombres
expected-three-numbers = il faut trois nombres
expected-two-pieces = il faut deux pièces, chacune sous la forme (1,0,1,1) ou 1011
expected-stop = il faut un nombre, puis une pièce sous la forme (1,0,1,1) ou 1011
expected-count-and-least = il faut le nombre de positions puis, s'il n'est pas nul, le plus petit n

## A file of answers

reading-example =
    u0 = 2027
    1a (1234, 5)
    Question 2
    a) (1,0,1,1), (0,1,1,0)   b) 0011 1100
reading-other-seed = Le fichier indique u0 = { $named }, mais il est corrigé pour u0 = { $marked }.
reading-several-seeds = Le fichier contient des réponses pour plusieurs u0 ; seules celles de u0 = { $read } ont été lues.
reading-line = Ligne { $line } ignorée ({ $found }) : { $why }.
reading-nothing = Aucune réponse n'a été lue : faites précéder chacune du nom de sa sous-question, par exemple 7a (12, 34, 56).
reading-program-output = Ce texte ressemble à la sortie d'un programme pour chaque n, et ne contient aucune réponse.
reading-more = { $count ->
    [one] { $count } autre ligne a été ignorée.
   *[other] { $count } autres lignes ont été ignorées.
}

unused-no-label = elle ne commence pas par le nom d'une sous-question, tel que 7a
unused-no-question = elle porte une lettre, mais rien n'indique de quelle question il s'agit
unused-no-letter = sans les lettres a, b et c, une question doit être suivie d'exactement trois réponses
unused-no-such-part = les sous-questions vont de 1a à 11c
unused-title = elle ressemble à un titre
unused-comment = c'est un commentaire
unused-placeholder = elle ne donne pas de réponse, mais seulement un paramètre, une durée ou un signe
unused-outranked = une autre ligne répond plus clairement à cette sous-question
unused-no-row = elle ne donne ni un n suivi de sa valeur, ni le total
unused-too-long = elle dépasse 64 Kio

## A program's output

listing-example-values =
    0 -1
    1 0
    2 None
    3 1
listing-example-conditions =
    0 0
    1 1
    2 0
listing-expected-value = ligne { $line } : il faut n, puis −1, 0, 1 ou None, et non { $found }
listing-expected-condition = ligne { $line } : il faut n, puis 1 ou 0, et non { $found }
listing-no-value = aucune ligne n'est de la forme « n valeur », par exemple 12 −1
listing-no-condition = aucune ligne n'est de la forme « n valeur », par exemple 12 1
listing-unnumbered = { $found ->
    [one] il y a { $found } valeur pour { $expected } entiers n : affichez chaque n devant sa valeur
   *[other] il y a { $found } valeurs pour { $expected } entiers n : affichez chaque n devant sa valeur
}
listing-abridged = ligne { $line } : la liste est abrégée par « ... » ; affichez chaque n et sa valeur sur une ligne
listing-beyond = { $count ->
    [one] { $count } ligne dépasse N = { $last } : celle de n = { $first }
   *[other] { $count } lignes dépassent N = { $last }, à partir de n = { $first }
}
listing-repeated = { $count ->
    [one] n = { $first } figure plusieurs fois
   *[other] { $count } valeurs de n figurent plusieurs fois, à commencer par n = { $first }
}
listing-total = ligne { $line } : le total affiché est { $printed }, alors que les lignes donnent { $counted }

## Other papers

paper-heading = Sujet
paper-official = Sujet officiel
paper-title = Sujet { $label }
paper-scale = Barème
paper-parameters = Paramètres
paper-weight = Coefficient
paper-points = Points sur 20
paper-is-not-official = il porte sur le sujet { $named }, et non sur le sujet officiel : indiquez le fichier de ce sujet avec --paper, ou ouvrez-le d'abord dans la fenêtre
paper-is-another = il porte sur le sujet { $named }, dont les paramètres diffèrent de ceux du sujet { $label }
paper-official-answers =
    { $count ->
        [one] la réponse { $parts } est celle du sujet officiel, et non de celui-ci
       *[other] les réponses { $parts } sont celles du sujet officiel, et non de celui-ci
    }
paper-same-answer = La réponse à la question { $part } est la même, { $answer }, pour { $count } des { $tried } valeurs de u0 essayées.
paper-slow = La question { $part } serait longue à calculer : environ { $times } fois plus que la plus longue du sujet officiel.
paper-line = ligne { $line } : { $cause }
paper-syntax = { $found } n'est pas du TOML valide : vérifiez les accolades, les virgules et les guillemets, et écrivez les nombres comme 10000 ou 1.5
paper-no-part = { $found } n'est ni une question, de 1a à 11c, ni « name »
paper-bad-part = une question s'écrit sur le modèle { $example }
paper-no-setting = cette question n'a pas de paramètre { $found } : elle s'écrit sur le modèle { $example }
paper-twice = { $found } figure deux fois
paper-bad-number = { $symbol } doit être un entier compris entre { $first } et { $last }, et non { $found }
paper-bad-weight = un coefficient doit être un nombre compris entre 0 et { $most }, comme 2 ou 1.5, et non { $found }
paper-bad-name = le nom doit être entre guillemets et compter au plus { $most } caractères
paper-weightless = tous les coefficients sont nuls, si bien qu'aucune note ne peut être calculée
paper-empty = il ne définit aucune question : la commande paper en fournit un modèle
paper-too-long = un sujet ne dépasse pas { $kibibytes } Kio
paper-file-use = Un sujet pour Quarto Lab. Modifiez-le, puis passez-le à sheet, deal, check ou mark avec --paper, ou déposez-le sur la fenêtre. Ce que vous supprimez garde sa valeur du sujet officiel.
paper-file-limits = n et N vont de 0 à { $n }, d et l (pour ℓ) de 1 à 16, et un coefficient (weight) de 0 à { $weight }, par exemple 2 ou 1.5. La note vaut 20 fois la somme des coefficients des réponses justes, divisée par celle des 33 coefficients.
paper-file-code = Les tableaux, les fiches et les corrigés portent un code déduit des paramètres, et ne sont corrigés qu'avec ceux-ci. Les coefficients et le nom restent modifiables après l'épreuve.
paper-file-name = Imprimé sur chaque page. S'il est vide, c'est le nom de ce fichier qui est utilisé.
paper-file-question = Question { $number } : { $title }
shape-of-stop = nombre, p₃p₂p₁p₀
shape-of-forced-wins = nombre, plus petit n
shape-of-number = un nombre
