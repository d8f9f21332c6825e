<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Insights</name>
    <message numerus="yes">
        <source>You missed it %Ln time(s).</source>
        <translation>
            <numerusform>You missed it once.</numerusform>
            <numerusform>You missed it %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %Ln finished game(s).</source>
        <translation>
            <numerusform>From your one finished game.</numerusform>
            <numerusform>From your last %Ln finished games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be reviewed.</source>
        <translation>
            <numerusform>%Ln game could not be reviewed.</numerusform>
            <numerusform>%Ln games could not be reviewed.</numerusform>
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
    <name>Train</name>
    <message numerus="yes">
        <source>Get %n more right in a row to pass.</source>
        <translation>
            <numerusform>Get %n more right to pass.</numerusform>
            <numerusform>Get %n more right in a row to pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n position(s).</source>
        <translation>
            <numerusform>You solved %n position.</numerusform>
            <numerusform>You solved %n positions.</numerusform>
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
        <source>The %n ringed number(s) need all that is left, so every cell that they do not touch is safe.</source>
        <translation>
            <numerusform>The ringed number needs that many by itself, so every cell that it does not touch is safe.</numerusform>
            <numerusform>The %n ringed numbers need them all, so every cell that they do not touch is safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the known mines off the counter: %n left.</source>
        <translation>
            <numerusform>Take the known mines off the counter: one is left.</numerusform>
            <numerusform>Take the known mines off the counter: %n are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The counter decides: %n mine(s) left.</source>
        <translation>
            <numerusform>The counter decides: one mine is left.</numerusform>
            <numerusform>The counter decides: %n mines are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n mine(s)</source>
        <translation>
            <numerusform>at least %n mine</numerusform>
            <numerusform>at least %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n mine(s)</source>
        <translation>
            <numerusform>at most %n mine</numerusform>
            <numerusform>at most %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n mine(s)</source>
        <translation>
            <numerusform>exactly %n mine</numerusform>
            <numerusform>exactly %n mines</numerusform>
        </translation>
    </message>
</context>
</TS>
