<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AddBots</name>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Fill up</source>
        <translation>Auffüllen</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Bot hinzufügen: %1</translation>
    </message>
    <message>
        <source>One bot</source>
        <translation>Ein Bot</translation>
    </message>
    <message>
        <source>Five bots</source>
        <translation>Fünf Bots</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
</context>
<context>
    <name>AddServerScreen</name>
    <message>
        <source>A new key</source>
        <translation>Ein neuer Schlüssel</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>The server&apos;s address or invite</source>
        <translation>Adresse oder Einladung des Servers</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>zum Beispiel %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>Whoever runs the server has it. Add it once, and its rooms show beside the nearby ones.</source>
        <translation>Du bekommst sie von dem, der den Server betreibt. Füge ihn einmal hinzu, dann stehen seine Räume neben denen in der Nähe.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Keep the old key</source>
        <translation>Alten Schlüssel behalten</translation>
    </message>
    <message>
        <source>Trust the new key</source>
        <translation>Neuem Schlüssel vertrauen</translation>
    </message>
    <message>
        <source>Trust it only if whoever runs the server confirms this key. Their invite has it after “key=”.</source>
        <translation>Vertraue ihm nur, wenn der Betreiber diesen Schlüssel bestätigt. Er steht in dessen Einladung nach „key=“.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Let go to score %1 and freeze them</source>
        <translation>Loslassen: +%1 und Gegner einfrieren</translation>
    </message>
    <message>
        <source>Let go to score %1 and confuse them</source>
        <translation>Loslassen: +%1 und Gegner verwirren</translation>
    </message>
    <message>
        <source>Let go now to break their chain!</source>
        <translation>Jetzt loslassen, dann reißt die andere Kette!</translation>
    </message>
    <message>
        <source>End the chain to score %1</source>
        <translation>Kette beenden für +%1</translation>
    </message>
    <message>
        <source>Let go to score %1</source>
        <translation>Loslassen für +%1</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du schaust zu</translation>
    </message>
    <message>
        <source>This chain is still mirrored</source>
        <translation>Diese Kette ist noch gespiegelt</translation>
    </message>
    <message>
        <source>You have used all your chains</source>
        <translation>Du hast alle Ketten verbraucht</translation>
    </message>
    <message>
        <source>Start your chains on your half</source>
        <translation>Beginne deine Ketten in deiner Hälfte</translation>
    </message>
    <message>
        <source>Drag through dots of one colour</source>
        <translation>Verbinde Punkte einer Farbe</translation>
    </message>
    <message>
        <source>Arrow keys move. Space starts a chain and ends it.</source>
        <translation>Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette.</translation>
    </message>
    <message>
        <source>W A S D and Space</source>
        <translation>W A S D und Leertaste</translation>
    </message>
    <message>
        <source>Arrow keys and Enter</source>
        <translation>Pfeiltasten und Eingabetaste</translation>
    </message>
    <message>
        <source>%1 broke your chain from below</source>
        <translation>%1 hat deine Kette von unten zerrissen</translation>
    </message>
    <message>
        <source>You broke %1&apos;s chain!</source>
        <translation>Du hast die Kette von %1 zerrissen!</translation>
    </message>
    <message>
        <source>Too slow: a chain must keep growing</source>
        <translation>Zu langsam: Eine Kette muss weiter wachsen</translation>
    </message>
    <message>
        <source>Your shield held</source>
        <translation>Dein Schild hat gehalten</translation>
    </message>
    <message>
        <source>%1 has a shield</source>
        <translation>%1 hat einen Schild</translation>
    </message>
    <message>
        <source>%1 is frozen!</source>
        <translation>%1 ist eingefroren!</translation>
    </message>
    <message>
        <source>%1 is confused!</source>
        <translation>%1 ist verwirrt!</translation>
    </message>
    <message>
        <source>No moves left, so here is a shuffle</source>
        <translation>Kein Zug mehr möglich, also wird gemischt</translation>
    </message>
    <message>
        <source>Last call! The clock is running</source>
        <translation>Endspurt! Die Uhr läuft</translation>
    </message>
    <message>
        <source>Drag anywhere to steer. Eat red to grow.</source>
        <translation>Zieh irgendwo, um zu lenken. Friss Rot, um zu wachsen.</translation>
    </message>
    <message>
        <source>One has W A S D and Space, the other the arrows and Enter.</source>
        <translation>Eine Person hat W A S D und die Leertaste, die andere die Pfeile und Enter.</translation>
    </message>
    <message>
        <source>Steer with W A S D or the arrows, or click to follow the pointer. Eat red to grow.</source>
        <translation>Lenke mit W A S D oder den Pfeilen, oder klicke, um dem Zeiger zu folgen. Friss Rot, um zu wachsen.</translation>
    </message>
    <message>
        <source>No money. Green squares pay for boosts.</source>
        <translation>Kein Geld. Grüne Quadrate bezahlen den Turbo.</translation>
    </message>
    <message>
        <source>Hold Space to spend it on speed.</source>
        <translation>Halte die Leertaste, um damit Tempo zu kaufen.</translation>
    </message>
    <message>
        <source>Hold Boost to spend it on speed.</source>
        <translation>Halte Turbo, um damit Tempo zu kaufen.</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <translation>Fast geschafft!</translation>
    </message>
    <message>
        <source>%1 is close to winning!</source>
        <translation>%1 gewinnt gleich!</translation>
    </message>
    <message>
        <source>Let go to keep the shot</source>
        <translation>Loslassen spart den Schuss</translation>
    </message>
    <message>
        <source>No shots left. The others play on.</source>
        <translation>Keine Schüsse mehr. Die anderen spielen weiter.</translation>
    </message>
    <message>
        <source>Zapped!</source>
        <translation>Zerblitzt!</translation>
    </message>
    <message>
        <source>Too low: that shot is lost</source>
        <translation>Zu tief: Der Schuss ist verloren</translation>
    </message>
    <message numerus="yes">
        <source>You sent %n bubble(s)</source>
        <translation>
            <numerusform>Du hast %n Blase geschickt</numerusform>
            <numerusform>Du hast %n Blasen geschickt</numerusform>
        </translation>
    </message>
    <message>
        <source>Try grinding %1</source>
        <translation>Tipp: %1 zermahlen</translation>
    </message>
    <message>
        <source>Try %1 in the marked lane</source>
        <translation>Tipp: %1 in die markierte Bahn</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Try another shape: %1</source>
        <translation>Tipp: umstapeln zu %1</translation>
    </message>
    <message>
        <source>Try a shuffle</source>
        <translation>Tipp: mischen</translation>
    </message>
    <message>
        <source>Try ending your turn</source>
        <translation>Tipp: Zug beenden</translation>
    </message>
    <message>
        <source>Choose a lane, or the grinder</source>
        <translation>Wähle eine Bahn oder die Mühle</translation>
    </message>
    <message>
        <source>Choose a lane</source>
        <translation>Wähle eine Bahn</translation>
    </message>
    <message>
        <source>It can go only to the grinder</source>
        <translation>Sie kann nur in die Mühle</translation>
    </message>
    <message>
        <source>It can go nowhere this turn</source>
        <translation>In diesem Zug kann sie nirgends hin</translation>
    </message>
    <message>
        <source>Grind a card, or spend your dust</source>
        <translation>Zermahle eine Karte oder gib Staub aus</translation>
    </message>
    <message>
        <source>Grind a card to get dust</source>
        <translation>Zermahle eine Karte für Staub</translation>
    </message>
    <message>
        <source>Spend your dust, or end your turn</source>
        <translation>Gib Staub aus oder beende den Zug</translation>
    </message>
    <message>
        <source>End your turn to strike</source>
        <translation>Beende den Zug, um zuzuschlagen</translation>
    </message>
    <message>
        <source>Nothing left to play. End your turn</source>
        <translation>Nichts mehr zu spielen. Beende den Zug</translation>
    </message>
    <message>
        <source>Cleared %1. Your score is %2.</source>
        <translation>%1 abgeräumt. Dein Punktestand ist %2.</translation>
    </message>
    <message>
        <source>Frozen!</source>
        <translation>Eingefroren!</translation>
    </message>
    <message>
        <source>Confused!</source>
        <translation>Verwirrt!</translation>
    </message>
    <message>
        <source>Green squares are money, and money buys a boost.</source>
        <translation>Grüne Quadrate sind Geld, und Geld kauft Turbo.</translation>
    </message>
    <message>
        <source>You have $%1.</source>
        <translation>Du hast %1 $.</translation>
    </message>
    <message>
        <source>Eat smaller players. A red ring can eat you, unless you boost into it.</source>
        <translation>Friss Kleinere. Wer einen roten Ring hat, frisst dich, außer du rammst ihn mit Turbo.</translation>
    </message>
    <message>
        <source>You ate %1: +%2</source>
        <translation>Du hast %1 gefressen: +%2</translation>
    </message>
    <message>
        <source>%1 ate you. Back in a moment!</source>
        <translation>%1 hat dich gefressen. Gleich geht’s weiter!</translation>
    </message>
    <message>
        <source>You burst %1: +%2</source>
        <translation>Du hast %1 gerammt: +%2</translation>
    </message>
    <message>
        <source>%1 burst you: −%2</source>
        <translation>%1 hat dich gerammt: −%2</translation>
    </message>
    <message>
        <source>Thick ice takes two dots to melt</source>
        <translation>Dickes Eis schmilzt erst nach zwei Punkten</translation>
    </message>
    <message>
        <source>Clear a dot beside a rock to break it</source>
        <translation>Räum einen Punkt neben einem Fels ab, dann bricht er</translation>
    </message>
    <message>
        <source>Clear the dots under an anchor to sink it</source>
        <translation>Räum die Punkte unter einem Anker ab, dann sinkt er</translation>
    </message>
    <message>
        <source>Clear a dot on ice to melt it</source>
        <translation>Räum einen Punkt auf Eis ab, dann schmilzt es</translation>
    </message>
    <message>
        <source>Close a square to clear its whole colour</source>
        <translation>Ein Quadrat räumt seine ganze Farbe ab</translation>
    </message>
    <message>
        <source>Hold a mouse button to spend it on speed.</source>
        <translation>Halte eine Maustaste, um damit Tempo zu kaufen.</translation>
    </message>
    <message>
        <source>You follow the pointer. Hold a mouse button to boost, and point at yourself to stop.</source>
        <translation>Du folgst dem Zeiger. Halte eine Maustaste für Turbo, und zeig auf dich, um anzuhalten.</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>Unaufhaltsam!</translation>
    </message>
    <message>
        <source>Huge chain!</source>
        <translation>Riesenkette!</translation>
    </message>
    <message>
        <source>Long chain!</source>
        <translation>Lange Kette!</translation>
    </message>
    <message>
        <source>Freeze them!</source>
        <translation>Frier sie ein!</translation>
    </message>
    <message>
        <source>Confuse them!</source>
        <translation>Verwirr sie!</translation>
    </message>
    <message>
        <source>Break their chain!</source>
        <translation>Brich ihre Kette!</translation>
    </message>
    <message>
        <source>End the chain</source>
        <translation>Beende die Kette</translation>
    </message>
    <message>
        <source>Let go to score</source>
        <translation>Lass los!</translation>
    </message>
</context>
<context>
    <name>AwardCard</name>
    <message>
        <source>%1. %2, %3 points</source>
        <translation>%1. %2, %3 Punkte</translation>
    </message>
</context>
<context>
    <name>BackButton</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Battery</name>
    <message>
        <source>Swap for %1</source>
        <translation>Tauschen gegen %1</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
</context>
<context>
    <name>BellClock</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
</context>
<context>
    <name>BigScreen</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>The board</source>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Das Spielfeld</translation>
    </message>
</context>
<context>
    <name>BotCard</name>
    <message>
        <source>Never played</source>
        <translation>Noch nie gespielt</translation>
    </message>
    <message>
        <source>You lead %1–%2</source>
        <translation>Du führst %1:%2</translation>
    </message>
    <message>
        <source>%1 leads %2–%3</source>
        <translation>%1 führt %2:%3</translation>
    </message>
    <message>
        <source>Level at %1–%2</source>
        <translation>Gleichstand, %1:%2</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Gegen %1 spielen</translation>
    </message>
    <message numerus="yes">
        <source>%n more bot(s) join</source>
        <translation>
            <numerusform>mit %n weiteren Bot</numerusform>
            <numerusform>mit %n weiteren Bots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BotVerdict</name>
    <message numerus="yes">
        <source>Winnable: the bot needs %n shot(s)</source>
        <translation>
            <numerusform>Lösbar: Der Bot braucht %n Schuss</numerusform>
            <numerusform>Lösbar: Der Bot braucht %n Schüsse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot lost, with %n bubble(s) left</source>
        <translation>
            <numerusform>Der Bot verliert, %n Blase bleibt</numerusform>
            <numerusform>Der Bot verliert, %n Blasen bleiben</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot is trying it…</source>
        <translation>Der Bot probiert es aus…</translation>
    </message>
    <message>
        <source>Hang some bubbles from the ceiling</source>
        <translation>Hänge ein paar Blasen an die Decke</translation>
    </message>
    <message numerus="yes">
        <source>%n bubble(s) will fall at the start</source>
        <translation>
            <numerusform>%n Blase fällt gleich am Anfang</numerusform>
            <numerusform>%n Blasen fallen gleich am Anfang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Browse</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>A name or a keyword</source>
        <translation>Name oder Schlüsselwort</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No card fits all of that.</source>
        <translation>Keine Karte passt zu allem.</translation>
    </message>
</context>
<context>
    <name>Brushes</name>
    <message>
        <source>Tap to cycle</source>
        <translation>Durchwechseln</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
</context>
<context>
    <name>BubbleNames</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
</context>
<context>
    <name>Builder</name>
    <message>
        <source>My deck</source>
        <translation>Mein Deck</translation>
    </message>
    <message>
        <source>Your changes are kept until you can save them.</source>
        <translation>Deine Änderungen bleiben erhalten, bis du sie speichern kannst.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Das Deck</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>This deck can be played.</source>
        <translation>Dieses Deck ist spielbar.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Asp</source>
        <translation>Natter</translation>
    </message>
    <message>
        <source>Gecko</source>
        <translation>Gecko</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Locust</source>
        <translation>Heupferd</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Skarabäus</translation>
    </message>
    <message>
        <source>Clay Jar</source>
        <translation>Tonkrug</translation>
    </message>
    <message>
        <source>Dust Devil</source>
        <translation>Staubteufel</translation>
    </message>
    <message>
        <source>Fennec</source>
        <translation>Fennek</translation>
    </message>
    <message>
        <source>Ibis</source>
        <translation>Ibis</translation>
    </message>
    <message>
        <source>Lancer</source>
        <translation>Lanzer</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Steinmetz</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Skorpion</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Cobra</source>
        <translation>Kobra</translation>
    </message>
    <message>
        <source>Jackal</source>
        <translation>Schakal</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>Lotos</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Slinger</source>
        <translation>Werfer</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Falke</translation>
    </message>
    <message>
        <source>Priestess</source>
        <translation>Priesterin</translation>
    </message>
    <message>
        <source>Sentinel</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Bienenstock</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <translation>Krokodil</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisk</translation>
    </message>
    <message>
        <source>Djinn</source>
        <translation>Dschinn</translation>
    </message>
    <message>
        <source>Hippo</source>
        <translation>Nilpferd</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Phönix</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>Sandwurm</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Colossus</source>
        <translation>Koloss</translation>
    </message>
    <message>
        <source>Grub</source>
        <translation>Larve</translation>
    </message>
    <message>
        <source>Scorch</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Lohe</translation>
    </message>
    <message>
        <source>Soothe</source>
        <translation>Balsam</translation>
    </message>
    <message>
        <source>Bless</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Beben</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>Brüten</translation>
    </message>
    <message>
        <source>Goad</source>
        <translation>Ansporn</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Schützin</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Heilerin</translation>
    </message>
    <message>
        <source>Charmer</source>
        <translation>Beschwörer</translation>
    </message>
    <message>
        <source>Scribe</source>
        <translation>Schreiber</translation>
    </message>
    <message>
        <source>Vulture</source>
        <translation>Geier</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Ameisenkönigin</translation>
    </message>
    <message>
        <source>Armourer</source>
        <translation>Schmied</translation>
    </message>
    <message>
        <source>Fire Eater</source>
        <translation>Feuerschlucker</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Trugbild</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Stich</translation>
    </message>
    <message>
        <source>Amulet</source>
        <translation>Amulett</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oase</translation>
    </message>
    <message>
        <source>Heatwave</source>
        <translation>Gluthitze</translation>
    </message>
    <message>
        <source>Plague</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Sunbolt</source>
        <translation>Sonnenblitz</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>Sandsturm</translation>
    </message>
    <message>
        <source>War Drums</source>
        <translation>Kriegstrommeln</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Flut</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Bear ears</source>
        <translation>Bärenohren</translation>
    </message>
    <message>
        <source>Cat ears</source>
        <translation>Katzenohren</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>Antenne</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Hörner</translation>
    </message>
    <message>
        <source>Rabbit ears</source>
        <translation>Hasenohren</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Partyhut</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Heiligenschein</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Propeller</source>
        <translation>Propeller</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Limette</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Dots</source>
        <translation>Dots</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Take turns.
Three in a row wins.</source>
        <translation>Immer abwechselnd.
Drei in einer Reihe gewinnen.</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Bubbles</translation>
    </message>
    <message>
        <source>Aim, bounce and pop.
Clear the ceiling.</source>
        <translation>Zielen, abprallen, platzen.
Räum die Decke ab.</translation>
    </message>
    <message>
        <source>Level designer</source>
        <translation>Level-Editor</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Eat, boost and grow.
Up to 32 in one race.</source>
        <translation>Fressen, sprinten, wachsen.
Bis zu 32 in einem Rennen.</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramid</translation>
    </message>
    <message>
        <source>A card duel with no hand.
Dig for your minions.</source>
        <translation>Ein Kartenduell ohne Hand.
Grab deine Diener aus.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Dein Deck</translation>
    </message>
    <message>
        <source>Shoot to match three. Score the most.</source>
        <translation>Triff drei Gleiche. Hol die meisten Punkte.</translation>
    </message>
    <message>
        <source>Drag cards into the lanes. Keep the most health.</source>
        <translation>Zieh Karten auf die Bahnen. Behalte das meiste Leben.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Everyone plays every round.
Friends scan a code to join.</source>
        <translation>Alle spielen jede Runde.
Freunde scannen einen Code.</translation>
    </message>
    <message>
        <source>One board, everyone at once.
Long chains win.</source>
        <translation>Ein Brett, alle zugleich.
Lange Ketten gewinnen.</translation>
    </message>
    <message>
        <source>Swipe through dots of one colour. Long chains and squares score most.</source>
        <translation>Wisch durch Punkte einer Farbe. Lange Ketten und Quadrate bringen am meisten.</translation>
    </message>
    <message>
        <source>Eat red food and smaller players. Boost into bigger ones.</source>
        <translation>Friss rotes Futter und Kleinere. Ramm Größere mit Turbo.</translation>
    </message>
    <message>
        <source>Win three small boards in a row. Your square picks their board.</source>
        <translation>Gewinne drei kleine Bretter in einer Reihe. Dein Feld bestimmt das nächste Brett.</translation>
    </message>
</context>
<context>
    <name>Ceiling</name>
    <message>
        <source>Over the line!</source>
        <translation>Über der Linie!</translation>
    </message>
    <message>
        <source>Ceiling drops in %1</source>
        <translation>Decke sinkt in %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Du bist raus</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Champion and deck</source>
        <translation>Champion und Deck</translation>
    </message>
    <message>
        <source>Any starter deck</source>
        <translation>Irgendein Startdeck</translation>
    </message>
    <message>
        <source>Build a deck</source>
        <translation>Deck bauen</translation>
    </message>
</context>
<context>
    <name>ChoicesScreen</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>ClearPrompt</name>
    <message>
        <source>Clear history</source>
        <translation>Verlauf leeren</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>The matches go for good, and no longer count against opponents. Bests, levels and decks stay.</source>
        <translation>Die Partien sind dann für immer weg und zählen nicht mehr zur Bilanz. Rekorde, Level und Decks bleiben.</translation>
    </message>
    <message>
        <source>Matches older than</source>
        <translation>Partien, die älter sind als</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt …</translation>
    </message>
    <message>
        <source>None is that old</source>
        <translation>Keine ist so alt</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n match(es)</source>
        <translation>
            <numerusform>%n Partie löschen</numerusform>
            <numerusform>%n Partien löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>CloseQuestion</name>
    <message>
        <source>Close the room?</source>
        <translation>Raum schließen?</translation>
    </message>
    <message>
        <source>Everyone in it will have to leave too.</source>
        <translation>Dann müssen auch alle anderen gehen.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Den Raum verlassen?</translation>
    </message>
    <message>
        <source>%1 takes over as the host.</source>
        <translation>%1 übernimmt den Raum.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>CodePrompt</name>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>The code for %1</source>
        <translation>Der Code für %1</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>Take out one %1, of %2</source>
        <translation>Einmal %1 herausnehmen, von %2</translation>
    </message>
