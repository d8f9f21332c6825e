<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Verdict</name>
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
