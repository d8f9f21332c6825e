<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
    <name>Coach</name>
    <message>
        <source>There is no hint to give.</source>
        <translation>无法给出提示。</translation>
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
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>The probabilities are showing.</source>
        <translation>已显示概率。</translation>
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
        <source>the cell that is meant</source>
        <translation>所指的格子</translation>
    </message>
    <message>
        <source>touches two ringed numbers</source>
        <translation>与两个圈出的数字相邻</translation>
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
        <source>a wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>只能猜</translation>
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
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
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
        <source>Hint {number} of {count}</source>
        <translation>提示 {number}/{count}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>概率</translation>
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
        <source>Looking for a safe move…</source>
        <translation>正在寻找安全的一步…</translation>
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
        <source>Nothing was proved about this cell.</source>
        <translation>无法确定这个格子是否有雷。</translation>
    </message>
    <message>
        <source>No cell can be proved safe, so you have to guess.</source>
        <translation>没有任何格子能证明是安全的，只能猜了。</translation>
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
        <source>Progress means that a safe move follows.</source>
        <translation>“进展”指接下来有安全的一步可走。</translation>
    </message>
    <message>
        <source>The best guess also looks further ahead.</source>
        <translation>最值得猜的格子还考虑了更远的后续。</translation>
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
        <source>The cells marked ½ are a real 50/50, which must be guessed too.</source>
        <translation>标有 ½ 的格子是真正的二选一，迟早也要猜。</translation>
    </message>
    <message>
        <source>A real 50/50 must be guessed too: {cells}.</source>
        <translation>还有一处真正的二选一迟早要猜：{cells}。</translation>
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
    <message>
        <source>Look at: {cells}.</source>
        <translation>请看：{cells}。</translation>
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
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{one} {next}</source>
        <translation>{one}{next}</translation>
    </message>
    <message>
        <source>{number} at {cell}</source>
        <translation>{cell}的“{number}”</translation>
    </message>
    <message>
        <source>ringed {number}</source>
        <translation>圈出的“{number}”</translation>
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
        <source>Less its known mines, {numbers} is {needs}.</source>
        <translation>减去已知的雷，{numbers} 就是 {needs}。</translation>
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
        <translation>{needs}，只能在带条纹的格子里。</translation>
    </message>
    <message>
        <source>{needs}, and B allows only {count} in the striped cells.</source>
        <translation>{needs}，而 B 只允许带条纹的格子里有 {count} 颗。</translation>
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
        <translation>重试</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>改玩普通棋盘</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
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
        <source>Where a wall starts with 1-1, its third cell is safe.</source>
        <translation>一排格子以 1-1 开头时，第三格是安全的。</translation>
    </message>
    <message>
        <source>Along a wall, the cell beyond the 2 is a mine, and that beyond the 1 is safe.</source>
        <translation>沿着一排格子，2 外侧的格子是雷，1 外侧的格子安全。</translation>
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
        <source>Once a number has all its mines, its other neighbours are safe.</source>
        <translation>数字的雷都找到后，它周围的其他格子都安全。</translation>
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
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open its lesson.</source>
        <translation>打开它的课程。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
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
        <source>No {width}×{height} no-guess board with {mines} mines was found in time.</source>
        <translation>未能在限定时间内找到 {width}×{height}、{mines} 颗雷的无猜棋盘。</translation>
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
        <source>A chord on the ringed flag, which was wrong, with a risk of {risk}.</source>
        <translation>圈出的旗插错了，双击的踩雷概率为 {risk}。</translation>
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
        <source>Hesitated for {time}</source>
        <translation>犹豫了 {time}</translation>
    </message>
    <message>
        <source>Rescued guess</source>
        <translation>获救的猜测</translation>
    </message>
    <message numerus="yes">
        <source>In Strict a needless guess loses. By the %n ringed number(s), the ticked cell was safe.</source>
        <translation>
            <numerusform>严格模式下，不必要的猜测会输。由圈出的 %n 个数字可知，打勾的格子是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ticked cell was safe</source>
        <translation>打勾的格子是安全的</translation>
    </message>
    <message>
        <source>This move was sure to be safe.</source>
        <translation>这一步必定安全。</translation>
    </message>
    <message>
        <source>That cell could be proved to be a mine.</source>
        <translation>那个格子本可以推出是雷。</translation>
    </message>
    <message>
        <source>A forced guess, which is free in this mode.</source>
        <translation>死猜，在此模式下没有风险。</translation>
    </message>
    <message>
        <source>A forced guess with a risk of {risk}, the lowest on offer.</source>
        <translation>死猜：踩雷概率 {risk}，已是当时最低的。</translation>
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
        <source>These cells were sealed off, so waiting could tell nothing about them.</source>
        <translation>这些格子已被封闭，再等也得不到关于它们的任何信息。</translation>
    </message>
    <message>
        <source>A mine lay there, and was moved away.</source>
        <translation>那里原本有雷，已被移走。</translation>
    </message>
    <message>
        <source>The safest cell is marked “?”.</source>
        <translation>最安全的格子标有“?”。</translation>
    </message>
    <message>
        <source>A forced guess with a risk of {risk}; the lowest on offer was {best}.</source>
        <translation>死猜：踩雷概率 {risk}，而当时最低的是 {best}。</translation>
    </message>
    <message>
        <source>A needless guess with a risk of {risk}: another cell was provably safe.</source>
        <translation>不必要的猜测：踩雷概率 {risk}，而另有格子可以推出是安全的。</translation>
    </message>
    <message>
        <source>A needless guess with a risk of {risk}: {cell} was provably safe.</source>
        <translation>不必要的猜测：踩雷概率 {risk}，而{cell}可以推出是安全的。</translation>
    </message>
    <message>
        <source>A chord on a wrong flag, with a risk of {risk}.</source>
        <translation>插错旗后双击，踩雷概率 {risk}。</translation>
    </message>
    <message>
        <source>A chord on the wrong flag at {cell}, with a risk of {risk}.</source>
        <translation>{cell}的旗插错了，双击的踩雷概率为 {risk}。</translation>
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
        <source>A real 50/50, which is free in this mode.</source>
        <translation>真正的二选一，此模式下没有风险。</translation>
    </message>
    <message>
        <source>A real 50/50: no number could ever have decided it.</source>
        <translation>真正的二选一：任何数字都无法判定。</translation>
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
        <source>The guess hit a mine.</source>
        <translation>这一猜踩到了雷。</translation>
    </message>
    <message>
        <source>The guess was lucky.</source>
        <translation>这一猜运气不错。</translation>
    </message>
    <message>
        <source>The safest cell was {cell}.</source>
        <translation>最安全的格子是{cell}。</translation>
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
</context>
</TS>