</context>
<context>
    <name>CountChoice</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
</context>
<context>
    <name>Curve</name>
    <message>
        <source>Cards by cost: %1</source>
        <translation>Karten nach Kosten: %1</translation>
    </message>
</context>
<context>
    <name>DeckMenu</name>
    <message>
        <source>Play with this deck</source>
        <translation>Mit diesem Deck spielen</translation>
    </message>
    <message>
        <source>You bring “%1” to your next match.</source>
        <translation>Du bringst „%1“ zur nächsten Partie mit.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>The deck is on the clipboard.</source>
        <translation>Das Deck ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save this level?</source>
        <translation>Level speichern?</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>„%1“ hat Änderungen, die nicht gespeichert sind.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete this level?</source>
        <translation>Level löschen?</translation>
    </message>
    <message>
        <source>“%1” will be gone for good.</source>
        <translation>„%1“ ist dann endgültig weg.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Open a level</source>
        <translation>Level öffnen</translation>
    </message>
</context>
<context>
    <name>DeskMenu</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Paste text</source>
        <translation>Text einfügen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
</context>
<context>
    <name>DotNames</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>%1 dot, column %2, row %3</source>
        <translation>Punkt in %1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>%1 freeze dot, column %2, row %3</source>
        <translation>Frostpunkt in %1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>%1 confuse dot, column %2, row %3</source>
        <translation>Wirbelpunkt in %1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>Kette aus %1</translation>
    </message>
    <message>
        <source>Links %1</source>
        <translation>Anschluss %1</translation>
    </message>
    <message>
        <source>No link</source>
        <translation>Kein Anschluss</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>%1, on ice</source>
        <translation>%1, auf Eis</translation>
    </message>
</context>
<context>
    <name>Easel</name>
    <message>
        <source>The level</source>
        <translation>Das Level</translation>
    </message>
    <message>
        <source>Space picks an obstacle, the arrow keys move it, and Delete removes it.</source>
        <translation>Die Leertaste wählt ein Hindernis, die Pfeiltasten verschieben es, und Entf löscht es.</translation>
    </message>
    <message>
        <source>Row %1, place %2: %3. Space paints, and Delete erases.</source>
        <translation>Reihe %1, Platz %2: %3. Die Leertaste malt, und Entf radiert.</translation>
    </message>
</context>
<context>
    <name>EffectCard</name>
    <message>
        <source>Frozen!</source>
        <translation>Eingefroren!</translation>
    </message>
    <message>
        <source>Confused!</source>
        <translation>Verwirrt!</translation>
    </message>
    <message>
        <source>Drag the opposite way</source>
        <translation>Zieh in die Gegenrichtung</translation>
    </message>
</context>
<context>
    <name>EndTurn</name>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>Gegnerzug</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Cleared!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zum Start</translation>
    </message>
    <message numerus="yes">
        <source>Three stars take %n shot(s) or fewer.</source>
        <translation>
            <numerusform>Drei Sterne gibt es für höchstens %n Schuss.</numerusform>
            <numerusform>Drei Sterne gibt es für höchstens %n Schüsse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Conquer Dots, %1: %2 points, longest chain %3, %4</source>
        <translation>Conquer Dots, %1: %2 Punkte, längste Kette %3, %4</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tagesbrett</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>A double bounce cost you the third star.</source>
        <translation>Ein Schuss über zwei Banden hat dich den dritten Stern gekostet.</translation>
    </message>
    <message>
        <source>Spare shots: %1 × 100</source>
        <translation>Übrige Schüsse: %1 × 100</translation>
    </message>
    <message numerus="yes">
        <source>Three stars take %n chain(s) or fewer.</source>
        <translation>
            <numerusform>Drei Sterne gibt es für höchstens %n Kette.</numerusform>
            <numerusform>Drei Sterne gibt es für höchstens %n Ketten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Copied as text</source>
        <translation>Als Text kopiert</translation>
    </message>
    <message>
        <source>Open it now?</source>
        <translation>Jetzt öffnen?</translation>
    </message>
    <message>
        <source>“%1” is now among your levels.</source>
        <translation>„%1“ ist jetzt bei deinen Leveln.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>Ersetzen?</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>Es gibt schon eine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Anderen Namen wählen</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>FilePrompt</name>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Files cannot be chosen, because Qt Quick Dialogs is not installed.</source>
        <translation>Dateien lassen sich nicht auswählen, weil Qt Quick Dialogs nicht installiert ist.</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>The party is over</source>
        <translation>Die Party ist vorbei</translation>
    </message>
    <message>
        <source>The %1 conquer the night</source>
        <translation>Die %1 erobern den Abend</translation>
    </message>
    <message>
        <source>You conquer the night!</source>
        <translation>Du eroberst den Abend!</translation>
    </message>
    <message>
        <source>%1 conquers the night</source>
        <translation>%1 erobert den Abend</translation>
    </message>
    <message>
        <source>Stay, and %1 can start another.</source>
        <translation>Bleib, dann kann %1 noch eine starten.</translation>
    </message>
    <message>
        <source>Keep this party</source>
        <translation>Party behalten</translation>
    </message>
    <message>
        <source>Again!</source>
        <translation>Noch mal!</translation>
    </message>
    <message>
        <source>Back to lobby</source>
        <translation>Zur Lobby</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>FoodPointer</name>
    <message>
        <source>The way to food</source>
        <translation>Der Weg zum Futter</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>would fall</source>
        <translation>würde fallen</translation>
    </message>
    <message>
        <source>would lose its shield</source>
        <translation>würde den Schild verlieren</translation>
    </message>
    <message>
        <source>health would change by %1</source>
        <translation>Leben würde sich um %1 ändern</translation>
    </message>
</context>
<context>
    <name>Gain</name>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
</context>
<context>
    <name>GameBanner</name>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Who will you play?</source>
        <translation>Gegen wen spielst du?</translation>
    </message>
    <message>
        <source>Options against bots</source>
        <translation>Optionen gegen Bots</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Gegen %1 spielen</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>Chains left</source>
        <translation>Ketten übrig</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message numerus="yes">
        <source>%n chain(s) left</source>
        <translation>
            <numerusform>Noch %n Kette</numerusform>
            <numerusform>Noch %n Ketten</numerusform>
        </translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Race to %1</source>
        <translation>Rennen bis %1</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Wachse auf %1</translation>
    </message>
    <message>
        <source>Daily board: chains left</source>
        <translation>Tagesbrett: Ketten übrig</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1: noch %2</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Arrow keys move. Space starts a chain and ends it.</source>
        <translation>Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette.</translation>
    </message>
    <message>
        <source>Left and Right aim. Space shoots, and Down swaps.</source>
        <translation>Links und Rechts zielen. Die Leertaste schießt, Runter tauscht.</translation>
    </message>
    <message>
        <source>Edge of the board</source>
        <translation>Rand des Spielfelds</translation>
    </message>
    <message>
        <source>The chain cannot go there</source>
        <translation>Dorthin kann die Kette nicht</translation>
    </message>
    <message>
        <source>R reads the row, and T the scores.</source>
        <translation>R liest die Reihe vor und T den Punktestand.</translation>
    </message>
</context>
<context>
    <name>HeadToHead</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Open a replay file</source>
        <translation>Wiederholung aus Datei öffnen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Your history can&apos;t be read</source>
        <translation>Dein Verlauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>To keep your matches, change “Keep replays” in Settings.</source>
        <translation>Um deine Partien zu behalten, ändere „Wiederholungen behalten“ in den Einstellungen.</translation>
    </message>
    <message>
        <source>Play one, and you can watch it again here.</source>
        <translation>Spiel eine, dann kannst du sie hier noch einmal ansehen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Match deleted</source>
        <translation>Partie gelöscht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Conquer replays</source>
        <translation>Conquer-Wiederholungen</translation>
    </message>
    <message>
        <source>Matches can&apos;t be kept</source>
        <translation>Partien lassen sich nicht speichern</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Your character</source>
        <translation>Deine Figur</translation>
    </message>
</context>
<context>
    <name>HostAdvice</name>
    <message>
        <source>Open Settings, Network &amp; internet, and switch on Mobile hotspot. Windows offers that only while it has a connection to share.</source>
        <translation>Öffne Einstellungen, Netzwerk und Internet, und schalte Mobiler Hotspot ein. Windows bietet das nur an, wenn es eine Verbindung teilen kann.</translation>
    </message>
    <message>
        <source>Open System Settings, General, Sharing, and switch on Internet Sharing to Wi-Fi.</source>
        <translation>Öffne Systemeinstellungen, Allgemein, Teilen, und schalte die Internetfreigabe über WLAN ein.</translation>
    </message>
    <message>
        <source>Open Settings, Network &amp; internet, Hotspot &amp; tethering, and switch on Wi-Fi hotspot.</source>
        <translation>Öffne Einstellungen, Netzwerk &amp; Internet, Hotspot und Tethering, und schalte den WLAN-Hotspot ein.</translation>
    </message>
    <message>
        <source>Open Settings, Personal Hotspot, and switch on Allow Others to Join.</source>
        <translation>Öffne Einstellungen, Persönlicher Hotspot, und schalte Zugriff für andere erlauben ein.</translation>
    </message>
    <message>
        <source>Windows may now ask whether Conquer can use the network. Allow it on private and public networks, or friends cannot join. A new Wi-Fi counts as public.</source>
        <translation>Windows fragt jetzt vielleicht, ob Conquer das Netzwerk nutzen darf. Erlaube es für private und öffentliche Netzwerke, sonst kann niemand beitreten. Ein neues WLAN gilt als öffentlich.</translation>
    </message>
    <message>
        <source>macOS may now ask whether Conquer can accept connections, and use the local network. Allow both, or friends cannot join.</source>
        <translation>macOS fragt jetzt vielleicht, ob Conquer Verbindungen annehmen und das lokale Netzwerk nutzen darf. Erlaube beides, sonst kann niemand beitreten.</translation>
    </message>
    <message>
        <source>Search Start for “Allow an app through Windows Firewall”, and tick both boxes beside Conquer.</source>
        <translation>Suche im Startmenü nach „App durch die Windows-Firewall zulassen“ und setze beide Haken bei Conquer.</translation>
    </message>
    <message>
        <source>Allow Conquer in System Settings, under Network, Firewall, and under Privacy &amp; Security, Local Network.</source>
        <translation>Erlaube Conquer in den Systemeinstellungen unter Netzwerk, Firewall und unter Datenschutz &amp; Sicherheit, Lokales Netzwerk.</translation>
    </message>
    <message>
        <source>Open the Wi-Fi settings, and choose Turn On Wi-Fi Hotspot, or run “nmcli device wifi hotspot”.</source>
        <translation>Öffne die WLAN-Einstellungen und schalte den WLAN-Hotspot ein, oder starte „nmcli device wifi hotspot“.</translation>
    </message>
</context>
<context>
    <name>HostMenu</name>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>%1 in the room</source>
        <translation>%1 im Raum</translation>
    </message>
    <message>
        <source>Add a code for the Wi-Fi</source>
        <translation>WLAN-Code hinzufügen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Zuschauen</translation>
    </message>
</context>
<context>
    <name>HotspotPrompt</name>
    <message>
        <source>A code for the Wi-Fi</source>
        <translation>Ein Code fürs WLAN</translation>
    </message>
    <message>
        <source>Friends scan it to join your hotspot or Wi-Fi. The password is not saved.</source>
        <translation>Freunde scannen ihn, um in deinen Hotspot oder dein WLAN zu kommen. Das Passwort wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The network&apos;s name</source>
        <translation>Name des Netzwerks</translation>
    </message>
    <message>
        <source>Its password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Hide the code</source>
        <translation>Code ausblenden</translation>
    </message>
</context>
<context>
    <name>Interval</name>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Starts in %1</source>
        <translation>Start in %1</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Los geht&apos;s</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>Friends find you under Nearby games, or enter:</source>
        <translation>Freunde finden dich unter „In der Nähe“ oder tippen:</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>This device is not on a network. Connect to Wi-Fi or start a hotspot.</source>
        <translation>Dieses Gerät ist in keinem Netz. Verbinde es mit einem WLAN oder starte einen Hotspot.</translation>
    </message>
    <message>
        <source>On another network, try: %1</source>
        <translation>In einem anderen Netz: %1</translation>
    </message>
    <message>
        <source>This address works only on this device.</source>
        <translation>Diese Adresse gilt nur auf diesem Gerät.</translation>
    </message>
    <message>
        <source>This device is not on a network, so friends find you only by Bluetooth.</source>
        <translation>Dieses Gerät ist in keinem Netz. Freunde finden dich nur über Bluetooth.</translation>
    </message>
    <message>
        <source>Friends find this room on %1, or enter:</source>
        <translation>Freunde finden diesen Raum auf %1 oder geben ein:</translation>
    </message>
</context>
<context>
    <name>InviteCode</name>
    <message>
        <source>The invite as a QR code</source>
        <translation>Die Einladung als QR-Code</translation>
    </message>
</context>
<context>
    <name>JoinCorner</name>
    <message>
        <source>Join any time</source>
        <translation>Jederzeit einsteigen</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>First the Wi-Fi, on the left</source>
        <translation>Zuerst links das WLAN</translation>
    </message>
    <message>
        <source>The Wi-Fi as a QR code</source>
        <translation>Das WLAN als QR-Code</translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Join a game</source>
        <translation>Spiel beitreten</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>zum Beispiel %1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>The host&apos;s address or invite</source>
        <translation>Adresse oder Einladung des Gastgebers</translation>
    </message>
    <message>
        <source>Your friend sees it in the room that they have opened. You both need to be on the same Wi-Fi or hotspot, unless the room is on a server.</source>
        <translation>Sie steht im Raum, den dein Gegenüber geöffnet hat. Ihr müsst im selben WLAN oder Hotspot sein, außer der Raum liegt auf einem Server.</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>That didn&apos;t work</source>
        <translation>Das ging schief</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The match stopped</source>
        <translation>Partie abgebrochen</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>Kein Platz frei</translation>
    </message>
    <message>
        <source>Not in the room</source>
        <translation>Nicht im Raum</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbindung zu %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>No free place</source>
        <translation>Kein Platz frei</translation>
    </message>
    <message>
        <source>That is a server</source>
        <translation>Das ist ein Server</translation>
    </message>
    <message>
        <source>A new key</source>
        <translation>Ein neuer Schlüssel</translation>
    </message>
    <message>
        <source>Add to my servers</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>See the new key</source>
        <translation>Schlüssel ansehen</translation>
    </message>
    <message>
        <source>Switch Bluetooth on</source>
        <translation>Bluetooth einschalten</translation>
    </message>
    <message>
        <source>Nearly in</source>
        <translation>Gleich drin</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>Warten, bis der Gastgeber dich hereinlässt.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>Level %1 spielen</translation>
    </message>
    <message>
        <source>Best today: %1</source>
        <translation>Heute bestes: %1</translation>
    </message>
    <message>
        <source>The same 20 chains for everyone</source>
        <translation>Dieselben 20 Ketten für alle</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tagesbrett</translation>
    </message>
</context>
<context>
    <name>KeptDraft</name>
    <message>
        <source>Your next edit replaces it.</source>
        <translation>Deine nächste Änderung ersetzt ihn.</translation>
    </message>
    <message>
        <source>The draft cannot be read</source>
        <translation>Der Entwurf kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Arrow keys move, and Space picks up and puts down. G grinds, A arranges, I explains and E ends the turn.</source>
        <translation>Pfeiltasten bewegen, die Leertaste nimmt auf und legt ab. G zermahlt, A stapelt um, I erklärt und E beendet den Zug.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>original</source>
        <extracomment>Translate as &quot;machine&quot; until a person who speaks the language has checked the whole file.</extracomment>
        <translation>machine</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>That is all there is to it.</source>
        <translation>Das ist schon alles.</translation>
    </message>
</context>
<context>
    <name>LevelEnding</name>
    <message>
        <source>Cleared!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Dein Rekord ist %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
</context>
<context>
    <name>LevelSettings</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Helpful colours</source>
        <translation>Hilfreiche Farben</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>LinkCard</name>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und mitspielen</translation>
    </message>
    <message>
        <source>Network %1 of %2</source>
        <translation>Netz %1 von %2</translation>
    </message>
    <message>
        <source>Shows the code for the next network</source>
        <translation>Zeigt den Code für das nächste Netz</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Any phone, nothing to install. Or open:</source>
        <translation>Jedes Handy, ohne Installation. Oder öffne:</translation>
    </message>
    <message>
        <source>No app needed. Or open:</source>
        <translation>Ohne App. Oder öffne:</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Einem Raum beitreten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>Dein Raum</translation>
    </message>
    <message>
        <source>%1&apos;s room</source>
        <translation>Raum von %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>The party starts when everyone is here.</source>
        <translation>Die Party beginnt, wenn alle da sind.</translation>
    </message>
    <message>
        <source>The match starts when everyone is here.</source>
        <translation>Das Spiel beginnt, sobald alle da sind.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start…</source>
        <translation>Warten, bis %1 startet …</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>Play a bot while you wait</source>
        <translation>Solange gegen einen Bot</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Be the big screen</source>
        <translation>Großbildschirm sein</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Go on with round %1</source>
        <translation>Weiter mit Runde %1</translation>
    </message>
    <message>
        <source>Start the party</source>
        <translation>Party starten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>Lore</name>
    <message>
        <source>Swift</source>
        <translation>Flink</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Dornen</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Strikes in the turn in which it is played.</source>
        <translation>Schlägt schon in dem Zug zu, in dem er gespielt wird.</translation>
    </message>
    <message>
        <source>Hits back twice.</source>
        <translation>Schlägt zweimal zurück.</translation>
    </message>
    <message>
        <source>Ignores the first wound that it would take.</source>
        <translation>Ignoriert die erste Wunde, die er erleiden würde.</translation>
    </message>
    <message>
        <source>Leaves a 1/1 Grub when it dies.</source>
        <translation>Hinterlässt beim Tod eine Larve (1/1).</translation>
    </message>
    <message>
        <source>Its strike also deals 1 to the enemy minions in the lanes beside.</source>
        <translation>Sein Schlag fügt auch den gegnerischen Dienern in den Nachbarbahnen 1 Schaden zu.</translation>
    </message>
    <message>
        <source>Heals its owner by %1 whenever it strikes.</source>
        <translation>Heilt seinen Besitzer bei jedem Schlag um %1.</translation>
    </message>
    <message>
        <source>Deal %1 to an enemy minion.</source>
        <translation>%1 Schaden für einen gegnerischen Diener.</translation>
    </message>
    <message>
        <source>Deal %1 to the opponent.</source>
        <translation>%1 Schaden für den Gegner.</translation>
    </message>
    <message>
        <source>Deal %1 to every enemy minion.</source>
        <translation>%1 Schaden für jeden gegnerischen Diener.</translation>
    </message>
    <message>
        <source>Heal yourself by %1.</source>
        <translation>Heile dich um %1.</translation>
    </message>
    <message>
        <source>Give one of your minions +%1/+%1.</source>
        <translation>Gib einem deiner Diener +%1/+%1.</translation>
    </message>
    <message>
        <source>Give one of your minions a shield.</source>
        <translation>Gib einem deiner Diener einen Schild.</translation>
    </message>
    <message>
        <source>A minion that has just arrived strikes this turn.</source>
        <translation>Ein eben gespielter Diener schlägt in diesem Zug zu.</translation>
    </message>
    <message>
        <source>Call a 1/1 Grub, to block if it can.</source>
        <translation>Rufe eine Larve (1/1), die möglichst blockt.</translation>
    </message>
    <message>
        <source>%1, %2 dust</source>
        <translation>%1, %2 Staub</translation>
    </message>
    <message>
        <source>%1, free</source>
        <translation>%1, gratis</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Trichter</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>attack %1, health %2</source>
        <translation>Angriff %1, Leben %2</translation>
    </message>
    <message>
        <source>Call %1 Grubs, to block if they can.</source>
        <translation>Rufe %1 Larven, die möglichst blocken.</translation>
    </message>
    <message>
        <source>An enemy minion loses %1 attack.</source>
        <translation>Ein gegnerischer Diener verliert %1 Angriff.</translation>
    </message>
    <message>
        <source>Give all your minions +%1/+%1.</source>
        <translation>Gib allen deinen Dienern +%1/+%1.</translation>
    </message>
    <message>
        <source>Deal %1 to the minion that it faces.</source>
        <translation>%1 Schaden für den Diener gegenüber.</translation>
    </message>
    <message>
        <source>The minion that it faces loses %1 attack.</source>
        <translation>Der Diener gegenüber verliert %1 Angriff.</translation>
    </message>
    <message>
        <source>Give its neighbours +%1/+%1.</source>
        <translation>Gib seinen Nachbarn +%1/+%1.</translation>
    </message>
    <message>
        <source>Give its neighbours a shield.</source>
        <translation>Gib seinen Nachbarn einen Schild.</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>When played</source>
        <translation>Beim Ausspielen</translation>
    </message>
