<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$save_type">
    <comment>Minesweeper Qt save</comment>
    <comment xml:lang="zh_CN">Minesweeper Qt 存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="minesweeper-qt"/>
    <glob pattern="*.msqt"/>
    <magic priority="80">
      <match type="string" offset="0" value="{\n&quot;format&quot;: &quot;minesweeper-qt save&quot;"/>
    </magic>
  </mime-type>
</mime-info>
