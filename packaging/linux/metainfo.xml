<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Minesweeper Qt</name>
  <summary>Minesweeper with undo, autosave and explained hints</summary>
  <summary xml:lang="zh_CN">可撤销、自动保存、提示带讲解的扫雷</summary>
  <developer_name>$authors</developer_name>
  <description>
    <p>
      A desktop Minesweeper that keeps every game, takes back any move and says why a cell is safe.
      Play with the mouse, the keyboard or touch, on boards of up to a million cells.
    </p>
    <ul>
      <li>Boards that need no guessing</li>
      <li>Replays, reviews and statistics</li>
      <li>Knowledge maps, which turn a deck of facts into a board</li>
    </ul>
  </description>
  <launchable type="desktop-id">minesweeper-qt.desktop</launchable>
  <provides>
    <binary>minesweeper-qt</binary>
    <binary>minesweeper-qt-cli</binary>
    <mediatype>$save_type</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