</context>
<context>
    <name>Loupe</name>
    <message>
        <source>Just arrived</source>
        <translation>Eben gespielt</translation>
    </message>
    <message>
        <source>It hits back now, and strikes from its owner&apos;s next turn.</source>
        <translation>Er schlägt schon zurück und greift ab dem nächsten Zug seines Besitzers an.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>Dealt when it strikes or hits back.</source>
        <translation>Sein Schaden, wenn er zuschlägt oder zurückschlägt.</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Leben %1</translation>
    </message>
    <message>
        <source>Wounds stay, and at 0 it falls.</source>
        <translation>Wunden bleiben, und bei 0 fällt er.</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Über %1</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>%1 marks column %2, row %3</source>
        <translation>%1 setzt auf Spalte %2, Reihe %3</translation>
    </message>
    <message>
        <source>Move taken back</source>
        <translation>Zug zurückgenommen</translation>
    </message>
    <message>
        <source>Tap it again to mark it</source>
        <translation>Tippe noch einmal, um zu setzen</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>oben Mitte</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>Mitte links</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>Mitte rechts</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>unten Mitte</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>Du bist dran, %1</translation>
    </message>
    <message>
        <source>on any board</source>
        <translation>auf jedem Brett</translation>
    </message>
</context>
<context>
    <name>MatchFrame</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Network delay: %1</source>
        <translation>Verzögerung im Netz: %1</translation>
    </message>
    <message>
        <source>Watching. You play in the next match.</source>
        <translation>Du schaust zu und spielst nächste Runde mit.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du schaust zu</translation>
    </message>
    <message>
        <source>%1 is reconnecting, %2 s</source>
        <translation>%1 verbindet sich neu, %2 s</translation>
    </message>
    <message>
        <source>Too busy for Bluetooth</source>
        <translation>Zu viel für Bluetooth</translation>
    </message>
    <message>
        <source>Watching. You play from the next round.</source>
        <translation>Du schaust zu. Ab der nächsten Runde spielst du.</translation>
    </message>
    <message>
        <source>Watching. Your turn comes soon.</source>
        <translation>Du schaust zu. Bald bist du dran.</translation>
    </message>
</context>
<context>
    <name>MatchMenu</name>
    <message>
        <source>The party goes on.</source>
        <translation>Die Party läuft weiter.</translation>
    </message>
    <message>
        <source>The match goes on. Resign to stay for another, or leave the room.</source>
        <translation>Die Partie läuft weiter. Gib auf, um für die nächste zu bleiben, oder verlass den Raum.</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>Das Spiel läuft weiter.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Pause the party</source>
        <translation>Party anhalten</translation>
    </message>
    <message>
        <source>Skip this round</source>
        <translation>Runde überspringen</translation>
    </message>
    <message>
        <source>Play from the next round</source>
        <translation>Nächste Runde mitspielen</translation>
    </message>
    <message>
        <source>Play in the next match</source>
        <translation>Nächste Runde mitspielen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Hereinlassen</translation>
    </message>
    <message>
        <source>Turn them away</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>You lose this match.</source>
        <translation>Du verlierst diese Partie.</translation>
    </message>
    <message>
        <source>Stop waiting?</source>
        <translation>Nicht länger warten?</translation>
    </message>
    <message>
        <source>If you are behind the player whom you remove, you lose this match.</source>
        <translation>Liegst du hinter der Person, die du entfernst, verlierst du diese Partie.</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht länger warten</translation>
    </message>
    <message>
        <source>Skip this round?</source>
        <translation>Runde überspringen?</translation>
    </message>
    <message>
        <source>Nobody gets points for it.</source>
        <translation>Niemand bekommt dafür Punkte.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Skip to the podium</source>
        <translation>Zur Siegerehrung</translation>
    </message>
    <message>
        <source>Close the room?</source>
        <translation>Raum schließen?</translation>
    </message>
    <message>
        <source>Leave the party?</source>
        <translation>Party verlassen?</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>Partie verlassen?</translation>
    </message>
    <message>
        <source>You lose this match, and everyone has to leave.</source>
        <translation>Du verlierst diese Partie, und alle müssen gehen.</translation>
    </message>
    <message>
        <source>Everyone in it will have to leave too.</source>
        <translation>Dann müssen auch alle anderen gehen.</translation>
    </message>
    <message>
        <source>The others play on without you.</source>
        <translation>Die anderen spielen ohne dich weiter.</translation>
    </message>
    <message>
        <source>You lose it, and give up your seat.</source>
        <translation>Du verlierst sie und gibst deinen Platz frei.</translation>
    </message>
    <message>
        <source>%1 takes over as the host.</source>
        <translation>%1 übernimmt den Raum.</translation>
    </message>
    <message>
        <source>Stay paused</source>
        <translation>Angehalten lassen</translation>
    </message>
</context>
<context>
    <name>MatchRow</name>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Zugeschaut</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Party, round %1</source>
        <translation>Party, Runde %1</translation>
    </message>
</context>
<context>
    <name>MatchSetup</name>
    <message>
        <source>Friend</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>Ersetzen?</translation>
    </message>
    <message>
        <source>You already have one called “%1”.</source>
        <translation>Du hast schon etwas mit dem Namen „%1“.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Anderen Namen wählen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>It lands in row %1, place %2.</source>
        <translation>Landet in Reihe %1, Platz %2.</translation>
    </message>
    <message>
        <source>An obstacle is in the way.</source>
        <translation>Ein Hindernis ist im Weg.</translation>
    </message>
    <message>
        <source>It would land too low.</source>
        <translation>Würde zu tief landen.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Reihe %1: %2</translation>
    </message>
    <message>
        <source>Cannon: %1</source>
        <translation>Kanone: %1</translation>
    </message>
    <message>
        <source>It bounces off the wall.</source>
        <translation>Der Schuss prallt von der Wand ab.</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Nearby games</source>
        <translation>In der Nähe</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Schnelles Spiel</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>Enter address</source>
        <translation>Per Adresse</translation>
    </message>
    <message>
        <source>Share this screen</source>
        <translation>Bildschirm teilen</translation>
    </message>
    <message>
        <source>Bluetooth</source>
        <translation>Bluetooth</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Server hinzufügen</translation>
    </message>
</context>
<context>
    <name>NewcomerPrompt</name>
    <message>
        <source>Turn %1 away</source>
        <translation>%1 abweisen</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>%1 hereinlassen</translation>
    </message>
</context>
<context>
    <name>NextGame</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel ändern</translation>
    </message>
    <message>
        <source>About the game</source>
        <translation>Zum Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>all games</source>
        <translation>alle Spiele</translation>
    </message>
    <message>
        <source>%1 games</source>
        <translation>%1 Spiele</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>NextRound</name>
    <message>
        <source>You play from the next round.</source>
        <translation>Du spielst ab der nächsten Runde.</translation>
    </message>
    <message>
        <source>Everyone at one table</source>
        <translation>Alle an einem Tisch</translation>
    </message>
    <message>
        <source>You play %1</source>
        <translation>Du spielst gegen %1</translation>
    </message>
    <message>
        <source>You play a bot</source>
        <translation>Du spielst gegen einen Bot</translation>
    </message>
    <message>
        <source>Your head start: %1</source>
        <translation>Dein Vorsprung: %1</translation>
    </message>
</context>
<context>
    <name>Obstacles</name>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Random height</source>
        <translation>Zufällige Höhe</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove the obstacle</source>
        <translation>Hindernis entfernen</translation>
    </message>
    <message>
        <source>Obstacles destroy a shot. Drag one to move it, and tap it to tune it.</source>
        <translation>Hindernisse zerstören einen Schuss. Ziehe eines, um es zu verschieben, und tippe darauf, um es einzustellen.</translation>
    </message>
    <message>
        <source>Add standard 3</source>
        <translation>3 übliche dazu</translation>
    </message>
</context>
<context>
    <name>OfferScreen</name>
    <message>
        <source>New to %1?</source>
        <translation>Neu bei %1?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Einfach spielen</translation>
    </message>
    <message>
        <source>Learn it by playing. You can skip at any time.</source>
        <translation>Lerne es beim Spielen. Du kannst jederzeit abbrechen.</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Your seat on the server may be held</source>
        <translation>Dein Platz auf dem Server ist vielleicht reserviert</translation>
    </message>
    <message>
        <source>Your seat in %1&apos;s game may be held</source>
        <translation>Dein Platz bei %1 ist vielleicht reserviert</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Don&apos;t rejoin</source>
        <translation>Nicht zurückkehren</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Don&apos;t continue</source>
        <translation>Nicht fortsetzen</translation>
    </message>
    <message>
        <source>Your room is waiting for you</source>
        <translation>Dein Raum wartet auf dich</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
</context>
<context>
    <name>OpenRoomCard</name>
    <message>
        <source>Join %1</source>
        <translation>%1 beitreten</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 da</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>OpeningQuestion</name>
    <message>
        <source>Leave this game?</source>
        <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
        <source>Follow the invite</source>
        <translation>Der Einladung folgen</translation>
    </message>
    <message>
        <source>Open the replay</source>
        <translation>Wiederholung öffnen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>60 seconds</source>
        <translation>60 Sek.</translation>
    </message>
    <message>
        <source>30 chains</source>
        <translation>30 Ketten</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punkte zum Sieg</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Wild</translation>
    </message>
    <message>
        <source>Size to win</source>
        <translation>Größe zum Sieg</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Head start for whoever trails</source>
        <translation>Vorsprung für alle, die zurückliegen</translation>
    </message>
    <message>
        <source>Try each game out first</source>
        <translation>Jedes Spiel erst ausprobieren</translation>
    </message>
    <message>
        <source>Include %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>Big circles eat small ones</source>
        <translation>Große Kreise fressen kleine</translation>
    </message>
    <message>
        <source>The ceiling drops</source>
        <translation>Die Decke sinkt</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>Stetig</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Spare shots too</source>
        <translation>Auch Restschüsse</translation>
    </message>
    <message>
        <source>Only bubbles</source>
        <translation>Nur Blasen</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Lange Ketten</translation>
    </message>
    <message>
        <source>A point a dot</source>
        <translation>Einer pro Punkt</translation>
    </message>
    <message>
        <source>A square clears its whole colour</source>
        <translation>Ein Quadrat räumt seine ganze Farbe ab</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>From nothing</source>
        <translation>Aus dem Nichts</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünf gewinnt</translation>
    </message>
</context>
<context>
    <name>Outage</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu …</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung weg</translation>
    </message>
    <message>
        <source>Trying for %1 s more</source>
        <translation>Wir versuchen es noch %1 s</translation>
    </message>
    <message>
        <source>Waiting for %1 s more</source>
        <translation>Wir warten noch %1 s</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht länger warten</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>You have lost touch with %1. Stay on the same Wi-Fi, and you&apos;ll be back in a moment.</source>
        <translation>Die Verbindung zu %1 ist weg. Bleibt im selben WLAN, dann geht es gleich weiter.</translation>
    </message>
    <message>
        <source>You have lost touch with %1. The match goes on as soon as you are both back on the Wi-Fi.</source>
        <translation>Die Verbindung zu %1 ist weg. Die Partie geht weiter, sobald ihr beide wieder im WLAN seid.</translation>
    </message>
    <message>
        <source>You have lost touch with %1. Check your connection, and you&apos;ll be back in a moment.</source>
        <translation>Die Verbindung zu %1 ist weg. Prüfe deine Verbindung, dann geht es gleich weiter.</translation>
    </message>
    <message>
        <source>%1 has lost touch with the server. The match goes on as soon as they are back.</source>
        <translation>%1 hat die Verbindung zum Server verloren. Die Partie geht weiter, sobald sie wieder steht.</translation>
    </message>
    <message>
        <source>You have lost touch with %1. Stay within a few metres of each other, with Bluetooth on.</source>
        <translation>Die Verbindung zu %1 ist weg. Bleibt wenige Meter beieinander und lasst Bluetooth an.</translation>
    </message>
    <message>
        <source>%1 has lost the connection. The match goes on as soon as they are back.</source>
        <translation>%1 hat die Verbindung verloren. Die Partie geht weiter, sobald sie wieder steht.</translation>
    </message>
    <message>
        <source>If you stop waiting, nobody wins. If you are behind, you lose.</source>
        <translation>Wartest du nicht, gewinnt niemand. Liegst du zurück, verlierst du.</translation>
    </message>
    <message>
        <source>You have lost touch with most of the room. Stay on the same Wi-Fi, and you&apos;ll be back in a moment.</source>
        <translation>Du hast die Verbindung zu den meisten im Raum verloren. Bleib im selben WLAN, dann bist du gleich zurück.</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The leader has paused the party.</source>
        <translation>Die Party wurde angehalten.</translation>
    </message>
    <message>
        <source>A bot is playing for you</source>
        <translation>Ein Bot spielt für dich</translation>
    </message>
    <message>
        <source>It scores nothing. Touch the screen or press a key to play on.</source>
        <translation>Er holt keine Punkte. Tippe oder drück eine Taste, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Try it out</source>
        <translation>Probier es aus</translation>
    </message>
    <message>
        <source>Ten seconds that don&apos;t count</source>
        <translation>Zehn Sekunden, die nicht zählen</translation>
    </message>
    <message>
        <source>Your head start: %1</source>
        <translation>Dein Vorsprung: %1</translation>
    </message>
    <message>
        <source>Now for real</source>
        <translation>Jetzt zählt&apos;s</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>Bin wieder da</translation>
    </message>
    <message>
        <source>The host has lost touch with the players.</source>
        <translation>Der Gastgeber hat die Verbindung zu den Spielern verloren.</translation>
    </message>
    <message>
        <source>A bot finished for you, and only your own play scores.</source>
        <translation>Ein Bot hat für dich zu Ende gespielt. Punkte gibt es nur für dein eigenes Spiel.</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Der Bot gewinnt</translation>
    </message>
</context>
<context>
    <name>Overwrite</name>
    <message>
        <source>Replace it?</source>
        <translation>Ersetzen?</translation>
    </message>
    <message>
        <source>The saved “%1” is not the one that you began with.</source>
        <translation>Unter „%1“ ist nicht mehr das gespeichert, womit du angefangen hast.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Anderen Namen wählen</translation>
    </message>
</context>
<context>
    <name>OwnChoices</name>
    <message>
        <source>Friends see you as %1</source>
        <translation>Freunde sehen dich als %1</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
</context>
<context>
    <name>OwnScreen</name>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
</context>
<context>
    <name>PartyPage</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>PartyTile</name>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>2 to 16 friends, nothing to install</source>
        <translation>2 bis 16 Freunde, ohne Installation</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Raum eröffnen</translation>
    </message>
</context>
<context>
    <name>PastPartyScreen</name>
    <message>
        <source>Back to History</source>
        <translation>Zum Verlauf</translation>
    </message>
    <message>
        <source>Take the party up again</source>
        <translation>Die Party fortsetzen</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message numerus="yes">
        <source>Waiting for %n player(s)</source>
        <translation>
            <numerusform>Warte auf %n Person</numerusform>
            <numerusform>Warte auf %n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>Remove bots</source>
        <translation>Bots entfernen</translation>
    </message>
    <message>
        <source>%1 in the room</source>
        <translation>%1 im Raum</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Dein Team</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
</context>
<context>
    <name>Performance</name>
    <message>
        <source>%1 B/s</source>
        <translation>%1 B/s</translation>
    </message>
    <message>
        <source>%1 kB/s</source>
        <translation>%1 kB/s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Bildzeit</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Worst frame</source>
        <translation>Längstes Bild</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>Paketverlust</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
</context>
<context>
    <name>PersonTile</name>
    <message>
        <source>Too busy for Bluetooth</source>
        <translation>Zu viel für Bluetooth</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Change your character</source>
        <translation>Deine Figur ändern</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Away, %1 s</source>
        <translation>Weg, %1 s</translation>
    </message>
    <message>
        <source>Being removed</source>
        <translation>Wird entfernt</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Setzt aus</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Großbildschirm</translation>
    </message>
</context>
<context>
    <name>Picking</name>
    <message>
        <source>Not yet. Follow the golden marks.</source>
        <translation>Noch nicht. Folge den goldenen Marken.</translation>
    </message>
    <message>
        <source>Pick a card first, and then the grinder</source>
        <translation>Wähle erst eine Karte, dann die Mühle</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Near lane %1</source>
        <translation>Vordere Bahn %1</translation>
    </message>
    <message>
        <source>Far lane %1</source>
        <translation>Hintere Bahn %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>just arrived</source>
        <translation>eben gespielt</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>Plate</name>
    <message>
        <source>%1, with %2: health %3, dust %4 of %5, %6 in the deck</source>
        <translation>%1, mit %2: Leben %3, Staub %4 von %5, %6 im Deck</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Restzeit: %1</translation>
    </message>
    <message>
        <source>+%1 for going second</source>
        <translation>+%1 als Zweiter</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Best solo %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>PracticeScreen</name>
    <message>
        <source>You are called back when the room&apos;s match starts.</source>
        <translation>Du wirst geholt, sobald die Partie im Raum beginnt.</translation>
    </message>
</context>
<context>
    <name>ProfileScreen</name>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Your character</source>
        <translation>Deine Figur</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Daily · %1</source>
        <translation>Täglich · %1</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the daily board</source>
        <translation>Tagesbrett spielen</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
</context>
<context>
    <name>PyramidCard</name>
    <message>
        <source>A covered card</source>
        <translation>Eine bedeckte Karte</translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation>Eine verborgene Karte</translation>
    </message>
</context>
<context>
    <name>PyramidLog</name>
    <message>
        <source>You get a new pyramid</source>
        <translation>Du bekommst eine neue Pyramide</translation>
    </message>
    <message>
        <source>%1 gets a new pyramid</source>
        <translation>%1 bekommt eine neue Pyramide</translation>
    </message>
    <message>
        <source>You grind %1</source>
        <translation>Du zermahlst %1</translation>
    </message>
    <message>
        <source>%1 grinds a card</source>
        <translation>%1 zermahlt eine Karte</translation>
    </message>
    <message>
        <source>You play %1</source>
        <translation>Du spielst %1</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 spielt %2</translation>
    </message>
    <message>
        <source>You use %1</source>
        <translation>Du nutzt %1</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 nutzt %2</translation>
    </message>
    <message>
        <source>You restack your pyramid</source>
        <translation>Du stapelst um</translation>
    </message>
    <message>
        <source>%1 restacks the pyramid</source>
        <translation>%1 stapelt um</translation>
    </message>
    <message>
        <source>You shuffle your deck</source>
        <translation>Du mischst dein Deck</translation>
    </message>
    <message>
        <source>%1 shuffles the deck</source>
        <translation>%1 mischt das Deck</translation>
    </message>
    <message>
        <source>You shuffle your pyramid</source>
        <translation>Du mischst deine Pyramide</translation>
    </message>
    <message>
        <source>%1 shuffles the pyramid</source>
        <translation>%1 mischt die Pyramide</translation>
    </message>
    <message>
        <source>%1 strikes</source>
        <translation>%1 schlägt zu</translation>
    </message>
    <message>
        <source>%1 fights %2</source>
        <translation>%1 kämpft gegen %2</translation>
    </message>
    <message>
        <source>A shield saves %1</source>
        <translation>Ein Schild rettet %1</translation>
    </message>
    <message>
        <source>You lose %1 health</source>
        <translation>Du verlierst %1 Leben</translation>
    </message>
    <message>
        <source>%1 loses %2 health</source>
        <translation>%1 verliert %2 Leben</translation>
    </message>
    <message>
        <source>You heal by %1</source>
        <translation>Du heilst %1 Leben</translation>
    </message>
    <message>
        <source>%1 heals by %2</source>
        <translation>%1 heilt %2 Leben</translation>
    </message>
    <message>
        <source>%1 falls</source>
        <translation>%1 fällt</translation>
    </message>
    <message>
        <source>A %1 hatches</source>
        <translation>%1 schlüpft</translation>
    </message>
    <message>
        <source>Your last turn timed out</source>
        <translation>Dein letzter Zug ist abgelaufen</translation>
    </message>
    <message>
        <source>%1 let a turn time out</source>
        <translation>%1 hat einen Zug ablaufen lassen</translation>
    </message>
    <message>
        <source>You cast %1</source>
        <translation>Du wirkst %1</translation>
    </message>
    <message>
        <source>%1 casts %2</source>
        <translation>%1 wirkt %2</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>QuickWait</name>
    <message>
        <source>Finding a player…</source>
        <translation>Suche Mitspieler …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Ask a friend on the same Wi-Fi or hotspot to choose %1 and then Quick match. The match starts by itself.</source>
        <translation>Bitte jemanden im selben WLAN oder Hotspot, %1 und dann „Schnelles Spiel“ zu wählen. Die Partie beginnt von selbst.</translation>
    </message>
    <message>
        <source>You are in the queue for %1 on %2. The match starts by itself.</source>
        <translation>Du stehst auf %2 in der Warteschlange für %1. Die Partie beginnt von selbst.</translation>
    </message>
    <message>
        <source>Ask a friend close by to switch Bluetooth on, and to choose %1 and then Quick match. The match starts by itself.</source>
        <translation>Bitte jemanden in der Nähe, Bluetooth einzuschalten und %1 und dann „Schnelles Spiel“ zu wählen. Die Partie beginnt von selbst.</translation>
    </message>
    <message>
        <source>Play a bot while you wait</source>
        <translation>Solange gegen einen Bot</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>The scores through the match</source>
        <translation>Die Punktestände im Verlauf der Partie</translation>
    </message>
