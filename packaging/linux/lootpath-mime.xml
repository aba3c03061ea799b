<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lootpath">
    <comment>Lootpath puzzles</comment>
    <sub-class-of type="application/json"/>
    <icon name="lootpath"/>
    <glob pattern="*.lootpath"/>
  </mime-type>
</mime-info>
