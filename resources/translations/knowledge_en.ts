<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
    <name>Lessons</name>
    <message numerus="yes">
        <source>Related topics (%n still hidden)</source>
        <translation>
            <numerusform>Related topics (%n still hidden)</numerusform>
            <numerusform>Related topics (%n still hidden)</numerusform>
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
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flag the %n topic(s) that fit.</source>
        <translation>
            <numerusform>Flag the %n topic that fits.</numerusform>
            <numerusform>Flag the %n topics that fit.</numerusform>
        </translation>
    </message>
</context>
</TS>
