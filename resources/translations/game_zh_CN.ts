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
        <source>Choose a Boar&amp;d…</source>
        <translation>选择棋盘(&amp;D)…</translation>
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
        <source>Import Rep&amp;lays…</source>
        <translation>导入录像(&amp;L)…</translation>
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
        <source>&amp;Replay and Review…</source>
        <translation>录像与复盘(&amp;R)…</translation>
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
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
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
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>已用秒数</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Minefield</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>Map of the whole board</source>
        <translation>棋盘全图</translation>
    </message>
    <message>
        <source>too many flags around it</source>
        <translation>周围的旗过多</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>safe to start from</source>
        <translation>安全的起点</translation>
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
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Daily board…</source>
        <translation>每日棋盘…</translation>
    </message>
    <message>
        <source>New today</source>
        <translation>今日更新</translation>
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
        <source>No-guess difficulty</source>
        <translation>无猜难度</translation>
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
        <source>Replay &amp;{name}</source>
        <translation>录像 &amp;{name}</translation>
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
        <source>{name} leads by {count}</source>
        <translation>{name} 领先 {count}</translation>
    </message>
    <message>
        <source>Neither leads</source>
        <translation>不相上下</translation>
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
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Since the first cell was opened.</source>
        <translation>从翻开第一格起计时。</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击数</translation>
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
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>How far the pointer has moved. A cell is 16 wide.</source>
        <translation>指针移动的距离，一格的宽度记为 16。</translation>
    </message>
    <message>
        <source>3BV and efficiency would give mines away, so they come with the result.</source>
        <translation>3BV 和效率会泄露雷的位置，所以随结果一起显示。</translation>
    </message>
