<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gameshelf">
    <comment>Gameshelf game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gameshelf"/>
    <glob pattern="*.gameshelf"/>
  </mime-type>
  <mime-type type="application/x-gameshelf-deck">
    <comment>Gameshelf deck</comment>
    <sub-class-of type="application/zip"/>
    <icon name="gameshelf"/>
    <glob pattern="*.gameshelf-deck"/>
  </mime-type>
</mime-info>
