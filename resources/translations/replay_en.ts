<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
    <name>Replay</name>
    <message numerus="yes">
        <source>Proof: %n step(s)</source>
        <translation>
            <numerusform>Proof: %n step</numerusform>
            <numerusform>Proof: %n steps</numerusform>
        </translation>
    </message>
</context>
</TS>