</context>
<context>
    <name>RankChip</name>
    <message>
        <source>%1. %2, size %3</source>
        <translation>%1. %2, Größe %3</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>ReactionBar</name>
    <message>
        <source>Say “%1”</source>
        <translation>„%1“ sagen</translation>
    </message>
    <message>
        <source>React</source>
        <translation>Reagieren</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The host has left.</source>
        <translation>Der Gastgeber ist gegangen.</translation>
    </message>
    <message>
        <source>%1 didn&apos;t answer. Are you both on the same Wi-Fi?</source>
        <translation>%1 hat nicht geantwortet. Seid ihr beide im selben WLAN?</translation>
    </message>
    <message>
        <source>There is no bot “%1”. The bots are %2.</source>
        <translation>Es gibt keinen Bot „%1“. Die Bots sind %2.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>Es gibt kein Spiel „%1“. Die Spiele sind: %2.</translation>
    </message>
    <message>
        <source>That game is full.</source>
        <translation>Dieses Spiel ist voll.</translation>
    </message>
    <message>
        <source>%1 has no undo.</source>
        <translation>Bei %1 lässt sich nichts zurücknehmen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>That is too many moves at once.</source>
        <translation>Das sind zu viele Züge auf einmal.</translation>
    </message>
    <message>
        <source>That move was withdrawn.</source>
        <translation>Dieser Zug wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>“%1” cannot be set here.</source>
        <translation>„%1“ lässt sich hier nicht einstellen.</translation>
    </message>
    <message>
        <source>There is no setting “%1”. The settings are %2.</source>
        <translation>Es gibt keine Einstellung „%1“. Die Einstellungen sind %2.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>You are not playing in this match.</source>
        <translation>Du spielst in dieser Partie nicht mit.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>%1 left the match.</source>
        <translation>%1 hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>board cannot hold “%1” there. A dot is one of R G B Y P O, followed by * for freeze or ? for confuse.</source>
        <translation>board darf dort kein „%1“ enthalten. Ein Punkt ist R, G, B, Y, P oder O, gefolgt von * für Frost oder ? für Wirbel.</translation>
    </message>
    <message>
        <source>board row %1 has a length of %2, but the first has a length of %3.</source>
        <translation>Zeile %1 von board hat die Länge %2, die erste aber die Länge %3.</translation>
    </message>
    <message>
        <source>board needs at least two dots, in at most %1 rows and %1 columns.</source>
        <translation>board braucht mindestens zwei Punkte, in höchstens %1 Zeilen und %1 Spalten.</translation>
    </message>
    <message>
        <source>You are frozen.</source>
        <translation>Du bist eingefroren.</translation>
    </message>
    <message>
        <source>You have used all your chains.</source>
        <translation>Du hast alle Ketten verbraucht.</translation>
    </message>
    <message>
        <source>You are already drawing a chain.</source>
        <translation>Du ziehst schon eine Kette.</translation>
    </message>
    <message>
        <source>You are not drawing a chain.</source>
        <translation>Du ziehst gerade keine Kette.</translation>
    </message>
    <message>
        <source>The loop is closed. Let go to clear it.</source>
        <translation>Der Ring ist geschlossen. Lass los, um ihn abzuräumen.</translation>
    </message>
    <message>
        <source>That dot is not next to the end of your chain.</source>
        <translation>Dieser Punkt liegt nicht neben dem Ende deiner Kette.</translation>
    </message>
    <message>
        <source>That dot is another colour.</source>
        <translation>Dieser Punkt hat eine andere Farbe.</translation>
    </message>
    <message>
        <source>That dot is already in your chain.</source>
        <translation>Dieser Punkt ist schon in deiner Kette.</translation>
    </message>
    <message>
        <source>There is no dot at %1 %2.</source>
        <translation>Bei %1 %2 ist kein Punkt.</translation>
    </message>
    <message>
        <source>That dot has moved.</source>
        <translation>Dieser Punkt ist weitergefallen.</translation>
    </message>
    <message>
        <source>%1 has taken that dot.</source>
        <translation>%1 hält diesen Punkt schon.</translation>
    </message>
    <message>
        <source>All the chains are used.</source>
        <translation>Alle Ketten sind verbraucht.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>No move is left on the board.</source>
        <translation>Auf dem Feld ist kein Zug mehr möglich.</translation>
    </message>
    <message>
        <source>Type the address that your friend&apos;s screen shows.</source>
        <translation>Gib die Adresse ein, die der andere Bildschirm zeigt.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like 192.168.1.20, or like 192.168.1.20:4000 with a port from 1 to 65535.</source>
        <translation>„%1“ ist keine Adresse. Sie sieht aus wie 192.168.1.20 oder wie 192.168.1.20:4000, mit einem Port von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Port %1 is already in use. Close the program that has it, or pick another.</source>
        <translation>Port %1 ist schon belegt. Beende das Programm, das ihn nutzt, oder wähle einen anderen.</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened: %2.</source>
        <translation>Port %1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>Your copy of Conquer is too old for that game. Update it to join.</source>
        <translation>Dein Conquer ist zu alt für dieses Spiel. Aktualisiere es, um beizutreten.</translation>
    </message>
    <message>
        <source>The host&apos;s copy of Conquer is too old. Ask them to update it.</source>
        <translation>Das Conquer des Gastgebers ist zu alt und muss aktualisiert werden.</translation>
    </message>
    <message>
        <source>%1 sent something that is not a game of Conquer (%2).</source>
        <translation>%1 hat etwas gesendet, das kein Conquer-Spiel ist (%2).</translation>
    </message>
    <message>
        <source>The host stopped answering. Are you both still on the same Wi-Fi?</source>
        <translation>Der Gastgeber antwortet nicht mehr. Seid ihr noch beide im selben WLAN?</translation>
    </message>
    <message>
        <source>No device called “%1” was found. Check the address.</source>
        <translation>Ein Gerät namens „%1“ wurde nicht gefunden. Prüfe die Adresse.</translation>
    </message>
    <message>
        <source>%1 refused the connection. Check the address, and that your friend is hosting a game.</source>
        <translation>%1 hat die Verbindung abgelehnt. Prüfe die Adresse und ob dort ein Spiel eröffnet ist.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached. Are you both on the same Wi-Fi?</source>
        <translation>%1 ist nicht erreichbar. Seid ihr beide im selben WLAN?</translation>
    </message>
    <message>
        <source>%1 closed the connection. Is that the right address and port?</source>
        <translation>%1 hat die Verbindung beendet. Stimmen Adresse und Port?</translation>
    </message>
    <message>
        <source>The host&apos;s copy of Conquer is too old for that.</source>
        <translation>Dafür ist das Conquer des Gastgebers zu alt.</translation>
    </message>
    <message>
        <source>The match has not begun yet.</source>
        <translation>Die Partie hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Du schaust nur zu.</translation>
    </message>
    <message>
        <source>Seat %1 is not yours.</source>
        <translation>Platz %1 gehört dir nicht.</translation>
    </message>
    <message>
        <source>The match is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>Hints are only for matches on one device.</source>
        <translation>Tipps gibt es nur bei Partien an einem Gerät.</translation>
    </message>
    <message>
        <source>There is nothing to do just now.</source>
        <translation>Gerade gibt es nichts zu tun.</translation>
    </message>
    <message>
        <source>The match is not over yet.</source>
        <translation>Die Partie ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>Undo is only for matches on one device.</source>
        <translation>Zurücknehmen geht nur bei Partien an einem Gerät.</translation>
    </message>
    <message>
        <source>Only a match on one device can be paused.</source>
        <translation>Nur eine Partie an einem Gerät lässt sich anhalten.</translation>
    </message>
    <message>
        <source>This room&apos;s clock runs by itself.</source>
        <translation>Die Uhr dieses Raums läuft von selbst.</translation>
    </message>
    <message>
        <source>A match cannot last that long.</source>
        <translation>So lange kann eine Partie nicht dauern.</translation>
    </message>
    <message>
        <source>The host could not read a message from this app (%1).</source>
        <translation>Der Gastgeber konnte eine Nachricht dieser App nicht lesen (%1).</translation>
    </message>
    <message>
        <source>%1 is for %2 to %3 players, not %4.</source>
        <translation>%1 ist für %2 bis %3 Personen, nicht für %4.</translation>
    </message>
    <message>
        <source>A guest can take only one seat.</source>
        <translation>Ein Gast kann nur einen Platz belegen.</translation>
    </message>
    <message>
        <source>The target of %1 was reached.</source>
        <translation>Das Ziel von %1 ist erreicht.</translation>
    </message>
    <message>
        <source>That room has a code. Ask the host for it.</source>
        <translation>Dieser Raum hat einen Code. Frag den Gastgeber danach.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Der Gastgeber hat dich aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>There is no network interface “%1”. This device has %2.</source>
        <translation>Es gibt keine Netzwerkschnittstelle „%1“. Dieses Gerät hat %2.</translation>
    </message>
    <message>
        <source>That invite is cut short or mistyped. Ask for it again.</source>
        <translation>Diese Einladung ist unvollständig oder vertippt. Lass sie dir noch einmal geben.</translation>
    </message>
    <message>
        <source>A message could not be read (%1).</source>
        <translation>Eine Nachricht war nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>This app sent the host too many messages at once.</source>
        <translation>Diese App hat dem Gastgeber zu viele Nachrichten auf einmal geschickt.</translation>
    </message>
    <message>
        <source>You are back.</source>
        <translation>Du bist wieder da.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist dazugekommen.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ist wieder da.</translation>
    </message>
    <message>
        <source>%1 is watching.</source>
        <translation>%1 schaut zu.</translation>
    </message>
    <message>
        <source>%1 has left the room.</source>
        <translation>%1 hat den Raum verlassen.</translation>
    </message>
    <message>
        <source>The connection was lost. Trying to get back in for %1 s.</source>
        <translation>Die Verbindung ist abgerissen. Wir versuchen es noch %1 s.</translation>
    </message>
    <message>
        <source>Paused: %1 has lost the connection. Waiting for up to %2 s.</source>
        <translation>Pause: %1 hat die Verbindung verloren. Wir warten noch bis zu %2 s.</translation>
    </message>
    <message>
        <source>%1 has lost the connection. Their seat is held for %2 s.</source>
        <translation>%1 hat die Verbindung verloren. Der Platz bleibt %2 s reserviert.</translation>
    </message>
    <message>
        <source>This app took too long to say hello.</source>
        <translation>Diese App hat zu lange gebraucht, um sich zu melden.</translation>
    </message>
    <message>
        <source>That room has closed.</source>
        <translation>Dieser Raum ist geschlossen.</translation>
    </message>
    <message>
        <source>The room at %1 is not the one that you were invited to. Ask for a new invite.</source>
        <translation>Der Raum bei %1 ist nicht der, in den du eingeladen wurdest. Bitte um eine neue Einladung.</translation>
    </message>
    <message>
        <source>%1 has too many connections. Try again in a moment.</source>
        <translation>%1 hat zu viele Verbindungen. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>A room code is at most %1 ordinary characters.</source>
        <translation>Ein Raumcode hat höchstens %1 gewöhnliche Zeichen.</translation>
    </message>
    <message>
        <source>There were too many wrong codes. Try again in %1 s.</source>
        <translation>Es gab zu viele falsche Codes. Versuch es in %1 s noch einmal.</translation>
    </message>
    <message>
        <source>That is not the room&apos;s code.</source>
        <translation>Das ist nicht der Code dieses Raums.</translation>
    </message>
    <message>
        <source>This app fell too far behind the host.</source>
        <translation>Diese App ist zu weit hinter den Gastgeber zurückgefallen.</translation>
    </message>
    <message>
        <source>Your seat is now played from another copy of Conquer.</source>
        <translation>Auf deinem Platz wird jetzt aus einem anderen Conquer gespielt.</translation>
    </message>
    <message>
        <source>You were away for too long, and your place was given up.</source>
        <translation>Du warst zu lange weg, und dein Platz wurde freigegeben.</translation>
    </message>
    <message>
        <source>That game has as many spectators as it can take.</source>
        <translation>Dieses Spiel hat keinen Platz für weitere Zuschauer.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Das kann nur der Gastgeber.</translation>
    </message>
    <message>
        <source>%1 has another version of Conquer, and can&apos;t play that with you.</source>
        <translation>%1 hat eine andere Version von Conquer und kann das nicht mit dir spielen.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>There is nobody to remove.</source>
        <translation>Es gibt niemanden zu entfernen.</translation>
    </message>
    <message>
        <source>%1 is reconnecting. Wait, or remove them.</source>
        <translation>%1 verbindet sich neu. Warte oder entferne die Person.</translation>
    </message>
    <message>
        <source>There are too few players. Wait for a friend, or add a bot.</source>
        <translation>Ihr seid zu wenige. Warte auf jemanden oder füge einen Bot hinzu.</translation>
    </message>
    <message>
        <source>The reactions are %1.</source>
        <translation>Die Reaktionen sind %1.</translation>
    </message>
    <message>
        <source>That is too many reactions at once.</source>
        <translation>Das sind zu viele Reaktionen auf einmal.</translation>
    </message>
    <message>
        <source>You have a seat already.</source>
        <translation>Du hast schon einen Platz.</translation>
    </message>
    <message>
        <source>Only part of the connection still works.</source>
        <translation>Die Verbindung funktioniert nur noch teilweise.</translation>
    </message>
    <message>
        <source>Too many are joining at once. Try again in a moment.</source>
        <translation>Zu viele treten gleichzeitig bei. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Das Feld ist schon belegt.</translation>
    </message>
    <message>
        <source>Three in a row.</source>
        <translation>Drei in einer Reihe.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Spielfeld ist voll.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Conquer, and is left as it is.</source>
        <translation>%1 stammt aus einer neueren Version von Conquer und bleibt unverändert.</translation>
    </message>
    <message>
        <source>There is no unfinished match to continue.</source>
        <translation>Es gibt keine angefangene Partie, die du fortsetzen kannst.</translation>
    </message>
    <message>
        <source>There is no match %1 in your history.</source>
        <translation>In deinem Verlauf gibt es keine Partie %1.</translation>
    </message>
    <message>
        <source>Another copy of Conquer is playing that match.</source>
        <translation>Diese Partie läuft gerade in einem anderen Fenster von Conquer.</translation>
    </message>
    <message>
        <source>That replay is from a newer version of Conquer. Update to watch it.</source>
        <translation>Diese Wiederholung stammt aus einer neueren Version von Conquer. Aktualisiere, um sie anzusehen.</translation>
    </message>
    <message>
        <source>That replay is damaged (%1).</source>
        <translation>Diese Wiederholung ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a replay from Conquer.</source>
        <translation>%1 ist keine Wiederholung aus Conquer.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Conquer. Update to watch it.</source>
        <translation>%1 stammt aus einer neueren Version von Conquer. Aktualisiere, um die Partie anzusehen.</translation>
    </message>
    <message>
        <source>%1 is cut short or has been altered.</source>
        <translation>%1 ist unvollständig oder wurde verändert.</translation>
    </message>
    <message>
        <source>Race to %1, %2 colours, loops</source>
        <translation>Rennen bis %1, %2 Farben, Schleifen</translation>
    </message>
    <message>
        <source>Race to %1, %2 colours</source>
        <translation>Rennen bis %1, %2 Farben</translation>
    </message>
    <message>
        <source>60 seconds, %1 colours, loops</source>
        <translation>60 Sekunden, %1 Farben, Schleifen</translation>
    </message>
    <message>
        <source>60 seconds, %1 colours</source>
        <translation>60 Sekunden, %1 Farben</translation>
    </message>
    <message>
        <source>30 chains, %1 colours, loops</source>
        <translation>30 Ketten, %1 Farben, Schleifen</translation>
    </message>
    <message>
        <source>30 chains, %1 colours</source>
        <translation>30 Ketten, %1 Farben</translation>
    </message>
    <message>
        <source>%1 is for %2 players, not %3.</source>
        <translation>%1 ist für %2 Personen, nicht für %3.</translation>
    </message>
    <message>
        <source>Its beginning is no longer in your history.</source>
        <translation>Ihr Anfang ist nicht mehr in deinem Verlauf.</translation>
    </message>
    <message>
        <source>It could not be recorded.</source>
        <translation>Sie konnte nicht aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>“%1” is built in. Choose another name.</source>
        <translation>„%1“ ist eingebaut. Wähl einen anderen Namen.</translation>
    </message>
    <message>
        <source>Nothing is called “%1” here.</source>
        <translation>Hier heißt nichts „%1“.</translation>
    </message>
    <message>
        <source>That is XML, but not a deck from Cockatrice.</source>
        <translation>Das ist XML, aber kein Deck aus Cockatrice.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>That is larger than the limit of 1 MB.</source>
        <translation>Das ist größer als die erlaubten 1 MB.</translation>
    </message>
    <message>
        <source>This match is not being recorded.</source>
        <translation>Diese Partie wird nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>That match could not be kept.</source>
        <translation>Die Partie konnte nicht behalten werden.</translation>
    </message>
    <message>
        <source>Give it a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>A name may be at most %1 characters long.</source>
        <translation>Ein Name darf höchstens %1 Zeichen lang sein.</translation>
    </message>
    <message>
        <source>That %1 cannot be played.</source>
        <translation>Das ist nicht spielbar (%1).</translation>
    </message>
    <message>
        <source>“%1” is built in, and cannot be deleted.</source>
        <translation>„%1“ ist eingebaut und kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>You already have one called “%1”.</source>
        <translation>Du hast schon etwas mit dem Namen „%1“.</translation>
    </message>
    <message>
        <source>You can keep at most %1. Delete some first.</source>
        <translation>Du kannst höchstens %1 behalten. Lösch zuerst einige.</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Wachse auf %1</translation>
    </message>
    <message>
        <source>Line %1: this level has nothing to clear that hangs from the ceiling.</source>
        <translation>Zeile %1: In diesem Level hängt nichts zum Abräumen an der Decke.</translation>
    </message>
    <message>
        <source>There is nothing to clear. Hang some bubbles from the ceiling.</source>
        <translation>Es gibt nichts abzuräumen. Häng ein paar Blasen an die Decke.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. The colours are R G B Y P O C W.</source>
        <translation>„%1“ ist keine Farbe. Es gibt R G B Y P O C W.</translation>
    </message>
    <message>
        <source>The queue may hold at most %1 colours.</source>
        <translation>Die Reihenfolge darf höchstens %1 Farben enthalten.</translation>
    </message>
    <message>
        <source>There is no level in that.</source>
        <translation>Darin steht kein Level.</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>Zeile %1:</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ steht doppelt da.</translation>
    </message>
    <message>
        <source>A level has no setting “%1”. Its settings are %2.</source>
        <translation>Ein Level hat keine Einstellung „%1“. Es gibt %2.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. The cells are %2.</source>
        <translation>„%1“ ist kein Feld. Es gibt %2.</translation>
    </message>
    <message>
        <source>The first row must have %1 to %2 cells, not %3.</source>
        <translation>Die erste Reihe braucht %1 bis %2 Felder, nicht %3.</translation>
    </message>
    <message>
        <source>A level has at most %1 rows.</source>
        <translation>Ein Level hat höchstens %1 Reihen.</translation>
    </message>
    <message>
        <source>This row must have %1 cells, not %2.</source>
        <translation>Diese Reihe braucht %1 Felder, nicht %2.</translation>
    </message>
    <message>
        <source>No rows of bubbles follow. Settings go above the rows.</source>
        <translation>Es folgen keine Blasen. Einstellungen stehen über den Reihen.</translation>
    </message>
    <message>
        <source>A level from Frozen Bubble has %1 rows, not %2.</source>
        <translation>Ein Level aus Frozen Bubble hat %1 Reihen, nicht %2.</translation>
    </message>
    <message>
        <source>A file may hold at most 1,000 levels.</source>
        <translation>Eine Datei darf höchstens 1.000 Level enthalten.</translation>
    </message>
    <message>
        <source>“%1” says nothing about an obstacle. Write none, standard, or figures such as x=6 y=12 length=2 sweep=3.</source>
        <translation>„%1“ beschreibt kein Hindernis. Schreib none, standard oder Werte wie x=6 y=12 length=2 sweep=3.</translation>
    </message>
    <message>
        <source>An obstacle&apos;s %1 must be from %2 to %3, not “%4”.</source>
        <translation>Bei einem Hindernis muss %1 zwischen %2 und %3 liegen, nicht bei „%4“.</translation>
    </message>
    <message>
        <source>An obstacle needs both x and y.</source>
        <translation>Ein Hindernis braucht x und y.</translation>
    </message>
    <message>
        <source>A level may have at most %1 obstacles.</source>
        <translation>Ein Level darf höchstens %1 Hindernisse haben.</translation>
    </message>
    <message>
        <source>No shots are left.</source>
        <translation>Es sind keine Schüsse mehr übrig.</translation>
    </message>
    <message>
        <source>The time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>The cannon turns at most 80 degrees to either side.</source>
        <translation>Die Kanone dreht sich höchstens 80 Grad zu jeder Seite.</translation>
    </message>
    <message>
        <source>You have no shots left.</source>
        <translation>Du hast keine Schüsse mehr.</translation>
    </message>
    <message>
        <source>The grid is clear.</source>
        <translation>Alles ist abgeräumt.</translation>
    </message>
    <message>
        <source>Level “%1”</source>
        <translation>Level „%1“</translation>
    </message>
    <message>
        <source>You are at full health.</source>
        <translation>Du hast volles Leben.</translation>
    </message>
    <message>
        <source>All your places are taken.</source>
        <translation>Alle deine Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>There is no enemy minion.</source>
        <translation>Es gibt keinen gegnerischen Diener.</translation>
    </message>
    <message>
        <source>That minion has a shield already.</source>
        <translation>Dieser Diener hat schon einen Schild.</translation>
    </message>
    <message>
        <source>That minion is ready already.</source>
        <translation>Dieser Diener ist schon bereit.</translation>
    </message>
    <message>
        <source>That deck names no champion, so it has %1.</source>
        <translation>Das Deck nennt keinen Champion und bekommt %1.</translation>
    </message>
    <message>
        <source>Pyramid has no sideboard, so those cards are left out.</source>
        <translation>Pyramid hat kein Sideboard, darum fehlen diese Karten.</translation>
    </message>
    <message>
        <source>There is no champion “%1”. Did you mean %2?</source>
        <translation>Es gibt keinen Champion „%1“. Meinst du %2?</translation>
    </message>
    <message>
        <source>A deck has only one champion.</source>
        <translation>Ein Deck hat nur einen Champion.</translation>
    </message>
    <message>
        <source>There is no card “%1”. Did you mean %2?</source>
        <translation>Es gibt keine Karte „%1“. Meinst du %2?</translation>
    </message>
    <message>
        <source>A count cannot be less than 0.</source>
        <translation>Eine Anzahl kann nicht kleiner als 0 sein.</translation>
    </message>
    <message>
        <source>The deck has no champion.</source>
        <translation>Das Deck hat keinen Champion.</translation>
    </message>
    <message>
        <source>A deck needs at least %1 cards, and this has %2.</source>
        <translation>Ein Deck braucht mindestens %1 Karten, dieses hat %2.</translation>
    </message>
    <message>
        <source>A deck may have at most %1 cards, and this has %2.</source>
        <translation>Ein Deck darf höchstens %1 Karten haben, dieses hat %2.</translation>
    </message>
    <message>
        <source>%1 is in it %2 times, and the most is %3.</source>
        <translation>%1 ist %2-mal enthalten, erlaubt sind %3.</translation>
    </message>
    <message>
        <source>Needs %1 dust, you have %2.</source>
        <translation>Kostet %1 Staub, du hast %2.</translation>
    </message>
    <message>
        <source>That card is your opponent&apos;s.</source>
        <translation>Diese Karte gehört deinem Gegenüber.</translation>
    </message>
    <message>
        <source>Card %1 is not in your pyramid.</source>
        <translation>Karte %1 liegt nicht in deiner Pyramide.</translation>
    </message>
    <message>
        <source>That card is covered.</source>
        <translation>Diese Karte ist verdeckt.</translation>
    </message>
    <message>
        <source>You can grind only once a turn.</source>
        <translation>Du kannst nur einmal pro Zug zermahlen.</translation>
    </message>
    <message>
        <source>That place is taken.</source>
        <translation>Dieser Platz ist besetzt.</translation>
    </message>
    <message>
        <source>The abilities of %1 are %2 and %3.</source>
        <translation>Die Fähigkeiten von %1 sind %2 und %3.</translation>
    </message>
    <message>
        <source>You can use %1 only once a turn.</source>
        <translation>Du kannst %1 nur einmal pro Zug einsetzen.</translation>
    </message>
    <message>
        <source>%1 takes no target.</source>
        <translation>%1 braucht kein Ziel.</translation>
    </message>
    <message>
        <source>%1 needs one of your own minions.</source>
        <translation>%1 braucht einen deiner Diener.</translation>
    </message>
    <message>
        <source>%1 needs an enemy minion.</source>
        <translation>%1 braucht einen gegnerischen Diener.</translation>
    </message>
    <message>
        <source>You can arrange only once a turn.</source>
        <translation>Du kannst nur einmal pro Zug umstapeln.</translation>
    </message>
    <message>
        <source>You have no cards left.</source>
        <translation>Du hast keine Karten mehr.</translation>
    </message>
    <message>
        <source>Your pyramid has that shape already.</source>
        <translation>Deine Pyramide hat diese Form schon.</translation>
    </message>
    <message>
        <source>You can shuffle your deck only once a match.</source>
        <translation>Du kannst dein Deck nur einmal pro Partie mischen.</translation>
    </message>
    <message>
        <source>%1 has no health left.</source>
        <translation>%1 hat kein Leben mehr.</translation>
    </message>
    <message>
        <source>%1 has run out of cards.</source>
        <translation>%1 hat keine Karten mehr.</translation>
    </message>
    <message>
        <source>%1 can&apos;t play that:</source>
        <translation>%1 kann das nicht spielen:</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Join three of a colour to pop them.</source>
        <translation>Bring drei Blasen einer Farbe zusammen, dann platzen sie.</translation>
    </message>
    <message>
        <source>Hanging by a thread</source>
        <translation>Am seidenen Faden</translation>
    </message>
    <message>
        <source>Whatever no longer hangs from the ceiling falls.</source>
        <translation>Was nicht mehr an der Decke hängt, fällt.</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Um die Ecke</translation>
    </message>
    <message>
        <source>Bounce a shot off the wall to get behind.</source>
        <translation>Über die Wand kommst du dahinter.</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Wimpel</translation>
    </message>
    <message>
        <source>Swap when the next bubble suits you better.</source>
        <translation>Tausch, wenn die nächste Blase besser passt.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Aim high: one good shot can drop a whole band.</source>
        <translation>Ziel hoch: Ein guter Schuss lässt ein ganzes Band fallen.</translation>
    </message>
    <message>
        <source>Sheet lightning</source>
        <translation>Wetterleuchten</translation>
    </message>
    <message>
        <source>Lightning removes its whole row.</source>
        <translation>Ein Blitz entfernt seine ganze Reihe.</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>A bomb takes its neighbours with it.</source>
        <translation>Eine Bombe reißt ihre Nachbarn mit.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Sternschnuppe</translation>
    </message>
    <message>
        <source>A star removes every bubble of your shot&apos;s colour.</source>
        <translation>Ein Stern entfernt alle Blasen in der Farbe deines Schusses.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Kettenreaktion</translation>
    </message>
    <message>
        <source>Bombs and lightning set each other off.</source>
        <translation>Bomben und Blitze lösen einander aus.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>A fifth colour joins in.</source>
        <translation>Eine fünfte Farbe kommt dazu.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>Stones match nothing, but you need not clear them.</source>
        <translation>Steine passen zu nichts, dürfen aber hängen bleiben.</translation>
    </message>
    <message>
        <source>Live wires</source>
        <translation>Unter Strom</translation>
    </message>
    <message>
        <source>Obstacles destroy a shot. Go between them.</source>
        <translation>Hindernisse zerstören einen Schuss. Ziel dazwischen.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>This one moves. Pick your moment.</source>
        <translation>Dieses bewegt sich. Warte auf den richtigen Moment.</translation>
    </message>
    <message>
        <source>Twin peaks</source>
        <translation>Doppelgipfel</translation>
    </message>
    <message>
        <source>Three obstacles, and a tool for each peak.</source>
        <translation>Drei Hindernisse und ein Werkzeug für jeden Gipfel.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>Clear it before the time runs out.</source>
        <translation>Räum ab, bevor die Zeit um ist.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Six colours. Cut the wings off near the top.</source>
        <translation>Sechs Farben. Trenn die Flügel weit oben ab.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Wait for the sail to turn edge on.</source>
        <translation>Warte, bis der Flügel senkrecht steht.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Bienenwabe</translation>
    </message>
    <message>
        <source>Small groups everywhere. Look for the stars.</source>
        <translation>Überall kleine Gruppen. Such die Sterne.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Kreuzfeuer</translation>
    </message>
    <message>
        <source>Two sweepers cross. Watch for the gap.</source>
        <translation>Zwei Hindernisse kreuzen sich. Achte auf die Lücke.</translation>
    </message>
    <message>
        <source>Castle keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>Only a blast gets through these walls.</source>
        <translation>Durch diese Mauern kommt nur eine Explosion.</translation>
    </message>
    <message>
        <source>Slim pickings</source>
        <translation>Magere Zeiten</translation>
    </message>
    <message>
        <source>Fewer of your bubbles will be of use. Park them with care.</source>
        <translation>Weniger Blasen passen. Leg die übrigen klug ab.</translation>
    </message>
    <message>
        <source>Chandelier</source>
        <translation>Kronleuchter</translation>
    </message>
    <message>
        <source>Everything hangs from three chains.</source>
        <translation>Alles hängt an drei Ketten.</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>Buntglas</translation>
    </message>
    <message>
        <source>All eight colours, set in stone.</source>
        <translation>Alle acht Farben, in Stein gefasst.</translation>
    </message>
    <message>
        <source>Eye of the storm</source>
        <translation>Auge des Sturms</translation>
    </message>
    <message>
        <source>Everything at once, against the clock.</source>
        <translation>Alles auf einmal, gegen die Uhr.</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>That is a deck.</source>
        <translation>Das ist ein Deck.</translation>
    </message>
    <message>
        <source>“%1” is built in, and cannot be renamed.</source>
        <translation>„%1“ ist eingebaut und kann nicht umbenannt werden.</translation>
    </message>
    <message>
        <source>Settings go above the rows.</source>
        <translation>Einstellungen stehen über den Reihen.</translation>
    </message>
    <message>
        <source>Add it to your servers to see its rooms, or to find an opponent there.</source>
        <translation>Füge ihn zu deinen Servern hinzu, um seine Räume zu sehen oder dort einen Gegner zu finden.</translation>
    </message>
    <message>
        <source>Server full: it has as many players as it can take.</source>
        <translation>Server voll: Mehr Spieler kann er nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Server full: too many are waiting for a match.</source>
        <translation>Server voll: Zu viele warten auf eine Partie.</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>Versuche es später noch einmal.</translation>
    </message>
    <message>
        <source>Type the server&apos;s address, or paste its invite.</source>
        <translation>Gib die Adresse des Servers ein oder füge seine Einladung ein.</translation>
    </message>
    <message>
        <source>That is a player&apos;s room, and not a server.</source>
        <translation>Das ist der Raum eines Spielers und kein Server.</translation>
    </message>
    <message>
        <source>The server at %1 is not the one that you were invited to. Ask for a new invite.</source>
        <translation>Der Server unter %1 ist nicht der, zu dem du eingeladen wurdest. Bitte um eine neue Einladung.</translation>
    </message>
    <message>
        <source>%1 is not one of your servers.</source>
        <translation>%1 ist keiner deiner Server.</translation>
    </message>
    <message>
        <source>“%1” is not a Bluetooth address. One looks like bluetooth:00:1A:7D:DA:71:13.</source>
        <translation>„%1“ ist keine Bluetooth-Adresse. Eine solche sieht aus wie bluetooth:00:1A:7D:DA:71:13.</translation>
    </message>
    <message>
        <source>This copy of Conquer was built without Bluetooth.</source>
        <translation>Diese Ausgabe von Conquer wurde ohne Bluetooth gebaut.</translation>
    </message>
    <message>
        <source>No Bluetooth adapter was found on this device.</source>
        <translation>Auf diesem Gerät wurde kein Bluetooth-Adapter gefunden.</translation>
    </message>
    <message>
        <source>Bluetooth is switched off. Switch it on in this device&apos;s settings.</source>
        <translation>Bluetooth ist ausgeschaltet. Schalte es in den Einstellungen dieses Geräts ein.</translation>
    </message>
    <message>
        <source>Conquer is not allowed to use Bluetooth. Allow it in this device&apos;s settings.</source>
        <translation>Conquer darf Bluetooth nicht verwenden. Erlaube es in den Einstellungen dieses Geräts.</translation>
    </message>
    <message>
        <source>This device cannot host over Bluetooth, but it can join. Let your friend host.</source>
        <translation>Dieses Gerät kann über Bluetooth kein Spiel eröffnen, aber beitreten. Lass dein Gegenüber eröffnen.</translation>
    </message>
    <message>
        <source>Hosting over Bluetooth needs a permission on this system. Grant it with “sudo setcap cap_net_admin+ep” and this program&apos;s path, or let your friend host.</source>
        <translation>Um über Bluetooth ein Spiel zu eröffnen, braucht es auf diesem System eine Berechtigung. Erteile sie mit „sudo setcap cap_net_admin+ep“ und dem Pfad dieses Programms, oder lass dein Gegenüber eröffnen.</translation>
    </message>
    <message>
        <source>This room is too busy for Bluetooth, so your game will jump. Use Wi-Fi, or fewer players.</source>
        <translation>In diesem Raum ist für Bluetooth zu viel los, dein Spiel wird springen. Nehmt WLAN oder spielt mit weniger Leuten.</translation>
    </message>
    <message>
        <source>This room is too busy for Bluetooth, so %1&apos;s game will jump. Use Wi-Fi, or fewer players.</source>
        <translation>In diesem Raum ist für Bluetooth zu viel los, das Spiel von %1 wird springen. Nehmt WLAN oder spielt mit weniger Leuten.</translation>
    </message>
    <message>
        <source>%1 refused the connection. Check the address, and that the server is running.</source>
        <translation>%1 hat die Verbindung abgelehnt. Prüfe die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>%1 didn&apos;t answer. Check your connection, and that the server is running.</source>
        <translation>%1 hat nicht geantwortet. Prüfe deine Verbindung und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The key of %1 has changed. Either the server was set up afresh, or someone is posing as it. Ask whoever runs it.</source>
        <translation>Der Schlüssel von %1 hat sich geändert. Entweder wurde der Server neu eingerichtet, oder jemand gibt sich für ihn aus. Frag den Betreiber.</translation>
    </message>
    <message>
        <source>%1 didn&apos;t answer over Bluetooth. Move closer, and check that they are still hosting.</source>
        <translation>%1 hat über Bluetooth nicht geantwortet. Geh näher heran und prüfe, ob der Raum noch offen ist.</translation>
    </message>
    <message>
        <source>%1 ended the Bluetooth connection. Try again.</source>
        <translation>%1 hat die Bluetooth-Verbindung beendet. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The host is out of Bluetooth range. Stay within a few metres of each other.</source>
        <translation>Der Gastgeber ist außer Bluetooth-Reichweite. Bleibt wenige Meter beieinander.</translation>
    </message>
    <message>
        <source>The server stopped answering. Check your connection.</source>
        <translation>Der Server antwortet nicht mehr. Prüfe deine Verbindung.</translation>
    </message>
    <message>
        <source>Something went wrong in this room, and it had to close.</source>
        <translation>In diesem Raum ist etwas schiefgegangen, und er musste schließen.</translation>
    </message>
    <message>
        <source>The server&apos;s copy of Conquer does not have that game.</source>
        <translation>Das Conquer des Servers hat dieses Spiel nicht.</translation>
    </message>
    <message>
        <source>The connection to the server is being renewed.</source>
        <translation>Die Verbindung zum Server wird erneuert.</translation>
    </message>
    <message>
        <source>The server is shutting down.</source>
        <translation>Der Server wird heruntergefahren.</translation>
    </message>
    <message>
        <source>You are waiting for an opponent.</source>
        <translation>Du wartest auf einen Gegner.</translation>
    </message>
    <message>
        <source>Nothing has happened for a long time, so the server has closed the room.</source>
        <translation>Es ist lange nichts geschehen, darum hat der Server den Raum geschlossen.</translation>
    </message>
    <message>
        <source>That is a server, and not a room. Add it to your servers to see its rooms, or to find an opponent there.</source>
        <translation>Das ist ein Server und kein Raum. Füge ihn zu deinen Servern hinzu, um seine Räume zu sehen oder dort einen Gegner zu finden.</translation>
    </message>
    <message>
        <source>The server has no room called “%1”.</source>
        <translation>Der Server hat keinen Raum namens „%1“.</translation>
    </message>
    <message>
        <source>The server no longer holds your place.</source>
        <translation>Der Server hält deinen Platz nicht mehr frei.</translation>
    </message>
    <message>
        <source>Server full: it has as many rooms as it can take.</source>
        <translation>Server voll: Mehr Räume kann er nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The server already has a room called “%1”.</source>
        <translation>Der Server hat schon einen Raum namens „%1“.</translation>
    </message>
    <message>
        <source>Bluetooth is not working. Switch it off and on in this device&apos;s settings.</source>
        <translation>Bluetooth funktioniert nicht. Schalte es in den Einstellungen dieses Geräts aus und wieder ein.</translation>
    </message>
    <message>
        <source>That room is reached by Bluetooth. Switch Bluetooth on in Conquer.</source>
        <translation>Dieser Raum ist über Bluetooth erreichbar. Schalte Bluetooth in Conquer ein.</translation>
    </message>
    <message>
        <source>This server and its key are not remembered.</source>
        <translation>Dieser Server und sein Schlüssel werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Conquer cannot write to its data folder, %1.</source>
        <translation>Conquer kann nicht in seinen Datenordner %1 schreiben.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Der Datenträger mit %1 ist voll.</translation>
    </message>
    <message>
        <source>Noon Raid</source>
        <translation>Mittagssturm</translation>
    </message>
    <message>
        <source>River Folk</source>
        <translation>Flussvolk</translation>
    </message>
    <message>
        <source>Old Stones</source>
        <translation>Alte Steine</translation>
    </message>
    <message>
        <source>The Swarm</source>
        <translation>Der Schwarm</translation>
    </message>
    <message>
        <source>That name is too long. Emoji take more space than letters.</source>
        <translation>Dieser Name ist zu lang. Emojis brauchen mehr Platz als Buchstaben.</translation>
    </message>
    <message>
        <source>This match has up to %1 s left.</source>
        <translation>Diese Partie hat noch höchstens %1 s.</translation>
    </message>
    <message>
        <source>Your copy of Conquer and the host&apos;s have different editions of %1. You both need the same version.</source>
        <translation>Dein Conquer und das des Gastgebers haben verschiedene Ausgaben von %1. Ihr braucht beide dieselbe Version.</translation>
    </message>
    <message>
        <source>Everyone else has left or resigned.</source>
        <translation>Alle anderen sind gegangen oder haben aufgegeben.</translation>
    </message>
    <message>
        <source>A player can give up their seat only in a lobby.</source>
        <translation>Seinen Platz kann man nur in der Lobby abgeben.</translation>
    </message>
    <message>
        <source>%1 has taken a seat.</source>
        <translation>%1 hat Platz genommen.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>Players who share a device cannot give up their seats.</source>
        <translation>Wer sich ein Gerät teilt, kann seinen Platz nicht abgeben.</translation>
    </message>
    <message>
        <source>Something went wrong in this match, and it had to stop.</source>
        <translation>In dieser Partie ist etwas schiefgegangen, und sie musste abgebrochen werden.</translation>
    </message>
    <message>
        <source>Somebody in that match is not in the room.</source>
        <translation>Jemand aus dieser Partie ist nicht im Raum.</translation>
    </message>
    <message>
        <source>That is not UTF-8 text. Save it as UTF-8, and try again.</source>
        <translation>Das ist kein UTF-8-Text. Speichere ihn als UTF-8 und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The room has started again. Rejoin it.</source>
        <translation>Der Raum wurde neu gestartet. Tritt ihm wieder bei.</translation>
    </message>
    <message>
        <source>What you have brought to this game could not be checked.</source>
        <translation>Was du zu diesem Spiel mitgebracht hast, konnte nicht geprüft werden.</translation>
    </message>
    <message>
        <source>Your servers have not been read yet.</source>
        <translation>Deine Server wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>Your best result could not be saved.</source>
        <translation>Dein Rekord konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Part of match %1 was lost when your history was damaged, so it cannot be replayed or exported.</source>
        <translation>Ein Teil von Partie %1 ging verloren, als dein Verlauf beschädigt wurde. Sie lässt sich weder abspielen noch exportieren.</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be repaired yet.</source>
        <translation>%1 ist beschädigt und lässt sich noch nicht reparieren.</translation>
    </message>
    <message>
        <source>Another copy of Conquer is repairing %1.</source>
        <translation>Ein anderes laufendes Conquer repariert gerade %1.</translation>
    </message>
    <message>
        <source>Your history was damaged, and all that could be read has been kept.</source>
        <translation>Dein Verlauf war beschädigt. Alles, was lesbar war, ist erhalten.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Die beschädigte Datei liegt unter %1.</translation>
    </message>
    <message>
        <source>It takes %1 MB of free space.</source>
        <translation>Dafür sind %1 MB freier Platz nötig.</translation>
    </message>
    <message>
        <source>The whole list is in %1.</source>
        <translation>Die ganze Liste steht in %1.</translation>
    </message>
    <message>
        <source>So were %1 more.</source>
        <translation>Dazu %1 weitere.</translation>
    </message>
    <message>
        <source>These matches were lost: %1.</source>
        <translation>Diese Partien gingen verloren: %1.</translation>
    </message>
    <message>
        <source>The replays of these matches were lost, but not their results: %1.</source>
        <translation>Von diesen Partien ging die Wiederholung verloren, nicht aber das Ergebnis: %1.</translation>
    </message>
    <message>
        <source>These levels were lost: %1.</source>
        <translation>Diese Level gingen verloren: %1.</translation>
    </message>
    <message>
        <source>These decks were lost: %1.</source>
        <translation>Diese Decks gingen verloren: %1.</translation>
    </message>
    <message>
        <source>Your draft of a level was lost.</source>
        <translation>Dein Level-Entwurf ging verloren.</translation>
    </message>
    <message>
        <source>Your draft of a deck was lost.</source>
        <translation>Dein Deck-Entwurf ging verloren.</translation>
    </message>
    <message>
        <source>These best results were lost: %1.</source>
        <translation>Diese Rekorde gingen verloren: %1.</translation>
    </message>
    <message>
        <source>The keys of these servers were lost: %1.</source>
        <translation>Die Schlüssel dieser Server gingen verloren: %1.</translation>
    </message>
    <message>
        <source>Servers&apos; keys may have been lost, so you must confirm the key of each server that is not remembered.</source>
        <translation>Schlüssel von Servern können verloren sein. Deshalb musst du den Schlüssel jedes Servers bestätigen, der nicht gespeichert ist.</translation>
    </message>
    <message>
        <source>The latest changes may have been lost.</source>
        <translation>Die letzten Änderungen können verloren sein.</translation>
    </message>
    <message>
        <source>If anything else was lost, it has left no trace.</source>
        <translation>Falls sonst etwas verloren ging, hat es keine Spur hinterlassen.</translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>Nichts ging verloren.</translation>
    </message>
    <message>
        <source>%1 was damaged, and all that could be read has been kept.</source>
        <translation>%1 war beschädigt. Alles, was lesbar war, ist erhalten.</translation>
    </message>
    <message>
        <source>The key of %1 may have changed: any that was remembered for it has been lost to damage. Ask whoever runs it for its key.</source>
        <translation>Der Schlüssel von %1 kann sich geändert haben: Falls einer gespeichert war, ging er durch eine Beschädigung verloren. Frag den Betreiber nach dem Schlüssel.</translation>
    </message>
    <message>
        <source>The key of %1 cannot be checked, so join it by its invite.</source>
        <translation>Der Schlüssel von %1 lässt sich nicht prüfen. Tritt deshalb mit einer Einladung bei.</translation>
    </message>
    <message>
        <source>Your servers could not be saved.</source>
        <translation>Deine Server konnten nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>“%1” in %2 cannot be read, so it counts as “%3”.</source>
        <translation>„%1“ in %2 ist nicht lesbar und gilt deshalb als „%3“.</translation>
    </message>
    <message>
        <source>%1 is damaged, and only what could be read of it is used.</source>
        <translation>%1 ist beschädigt. Nur was davon lesbar war, wird verwendet.</translation>
    </message>
    <message>
        <source>No match is recorded until you choose that again in Settings.</source>
        <translation>Keine Partie wird aufgezeichnet, bis du das in den Einstellungen wieder wählst.</translation>
    </message>
    <message>
        <source>Your settings could not be saved.</source>
        <translation>Deine Einstellungen konnten nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>The matches are deleted, but the room that they took is not free yet.</source>
        <translation>Die Partien sind gelöscht, aber ihr Speicherplatz ist noch nicht frei.</translation>
    </message>
    <message>
        <source>%1 is in Conquer&apos;s data folder, to which nothing is exported. Choose another place.</source>
        <translation>%1 liegt im Datenordner von Conquer, in den nichts exportiert wird. Wähle einen anderen Ort.</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file.</source>
        <translation>%1 ist ein Ordner. Gib eine Datei an.</translation>
    </message>
    <message>
        <source>%1 is a disk. Name a file.</source>
        <translation>%1 ist ein Datenträger. Gib eine Datei an.</translation>
    </message>
    <message>
        <source>%1 is already there, and is another kind of file. To replace it, add --force.</source>
        <translation>%1 gibt es schon, und es ist eine andere Art von Datei. Mit --force wird sie ersetzt.</translation>
    </message>
    <message>
        <source>Match %1 cannot be replayed, because some of its steps are missing.</source>
        <translation>Partie %1 lässt sich nicht abspielen, weil einige ihrer Schritte fehlen.</translation>
    </message>
    <message>
        <source>The rows from line %1 on were added to the level above them. To begin another level, write “Level” between the two.</source>
        <translation>Die Reihen ab Zeile %1 wurden an das Level darüber angehängt. Für ein neues Level schreib „Level“ dazwischen.</translation>
    </message>
    <message>
        <source>More lines are in doubt, so check the deck.</source>
        <translation>Weitere Zeilen sind unklar. Prüfe das Deck.</translation>
    </message>
    <message>
        <source>Put each card on a line of its own.</source>
        <translation>Schreib jede Karte in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The count in “%1” is not clear. Write it like “2 %2”.</source>
        <translation>Die Anzahl in „%1“ ist unklar. Schreib sie wie in „2 %2“.</translation>
    </message>
    <message>
        <source>“%1” is read as %2 %3.</source>
        <translation>„%1“ wird als %2 %3 gelesen.</translation>
    </message>
    <message>
        <source>The cards from line %1 on look like a sideboard and do not fit in the deck, so they are left out.</source>
        <translation>Die Karten ab Zeile %1 sehen nach einem Sideboard aus und passen nicht ins Deck, darum fehlen sie.</translation>
    </message>
    <message>
        <source>The cards from line %1 on may be a sideboard, but were added to the deck. To leave them out, write “Sideboard” above them.</source>
        <translation>Die Karten ab Zeile %1 könnten ein Sideboard sein, wurden aber ins Deck aufgenommen. Um sie wegzulassen, schreib „Sideboard“ darüber.</translation>
    </message>
    <message>
        <source>That text is longer than %1 characters. Paste only the invite.</source>
        <translation>Dieser Text ist länger als %1 Zeichen. Füge nur die Einladung ein.</translation>
    </message>
    <message>
        <source>--public-address takes a host name or an IP address, with a port if it is another, such as club.example or 203.0.113.7:4000, and not “%1”.</source>
        <translation>--public-address braucht einen Hostnamen oder eine IP-Adresse, bei Bedarf mit Port, etwa club.example oder 203.0.113.7:4000, und nicht „%1“.</translation>
    </message>
    <message>
        <source>That text holds more than one invite. Paste only the one that you want.</source>
        <translation>Dieser Text enthält mehr als eine Einladung. Füge nur die ein, die du meinst.</translation>
    </message>
    <message>
        <source>You are not on that room&apos;s network. Ask the host for the invite, and join with all of it.</source>
        <translation>Du bist nicht im Netzwerk dieses Raums. Bitte den Gastgeber um die Einladung, und tritt mit der ganzen Einladung bei.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>%1 was behind, and forfeits by removing %2.</source>
        <translation>%1 lag zurück, hat %2 entfernt und verliert damit.</translation>
    </message>
    <message>
        <source>The host has left, so the match ends as it stands.</source>
        <translation>Der Gastgeber ist gegangen, also zählt der jetzige Stand.</translation>
    </message>
    <message>
        <source>Everyone ran out of time.</source>
        <translation>Allen ist die Zeit abgelaufen.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>Die Zeit von %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>Everyone else ran out of time.</source>
        <translation>Allen anderen ist die Zeit abgelaufen.</translation>
    </message>
    <message>
        <source>The match counts for nobody.</source>
        <translation>Die Partie zählt für niemanden.</translation>
    </message>
    <message>
        <source>You held that dot for too long. Wait a moment.</source>
        <translation>Du hast diesen Punkt zu lange gehalten. Warte kurz.</translation>
    </message>
    <message>
        <source>%1 has %2 s to move.</source>
        <translation>%1 hat noch %2 s für einen Zug.</translation>
    </message>
    <message>
        <source>Move within %1 s, or you lose.</source>
        <translation>Noch %1 s, sonst verloren.</translation>
    </message>
    <message>
        <source>You have %1 s to move.</source>
        <translation>Du hast noch %1 s für einen Zug.</translation>
    </message>
    <message>
        <source>Too many are waiting to be let in. Try again in a while.</source>
        <translation>Es warten schon zu viele auf Einlass. Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>Warten, bis der Gastgeber dich hereinlässt.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Der Gastgeber hat dich nicht hereingelassen.</translation>
    </message>
    <message>
        <source>They are no longer waiting.</source>
        <translation>Diese Person wartet nicht mehr.</translation>
    </message>
    <message>
        <source>%1 stopped waiting.</source>
        <translation>%1 hat nicht länger gewartet.</translation>
    </message>
    <message>
        <source>Another window&apos;s draft cannot be played yet, so it is kept as %1.</source>
        <translation>Der Entwurf aus einem anderen Fenster ist noch nicht spielbar und liegt deshalb in %1.</translation>
    </message>
    <message>
        <source>A browser cannot host a room.</source>
        <translation>Ein Browser kann keinen Raum anbieten.</translation>
    </message>
    <message>
        <source>That can be kept only in the app, and not in a browser.</source>
        <translation>Das lässt sich nur in der App speichern, nicht im Browser.</translation>
    </message>
    <message>
        <source>You can change your character in the lobby.</source>
        <translation>Deine Figur kannst du in der Lobby ändern.</translation>
    </message>
    <message>
        <source>Hot streak</source>
        <translation>Siegesserie</translation>
    </message>
    <message>
        <source>%1 wins in a row</source>
        <translation>%1 Siege in Folge</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Blitzstart</translation>
    </message>
    <message>
        <source>Won the first round</source>
        <translation>Erste Runde gewonnen</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Riesentöter</translation>
    </message>
    <message>
        <source>Beat %1 at %2</source>
        <translation>%1 bei %2 geschlagen</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Beste Aufholjagd</translation>
    </message>
    <message>
        <source>Climbed %1 places</source>
        <translation>%1 Plätze gutgemacht</translation>
    </message>
    <message>
        <source>Pace setter</source>
        <translation>Tempomacher</translation>
    </message>
    <message>
        <source>Led the party for a while</source>
        <translation>Lag eine Weile vorn</translation>
    </message>
    <message>
        <source>Table winner</source>
        <translation>Tischsieg</translation>
    </message>
    <message>
        <source>Won at %1</source>
        <translation>Bei %1 gewonnen</translation>
    </message>
    <message>
        <source>Good sport</source>
        <translation>Sportsgeist</translation>
    </message>
    <message>
        <source>Played %1 rounds to the end</source>
        <translation>%1 Runden durchgespielt</translation>
    </message>
    <message>
        <source>%1 is a party. Each of its matches has a number of its own.</source>
        <translation>%1 ist eine Party. Jede ihrer Partien hat eine eigene Nummer.</translation>
    </message>
    <message>
        <source>This party is not being recorded.</source>
        <translation>Diese Party wird nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>That party could not be kept.</source>
        <translation>Die Party konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Biggest spender</source>
        <translation>Spendierhosen</translation>
    </message>
    <message>
        <source>Speed collector</source>
        <translation>Temposammler</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Biggest pop</source>
        <translation>Größter Knall</translation>
    </message>
    <message>
        <source>Most bubbles sent</source>
        <translation>Meiste Blasen geschickt</translation>
    </message>
    <message>
        <source>Longest chain</source>
        <translation>Längste Kette</translation>
    </message>
    <message>
        <source>Chain breaker</source>
        <translation>Kettenbrecher</translation>
    </message>
    <message>
        <source>Most power-ups</source>
        <translation>Meiste Extras</translation>
    </message>
    <message>
        <source>%1 more health</source>
        <translation>%1 Leben mehr</translation>
    </message>
    <message>
        <source>Minion slayer</source>
        <translation>Dienerschreck</translation>
    </message>
    <message>
        <source>Biggest army</source>
        <translation>Größtes Heer</translation>
    </message>
    <message>
        <source>the first move</source>
        <translation>der erste Zug</translation>
    </message>
    <message>
        <source>the first move, %1 times</source>
        <translation>%1-mal der erste Zug</translation>
    </message>
    <message>
        <source>Strong finish</source>
        <translation>Starker Endspurt</translation>
    </message>
    <message>
        <source>Won the last round</source>
        <translation>Letzte Runde gewonnen</translation>
    </message>
    <message>
        <source>Dark horse</source>
        <translation>Geheimtipp</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Vorne dabei</translation>
    </message>
    <message>
        <source>Place %1 of %2 at %3</source>
        <translation>Platz %1 von %2 bei %3</translation>
    </message>
    <message>
        <source>Played %1 to the end</source>
        <translation>%1 durchgespielt</translation>
    </message>
    <message>
        <source>%1, the best of the night</source>
        <translation>%1, Bestwert des Abends</translation>
    </message>
    <message>
        <source>%1 ace</source>
        <translation>%1-Ass</translation>
    </message>
    <message>
        <source>%1 points at it</source>
        <translation>%1 Punkte darin</translation>
    </message>
    <message>
        <source>No game here can be played in a party.</source>
        <translation>Keines dieser Spiele eignet sich für eine Party.</translation>
    </message>
    <message>
        <source>The try-out is over.</source>
        <translation>Die Proberunde ist vorbei.</translation>
    </message>
    <message>
        <source>The party is not over yet.</source>
        <translation>Die Party ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>A party is for %1 to %2 players, not %3.</source>
        <translation>Eine Party ist für %1 bis %2 Personen, nicht für %3.</translation>
    </message>
    <message>
        <source>It is their room.</source>
        <translation>Der Raum gehört dieser Person.</translation>
    </message>
    <message>
        <source>That is only for a party.</source>
        <translation>Das geht nur in einer Party.</translation>
    </message>
    <message>
        <source>No party is under way.</source>
        <translation>Es läuft keine Party.</translation>
    </message>
    <message>
        <source>Only a spectator can see every table.</source>
        <translation>Nur wer zuschaut, kann alle Tische sehen.</translation>
    </message>
    <message>
        <source>This party has as many big screens as it can take.</source>
        <translation>Diese Party hat schon so viele Großbildschirme wie möglich.</translation>
    </message>
    <message>
        <source>Teams are chosen in the lobby.</source>
        <translation>Teams werden in der Lobby gewählt.</translation>
    </message>
    <message>
        <source>There is no team %1.</source>
        <translation>Es gibt kein Team %1.</translation>
    </message>
    <message>
        <source>This round was skipped.</source>
        <translation>Diese Runde wurde übersprungen.</translation>
    </message>
    <message>
        <source>A party needs a room of its own. Host one.</source>
        <translation>Eine Party braucht einen eigenen Raum. Eröffne einen.</translation>
    </message>
    <message>
        <source>That party is no longer in the history.</source>
        <translation>Diese Party ist nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>That party is over.</source>
        <translation>Diese Party ist vorbei.</translation>
    </message>
    <message>
        <source>A room could not be saved to %1, and would not outlast a restart: %2.</source>
        <translation>Ein Raum konnte nicht in %1 gespeichert werden und würde einen Neustart nicht überstehen: %2.</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>Du bist jetzt Gastgeber.</translation>
    </message>
    <message>
        <source>%1 is the host now.</source>
        <translation>%1 ist jetzt Gastgeber.</translation>
    </message>
    <message>
        <source>That was lost with the connection. Try again.</source>
        <translation>Das ging mit der Verbindung verloren. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Waiting for the room&apos;s other devices.</source>
        <translation>Warte auf die anderen Geräte im Raum.</translation>
    </message>
    <message>
        <source>Your room could not be opened again (%1).</source>
        <translation>Dein Raum konnte nicht wieder geöffnet werden (%1).</translation>
    </message>
    <message>
        <source>Most of the room&apos;s devices are out of reach.</source>
        <translation>Die meisten Geräte im Raum sind nicht erreichbar.</translation>
    </message>
    <message>
        <source>Shared first place at %1</source>
        <translation>Geteilter erster Platz bei %1</translation>
    </message>
    <message>
        <source>Big eater</source>
        <translation>Vielfraß</translation>
    </message>
    <message>
        <source>%1 bubbles fewer</source>
        <translation>%1 Blasen weniger</translation>
    </message>
    <message>
        <source>The bubbles have crossed the line.</source>
        <translation>Die Blasen haben die Linie überschritten.</translation>
    </message>
    <message>
        <source>No shots are left to catch up with.</source>
        <translation>Zum Aufholen fehlen die Schüsse.</translation>
    </message>
    <message>
        <source>Your bubbles have crossed the line.</source>
        <translation>Deine Blasen haben die Linie überschritten.</translation>
    </message>
    <message>
        <source>(classic)</source>
        <translation>(klassisch)</translation>
    </message>
    <message>
        <source>You have no health left.</source>
        <translation>Du hast kein Leben mehr.</translation>
    </message>
    <message>
        <source>You have run out of cards.</source>
        <translation>Du hast keine Karten mehr.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Deine Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>That piece joins no chain.</source>
        <translation>Dieses Teil passt in keine Kette.</translation>
    </message>
    <message>
        <source>All the goals are reached.</source>
        <translation>Alle Ziele sind erreicht.</translation>
    </message>
    <message>
        <source>Daily board of %1</source>
        <translation>Tagesbrett vom %1</translation>
    </message>
    <message>
        <source>Journey, level %1</source>
        <translation>Reise, Level %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2027-01-31, not “%1”.</source>
        <translation>daily muss ein Datum wie 2027-01-31 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The journey and the daily board are for one player.</source>
        <translation>Reise und Tagesbrett sind für eine Person.</translation>
    </message>
    <message>
        <source>Choose only one of journey, daily and board.</source>
        <translation>Wähle nur eines von journey, daily und board.</translation>
    </message>
    <message>
        <source>There is no enemy minion in that lane.</source>
        <translation>In dieser Bahn steht kein gegnerischer Diener.</translation>
    </message>
    <message>
        <source>You have no minion in that lane.</source>
        <translation>Du hast keinen Diener in dieser Bahn.</translation>
    </message>
    <message>
        <source>You have no minion.</source>
        <translation>Du hast keinen Diener.</translation>
    </message>
    <message>
        <source>That minion has no attack to lose.</source>
        <translation>Dieser Diener hat keinen Angriff mehr.</translation>
    </message>
    <message>
        <source>mark takes a column and a row, each from 0 to %1.</source>
        <translation>mark braucht eine Spalte und eine Zeile, jeweils von 0 bis %1.</translation>
    </message>
    <message>
        <source>That small board is not open to you.</source>
        <translation>Auf diesem kleinen Brett darfst du jetzt nicht setzen.</translation>
    </message>
    <message>
        <source>No board is left, so the most boards win.</source>
        <translation>Kein Brett ist mehr offen, also zählen die meisten Bretter.</translation>
    </message>
    <message>
        <source>Three boards in a row.</source>
        <translation>Drei Bretter in einer Reihe.</translation>
    </message>
    <message>
        <source>Five in a row.</source>
        <translation>Fünf in einer Reihe.</translation>
    </message>
    <message>
        <source>High Sun</source>
        <translation>Mittagssonne</translation>
    </message>
    <message>
        <source>Rising Waters</source>
        <translation>Steigende Fluten</translation>
    </message>
    <message>
        <source>Shifting Sands</source>
        <translation>Wanderdünen</translation>
    </message>
    <message>
        <source>Marching Ants</source>
        <translation>Ameisenmarsch</translation>
    </message>
    <message>
        <source>%1% more speed</source>
        <translation>%1 % mehr Tempo</translation>
    </message>
    <message>
        <source>Type the network&apos;s name.</source>
        <translation>Gib den Namen des Netzwerks ein.</translation>
    </message>
    <message>
        <source>That is too long for a network&apos;s name.</source>
        <translation>Das ist zu lang für den Namen eines Netzwerks.</translation>
    </message>
    <message>
        <source>A Wi-Fi password has %1 to %2 characters.</source>
        <translation>Ein WLAN-Passwort hat %1 bis %2 Zeichen.</translation>
    </message>
    <message>
        <source>On this version of Android, Bluetooth needs Location. Switch Location on in this device&apos;s settings, and allow Conquer to use it.</source>
        <translation>In dieser Android-Version braucht Bluetooth den Standort. Schalte ihn in den Einstellungen dieses Geräts ein und erlaube Conquer, ihn zu verwenden.</translation>
    </message>
    <message>
        <source>Giant burster</source>
        <translation>Rammbock</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Records</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Bestleistungen</translation>
    </message>
    <message>
        <source>Finish a one-player match to set one.</source>
        <translation>Beende eine Partie allein, um eine aufzustellen.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Finish a match against one opponent to start a record.</source>
        <translation>Beende eine Partie zu zweit, um eine Bilanz zu beginnen.</translation>
    </message>
    <message>
        <source>%1 won · %2 lost · %3 drawn</source>
        <translation>%1 gewonnen · %2 verloren · %3 remis</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Partys</translation>
    </message>
    <message>
        <source>Matches of three or more</source>
        <translation>Partien ab drei Personen</translation>
    </message>
    <message>
        <source>%1 won of %2</source>
        <translation>%1 von %2 gewonnen</translation>
    </message>
    <message>
        <source>In a group</source>
        <translation>In der Gruppe</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This replay can&apos;t be shown</source>
        <translation>Diese Wiederholung lässt sich nicht zeigen</translation>
    </message>
    <message>
        <source>Conquer replays</source>
        <translation>Conquer-Wiederholungen</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Wiederholung wird geöffnet …</translation>
    </message>
    <message>
        <source>Saving the replay…</source>
        <translation>Wiederholung wird gespeichert …</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Restack</name>
    <message>
        <source>Arrange</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>wie jetzt</translation>
    </message>
    <message>
        <source>%1 face up</source>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>Shuffle the deck, once a match</source>
        <translation>Deck mischen, einmal pro Partie</translation>
    </message>
    <message>
        <source>Shuffle the pyramid</source>
        <translation>Pyramide mischen</translation>
    </message>
    <message>
        <source>You get a whole new pyramid.</source>
        <translation>Du bekommst eine ganz neue Pyramide.</translation>
    </message>
    <message>
        <source>Its cards change places.</source>
        <translation>Ihre Karten tauschen die Plätze.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Your opponent has left the room.</source>
        <translation>Dein Gegner hat den Raum verlassen.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warte auf %1 …</translation>
    </message>
    <message>
        <source>Ready for another: %1</source>
        <translation>Bereit für noch eine: %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Stay to watch the next match.</source>
        <translation>Bleib, um der nächsten Runde zuzusehen.</translation>
    </message>
    <message>
        <source>Waiting for someone to join…</source>
        <translation>Warten, bis jemand beitritt …</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Back to lobby</source>
        <translation>Zur Lobby</translation>
    </message>
    <message>
        <source>Keep this match</source>
        <translation>Diese Partie behalten</translation>
    </message>
    <message>
        <source>Kept in your history</source>
        <translation>Im Verlauf gespeichert</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Gegner finden</translation>
    </message>
    <message>
        <source>Stay, and %1 can choose another game.</source>
        <translation>Bleib, dann kann %1 ein anderes Spiel wählen.</translation>
    </message>
    <message>
        <source>The winner stays, and you sit out the next match.</source>
        <translation>Wer gewinnt, bleibt. Du setzt die nächste Partie aus.</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>%1: %2 points, %3 bubbles to clear</source>
        <translation>%1: %2 Punkte, noch %3 Blasen</translation>
    </message>
