<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bar</name>
    <message>
        <source>Targets left</source>
        <translation>剩余目标</translation>
    </message>
    <message>
        <source>Topics left</source>
        <translation>剩余知识点</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Knowledge Maps</source>
        <translation>知识地图</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Best result</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open a CSV Deck…</source>
        <translation>打开 CSV 卡组(&amp;O)…</translation>
    </message>
    <message>
        <source>{targets} of {topics}</source>
        <translation>{targets} / {topics}</translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n 个知识点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quest(s)</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a Deck Template</source>
        <translation>保存卡组模板</translation>
    </message>
    <message>
        <source>my-deck.csv</source>
        <translation>我的卡组.csv</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a Deck</source>
        <translation>打开卡组</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>CSV decks</source>
        <translation>CSV 卡组</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened as a deck.</source>
        <translation>无法将“{name}”作为卡组打开。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Show Card</source>
        <translation>显示卡片</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>回顾</translation>
    </message>
    <message>
        <source>Next Quest</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Every topic is unfolded</source>
        <translation>所有知识点都已展开</translation>
    </message>
    <message>
        <source>Not every flag is on a target.</source>
        <translation>有的旗子没有插在目标上。</translation>
    </message>
    <message>
        <source>Start from the green cell with the arrow.</source>
        <translation>从带箭头的绿色格子开始。</translation>
    </message>
    <message>
        <source>Open any topic.</source>
        <translation>翻开任意一个知识点。</translation>
    </message>
    <message>
        <source>Undo brings back the last game.</source>
        <translation>撤销可回到上一局。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Missed: {topics}</source>
        <translation>踩中：{topics}</translation>
    </message>
    <message>
        <source>Not targets: {topics}</source>
        <translation>不是目标：{topics}</translation>
    </message>
    <message>
        <source>Best result</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>The first finish counts.</source>
        <translation>成绩以首次完成为准。</translation>
    </message>
    <message>
        <source>Quest complete in {time}</source>
        <translation>任务完成，用时 {time}</translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation>最佳：{result}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Flags were placed for you, so this result does not count.</source>
        <translation>使用了自动插旗，因此本次成绩不计。</translation>
    </message>
    <message>
        <source>Its targets could be known, or its map was seen with the clock held.</source>
        <translation>目标可能已知，或在计时暂停时看过地图。</translation>
    </message>
    <message>
        <source>{count} more…</source>
        <translation>还有 {count} 个…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>This cell is still covered.</source>
        <translation>这个格子还未翻开。</translation>
    </message>
    <message>
        <source>Back to the recap</source>
        <translation>返回回顾</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Related topics</source>
        <translation>相关知识点</translation>
    </message>
    <message numerus="yes">
        <source>Related topics (%n still hidden)</source>
        <translation>
            <numerusform>相关知识点（还有 %n 个未显示）</numerusform>
        </translation>
    </message>
    <message>
        <source>Also wrongly flagged</source>
        <translation>同时插错的旗</translation>
    </message>
    <message>
        <source>A number counts the targets in the eight cells around it. Flag them, or open everything else.</source>
        <translation>数字表示周围八格中有几个目标。给所有目标插旗，或翻开其余所有格子，即可完成任务。</translation>
    </message>
    <message>
        <source>Your flags are checked when you place the last one.</source>
        <translation>插下最后一面旗时，会检查你的所有旗子。</translation>
    </message>
    <message>
        <source>Open a cell to read its card here.</source>
        <translation>翻开格子后，它的卡片会显示在这里。</translation>
    </message>
    <message>
        <source>This topic is outside the quest.</source>
        <translation>这个知识点不在任务范围内。</translation>
    </message>
    <message>
        <source>You have flagged this as a target.</source>
        <translation>你已把它标为目标。</translation>
    </message>
    <message>
        <source>You flagged this, but it is not a target.</source>
        <translation>你给它插了旗，但它不是目标。</translation>
    </message>
    <message>
        <source>You hit a target.</source>
        <translation>你踩中了一个目标。</translation>
    </message>
    <message>
        <source>A target.</source>
        <translation>这是一个目标。</translation>
    </message>
    <message>
        <source>{topic}: a target!</source>
        <translation>{topic}：踩中目标！</translation>
    </message>
    <message>
        <source>Unfold {topic}</source>
        <translation>展开 {topic}</translation>
    </message>
    <message>
        <source>Open {topic}</source>
        <translation>翻开 {topic}</translation>
    </message>
    <message>
        <source>Chord around {topic}</source>
        <translation>双击 {topic}</translation>
    </message>
    <message>
        <source>Flag around {topic}</source>
        <translation>在{topic}周围插旗</translation>
    </message>
    <message>
        <source>Flag {topic}</source>
        <translation>插旗 {topic}</translation>
    </message>
    <message>
        <source>Question {topic}</source>
        <translation>标问号 {topic}</translation>
    </message>
    <message>
        <source>Unmark {topic}</source>
        <translation>取消标记 {topic}</translation>
    </message>
    <message numerus="yes">
        <source>{move}: %n wrong flag(s)</source>
        <translation>
            <numerusform>{move}：%n 面旗插错了</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: complete!</source>
        <translation>{move}：完成！</translation>
    </message>
    <message>
        <source>row {row}, column {col}</source>
        <translation>第 {row} 行第 {col} 列</translation>
    </message>
    <message>
        <source>unfolded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>a target that was hit</source>
        <translation>已踩中的目标</translation>
    </message>
    <message>
        <source>its flag was wrong</source>
        <translation>这里的旗插错了</translation>
    </message>
    <message>
        <source>safe to start from</source>
        <translation>安全的起点</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>已撤销：{move}</translation>
    </message>
    <message>
        <source>Redone: {move}</source>
        <translation>已重做：{move}</translation>
    </message>
    <message>
        <source>The recap is in the side panel</source>
        <translation>回顾在侧边面板中</translation>
    </message>
    <message>
        <source>Unfolded: {topics}</source>
        <translation>已展开：{topics}</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) opened</source>
        <translation>
            <numerusform>翻开了 %n 个格子</numerusform>
        </translation>
    </message>
    <message>
        <source>mark removed</source>
        <translation>已取消标记</translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) placed</source>
        <translation>
            <numerusform>插了 %n 面旗</numerusform>
        </translation>
    </message>
    <message>
        <source>{topic} is a target</source>
        <translation>{topic}是目标</translation>
    </message>
    <message>
        <source>{topic} is not a target</source>
        <translation>{topic}不是目标</translation>
    </message>
    <message>
        <source>About the targets: {why}</source>
        <translation>关于目标：{why}</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>Targets left: {left}</source>
        <translation>剩余目标：{left}</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Labels show on covered cells.</source>
        <translation>未翻开的格子也显示标签。</translation>
    </message>
    <message>
        <source>Labels are hidden until a cell opens, so remember what is where.</source>
        <translation>格子翻开后才显示标签，要记住各个知识点的位置。</translation>
    </message>
    <message>
        <source>There are no targets. Opening a topic unfolds the ones related to it.</source>
        <translation>没有目标。翻开一个知识点，相关知识点会随之展开。</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n 次失误</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>零失误</translation>
    </message>
    <message>
        <source>{mistakes}, {time}</source>
        <translation>{mistakes}，{time}</translation>
    </message>
    <message>
        <source>You opened this, but it is a target.</source>
        <translation>你翻开了它，但它是目标。</translation>
    </message>
    <message>
        <source>The other targets</source>
        <translation>其他目标</translation>
    </message>
    <message>
        <source>The targets</source>
        <translation>全部目标</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>A deck file can be at most {limit} MiB.</source>
        <translation>卡组文件不能超过 {limit} MiB。</translation>
    </message>
    <message>
        <source>This is a workbook or an archive. In the spreadsheet, save it as CSV.</source>
        <translation>这是工作簿或压缩包。请在表格软件中将它另存为 CSV。</translation>
    </message>
    <message>
        <source>No row of headings was found in the first {limit} rows. A deck needs the heading “label” and at least one of “card”, “related” and “quests”.</source>
        <translation>前 {limit} 行中没有找到表头。卡组需要“标签”列，以及“卡片”“相关知识点”“任务”中的至少一列。</translation>
    </message>
    <message>
        <source>Row {row}: the headings lack “label”, the text on each tile.</source>
        <translation>第 {row} 行：表头缺少“标签”，即每个格子上的文字。</translation>
    </message>
    <message>
        <source>Row {row}: the headings “{first}” and “{text}” mean the same column.</source>
        <translation>第 {row} 行：表头“{first}”和“{text}”指的是同一列。</translation>
    </message>
    <message>
        <source>Row {row}: the heading “{text}” is unknown. Did you mean “{guess}”?</source>
        <translation>第 {row} 行：无法识别表头“{text}”。是不是“{guess}”？</translation>
    </message>
    <message>
        <source>Row {row}: a quotation mark is never closed, or text follows the closing one.</source>
        <translation>第 {row} 行：引号没有闭合，或闭合的引号后面还有文字。</translation>
    </message>
    <message>
        <source>Row {row}: some characters cannot be read. Save the file as CSV UTF-8.</source>
        <translation>第 {row} 行：有些字符无法读取。请将文件另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” is under no heading. Give its column one, or put quotation marks around text that holds the separator.</source>
        <translation>第 {row} 行：“{text}”所在的列没有表头。请为该列加上表头，或给含有分隔符的文字加上引号。</translation>
    </message>
    <message>
        <source>Row {row}: the kind “{text}” is unknown. Use “topic”, “quest” or “deck”.</source>
        <translation>第 {row} 行：无法识别行类型“{text}”。请使用“知识点”“任务”或“卡组”。</translation>
    </message>
    <message>
        <source>Row {row}: row {other} already describes the deck.</source>
        <translation>第 {row} 行：第 {other} 行已经描述过卡组。</translation>
    </message>
    <message>
        <source>There are no topics below the headings.</source>
        <translation>表头下面没有任何知识点。</translation>
    </message>
    <message>
        <source>Row {row}: a deck can have at most {limit} topics.</source>
        <translation>第 {row} 行：一个卡组最多有 {limit} 个知识点。</translation>
    </message>
    <message>
        <source>Row {row}: a deck can have at most {limit} quests.</source>
        <translation>第 {row} 行：一个卡组最多有 {limit} 个任务。</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” has {length} characters, and the limit is {limit}.</source>
        <translation>第 {row} 行：“{text}”有 {length} 个字符，上限是 {limit} 个。</translation>
    </message>
    <message>
        <source>Row {row}: the label is empty.</source>
        <translation>第 {row} 行：标签为空。</translation>
    </message>
    <message>
        <source>Row {row}: the label “{text}” is already used in row {other}.</source>
        <translation>第 {row} 行：标签“{text}”已在第 {other} 行用过。</translation>
    </message>
    <message>
        <source>Row {row}: give both a row and a column for “{text}”, or neither.</source>
        <translation>第 {row} 行：“{text}”的行和列要么都填，要么都不填。</translation>
    </message>
    <message>
        <source>Row {row}: a row or column must be a whole number from 1 to {limit}, not “{text}”.</source>
        <translation>第 {row} 行：行和列必须是 1 到 {limit} 的整数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” is in the same place as “{first}” in row {other}.</source>
        <translation>第 {row} 行：“{text}”与第 {other} 行的“{first}”位置相同。</translation>
    </message>
    <message>
        <source>Row {row}: no topic has the label “{text}”.</source>
        <translation>第 {row} 行：没有标签为“{text}”的知识点。</translation>
    </message>
    <message>
        <source>Row {row}: no topic has the label “{text}”. Did you mean “{guess}”?</source>
        <translation>第 {row} 行：没有标签为“{text}”的知识点。是不是“{guess}”？</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” could mean the topic in row {first} or the one in row {other}.</source>
        <translation>第 {row} 行：“{text}”既可能指第 {first} 行的知识点，也可能指第 {other} 行的知识点。</translation>
    </message>
    <message>
        <source>Row {row}: no topic has the quest tag “{text}”.</source>
        <translation>第 {row} 行：没有知识点带有任务标记“{text}”。</translation>
    </message>
    <message>
        <source>Row {row}: every topic in the quest “{text}” is a target, so none is left to open.</source>
        <translation>第 {row} 行：任务“{text}”中的所有知识点都是目标，没有可翻开的格子。</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” is a target of the quest in row {other}, but outside its area.</source>
        <translation>第 {row} 行：“{text}”是第 {other} 行任务的目标，却不在该任务的范围内。</translation>
    </message>
    <message>
        <source>The deck inside this game is damaged.</source>
        <translation>这个对局中的卡组已损坏。</translation>
    </message>
    <message>
        <source>The game contradicts itself: its board is not the one in its deck.</source>
        <translation>对局自相矛盾：它的棋盘与卡组不符。</translation>
    </message>
    <message>
        <source>This lesson is in format {version}, from a newer Minesweeper Qt. Update to open it.</source>
        <translation>这个知识地图使用第 {version} 版格式，来自更新版本的 Minesweeper Qt。请升级后再打开。</translation>
    </message>
</context>
</TS>
