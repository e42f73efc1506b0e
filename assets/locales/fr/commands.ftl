## Messages

command-failure = quarto-lab : { $cause }
command-interrupted = exécution interrompue
command-cannot-start = impossible de démarrer : { $cause }
command-cannot-read = impossible de lire { $path } : { $cause }
command-cannot-read-input = impossible de lire l'entrée standard : { $cause }
command-cannot-write = impossible d'écrire { $path } : { $cause }
command-cannot-write-output = impossible d'écrire sur la sortie standard : { $cause }
command-bad-position = position { $position } : { $fault }
command-line-too-long = elle dépasse { $bytes } octets
command-type-positions = Saisissez une position par ligne ; terminez par Ctrl+D (Ctrl+Z sous Windows).
command-no-window = ce programme a été compilé sans la fenêtre : consultez quarto-lab --lang fr --help pour les commandes, ou réinstallez-le avec les options par défaut
sheet-u0-unused = --u0 { $u0 } n'est pas pris en compte, car une liste de valeurs de u0 est donnée
sheet-format-contradicts-name = son extension indique le format { $promised }, alors que --format demande { $asked } : terminez le nom par .{ $extension }, ou retirez --format
check-type-answers = Saisissez ou collez les réponses ; terminez par Ctrl+D (Ctrl+Z sous Windows).
check-answer = la réponse est { $answer }
equiv-no-arguments = equiv attend deux positions, ou bien --d et --n
equiv-count = { $count ->
    [one] { $digits } position équivalente
   *[other] { $digits } positions équivalentes
}
census-beyond-book = --solve-to ne peut pas dépasser { $most }, la limite de la bibliothèque d'ouvertures
book-to-terminal = la bibliothèque d'ouvertures n'est pas du texte : redirigez la sortie standard vers un fichier ou un tube
book-cannot-use = impossible d'utiliser { $path } : { $cause }
book-journal-not-plain = un journal doit être un fichier ordinaire, et non un lien, un dossier ou un périphérique
book-journal-in-use = un autre calcul utilise ce journal
book-written = { $bytes } octets écrits dans { $path }

## The progress bar

bar-planned = { $percent } %  encore { $left }
bar-open-ended = { $elapsed }  réponses : { $answered }, nœuds : { $nodes }
bar-seconds = { $count } s
bar-minutes = { $count } min
bar-hours = { $count } h

## A command line that cannot be run

misuse = erreur : { $fault }
misuse-see-help = Pour en savoir plus, ajoutez « --help ».
misuse-no-value = il manque une valeur pour « { $argument } »
misuse-bad-value = la valeur « { $value } » ne convient pas pour « { $argument } »
misuse-bad-value-because = la valeur « { $value } » ne convient pas pour « { $argument } » : { $why }
misuse-out-of-range = { $found } n'est pas compris entre { $first } et { $last }
misuse-extra-value = la valeur « { $value } » est de trop pour « { $argument } »
misuse-unknown-argument = l'argument « { $argument } » est inattendu
misuse-unknown-command = la commande « { $command } » n'existe pas
misuse-missing = { $count ->
    [one] il manque l'argument suivant :
   *[other] il manque les arguments suivants :
}
misuse-repeated = l'argument « { $argument } » ne peut figurer qu'une fois
misuse-conflict = l'argument « { $argument } » est incompatible avec « { $other } »
misuse-conflicts = l'argument « { $argument } » est incompatible avec les suivants :
misuse-not-utf8 = un argument n'est pas codé en UTF-8
misuse-other = ces arguments ne conviennent pas
misuse-name = « { $name } »
misuse-similar-command = { $count ->
    [one] une commande a un nom voisin : { $names }
   *[other] plusieurs commandes ont un nom voisin : { $names }
}
misuse-similar-argument = un argument a un nom voisin : { $name }
misuse-similar-value = il existe une valeur voisine : { $name }

## The frame of --help

help-heading-usage = Utilisation :
help-heading-commands = Commandes :
help-heading-arguments = Arguments :
help-heading-options = Options :
help-heading-examples = { $count ->
    [one] Exemple :
   *[other] Exemples :
}
help-default = [par défaut : { $value }]
help-choices = [valeurs possibles : { $values }]
help-value-command = COMMANDE
help-value-file = FICHIER
help-value-range = INTERVALLE
help-value-list = LISTE
help-value-cells = CASES
help-value-rules = RÈGLE
help-value-tab = ONGLET

## The program, and the arguments that its commands share

help-program = Résoudre, explorer et apprendre le jeu de Quarto. Sans commande, le programme ouvre la fenêtre
help-program-notation =
    Une position énumère les cases de C(15) à C(0) : un chiffre hexadécimal pour une pièce, « . » pour une case vide, « / » entre les lignes, puis deux-points et un chiffre pour la pièce en main. gamma(n,longueur) désigne une position du sujet. La mention finale +squares indique la règle où les carrés 2×2 gagnent aussi.
