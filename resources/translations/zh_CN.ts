<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>许可证(&amp;L)</translation>
    </message>
    <message>
        <source>About Minesweeper Qt</source>
        <translation>关于 Minesweeper Qt</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>版本 {version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 {pyside} under the GNU LGPL, version 3. Their notices, and those of its other parts, are under Licences.</source>
        <translation>本程序是采用 MIT 许可证的自由软件。它依照 GNU LGPL 第 3 版使用 Qt {qt} 和 PySide6 {pyside}。它们及其他组件的声明见“许可证”页。</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>许可证正文</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>显示(&amp;S)：</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Cursor up</source>
        <translation>光标上移</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>光标左移</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>光标下移</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>光标右移</translation>
    </message>
    <message>
        <source>Open a cell, or chord on a number</source>
        <translation>翻开格子，或在数字上双击</translation>
    </message>
    <message>
        <source>Open while the cursor shows; otherwise pause</source>
        <translation>光标显示时翻开，否则暂停</translation>
    </message>
    <message>
        <source>Flag or unflag</source>
        <translation>插旗或拔旗</translation>
    </message>
    <message>
        <source>Next covered cell beside a number</source>
        <translation>下一个紧挨数字的未翻开格子</translation>
    </message>
    <message>
        <source>Previous covered cell beside a number</source>
        <translation>上一个紧挨数字的未翻开格子</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>行首</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>上移一页</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>下移一页</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>第一个格子</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>最后一个格子</translation>
    </message>
    <message>
        <source>Say what is around the cursor</source>
        <translation>读出光标周围的格子</translation>
    </message>
    <message>
        <source>Read the cursor’s row</source>
        <translation>读出光标所在的行</translation>
    </message>
    <message>
        <source>Sum up the board</source>
        <translation>概述棋盘</translation>
    </message>
    <message>
        <source>Say the mines left and the time</source>
        <translation>读出剩余雷数和时间</translation>
    </message>
    <message>
        <source>Leave the board, or come back to it</source>
        <translation>离开棋盘，或回到棋盘</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>Res&amp;tart This Board</source>
        <translation>重玩此棋盘(&amp;T)</translation>
    </message>
    <message>
        <source>Dail&amp;y Board…</source>
        <translation>每日棋盘(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>初级(&amp;B)</translation>
    </message>
    <message>
        <source>Pencil in a mine</source>
        <translation>用铅笔标为雷</translation>
    </message>
    <message>
        <source>Pencil in a safe cell</source>
        <translation>用铅笔标为安全</translation>
    </message>
    <message>
        <source>Beginner &amp;9×9</source>
        <translation>初级 9×9(&amp;9)</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>中级(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Expert</source>
        <translation>高级(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自定义(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;More Boards and Modes…</source>
        <translation>更多棋盘与模式(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Board</source>
        <translation>复制棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>复制挑战(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>粘贴棋盘(&amp;P)</translation>
    </message>
    <message>
        <source>Penci&amp;l</source>
        <translation>铅笔(&amp;L)</translation>
    </message>
    <message>
        <source>Rub &amp;Out Pencil Marks</source>
        <translation>擦除铅笔标记(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>插旗模式(&amp;F)</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>首选项(&amp;N)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>Mu&amp;te</source>
        <translation>静音(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>步骤(&amp;M)</translation>
    </message>
    <message>
        <source>Live &amp;Counters</source>
        <translation>实时计数器(&amp;C)</translation>
    </message>
    <message>
        <source>Measures of This &amp;Game…</source>
        <translation>本局指标(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>统计(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>概率(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>复盘(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>训练(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Knowledge Maps…</source>
        <translation>知识地图(&amp;K)…</translation>
    </message>
    <message>
        <source>Save a &amp;Deck Template…</source>
        <translation>保存卡组模板(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Guided Game</source>
        <translation>入门引导(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About Minesweeper Qt</source>
        <translation>关于 Minesweeper Qt(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续对局(&amp;R)</translation>
    </message>
    <message>
        <source>Import &amp;Replays…</source>
        <translation>导入录像(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Position</source>
        <translation>局面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>Analysis – {app}</source>
        <translation>局面分析 – {app}</translation>
    </message>
    <message>
        <source>Click a covered cell, or press Enter on it, to ask about it.</source>
        <translation>点击未翻开的格子，或在格子上按回车键，即可查看对它的分析。</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>At move {number}</source>
        <translation>已到第 {number} 步</translation>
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
        <source>Opened: {cell}</source>
        <translation>已翻开：{cell}</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) opened</source>
        <translation>
            <numerusform>翻开了 %n 个格子</numerusform>
        </translation>
    </message>
    <message>
        <source>mark removed</source>
        <translation>已去除标记</translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) placed</source>
        <translation>
            <numerusform>插了 %n 面旗</numerusform>
        </translation>
    </message>
    <message>
        <source>{mark}; mines left: {left}</source>
        <translation>{mark}；剩余雷数：{left}</translation>
    </message>
    <message>
        <source>Pencil put down</source>
        <translation>已放下铅笔</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Read All</source>
        <translation>查看全文</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
</context>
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
    <message>
        <source>Seconds played</source>
        <translation>已用秒数</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>too many flags around it</source>
        <translation>周围的旗过多</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>safe to start from</source>
        <translation>安全的起点</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>Map of the whole board</source>
        <translation>棋盘全图</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>假设是雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>假设安全</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This game cannot be a challenge.</source>
        <translation>这局不能作为挑战。</translation>
    </message>
    <message>
        <source>Challenge copied. Your friend pastes it into the game to play this board.</source>
        <translation>挑战已复制。朋友把它粘贴到游戏里就能玩同一局。</translation>
    </message>
    <message>
        <source>Can you solve it?</source>
        <translation>你能解出来吗？</translation>
    </message>
    <message>
        <source>I solved it ({help}). Can you?</source>
        <translation>我解出来了（{help}）。你呢？</translation>
    </message>
    <message>
        <source>I hit a mine with {percent} open. Can you clear it?</source>
        <translation>我翻开 {percent} 时踩了雷。你能扫完吗？</translation>
    </message>
    <message>
        <source>I cleared it in {time}, in practice. Can you beat that?</source>
        <translation>我在练习中用 {time} 通关了。你能更快吗？</translation>
    </message>
    <message>
        <source>I cleared it in {time}. Can you beat that?</source>
        <translation>我用了 {time}。你能更快吗？</translation>
    </message>
    <message>
        <source>I cleared it in {time}, with help. Can you beat that?</source>
        <translation>我借助辅助用了 {time}。你能更快吗？</translation>
    </message>
    <message>
        <source>Minesweeper Qt challenge: {board}</source>
        <translation>扫雷 Minesweeper Qt 挑战：{board}</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose a Board</source>
        <translation>选择棋盘</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Use This Mode from the &amp;Next Game</source>
        <translation>从下一局起使用此模式(&amp;N)</translation>
    </message>
    <message>
        <source>Study a subject on a board</source>
        <translation>在棋盘上学一门知识</translation>
    </message>
    <message>
        <source>Knowledge maps…</source>
        <translation>知识地图…</translation>
    </message>
    <message>
        <source>One board a day for everyone</source>
        <translation>每天一盘，人人相同</translation>
    </message>
    <message>
        <source>&amp;Set the Size…</source>
        <translation>设置大小(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Daily board…</source>
        <translation>每日棋盘…</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <translation>最佳 {time}</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>还没有最佳成绩</translation>
    </message>
    <message>
        <source>No step needs more than two numbers at once.</source>
        <translation>每一步最多同时用到两个数字。</translation>
    </message>
    <message>
        <source>No-guess difficulty</source>
        <translation>无猜难度</translation>
    </message>
</context>
<context>
    <name>Class</name>
    <message>
        <source>Give “{name}” to your pupils. Each opens it, plays, and chooses Hand In.

Put their files in one folder, and drop that on the window to see the results.</source>
        <translation>请把“{name}”发给学生。学生打开它，完成任务，再选择“提交”。

把学生的文件放进一个文件夹，再拖到窗口上，即可查看成绩。</translation>
    </message>
    <message>
        <source>This deck comes with the game, so pupils can still explore it. Any game that they play on this quest counts as an attempt.</source>
        <translation>这个卡组随游戏提供，学生仍可自行探索。他们在这个任务上玩的每一局都算一次尝试。</translation>
    </message>
    <message>
        <source>Handed-out quests</source>
        <translation>布置的任务</translation>
    </message>
    <message>
        <source>Hand Out</source>
        <translation>布置任务</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>未能提交。</translation>
    </message>
    <message>
        <source>Open a Folder of Handed-In Files</source>
        <translation>打开学生提交文件所在的文件夹</translation>
    </message>
    <message>
        <source>The results cannot be shown.</source>
        <translation>无法显示成绩。</translation>
    </message>
    <message>
        <source>Give “{name}” to your teacher.</source>
        <translation>请把“{name}”交给老师。</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>The file is in {folder}</source>
        <translation>文件位于 {folder}</translation>
    </message>
    <message>
        <source>&amp;Save File…</source>
        <translation>保存文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Your full &amp;name:</source>
        <translation>你的姓名(&amp;N)：</translation>
    </message>
    <message>
        <source>Your teacher will see every &amp;attempt:</source>
        <translation>老师会看到每一次尝试(&amp;A)：</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>First attempt</source>
        <translation>首次尝试</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>出错的知识点</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>最常出错</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生数</translation>
    </message>
    <message>
        <source>Class Results</source>
        <translation>班级成绩</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>No results were found</source>
        <translation>没有找到成绩</translation>
    </message>
    <message>
        <source>Pupils write them with Hand In, under a handed-out quest.</source>
        <translation>学生在布置的任务下方选择“提交”，即可生成成绩文件。</translation>
    </message>
    <message>
        <source>It is for another quest: {quest}</source>
        <translation>它属于另一个任务：{quest}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) &amp;not counted:</source>
        <translation>
            <numerusform>%n 个文件未计入(&amp;N)：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) exported.</source>
        <translation>
            <numerusform>已导出 %n 名学生。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 名学生</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished the first attempt, with a mean score of {mean:.1f} of {targets}</source>
        <translation>
            <numerusform>%n 人完成了首次尝试，平均得分 {mean:.1f}/{targets}</numerusform>
        </translation>
    </message>
    <message>
        <source>{score} (attempt {number})</source>
        <translation>{score}（第 {number} 次）</translation>
    </message>
    <message>
        <source>Opened, but a target</source>
        <translation>被翻开，但它是目标</translation>
    </message>
    <message>
        <source>Flagged, but no target</source>
        <translation>被插旗，但它不是目标</translation>
    </message>
    <message>
        <source>{topic} (no target)</source>
        <translation>{topic}（非目标）</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Played another way</source>
        <translation>用了另一种玩法</translation>
    </message>
    <message>
        <source>finished later</source>
        <translation>事后完成</translation>
    </message>
    <message>
        <source>Attempt {number}: {result}</source>
        <translation>第 {number} 次：{result}</translation>
    </message>
    <message>
        <source>Same attempts as {names}</source>
        <translation>与 {names} 的尝试记录相同</translation>
    </message>
    <message>
        <source>Went back to attempt 1 after a later one</source>
        <translation>再次尝试后才回头完成第 1 次</translation>
    </message>
    <message>
        <source>Saw the targets outside an attempt</source>
        <translation>在尝试之外看过目标</translation>
    </message>
    <message>
        <source>Another pupil has this name</source>
        <translation>有同名学生</translation>
    </message>
    <message numerus="yes">
        <source>Handed in %n time(s)</source>
        <translation>
            <numerusform>提交了 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Looking for a safe move…</source>
        <translation>正在寻找安全的一步…</translation>
    </message>
    <message>
        <source>Hint {number} of {count}</source>
        <translation>提示 {number}/{count}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>There is no hint to give.</source>
        <translation>无法给出提示。</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>The probabilities are showing.</source>
        <translation>已显示概率。</translation>
    </message>
    <message>
        <source>Hint closed</source>
        <translation>提示已关闭</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>关闭概率</translation>
    </message>
    <message>
        <source>They will show when you play, and make this game assisted.</source>
        <translation>游戏进行时会显示概率，并使这局成为辅助局。</translation>
    </message>
    <message>
        <source>The probabilities are on</source>
        <translation>概率已开启</translation>
    </message>
    <message>
        <source>Open any cell.</source>
        <translation>翻开任意一个格子。</translation>
    </message>
    <message>
        <source>The first one is always safe.</source>
        <translation>第一个格子总是安全的。</translation>
    </message>
    <message>
        <source>It is this board’s start, which is always safe.</source>
        <translation>它是这个棋盘的起点，一定安全。</translation>
    </message>
    <message>
        <source>Open the ticked cell.</source>
        <translation>翻开打勾的格子。</translation>
    </message>
    <message>
        <source>Open this cell: {cell}.</source>
        <translation>翻开这个格子：{cell}。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>{number} of {count}  ·  {key} for more</source>
        <translation>{number} / {count}  ·  按 {key} 继续</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} / {count}</translation>
    </message>
    <message>
        <source>Hints are given while a game is being played.</source>
        <translation>提示只在对局进行中提供。</translation>
    </message>
    <message>
        <source>Press {key} for a hint. Each press tells more: where to look, the clues, then the answer.</source>
        <translation>按 {key} 获取提示。每按一次多透露一点：先是位置，再是线索，最后是答案。</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The cell at {cell} is safe.</source>
        <translation>{cell}的格子是安全的。</translation>
    </message>
    <message>
        <source>The ticked cell is safe.</source>
        <translation>打勾的格子是安全的。</translation>
    </message>
    <message>
        <source>The flag at {cell} is wrong: that cell is safe.</source>
        <translation>{cell}的旗插错了：那个格子是安全的。</translation>
    </message>
    <message>
        <source>The crossed flag is wrong: that cell is safe.</source>
        <translation>打叉的旗插错了：那个格子是安全的。</translation>
    </message>
    <message>
        <source>The cell at {cell} is a mine.</source>
        <translation>{cell}的格子是雷。</translation>
    </message>
    <message>
        <source>The marked cell is a mine.</source>
        <translation>标出的格子是雷。</translation>
    </message>
    <message>
        <source>Each 1 can take only one of the 2’s mines, so the mines face the 1s.</source>
        <translation>每个 1 只能容纳 2 的一颗雷，所以雷正对两个 1。</translation>
    </message>
    <message>
        <source>Each 2 can share only one mine with its 1, so the mines face the 2s.</source>
        <translation>每个 2 只能与旁边的 1 共用一颗雷，所以雷正对两个 2。</translation>
    </message>
    <message>
        <source>Each 1 gives the 3 one mine at most, so its third is on the diagonal and both 1s are satisfied.</source>
        <translation>每个 1 最多给 3 一颗雷，所以第三颗在斜角，两个 1 也都满足了。</translation>
    </message>
    <message>
        <source>Each outer 2 gives the middle one a mine, so the diagonal is safe and each needs its far cell.</source>
        <translation>两侧的 2 各给中间的 2 一颗雷，所以斜角安全，两侧最远的格子都是雷。</translation>
    </message>
    <message>
        <source>The chance of a mine at {cell} is {chance}.</source>
        <translation>{cell}有雷的概率：{chance}。</translation>
    </message>
    <message>
        <source>Its chance of a mine is {chance}.</source>
        <translation>它是雷的概率为 {chance}。</translation>
    </message>
    <message>
        <source>The ticked cells are safe.</source>
        <translation>打勾的格子都是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>the number(s) at {cells}</source>
        <translation>
            <numerusform>{cells}的数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mine(s): {cells}.</source>
        <translation>
            <numerusform>雷：{cells}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe: {cells}.</source>
        <translation>安全：{cells}。</translation>
    </message>
    <message>
        <source>Less its known mines, {numbers} is {needs}.</source>
        <translation>减去已知的雷，{numbers} 就是 {needs}。</translation>
    </message>
    <message>
        <source>{number} %</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1 %</source>
        <translation>不到 1%</translation>
    </message>
    <message>
        <source>over 99 %</source>
        <translation>超过 99%</translation>
    </message>
    <message>
        <source>{chance} (an estimate)</source>
        <translation>{chance}（估计值）</translation>
    </message>
    <message>
        <source>row {row}, column {col}</source>
        <translation>第 {row} 行第 {col} 列</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>另外 {count} 处</translation>
    </message>
    <message>
        <source>{one} {next}</source>
        <translation>{one}{next}</translation>
    </message>
    <message>
        <source>ringed {number}</source>
        <translation>圈出的“{number}”</translation>
    </message>
    <message>
        <source>{number} at {cell}</source>
        <translation>{cell}的“{number}”</translation>
    </message>
    <message>
        <source>empty cell</source>
        <translation>空白格</translation>
    </message>
    <message>
        <source>The {clue} touches no mines, so every cell around it is safe.</source>
        <translation>{clue}周围没有雷，所以与它相邻的格子都是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>The {clue} already touches its %n mine(s), so its other neighbours are safe.</source>
        <translation>
            <numerusform>{clue}周围的 %n 颗雷已经找到，所以其余相邻的格子都是安全的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} touches only %n covered cell(s), so each is a mine.</source>
        <translation>
            <numerusform>{clue}周围只有 %n 个未翻开的格子，所以那里一定是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} still needs %n mine(s), and has just that many undecided neighbours, so each is a mine.</source>
        <translation>
            <numerusform>{clue}还差 %n 颗雷，而周围未确定的格子恰好也是这么多，所以那里一定是雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at: {cells}.</source>
        <translation>请看：{cells}。</translation>
    </message>
    <message numerus="yes">
        <source>A needs %n mine(s)</source>
        <translation>
            <numerusform>A 需要 %n 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A needs %n more mine(s)</source>
        <translation>
            <numerusform>A 还需要 %n 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>That satisfies B.</source>
        <translation>这就满足了 B。</translation>
    </message>
    <message>
        <source>{needs}, in the striped cells.</source>
        <translation>{needs}，只能在斜纹格里。</translation>
    </message>
    <message>
        <source>{needs}, and B allows only {count} in the striped cells.</source>
        <translation>{needs}，而 B 只允许斜纹格里有 {count} 颗。</translation>
    </message>
    <message numerus="yes">
        <source>So A’s %n other cell(s) must hold the rest.</source>
        <translation>
            <numerusform>所以 A 的另外 %n 个格子是雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stripes then satisfy B.</source>
        <translation>斜纹格里的雷就满足了 B。</translation>
    </message>
    <message numerus="yes">
        <source>The {first} needs %n mine(s).</source>
        <translation>
            <numerusform>{first}周围有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {first} needs %n more mine(s).</source>
        <translation>
            <numerusform>{first}还差 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell that could hold one also touches the {second}.</source>
        <translation>可能有雷的这些格子也都与{second}相邻。</translation>
    </message>
    <message>
        <source>That is all the {second} still needs, so its other neighbours are safe.</source>
        <translation>这正好满足{second}，所以它其余相邻的格子都是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>The {second} allows only %n mine(s) in the cells that they share.</source>
        <translation>
            <numerusform>受{second}限制，两者共有的格子里最多只有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the %n other cell(s) beside the {first} must hold the rest.</source>
        <translation>
            <numerusform>所以{first}旁边另外的 %n 个格子一定是雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shared cells then satisfy the {second}, so its other neighbours are safe.</source>
        <translation>这样，共有格子里的雷已满足{second}，它其余相邻的格子都是安全的。</translation>
    </message>
    <message>
        <source>Take the ringed numbers together. Every way of satisfying them agrees on the marked cells.</source>
        <translation>把圈出的数字合起来看：无论怎样满足它们，标出的格子结果都一样。</translation>
    </message>
    <message>
        <source>Count the mines still to be found: {count}. Every way of placing just that many agrees on the marked cells.</source>
        <translation>数一数剩余雷数：{count}。无论怎样摆放这些雷，标出的格子结果都一样。</translation>
    </message>
    <message>
        <source>Take {clues} together.</source>
        <translation>把{clues}放在一起看。</translation>
    </message>
    <message numerus="yes">
        <source>Try a mine at {safe}, and they can no longer all be satisfied.</source>
        <translation>
            <numerusform>只要{safe}有雷，这些数字就无法同时满足。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They cannot all be satisfied without a mine at {mines}.</source>
        <translation>
            <numerusform>要同时满足这些数字，{mines}就必须是雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine is accounted for, so all the other covered cells are safe.</source>
        <translation>所有的雷都已找到，所以其余未翻开的格子都是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>Count the mines: %n is/are still to be found.</source>
        <translation>
            <numerusform>数一数雷：还有 %n 颗没找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Just that many cells are undecided, so each is a mine.</source>
        <translation>未确定的格子恰好也是这么多，所以它们都是雷。</translation>
    </message>
    <message>
        <source>With a mine at {safe}, no way of satisfying {clues} comes to that total.</source>
        <translation>如果{safe}有雷，那么无论怎样满足{clues}，雷数都对不上。</translation>
    </message>
    <message>
        <source>Without a mine at {mines}, no way of satisfying {clues} comes to that total.</source>
        <translation>如果{mines}没有雷，那么无论怎样满足{clues}，雷数都对不上。</translation>
    </message>
    <message>
        <source>That cell is certain to be safe.</source>
        <translation>那一格必定安全。</translation>
    </message>
    <message>
        <source>That cell is less likely to be a mine.</source>
        <translation>那一格是雷的可能性更小。</translation>
    </message>
    <message>
        <source>The open field, away from the numbers, is safer here.</source>
        <translation>这里远离数字的腹地更安全。</translation>
    </message>
    <message>
        <source>Opening it tells you more.</source>
        <translation>翻开它能得到更多信息。</translation>
    </message>
    <message>
        <source>Your cell can show only one number, so it tells you nothing.</source>
        <translation>你选的格子只可能是一个数字，提供不了任何信息。</translation>
    </message>
    <message>
        <source>No safe cell was found: this position is too tangled to search in full.</source>
        <translation>没有找到安全的格子：局面过于复杂，无法完整搜索。</translation>
    </message>
    <message>
        <source>This is a real 50/50: no number will ever decide it.</source>
        <translation>这是真正的二选一：任何数字都无法判定。</translation>
    </message>
    <message>
        <source>No cell can be proved safe, so you have to guess.</source>
        <translation>没有任何格子能证明是安全的，只能猜了。</translation>
    </message>
    <message>
        <source>Waiting cannot help, so guess it before you spend time on the rest.</source>
        <translation>等下去也没有用，不如先猜，免得在别处白花时间。</translation>
    </message>
    <message>
        <source>Progress means that a safe move follows.</source>
        <translation>“进展”指接下来有安全的一步可走。</translation>
    </message>
    <message>
        <source>The best guess also looks further ahead.</source>
        <translation>最值得猜的格子还考虑了更远的后续。</translation>
    </message>
    <message>
        <source>Open it and play perfectly, and your chance to win is {chance}.</source>
        <translation>翻开它，之后每步都走得最好，胜率为 {chance}。</translation>
    </message>
    <message>
        <source>No move wins more often.</source>
        <translation>没有胜率更高的走法。</translation>
    </message>
    <message>
        <source>It is the best guess.</source>
        <translation>它就是最佳猜测。</translation>
    </message>
    <message>
        <source>It is at least as safe as the hint’s guess.</source>
        <translation>它至少和提示给出的猜测一样安全。</translation>
    </message>
    <message>
        <source>The best move is {cell}: risk {risk}.</source>
        <translation>最佳走法是{cell}：风险 {risk}。</translation>
    </message>
    <message>
        <source>The best move is {cell}: risk {risk}, chance to win {win}.</source>
        <translation>最佳走法是{cell}：风险 {risk}，胜率 {win}。</translation>
    </message>
    <message>
        <source>marked “!”</source>
        <translation>标有“!”的格子</translation>
    </message>
    <message>
        <source>Take a real 50/50 first: it must be guessed anyway, and its number may spare another guess.</source>
        <translation>先猜真正的二选一：它迟早要猜，翻出的数字还可能省去另一次猜测。</translation>
    </message>
    <message>
        <source>The best guess is marked.</source>
        <translation>已标出最值得猜的格子。</translation>
    </message>
    <message>
        <source>The best guess is marked “?”: risk {risk}, chance of progress {progress}.</source>
        <translation>最值得猜的格子标有“?”：风险 {risk}，进展概率 {progress}。</translation>
    </message>
    <message>
        <source>The best guess is {cell}: risk {risk}, chance of progress {progress}.</source>
        <translation>最值得猜的是{cell}：风险 {risk}，进展概率 {progress}。</translation>
    </message>
    <message>
        <source>Runner-up {name}: risk {risk}, progress {progress}.</source>
        <translation>备选 {name}：风险 {risk}，进展 {progress}。</translation>
    </message>
    <message>
        <source>Runner-up {name}: risk {risk}, progress {progress}, chance to win {win}.</source>
        <translation>备选 {name}：风险 {risk}，进展 {progress}，胜率 {win}。</translation>
    </message>
    <message>
        <source>In this mode a forced guess is free. Open the marked cell, or any that could be safe.</source>
        <translation>此模式下死猜没有风险。翻开标出的格子，或任何可能安全的格子。</translation>
    </message>
    <message>
        <source>In this mode a forced guess is free. Open {cell}, or any that could be safe.</source>
        <translation>此模式下死猜没有风险。翻开{cell}，或任何可能安全的格子。</translation>
    </message>
    <message>
        <source>Its chance of progress is {progress}.</source>
        <translation>它的进展概率是 {progress}。</translation>
    </message>
    <message>
        <source>Its cells: {cells}.</source>
        <translation>涉及的格子：{cells}。</translation>
    </message>
    <message>
        <source>Shows the chance of a mine in every covered cell.</source>
        <translation>显示每个未翻开的格子有雷的概率。</translation>
    </message>
    <message>
        <source>Working out the probabilities…</source>
        <translation>正在计算概率…</translation>
    </message>
    <message>
        <source>The probabilities show while a game is being played.</source>
        <translation>概率只在对局进行中显示。</translation>
    </message>
    <message>
        <source>The probabilities as they stood before the last move.</source>
        <translation>最后一步之前的概率。</translation>
    </message>
    <message>
        <source>Exact, from the numbers and the mine count. Flags are not trusted.</source>
        <translation>根据数字和总雷数精确算出，不以所插的旗为依据。</translation>
    </message>
    <message>
        <source>The probabilities are estimates (≈): this position is too tangled to count.</source>
        <translation>概率为估计值（≈）：局面过于复杂，无法精确计算。</translation>
    </message>
    <message>
        <source>No cell is provably safe, so a guess is free: only a proved mine loses.</source>
        <translation>没有可证明安全的格子，所以猜测没有风险：只有点到确定的雷才会输。</translation>
    </message>
    <message>
        <source>A cell is provably safe, so any guess loses. Only a sealed-off one is free.</source>
        <translation>有格子可以证明是安全的，所以猜测一定会输。只有封闭区域内的猜测没有风险。</translation>
    </message>
    <message>
        <source>A cell is provably safe, so these risks are real. Only a sealed-off guess is free.</source>
        <translation>有格子可以证明是安全的，所以这些风险是真实的。只有封闭区域内的猜测没有风险。</translation>
    </message>
    <message>
        <source>certainly a mine</source>
        <translation>一定是雷</translation>
    </message>
    <message>
        <source>certainly safe</source>
        <translation>一定安全</translation>
    </message>
    <message>
        <source>chance of a mine: {chance}</source>
        <translation>有雷的概率：{chance}</translation>
    </message>
    <message>
        <source>0 %: proved safe</source>
        <translation>0%：已证明安全</translation>
    </message>
    <message>
        <source>100 %: proved a mine</source>
        <translation>100%：已证明是雷</translation>
    </message>
    <message>
        <source>unproved</source>
        <translation>未确定</translation>
    </message>
    <message>
        <source>a number to look at</source>
        <translation>要看的数字</translation>
    </message>
    <message>
        <source>a number that cannot be satisfied</source>
        <translation>无法满足的数字</translation>
    </message>
    <message>
        <source>the cell that is meant</source>
        <translation>所指的格子</translation>
    </message>
    <message>
        <source>in a group that a ringed number touches</source>
        <translation>属于与圈出的数字相邻的一组格子</translation>
    </message>
    <message>
        <source>already known to be a mine</source>
        <translation>已知是雷</translation>
    </message>
    <message>
        <source>already known to be safe</source>
        <translation>已知安全</translation>
    </message>
    <message>
        <source>must be a mine</source>
        <translation>一定是雷</translation>
    </message>
    <message>
        <source>must be safe</source>
        <translation>一定安全</translation>
    </message>
    <message>
        <source>supposed to be a mine</source>
        <translation>假设是雷</translation>
    </message>
    <message>
        <source>supposed to be safe</source>
        <translation>假设是安全的</translation>
    </message>
    <message>
        <source>would now be a mine</source>
        <translation>由此推出是雷</translation>
    </message>
    <message>
        <source>would now be safe</source>
        <translation>由此推出是安全的</translation>
    </message>
    <message>
        <source>would be a mine, as shown before</source>
        <translation>先前推出是雷</translation>
    </message>
    <message>
        <source>would be safe, as shown before</source>
        <translation>先前推出是安全的</translation>
    </message>
    <message>
        <source>a wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>只能猜</translation>
    </message>
    <message>
        <source>the best move</source>
        <translation>最佳走法</translation>
    </message>
    <message>
        <source>the second-best guess</source>
        <translation>第二值得猜的格子</translation>
    </message>
    <message>
        <source>the third-best guess</source>
        <translation>第三值得猜的格子</translation>
    </message>
    <message>
        <source>part of a real 50/50</source>
        <translation>属于真正的二选一</translation>
    </message>
    <message>
        <source>hint: {meaning}</source>
        <translation>提示：{meaning}</translation>
    </message>
    <message>
        <source>inside the hint’s outline</source>
        <translation>在提示框内</translation>
    </message>
    <message>
        <source>Each ringed number, read by itself, settles the marked cells beside it.</source>
        <translation>每个圈出的数字单独就能确定它旁边标出的格子。</translation>
    </message>
    <message>
        <source>On the way: what single numbers show.</source>
        <translation>中间一步：单个数字能看出的结果。</translation>
    </message>
    <message>
        <source>Nothing was proved about this cell.</source>
        <translation>无法确定这个格子是否有雷。</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>有一面旗插错了。</translation>
    </message>
    <message>
        <source>There is a certain mine.</source>
        <translation>有一个格子一定是雷。</translation>
    </message>
    <message>
        <source>There is a safe move.</source>
        <translation>有一步是安全的。</translation>
    </message>
    <message>
        <source>Look inside the outline: rows {top} to {bottom}, columns {left} to {right}.</source>
        <translation>请看框内：第 {top} 至 {bottom} 行，第 {left} 至 {right} 列。</translation>
    </message>
    <message>
        <source>Look inside the outline.</source>
        <translation>请看框内。</translation>
    </message>
    <message>
        <source>Count the mines.</source>
        <translation>数一数雷。</translation>
    </message>
    <message>
        <source>How many are still to be found, and how many cells could hold them?</source>
        <translation>还有几颗雷没找到？它们可能在几个格子里？</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %n ringed number(s).</source>
        <translation>
            <numerusform>请看圈出的 %n 个数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>You will also need the number of mines that are left.</source>
        <translation>还要用到剩余的雷数。</translation>
    </message>
    <message>
        <source>Suppose that a cell is a mine, or safe, and follow it until something breaks.</source>
        <translation>假设某一格是雷或是安全的，一路推下去，直到出现矛盾。</translation>
    </message>
    <message>
        <source>Some easier cells come first.</source>
        <translation>先要确定几个较容易的格子。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n step(s). What can you work out first?</source>
        <translation>
            <numerusform>一共需要 %n 步推理。最先能推出什么？</numerusform>
        </translation>
    </message>
    <message>
        <source>How many mines does it need, and which cells could hold them?</source>
        <translation>它还差几颗雷？这些雷可能在哪些格子里？</translation>
    </message>
    <message>
        <source>They make a {pattern}. Where must the mines be?</source>
        <translation>它们构成 {pattern}。雷必定在哪里？</translation>
    </message>
    <message>
        <source>Which covered cells do they share, and how many mines fit there?</source>
        <translation>它们共有哪些未翻开的格子？那里能有几颗雷？</translation>
    </message>
    <message numerus="yes">
        <source>On the way: %n mine(s).</source>
        <translation>
            <numerusform>先推出 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way: %n safe cell(s).</source>
        <translation>
            <numerusform>先推出 %n 个安全的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>risk {chance}</source>
        <translation>风险 {chance}</translation>
    </message>
    <message>
        <source>chance to win {chance}</source>
        <translation>胜率 {chance}</translation>
    </message>
    <message>
        <source>A mine in any of them fails alike: all touch the same ringed numbers.</source>
        <translation>它们挨着同样的圈出数字，任何一格是雷都会出现同样的矛盾。</translation>
    </message>
    <message>
        <source>Leaving any of them safe fails alike: all touch the same ringed numbers.</source>
        <translation>它们挨着同样的圈出数字，任何一格安全都会出现同样的矛盾。</translation>
    </message>
    <message>
        <source>A mine in {cell} leads to something impossible.</source>
        <translation>{cell}若是雷就会出现矛盾。</translation>
    </message>
    <message>
        <source>Leaving {cell} safe leads to something impossible.</source>
        <translation>{cell}若是安全的就会出现矛盾。</translation>
    </message>
    <message>
        <source>that cell</source>
        <translation>那个格子</translation>
    </message>
    <message>
        <source>The same goes for each cell beside just the same of these numbers.</source>
        <translation>在这些数字中，挨着的数字与它完全相同的格子，道理也一样。</translation>
    </message>
    <message>
        <source>There are two cases.</source>
        <translation>分两种情况。</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>先作个假设。</translation>
    </message>
    <message>
        <source>That leaves the other case.</source>
        <translation>只剩另一种情况。</translation>
    </message>
    <message>
        <source>This case fails.</source>
        <translation>这种情况不成立。</translation>
    </message>
    <message>
        <source>That cannot be.</source>
        <translation>出现矛盾。</translation>
    </message>
    <message>
        <source>In this case…</source>
        <translation>在这种情况下……</translation>
    </message>
    <message>
        <source>If it is a mine…</source>
        <translation>如果它是雷……</translation>
    </message>
    <message>
        <source>If it is safe…</source>
        <translation>如果它是安全的……</translation>
    </message>
    <message>
        <source>the cell at {cell}</source>
        <translation>{cell}的格子</translation>
    </message>
    <message>
        <source>So {cell} would have to be a mine. Go on from there.</source>
        <translation>所以{cell}只能是雷。由此继续。</translation>
    </message>
    <message>
        <source>So {cell} would have to be safe. Go on from there.</source>
        <translation>所以{cell}只能是安全的。由此继续。</translation>
    </message>
    <message>
        <source>Keep the marks so far, and first try a mine in {cell}.</source>
        <translation>保留已有的记号，先假设{cell}是雷。</translation>
    </message>
    <message>
        <source>Keep the marks so far, and first try leaving {cell} safe.</source>
        <translation>保留已有的记号，先假设{cell}是安全的。</translation>
    </message>
    <message>
        <source>the newly highlighted cell</source>
        <translation>新高亮的格子</translation>
    </message>
    <message>
        <source>Suppose that {cell} is a mine, and see what would follow.</source>
        <translation>假设{cell}是雷，看看会推出什么。</translation>
    </message>
    <message>
        <source>Suppose that {cell} is safe, and see what would follow.</source>
        <translation>假设{cell}是安全的，看看会推出什么。</translation>
    </message>
    <message>
        <source>the highlighted cell</source>
        <translation>高亮的格子</translation>
    </message>
    <message numerus="yes">
        <source>So B’s %n other cell(s) would be safe.</source>
        <translation>
            <numerusform>所以 B 的另外 %n 格就是安全的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the {clue} has its %n mine(s), so its other neighbours would be safe.</source>
        <translation>
            <numerusform>那么{clue} 已有 %n 颗雷，它周围的其余格子就是安全的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the {clue} lacks %n mine(s), with just that many cells left, so each would be a mine.</source>
        <translation>
            <numerusform>那么{clue} 还缺 %n 颗雷，恰好只剩这么多格子，它们就都是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Supposed mine(s): {cells}.</source>
        <translation>
            <numerusform>假设的雷：{cells}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Supposed safe: {cells}.</source>
        <translation>假设安全：{cells}。</translation>
    </message>
    <message numerus="yes">
        <source>The {clue} would touch %n mine(s), which is too many.</source>
        <translation>
            <numerusform>{clue} 周围会有 %n 颗雷，太多了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} would lack %n mine(s).</source>
        <translation>
            <numerusform>{clue} 会缺 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n cell(s) left for them.</source>
        <translation>
            <numerusform>可它只剩 %n 格可放。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} would lack %n mine(s), with no cell left.</source>
        <translation>
            <numerusform>{clue} 会缺 %n 颗雷，却没有格子可放。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lacks %n mine(s), and B allows only {count} in the striped cells.</source>
        <translation>
            <numerusform>A 还缺 %n 颗雷，而 B 只允许斜纹格里有 {count} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {first} lacks %n mine(s), and the {second} allows only {count} in their shared cells.</source>
        <translation>
            <numerusform>{first} 还缺 %n 颗雷，而{second} 只允许共有的格子里有 {count} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The remaining {rest} would not fit in the %n other cell(s).</source>
        <translation>
            <numerusform>剩下的 {rest} 颗放不进另外 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves the rest with nowhere to go.</source>
        <translation>剩下的雷无处可放。</translation>
    </message>
    <message>
        <source>That would make {placed} mines, and the board has only {total}.</source>
        <translation>这样就有 {placed} 颗雷，而整个棋盘只有 {total} 颗。</translation>
    </message>
    <message numerus="yes">
        <source>With {placed} of {total} mines accounted for, %n is/are left.</source>
        <translation>
            <numerusform>{total} 颗雷中已有 {placed} 颗有了着落，还剩 %n 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than are left.</source>
        <translation>这超过了剩下的雷数。</translation>
    </message>
    <message>
        <source>None is left for the other cells, so they are safe.</source>
        <translation>没有雷留给其余格子，所以它们是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n for just as many other cell(s), so each is a mine.</source>
        <translation>
            <numerusform>还剩 %n 颗，其余格子恰好也是这么多，所以都是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {spare} for only %n other cell(s).</source>
        <translation>
            <numerusform>还剩 {spare} 颗，其余却只有 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {spare} with nowhere to go.</source>
        <translation>还剩 {spare} 颗无处可放。</translation>
    </message>
    <message>
        <source>The {clue} still needs {count}.</source>
        <translation>{clue} 还需要 {count} 颗。</translation>
    </message>
    <message>
        <source>The ringed numbers share no striped cell, so they still need {sum}.</source>
        <translation>圈出的数字没有共用的斜纹格，所以一共还需要 {sum} 颗。</translation>
    </message>
    <message>
        <source>The numbers at {cells} share no undecided cell, so they still need {sum}.</source>
        <translation>位于{cells}的数字没有共用的未定格子，所以一共还需要 {sum} 颗。</translation>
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
    <name>Comparison</name>
    <message>
        <source>These games cannot be compared.</source>
        <translation>无法比较这两局。</translation>
    </message>
    <message>
        <source>Compare Two Games</source>
        <translation>比较两局</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Review &amp;{name}</source>
        <translation>复盘 &amp;{name}</translation>
    </message>
    <message>
        <source>{name} solved {solved} of {total} in {time}.</source>
        <translation>{name} 用时 {time}，完成了 {total} 中的 {solved}。</translation>
    </message>
    <message>
        <source>The steeper, the faster</source>
        <translation>越陡越快</translation>
    </message>
    <message>
        <source>Both have ended</source>
        <translation>两局都已结束</translation>
    </message>
    <message>
        <source>{name} has ended</source>
        <translation>{name} 已结束</translation>
    </message>
    <message>
        <source>Neither leads</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>{name} leads by {count}</source>
        <translation>{name} 领先 {count}</translation>
    </message>
    <message>
        <source>{value}, the better</source>
        <translation>{value}，较优</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>3BV and efficiency would give mines away, so they come with the result.</source>
        <translation>3BV 和效率会泄露雷的位置，所以随结果一起显示。</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Subtracting flags</source>
        <translation>减去旗子</translation>
    </message>
    <message>
        <source>Take the known mines off each number, then look for a pattern.</source>
        <translation>先从每个数字中减去已知的雷，再找定式。</translation>
    </message>
    <message>
        <source>Edge or field</source>
        <translation>边缘还是腹地</translation>
    </message>
    <message>
        <source>Compare the risk beside each number with that of the open field.</source>
        <translation>比较每个数字旁的风险和腹地的风险。</translation>
    </message>
    <message>
        <source>A telling guess</source>
        <translation>有用的猜测</translation>
    </message>
    <message>
        <source>Among the safest cells, open one whose number would give you a safe move.</source>
        <translation>在最安全的格子中，翻开数字能带来安全走法的那一格。</translation>
    </message>
    <message>
        <source>50/50 first</source>
        <translation>先猜二选一</translation>
    </message>
    <message>
        <source>Guess a real 50/50 first. Leave a pair that a number could still decide.</source>
        <translation>先猜真正的二选一。还可能由数字判定的一对格子，先留着。</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Going further</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Guessing well</source>
        <translation>学会猜测</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it.</source>
        <translation>数字表示与它相邻的雷数。</translation>
    </message>
    <message>
        <source>Corners count too. Exactly one of the eight cells around the ringed 1 is a mine.</source>
        <translation>斜角也算相邻。圈出的 1 周围八格中，恰有一格是雷。</translation>
    </message>
    <message>
        <source>Only one of them is still covered.</source>
        <translation>其中只有一格还没翻开。</translation>
    </message>
    <message>
        <source>An open cell is never a mine, so the covered one must be. You would flag it.</source>
        <translation>翻开的格子不会是雷，所以未翻开的那格必定是雷。可以给它插旗。</translation>
    </message>
    <message>
        <source>It works for any number.</source>
        <translation>任何数字都是如此。</translation>
    </message>
    <message>
        <source>This 2 touches just two covered cells, so both are mines. The number is full.</source>
        <translation>这个 2 周围只有两格未翻开，所以两格都是雷。这就叫满数。</translation>
    </message>
    <message>
        <source>This 1 has found its mine.</source>
        <translation>这个 1 的雷已经找到了。</translation>
    </message>
    <message>
        <source>The flag beside it marks a mine that is certain. The 1 is satisfied.</source>
        <translation>旁边的旗子标出了一颗确定的雷，这个 1 已经满足。</translation>
    </message>
    <message>
        <source>So its other neighbour is safe.</source>
        <translation>所以它旁边的另一格是安全的。</translation>
    </message>
    <message>
        <source>A second mine would make it a 2.</source>
        <translation>再多一颗雷，它就该是 2 了。</translation>
    </message>
    <message>
        <source>This 2 touches two flags.</source>
        <translation>这个 2 挨着两面旗子。</translation>
    </message>
    <message>
        <source>The cell between them is safe. Most of a game goes like this: full numbers give mines, and those mines satisfy other numbers.</source>
        <translation>它们之间的格子是安全的。一局的大部分都是这样：满数给出雷，这些雷又满足别的数字。</translation>
    </message>
    <message>
        <source>Start with the number that has the fewest cells.</source>
        <translation>从未翻开邻格最少的数字入手。</translation>
    </message>
    <message>
        <source>The 1 at the edge has its mine in one of the two striped cells.</source>
        <translation>边上这个 1 的雷在两个斜纹格之一。</translation>
    </message>
    <message>
        <source>The next 1 touches both of them.</source>
        <translation>下一个 1 与这两格都相邻。</translation>
    </message>
    <message>
        <source>Whichever holds the mine, it satisfies this 1 as well.</source>
        <translation>无论雷在哪一格，都同样满足这个 1。</translation>
    </message>
    <message>
        <source>So its third cell is safe.</source>
        <translation>所以它的第三格是安全的。</translation>
    </message>
    <message>
        <source>A straight run of covered cells is called a wall. This works where one starts.</source>
        <translation>未翻开的格子连成笔直的一排时，在它的起点就能这样推理。</translation>
    </message>
    <message>
        <source>A wall also starts beside an open cell.</source>
        <translation>已翻开的格子旁也是一排的起点。</translation>
    </message>
    <message>
        <source>Again the first 1 touches only two covered cells. In the middle of a wall each 1 touches three, and a 1-1 proves nothing.</source>
        <translation>第一个 1 同样只挨着两个未翻开的格子。在一排的中间，每个 1 都挨着三格，1-1 就推不出什么。</translation>
    </message>
    <message>
        <source>A 1 and a 2 share two cells.</source>
        <translation>1 和 2 共有两个格子。</translation>
    </message>
    <message>
        <source>The 1 allows one mine at most in the striped cells.</source>
        <translation>因为有 1，斜纹格里最多一颗雷。</translation>
    </message>
    <message>
        <source>The cell beyond the 2 is a mine.</source>
        <translation>2 外侧的格子是雷。</translation>
    </message>
    <message>
        <source>The 2 needs a second mine, and has only one other cell to put it in.</source>
        <translation>2 还需要第二颗雷，而它只剩一个格子可放。</translation>
    </message>
    <message>
        <source>The cell beyond the 1 is safe.</source>
        <translation>1 外侧的格子是安全的。</translation>
    </message>
    <message>
        <source>The 2 still needs one mine in the striped cells, and that one satisfies the 1.</source>
        <translation>2 在斜纹格里还需要一颗雷，这颗雷正好满足了 1。</translation>
    </message>
    <message>
        <source>Read it from the left: a 1-2.</source>
        <translation>从左边看：是一个 1-2。</translation>
    </message>
    <message>
        <source>The cell beyond the 2 is a mine, and the cell beyond the 1 is safe.</source>
        <translation>2 外侧的格子是雷，1 外侧的格子安全。</translation>
    </message>
    <message>
        <source>Read it from the right: another 1-2.</source>
        <translation>从右边看：又是一个 1-2。</translation>
    </message>
    <message>
        <source>The mines face the 1s.</source>
        <translation>雷正对着两个 1。</translation>
    </message>
    <message>
        <source>They satisfy the 2, so the cell between them is safe. Learn this one by sight.</source>
        <translation>它们满足了 2，所以中间的格子安全。这个定式要练到一眼认出。</translation>
    </message>
    <message>
        <source>The mines face the 2s.</source>
        <translation>雷正对着两个 2。</translation>
    </message>
    <message>
        <source>They satisfy all four numbers, so two cells on each side are safe.</source>
        <translation>它们满足了全部四个数字，所以两侧各有两格安全。</translation>
    </message>
    <message>
        <source>2-3-2 is no pattern that you know.</source>
        <translation>2-3-2 不是你学过的定式。</translation>
    </message>
    <message>
        <source>But each of the three numbers touches the flag, so one of its mines is found.</source>
        <translation>但三个数字都挨着那面旗子，所以各有一颗雷已经找到。</translation>
    </message>
    <message>
        <source>Subtract the flag, and it reads 1-2-1.</source>
        <translation>减去旗子，它就是 1-2-1。</translation>
    </message>
    <message>
        <source>What a number still needs is all that matters to its covered cells.</source>
        <translation>对未翻开的格子来说，要紧的只是数字还差几颗雷。</translation>
    </message>
    <message>
        <source>Every pattern can hide like this.</source>
        <translation>每种定式都可能这样藏起来。</translation>
    </message>
    <message>
        <source>With one flag, 2-2 reads 1-1 and 2-3 reads 1-2. Subtract first, then look.</source>
        <translation>有一面旗子时，2-2 就是 1-1，2-3 就是 1-2。先减，再看。</translation>
    </message>
    <message>
        <source>One cell is open in the wall.</source>
        <translation>一排格子中翻开了一格。</translation>
    </message>
    <message>
        <source>The 1 in front of the gap has its mine on one side of it or the other.</source>
        <translation>洞口前这个 1 的雷，不在洞的左边就在右边。</translation>
    </message>
    <message>
        <source>That mine satisfies the 1 in the gap.</source>
        <translation>这颗雷满足了洞里的 1。</translation>
    </message>
    <message>
        <source>So the whole row behind it is safe: three cells for one thought.</source>
        <translation>所以它后面的一整排都安全：想一步，得三格。</translation>
    </message>
    <message>
        <source>With a 4 in the gap, they are mines.</source>
        <translation>如果洞里是 4，它们就都是雷。</translation>
    </message>
    <message>
        <source>The sides still hold only one, so the other three are behind it.</source>
        <translation>两侧仍然只有一颗，所以另外三颗在它后面。</translation>
    </message>
    <message>
        <source>This 2 has three covered cells.</source>
        <translation>这个 2 周围有三格未翻开。</translation>
    </message>
    <message>
        <source>Two of the three striped cells are mines. You need not know which.</source>
        <translation>三个斜纹格里有两颗雷，不必知道是哪两格。</translation>
    </message>
    <message>
        <source>All three touch the 2 behind it.</source>
        <translation>这三格都与后面的 2 相邻。</translation>
    </message>
    <message>
        <source>They satisfy that 2 as well, so its other cells are safe.</source>
        <translation>它们也满足了那个 2，所以它的其他格子都安全。</translation>
    </message>
    <message>
        <source>With a 5 behind it, they are mines.</source>
        <translation>如果后面是 5，它们就都是雷。</translation>
    </message>
    <message>
        <source>The striped cells hold two, so the other three fill the row.</source>
        <translation>斜纹格里有两颗，所以另外三颗占满后面一排。</translation>
    </message>
    <message>
        <source>In a game it mostly comes with flags.</source>
        <translation>实战中，它多半带着旗子出现。</translation>
    </message>
    <message>
        <source>Less its two flags, the 3 needs one mine. That one satisfies the 1 behind it.</source>
        <translation>减去两面旗子，3 还差一颗雷。这颗雷正好满足后面的 1。</translation>
    </message>
    <message>
        <source>A 3 sits in a corner between two 1s.</source>
        <translation>拐角上的 3 夹在两个 1 之间。</translation>
    </message>
    <message>
        <source>It shares a pair of cells with each 1, and each pair holds one mine at most.</source>
        <translation>它与每个 1 各共有一对格子，每对最多一颗雷。</translation>
    </message>
    <message>
        <source>Its third mine is on the diagonal.</source>
        <translation>它的第三颗雷在斜角。</translation>
    </message>
    <message>
        <source>That is the only cell that it has left.</source>
        <translation>它只剩下这一个格子了。</translation>
    </message>
    <message>
        <source>The cells beyond the 1s are safe.</source>
        <translation>两个 1 外侧的格子都安全。</translation>
    </message>
    <message>
        <source>The 3 needs a mine from each pair, and those satisfy both 1s.</source>
        <translation>3 需要每对格子各出一颗雷，这两颗正好满足两个 1。</translation>
    </message>
    <message>
        <source>Three 2s turn a corner.</source>
        <translation>三个 2 转过一个拐角。</translation>
    </message>
    <message>
        <source>Each outer 2 has only three cells, so its striped pair holds at least one mine.</source>
        <translation>外侧的 2 各只有三个格子，所以它的那对斜纹格里至少有一颗雷。</translation>
    </message>
    <message>
        <source>The diagonal cell is safe.</source>
        <translation>斜角的格子是安全的。</translation>
    </message>
    <message>
        <source>One mine from each pair is all that the middle 2 can take.</source>
        <translation>每对各出一颗雷，中间的 2 就满了。</translation>
    </message>
    <message>
        <source>The cells beyond the outer 2s are mines.</source>
        <translation>两个外侧 2 再往外的格子是雷。</translation>
    </message>
    <message>
        <source>Each pair holds exactly one, so each outer 2 needs its far cell.</source>
        <translation>每对恰有一颗雷，所以外侧的 2 都需要远端那一格。</translation>
    </message>
    <message>
        <source>Think in groups of cells.</source>
        <translation>把格子成组来想。</translation>
    </message>
    <message>
        <source>This 1 says that the striped pair holds exactly one mine.</source>
        <translation>这个 1 说明，这对斜纹格里恰有一颗雷。</translation>
    </message>
    <message>
        <source>Here is a second pair with one mine.</source>
        <translation>这里是第二对，也有一颗雷。</translation>
    </message>
    <message>
        <source>Neither pair helps by itself. Look for a number that touches both.</source>
        <translation>单看哪一对都没有用。找一个与两对都相邻的数字。</translation>
    </message>
    <message>
        <source>Together they satisfy the 2.</source>
        <translation>两对合起来满足了 2。</translation>
    </message>
    <message>
        <source>The two pairs hold both of its mines, so its last cell is safe.</source>
        <translation>它的两颗雷都在这两对格子里，所以最后一格是安全的。</translation>
    </message>
    <message>
        <source>A count can also be passed on.</source>
        <translation>雷数还可以往下传。</translation>
    </message>
    <message>
        <source>The 1 puts one mine in the left pair. So the ringed 2 has its other in the right.</source>
        <translation>由 1 可知左边一对里有一颗雷，所以圈出的 2 的另一颗雷在右边一对里。</translation>
    </message>
    <message>
        <source>That mine satisfies the next 1.</source>
        <translation>这颗雷满足了下一个 1。</translation>
    </message>
    <message>
        <source>It touches the whole right pair, so its other cells are safe.</source>
        <translation>右边一对都与它相邻，所以它的其他格子是安全的。</translation>
    </message>
    <message>
        <source>The numbers allow two mines here.</source>
        <translation>按数字，这里可以有两颗雷。</translation>
    </message>
    <message>
        <source>Each ringed 1 can have a mine of its own, like this.</source>
        <translation>圈出的两个 1 可以各有一颗雷，就像这样。</translation>
    </message>
    <message>
        <source>They also allow just one.</source>
        <translation>也可以只有一颗。</translation>
    </message>
    <message>
        <source>The two 1s can share it. No number tells the two layouts apart.</source>
        <translation>两个 1 可以共用它。没有数字能区分这两种布局。</translation>
    </message>
    <message>
        <source>The counter decides: one mine is left.</source>
        <translation>看计数器：只剩一颗雷。</translation>
    </message>
    <message>
        <source>It is above the board. So the 1s share that mine, and all the rest is safe.</source>
        <translation>计数器在棋盘上方。所以两个 1 共用这颗雷，其余格子都安全。</translation>
    </message>
    <message>
        <source>Add up numbers that share no cell.</source>
        <translation>把没有共用格子的数字加起来。</translation>
    </message>
    <message>
        <source>Each ringed number needs one more mine, in its own striped pair. Only two are left, so the other cells are safe. Before you guess, count.</source>
        <translation>每个圈出的数字还差一颗雷，各在自己的一对斜纹格里。只剩两颗雷，所以其他格子是安全的。猜之前，先数一数。</translation>
    </message>
    <message>
        <source>Two mines are left. They may lie like this…</source>
        <translation>还剩两颗雷。它们可能这样分布……</translation>
    </message>
    <message>
        <source>Every number fits, and so does the counter.</source>
        <translation>每个数字都对得上，计数器也对得上。</translation>
    </message>
    <message>
        <source>…or like this. It is a real 50/50.</source>
        <translation>……也可能这样。这是真正的二选一。</translation>
    </message>
    <message>
        <source>Nothing that you can open will ever tell them apart, so guess at once.</source>
        <translation>无论再翻开什么都无法区分，所以马上猜吧。</translation>
    </message>
    <message>
        <source>This pair is a real one too.</source>
        <translation>这一对也是真的。</translation>
    </message>
    <message>
        <source>Each number that touches one striped cell touches both, and nothing else can open.</source>
        <translation>挨着一个斜纹格的数字都同时挨着两个，也没有别的格子可翻。</translation>
    </message>
    <message>
        <source>This pair only looks like one.</source>
        <translation>这一对只是看起来像二选一。</translation>
    </message>
    <message>
        <source>The 1 has its mine in either striped cell. But what else is covered?</source>
        <translation>1 的雷在两个斜纹格之一。可是，还有哪一格没翻开？</translation>
    </message>
    <message>
        <source>A safe cell touches just one of the two.</source>
        <translation>有个安全格只与其中一格相邻。</translation>
    </message>
    <message>
        <source>Its number will decide. Look for such a cell, and count, before you guess.</source>
        <translation>它的数字会给出答案。猜之前，先找这样的格子，再数一数雷。</translation>
    </message>
    <message>
        <source>When nothing is safe, the risks still differ.</source>
        <translation>没有安全格时，风险仍有高低。</translation>
    </message>
    <message>
        <source>The ringed 1 has its mine in one of two striped cells. Each has a risk of one in two.</source>
        <translation>圈出的 1 的雷在两个斜纹格之一，每格的风险是二分之一。</translation>
    </message>
    <message>
        <source>Share a number’s mines among its covered cells.</source>
        <translation>把数字的雷平摊到它周围未翻开的格子。</translation>
    </message>
    <message>
        <source>This 1 has eight, so the risk of each is one in eight. Where a cell touches several numbers, go by the worst.</source>
        <translation>这个 1 周围有八格，每格的风险是八分之一。一格挨着几个数字时，按最坏的估计。</translation>
    </message>
    <message>
        <source>The other mines are in the open field.</source>
        <translation>其余的雷都在腹地。</translation>
    </message>
    <message>
        <source>That is the cells that touch no number. Eight mines are left, and the numbers take three. Five in 17 cells is 29 %, so guess beside the lone 1.</source>
        <translation>腹地就是不挨任何数字的格子。还剩八个雷，数字占去三个。17 格里有五个雷，即 29%，所以应在单独的 1 旁边猜。</translation>
    </message>
    <message>
        <source>With fewer mines, the open field is safer.</source>
        <translation>雷少时，腹地更安全。</translation>
    </message>
    <message>
        <source>Six are left here, and the numbers take four. Two in 17 cells is 12 %, against 25 % beside the 2. Always look at the counter.</source>
        <translation>这里还剩六个雷，数字占去四个。17 格里有两个雷，即 12%，而 2 的旁边是 25%。记得看计数器。</translation>
    </message>
    <message>
        <source>Four cells are equally safe.</source>
        <translation>有四个格子同样安全。</translation>
    </message>
    <message>
        <source>Each has a risk of one in three. But surviving is not enough: you need a number that tells you what to open next.</source>
        <translation>每格的风险都是三分之一。但不踩雷还不够：你需要一个能指出下一步的数字。</translation>
    </message>
    <message>
        <source>This one could only ever show a 2.</source>
        <translation>这一格只可能是 2。</translation>
    </message>
    <message>
        <source>You knew already that one striped cell is a mine. You have run a risk and learnt nothing, and must guess again.</source>
        <translation>你本来就知道斜纹格中有一个是雷。冒了险却一无所获，还得再猜一次。</translation>
    </message>
    <message>
        <source>The corner can show a 1 or a 2.</source>
        <translation>角上的格子可能是 1，也可能是 2。</translation>
    </message>
    <message>
        <source>Either number settles everything. A 1, as here, makes the cell below it safe, and the rest follows.</source>
        <translation>无论哪个数字都能定下全局。像这里是 1，它下面的格子就安全，其余随之确定。</translation>
    </message>
    <message>
        <source>The same risk wins twice as often.</source>
        <translation>风险相同，胜率却高一倍。</translation>
    </message>
    <message>
        <source>The figures are now chances to win. Among the safest cells, choose one whose number you cannot foretell, and that would give you a safe move.</source>
        <translation>现在格子上写的是胜率。在最安全的格子中，选数字无法预知、又能带来安全走法的那一格。</translation>
    </message>
    <message>
        <source>The striped pair is a real 50/50.</source>
        <translation>这对斜纹格是真正的二选一。</translation>
    </message>
    <message>
        <source>Every cell that touches one of them touches both, or is a mine. You will have to guess it, whatever you open first.</source>
        <translation>挨着其中一格的格子，要么同时挨着两格，要么是雷。无论先翻哪里，这里都得猜。</translation>
    </message>
    <message>
        <source>The other cells look safer.</source>
        <translation>其他格子看起来更安全。</translation>
    </message>
    <message>
        <source>Their risk is only 20 %. But that risk comes on top of the 50/50, not in its place.</source>
        <translation>它们的风险只有 20%。但这份风险是加在二选一之上的，并不能代替它。</translation>
    </message>
    <message>
        <source>Take the 50/50 first, and its number is free.</source>
        <translation>先猜二选一，它的数字就是白得的。</translation>
    </message>
    <message>
        <source>If you survive, it tells you about the cells behind. Here it proves two of them safe, and no other guess is needed.</source>
        <translation>猜对之后，它会透露后面格子的情况。这里它证明了其中两格安全，不必再猜。</translation>
    </message>
    <message>
        <source>So the riskier cell wins more often.</source>
        <translation>所以风险更高的格子胜率反而更高。</translation>
    </message>
    <message>
        <source>The figures are now chances to win: 50 % with the pair first, and 40 % with any other cell.</source>
        <translation>现在格子上写的是胜率：先猜这一对是 50%，先猜其他任何一格是 40%。</translation>
    </message>
    <message>
        <source>Make sure that it is a real one.</source>
        <translation>先确认它是真正的二选一。</translation>
    </message>
    <message>
        <source>Here a covered cell touches just one of the pair, so a number may yet decide it. Leave such a pair, and choose a safer cell that tells you something.</source>
        <translation>这里有个未翻开的格子只挨着这一对中的一格，所以数字还可能判定它。先留着这样的一对，选一个更安全又有信息的格子。</translation>
    </message>
    <message>
        <source>Beside a number, divide the mines that it still needs by its covered cells. Is the least of those risks below the board’s average?</source>
        <translation>在数字旁，用它还缺的雷数除以它周围未翻开的格数。其中最低的风险低于全盘的平均值吗？</translation>
    </message>
    <message>
        <source>Here are the risks. Which of the safest cells would tell you most?</source>
        <translation>这是各格的风险。最安全的格子中，哪一格提供的信息最多？</translation>
    </message>
    <message>
        <source>Here are the risks. Could any covered cell tell the two cells of a 50 % pair apart?</source>
        <translation>这是各格的风险。有没有未翻开的格子能区分各为 50% 的那一对？</translation>
    </message>
    <message>
        <source>Mines left: {mines}, in {cells} covered cells.</source>
        <translation>{cells} 个未翻开的格子里还剩 {mines} 个雷。</translation>
    </message>
    <message>
        <source>The best guess is ringed.</source>
        <translation>最佳猜测已圈出。</translation>
    </message>
    <message>
        <source>No 50/50 here is real, so the even pair can wait.</source>
        <translation>这里没有真正的二选一，各占一半的那一对可以先留着。</translation>
    </message>
    <message>
        <source>Your cell’s risk is {risk}.</source>
        <translation>你选的格子风险为 {risk}。</translation>
    </message>
    <message>
        <source>Your cell’s chance to win is {win}.</source>
        <translation>你选的格子胜率为 {win}。</translation>
    </message>
    <message>
        <source>The open field is safest, at {field}. Beside the numbers, the least risk is {edge}.</source>
        <translation>腹地最安全，风险为 {field}。数字旁的最低风险是 {edge}。</translation>
    </message>
    <message>
        <source>The ringed cell, beside a number, has a risk of {edge}. The open field has {field}.</source>
        <translation>圈出的格子在数字旁，风险为 {edge}。腹地的风险是 {field}。</translation>
    </message>
    <message numerus="yes">
        <source>The numbers leave about %n mine(s) for the field’s {cells} cells.</source>
        <translation>
            <numerusform>除去数字占的雷，腹地的 {cells} 格里约有 %n 个雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ringed cell has a risk of {risk}, and wins {win} of the time.</source>
        <translation>圈出的格子风险为 {risk}，胜率为 {win}。</translation>
    </message>
    <message>
        <source>The figures are chances to win, with perfect play afterwards.</source>
        <translation>格子上写的是此后每步都走得最好时的胜率。</translation>
    </message>
    <message>
        <source>If the ringed cell shows {number}…</source>
        <translation>如果圈出的格子是 {number}……</translation>
    </message>
    <message>
        <source>The ticked cells are then certain to be safe.</source>
        <translation>那么打勾的格子必定安全。</translation>
    </message>
    <message>
        <source>Only mines are then left, and you have won.</source>
        <translation>那么剩下的全是雷，你就赢了。</translation>
    </message>
    <message>
        <source>You must then guess again.</source>
        <translation>那么你还得再猜一次。</translation>
    </message>
</context>
<context>
    <name>Custom</name>
    <message>
        <source>About as crowded as {level}.</source>
        <translation>雷的疏密与{level}相近。</translation>
    </message>
    <message>
        <source>Less crowded than any level, so it opens up easily.</source>
        <translation>雷比任何级别都稀疏，很容易翻开一大片。</translation>
    </message>
    <message>
        <source>Far more crowded than any level, so it is very hard to win.</source>
        <translation>雷比任何级别都密得多，很难获胜。</translation>
    </message>
    <message>
        <source>More crowded than {level}.</source>
        <translation>雷比{level}更密。</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>你的棋盘</translation>
    </message>
    <message>
        <source>Custom Board</source>
        <translation>自定义棋盘</translation>
    </message>
    <message>
        <source>The shape of the board</source>
        <translation>棋盘的形状</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>雷数(&amp;M)：</translation>
    </message>
    <message>
        <source>How many of the cells are mines</source>
        <translation>雷占全部格子的比例</translation>
    </message>
    <message>
        <source>Each side from 1 to {side}.</source>
        <translation>每边 1 至 {side} 格。</translation>
    </message>
    <message>
        <source>Each side from 1 to {side}; mines from 1 to {mines}.</source>
        <translation>每边 1 至 {side} 格；雷数 1 至 {mines}。</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>正在生成每日棋盘…</translation>
    </message>
    <message>
        <source>That is today’s board, which you have begun. Time to beat: {time}</source>
        <translation>这是今天的棋盘，你已经开始玩了。要超越的时间：{time}</translation>
    </message>
    <message>
        <source>The daily board cannot be opened.</source>
        <translation>无法打开每日棋盘。</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>每日棋盘</translation>
    </message>
    <message>
        <source>Win a board on its day, at any try, to keep the streak. A first attempt won without help is perfect, and earns a star.</source>
        <translation>在当天赢下棋盘即可保持连续天数，不限次数。首次尝试且不借助帮助获胜为完美，可得一颗星。</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>最长：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month and its year, as a Qt date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续对局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚未开放</translation>
    </message>
    <message>
        <source>Today is not lost yet</source>
        <translation>今天还有机会</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>A past day, outside the streak</source>
        <translation>往日的棋盘，不计入连续天数</translation>
    </message>
    <message>
        <source>A win without help is a perfect day</source>
        <translation>不借助帮助获胜即为完美</translation>
    </message>
    <message>
        <source>Any win clears the day</source>
        <translation>只要获胜即算完成</translation>
    </message>
    <message>
        <source>A perfect day</source>
        <translation>完美的一天</translation>
    </message>
    <message>
        <source>Day cleared</source>
        <translation>今日完成</translation>
    </message>
    <message>
        <source>Needs no guess</source>
        <translation>无需猜测</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未玩</translation>
    </message>
    <message>
        <source>Perfect, in {time}</source>
        <translation>完美，用时 {time}</translation>
    </message>
    <message>
        <source>Perfect, in {time}, outside the streak</source>
        <translation>完美，用时 {time}，不计入连续天数</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Won on a later day, outside the streak</source>
        <translation>事后获胜，不计入连续天数</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>尚未获胜</translation>
    </message>
</context>
<context>
    <name>Dealing</name>
    <message>
        <source>Try Anyway</source>
        <translation>仍然尝试</translation>
    </message>
    <message>
        <source>Another try starts from a new seed.</source>
        <translation>重试时会换用新的种子。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>改玩普通棋盘</translation>
    </message>
    <message>
        <source>Working out this move…</source>
        <translation>正在判定这一步…</translation>
    </message>
    <message>
        <source>The move could not be worked out, so it was not made.</source>
        <translation>无法判定这一步，因此没有执行。</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>正在布雷…</translation>
    </message>
    <message>
        <source>The mines could not be laid.</source>
        <translation>无法布雷。</translation>
    </message>
    <message>
        <source>Looking for a board that needs no guessing…</source>
        <translation>正在寻找无需猜测的棋盘…</translation>
    </message>
    <message>
        <source>The no-guess board could not be dealt.</source>
        <translation>无法生成无猜棋盘。</translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message>
        <source>Column {letters}</source>
        <translation>{letters} 列</translation>
    </message>
    <message>
        <source>Cells to check</source>
        <translation>待核对的单元格</translation>
    </message>
    <message>
        <source>Text in the deck</source>
        <translation>卡组中的文字</translation>
    </message>
    <message>
        <source>Why it must be checked</source>
        <translation>需要核对的原因</translation>
    </message>
    <message>
        <source>These cells are no&amp;w right</source>
        <translation>这些单元格已无误(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Compare these cells with your sheet, and type over any that are wrong:</source>
        <translation>请对照工作表核对这些单元格，有误的直接输入更正(&amp;C)：</translation>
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
        <source>Read HT&amp;ML as plain lines</source>
        <translation>将 HTML 读作纯文本(&amp;M)</translation>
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
        <source>Check the cells listed below before you add the deck.</source>
        <translation>添加卡组前，请先核对下方列出的单元格。</translation>
    </message>
    <message>
        <source>Change how the table is read, or correct it and open it again.</source>
        <translation>请更改表格的读取方式，或修改表格后重新打开。</translation>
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
    <name>Export</name>
    <message>
        <source>&amp;Picture</source>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>录像(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Include where the &amp;mines are</source>
        <translation>包含地雷的位置(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>What do you want to export?</source>
        <translation>要导出什么？</translation>
    </message>
    <message>
        <source>There is more to export once a cell has been opened.</source>
        <translation>翻开一个格子之后，还可以导出更多内容。</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>This game is not over. Exporting it makes it assisted.</source>
        <translation>这局还没结束。导出会使它成为辅助局。</translation>
    </message>
    <message>
        <source>The board as it looks now, to show or to print.</source>
        <translation>棋盘现在的样子，可用于分享或打印。</translation>
    </message>
    <message>
        <source>The mines and every move, to be watched or played on in this game.</source>
        <translation>雷的位置和每一步操作，可在本游戏中观看或接着玩。</translation>
    </message>
    <message>
        <source>The mines and every move, to be watched in other programs. Ranking sites will not rank it.</source>
        <translation>雷的位置和每一步，可在其他程序中观看。排名网站不会将它计入排名。</translation>
    </message>
    <message>
        <source>The mines as one line, to paste here or into Simon Tatham’s Mines.</source>
        <translation>用一行文字表示雷的位置，可粘贴到本游戏或 Simon Tatham 的 Mines 中。</translation>
    </message>
    <message>
        <source>A link that shows the mines on that website, and can be pasted here too.</source>
        <translation>在该网站上显示雷的位置的链接，也可以粘贴到本游戏中。</translation>
    </message>
    <message>
        <source>Where the mines are, so that the same board can be played again.</source>
        <translation>雷的位置，可用来重玩同一棋盘。</translation>
    </message>
    <message>
        <source>Only what you can see, so that someone else can think about the next move.</source>
        <translation>只含你看得到的局面，方便别人思考下一步。</translation>
    </message>
    <message>
        <source>Hidden while the game is paused</source>
        <translation>暂停期间不显示局面</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Player’s &amp;name:</source>
        <translation>玩家名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Version 3, for older programs</source>
        <translation>第 3 版，供较旧的程序使用(&amp;V)</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copy Anyway</source>
        <translation>仍然复制</translation>
    </message>
    <message>
        <source>Copied the layout.</source>
        <translation>已复制地雷布局。</translation>
    </message>
    <message>
        <source>Copied the visible position, without the mines.</source>
        <translation>已复制看得见的局面，不含地雷。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>For another format, cancel and choose it in the Export dialog.</source>
        <translation>如需其他格式，请取消，然后在“导出”对话框中选择。</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>已导出“{name}”。</translation>
    </message>
    <message>
        <source>The board cannot be exported in this format.</source>
        <translation>这个棋盘无法以该格式导出。</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong inside Minesweeper Qt. Your game is kept, and you can play on.</source>
        <translation>Minesweeper Qt 内部出错了。对局已保留，你可以继续玩。</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>详细信息见 {path}。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Just before the move that hit a mine</source>
        <translation>踩雷的那一步之前</translation>
    </message>
    <message>
        <source>Just before the move</source>
        <translation>这一步之前</translation>
    </message>
    <message>
        <source>After the last move</source>
        <translation>最后一步之后</translation>
    </message>
    <message>
        <source>At this moment</source>
        <translation>此刻</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>A name that ends in {wrong} is for another kind of file. This one is a {right} file.</source>
        <translation>以 {wrong} 结尾的名称属于另一种文件，而这是 {right} 文件。</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Minesweeper Qt saves</source>
        <translation>Minesweeper Qt 存档</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>For other formats, choose Game &gt; Export.</source>
        <translation>如需其他格式，请选择“游戏 &gt; 导出”。</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>已保存“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>无法打开“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” was not saved.</source>
        <translation>未能保存“{name}”。</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Games, replays, boards and decks</source>
        <translation>对局、录像、棋盘和卡组</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>Boards and positions</source>
        <translation>棋盘和局面</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>卡组</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Handed-in results</source>
        <translation>提交的成绩</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Minesweeper Qt game</source>
        <translation>Minesweeper Qt 对局</translation>
    </message>
    <message>
        <source>RAWVF replay</source>
        <translation>RAWVF 录像</translation>
    </message>
    <message>
        <source>Arbiter replay</source>
        <translation>Arbiter 录像</translation>
    </message>
    <message>
        <source>Metasweeper replay</source>
        <translation>元扫雷录像</translation>
    </message>
    <message>
        <source>Metasweeper series</source>
        <translation>元扫雷录像集</translation>
    </message>
    <message>
        <source>Viennasweeper replay</source>
        <translation>Viennasweeper 录像</translation>
    </message>
    <message>
        <source>Minesweeper Clone replay</source>
        <translation>Minesweeper Clone 录像</translation>
    </message>
    <message>
        <source>MBF or ABF board</source>
        <translation>MBF 或 ABF 棋盘</translation>
    </message>
    <message>
        <source>MBF board as hex text</source>
        <translation>十六进制文本的 MBF 棋盘</translation>
    </message>
    <message>
        <source>JSMinesweeper board</source>
        <translation>JSMinesweeper 棋盘</translation>
    </message>
    <message>
        <source>Metasweeper board</source>
        <translation>元扫雷棋盘</translation>
    </message>
    <message>
        <source>Minegauler board</source>
        <translation>Minegauler 棋盘</translation>
    </message>
    <message>
        <source>Challenge or Tatham game ID</source>
        <translation>挑战或 Tatham 对局代码</translation>
    </message>
    <message>
        <source>Save of Simon Tatham’s Mines</source>
        <translation>Simon Tatham Mines 存档</translation>
    </message>
    <message>
        <source>PTTACGfans link</source>
        <translation>PTTACGfans 链接</translation>
    </message>
    <message>
        <source>Llamasweeper link</source>
        <translation>Llamasweeper 链接</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>文本网格</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>The clipboard’s text cannot be pasted as a deck.</source>
        <translation>无法将剪贴板中的文字作为卡组粘贴。</translation>
    </message>
    <message>
        <source>Copy the deck’s cells in a spreadsheet first, with their headings.</source>
        <translation>请先在电子表格中复制卡组的单元格，连同表头。</translation>
    </message>
    <message>
        <source>Save a Deck Template</source>
        <translation>保存卡组模板</translation>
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
        <source>“{name}” cannot be opened as a deck.</source>
        <translation>无法将“{name}”作为卡组打开。</translation>
    </message>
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
        <source>&amp;Hand Out…</source>
        <translation>布置任务(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Class Results…</source>
        <translation>班级成绩(&amp;C)…</translation>
    </message>
    <message>
        <source>For a class:</source>
        <translation>课堂使用：</translation>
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
        <source>Cancel</source>
        <translation>取消</translation>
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
        <source>Save a &amp;Template…</source>
        <translation>保存模板(&amp;T)…</translation>
    </message>
    <message>
        <source>Recall needs a deck that gives each topic its row and column.</source>
        <translation>“回忆”玩法要求卡组为每个知识点指定行和列。</translation>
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
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>No unfinished games</source>
        <translation>没有未完成的对局</translation>
    </message>
    <message>
        <source>{board}: {percent} open in {time}	{when}</source>
        <translation>{board}：已翻开 {percent}，用时 {time}	{when}</translation>
    </message>
    <message>
        <source>{board}: {percent} open	{when}</source>
        <translation>{board}：已翻开 {percent}	{when}</translation>
    </message>
    <message>
        <source>That game cannot be opened.</source>
        <translation>无法打开该对局。</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>翻开格子</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>给雷插旗</translation>
    </message>
    <message>
        <source>Read a number</source>
        <translation>读懂数字</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>A question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>玩得好</translation>
    </message>
    <message>
        <source>Ten cells hide a mine, and you win by opening all the others. Click the cell with the tick.</source>
        <translation>有十个格子藏着雷，翻开其余所有格子就获胜。请点击带对勾的格子。</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it. The ringed {number} has no other place for them. Right-click the mine to flag it.</source>
        <translation>数字表示它周围有几颗雷。圈出的 {number} 周围没有别的地方能藏雷。请在雷上点右键插旗。</translation>
    </message>
    <message>
        <source>No number puts a mine under the crossed flag. Right-click it to take it off.</source>
        <translation>没有数字表明打叉的旗下有雷。请点右键把它撤掉。</translation>
    </message>
    <message>
        <source>A question mark is only a note to yourself. Right-click it to take it off.</source>
        <translation>问号只是给自己看的记号。右键点击即可去掉。</translation>
    </message>
    <message>
        <source>The ringed {number} has all its mines flagged, so its other neighbours are safe. Click the tick.</source>
        <translation>圈出的 {number} 周围的雷都已插旗，所以它其余的邻格都安全。请点击对勾。</translation>
    </message>
    <message>
        <source>The ringed {number} has all its flags too. Click the number itself to open the rest at once.</source>
        <translation>圈出的 {number} 的旗也够数了。点击数字本身，就能一次翻开其余的格子。</translation>
    </message>
    <message>
        <source>Everyone hits a mine now and then. Open the marked one on purpose.</source>
        <translation>谁都难免踩雷。请故意翻开标出的那颗雷。</translation>
    </message>
    <message>
        <source>A mine ends the game, but any move can be taken back. Choose Undo.</source>
        <translation>踩雷会结束对局，但任何一步都可以收回。请选择“撤销”。</translation>
    </message>
    <message>
        <source>Clear the rest in the same way, one number at a time. If you are stuck, choose Hint.</source>
        <translation>照这样逐个看数字，扫完其余格子。卡住时请选择“提示”。</translation>
    </message>
    <message>
        <source>That is the whole game. New deals a real board, and Train teaches the patterns.</source>
        <translation>这就是全部玩法。“新对局”开始正式的一局，“训练”教你各种定式。</translation>
    </message>
    <message>
        <source>The ringed {number} has all its flags too. Shift+click the number to open the rest at once.</source>
        <translation>圈出的 {number} 的旗也够数了。按住 Shift 点击数字，就能一次翻开其余的格子。</translation>
    </message>
    <message>
        <source>Flag mode is on, which swaps the mouse buttons. Click the flag above the board to turn it off.</source>
        <translation>插旗模式已开启，鼠标左右键会互换。点击棋盘上方的旗子即可关闭。</translation>
    </message>
    <message>
        <source>{advice} (Key: {key})</source>
        <translation>{advice}（按键：{key}）</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>教我玩</translation>
    </message>
    <message>
        <source>Learn Minesweeper in two minutes on a real board, or open any cell to play.</source>
        <translation>用两分钟在真正的棋盘上学会扫雷，或者翻开任意格子直接开始。</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次玩？</translation>
    </message>
    <message>
        <source>{key} goes to the Show Me button.</source>
        <translation>按 {key} 可移到教学按钮。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Open every safe cell</source>
        <translation>翻开所有安全的格子</translation>
    </message>
    <message>
        <source>Click or tap a cell to open it. A number tells how many of the eight cells around it hold a mine. The first cell is always safe.</source>
        <translation>点击格子即可翻开。数字表示周围八个格子里有几颗雷。第一个格子一定是安全的。</translation>
    </message>
    <message>
        <source>Flag the mines</source>
        <translation>给雷插旗</translation>
    </message>
    <message>
        <source>This 1 touches one covered cell, so that cell is a mine. Right-click or long-press to flag it.</source>
        <translation>这个 1 只挨着一个未翻开的格子，所以那里就是雷。右键点击或长按即可插旗。</translation>
    </message>
    <message>
        <source>Chord to go faster</source>
        <translation>用双击提速</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the rest of its neighbours. Both buttons together, or the middle one, do the same.</source>
        <translation>数字周围的旗插齐后，点击它就能翻开其余相邻格子。左右键同按或按中键也可以。</translation>
    </message>
    <message>
        <source>Nothing is final</source>
        <translation>随时可以反悔</translation>
    </message>
    <message>
        <source>Undo takes back any move, a fatal one too, and a hint tells you why a cell is safe. Either makes the game assisted: it is kept, but sets no record.</source>
        <translation>撤销可以收回任何一步，踩雷也不例外；提示会告诉你某个格子为什么安全。两者都会让对局变为有辅助：对局照常保留，但不计入纪录。</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏操作</translation>
    </message>
    <message>
        <source>Moving the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Starting a game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>使用读屏软件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Two finished games on one pace graph, or one beside your best time.</source>
        <translation>把两局已结束的对局画在同一张节奏图上，或把一局与你的最佳用时比较。</translation>
    </message>
    <message>
        <source>Reset F&amp;ilters</source>
        <translation>重置筛选(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Open Game</source>
        <translation>打开对局(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Only restarts here</source>
        <translation>这里只有重开的对局</translation>
    </message>
    <message numerus="yes">
        <source>Tick “Show restarts” to see %n game(s) that you left at once.</source>
        <translation>
            <numerusform>勾选“显示重开”，即可看到刚开始就离开的 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>没有符合条件的对局</translation>
    </message>
    <message numerus="yes">
        <source>The filters above hide your %Ln game(s).</source>
        <translation>
            <numerusform>上方的筛选条件隐藏了你的 %Ln 局对局。</numerusform>
        </translation>
    </message>
    <message>
        <source>The history is empty</source>
        <translation>历史记录是空的</translation>
    </message>
    <message>
        <source>Every game that you play is listed here, to open again or to review.</source>
        <translation>你玩过的每一局都会列在这里，可以重新打开，也可以复盘。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} chosen</source>
        <translation>已选 {count} 局</translation>
    </message>
    <message>
        <source>Another window changed the history. Choose the games again.</source>
        <translation>另一个窗口更改了历史记录。请重新选择对局。</translation>
    </message>
    <message>
        <source>Finding the games…</source>
        <translation>正在查找对局…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln imported game(s)?</source>
        <translation>
            <numerusform>删除 %Ln 局导入的对局？</numerusform>
        </translation>
    </message>
    <message>
        <source>Your replay files stay, and can be imported again.</source>
        <translation>你的录像文件会保留，可以再次导入。</translation>
    </message>
    <message>
        <source>Delete this game?

Its replay and best time are deleted. It still counts in your statistics.</source>
        <translation>删除这局？

它的录像和最佳成绩会被删除，但它仍计入你的统计。</translation>
    </message>
    <message>
        <source>Delete these {count} games?

Their replays and best times are deleted. They still count in your statistics.</source>
        <translation>删除这 {count} 局？

它们的录像和最佳成绩会被删除，但它们仍计入你的统计。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>已删除 %Ln 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be deleted.

A game stays while it is open in a window, or while Undo can bring it back there.</source>
        <translation>
            <numerusform>有 %n 局无法删除。

正在窗口中打开的对局，以及还能用“撤销”找回的对局，都会保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some games were not deleted.</source>
        <translation>部分对局未能删除。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>最近 365 天</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>指定日期范围</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>所有模式</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>所有日期</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有对局</translation>
    </message>
    <message>
        <source>Show re&amp;starts</source>
        <translation>显示重开(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>从(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>本程序的对局</translation>
    </message>
    <message numerus="yes">
        <source>Measuring %Ln game(s). Each is measured only once.</source>
        <translation>
            <numerusform>正在计算 %Ln 局的指标。每局只需计算一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>卡组</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>第几次</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>导出成绩(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>The results were not exported.</source>
        <translation>成绩未能导出。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Date unknown</source>
        <translation>日期不明</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重开</translation>
    </message>
    <message>
        <source>Lost, then cleared</source>
        <translation>失败，后已扫清</translation>
    </message>
    <message>
        <source>{result}, {percent} open</source>
        <translation>{result}，已翻开 {percent}</translation>
    </message>
    <message>
        <source>A restart is a game left within three moves and ten seconds. It ends a streak, but does not count as played.</source>
        <translation>重开是指三步且十秒之内就离开的对局。它会中断连胜，但不计入局数。</translation>
    </message>
    <message>
        <source>Imported, not ranked</source>
        <translation>已导入，不计排名</translation>
    </message>
    <message>
        <source>This game was imported. Its player has statistics apart from yours.</source>
        <translation>这局是导入的。该玩家的统计与你的分开。</translation>
    </message>
    <message>
        <source>Its file tells of help or of known mines, or disagrees with its own moves.</source>
        <translation>其文件表明使用了辅助或雷的位置已知，或与自身的操作不符。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Import Replays</source>
        <translation>导入录像</translation>
    </message>
    <message>
        <source>&amp;All names</source>
        <translation>全部名字(&amp;A)</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>需要留意的文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show &amp;Statistics</source>
        <translation>查看统计(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>正在读取录像…</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>导入已停止。再次导入这些文件即可补上其余对局。</translation>
    </message>
    <message>
        <source>No AVF, EVF, EVFS, MVF, RAWVF or RMV files were found.</source>
        <translation>没有找到 AVF、EVF、EVFS、MVF、RAWVF 或 RMV 文件。</translation>
    </message>
    <message>
        <source>The games of the ticked names join your history, your plots and your training. They change no streak or record that you made here.</source>
        <translation>所勾选名字的对局会加入你的历史、图表和训练，不会改变你在此取得的连胜和纪录。</translation>
    </message>
    <message>
        <source>Which names are yours?</source>
        <translation>哪些名字是你的？</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Import %Ln Game(s)</source>
        <translation>
            <numerusform>导入 %Ln 局(&amp;I)</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding the games…</source>
        <translation>正在添加对局…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported</source>
        <translation>
            <numerusform>已导入 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>没有导入任何对局。</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>导入录像文件夹</translation>
    </message>
    <message>
        <source>Names in the replays</source>
        <translation>录像中的名字</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（无名）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already in your history.</source>
        <translation>
            <numerusform>%Ln 局已在历史中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second copies skipped.</source>
        <translation>
            <numerusform>跳过了 %Ln 局重复的对局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read.</source>
        <translation>
            <numerusform>%Ln 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of other kinds passed over.</source>
        <translation>
            <numerusform>跳过了 %Ln 个其他类型的文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read:</source>
        <translation>未能读取：</translation>
    </message>
    <message>
        <source>Imported, but left out of the plots:</source>
        <translation>已导入，但不计入图表：</translation>
    </message>
    <message>
        <source>• {file}: {cause}</source>
        <translation>• {file}：{cause}</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>The clipboard’s text cannot be pasted.</source>
        <translation>无法粘贴剪贴板中的文本。</translation>
    </message>
    <message>
        <source>Analyse Anyway</source>
        <translation>仍然分析</translation>
    </message>
</context>
<context>
    <name>Insights</name>
    <message>
        <source>Yes. Your mistakes in 100 moves fell from {earlier} to {later}.</source>
        <translation>是的。每 100 步的失误从 {earlier} 次降到了 {later} 次。</translation>
    </message>
    <message>
        <source>No. Your mistakes in 100 moves rose from {earlier} to {later}.</source>
        <translation>没有。每 100 步的失误从 {earlier} 次升到了 {later} 次。</translation>
    </message>
    <message>
        <source>Not clearly. Mistakes in 100 moves went from {earlier} to {later}, which may be chance.</source>
        <translation>还不明显。每 100 步的失误从 {earlier} 变为 {later}，可能只是偶然。</translation>
    </message>
    <message>
        <source>You see patterns sooner: in {later}, down from {earlier}.</source>
        <translation>你看出定式更快了：从 {earlier}降到 {later}。</translation>
    </message>
    <message>
        <source>Patterns take you longer: {later}, up from {earlier}.</source>
        <translation>你看出定式变慢了：从 {earlier}升到 {later}。</translation>
    </message>
    <message>
        <source>Your time for a pattern shows no clear change.</source>
        <translation>看出定式的用时没有明显变化。</translation>
    </message>
    <message>
        <source>There is no loss to judge.</source>
        <translation>没有可评判的败局。</translation>
    </message>
    <message>
        <source>Take a moment before you click</source>
        <translation>点击之前先停一下</translation>
    </message>
    <message>
        <source>You slipped in {count} of the {all} moves that single numbers decided.</source>
        <translation>在单个数字就能确定的 {all} 步中，你疏忽了 {count} 次。</translation>
    </message>
    <message>
        <source>No new pattern is needed: count the mines around the nearest number first.</source>
        <translation>不需要学新的定式：先数一数最近的数字周围的雷。</translation>
    </message>
    <message>
        <source>Look around before you guess</source>
        <translation>猜之前先看看别处</translation>
    </message>
    <message>
        <source>In {count} of your {all} guesses, a cell elsewhere was safe.</source>
        <translation>在你的 {all} 次猜测中，有 {count} 次别处还有安全的格子。</translation>
    </message>
    <message>
        <source>Clearing the rest first often decides the place. Guess early only if speed matters more than winning.</source>
        <translation>先清理别处，往往就能确定这里。只有速度比获胜更重要时才提前猜。</translation>
    </message>
    <message>
        <source>Choose your guesses better</source>
        <translation>更好地选择猜哪一格</translation>
    </message>
    <message>
        <source>In {count} of the {all} guesses that you had to make, a clearly better cell was on offer.</source>
        <translation>在你不得不猜的 {all} 次中，有 {count} 次存在明显更好的格子。</translation>
    </message>
    <message>
        <source>Compare the cells beside the numbers with those away from them, such as a corner.</source>
        <translation>把数字旁边的格子和远离数字的格子（例如角上）比一比。</translation>
    </message>
    <message>
        <source>Too few losses to say: {all} in {games}.</source>
        <translation>输的局数太少，还不能下结论：{games}中输了 {all} 局。</translation>
    </message>
    <message>
        <source>A mistake lost {count} of your {all} lost games: {share}.</source>
        <translation>你输掉的 {all} 局中，有 {count} 局输在失误上，占 {share}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Missed pattern</source>
        <translation>漏看定式</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>运气不好</translation>
    </message>
    <message>
        <source>You made no mistake in these games.</source>
        <translation>你在这些对局中没有失误。</translation>
    </message>
    <message>
        <source>How often each went wrong when it came up, and the games that it lost.</source>
        <translation>每种情况出现时出错的次数，以及因此输掉的局数。</translation>
    </message>
    <message>
        <source>Too few games to say. These are your mistakes so far.</source>
        <translation>对局太少，还不能下结论。以下是你目前的失误。</translation>
    </message>
    <message>
        <source>{misses}, {lost} lost</source>
        <translation>{misses}，输 {lost} 局</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <translation>{all} 次中 {count} 次</translation>
    </message>
    <message numerus="yes">
        <source>{time}, over %Ln move(s)</source>
        <translation>
            <numerusform>{time}，共 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few patterns solved to say.</source>
        <translation>解出的定式太少，还无法判断。</translation>
    </message>
    <message>
        <source>Slowest: {pattern}, which takes you {time} on average.</source>
        <translation>最慢：{pattern}，平均用时 {time}。</translation>
    </message>
    <message>
        <source>None. You see them nearly as quickly as a plain move.</source>
        <translation>没有。你看出它们几乎和普通一步一样快。</translation>
    </message>
    <message>
        <source>Too few games to say. These are your average times so far.</source>
        <translation>局数太少，还无法判断。以下是目前的平均用时。</translation>
    </message>
    <message>
        <source>A plain move</source>
        <translation>普通一步</translation>
    </message>
    <message>
        <source>Too few games to say: {count} of the {needed} that it takes on one board, practice aside.</source>
        <translation>局数太少：同一棋盘需要 {needed} 局（练习局不算），你有 {count} 局。</translation>
    </message>
    <message>
        <source>Your mistakes in 100 moves have stayed at {later}.</source>
        <translation>你每 100 步的失误保持在 {later}。</translation>
    </message>
    <message>
        <source>Games {first} to {last}</source>
        <translation>第 {first} 至 {last} 局</translation>
    </message>
    <message>
        <source>Mistakes in 100 moves, {board}</source>
        <translation>每 100 步的失误，{board}</translation>
    </message>
    <message>
        <source>Insights needs {needed} finished games, and you have {count}.</source>
        <translation>需要 {needed} 局已结束的对局，你有 {count} 局。</translation>
    </message>
    <message>
        <source>Meanwhile, your mistakes wait for you as puzzles.</source>
        <translation>在此期间，你的失误已做成习题等你来解。</translation>
    </message>
    <message>
        <source>No mistake is common or costs you many games, and no pattern slows you much.</source>
        <translation>没有哪种失误常见或让你输掉很多局，也没有哪个定式明显拖慢你。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln of your finished game(s).</source>
        <translation>
            <numerusform>根据你已结束对局中的 %Ln 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) ended at once, or had no move to learn from.</source>
        <translation>
            <numerusform>有 %Ln 局开局即结束，或没有可供分析的操作。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to draw a conclusion</source>
        <translation>局数太少，还不能下结论</translation>
    </message>
    <message>
        <source>No weak spot stands out</source>
        <translation>没有明显的弱项</translation>
    </message>
    <message>
        <source>Practise next: {pattern}</source>
        <translation>接下来练习：{pattern}</translation>
    </message>
    <message>
        <source>You missed it {count} of the {all} times that it came up.</source>
        <translation>它出现了 {all} 次，你漏看了 {count} 次。</translation>
    </message>
    <message>
        <source>It is the one that takes you longest, though you make no common mistake.</source>
        <translation>你没有常见的失误，不过这个定式最费你的时间。</translation>
    </message>
    <message>
        <source>That lost {lost} of your {games} games.</source>
        <translation>你的 {games} 局中有 {lost} 局因此输掉。</translation>
    </message>
    <message>
        <source>That lost none of your {games} games.</source>
        <translation>你的 {games} 局中没有一局因此输掉。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be reviewed.</source>
        <translation>
            <numerusform>有 %Ln 局无法复盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why do I lose?</source>
        <translation>我为什么会输？</translation>
    </message>
    <message>
        <source>Which mistakes matter most?</source>
        <translation>哪些失误影响最大？</translation>
    </message>
    <message>
        <source>Which patterns am I slow on?</source>
        <translation>哪些定式我看得慢？</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>我在进步吗？</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有难度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <translation>开始这一课(&amp;L)</translation>
    </message>
    <message>
        <source>Solve Its &amp;Puzzles</source>
        <translation>做相关习题(&amp;P)</translation>
    </message>
    <message>
        <source>Solve My &amp;Puzzles</source>
        <translation>做我的习题(&amp;P)</translation>
    </message>
    <message>
        <source>Each game that you finish is reviewed. This page then shows which losses you could have avoided, which patterns you miss, and what to practise next.</source>
        <translation>你结束的每一局都会自动复盘。之后这里会显示哪些败局本可以避免、你会漏看哪些定式，以及接下来该练什么。</translation>
    </message>
    <message>
        <source>Your games are being reviewed</source>
        <translation>正在复盘你的对局</translation>
    </message>
    <message>
        <source>No games to learn from yet</source>
        <translation>还没有可供分析的对局</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>What costs you games, and what to practise next.</source>
        <translation>是什么让你输棋，接下来该练什么。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) reviewed</source>
        <translation>
            <numerusform>已复盘 %Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English (translate this as your own language’s name for itself)</source>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>covered</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>open, with no number</source>
        <translation>已翻开的空格</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空缺</translation>
    </message>
    <message>
        <source>the mine that was hit</source>
        <translation>踩中的雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Loading the game…</source>
        <translation>正在载入对局…</translation>
    </message>
    <message>
        <source>Working on the file…</source>
        <translation>正在处理文件…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Logic</name>
    <message>
        <source>That must be a mine</source>
        <translation>那一格必定是雷</translation>
    </message>
    <message numerus="yes">
        <source>The %n ringed number(s) prove it, so it was not opened.</source>
        <translation>
            <numerusform>圈出的 %n 个数字可以证明，所以没有打开它。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers and the mine count prove it, so it was not opened.</source>
        <translation>数字和剩余雷数可以证明，所以没有打开它。</translation>
    </message>
    <message>
        <source>That was a guess</source>
        <translation>这是猜测</translation>
    </message>
    <message>
        <source>It was not opened. The mines could lie like this, with one in your cell.</source>
        <translation>没有打开它。雷可能这样分布，其中一颗就在你点的格子里。</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{title}: {cell}.</source>
        <translation>{title}：{cell}。</translation>
    </message>
    <message>
        <source>Open only what you can prove. There is always such a cell.</source>
        <translation>只打开能证明安全的格子。这样的格子总是有的。</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>{grade} 级</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>慢慢想</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Try Grade {grade}</source>
        <translation>试试 {grade} 级</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>不计入进度</translation>
    </message>
    <message numerus="yes">
        <source>%n flawless in a row. Ready for more?</source>
        <translation>
            <numerusform>已连续 %n 题完美解出。要更进一步吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deepest step: %n number(s)</source>
        <translation>
            <numerusform>最深一步：%n 个数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deepest step: %n number(s) and the mine count</source>
        <translation>
            <numerusform>最深一步：%n 个数字加剩余雷数</numerusform>
        </translation>
    </message>
    <message>
        <source>Deepest step: the mine count</source>
        <translation>最深一步：剩余雷数</translation>
    </message>
    <message>
        <source>That is the puzzle on screen.</source>
        <translation>这就是当前的谜题。</translation>
    </message>
    <message>
        <source>The logic puzzle could not be dealt.</source>
        <translation>无法生成逻辑谜题。</translation>
    </message>
    <message>
        <source>Dealing a logic puzzle…</source>
        <translation>正在生成逻辑谜题…</translation>
    </message>
    <message>
        <source>A warm-up</source>
        <translation>热身</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>三个数字</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>长链推理</translation>
    </message>
    <message>
        <source>The deepest</source>
        <translation>最深推理</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>逻辑谜题</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>已解 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Try this next</source>
        <translation>接下来试试</translation>
    </message>
    <message>
        <source>Small boards, no guessing, no clock</source>
        <translation>小棋盘，不用猜，不计时</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>猜测 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>No guesses</source>
        <translation>没有猜测</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>提示 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>未用提示</translation>
    </message>
    <message>
        <source>Other help</source>
        <translation>用了其他帮助</translation>
    </message>
    <message>
        <source>None solved yet</source>
        <translation>还没有解出</translation>
    </message>
    <message>
        <source>{solved} solved, {flawless} flawless</source>
        <translation>已解 {solved} 题，完美 {flawless} 题</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Show Proof</source>
        <translation>查看证明</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>练习这一步</translation>
    </message>
    <message>
        <source>Try this position again, as a puzzle.</source>
        <translation>把这个局面当作习题再试一次。</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Working out how lucky the game was…</source>
        <translation>正在计算本局的运气…</translation>
    </message>
    <message>
        <source>A little lucky.</source>
        <translation>有点运气。</translation>
    </message>
    <message>
        <source>Lucky.</source>
        <translation>运气不错。</translation>
    </message>
    <message>
        <source>Very lucky.</source>
        <translation>运气极好。</translation>
    </message>
    <message>
        <source>Unlucky.</source>
        <translation>运气不佳。</translation>
    </message>
    <message>
        <source>The odds were not with you.</source>
        <translation>胜算本就不大。</translation>
    </message>
    <message>
        <source>Not bad luck: another cell was safe.</source>
        <translation>这不怪运气：当时另有一格是安全的。</translation>
    </message>
    <message>
        <source>Chance to win with this move: {own}. No move had more.</source>
        <translation>这一步的胜率：{own}。没有更高的走法。</translation>
    </message>
    <message>
        <source>Chance to win with this move: {own}. The best had barely more.</source>
        <translation>这一步的胜率：{own}。最佳走法只略高一点。</translation>
    </message>
    <message>
        <source>Chance to win with this move: {own}. With the best: {best}.</source>
        <translation>这一步的胜率：{own}。最佳走法：{best}。</translation>
    </message>
    <message>
        <source>Luck played no part: there was no guess.</source>
        <translation>与运气无关：本局没有猜测。</translation>
    </message>
    <message>
        <source>Luck played no part: the mode’s rules decided every guess.</source>
        <translation>与运气无关：每次猜测的结果都由模式规则决定。</translation>
    </message>
    <message numerus="yes">
        <source>The chance of getting through this game’s %n guess(es) was {chance}.</source>
        <translation>
            <numerusform>本局 %n 次猜测全都不踩雷的概率是 {chance}。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message>
        <source>Full marks: {score}</source>
        <translation>满分：{score}</translation>
    </message>
    <message>
        <source>Getting there: {score}</source>
        <translation>渐入佳境：{score}</translation>
    </message>
    <message>
        <source>More to learn: {score}</source>
        <translation>还需努力：{score}</translation>
    </message>
    <message>
        <source>No points: {score}</source>
        <translation>没有得分：{score}</translation>
    </message>
    <message>
        <source>Show Card</source>
        <translation>显示卡片</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>回顾</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>提交…</translation>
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
        <source>Best result</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>The first finish counts.</source>
        <translation>成绩以首次完成为准。</translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation>最佳：{result}</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>第 {number} 次尝试</translation>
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
        <source>Your teacher will see every attempt, even one that you leave unfinished.</source>
        <translation>老师会看到你的每一次尝试，包括没有完成的。</translation>
    </message>
    <message>
        <source>Each target is a point, and each mistake costs one.</source>
        <translation>每个目标一分，每次失误扣一分。</translation>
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
        <source>You opened this, but it is a target.</source>
        <translation>你翻开了它，但它是目标。</translation>
    </message>
    <message>
        <source>A target.</source>
        <translation>这是一个目标。</translation>
    </message>
    <message>
        <source>The other targets</source>
        <translation>其他目标</translation>
    </message>
    <message>
        <source>The targets</source>
        <translation>全部目标</translation>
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
        <source>{points} of {targets}</source>
        <translation>{points}/{targets}</translation>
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
        <source>Not targets: {topics}</source>
        <translation>不是目标：{topics}</translation>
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
        <source>, </source>
        <translation>，</translation>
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
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Measures of This Game</source>
        <translation>本局指标</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>盲扫</translation>
    </message>
    <message>
        <source>Whether the game was played without placing any flag.</source>
        <translation>整局是否没有插过旗。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>From the first cell opened to the last move. Pauses do not count.</source>
        <translation>从翻开第一格到最后一步，暂停不计。</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags. More means a harder board.</source>
        <translation>不标雷扫完这局所需的最少点击数。数值越大，棋盘越难。</translation>
    </message>
    <message>
        <source>The 3BV cleared each second. It compares speed between boards.</source>
        <translation>每秒完成的 3BV，用来比较不同棋盘上的速度。</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击数</translation>
    </message>
    <message>
        <source>Left + right + chord clicks, with those that changed nothing.</source>
        <translation>左键 + 右键 + 双击，包括无效的点击。</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>The 3BV cleared for each click, also called IOE. Good chords can take it over 100 %.</source>
        <translation>每次点击完成的 3BV，也叫 IOE。善用双击可以超过 100%。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Clicks to open a cell, with those that changed nothing.</source>
        <translation>翻开格子的点击，包括无效的点击。</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Clicks to place or remove a mark, with those that changed nothing.</source>
        <translation>放置或取消标记的点击，包括无效的点击。</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Clicks on a number to open its neighbours, with those that changed nothing.</source>
        <translation>在数字上翻开周围格子的点击，包括无效的点击。</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>有效点击</translation>
    </message>
    <message>
        <source>Clicks that did work: a safe open, a chord that opened cells, or a mine&apos;s first flag.</source>
        <translation>起了作用的点击：翻开安全的格子、翻开了格子的双击，或第一次给一颗雷插旗。</translation>
    </message>
    <message>
        <source>Throughput: the 3BV cleared for each effective click. It rates your choice of clicks.</source>
        <translation>每次有效点击完成的 3BV，反映点击选得好不好。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>The share of all clicks that were effective.</source>
        <translation>有效点击在全部点击中所占的比例。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>How far the pointer moved over the board, if that was recorded. A cell is 16 wide.</source>
        <translation>指针在棋盘上移动的距离（如有记录）。一格的宽度为 16。</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>预计用时</translation>
    </message>
    <message>
        <source>How long the whole board would take at this pace.</source>
        <translation>按这个速度扫完整个棋盘所需的时间。</translation>
    </message>
    <message>
        <source>The time squared, divided by the 3BV cleared. It weighs time with speed. Lower is better.</source>
        <translation>用时的平方除以完成的 3BV，兼顾用时和速度。越低越好。</translation>
    </message>
    <message>
        <source>One score for time and 3BV on Beginner 8×8, Intermediate and Expert. Higher is better.</source>
        <translation>综合用时和 3BV 的评分，适用于初级 8×8、中级和高级。越高越好。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空</translation>
    </message>
    <message>
        <source>The board&apos;s empty areas, each of which one click opens.</source>
        <translation>棋盘上的空白区域，每一片只需点一下就能翻开。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>岛</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no opening.</source>
        <translation>棋盘上不与任何空相邻的成片数字。</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords. Up to {side}×{side} cells.</source>
        <translation>用插旗和双击扫完这个棋盘大约所需的最少点击数。棋盘最大为 {side}×{side} 格。</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>人类 ZiNi</translation>
    </message>
    <message>
        <source>ZiNi for a player who takes the openings first, and chords only numbers already open.</source>
        <translation>先点开所有的空、只在已翻开的数字上双击时的 ZiNi。</translation>
    </message>
    <message>
        <source>Since the first cell was opened.</source>
        <translation>从翻开第一格起计时。</translation>
    </message>
    <message>
        <source>Every click, wasted ones included.</source>
        <translation>所有点击，包括无效点击。</translation>
    </message>
    <message>
        <source>Left, right, chord</source>
        <translation>左键、右键、双击</translation>
    </message>
    <message>
        <source>The clicks of each kind.</source>
        <translation>各类点击的次数。</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>每秒点击数</translation>
    </message>
    <message>
        <source>Clicks divided by time.</source>
        <translation>点击数除以用时。</translation>
    </message>
    <message>
        <source>How far the pointer has moved. A cell is 16 wide.</source>
        <translation>指针移动的距离，一格的宽度记为 16。</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>The mines, less the flags.</source>
        <translation>雷数减去旗数。</translation>
    </message>
    <message>
        <source>The figures that speed players compare, here and everywhere else.</source>
        <translation>竞速玩家所比较的数据，在此处及其他各处显示。</translation>
    </message>
    <message>
        <source>Show meas&amp;ures</source>
        <translation>显示指标(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>All pencil marks rubbed out</source>
        <translation>已擦除全部铅笔标记</translation>
    </message>
    <message>
        <source>rubbed out</source>
        <translation>已擦除</translation>
    </message>
    <message>
        <source>{place}: {mark}</source>
        <translation>{place}：{mark}</translation>
    </message>
    <message>
        <source>Open row {row}, column {col}</source>
        <translation>翻开第 {row} 行第 {col} 列</translation>
    </message>
    <message>
        <source>Chord row {row}, column {col}</source>
        <translation>双击第 {row} 行第 {col} 列</translation>
    </message>
    <message>
        <source>Flag around row {row}, column {col}</source>
        <translation>在第 {row} 行第 {col} 列周围插旗</translation>
    </message>
    <message>
        <source>Flag row {row}, column {col}</source>
        <translation>在第 {row} 行第 {col} 列插旗</translation>
    </message>
    <message>
        <source>Question row {row}, column {col}</source>
        <translation>在第 {row} 行第 {col} 列标问号</translation>
    </message>
    <message>
        <source>Unmark row {row}, column {col}</source>
        <translation>去除第 {row} 行第 {col} 列的标记</translation>
    </message>
    <message>
        <source>{move}: mine!</source>
        <translation>{move}：踩雷！</translation>
    </message>
    <message>
        <source>{move}: cleared!</source>
        <translation>{move}：完成！</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open its lesson.</source>
        <translation>打开它的课程。</translation>
    </message>
    <message>
        <source>Full number</source>
        <translation>满数</translation>
    </message>
    <message>
        <source>Satisfied number</source>
        <translation>已满足的数字</translation>
    </message>
    <message>
        <source>1-1</source>
        <translation>1-1</translation>
    </message>
    <message>
        <source>1-2</source>
        <translation>1-2</translation>
    </message>
    <message>
        <source>1-2-1</source>
        <translation>1-2-1</translation>
    </message>
    <message>
        <source>1-2-2-1</source>
        <translation>1-2-2-1</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>1-3-1 拐角</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>2-2-2 拐角</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>连锁推理</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>50/50</source>
        <translation>二选一</translation>
    </message>
    <message>
        <source>If a number touches only as many covered cells as it shows, all are mines.</source>
        <translation>数字是几，周围就只剩几个未翻开的格子时，它们都是雷。</translation>
    </message>
    <message>
        <source>Once a number has all its mines, its other neighbours are safe.</source>
        <translation>数字的雷都找到后，它周围的其他格子都安全。</translation>
    </message>
    <message>
        <source>Where a wall starts with 1-1, its third cell is safe.</source>
        <translation>一排格子以 1-1 开头时，第三格是安全的。</translation>
    </message>
    <message>
        <source>Along a wall, the cell beyond the 2 is a mine, and that beyond the 1 is safe.</source>
        <translation>沿着一排格子，2 外侧的格子是雷，1 外侧的格子安全。</translation>
    </message>
    <message>
        <source>Along a wall, the mines of a 1-2-1 face the 1s.</source>
        <translation>沿着一排格子，1-2-1 的雷正对两个 1。</translation>
    </message>
    <message>
        <source>Along a wall, the mines of a 1-2-2-1 face the 2s.</source>
        <translation>沿着一排格子，1-2-2-1 的雷正对两个 2。</translation>
    </message>
    <message>
        <source>With one mine beside a gap, the row behind a 1 is safe, and behind a 4 all mines.</source>
        <translation>缺口两侧有一颗雷时，1 后面的一排都安全，4 后面的一排都是雷。</translation>
    </message>
    <message>
        <source>If three cells satisfy two numbers at once, the row behind them is safe.</source>
        <translation>三个格子同时满足两个数字时，后面的一排是安全的。</translation>
    </message>
    <message>
        <source>The 3 has a mine on its diagonal, and the cells beyond the 1s are safe.</source>
        <translation>3 的斜角是雷，两个 1 外侧的格子安全。</translation>
    </message>
    <message>
        <source>The diagonal cell is safe, and the cells beyond the outer 2s are mines.</source>
        <translation>斜角的格子安全，两端的 2 外侧的格子是雷。</translation>
    </message>
    <message>
        <source>What one number settles is passed on to the next, and to the next.</source>
        <translation>把一个数字得出的结论传给下一个，再传给下一个。</translation>
    </message>
    <message>
        <source>The number of mines left decides what the numbers alone cannot.</source>
        <translation>单靠数字定不下来的，由剩余雷数来定。</translation>
    </message>
    <message>
        <source>Two layouts fit, and no number will ever tell them apart.</source>
        <translation>两种布局都成立，而且任何数字都无法区分它们。</translation>
    </message>
    <message>
        <source>Pattern: {title}</source>
        <translation>定式：{title}</translation>
    </message>
    <message>
        <source>Pattern: {title}.</source>
        <translation>定式：{title}。</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>Game&amp;play</source>
        <translation>玩法(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>鼠标(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>C&amp;ycle</source>
        <translation>循环(&amp;Y)</translation>
    </message>
    <message>
        <source>Right clicks give a flag, then a question mark, then nothing.</source>
        <translation>右键依次为旗子、问号、无标记。</translation>
    </message>
    <message>
        <source>&amp;Quick</source>
        <translation>快速(&amp;Q)</translation>
    </message>
    <message>
        <source>Only a fast second right click gives a question mark.</source>
        <translation>只有快速再点一次右键才会标问号。</translation>
    </message>
    <message>
        <source>O&amp;ff</source>
        <translation>关闭(&amp;F)</translation>
    </message>
    <message>
        <source>A second right click takes the flag away.</source>
        <translation>再点一次右键即取消旗子。</translation>
    </message>
    <message>
        <source>With a &amp;left click</source>
        <translation>左键单击(&amp;L)</translation>
    </message>
    <message>
        <source>With a &amp;double click</source>
        <translation>左键连点两下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Never with the left button alone</source>
        <translation>单用左键不触发(&amp;N)</translation>
    </message>
    <message>
        <source>Both buttons, the middle button and Shift+click always work.</source>
        <translation>左右键同按、中键和 Shift+单击始终有效。</translation>
    </message>
    <message>
        <source>M&amp;otion</source>
        <translation>动画(&amp;O)</translation>
    </message>
    <message>
        <source>Cells ripple open, a mine shakes the board, and a win throws confetti.</source>
        <translation>格子如水波般翻开，踩雷时震动，获胜时撒彩纸。</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Show meas&amp;ures</source>
        <translation>显示指标(&amp;U)</translation>
    </message>
    <message>
        <source>Results, replays and Statistics then show 3BV and the other figures that speed players compare.</source>
        <translation>结果、复盘和统计中将显示 3BV 等竞速玩家所比较的数据。</translation>
    </message>
    <message>
        <source>Fa&amp;de finished numbers</source>
        <translation>淡化已完成的数字(&amp;D)</translation>
    </message>
    <message>
        <source>A number fades once only its flags are left around it.</source>
        <translation>数字周围只剩下它的旗子时，该数字变淡。</translation>
    </message>
    <message>
        <source>Show &amp;only the mine that was hit</source>
        <translation>只显示踩中的雷(&amp;O)</translation>
    </message>
    <message>
        <source>The others stay hidden, so you can undo and play on.</source>
        <translation>其余的雷保持隐藏，撤销后可以接着玩。</translation>
    </message>
    <message>
        <source>A right click on a number &amp;flags its neighbours</source>
        <translation>右键点数字时给周围插旗(&amp;F)</translation>
    </message>
    <message>
        <source>Only when they must all be mines. A game that uses this sets no record.</source>
        <translation>仅当周围必定全是雷时生效。用过此功能的一局不计纪录。</translation>
    </message>
    <message>
        <source>Cancel a click that &amp;slips to another cell</source>
        <translation>点击滑到别的格子时取消(&amp;S)</translation>
    </message>
    <message>
        <source>Otherwise a click opens the cell on which you let go.</source>
        <translation>否则会翻开松开按键时所在的格子。</translation>
    </message>
    <message>
        <source>&amp;Record how the pointer moves</source>
        <translation>记录指针的移动(&amp;R)</translation>
    </message>
    <message>
        <source>Only over the board, during a game. It is kept with the game and its saves.</source>
        <translation>只记录对局进行时在棋盘上的移动，并随对局及其存档一起保存。</translation>
    </message>
    <message>
        <source>Keys act on the cell &amp;under the pointer</source>
        <translation>按键作用于鼠标所指的格子(&amp;U)</translation>
    </message>
    <message>
        <source>Aim with the mouse, and open or flag with the other hand.</source>
        <translation>用鼠标瞄准，用另一只手翻开或插旗。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>跟随系统使用浅色或深色</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>失败之后</translation>
    </message>
    <message>
        <source>Open the rest around a number that has its flags (a chord)</source>
        <translation>翻开已插够旗的数字周围的格子（双击）</translation>
    </message>
    <message>
        <source>Clicking</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>A&amp;dd Key…</source>
        <translation>添加按键(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;store All Defaults</source>
        <translation>全部恢复默认(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Remove {key}</source>
        <translation>移除 {key}</translation>
    </message>
    <message>
        <source>Choose an action, then add or remove keys.</source>
        <translation>选择一项操作，再添加或移除按键。</translation>
    </message>
    <message>
        <source>“{action}” has as many keys as it can. Remove one first.</source>
        <translation>“{action}”的按键已达上限，请先移除一个。</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”. Esc cancels.</source>
        <translation>请按下“{action}”的新按键，按 Esc 取消。</translation>
    </message>
    <message>
        <source>{key} opens the {menu} menu. Choose another key.</source>
        <translation>{key} 用于打开“{menu}”菜单，请换一个按键。</translation>
    </message>
    <message>
        <source>{key} is the key for “{action}”.</source>
        <translation>{key} 已用于“{action}”。</translation>
    </message>
    <message>
        <source>Use &amp;Here Instead</source>
        <translation>改用于此(&amp;H)</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>“{action}”现在没有按键。</translation>
    </message>
    <message>
        <source>“{action}” now has {keys}.</source>
        <translation>“{action}”的按键现为 {keys}。</translation>
    </message>
    <message>
        <source>Give every action its default keys?</source>
        <translation>要把所有操作恢复为默认按键吗？</translation>
    </message>
    <message>
        <source>Re&amp;store</source>
        <translation>恢复(&amp;S)</translation>
    </message>
    <message>
        <source>Every action has its default keys.</source>
        <translation>所有操作已恢复默认按键。</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>操作及其按键</translation>
    </message>
    <message>
        <source>Enter adds a key. Delete clears the keys.</source>
        <translation>按 Enter 添加按键，按 Delete 清除按键。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Keypad Enter</source>
        <translation>小键盘回车</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>The width must be from 1 to {limit}, not {value}.</source>
        <translation>宽度必须在 1 到 {limit} 之间，不能是 {value}。</translation>
    </message>
    <message>
        <source>The height must be from 1 to {limit}, not {value}.</source>
        <translation>高度必须在 1 到 {limit} 之间，不能是 {value}。</translation>
    </message>
    <message>
        <source>A board needs at least 10 cells: 9 safe ones to start from, and a mine.</source>
        <translation>棋盘至少需要 10 个格子：9 个安全的起始格子，再加 1 颗雷。</translation>
    </message>
    <message>
        <source>A {width}×{height} board holds from 1 to {limit} mines, not {value}.</source>
        <translation>{width}×{height} 的棋盘可以放 1 到 {limit} 颗雷，不能是 {value} 颗。</translation>
    </message>
    <message>
        <source>Row {row} of the layout is {length} long, but row 0 is {width} long.</source>
        <translation>布局第 {row} 行的长度是 {length}，而第 0 行的长度是 {width}。</translation>
    </message>
    <message>
        <source>Row {row} of the layout holds {symbol!r}; use * (mine), . (safe) or - (hole).</source>
        <translation>布局第 {row} 行含有 {symbol!r}；请使用 *（雷）、.（安全）或 -（空位）。</translation>
    </message>
    <message>
        <source>The layout has no cells.</source>
        <translation>布局中没有任何格子。</translation>
    </message>
    <message>
        <source>The game contradicts itself: its mines move in a way that changes an open cell.</source>
        <translation>对局自相矛盾：雷的移动改变了已翻开的格子。</translation>
    </message>
    <message>
        <source>The cells that are open at the start hold a mine, or leave nothing to open.</source>
        <translation>开局时已打开的格子中有雷，或已没有可打开的格子。</translation>
    </message>
    <message>
        <source>The layout does not fit this game&apos;s size, mines and safe first cell.</source>
        <translation>布局与本局的尺寸、雷数或安全的首个格子不符。</translation>
    </message>
    <message>
        <source>Row {row}, column {col} is off the {width}×{height} board.</source>
        <translation>第 {row} 行第 {col} 列不在 {width}×{height} 的棋盘内。</translation>
    </message>
    <message>
        <source>A challenge cannot hold a board with holes.</source>
        <translation>有空洞的棋盘不能作为挑战。</translation>
    </message>
    <message>
        <source>A challenge needs a safe cell to start from, and this game&apos;s first was a mine.</source>
        <translation>挑战需要一个安全的起始格，而这局第一下就踩了雷。</translation>
    </message>
    <message>
        <source>A challenge cannot hold a game in which the mines moved.</source>
        <translation>雷移动过的对局不能作为挑战。</translation>
    </message>
    <message>
        <source>The {number} in row {row}, column {col} does not fit the cells around it.</source>
        <translation>第 {row} 行第 {col} 列的 {number} 与周围的格子不符。</translation>
    </message>
    <message>
        <source>The position and the mines disagree in row {row}, column {col}.</source>
        <translation>局面与地雷布局在第 {row} 行第 {col} 列不一致。</translation>
    </message>
    <message>
        <source>This position has as many flags as mines, so a .mine file would pass them off as the mines.</source>
        <translation>这个局面的旗数与雷数相同，.mine 文件会把这些旗当成地雷。</translation>
    </message>
    <message>
        <source>The link holds no board: it has no “b=” with the size.</source>
        <translation>链接中没有棋盘：缺少表示大小的“b=”。</translation>
    </message>
    <message>
        <source>The link is damaged: “b={size}” is not the size of a board.</source>
        <translation>链接已损坏：“b={size}”不是棋盘的大小。</translation>
    </message>
    <message>
        <source>The link is damaged: a {width}×{height} board needs {wanted} characters after “m=”, and it has {found}.</source>
        <translation>链接已损坏：{width}×{height} 的棋盘在“m=”之后需要 {wanted} 个字符，而它有 {found} 个。</translation>
    </message>
    <message>
        <source>The link is damaged: some of its characters were changed. Ask for it again.</source>
        <translation>链接已损坏：部分字符被改动了。请让对方重新发送。</translation>
    </message>
    <message>
        <source>The text holds links to more than one board. Give one at a time.</source>
        <translation>文本中有多个棋盘的链接。请一次只给一个。</translation>
    </message>
    <message>
        <source>A link holds sides of up to {limit}, and this board is {width}×{height}.</source>
        <translation>链接的边长上限是 {limit}，而这个棋盘是 {width}×{height}。</translation>
    </message>
    <message>
        <source>The MBF board is damaged: its header calls for {needed} bytes, not {found}.</source>
        <translation>MBF 棋盘已损坏：按文件头应有 {needed} 字节，实际有 {found} 字节。</translation>
    </message>
    <message>
        <source>The MBF board is damaged: the mine at x {x}, y {y} is off the board.</source>
        <translation>MBF 棋盘已损坏：x {x}、y {y} 处的雷在棋盘之外。</translation>
    </message>
    <message>
        <source>The MBF board is damaged: the mine at x {x}, y {y} is listed twice.</source>
        <translation>MBF 棋盘已损坏：x {x}、y {y} 处的雷出现了两次。</translation>
    </message>
    <message>
        <source>MBF holds sides of up to {limit}, and this board is {width}×{height}.</source>
        <translation>MBF 的边长最大为 {limit}，而这个棋盘是 {width}×{height}。</translation>
    </message>
    <message>
        <source>This .board file is of version {version}, which is too new to be read.</source>
        <translation>这个 .board 文件的版本是 {version}，太新了，无法读取。</translation>
    </message>
    <message>
        <source>The .board file has neither a [real] nor a [view] section.</source>
        <translation>这个 .board 文件既没有 [real] 段，也没有 [view] 段。</translation>
    </message>
    <message>
        <source>Line {line} begins a second board. Give one board at a time.</source>
        <translation>第 {line} 行开始了第二个棋盘。请一次只给一个棋盘。</translation>
    </message>
    <message>
        <source>The Minegauler board is damaged: it is not valid JSON near line {line}.</source>
        <translation>Minegauler 棋盘已损坏：第 {line} 行附近不是有效的 JSON。</translation>
    </message>
    <message>
        <source>The Minegauler board is damaged: “{name}” is missing or wrong.</source>
        <translation>Minegauler 棋盘已损坏：“{name}”缺失或有误。</translation>
    </message>
    <message>
        <source>The Minegauler board is damaged: the mine at x {x}, y {y} is off the board.</source>
        <translation>Minegauler 棋盘已损坏：x {x}、y {y} 处的雷在棋盘之外。</translation>
    </message>
    <message>
        <source>This Minegauler board allows several mines in a cell, a variant that this game lacks.</source>
        <translation>这个 Minegauler 棋盘允许一格多雷，本游戏没有这种玩法。</translation>
    </message>
    <message>
        <source>This Minegauler board has split cells, a variant that this game lacks.</source>
        <translation>这个 Minegauler 棋盘使用分裂格，本游戏没有这种玩法。</translation>
    </message>
    <message>
        <source>This Minegauler board has “{name}” set to {value}, a variant that this game lacks.</source>
        <translation>这个 Minegauler 棋盘的“{name}”设为 {value}，本游戏没有这种玩法。</translation>
    </message>
    <message>
        <source>This board is from an early Minegauler, whose files cannot be read.</source>
        <translation>这个棋盘来自早期的 Minegauler，其文件无法读取。</translation>
    </message>
    <message>
        <source>The code is damaged: a {width}×{height} board needs {wanted} digits after its last comma, and it has {found}.</source>
        <translation>代码已损坏：{width}×{height} 的棋盘在最后一个逗号后需要 {wanted} 位，实际有 {found} 位。</translation>
    </message>
    <message>
        <source>The code is damaged: some of its characters were changed. Ask for it again.</source>
        <translation>代码已损坏：其中有字符被改动了。请对方再发一次。</translation>
    </message>
    <message>
        <source>This code is for a board that is not dealt yet, so it holds no mines.</source>
        <translation>这个代码对应的棋盘还没有布雷，所以不含雷的位置。</translation>
    </message>
    <message>
        <source>The text holds more than one code. Give one at a time.</source>
        <translation>文本中有不止一个代码。请一次只给一个。</translation>
    </message>
    <message>
        <source>The mine count is given as {stated}, but the board holds {found}.</source>
        <translation>标明的雷数是 {stated}，但棋盘上有 {found} 颗雷。</translation>
    </message>
    <message>
        <source>The mine count is given as {stated}, but only {room} cells are covered.</source>
        <translation>标明的雷数是 {stated}，但只有 {room} 个格子未翻开。</translation>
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
        <source>This is a binary workbook. Save it as .xlsx, or paste its cells.</source>
        <translation>这是二进制工作簿。请另存为 .xlsx，或粘贴其单元格。</translation>
    </message>
    <message>
        <source>Cell {cell} must be checked. {cause}</source>
        <translation>单元格 {cell} 需要核对。{cause}</translation>
    </message>
    <message>
        <source>“{text}” is not one of the cells to check.</source>
        <translation>“{text}”不是待核对的单元格。</translation>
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
        <source>Hidden rows are not used: {text}.</source>
        <translation>未使用隐藏的行：{text}。</translation>
    </message>
    <message>
        <source>Hidden columns are not used: {text}.</source>
        <translation>未使用隐藏的列：{text}。</translation>
    </message>
    <message>
        <source>There are no headings, so row {row} (“{text}”) is a topic.</source>
        <translation>没有表头，因此第 {row} 行（“{text}”）是一个知识点。</translation>
    </message>
    <message>
        <source>HTML is read as plain lines, without pictures, first in row {row} (“{text}”).</source>
        <translation>HTML 已读作纯文本，不含图片；首次出现在第 {row} 行（“{text}”）。</translation>
    </message>
    <message>
        <source>Row {row}: “{text}” and “{first}” in row {other} differ by a letter, and make two quests.</source>
        <translation>第 {row} 行：“{text}”与第 {other} 行的“{first}”只差一个字，会成为两个任务。</translation>
    </message>
    <message>
        <source>It shows an error.</source>
        <translation>它显示的是错误值。</translation>
    </message>
    <message>
        <source>Its formula has no saved result.</source>
        <translation>它的公式没有保存计算结果。</translation>
    </message>
    <message>
        <source>An .xls file does not tell exactly how it is shown.</source>
        <translation>从 .xls 文件无法确知它的显示方式。</translation>
    </message>
    <message>
        <source>Its format depends on the computer’s region.</source>
        <translation>它的格式取决于电脑的区域设置。</translation>
    </message>
    <message>
        <source>Its number format cannot be followed exactly.</source>
        <translation>无法完全按它的数字格式显示。</translation>
    </message>
    <message>
        <source>Some of its raised or lowered text has no plain form.</source>
        <translation>部分上标或下标没有对应的纯文本字符。</translation>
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
        <source>The text has more than {limit} lines, too many for a board or a replay.</source>
        <translation>文本超过 {limit} 行，对棋盘或录像来说太多了。</translation>
    </message>
    <message>
        <source>The header has no “{key}” line.</source>
        <translation>文件头缺少“{key}”一行。</translation>
    </message>
    <message>
        <source>Line {line} should give a whole number, not “{value}”.</source>
        <translation>第 {line} 行应是整数，而不是“{value}”。</translation>
    </message>
    <message>
        <source>Line {line} gives “{key}” a second, different value.</source>
        <translation>第 {line} 行给“{key}”指定了另一个不同的值。</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <translation>内容为空，没有可读取的东西。</translation>
    </message>
    <message>
        <source>It is larger than {megabytes} MiB, too large for a board or a replay.</source>
        <translation>大小超过 {megabytes} MiB，对棋盘或录像来说太大了。</translation>
    </message>
    <message>
        <source>The file is not Unicode, and was read as {encoding}, which may be wrong. Save it as UTF-8, or paste its text. {problem}</source>
        <translation>此文件不是 Unicode 文本，已按 {encoding} 编码读取，但可能不对。请将它另存为 UTF-8，或直接粘贴其内容。{problem}</translation>
    </message>
    <message>
        <source>This replay is from an old version of Minesweeper Clone, 0.96 or earlier. Only 0.97 can be read.</source>
        <translation>这个录像来自旧版 Minesweeper Clone（0.96 或更早）。只能读取 0.97 版的录像。</translation>
    </message>
    <message>
        <source>This replay is from an old version of Minesweeper Clone, the {year} release. Only 0.97 can be read.</source>
        <translation>这个录像来自旧版 Minesweeper Clone（{year} 版）。只能读取 0.97 版的录像。</translation>
    </message>
    <message>
        <source>This RMV replay is of version {version}. Only 1 and 2 can be read.</source>
        <translation>这个 RMV 录像的版本是 {version}。只能读取版本 1 和 2。</translation>
    </message>
    <message>
        <source>The EVF replay is damaged, or holds an event of an unknown kind: code {code}.</source>
        <translation>EVF 录像已损坏，或含有未知类型的事件：代码 {code}。</translation>
    </message>
    <message>
        <source>An EVF replay holds boards of up to {limit} cells a side.</source>
        <translation>EVF 录像的棋盘每边最多 {limit} 格。</translation>
    </message>
    <message>
        <source>An EVF replay needs a game in which a cell has been opened.</source>
        <translation>EVF 录像需要一局已翻开过格子的对局。</translation>
    </message>
    <message>
        <source>Version {version} of EVF holds games of up to {minutes} minutes.</source>
        <translation>第 {version} 版 EVF 最多容纳 {minutes} 分钟的对局。</translation>
    </message>
    <message>
        <source>The EVFS series is damaged or cut short.</source>
        <translation>EVFS 录像集已损坏或不完整。</translation>
    </message>
    <message>
        <source>It is a series of {count} replays, which can be imported or analysed.</source>
        <translation>这是含 {count} 局录像的录像集，可以导入或分析。</translation>
    </message>
    <message>
        <source>The reader for replays could not be started: {cause}</source>
        <translation>无法启动录像读取程序：{cause}</translation>
    </message>
    <message>
        <source>The process that was reading it stopped.</source>
        <translation>读取它的进程已停止。</translation>
    </message>
    <message>
        <source>Reading it ended in an unexpected error: {cause}</source>
        <translation>读取时出现意外错误：{cause}</translation>
    </message>
    <message>
        <source>“{key}” should be On or Off, not “{value}”.</source>
        <translation>“{key}”应为 On 或 Off，而不是“{value}”。</translation>
    </message>
    <message>
        <source>The replay is damaged: its cells are {pixels} pixels wide.</source>
        <translation>录像已损坏：格子的宽度为 {pixels} 像素。</translation>
    </message>
    <message>
        <source>Line {line} is a damaged mouse event: “{text}”.</source>
        <translation>第 {line} 行的鼠标事件已损坏：“{text}”。</translation>
    </message>
    <message>
        <source>Line {line} begins a second replay. Give one replay at a time.</source>
        <translation>第 {line} 行开始了第二个录像。请一次只给一个录像。</translation>
    </message>
    <message>
        <source>Reading {kind} replays needs the ms_toollib package, which is not installed.</source>
        <translation>读取 {kind} 录像需要 ms_toollib 软件包，但它尚未安装。</translation>
    </message>
    <message>
        <source>The {kind} replay is damaged, cut short or of a kind that cannot be read.</source>
        <translation>这个 {kind} 录像已损坏、不完整，或属于无法读取的类型。</translation>
    </message>
    <message>
        <source>The {kind} replay could not be read within {seconds} seconds.</source>
        <translation>未能在 {seconds} 秒内读完这个 {kind} 录像。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is not a Minesweeper Qt save.</source>
        <translation>这不是 Minesweeper Qt 的存档。</translation>
    </message>
    <message>
        <source>The save is cut short: its end is missing.</source>
        <translation>存档不完整：缺少结尾部分。</translation>
    </message>
    <message>
        <source>The save is damaged: it is not valid JSON near line {line}.</source>
        <translation>存档已损坏：第 {line} 行附近不是有效的 JSON。</translation>
    </message>
    <message>
        <source>The save is in format {version}, from a newer version of the game. Update to open it.</source>
        <translation>存档的格式版本为 {version}，来自更新版本的游戏。请升级后再打开。</translation>
    </message>
    <message>
        <source>The save is too large: the limit is {limit} MiB.</source>
        <translation>存档太大：上限为 {limit} MiB。</translation>
    </message>
    <message>
        <source>The game is too long: a save holds up to {limit} events.</source>
        <translation>对局太长：一个存档最多容纳 {limit} 个事件。</translation>
    </message>
    <message>
        <source>The save is too large: it holds more values than {limit} events can have.</source>
        <translation>存档太大：其中的数据项多于 {limit} 个事件所能包含的数量。</translation>
    </message>
    <message>
        <source>The save is damaged: “{name}” is missing or wrong.</source>
        <translation>存档已损坏：“{name}”缺失或有误。</translation>
    </message>
    <message>
        <source>The save is damaged: event {number} makes no sense.</source>
        <translation>存档已损坏：第 {number} 个事件无法理解。</translation>
    </message>
    <message>
        <source>The save contradicts itself: its layout differs from its size or mines.</source>
        <translation>存档自相矛盾：布局与尺寸或雷数不符。</translation>
    </message>
    <message>
        <source>Line {line} cannot be split into cells: “{text}”.</source>
        <translation>第 {line} 行无法拆分成格子：“{text}”。</translation>
    </message>
    <message>
        <source>Line {line} has a blank cell, which could be open, covered or only spacing. Write 0 for open and U for covered, or remove it.</source>
        <translation>第 {line} 行有留空的格子，分不清是已翻开、未翻开还是仅作间隔。已翻开请写 0，未翻开请写 U，否则请删去。</translation>
    </message>
    <message>
        <source>The table’s column “{title}” is no part of a board. Remove it.</source>
        <translation>表格的“{title}”列不属于棋盘，请删去。</translation>
    </message>
    <message>
        <source>Line {line} has {length} cells, but the board is {width} wide.</source>
        <translation>第 {line} 行有 {length} 个格子，但棋盘宽度是 {width}。</translation>
    </message>
    <message>
        <source>Line {line} holds “{symbol}”, which stands for no cell in this kind of board.</source>
        <translation>第 {line} 行含有“{symbol}”，它在这种棋盘中不表示任何格子。</translation>
    </message>
    <message>
        <source>The board should have {height} rows, but it has {found}.</source>
        <translation>棋盘应有 {height} 行，实际有 {found} 行。</translation>
    </message>
    <message>
        <source>“{symbol}” can be read in more than one way here. Write a layout with * for a mine and . for a safe cell, or a position with U for covered, F for a flag and 0 to 8 for open.</source>
        <translation>这里的“{symbol}”有多种读法。写布局时请用 * 表示地雷、. 表示安全格；写局面时请用 U 表示未翻开、F 表示旗、0 到 8 表示已翻开。</translation>
    </message>
    <message>
        <source>No known kind of board uses these characters together: {symbols}</source>
        <translation>没有哪种已知的棋盘同时使用这些字符：{symbols}</translation>
    </message>
    <message>
        <source>This is not a board or a replay in any known format.</source>
        <translation>这不是任何已知格式的棋盘或录像。</translation>
    </message>
    <message>
        <source>The text is too large for a board of up to {limit}×{limit} cells.</source>
        <translation>文本太大，棋盘最大为 {limit}×{limit}。</translation>
    </message>
    <message>
        <source>Line {line} gives the size as {stated}, but the grid is {width}×{height}.</source>
        <translation>第 {line} 行标明的大小是 {stated}，但网格是 {width}×{height}。</translation>
    </message>
    <message>
        <source>The blank line before line {line} may part two boards. Remove it, or give one board at a time.</source>
        <translation>第 {line} 行之前的空行可能隔开了两个棋盘。请删去空行，或一次只给一个棋盘。</translation>
    </message>
    <message>
        <source>The text gives two mine counts, {one} and {other}.</source>
        <translation>文本给出了两个雷数：{one} 和 {other}。</translation>
    </message>
    <message>
        <source>The array&apos;s brackets do not match, so it may have been cut short.</source>
        <translation>数组的括号不配对，内容可能不完整。</translation>
    </message>
    <message>
        <source>This looks like a list of the mines’ coordinates, in no known format.</source>
        <translation>这像是一份雷的坐标列表，但不属于任何已知格式。</translation>
    </message>
    <message>
        <source>{extension} files can be read, but not written.</source>
        <translation>{extension} 文件只能读取，不能写入。</translation>
    </message>
    <message>
        <source>A {extension} file needs to know where the mines are, and a position does not say.</source>
        <translation>{extension} 文件需要地雷的位置，而局面中没有这些信息。</translation>
    </message>
    <message>
        <source>The mines are not laid until the first cell is opened, so there is no board yet.</source>
        <translation>翻开第一个格子后才会布雷，所以现在还没有棋盘。</translation>
    </message>
    <message>
        <source>A {extension} file needs the number of mines, which this position does not give.</source>
        <translation>{extension} 文件需要雷数，而这个局面没有给出。</translation>
    </message>
    <message>
        <source>A {extension} file cannot hold a board with holes.</source>
        <translation>{extension} 文件无法保存有空缺的棋盘。</translation>
    </message>
    <message>
        <source>The game has too many moves for a {extension} file.</source>
        <translation>这局的步数太多，{extension} 文件无法保存。</translation>
    </message>
    <message>
        <source>A {extension} file cannot hold the moves of a knowledge map.</source>
        <translation>{extension} 文件无法保存知识地图的操作。</translation>
    </message>
    <message>
        <source>A {extension} file cannot hold a Fair or Strict game, in which the mines can move.</source>
        <translation>{extension} 文件无法保存公平或严格模式的对局，因为其中的雷可能移动。</translation>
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
        <source>This knowledge map is in format {version}, from a newer Minesweeper Qt. Update to open it.</source>
        <translation>这个知识地图使用第 {version} 版格式，来自更新版本的 Minesweeper Qt。请升级后再打开。</translation>
    </message>
    <message>
        <source>The challenge inside this game is damaged.</source>
        <translation>这局中的挑战信息已损坏。</translation>
    </message>
    <message>
        <source>The date or the start of this daily board is damaged.</source>
        <translation>这个每日棋盘的日期或起点已损坏。</translation>
    </message>
    <message>
        <source>The board of {day} cannot be played before that day.</source>
        <translation>{day} 的棋盘要到当天才能玩。</translation>
    </message>
    <message>
        <source>The board of this guided game is damaged.</source>
        <translation>这局入门引导的棋盘已损坏。</translation>
    </message>
    <message>
        <source>Fair and Strict are made for boards of up to {side}×{side} cells. On this one a guess can take seconds, and a game has room for about {count} rescues.</source>
        <translation>公平和严格模式适用于不超过 {side}×{side} 格的棋盘。在这个棋盘上，一次猜测可能需要几秒，一局最多容纳约 {count} 次获救。</translation>
    </message>
    <message>
        <source>No-guess boards of {width}×{height} are reliable up to {limit} mines. This has {mines}.</source>
        <translation>{width}×{height} 的棋盘最多 {limit} 颗雷时才能稳定生成无猜棋盘，而这一局有 {mines} 颗。</translation>
    </message>
    <message>
        <source>A {width}×{height} board is too narrow for no-guess dealing to be reliable.</source>
        <translation>{width}×{height} 的棋盘太窄，无法稳定生成无猜棋盘。</translation>
    </message>
    <message>
        <source>Hard boards of {width}×{height} are reliable from {limit} mines. This has {mines}.</source>
        <translation>{width}×{height} 的困难棋盘至少要有 {limit} 个雷才能可靠地生成，当前是 {mines} 个。</translation>
    </message>
    <message>
        <source>A {width}×{height} board is too narrow or too large for hard boards to be reliable.</source>
        <translation>{width}×{height} 的棋盘太窄或太大，无法可靠地生成困难棋盘。</translation>
    </message>
    <message>
        <source>The file says that the game was won, but its moves do not win it.</source>
        <translation>文件称这一局获胜，但其中的操作并未获胜。</translation>
    </message>
    <message>
        <source>The file says that the game was lost, but its moves hit no mine.</source>
        <translation>文件称这一局失败，但其中的操作并未踩雷。</translation>
    </message>
    <message>
        <source>The file says that the game was not won, but its moves win it.</source>
        <translation>文件称这一局未获胜，但其中的操作获胜了。</translation>
    </message>
    <message>
        <source>The file gives a time of {stated} s, but its moves take {found} s.</source>
        <translation>文件给出的用时为 {stated} 秒，但其中的操作用了 {found} 秒。</translation>
    </message>
    <message>
        <source>The file gives a 3BV of {stated}, but its board has {found}.</source>
        <translation>文件给出的 3BV 为 {stated}，但其棋盘的 3BV 为 {found}。</translation>
    </message>
    <message>
        <source>The replay is too long: it has more than {limit} clicks.</source>
        <translation>录像太长：点击次数超过 {limit} 次。</translation>
    </message>
    <message>
        <source>The game was played in mode {mode}, whose rules differ, so it cannot be replayed.</source>
        <translation>这局使用模式 {mode}，规则不同，无法播放。</translation>
    </message>
    <message>
        <source>The game was played with “{rule}”, which changes the rules, so it cannot be replayed.</source>
        <translation>这局启用了“{rule}”，规则不同，无法播放。</translation>
    </message>
    <message>
        <source>The game contradicts itself: time runs backwards at event {number}.</source>
        <translation>对局记录自相矛盾：时间在第 {number} 个事件处倒退。</translation>
    </message>
    <message>
        <source>The game contradicts itself: event {number} undoes or redoes a missing move.</source>
        <translation>对局记录自相矛盾：第 {number} 个事件撤销或重做了不存在的步骤。</translation>
    </message>
    <message>
        <source>The game contradicts itself: event {number} deals mines that are already laid.</source>
        <translation>对局记录自相矛盾：第 {number} 个事件在已布雷后再次布雷。</translation>
    </message>
    <message>
        <source>The game is too long: it holds up to {limit} events, and deals and undone moves count as several.</source>
        <translation>对局太长：最多容纳 {limit} 个事件，其中布雷和已撤销的操作各按多个事件计算。</translation>
    </message>
    <message>
        <source>There is not enough memory to open a game of {count} events.</source>
        <translation>内存不足，无法打开含 {count} 个事件的对局。</translation>
    </message>
    <message>
        <source>ZiNi is worked out only for boards of up to {side}×{side} cells.</source>
        <translation>只为不超过 {side}×{side} 格的棋盘计算 ZiNi。</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The process that was working on it stopped, and so did its replacement.</source>
        <translation>负责这项工作的进程已停止，接替它的进程也停止了。</translation>
    </message>
    <message>
        <source>The system would not start a process to work on it.</source>
        <translation>系统无法启动处理这项工作的进程。</translation>
    </message>
    <message>
        <source>The work ended in an unexpected error.</source>
        <translation>这项工作因意外错误而中止。</translation>
    </message>
    <message>
        <source>The position has no cells.</source>
        <translation>这个局面没有任何格子。</translation>
    </message>
    <message>
        <source>Row {row} of the position is {length} long, but row 0 is {width} long.</source>
        <translation>局面第 {row} 行的长度是 {length}，而第 0 行的长度是 {width}。</translation>
    </message>
    <message>
        <source>Row {row} of the position holds {symbol!r}, which stands for no cell.</source>
        <translation>局面第 {row} 行含有 {symbol!r}，它不代表任何格子。</translation>
    </message>
    <message>
        <source>The position is impossible: its numbers contradict each other.</source>
        <translation>这个局面不可能出现：其中的数字互相矛盾。</translation>
    </message>
    <message>
        <source>The position is impossible with a mine count of {mines}.</source>
        <translation>总雷数为 {mines} 时，这个局面不可能出现。</translation>
    </message>
    <message>
        <source>No cell is left to open.</source>
        <translation>没有可以翻开的格子了。</translation>
    </message>
    <message>
        <source>The position is too tangled to work out exactly.</source>
        <translation>局面过于复杂，无法精确计算。</translation>
    </message>
    <message>
        <source>The chance to win is known only once at most {most} layouts are left.</source>
        <translation>只有剩余的可能布局不超过 {most} 种时，才能算出胜率。</translation>
    </message>
    <message>
        <source>No {width}×{height} no-guess board with {mines} mines was found in time.</source>
        <translation>未能在限定时间内找到 {width}×{height}、{mines} 颗雷的无猜棋盘。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a backup of the game library.</source>
        <translation>文件已损坏，或者不是对局库的备份。</translation>
    </message>
    <message>
        <source>The backup is from a newer version of the game. Update to restore it.</source>
        <translation>备份来自更新版本的游戏。请升级后再恢复。</translation>
    </message>
    <message>
        <source>That file is the library itself. Choose another name.</source>
        <translation>该文件就是对局库本身。请换一个名称。</translation>
    </message>
    <message>
        <source>The game library is from a newer version of the game.</source>
        <translation>对局库来自更新版本的游戏。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit:g} MiB.</source>
        <translation>文件太大：上限为 {limit:g} MiB。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>Permission was denied, or the folder is read-only.</source>
        <translation>没有权限，或文件夹是只读的。</translation>
    </message>
    <message>
        <source>The file is open in another program. Close it there, and try again.</source>
        <translation>该文件已在另一个程序中打开。请先在那里关闭它，然后重试。</translation>
    </message>
    <message>
        <source>The path, or a name in it, is too long.</source>
        <translation>路径或其中的名称太长。</translation>
    </message>
    <message>
        <source>The system reported: {message}.</source>
        <translation>系统报告：{message}。</translation>
    </message>
    <message>
        <source>It is a board or a saved game, not a replay.</source>
        <translation>这是棋盘或存档，不是录像。</translation>
    </message>
    <message>
        <source>No cell is opened in this replay.</source>
        <translation>这段录像中没有翻开任何格子。</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>该对局已不在对局库中。</translation>
    </message>
    <message>
        <source>The library&apos;s record of that game is damaged.</source>
        <translation>对局库中该对局的记录已损坏。</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>该对局已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Another program or window is using the game&apos;s files.</source>
        <translation>另一个程序或窗口正在使用游戏的文件。</translation>
    </message>
    <message>
        <source>Games cannot be kept in {folder}, because its drive cannot lock files. Start the game with --data-dir and a folder on another drive.</source>
        <translation>无法在 {folder} 中保存对局，因为它所在的驱动器不支持文件锁定。请用 --data-dir 指定其他驱动器上的文件夹来启动游戏。</translation>
    </message>
    <message>
        <source>The game library was damaged, so a new one was started. Games carried over: {games}. The old library is kept as {path}.</source>
        <translation>对局库已损坏，因此新建了一个，并转入了 {games} 局。原对局库保留为 {path}。</translation>
    </message>
    <message>
        <source>The game library is from a newer version and is left untouched. Games played now will not be kept.</source>
        <translation>对局库来自更新的版本，不会被改动。现在进行的对局不会保留。</translation>
    </message>
    <message>
        <source>The settings file was damaged, so some settings were reset. The old one is kept as {path}.</source>
        <translation>设置文件已损坏，部分设置已重置。旧文件保留为 {path}。</translation>
    </message>
    <message>
        <source>The settings are from a newer version and are left untouched. Changes last until you quit.</source>
        <translation>设置来自更新的版本，不会被改动。现在的更改只在退出前有效。</translation>
    </message>
    <message>
        <source>Cannot save for now. {cause} Play on: saving will catch up when it can.</source>
        <translation>暂时无法保存。{cause}请继续玩，条件恢复后会自动补存。</translation>
    </message>
    <message>
        <source>The last game could not be reopened. {cause}</source>
        <translation>无法重新打开上一局。{cause}</translation>
    </message>
    <message>
        <source>The last game was not reopened. {cause} It is kept in the history, under Statistics.</source>
        <translation>未重新打开上一局。{cause}该局仍保留在“统计”的历史记录中。</translation>
    </message>
    <message>
        <source>The last launch stopped while opening it, perhaps for lack of memory.</source>
        <translation>上次启动在打开该局时中止，可能是内存不足。</translation>
    </message>
    <message>
        <source>The file was damaged when it was read back. The drive may be failing.</source>
        <translation>回读时发现文件已损坏。驱动器可能有故障。</translation>
    </message>
    <message>
        <source>This is a save of Simon Tatham’s {game}, and not of his Mines.</source>
        <translation>这是 Simon Tatham 的 {game} 的存档，不是他的 Mines 的存档。</translation>
    </message>
    <message>
        <source>This save of Simon Tatham’s Mines is cut short or damaged.</source>
        <translation>这个 Simon Tatham Mines 存档不完整或已损坏。</translation>
    </message>
    <message>
        <source>This game was saved before its first click, so it holds no mines.</source>
        <translation>这局游戏在第一次点击前就保存了，所以其中没有雷。</translation>
    </message>
    <message>
        <source>The logic puzzle inside this game is damaged.</source>
        <translation>这局游戏中的逻辑谜题已损坏。</translation>
    </message>
    <message>
        <source>A short route is worked out only for boards of up to {side}×{side} cells.</source>
        <translation>只有不超过 {side}×{side} 格的棋盘才会计算省点击路线。</translation>
    </message>
    <message>
        <source>It is not a file that Hand In wrote.</source>
        <translation>这不是由“提交”生成的文件。</translation>
    </message>
    <message>
        <source>It is a saved game or a handed-out quest. Results come from Hand In.</source>
        <translation>这是存档或布置的任务。成绩文件须由“提交”生成。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Ask for it to be handed in again.</source>
        <translation>文件已损坏或不完整。请让学生重新提交。</translation>
    </message>
    <message>
        <source>The file is damaged: “{name}” is missing or wrong.</source>
        <translation>文件已损坏：“{name}”缺失或有误。</translation>
    </message>
    <message>
        <source>The file is damaged: attempt {number} makes no sense.</source>
        <translation>文件已损坏：第 {number} 次尝试的记录不合理。</translation>
    </message>
    <message>
        <source>The file is in format {version}, from a newer version of the game. Update to open it.</source>
        <translation>该文件的格式为 {version}，来自更新版本的游戏。请更新后再打开。</translation>
    </message>
    <message>
        <source>The attempts are too long for one file: the limit is {limit} MiB.</source>
        <translation>尝试记录太长，无法存入一个文件：上限为 {limit} MiB。</translation>
    </message>
    <message>
        <source>There are more than {limit} files. Put the class’s in a folder of their own.</source>
        <translation>文件超过 {limit} 个。请把全班的文件单独放在一个文件夹里。</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Show My Move in the Game</source>
        <translation>看我在对局中的那一步</translation>
    </message>
    <message>
        <source>Your answer could not be stored. {cause}</source>
        <translation>无法保存你的答案。{cause}</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>In the game, you had to guess, and chose a poor cell.</source>
        <translation>对局中你不得不猜，但选的格子不好。</translation>
    </message>
    <message>
        <source>In the game, you guessed without need.</source>
        <translation>对局中你做了不必要的猜测。</translation>
    </message>
    <message>
        <source>In the game, you opened a certain mine.</source>
        <translation>对局中你翻开了一个确定的雷。</translation>
    </message>
    <message>
        <source>In the game, you trusted a wrong flag.</source>
        <translation>对局中你相信了一面插错的旗。</translation>
    </message>
    <message>
        <source>In the game, you thought for {seconds} seconds.</source>
        <translation>对局中你想了 {seconds} 秒。</translation>
    </message>
    <message>
        <source>From the game in the review</source>
        <translation>来自正在复盘的对局</translation>
    </message>
    <message>
        <source>One that you missed before</source>
        <translation>你以前答错的一题</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>来自你的某一局</translation>
    </message>
    <message>
        <source>From your game of {date}</source>
        <translation>来自你 {date} 的对局</translation>
    </message>
    <message>
        <source>This step was waiting elsewhere on the board.</source>
        <translation>当时棋盘别处还有这一步可走。</translation>
    </message>
    <message>
        <source>The key: {pattern}.</source>
        <translation>关键：{pattern}。</translation>
    </message>
    <message>
        <source>You missed: {pattern}.</source>
        <translation>你漏看了：{pattern}。</translation>
    </message>
    <message>
        <source>This puzzle will not return.</source>
        <translation>这道题不会再出现。</translation>
    </message>
    <message>
        <source>This puzzle returns in {time}.</source>
        <translation>这道题将在 {time}后再次出现。</translation>
    </message>
    <message>
        <source>Solved: {solved} of {tried}</source>
        <translation>答对：{tried} 题中 {solved} 题</translation>
    </message>
    <message>
        <source>The next returns in {time}</source>
        <translation>下一题将在 {time}后再次出现</translation>
    </message>
    <message>
        <source>No puzzle is waiting</source>
        <translation>没有待做的习题</translation>
    </message>
    <message>
        <source>A puzzle will appear here as soon as one is found.</source>
        <translation>一找到习题就会显示在这里。</translation>
    </message>
    <message>
        <source>Each mistake and each long hesitation in a game that you finish becomes one.</source>
        <translation>已结束的对局中，每次失误和每次长时间犹豫都会变成一道习题。</translation>
    </message>
    <message>
        <source>The next that you missed returns in {time}.</source>
        <translation>下一道答错的题将在 {time}后再次出现。</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>正在查看这一局…</translation>
    </message>
    <message>
        <source>The game cannot be reviewed.</source>
        <translation>无法复盘这一局。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) waiting</source>
        <translation>
            <numerusform>%Ln 道习题待做</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Quit</name>
    <message>
        <source>Choose a Folder for the Saves</source>
        <translation>选择存档文件夹</translation>
    </message>
    <message>
        <source>The games cannot be saved in that folder.</source>
        <translation>无法将对局保存到该文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved, and will be lost if you quit.</source>
        <translation>
            <numerusform>有 %n 局未能保存，现在退出就会丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere and Quit…</source>
        <translation>另存到别处并退出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>仍然退出(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>Rank</name>
    <message>
        <source>Take a hint?</source>
        <translation>要提示吗？</translation>
    </message>
    <message>
        <source>A hint makes this game assisted: it is kept, but sets no record.</source>
        <translation>使用提示会使这局成为辅助局：仍会保留，但不计入纪录。</translation>
    </message>
    <message>
        <source>Hint Anyway</source>
        <translation>仍然提示</translation>
    </message>
    <message>
        <source>Show the probabilities?</source>
        <translation>要显示概率吗？</translation>
    </message>
    <message>
        <source>They make this game assisted: it is kept, but sets no record.</source>
        <translation>显示概率会使这局成为辅助局：仍会保留，但不计入纪录。</translation>
    </message>
    <message>
        <source>Show Anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>Restart this board?</source>
        <translation>要重玩此棋盘吗？</translation>
    </message>
    <message>
        <source>Neither this game nor the new try can then set a record.</source>
        <translation>这局和重玩的一局都将不计入纪录。</translation>
    </message>
    <message>
        <source>Restart Anyway</source>
        <translation>仍然重玩</translation>
    </message>
    <message>
        <source>This position is from a game that is not over. Looking at it while the clock is held makes that game assisted: it is kept, but sets no record.</source>
        <translation>这个局面来自一局尚未结束的对局。在计时暂停时查看它，那一局会记为辅助：对局仍会保留，但不计入纪录。</translation>
    </message>
    <message>
        <source>The position cannot be shown.</source>
        <translation>无法显示局面。</translation>
    </message>
    <message>
        <source>This save is another moment of a game that is not over. It opens as practice, and makes that game assisted: it is kept, but sets no record.</source>
        <translation>这个存档是一局未结束对局的另一时刻。它将作为练习打开，原对局会记为辅助：仍会保留，但不计入纪录。</translation>
    </message>
    <message>
        <source>Open Anyway</source>
        <translation>仍然打开</translation>
    </message>
    <message>
        <source>Keep It Ranked</source>
        <translation>保留纪录资格</translation>
    </message>
    <message>
        <source>That gives up the perfect day, though a win still counts.</source>
        <translation>这样就得不到“完美的一天”了，但获胜仍然算数。</translation>
    </message>
    <message>
        <source>{cost} If you agree, you will not be asked again.</source>
        <translation>{cost}同意后不再询问。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Check the Board</source>
        <translation>核对棋盘</translation>
    </message>
    <message>
        <source>&amp;Show the mines</source>
        <translation>显示地雷(&amp;S)</translation>
    </message>
    <message>
        <source>This grid can be read in more than one way. Which is meant?</source>
        <translation>这个网格有不止一种读法。应该是哪一种？</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board, flagged ones included:</source>
        <translation>总雷数，含已插旗的(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>Read as a layout: {size}</source>
        <translation>识别为地雷布局：{size}</translation>
    </message>
    <message>
        <source>Read as a position: {size}</source>
        <translation>识别为局面：{size}</translation>
    </message>
    <message>
        <source>no other count fits</source>
        <translation>只有这个雷数符合</translation>
    </message>
    <message>
        <source>{least} to {most} mines fit</source>
        <translation>雷数可为 {least} 到 {most}</translation>
    </message>
    <message>
        <source>“{symbol}” = {meaning}</source>
        <translation>“{symbol}”表示{meaning}</translation>
    </message>
    <message>
        <source>blank = {meaning}</source>
        <translation>空白 = {meaning}</translation>
    </message>
    <message>
        <source>black = {meaning}</source>
        <translation>黑色 = {meaning}</translation>
    </message>
    <message>
        <source>white = {meaning}</source>
        <translation>白色 = {meaning}</translation>
    </message>
    <message>
        <source>Not part of the board: {lines}</source>
        <translation>不属于棋盘的内容：{lines}</translation>
    </message>
</context>
<context>
    <name>Reminder</name>
    <message numerus="yes">
        <source>Play today’s board to keep your %n-day streak</source>
        <translation>
            <numerusform>玩今天的棋盘，保持连续 %n 天的纪录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %Ln puzzle(s) from your own games</source>
        <translation>
            <numerusform>试试来自你对局的 %Ln 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Play today’s daily board</source>
        <translation>玩今天的每日棋盘</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Previous step of the proof (Shift+H)</source>
        <translation>推理的上一步（Shift+H）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next step of the proof (H)</source>
        <translation>推理的下一步（H）</translation>
    </message>
    <message>
        <source>Verdict and reason</source>
        <translation>评判与理由</translation>
    </message>
    <message>
        <source>This position cannot be made into a puzzle.</source>
        <translation>这个局面无法做成习题。</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message numerus="yes">
        <source>Proof: %n step(s)</source>
        <translation>
            <numerusform>推理共 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>A knowledge map has no review. Open it to see its topics.</source>
        <translation>知识地图没有复盘。打开它即可查看其中的知识点。</translation>
    </message>
    <message>
        <source>Review Anyway</source>
        <translation>仍然复盘</translation>
    </message>
    <message>
        <source>The game cannot be played from here.</source>
        <translation>无法从这里接着玩。</translation>
    </message>
    <message>
        <source>That game cannot be reviewed.</source>
        <translation>这一局无法复盘。</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>第一步之前</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>踩到了雷</translation>
    </message>
    <message>
        <source>Cleared the board</source>
        <translation>扫完了全盘</translation>
    </message>
    <message>
        <source>Opened a cell</source>
        <translation>翻开一格</translation>
    </message>
    <message>
        <source>Opened the cells round a number</source>
        <translation>双击数字，翻开周围的格子</translation>
    </message>
    <message>
        <source>Placed a flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Placed a question mark</source>
        <translation>标上问号</translation>
    </message>
    <message>
        <source>Removed a mark</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>So that cell was a mine.</source>
        <translation>所以那一格是雷。</translation>
    </message>
    <message>
        <source>So the crossed flag was wrong.</source>
        <translation>所以打叉的旗插错了。</translation>
    </message>
    <message>
        <source>So every ticked cell was safe.</source>
        <translation>所以打勾的格子都是安全的。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Cleared in {time}</source>
        <translation>完成，用时 {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>踩雷，用时 {time}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>未完成，用时 {time}</translation>
    </message>
    <message>
        <source>The probabilities show between the first move and the last.</source>
        <translation>概率只在第一步之后、最后一步之前显示。</translation>
    </message>
    <message>
        <source>Working out the probabilities…</source>
        <translation>正在计算概率…</translation>
    </message>
    <message>
        <source>The probabilities are estimates (≈): this position is too tangled to count.</source>
        <translation>概率为估计值（≈）：局面过于复杂，无法精确计算。</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>Pace: 3BV solved over time</source>
        <translation>节奏：已完成的 3BV</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Probabilities ({key})</source>
        <translation>概率（{key}）</translation>
    </message>
    <message>
        <source>The game cannot be reviewed. {cause}</source>
        <translation>无法复盘这一局。{cause}</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message numerus="yes">
        <source>You guessed %n time(s), and those cells stayed covered.</source>
        <translation>
            <numerusform>你猜了 %n 次，那些格子没有被翻开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline and pace graph</source>
        <translation>时间轴与节奏图</translation>
    </message>
    <message>
        <source>Solved 3BV over time.</source>
        <translation>已完成的 3BV 随时间的变化。</translation>
    </message>
    <message>
        <source>Solved 3BV over time: {half} at half time, and {solved} of {total} after {time}.</source>
        <translation>已完成的 3BV 随时间的变化：时间过半时为 {half}，{time}时为 {solved}，总共 {total}。</translation>
    </message>
    <message>
        <source>The steeper the line, the faster the play. Click or drag to go to a moment.</source>
        <translation>线越陡，扫得越快。点击或拖动可跳到任一时刻。</translation>
    </message>
    <message>
        <source>Review – {app}</source>
        <translation>复盘 – {app}</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>从这里接着玩(&amp;H)</translation>
    </message>
    <message>
        <source>Try Again from &amp;Here</source>
        <translation>从这里重试(&amp;H)</translation>
    </message>
    <message>
        <source>The probabilities are showing.</source>
        <translation>已显示概率。</translation>
    </message>
    <message>
        <source>The probabilities are hidden.</source>
        <translation>已隐藏概率。</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>复盘进度</translation>
    </message>
    <message>
        <source>Moments to review</source>
        <translation>复盘要点</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>A route gives away the mines, so it is shown once the game has ended.</source>
        <translation>路线会泄露地雷的位置，因此要等本局结束后才显示。</translation>
    </message>
    <message>
        <source>Looking for a short route…</source>
        <translation>正在寻找省点击路线…</translation>
    </message>
    <message numerus="yes">
        <source>Knowing the mines, this board can be cleared in %n click(s).</source>
        <translation>
            <numerusform>若已知地雷位置，点击 %n 次即可扫清此棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>This game took {count}.</source>
        <translation>本局点击了 {count} 次。</translation>
    </message>
    <message>
        <source>Where the most went:</source>
        <translation>多花点击最多的地方：</translation>
    </message>
    <message>
        <source>No place was found where it could have saved a click.</source>
        <translation>没有找到可以节省点击的地方。</translation>
    </message>
    <message>
        <source>Short Route – {app}</source>
        <translation>省点击路线 – {app}</translation>
    </message>
    <message>
        <source>Click {number} of {count}</source>
        <translation>第 {number} 次点击，共 {count} 次</translation>
    </message>
    <message>
        <source>Click {number}: open {cell}.</source>
        <translation>第 {number} 次点击：翻开{cell}。</translation>
    </message>
    <message>
        <source>Click {number}: flag {cell}.</source>
        <translation>第 {number} 次点击：在{cell}插旗。</translation>
    </message>
    <message>
        <source>Click {number}: chord at {cell}.</source>
        <translation>第 {number} 次点击：在{cell}双击。</translation>
    </message>
    <message>
        <source>provable</source>
        <translation>可证明</translation>
    </message>
    <message>
        <source>not provable</source>
        <translation>无法证明</translation>
    </message>
    <message>
        <source>Dots mark your clicks.</source>
        <translation>圆点是你的点击。</translation>
    </message>
    <message numerus="yes">
        <source>Your %n click(s) here opened nothing, and served no chord.</source>
        <translation>
            <numerusform>你在这里的 %n 次点击没有翻开格子，也没有用于双击。</numerusform>
        </translation>
    </message>
    <message>
        <source>You took {spent} clicks here, and {fewer} would have opened as much.</source>
        <translation>你在这里点击了 {spent} 次，而 {fewer} 次就能翻开同样的格子。</translation>
    </message>
    <message>
        <source>Every click of that way could be proved right at the time.</source>
        <translation>这种走法的每次点击在当时都能证明是对的。</translation>
    </message>
    <message>
        <source>Click {number} of that way could not be proved right at the time.</source>
        <translation>这种走法的第 {number} 次点击在当时无法证明是对的。</translation>
    </message>
    <message>
        <source>Follow the numbers: a disc is an open, and a ringed cell a chord.</source>
        <translation>请按序号看：圆片表示翻开，带框的格子表示双击。</translation>
    </message>
    <message numerus="yes">
        <source>%n extra click(s)</source>
        <translation>
            <numerusform>多点击 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest clicks ({key})</source>
        <translation>最少点击（{key}）</translation>
    </message>
    <message>
        <source>Compare this game with a short way to clear its board.</source>
        <translation>将本局与扫清此棋盘的省点击路线作比较。</translation>
    </message>
    <message>
        <source>Watch the route ({key})</source>
        <translation>观看路线（{key}）</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Close the panel</source>
        <translation>关闭面板</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>above</source>
        <translation>上</translation>
    </message>
    <message>
        <source>above right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>below right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>below</source>
        <translation>下</translation>
    </message>
    <message>
        <source>below left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>above left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>中上</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>左中</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>右中</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>中下</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>{direction}: {cell}</source>
        <translation>{direction}：{cell}</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>第 {row} 行</translation>
    </message>
    <message>
        <source>Row {row}, the part near the cursor</source>
        <translation>第 {row} 行，光标附近的部分</translation>
    </message>
    <message>
        <source>Open: {open}; flagged: {flagged}; covered: {covered}</source>
        <translation>已翻开：{open}；已插旗：{flagged}；未翻开：{covered}</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {first}: {cells}</source>
        <translation>第 {first} 列：{cells}</translation>
    </message>
    <message>
        <source>Columns {first} to {last}: all {cells}</source>
        <translation>第 {first} 至 {last} 列：均为{cells}</translation>
    </message>
    <message>
        <source>From column {first}: {cells}</source>
        <translation>从第 {first} 列起：{cells}</translation>
    </message>
    <message>
        <source>{count} at the {place}</source>
        <translation>{place} {count} 个</translation>
    </message>
    <message>
        <source>Covered beside a number: {places}</source>
        <translation>数字旁未翻开的格子：{places}</translation>
    </message>
    <message>
        <source>{key} goes to a covered cell beside a number</source>
        <translation>{key} 跳到数字旁未翻开的格子</translation>
    </message>
    <message>
        <source>{key} says the neighbours</source>
        <translation>{key} 读出周围的格子</translation>
    </message>
    <message>
        <source>{key} reads the row</source>
        <translation>{key} 读出整行</translation>
    </message>
    <message>
        <source>{key} sums up the board</source>
        <translation>{key} 概述棋盘</translation>
    </message>
    <message>
        <source>{key} says the mines left and the time</source>
        <translation>{key} 读出剩余雷数和时间</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Best time for each 3BV</source>
        <translation>各 3BV 的最佳用时</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Left and Right read each value. Enter opens the review.</source>
        <translation>按左右方向键逐个读出数值，按回车键打开复盘。</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>还没有最佳成绩</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), with a 3BV from {least} to {most}.</source>
        <translation>
            <numerusform>%n 局胜局，3BV 从 {least} 到 {most}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a dot to watch that game</source>
        <translation>点击圆点观看那一局</translation>
    </message>
    <message>
        <source>Rings: imported</source>
        <translation>空心：导入的对局</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Enter opens the review.</source>
        <translation>按回车键打开复盘。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Place {place}: {time}, {date}</source>
        <translation>第 {place} 名：{time}，{date}</translation>
    </message>
    <message>
        <source>Watch this game</source>
        <translation>观看这局的录像</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}：{value}</translation>
    </message>
    <message>
        <source>The history was not exported.</source>
        <translation>未能导出历史。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) exported.</source>
        <translation>
            <numerusform>已导出 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Knowledge Maps</source>
        <translation>知识地图</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>恢复(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Delete &amp;Imported Games…</source>
        <translation>删除导入的对局(&amp;I)…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>清除(&amp;L)…</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>导出历史</translation>
    </message>
    <message>
        <source>Back Up the Library</source>
        <translation>备份对局库</translation>
    </message>
    <message>
        <source>The library was not backed up.</source>
        <translation>未能备份对局库。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>已备份 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>没有恢复任何内容。</translation>
    </message>
    <message>
        <source>Cancel came too late: the work was already done.</source>
        <translation>取消得太晚，操作已经完成。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) restored.</source>
        <translation>
            <numerusform>已恢复 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>That backup has no games that are missing here.</source>
        <translation>这份备份里没有这里缺少的对局。</translation>
    </message>
    <message numerus="yes">
        <source>%n went differently here, so both versions are kept.</source>
        <translation>
            <numerusform>其中 %n 局在这里的走法不同，所以两个版本都保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your training progress was restored.</source>
        <translation>你的训练进度已恢复。</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) restored.</source>
        <translation>
            <numerusform>已恢复 %n 个卡组。</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup has more moves of a game that is open now, and that game was left as it is. To take them, choose New, restart Minesweeper Qt, and restore again.</source>
        <translation>备份中某个正在进行的对局含有更多步骤，该对局未作改动。如需采用，请先开始新对局，重启 Minesweeper Qt，然后再恢复一次。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Clear all statistics?

Finished and imported games are deleted for good, unless you have a backup. Their puzzles, your best times, your quest scores and your count of logic puzzles go with them.

Unfinished games, the course, the daily calendar and your decks stay.</source>
        <translation>要清除全部统计吗？

除非你有备份，已结束和导入的对局将被永久删除。它们的习题、你的最佳成绩、任务成绩和逻辑谜题的计数也会一并删除。

未完成的对局、课程进度、每日日历和你的卡组会保留。</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>正在清除…</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>有 %n 局已损坏，只能略过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear Statistics</source>
        <translation>清除统计</translation>
    </message>
    <message>
        <source>The statistics were not cleared.</source>
        <translation>未能清除统计。</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <translation>已清除。</translation>
    </message>
    <message>
        <source>Library backups (*.sqlite3)</source>
        <translation>对局库备份 (*.sqlite3)</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>The share of the games played that you won without help.</source>
        <translation>无辅助获胜的对局在总局数中所占的比例。</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Your wins in a row, up to now.</source>
        <translation>到目前为止连续获胜的局数。</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>The most wins that you have had in a row.</source>
        <translation>连续获胜的最多局数。</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Games won, lost or left unfinished.</source>
        <translation>获胜、失败或未完成的对局。</translation>
    </message>
    <message>
        <source>Games won without help, such as a hint or an undo.</source>
        <translation>未借助提示、撤销等帮助而获胜的对局。</translation>
    </message>
    <message>
        <source>The quickest win without help.</source>
        <translation>未借助帮助的最快一胜。</translation>
    </message>
    <message>
        <source>Furthest cleared</source>
        <translation>最远进度</translation>
    </message>
    <message>
        <source>The most of the board that you have opened without a hint or an undo.</source>
        <translation>不用提示和撤销时，你翻开棋盘的最大比例。</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>每局失误</translation>
    </message>
    <message>
        <source>The average number of mistakes that the reviews of your games found.</source>
        <translation>复盘在你的对局中发现的平均失误数。</translation>
    </message>
    <message>
        <source>Recent wins</source>
        <translation>最近的胜局</translation>
    </message>
    <message>
        <source>Wins by time taken</source>
        <translation>胜局用时分布</translation>
    </message>
    <message>
        <source>How much of the board you cleared</source>
        <translation>每局翻开的比例</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>in %n reviewed game(s)</source>
        <translation>
            <numerusform>来自 %n 局复盘</numerusform>
        </translation>
    </message>
    <message>
        <source>not reviewed yet</source>
        <translation>尚未复盘</translation>
    </message>
    <message>
        <source>{count} unfinished</source>
        <translation>{count} 局未完成</translation>
    </message>
    <message>
        <source>and {count} assisted</source>
        <translation>另有 {count} 局有辅助</translation>
    </message>
    <message>
        <source>and {count} not ranked</source>
        <translation>另有 {count} 局不计排名</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{played} 局胜 {won} 局</translation>
    </message>
    <message numerus="yes">
        <source>win(s) in a row</source>
        <translation>
            <numerusform>局连胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n 次重开</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice game(s)</source>
        <translation>
            <numerusform>%n 局练习</numerusform>
        </translation>
    </message>
    <message>
        <source>{restarts}, {practice}</source>
        <translation>{restarts}、{practice}</translation>
    </message>
    <message>
        <source>Not counted: {games}</source>
        <translation>未计入：{games}</translation>
    </message>
    <message>
        <source>No imported win sets a time here. Choose another board or player above.</source>
        <translation>这里没有可计成绩的导入胜局。请在上方选择其他棋盘或玩家。</translation>
    </message>
    <message>
        <source>Your wins here were deleted, or were on boards too easy to set a time.</source>
        <translation>这里的胜局已被删除，或因棋盘过于简单而不计成绩。</translation>
    </message>
    <message>
        <source>Win a game without a hint or an undo, and your times will be shown here.</source>
        <translation>不用提示和撤销赢下一局，你的用时就会显示在这里。</translation>
    </message>
    <message>
        <source>No results on this board yet</source>
        <translation>这种棋盘还没有战绩</translation>
    </message>
    <message>
        <source>Finish a game on it, or choose another board above.</source>
        <translation>在这种棋盘上完成一局，或在上方选择其他棋盘。</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>还没有战绩</translation>
    </message>
    <message>
        <source>Finish a game, and your wins, streaks and best times will be shown here.</source>
        <translation>完成一局后，你的胜局、连胜和最佳成绩就会显示在这里。</translation>
    </message>
    <message>
        <source>Left and Right read each value.</source>
        <translation>按左右方向键逐个查看数值。</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), from {quickest} to {slowest}. The latest took {latest}, and the recent average is {average}.</source>
        <translation>
            <numerusform>%n 局胜利，用时从 {quickest} 到 {slowest}。最近一局用时 {latest}，近期平均 {average}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line: average of {count}</source>
        <translation>曲线：{count} 局平均</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s). The latest cleared {latest}.</source>
        <translation>
            <numerusform>共 %n 局。最近一局翻开了 {latest}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in all. The tallest bar is {bar}.</source>
        <translation>
            <numerusform>共 %n 局胜利。最高的一柱是 {bar}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ranked win(s)</source>
        <translation>
            <numerusform>%Ln 局计入排名的胜局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln 局胜利</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <translation>{start}至 {end}</translation>
    </message>
    <message>
        <source>{start} or more</source>
        <translation>{start}及以上</translation>
    </message>
    <message>
        <source>Plot only &amp;no-flag wins</source>
        <translation>图中只显示盲扫胜局(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more win(s).</source>
        <translation>
            <numerusform>还需要 %n 局胜局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins without help, of the games played.</source>
        <translation>已玩的对局中，未借助帮助而获胜的局数。</translation>
    </message>
    <message>
        <source>Average time</source>
        <translation>平均用时</translation>
    </message>
    <message>
        <source>Average 3BV/s</source>
        <translation>平均 3BV/s</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Games begun since midnight.</source>
        <translation>今天零点以来开始的对局。</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>本次</translation>
    </message>
    <message>
        <source>Games begun since you started the program.</source>
        <translation>本次启动程序以来开始的对局。</translation>
    </message>
    <message>
        <source>Today and this session</source>
        <translation>今天和本次</translation>
    </message>
    <message>
        <source>The mean of the last {count} wins without help.</source>
        <translation>最近 {count} 场无帮助胜局的平均值。</translation>
    </message>
    <message>
        <source>Averages of wins</source>
        <translation>胜局平均</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>近 {count} 局</translation>
    </message>
    <message>
        <source>All wins</source>
        <translation>全部胜局</translation>
    </message>
    <message>
        <source>Wins in which no flag was placed.</source>
        <translation>从未插旗的胜局。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Set on {date}. Click to watch it.</source>
        <translation>创于 {date}。点击即可观看。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Back Up and &amp;More</source>
        <translation>备份及更多(&amp;M)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>An open or a chord was undone, so this game sets no record.</source>
        <translation>撤销过翻开或双击，所以这局不计入纪录。</translation>
    </message>
    <message>
        <source>Flags were placed for you, so this game sets no record.</source>
        <translation>使用了自动插旗，因此本局不计纪录。</translation>
    </message>
    <message>
        <source>A hint was given, so this game sets no record.</source>
        <translation>用过提示，所以这局不计入纪录。</translation>
    </message>
    <message>
        <source>The probabilities were shown, so this game sets no record.</source>
        <translation>看过概率，所以这局不计入纪录。</translation>
    </message>
    <message>
        <source>Its mines were exported or seen in another game, so this game sets no record.</source>
        <translation>雷的位置已被导出或在另一局中见过，因此本局不计入纪录。</translation>
    </message>
    <message>
        <source>It was shown with the clock held, or lost moves to a full disk, so it sets no record.</source>
        <translation>局面曾在计时暂停时被查看，或因磁盘已满丢失过操作，因此本局不计入纪录。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The mines could be known beforehand, so this game is no part of the statistics.</source>
        <translation>雷的位置可能事先已知，所以这局不计入统计。</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>This game had help, such as a hint or an undo, so it sets no record.</source>
        <translation>这局用过提示或撤销等帮助，因此不计纪录。</translation>
    </message>
    <message>
        <source>Played elsewhere</source>
        <translation>在别处完成</translation>
    </message>
    <message>
        <source>This game came from a file, so it is no part of the statistics here.</source>
        <translation>这局来自文件，所以不计入这里的统计。</translation>
    </message>
    <message>
        <source>This game goes on from a file or a replay, so it is no part of the statistics.</source>
        <translation>这局从文件或录像接着玩，所以不计入统计。</translation>
    </message>
    <message>
        <source>Click the board or press {key} to go on.</source>
        <translation>点击棋盘或按 {key} 继续。</translation>
    </message>
    <message>
        <source>Click the board to go on.</source>
        <translation>点击棋盘继续。</translation>
    </message>
    <message>
        <source>Copy this board and your time, to send to a friend.</source>
        <translation>复制这个棋盘和你的用时，发给朋友。</translation>
    </message>
    <message>
        <source>The mines are already laid, so the first click may be a mine.</source>
        <translation>雷已经布好，所以第一下也可能踩雷。</translation>
    </message>
    <message>
        <source>Start from the green cell with the arrow.</source>
        <translation>从带箭头的绿色格子开始。</translation>
    </message>
    <message>
        <source>Undo brings back the game that this one replaced.</source>
        <translation>撤销可以找回刚被替换的对局。</translation>
    </message>
    <message>
        <source>Open any cell. The first is always safe.</source>
        <translation>任选一个格子翻开。第一个一定安全。</translation>
    </message>
    <message>
        <source>Play on. The statistics keep this game as a loss.</source>
        <translation>可以继续玩，但统计中本局记为失败。</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>还没有最佳成绩</translation>
    </message>
    <message>
        <source>Best time {time}</source>
        <translation>最佳成绩 {time}</translation>
    </message>
    <message>
        <source>Mine hit after {time}</source>
        <translation>{time}后踩雷</translation>
    </message>
    <message>
        <source>{percent} of the board was open.</source>
        <translation>已翻开 {percent}。</translation>
    </message>
    <message>
        <source>A wrong flag lost it after {time}</source>
        <translation>{time}后因插错旗而踩雷</translation>
    </message>
    <message>
        <source>The statistics keep this game as a loss, since that is how it first ended.</source>
        <translation>这局最初以失败结束，所以统计中仍记为失败。</translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Cleared in {time}</source>
        <translation>完成，用时 {time}</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>点击 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>efficiency {percent}</source>
        <translation>效率 {percent}</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>盲扫</translation>
    </message>
    <message>
        <source>The statistics keep this game’s first ending, a win in {time}.</source>
        <translation>统计以本局第一次结束为准：用时 {time} 获胜。</translation>
    </message>
    <message>
        <source>Too easy a board to set a record</source>
        <translation>棋盘太简单，不计入纪录</translation>
    </message>
    <message>
        <source>Your first ranked win here</source>
        <translation>你在这个级别的第一个纪录</translation>
    </message>
    <message numerus="yes">
        <source>No. {place} of your %n win(s)</source>
        <translation>
            <numerusform>在你的 %n 次胜利中排第 {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>{gap} faster than your old best</source>
        <translation>比原纪录快 {gap}</translation>
    </message>
    <message>
        <source>{gap} behind your best</source>
        <translation>比最佳成绩慢 {gap}</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n 连胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the green cell with the arrow first.</source>
        <translation>请先打开带箭头的绿色格子。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>向朋友发起挑战</translation>
    </message>
    <message>
        <source>Pencil: a click supposes a cell safe, and a right click supposes a mine.</source>
        <translation>铅笔：单击假设安全，右键假设是雷。</translation>
    </message>
    <message>
        <source>Pencil: a click supposes a mine, and a right click supposes a cell safe.</source>
        <translation>铅笔：单击假设是雷，右键假设安全。</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>{lesson}, passed</source>
        <translation>{lesson}，已通过</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>It Is a Real 50/50</source>
        <translation>这是真正的二选一</translation>
    </message>
    <message>
        <source>Flags are only notes here. Open a cell to answer.</source>
        <translation>这里的旗子只是笔记。翻开一个格子才算作答。</translation>
    </message>
    <message>
        <source>This time, flag a mine: right-click it, or press {key}.</source>
        <translation>这一题要给雷插旗：右键单击它，或按 {key}。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算……</translation>
    </message>
    <message>
        <source>Every lesson is passed</source>
        <translation>所有课都已通过</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <translation>下一课：{lesson}</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>{passed} of {count} lessons passed</source>
        <translation>已通过 {passed} 课，共 {count} 课</translation>
    </message>
    <message>
        <source>Short lessons, from your first flag to guessing well.</source>
        <translation>简短的课程，从插第一面旗到学会猜测。</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Puzzles from your games</source>
        <translation>来自你对局的习题</translation>
    </message>
    <message>
        <source>The positions in which you slipped or were slow, until you get them right.</source>
        <translation>重做你失误或犹豫过的局面，直到做对为止。</translation>
    </message>
    <message>
        <source>Best score: {score}</source>
        <translation>最高分：{score}</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>限时冲刺</translation>
    </message>
    <message>
        <source>Three minutes of ever harder positions. How many can you solve?</source>
        <translation>三分钟，局面越来越难。你能解出多少？</translation>
    </message>
    <message>
        <source>Lesson {number}: {lesson}</source>
        <translation>第 {number} 课：{lesson}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>An answer after a hint does not count.</source>
        <translation>看过提示后答对不计入。</translation>
    </message>
    <message>
        <source>Get {count} right in a row to pass.</source>
        <translation>连续答对 {count} 题即可通过。</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more right in a row to pass.</source>
        <translation>
            <numerusform>再连续答对 %n 题即可通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Right in a row: {run} of {needed}</source>
        <translation>已连续答对 {run} 题，需要 {needed} 题</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>连续答对</translation>
    </message>
    <message>
        <source>Try a Logic Puzzle</source>
        <translation>试试逻辑谜题</translation>
    </message>
    <message>
        <source>Your progress could not be stored. {cause}</source>
        <translation>无法保存你的进度。{cause}</translation>
    </message>
    <message>
        <source>Right! You have passed this lesson.</source>
        <translation>答对了！这一课已通过。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Back to Training</source>
        <translation>返回训练首页</translation>
    </message>
    <message>
        <source>Finish the Course</source>
        <translation>完成课程</translation>
    </message>
    <message>
        <source>The Idea Again</source>
        <translation>再看讲解</translation>
    </message>
    <message>
        <source>Practise More</source>
        <translation>继续练习</translation>
    </message>
    <message>
        <source>You have finished the course!</source>
        <translation>你已学完全部课程！</translation>
    </message>
    <message>
        <source>You know every pattern that a hint can name, and when to guess. The rush will make you quick at them, puzzles from your games bring back those that you miss, and logic puzzles go deeper.</source>
        <translation>提示里会提到的每种定式你都学过了，也知道了何时该猜。限时冲刺能让你更快，习题会带你重做自己对局中漏掉的定式，逻辑谜题则更深入。</translation>
    </message>
    <message>
        <source>Question and explanation</source>
        <translation>题目与讲解</translation>
    </message>
    <message numerus="yes">
        <source>So B’s %n other cell(s) must be safe.</source>
        <translation>
            <numerusform>所以 B 的另外 %n 个格子是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a better guess.</source>
        <translation>还有更好的猜法。</translation>
    </message>
    <message>
        <source>Ringed: {cells}.</source>
        <translation>圈出：{cells}。</translation>
    </message>
    <message>
        <source>Position {number}</source>
        <translation>第 {number} 题</translation>
    </message>
    <message>
        <source>The clock is stopped while you look.</source>
        <translation>看讲解时，计时暂停。</translation>
    </message>
    <message>
        <source>Score: {score}. Seconds left: {seconds}. Misses: {misses} of {allowed}.</source>
        <translation>得分：{score}。剩余 {seconds} 秒。失误 {misses} 次，上限 {allowed} 次。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>剩余秒数</translation>
    </message>
    <message>
        <source>Misses: {misses} of {allowed}</source>
        <translation>失误 {misses} 次，上限 {allowed} 次</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>See the Score</source>
        <translation>查看得分</translation>
    </message>
    <message>
        <source>See Your Misses</source>
        <translation>查看错题</translation>
    </message>
    <message>
        <source>That was the third miss.</source>
        <translation>这是第三次失误。</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>时间到。</translation>
    </message>
    <message>
        <source>This is your best score!</source>
        <translation>这是你的最高分！</translation>
    </message>
    <message>
        <source>Your best is {score}.</source>
        <translation>你的最高分是 {score}。</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n position(s).</source>
        <translation>
            <numerusform>你解出了 %n 题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Miss {number}</source>
        <translation>错题 {number}</translation>
    </message>
    <message>
        <source>You opened the cell at {cell}.</source>
        <translation>你翻开的是{cell}的格子。</translation>
    </message>
    <message>
        <source>Open one safe cell in each position. They get harder as you go. A guess is a miss, even a lucky one, and the third miss ends the rush.</source>
        <translation>每题翻开一个安全的格子，题目会越来越难。猜测即使碰巧猜中也算失误，失误三次即结束。</translation>
    </message>
    <message>
        <source>You have three minutes.</source>
        <translation>你有三分钟。</translation>
    </message>
    <message>
        <source>Next Position</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>{words}.</source>
        <translation>{words}。</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>按 {key} 继续。</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Mines left: {count}.</source>
        <translation>剩余雷数：{count}。</translation>
    </message>
    <message>
        <source>Open a safe cell.</source>
        <translation>翻开一个安全的格子。</translation>
    </message>
    <message>
        <source>Any cell that is certain to be safe is right. A lucky guess is not.</source>
        <translation>任何确定安全的格子都算对，碰巧猜中不算。</translation>
    </message>
    <message>
        <source>Flag a mine.</source>
        <translation>给一颗雷插旗。</translation>
    </message>
    <message>
        <source>Right-click a cell that is certain to be a mine, or press {key} on it.</source>
        <translation>右键单击一个必定是雷的格子，或在它上面按 {key}。</translation>
    </message>
    <message>
        <source>Is it a real 50/50?</source>
        <translation>这是真正的二选一吗？</translation>
    </message>
    <message>
        <source>Open a safe cell if there is one. If there is none, say so.</source>
        <translation>有安全的格子就翻开它；没有，就直接回答。</translation>
    </message>
    <message>
        <source>Choose a good guess.</source>
        <translation>选一个好的猜测。</translation>
    </message>
    <message>
        <source>No cell is safe. Open the one that gives you the best chance to win.</source>
        <translation>没有安全的格子。翻开获胜机会最大的那一格。</translation>
    </message>
    <message>
        <source>Choose the safest guess.</source>
        <translation>选出最安全的猜测。</translation>
    </message>
    <message>
        <source>No cell is safe. Open one that is the least likely to be a mine.</source>
        <translation>没有安全的格子。翻开最不可能是雷的一格。</translation>
    </message>
    <message>
        <source>Find the step that you missed here. A lucky guess does not count.</source>
        <translation>找出你在这里漏看的一步。猜中不算。</translation>
    </message>
    <message>
        <source>That is a mine too, but not the one that you missed.</source>
        <translation>这也是雷，但不是你漏看的那个。</translation>
    </message>
    <message>
        <source>That cell is safe too, but it is not the step that you missed.</source>
        <translation>这一格也是安全的，但不是你漏看的那一步。</translation>
    </message>
    <message>
        <source>Can any covered cell be proved safe, by a number or by the counter?</source>
        <translation>靠数字或计数器，能证明哪个未翻开的格子安全吗？</translation>
    </message>
    <message>
        <source>Which cells are the least likely to be mines, and which would tell you most?</source>
        <translation>哪些格子最不可能是雷？哪一格能告诉你最多？</translation>
    </message>
    <message>
        <source>Striped: {cells}.</source>
        <translation>斜纹：{cells}。</translation>
    </message>
    <message>
        <source>Mines: {cells}.</source>
        <translation>雷：{cells}。</translation>
    </message>
    <message>
        <source>Safe: {cells}.</source>
        <translation>安全：{cells}。</translation>
    </message>
    <message>
        <source>Right: it is a real 50/50.</source>
        <translation>答对了：这是真正的二选一。</translation>
    </message>
    <message>
        <source>It is a real 50/50.</source>
        <translation>这是真正的二选一。</translation>
    </message>
    <message>
        <source>On the way to a mine</source>
        <translation>找雷的中间一步</translation>
    </message>
    <message>
        <source>What you could have flagged</source>
        <translation>本可以插旗的格子</translation>
    </message>
    <message>
        <source>On the way to a safe cell</source>
        <translation>找安全格的中间一步</translation>
    </message>
    <message>
        <source>What you could have opened</source>
        <translation>本可以翻开的格子</translation>
    </message>
    <message>
        <source>It only looks like a 50/50.</source>
        <translation>这只是看起来像二选一。</translation>
    </message>
    <message>
        <source>There is a safe cell, so there is no need to guess yet.</source>
        <translation>还有安全的格子，所以现在不必猜。</translation>
    </message>
    <message>
        <source>Its chance to win was {own}, and the best was {best}.</source>
        <translation>它的获胜机会是 {own}，最好的是 {best}。</translation>
    </message>
    <message>
        <source>Right: a sound guess.</source>
        <translation>正确：这是合理的猜测。</translation>
    </message>
    <message>
        <source>Single numbers, one after another, settle the cells with small marks.</source>
        <translation>逐个看单个数字，就能确定带小标记的格子。</translation>
    </message>
    <message>
        <source>{purpose}: {finding}</source>
        <translation>{purpose}：{finding}</translation>
    </message>
    <message>
        <source>Why your cell is a mine</source>
        <translation>你选的格子为什么是雷</translation>
    </message>
    <message>
        <source>Why your cell is safe</source>
        <translation>你选的格子为什么安全</translation>
    </message>
    <message>
        <source>Right: there was no need to guess.</source>
        <translation>答对了：这里不必猜。</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Your cell follows from that.</source>
        <translation>你选的格子可以由此推出。</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>那一格是雷。</translation>
    </message>
    <message>
        <source>That cell is safe, not a mine.</source>
        <translation>那一格是安全的，不是雷。</translation>
    </message>
    <message>
        <source>The next steps show why.</source>
        <translation>接下来几步说明原因。</translation>
    </message>
    <message>
        <source>That was a guess.</source>
        <translation>这一步是猜的。</translation>
    </message>
    <message>
        <source>Its chance of a mine was {chance}.</source>
        <translation>它是雷的概率为 {chance}。</translation>
    </message>
    <message>
        <source>Best: {cells}.</source>
        <translation>最佳：{cells}。</translation>
    </message>
    <message>
        <source>These mines fit every number, and leave your cell empty.</source>
        <translation>这样布雷符合每个数字，而你选的格子里没有雷。</translation>
    </message>
    <message>
        <source>These mines fit every number, and one of them is in your cell.</source>
        <translation>这样布雷符合每个数字，而其中一颗就在你选的格子里。</translation>
    </message>
    <message>
        <source>The cell at {cell} was a guess.</source>
        <translation>{cell}的格子是猜的。</translation>
    </message>
    <message>
        <source>The mines may lie like this…</source>
        <translation>雷可能这样分布……</translation>
    </message>
    <message>
        <source>…or like this. Both fit every number, and the counter too.</source>
        <translation>……也可能这样。两种都符合每个数字，也符合计数器。</translation>
    </message>
    <message>
        <source>Train – {app}</source>
        <translation>训练 – {app}</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Proved safe</source>
        <translation>可证安全</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>死猜</translation>
    </message>
    <message>
        <source>Poor guess</source>
        <translation>猜得不好</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>可推出的雷</translation>
    </message>
    <message>
        <source>Chord on a wrong flag</source>
        <translation>插错旗后双击</translation>
    </message>
    <message>
        <source>A needless guess with a risk of {risk}: the ticked cell was provably safe.</source>
        <translation>不必要的猜测：踩雷概率 {risk}，而打勾的格子可以推出是安全的。</translation>
    </message>
    <message>
        <source>A needless guess with a risk of {risk}: {cell} was provably safe.</source>
        <translation>不必要的猜测：踩雷概率 {risk}，而{cell}可以推出是安全的。</translation>
    </message>
    <message>
        <source>A needless guess with a risk of {risk}: another cell was provably safe.</source>
        <translation>不必要的猜测：踩雷概率 {risk}，而另有格子可以推出是安全的。</translation>
    </message>
    <message>
        <source>A chord on the ringed flag, which was wrong, with a risk of {risk}.</source>
        <translation>圈出的旗插错了，双击的踩雷概率为 {risk}。</translation>
    </message>
    <message>
        <source>A chord on the wrong flag at {cell}, with a risk of {risk}.</source>
        <translation>{cell}的旗插错了，双击的踩雷概率为 {risk}。</translation>
    </message>
    <message>
        <source>A chord on a wrong flag, with a risk of {risk}.</source>
        <translation>插错旗后双击，踩雷概率 {risk}。</translation>
    </message>
    <message>
        <source>In Strict a needless guess always loses: the ticked cell was provably safe.</source>
        <translation>严格模式下，不必要的猜测一定会输：打勾的格子可以证明是安全的。</translation>
    </message>
    <message>
        <source>In Strict a needless guess always loses: {cell} was provably safe.</source>
        <translation>严格模式下，不必要的猜测一定会输：{cell}可以证明是安全的。</translation>
    </message>
    <message>
        <source>In Strict a needless guess always loses: another cell was provably safe.</source>
        <translation>严格模式下，不必要的猜测一定会输：另有格子可以证明是安全的。</translation>
    </message>
    <message>
        <source>the cell marked “?”</source>
        <translation>标有“?”的格子</translation>
    </message>
    <message>
        <source>the cell at {cell}</source>
        <translation>{cell}的格子</translation>
    </message>
    <message>
        <source>another cell</source>
        <translation>另一格</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>疏忽</translation>
    </message>
    <message>
        <source>Early guess</source>
        <translation>猜得过早</translation>
    </message>
    <message>
        <source>Hesitated for {time}</source>
        <translation>犹豫了 {time}</translation>
    </message>
    <message>
        <source>Rescued guess</source>
        <translation>获救的猜测</translation>
    </message>
    <message>
        <source>A poor guess: its risk was {own}, and that of {better} only {best}.</source>
        <translation>猜得不好：它的风险是 {own}，而{better}只有 {best}。</translation>
    </message>
    <message>
        <source>A poor guess: its chance to win was {own}, against {best} for {better}.</source>
        <translation>猜得不好：它的获胜机会是 {own}，而{better}是 {best}。</translation>
    </message>
    <message numerus="yes">
        <source>In Strict a needless guess loses. By the %n ringed number(s), the ticked cell was safe.</source>
        <translation>
            <numerusform>严格模式下，不必要的猜测会输。由圈出的 %n 个数字可知，打勾的格子是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess with a risk of {risk}; the best guess had {best}.</source>
        <translation>死猜，风险为 {risk}；最佳猜测的风险是 {best}。</translation>
    </message>
    <message>
        <source>A forced guess with a risk of {risk}, and a sound one.</source>
        <translation>死猜，风险为 {risk}，猜得合理。</translation>
    </message>
    <message>
        <source>The best guess was {cell}.</source>
        <translation>最佳猜测是{cell}。</translation>
    </message>
    <message>
        <source>The best guess is marked “?”.</source>
        <translation>最佳猜测标有“?”。</translation>
    </message>
    <message>
        <source>This move was sure to be safe.</source>
        <translation>这一步必定安全。</translation>
    </message>
    <message>
        <source>A forced guess, which is free in this mode.</source>
        <translation>死猜，在此模式下没有风险。</translation>
    </message>
    <message>
        <source>Counting the mines proved that cell to be one.</source>
        <translation>数一数剩余的雷，就能证明那一格是雷。</translation>
    </message>
    <message numerus="yes">
        <source>By the %n ringed number(s), that cell was a mine.</source>
        <translation>
            <numerusform>由圈出的 %n 个数字可知，那一格是雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell could be proved to be a mine.</source>
        <translation>那个格子本可以推出是雷。</translation>
    </message>
    <message>
        <source>A real 50/50, which is free in this mode.</source>
        <translation>真正的二选一，此模式下没有风险。</translation>
    </message>
    <message>
        <source>A real 50/50: no number could ever have decided it.</source>
        <translation>真正的二选一：任何数字都无法判定。</translation>
    </message>
    <message>
        <source>The next move’s cell could be worked out.</source>
        <translation>下一步的格子是可以推出来的。</translation>
    </message>
    <message>
        <source>The next move’s cell was in a real 50/50: thinking cannot help.</source>
        <translation>下一步的格子属于真正的二选一，再想也没有用。</translation>
    </message>
    <message>
        <source>No proof was found for the next move’s cell.</source>
        <translation>下一步的格子没有找到可靠的推理。</translation>
    </message>
    <message>
        <source>It was a real 50/50 too, which had to be guessed in the end.</source>
        <translation>它同时也是真正的二选一，最终还是要猜。</translation>
    </message>
    <message>
        <source>These cells were sealed off, so waiting could tell nothing about them.</source>
        <translation>这些格子已被封闭，再等也得不到关于它们的任何信息。</translation>
    </message>
    <message>
        <source>A mine lay there, and was moved away.</source>
        <translation>那里原本有雷，已被移走。</translation>
    </message>
    <message>
        <source>The guess hit a mine.</source>
        <translation>这一猜踩到了雷。</translation>
    </message>
    <message>
        <source>The guess was lucky.</source>
        <translation>这一猜运气不错。</translation>
    </message>
    <message>
        <source>That flag was a guess.</source>
        <translation>那面旗是猜着插的。</translation>
    </message>
    <message>
        <source>The position was too tangled to count, so a proof may be missing.</source>
        <translation>局面太复杂，无法精确计算，可能漏掉了某个推理。</translation>
    </message>
    <message>
        <source>You missed no pattern here, but guessed before looking elsewhere.</source>
        <translation>你在这里没有漏看定式，只是没看别处就猜了。</translation>
    </message>
    <message>
        <source>A clearly better guess was on offer.</source>
        <translation>当时有明显更好的猜法。</translation>
    </message>
    <message>
        <source>{safe}, {forced}, {mistakes}</source>
        <translation>{safe}，{forced}，{mistakes}</translation>
    </message>
    <message>
        <source>{safe}, {forced}, {rescues}, {mistakes}</source>
        <translation>{safe}，{forced}，{rescues}，{mistakes}</translation>
    </message>
    <message numerus="yes">
        <source>%n rescue(s)</source>
        <translation>
            <numerusform>%n 次获救</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe move(s)</source>
        <translation>
            <numerusform>%n 步安全</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n forced guess(es)</source>
        <translation>
            <numerusform>%n 次死猜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n 次失误</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a slip: single numbers were enough to see that.</source>
        <translation>这是一次疏忽：单看一个个数字就能看出来。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Daily board of {day}</source>
        <translation>{day} 的每日棋盘</translation>
    </message>
    <message>
        <source>{number} %</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Outside the streak</source>
        <translation>不计入连续天数</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>{board}, challenge</source>
        <translation>{board}，挑战</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Can you clear it?</source>
        <translation>你能扫完吗？</translation>
    </message>
    <message>
        <source>Time to beat: {time_ms}</source>
        <translation>目标时间：{time_ms}</translation>
    </message>
    <message>
        <source>You were {gap_ms} faster</source>
        <translation>你快了 {gap_ms}</translation>
    </message>
    <message>
        <source>You were {gap_ms} slower</source>
        <translation>你慢了 {gap_ms}</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>不分胜负</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Mines lie at random, so now and then you have to guess.</source>
        <translation>雷随机分布，偶尔需要猜。</translation>
    </message>
    <message>
        <source>The next new game will be an ordinary board.</source>
        <translation>下一局新对局将使用普通棋盘。</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日棋盘</translation>
    </message>
    <message>
        <source>{board}, fair</source>
        <translation>{board}，公平</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>When you have to guess, your guess is always safe.</source>
        <translation>死猜时，你猜的格子一定安全。</translation>
    </message>
    <message>
        <source>The next new game will be a fair one.</source>
        <translation>下一局新游戏将使用公平模式。</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>入门引导</translation>
    </message>
    <message>
        <source>Knowledge map</source>
        <translation>知识地图</translation>
    </message>
    <message>
        <source>Rescues: {count}</source>
        <translation>获救次数：{count}</translation>
    </message>
    <message>
        <source>{board}, no-guess</source>
        <translation>{board}（无猜）</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>Every board can be cleared by logic alone.</source>
        <translation>每一局都能只靠推理完成。</translation>
    </message>
    <message>
        <source>The next new game will be a no-guess board.</source>
        <translation>下一局新对局将使用无猜棋盘。</translation>
    </message>
    <message>
        <source>{board}, easy no-guess</source>
        <translation>{board}，简单无猜</translation>
    </message>
    <message>
        <source>Easy no-guess</source>
        <translation>简单无猜</translation>
    </message>
    <message>
        <source>One number at a time is always enough.</source>
        <translation>每次只看一个数字就够了。</translation>
    </message>
    <message>
        <source>The next new game will be an easy no-guess board.</source>
        <translation>下一局新游戏将是简单的无猜棋盘。</translation>
    </message>
    <message>
        <source>{board}, hard no-guess</source>
        <translation>{board}，困难无猜</translation>
    </message>
    <message>
        <source>Hard no-guess</source>
        <translation>困难无猜</translation>
    </message>
    <message>
        <source>Some steps need three or more numbers at once.</source>
        <translation>有些步骤需要同时看三个或更多数字。</translation>
    </message>
    <message>
        <source>The next new game will be a hard no-guess board.</source>
        <translation>下一局新游戏将是困难的无猜棋盘。</translation>
    </message>
    <message>
        <source>{board}, strict</source>
        <translation>{board}，严格</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>A guess is safe if you had to make it, and loses if you did not.</source>
        <translation>死猜时一定安全；不必猜却去猜则一定输。</translation>
    </message>
    <message>
        <source>The next new game will be a strict one.</source>
        <translation>下一局新游戏将使用严格模式。</translation>
    </message>
    <message>
        <source>Reviewing your games: {done} of {all}</source>
        <translation>正在复盘你的对局：{done} / {all}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Beginner 9×9</source>
        <translation>初级 9×9</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>no cell</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>踩中的雷</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Minesweeper Qt</source>
        <translation>扫雷 Minesweeper Qt</translation>
    </message>
    <message>
        <source>Row {row}, column {col}</source>
        <translation>第 {row} 行第 {col} 列</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>{width}×{height}, {mines}</source>
        <translation>{width}×{height}，{mines}</translation>
    </message>
    <message>
        <source>Logic puzzle, grade {grade}</source>
        <translation>逻辑谜题，{grade} 级</translation>
    </message>
    <message>
        <source>Logic puzzle</source>
        <translation>逻辑谜题</translation>
    </message>
</context>
</TS>