</context>
<context>
    <name>RoomPrompt</name>
    <message>
        <source>Open a room</source>
        <translation>Raum eröffnen</translation>
    </message>
    <message>
        <source>The room&apos;s name</source>
        <translation>Name des Raums</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>None: open to all</source>
        <translation>Keiner: offen für alle</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Eröffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>RoomRow</name>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Spiel von %1</translation>
    </message>
    <message>
        <source>Rejoin %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>%1 zusehen</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 beitreten</translation>
    </message>
    <message>
        <source>%1, needs a code</source>
        <translation>%1, braucht einen Code</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Bluetooth</source>
        <translation>Bluetooth</translation>
    </message>
</context>
<context>
    <name>RoomScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zum Start</translation>
    </message>
</context>
<context>
    <name>RoomSettings</name>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Play a bot while you wait</source>
        <translation>Solange gegen einen Bot</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Draw a chain</source>
        <translation>Zieh eine Kette</translation>
    </message>
    <message>
        <source>Break theirs</source>
        <translation>Zerreiß Ketten</translation>
    </message>
    <message>
        <source>Everyone plays at once, and a dot in a chain is taken. Clear any dot below someone&apos;s chain, and it snaps. So does a chain that stops growing for 5 seconds.</source>
        <translation>Alle spielen zugleich, und ein Punkt in einer Kette ist vergeben. Räumst du einen Punkt unter einer Kette ab, reißt sie. Ebenso, wenn sie 5 Sekunden lang nicht wächst.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Clear a snowflake to stop every opponent for 2 seconds. A shield then keeps them safe from another for a moment.</source>
        <translation>Eine Schneeflocke friert alle Gegner 2 Sekunden lang ein. Danach schützt sie kurz ein Schild vor der nächsten.</translation>
    </message>
    <message>
        <source>Confuse</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Clear a spiral to mirror their moves for 3 seconds. Confused yourself? Touch a dot, then drag the opposite way. Hold at the screen&apos;s edge to keep going.</source>
        <translation>Eine Spirale spiegelt die Züge der Gegner 3 Sekunden lang. Selbst verwirrt? Berühre einen Punkt und zieh in die Gegenrichtung. Halte am Bildschirmrand, um weiterzukommen.</translation>
    </message>
    <message>
        <source>On a keyboard</source>
        <translation>Mit der Tastatur</translation>
    </message>
    <message>
        <source>The arrow keys move. Space starts a chain and ends it, Backspace lets it go, and Esc pauses. When two share a keyboard, one has W A S D and Space, and the other the arrows and Enter.</source>
        <translation>Die Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette, die Rücktaste verwirft sie, Esc hält an. Zu zweit an einer Tastatur hat eine Person W A S D und die Leertaste, die andere die Pfeile und die Eingabetaste.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei in einer Reihe</translation>
    </message>
    <message>
        <source>Take turns to mark a square. The first with three in a row, a column or a diagonal wins.</source>
        <translation>Markiert abwechselnd ein Feld. Wer zuerst drei in einer Zeile, Spalte oder Diagonale hat, gewinnt.</translation>
    </message>
    <message>
        <source>Block them</source>
        <translation>Blocken</translation>
    </message>
    <message>
        <source>When they have two in a line, take the third. A full board is a draw. X starts, and in a rematch the other player does.</source>
        <translation>Hat dein Gegenüber zwei in einer Linie, nimm das dritte Feld. Ein volles Spielfeld ist unentschieden. X beginnt, bei der Revanche die andere Seite.</translation>
    </message>
    <message>
        <source>Threaten twice</source>
        <translation>Doppelt drohen</translation>
    </message>
    <message>
        <source>Make two lines of two at once, and they can block only one.</source>
        <translation>Bilde zwei Zweierlinien auf einmal, dann lässt sich nur eine blocken.</translation>
    </message>
    <message>
        <source>The arrow keys move and Space marks. On one device, H gives a hint and U takes a move back.</source>
        <translation>Die Pfeiltasten bewegen, die Leertaste markiert. Auf einem Gerät gibt H einen Tipp, und U nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Eat to grow</source>
        <translation>Friss und wachse</translation>
    </message>
    <message>
        <source>Each round red pickup adds one to your size, and a larger circle reaches further. First to 100 wins.</source>
        <translation>Jeder runde rote Happen macht dich um eins größer, und ein größerer Kreis reicht weiter. Wer zuerst 100 erreicht, gewinnt.</translation>
    </message>
    <message>
        <source>Buy a boost</source>
        <translation>Kauf dir Turbo</translation>
    </message>
    <message>
        <source>A green square is $10. While you boost, your money drains and each dollar makes you faster.</source>
        <translation>Ein grünes Quadrat bringt $10. Im Turbo schwindet dein Geld, und jeder Dollar macht dich schneller.</translation>
    </message>
    <message>
        <source>Catch some speed</source>
        <translation>Schnapp dir Tempo</translation>
    </message>
    <message>
        <source>A blue diamond makes you faster at once, for free. All extra speed fades.</source>
        <translation>Eine blaue Raute macht dich sofort schneller, und das gratis. Jedes Extratempo lässt wieder nach.</translation>
    </message>
    <message>
        <source>By touch</source>
        <translation>Mit dem Finger</translation>
    </message>
    <message>
        <source>With keys or a mouse</source>
        <translation>Mit Tasten oder Maus</translation>
    </message>
    <message>
        <source>W A S D or the arrows steer, and Space boosts. Or click once: your circle then follows the pointer and stops under it, and holding a button boosts. A steering key takes over again.</source>
        <translation>W A S D oder die Pfeile lenken, die Leertaste gibt Turbo. Oder klicke einmal: Dann folgt dein Kreis dem Zeiger und hält unter ihm an, und eine gehaltene Maustaste gibt Turbo. Eine Lenktaste übernimmt wieder.</translation>
    </message>
    <message>
        <source>Pop three</source>
        <translation>Drei platzen lassen</translation>
    </message>
    <message>
        <source>Cut them loose</source>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>Whatever no longer hangs from the ceiling falls, and scores too. Bounce off a wall to get behind it. Stones match nothing, and need not be cleared.</source>
        <translation>Was nicht mehr an der Decke hängt, fällt und zählt auch. Spiele über die Wand, um dahinter zu kommen. Steine passen zu nichts und dürfen bleiben.</translation>
    </message>
    <message>
        <source>Lightning and bombs</source>
        <translation>Blitze und Bomben</translation>
    </message>
    <message>
        <source>Land beside one to set it off. Lightning takes its row, and a bomb its neighbours. They set each other off.</source>
        <translation>Lande daneben, um sie auszulösen. Ein Blitz räumt seine Reihe ab, eine Bombe ihre Nachbarn. Sie lösen sich gegenseitig aus.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>A star takes every bubble of your shot&apos;s colour. Tap the next bubble to swap it for the loaded one.</source>
        <translation>Ein Stern räumt alle Blasen in der Farbe deines Schusses ab. Tippe auf die nächste Blase, um sie mit der geladenen zu tauschen.</translation>
    </message>
    <message>
        <source>Mind the sparks</source>
        <translation>Vorsicht, Funken</translation>
    </message>
    <message>
        <source>An obstacle destroys any shot that touches it, and some of them move. A shot that would land below the line is lost too.</source>
        <translation>Ein Hindernis zerstört jeden Schuss, der es berührt, und manche bewegen sich. Auch ein Schuss, der unter der Linie landen würde, ist verloren.</translation>
    </message>
    <message>
        <source>Against others</source>
        <translation>Gegen andere</translation>
    </message>
    <message>
        <source>Changed your mind?</source>
        <translation>Doch nicht?</translation>
    </message>
    <message>
        <source>Drag down below the cannon and let go, and nothing is shot.</source>
        <translation>Ziehe bis unter die Kanone und lass los, dann fällt kein Schuss.</translation>
    </message>
    <message>
        <source>Left and Right or A and D aim, finely with Shift. Space shoots, Down or S swaps, and Esc pauses.</source>
        <translation>Links und Rechts oder A und D zielen, mit Umschalt ganz fein. Die Leertaste schießt, Runter oder S tauscht, und Esc pausiert.</translation>
    </message>
    <message>
        <source>Dig for your cards</source>
        <translation>Grab deine Karten aus</translation>
    </message>
    <message>
        <source>You have no hand. Six cards lie in a pyramid, and you can see and use only those that are uncovered. An empty pyramid is dealt again.</source>
        <translation>Du hast keine Hand. Sechs Karten liegen als Pyramide, und nur die freiliegenden kannst du sehen und nutzen. Ist sie leer, wird neu gegeben.</translation>
    </message>
    <message>
        <source>Grind for dust</source>
        <translation>Zermahle für Staub</translation>
    </message>
    <message>
        <source>Once a turn, grind a card for 1 more dust, up to %1. Dust refills every turn, and pays for minions and abilities. Whoever goes second gets a little extra early on.</source>
        <translation>Zermahle einmal pro Zug eine Karte für 1 Staub mehr, bis zu %1. Staub füllt sich jeden Zug auf und bezahlt Diener und Fähigkeiten. Wer als Zweites zieht, bekommt anfangs etwas mehr.</translation>
    </message>
    <message>
        <source>Strike down the lanes</source>
        <translation>Schlag durch die Bahnen</translation>
    </message>
    <message>
        <source>When you end your turn, your minions strike, all but those that have just arrived. Facing minions wound each other, and wounds stay. Through an empty lane, your opponent takes the blow.</source>
        <translation>Beendest du den Zug, schlagen deine Diener zu, außer den eben gespielten. Diener, die sich gegenüberstehen, verwunden einander, und Wunden bleiben. Durch eine leere Bahn trifft es deinen Gegner.</translation>
    </message>
    <message>
        <source>Arrange and shuffle</source>
        <translation>Stapeln und mischen</translation>
    </message>
    <message>
        <source>Once a turn, restack your pyramid to uncover other cards. The first time is free, and then it costs 1 dust, as shuffling it does. Once a match, shuffle it back into your deck.</source>
        <translation>Staple einmal pro Zug deine Pyramide um, um andere Karten freizulegen. Das erste Mal ist gratis, danach kostet es 1 Staub, wie das Mischen. Einmal pro Partie darfst du sie ins Deck zurückmischen.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>You lose at 0 health, or if you have no card left when your turn begins. A deck has a champion and %1 to %2 cards, at most %3 of a kind.</source>
        <translation>Du verlierst bei 0 Leben oder wenn du zu Beginn deines Zuges keine Karte mehr hast. Ein Deck hat einen Champion und %1 bis %2 Karten, höchstens %3 von einer Sorte.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Drag a card to a lane or the grinder, or tap one and then the other. Hold or hover over anything to enlarge it.</source>
        <translation>Zieh eine Karte auf eine Bahn oder die Mühle, oder tippe erst das eine, dann das andere an. Halte etwas gedrückt oder zeige darauf, um es zu vergrößern.</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space picks up and puts down. G grinds, A arranges, I explains and E ends the turn.</source>
        <translation>Pfeiltasten bewegen, die Leertaste nimmt auf und legt ab. G zermahlt, A stapelt um, I erklärt und E beendet den Zug.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Everyone plays every round</source>
        <translation>Alle spielen jede Runde</translation>
    </message>
    <message>
        <source>The room splits into tables, where you meet those who are close to you in the standings. Whoever leads at the bell wins the table.</source>
        <translation>Der Raum teilt sich in Tische auf. Dort triffst du auf die, die in der Tabelle nah bei dir liegen. Wer beim Gong führt, gewinnt den Tisch.</translation>
    </message>
    <message>
        <source>Places give points</source>
        <translation>Plätze bringen Punkte</translation>
    </message>
    <message>
        <source>First at a table gets 10 points and last gets 2, whatever its size. The last round counts double, and a tie for first is played off.</source>
        <translation>An jedem Tisch bringt der erste Platz 10 Punkte und der letzte 2. Die letzte Runde zählt doppelt, und bei Gleichstand an der Spitze gibt es ein Stechen.</translation>
    </message>
    <message>
        <source>Everyone has a chance</source>
        <translation>Alle haben eine Chance</translation>
    </message>
    <message>
        <source>Each game opens with a try-out that does not count. Whoever trails gets a head start, which is never worth as much as the points that they lost.</source>
        <translation>Jedes Spiel beginnt mit einer Proberunde, die nicht zählt. Wer zurückliegt, bekommt einen Vorsprung, der nie so viel wert ist wie die verlorenen Punkte.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Kommen und gehen</translation>
    </message>
    <message>
        <source>A latecomer plays from the next round. If you step away, a bot plays for you and scores nothing, until you are back.</source>
        <translation>Wer später kommt, spielt ab der nächsten Runde. Bist du kurz weg, spielt ein Bot für dich, der keine Punkte holt.</translation>
    </message>
    <message>
        <source>Eat, or be eaten</source>
        <translation>Fressen oder gefressen werden</translation>
    </message>
    <message>
        <source>Run over a smaller player to take a tenth of their size. Boost into a bigger one, who has a red ring, to take a tenth of theirs. The leader wears the crown, and is slower.</source>
        <translation>Überfahre Kleinere, dann bekommst du ein Zehntel ihrer Größe. Größere haben einen roten Ring: Ramm sie mit Turbo, dann bekommst du ein Zehntel von ihnen. Wer führt, trägt die Krone und ist langsamer.</translation>
    </message>
    <message>
        <source>Drag anywhere to steer, and let go to stop. Hold Boost with your other thumb. Arrows at the edge point to food and rivals that are out of view.</source>
        <translation>Zieh irgendwo, um zu steuern, und lass los, um anzuhalten. Halte Turbo mit dem anderen Daumen. Pfeile am Rand zeigen auf Futter und Gegner außerhalb des Bildes.</translation>
    </message>
    <message>
        <source>Tap to shoot, or drag to aim and let go. Three or more of a colour pop, for 10 points each. Clear the ceiling, and each shot that is left scores 100.</source>
        <translation>Tippe zum Schießen, oder ziele durch Ziehen und lass los. Drei oder mehr einer Farbe platzen, für je 10 Punkte. Ist die Decke leer, bringt jeder übrige Schuss 100.</translation>
    </message>
    <message>
        <source>Everyone plays their own copy, and the first to clear it wins. The ceiling keeps dropping, and a bubble over the line puts you out. Remove six or more at once to send bubbles to the others.</source>
        <translation>Alle spielen ihr eigenes Feld, und wer es zuerst abräumt, gewinnt. Die Decke sinkt, und mit einer Blase über der Linie bist du raus. Entferne sechs oder mehr auf einmal, um den anderen Blasen zu schicken.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Drei Sterne</translation>
    </message>
    <message>
        <source>Drag through neighbours of one colour and let go. Long chains earn far more: 2 dots score 2, 4 score 12 and 6 score 30. Go back to undo a link.</source>
        <translation>Zieh durch Nachbarn einer Farbe und lass los. Lange Ketten bringen viel mehr: 2 Punkte zählen 2, 4 zählen 12 und 6 zählen 30. Geh zurück, um ein Glied zu lösen.</translation>
    </message>
    <message>
        <source>Close a square</source>
        <translation>Schließ ein Quadrat</translation>
    </message>
    <message>
        <source>A square, or any loop, clears every free dot of its colour.</source>
        <translation>Ein Quadrat oder jede andere Schleife räumt alle freien Punkte seiner Farbe ab.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Win three small boards in a row. The square that you mark sends the other player to the board in that place. If that one is finished, they may play on any.</source>
        <translation>Gewinne drei kleine Bretter in einer Reihe. Dein Feld schickt den Gegner auf das Brett an derselben Stelle. Ist es fertig, darf er auf jedem setzen.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünf gewinnt</translation>
    </message>
    <message>
        <source>On the large board it takes five. Stop an open three at once, or it becomes a four that has two ends.</source>
        <translation>Auf dem großen Brett braucht es fünf. Stoppe einen offenen Dreier sofort, sonst wird daraus ein Vierer mit zwei Enden.</translation>
    </message>
    <message>
        <source>They take few shots, and no double bounce. The guide stops at the wall, but Settings can show all of it.</source>
        <translation>Dafür brauchst du wenige Schüsse, und keiner darf über zwei Banden gehen. Die Ziellinie endet an der Wand, aber in den Einstellungen gibt es die ganze.</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>How to play %1</source>
        <translation>So geht %1</translation>
    </message>
    <message>
        <source>Back to the match</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Try the tutorial</source>
        <translation>Zur Einführung</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Zurück zum Raum</translation>
    </message>
