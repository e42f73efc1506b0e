## Starting

start-message = { $product } : { $cause }
start-bad-game = impossible d'ouvrir { $file } : { $cause }
start-game-with-options = une partie enregistrée s'ouvre sur le plateau, avec sa propre règle : retirez --tab et --rules
start-failed-windows =
    impossible d'ouvrir la fenêtre : { $cause }

    Il lui faut OpenGL 2.0 ou plus récent, fourni par le pilote graphique : mettez celui-ci à jour avec Windows Update ou sur le site du fabricant. Sur un ordinateur ARM, installez « OpenCL, OpenGL, and Vulkan Compatibility Pack » depuis le Microsoft Store. Dans une machine virtuelle, activez l'accélération 3D.

    Les commandes s'en passent : voir quarto-lab --lang fr --help
start-failed-macos =
    impossible d'ouvrir la fenêtre : { $cause }

    Il lui faut macOS 11 ou plus récent, et une session ouverte sur l'écran du Mac, et non par SSH. Une machine virtuelle n'offre pas toujours OpenGL.

    Les commandes s'en passent : voir quarto-lab --lang fr --help

## Help

help-value-position-or-file = POSITION|FICHIER
