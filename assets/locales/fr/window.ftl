## Starting

start-impossible-position = { $position } est impossible pour u0 = { $u0 } : { $cause }
start-no-display = aucun écran ne permet d'ouvrir une fenêtre. Les commandes s'en passent : voir quarto-lab --help
start-failed =
    impossible d'ouvrir la fenêtre : { $cause }
    Il lui faut un écran, OpenGL (le rendu logiciel suffit) et quelques bibliothèques. Sous Debian ou Ubuntu :
      sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libgl1 libegl1 libgl1-mesa-dri
    Les commandes s'en passent : voir quarto-lab --help
start-no-opengl = OpenGL n'est pas disponible
window-title = { $file } – { $product }

## What is kept

store-no-folder = il n'y a pas de dossier de configuration
store-not-kept = Votre travail ne sera pas conservé à la fermeture de cette fenêtre, faute de pouvoir écrire dans { $folder } : { $cause }.
store-too-many-windows = trop de fenêtres sont ouvertes
store-newer = { $file } vient d'une version plus récente de Quarto Lab et reste intact.
store-damaged = Une partie de votre travail enregistré n'a pas pu être lue : { $cause }. Ce qu'il en reste est dans { $file }.
store-malformed = le fichier est endommagé

## Tabs and pages

tab-board = Plateau
tab-symmetry = Symétries
tab-search = Recherche
tab-sheet = Fiche réponse
page-oral = Oral

## The top bar and its menus

seed-meaning = Le nombre attribué à chaque candidat. Toutes les positions et les réponses de l'épreuve en découlent.
seed-back = Revenir à { $u0 }
position = Position
position-field-help = Tapez ou collez une position, ou gamma(42,3), puis appuyez sur Entrée.
position-impossible = { $position } est impossible : { $cause }.
not-a-position = Ce n'est pas une position : { $cause }.
menu-files = Parties et fichiers
menu-settings = Langue, apparence et aide
language = Langue
language-system = Système
language-french = Français
language-english = English
look = Thème
look-system = Système
look-light = Clair
look-dark = Sombre
zoom = Zoom

## The status line

tip-board = Survolez un coup pour savoir pourquoi il gagne ou perd. ▲ gagne, ▼ perd, = fait nulle ; le nombre compte les pièces encore à poser.
tip-board-without-hints = Cliquez, faites glisser, ou tapez le numéro d'une pièce ou d'une case.
tip-practice = Tapez ou collez vos réponses. Entrée les corrige, et un clic sur une marque ouvre la question.
tip-key = Saisissez un u₀ ci-dessus. Cliquez sur une réponse pour en voir le détail, ou collez les vôtres pour les faire corriger.
tip-help = F1 ouvre l'aide : les règles, la notation et les touches.
dismiss = Fermer ce message
cancel = Interrompre
try-again = Réessayer
job-cancelled = Calcul interrompu.
job-failed = Ce calcul a échoué à cause d'un bogue de Quarto Lab : { $cause }
copied-position = La position est copiée.
copied-game = La partie est copiée.
copied-code = La valeur de { $symbol } est copiée.
paste-not-opened = Le texte collé n'a pas pu être lu. { $cause }
paste-too-long = Le texte collé n'a pas pu être lu : il dépasse { $limit } Mio.
neither-game-nor-position = Ce n'est ni une partie enregistrée ni une position : { $cause }.
move-impossible = Ce coup est impossible : { $cause }.
engine-cannot-go-on = L'ordinateur ne peut pas continuer : { $cause }.
answers-loaded =
    { $count ->
        [one] Une réponse a été chargée.
       *[other] { $count } réponses ont été chargées.
    }
answers-loaded-for-other-seed =
    { $count ->
        [one] Une réponse a été chargée, et u₀ vaut maintenant { $u0 }, comme l'indique le texte chargé.
       *[other] { $count } réponses ont été chargées, et u₀ vaut maintenant { $u0 }, comme l'indique le texte chargé.
    }

## Words that several tabs share

close = Fermer
replay = Revoir
percent = { $amount } %
scientific = { $mantissa } × 10{ $exponent }
node-count =
    { $count ->
        [one] { $count } nœud
       *[other] { $count } nœuds
    }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
answer-count =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
turn-places = { $player } pose
turn-chooses = { $player } choisit pour { $opponent }
game-over = La partie est finie
in-hand = Cette pièce est en main.
hints-off = Indications désactivées
hidden-in-practice = valeur masquée pendant l'entraînement
picture-of-board = { $name } : { $board }
graph-name = Graphique : { $title }
plot-point =
    { $curve }
    { $amount } pour n = { $n }
number-field-help =
    { $meaning }
    Faites glisser, ou cliquez et tapez.
pieces-field = Le nombre de pièces
code-s-meaning = s : le plateau codé par un entier de 80 bits
code-h-meaning = h : le plus petit code des positions équivalentes
code-copy = Copier { $symbol } = { $code }
click-to-copy =
    { $meaning }
    Cliquez pour le copier.
