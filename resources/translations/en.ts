<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Announcer</name>
    <message numerus="yes">
        <source>%n cell(s) opened</source>
        <translation>
            <numerusform>%n cell opened</numerusform>
            <numerusform>%n cells opened</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) placed</source>
        <translation>
            <numerusform>%n flag placed</numerusform>
            <numerusform>%n flags placed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Class</name>
    <message numerus="yes">
        <source>%n file(s) &amp;not counted:</source>
        <translation>
            <numerusform>%n file &amp;not counted:</numerusform>
            <numerusform>%n files &amp;not counted:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) exported.</source>
        <translation>
            <numerusform>%n pupil exported.</numerusform>
            <numerusform>%n pupils exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished the first attempt, with a mean score of {mean:.1f} of {targets}</source>
        <translation>
            <numerusform>%n finished the first attempt, with a score of {mean:.1f} of {targets}</numerusform>
            <numerusform>%n finished the first attempt, with a mean score of {mean:.1f} of {targets}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Handed in %n time(s)</source>
        <translation>
            <numerusform>Handed in %n time</numerusform>
            <numerusform>Handed in %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>the number(s) at {cells}</source>
        <translation>
            <numerusform>the number at {cells}</numerusform>
            <numerusform>the numbers at {cells}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mine(s): {cells}.</source>
        <translation>
            <numerusform>Mine: {cells}.</numerusform>
            <numerusform>Mines: {cells}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} already touches its %n mine(s), so its other neighbours are safe.</source>
        <translation>
            <numerusform>The {clue} already touches its one mine, so its other neighbours are safe.</numerusform>
            <numerusform>The {clue} already touches its %n mines, so its other neighbours are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} touches only %n covered cell(s), so each is a mine.</source>
        <translation>
            <numerusform>The {clue} touches only one covered cell, so that cell is a mine.</numerusform>
            <numerusform>The {clue} touches only %n covered cells, so each of them is a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} still needs %n mine(s), and has just that many undecided neighbours, so each is a mine.</source>
        <translation>
            <numerusform>The {clue} still needs one mine, and only one cell is left that could hold it.</numerusform>
            <numerusform>The {clue} still needs %n mines, and only %n cells are left that could hold them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A needs %n mine(s)</source>
        <translation>
            <numerusform>A needs one mine</numerusform>
            <numerusform>A needs %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A needs %n more mine(s)</source>
        <translation>
            <numerusform>A needs one more mine</numerusform>
            <numerusform>A needs %n more mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So A’s %n other cell(s) must hold the rest.</source>
        <translation>
            <numerusform>So A’s other cell is a mine.</numerusform>
            <numerusform>So A’s %n other cells are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {first} needs %n mine(s).</source>
        <translation>
            <numerusform>The {first} needs one mine.</numerusform>
            <numerusform>The {first} needs %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {first} needs %n more mine(s).</source>
        <translation>
            <numerusform>The {first} needs one more mine.</numerusform>
            <numerusform>The {first} needs %n more mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {second} allows only %n mine(s) in the cells that they share.</source>
        <translation>
            <numerusform>The {second} allows only one mine in the cells that they share.</numerusform>
            <numerusform>The {second} allows only %n mines in the cells that they share.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the %n other cell(s) beside the {first} must hold the rest.</source>
        <translation>
            <numerusform>So the one other cell beside the {first} is a mine.</numerusform>
            <numerusform>So the %n other cells beside the {first} are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try a mine at {safe}, and they can no longer all be satisfied.</source>
        <translation>
            <numerusform>Try a mine at {safe}: however you place the others, one of these numbers comes out wrong.</numerusform>
            <numerusform>Try a mine in any of these cells: {safe}. However you place the others, one of the numbers comes out wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They cannot all be satisfied without a mine at {mines}.</source>
        <translation>
            <numerusform>They cannot all be satisfied without a mine at {mines}.</numerusform>
            <numerusform>They can all be satisfied only with a mine in each of these cells: {mines}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count the mines: %n is/are still to be found.</source>
        <translation>
            <numerusform>Count the mines: one is still to be found.</numerusform>
            <numerusform>Count the mines: %n are still to be found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the %n ringed number(s).</source>
        <translation>
            <numerusform>Look at the ringed number.</numerusform>
            <numerusform>Look at the %n ringed numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n step(s). What can you work out first?</source>
        <translation>
            <numerusform>It takes one step. What can you work out?</numerusform>
            <numerusform>It takes %n steps. What can you work out first?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way: %n mine(s).</source>
        <translation>
            <numerusform>A step on the way: one mine.</numerusform>
            <numerusform>A step on the way: %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way: %n safe cell(s).</source>
        <translation>
            <numerusform>A step on the way: one safe cell.</numerusform>
            <numerusform>A step on the way: %n safe cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So B’s %n other cell(s) would be safe.</source>
        <translation>
            <numerusform>So B’s other cell would be safe.</numerusform>
            <numerusform>So B’s %n other cells would be safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the {clue} has its %n mine(s), so its other neighbours would be safe.</source>
        <translation>
            <numerusform>Then the {clue} has its mine, so its other neighbours would be safe.</numerusform>
            <numerusform>Then the {clue} has its %n mines, so its other neighbours would be safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the {clue} lacks %n mine(s), with just that many cells left, so each would be a mine.</source>
        <translation>
            <numerusform>Then the {clue} lacks one mine and has one cell left, so that would be a mine.</numerusform>
            <numerusform>Then the {clue} lacks %n mines and has just %n cells left, so each would be a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Supposed mine(s): {cells}.</source>
        <translation>
            <numerusform>Supposed mine: {cells}.</numerusform>
            <numerusform>Supposed mines: {cells}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} would touch %n mine(s), which is too many.</source>
        <translation>
            <numerusform>The {clue} would touch a mine, which is one too many.</numerusform>
            <numerusform>The {clue} would touch %n mines, which is too many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} would lack %n mine(s).</source>
        <translation>
            <numerusform>The {clue} would lack one mine.</numerusform>
            <numerusform>The {clue} would lack %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n cell(s) left for them.</source>
        <translation>
            <numerusform>It has only one cell left for them.</numerusform>
            <numerusform>It has only %n cells left for them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {clue} would lack %n mine(s), with no cell left.</source>
        <translation>
            <numerusform>The {clue} would lack one mine, with no cell left for it.</numerusform>
            <numerusform>The {clue} would lack %n mines, with no cell left for them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lacks %n mine(s), and B allows only {count} in the striped cells.</source>
        <translation>
            <numerusform>A lacks one mine, and B allows only {count} in the striped cells.</numerusform>
            <numerusform>A lacks %n mines, and B allows only {count} in the striped cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {first} lacks %n mine(s), and the {second} allows only {count} in their shared cells.</source>
        <translation>
            <numerusform>The {first} lacks one mine, and the {second} allows only {count} in their shared cells.</numerusform>
            <numerusform>The {first} lacks %n mines, and the {second} allows only {count} in their shared cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The remaining {rest} would not fit in the %n other cell(s).</source>
        <translation>
            <numerusform>The remaining {rest} would not fit in the one other cell.</numerusform>
            <numerusform>The remaining {rest} would not fit in the %n other cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {placed} of {total} mines accounted for, %n is/are left.</source>
        <translation>
            <numerusform>With {placed} of {total} mines accounted for, one is left.</numerusform>
            <numerusform>With {placed} of {total} mines accounted for, %n are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n for just as many other cell(s), so each is a mine.</source>
        <translation>
            <numerusform>That leaves one for the one other cell, so it is a mine.</numerusform>
            <numerusform>That leaves %n for just as many other cells, so each is a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {spare} for only %n other cell(s).</source>
        <translation>
            <numerusform>That leaves {spare} for only one other cell.</numerusform>
            <numerusform>That leaves {spare} for only %n other cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message numerus="yes">
        <source>The numbers leave about %n mine(s) for the field’s {cells} cells.</source>
        <translation>
            <numerusform>The numbers leave about %n mine for the field’s {cells} cells.</numerusform>
            <numerusform>The numbers leave about %n mines for the field’s {cells} cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Longest: %n day</numerusform>
            <numerusform>Longest: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message numerus="yes">
        <source>There are %n more remark(s).</source>
        <translation>
            <numerusform>There is %n more remark.</numerusform>
            <numerusform>There are %n more remarks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n topic</numerusform>
            <numerusform>%n topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quest(s)</source>
        <translation>
            <numerusform>%n quest</numerusform>
            <numerusform>%n quests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>Tick “Show restarts” to see %n game(s) that you left at once.</source>
        <translation>
            <numerusform>Tick “Show restarts” to see %n game that you left at once.</numerusform>
            <numerusform>Tick “Show restarts” to see %n games that you left at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filters above hide your %Ln game(s).</source>
        <translation>
            <numerusform>The filters above hide your %Ln game.</numerusform>
            <numerusform>The filters above hide your %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln imported game(s)?</source>
        <translation>
            <numerusform>Delete %Ln imported game?</numerusform>
            <numerusform>Delete %Ln imported games?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln game deleted.</numerusform>
            <numerusform>%Ln games deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be deleted.