</context>
<context>
    <name>ScoreTag</name>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Safe from freeze</source>
        <translation>Vor Frost geschützt</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Verwirrt</translation>
    </message>
    <message>
        <source>Safe from confuse</source>
        <translation>Vor Wirbeln geschützt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · noch %2</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>Searching</name>
    <message>
        <source>Looking for games…</source>
        <translation>Suche Spiele …</translation>
    </message>
    <message>
        <source>Looking for more games…</source>
        <translation>Suche weitere Spiele …</translation>
    </message>
    <message>
        <source>Stay within a few metres of each other with Bluetooth on, or get on the same Wi-Fi. Then both choose Quick match.</source>
        <translation>Bleibt mit Bluetooth wenige Meter beieinander oder geht ins selbe WLAN. Wählt dann beide „Schnelles Spiel“.</translation>
    </message>
    <message>
        <source>Get on the same Wi-Fi or hotspot, and both choose Quick match. Guest Wi-Fi often keeps devices apart, so try Bluetooth or a phone&apos;s hotspot.</source>
        <translation>Geht ins selbe WLAN oder denselben Hotspot und wählt beide „Schnelles Spiel“. Ein Gäste-WLAN trennt Geräte oft, nehmt dann Bluetooth oder einen Handy-Hotspot.</translation>
    </message>