open-in-tab = Ouvrir { $position } dans l'onglet { $tab }
rho-is = ρ = { $name }
pi-is = π = { $name }
export-csv = Exporter en CSV…
time-microseconds = { $amount }{"\u00a0"}µs
time-milliseconds = { $amount }{"\u00a0"}ms
time-seconds = { $amount }{"\u00a0"}s
time-minutes = { $amount }{"\u00a0"}min
time-hours = { $amount }{"\u00a0"}h
time-days = { $amount } jours
time-years = { $amount } ans
time-billions-of-years = { $amount } milliards d'années

## Files

file-open-game = Ouvrir une partie ou une position
file-save-game = Enregistrer la partie
file-load-answers = Charger vos réponses
file-load-listing = Charger la sortie de votre programme
file-export-board = Exporter le plateau
file-export-working = Exporter le tableau
file-save-matches = Enregistrer la liste
file-export-tree = Exporter l'arbre
file-export-statistics = Exporter les statistiques
file-path = Chemin
file-browse = Parcourir…
file-any = Tous les fichiers
file-open = Ouvrir
file-save = Enregistrer
file-replace = Remplacer
file-working = Traitement du fichier…
file-exists = Un fichier porte déjà ce nom. Remplacez-le, ou choisissez un autre nom.
file-changed-elsewhere = Ce fichier a été modifié ailleurs depuis son ouverture. Remplacez-le, ou choisissez un autre nom.
file-holds-more-than-a-game = Ce fichier contient autre chose qu'une partie, par exemple des notes après un #. Remplacez-le en les perdant, ou choisissez un autre nom.
file-none-chosen = Aucun fichier n'a été choisi. Si aucune fenêtre ne s'est ouverte, tapez le chemin ci-dessus.
file-no-standard-stream = Un tiret désigne l'entrée ou la sortie standard, réservées aux commandes. Tapez le nom d'un fichier.
file-not-opened = Rien n'a été ouvert. { $cause }
file-cause = Cause : { $cause }.
file-not-saved = Rien n'a été enregistré : { $cause }
file-saved = Le fichier { $file } est enregistré.
file-formats = L'extension choisit le format : { $extensions }
file-answers-format = Chaque réponse suit le numéro de sa sous-question, écrit comme vous voulez. Vous pouvez aussi les coller sur la fiche.
file-listing-format = Ce que votre programme trouve pour chaque n. Vous pouvez aussi le coller sur la page de la question.
file-name-game = partie
file-name-board = plateau
file-name-key = quarto-corrige
file-name-working = detail
file-name-matches = equivalentes
file-name-tree = arbre
file-name-statistics = statistiques

## Recent games and earlier answers

