<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Coach</name>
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
</TS>
