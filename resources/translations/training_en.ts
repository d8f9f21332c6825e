<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Train</name>
    <message numerus="yes">
        <source>The proof takes %n step(s).</source>
        <translation>
            <numerusform>The proof takes %n step.</numerusform>
            <numerusform>The proof takes %n steps.</numerusform>
        </translation>
    </message>
</context>
</TS>
