<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>You sent %n bubble(s)</source>
        <translation>
            <numerusform>You sent %n bubble</numerusform>
            <numerusform>You sent %n bubbles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BotCard</name>
    <message numerus="yes">
        <source>%n more bot(s) join</source>
        <translation>
            <numerusform>with %n more bot</numerusform>
            <numerusform>with %n more bots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BotVerdict</name>
    <message numerus="yes">
        <source>Winnable: the bot needs %n shot(s)</source>
        <translation>
            <numerusform>Winnable: the bot needs %n shot</numerusform>
            <numerusform>Winnable: the bot needs %n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot lost, with %n bubble(s) left</source>
        <translation>
            <numerusform>The bot lost, with %n bubble left</numerusform>
            <numerusform>The bot lost, with %n bubbles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bubble(s) will fall at the start</source>
        <translation>
            <numerusform>%n bubble will fall at the start</numerusform>
            <numerusform>%n bubbles will fall at the start</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Builder</name>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClearPrompt</name>
    <message numerus="yes">
        <source>Delete %n match(es)</source>
        <translation>
            <numerusform>Delete %n match</numerusform>
            <numerusform>Delete %n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message numerus="yes">
        <source>Three stars take %n shot(s) or fewer.</source>
        <translation>
            <numerusform>Three stars take %n shot.</numerusform>
            <numerusform>Three stars take %n shots or fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars take %n chain(s) or fewer.</source>
        <translation>
            <numerusform>Three stars take %n chain.</numerusform>
            <numerusform>Three stars take %n chains or fewer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message numerus="yes">
        <source>%n chain(s) left</source>
        <translation>
            <numerusform>%n chain left</numerusform>
            <numerusform>%n chains left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>People</name>
    <message numerus="yes">
        <source>Waiting for %n player(s)</source>
        <translation>
            <numerusform>Waiting for %n player</numerusform>
            <numerusform>Waiting for %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PersonTile</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ServerMark</name>
    <message numerus="yes">
        <source>Online · %n room(s)</source>
        <translation>
            <numerusform>Online · %n room</numerusform>
            <numerusform>Online · %n rooms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Threat</name>
    <message numerus="yes">
        <source>%n incoming</source>
        <translation>
            <numerusform>%n incoming</numerusform>
            <numerusform>%n incoming</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>A bot played for you in the last round, which cost you %n point(s).</source>
        <translation>
            <numerusform>A bot played for you in the last round, which cost you %n point.</numerusform>
            <numerusform>A bot played for you in the last round, which cost you %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
