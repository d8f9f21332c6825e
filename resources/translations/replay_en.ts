<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
