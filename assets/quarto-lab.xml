<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quarto-game">
    <comment>Game of Quarto</comment>
    <comment xml:lang="fr">Partie de Quarto</comment>
    <sub-class-of type="text/plain"/>
    <icon name="quarto-lab"/>
    <glob pattern="*.quarto"/>
  </mime-type>
</mime-info>