help-program-status = Code de retour : 0 en cas de succès, 1 si la réponse est non, 2 en cas d'entrée incorrecte ou d'échec.
help-u0 = u0 de l'épreuve, de 1 à 4294967290 [par défaut : 75]
help-threads = Nombre de fils d'exécution [par défaut : un par cœur]
help-lang = Langue des messages, des remarques et des corrigés à imprimer [par défaut : en]
help-flag = Afficher l'aide
help-version = Afficher la version
help-format = Du texte, ou un objet JSON par ligne
help-rules-option = La règle : avec squares, les carrés 2×2 gagnent aussi [par défaut : classic, sauf pour une position qui se termine par +squares]
help-no-book = Explorer même les positions que contient la bibliothèque d'ouvertures
help-portable = Se passer des instructions vectorielles : mêmes réponses, calcul plus lent
help-position = La position
help-input-positions = Des positions. Sans position ni fichier, elles sont lues sur l'entrée standard, une par ligne
help-input-file = Un fichier de positions, une par ligne (« - » désigne l'entrée standard). « # » ouvre un commentaire
help-pieces = Le nombre de pièces, de 0 à 16
help-span = Une valeur de n, ou DÉBUT..FIN, bornes comprises

## Each command

help-window = Ouvrir la fenêtre
help-window-position = La position ou la partie enregistrée à afficher [par défaut : celle où vous en étiez, ou une nouvelle partie avec --rules]
help-window-tab = L'onglet à afficher
help-sheet = Afficher les 33 réponses de l'épreuve pour chaque u0
help-sheet-seeds = Des valeurs de u0, ou des intervalles DÉBUT..FIN, bornes comprises [par défaut : la valeur de --u0]
help-sheet-format = text, json, csv, latex, html ou xlsx [par défaut : selon l'extension du fichier, sinon text]
help-sheet-output = Écrire dans ce fichier (« - » désigne la sortie standard). En cas d'échec, un fichier existant reste intact
help-check = Corriger un fichier de réponses, et signaler les erreurs classiques qui expliqueraient les réponses fausses
help-check-seed = Le u0 du candidat
help-check-file = Les réponses, chacune précédée de sa sous-question, comme dans « 7a (12, 34, 56) » (« - » désigne l'entrée standard)
help-check-reveal = Afficher la bonne réponse là où elle n'a pas été donnée
help-check-note = Le code de retour ne vaut 0 que si les 33 réponses sont présentes et justes.
help-positions = Afficher la position gamma(n,D) du sujet pour chaque n
help-positions-unwon = Omettre les positions qui contiennent un alignement gagnant
help-solve = Afficher la valeur de chaque position pour le joueur qui doit jouer : 1, 0 ou -1
help-solve-distance = Afficher aussi le nombre de pièces qui seront encore posées si chacun joue au mieux
help-moves = Afficher chaque coup permis, avec sa valeur et sa distance, en commençant par les meilleurs
help-moves-note = Un coup est une pièce à donner ou une case où poser, notée par un chiffre hexadécimal. Sa valeur s'entend pour celui qui le joue.
help-normal = Afficher la forme normale de chaque position, son code h et le cardinal de sa classe
help-equiv = Dire si deux positions sont équivalentes, ou énumérer les n tels que gamma(n,D) soit équivalente à gamma(M,D)
help-equiv-usage = quarto-lab equiv [OPTIONS] --d <D> --n <INTERVALLE> [--to <M>]
help-equiv-first = La première position
help-equiv-second = La seconde position
help-equiv-to = La valeur de n qui sert de référence
help-equiv-note = Dans les tables, le terme d'indice c est l'image de la case c, et le terme d'indice p celle de la pièce p.
help-census = Dénombrer les positions et leurs classes de 0 à 16 pièces, et donner l'issue des classes de début de partie
help-census-solve-to = Donner les issues jusqu'à ce nombre de pièces, par défaut la limite de la bibliothèque d'ouvertures : { $classic }, ou { $squares } avec les carrés
help-census-note = Les issues s'entendent pour le joueur qui doit choisir la prochaine pièce.
help-book = Recalculer la bibliothèque d'ouvertures ; le calcul dure plusieurs minutes et reprend après une interruption
help-book-file = Le fichier où écrire la bibliothèque (« - » désigne la sortie standard)
help-book-note = Tant que la bibliothèque n'est pas écrite, le travail accompli est conservé à côté, dans FICHIER.journal. Pour la sortie standard ou un tube, il l'est dans { $journal }, dans le dossier courant.
help-completions = Afficher un script de complétion des commandes pour un shell
help-completions-shell = Le shell
help-help = Afficher ce message, ou l'aide de la commande indiquée
help-help-command = La commande dont afficher l'aide

## cases and compare

check-try-cases = `quarto-lab cases --lang fr --for python` (ou ocaml, ou c) teste chaque fonction à part. Si tout réussit, voyez le code propre à la question.
help-cases = Afficher des tests à coller sous vos propres fonctions
help-cases-for = Le langage de votre programme
help-cases-function = Seulement ces fonctions, parmi u, v, pi, gamma, won, g, s et h
help-compare = Donner chaque n pour lequel la sortie d'un programme est fausse, dans une question de dénombrement
help-compare-part = La sous-question, par exemple 4b
help-compare-file = Ce que le programme affiche pour chaque n, ou - pour l'entrée standard
help-solution = Afficher un corrigé du sujet : un programme commenté
help-solution-for = Le langage du programme
help-solution-note = Le programme prend u0 en argument, et affiche les 33 réponses du sujet officiel.
compare-columns = n{"\u0009"}position{"\u0009"}obtenu{"\u0009"}attendu
compare-bad-part = il faut une sous-question des questions 3, 4, 6, 7, 9 ou 11, par exemple 4b
compare-summary = { $count ->
    [0] Aucun écart.
    [one] { $count } écart.
   *[other] { $count } écarts.
}

## Other papers

help-paper = Afficher le sujet officiel sous forme de fichier, pour en changer les paramètres et le barème
help-paper-output = L'écrire dans ce nouveau fichier
help-paper-note = Avec --paper, c'est ce sujet qui est affiché en entier. Les questions longues à calculer, ou dont la réponse est presque toujours la même, sont signalées.
help-paper-option = Les paramètres et le barème de l'épreuve, dans un fichier produit par « paper » [par défaut : le sujet officiel]
paper-output-exists = il existe déjà
check-not-marked = le fichier n'est pas corrigé : { $cause }
check-grade = { $paper } : { $grade } sur 20