A game stays while it is open in a window, or while Undo can bring it back there.</source>
        <translation>
            <numerusform>%n game could not be deleted.

A game stays while it is open in a window, or while Undo can bring it back there.</numerusform>
            <numerusform>%n games could not be deleted.

A game stays while it is open in a window, or while Undo can bring it back there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measuring %Ln game(s). Each is measured only once.</source>
        <translation>
            <numerusform>Measuring %Ln game. Each is measured only once.</numerusform>
            <numerusform>Measuring %Ln games. Each is measured only once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>&amp;Import %Ln Game(s)</source>
        <translation>
            <numerusform>&amp;Import %Ln Game</numerusform>
            <numerusform>&amp;Import %Ln Games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) imported</source>
        <translation>
            <numerusform>%Ln game imported</numerusform>
            <numerusform>%Ln games imported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already in your history.</source>
        <translation>
            <numerusform>%Ln game was in your history already.</numerusform>
            <numerusform>%Ln games were in your history already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second copies skipped.</source>
        <translation>
            <numerusform>%Ln copy of a game was skipped.</numerusform>
            <numerusform>%Ln copies of games were skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read.</source>
        <translation>
            <numerusform>%Ln file could not be read.</numerusform>
            <numerusform>%Ln files could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of other kinds passed over.</source>
        <translation>
            <numerusform>%Ln file of another kind was passed over.</numerusform>
            <numerusform>%Ln files of other kinds were passed over.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Insights</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{time}, over %Ln move(s)</source>
        <translation>
            <numerusform>{time}, over %Ln move</numerusform>
            <numerusform>{time}, over %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %Ln of your finished game(s).</source>
        <translation>
            <numerusform>From one of your finished games.</numerusform>
            <numerusform>From %Ln of your latest finished games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) ended at once, or had no move to learn from.</source>
        <translation>
            <numerusform>%Ln game ended at once, or had no move to learn from.</numerusform>
            <numerusform>%Ln games ended at once, or had no move to learn from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be reviewed.</source>
        <translation>
            <numerusform>%Ln game could not be reviewed.</numerusform>
            <numerusform>%Ln games could not be reviewed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) reviewed</source>
        <translation>
            <numerusform>%Ln game reviewed</numerusform>
            <numerusform>%Ln games reviewed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Logic</name>
    <message numerus="yes">
        <source>%n flawless in a row. Ready for more?</source>
        <translation>
            <numerusform>%n flawless in a row. Ready for more?</numerusform>
            <numerusform>%n flawless in a row. Ready for more?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deepest step: %n number(s)</source>
        <translation>
            <numerusform>Deepest step: %n number</numerusform>
            <numerusform>Deepest step: %n numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deepest step: %n number(s) and the mine count</source>
        <translation>
            <numerusform>Deepest step: %n number and the mine count</numerusform>
            <numerusform>Deepest step: %n numbers and the mine count</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n ringed number(s) prove it, so it was not opened.</source>
        <translation>
            <numerusform>The ringed number proves it, so it was not opened.</numerusform>
            <numerusform>The %n ringed numbers prove it, so it was not opened.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message numerus="yes">
        <source>The chance of getting through this game’s %n guess(es) was {chance}.</source>
        <translation>
            <numerusform>The chance of getting through this game’s one guess was {chance}.</numerusform>
            <numerusform>The chance of getting through this game’s %n guesses was {chance}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message numerus="yes">
        <source>Flag the %n topic(s) that fit.</source>
        <translation>
            <numerusform>Flag the %n topic that fits.</numerusform>
            <numerusform>Flag the %n topics that fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Related topics (%n still hidden)</source>
        <translation>
            <numerusform>Related topics (%n still hidden)</numerusform>
            <numerusform>Related topics (%n still hidden)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move}: %n wrong flag(s)</source>
        <translation>
            <numerusform>{move}: %n wrong flag</numerusform>
            <numerusform>{move}: %n wrong flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) opened</source>
        <translation>
            <numerusform>%n cell opened</numerusform>
            <numerusform>%n cells opened</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) placed</source>
        <translation>
            <numerusform>%n flag placed</numerusform>
            <numerusform>%n flags placed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) waiting</source>
        <translation>
            <numerusform>%Ln puzzle waiting</numerusform>
            <numerusform>%Ln puzzles waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Quit</name>
    <message numerus="yes">
        <source>%n game(s) could not be saved, and will be lost if you quit.</source>
        <translation>
            <numerusform>%n game could not be saved, and will be lost if you quit.</numerusform>
            <numerusform>%n games could not be saved, and will be lost if you quit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reminder</name>
    <message numerus="yes">
        <source>Play today’s board to keep your %n-day streak</source>
        <translation>
            <numerusform>Play today’s board to keep your %n-day streak</numerusform>
            <numerusform>Play today’s board to keep your %n-day streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %Ln puzzle(s) from your own games</source>
        <translation>
            <numerusform>Try %Ln puzzle from your own games</numerusform>
            <numerusform>Try %Ln puzzles from your own games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message numerus="yes">
        <source>Proof: %n step(s)</source>
        <translation>
            <numerusform>Proof: %n step</numerusform>
            <numerusform>Proof: %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You guessed %n time(s), and those cells stayed covered.</source>
        <translation>
            <numerusform>You guessed once, and that cell stayed covered.</numerusform>
            <numerusform>You guessed %n times, and those cells stayed covered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message numerus="yes">
        <source>Knowing the mines, this board can be cleared in %n click(s).</source>
        <translation>
            <numerusform>With the mines known, %n click clears this board.</numerusform>
            <numerusform>With the mines known, this board can be cleared in %n clicks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n click(s) here opened nothing, and served no chord.</source>
        <translation>
            <numerusform>Your %n click here opened nothing, and served no chord.</numerusform>
            <numerusform>Your %n clicks here opened nothing, and served no chord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra click(s)</source>
        <translation>
            <numerusform>%n extra click</numerusform>
            <numerusform>%n extra clicks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n win(s), with a 3BV from {least} to {most}.</source>
        <translation>
            <numerusform>%n win, with a 3BV from {least} to {most}.</numerusform>
            <numerusform>%n wins, with a 3BV from {least} to {most}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) exported.</source>
        <translation>
            <numerusform>%n game exported.</numerusform>
            <numerusform>%n games exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>%n game backed up.</numerusform>
            <numerusform>%n games backed up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) restored.</source>
        <translation>
            <numerusform>%n game restored.</numerusform>
            <numerusform>%n games restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n went differently here, so both versions are kept.</source>
        <translation>
            <numerusform>One went differently here, so both versions are kept.</numerusform>
            <numerusform>%n went differently here, so both versions of each are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) restored.</source>
        <translation>
            <numerusform>%n deck restored.</numerusform>
            <numerusform>%n decks restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>%n damaged game had to be left out.</numerusform>
            <numerusform>%n damaged games had to be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n reviewed game(s)</source>
        <translation>
            <numerusform>in %n reviewed game</numerusform>
            <numerusform>in %n reviewed games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>win(s) in a row</source>
        <translation>
            <numerusform>win in a row</numerusform>
            <numerusform>wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n restart</numerusform>
            <numerusform>%n restarts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice game(s)</source>
        <translation>
            <numerusform>%n practice game</numerusform>
            <numerusform>%n practice games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s), from {quickest} to {slowest}. The latest took {latest}, and the recent average is {average}.</source>
        <translation>
            <numerusform>%n win, from {quickest} to {slowest}. The latest took {latest}, and the recent average is {average}.</numerusform>
            <numerusform>%n wins, from {quickest} to {slowest}. The latest took {latest}, and the recent average is {average}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s). The latest cleared {latest}.</source>
        <translation>
            <numerusform>%n game. The latest cleared {latest}.</numerusform>
            <numerusform>%n games. The latest cleared {latest}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in all. The tallest bar is {bar}.</source>
        <translation>
            <numerusform>%n win in all. The tallest bar is {bar}.</numerusform>
            <numerusform>%n wins in all. The tallest bar is {bar}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ranked win(s)</source>
        <translation>
            <numerusform>%Ln ranked win</numerusform>
            <numerusform>%Ln ranked wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more win(s).</source>
        <translation>
            <numerusform>It needs %n more win.</numerusform>
            <numerusform>It needs %n more wins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n click</numerusform>
            <numerusform>%n clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No. {place} of your %n win(s)</source>
        <translation>
            <numerusform>No. {place} of your %n win</numerusform>
            <numerusform>No. {place} of your %n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message numerus="yes">
        <source>Get %n more right in a row to pass.</source>
        <translation>
            <numerusform>Get %n more right to pass.</numerusform>
            <numerusform>Get %n more right in a row to pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So B’s %n other cell(s) must be safe.</source>
        <translation>
            <numerusform>So B’s other cell is safe.</numerusform>
            <numerusform>So B’s %n other cells are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n position(s).</source>
        <translation>
            <numerusform>You solved %n position.</numerusform>
            <numerusform>You solved %n positions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message numerus="yes">
        <source>In Strict a needless guess loses. By the %n ringed number(s), the ticked cell was safe.</source>
        <translation>
            <numerusform>In Strict a needless guess loses. By the %n ringed number, the ticked cell was safe.</numerusform>
            <numerusform>In Strict a needless guess loses. By the %n ringed numbers, the ticked cell was safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By the %n ringed number(s), that cell was a mine.</source>
        <translation>
            <numerusform>The ringed number proved that cell a mine.</numerusform>
            <numerusform>The %n ringed numbers proved that cell a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rescue(s)</source>
        <translation>
            <numerusform>%n rescue</numerusform>
            <numerusform>%n rescues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe move(s)</source>
        <translation>
            <numerusform>%n safe move</numerusform>
            <numerusform>%n safe moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n forced guess(es)</source>
        <translation>
            <numerusform>%n forced guess</numerusform>
            <numerusform>%n forced guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mine</numerusform>
            <numerusform>%n mines</numerusform>
        </translation>
    </message>
</context>
</TS>
