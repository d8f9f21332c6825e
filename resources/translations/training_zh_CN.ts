<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Coach</name>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>The basics</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>减去旗子</translation>
    </message>
    <message>
        <source>Take the known mines off each number, then look for a pattern.</source>
        <translation>先从每个数字中减去已知的雷，再找定式。</translation>
    </message>
    <message>
        <source>Going further</source>
        <translation>进阶</translation>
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
        <source>An open cell is never a mine, so the covered one must be. You would flag it.</source>
        <translation>翻开的格子不会是雷，所以未翻开的那格必定是雷。可以给它插旗。</translation>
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
        <source>That mine satisfies the next 1.</source>
        <translation>这颗雷满足了下一个 1。</translation>
    </message>
    <message>
        <source>It touches the whole right pair, so its other cells are safe.</source>
        <translation>右边一对都与它相邻，所以它的其他格子是安全的。</translation>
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
        <source>The numbers allow two mines here.</source>
        <translation>按数字，这里可以有两颗雷。</translation>
    </message>
    <message>
        <source>The 1 puts one mine in the left pair. So the ringed 2 has its other in the right.</source>
        <translation>由 1 可知左边一对里有一颗雷，所以圈出的 2 的另一颗雷在右边一对里。</translation>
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
</context>
<context>
    <name>Insights</name>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Opened a certain mine</source>
        <translation>翻开了必定是雷的格子</translation>
    </message>
    <message>
        <source>Trusted a wrong flag</source>
        <translation>轻信了插错的旗</translation>
    </message>
    <message>
        <source>Had to guess</source>
        <translation>不得不猜</translation>
    </message>
    <message>
        <source>Yes. Your mistakes in 100 moves fell from {earlier} to {later}.</source>
        <translation>是的。每 100 步的失误从 {earlier} 次降到了 {later} 次。</translation>
    </message>
    <message>
        <source>No. Your mistakes in 100 moves rose from {earlier} to {later}.</source>
        <translation>没有。每 100 步的失误从 {earlier} 次升到了 {later} 次。</translation>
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
        <source>Too few games to say. These are your losses so far.</source>
        <translation>局数太少，还无法判断。以下是目前的败局。</translation>
    </message>
    <message>
        <source>Logic could have avoided {share} of them: {count} of {all}.</source>
        <translation>其中 {share} 本可以靠推理避免：{all} 局中有 {count} 局。</translation>
    </message>
    <message>
        <source>You have missed none in these games.</source>
        <translation>这些对局中你没有漏看任何定式。</translation>
    </message>
    <message>
        <source>Most often: {pattern}, in {count} of the {all} times that it came up.</source>
        <translation>最常漏看：{pattern}，出现 {all} 次，漏看 {count} 次。</translation>
    </message>
    <message>
        <source>None stands out: you have missed each of these only once.</source>
        <translation>没有特别突出的：以下每种都只漏看过一次。</translation>
    </message>
    <message>
        <source>Too few games to say. These are your misses so far.</source>
        <translation>局数太少，还无法判断。以下是目前漏看的定式。</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <translation>{all} 次中 {count} 次</translation>
    </message>
    <message>
        <source>Too few patterns solved to say.</source>
        <translation>解出的定式太少，还无法判断。</translation>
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
        <source>Not clearly. Mistakes in 100 moves went from {earlier} to {later}, which may be chance.</source>
        <translation>还不明显。每 100 步的失误从 {earlier} 变为 {later}，可能只是偶然。</translation>
    </message>
    <message>
        <source>Most often, with {count} misses each: {patterns}.</source>
        <translation>最常错过（各 {count} 次）：{patterns}。</translation>
    </message>
    <message>
        <source>Most often: {pattern}.</source>
        <translation>最常漏看：{pattern}。</translation>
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
        <source>Meanwhile, your slips wait for you as puzzles.</source>
        <translation>在此之前，可以先做由你的失误变成的习题。</translation>
    </message>
    <message>
        <source>Too few games to draw a conclusion</source>
        <translation>局数太少，还不能下结论</translation>
    </message>
    <message>
        <source>There is no pattern that you often miss or are slow on.</source>
        <translation>没有你经常漏看或用时偏长的定式。</translation>
    </message>
    <message>
        <source>No weak spot stands out</source>
        <translation>没有明显的弱项</translation>
    </message>
    <message numerus="yes">
        <source>You missed it %Ln time(s).</source>
        <translation>
            <numerusform>你漏看了它 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the one that takes you longest.</source>
        <translation>这是你用时最长的定式。</translation>
    </message>
    <message>
        <source>Practise next: {pattern}</source>
        <translation>接下来练习：{pattern}</translation>
    </message>
    <message numerus="yes">
        <source>From your last %Ln finished game(s).</source>
        <translation>
            <numerusform>根据你最近结束的 %Ln 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be reviewed.</source>
        <translation>
            <numerusform>有 %Ln 局无法复盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Could I have avoided my losses?</source>
        <translation>我的败局本可以避免吗？</translation>
    </message>
    <message>
        <source>Which patterns do I miss?</source>
        <translation>我会漏看哪些定式？</translation>
    </message>
    <message>
        <source>Which am I slow on?</source>
        <translation>哪些定式我看得慢？</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>我在进步吗？</translation>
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
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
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
        <source>In the game, you guessed without need. You missed: {pattern}.</source>
        <translation>对局中，你做了不必要的猜测。漏看的是：{pattern}。</translation>
    </message>
    <message>
        <source>In the game, you opened a certain mine. You missed: {pattern}.</source>
        <translation>对局中，你翻开了必定是雷的格子。漏看的是：{pattern}。</translation>
    </message>
    <message>
        <source>In the game, you trusted a wrong flag. You missed: {pattern}.</source>
        <translation>对局中，你轻信了插错的旗。漏看的是：{pattern}。</translation>
    </message>
    <message>
        <source>In the game, you thought for {seconds} seconds. The key: {pattern}.</source>
        <translation>对局中，你想了 {seconds} 秒。关键是：{pattern}。</translation>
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
    <name>Statistics</name>
    <message>
        <source>Earlier</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}：{value}</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>{lesson}, passed</source>
        <translation>{lesson}，已通过</translation>
    </message>
    <message>
        <source>Next Position</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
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
        <source>You know every pattern that a hint can name, and when to guess. The rush will make you quick at them, and the puzzles bring back those that you miss in your own games.</source>
        <translation>提示里会提到的每种定式你都学过了，也知道了何时该猜。限时冲刺能让你更快，习题会带你重做自己对局中漏掉的定式。</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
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
        <source>Mines left: {count}.</source>
        <translation>剩余雷数：{count}。</translation>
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
        <source>The course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>{passed} of {count} lessons passed</source>
        <translation>已通过 {passed} 课，共 {count} 课</translation>
    </message>
    <message>
        <source>Short lessons, from your first flag to real and false 50/50s.</source>
        <translation>简短的课程，从第一面旗子学到分辨真假二选一。</translation>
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
        <source>Question and explanation</source>
        <translation>题目与讲解</translation>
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
        <source>Ringed: {cells}.</source>
        <translation>圈出：{cells}。</translation>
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
        <source>Can any covered cell be proved safe, by a number or by the counter?</source>
        <translation>靠数字或计数器，能证明哪个未翻开的格子安全吗？</translation>
    </message>
    <message>
        <source>It is a real 50/50.</source>
        <translation>这是真正的二选一。</translation>
    </message>
    <message>
        <source>What you could have flagged</source>
        <translation>本可以插旗的格子</translation>
    </message>
    <message>
        <source>On the way to a mine</source>
        <translation>找雷的中间一步</translation>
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
        <source>These mines fit every number, and leave your cell empty.</source>
        <translation>这样布雷符合每个数字，而你选的格子里没有雷。</translation>
    </message>
    <message>
        <source>These mines fit every number, and one of them is in your cell.</source>
        <translation>这样布雷符合每个数字，而其中一颗就在你选的格子里。</translation>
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
        <translation>重试</translation>
    </message>
    <message>
        <source>See the Score</source>
        <translation>查看得分</translation>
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
        <source>Open one safe cell in each position. They get harder as you go. A guess is a miss, even a lucky one, and the third miss ends the rush.</source>
        <translation>每题翻开一个安全的格子，题目会越来越难。猜测即使碰巧猜中也算失误，失误三次即结束。</translation>
    </message>
    <message>
        <source>You have three minutes.</source>
        <translation>你有三分钟。</translation>
    </message>
    <message numerus="yes">
        <source>So B’s %n other cell(s) must be safe.</source>
        <translation>
            <numerusform>所以 B 的另外 %n 个格子是安全的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n ringed number(s) need all that is left, so every cell that they do not touch is safe.</source>
        <translation>
            <numerusform>圈出的 %n 个数字就用完了剩下的雷，所以不与之相邻的格子都是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>No fewer could satisfy the numbers, so there is none to spare.</source>
        <translation>再少就满足不了这些数字，所以一颗也不能多用。</translation>
    </message>
    <message>
        <source>No more could fit, so the numbers must share as few as they can.</source>
        <translation>再多就放不下了，所以数字之间要尽量少共用雷。</translation>
    </message>
    <message numerus="yes">
        <source>Take the known mines off the counter: %n left.</source>
        <translation>
            <numerusform>计数器减去已知的雷：还剩 %n 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The counter decides: %n mine(s) left.</source>
        <translation>
            <numerusform>看计数器：还剩 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other marked cells follow from that.</source>
        <translation>其他标出的格子可由此推出。</translation>
    </message>
    <message>
        <source>A puts {first} in its striped cells, and B puts {second} in its own.</source>
        <translation>A 的斜纹格里{first}，B 的斜纹格里{second}。</translation>
    </message>
    <message>
        <source>A puts {first} in its striped cells. So the number between puts {second} in those of B.</source>
        <translation>A 的斜纹格里{first}。所以由中间的数字可知，B 的斜纹格里{second}。</translation>
    </message>
    <message>
        <source>That satisfies the number between them, so its other cells are safe.</source>
        <translation>这样中间的数字就满足了，所以它的其他格子是安全的。</translation>
    </message>
    <message>
        <source>The number between them needs {count}, so its other cells are mines.</source>
        <translation>中间的数字需要 {count} 颗雷，所以它的其他格子都是雷。</translation>
    </message>
    <message>
        <source>That satisfies B, so its other cells are safe.</source>
        <translation>这样 B 就满足了，所以它的其他格子是安全的。</translation>
    </message>
    <message>
        <source>B needs {count}, so its other cells are mines.</source>
        <translation>B 需要 {count} 颗雷，所以它的其他格子都是雷。</translation>
    </message>
    <message numerus="yes">
        <source>at least %n mine(s)</source>
        <translation>
            <numerusform>至少有 %n 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n mine(s)</source>
        <translation>
            <numerusform>至多有 %n 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n mine(s)</source>
        <translation>
            <numerusform>正好有 %n 颗雷</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
</context>
</TS>
