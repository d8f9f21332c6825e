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
    <name>Lessons</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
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
        <source>The plots include %Ln imported win(s)</source>
        <translation>
            <numerusform>The plots include %Ln imported win</numerusform>
            <numerusform>The plots include %Ln imported wins</numerusform>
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
        <source>%n win(s) in all. The tallest bar is {bar}.</source>
        <translation>
            <numerusform>%n win in all. The tallest bar is {bar}.</numerusform>
            <numerusform>%n wins in all. The tallest bar is {bar}.</numerusform>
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
        <source>%n win(s), with a 3BV from {least} to {most}.</source>
        <translation>
            <numerusform>%n win, with a 3BV from {least} to {most}.</numerusform>
            <numerusform>%n wins, with a 3BV from {least} to {most}.</numerusform>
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
