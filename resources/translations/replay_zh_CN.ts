<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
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
        <source>Include where the &amp;mines are</source>
        <translation>包含地雷的位置(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>This game is not over. Exporting it makes it assisted.</source>
        <translation>这局还没结束。导出会使它成为辅助局。</translation>
    </message>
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
        <source>The board cannot be exported in this format.</source>
        <translation>这个棋盘无法以该格式导出。</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>已导出“{name}”。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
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
    <message>
        <source>The mines, less the flags.</source>
        <translation>雷数减去旗数。</translation>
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
    <name>Measures</name>
    <message>
        <source>More meas&amp;ures</source>
        <translation>更多指标(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Problem</name>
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
        <source>The game was played in mode {mode}, whose rules differ, so it cannot be replayed.</source>
        <translation>这局使用模式 {mode}，规则不同，无法播放。</translation>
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
        <source>The {number} in row {row}, column {col} does not fit the cells around it.</source>
        <translation>第 {row} 行第 {col} 列的 {number} 与周围的格子不符。</translation>
    </message>
    <message>
        <source>The position and the mines disagree in row {row}, column {col}.</source>
        <translation>局面与地雷布局在第 {row} 行第 {col} 列不一致。</translation>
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
        <source>This position has as many flags as mines, so a .mine file would pass them off as the mines.</source>
        <translation>这个局面的旗数与雷数相同，.mine 文件会把这些旗当成地雷。</translation>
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
        <source>The game was played with “{rule}”, which changes the rules, so it cannot be replayed.</source>
        <translation>这局启用了“{rule}”，规则不同，无法播放。</translation>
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
        <source>The replay is too long: it has more than {limit} clicks.</source>
        <translation>录像太长：点击次数超过 {limit} 次。</translation>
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
        <source>The EVF replay is damaged, or holds an event of an unknown kind: code {code}.</source>
        <translation>EVF 录像已损坏，或含有未知类型的事件：代码 {code}。</translation>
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
        <source>It is a board or a saved game, not a replay.</source>
        <translation>这是棋盘或存档，不是录像。</translation>
    </message>
    <message>
        <source>No cell is opened in this replay.</source>
        <translation>这段录像中没有翻开任何格子。</translation>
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
    <name>Replay</name>
    <message>
        <source>Replay and Review – {app}</source>
        <translation>录像与复盘 – {app}</translation>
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
        <source>A knowledge map has no replay. Open it to see its topics.</source>
        <translation>知识地图没有录像。打开它即可查看其中的知识点。</translation>
    </message>
    <message>
        <source>Replay Anyway</source>
        <translation>仍然播放录像</translation>
    </message>
    <message>
        <source>The game cannot be played from here.</source>
        <translation>无法从这里接着玩。</translation>
    </message>
    <message>
        <source>That game cannot be replayed.</source>
        <translation>无法播放那一局。</translation>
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
</TS>
