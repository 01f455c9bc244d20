<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Kingdomino</name>
  <summary>Build a kingdom from dominoes</summary>
  <summary xml:lang="ro">Construiește un regat din piese de domino</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Pick dominoes and lay them around your castle, so that fields, forests and lakes grow large and hold many crowns.
      You can play against the computer, with your family at one screen, or with friends over a network. A tutorial, a
      campaign and a coach help you to improve.
    </p>
    <p xml:lang="ro">
      Alege piese de domino și așază-le în jurul castelului, ca lanurile, pădurile și lacurile tale să fie cât mai mari
      și să aibă cât mai multe coroane. Poți juca împotriva calculatorului, cu familia la același ecran sau cu prietenii
      prin rețea. Un tutorial, o campanie și un antrenor te ajută să joci mai bine.
    </p>
    <p>
      This is an unofficial, fan-made version with original art. Kingdomino is a game by Bruno Cathala, published by
      Blue Orange Games.
    </p>
    <p xml:lang="ro">
      Aceasta este o versiune neoficială, făcută de fani, cu grafică originală. Kingdomino este un joc de Bruno Cathala,
      publicat de Blue Orange Games.
    </p>
  </description>
  <launchable type="desktop-id">kingdomino.desktop</launchable>
  <provides>
    <binary>kingdomino</binary>
    <mediatype>application/x-kingdomino-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