</context>
<context>
    <name>Custom</name>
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
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>最长：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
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
        <source>Not cleared</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Any win today still clears the day</source>
        <translation>今天只要赢一次，仍算完成</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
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
</context>
<context>
    <name>Dealing</name>
    <message>
        <source>Looking for a board that needs no guessing…</source>
        <translation>正在寻找无需猜测的棋盘…</translation>
    </message>
    <message>
        <source>The no-guess board could not be dealt.</source>
        <translation>无法生成无猜棋盘。</translation>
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
        <source>“{name}” cannot be opened.</source>
        <translation>无法打开“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” was not saved.</source>
        <translation>未能保存“{name}”。</translation>
    </message>
    <message>
        <source>Minesweeper Qt saves</source>
        <translation>Minesweeper Qt 存档</translation>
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
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>That game cannot be opened.</source>
        <translation>无法打开该对局。</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>没有未完成的对局</translation>
    </message>
    <message>
        <source>{board}: {percent} open in {time}	{when}</source>
        <translation>{board}：已翻开 {percent}，用时 {time}	{when}</translation>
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
        <source>Ten cells hide a mine, and you win by opening all the others. Click the cell with the tick.</source>
        <translation>有十个格子藏着雷，翻开其余所有格子就获胜。请点击带对勾的格子。</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it. The ringed {number} has no other place for them. Right-click the mine to flag it.</source>
        <translation>数字表示它周围有几颗雷。圈出的 {number} 周围没有别的地方能藏雷。请在雷上点右键插旗。</translation>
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
        <source>Clear the rest in the same way, one number at a time. If you are stuck, choose Hint.</source>
        <translation>照这样逐个看数字，扫完其余格子。卡住时请选择“提示”。</translation>
    </message>
    <message>
        <source>The ringed {number} has all its flags too. Shift+click the number to open the rest at once.</source>
        <translation>圈出的 {number} 的旗也够数了。按住 Shift 点击数字，就能一次翻开其余的格子。</translation>
    </message>
    <message>
        <source>No number puts a mine under the crossed flag. Right-click it to take it off.</source>
        <translation>没有数字表明打叉的旗下有雷。请点右键把它撤掉。</translation>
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
        <source>That is the whole game. New deals a real board, and Train teaches the patterns.</source>
        <translation>这就是全部玩法。“新对局”开始正式的一局，“训练”教你各种定式。</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>玩得好</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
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
        <source>{result}, {percent} open</source>
        <translation>{result}，已翻开 {percent}</translation>
    </message>
    <message>
        <source>A restart is a game left within three moves and ten seconds. It ends a streak, but does not count as played.</source>
        <translation>重开是指三步且十秒之内就离开的对局。它会中断连胜，但不计入局数。</translation>
    </message>
    <message>
        <source>Imported, not plotted</source>
        <translation>已导入，不计入图表</translation>
    </message>
    <message>
        <source>Its file tells of help or of known mines, or disagrees with its own moves.</source>
        <translation>其文件表明使用了辅助或雷的位置已知，或与自身的操作不符。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>This game was imported. It shows in the plots, but changes no streak or record.</source>
        <translation>这一局是导入的。它会出现在图表中，但不影响连胜和纪录。</translation>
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
        <source>This game had help, such as a hint or an undo, so it cannot count as a win.</source>
        <translation>这局用过提示、撤销等辅助，因此不能算作胜局。</translation>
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
        <source>Origin</source>
        <translation>来源</translation>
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
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Show m&amp;easures</source>
        <translation>显示指标(&amp;E)</translation>
    </message>
    <message>
        <source>Columns for your speed and your clicks.</source>
        <translation>显示速度和点击次数等列。</translation>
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
        <source>&amp;Replay</source>
        <translation>录像(&amp;R)</translation>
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
        <source>Every game that you play is listed here, to open again or to watch as a replay.</source>
        <translation>你玩过的每一局都会列在这里，可以重新打开或观看录像。</translation>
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
    <message numerus="yes">
        <source>Measuring %Ln game(s). Each is measured only once.</source>
        <translation>
            <numerusform>正在计算 %Ln 局的指标。每局只需计算一次。</numerusform>
        </translation>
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
</context>
<context>
    <name>Import</name>
    <message>
        <source>(no name)</source>
        <translation>（无名）</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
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
    <name>Measures</name>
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
        <source>Left + right + chord clicks, with those that changed nothing.</source>
        <translation>左键 + 右键 + 双击，包括无效的点击。</translation>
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
        <source>Clicks</source>
        <translation>点击数</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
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
        <source>More meas&amp;ures</source>
        <translation>更多指标(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Show the main ones with every result</source>
        <translation>每局结果都显示主要指标(&amp;S)</translation>
    </message>
    <message>
        <source>Measures of This Game</source>
        <translation>本局指标</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>Moves</name>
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
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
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
        <source>High Contrast</source>
        <translation>高对比度</translation>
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
        <source>Always show 3&amp;BV and the other measures</source>
        <translation>始终显示 3BV 等指标(&amp;B)</translation>
    </message>
    <message>
        <source>Every result then shows the figures that speed players compare.</source>
        <translation>每局结果都显示竞速玩家常比较的数据。</translation>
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
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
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
        <source>The layout does not fit this game&apos;s size, mines and safe first cell.</source>
        <translation>布局与本局的尺寸、雷数或安全的首个格子不符。</translation>
    </message>
    <message>
        <source>Row {row}, column {col} is off the {width}×{height} board.</source>
        <translation>第 {row} 行第 {col} 列不在 {width}×{height} 的棋盘内。</translation>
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
        <source>The file is open in another program. Close it there, and try again.</source>
        <translation>该文件已在另一个程序中打开。请先在那里关闭它，然后重试。</translation>
    </message>
    <message>
        <source>The path, or a name in it, is too long.</source>
        <translation>路径或其中的名称太长。</translation>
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
        <source>The system reported: {message}.</source>
        <translation>系统报告：{message}。</translation>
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
        <source>There is not enough memory for it.</source>
        <translation>内存不足。</translation>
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
        <source>The file was damaged when it was read back. The drive may be failing.</source>
        <translation>回读时发现文件已损坏。驱动器可能有故障。</translation>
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
        <source>The challenge inside this game is damaged.</source>
        <translation>这局中的挑战信息已损坏。</translation>
    </message>
    <message>
        <source>Fair and Strict are made for boards of up to {side}×{side} cells. On this one a guess can take seconds, and a game has room for about {count} rescues.</source>
        <translation>公平和严格模式适用于不超过 {side}×{side} 格的棋盘。在这个棋盘上，一次猜测可能需要几秒，一局最多容纳约 {count} 次获救。</translation>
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
        <source>ZiNi is worked out only for boards of up to {side}×{side} cells.</source>
        <translation>只为不超过 {side}×{side} 格的棋盘计算 ZiNi。</translation>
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
        <translation>重试(&amp;T)</translation>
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
        <source>{cost} If you agree, you will not be asked again.</source>
        <translation>{cost}同意后不再询问。</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Pace: 3BV solved over time</source>
        <translation>节奏：已完成的 3BV</translation>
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
        <source>{direction}: {cell}</source>
        <translation>{direction}：{cell}</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>Enter opens the replay.</source>
        <translation>按回车键打开录像。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>录像</translation>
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
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Games that you won, lost or left unfinished.</source>
        <translation>获胜、失败和未完成的对局。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Games that you won without help, such as a hint or an undo.</source>
        <translation>没有用提示、撤销等辅助而获胜的对局。</translation>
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
        <source>Your quickest win without help.</source>
        <translation>无辅助获胜的最短用时。</translation>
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
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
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
    <message numerus="yes">
        <source>The plots include %Ln imported win(s)</source>
        <translation>
            <numerusform>图中包含 %Ln 局导入的胜局</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>各 3BV 的最佳用时</translation>
    </message>
    <message>
        <source>Left and Right read each value. Enter opens the replay.</source>
        <translation>按左右方向键逐个读出数值，按回车键打开录像。</translation>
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
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Back Up and &amp;More</source>
        <translation>备份及更多(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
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
        <source>Knowledge Maps</source>
        <translation>知识地图</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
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
    <message numerus="yes">
        <source>%n damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>有 %n 局已损坏，只能略过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all statistics?

Finished games, their puzzles and your best times are deleted for good, unless you have a backup. Unfinished games can still be resumed, and your progress in the course is kept.</source>
        <translation>要清除全部统计吗？

已结束的对局及其习题和最佳成绩将被永久删除，除非你有备份。未完成的对局仍可继续，课程进度也会保留。</translation>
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
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}：{value}</translation>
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
    <message>
        <source>Earlier</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in all. The tallest bar is {bar}.</source>
        <translation>
            <numerusform>共 %n 局胜利。最高的一柱是 {bar}。</numerusform>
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
        <source>The mean of your last {count} wins without help.</source>
        <translation>最近 {count} 局未借助帮助的胜局的平均值。</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>近 {count} 局</translation>
    </message>
    <message>
        <source>Averages of your wins</source>
        <translation>胜局平均值</translation>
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
</context>
<context>
    <name>Status</name>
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
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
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
        <source>Replay</source>
        <translation>录像</translation>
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
        <source>Personal best</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Its mines were exported or seen in another game, so this game sets no record.</source>
        <translation>雷的位置已被导出或在另一局中见过，因此本局不计入纪录。</translation>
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
        <source>Open the green cell with the arrow first.</source>
        <translation>请先打开带箭头的绿色格子。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Knowledge map</source>
        <translation>知识地图</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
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
        <source>{number} %</source>
        <translation>{number}%</translation>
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
        <source>Rescues: {count}</source>
        <translation>获救次数：{count}</translation>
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
        <source>Outside the streak</source>
        <translation>不计入连续天数</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日棋盘</translation>
    </message>
    <message>
        <source>Daily board of {day}</source>
        <translation>{day} 的每日棋盘</translation>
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
        <source>Guided game</source>
        <translation>入门引导</translation>
    </message>
    <message>
        <source>Reviewing your games: {done} of {all}</source>
        <translation>正在复盘你的对局：{done} / {all}</translation>
    </message>
</context>
</TS>
