<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
    <name>Statistics</name>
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
        <source>%n damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>%n damaged game had to be left out.</numerusform>
            <numerusform>%n damaged games had to be left out.</numerusform>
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
