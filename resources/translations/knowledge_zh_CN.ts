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
    <name>Columns</name>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Label on the tile</source>
        <translation>格子上的标签</translation>
    </message>
    <message>
        <source>Card text</source>
        <translation>卡片内容</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Related topics</source>
        <translation>相关知识点</translation>
    </message>
    <message>
        <source>Card title</source>
        <translation>卡片标题</translation>
    </message>
    <message>
        <source>Row on the map</source>
        <translation>地图上的行</translation>
    </message>
    <message>
        <source>Column on the map</source>
        <translation>地图上的列</translation>
    </message>
    <message>
        <source>Kind of row</source>
        <translation>行类型</translation>
    </message>
    <message>
        <source>Area of a quest</source>
        <translation>任务范围</translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message>
        <source>Column {letters}</source>
        <translation>{letters} 列</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Check the Deck</source>
        <translation>检查卡组</translation>
    </message>
    <message>
        <source>The columns have &amp;headings</source>
        <translation>各列有表头(&amp;H)</translation>
    </message>
    <message>
        <source>Change how the table is read, or correct it and open it again.</source>
        <translation>请更改表格的读取方式，或修改表格后重新打开。</translation>
    </message>
    <message>
        <source>Choose a &amp;quest to see its targets:</source>
        <translation>选择任务可查看它的目标(&amp;Q)：</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>工作表(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>Reads as:</source>
        <translation>读出的文字：</translation>
    </message>
    <message>
        <source>Reading again…</source>
        <translation>正在重新读取…</translation>
    </message>
    <message>
        <source>With no quests, it can only be explored. To make some, set a column of categories to “Quests”.</source>
        <translation>没有任务，只能探索。若要生成任务，请把写有分类的一列设为“任务”。</translation>
    </message>
    <message>
        <source>Check the columns. {cause}</source>
        <translation>请检查各列。{cause}</translation>
    </message>
    <message>
        <source>Check the columns. No heading is a known one, so their uses are a guess.</source>
        <translation>请检查各列。没有认出任何表头，各列的用途是猜测的。</translation>
    </message>
    <message>
        <source>If the first row is not a topic, tick “The columns have headings”.</source>
        <translation>如果第一行不是知识点，请勾选“各列有表头”。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more remark(s).</source>
        <translation>
            <numerusform>另有 %n 条备注。</numerusform>
        </translation>
    </message>
    <message>
        <source>{quest} ({targets} of {topics})</source>
        <translation>{quest}（{topics} 个中的 {targets} 个）</translation>
    </message>
    <message>
        <source>The gallery has a deck of this title. Change the title to keep both.</source>
        <translation>卡组库中已有同名卡组。改一个标题即可两个都保留。</translation>
    </message>
    <message>
        <source>&amp;Replace in Gallery</source>
        <translation>替换原有卡组(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add to Gallery</source>
        <translation>加入卡组库(&amp;A)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海语言</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>{script} ({encoding})</source>
        <translation>{script}（{encoding}）</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Knowledge Maps</source>
        <translation>知识地图</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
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
        <source>&amp;Open a Deck…</source>
        <translation>打开卡组(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste Cells</source>
        <translation>粘贴单元格(&amp;P)</translation>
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
        <source>The clipboard’s text cannot be pasted as a deck.</source>
        <translation>无法将剪贴板中的文字作为卡组粘贴。</translation>
    </message>
    <message>
        <source>Copy the deck’s cells in a spreadsheet first, with their headings.</source>
        <translation>请先在电子表格中复制卡组的单元格，连同表头。</translation>
    </message>
    <message>
        <source>my-deck.xlsx</source>
        <translation>我的卡组.xlsx</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>工作簿</translation>
    </message>
    <message>
        <source>Workbooks and CSV files</source>
        <translation>工作簿和 CSV 文件</translation>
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
        <source>My deck {number}</source>
        <translation>我的卡组 {number}</translation>
    </message>
    <message>
        <source>The deck can be played now, but will not stay in the gallery.</source>
        <translation>这个卡组现在可以玩，但不会留在卡组库中。</translation>
    </message>
    <message>
        <source>Remove “{title}” from the gallery?

Its file and its games are not touched.</source>
        <translation>要从卡组库中移除“{title}”吗？

它的文件和对局不受影响。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>The deck was not removed.</source>
        <translation>卡组未移除。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
    <message numerus="yes">
        <source>Flag the %n topic(s) that fit.</source>
        <translation>
            <numerusform>给符合的 %n 个知识点插旗。</numerusform>
        </translation>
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
        <source>Wrongly opened: {topics}</source>
        <translation>误翻开：{topics}</translation>
    </message>
    <message>
        <source>Wrongly flagged: {topics}</source>
        <translation>插错：{topics}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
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
        <source>It belongs under: {quests}</source>
        <translation>它属于：{quests}</translation>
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
        <source>A deck’s text can be at most {limit} MiB.</source>
        <translation>卡组的文字最多为 {limit} MiB。</translation>
    </message>
    <message>
        <source>A workbook can be at most {limit} MiB.</source>
        <translation>工作簿最大为 {limit} MiB。</translation>
    </message>
    <message>
        <source>A workbook can be at most {limit} MiB when it is unpacked.</source>
        <translation>工作簿解压后最大为 {limit} MiB。</translation>
    </message>
    <message>
        <source>A workbook can have at most {sheets} sheets and {cells} cells, with nothing filled in beyond row {rows} or column {columns}. Copy the deck into a new workbook.</source>
        <translation>工作簿最多有 {sheets} 个工作表、{cells} 个单元格，且第 {rows} 行或第 {columns} 列之后不能有内容。请把卡组复制到新的工作簿中。</translation>
    </message>
    <message>
        <source>The file is damaged, has a password, or is not an Excel or OpenDocument workbook.</source>
        <translation>文件已损坏、设有密码，或不是 Excel 或 OpenDocument 工作簿。</translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one.</source>
        <translation>工作簿设有密码。请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>This is a Numbers document. Export it to Excel, or paste its cells.</source>
        <translation>这是 Numbers 文稿。请导出为 Excel，或粘贴它的单元格。</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>工作簿是空的。</translation>
    </message>
    <message>
        <source>No filled sheet is called “{text}”. The workbook has: {sheets}.</source>
        <translation>没有名为“{text}”且有内容的工作表。工作簿中有：{sheets}。</translation>
    </message>
    <message>
        <source>Row {row}: a table can have at most {limit} filled rows.</source>
        <translation>第 {row} 行：表格最多有 {limit} 行内容。</translation>
    </message>
    <message>
        <source>Row {row}: a table can have at most {limit} filled cells, and {across} in a row.</source>
        <translation>第 {row} 行：表格最多有 {limit} 个有内容的单元格，每行最多 {across} 个。</translation>
    </message>
    <message>
        <source>No row of headings was found in the first {limit} rows. Head the columns “Term” and “Definition”, or as in the template.</source>
        <translation>前 {limit} 行中没有找到表头。请用“名称”和“说明”作表头，或参照模板。</translation>
    </message>
    <message>
        <source>Columns {first} and {other} cannot both be used for that. Change one.</source>
        <translation>{first} 列和 {other} 列不能同作这一用途。请更改其中一列。</translation>
    </message>
    <message>
        <source>Choose the column that holds the label of each tile.</source>
        <translation>请选择哪一列是格子上的标签。</translation>
    </message>
    <message>
        <source>Row {row}: the headings lack “Label” or “Term”, the text on each tile.</source>
        <translation>第 {row} 行：表头缺少“标签”或“名称”，即每个格子上的文字。</translation>
    </message>
    <message>
        <source>Row {row}: some characters cannot be read. Choose another encoding, or save the file as a workbook.</source>
        <translation>第 {row} 行：有些字符无法读取。请选择另一种编码，或将文件另存为工作簿。</translation>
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
        <source>Column {column} (“{text}”) is not used.</source>
        <translation>{column} 列（“{text}”）未使用。</translation>
    </message>
    <message>
        <source>Column {column} (“{text}”) is not used, because of this fault. {cause}</source>
        <translation>{column} 列（“{text}”）因以下问题而未使用。{cause}</translation>
    </message>
    <message>
        <source>The sheet “{text}” is not used.</source>
        <translation>工作表“{text}”未使用。</translation>
    </message>
    <message>
        <source>Formulas that show an error are read as empty: {text}.</source>
        <translation>显示错误的公式被当作空白：{text}。</translation>
    </message>
    <message>
        <source>Row {row} (“{text}”) is not used: it is above the headings.</source>
        <translation>第 {row} 行（“{text}”）未使用：它在表头上方。</translation>
    </message>
    <message>
        <source>Row {row} is not used: it repeats the headings.</source>
        <translation>第 {row} 行未使用：它重复了表头。</translation>
    </message>
    <message>
        <source>Row {row} (“{text}”) is not used: it has nothing in the deck’s columns.</source>
        <translation>第 {row} 行（“{text}”）未使用：它在卡组所用的各列中没有内容。</translation>
    </message>
    <message>
        <source>Row {row} (“{text}”) is not used: it looks like a total. To make it a topic, put words on its card.</source>
        <translation>第 {row} 行（“{text}”）未使用：它看起来是合计。若要作为知识点，请在它的卡片中写上文字。</translation>
    </message>
    <message>
        <source>Row {row} (“{text}”) is read as a topic, and not as a total.</source>
        <translation>第 {row} 行（“{text}”）被当作知识点，而不是合计。</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” is not used, since this kind of row has no use for it.</source>
        <translation>第 {row} 行：“{text}”未使用，因为这类行用不到它。</translation>
    </message>
    <message>
        <source>Each quest has only one target. If “{text}” holds for the rows below it too, repeat it in each.</source>
        <translation>每个任务都只有一个目标。如果“{text}”也适用于下面各行，请在每一行都填上。</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” is read as one quest. Put semicolons between several.</source>
        <translation>第 {row} 行：“{text}”被当作一个任务。多个任务请用分号隔开。</translation>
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
