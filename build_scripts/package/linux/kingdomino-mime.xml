<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kingdomino-game">
    <comment>Kingdomino game</comment>
    <comment xml:lang="ro">Partidă de Kingdomino</comment>
    <sub-class-of type="application/json"/>
    <icon name="kingdomino"/>
    <glob pattern="*.kingdomino"/>
  </mime-type>
</mime-info>