date-and-time =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }, { $hour } h { $minute }
recent-title = Parties récentes
recent-limit = Les { $limit } dernières sont conservées, quelle que soit la fenêtre.
recent-none = Il n'y en a pas encore : jouez un coup.
recent-game = Ouvrir la partie du { $date }, { $moves } : { $position }
versions-title = Réponses antérieures pour u₀ = { $u0 }
versions-limit = Les { $limit } dernières versions sont conservées. En restaurer une conserve aussi l'actuelle.
versions-none = Il n'y en a pas encore : aucune réponse n'a été remplacée.
versions-restore = Restaurer
versions-restore-dated =
    Restaurer la version du { $date }, avec { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
versions-had = { $part } valait { $answer }
versions-had-nothing = { $part } était vide
versions-more =
    { $count ->
        [one] une autre sous-question diffère
       *[other] { $count } autres sous-questions diffèrent
    }

## Help

help-rules-title = Règles
help-notation-title = Notation
help-notation = Une pièce est un chiffre hexadécimal dont les quatre bits (p₃, p₂, p₁, p₀) signifient grande, carrée, foncée et creuse. Une position énumère les cases dans l'ordre du dessin, de C(15) en haut à gauche à C(0) en bas à droite, avec un point pour une case vide, comme dans .3c7/0.../..../.4.d. On ajoute « {":9"} » quand la pièce 9 a été donnée. gamma(42,3) désigne la position γ(42, 3) du sujet pour le u₀ courant. Une partie s'écrit 7@13 6@0 : la pièce 7 est donnée et posée en C(13), puis la pièce 6 en C(0). Sur les petits dessins, les pièces sont vues à plat, et les grandes sont les plus larges.
help-values-title = Valeurs
help-values = Une valeur est le résultat obtenu si chacun joue au mieux. Les poses comptent les pièces des deux joueurs.
help-win = Qui joue ce coup gagne en 3 poses.
help-loss = Qui joue ce coup perd en 4 poses.
help-draw = Ce coup mène à une partie nulle.
help-keys-everywhere = Raccourcis généraux
help-keys-in-tab = Raccourcis de l'onglet { $tab }
help-keys-on-page = Raccourcis de l'onglet { $tab } : { $page }
help-digits-help = Sur un clavier AZERTY aussi, sans Maj.
help-focus = Tab atteint chaque élément, Entrée l'actionne et Échap le quitte. L'élément atteint garde pour lui les flèches et Espace, et un champ de texte garde le presse-papiers et sa propre annulation.
key-shift = Maj
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-home = Début
key-end = Fin

## Commands: a name, and a line of help

do-show-board-help = Analyser une position, ou la jouer.
do-show-symmetry-help = Symétries, formes normales et équivalence.
do-show-search-help = Voir comment l'algorithme du sujet explore cette position.
do-show-sheet-help = Les réponses de l'épreuve, et les vôtres.
do-new-game = Nouvelle partie
do-new-game-help = La partie que vous quittez reste dans les parties récentes.
do-open = Ouvrir…
do-open-help = Une partie, une position ou un fichier de réponses.
do-recent-games = Parties récentes…
do-recent-games-help = Toutes les parties jouées et les positions composées, enregistrées ou non.
do-save = Enregistrer…
do-save-help = La partie ou, dans l'onglet Fiche réponse, la fiche ou la classe.
do-save-as = Enregistrer sous…
do-save-as-help = Dans un autre fichier.
do-export-board = Exporter le plateau…
do-export-board-help = En image PNG ou SVG, avec la pièce en main et les pièces restantes.
do-copy-position = Copier la position
do-copy-position-help = En une ligne de texte.
do-copy-game = Copier la partie
do-copy-game-help = En une ligne, avec son titre, ses variantes et ses commentaires.
do-paste = Coller
do-paste-help = Une position, un plateau affiché par votre programme, une partie ou des réponses.
do-undo = Annuler
do-undo-help = La dernière modification de la partie ou, dans l'onglet Fiche réponse, des réponses.
do-redo = Rétablir
do-redo-help = Ce qui vient d'être annulé.
do-zoom-in = Agrandir
do-zoom-in-help = Ce qui dépasse reste accessible en faisant défiler.
do-zoom-out = Réduire
do-zoom-out-help = Pour en voir davantage à la fois.
do-zoom-reset = Taille normale
do-zoom-reset-help = La taille qui convient à cette fenêtre.
do-present = Présenter
do-present-help = N'afficher que l'arbre, les images ou le plateau, aussi grands que possible.
do-help = Aide
do-help-help = Les règles, la notation et les touches.
do-best-move = Jouer le meilleur coup
do-best-move-help = Sauf si la valeur des coups est masquée.
do-go-to-start = Aller au début
do-go-to-start-help = Avant le premier coup.
do-go-back = Reculer
do-go-back-help = D'un coup, qui reste dans la partie.
do-go-forward = Avancer
do-go-forward-help = D'un coup dans cette variante.
do-go-to-end = Aller à la fin
do-go-to-end-help = Après le dernier coup de cette variante.
do-previous-variation = Variante précédente
do-previous-variation-help = Un autre coup depuis la même position.
do-next-variation = Variante suivante
do-next-variation-help = Un autre coup depuis la même position.
do-promote-line = En faire la variante principale
do-promote-line-help = Les autres suites restent, comme variantes.
do-delete-move = Supprimer à partir de ce coup
do-delete-move-help = Vous pourrez annuler.
do-mark-answers = Corriger mes réponses
do-mark-answers-help = Entrée le fait aussi, dans toute case de la fiche.
do-load-answers = Charger des réponses…
do-load-answers-help = Seules les sous-questions présentes dans le fichier changent. Vous pouvez aussi les coller.
do-earlier-answers = Réponses antérieures…
do-earlier-answers-help = Retrouver une version de vos réponses pour ce u₀.
do-all-questions = Toutes les questions
do-all-questions-help = Revenir à la fiche.
help-piece-digits = Donner cette pièce
help-cell-digits = Poser sur cette case
help-cell-digits-help = Pour C(1), tapez 1 puis Entrée.
recent-find = Chercher un mot d'un titre ou d'un commentaire
recent-no-match = Aucune partie ne contient ces mots.
not-a-game = Ce n'est pas une partie valide : { $cause }.
store-more-warnings =
    { $count ->
        [one] Un autre fichier pose problème.
       *[other] { $count } autres fichiers posent problème.
    }
page-sheet = Épreuve pratique
gamma-fields-meaning = γ(n, d) est formée des d premières pièces de la partie numéro n du sujet, pour ce u₀.
gamma-n = n, le numéro de la partie
gamma-d = d, le nombre de pièces
stepper-up = { $symbol } suivant
stepper-down = { $symbol } précédent
labels = Sur le plateau
labels-coordinates = Coordonnées (i, j)
labels-bits = Bits des pièces p₃p₂p₁p₀
present-leave = Quitter la présentation
do-rules = Règles du jeu
do-rules-help = Les règles, en images.
do-prepare-exam = Préparer l'épreuve
do-prepare-exam-help = Une fiche réponse vierge, pour un u₀ à vous. Vos réponses seront corrigées.
practice-fresh-seed = Votre u₀ est { $u0 }. C'était { $earlier } auparavant.
file-save-answers = Enregistrer vos réponses
recent-against = Contre l'ordinateur : { $level }
recent-position = Une position
recent-unfinished = Inachevée
open-in = Ouvrir dans