</context>
<context>
    <name>ServerCard</name>
    <message>
        <source>Copy the invite</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Remove this server</source>
        <translation>Diesen Server entfernen</translation>
    </message>
</context>
<context>
    <name>ServerMark</name>
    <message>
        <source>Found on this network</source>
        <translation>In diesem Netz gefunden</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message numerus="yes">
        <source>Online · %n room(s)</source>
        <translation>
            <numerusform>Online · %n Raum</numerusform>
            <numerusform>Online · %n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>Can&apos;t be reached</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>Server full</source>
        <translation>Server voll</translation>
    </message>
    <message>
        <source>Its key has changed</source>
        <translation>Schlüssel geändert</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde …</translation>
    </message>
</context>
<context>
    <name>ServerRow</name>
    <message>
        <source>Server %1</source>
        <translation>Server %1</translation>
    </message>
</context>
<context>
    <name>ServerScreen</name>
    <message>
        <source>Find an opponent</source>
        <translation>Gegner finden</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Raum eröffnen</translation>
    </message>
    <message>
        <source>See the new key</source>
        <translation>Schlüssel ansehen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Its rooms leave your list, and its key is forgotten.</source>
        <translation>Seine Räume verschwinden aus deiner Liste, und sein Schlüssel wird vergessen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add to my servers</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>No room is open here yet. Open one, or find an opponent for %1.</source>
        <translation>Hier ist noch kein Raum offen. Eröffne einen oder finde einen Gegner für %1.</translation>
    </message>
</context>
<context>
    <name>SetAside</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>SettingToggle</name>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>%1 is machine-translated.</source>
        <translation>%1 ist maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Conquer %1 is free software. No account, no internet, no ads.</source>
        <translation>Conquer %1 ist freie Software. Kein Konto, kein Internet, keine Werbung.</translation>
    </message>
    <message>
        <source>Keep replays</source>
        <translation>Wiederholungen behalten</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Show performance</source>
        <translation>Leistung anzeigen</translation>
    </message>
    <message>
        <source>Play over Bluetooth</source>
        <translation>Über Bluetooth spielen</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>Vibration</translation>
    </message>
    <message>
        <source>Whole aiming guide in Bubbles</source>
        <translation>Ganze Ziellinie in Bubbles</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>One player</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>Share this screen</source>
        <translation>Bildschirm teilen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
</context>
<context>
    <name>ShelfCard</name>
    <message>
        <source>%1. In the deck: %2</source>
        <translation>%1. Im Deck: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>ShelfNotices</name>
    <message>
        <source>That didn&apos;t work</source>
        <translation>Das ging schief</translation>
    </message>
    <message>
        <source>Imported “%1”</source>
        <translation>„%1“ importiert</translation>
    </message>
    <message>
        <source>%1 imported</source>
        <translation>%1 importiert</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>A draft from another window was saved as “%1”.</source>
        <translation>Ein Entwurf aus einem anderen Fenster wurde als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>SkinCard</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Runs code</source>
        <translation>Führt Code aus</translation>
    </message>
</context>
<context>
    <name>SkinList</name>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the skins folder</source>
        <translation>Skin-Ordner öffnen</translation>
    </message>
    <message>
        <source>Run this skin&apos;s code?</source>
        <translation>Code ausführen?</translation>
    </message>
    <message>
        <source>“%1” holds a program, which can read your files and use the network. Use it only if you trust whoever made it.</source>
        <translation>„%1“ enthält ein Programm, das deine Dateien lesen und das Netzwerk nutzen kann. Verwende den Skin nur, wenn du seiner Quelle vertraust.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Editor</translation>
    </message>
</context>
<context>
    <name>SoloResult</name>
    <message>
        <source>Keep this match</source>
        <translation>Diese Partie behalten</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>Wiederholung</translation>
    </message>
</context>
<context>
    <name>Spot</name>
    <message>
        <source>Suggested: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>The board</source>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>%1, column %2, row %3</source>
        <translation>%1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Arrow keys move, Space marks, and R reads the board.</source>
        <translation>Pfeiltasten bewegen, die Leertaste setzt, und R liest das Spielfeld vor.</translation>
    </message>
    <message>
        <source>Arrow keys move, Space marks, and R reads the row.</source>
        <translation>Pfeiltasten bewegen, die Leertaste setzt, und R liest die Zeile vor.</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Gone</source>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>%1. %2, %3 points</source>
        <translation>%1. %2, %3 Punkte</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>StandingsStrip</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>%1. %2, %3 points</source>
        <translation>%1. %2, %3 Punkte</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>longest chain</source>
        <translation>längste Kette</translation>
    </message>
    <message>
        <source>chains cleared</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>chain broken</source>
        <translation>zerrissen</translation>
    </message>
    <message>
        <source>chains broken</source>
        <translation>zerrissen</translation>
    </message>
    <message>
        <source>power-up</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>speed pickups</source>
        <translation>Tempo-Extras</translation>
    </message>
    <message>
        <source>spent on boosts</source>
        <translation>für Turbo</translation>
    </message>
    <message>
        <source>money left</source>
        <translation>Geld übrig</translation>
    </message>
    <message>
        <source>shots fired</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>most at once</source>
        <translation>auf einmal</translation>
    </message>
    <message>
        <source>bubbles sent</source>
        <translation>geschickt</translation>
    </message>
    <message>
        <source>bubbles left</source>
        <translation>Blasen übrig</translation>
    </message>
    <message>
        <source>shots to spare</source>
        <translation>Schüsse übrig</translation>
    </message>
    <message>
        <source>rivals eaten</source>
        <translation>gefressen</translation>
    </message>
    <message>
        <source>giants burst</source>
        <translation>gerammt</translation>
    </message>
    <message>
        <source>points a chain</source>
        <translation>pro Kette</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>%1. %2, %3 points</source>
        <translation>%1. %2, %3 Punkte</translation>
    </message>
</context>
<context>
    <name>Stop</name>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Clearing…</source>
        <translation>Wird geleert …</translation>
    </message>
    <message>
        <source>History takes %1</source>
        <translation>Der Verlauf belegt %1</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Leeren …</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>The lead changed hands %1 times</source>
        <translation>Die Führung wechselte %1-mal</translation>
    </message>
    <message>
        <source>You came back from %1 behind</source>
        <translation>Du hast %1 Rückstand aufgeholt</translation>
    </message>
    <message>
        <source>%1 came back from %2 behind</source>
        <translation>%1 hat %2 Rückstand aufgeholt</translation>
    </message>
    <message>
        <source>Decided by only %1</source>
        <translation>Entschieden mit nur %1 Vorsprung</translation>
    </message>
    <message>
        <source>Decided by a gap of %1</source>
        <translation>Entschieden mit %1 Vorsprung</translation>
    </message>
    <message>
        <source>You led all the way</source>
        <translation>Du lagst immer vorn</translation>
    </message>
    <message>
        <source>%1 led all the way</source>
        <translation>%1 lag immer vorn</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Minions played</source>
        <translation>Diener gespielt</translation>
    </message>
    <message>
        <source>Minions slain</source>
        <translation>Diener besiegt</translation>
    </message>
</context>
<context>
    <name>SwatchChoice</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Play-off</source>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>Closest match</source>
        <translation>Knappste Partie</translation>
    </message>
    <message>
        <source>A draw: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
</context>
<context>
    <name>TableScore</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Threat</name>
    <message numerus="yes">
        <source>%n incoming</source>
        <translation>
            <numerusform>%n im Anflug</numerusform>
            <numerusform>%n im Anflug</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Thumbs</name>
    <message>
        <source>Steering stick</source>
        <translation>Steuerstick</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Turbo</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Grinder</source>
        <translation>Mühle</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>This match was not finished.</source>
        <translation>Diese Partie wurde nicht beendet.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Play the replay</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Draw a chain</source>
        <translation>Zieh eine Kette</translation>
    </message>
    <message>
        <source>Drag through the red dots, then let go.</source>
        <translation>Zieh durch die roten Punkte und lass los.</translation>
    </message>
    <message>
        <source>Break their chain</source>
        <translation>Zerreiß die Kette</translation>
    </message>
    <message>
        <source>Your opponent holds the top row. Clear the yellow dots below it.</source>
        <translation>Dein Gegner hält die obere Reihe. Räum die gelben Punkte darunter ab.</translation>
    </message>
    <message>
        <source>Snap! They score nothing.</source>
        <translation>Gerissen! Der Gegner geht leer aus.</translation>
    </message>
    <message>
        <source>Freeze them</source>
        <translation>Frier den Gegner ein</translation>
    </message>
    <message>
        <source>Clear a chain with the snowflake in it.</source>
        <translation>Räum eine Kette mit der Schneeflocke ab.</translation>
    </message>
    <message>
        <source>They can&apos;t move for 2 seconds.</source>
        <translation>Er kann 2 Sekunden lang nichts tun.</translation>
    </message>
    <message>
        <source>You&apos;re confused!</source>
        <translation>Du bist verwirrt!</translation>
    </message>
    <message>
        <source>Spirals do the same to them.</source>
        <translation>Deine Spiralen wirken genauso.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>Nicht ganz. %1</translation>
    </message>
    <message>
        <source>Arrow keys move. Space starts a chain and ends it.</source>
        <translation>Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette.</translation>
    </message>
    <message>
        <source>They cleared a spiral, which mirrors your moves. Start on the marked dot and go right, to draw left.</source>
        <translation>Eine Spirale spiegelt deine Züge. Beginne am markierten Punkt und geh nach rechts, um nach links zu ziehen.</translation>
    </message>
    <message>
        <source>Grind a card</source>
        <translation>Zermahle eine Karte</translation>
    </message>
    <message>
        <source>Only uncovered cards can be used. Drag the top one to the grinder: you get dust, and uncover two more.</source>
        <translation>Nur freiliegende Karten sind nutzbar. Zieh die oberste zur Mühle: Du bekommst Staub und legst zwei frei.</translation>
    </message>
    <message>
        <source>Play a minion</source>
        <translation>Spiele einen Diener</translation>
    </message>
    <message>
        <source>A card costs the dust in its corner. Drag the marked one to a lane on your side.</source>
        <translation>Eine Karte kostet den Staub in ihrer Ecke. Zieh die markierte auf eine Bahn auf deiner Seite.</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Beende deinen Zug</translation>
    </message>
    <message>
        <source>From your next turn on, your minion strikes whenever you end one. Gold is its attack, and red its health.</source>
        <translation>Ab dem nächsten Zug schlägt dein Diener an jedem Zugende zu. Gold ist sein Angriff, Rot sein Leben.</translation>
    </message>
    <message>
        <source>Block their minion</source>
        <translation>Blocke den Diener</translation>
    </message>
    <message>
        <source>Through an empty lane it would hit you. Play a minion opposite it, and they fight instead.</source>
        <translation>Durch eine leere Bahn träfe er dich. Stell ihm einen Diener gegenüber, dann kämpfen die beiden.</translation>
    </message>
    <message>
        <source>Use an ability</source>
        <translation>Nutze eine Fähigkeit</translation>
    </message>
    <message>
        <source>Your champion has two, each once a turn. Choose the marked one, and then its target.</source>
        <translation>Dein Champion hat zwei, jede einmal pro Zug. Wähle die markierte und dann ihr Ziel.</translation>
    </message>
    <message>
        <source>Arrange your pyramid</source>
        <translation>Staple um</translation>
    </message>
    <message>
        <source>Another shape uncovers more cards, and the first time is free. Choose Arrange, and then the marked shape.</source>
        <translation>Eine andere Form legt mehr Karten frei, das erste Mal gratis. Wähle Stapeln und dann die markierte Form.</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Gewinne die Partie</translation>
    </message>
    <message>
        <source>Bring their health to 0. Follow the marks, or play your own way. Hold a card to read it.</source>
        <translation>Bring sein Leben auf 0. Folge den Marken oder spiel frei. Halte eine Karte, um sie zu lesen.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Watch the table</source>
        <translation>Schau auf den Tisch</translation>
    </message>
    <message>
        <source>They have no health left.</source>
        <translation>Dein Gegner hat kein Leben mehr.</translation>
    </message>
    <message>
        <source>Minions strike lane by lane, yours after your turn and theirs after theirs.</source>
        <translation>Die Diener schlagen Bahn für Bahn zu, jeweils am Zugende ihres Besitzers.</translation>
    </message>
    <message>
        <source>First grind a card, as you should in most turns. Your dust grows, and refills every turn.</source>
        <translation>Zermahle zuerst eine Karte, wie in fast jedem Zug. Dein Staub wächst und füllt sich jeden Zug auf.</translation>
    </message>
    <message>
        <source>That is all for this turn. When you end it, your minions strike.</source>
        <translation>Das war’s für diesen Zug. Beendest du ihn, schlagen deine Diener zu.</translation>
    </message>
    <message>
        <source>Each champion has a starter deck, and you can build your own.</source>
        <translation>Jeder Champion hat ein Startdeck, und du kannst eigene bauen.</translation>
    </message>
    <message>
        <source>The longer the chain, the more each dot scores.</source>
        <translation>Je länger die Kette, desto mehr zählt jeder Punkt.</translation>
    </message>
    <message>
        <source>One more thing: close a square, and it clears its whole colour.</source>
        <translation>Noch etwas: Schließ ein Quadrat, und es räumt seine ganze Farbe ab.</translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>Du bist bereit!</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zum Start</translation>
    </message>
</context>
<context>
    <name>TwoCodes</name>
    <message>
        <source>1. Join the Wi-Fi</source>
        <translation>1. Ins WLAN</translation>
    </message>
    <message>
        <source>2. Join the room</source>
        <translation>2. In den Raum</translation>
    </message>
    <message>
        <source>The Wi-Fi as a QR code</source>
        <translation>Das WLAN als QR-Code</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change the Wi-Fi</source>
        <translation>WLAN ändern</translation>
    </message>
    <message>
        <source>Next network</source>
        <translation>Nächstes Netz</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Dein Rekord ist %1</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Wins so far: %1</source>
        <translation>Siege bisher: %1</translation>
    </message>
    <message>
        <source>You lead %1 %2–%3 so far</source>
        <translation>Du führst bisher %2:%3 gegen %1</translation>
    </message>
    <message>
        <source>%1 leads you %3–%2 so far</source>
        <translation>%1 führt bisher %3:%2 gegen dich</translation>
    </message>
    <message>
        <source>You and %1 are level at %2–%3 so far</source>
        <translation>Gegen %1 steht es bisher %2:%3</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>%1, in all games</source>
        <translation>%1, in allen Spielen</translation>
    </message>
</context>
<context>
    <name>VisitScreen</name>
    <message>
        <source>Joining…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>That didn&apos;t work</source>
        <translation>Das ging schief</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>WayIn</name>
    <message>
        <source>Nobody yet? Phones must be on the same Wi-Fi as this device, and its firewall must allow TCP port %1. Guest and hotel networks often keep devices apart, but a phone&apos;s hotspot does not.</source>
        <translation>Noch niemand da? Die Handys müssen im selben WLAN sein wie dieses Gerät, und seine Firewall muss den TCP-Port %1 zulassen. Gäste- und Hotelnetze trennen Geräte oft voneinander, der Hotspot eines Handys nicht.</translation>
    </message>
    <message>
        <source>The code for another network may work too.</source>
        <translation>Vielleicht klappt es auch mit dem Code für ein anderes Netz.</translation>
    </message>
    <message>
        <source>For phones to join with nothing to install, start Conquer once with ./play --web</source>
        <translation>Damit Handys ohne App mitspielen können, starte Conquer einmal mit ./play --web</translation>
    </message>
    <message>
        <source>Add a code for the Wi-Fi</source>
        <translation>WLAN-Code hinzufügen</translation>
    </message>
    <message>
        <source>Any phone&apos;s hotspot will do, and needs no internet. To start one here: %1</source>
        <translation>Der Hotspot irgendeines Handys genügt und braucht kein Internet. So startest du hier einen: %1</translation>
    </message>
    <message>
        <source>Its code appears once this device is on the Wi-Fi.</source>
        <translation>Der Code erscheint, sobald dieses Gerät im WLAN ist.</translation>
    </message>
    <message>
        <source>Start a hotspot</source>
        <translation>Hotspot starten</translation>
    </message>
</context>
<context>
    <name>WaysToPlay</name>
    <message>
        <source>With a friend</source>
        <translation>Mit Freunden</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>One-player options</source>
        <translation>Optionen für das Spiel allein</translation>
    </message>
    <message>
        <source>Share this screen</source>
        <translation>Bildschirm teilen</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Solo rules</source>
        <translation>Regeln allein</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hallo</translation>
    </message>
    <message>
        <source>Nice</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Wow</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ups</translation>
    </message>
    <message>
        <source>Haha</source>
        <translation>Haha</translation>
    </message>
    <message>
        <source>GG</source>
        <extracomment>Short for &quot;good game&quot;.</extracomment>
        <translation>GG</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the codes of QLocale.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>vs %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 Spieler</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>%1 asks to watch</source>
        <translation>%1 möchte zuschauen</translation>
    </message>
    <message>
        <source>%1 asks to join</source>
        <translation>%1 möchte mitspielen</translation>
    </message>
    <message>
        <source>Easy: still learning</source>
        <translation>Leicht: lernt noch</translation>
    </message>
    <message>
        <source>Medium: quick and steady</source>
        <translation>Mittel: flink und sicher</translation>
    </message>
    <message>
        <source>Hard: shows no mercy</source>
        <translation>Schwer: ohne Gnade</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Sonnen</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>Kometen</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Try-out: this doesn&apos;t count</source>
        <translation>Proberunde: zählt nicht</translation>
    </message>
    <message>
        <source>Tied for first: %1</source>
        <translation>Gleichauf an der Spitze: %1</translation>
    </message>
    <message>
        <source>Double points</source>
        <translation>Doppelte Punkte</translation>
    </message>
    <message>
        <source>Novice: half asleep</source>
        <translation>Neuling: halb im Schlaf</translation>
    </message>
    <message>
        <source>Expert: never blinks</source>
        <translation>Profi: blinzelt nie</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message numerus="yes">
        <source>A bot played for you in the last round, which cost you %n point(s).</source>
        <translation>
            <numerusform>In der letzten Runde hat ein Bot für dich gespielt. Das kostet dich %n Punkt.</numerusform>
            <numerusform>In der letzten Runde hat ein Bot für dich gespielt. Das kostet dich %n Punkte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Open, save and more</source>
        <translation>Öffnen, speichern und mehr</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neues Deck</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Starter deck</source>
        <translation>Startdeck</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete this deck?</source>
        <translation>Dieses Deck löschen?</translation>
    </message>
    <message>
        <source>“%1” cannot be brought back.</source>
        <translation>„%1“ lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>„%1“ hat Änderungen, die nicht gespeichert sind.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Daran weiterbauen</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>conquer::gui::BubblesDraft</name>
    <message>
        <source>That is too long to be a level.</source>
        <translation>Das ist zu lang für ein Level.</translation>
    </message>
</context>
<context>
    <name>conquer::gui::PyramidHand</name>
    <message>
        <source>Not yet. Follow the golden marks.</source>
        <translation>Noch nicht. Folge den goldenen Marken.</translation>
    </message>
</context>
<context>
    <name>conquer::gui::ShelfModel</name>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>Loading the game</source>
        <translation>Das Spiel wird geladen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Free software under the GPL 3, made with Qt</source>
        <translation>Freie Software unter der GPL 3, gebaut mit Qt</translation>
    </message>
    <message>
        <source>This browser is too old for Conquer. It needs Chrome 95, Firefox 100, Safari 15.2 or later.</source>
        <translation>Dieser Browser ist zu alt für Conquer. Nötig ist mindestens Chrome 95, Firefox 100 oder Safari 15.2.</translation>
    </message>
    <message>
        <source>WebAssembly is switched off in this browser, as it is in Lockdown Mode. Allow it for this page, or use another browser.</source>
        <translation>WebAssembly ist in diesem Browser ausgeschaltet, etwa im Blockierungsmodus. Erlaube es für diese Seite oder nimm einen anderen Browser.</translation>
    </message>
    <message>
        <source>This browser cannot draw the game, because WebGL is switched off or not available. Switch it on, or use another browser.</source>
        <translation>Dieser Browser kann das Spiel nicht zeichnen, weil WebGL ausgeschaltet ist oder fehlt. Schalte es ein oder nimm einen anderen Browser.</translation>
    </message>
    <message>
        <source>The game could not be loaded. Are you still on the same Wi-Fi as the host?</source>
        <translation>Das Spiel konnte nicht geladen werden. Bist du noch im selben WLAN wie der Gastgeber?</translation>
    </message>
    <message>
        <source>Conquer has stopped. Try again to get back into the room.</source>
        <translation>Conquer wurde beendet. Versuch es noch einmal, um in den Raum zurückzukommen.</translation>
    </message>
</context>
</TS>
